//! Lets a plain `cargo build` link on macOS, where maturin would otherwise add these arguments.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
