# The id names the app to each system's installer, so it must never change.
appId: app.sandtable.desktop
productName: Sandtable
directories:
  output: release
  buildResources: packaging
# Every library is bundled into dist, so there is nothing to install or rebuild.
files:
  - dist/main
  - dist/renderer
  - '!node_modules'
npmRebuild: false
asar: true
# The LGPL part lies outside the sealed archive, so that a user can replace it.
asarUnpack: dist/renderer/assets/libheif-bundle-*.mjs
publish: null
extraResources:
  - { from: dist/licences.txt, to: THIRD-PARTY-LICENCES.txt }
artifactName: ${productName}-${version}-${arch}.${ext}

# One ending each, since the Linux packages take no list. Windows makes Sandtable the default for all that are here,
# so rosters, which other programs make, are offered for each system below.
fileAssociations:
  - ext: sandtable-army
    name: Sandtable.Army
    description: Sandtable army
    mimeType: application/x-sandtable-army
    rank: Owner
  - ext: sandtable-rules
    name: Sandtable.Rules
    description: Sandtable rule set
    mimeType: application/x-sandtable-rules
    rank: Owner
  - ext: sandtable
    name: Sandtable.Library
    description: Sandtable library
    mimeType: application/x-sandtable
    rank: Owner

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping fuses breaks the signature that Apple silicon needs, even of an unsigned build.
  resetAdHocDarwinSignature: true

win:
  target: [nsis, portable]
nsis:
  artifactName: ${productName}-${version}-setup.${ext}
  oneClick: false
  # File associations are supported only when it installs for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
  include: packaging/open-with.nsh
portable:
  artifactName: ${productName}-${version}-portable.${ext}
  # A folder for each launch, or a second would delete the first's files. The docs say `false`, but the code wants `true`.
  unpackDirName: true

mac:
  target:
    - { target: dmg, arch: [x64, arm64] }
  category: public.app-category.board-games
  # Signed ad hoc, for want of a certificate. The hardened runtime would refuse the frameworks of such an app.
  identity: '-'
  hardenedRuntime: false
  fileAssociations: &rosters
    - ext: ros
      name: Sandtable.Roster
      description: Army roster
      mimeType: application/x-army-roster
      role: Viewer
      rank: Alternate
    - ext: rosz
      name: Sandtable.PackedRoster
      description: Packed army roster
      mimeType: application/x-packed-army-roster
      role: Viewer
      rank: Alternate

linux:
  target: [AppImage, deb]
  category: Game;BoardGame
  maintainer: The Sandtable maintainers
  synopsis: Collection, armies, cards and games for miniature wargamers
  syncDesktopName: true
  fileAssociations: *rosters
toolsets:
  # The default runtime needs libfuse2, which new systems lack, and always turns the sandbox off.
  appimage: 1.0.3
