//! Pawns that stand together.

use steinitz_board::{Bitboard, Color};
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::{
    Pawns,
    geometry::{edge_file, rank},
};

weights! {
    /// Each pawn that a pawn protects.
    pub struct Chain as "chain" {
        BY_RANK[8] = |rank| (4 + rank * rank / 2, 3 + rank * rank / 2), range(3, 400);
    }

    /// Each pawn with a friendly pawn beside it.
    pub struct Phalanx as "phalanx" {
        BY_RANK[8] = |rank| (3 + rank * rank, 3 + rank * rank), range(3, 400);
    }

    /// Each pawn by all its [`PawnTraits`](steinitz_facts::PawnTraits) at once, which covers
    /// chains, phalanxes, levers and rams.
    pub struct Formation as "formation" {
        /// From the second rank to the seventh.
        BY_RANK[6][32] = |rank, traits| (
            if traits & 6 == 0 { 0 } else { 5 + rank * rank },
            if traits & 6 == 0 { 0 } else { 3 + rank * rank }
        );
        BY_FILE[4][32] = (0, 0);
    }

    /// Each pawn together with the pawn nearest to its own back rank on a file close by. The tables
    /// go by its file from the edge, its rank from the second, and the other's rank, 0 for none.
    pub struct PawnPairs as "pawn_pairs" {
        /// The friendly pawn on the next file toward the centre.
        NEIGHBOR[4][6][7] = (0, 0);
        /// The enemy pawn on its own file.
        OPPONENT[4][6][7] = (0, 0);
        /// The enemy pawn on the next file toward the centre.
        RIVAL[4][6][7] = (0, 0);
    }
}

impl Term for Chain {
    type Facts = Pawns;

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        for pawn in pawns.supported(us) {
            r.on(Self::BY_RANK.at(rank(pawn, us)), pawn);
        }
    }
}

impl Term for Phalanx {
    type Facts = Pawns;

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        for pawn in pawns.phalanx(us) {
            r.on(Self::BY_RANK.at(rank(pawn, us)), pawn);
        }
    }
}

impl Term for Formation {
    type Facts = Pawns;

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        for pawn in pawns.of(us) {
            let traits = pawns.traits(us, pawn).bits().into();
            r.on(Self::BY_RANK.at(rank(pawn, us).wrapping_sub(1)).at(traits), pawn);
            r.on(Self::BY_FILE.at(edge_file(pawn)).at(traits), pawn);
        }
    }
}

impl Term for PawnPairs {
    type Facts = Pawns;

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        let (ours, theirs) = (pawns.of(us).relative(us), pawns.of(!us).relative(us));
        for pawn in pawns.of(us) {
            let (file, edge, rank) = (pawn.file(), edge_file(pawn), rank(pawn, us).wrapping_sub(1));
            let inward = if file < 4 { file + 1 } else { file - 1 };
            let nearest = |set: Bitboard, file| {
                (set & Bitboard::file(file)).0.trailing_zeros() as usize / 8 % 8
            };
            r.on(Self::NEIGHBOR.at(edge).at(rank).at(nearest(ours, inward)), pawn);
            r.on(Self::OPPONENT.at(edge).at(rank).at(nearest(theirs, file)), pawn);
            r.on(Self::RIVAL.at(edge).at(rank).at(nearest(theirs, inward)), pawn);
        }
    }
}
