#!/usr/bin/env bash
# Makes every picture in the README and the manual. It needs Xvfb, xdotool, xwd, netpbm and pdftoppm.
set -euo pipefail
cd "$(dirname "$0")"
cargo build --release --quiet
snakefield=$PWD/../../target/release/snakefield
work=$(mktemp -d)
export SNAKEFIELD_HOME=$work

"$snakefield" autopilot endless --seed 4 --fields 12 --tile 30 --bare -o trip.png >/dev/null
"$snakefield" run garden-walk --tile 32 --duration 8 -o garden-walk.gif >/dev/null
"$snakefield" run tiles.snake --tile 48 -o tiles.png >/dev/null
"$snakefield" run ../../tests/fixtures/format-2/modes.snake --tile 40 -o modes.png >/dev/null
"$snakefield" run match.snake --tile 36 -o match.png >/dev/null
"$snakefield" run detour.txt --number-turns --rulers --caption --tile 40 -o "$work/figure.png" >/dev/null
"$snakefield" run detour.txt --letters --rulers --theme print --turn 2 --title 'Exercise 3' --tile 40 -o "$work/handout.png" >/dev/null
pamcat -leftright <(pngtopnm "$work/figure.png") <(pngtopnm "$work/handout.png") | pnmtopng >figures.png
"$snakefield" run detour.txt --strip --theme paper --tile 24 -o strip.png >/dev/null
"$snakefield" sheet overhand slip-knot half-hitch --theme print --title 'Week 3' -o sheet.png
"$snakefield" run detour.txt --present --rulers -o lesson.gif >/dev/null
"$snakefield" sheet detour.txt first-script --title 'Week 3' --rulers --answers -o "$work/sheet.pdf"
"$snakefield" autopilot endless --seed 7 --fields 4 -o "$work/poster.pdf" >/dev/null
for pdf in sheet poster; do pdftoppm -r 45 "$work/$pdf.pdf" "$work/page-$pdf"; done
pamcat -leftright "$work"/page-{sheet,poster}-*.ppm | pnmtopng >paper.png
for theme in dark paper contrast lcd print; do
  "$snakefield" run hilbert-curve --tile 12 --theme $theme -o "$work/$theme.png" >/dev/null
  pngtopnm "$work/$theme.png" >"$work/$theme.ppm"
done
pamcat -leftright "$work"/{dark,paper,contrast,lcd,print}.ppm | pnmtopng >themes.png
for scenery in garden pond ice castle neon temple; do
  (echo "scenery: $scenery"; cat sceneries.snake) | "$snakefield" run --tile 28 -o "$work/$scenery.png" >/dev/null
  pngtopnm "$work/$scenery.png" >"$work/$scenery.ppm"
done
pamcat -leftright "$work"/{garden,pond,ice}.ppm >"$work/upper.ppm"
pamcat -leftright "$work"/{castle,neon,temple}.ppm | pamcat -topbottom "$work/upper.ppm" - | pnmtopng >sceneries.png

Xvfb -displayfd 1 -screen 0 1280x720x24 -noreset >"$work/display" 2>/dev/null &
server=$!
trap 'kill $server; rm -r "$work"' EXIT
until [ -s "$work/display" ]; do sleep 0.1; done
export DISPLAY=:$(<"$work/display")

# [wait=SECONDS] screenshot NAME 'ARGUMENTS' KEYS...
screenshot() {
  "$snakefield" $2 >/dev/null &
  local game=$!
  xdotool search --sync --onlyvisible --name snakefield windowfocus --sync mousemove 1279 719 sleep 2
  xdotool key --delay 40 "${@:3}" sleep "${wait:-4}"
  xwd -silent -root | xwdtopnm 2>/dev/null | pamdepth 255 | pnmtopng >"$1.png"
  kill $game
  wait $game || true
  # What one picture leaves must not be offered in the next.
  rm -rf "$work/drafts" "$work/paused"
}
screenshot player 'demo garden-walk' x End Prior Prior Prior Prior Prior Prior Prior Prior Prior
screenshot presenter 'demo first-script --paused --present --rulers' Next Next m
screenshot script 'demo garden-walk' Home Next Next Next Next e
screenshot options 'demo first-script' End ctrl+p Down Down Down Down Return
screenshot editor 'edit lighthouse' m
# A trip that was left in its third field goes on for the picture.
mkdir -p "$work/paused"
left=$work/paused/endless-4.snake
"$snakefield" autopilot endless --seed 4 --step 100 -o "$left" >/dev/null
score=$("$snakefield" run "$left" --json | grep -o '"score":[0-9]*' | head -n 1)
echo "x-score: ${score#*:}" >>"$left"
wait=0.7 screenshot endless 'play endless --seed 4' Return
rm -rf "$work/bests"

# keys LEVEL: an arrow for each step of its longest route
keys() {
  "$snakefield" solve "$1" --json | sed 's/.*"turns":"\([^"]*\)".*/\1/' | tr ',' '\n' |
    sed 's/U/Up/; s/D/Down/; s/L/Left/; s/R/Right/' | while read -r key count; do
    for ((step = 0; step < count; step++)); do echo "$key"; done
  done
}
for level in first-steps round-the-corner fountain potting-shed garden-gate there-and-back tulip; do
  screenshot chapter "play $level --pace think" $(keys $level)
done
screenshot think 'play turtle --pace think' $(keys turtle | head -n 24)
screenshot result 'play clover --pace think' $(keys clover | head -n -2) End
screenshot chapter '' Return
screenshot menu '' Shift_L
screenshot classic '' 3 2 5
screenshot versus '' 5
for level in three-sheds molehills clover odd-daisy watering-can apple-tree kitchen-garden walled-garden; do
  rm -rf "$work/unfinished"
  wait=2 screenshot poster "play $level --pace think" $(keys $level)
done
wait=7 screenshot poster '' Return sleep 1 key Prior
screenshot round 'play gridlock --seat hard --seat medium --seat hard --seat medium --tick 60' Shift_L
