# shellcheck shell=bash
# Compiles for the browser. Scripts source this file after setup.sh.

WASM=wasm32-unknown-unknown
CONDA_TOOLCHAIN=$TOOLS/wasm-toolchain

has_wasm_target() {
    [[ -d $(rustc --print target-libdir --target "$WASM" 2>/dev/null) ]]
}

need_conda_toolchain() {
    [[ ! -x $CONDA_TOOLCHAIN/bin/cargo ]] || return 0
    echo "Installing a toolchain with the $WASM target into $CONDA_TOOLCHAIN" >&2
    micromamba create -y -q -p "$CONDA_TOOLCHAIN" -c conda-forge rust=1.96.0 "rust-std-$WASM=1.96.0" >&2
}

# Runs cargo with a toolchain that has the WebAssembly target: the user's own, or else conda-forge's.
wasm_cargo() {
    local path=$PATH
    need_rust
    need_commands cc:build-essential
    if ! has_wasm_target && [[ ! -x $CONDA_TOOLCHAIN/bin/cargo ]] && ! rustup target add "$WASM" >&2; then
        command -v micromamba >/dev/null ||
            die "Rust's $WASM target is missing; run 'rustup target add $WASM', or install micromamba"
        need_conda_toolchain
    fi
    has_wasm_target || path=$CONDA_TOOLCHAIN/bin:$PATH
    # The web build has a target folder of its own, because two toolchains in one folder would keep rebuilding each
    # other's work.
    env PATH="$path" CARGO_TARGET_DIR="$TARGET/web-build" \
        cargo "$1" --locked --package coil-snake --target "$WASM" --no-default-features "${@:2}"
}

# Writes NAME.js and NAME_bg.wasm into a folder, from a program in the web profile's output.
wasm_bind() {
    local version tool
    version=$(locked_version wasm-bindgen)
    tool=wasm-bindgen
    if [[ $("$tool" --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
        tool=$TOOLS/wasm-bindgen-$version/bin/wasm-bindgen
        [[ -x $tool ]] || CARGO_TARGET_DIR=$TARGET/tools cargo install wasm-bindgen-cli --version "$version" \
            --debug --bin wasm-bindgen --root "$TOOLS/wasm-bindgen-$version"
    fi
    "$tool" --target web --no-typescript --remove-name-section --remove-producers-section \
        --out-dir "$2" "$TARGET/web-build/$WASM/web/$1.wasm"
}

# Builds a web page of the engine with no game in it, into a folder. Coil's page is measured against that one.
build_empty_site() {
    # It is built with the game's features, so that the two share the engine's build.
    wasm_cargo build --profile web --features online --example empty-engine
    wasm_bind examples/empty-engine "$1"
    cp benches/empty_engine/index.html web/page/scripts/load.js "$1"
}
