fn main() -> std::process::ExitCode {
    hanoi_grids::demo::LESSON.main()
}
