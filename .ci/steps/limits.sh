# Catalogs at the limits of their size, which take minutes without `--release`.
cargo test --release -p slashfmt-catalog --test memory -- --ignored
