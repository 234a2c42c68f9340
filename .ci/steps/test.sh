# The README's test command. With CI set, a test fails if its interpreter is missing.
need dash:dash bash:bash sed:sed grep:grep find:findutils perl:perl sqlite3:sqlite3 \
    zsh:zsh fish:fish node:nodejs awk:mawk xmllint:libxml2-utils java:default-jdk-headless script:bsdutils
if ! command -v pwsh > /dev/null; then
    conda powershell powershell
    export PATH=$PATH:$prefix/bin
fi
CI=true cargo test --workspace --all-features
