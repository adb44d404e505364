fn main() -> std::process::ExitCode {
    hanoi_lists_and_strings::demo::LESSON.main()
}
