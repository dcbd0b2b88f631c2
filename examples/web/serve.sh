#!/usr/bin/env bash
# Builds the page and serves it on this machine: serve.sh [PORT]
# Afterwards this folder is a static site, which any server can host.
set -euo pipefail
cd "$(dirname "$0")"
../../crates/steinitz-wasm/build.sh
rm -rf steinitz && cp -r ../../crates/steinitz-wasm/pkg steinitz
exec python3 -u -m http.server --bind 127.0.0.1 "${1:-8000}"
