# On a tag such as v0.2.0: attaches grimaces.html and the binaries to its release, and publishes
# the site to Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  html:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: node src/editor/html/build.mjs
      - run: mkdir files && cp target/grimaces.html target/site/*.zip files
      - uses: actions/upload-artifact@v6
        with:
          name: release-html
          path: files
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  binary:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      # So that the binary needs neither a recent glibc nor Visual C++'s redistributable.
      CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUSTFLAGS: -C target-feature=+crt-static
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      # The build gets its models through npm.
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" && rustup default stable
      - run: cargo build --locked --profile dist --target "$TARGET"
      - name: Check that it has the models
        run: grep -aqsF "(with the models)" target/"$TARGET"/dist/grimaces-print{,.exe}
      - name: Pack it with its licences
        run: |
          name="grimaces-print-$GITHUB_REF_NAME-$TARGET"
          mkdir "$name" packed
          node src/editor/html/notices.mjs "$TARGET" > "$name/NOTICES.txt"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/dist/grimaces-print.exe" "$name"
            7z a "packed/$name.zip" "$name"
          else
            cp "target/$TARGET/dist/grimaces-print" "$name"
            tar -czf "packed/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.target }}
          path: packed

  release:
    needs: [html, binary]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - name: Attach the files, to a new release if the tag has none
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber files/*

  pages:
    needs: html
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
