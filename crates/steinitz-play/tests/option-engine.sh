#!/bin/sh
# A UCI engine with an option of each type: option-engine.sh LOG [grumpy|fischer]
#
# It writes what it is told to LOG. The value of `Net` chooses how it fails. A grumpy one always
# misses its book, and a fischer one starts in another variant with UCI_Chess960 on.
variant=chess chess960=false
[ "$2" != fischer ] || variant=atomic chess960=true

while read -r line; do
    echo "$line" >>"$1"
    case $line in
    uci)
        cat <<OFFERS
option name Use NNUE type check default true
option  name Skill  Level	type spin default 20 min -20 max 20
option name Gain type spin default 0.5 min 0.0 max 1.5
option name Book type type combo default Very Solid var Risky var RISKY var Wild$more
option name Clear Hash type button
option name Net type string default <empty>
option name Log type string default
option name UCI_Chess960 type check default $chess960
option name UCI_Variant type combo default $variant var chess var atomic
uciok
OFFERS
        ;;
    'setoption name Net value '*)
        net=${line#*value }
        case $net in
        loud) echo 'info string error: bad header' ;;
        shy) echo "Unable to open file $net" >&2 ;;
        fatal) echo 'Failed to allocate 9MB' >&2 && exit 1 ;;
        books) more=' var Own' ;;
        *) echo "info string Net set to $net, with 0 errors" ;;
        esac
        ;;
    isready)
        [ "$2" != grumpy ] || echo "info string book $$ not found"
        echo readyok
        ;;
    go* | eval)
        [ "$net" != late ] || echo 'info string The net was not loaded, so the old one plays'
        [ "$net" != deadly ] || { echo 'info string ERROR: no net' && exit 1; }
        [ "$line" = eval ] && echo 'Final evaluation +0.10' || printf 'info score cp 1\nbestmove a1a1\n'
        ;;
    quit) exit ;;
    esac
done
