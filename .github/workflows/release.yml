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
          - { runner: windows-2025, system: windows }
          - { runner: macos-15, system: macos }
          - { runner: macos-15-intel, system: macos }
          - { runner: ubuntu-24.04, system: linux }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
      SIGNING: ${{ matrix.system == 'macos' && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Import the signing certificate
        if: env.SIGNING == 'true'
        uses: apple-actions/import-codesign-certs@v7
        with:
          p12-file-base64: ${{ secrets.MACOS_CERTIFICATE }}
          p12-password: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
      - name: Build, and run the frozen build's self-test
        run: python packaging/dev.py installer ${{ matrix.system }}
        env:
          MACOS_SIGNING_IDENTITY: ${{ env.SIGNING == 'true' && secrets.MACOS_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ env.SIGNING == 'true' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ env.SIGNING == 'true' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_PASSWORD: ${{ env.SIGNING == 'true' && secrets.APPLE_PASSWORD || '' }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/ManorDesktop-*
          if-no-files-found: error

  publish:
    needs: build
    # With whichever installers were built. A run by hand leaves them on the run's own page.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the files and their checksums
        run: |
          sha256sum ManorDesktop-* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" > /dev/null || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ManorDesktop-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
