# The unsafe code under AddressSanitizer.
export RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=address CARGO_TARGET_DIR=$PWD/target/sanitizer
kernel_tests x86_64-unknown-linux-gnu
# Some of it is reached only from expansions.
CARGO_PROFILE_TEST_OPT_LEVEL=2 cargo test --locked -p slashfmt-strict-2024 --lib --features catalog,renamed/std \
    --target x86_64-unknown-linux-gnu
