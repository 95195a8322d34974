# Checks every push and pull request. After that, a push to main publishes the browser version: in the repository's
# settings, Pages must have "GitHub Actions" as its source.
name: CI

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@1.95
        with:
          components: clippy, rustfmt
      # For the newest ffmpeg.
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/siteswap-rummy/target
            ~/.cache/siteswap-rummy/cross
          key: check-${{ hashFiles('Cargo.lock') }}
      - run: .ci/run

  site:
    needs: check
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@1.95
      - uses: actions/cache@v5
        with:
          path: ~/.cache/siteswap-rummy
          key: web-${{ hashFiles('Cargo.lock') }}
      - run: scripts/web "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: site
    runs-on: ubuntu-latest
    concurrency:
      group: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5
