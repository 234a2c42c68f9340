# Installing what the steps need.

# Outside the checkout, so that toolchains outlive `cargo clean`.
tools=${SLASHFMT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/slashfmt-ci}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# need PROGRAM:PACKAGE… installs the Debian package of each program, or file, that is missing.
need() {
    local pair missing=()
    for pair in "$@"; do
        [ -e "${pair%%:*}" ] || command -v "${pair%%:*}" > /dev/null || missing+=("${pair##*:}")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

# conda NAME PACKAGE… installs conda-forge packages into a folder of their own, which is then $prefix.
conda() {
    prefix=$tools/$1
    shift
    if [ "$(cat "$prefix/.packages" 2> /dev/null)" != "$*" ]; then
        if ! command -v micromamba > /dev/null; then
            echo "this step installs $1 with micromamba, which is not on the PATH" >&2
            return 1
        fi
        rm -rf "$prefix"
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@"
        echo "$*" > "$prefix/.packages"
    fi
}

# toolchain NAME PACKAGE… puts conda-forge packages first on the PATH, with a build folder of their own.
toolchain() {
    conda "$@"
    export CARGO_TARGET_DIR=$PWD/target/$1 PATH=$prefix/bin:$PATH
    # That build of rustc would otherwise look for conda's own C compiler.
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
}

cross_toolchain() {
    toolchain cross rust=1.94.0 rust-std-aarch64-unknown-linux-gnu=1.94.0 \
        rust-std-wasm32-unknown-unknown=1.94.0 gcc_impl_linux-aarch64 sysroot_linux-aarch64=2.28
}

# kernel_tests TARGET runs the unit tests of the two crates that hold all unsafe code. They are
# optimised, as emulation is slow, but keep their assertions.
kernel_tests() {
    CARGO_PROFILE_TEST_OPT_LEVEL=2 cargo test --locked -p slashfmt-core -p slashfmt-runtime --lib --target "$1"
}
