#!/bin/sh
# Adds this folder's Manor Desktop to your applications menu, and lets it open saved games.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/512x512/apps" "$data/mime/packages"
cp "$here/manor-desktop.png" "$data/icons/hicolor/512x512/apps/"
cp "$here/manor-desktop.xml" "$data/mime/packages/"
{
    grep -v '^Exec=' "$here/manor-desktop.desktop"
    printf 'Exec="%s/manor-desktop" %%f\n' "$here"
} >"$data/applications/manor-desktop.desktop"
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
echo "Manor Desktop is in your applications menu."
