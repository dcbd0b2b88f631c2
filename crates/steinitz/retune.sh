#!/usr/bin/env bash
# Makes the shipped chess weights, and writes them to src/tuned.
#
#   retune.sh DATA WORK [STACK...]
#
# DATA holds train.txt.zst, games, books and syzygy; docs/strength.md says what they are. WORK is a
# scratch folder, and a second run keeps the data that it finds there. The stacks are standard, which
# is the default, fast and classic. `steinitz`, zstd, Stockfish 15.1 and a Python with python-chess
# must be on the PATH.
set -euo pipefail
data=$(realpath "$1") crate=$(realpath "$(dirname "$0")")
mkdir -p "$2" && cd "$2"
shift 2

# Each round of searches gives two million positions.
rounds=9

# 1.95 times the network's centipawns is our scale, and that of train.txt.zst.
label() {
    [[ -e $1.txt.zst && ! -e $1.txt.zst.journal ]] ||
        steinitz label "$1.fen" --engine stockfish --static=nnue --scale 1.95 --out "$1.txt.zst"
}

steinitz extract "$data/games/tcec.pgn.zst" --every 3 --skip-opening 8 \
    --out games.fen --validation-out aside.fen
label games
label aside

# Searches start from every stage of engines' and masters' games, and from their endings.
steinitz extract "$data/games/masters.pgn.zst" --every 20 --skip-opening 10 --out masters.fen
for book in games masters; do cut -d' ' -f1-6 $book.fen > $book.book; done
awk '{ men = $1 } gsub(/[a-zA-Z]/, "", men) <= 12' games.book masters.book > endings.book

# A file with no weights gives those of the first revision, so the data never depend on a retune.
printf 'format = 1\ngame = "chess"\nstack = "standard"\n' > first.toml

# Games hold few of the lopsided and wild positions that a search meets, so take those from searches.
search() {
    local name=$1-$round games=$2 nodes=$3 leaves=$4
    shift 4
    seed=$((seed + 1))
    if [[ ! -e $name.fen && ! -e $name.txt.zst ]]; then
        steinitz selfplay --weights first.toml --games "$games" --nodes "$nodes" --adjudicate \
            --seed $seed "$@" --all-leaves --leaves "$leaves" --leaves-out part.fen --out /dev/null
        mv part.fen "$name.fen"
    fi
    label "$name"
    rm -f "$name.fen"
}
for ((round = 0; round < rounds; round++)); do
    seed=$((10 * round))
    search leaves-masters 4000 300 150 --book masters.book
    search leaves-engines 2000 300 150 --book games.book
    search leaves-sharp 2000 300 200 --book "$data/books/UHO_4060_v4.epd.zst"
    search leaves-deep 500 2000 400 --book "$data/books/noob_3moves.epd.zst" --random-plies 2
    search leaves-960 1000 300 200 --chess960 --random-plies 4
    search leaves-random 1000 300 150 --random-plies 12
    search leaves-endings 3000 300 50 --book endings.book --random-plies 2
done

if [[ ! -e endings.txt ]]; then
    python3 "$crate/endings.py" train "$data/syzygy" > endings.part && mv endings.part endings.txt
fi

games=("$data/train.txt.zst" games.txt.zst)
tune() { steinitz tune "${games[@]}" "$@" --validation aside.txt.zst --patience 0; }

tune_fast() { tune --stack fast --from-scratch --epochs 20 --out fast.toml; }

# Left free, the shelter weight grows toward the ending, and trading would expose the king.
tune_classic() {
    tune --stack classic --from-scratch --epochs 4 --freeze material,shelter.advanced --out classic.toml
}

tune_standard() {
    steinitz tune aside.txt.zst --from-scratch --epochs 0 --purify=no --out start.toml
    # Games hold too few of the known endings. Left free, `candidates` takes either sign, as other
    # tables count the same pawns. `overwhelming` speaks only where the loss is flat.
    local fixed=known_endings,candidates,overwhelming

    # The plain terms go first, so that the detailed tables learn only what those cannot say.
    local details=king_and_pawns,pawns_by_kings,pawns_and_pieces,pawn_pairs
    details+=,posts_and_mobility,pieces_and_files,pieces_and_kings,targets.square
    tune leaves-*-0.txt.zst --weights start.toml --epochs 2 --freeze $fixed,$details --purify=no \
        --out plain.toml
    steinitz tune endings.txt --weights plain.toml --only known_endings --epochs 30 --holdout 0 \
        --purify=no --out endings.toml

    # The details overlap these on most boards but not on all, so no trade could give their part back.
    fixed+=,formation,outposts,ramparts.shelter,ramparts.storm,ramparts.front
    # Only the games have results, so they count twice.
    tune "${games[@]}" leaves-*.txt.zst --weights endings.toml --epochs 3 --regularization 2 \
        --freeze $fixed --restraint 0.7 --gifts 1.5 --purify=no --out fitted.toml
    # A short and gentle last pass makes the themes cancel less, and unlearns little.
    tune leaves-*-[01].txt.zst --weights fitted.toml --epochs 1 --learning-rate 0.2 --regularization 2 \
        --freeze $fixed --restraint 1.5 --gifts 1.5 --purify=no --out restrained.toml

    # What is ordinary is judged by undecided games, since those are what players ask about.
    zstdcat "$data/train.txt.zst" | awk -F'|' '$2 >= -300 && $2 <= 300 && NR % 8 == 0' > undecided.txt
    steinitz tune undecided.txt --weights restrained.toml --freeze known_endings --epochs 0 --purify \
        --out standard.toml
}

for stack in "${@:-standard}"; do
    "tune_$stack"
    steinitz export "$stack.toml" --crate crate --out "$crate/src/tuned/$stack.rs"
done
