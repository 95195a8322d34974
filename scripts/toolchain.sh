# shellcheck shell=bash
# For the scripts that compile for other systems, or need programs that the system lacks.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/siteswap-rummy

# Makes sure that `cargo` can compile for the given targets: by rustup, or where that cannot download, by micromamba.
add_targets() {
    local target missing=() packages=()
    for target; do
        [ -d "$(rustc --print target-libdir --target "$target" 2>/dev/null)" ] || missing+=("$target")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ ! -d "$cache/toolchain" ] && rustup target add "${missing[@]}" 2>/dev/null; then
        return 0
    fi
    if ! command -v micromamba >/dev/null; then
        echo "Rust cannot compile for ${missing[*]}. Run: rustup target add ${missing[*]}" >&2
        exit 2
    fi
    # The first version for which it has the browser's library.
    local version=1.96.0 verb=create
    export PATH=$cache/toolchain/bin:$PATH
    for target; do
        [ -d "$cache/toolchain/lib/rustlib/$target" ] || packages+=("rust-std-$target=$version")
    done
    [ ! -d "$cache/toolchain" ] || verb=install
    [ ${#packages[@]} = 0 ] || micromamba "$verb" -y -q -p "$cache/toolchain" -c conda-forge "rust=$version" "${packages[@]}" >&2
}

# Puts conda-forge's build of the program $1 first on the PATH: of the version $2, or else the newest.
add_program() {
    local folder=$cache/$1${2:-}
    if [ ! -x "$folder/bin/$1" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "This needs $1 from conda-forge. Install micromamba, and run it again." >&2
            exit 2
        fi
        micromamba create -y -q -p "$folder" -c conda-forge "$1${2:+=$2}" >&2
    fi
    # Only that program, and none of the others that come with it.
    mkdir -p "$folder/alone"
    ln -sf "../bin/$1" "$folder/alone/$1"
    export PATH=$folder/alone:$PATH
}

# Copies our licences and those of the fonts into a folder.
copy_licences() {
    local inter dejavu
    source_of() { cargo metadata --locked --format-version 1 | grep -o "\"manifest_path\":\"[^\"]*$1-[0-9][^\"]*" | sed 's/.*":"//; s/\\\\/\//g; s/Cargo.toml$//'; }
    inter=$(source_of damascene-fonts-inter)
    dejavu=$(source_of dejavu)
    mkdir -p "$1"
    cp LICENSE-MIT "$1/MIT.txt"
    cp LICENSE-APACHE "$1/Apache-2.0.txt"
    cp "$inter/fonts/LICENSE-Inter.txt" "$1/font-Inter.txt"
    cp "$dejavu"/assets/*/LICENSE "$1/font-DejaVu.txt"
}

# The icon as a PNG with a side of $1 pixels. With a margin $3, it fills its square, for systems that cut their own shape.
draw_icon() {
    local inner=$(($1 - 2 * ${3:-0}))
    rsvg-convert -w "$inner" -h "$inner" --page-width "$1" --page-height "$1" --left "${3:-0}" --top "${3:-0}" \
        ${3:+--background-color '#1b2539'} -o "$2" assets/icon.svg
}
