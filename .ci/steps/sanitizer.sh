# The unsafe code under AddressSanitizer.
export RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=address CARGO_TARGET_DIR=$PWD/target/sanitizer
kernel_tests x86_64-unknown-linux-gnu
