//! The pawns on the king's file and its neighbours.

use steinitz_board::{Bitboard, Color, Square};
use steinitz_core::{Reading, Step, Tapered, Term, Theme, Words, weights};
use steinitz_facts::{FilePawns, Kings, Material, geometry::ahead};

use crate::words::{COVER, cover};

weights! {
    /// Each of the king's files without a pawn beside the king or right in front of it.
    pub struct Shelter as "shelter" {
        /// The pawn is one square further on.
        ADVANCED = (-10, -5), range(-400, -4);
        /// It is further still, or gone.
        MISSING = (-25, -10), range(-400, -8);
    }

    /// Each square on the king's files, two ranks ahead of it, that no friendly pawn can ever
    /// attack; and those one rank ahead, once the king has left the back rank.
    pub struct Holes as "holes" {
        SQUARE = (-10, -5), range(-400, -4);
    }

    /// Each of the king's files on which the enemy has no pawn to block its rooks.
    pub struct KingOpenFiles as "king_open_files" {
        OPEN = (-25, -10), range(-400, -8);
        HALF_OPEN = (-12, -5), range(-400, -4);
    }

    /// Multiplies by the share of the pieces that is still on the board, so that the side whose
    /// king is exposed wants to trade.
    pub struct ByMaterial as "material_factor" {}
}

/// The king's square and those beside it.
#[inline(always)]
fn abreast(king: Square) -> Bitboard {
    king.bitboard() | king.bitboard().beside()
}

impl Term for Shelter {
    type Facts = Kings;

    const THEME: Theme = Theme::KingSafety;
    const GLOSSARY: &[(&str, &str)] = &[COVER];

    #[inline(always)]
    fn read(&self, kings: &Kings, us: Color, r: &mut impl Reading) {
        // Pawns in front of the king keep the lines to it closed.
        let pawns = kings.pawns().of(us);
        let uncovered = (abreast(kings.of(us)) & !pawns).forward(us) & !pawns;
        r.on(Self::ADVANCED, uncovered.forward(us) & pawns);
        r.on(Self::MISSING, uncovered & !pawns.backward(us));
    }

    #[inline]
    fn tell(&self, kings: &Kings, us: Color, words: &mut Words<'_>) {
        words.fault("$man has gone ahead of its king").of(Self::ADVANCED).each();
        cover(kings, us, words);
    }
}

impl Term for Holes {
    type Facts = Kings;

    const THEME: Theme = Theme::KingSafety;
    const GLOSSARY: &[(&str, &str)] = &[(
        "hole",
        "A square with no pawn of that side behind it on a neighbouring file, so that none can attack it by advancing. Those ahead of a king lie on its file or the next, one or two ranks on, from the third rank.",
    )];

    #[inline(always)]
    fn read(&self, kings: &Kings, us: Color, r: &mut impl Reading) {
        // An enemy piece can settle there for good.
        let next = abreast(kings.of(us)).forward(us);
        // No pawn can ever attack its own second rank, so those squares say nothing.
        let front = (next | next.forward(us)) & ahead(Bitboard::relative_rank(us, 1), us);
        r.on(Self::SQUARE, front & !kings.pawns().span(us));
    }

    #[inline]
    fn tell(&self, kings: &Kings, us: Color, words: &mut Words<'_>) {
        words.fault("$man has $count hole(s) ahead: $squares").about(kings.of(us));
    }
}

impl Term for KingOpenFiles {
    type Facts = Kings;

    const THEME: Theme = Theme::KingSafety;

    #[inline(always)]
    fn read(&self, kings: &Kings, us: Color, r: &mut impl Reading) {
        // The enemy's rooks reach the king along such a file.
        for square in abreast(kings.of(us)) {
            let pawns = kings.pawns().on_file(us, square.file());
            r.times_on(Self::OPEN, pawns.is_empty().into(), square);
            r.times_on(Self::HALF_OPEN, (pawns == FilePawns::OURS).into(), square);
        }
    }

    #[inline]
    fn tell(&self, kings: &Kings, us: Color, words: &mut Words<'_>) {
        for square in abreast(kings.of(us)) {
            let file = char::from(b'a' + square.file());
            words
                .fault(format_args!("$them has no pawn on the {file}-file, by $man"))
                .on(square)
                .about(kings.of(us));
        }
    }
}

impl Step for ByMaterial {
    type Facts = Material;

    const THEME: Theme = Theme::KingSafety;
    const SCALES: bool = true;

    #[inline(always)]
    fn apply<R: Tapered>(&self, material: &Material, total: R::Number, _: &mut R) -> R::Number {
        // An exposed king matters only while there are pieces to attack it.
        total * material.phase() / Material::FULL_PHASE
    }

    #[inline]
    fn tell(&self, _: &Material, _: Color, _: &mut Words<'_>) {}
}
