# A tag such as v0.2.0 drafts a release with one download for each system.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  prepare:
    runs-on: ubuntu-latest
    outputs:
      site: ${{ steps.site.outputs.address }}
    steps:
      - uses: actions/checkout@v6
      - name: Compare the tag with the program's version
        if: github.ref_type == 'tag'
        run: |
          version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version." >&2
            exit 1
          fi
      - name: Find the address that links and QR codes lead to
        id: site
        env:
          # A repository variable, for a site that is not on this repository's Pages.
          CHOSEN: ${{ vars.SITESWAP_RUMMY_SITE }}
        run: |
          host=${GITHUB_REPOSITORY_OWNER,,}.github.io
          name=${GITHUB_REPOSITORY#*/}
          pages=https://$host/$name/
          if [ "${name,,}" = "$host" ]; then pages=https://$host/; fi
          echo "address=${CHOSEN:-$pages}" >>"$GITHUB_OUTPUT"

  build:
    needs: prepare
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
      SITESWAP_RUMMY_SITE: ${{ needs.prepare.outputs.site }}
      APPIMAGE_EXTRACT_AND_RUN: 1
    steps:
      - uses: actions/checkout@v6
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
      - uses: actions/upload-artifact@v6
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
      - uses: actions/download-artifact@v7
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
