//! What the name of each of `standard`'s terms promises to a player.

use cozy_chess::{BitBoard, Board, Piece, Square};
use steinitz::{Part, Standard};

use crate::sides::{Side, distance, from_edge};

type Rule = fn(Side<'_>, Side<'_>) -> bool;

pub(crate) struct Name {
    /// A term, or `term.weight` where the rest of the term would only add noise.
    pub(crate) term: &'static str,
    /// Where this holds for both sides, the term has no subject and must be zero.
    absent: Rule,
    /// Where this holds, the term should favor the first side. Some names promise no sign.
    pub(crate) favors: Option<Rule>,
}

/// How often a term kept to its name, and how often it had to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) absent: [u32; 2],
    pub(crate) clear: [u32; 2],
}

pub(crate) fn tally(stack: &Standard, boards: &[Board]) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); NAMES.len()];
    let count = |[kept, all]: &mut [u32; 2], is_kept: bool| {
        (*kept, *all) = (*kept + u32::from(is_kept), *all + 1)
    };
    for board in boards {
        let (explanation, [white, black]) = (stack.explain(board), Side::both(board));
        for (name, tally) in NAMES.iter().zip(&mut tallies) {
            let part = |parts: &[Part], name| parts.iter().find(|part| part.name == name).cloned();
            let (term, weight) = name.term.split_once('.').unzip();
            let term = part(&explanation.parts, term.unwrap_or(name.term));
            let found = weight.map_or(term.clone(), |weight| part(&term?.parts, weight));
            let score = found.map_or(0, |part| part.score);
            if (name.absent)(white, black) && (name.absent)(black, white) {
                count(&mut tally.absent, score == 0);
            }
            match name.favors.map(|favors| (favors(white, black), favors(black, white))) {
                Some((true, false)) => count(&mut tally.clear, score > 0),
                Some((false, true)) => count(&mut tally.clear, score < 0),
                _ => {}
            }
        }
    }
    tallies
}

const fn name(term: &'static str, absent: Rule, favors: Rule) -> Name {
    Name { term, absent, favors: Some(favors) }
}

const fn unsigned(term: &'static str, absent: Rule) -> Name {
    Name { term, absent, favors: None }
}

const SAME_MEN: Rule = |us, them| us.men() == them.men();
const NO_PAWNS: Rule = |us, _| us.pawns().is_empty();
const NO_PIECES: Rule = |us, _| us.pieces().is_empty();
const NO_PASSER: Rule = |us, _| us.passed().is_empty();
/// A king has a place and files in any position, so only kings that stand alike can cancel.
const KINGS_ALIKE: Rule = |us, them| {
    us.rank(us.king()) == them.rank(them.king()) && from_edge(us.king()) == from_edge(them.king())
};

pub(crate) const NAMES: &[Name] = &[
    name("material", SAME_MEN, |us, them| us.points() >= them.points() + 3),
    unsigned("imbalance", SAME_MEN),
    unsigned("company", SAME_MEN),
    name(
        "bad_bishop",
        |us, _| us.of(Piece::Bishop).is_empty(),
        |us, them| {
            let bishops = them.of(Piece::Bishop);
            let shade = if bishops.is_subset(BitBoard::LIGHT_SQUARES) {
                BitBoard::LIGHT_SQUARES
            } else {
                BitBoard::DARK_SQUARES
            };
            us.of(Piece::Bishop).is_empty()
                && bishops.len() == 1
                && (them.pawns() & shade).len() >= 4
                && (them.pawns() - shade).len() <= 1
        },
    ),
    unsigned("pawns_and_pieces", |us, them| {
        NO_PAWNS(us, them) && NO_PAWNS(them, us) || NO_PIECES(us, them) && NO_PIECES(them, us)
    }),
    unsigned("passers_and_pieces", NO_PASSER),
    unsigned("king_and_pieces", NO_PIECES),
    name("pawn_places", NO_PAWNS, |us, them| {
        let advance = |side: Side<'_>| side.pawns().iter().map(|pawn| side.rank(pawn)).sum::<i32>();
        us.pawns().len() == them.pawns().len() && advance(us) >= advance(them) + 7
    }),
    name(
        "doubled",
        |us, _| us.doubled().is_empty(),
        |us, them| us.doubled().len() < them.doubled().len(),
    ),
    name(
        "isolated",
        |us, _| us.isolated().is_empty(),
        |us, them| us.isolated().is_empty() && !them.isolated().is_empty(),
    ),
    name(
        "backward",
        |us, _| us.backward().is_empty(),
        |us, them| us.backward().is_empty() && !them.backward().is_empty(),
    ),
    name("passed", NO_PASSER, |us, them| !us.passed().is_empty() && them.passed().is_empty()),
    name(
        "candidates",
        |us, _| us.candidates().is_empty(),
        |us, them| {
            us.candidates().iter().any(|pawn| us.rank(pawn) >= 4) && them.candidates().is_empty()
        },
    ),
    name("formation", NO_PAWNS, |us, them| {
        us.pawns().len() == them.pawns().len() && us.connected().len() >= them.connected().len() + 4
    }),
    unsigned("pawn_pairs", NO_PAWNS),
    name("king_places", KINGS_ALIKE, |us, them| {
        let is_central = from_edge(us.king()) >= 2 && (4..=6).contains(&us.rank(us.king()));
        is_central && them.rank(them.king()) == 1 && (us.pieces() | them.pieces()).len() <= 2
    }),
    unsigned("king_and_pawns", |us, them| KINGS_ALIKE(us, them) && NO_PAWNS(us, them)),
    name(
        "ramparts",
        |us, them| KINGS_ALIKE(us, them) && NO_PAWNS(us, them),
        |us, them| {
            let cover =
                |side: Side<'_>| side.count(side.pawns(), side.king(), |f, r| f <= 1 && r == 1);
            let is_home =
                |side: Side<'_>| side.rank(side.king()) == 1 && from_edge(side.king()) == 1;
            let is_bare = them.count(them.pawns(), them.king(), |f, r| f <= 1 && r <= 2) <= 1;
            is_home(us) && is_home(them) && cover(us) == 3 && is_bare && us.pieces().len() >= 4
        },
    ),
    name("passer_kings", NO_PASSER, |us, them| {
        lone_passer(us, them)
            .is_some_and(|pawn| distance(us.king(), pawn) <= 2 && distance(them.king(), pawn) >= 4)
    }),
    name(
        "posts.knight",
        |us, _| us.of(Piece::Knight).is_empty(),
        |us, them| {
            let [ours, theirs] = [us, them].map(|side| side.of(Piece::Knight));
            let is_central =
                |knight: Square| from_edge(knight) >= 2 && (4..=6).contains(&us.rank(knight));
            ours.len() == 1
                && theirs.len() == 1
                && ours.iter().all(is_central)
                && theirs.is_subset(BitBoard::EDGES)
        },
    ),
    unsigned("posts", NO_PIECES),
    name("mobility", NO_PIECES, |us, them| {
        us.men().0[1..] == them.men().0[1..] && us.moves() >= them.moves() + 12
    }),
    name(
        "outposts",
        |us, them| NO_PIECES(us, them) || NO_PAWNS(us, them) && NO_PAWNS(them, us),
        |us, them| {
            let on_outposts = |side: Side<'_>, enemy: Side<'_>| {
                let is_hole =
                    |square| side.count(enemy.pawns(), square, |f, r| f == 1 && r > 0) == 0;
                let minors =
                    (side.of(Piece::Knight) | side.of(Piece::Bishop)) & side.attacks(side.pawns());
                minors
                    .iter()
                    .filter(|&minor| (4..=6).contains(&side.rank(minor)) && is_hole(minor))
                    .count()
            };
            on_outposts(us, them) > 0 && on_outposts(them, us) == 0
        },
    ),
    unsigned("posts_and_mobility", NO_PIECES),
    unsigned("pieces_and_files", NO_PIECES),
    unsigned("pieces_and_kings", NO_PIECES),
    unsigned("pawns_by_kings", NO_PAWNS),
    unsigned("passer_advance", NO_PASSER),
    name("passer_advance.path", NO_PASSER, |us, them| {
        lone_passer(us, them).is_some_and(|pawn| {
            let barred = them.attacked() | them.pieces() | them.king().bitboard();
            let chasers = them.of(Piece::Rook) | them.of(Piece::Queen);
            us.count(barred, pawn, |f, r| f == 0 && r > 0) + us.count(chasers, pawn, |f, _| f == 0)
                == 0
        })
    }),
    name(
        "targets",
        |us, them| {
            NO_PIECES(us, them) && us.attacked().is_disjoint(them.pawns() | them.king().bitboard())
        },
        |us, them| {
            !us.attacks(us.pawns()).is_disjoint(them.pieces())
                && them.attacked().is_disjoint(us.pieces())
        },
    ),
    name("checks", NO_PIECES, |us, them| us.has_check(true) && !them.has_check(false)),
    name("king_pressure", NO_PIECES, |us, them| them.pinned() > 0 && us.pinned() == 0),
    name("tempo", |_, _| false, |us, _| us.is_to_move()),
    name(
        "king_danger",
        |us, them| NO_PIECES(us, them) && NO_PAWNS(us, them),
        |us, them| us.attackers() >= 3 && them.attackers() == 0 && !us.of(Piece::Queen).is_empty(),
    ),
];

/// Our passed pawn, if it is the only one on the board and has reached the fifth rank.
fn lone_passer(us: Side<'_>, them: Side<'_>) -> Option<Square> {
    let is_alone = us.passed().len() == 1 && them.passed().is_empty();
    us.passed().next_square().filter(|&pawn| is_alone && us.rank(pawn) >= 5)
}
