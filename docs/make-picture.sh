#!/usr/bin/env bash
# Makes the README's picture from the real PDFs. Needs Poppler and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cargo run --release -- build templates/deck.toml --paper a4 --lang en -o "$scratch"
page() { pdftoppm -png -singlefile -r 160 -f "$2" "$scratch/$1.pdf" "$scratch/$3"; }
page cards 1 1
page rulebook 1 2
page cards 9 3
page cards 8 4
page rulebook 3 5
page rulebook 6 6
page scorepad 1 7

cd "$scratch"
montage [1-3].png -tile x1 -geometry 520x+12+12 -background '#e9e2d6' upper.png
montage [4-7].png -tile x1 -geometry 384x+12+12 -background '#e9e2d6' lower.png
cd - >/dev/null
convert "$scratch/upper.png" "$scratch/lower.png" -append -bordercolor '#e9e2d6' -border 12 \
    -strip -quality 88 -sampling-factor 1x1 docs/game.jpg
