# Sourced by the scripts beside this folder. It moves to the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TARGET=${CARGO_TARGET_DIR:-$PWD/target}
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/towers-of-hanoi

TO_BUILD=(gcc libc6-dev pkg-config libasound2-dev libwayland-dev libxkbcommon-dev)
TO_RUN=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6)
TO_DRIVE=(xvfb xdotool imagemagick)
TO_TEST=(openbox wmctrl x11-xkb-utils pulseaudio pulseaudio-utils libasound2-plugins)
# The tests of `hanoi grade` run real programs.
command -v python3 >/dev/null || TO_TEST+=(python3)
command -v javac >/dev/null || TO_TEST+=(default-jdk-headless)

fail() {
    echo "error: $*" >&2
    exit 2
}

command -v cargo >/dev/null || fail "Rust 1.95 or later is needed; get it with rustup"

# Installs whichever of these Debian packages are missing.
need_packages() {
    [[ $(uname) == Linux ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "If this fails, install your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
}

# Puts a Rust that has these targets on the PATH: rustup's, or else conda-forge's under this name.
need_targets() {
    local name=$1 target lacks= libraries=()
    local prefix=$CACHE/$name-rust
    shift
    for target; do
        [[ -d $(rustc --print sysroot)/lib/rustlib/$target ]] || lacks=yes
        libraries+=("rust-std-$target=1.96.0")
    done
    [[ $lacks ]] || return 0
    if [[ ! -d $prefix/lib/rustlib/$target ]]; then
        rustup target add "$@" 2>/dev/null && return
        command -v micromamba >/dev/null || fail "run 'rustup target add $*', or install micromamba"
        micromamba create -y -q -p "$prefix" -c conda-forge rust=1.96.0 "${libraries[@]}"
    fi
    # Two compilers in one folder would rebuild each other's work.
    TARGET=$TARGET/$name-toolchain
    export PATH=$prefix/bin:$PATH CARGO_TARGET_DIR=$TARGET
}

need_wasm_toolchain() {
    WASM=wasm32-unknown-unknown
    need_targets wasm $WASM
}

# Prints the version of a package in Cargo.lock.
locked_version() {
    sed -n "/^name = \"$1\"\$/{n;s/version = \"\(.*\)\"/\1/p;}" Cargo.lock
}

# Writes the licences of the game, its fonts and every crate built for a platform into a folder.
gather_licences() {
    local platform=$1 folder=$2 crate file
    need_packages jq
    mkdir -p "$folder"
    cp LICENSE-MIT LICENSE-APACHE assets/licences/* "$folder"
    cargo metadata --locked --format-version 1 --filter-platform "$platform" |
        jq -r '.packages[] | select(.source) | [.name, .version, .license // "see below", (.manifest_path | gsub("\\\\"; "/"))] | @tsv' |
        tr -d '\r' |
        while IFS=$'\t' read -r crate version licence manifest; do
            printf '\n======== %s %s (%s)\n' "$crate" "$version" "$licence"
            for file in "$(dirname "$manifest")"/{LICEN[CS]E,COPYING,NOTICE}*; do
                if [[ -f $file ]]; then cat "$file"; fi
            done
        done >"$folder/crates.txt"
}
