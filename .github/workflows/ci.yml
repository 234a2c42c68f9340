# Runs the steps of `.ci/run` side by side. That script is asked for their names, so a new step needs
# no change here.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  list:
    runs-on: ubuntu-24.04
    outputs:
      names: ${{ steps.list.outputs.names }}
    steps:
      - uses: actions/checkout@v5
      - id: list
        run: echo "names=$(.ci/run --list)" >> "$GITHUB_OUTPUT"

  check:
    name: ${{ matrix.step }}
    needs: list
    runs-on: ubuntu-24.04
    # The steps install Debian's packages, and the compile errors were recorded with this Rust.
    container: rust:1.95.0-bookworm
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        step: ${{ fromJSON(needs.list.outputs.names) }}
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Prepare the container
        # The checkout belongs to another user than the container's, so Git must be told to trust it.
        run: |
          rustup component add clippy rustfmt
          git config --system --add safe.directory '*'
      - run: .ci/run "$STEP"
        env:
          STEP: ${{ matrix.step }}
