//! The king among the pawns, in detail.

use steinitz_board::{Bitboard, Color, Square};
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::{
    Kings,
    geometry::{OFFSETS, beside, edge_file, facing, offset, rank, ranks},
};

weights! {
    /// Shelter and storm on the three files around the king. Tables go by the king's file from the
    /// edge, the file (outer, middle, inner) and the rank of the nearest pawn, 0 for none.
    pub struct Ramparts as "ramparts" {
        SHELTER[4][3][7] = |_, _, rank| (if rank == 0 { -20 } else { 20 - 8 * rank }, 0);
        STORM[4][3][7] = (0, 0);
        /// By its rank: a storming pawn that one of the king's pawns blocks.
        BLOCKED[7] = (0, 0);
        SHELTER_DANGER[3][7] = |_, rank| (if rank == 0 { 30 } else { 5 * rank }, 0), danger;
        STORM_DANGER[3][7] = (0, 0), danger;
        /// By the king's rank, up to the fourth, and its file from the edge.
        SQUARE_DANGER[4][4] = (40, 0), danger;
        /// By the number of castling rights.
        CASTLING[3] = |rights| (20 * rights, 0);
        CASTLING_DANGER[3] = (0, 0), danger;
    }

    /// Where the king stands, and where each pawn stands from the two kings.
    pub struct KingAndPawns as "king_and_pawns" {
        /// By rank and file from the edge.
        KING[8][4] = |rank, file| (-10 * rank - 10 * file, 8 * file + 8 * rank.min(4)), centered;
        /// By whether the kings are on opposite wings, and the square with its king on the left.
        PAWN[2][64] = (0, 0);
        OWN_KING[OFFSETS] = (0, 0);
        ENEMY_KING[OFFSETS] = (0, 0);
        /// By the distance to the nearest enemy pawn that no pawn protects, up to 4.
        TARGET[5] = (0, 0);
        /// By whether the kings are on opposite wings, and the king's rank.
        CHANCES[2][6] = (0, 0), chances;
        /// By the enemy king's rank, and its file from the edge.
        DEFENDER[5][4] = (0, 0), chances;
    }
}

impl Term for Ramparts {
    type Facts = Kings;

    #[inline(always)]
    fn read(&self, kings: &Kings, us: Color, r: &mut impl Reading) {
        let (king, pawns) = (kings.of(us), kings.pawns());
        let (king_file, king_rank) = (edge_file(king), rank(king, us));
        let in_front = ranks(Color::White, king_rank as u8, 7);
        let (ours, theirs) =
            (pawns.of(us).relative(us) & in_front, pawns.of(!us).relative(us) & in_front);
        for step in 0..3 {
            let file = Square::at((king_file.max(1) - 1 + step) as u8, 0);
            let file = Bitboard::file(facing(file, king, Color::White).file());
            let nearest = |pawns: Bitboard| (pawns & file).0.trailing_zeros() as usize / 8 % 8;
            let (shelter, storm) = (nearest(ours), nearest(theirs));
            r.on(Self::SHELTER.at(king_file).at(step).at(shelter), king);
            r.times(Self::SHELTER_DANGER.at(step).at(shelter), 1);
            if shelter != 0 && storm == shelter + 1 {
                r.on(Self::BLOCKED.at(storm), king);
            } else {
                r.on(Self::STORM.at(king_file).at(step).at(storm), king);
                r.times(Self::STORM_DANGER.at(step).at(storm), 1);
            }
        }
        r.on(Self::SQUARE_DANGER.at(king_rank).at(king_file), king);
        let rights = kings.castling_rooks(us).count() as usize;
        r.on(Self::CASTLING.at(rights), king);
        r.times(Self::CASTLING_DANGER.at(rights), 1);
    }
}

impl Term for KingAndPawns {
    type Facts = Kings;

    #[inline(always)]
    fn read(&self, kings: &Kings, us: Color, r: &mut impl Reading) {
        let (king, enemy_king, pawns) = (kings.of(us), kings.of(!us), kings.pawns());
        let wings = kings.on_opposite_wings().into();
        r.on(Self::KING.at(rank(king, us)).at(edge_file(king)), king);
        for pawn in pawns.of(us) {
            r.on(Self::PAWN.at(wings).at(facing(pawn, king, us).index()), pawn);
            r.on(Self::OWN_KING.at(offset(king, pawn, us)), pawn);
            r.on(Self::ENEMY_KING.at(offset(enemy_king, pawn, us)), pawn);
        }
        let targets = pawns.of(!us) & !pawns.attacks(!us);
        // One ring further out for as long as no target is inside.
        let (mut near, mut distance) = (king.bitboard(), 0);
        while distance < 4 && (near & targets).is_empty() {
            near |= near.forward(us) | near.backward(us);
            (near, distance) = (near | beside(near), distance + 1);
        }
        r.on(Self::TARGET.at(distance), king);
        r.times(Self::CHANCES.at(wings).at(rank(king, us)), 1);
        r.times(Self::DEFENDER.at(rank(enemy_king, !us)).at(edge_file(enemy_king)), 1);
    }
}
