; Installs for the user, with no administrator. Saved games live elsewhere, and are never touched.
; Defines: SOURCE (the frozen folder), ICON, BANNER, OUT, VERSION, and TARGET to choose the processor.
!ifdef TARGET
  Target ${TARGET}
!endif
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define NAME "Manor Desktop"
!define PROGRAM "$INSTDIR\ManorDesktop.exe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\ManorDesktop"
!define TYPE "Software\Classes\ManorDesktop.Game"

Name "${NAME}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${LISTING}" "InstallLocation"
BrandingText "${NAME} ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "${NAME}"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "FileDescription" "${NAME} installer"
VIAddVersionKey "LegalCopyright" "MIT licence"

!include MUI2.nsh
!include LogicLib.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_WELCOMEPAGE_TEXT "This installs two cooperative ghost games for you alone. It needs no administrator and no internet.$\r$\n$\r$\nIf you have an earlier version, it is replaced and your saved games are kept."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${NAME} will be removed. Your saved games and settings are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Only what an installer put there. A running copy cannot be deleted, and is left whole.
!macro RemoveProgram
  ${Do}
    Delete "${PROGRAM}"
    ${IfNot} ${FileExists} "${PROGRAM}"
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Please close ${NAME} first." /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
  ${If} ${FileExists} "$INSTDIR\_internal\manor_desktop\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${SOURCE}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
  WriteRegStr HKCU "Software\Classes\.manor" "" "ManorDesktop.Game"
  WriteRegStr HKCU "${TYPE}" "" "${NAME} saved game"
  WriteRegStr HKCU "${TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${LISTING}" "DisplayName" "${NAME}"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "${PROGRAM},0"
  WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
  ; Tells Explorer that a file type has changed.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey HKCU "Software\Classes\.manor"
  DeleteRegKey HKCU "${TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
SectionEnd
