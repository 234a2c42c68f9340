# An x86-64 without AVX2 must get the kernel that suits it, and meet no instruction that it lacks.
# A Core 2 has SSSE3 but not yet POPCNT, and the first Opteron has neither.
need qemu-x86_64-static:qemu-user-static
for cpu in Conroe:SSSE3 Opteron_G1:portable; do
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER="qemu-x86_64-static -cpu ${cpu%:*}"
    EXPECTED_KERNEL=${cpu#*:} kernel_tests x86_64-unknown-linux-gnu
done
