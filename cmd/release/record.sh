#!/usr/bin/env bash
# Makes docs/pictures again, from the real program. It needs xvfb-run, ffmpeg and pngquant.
# What is clicked is in render/internal/app/manual_test.go.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
xvfb-run --auto-servernum go test ./render/internal/app -count 1 -timeout 30m -run 'TestTheManuals|TestTheReadmes' -pictures "$work"

mkdir -p docs/pictures
ffmpeg -nostdin -loglevel error -y -framerate 20 -i "$work/frame-%03d.png" -filter_complex \
	'split[a][b];[a]palettegen=96[p];[b][p]paletteuse=dither=none:diff_mode=rectangle' \
	-final_delay 250 docs/pictures/through-the-floors.gif
rm "$work"/frame-*.png
for picture in "$work"/*.png; do
	pngquant --force --nofs --strip --speed 1 --output "docs/pictures/${picture##*/}" 128 "$picture"
done
ls -lh docs/pictures
