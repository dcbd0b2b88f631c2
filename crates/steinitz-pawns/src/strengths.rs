//! Pawns that stand together.

use steinitz_board::{Bitboard, Color};
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::{
    Pawns,
    geometry::{folded, lowest_rank, rank},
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
        BY_RANK[8][32] = |rank, traits| (
            if traits & 6 == 0 { 0 } else { 5 + (rank - 1) * (rank - 1) },
            if traits & 6 == 0 { 0 } else { 3 + (rank - 1) * (rank - 1) }
        );
        BY_FILE[4][32] = (0, 0);
    }

    /// A side's hindmost pawn on each file, together with another pawn close by: the one nearest to
    /// the side's back rank. Tables go by the file from the edge and the two ranks, 0 for no pawn.
    pub struct PawnPairs as "pawn_pairs" {
        /// The friendly pawn on the next file toward the centre.
        NEIGHBOR[4][8][8] = (0, 0);
        /// The enemy pawn on its own file.
        OPPONENT[4][8][8] = (0, 0);
        /// The enemy pawn on the next file toward the centre.
        RIVAL[4][8][8] = (0, 0);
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
            r.on(Self::BY_RANK.at(folded(pawn, us) / 4).at(traits), pawn);
            r.on(Self::BY_FILE.at(folded(pawn, us) % 4).at(traits), pawn);
        }
    }
}

impl Term for PawnPairs {
    type Facts = Pawns;

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        let (ours, theirs) = (pawns.of(us).relative(us), pawns.of(!us).relative(us));
        read_wing(ours, theirs, [0, 1, 2, 3, 4], us, r);
        read_wing(ours, theirs, [7, 6, 5, 4, 3], us, r);
    }
}

/// `files` run inward from an edge, and the pawns are seen from `us`'s side.
#[inline(always)]
fn read_wing(ours: Bitboard, theirs: Bitboard, files: [usize; 5], us: Color, r: &mut impl Reading) {
    for edge in 0..4 {
        let (file, inward) = (files[edge], files[edge + 1]);
        let rank = lowest_rank(ours, file);
        let pawn = (ours & Bitboard::file(file as u8) & Bitboard::rank(rank as u8)).relative(us);
        r.times_on(PawnPairs::NEIGHBOR.at(edge).at(rank).at(lowest_rank(ours, inward)), 1, pawn);
        r.times_on(PawnPairs::OPPONENT.at(edge).at(rank).at(lowest_rank(theirs, file)), 1, pawn);
        r.times_on(PawnPairs::RIVAL.at(edge).at(rank).at(lowest_rank(theirs, inward)), 1, pawn);
    }
}
