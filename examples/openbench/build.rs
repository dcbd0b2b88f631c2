//! Turns on `cfg(evalfile)` when the Makefile names a weight file.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(evalfile)");
    println!("cargo::rerun-if-env-changed=EVALFILE_PATH");
    // Cargo goes by a file's time, which stays old when one file is moved over another.
    println!("cargo::rerun-if-env-changed=EVALFILE_SUM");
    if std::env::var_os("EVALFILE_PATH").is_some_and(|path| !path.is_empty()) {
        println!("cargo::rustc-cfg=evalfile");
    }
}
