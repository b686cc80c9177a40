#!/bin/sh
# Puts Knockback in this user's applications menu. It needs no password.
set -eu
cd "$(dirname "$0")"
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/knockback

install -D knockback "$program"
install -D -m 644 knockback.png "$data/icons/hicolor/256x256/apps/knockback.png"
mkdir -p "$data/applications"
# The menu may not look in ~/.local/bin, so it is given the whole path.
{
	grep -v '^Exec=' knockback.desktop
	printf 'Exec="%s" --desktop %%F\n' "$program"
} >"$data/applications/knockback.desktop"
echo "Knockback is in your applications menu, and at $program"
