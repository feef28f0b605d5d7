fn main() -> std::process::ExitCode {
    grimaces_print::run(std::env::args_os())
}
