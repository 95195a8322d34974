# A tag such as v0.2.0 drafts a release with one download for each system.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old system in a container, so that its C library is not newer than the users', whatever the runner.
          - { runner: ubuntu-latest, container: "buildpack-deps:jammy" }
          - { runner: macos-latest }
          - { runner: windows-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      # A repository variable: the address of the browser version, for links and QR codes.
      SITESWAP_RUMMY_SITE: ${{ vars.SITESWAP_RUMMY_SITE }}
      APPIMAGE_EXTRACT_AND_RUN: 1
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@1.95
      - if: runner.os == 'macOS'
        run: brew install librsvg
      - if: runner.os == 'Linux'
        run: |
          apt-get update && apt-get install -y desktop-file-utils libasound2-dev pkg-config
          curl -fL -o /usr/local/bin/appimagetool https://github.com/AppImage/appimagetool/releases/download/1.9.0/appimagetool-x86_64.AppImage
          chmod +x /usr/local/bin/appimagetool
      - name: Run the tests that need neither a screen nor ffmpeg
        run: |
          cargo test --locked --lib -- --skip platform::ffmpeg::decoder
          cargo test --locked --test product command_line::
      - run: scripts/package downloads
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: downloads

  draft:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
