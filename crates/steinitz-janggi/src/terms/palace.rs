//! The king's safety in its palace.

use steinitz_core::{Color, Overlap, Reading, Term, Theme, Words, weights};

use super::tables::cell;
use super::words::{attackers, place};
use crate::{
    Bitboard, Piece, Square,
    board::unroll,
    facts::{Facts, Palaces},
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
        /// One that nothing but the king defends.
        WEAK = (20, 20), danger;
        /// By the king's safe steps.
        ESCAPES[4] = (0, 0), danger;
        /// By the enemy's rooks.
        ROOKS[3] = |rooks| (30 * rooks, 30 * rooks), danger;
    }
}

/// The king's point in a table of its three ranks, each with the side and then the middle.
#[inline(always)]
pub(super) fn post(king: Square, us: Color) -> usize {
    let (row, column) = cell(king, us);
    2 * row + usize::from(column == 4)
}

impl Term for PalaceGuard {
    type Facts = Palaces;

    const THEME: Theme = Theme::KingSafety;
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("advisor", "palace_squares.advisor").by(|[_, row, ..]| row, |[row, ..]| row),
        Overlap::new("advisors", "palace_guard.exposure"),
    ];

    #[inline(always)]
    fn read(&self, palaces: &Palaces, us: Color, r: &mut impl Reading) {
        let Some(king) = palaces.pieces(us, Piece::King).first() else { return };
        let post = post(king, us);
        // With the king in the middle, both wings are alike.
        let file = |guard: Square| match king.file() {
            3 => usize::from(guard.file() - 3),
            5 => usize::from(5 - guard.file()),
            _ => usize::from(guard.file() == 4),
        };
        for (piece, table) in [(Piece::Advisor, Self::ADVISOR), (Piece::Cannon, Self::CANNON)] {
            for guard in palaces.pieces(us, piece) {
                r.on(table.at(post).at(cell(guard, us).0).at(file(guard)), guard);
            }
        }
        r.on(Self::EXPOSURE.at(post), king);
        r.on(Self::ADVISORS.at(palaces.pieces(us, Piece::Advisor).count() as usize), king);
    }

    fn tell(&self, palaces: &Palaces, us: Color, words: &mut Words<'_>) {
        let (king, advisors) =
            (palaces.pieces(us, Piece::King), palaces.pieces(us, Piece::Advisor));
        match advisors.count() {
            0 => words.fault("$man has no advisor left"),
            1 => words.fault("$man has only one advisor left"),
            _ => words.merit("$man has both advisors"),
        }
        .of(Self::ADVISORS)
        .about(king)
        .showing(advisors);
        words.merit("$man stands in its own palace").of(Self::CANNON).each();
        for piece in [Piece::King, Piece::Advisor] {
            for square in palaces.pieces(us, piece) {
                place(piece, square, us, words);
            }
        }
    }
}

impl Term for PalaceSafety {
    type Facts = Facts;

    const THEME: Theme = Theme::KingSafety;
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("escapes", "palace_guard.exposure"),
        Overlap::new("rooks", "palace_guard.exposure"),
    ];

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let (them, palace, king) = (!us, Bitboard::palace(us), facts.king(us));
        let mut guarded = Bitboard::EMPTY;
        unroll!(piece in [Pawn, Elephant, Horse, Cannon, Rook] {
            let attacked = facts.attacks(them, piece) & palace;
            r.on(Self::ATTACKED.at(piece.index().saturating_sub(1)), attacked);
        });
        unroll!(piece in [Advisor, Elephant, Horse, Cannon, Rook] {
            guarded |= facts.attacks(us, piece);
        });
        r.on(Self::WEAK, (facts.attacked(them) & palace) - guarded);
        r.on(Self::ESCAPES.at(facts.escapes(us).count() as usize), king);
        r.on(Self::ROOKS.at(facts.material().count(them, Piece::Rook) as usize), king);
    }

    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        let (king, palace) = (facts.king(us), Bitboard::palace(us));
        if facts.escapes(us).is_empty() {
            words
                .fault("$man has no empty point to step to that is not attacked")
                .of(Self::ESCAPES);
        }
        let (enemies, rooks) = (attackers(facts, !us, palace), facts.pieces(!us, Piece::Rook));
        if enemies.any() {
            words.fault("The palace of $man is attacked by $others").about(king).showing(enemies);
        } else if rooks.count() > facts.pieces(us, Piece::Rook).count() {
            words.fault("$them has more rooks to attack with").of(Self::ROOKS).showing(rooks);
        }
    }
}
