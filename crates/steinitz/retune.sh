#!/usr/bin/env bash
# Makes the shipped chess weights from scratch, and writes them to src/tuned.
#
#   retune.sh DATA WORK
#
# DATA holds train.txt.zst, games/tcec.pgn.zst and books/noob_3moves.epd.zst; docs/strength.md says
# what they are. WORK is a scratch folder. `steinitz` and Stockfish 15.1 must be on the PATH.
set -euo pipefail
data=$(realpath "$1") tuned=$(realpath "$(dirname "$0")/src/tuned")
mkdir -p "$2" && cd "$2"

# 1.95 times the network's centipawns is our scale, and that of train.txt.zst.
label() { steinitz label "$1" --engine stockfish --static=nnue --scale 1.95 --out "$2"; }

steinitz extract "$data/games/tcec.pgn.zst" --every 3 --skip-opening 8 \
    --out games.fen --validation-out aside.fen
label games.fen games.txt
label aside.fen aside.txt

# Games hold few of the lopsided and wild positions that a search meets, so take those from searches.
steinitz tune games.txt --from-scratch --validation aside.txt --epochs 6 --out first.toml
search() {
    local seed=$1
    shift
    steinitz selfplay --weights first.toml --games 1500 --nodes 600 --adjudicate --seed "$seed" "$@" \
        --leaves 250 --leaves-out "leaves$seed.fen" --out "selfplay$seed.txt"
    label "leaves$seed.fen" "leaves$seed.txt"
}
search 1 --book "$data/books/noob_3moves.epd.zst" --random-plies 4
search 2 --random-plies 12
search 3 --book "$data/books/noob_3moves.epd.zst" --random-plies 2

ship() {
    local stack=$1
    shift
    steinitz tune "$data/train.txt.zst" games.txt "$@" --stack "$stack" --from-scratch \
        --validation aside.txt --patience 0 --out "$stack.toml"
    steinitz export "$stack.toml" --crate crate --out "$tuned/$stack.rs"
}
ship fast --epochs 20
# Left free, the shelter weight grows toward the ending, and trading would expose the king.
ship classic --epochs 4 --freeze material,shelter.advanced
ship standard leaves1.txt leaves2.txt leaves3.txt --epochs 14
