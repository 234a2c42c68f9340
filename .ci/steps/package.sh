# A crate outside the checkout runs the examples, and the program is installed and run, each from a
# git URL and from the packages. All see the last commit, not the working tree.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git clone --quiet . "$scratch/clone"
export CARGO_TARGET_DIR=$scratch/target
cd "$scratch/clone"
internal=(slashfmt-{core,places,locale,runtime,catalog,macros})
packages=("${internal[@]}" slashfmt slashfmt-cli)
cargo publish --workspace --dry-run --locked --all-features
cargo package --locked --no-verify "${packages[@]/#/--package=}"

for package in "${packages[@]}"; do
    mkdir "$scratch/$package"
    tar -xzf "$CARGO_TARGET_DIR/package/$package"-[0-9]*.crate --strip-components=1 -C "$scratch/$package"
    for file in README.md LICENSE-MIT LICENSE-APACHE; do
        [ -s "$scratch/$package/$file" ] || { echo "$package lacks $file" >&2; exit 1; }
    done
    for key in description license readme keywords categories rust-version; do
        grep -q "^$key = " "$scratch/$package/Cargo.toml" || { echo "$package lacks $key" >&2; exit 1; }
    done
done
[ -s "$scratch/slashfmt-locale/src/cldr/LICENSE" ]

# run_user NAME ARGUMENT… makes a crate, adds slashfmt with those arguments, and runs the examples.
run_user() {
    cargo new --quiet "$scratch/$1"
    cd "$scratch/$1"
    shift
    mkdir examples
    cp -r "$scratch/slashfmt/examples"/{tour.rs,login_page} examples
    cargo add --quiet slashfmt --features catalog "$@"
    cargo run --example tour | grep -Fx 'frkstyc的最后20次登录尝试'
    cargo run --example login_page -- zh | grep -F '<title>登录记录</title>'
}

# run_program NAME ARGUMENT… installs the program with those arguments, and runs it on a catalog.
run_program() {
    local program=$scratch/$1/bin/slashfmt catalog=$scratch/slashfmt/docs/i18n status=0
    cargo install --quiet --debug --root "$scratch/$1" "${@:2}"
    "$program" check "$catalog" | grep -Fx '0 faults and 0 notices in 3 locales'
    "$program" show "$catalog" summary --locale ru files=21 folder=A | grep -Fx '21 файл в папке A'
    "$program" check "$catalog" --missing deny > /dev/null || status=$?
    [ "$status" = 1 ] || { echo "a check with faults ended with $status, not 1" >&2; exit 1; }
}

run_user from-git --git "file://$scratch/clone"
run_program program-from-git --locked --git "file://$scratch/clone" slashfmt-cli

# The packages name each other by version alone, so Cargo is told where they were unpacked.
mkdir -p "$scratch/patched/.cargo"
{
    echo "[patch.crates-io]"
    for package in "${internal[@]}"; do echo "$package.path = '$scratch/$package'"; done
} > "$scratch/patched/.cargo/config.toml"
run_user patched/from-packages --path "$scratch/slashfmt"
# `cargo install --path` reads the configuration above that path.
mv "$scratch/slashfmt-cli" "$scratch/patched"
run_program program-from-package --path "$scratch/patched/slashfmt-cli"
