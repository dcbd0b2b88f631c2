//! A rule for each kind of sentence.

use steinitz_janggi::{Color, Piece};

use super::hearing::{
    Rule,
    board::{Board, Man, Side, Square, same},
};
use crate::slow;

pub(super) const MATERIAL: &[Rule] = &[
    ("{us} is {list} up", |b, s| same(&s.lists[0], b.surplus(s.us)) && b.surplus(-s.us).is_empty()),
    ("{us} has {list} against {list}", |b, s| {
        same(&s.lists[0], b.surplus(s.us)) && same(&s.lists[1], b.surplus(-s.us))
    }),
    ("{us} has {n} point{s} more on the board, enough to win a count", |b, s| {
        let points = |side| b.side(side).map(|man| facts(man).1).sum::<usize>();
        points(s.us) == points(-s.us) + s.n
            && (s.us < 0 || s.n >= 2)
            && matches!(&*b.rules, "janggi" | "janggimodern")
    }),
    ("{us} has no rook, cannon, horse or elephant left", |b, s| force(b, s.us).is_empty()),
    ("Of rooks, cannons, horses and elephants, {us} has only {list}", |b, s| {
        same(&s.lists[0], force(b, s.us))
    }),
    ("{us} has more rooks to attack with", |b, s| b.count(s.us, "rook") > b.count(-s.us, "rook")),
    ("{us} has 1.5 points for moving second", |_, s| s.us < 0),
    ("Nothing has been taken for {n} half-move{s}", |b, s| b.clock == s.n),
    ("{us} is to move", |b, s| b.turn == s.us),
];

pub(super) const PLACES: &[Rule] = &[
    ("{man} is in the centre of its palace", |b, s| (s.man().at.0, b.rank(s.man())) == (4, 2)),
    ("{man} stands at the face of its palace", |b, s| (s.man().at.0, b.rank(s.man())) == (4, 3)),
    ("{man} is at the front of its palace", |b, s| {
        in_palace(b, s.us, s.man().at) && b.rank(s.man()) == 3
    }),
    ("{man} stands in its own palace", |b, s| in_palace(b, s.us, s.man().at)),
    ("{man} stands in {them}'s palace", |b, s| in_palace(b, -s.us, s.man().at)),
    ("{man} stands in {them}'s half", |b, s| b.rank(s.man()) > 5),
    ("{man} is on its back rank", |b, s| b.rank(s.man()) == 1),
    ("{man} is on the edge", |_, s| matches!(s.man().at.0, 0 | 8)),
    ("{man} is on a middle file", |_, s| matches!(s.man().at.0, 3..=5)),
    ("{pawn} is passed", |b, s| b.pawns(-s.us).all(|enemy| s.man().ahead(enemy.at) < 0)),
    ("{pawn} has a pawn right behind it", |b, s| {
        b.pawns(s.us).any(|own| own.front() == s.man().at)
    }),
    ("{pawns} are linked", |_, s| s.are_joined(are_linked)),
    ("{pawn} is one step from being linked", |b, s| {
        let is_linked = |b: &Board, pawn| b.pawns(s.us).any(|other| are_linked(pawn, other));
        let links = |mover: Man, to| {
            let (after, moved) = b.after(mover, to);
            b.side(s.us).all(|own| own.at != to)
                && is_linked(&after, if mover == s.man() { moved } else { s.man() })
        };
        !is_linked(b, s.man())
            && b.pawns(s.us).any(|mover| b.reach(mover).into_iter().any(|to| links(mover, to)))
    }),
];

pub(super) const ATTACKS: &[Rule] = &[
    ("{man} reaches {n} empty point{s}", |b, s| empty_points(b, s.man()).count() == s.n),
    ("{man} has no safe point", |b, s| safe_points(b, s.man()) == 0),
    ("{man} has only {n} safe point{s}", |b, s| safe_points(b, s.man()) == s.n),
    ("{man} has {n} safe point{s}", |b, s| safe_points(b, s.man()) == s.n),
    ("{man} is protected", |b, s| b.is_attacked(s.us, s.man().at)),
    ("{man} is attacked by {others}", |b, s| same(&s.others, b.attackers(-s.us, s.man().at))),
    ("{man} is unprotected, and attacked by {others}", |b, s| {
        same(&s.others, b.attackers(-s.us, s.man().at)) && !b.is_attacked(s.us, s.man().at)
    }),
    ("{cannon} is in line with {them}'s king, with nothing between", |b, s| {
        screens(b, s.man()) == Some(0)
    }),
    ("{cannon} is in line with {them}'s king, with one man between", |b, s| {
        screens(b, s.man()) == Some(1)
    }),
    ("{cannon} is in line with {them}'s king, with {n} men between", |b, s| {
        s.n > 1 && screens(b, s.man()) == Some(s.n)
    }),
    ("{king} has no advisor left", |b, s| b.count(s.us, "advisor") == 0),
    ("{king} has only one advisor left", |b, s| b.count(s.us, "advisor") == 1),
    ("{king} has both advisors", |b, s| b.count(s.us, "advisor") == 2),
    ("{king} has no empty point to step to that is not attacked", |b, s| {
        empty_points(b, s.man()).all(|at| b.is_attacked(-s.us, at))
    }),
    ("The palace of {king} is attacked by {others}", |b, s| {
        let bears = |&man: &Man| b.reach(man).iter().any(|&at| in_palace(b, s.us, at));
        same(&s.others, b.side(-s.us).filter(bears))
    }),
];

/// A man's kind, and its points in a count.
fn facts(man: Man) -> (Piece, usize) {
    match man.kind {
        "pawn" => (Piece::Pawn, 2),
        "advisor" => (Piece::Advisor, 3),
        "elephant" => (Piece::Elephant, 3),
        "horse" => (Piece::Horse, 5),
        "cannon" => (Piece::Cannon, 7),
        "rook" => (Piece::Rook, 13),
        _ => (Piece::King, 0),
    }
}

impl Board {
    /// A cannon cannot take a cannon, but protects one, since it could take whatever took that.
    pub(crate) fn reach(&self, man: Man) -> Vec<Square> {
        let color = |man: Man| if man.side > 0 { Color::White } else { Color::Black };
        let slow = slow::Board::of(self.men.iter().map(|&man| (man.at, color(man), facts(man).0)));
        let is_barred = |at| man.kind == "cannon" && self.has(-man.side, "cannon", at);
        self.squares().filter(|&at| slow.reaches(man.at, at) && !is_barred(at)).collect()
    }
}

fn force(b: &Board, side: Side) -> Vec<(usize, &'static str)> {
    let all = ["rook", "cannon", "horse", "elephant"].map(|kind| (b.count(side, kind), kind));
    all.into_iter().filter(|&(count, _)| count > 0).collect()
}

fn in_palace(b: &Board, side: Side, at: Square) -> bool {
    (3..=5).contains(&at.0) && b.rank_for(side, at) <= 3
}

fn are_linked(one: Man, other: Man) -> bool {
    one.aside(other.at) == 1 && one.ahead(other.at) == 0
}

fn empty_points(b: &Board, man: Man) -> impl Iterator<Item = Square> {
    b.reach(man).into_iter().filter(|&at| b.is_empty(at))
}

fn safe_points(b: &Board, man: Man) -> usize {
    let barred: Vec<Square> = b.pawns(-man.side).flat_map(|pawn| b.reach(pawn)).collect();
    empty_points(b, man).filter(|at| !barred.contains(at)).count()
}

/// How many men stand between a cannon and the enemy king, if they share a file or a rank.
fn screens(b: &Board, cannon: Man) -> Option<usize> {
    let (from, to) = (cannon.at, b.king(-cannon.side).at);
    let within = |x: i8, a: i8, b: i8| (a.min(b)..=a.max(b)).contains(&x);
    let on_line = |man: &&Man| within(man.at.0, from.0, to.0) && within(man.at.1, from.1, to.1);
    (from.0 == to.0 || from.1 == to.1).then(|| b.men.iter().filter(on_line).count() - 2)
}
