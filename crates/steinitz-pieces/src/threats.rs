//! Men under attack, now or after a pawn push.

use steinitz_board::{Bitboard, Color, Piece, Square, attacks};
use steinitz_core::{BothReading, Term, Theme, Words, weights};
use steinitz_facts::{Both, Diagram, Facts, geometry::ranks};

weights! {
    /// Each enemy man under attack, by attacker and victim. A weak man is one that the enemy does
    /// not hold firmly, and a hanging one is attacked more often than it is defended.
    pub struct Threats as "threats" {
        /// A piece attacked by a cheaper man, by whether the attacker is to move.
        BY_CHEAPER[2] = |to_move| (80, 20 + 30 * to_move);
        /// A knight attacked by a bishop, a bishop by a knight, or a weak one of either by a rook.
        MINOR = (40, 20);
        WEAK = (5, 15);
        HANGING = (10, 25);
        /// A piece that a safe pawn push would attack.
        PAWN_PUSH = (20, 10);
    }
}

impl Term for Threats {
    type Facts = Facts;

    const THEME: Theme = Theme::Threats;
    const GLOSSARY: &[(&str, &str)] =
        &[("hit", "Attacked by the pawn once it has made that step.")];

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        // The enemy must spend a move on each threat, or lose material.
        let [us, them] = facts.camps();
        let (pieces, by_rook) = (them.officers(), us.attacks(Piece::Rook));
        let by_cheaper = us.pawn_attacks() & pieces
            | us.minor_attacks() & them.majors()
            | by_rook & them.pieces(Piece::Queen);
        r.on(facts.by_turn(Self::BY_CHEAPER), by_cheaper);

        let weak = them.men() & us.attacked() & !them.firm();
        let minor = us.attacks(Piece::Bishop) & them.pieces(Piece::Knight)
            | us.attacks(Piece::Knight) & them.pieces(Piece::Bishop)
            | by_rook & weak & them.minors();
        r.on(Self::MINOR, minor);
        r.on(Self::WEAK, weak);
        r.on(
            Self::HANGING,
            weak & (!them.attacked() | us.attacked_twice() & !them.attacked_twice()),
        );

        r.on(Self::PAWN_PUSH, can_be_hit(facts));
    }

    #[inline]
    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        tell_hits(facts, us, words);
        tell_attacks(facts, us, words);
    }
}

/// The enemy pieces that a safe step of a pawn would attack.
#[inline(always)]
fn can_be_hit(facts: &Facts) -> Both {
    let [us, them] = facts.camps();
    let empty = !(us.men() | them.men());
    let single = us.pawns().forward() & empty;
    let pushes = single | (single & Both::ranks(2, 2)).forward() & empty;
    let safe = !them.pawn_attacks() & (us.attacked() | !them.attacked());
    (pushes & safe).beside().forward() & them.officers()
}

#[inline]
fn tell_hits(facts: &Facts, us: Color, words: &mut Words<'_>) {
    let weight = Threats::PAWN_PUSH;
    let (diagram, empty) = (Diagram::from(&**facts), !facts.occupied());
    // In the same order for both sides, since a piece goes to the first pawn that can hit it.
    for pawn in facts.pawns().of(us).relative(us).into_iter().map(|pawn| pawn.relative(us)) {
        let single = pawn.bitboard().forward(us) & empty & ranks(us, 2, 6);
        let steps =
            (single | (single & ranks(us, 2, 2)).forward(us) & empty) & !facts.pawns().attacks(!us);
        for step in steps.into_iter().filter(|&step| diagram.after(pawn, step).is_some()) {
            let hit = words.merit("$man can be hit by a pawn's step to $squares").of(weight);
            hit.on(attacks::pawns(step.bitboard(), us)).showing(step).each();
        }
    }
    words.nothing().of(weight);
}

/// Names the attackers of each enemy man.
#[inline]
pub(crate) fn tell_attacks(facts: &Facts, us: Color, words: &mut Words<'_>) {
    let diagram = Diagram::from(&**facts);
    for victim in facts.side(!us) & diagram.attacked(us) {
        let [attackers, guards] = [us, !us].map(|side| diagram.attackers(side, victim.bitboard()));
        // An attack that wins nothing is pressure, and no threat.
        let wins = gain(&diagram, victim, attackers, guards) > 0;
        match victim == facts.king(!us) {
            true => words.merit("$man is in check from $others"),
            false if guards.is_empty() => {
                words.merit("$man is unprotected, and attacked by $others")
            }
            false => words.merit("$man is attacked by $others"),
        }
        .on(victim)
        .showing(attackers)
        .under(if wins { Theme::Threats } else { Theme::PieceActivity });
    }
}

/// The points that `attackers` win by taking, if each side takes with its cheapest man while that pays.
#[inline]
fn gain(diagram: &Diagram, victim: Square, attackers: Bitboard, guards: Bitboard) -> i32 {
    let points =
        |man| diagram.man_on(man).map_or(0, |(_, piece)| [1, 3, 3, 5, 9, 99][piece.index()]);
    attackers.into_iter().min_by_key(|&man| points(man)).map_or(0, |taker| {
        (points(victim) - gain(diagram, taker, guards, attackers & !taker.bitboard())).max(0)
    })
}
