//! A stack of your own as an engine for OpenBench: `make BIN=own-engine`.

fn main() -> std::process::ExitCode {
    let stack = steinitz::fast().with(steinitz::terms::RookFiles).named("mine");
    let app = steinitz_cli::App::new().chess(stack);
    #[cfg(evalfile)]
    let app = app.weights(include_bytes!(env!("EVALFILE_PATH")));
    app.run()
}
