; Inno Setup 6.3 or later. bundle/windows.py defines Version, Frozen, Icon and Licence.

[Setup]
AppId=Dicetrip
AppName=Dicetrip
AppVersion={#Version}
AppPublisher=The Dicetrip developers
DefaultDirName={autopf}\Dicetrip
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
LicenseFile={#Licence}
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\dicetripw.exe
WizardStyle=modern
SolidCompression=yes

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; An older version's libraries must not mix with this one's. Saved games are elsewhere.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Frozen}\*"; DestDir: "{app}"; Flags: ignoreversion recursesubdirs

[Icons]
Name: "{autoprograms}\Dicetrip"; Filename: "{app}\dicetripw.exe"
Name: "{autodesktop}\Dicetrip"; Filename: "{app}\dicetripw.exe"; Tasks: desktopicon

[Registry]
Root: HKA; Subkey: "Software\Classes\.dicetrip"; ValueType: string; ValueData: "Dicetrip.Game"; Flags: uninsdeletevalue uninsdeletekeyifempty
Root: HKA; Subkey: "Software\Classes\Dicetrip.Game"; ValueType: string; ValueData: "Dicetrip game"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Dicetrip.Game\DefaultIcon"; ValueType: string; ValueData: "{app}\dicetripw.exe,0"
Root: HKA; Subkey: "Software\Classes\Dicetrip.Game\shell\open\command"; ValueType: string; ValueData: """{app}\dicetripw.exe"" ""%1"""

[Run]
Filename: "{app}\dicetripw.exe"; Description: "{cm:LaunchProgram,Dicetrip}"; Flags: nowait postinstall skipifsilent
