// These take the place of the standard macros, so that every print goes through `note`.
// `hanoi` adds them to its own copy of the kit. A handout's copy does without them.

#[macro_export]
macro_rules! print {
    ($($part:tt)*) => { $crate::note(format_args!($($part)*)) };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($part:tt)*) => { $crate::print!("{}\n", format_args!($($part)*)) };
}

#[macro_export]
macro_rules! eprint {
    ($($part:tt)*) => { $crate::print!($($part)*) };
}

#[macro_export]
macro_rules! eprintln {
    ($($part:tt)*) => { $crate::println!($($part)*) };
}

#[macro_export]
macro_rules! dbg {
    () => { $crate::println!("[line {}]", line!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                $crate::println!("[line {}] {} = {:?}", line!(), stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}
