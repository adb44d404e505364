fn main() -> std::process::ExitCode {
    hanoi_backtracking::demo::LESSON.main()
}
