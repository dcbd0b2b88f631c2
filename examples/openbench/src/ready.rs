//! The ready stacks as an engine for OpenBench: `make EXE=NAME EVALFILE=weights.toml`.

fn main() -> std::process::ExitCode {
    let app = steinitz_cli::App::new();
    #[cfg(evalfile)]
    let app = app.weights(include_bytes!(env!("EVALFILE_PATH")));
    app.run()
}
