//! How freely the pieces move.

use steinitz_core::{Color, Lists, Reading, Term, weights};

use crate::{
    Piece,
    board::unroll,
    facts::{Facts, Officer, Placement},
};

weights! {
    /// Each move that takes nothing, by the kind of piece. Checks are ignored, and a point that two
    /// pawns or two advisors can reach counts once.
    pub struct NonCaptures as "mobility" {
        PAWN = (0, 0);
        ADVISOR = (0, 0);
        ELEPHANT = (4, 4);
        HORSE = (4, 4);
        CANNON = (2, 2);
        ROOK = (2, 2);
        KING = (0, 0);
    }

    /// A curve over each piece's moves that take nothing and that no enemy pawn forbids. The first
    /// few matter most, since a piece without any is easily trapped.
    pub struct Mobility as "mobility" {
        ELEPHANT[6] = (0, 0), centered;
        HORSE[8] = (0, 0), centered;
        CANNON[10] = (0, 0), centered;
        ROOK[14] = (0, 0), centered;
    }

    /// The right to move.
    pub struct Tempo as "tempo" {
        MOVE = (10, 10);
    }
}

impl Term for NonCaptures {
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
            let moves = facts.attacks(us, piece) - facts.occupied();
            r.times_on(weights[piece.index()], moves.count() as i32, facts.pieces(us, piece));
        });
        facts.each(
            us,
            #[inline(always)]
            |officer: &Officer| {
                let moves = officer.attacks() - facts.occupied();
                r.times_on(
                    weights[officer.piece().index()],
                    moves.count() as i32,
                    officer.square(),
                );
            },
        );
    }
}

impl Term for Mobility {
    type Facts = Officer;

    #[inline(always)]
    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        let moves = officer.safe_moves();
        let weight = match officer.piece() {
            Piece::Elephant => Self::ELEPHANT.at(moves),
            Piece::Horse => Self::HORSE.at(moves),
            Piece::Cannon => Self::CANNON.at(moves),
            _ => Self::ROOK.at(moves),
        };
        r.on(weight, officer.square());
    }
}

impl Term for Tempo {
    type Facts = Placement;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        r.times(Self::MOVE, i32::from(board.side_to_move() == us));
    }
}
