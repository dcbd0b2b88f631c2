//! Good and bad knights and bishops.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{BothReading, Reading, Term, weights};
use steinitz_facts::{Both, Facts, Structure, geometry::folded};

weights! {
    /// Pieces that the pawns look after.
    pub struct Outposts as "outposts" {
        /// A square from the fourth rank to the sixth that a pawn protects and no enemy pawn can
        /// attack, if a minor piece stands there or a knight can move there.
        OUTPOST = (25, 10);
        /// A piece that a pawn protects, or a minor piece right behind a pawn.
        SHELTERED = (8, 12);
    }

    /// Each pawn, by the bishops on its colour and on the other. Tables go first by its own side's
    /// bishops and then the enemy's, as
    /// [`bishops_from`](steinitz_facts::Material::bishops_from) numbers them.
    pub struct BadBishop as "bad_bishop" {
        /// By its rank, and its file from the edge.
        PAWN[4][4][8][4] = |ours, theirs, _, file| (-3 * file * (ours & 1) - 8 * (theirs & 1), -4 * (ours & 1));
        /// A pawn that an enemy pawn blocks.
        RAMMED[4][4] = |ours, _| (-6 * (ours & 1), -12 * (ours & 1));
        /// Winning chances for each such pawn.
        RAMMED_CHANCES[4][4] = (0, 0), chances;
    }
}

impl Term for Outposts {
    type Facts = Facts;

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        let [us, them] = facts.camps();
        let holes = Both::ranks(3, 5) & !them.before_pawns().beside().backward();
        let held = us.minors() | us.attacks(Piece::Knight) & !us.men();
        r.on(Self::OUTPOST, holes & us.pawn_attacks() & held);
        let shielded = us.minors() & (us.pawns() | them.pawns()).backward();
        r.on(Self::SHELTERED, shielded | us.officers() & us.pawn_attacks());
    }
}

impl Term for BadBishop {
    type Facts = Structure;

    #[inline(always)]
    fn read(&self, structure: &Structure, us: Color, r: &mut impl Reading) {
        read_shade(structure, us, Bitboard::LIGHT, r);
        read_shade(structure, us, Bitboard::DARK, r);
    }
}

#[inline(always)]
fn read_shade(structure: &Structure, us: Color, shade: Bitboard, r: &mut impl Reading) {
    let (material, pawns) = (structure.material(), structure.pawns());
    let (ours, theirs) = (material.bishops_from(us, shade), material.bishops_from(!us, shade));
    for pawn in pawns.of(us) & shade {
        r.on(BadBishop::PAWN.at(ours).at(theirs).flat(folded(pawn, us)), pawn);
    }
    r.on(BadBishop::RAMMED.at(ours).at(theirs), pawns.rammed(us) & shade);
    r.on(BadBishop::RAMMED_CHANCES.at(ours).at(theirs), pawns.rammed(us) & shade);
}
