fn main() -> std::process::ExitCode {
    hanoi_call_tree::demo::LESSON.main()
}
