# The library, with `system-locale`, and the program type-check for Windows and macOS. Nothing is linked.
toolchain desktop rust=1.94.0 rust-std-x86_64-pc-windows-msvc=1.94.0 rust-std-aarch64-apple-darwin=1.94.0
for target in x86_64-pc-windows-msvc aarch64-apple-darwin; do
    RUSTFLAGS="-D warnings" cargo check --locked -p slashfmt -p slashfmt-cli --all-features --target $target
done
