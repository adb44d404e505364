//! Arithmetic is a tree too.

/// A number, or two smaller expressions joined by `+` or `*`.
#[derive(Debug)]
pub enum Expression {
    Number(i64),
    Add(Box<Expression>, Box<Expression>),
    Multiply(Box<Expression>, Box<Expression>),
}

/// The value of `expression`.
pub fn evaluate(expression: &Expression) -> i64 {
    match expression {
        Expression::Number(value) => *value,
        Expression::Add(left, right) => evaluate(left) + evaluate(right),
        Expression::Multiply(left, right) => evaluate(left) * evaluate(right),
    }
}
