//! Cannons, and the men that they jump over.

use steinitz_core::{Color, Reading, Term, Theme, Words, weights};

use super::king_lines::{IN_LINE, tell_line};
use crate::{
    Bitboard, Piece, Square,
    board::Point,
    facts::{Officer, Placement, between},
};

weights! {
    /// What a cannon has to jump over to reach the enemy king. With no piece between them, nothing
    /// may step in; with two, neither may leave.
    pub struct CannonScreens as "cannon_screens" {
        /// A cannon on the enemy king's file, or its rank, by the pieces between them.
        AT_KING[2][5] = (0, 0);
        /// The same, where one of those pieces is a cannon, which cannot be jumped.
        MUFFLED = (0, 0);
    }

    /// A cannon moves only by jumping, so one without a screen is a spectator on that line.
    pub struct IdleCannons as "idle_cannons" {
        /// It has no jump up its file.
        AHEAD = (-5, -5), range(-200, 0);
        /// It has none along its rank.
        ASIDE = (-5, -5), range(-200, 0);
    }
}

impl Term for CannonScreens {
    type Facts = Placement;

    const THEME: Theme = Theme::KingSafety;
    const GLOSSARY: &[(&str, &str)] = &[IN_LINE];

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        let king = board.king(!us);
        for square in board.pieces(us, Piece::Cannon) & lines(king) {
            let (along_rank, screens) = screens(board, square, king);
            if screens.intersects(board.of_kind(Piece::Cannon)) {
                r.on(Self::MUFFLED, square);
            } else {
                r.on(Self::AT_KING.at(along_rank.into()).at(screens.count() as usize), square);
            }
        }
    }

    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        for cannon in board.pieces(us, Piece::Cannon) & lines(board.king(!us)) {
            tell_line(board, cannon, us, words);
        }
    }
}

impl Term for IdleCannons {
    type Facts = Officer;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[(
        "screen",
        "The first man on a cannon's line, if it is no cannon and the line goes on behind it. A cannon moves and takes only by jumping over one.",
    )];

    #[inline(always)]
    fn read(&self, officer: &Officer, us: Color, r: &mut impl Reading) {
        if officer.piece() == Piece::Cannon {
            r.times_on(Self::AHEAD, (!officer.attacks_ahead(us)).into(), officer.square());
            r.times_on(Self::ASIDE, (!officer.attacks_aside()).into(), officer.square());
        }
    }

    fn tell(&self, officer: &Officer, us: Color, words: &mut Words<'_>) {
        match (officer.attacks_ahead(us), officer.attacks_aside()) {
            (false, false) => words.fault("$man has no screen ahead of it or on its rank"),
            (false, true) => words.fault("$man has no screen ahead of it"),
            (true, _) => words.fault("$man has no screen on its rank"),
        };
    }
}

/// The king's file and rank.
#[inline(always)]
fn lines(king: Square) -> Bitboard {
    Point::of(king).whole_file | Point::of(king).whole_rank
}

/// Whether a cannon that is in line with the king shares its rank, and the pieces between them.
#[inline(always)]
fn screens(board: &Placement, cannon: Square, king: Square) -> (bool, Bitboard) {
    (Point::of(king).whole_rank.contains(cannon), between(cannon, king).get() & board.occupied())
}
