//! Pawns that stand together.

use steinitz_board::Color;
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::{
    Pawns,
    geometry::{edge_file, rank},
};

weights! {
    /// Each pawn that a pawn protects.
    pub struct Chain as "chain" {
        BY_RANK[8] = |rank| (4 + rank * rank / 2, 2 + rank * rank / 2), range(1, 400);
    }

    /// Each pawn with a friendly pawn beside it.
    pub struct Phalanx as "phalanx" {
        BY_RANK[8] = |rank| (1 + rank * rank, 1 + rank * rank), range(1, 400);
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
