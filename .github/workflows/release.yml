# A tag such as v0.2.0 publishes the crates, and makes a release with the `slashfmt` program for
# translators, who have no Rust. CONTRIBUTING.md says what must be set up first.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: .ci/releasable "$GITHUB_REF_NAME"

  checks:
    needs: verify
    uses: ./.github/workflows/ci.yml

  program:
    needs: verify
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      # So that it runs on a Windows without Visual C++'s library.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - name: Build, try and pack it
        run: |
          rustup target add "$TARGET"
          cargo install --locked --path cli --target "$TARGET" --root dist
          dist/bin/slashfmt check docs/i18n
          cp LICENSE-APACHE LICENSE-MIT docs/translating.md dist/bin
          cp locale/src/cldr/LICENSE dist/bin/LICENSE-UNICODE
          cd dist/bin
          name=../slashfmt-$GITHUB_REF_NAME-$TARGET
          if [ "$RUNNER_OS" = Windows ]; then 7z a "$name.zip" ./*; else tar -czf "$name.tar.gz" ./*; fi
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ matrix.target }}
          path: dist/slashfmt-*
          if-no-files-found: error

  publish:
    needs: [checks, program]
    runs-on: ubuntu-24.04
    environment: release
    steps:
      - uses: actions/checkout@v5
      - run: cargo publish --workspace --locked
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}

  release:
    needs: publish
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: program-*
          merge-multiple: true
          path: dist
      - run: |
          awk '/^## / { part++; next } part == 1' CHANGELOG.md > notes.md
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
