fn main() -> std::process::ExitCode {
    hanoi_divide_and_conquer::demo::LESSON.main()
}
