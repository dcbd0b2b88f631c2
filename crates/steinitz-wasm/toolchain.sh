# Source this for a Rust that can build for the browser: the one at hand, or else conda-forge's.
# `target` is Cargo's target folder.
if [[ ! -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]; then
    if [[ ! -x $target/wasm-toolchain/bin/cargo ]]; then
        command -v micromamba >/dev/null ||
            { echo "first run: rustup target add wasm32-unknown-unknown" >&2; exit 1; }
        micromamba create -q -y -p "$target/wasm-toolchain" -c conda-forge \
            rust=1.94.0 rust-std-wasm32-unknown-unknown=1.94.0
    fi
    # Another compiler would rebuild all that the usual one has built.
    export PATH=$target/wasm-toolchain/bin:$PATH CARGO_TARGET_DIR=$target/wasm-build
fi
