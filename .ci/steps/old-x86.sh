# An x86-64 without AVX2 must get the portable kernel, and meet no other instruction.
need qemu-x86_64-static:qemu-user-static
export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER="qemu-x86_64-static -cpu Nehalem"
EXPECTED_KERNEL=portable kernel_tests x86_64-unknown-linux-gnu
