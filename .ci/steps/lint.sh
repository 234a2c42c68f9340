# The checks' own wiring: a step that is not in the list would never run, here or on GitHub.
if ! diff <(printf '%s\n' "${steps[@]}" | sort) <(basename -s .sh .ci/steps/*.sh | sort); then
    echo "the list of steps in .ci/run (<) and the files in .ci/steps (>) differ" >&2
    exit 1
fi
snapshot_rust=$(sed -n 's/^const SNAPSHOT_RUST: &str = "\(.*\)";/\1/p' ui-tests/tests/support/cases.rs)
if ! grep -qF "container: rust:$snapshot_rust." .github/workflows/ci.yml; then
    echo "the workflow must use Rust $snapshot_rust, or it would not compare the compile errors" >&2
    exit 1
fi
conda actionlint actionlint
"$prefix/bin/actionlint"

# Formatting and clippy, in every workspace.
for folder in . benches benches/wasm fuzz tools/cldr; do
    cargo fmt --manifest-path "$folder/Cargo.toml" --all --check
    CARGO_TARGET_DIR=$PWD/target cargo clippy --manifest-path "$folder/Cargo.toml" \
        --workspace --all-targets --all-features -- -D warnings
done
