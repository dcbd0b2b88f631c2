//! Each attack on an enemy man in detail, and the pieces that cannot get away.

use steinitz_core::{Color, Reading, Term, Theme, Words, weights};

use super::{once_if_any, tables::cell_index, words::attackers};
use crate::{
    Piece, Square,
    board::unroll,
    facts::{Facts, officer_index},
};

weights! {
    /// Each enemy man under attack, but for the king.
    pub struct Targets as "targets" {
        /// By whether the attacker is to move, the victim's guards (none, one against two attackers,
        /// one against one, or two), the cheapest attacker (a pawn, an advisor or elephant, a horse,
        /// a cannon, a rook, the king) and the victim.
        EXCHANGE[2][4][6][6] = (0, 0), stride(2);
        /// By the victim, and by its point as in `piece_squares`.
        POINT[6][10][5] = (0, 0);
        /// The attack that wins most: by whether the attacker is to move, and by its points from 1.
        BEST[2][13] = |to_move, gain| (to_move * 20 * (gain + 1), to_move * 20 * (gain + 1)), stride(2);
        /// The same for the one that wins next most.
        SECOND[2][13] = (0, 0), stride(2);
    }

    /// A threatened piece with hardly anywhere to go.
    pub struct Cramped as "cramped" {
        /// By whether its owner is to move, its kind from the elephant to the rook, and its retreats.
        PIECE[2][4][3] = (-10, -10), range(-1000, 0), stride(2);
    }
}

impl Term for Targets {
    type Facts = Facts;

    // Its sentences take the attacks that win something to the threats.
    const THEME: Theme = Theme::PieceActivity;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        // The side to move can take at once, while the other's threat can still be met.
        let to_move = facts.side_to_move() == us;
        let (mut best, mut second) = (Prize::NONE, Prize::NONE);
        facts.targets(
            us,
            #[inline(always)]
            |target| {
                r.on(Self::EXCHANGE.by(to_move).flat(target.exchange.get()), target.square);
                // A guard of the palace, or a piece far from home, is the harder to spare or to save.
                let points = Self::POINT.at(target.victim.get());
                r.on(points.flat(cell_index(target.square, !us)), target.square);
                let prize = Prize::new(target.gain.get(), target.square);
                (best, second) = (best.max(prize), second.max(best.min(prize)));
            },
        );
        // A move takes only one man, and saves only one: so threats do not simply add up.
        for (table, prize) in [(Self::BEST, best), (Self::SECOND, second)] {
            let weight = table.by(to_move).at(prize.gain().saturating_sub(1));
            r.times_on(weight, once_if_any(prize.gain()), prize.square());
        }
    }

    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        facts.targets(us, |target| {
            // An attack that wins nothing is pressure, and no threat.
            match facts.attacked(!us).contains(target.square) {
                true => words.merit("$man is attacked by $others"),
                false => words.merit("$man is unprotected, and attacked by $others"),
            }
            .on(target.square)
            .showing(attackers(facts, us, target.square.bitboard()))
            .under(if target.gain.get() > 0 {
                Theme::Threats
            } else {
                Theme::PieceActivity
            });
        });
    }
}

/// A target in the order of what it wins, in one number so that ranking takes no branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Prize(u32);

impl Prize {
    const NONE: Self = Self(0);

    #[inline(always)]
    fn new(gain: usize, square: Square) -> Self {
        Self((gain as u32) << 8 | u32::from(square.0))
    }

    #[inline(always)]
    fn gain(self) -> usize {
        (self.0 >> 8) as usize
    }

    #[inline(always)]
    fn square(self) -> Square {
        Square(self.0 as u8)
    }
}

impl Term for Cramped {
    type Facts = Facts;

    const THEME: Theme = Theme::Threats;
    const GLOSSARY: &[(&str, &str)] = &[
        ("threatened", "Attacked by a cheaper man, or attacked and not protected."),
        ("retreat", "An empty point that the piece reaches, where it would not be threatened."),
    ];

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let threatened =
            facts.threatened(us) - facts.wide_kind(Piece::Pawn) - facts.wide_kind(Piece::Advisor);
        if !threatened.any() {
            return;
        }
        let table = Self::PIECE.by(facts.side_to_move() == us);
        unroll!(piece in officers {
            for square in (threatened & facts.wide_kind(piece)).now().get() {
                let retreats = facts.retreats(us, piece, square).count() as usize;
                let weight = table.at(officer_index(piece)).at(retreats);
                r.times_on(weight, (retreats < 3).into(), square);
            }
        });
    }

    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        unroll!(piece in officers {
            for square in facts.threatened(us).get() & facts.of_kind(piece) {
                let retreats = facts.retreats(us, piece, square);
                match retreats.count() {
                    0 => words.fault("$man is threatened, and has no retreat"),
                    _ => words.fault("$man is threatened, and has only $count retreat(s)"),
                }
                .on(square)
                .showing(retreats);
            }
        });
    }
}
