//! Where the pieces stand toward the kings and the pawns.

use steinitz_core::{Color, Overlap, Reading, Term, Theme, Words, weights};

use super::{tables::cell, words::pieces};
use crate::{
    Piece,
    facts::{KING_FILES, KING_RANKS, Officer},
};

weights! {
    /// Each elephant, horse, cannon and rook by where it stands from a king: from two ranks behind it
    /// to nine before it, as the king's owner sees them, and up to five files aside.
    pub struct PiecesAndKings as "pieces_and_kings" {
        OWN[4][KING_RANKS][KING_FILES] = (0, 0);
        ENEMY[4][KING_RANKS][KING_FILES] = (0, 0);
    }

    /// Each piece among the pawns: by its rank, and by whether an enemy pawn can step up to attack
    /// it, whether a pawn of its own stands ahead on its file, and whether an enemy pawn does.
    pub struct PiecesAndPawns as "pieces_and_pawns" {
        ELEPHANT[10][2][2][2] = (0, 0);
        HORSE[10][2][2][2] = (0, 0);
        CANNON[10][2][2][2] = (0, 0);
        ROOK[10][2][2][2] = (0, 0);
    }
}

impl Term for PiecesAndKings {
    type Facts = Officer;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[(
        "line",
        "A file or a rank. Two men are as many lines apart as they are files or ranks, whichever is more.",
    )];
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("own", "material.elephant").only(|[kind, ..]| kind == 0),
        Overlap::new("own", "material.horse").only(|[kind, ..]| kind == 1),
        Overlap::new("own", "material.cannon").only(|[kind, ..]| kind == 2),
        Overlap::new("own", "material.rook").only(|[kind, ..]| kind == 3),
        Overlap::new("enemy", "material.elephant").only(|[kind, ..]| kind == 0),
        Overlap::new("enemy", "material.horse").only(|[kind, ..]| kind == 1),
        Overlap::new("enemy", "material.cannon").only(|[kind, ..]| kind == 2),
        Overlap::new("enemy", "material.rook").only(|[kind, ..]| kind == 3),
    ];

    #[inline(always)]
    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        let [own, enemy] = officer.from_kings;
        r.on(Self::OWN.at(officer.kind()).flat(own.get()), officer.square());
        r.on(Self::ENEMY.at(officer.kind()).flat(enemy.get()), officer.square());
    }

    fn tell(&self, officer: &Officer, us: Color, words: &mut Words<'_>) {
        let distance = |side| {
            let (king, at) = (pieces(words, side, Piece::King).first()?, officer.square());
            Some(king.file().abs_diff(at.file()).max(king.rank().abs_diff(at.rank())))
        };
        match (distance(us), distance(!us)) {
            (_, Some(..=3)) => words.merit("$man is within three lines of $them's king"),
            (Some(..=2), _) => words.merit("$man is within two lines of its own king"),
            (Some(4..), _) => words.fault("$man is four lines or more from both kings"),
            _ => words.nothing(),
        };
    }
}

/// Where no pawn matters to a piece, its plain table says all.
const fn without_pawns(table: &'static str, plain: &'static str) -> Overlap {
    let by_rank = Overlap::new(table, plain).by(|[rank, ..]| rank, |[rank, ..]| rank);
    by_rank.zero_where(|[_, chased, own, enemy, ..]| chased + own + enemy == 0)
}

impl Term for PiecesAndPawns {
    type Facts = Officer;

    const THEME: Theme = Theme::PieceActivity;
    const OVERLAPS: &[Overlap] = &[
        without_pawns("elephant", "piece_squares.elephant"),
        without_pawns("horse", "piece_squares.horse"),
        without_pawns("cannon", "piece_squares.cannon"),
        without_pawns("rook", "piece_squares.rook"),
    ];

    #[inline(always)]
    fn read(&self, officer: &Officer, us: Color, r: &mut impl Reading) {
        let tables = [Self::ELEPHANT, Self::HORSE, Self::CANNON, Self::ROOK];
        let on_rank = tables[officer.kind()].at(cell(officer.square(), us).0);
        r.on(on_rank.flat(officer.among_pawns.get()), officer.square());
    }

    fn tell(&self, officer: &Officer, _: Color, words: &mut Words<'_>) {
        match officer.among_pawns.get() {
            4.. => words.fault("$man can be attacked by one step of a pawn"),
            2.. => words.fact("$man has a pawn of its own ahead on its file"),
            1 => words.fact("$man has a pawn of $them's ahead on its file"),
            _ => words.nothing(),
        };
    }
}
