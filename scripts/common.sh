# shellcheck shell=bash
# For the scripts that use the release build.

cd "$(dirname "$0")/.." || exit
# They all share it, as a cold build takes long.
export CARGO_TARGET_DIR=${RELEASE_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/siteswap-rummy/release}
scratch=$(mktemp -d)
export SITESWAP_RUMMY_DATA=$scratch/data
clean_up() {
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

# Sets $program. With `--features dev`, the benchmarks' program is built too, and lies beside it as $program-bench.
build() {
    cargo build --release --locked "$@"
    program=$scratch/siteswap-rummy
    cp "$CARGO_TARGET_DIR/release/siteswap-rummy" "$program"
    if [ $# -gt 0 ]; then
        cp "$CARGO_TARGET_DIR/release/siteswap-rummy-bench" "$program-bench"
    fi
}

virtual_screen() {
    mkfifo "$scratch/display"
    Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 "${1}x24" >"$scratch/display" 2>/dev/null &
    read -r number <"$scratch/display"
    export DISPLAY=:$number XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-$scratch}
    unset WAYLAND_DISPLAY
}
