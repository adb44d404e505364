fn main() -> std::process::ExitCode {
    hanoi_warm_up::demo::LESSON.main()
}
