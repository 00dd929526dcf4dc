# Runs the tests, and publishes pkg/ from the default branch. In a fork, first set Pages to deploy from Actions.
name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - uses: actions/cache@v4
        with:
          path: |
            .toolchain
            target
            ~/.cargo/registry
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup.mjs') }}
      - run: npm test -- --no-clippy
      - uses: actions/upload-pages-artifact@v3
        with:
          path: pkg

  # Publishing does not wait for this. Its Rust is pinned, since each release brings new lints.
  clippy:
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy --lib --target wasm32-unknown-unknown
      - run: cargo clippy --all-targets --features cli --locked -- -D warnings
      - run: cargo clippy --target wasm32-unknown-unknown --all-features --locked -- -D warnings

  # Paths, links and renaming differ by system.
  command:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --features cli --test command --locked

  publish:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
