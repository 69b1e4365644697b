# Builds every platform's package, signed where its secrets are set. A tag such as v0.1.0 also drafts a release
# with them, and publishes the browser demo. docs/reference/packaging.md lists the secrets.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu with WebKitGTK 4.1, so that the package installs on every later one and on Debian 12.
        os: [ubuntu-22.04, ubuntu-22.04-arm, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up

      - name: Import the Windows certificate
        if: runner.os == 'Windows'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          if (-not $env:CERTIFICATE) { exit 0 }
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $chain = Import-PfxCertificate -FilePath $file -Password $password -CertStoreLocation Cert:\CurrentUser\My
          Remove-Item $file
          $own = $chain | Where-Object HasPrivateKey | Select-Object -First 1
          "WINDOWS_CERTIFICATE_THUMBPRINT=$($own.Thumbprint)" >> $env:GITHUB_ENV

      - name: Build the installer
        env:
          SKERRY_MAINTAINER: ${{ vars.SKERRY_MAINTAINER }}
          WINDOWS_TIMESTAMP_URL: ${{ vars.WINDOWS_TIMESTAMP_URL }}
          APPLE_CERTIFICATE: ${{ runner.os == 'macOS' && secrets.APPLE_CERTIFICATE || '' }}
          APPLE_CERTIFICATE_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_CERTIFICATE_PASSWORD || '' }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: npm run package

      - name: Build skerry and skerry-hub
        run: npm run package -- tools

      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.os }}
          path: out/packages/*
          if-no-files-found: error

  android:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
        with:
          targets: aarch64-linux-android
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17

      - name: Build the app
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          export NDK_HOME="$ANDROID_NDK_LATEST_HOME"
          if [ -n "$KEYSTORE" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/release.jks"
            base64 --decode <<<"$KEYSTORE" >"$ANDROID_KEYSTORE"
          fi
          npm run android

      - uses: actions/upload-artifact@v4
        with:
          name: package-android
          path: out/android/*
          if-no-files-found: error

  ios:
    runs-on: macos-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
        with:
          targets: aarch64-apple-ios

      - name: Build the app
        env:
          # The team may be set for macOS alone, and with no certificate Xcode would fail to sign.
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.IOS_CERTIFICATE && secrets.APPLE_TEAM_ID || '' }}
          EXPORT_METHOD: ${{ vars.IOS_EXPORT_METHOD || 'debugging' }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: npm run ios -- --export-method "$EXPORT_METHOD"

      - uses: actions/upload-artifact@v4
        with:
          name: package-ios
          path: out/ios/*
          if-no-files-found: error

  web:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - run: npm run package -- web
      - uses: actions/upload-artifact@v4
        with:
          name: package-web
          path: out/packages/*
          if-no-files-found: error
      - run: tar -xzf out/packages/skerry-web.tar.gz -C out
      - uses: actions/upload-pages-artifact@v4
        with:
          path: out/skerry-web

  demo:
    if: github.ref_type == 'tag'
    needs: web
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  release:
    # One platform's failure does not hold the others back: the release is a draft, for a person to check.
    if: ${{ github.ref_type == 'tag' && !cancelled() }}
    needs: [desktop, android, ios, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * >"$RUNNER_TEMP/SHA256SUMS"
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./* "$RUNNER_TEMP/SHA256SUMS"
