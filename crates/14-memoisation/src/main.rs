fn main() -> std::process::ExitCode {
    hanoi_memoisation::demo::LESSON.main()
}
