#!/usr/bin/env bash
# Builds the npm package in pkg/ beside this script, where `npm pack` makes its archive.
set -euo pipefail
cd "$(dirname "$0")"
crate=$PWD
cd ../..
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")

module=$(
    source "$crate/toolchain.sh"
    # Flags for the host's processor do not apply, and messages should not name this machine's folders.
    CARGO_ENCODED_RUSTFLAGS=--cfg=steinitz_small$'\x1f'--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo \
        cargo build --locked -p steinitz-wasm --lib --profile wasm --target wasm32-unknown-unknown >&2
    echo "${CARGO_TARGET_DIR:-$target}/wasm32-unknown-unknown/wasm/steinitz_wasm.wasm"
)
rm -rf "$crate/pkg"
cargo run --locked --profile quick -p steinitz-wasm --features bindgen -- "$module" "$crate/pkg"

version=$(cargo pkgid -p steinitz-wasm)
cd "$crate"
cp package/* README.md LICENSE-* pkg
rm pkg/steinitz_bg.wasm.d.ts
sed "s/^  \"name\".*/&\n  \"version\": \"${version##*[#@]}\",/" package/package.json >pkg/package.json
