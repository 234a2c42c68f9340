# Formatting and clippy, in every workspace.
for folder in . benches fuzz tools/cldr; do
    cargo fmt --manifest-path "$folder/Cargo.toml" --all --check
    CARGO_TARGET_DIR=$PWD/target cargo clippy --manifest-path "$folder/Cargo.toml" \
        --workspace --all-targets --all-features -- -D warnings
done
