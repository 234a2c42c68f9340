# The public API, as cargo-public-api lists it, against the snapshot. `BLESS=1 .ci/run api` rewrites that.
need pkg-config:pkg-config /usr/include/openssl/ssl.h:libssl-dev
cargo install --quiet --locked --debug --root "$tools/cargo" cargo-public-api@0.52.0
RUSTC_BOOTSTRAP=1 RUSTDOCFLAGS="-Zunstable-options --output-format json" CARGO_TARGET_DIR=$PWD/target \
    cargo doc --locked --no-deps --all-features -p slashfmt -p slashfmt-runtime -p slashfmt-core -p slashfmt-locale

# Unstable marker traits come and go with the compiler.
items() {
    "$tools/cargo/bin/cargo-public-api" --rustdoc-json "target/doc/$1.json" --omit blanket-impls |
        grep -vE '^impl.* !?core::marker::(Freeze|UnsafeUnpin|StructuralPartialEq) '
}

# It does not follow a re-export into another crate. So of the internal crates, this keeps the lines
# about what the runtime re-exports.
shared=$(items slashfmt_runtime | sed -n 's/^pub use slashfmt_runtime:://p' | paste -sd '|')
{
    items slashfmt
    items slashfmt_runtime
    for crate in slashfmt_core slashfmt_locale; do
        items $crate | grep -E "(^(#\S+ )?(pub|impl)[a-z ]*| for) $crate(::[a-z_]+)*::($shared)\b"
    done
} > target/public-api.txt
[ -z "${BLESS:-}" ] || cp target/public-api.txt .ci/public-api.txt
diff -u .ci/public-api.txt target/public-api.txt
