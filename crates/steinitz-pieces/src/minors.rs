//! Good and bad knights and bishops.

use core::cmp::Ordering;

use steinitz_board::{Bitboard, Color, Piece, attacks};
use steinitz_core::{Axis, BothReading, Overlap, Reading, Term, Theme, Words, weights};
use steinitz_facts::{
    Both, Diagram, Facts, Structure,
    axes::{Bishops, EDGE_FILES, RANKS},
    geometry::{folded, rank, shade},
};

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
    /// bishops and then the enemy's.
    pub struct BadBishop as "bad_bishop" {
        PAWN[Bishops::SIZE][Bishops::SIZE][RANKS][EDGE_FILES] = |ours, theirs, _, file| (
            -3 * file * on_color(ours) - 8 * on_color(theirs),
            -4 * on_color(ours)
        );
        /// A pawn that an enemy pawn blocks.
        RAMMED[Bishops::SIZE][Bishops::SIZE] = |ours, _| (-6 * on_color(ours), -12 * on_color(ours));
        /// Winning chances for each such pawn.
        RAMMED_CHANCES[Bishops::SIZE][Bishops::SIZE] = (0, 0), chances;
    }
}

fn on_color(bishops: i32) -> i32 {
    Bishops::from_bits_retain(bishops as u8).contains(Bishops::ON_COLOR).into()
}

impl Term for Outposts {
    type Facts = Facts;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[
        ("eyes", "Could go there in one move, if its king's safety did not matter."),
        (
            "shielded",
            "Right behind a pawn of either side, so that nothing can attack it down the file.",
        ),
    ];

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        // No pawn can drive a piece from an outpost, and taking it leaves a passed pawn.
        let [us, them] = facts.camps();
        let holes = Both::ranks(3, 5) & !them.before_pawns().beside().backward();
        let held = us.minors() | us.attacks(Piece::Knight) & !us.men();
        r.on(Self::OUTPOST, holes & us.pawn_attacks() & held);
        // A piece that needs no other piece to guard it ties none down.
        let shielded = us.minors() & (us.pawns() | them.pawns()).backward();
        r.on(Self::SHELTERED, shielded | us.officers() & us.pawn_attacks());
    }

    #[inline]
    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        words.merit("$man stands on an outpost").of(Self::OUTPOST).on(facts.minors(us)).each();
        // In the same order for both sides, since an outpost goes to the first knight.
        for knight in facts.pieces(us, Piece::Knight).relative(us) {
            let knight = knight.relative(us);
            words
                .merit("$man eyes the outpost on $squares")
                .of(Self::OUTPOST)
                .on(attacks::knight(knight))
                .about(knight)
                .each();
        }
        words.merit("$man is protected by a pawn").on(facts.pawns().attacks(us)).each();
        words.merit("$man is shielded by the pawn in front of it").each();
    }
}

impl Term for BadBishop {
    type Facts = Structure;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[(
        "hemmed in",
        "A bishop with most of its side's pawns on its own colour, of which at least one bars its way forward. The number is that of all on its colour.",
    )];
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("pawn", "pawn_places.pawn")
            .by(|[_, _, rank, file, ..]| 4 * rank + file, |[rank, file, ..]| 4 * rank + file)
            .zero_where(|[ours, theirs, ..]| ours + theirs == 0),
        // What a pawn is worth beside a bishop is a matter of material, while it is out of its way.
        Overlap::new("pawn", "company.bishops")
            .by(
                |[ours, theirs, ..]| (3 * ours.count_ones() + theirs.count_ones()) as usize,
                |[ours, theirs, ..]| 3 * ours + theirs,
            )
            .zero_where(|[ours, theirs, ..]| ours != 1 && theirs != 1),
        // Each ram has a pawn of each side.
        Overlap::between_sides("rammed").zero_where(|[ours, theirs, ..]| ours + theirs == 0),
        Overlap::new("rammed_chances", "rams.each")
            .zero_where(|[ours, theirs, ..]| ours + theirs == 0),
    ];

    #[inline(always)]
    fn read(&self, structure: &Structure, us: Color, r: &mut impl Reading) {
        // Pawns on a bishop's colour block it, and leave the other colour to the enemy.
        read_shade(structure, us, Bitboard::LIGHT, r);
        read_shade(structure, us, Bitboard::DARK, r);
    }

    #[inline]
    fn tell(&self, structure: &Structure, us: Color, words: &mut Words<'_>) {
        let (diagram, pawns) = (Diagram::of(words), structure.pawns().of(us));
        let [ours, theirs] = [us, !us].map(|side| diagram.pieces(side, Piece::Bishop));
        match structure.material().has_opposite_bishops() {
            true => words.fault("The bishops are on opposite colours").showing(ours | theirs),
            false => words.nothing(),
        }
        .of(Self::RAMMED_CHANCES);
        // Of several bishops, none has the pawns to itself.
        let on_color = |bishops: Bitboard| match bishops.first() {
            Some(bishop) if !bishops.several() => pawns & shade(bishop),
            _ => Bitboard::EMPTY,
        };
        let Some(bishop) = ours.first() else {
            let barriers = on_color(theirs);
            match barriers.is_empty() {
                true => words.nothing(),
                false => words.merit("$man shares its colour with $count enemy pawn(s)"),
            }
            .about(theirs)
            .showing(barriers);
            return;
        };
        let own_color = on_color(ours);
        let is_barred = (diagram.attacks(bishop) & pawns)
            .into_iter()
            .any(|pawn| rank(pawn, us) > rank(bishop, us));
        let sentence = match (2 * own_color.count()).cmp(&pawns.count()) {
            _ if ours.several() || pawns.is_empty() => words.nothing(),
            Ordering::Greater
                if is_barred && own_color.count() > (pawns & !own_color).count() + 1 =>
            {
                words.fault("$man is hemmed in by $count of its own pawns")
            }
            Ordering::Greater | Ordering::Equal => {
                words.fault("$man shares its colour with $count of its own pawns")
            }
            Ordering::Less if own_color.is_empty() => {
                words.merit("$man has none of its own pawns on its colour")
            }
            Ordering::Less => words.merit("$man has only $count of its own pawns on its colour"),
        };
        sentence.of(Self::PAWN).of(Self::RAMMED).about(ours).showing(own_color);
    }
}

#[inline(always)]
fn read_shade(structure: &Structure, us: Color, shade: Bitboard, r: &mut impl Reading) {
    let (material, pawns) = (structure.material(), structure.pawns());
    let (ours, theirs) = (material.bishops(us, shade), material.bishops(!us, shade));
    for pawn in pawns.of(us) & shade {
        r.on(BadBishop::PAWN.by(ours).by(theirs).flat(folded(pawn, us)), pawn);
    }
    // A blocked pawn cannot step out of the way.
    r.on(BadBishop::RAMMED.by(ours).by(theirs), pawns.rammed(us) & shade);
    r.on(BadBishop::RAMMED_CHANCES.by(ours).by(theirs), pawns.rammed(us) & shade);
}
