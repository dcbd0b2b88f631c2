//! Pieces that are attacked, and pieces that are protected. Kings count as neither.

use steinitz_core::{Color, Reading, Term, weights};

use crate::{
    Bitboard, Piece,
    facts::{Facts, officer_index, unroll},
};

weights! {
    /// Each enemy piece under attack, whatever the two are.
    pub struct Attacking as "attacking" {
        PIECE = (5, 5);
    }

    /// Each piece that a cheaper one protects, and each that one of equal value does.
    pub struct Protecting as "protecting" {
        HIGHER = (2, 2);
        EQUAL = (4, 4);
    }

    /// Attacks that win material unless they are answered, and pieces open to such attacks.
    pub struct Threats as "threats" {
        /// An enemy elephant, horse, cannon or rook that a cheaper piece attacks.
        BY_CHEAPER[4] = (20, 20);
        /// An unprotected enemy piece under attack, from the pawn to the rook.
        HANGING[6] = (15, 15);
        /// Two or more of those threats at once, or one with the move.
        DECISIVE[2] = (20, 20);
        /// An enemy piece that is attacked twice and protected once.
        OUTNUMBERED = (5, 5);
        /// An enemy piece that nothing protects, attacked or not.
        LOOSE = (2, 2);
    }
}

#[inline(always)]
fn all_but_king(facts: &Facts, side: Color) -> Bitboard {
    facts.side(side) - facts.pieces(Piece::King)
}

impl Term for Attacking {
    type Facts = Facts;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        r.on(Self::PIECE, facts.attacks(us) & all_but_king(facts, !us));
    }
}

/// For each kind from the elephant to the rook, the points that a side's cheaper pieces attack.
#[inline(always)]
fn attacks_by_cheaper(facts: &Facts, side: Color) -> [Bitboard; 4] {
    let pawns = facts.attacks_by(side, Piece::Pawn);
    let below_horse =
        pawns | facts.attacks_by(side, Piece::Advisor) | facts.attacks_by(side, Piece::Elephant);
    let below_cannon = below_horse | facts.attacks_by(side, Piece::Horse);
    [pawns, below_horse, below_cannon, below_cannon | facts.attacks_by(side, Piece::Cannon)]
}

impl Term for Protecting {
    type Facts = Facts;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let cheaper = attacks_by_cheaper(facts, us);
        let mut higher = cheaper[0] & facts.pieces(Piece::Advisor);
        unroll!(piece in officers {
            higher |= cheaper[officer_index(piece)] & facts.pieces(piece);
        });
        let mut equal = (facts.attacks_by(us, Piece::Advisor)
            | facts.attacks_by(us, Piece::Elephant))
            & (facts.pieces(Piece::Advisor) | facts.pieces(Piece::Elephant));
        unroll!(piece in [Pawn, Horse, Cannon, Rook] {
            equal |= facts.attacks_by(us, piece) & facts.pieces(piece);
        });
        r.on(Self::HIGHER, higher & facts.side(us));
        r.on(Self::EQUAL, equal & facts.side(us));
    }
}

impl Term for Threats {
    type Facts = Facts;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let theirs = all_but_king(facts, !us);
        let loose = theirs - facts.attacks(!us);
        let (hanging, cheaper) = (loose & facts.attacks(us), attacks_by_cheaper(facts, us));
        r.on(Self::LOOSE, loose);
        let outnumbered = facts.double_attacks(us) - facts.double_attacks(!us);
        r.on(Self::OUTNUMBERED, (theirs - loose) & outnumbered);

        let mut threatened = hanging;
        unroll!(piece in officers {
            threatened |= cheaper[officer_index(piece)] & facts.pieces(piece) & theirs;
        });
        if threatened.is_empty() {
            return;
        }
        unroll!(piece in officers {
            let index = officer_index(piece);
            r.on(Self::BY_CHEAPER.at(index), cheaper[index] & facts.pieces(piece) & theirs);
        });
        unroll!(piece in [Pawn, Advisor, Elephant, Horse, Cannon, Rook] {
            r.on(Self::HANGING.at(piece.index()), hanging & facts.pieces(piece));
        });
        r.times_on(Self::DECISIVE.at(0), i32::from(threatened.count() > 1), threatened);
        r.times_on(Self::DECISIVE.at(1), i32::from(facts.side_to_move() == us), threatened);
    }
}
