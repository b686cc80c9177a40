#!/usr/bin/env bash
# Records docs/knockback.gif from the real program. It needs Xvfb, xdotool, xsetroot and ffmpeg.
set -euo pipefail
cd "$(dirname "$0")/../.."

# Where Ballast stands in a window of this size, and dice that send him through the wall.
size=1280x800
ballast=(605 324)
seed=2

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$work"' EXIT
go build -o "$work/knockback" ./cmd/knockback

Xvfb -displayfd 1 -screen 0 "${size}x24" -nolisten tcp -noreset >"$work/display" &
until [[ -s $work/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$work/display")
export DISPLAY XDG_DATA_HOME=$work/home XDG_CONFIG_HOME=$work/home
xsetroot -cursor_name left_ptr
"$work/knockback" loading-dock --seed $seed &
xdotool search --sync --class Knockback >/dev/null
xdotool mousemove 1130 620
sleep 7 # until the welcome has faded

ffmpeg -nostdin -loglevel error -f x11grab -framerate 20 -video_size $size -i "$DISPLAY" -t 8 -c:v rawvideo "$work/film.nut" &
filming=$!
sleep 1.2
for away in 160 110 70 40 20 8 0; do
	xdotool mousemove $((ballast[0] - away / 3)) $((ballast[1] + away)) sleep 0.06
done
xdotool sleep 2 mousedown 1 sleep 0.08 mouseup 1 sleep 0.1 mousemove 1130 700
wait $filming

ffmpeg -nostdin -loglevel error -y -i "$work/film.nut" -filter_complex \
	'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle' -final_delay 200 docs/knockback.gif
ls -lh docs/knockback.gif
