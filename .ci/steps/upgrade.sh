# The last release's manual and examples, compiled and run against this code. The changelog's upgrade
# steps are applied first, from .ci/upgrade/steps.patch. CONTRIBUTING.md says how to add one.
release=dcb2624464535ccd3586c97dcbdbff4aa95098b8
need perl:perl sed:sed
# A shallow clone, as on GitHub, lacks that commit.
git cat-file -e "$release^{commit}" 2> /dev/null || git fetch --quiet --depth=1 origin $release

root=$PWD
export CARGO_TARGET_DIR=$root/target
rm -rf target/upgrade
mkdir -p target/upgrade
# With -m the files are new to Cargo, which would otherwise keep what an earlier patch built.
git archive $release README.md docs examples tests/{examples.rs,support/programs.rs} \
    tests/{i18n,locales,catalog/backup} ui-tests/cases/fmt_placeholders/missing_argument.stderr |
    tar -xm -C target/upgrade
cp .ci/upgrade/Cargo.toml Cargo.lock target/upgrade
cd target/upgrade

# What the release spread over two packages is one here, and slashfmt is two folders further up.
mv tests/{i18n,locales,catalog} .
sed -i 's|"/\.\."|""|' tests/examples.rs
sed -i 's|path = "\.\./\.\."|path = "../../../.."|' examples/web_page/Cargo.toml
mapfile -t pages < <(grep -l '^```rust' README.md docs/*.md)
for page in "${pages[@]}"; do
    name=$(basename "${page,,}" .md)
    echo "#[cfg(doctest)] #[doc = include_str!(\"$page\")] mod ${name//-/_} {}"
done > manual.rs
examples=$(cat "${pages[@]}" | grep -c '^```rust')

# In a repository of its own, `git diff` prints the upgrade steps, with any that were added by hand.
git init --quiet
git add README.md docs examples tests
git apply --allow-empty "$root/.ci/upgrade/steps.patch"

CI=true cargo test --workspace --no-fail-fast 2>&1 | tee log
passed=$(grep -cE '^test [^ ]+ - .*\(line [0-9]+\) \.\.\. ok$' log)
if [ "$passed" != "$examples" ]; then
    echo "the release's manual has $examples examples, but $passed ran" >&2
    exit 1
fi
echo "all $examples examples of the release's manual ran"
