# wasm32 and bare-metal Arm, in each feature set that applies. The crate built uses every macro.
export RUSTFLAGS="-D warnings"
(
    cross_toolchain
    for features in "" alloc catalog alloc,renamed/std catalog,renamed/std; do
        cargo build --locked -p slashfmt-strict-2024 --features "$features" --target wasm32-unknown-unknown
    done
)
toolchain source rust=1.95.0 rust-src=1.95.0
for build in core: core,alloc:alloc core,alloc:catalog; do
    RUSTC_BOOTSTRAP=1 cargo build --locked -p slashfmt-strict-2024 --features "${build#*:}" \
        -Zbuild-std="${build%:*}" --target thumbv7em-none-eabihf
done
