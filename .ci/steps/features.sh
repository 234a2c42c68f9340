# Each feature set by itself: `--workspace` would unify them.
for features in "" alloc std catalog std,catalog catalog-load serde system-locale; do
    cargo clippy --locked -p slashfmt --no-default-features --features "$features" -- -D warnings
done
for features in "" alloc std locale std,locale serde system-locale; do
    cargo clippy --locked -p slashfmt-runtime --no-default-features --features "$features" -- -D warnings
done
for features in "" alloc catalog; do
    cargo test --locked -p slashfmt-strict-2024 --lib --features "$features"
done
