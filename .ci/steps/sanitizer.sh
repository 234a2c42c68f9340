# The unsafe code under AddressSanitizer. The step also fails if the tests leave an `unsafe` block
# out: they run on a copy of the source, in which each block first reports that it was reached.
need perl:perl
export RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=address CARGO_PROFILE_TEST_OPT_LEVEL=2
export CARGO_TARGET_DIR=$PWD/target/sanitizer REACHED=$PWD/target/sanitizer/reached
copy=$CARGO_TARGET_DIR/source
rm -rf "$copy"
mkdir -p "$copy"
git ls-files -z --cached --others --exclude-standard | tar -c --null -T - --ignore-failed-read | tar -x -C "$copy"
cd "$copy"

# Each block is named `file:line`. The added calls move no line, so reports fit the real source.
# Only core and the runtime have `reached`, so a block in another crate does not compile.
mapfile -t files < <(grep -rlE --include='*.rs' '\bunsafe \{' src {core,places,locale,runtime,macros,catalog,cli}/src)
perl -i -pe '
    s{\bunsafe \{\K}{ print STDOUT "$ARGV:$.\n"; " crate::reached::report!(\"$ARGV:$.\");" }ge unless m{^\s*//};
    close ARGV if eof;
' "${files[@]}" | sort -u > blocks
for crate in core runtime; do cp -p .ci/reached.rs $crate/src; done
sed -i -e '1s/^/#![allow(internal_features)] #![feature(core_intrinsics, const_eval_select)] /' \
    -e '$a mod reached;' {core,runtime}/src/lib.rs
# With their old times, files that have not changed since the last run are not compiled again.
for file in "${files[@]}" {core,runtime}/src/lib.rs; do touch -r "$OLDPWD/$file" "$file"; done

# The last crate uses every macro, and so calls the runtime as expansions do.
: > "$REACHED"
cargo test --locked -p slashfmt-core -p slashfmt-runtime -p slashfmt-strict-2024 --tests \
    --features catalog,renamed/std,system-locale --target x86_64-unknown-linux-gnu

# The sanitizer runs only what this CPU can. Other steps test the other kernels, without it.
mapfile -t foreign < <(grep -lE 'arch::(aarch64|wasm32)' "${files[@]}" | xargs -r grep -L 'arch::x86_64')
grep -q avx512_vbmi2 /proc/cpuinfo || foreign+=(runtime/src/escape/kernel/avx512.rs)
printf 'SKIPPED %s: this CPU cannot run it\n' "${foreign[@]}"
printf '%s:\n' "${foreign[@]}" | grep -vFf - blocks > expected
if grep -vxFf "$REACHED" expected; then
    echo "no test of core or the runtime reaches the unsafe blocks above; compare them with safe code in one" >&2
    exit 1
fi
echo "the tests reached all $(wc -l < expected) unsafe blocks"
