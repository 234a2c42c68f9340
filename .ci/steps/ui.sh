# Every compile error.
CI=true cargo test -p slashfmt-ui-tests
