//! Pieces that are attacked, and pieces that are protected. Kings count as neither.

use steinitz_core::{Color, Reading, Term, Theme, Words, weights};

use super::words::attackers;
use crate::{
    Bitboard, Piece,
    board::unroll,
    facts::{Facts, officer_index},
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

    /// Attacks that win material unless they are answered: on an unprotected piece, or on an
    /// elephant, horse, cannon or rook by a cheaper one.
    pub struct Threats as "threats" {
        /// A threatened enemy piece, from the pawn to the rook, when its owner is to move.
        PENDING[6] = (15, 15);
        /// The same with the move, so that it can be taken at once.
        WITH_MOVE[6] = |kind| (30 + 30 * kind, 30 + 30 * kind);
        /// Two or more threats at once.
        FORK = (20, 20);
    }
}

#[inline(always)]
fn all_but_king(facts: &Facts, side: Color) -> Bitboard {
    facts.side(side) - facts.of_kind(Piece::King)
}

impl Term for Attacking {
    type Facts = Facts;

    const THEME: Theme = Theme::Threats;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        r.on(Self::PIECE, facts.attacked(us) & all_but_king(facts, !us));
    }

    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        for victim in facts.attacked(us) & all_but_king(facts, !us) {
            match facts.attacked(!us).contains(victim) {
                true => words.merit("$man is attacked by $others"),
                false => words.merit("$man is unprotected, and attacked by $others"),
            }
            .on(victim)
            .showing(attackers(facts, us, victim.bitboard()));
        }
    }
}

impl Term for Protecting {
    type Facts = Facts;

    const THEME: Theme = Theme::PieceActivity;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let cheaper = facts.attacks_by_cheaper(us);
        let cheaper = [cheaper[0].get(), cheaper[1].get(), cheaper[2].get(), cheaper[3].get()];
        let mut higher = cheaper[0] & facts.of_kind(Piece::Advisor);
        unroll!(piece in officers {
            higher |= cheaper[officer_index(piece)] & facts.of_kind(piece);
        });
        let mut equal = (facts.attacks(us, Piece::Advisor) | facts.attacks(us, Piece::Elephant))
            & (facts.of_kind(Piece::Advisor) | facts.of_kind(Piece::Elephant));
        unroll!(piece in [Pawn, Horse, Cannon, Rook] {
            equal |= facts.attacks(us, piece) & facts.of_kind(piece);
        });
        r.on(Self::HIGHER, higher & facts.side(us));
        r.on(Self::EQUAL, equal & facts.side(us));
    }

    fn tell(&self, _: &Facts, _: Color, words: &mut Words<'_>) {
        words.merit("$man is protected").each();
    }
}

impl Term for Threats {
    type Facts = Facts;

    const THEME: Theme = Theme::Threats;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let threatened = facts.threatened(!us).get();
        let table = if facts.side_to_move() == us { Self::WITH_MOVE } else { Self::PENDING };
        for (earlier, square) in threatened.into_iter().enumerate() {
            // A closure here would keep all the facts in memory.
            let mut kind = 0;
            unroll!(piece in [Advisor, Elephant, Horse, Cannon, Rook] {
                kind += piece.index() * usize::from(facts.of_kind(piece).contains(square));
            });
            r.on(table.at(kind), square);
            r.times_on(Self::FORK, i32::from(earlier == 1), threatened);
        }
    }

    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        Attacking.tell(facts, us, words);
    }
}
