//! What men are worth in each other's company.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::{Material, Placement};

weights! {
    /// Bishops on both colours.
    pub struct BishopPair as "bishop_pair" {
        BONUS = (30, 60);
    }

    /// How the worth of each kind of piece depends on the other men. The kinds are knight, bishop,
    /// rook and queen.
    pub struct Imbalance as "imbalance" {
        /// For each piece, by the number of its own pawns.
        WITH_PAWNS[4][9] = (0, 0);
        /// For each piece, by the number of enemy pawns.
        AGAINST_PAWNS[4][9] = (0, 0);
        /// For each two friendly pieces, by their kinds.
        TOGETHER[4][4] = (0, 0);
        /// For each piece and each enemy piece of a cheaper kind.
        AGAINST[4][3] = (0, 0);
        /// By the number of enemy minor pieces.
        BISHOP_PAIR[4] = (30, 55);
    }
}

impl Term for BishopPair {
    type Facts = Placement;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        let bishops = board.pieces(us, Piece::Bishop);
        let pair = (bishops & Bitboard::LIGHT).any() & (bishops & Bitboard::DARK).any();
        r.times_on(Self::BONUS, pair.into(), bishops);
    }
}

impl Term for Imbalance {
    type Facts = Material;

    #[inline(always)]
    fn read(&self, material: &Material, us: Color, r: &mut impl Reading) {
        let count = |side, kind: usize| material.count(side, Piece::ALL[kind + 1]);
        let [ours, theirs] = [us, !us].map(|side| material.count(side, Piece::Pawn) as usize);
        for kind in 0..4 {
            let n = count(us, kind);
            r.times(Self::WITH_PAWNS.at(kind).at(ours), n);
            r.times(Self::AGAINST_PAWNS.at(kind).at(theirs), n);
            r.times(Self::TOGETHER.at(kind).at(kind), (n > 1).into());
            for cheaper in 0..kind {
                r.times(Self::TOGETHER.at(kind).at(cheaper), n * count(us, cheaper));
                r.times(Self::AGAINST.at(kind).at(cheaper), n * count(!us, cheaper));
            }
        }
        let pair = material.has_bishop_pair(us).into();
        r.times(Self::BISHOP_PAIR.at(material.minors(!us) as usize), pair);
    }
}
