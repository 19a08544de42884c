; Offers Sandtable under "Open with" for rosters, and leaves the program that a double-click opens as it was.

!macro offerToOpen EXT CLASS DESCRIPTION
  WriteRegNone SHELL_CONTEXT "Software\Classes\.${EXT}\OpenWithProgids" "${CLASS}"
  WriteRegStr SHELL_CONTEXT "Software\Classes\${CLASS}" "" "${DESCRIPTION}"
  WriteRegStr SHELL_CONTEXT "Software\Classes\${CLASS}\DefaultIcon" "" "$appExe,0"
  WriteRegStr SHELL_CONTEXT "Software\Classes\${CLASS}\shell\open\command" "" '"$appExe" "%1"'
!macroend

!macro withdrawOffer EXT CLASS
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.${EXT}\OpenWithProgids" "${CLASS}"
  DeleteRegKey SHELL_CONTEXT "Software\Classes\${CLASS}"
!macroend

!macro customInstall
  !insertmacro offerToOpen "ros" "Sandtable.Roster" "Army roster"
  !insertmacro offerToOpen "rosz" "Sandtable.PackedRoster" "Packed army roster"
!macroend

!macro customUnInstall
  !insertmacro withdrawOffer "ros" "Sandtable.Roster"
  !insertmacro withdrawOffer "rosz" "Sandtable.PackedRoster"
!macroend
