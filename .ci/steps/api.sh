# The public API, as rustdoc shows it, against the snapshot. `BLESS=1 .ci/run api` rewrites that.
need perl:perl
CARGO_TARGET_DIR=$PWD/target cargo doc --locked -p slashfmt -p slashfmt-runtime --all-features --no-deps
perl .ci/public-api.pl target/doc > target/public-api.txt
[ -z "${BLESS:-}" ] || cp target/public-api.txt .ci/public-api.txt
diff -u .ci/public-api.txt target/public-api.txt
