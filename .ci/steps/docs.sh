RUSTDOCFLAGS="-D warnings" cargo doc --locked --workspace --all-features --no-deps
