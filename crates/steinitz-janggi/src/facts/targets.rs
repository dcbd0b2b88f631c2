//! The men that are under attack, and what each attack is worth.

use steinitz_core::Color;

use super::{Facts, officer_index};
use crate::{
    Bitboard, Piece, Square, attacks,
    board::{Below, Wide, unroll},
};

/// An attack on an enemy man other than the king.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Target {
    pub(crate) square: Square,
    /// The victim's [`Piece::index`].
    pub(crate) victim: Below<6>,
    /// The points that taking it wins, as far as the cheapest attacker and the numbers tell.
    pub(crate) gain: Below<14>,
    /// Its entry in a table of these three, in order:
    /// - its guards: none, one against two attackers, one against one, or two;
    /// - its cheapest attacker: a pawn, an advisor or elephant, a horse, a cannon, a rook, the king;
    /// - the victim, from the pawn to the rook.
    pub(crate) exchange: Below<144>,
}

/// A target by its eight bits: three for the victim, three for the attacker and two for the guards.
const TARGETS: &[Target; 256] = &{
    let blank =
        Target { square: Square(0), victim: Below::ZERO, gain: Below::ZERO, exchange: Below::ZERO };
    let (mut targets, mut bits) = ([blank; 256], 0);
    while bits < 256 {
        let (victim, attacker, guards) = (bits & 7, bits >> 3 & 7, bits >> 6);
        if victim < 6 && attacker < 6 {
            let (prize, stake) = (Piece::ALL[victim].points(), [2, 3, 5, 7, 13, 99][attacker]);
            let gain = match guards {
                0 => prize,
                // The lone guard is lost too if it takes back, and is worth a pawn at least.
                1 if stake > 2 => prize - stake + 2,
                _ => prize - stake,
            };
            targets[bits].victim = Below::new(victim);
            targets[bits].gain = Below::new(if gain > 0 { gain as usize } else { 0 });
            targets[bits].exchange = Below::new((guards * 6 + attacker) * 6 + victim);
        }
        bits += 1;
    }
    targets
};

impl Facts {
    /// For each kind from the elephant to the rook, the points that a side's cheaper pieces attack.
    #[inline(always)]
    pub(crate) fn attacks_by_cheaper(&self, side: Color) -> [Wide; 4] {
        let [pawns, advisors, elephants, horses, cannons, ..] = self.reach[side.index()].by_kind;
        let below_horse = pawns | advisors | elephants;
        [pawns, below_horse, below_horse | horses, below_horse | horses | cannons]
    }

    /// A side's men that are attacked and unprotected, and its officers that a cheaper man attacks.
    #[inline(always)]
    pub(crate) fn threatened(&self, side: Color) -> Wide {
        let cheaper = self.attacks_by_cheaper(!side);
        let mut threatened = self.reach[(!side).index()].all - self.reach[side.index()].all;
        unroll!(piece in officers {
            threatened |= cheaper[officer_index(piece)] & self.wide_kind(piece);
        });
        (threatened & self.wide_side(side)) - self.wide_kind(Piece::King)
    }

    /// The points to which an officer can go and be threatened no more.
    #[inline(always)]
    pub(crate) fn retreats(&self, us: Color, piece: Piece, from: Square) -> Bitboard {
        let moves = attacks::officer(piece, from, self.occupied(), self.of_kind(Piece::Cannon));
        let (theirs, cheaper) = (&self.reach[(!us).index()], self.attacks_by_cheaper(!us));
        let [.., rooks, king] = theirs.by_kind;
        // No cannon takes a cannon.
        let attacked = if piece == Piece::Cannon { rooks | king } else { theirs.all };
        // The piece itself is one of those that attack the point.
        let unprotected = attacked - self.reach[us.index()].twice;
        let barred = unprotected | cheaper[officer_index(piece)];
        (moves - barred - self.wide_side(us) - self.wide_side(!us)).now().get()
    }

    /// The enemy men that `us` attacks, but for the king.
    #[inline(always)]
    pub(crate) fn targets(&self, us: Color, mut visit: impl FnMut(Target)) {
        let (ours, theirs) = (&self.reach[us.index()], &self.reach[(!us).index()]);
        let of = |piece| self.wide_kind(piece);
        let [pawn, minor, horse, cannon] = self.attacks_by_cheaper(us);
        let rook = cannon | ours.by_kind[Piece::Rook.index()];
        let bytes = Wide::by_byte([
            of(Piece::Advisor) | of(Piece::Horse) | of(Piece::Rook),
            of(Piece::Elephant) | of(Piece::Horse),
            of(Piece::Cannon) | of(Piece::Rook),
            // Each of these sets holds the one before, so they spell the attacker's number in binary.
            ours.all ^ pawn ^ minor ^ horse ^ cannon ^ rook,
            minor ^ cannon,
            ours.all - cannon,
            theirs.twice | (theirs.all & ours.twice),
            theirs.twice | (theirs.all - ours.twice),
        ]);
        for square in ((ours.all & self.wide_side(!us)) - of(Piece::King)).now().get() {
            let spaced = bytes[square.index() / 8 % 16] >> (square.index() % 8);
            // Eight bits, eight apart, all meet in the product's top byte.
            let bits = (spaced & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            visit(Target { square, ..TARGETS[bits as usize] });
        }
    }
}
