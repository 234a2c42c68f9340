# Each fuzz target for a few seconds, under AddressSanitizer. FUZZ_SECONDS sets the time for each,
# and FUZZ_TARGETS picks some. Inputs are kept in fuzz/corpus, and one that fails in fuzz/artifacts.
need perl:perl c++:g++
host=x86_64-unknown-linux-gnu
targets=${FUZZ_TARGETS:-$(basename -s .rs fuzz/fuzz_targets/*.rs)}

# The instrumentation that cargo-fuzz asks for. Giving it here spares building that program.
flags=(-Zsanitizer=address -Cpasses=sancov-module --cfg fuzzing)
for option in level=4 inline-8bit-counters pc-table trace-compares; do
    flags+=("-Cllvm-args=-sanitizer-coverage-$option")
done
RUSTC_BOOTSTRAP=1 RUSTFLAGS="${flags[*]}" cargo build --locked --manifest-path fuzz/Cargo.toml \
    --profile fuzz --target $host --target-dir target

for target in $targets; do
    work=target/fuzz-runs/$target
    rm -rf "$work"
    mkdir -p "$work/seeds" "fuzz/corpus/$target" "fuzz/artifacts/$target"
    perl fuzz/seeds.pl "$target" "$work"
    if ! "target/$host/fuzz/$target" -max_total_time="${FUZZ_SECONDS:-5}" -timeout=20 -max_len=4096 -entropic=0 \
        -dict="$work/dictionary" -artifact_prefix="fuzz/artifacts/$target/" \
        "fuzz/corpus/$target" "$work/seeds" 2> "$work/log"; then
        tail -n 100 "$work/log"
        exit 1
    fi
    # libFuzzer's last status line: the number of runs, and after `cov:` the edges that they reached.
    grep '^#[0-9]*.DONE' "$work/log" | sed "s/^/$target: /"
done
