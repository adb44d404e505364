fn main() -> std::process::ExitCode {
    hanoi_fractals::demo::LESSON.main()
}
