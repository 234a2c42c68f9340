# The README's test command. With CI set, a test fails if its interpreter is missing.
need dash:dash bash:bash sed:sed grep:grep find:findutils perl:perl sqlite3:sqlite3
CI=true cargo test --workspace --all-features
