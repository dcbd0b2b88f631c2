//! The king's safety in its palace.

use steinitz_core::{Color, Reading, Term, weights};

use super::tables::cell;
use crate::{
    Bitboard, Piece, Square, attacks,
    facts::{Facts, Palaces, officer_index, unroll},
};

weights! {
    /// How the advisors and cannons in a palace stand around their king.
    ///
    /// Tables are by the king's point (three ranks of side and middle), then by the guard's rank,
    /// and by its file as counted from the king's side of the palace.
    pub struct PalaceGuard as "palace_guard" {
        ADVISOR[6][3][3] = (0, 0), centered;
        CANNON[6][3][3] = (0, 0), centered;
        /// The danger by the king's point.
        EXPOSURE[6] = (60, 60), danger;
        /// The danger by the number of advisors.
        ADVISORS[3] = |left| (80 - 40 * left, 80 - 40 * left), danger;
    }

    /// The danger from the enemy's attacks on a palace.
    pub struct PalaceSafety as "palace_safety" {
        /// A point of the palace that pawns, elephants, horses, cannons or rooks attack.
        ATTACKED[5] = (20, 20), danger;
        /// One that is attacked more often than it is defended, or has only the king to defend it.
        WEAK = (20, 20), danger;
        /// An elephant, horse, cannon or rook can check from a point that is not defended.
        SAFE_CHECK[4] = (40, 40), danger;
        /// It can check from any point.
        CHECK[4] = (10, 10), danger;
        /// By the king's safe steps.
        ESCAPES[4] = (0, 0), danger;
        /// An enemy pawn, elephant, horse, cannon or rook within two points of the palace.
        NEARBY[5] = (20, 20), danger;
        /// One of the king's own pieces there.
        DEFENDER = (-5, -5), danger;
        /// By the enemy's rooks.
        ROOKS[3] = |rooks| (30 * rooks, 30 * rooks), danger;
    }
}

impl Term for PalaceGuard {
    type Facts = Palaces;

    #[inline(always)]
    fn read(&self, palaces: &Palaces, us: Color, r: &mut impl Reading) {
        let Some(king) = palaces.men(us, Piece::King).first() else { return };
        let (row, column) = cell(king, us);
        let post = 2 * row + usize::from(column == 4);
        // With the king in the middle, both wings are alike.
        let file = |guard: Square| match king.file() {
            3 => usize::from(guard.file() - 3),
            5 => usize::from(5 - guard.file()),
            _ => usize::from(guard.file() == 4),
        };
        for (piece, table) in [(Piece::Advisor, Self::ADVISOR), (Piece::Cannon, Self::CANNON)] {
            for guard in palaces.men(us, piece) {
                r.on(table.at(post).at(cell(guard, us).0).at(file(guard)), guard);
            }
        }
        r.on(Self::EXPOSURE.at(post), king);
        r.on(Self::ADVISORS.at(palaces.men(us, Piece::Advisor).count() as usize), king);
    }
}

/// Files b to h on a side's five ranks.
#[inline(always)]
const fn surroundings(side: Color) -> Bitboard {
    let cho = ((1 << 45) - 1) & !(Bitboard::file(0).0 | Bitboard::file(8).0);
    Bitboard(cho << (45 * side.index()))
}

impl Term for PalaceSafety {
    type Facts = Facts;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let (them, palace, king) = (!us, Bitboard::palace(us), facts.king(us));
        unroll!(piece in [Pawn, Elephant, Horse, Cannon, Rook] {
            let index = piece.index().saturating_sub(1);
            r.on(Self::ATTACKED.at(index), facts.attacks_by(them, piece) & palace);
            r.on(Self::NEARBY.at(index), facts.men(them, piece) & surroundings(us));
        });
        r.on(Self::DEFENDER, facts.side(us) & surroundings(us));
        let steps = facts.attacks_by(us, Piece::King);
        let guarded =
            facts.double_attacks(us) | (facts.attacks(us) - steps - facts.double_attacks(them));
        r.on(Self::WEAK, (facts.attacks(them) & palace) - guarded);
        let escapes = (steps & palace) - facts.side(us) - facts.attacks(them);
        r.on(Self::ESCAPES.at(escapes.count() as usize), king);
        r.on(Self::ROOKS.at(facts.material().count(them, Piece::Rook) as usize), king);

        let (occupied, cannons) = (facts.occupied(), facts.pieces(Piece::Cannon));
        unroll!(piece in officers {
            let moves = facts.attacks_by(them, piece) - facts.side(them);
            let checks = attacks::sources(piece, them, king, occupied, cannons) & moves;
            let (index, safe) = (officer_index(piece), checks - facts.attacks(us));
            r.times_on(Self::CHECK.at(index), checks.any().into(), checks);
            r.times_on(Self::SAFE_CHECK.at(index), safe.any().into(), safe);
        });
    }
}
