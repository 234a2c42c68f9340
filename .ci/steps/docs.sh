# rustdoc gives no warning, and each link to a heading of the manual finds it there.
export CARGO_TARGET_DIR=$PWD/target
RUSTDOCFLAGS="-D warnings" cargo doc --locked --workspace --all-features --no-deps
for page in docs/*.md; do
    [ "$page" != docs/architecture.md ] || continue
    name=$(basename "$page" .md)
    [ -f "target/doc/slashfmt/manual/${name//-/_}/index.html" ] || { echo "src/manual.rs lacks $page" >&2; exit 1; }
    for link in $(grep -oE '\]\(([a-z0-9-]+\.md)?#[^)]+' "$page" | cut -c3-); do
        other=${link%%[.#]*}
        other=${other:-$name}
        grep -qF "id=\"${link#*#}\"" "target/doc/slashfmt/manual/${other//-/_}/index.html" ||
            { echo "$page links to $link, which the rustdoc lacks" >&2; exit 1; }
    done
done
