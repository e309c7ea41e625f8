# Makes the download on each system and tries it there. A tag such as v0.3.0 also drafts a release that holds them.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  download:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, macos-15-intel, ubuntu-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # This Node goes into the download. It runs on older Macs than Node 24 does.
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          check-latest: true
          package-manager-cache: false
      - name: Make the download, unpack it and run a round
        run: npm run test:package download
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/download/*
          if-no-files-found: error
          compression-level: 0

  release:
    if: github.ref_type == 'tag'
    needs: download
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Check that the tag names this version
        run: ls "plunge-console-${GITHUB_REF_NAME#v}"-*
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum plunge-console-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes plunge-console-* SHA256SUMS
