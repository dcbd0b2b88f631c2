//! Sentences that several terms about the king share, so that a player hears each once.

use steinitz_board::{Bitboard, Color, Piece, Square};
use steinitz_core::{Sentence, Words};
use steinitz_facts::{
    Diagram, Kings,
    geometry::{king_zone, rank, ranks},
};

pub(crate) const COVER: (&str, &str) = (
    "cover",
    "A pawn of the king's side on one of the three files nearest to it, on its rank or at most two ranks ahead.",
);
pub(crate) const STORM: (&str, &str) = (
    "storm",
    "Enemy pawns on the three files nearest to the king, on its rank or at most three ranks ahead.",
);
pub(crate) const AROUND: (&str, &str) =
    ("around", "The three by three squares about the king, moved in from the edge.");

/// The king's three files, moved in from the edge, from its rank to `depth` ranks ahead.
fn front(king: Square, us: Color, depth: u8) -> Bitboard {
    let rank = rank(king, us) as u8;
    king_zone(king).fill_files() & ranks(us, rank, (rank + depth).min(7))
}

/// How many of the king's files have a pawn for cover.
#[inline]
pub(crate) fn cover<'a>(kings: &Kings, us: Color, words: &'a mut Words<'_>) -> &'a mut Sentence {
    let (king, front) = (kings.of(us), front(kings.of(us), us, 2));
    let pawns = kings.pawns().of(us) & front;
    let bare = front & !pawns.fill_files();
    let files = |set: Bitboard| (set.fill_files() & Bitboard::rank(0)).count();
    match (files(pawns), bare.first()) {
        (_, None) => words.merit("$man has the cover of $count pawns").showing(pawns),
        (2, Some(gap)) => {
            let file = char::from(b'a' + gap.file());
            words.fault(format_args!("$man has no cover on the {file}-file")).showing(bare)
        }
        (1, _) => words.fault("$man has cover on only one file").showing(pawns),
        _ => words.fault("$man has no cover").showing(Bitboard::EMPTY),
    }
    .about(king)
}

/// The enemy pawns that near the king of `defender`. It is said while reading `us`.
#[inline]
pub(crate) fn storm<'a>(
    kings: &Kings,
    defender: Color,
    us: Color,
    words: &'a mut Words<'_>,
) -> &'a mut Sentence {
    let king = kings.of(defender);
    let pawns = kings.pawns().of(!defender) & front(king, defender, 3);
    harm(pawns.any(), "$man faces a storm by $others", defender == us, words)
        .showing(pawns)
        .about(king)
}

/// The enemy pieces that bear on the king of `defender`. It is said while reading `us`.
#[inline]
pub(crate) fn attack<'a>(defender: Color, us: Color, words: &'a mut Words<'_>) -> &'a mut Sentence {
    let diagram = Diagram::of(words);
    let king = diagram.pieces(defender, Piece::King);
    let zone = king.first().map_or(Bitboard::EMPTY, king_zone);
    let pieces = diagram.attackers(!defender, zone)
        & !diagram.pieces(!defender, Piece::Pawn)
        & !diagram.pieces(!defender, Piece::King);
    let text = "The squares around $man are attacked by $others";
    harm(pieces.any(), text, defender == us, words).showing(pieces).about(king)
}

fn harm<'a>(holds: bool, text: &str, is_to_us: bool, words: &'a mut Words<'_>) -> &'a mut Sentence {
    match (holds, is_to_us) {
        (false, _) => words.nothing(),
        (true, true) => words.fault(text),
        (true, false) => words.merit(text),
    }
}
