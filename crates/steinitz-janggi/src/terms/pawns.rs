//! Pawns that stand together.

use steinitz_core::{Color, Reading, Term, Theme, Words, weights};

use super::tables::{PAWN_RANK, cell};
use super::words::pieces;
use crate::{Piece, attacks, facts::Pawns};

weights! {
    /// Pawns capture sideways, so neighbors on a rank protect each other.
    pub struct LinkedPawns as "linked_pawns" {
        /// A pawn with another beside it, by its rank from the fourth on.
        BESIDE[7] = (5, 5);
        /// A pawn with one on either side.
        FLANKED = (0, 0);
        /// A pawn with another straight behind it.
        BACKED = (0, 0);
        /// A pawn that one step would link.
        NEAR = (0, 0);
        /// A pawn that no enemy pawn can meet any more, since none retreats.
        PASSED = (0, 5), theme(Theme::PassedPawns);
    }
}

impl Term for LinkedPawns {
    type Facts = Pawns;

    const THEME: Theme = Theme::PawnStructure;
    const GLOSSARY: &[(&str, &str)] = &[
        ("linked", "Side by side on one rank, where pawns protect each other."),
        (
            "passed",
            "A pawn with no enemy pawn on its rank or further ahead. Pawns never retreat, so none can meet it.",
        ),
    ];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        let ours = pawns.of(us);
        let rearmost = pawns.of(!us).into_iter().map(|square| cell(square, us).0).max();
        for square in ours {
            let (pawn, row) = (square.bitboard(), cell(square, us).0);
            let neighbors = (pawn.beside() & ours).count();
            let steps = (pawn.beside() | pawn.forward(us) | pawn.forward(!us)).beside();
            if neighbors > 0 {
                r.on(Self::BESIDE.at(row.saturating_sub(PAWN_RANK)), square);
            } else if steps.intersects(ours - pawn) {
                r.on(Self::NEAR, square);
            }
            r.times_on(Self::FLANKED, i32::from(neighbors == 2), square);
            r.times_on(Self::PASSED, i32::from(rearmost < Some(row)), square);
        }
        r.on(Self::BACKED, ours & ours.forward(us));
    }

    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        words.merit("$man is passed").of(Self::PASSED).each();
        words.fact("$man has a pawn right behind it").of(Self::BACKED).each();
        let ours = pawns.of(us);
        let own_men =
            Piece::ALL.into_iter().fold(ours, |all, piece| all | pieces(words, us, piece));
        let steps = |pawns| attacks::pawns(pawns, us) - own_men;
        for square in ours {
            let (pawn, others) = (square.bitboard(), ours - square.bitboard());
            if steps(pawn).beside().intersects(others) || steps(others).beside().intersects(pawn) {
                words.merit("$man is one step from being linked").of(Self::NEAR).on(pawn);
            }
        }
        // One sentence for each row of neighbours, from its left end.
        let mut rest = ours & ours.beside();
        while let Some(first) = rest.first() {
            let mut row = first.bitboard();
            while row.beside().intersects(rest - row) {
                row |= row.beside() & rest;
            }
            words.merit("$man are linked").on(row).about(row);
            rest -= row;
        }
    }
}
