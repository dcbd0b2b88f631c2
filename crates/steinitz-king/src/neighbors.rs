//! Each man by where it stands from the two kings.

use steinitz_board::{Color, Piece, Square};
use steinitz_core::{Overlap, Reading, Term, Theme, Words, weights};
use steinitz_facts::{
    Kings, Officer,
    axes::{EDGE_FILES, KINDS, RANKS},
    geometry::{OFFSETS, edge_file, facing, folded, king_zone, offset, rank},
};

use crate::{
    KingAttack,
    words::{AROUND, COVER, STORM, attack, cover, storm},
};

/// The squares from the second rank to the seventh.
const PAWN_SQUARES: usize = 48;

weights! {
    /// Each piece by its [`offset`] from each king.
    pub struct PiecesAndKings as "pieces_and_kings" {
        OWN[KINDS][OFFSETS] = (0, 0);
        ENEMY[KINDS][OFFSETS] = (0, 0);
        /// Danger to its own king, and to the other.
        GUARD[KINDS][OFFSETS] = (0, 0), danger;
        ASSAULT[KINDS][OFFSETS] = (0, 0), attack;
    }

    /// Each pawn by the square of each king, and by its own with that king on the left. It holds
    /// what [`KingAndPawns`](crate::KingAndPawns) cannot say by offsets.
    pub struct PawnsByKings as "pawns_by_kings" {
        OWN[RANKS][EDGE_FILES][PAWN_SQUARES] = (0, 0);
        ENEMY[RANKS][EDGE_FILES][PAWN_SQUARES] = (0, 0);
    }
}

impl Term for PiecesAndKings {
    type Facts = Officer;

    const THEME: Theme = Theme::KingSafety;
    const ENDGAME_THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] =
        &[AROUND, KingAttack::GLOSSARY[0], ("by its king", "On one of the squares around it.")];
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("own", "material.knight").only(|[kind, ..]| kind == 0),
        Overlap::new("own", "material.bishop").only(|[kind, ..]| kind == 1),
        Overlap::new("own", "material.rook").only(|[kind, ..]| kind == 2),
        Overlap::new("own", "material.queen").only(|[kind, ..]| kind == 3),
        Overlap::new("enemy", "material.knight").only(|[kind, ..]| kind == 0),
        Overlap::new("enemy", "material.bishop").only(|[kind, ..]| kind == 1),
        Overlap::new("enemy", "material.rook").only(|[kind, ..]| kind == 2),
        Overlap::new("enemy", "material.queen").only(|[kind, ..]| kind == 3),
    ];

    #[inline(always)]
    fn read(&self, officer: &Officer, us: Color, r: &mut impl Reading) {
        // Pieces that are close to a king, or on its lines, are the first to attack or defend it.
        let (kind, square) = (officer.kind(), officer.square());
        let own = offset(officer.own_king(), square, us);
        let enemy = offset(officer.enemy_king(), square, us);
        r.on(Self::OWN.at(kind).at(own), square);
        r.on(Self::ENEMY.at(kind).at(enemy), square);
        r.on(Self::GUARD.at(kind).at(own), square);
        r.on(Self::ASSAULT.at(kind).at(enemy), square);
    }

    fn tell(&self, officer: &Officer, us: Color, words: &mut Words<'_>) {
        attack(!us, us, words).of(Self::ASSAULT);
        if officer.square().distance(officer.enemy_king()) <= 3 {
            words.merit("$man is near $them's king").of(Self::ENEMY);
        }
        let is_minor = matches!(officer.piece(), Piece::Knight | Piece::Bishop);
        if is_minor && king_zone(officer.own_king()).contains(officer.square()) {
            words.merit("$man stands by its king").of(Self::OWN).of(Self::GUARD);
        }
    }
}

const fn by_pawn_square(table: &'static str) -> Overlap {
    Overlap::new(table, "pawn_places.pawn").by(
        |[_, _, square, ..]| folded(Square::new(8 + square as u32), Color::White),
        |[rank, file, ..]| EDGE_FILES * rank + file,
    )
}

impl Term for PawnsByKings {
    type Facts = Kings;

    const THEME: Theme = Theme::PawnStructure;
    const GLOSSARY: &[(&str, &str)] = &[COVER, STORM];
    const OVERLAPS: &[Overlap] = &[by_pawn_square("own"), by_pawn_square("enemy")];

    #[inline(always)]
    fn read(&self, kings: &Kings, us: Color, r: &mut impl Reading) {
        // The same step is a weakness before a castled king, and a gain of space on the other wing.
        let (king, enemy_king) = (kings.of(us), kings.of(!us));
        let own = Self::OWN.at(rank(king, us)).at(edge_file(king));
        let enemy = Self::ENEMY.at(rank(enemy_king, !us)).at(edge_file(enemy_king));
        for pawn in kings.pawns().of(us) {
            let place = |king| facing(pawn, king, us).index().saturating_sub(8);
            r.on(own.at(place(king)), pawn);
            r.on(enemy.at(place(enemy_king)), pawn);
        }
    }

    fn tell(&self, kings: &Kings, us: Color, words: &mut Words<'_>) {
        let files = |side| king_zone(kings.of(side)).fill_files();
        let safety = Theme::KingSafety;
        cover(kings, us, words).of(Self::OWN).on(files(us)).in_middlegame().under(safety);
        storm(kings, !us, us, words).of(Self::ENEMY).on(files(!us)).in_middlegame().under(safety);
    }
}
