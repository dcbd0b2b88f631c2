//! The centre, and room to move.

use core::cmp::Ordering;

use steinitz_board::{Bitboard, Color, Piece, Square};
use steinitz_core::{BothReading, Term, Theme, Words, weights};
use steinitz_facts::{
    Both, Diagram, Facts, Placement,
    geometry::{CENTER, WIDE_CENTER},
};

weights! {
    /// Men posted in the centre where no enemy pawn attacks them.
    pub struct Center as "center" {
        /// A pawn on d4, e4, d5 or e5.
        PAWN = (15, 4), range(4, 400), theme(Theme::Space);
        /// A piece on one of those squares.
        PIECE = (25, 20), range(8, 400);
        /// A knight or bishop on the ring around them.
        NEAR = (15, 10), range(4, 400);
    }

    /// The squares that a side holds.
    pub struct Space as "space" {
        /// Each square that both sides attack, unless the enemy holds it firmly.
        CONTESTED = (6, 1);
        /// Each square that a pawn can safely step to.
        PAWN_STEP = (2, 8), theme(Theme::PawnStructure);
        /// Each square from c3 to f6 that a bishop attacks.
        BISHOP_ON_CENTER = (9, 10);
    }
}

impl Term for Center {
    type Facts = Placement;

    const THEME: Theme = Theme::PieceActivity;

    #[inline(always)]
    fn read_both(&self, board: &Placement, r: &mut impl BothReading) {
        // From the centre a man reaches both wings, but only while no pawn can chase it.
        let [us, them] = board.camps();
        let center = Both::relative(CENTER) & !them.pawn_attacks();
        r.on(Self::PAWN, us.pawns() & center);
        r.on(Self::PIECE, us.officers() & center);
        r.on(
            Self::NEAR,
            us.minors() & Both::relative(WIDE_CENTER & !CENTER) & !them.pawn_attacks(),
        );
    }

    #[inline]
    fn tell(&self, _: &Placement, _: Color, words: &mut Words<'_>) {
        words.merit("$man stands in the centre").on(CENTER).each();
        words.merit("$man is in the middle of the board").each();
    }
}

impl Term for Space {
    type Facts = Facts;

    // To a player, space is the ground behind advanced pawns. These counts are about other things.
    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[
        ("disputed", "A square that both sides attack. It is won by the side with more attackers."),
        ("bears on", "Attacks the square, or protects the man on it."),
        (
            "free to advance",
            "The square ahead of the pawn is empty, and its own side attacks it or the enemy does not. Pins and checks are left aside.",
        ),
    ];

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        // The side that wins the fight for squares has room to regroup, and pawn moves in reserve.
        let [us, them] = facts.camps();
        let (ours, theirs, pawns) = (us.attacked(), them.attacked(), us.pawns());
        r.on(Self::CONTESTED, ours & theirs & !them.firm());
        r.on(Self::PAWN_STEP, pawns.forward() & !(us.men() | them.men()) & (ours | !theirs));
        r.on(Self::BISHOP_ON_CENTER, us.attacks(Piece::Bishop) & Both::relative(WIDE_CENTER));
    }

    #[inline]
    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        let diagram = Diagram::from(&**facts);
        // In the same order for both sides, since a square goes to the first bishop.
        for bishop in facts.pieces(us, Piece::Bishop).relative(us) {
            let bishop = bishop.relative(us);
            let squares = diagram.attacks(bishop) & WIDE_CENTER;
            let reach = match squares.count() {
                ..4 => words.nothing(),
                4.. => words.merit("$man bears on $count squares in the middle of the board"),
            };
            reach.of(Self::BISHOP_ON_CENTER).on(squares).about(bishop).showing(squares);
        }
        let won = |side: Color| {
            let count = |side, square: Square| diagram.attackers(side, square.bitboard()).count();
            let disputed = diagram.attacked(side) & diagram.attacked(!side);
            Bitboard::from_iter(
                disputed.into_iter().filter(|&at| count(side, at) > count(!side, at)),
            )
        };
        let mobile = |side| {
            let safe = diagram.attacked(side) | !diagram.attacked(!side);
            facts.pawns().of(side) & (safe & !facts.occupied()).backward(side)
        };
        // Both sides always have some of each, so only the difference is news.
        for (weight, ours, theirs, text) in [
            (
                Self::CONTESTED,
                won(us),
                won(!us),
                "$us wins $count more disputed square(s) than $them",
            ),
            (
                Self::PAWN_STEP,
                mobile(us),
                mobile(!us),
                "$us has $count more pawn(s) free to advance than $them",
            ),
        ] {
            match ours.count().cmp(&theirs.count()) {
                Ordering::Greater => {
                    words.merit(text).counting(ours.count() - theirs.count()).showing(ours)
                }
                Ordering::Equal => words.nothing(),
                Ordering::Less => continue,
            }
            .of(weight)
            .for_both_sides()
            .about(Bitboard::EMPTY);
        }
        words.nothing().of(Self::BISHOP_ON_CENTER).about(facts.pieces(us, Piece::Bishop));
    }
}
