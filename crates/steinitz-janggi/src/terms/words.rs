//! Sentences that several terms share, so that a player hears each once.

use steinitz_core::{Color, Lists, Sentence, Words};

use super::tables::cell;
use crate::{
    Bitboard, Piece, Square, attacks,
    facts::{Facts, Officer},
};

/// Says where a piece stands, or is silent.
pub(super) fn place<'a>(
    piece: Piece,
    square: Square,
    us: Color,
    words: &'a mut Words<'_>,
) -> &'a mut Sentence {
    let (row, column) = cell(square, us);
    match (piece, row, column) {
        (Piece::King, 1, 4) => words.merit("$man is in the centre of its palace"),
        (Piece::King | Piece::Advisor, 0, _) => words.fault("$man is on its back rank"),
        (Piece::King | Piece::Advisor, 2, _) => words.fault("$man is at the front of its palace"),
        (Piece::King | Piece::Advisor, ..) => words.nothing(),
        (_, 7.., 3..) => words.merit("$man stands in $them's palace"),
        (_, 5.., _) => words.merit("$man stands in $them's half"),
        (Piece::Cannon, 2, 4) => words.merit("$man stands at the face of its palace"),
        (_, _, 0) => words.fault("$man is on the edge"),
        (_, 0, _) => words.fault("$man is on its back rank"),
        (_, _, 3..) => words.merit("$man is on a middle file"),
        _ => words.nothing(),
    }
    .on(square)
}

pub(super) const FACE: (&str, &str) =
    ("face", "The middle point of a palace's front rank, where a cannon both guards and attacks.");

/// A side's pieces of one kind, for a term whose facts lack them.
pub(super) fn pieces(words: &Words<'_>, side: Color, piece: Piece) -> Bitboard {
    Bitboard::new(words.men(side, piece.index()))
}

/// A side's pieces that attack or protect any of these points. A cannon attacks no cannon.
pub(super) fn attackers(facts: &Facts, side: Color, points: Bitboard) -> Bitboard {
    let mut found = Bitboard::EMPTY;
    facts.each(side, |officer: &Officer| {
        let immune = match officer.piece() {
            Piece::Cannon => facts.pieces(!side, Piece::Cannon),
            _ => Bitboard::EMPTY,
        };
        if officer.attacks().intersects(points - immune) {
            found |= officer.square().bitboard();
        }
    });
    let guards = facts.pieces(side, Piece::King) | facts.pieces(side, Piece::Advisor);
    let guards = guards.into_iter().filter(|&guard| attacks::king(guard).intersects(points));
    let pawns = facts.pieces(side, Piece::Pawn).into_iter();
    let pawns = pawns.filter(|pawn| attacks::pawns(pawn.bitboard(), side).intersects(points));
    guards.chain(pawns).fold(found, |found, square| found | square.bitboard())
}
