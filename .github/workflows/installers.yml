# Builds every installer, installs it as a user would, and runs the app's smoke test.
name: Installers

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  installers:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-latest, targets: --win }
          - { name: macos-arm64, runner: macos-15, targets: --mac dmg:arm64 }
          - { name: macos-x64, runner: macos-15-intel, targets: --mac dmg:x64 }
          - { name: linux, runner: ubuntu-24.04, targets: --linux }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci

      - name: Build the installers
        shell: bash
        # A deb must name a home page.
        run: npm run package -- ${{ matrix.targets }} "--config.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"

      - name: Try the installer and the portable build
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          function Assert-Succeeds($program, $argument) {
            $process = Start-Process -FilePath $program -ArgumentList $argument -Wait -PassThru
            if ($process.ExitCode -ne 0) { throw "$program $argument exited with $($process.ExitCode)." }
          }
          cmd /c assoc .ros=Another.Program
          Assert-Succeeds (Get-Item release/*-setup.exe).FullName '/S'
          if ((cmd /c assoc .ros) -ne '.ros=Another.Program') { throw 'The installer took over .ros files.' }
          Assert-Succeeds "$env:ProgramFiles\Sandtable\Sandtable.exe" '--smoke-test'
          Assert-Succeeds (Get-Item release/*-portable.exe).FullName '--smoke-test'

      - name: Try the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach release/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          cp -R "$RUNNER_TEMP/image/Sandtable.app" /Applications
          /Applications/Sandtable.app/Contents/MacOS/Sandtable --smoke-test

      - name: Try the deb and the AppImage
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb ./release/*.deb
          xvfb-run --auto-servernum sandtable --smoke-test
          xvfb-run --auto-servernum ./release/*.AppImage --smoke-test

      - uses: actions/upload-artifact@v5
        with:
          name: sandtable-${{ matrix.name }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
            release/*.deb
