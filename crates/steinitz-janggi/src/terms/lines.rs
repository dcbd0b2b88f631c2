//! Cannons and rooks on the lines that matter.

use steinitz_core::{Color, Reading, Table, Term, Weight, weights};

use crate::{Bitboard, Piece, facts::Facts};

weights! {
    /// What a cannon has to jump over. With no piece between it and the enemy king, nothing may
    /// step in; with two, neither may leave.
    pub struct CannonScreens as "cannon_screens" {
        /// A cannon on the enemy king's file, or its rank, by the pieces between them.
        AT_KING[2][5] = (0, 0);
        /// The same, where one of those pieces is a cannon, which cannot be jumped.
        MUFFLED = (0, 0);
        /// A cannon that has no screen at all.
        UNSCREENED = (-10, -10);
    }

    /// Rooks that aim at the enemy king, or have a way up the board.
    pub struct RookLines as "rook_lines" {
        /// A rook on the enemy king's file, or its rank, by the pieces between them.
        AT_KING[2][4] = (0, 0);
        /// A rook that attacks a point on the enemy's last four ranks.
        ENTRY = (5, 5);
    }
}

/// Applies `table` for each of these pieces that shares a line with the enemy king, and `muffled`
/// instead where a cannon stands between.
#[inline(always)]
fn aim<const N: usize>(
    facts: &Facts,
    (us, piece): (Color, Piece),
    table: Table<Table<Weight, N>, 2>,
    muffled: Option<Weight>,
    r: &mut impl Reading,
) {
    let king = facts.king(!us);
    let (file, rank) = (Bitboard::file(king.file()), Bitboard::rank(king.rank()));
    for square in facts.men(us, piece) & (file | rank) {
        let (low, high) = (square.min(king).bitboard(), square.max(king).bitboard());
        let along_rank = rank.contains(square);
        let line = if along_rank { rank } else { file };
        let between = (Bitboard(high.0.wrapping_sub(low.0)) - low) & line & facts.occupied();
        let muffled = muffled.filter(|_| between.intersects(facts.pieces(Piece::Cannon)));
        r.on(muffled.unwrap_or(table.at(along_rank.into()).at(between.count() as usize)), square);
    }
}

impl Term for CannonScreens {
    type Facts = Facts;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        aim(facts, (us, Piece::Cannon), Self::AT_KING, Some(Self::MUFFLED), r);
        for cannon in facts.officers(us, Piece::Cannon) {
            r.times_on(Self::UNSCREENED, cannon.attacks.is_empty().into(), cannon.square);
        }
    }
}

impl Term for RookLines {
    type Facts = Facts;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        aim(facts, (us, Piece::Rook), Self::AT_KING, None, r);
        let their_camp = Bitboard(((1 << 36) - 1) << (54 * (!us).index()));
        for rook in facts.officers(us, Piece::Rook) {
            r.times_on(Self::ENTRY, rook.attacks.intersects(their_camp).into(), rook.square);
        }
    }
}
