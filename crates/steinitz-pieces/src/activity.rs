//! Plain counts of what the pieces can do.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{BothReading, Reading, Term, Theme, Words, weights};
use steinitz_facts::{Both, Diagram, Facts, Placement};

use crate::threats::tell_attacks;

weights! {
    /// Each move to an empty square, by kind of piece from knight to queen.
    pub struct NonCaptures as "non_captures" {
        MOVE[4] = |kind| (5 - kind, 4);
    }

    /// Each enemy man under attack, the king aside.
    pub struct Attacking as "attacking" {
        MAN = (8, 8);
    }

    /// Each man that another protects. Knights and bishops count as equal.
    pub struct Protecting as "protecting" {
        /// Protected by a cheaper man.
        HIGHER = (3, 3);
        /// Protected by its equal.
        EQUAL = (5, 5);
    }

    /// Having the move.
    pub struct Tempo as "tempo" {
        TO_MOVE = (20, 10);
    }
}

impl Term for NonCaptures {
    type Facts = Facts;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] =
        &[("reaches", "Could go there in one move, if its king's safety did not matter.")];

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        // A piece with many moves can get to where it is needed.
        for kind in 0..4 {
            for (square, attacks) in facts.attacks_by_piece(us, Piece::ALL[kind + 1]) {
                let moves = (attacks & !facts.occupied()).count() as i32;
                r.times_on(Self::MOVE.at(kind), moves, square);
            }
        }
    }

    #[inline]
    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        let diagram = Diagram::from(&**facts);
        for piece in facts.officers(us) {
            let reach = diagram.attacks(piece) & !facts.occupied();
            if reach.any() {
                words.merit("$man reaches $count empty square(s)").on(piece).showing(reach);
            }
        }
    }
}

impl Term for Attacking {
    type Facts = Facts;

    const THEME: Theme = Theme::Threats;

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        // Each attack ties the enemy to a defence.
        let [us, them] = facts.camps();
        r.on(Self::MAN, us.attacked() & (them.officers() | them.pawns()));
    }

    #[inline]
    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        tell_attacks(facts, us, words);
    }
}

impl Term for Protecting {
    type Facts = Facts;

    const THEME: Theme = Theme::PieceActivity;

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        // Loose pieces drop off to forks and pins.
        let [us, _] = facts.camps();
        let higher = us.pawn_attacks() & us.officers()
            | us.minor_attacks() & us.majors()
            | us.attacks(Piece::Rook) & us.pieces(Piece::Queen);
        let equal = us.pawn_attacks() & us.pawns()
            | us.minor_attacks() & us.minors()
            | us.attacks(Piece::Rook) & us.pieces(Piece::Rook)
            | us.attacks(Piece::Queen) & us.pieces(Piece::Queen);
        r.on(Self::HIGHER, higher);
        r.on(Self::EQUAL, equal);
    }

    #[inline]
    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        let protected = facts.side(us) & Diagram::from(&**facts).attacked(us);
        words.merit("$man is protected").on(protected).each();
    }
}

impl Term for Tempo {
    type Facts = Placement;

    const THEME: Theme = Theme::Tempo;

    #[inline(always)]
    fn read_both(&self, board: &Placement, r: &mut impl BothReading) {
        // The side to move can improve its position first.
        let black = board.side_to_move().index() as i64;
        r.times_on(Self::TO_MOVE, [1 - black, black], Both::relative(Bitboard::EMPTY));
    }

    #[inline]
    fn tell(&self, _: &Placement, _: Color, words: &mut Words<'_>) {
        words.fact("$us is to move");
    }
}
