# Sourced by test-windows, after setup.sh: the build, and a Wine and a screen of the test's own.

WINDOWS=x86_64-pc-windows-gnu

build_for_windows() {
    local prefix=$CACHE/windows-rust flags=()
    if [[ ! -d $(rustc --print sysroot)/lib/rustlib/$WINDOWS ]] &&
        { [[ -d $prefix ]] || ! rustup target add $WINDOWS 2>/dev/null; }; then
        # conda-forge has no standard library for this target, so it is built from its source.
        command -v micromamba >/dev/null || fail "run 'rustup target add $WINDOWS', or install micromamba"
        [[ -d $prefix ]] || micromamba create -y -q -p "$prefix" -c conda-forge rust=1.96.0 rust-src=1.96.0
        TARGET=$TARGET/windows-toolchain
        export PATH=$prefix/bin:$PATH CARGO_TARGET_DIR=$TARGET RUSTC_BOOTSTRAP=1
        flags=(-Zbuild-std)
    fi
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo build --release --locked --target $WINDOWS "${flags[@]}"
}

# Waits up to two minutes for a command to succeed.
soon() {
    local end=$((SECONDS + 120))
    until "$@" 2>/dev/null; do
        ((SECONDS < end)) || return 1
        sleep 0.5
    done
}

# Moves to a scratch folder that holds hanoi.exe. All that it starts ends with the script.
start_wine() {
    scratch=$(mktemp -d)
    cp "$TARGET/$WINDOWS/release/hanoi.exe" "$scratch"
    cd "$scratch"
    # Wine 8 cannot compile the shaders of Direct3D 12.
    export WINEPREFIX=$scratch/wine WINEDEBUG=-all WGPU_BACKEND=vulkan XDG_RUNTIME_DIR=$scratch LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
    unset WAYLAND_DISPLAY HANOI_DATA_DIR

    Xvfb -displayfd 3 -screen 0 1440x900x24 3>display 2>/dev/null &
    screen=$!
    trap 'wineserver --kill --wait || true; kill $screen; rm -rf "$scratch"' EXIT
    soon test -s display
    export DISPLAY=:$(<display)
    openbox 2>/dev/null &

    # Winit cannot read Xvfb's video modes as Wine passes them on.
    for setting in UseXRandR UseXVidMode; do
        wine reg add 'HKCU\Software\Wine\X11 Driver' /v $setting /d N /f >/dev/null 2>&1
    done
    wineserver --wait

    # Rust takes its random numbers from a library that Wine 8 lacks.
    [[ -e $WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll ]] ||
        x86_64-w64-mingw32-gcc -shared -o bcryptprimitives.dll -x c - <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
C
}
