# Builds the dtlab command for each system when a tag such as v0.2.0 is pushed, and attaches it to a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # musl, so that one file runs on any Linux.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      CARGO_PROFILE_RELEASE_STRIP: "true"
      # So that it needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add "$TARGET"
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install --yes musl-tools
          echo "CC_${TARGET//-/_}=musl-gcc" >> "$GITHUB_ENV"
      - run: cargo build --release --locked --features cli --target "$TARGET"
      # The Macs that build it cannot be relied on to run Intel code.
      - if: matrix.target != 'x86_64-apple-darwin'
        name: Check that it runs, and that its version is the tag's
        run: |
          test "$("target/$TARGET/release/dtlab" --version)" = "dtlab ${GITHUB_REF_NAME#v}"
          echo 'x += speed * dt;' | "target/$TARGET/release/dtlab" check -
      - name: Pack it
        run: |
          mkdir dist packed
          cp LICENSE-* packed
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/dtlab.exe" packed
            (cd packed && 7z a "../dist/dtlab-$TARGET.zip" .)
          else
            cp "target/$TARGET/release/dtlab" packed
            tar -czf "dist/dtlab-$TARGET.tar.gz" -C packed dtlab LICENSE-APACHE LICENSE-MIT
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: dtlab-${{ matrix.target }}
          path: dist/*

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum dtlab-* > SHA256SUMS
      # The tag may have come from a release that was made on the website.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" --clobber dtlab-* SHA256SUMS
