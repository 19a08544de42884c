# The id names the app to each system's installer, so it must never change.
appId: app.sandtable.desktop
productName: Sandtable
directories:
  output: release
# Every library is bundled into dist, so there is nothing to install or rebuild.
files:
  - dist/main
  - dist/renderer
  - '!node_modules'
npmRebuild: false
asar: true
publish: null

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
  target: nsis
mac:
  target: dmg
  category: public.app-category.board-games
linux:
  target: AppImage
  category: Game
