//! How freely the pieces move.

use steinitz_core::{Color, Reading, Term, weights};

use crate::{
    Bitboard, Piece,
    facts::{Facts, Placement, officer_index, unroll},
};

weights! {
    /// Each move that takes nothing, by the kind of piece. Checks are ignored, and a point that two
    /// pawns or two advisors can reach counts once.
    pub struct Mobility as "mobility" {
        PAWN = (0, 0);
        ADVISOR = (0, 0);
        ELEPHANT = (4, 4);
        HORSE = (4, 4);
        CANNON = (2, 2);
        ROOK = (2, 2);
        KING = (0, 0);
    }

    /// A curve over each piece's moves to points that no cheaper enemy attacks. The first few
    /// matter most, since a piece without any is easily trapped.
    pub struct SafeMoves as "safe_moves" {
        ELEPHANT[6] = (0, 0), centered;
        HORSE[8] = (0, 0), centered;
        CANNON[10] = (0, 0), centered;
        ROOK[14] = (0, 0), centered;
    }

    /// Points in the enemy's half that a side attacks and the enemy does not.
    pub struct Space as "space" {
        POINT = (1, 0);
    }

    /// The right to move.
    pub struct Tempo as "tempo" {
        MOVE = (10, 10);
    }
}

impl Term for Mobility {
    type Facts = Facts;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let weights = [
            Self::PAWN,
            Self::ADVISOR,
            Self::ELEPHANT,
            Self::HORSE,
            Self::CANNON,
            Self::ROOK,
            Self::KING,
        ];
        unroll!(piece in [Pawn, Advisor, King] {
            let moves = facts.attacks_by(us, piece) - facts.occupied();
            r.times_on(weights[piece.index()], moves.count() as i32, facts.men(us, piece));
        });
        unroll!(piece in officers {
            for officer in facts.officers(us, piece) {
                let moves = officer.attacks - facts.occupied();
                r.times_on(weights[piece.index()], moves.count() as i32, officer.square);
            }
        });
    }
}

impl Term for SafeMoves {
    type Facts = Facts;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let mut barred = facts.side(us) | facts.attacks_by(!us, Piece::Pawn);
        unroll!(piece in officers {
            for officer in facts.officers(us, piece) {
                let moves = (officer.attacks - barred).count() as usize;
                let weight = match officer_index(piece) {
                    0 => Self::ELEPHANT.at(moves),
                    1 => Self::HORSE.at(moves),
                    2 => Self::CANNON.at(moves),
                    _ => Self::ROOK.at(moves),
                };
                r.on(weight, officer.square);
            }
            // The kinds come in rising value, and an advisor is worth an elephant.
            barred |= facts.attacks_by(!us, piece) | facts.attacks_by(!us, Piece::Advisor);
        });
    }
}

impl Term for Space {
    type Facts = Facts;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let cho_half = Bitboard::new((1 << 45) - 1);
        let their_half = if us == Color::White { !cho_half } else { cho_half };
        r.on(Self::POINT, (facts.attacks(us) & their_half) - facts.attacks(!us));
    }
}

impl Term for Tempo {
    type Facts = Placement;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        r.times(Self::MOVE, i32::from(board.side_to_move() == us));
    }
}
