# A tag such as v0.2.0 drafts a release with an archive for each system.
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
          # The oldest runner, so that its C library is not newer than the users'.
          - { runner: ubuntu-22.04, system: linux-x86_64 }
          - { runner: macos-latest, system: macos-arm64 }
          - { runner: windows-latest, system: windows-x86_64, ending: .exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      NAME: siteswap-rummy-${{ matrix.system }}
      PROGRAM: target/release/siteswap-rummy${{ matrix.ending }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 build --release --locked
      - name: Judge a lay
        run: |
          "$PROGRAM" judge 915 --flashed 4 --json | grep '"thrown":"612"'
      - name: Pack
        run: |
          mkdir -p "$NAME/completions" archives
          cp -r "$PROGRAM" README.md LICENSE-* docs assets/icon.svg "$NAME"
          for shell in bash zsh fish powershell; do
            "$PROGRAM" completions "$shell" > "$NAME/completions/$shell"
          done
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archives/$NAME.zip" "$NAME"
          else
            tar -czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: archives

  draft:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
