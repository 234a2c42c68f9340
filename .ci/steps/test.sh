# The README's test command. With CI set, a test fails if its interpreter is missing.
need dash:dash bash:bash sed:sed grep:grep find:findutils perl:perl sqlite3:sqlite3 \
    zsh:zsh mksh:mksh busybox:busybox fish:fish node:nodejs mawk:mawk gawk:gawk \
    xmllint:libxml2-utils java:default-jdk-headless script:bsdutils strace:strace \
    msgfmt:gettext ngettext:gettext-base git:git make:make jq:jq tmux:tmux python3:python3 npm:npm \
    /usr/sbin/mariadbd:mariadb-server mariadb:mariadb-client-core
# The tests start their own MariaDB, on a socket in a temporary folder.
export PATH=$PATH:/usr/sbin
if ! command -v pwsh > /dev/null; then
    conda powershell powershell
    export PATH=$PATH:$prefix/bin
fi
# intl-messageformat and i18next, which their catalogs are compared with.
npm install --prefix tests/formats/oracles --ignore-scripts --no-audit --no-fund
CI=true cargo test --workspace --all-features --exclude slashfmt-ui-tests --exclude slashfmt-web-page
