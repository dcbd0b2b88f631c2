//! Pawns that stand together.

use steinitz_board::{Bitboard, Color};
use steinitz_core::{Axis, Overlap, Reading, Term, Theme, Words, weights};
use steinitz_facts::{
    PawnTraits, Pawns,
    axes::{EDGE_FILES, RANKS},
    geometry::{edge_file, lowest_rank, rank, ranks},
};

use crate::{Backward, Doubled, Isolated, Passed, passers::tell_passed, weaknesses::ISOLATED};

weights! {
    /// Each pawn that a pawn protects.
    pub struct Chain as "chain" {
        BY_RANK[8] = |rank| (4 + rank * rank / 2, 3 + rank * rank / 2), range(3, 400);
    }

    /// Each pawn with a friendly pawn beside it.
    pub struct Phalanx as "phalanx" {
        BY_RANK[8] = |rank| (3 + rank * rank, 3 + rank * rank), range(3, 400);
    }

    /// Each pawn by all its [`PawnTraits`] at once, which covers
    /// chains, phalanxes, levers and rams.
    pub struct Formation as "formation" {
        BY_RANK[RANKS][PawnTraits::SIZE] = |rank, traits| (
            connected(traits) * (5 + (rank - 1) * (rank - 1)),
            connected(traits) * (3 + (rank - 1) * (rank - 1))
        );
        BY_FILE[EDGE_FILES][PawnTraits::SIZE] = (0, 0);
    }

    /// A side's hindmost pawn on each file, together with another pawn close by: the one nearest to
    /// the side's back rank. Tables go by the file from the edge and the two ranks, 0 for no pawn.
    pub struct PawnPairs as "pawn_pairs" {
        /// The friendly pawn on the next file toward the centre.
        NEIGHBOR[EDGE_FILES][RANKS][RANKS] = (0, 0);
        /// The enemy pawn on its own file.
        OPPONENT[EDGE_FILES][RANKS][RANKS] = (0, 0);
        /// The enemy pawn on the next file toward the centre.
        RIVAL[EDGE_FILES][RANKS][RANKS] = (0, 0);
    }
}

fn connected(traits: i32) -> i32 {
    let traits = PawnTraits::from_bits_retain(traits as u8);
    traits.intersects(PawnTraits::SUPPORTED | PawnTraits::PHALANX).into()
}

impl Term for Chain {
    type Facts = Pawns;

    const THEME: Theme = Theme::PawnStructure;
    const GLOSSARY: &[(&str, &str)] =
        &[("chain", "Pawns that protect each other along diagonals.")];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        // A chain can be attacked only at its base.
        for pawn in pawns.supported(us) {
            r.on(Self::BY_RANK.at(rank(pawn, us)), pawn);
        }
    }

    #[inline]
    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        let links = |set: Bitboard| (set.forward(us) | set.backward(us)).beside();
        // A single step, such as g3, makes no chain to a player.
        let is_chain = |group: &Bitboard| group.several() && (*group & ranks(us, 3, 6)).any();
        for chain in groups(pawns.of(us), links).filter(is_chain) {
            words.merit("$man form a chain").on(chain).about(chain);
        }
    }
}

impl Term for Phalanx {
    type Facts = Pawns;

    const THEME: Theme = Theme::PawnStructure;
    const GLOSSARY: &[(&str, &str)] = &[(
        "abreast",
        "Side by side on one rank, where pawns guard the squares in front of each other.",
    )];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        // Side by side, pawns guard all the squares in front of them.
        for pawn in pawns.phalanx(us) {
            r.on(Self::BY_RANK.at(rank(pawn, us)), pawn);
        }
    }

    #[inline]
    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        // On their first two ranks, pawns are abreast as a matter of course.
        for row in groups(pawns.phalanx(us) & ranks(us, 3, 6), Bitboard::beside) {
            words.merit("$man stand abreast").on(row).about(row);
        }
    }
}

impl Term for Formation {
    type Facts = Pawns;

    const THEME: Theme = Theme::PawnStructure;
    const GLOSSARY: &[(&str, &str)] = &[
        Chain::GLOSSARY[0],
        Phalanx::GLOSSARY[0],
        Doubled::GLOSSARY[0],
        Isolated::GLOSSARY[0],
        Backward::GLOSSARY[0],
        (
            "hanging pawns",
            "Two pawns abreast, with no others of their side on their files or the neighbouring ones, and no enemy pawn ahead on their files.",
        ),
        ("island", "A side's pawns on a run of neighbouring files."),
        Passed::GLOSSARY[0],
        ("loose", "A pawn that no pawn protects, and that has none beside it."),
    ];
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("by_rank", "pawn_places.pawn").by(|[rank, ..]| rank, |[rank, ..]| rank),
        Overlap::new("by_file", "pawn_places.pawn").by(|[file, ..]| file, |[_, file, ..]| file),
        Overlap::new("by_file", "formation.by_rank")
            .by(|[_, traits, ..]| traits, |[_, traits, ..]| traits),
    ];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        // Pawns that guard each other need no piece to do it, and a blocked one is a fixed target.
        for pawn in pawns.of(us) {
            let traits = pawns.traits(us, pawn);
            r.on(Self::BY_RANK.at(rank(pawn, us)).by(traits), pawn);
            r.on(Self::BY_FILE.at(edge_file(pawn)).by(traits), pawn);
        }
    }

    #[inline]
    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        // A pawn goes by the first of these that it is: the weaknesses matter most to a player.
        tell_passed(pawns, us, words);
        Doubled.tell(pawns, us, words);
        Isolated.tell(pawns, us, words);
        Backward.tell(pawns, us, words);
        for row in hanging(pawns, us) {
            words.fact(HANGING).on(row).about(row);
        }
        Phalanx.tell(pawns, us, words);
        Chain.tell(pawns, us, words);
        let loose = pawns.of(us) & !pawns.supported(us) & !pawns.phalanx(us);
        words.fault("$man is loose").on(loose).each();
        tell_islands(pawns, us, words);
    }
}

const HANGING: &str = "$man are hanging pawns";

fn hanging(pawns: &Pawns, side: Color) -> impl Iterator<Item = Bitboard> {
    groups(pawns.phalanx(side) & !pawns.opposed(side), Bitboard::beside).filter(move |&row| {
        let neighbors = pawns.of(side) & (row | row.beside()).fill_files();
        row.count() == 2 && neighbors == row && (row & pawns.passed(side)).is_empty()
    })
}

/// The sound pawns of both sides count for the one whose pawns hang together better.
#[inline]
fn tell_islands(pawns: &Pawns, us: Color, words: &mut Words<'_>) {
    let islands = |side| groups(pawns.files(side) & Bitboard::rank(0), Bitboard::beside).count();
    let split = if islands(us) > islands(!us) { us } else { !us };
    let extra = islands(us).abs_diff(islands(!us)) as u32;

    // An extra island that has a name of its own is one reason, and not two.
    let named = |men: &dyn Fn(Color) -> Bitboard, count| {
        Some(men(split)).filter(|it| extra == 1 && it.count() == count && men(!split).is_empty())
    };
    let pair = named(&|side| hanging(pawns, side).flatten().collect(), 2);
    let lone =
        named(&|side| pawns.isolated(side), 1).filter(|&it| (it & pawns.passed(split)).is_empty());
    match (pair, lone) {
        _ if extra == 0 => return,
        (Some(pair), _) => words.fact(HANGING).about(pair).showing(pair),
        (_, Some(lone)) if split == us => words.fault(ISOLATED).about(lone).showing(lone),
        (_, Some(lone)) => words.merit(ISOLATED).about(lone).showing(lone),
        _ if split == us => {
            words.fault("$us has $count more pawn island(s) than $them").showing(pawns.of(us))
        }
        _ => words.merit("$them has $count more pawn island(s) than $us").showing(pawns.of(!us)),
    }
    .counting(extra);
}

impl Term for PawnPairs {
    type Facts = Pawns;

    const THEME: Theme = Theme::PawnStructure;
    const GLOSSARY: &[(&str, &str)] = Formation::GLOSSARY;
    const OVERLAPS: &[Overlap] = &[
        Overlap::between_sides("neighbor").by(|[file, ..]| file, |_| 0),
        Overlap::between_sides("opponent").by(|[file, ..]| file, |_| 0),
        Overlap::between_sides("rival").by(|[file, ..]| file, |_| 0),
        each_hindmost_pawn("neighbor"),
        each_hindmost_pawn("opponent"),
        each_hindmost_pawn("rival"),
    ];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        // How near two pawns are decides whether they can protect, attack or pass each other.
        let (ours, theirs) = (pawns.of(us).relative(us), pawns.of(!us).relative(us));
        read_wing(ours, theirs, [0, 1, 2, 3, 4], us, r);
        read_wing(ours, theirs, [7, 6, 5, 4, 3], us, r);
    }

    #[inline]
    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        Formation.tell(pawns, us, words);
    }
}

/// `files` run inward from an edge, and the pawns are seen from `us`'s side.
#[inline(always)]
fn read_wing(ours: Bitboard, theirs: Bitboard, files: [usize; 5], us: Color, r: &mut impl Reading) {
    for edge in 0..4 {
        let (file, inward) = (files[edge], files[edge + 1]);
        let rank = lowest_rank(ours, file);
        let pawn = (ours & Bitboard::file(file as u8) & Bitboard::rank(rank as u8)).relative(us);
        r.times_on(PawnPairs::NEIGHBOR.at(edge).at(rank).at(lowest_rank(ours, inward)), 1, pawn);
        r.times_on(PawnPairs::OPPONENT.at(edge).at(rank).at(lowest_rank(theirs, file)), 1, pawn);
        r.times_on(PawnPairs::RIVAL.at(edge).at(rank).at(lowest_rank(theirs, inward)), 1, pawn);
    }
}

const fn each_hindmost_pawn(table: &'static str) -> Overlap {
    Overlap::new(table, "pawn_places.pawn")
        .less("pawn_places.in_front")
        .only(|[_, rank, ..]| rank > 0)
        .by(|[file, rank, ..]| 4 * rank + file, |[rank, file, ..]| 4 * rank + file)
}

/// The pawns in groups that hang together, where `links` gives the squares linked to a set.
fn groups(
    mut pawns: Bitboard,
    links: impl Fn(Bitboard) -> Bitboard,
) -> impl Iterator<Item = Bitboard> {
    core::iter::from_fn(move || {
        let mut group = pawns.first()?.bitboard();
        while (links(group) & pawns & !group).any() {
            group |= links(group) & pawns;
        }
        pawns &= !group;
        Some(group)
    })
}
