# The oldest supported compiler builds everything, and runs every macro.
toolchain msrv rust=1.89.0
cargo check --locked -p slashfmt -p slashfmt-cli --all-features
cargo test --locked -p slashfmt-strict-2021 -p slashfmt-strict-2024 --lib --features catalog,renamed/std
# Each program that must not compile fails here too, though in other words.
cargo test --locked -p slashfmt-ui-tests errors
