/** An expression is a number, or two smaller expressions and an operator. */
public class Calculator {
    interface Expression {
        int evaluate();
    }

    record Value(int number) implements Expression {
        public int evaluate() {
            return number;
        }
    }

    record Add(Expression left, Expression right) implements Expression {
        public int evaluate() {
            return left.evaluate() + right.evaluate();
        }
    }

    record Multiply(Expression left, Expression right) implements Expression {
        public int evaluate() {
            return left.evaluate() * right.evaluate();
        }
    }

    public static void main(String[] args) {
        Expression one = new Value(1);
        Expression two = new Value(2);
        Expression four = new Value(4);
        Expression addFirst = new Multiply(new Add(one, two), four);
        Expression multiplyFirst = new Add(one, new Multiply(two, four));
        System.out.println("(1 + 2) * 4 = " + addFirst.evaluate());
        System.out.println("1 + (2 * 4) = " + multiplyFirst.evaluate());
    }
}
