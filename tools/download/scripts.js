// The scripts and the note at the top of the download.

const STARTERS = { 'Start Plunge Console': 'open', 'Forgot password': 'open --new-password' };

/** They need no other program, so they work whatever the PATH is. */
const FIND_FOLDER = `case $self in */*) here=\${self%/*} ;; *) here=. ;; esac`;

const SH_COMMAND = `#!/bin/sh
self=$0
if [ -L "$self" ]; then self=$(readlink -f "$self"); fi
${FIND_FOLDER}
export PLUNGE_DOWNLOAD=1
exec "$here/program/node" "$here/program/api/main.js" "$@"
`;

const UNQUARANTINE = `# You have let this script run. macOS would otherwise ask again for the database driver, and fail meanwhile.
/usr/bin/xattr -dr com.apple.quarantine "$here/program" 2>/dev/null
`;

const shStarter = (command, system) => `#!/bin/sh
self=$0
if [ -L "$self" ]; then self=$(readlink -f "$self"); fi
${FIND_FOLDER}
${system === 'darwin' ? UNQUARANTINE : ''}"$here/plunge" ${command} "$@" && exit
status=$?
echo 'Press Enter to close this window.'
read -r _
exit $status
`;

const CMD_COMMAND = `@echo off
setlocal
set PLUNGE_DOWNLOAD=1
"%~dp0program\\node.exe" "%~dp0program\\api\\main.js" %*
exit /b %errorlevel%
`;

/** Windows shows a zip file as a folder, and a double click there unpacks the one script alone. */
const cmdStarter = (command) => `@echo off
setlocal
title Plunge Console
if not exist "%~dp0program\\node.exe" goto packed
call "%~dp0plunge.cmd" ${command} %*
set status=%errorlevel%
if not %status%==0 pause
exit /b %status%

:packed
echo The rest of Plunge Console is not beside this file. Right-click the zip file, choose
echo Extract All, and start it from the folder that appears.
pause
exit /b 1
`;

const WARNINGS = {
  win32: `Windows may warn you, because the program is not signed. Choose "More info" and "Run anyway", or "Run".
When the firewall asks about Node.js, allow it on private and public networks, or no phone can connect.`,
  darwin: `macOS refuses it the first time, because the program is not signed. Choose Done, open System Settings,
Privacy & Security, and choose "Open Anyway". Allow incoming connections if you are asked.`,
  linux: 'If it opens in an editor, right-click it and choose "Run as a Program".',
};

const note = (
  system,
) => `Plunge Console runs tournaments of HistoryPlunge, the US-history card game. It is unofficial.

Double-click "Start Plunge Console". Your browser opens. Keep the window of text open for the day.

${WARNINGS[system] ?? WARNINGS.linux}

If you cannot sign in, double-click "Forgot password".

Your events are not kept in this folder, so you can replace it with a newer one. The desk shows where they are.
`;

/** Each file's text, by its name. All but the note are programs. */
export function scriptsFor(system) {
  const isWindows = system === 'win32';
  const ending = { win32: '.cmd', darwin: '.command' }[system] ?? '.sh';
  const files = [
    isWindows ? ['plunge.cmd', CMD_COMMAND] : ['plunge', SH_COMMAND],
    ...Object.entries(STARTERS).map(([name, command]) => [
      name + ending,
      isWindows ? cmdStarter(command) : shStarter(command, system),
    ]),
    ['README.txt', note(system)],
  ];
  return Object.fromEntries(
    files.map(([name, text]) => [name, isWindows ? text.replaceAll('\n', '\r\n') : text]),
  );
}
