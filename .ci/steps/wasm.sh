# The simd128 kernel, under Node. The tests need WASI to print their results. conda-forge has no
# standard library for it, so that is built from source, on Debian's C library.
need node:nodejs /usr/lib/wasm32-wasi/libc.a:wasi-libc
toolchain source rust=1.95.0 rust-src=1.95.0
export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
export CARGO_TARGET_WASM32_WASIP1_RUNNER="node --no-warnings $PWD/.ci/wasi.mjs"
export CARGO_TARGET_WASM32_WASIP1_RUSTFLAGS="-D warnings -C target-feature=+simd128 -C link-self-contained=no \
    -L /usr/lib/wasm32-wasi -C link-arg=/usr/lib/wasm32-wasi/crt1-command.o"
EXPECTED_KERNEL=simd128 kernel_tests wasm32-wasip1
