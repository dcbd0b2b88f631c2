//! The `steinitz` command.

fn main() -> std::process::ExitCode {
    steinitz_cli::App::new().run()
}
