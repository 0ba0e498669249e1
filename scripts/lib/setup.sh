# shellcheck shell=bash
# Finds or installs what the scripts need. They source this file from the root of the checkout.

BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev)
WINDOW_PACKAGES=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2)
# shellcheck disable=SC2034 # The scripts that source this one use it.
TARGET=${CARGO_TARGET_DIR:-$PWD/target}
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/coil
PYTHON_TOOLS=$TOOLS/python/bin

die() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

# Names the Debian packages that are missing, and installs them. Elsewhere it only lists them.
need_packages() {
    local package missing=() as_root=()
    if ! command -v apt-get >/dev/null; then
        [[ $(uname) != Linux ]] || echo "This needs your system's versions of these Debian packages: $*" >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed" ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing these system packages: ${missing[*]}" >&2
    if ((EUID)); then
        command -v sudo >/dev/null || die "there is no sudo; as root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Takes COMMAND:PACKAGE pairs, and installs the package of each command that is not on the PATH.
need_commands() {
    local pair missing=()
    for pair in "$@"; do
        command -v "${pair%%:*}" >/dev/null || missing+=("${pair#*:}")
    done
    ((${#missing[@]} == 0)) || need_packages "${missing[@]}"
    for pair in "$@"; do
        command -v "${pair%%:*}" >/dev/null || die "${pair%%:*} is missing; Debian has it in the package ${pair#*:}"
    done
}

need_rust() {
    command -v cargo >/dev/null || die "Rust 1.95 or later is missing; get it from https://rustup.rs"
}

# Prints the version of a crate in Cargo.lock.
locked_version() {
    sed -n '/^name = "'"$1"'"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock
}

need_desktop() {
    need_rust
    need_packages "${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}"
}

need_virtual_display() {
    need_commands Xvfb:xvfb xvfb-run:xvfb xauth:xauth xdotool:xdotool
}

need_null_sink() {
    need_commands pulseaudio:pulseaudio parec:pulseaudio-utils
    need_packages libasound2-plugins
}

# Fetches the levels of two other games, for the importer's test. They are GPL, so they stay out of the checkout.
need_foreign_levels() {
    export COIL_FOREIGN_LEVELS=$TOOLS/foreign-levels
    [[ ! -d $COIL_FOREIGN_LEVELS ]] || return 0
    command -v apt-get >/dev/null || die "put the levels of GNOME Nibbles and nSnake in $COIL_FOREIGN_LEVELS"
    local scratch package as_root=()
    scratch=$(mktemp -d)
    ((EUID == 0)) || as_root=(sudo)
    apt-cache show nsnake >/dev/null 2>&1 || "${as_root[@]}" apt-get update -qq >&2
    (cd "$scratch" && apt-get download -qq gnome-nibbles nsnake >&2)
    for package in "$scratch"/*.deb; do
        dpkg-deb --extract "$package" "$scratch/files"
    done
    mkdir -p "$scratch/levels" "$TOOLS"
    find "$scratch/files" \( -name '*.gnl' -o -name '*.nsnake' \) -exec cp {} "$scratch/levels" \;
    mv "$scratch/levels" "$COIL_FOREIGN_LEVELS"
    rm -rf "$scratch"
}

# Runs a command on a display of its own. Without -noreset, Xvfb starts afresh whenever its last client
# leaves, and drops one that is just connecting.
on_virtual_display() {
    xvfb-run --auto-servernum --server-args='-noreset -screen 0 1440x900x24' "$@"
}

# Runs a command on a display of its own, and in a network that has only loopback, because Firefox contacts its maker's
# servers as it starts.
on_isolated_display() {
    local as_root=()
    ((EUID == 0)) || as_root=(--map-root-user)
    unshare --net ${as_root[@]+"${as_root[@]}"} bash -c 'ip link set lo up && . scripts/lib/setup.sh && on_virtual_display "$@"' - "$@"
}

# Builds the game as players get it, without the inspector, as $TARGET/release/coil.
# shellcheck disable=SC2120 # Only some callers name further programs.
build_release() {
    cargo build --locked --release --package coil-snake --no-default-features --features online "$@"
}

need_node_tools() {
    need_commands node:nodejs npm:npm
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] || npm --prefix web ci --no-audit --no-fund >&2
}

need_browser() {
    need_commands chromium:chromium
    need_node_tools
}

need_other_browsers() {
    need_commands firefox-esr:firefox-esr WebKitWebDriver:webkit2gtk-driver ip:iproute2 unshare:util-linux
    need_packages libgl1-mesa-dri libegl1 libgles2
    PATH=$PATH:$TOOLS/geckodriver/bin
    ! command -v geckodriver >/dev/null || return 0
    # Debian has no package of geckodriver, so it comes from conda-forge or crates.io.
    if command -v micromamba >/dev/null; then
        micromamba create -y -q -p "$TOOLS/geckodriver" -c conda-forge geckodriver >&2
    else
        CARGO_TARGET_DIR=$TARGET/tools cargo install geckodriver --debug --root "$TOOLS/geckodriver"
    fi
}

need_python_tools() {
    local wanted=scripts/python/requirements.txt installed=$TOOLS/python/requirements.txt
    ! cmp -s "$wanted" "$installed" || return 0
    need_commands python3:python3
    python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
    python3 -m venv --clear "$TOOLS/python"
    "$PYTHON_TOOLS/pip" install --quiet --disable-pip-version-check --requirement "$wanted" >&2
    cp "$wanted" "$installed"
}

# run_parts PREFIX "ALL PARTS" [PART...] calls PREFIX_PART for each part named, or for all of them.
run_parts() {
    local prefix=$1 all=$2 part
    shift 2
    # shellcheck disable=SC2086 # The list is meant to split into one word for each part.
    (($#)) || set -- $all
    for part in "$@"; do
        [[ " $all " == *" $part "* ]] || die "there is no part '$part'; choose from: $all"
    done
    for part in "$@"; do
        "${prefix}_$part"
    done
}
