#!/usr/bin/env bash
# Lets Janggi's `standard` teach itself, and writes the winner to src/tuned/standard.rs.
#
#   retune.sh RECORDS WORK [GENERATIONS]
#
# RECORDS are human games, which docs/janggi.md names. WORK is a scratch folder. After a stop, or
# for more generations, run it again: it goes on from what it finds there. `steinitz` must be on the
# PATH.
set -euo pipefail
records=$(realpath "$1") crate=$(realpath "$(dirname "$0")") generations=${3:-3}
mkdir -p "$2" && cd "$2"

# make FILE COMMAND...: a command that was stopped leaves a journal or a checkpoint, and goes on.
make() {
    local file=$1 command=$2
    shift 2
    [[ -e $file && ! -e $file.journal && ! -e $file.checkpoint ]] ||
        steinitz "$command" --game janggi "$@" --out "$file"
}

make human.txt extract "$records" --skip-opening 12 --every 3 --validation-out held.txt
cut -d' ' -f1-6 human.txt > human.book

# A file with no weights gives those of the first revision, so nothing here depends on a retune.
printf 'format = 1\ngame = "janggi"\nstack = "standard"\n' > first.toml
best=first.toml

# A result is noisy and a shallow score is short-sighted. Each position is labelled with the mean of
# the expected points that followed it, each worth 0.9 of the one before, and the result last.
look_ahead() {
    zstdcat "$1" | awk -F'|' '
        function flush(  i, p, q) {
            p = result
            for (i = n; i > 0; i--) {
                p = 0.1 / (1 + 10 ^ (-score[i] / 400)) + 0.9 * p
                q = p < 0.0005 ? 0.0005 : p > 0.9995 ? 0.9995 : p
                printf "%s| %.0f\n", fen[i], 400 * log(q / (1 - q)) / log(10)
            }
            n = 0
        }
        /^#/ { next }
        {
            split($1, field, " ")
            ply = 2 * field[6] + (field[2] == "b")
            if (ply <= last || $3 + 0 != result) flush()
            fen[++n] = $1; score[n] = $2; result = $3 + 0; last = ply
        }
        END { flush() }' > "$2.part" && mv "$2.part" "$2"
}

# Games hold few of the wild positions that a search meets, so some are taken from inside it.
play() {
    local name=$1-$generation seed=$2 games=$3
    shift 3
    make "$name.txt.zst" selfplay --weights $best --games "$games" --nodes 500 --every 1 \
        --adjudicate --seed "$seed" "$@" --all-leaves --leaves 30 --leaves-out "$name.fen"
    make "$name-leaves.txt.zst" label "$name.fen" --nodes 300 --scale 1 --skip-mates \
        --engine "steinitz uci --game janggi --weights $best"
    [[ -e $name-ahead.txt ]] || look_ahead "$name.txt.zst" "$name-ahead.txt"
}

data=()
for ((generation = 1; generation <= generations; generation++)); do
    # Without a book, each side has one of its four set-ups at random.
    play setups $((2 * generation)) 4000
    play middles $((2 * generation + 1)) 6000 --book human.book

    # The last three generations teach, with the human games, which keep the scale honest.
    data=({setups,middles}-$generation-{ahead.txt,leaves.txt.zst} "${data[@]:0:8}")
    make $generation.toml tune human.txt "${data[@]}" --from-scratch --epochs 8 --holdout 0 --purify=no

    grep -qs 'accepted' $generation.match ||
        steinitz match --game janggi $generation.toml $best --nodes 500 --games 100000 --sprt 0,15 \
            --seed $generation > $generation.match
    if grep -q 'H1 accepted' $generation.match; then best=$generation.toml; fi
done

# These weights speak only under rules without a count, so they are learnt from games under those.
make traditional-$best.zst selfplay --rules janggitraditional --weights $best --games 4000 --nodes 500 \
    --every 1 --book human.book --seed 1
make complete-$best tune --rules janggitraditional traditional-$best.zst --weights $best --epochs 8 \
    --only mating_force.uncounted,mating_force.pawns,bikjang.draw --holdout 0 --purify=no

steinitz tune --game janggi human.txt --weights complete-$best --epochs 0 --holdout 0 --purify --out standard.toml
steinitz export --game janggi standard.toml --crate crate --out "$crate/src/tuned/standard.rs"
