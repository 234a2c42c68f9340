# The NEON kernel, under emulation.
need qemu-aarch64-static:qemu-user-static
cross_toolchain
sysroot=$prefix/aarch64-conda-linux-gnu/sysroot
libgcc=$(dirname "$(find "$prefix" -path '*aarch64*' -name libgcc_s.so.1 -print -quit)")
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-conda-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64-static -L $sysroot -E LD_LIBRARY_PATH=$libgcc"
EXPECTED_KERNEL=NEON RUSTFLAGS="-D warnings" kernel_tests aarch64-unknown-linux-gnu
