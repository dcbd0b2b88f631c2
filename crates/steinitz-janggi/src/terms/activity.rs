//! How freely the pieces move.

use steinitz_core::{Color, Lists, Overlap, Reading, Term, Theme, Words, weights};

use super::words::pieces;
use crate::{
    Bitboard, Piece, attacks,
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

    /// Horses and elephants do not jump: each move that a man in the way denies them.
    pub struct Blocked as "blocked" {
        ELEPHANT = (-3, -3), range(-100, 0);
        HORSE = (-3, -3), range(-100, 0);
    }

    /// The right to move.
    pub struct Tempo as "tempo" {
        MOVE = (10, 10);
    }
}

impl Term for NonCaptures {
    type Facts = Facts;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] =
        &[("reaches", "Could go there in one move, if its king's safety did not matter.")];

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

    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        facts.each(us, |officer: &Officer| {
            let reach = officer.attacks() - facts.occupied();
            words.merit("$man reaches $count empty point(s)").on(officer.square()).showing(reach);
        });
    }
}

impl Term for Mobility {
    type Facts = Officer;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] =
        &[("safe point", "An empty point that the piece reaches, and that no enemy pawn attacks.")];
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("elephant", "material.elephant"),
        Overlap::new("horse", "material.horse"),
        Overlap::new("cannon", "material.cannon"),
        Overlap::new("rook", "material.rook"),
    ];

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

    fn tell(&self, officer: &Officer, us: Color, words: &mut Words<'_>) {
        let men = Color::ALL
            .into_iter()
            .flat_map(|side| Piece::ALL.map(|piece| pieces(words, side, piece)));
        let barred = men
            .fold(attacks::pawns(pieces(words, !us, Piece::Pawn), !us), |all: Bitboard, men| {
                all | men
            });
        let safe = officer.attacks() - barred;
        let usual = [2, 3, 3, 7][officer.kind()];
        match safe.count() {
            0 => words.fault("$man has no safe point"),
            count if count < usual => words.fault("$man has only $count safe point(s)"),
            _ => words.merit("$man has $count safe points"),
        }
        .showing(safe);
    }
}

impl Term for Blocked {
    type Facts = Officer;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] =
        &[("blocked", "A horse or an elephant cannot make a move that passes over a man.")];

    #[inline(always)]
    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        let weight = match officer.piece() {
            Piece::Elephant => Self::ELEPHANT,
            Piece::Horse => Self::HORSE,
            _ => return,
        };
        r.times_on(weight, officer.blocked().count() as i32, officer.square());
    }

    fn tell(&self, officer: &Officer, _: Color, words: &mut Words<'_>) {
        words.fault("$man is blocked on the way to $count point(s)").showing(officer.blocked());
    }
}

impl Term for Tempo {
    type Facts = Placement;

    const THEME: Theme = Theme::Tempo;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        r.times(Self::MOVE, i32::from(board.side_to_move() == us));
    }

    fn tell(&self, _: &Placement, _: Color, words: &mut Words<'_>) {
        words.fact("$us is to move");
    }
}
