//! Each man by where it stands from the two kings.

use steinitz_board::{Color, Piece};
use steinitz_core::{Axis, Overlap, Reading, Term, Theme, Words, weights};
use steinitz_facts::{
    Kings, Offset, Outlook,
    axes::{EDGE_FILES, KINDS, RANKS},
    geometry::{edge_file, facing, king_zone, rank},
};

use crate::{
    KingAttack,
    words::{AROUND, COVER, STORM, attack, cover, storm},
};

weights! {
    /// Each piece by its [`Offset`] from each king.
    pub struct PiecesAndKings as "pieces_and_kings" {
        OWN[KINDS][Offset::SIZE] = (0, 0);
        ENEMY[KINDS][Offset::SIZE] = (0, 0);
        /// Danger to its own king, and to the other.
        GUARD[KINDS][Offset::SIZE] = (0, 0), danger;
        ASSAULT[KINDS][Offset::SIZE] = (0, 0), attack;
    }

    /// Each pawn by the square of each king, and by its own with that king on the left. It holds
    /// what [`KingAndPawns`](crate::KingAndPawns) cannot say by offsets.
    pub struct PawnsByKings as "pawns_by_kings" {
        OWN[RANKS][EDGE_FILES][RANKS][8] = (0, 0);
        ENEMY[RANKS][EDGE_FILES][RANKS][8] = (0, 0);
    }
}

impl Term for PiecesAndKings {
    type Facts = Outlook;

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
    fn read(&self, piece: &Outlook, _: Color, r: &mut impl Reading) {
        // Pieces that are close to a king, or on its lines, are the first to attack or defend it.
        let (kind, square) = (piece.kind(), piece.square());
        let [own, enemy] = piece.kings();
        r.on(Self::OWN.at(kind).by(own), square);
        r.on(Self::ENEMY.at(kind).by(enemy), square);
        r.on(Self::GUARD.at(kind).by(own), square);
        r.on(Self::ASSAULT.at(kind).by(enemy), square);
    }

    #[inline]
    fn tell(&self, piece: &Outlook, us: Color, words: &mut Words<'_>) {
        attack(!us, us, words).of(Self::ASSAULT);
        let [own, enemy] = piece.kings();
        if enemy.steps() <= 3 {
            words.merit("$man is near $them's king").of(Self::ENEMY);
        }
        let is_minor = matches!(piece.piece(), Piece::Knight | Piece::Bishop);
        if is_minor && own.steps() == 1 {
            words.merit("$man stands by its king").of(Self::OWN).of(Self::GUARD);
        }
    }
}

const fn by_pawn_square(table: &'static str) -> Overlap {
    Overlap::new(table, "pawn_places.pawn").by(
        |[_, _, rank, file, ..]| EDGE_FILES * rank + file.min(7 - file),
        |[rank, file, ..]| EDGE_FILES * rank + file,
    )
}

impl Term for PawnsByKings {
    type Facts = Kings;

    // A pawn's own square is valued elsewhere, so what is left here changes as the kings move.
    const THEME: Theme = Theme::KingSafety;
    const ENDGAME_THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[COVER, STORM];
    const OVERLAPS: &[Overlap] = &[by_pawn_square("own"), by_pawn_square("enemy")];

    #[inline(always)]
    fn read(&self, kings: &Kings, us: Color, r: &mut impl Reading) {
        // The same step is a weakness before a castled king, and a gain of space on the other wing.
        let (king, enemy_king) = (kings.of(us), kings.of(!us));
        let own = Self::OWN.at(rank(king, us)).at(edge_file(king));
        let enemy = Self::ENEMY.at(rank(enemy_king, !us)).at(edge_file(enemy_king));
        for pawn in kings.pawns().of(us) {
            let place = |king| facing(pawn, king, us).index();
            r.on(own.flat(place(king)), pawn);
            r.on(enemy.flat(place(enemy_king)), pawn);
        }
    }

    #[inline]
    fn tell(&self, kings: &Kings, us: Color, words: &mut Words<'_>) {
        let files = |side| king_zone(kings.of(side)).fill_files();
        cover(kings, us, words).of(Self::OWN).on(files(us)).in_middlegame();
        storm(kings, !us, us, words).of(Self::ENEMY).on(files(!us)).in_middlegame();
    }
}
