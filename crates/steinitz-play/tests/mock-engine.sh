#!/bin/sh
# A UCI engine that misbehaves to order: mock-engine.sh FAULT [WHEN] [PID_FILE]
#
# Its score is the length of the `position` command, and its move is always a1a1. FAULT strikes at
# each position that holds the text WHEN or, if that is a number, at that question of each process.
fault=$1 when=$2 asked=0
[ -n "$3" ] && echo $$ >>"$3"

strikes() {
    case $when in
    '' | *[!0-9]*) case $position in *"$when"*) ;; *) return 1 ;; esac ;;
    *) [ "$asked" -eq "$when" ] ;;
    esac
}

while read -r line; do
    case $line in
    uci) printf 'id name Mock\noption name Hash type spin default 1 min 1 max 9\nuciok\n' ;;
    isready) echo readyok ;;
    position*) position=$line ;;
    quit) [ "$fault" = stubborn ] || exit ;;
    go* | eval)
        asked=$((asked + 1)) score="cp ${#position}"
        if strikes; then
            case $fault in
            die) exit 3 ;;
            hang)
                # The child holds the pipes too, as the real engine behind a wrapper script would.
                sleep 600 &
                [ -n "$3" ] && echo $! >>"$3"
                wait
                ;;
            flood) yes 'info depth 1' ;;
            garbage) printf '\377\376\000\ninfo score cp\ninfo score mate x\n\ninfo string score cp 7\n' ;;
            scoreless) score=none ;;
            mate) score='mate -2' ;;
            esac
        fi
        if [ "$line" = eval ]; then
            printf 'Classical evaluation -1.00 (white side)\nFinal evaluation +0.%s (white side)\n' ${#position}
        else
            printf 'info depth 1 score %s\r\ninfo multipv 2 score cp 1\r\nbestmove a1a1\r\n' "$score"
        fi
        ;;
    esac
done
[ "$fault" != stubborn ] || exec sleep 600
