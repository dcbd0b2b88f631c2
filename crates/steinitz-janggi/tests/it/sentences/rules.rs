//! A rule for each kind of sentence.

use steinitz_janggi::{Color, Piece};

use super::hearing::{
    Rule,
    board::{Board, Man, Side, Square, distance, same},
};
use crate::slow;

pub(super) const MATERIAL: &[Rule] = &[
    ("{us} is {list} up", |b, s| same(&s.lists[0], b.surplus(s.us)) && b.surplus(-s.us).is_empty()),
    ("{us} has {list} against {list}", |b, s| {
        same(&s.lists[0], b.surplus(s.us)) && same(&s.lists[1], b.surplus(-s.us))
    }),
    ("{us} has {n} point{s} more on the board, enough to win a count", |b, s| {
        points(b, s.us) == points(b, -s.us) + s.n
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
    ("{man} is within three lines of {them}'s king", |b, s| {
        distance(s.man().at, b.king(-s.us).at) <= 3
    }),
    ("{man} is within two lines of its own king", |b, s| {
        distance(s.man().at, b.king(s.us).at) <= 2
    }),
    ("{man} is four lines or more from both kings", |b, s| {
        [1, -1].iter().all(|&side| distance(s.man().at, b.king(side).at) >= 4)
    }),
    ("{man} has a pawn of its own ahead on its file", |b, s| is_behind_pawn(b, s.man(), s.us)),
    ("{man} has a pawn of {them}'s ahead on its file", |b, s| is_behind_pawn(b, s.man(), -s.us)),
    ("{king} shares its palace with {others}", |b, s| {
        s.others.iter().all(|man| man.side == s.us && in_palace(b, s.us, man.at))
    }),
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
    ("{man} can be attacked by one step of a pawn", |b, s| {
        let steps = |pawn| empty_points(b, pawn).map(move |to| b.after(pawn, to));
        b.pawns(-s.us).flat_map(steps).any(|(after, pawn)| after.attacks(pawn, s.man().at))
    }),
    ("{man} is blocked on the way to {n} point{s}", |b, s| {
        let leap = if s.man().kind == "horse" { [1, 2] } else { [2, 3] };
        let is_leap = |&at: &Square| {
            let (files, ranks) = (s.man().aside(at), s.man().ahead(at).abs());
            [files.min(ranks), files.max(ranks)] == leap
        };
        b.squares().filter(is_leap).count() == b.reach(s.man()).len() + s.n
    }),
    ("{man} is threatened, and has no retreat", |b, s| retreats(b, s.man()) == Some(0)),
    ("{man} is threatened, and has only {n} retreat{s}", |b, s| retreats(b, s.man()) == Some(s.n)),
    ("{cannon} has no screen ahead of it or on its rank", |b, s| {
        [(0, s.us), (1, 0), (-1, 0)].iter().all(|&way| !has_screen(b, s.man(), way))
    }),
    ("{cannon} has no screen ahead of it", |b, s| !has_screen(b, s.man(), (0, s.us))),
    ("{cannon} has no screen on its rank", |b, s| {
        !has_screen(b, s.man(), (1, 0)) && !has_screen(b, s.man(), (-1, 0))
    }),
    ("{us} has a safe check on {squares}", |b, s| {
        let king = b.king(-s.us);
        let checks = |man, to| {
            let (after, moved) = b.after(man, to);
            after.attacks(moved, king.at)
        };
        s.squares.iter().all(|&at| {
            let (ours, theirs) = (b.attackers(s.us, at), b.attackers(-s.us, at));
            b.side(s.us).all(|own| own.at != at)
                && (theirs.is_empty() || (theirs == [king] && ours.len() > 1))
                && ours.iter().any(|&man| checks(man, at))
        })
    }),
    ("The kings are in bikjang, and {us} would win the count", |b, s| {
        b.rules == "janggi" && are_facing(b) && points(b, s.us) >= points(b, -s.us) + 2
    }),
    ("The kings are in bikjang, which may draw", |b, _| {
        b.rules == "janggitraditional" && are_facing(b)
    }),
    ("{us} can offer bikjang, and would win the count", |b, s| {
        b.rules == "janggi" && can_face(b, s.us) && points(b, s.us) >= points(b, -s.us) + 2
    }),
    ("{us} can offer bikjang, which may draw", |b, s| {
        b.rules == "janggitraditional" && can_face(b, s.us)
    }),
    ("{man} is in line with {them}'s king, with nothing between", |b, s| {
        screens(b, s.man()) == Some(0)
    }),
    ("{man} is in line with {them}'s king, with one man between", |b, s| {
        screens(b, s.man()) == Some(1)
    }),
    ("{man} is in line with {them}'s king, with {n} men between", |b, s| {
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

/// How many men stand between a man and the enemy king, if they share a file or a rank.
fn screens(b: &Board, cannon: Man) -> Option<usize> {
    let (from, to) = (cannon.at, b.king(-cannon.side).at);
    let within = |x: i8, a: i8, b: i8| (a.min(b)..=a.max(b)).contains(&x);
    let on_line = |man: &&Man| within(man.at.0, from.0, to.0) && within(man.at.1, from.1, to.1);
    (from.0 == to.0 || from.1 == to.1).then(|| b.men.iter().filter(on_line).count() - 2)
}

fn points(b: &Board, side: Side) -> usize {
    b.side(side).map(|man| facts(man).1).sum()
}

fn is_behind_pawn(b: &Board, man: Man, owner: Side) -> bool {
    b.pawns(owner).any(|pawn| man.aside(pawn.at) == 0 && man.ahead(pawn.at) > 0)
}

/// How many retreats a man has, if it is threatened.
fn retreats(b: &Board, man: Man) -> Option<usize> {
    let is_threatened = |at| {
        let enemies = b.side(-man.side).filter(|&enemy| b.attacks(enemy, at));
        let is_protected = b.attackers(man.side, at).iter().any(|&guard| guard != man);
        let is_cheaper = |enemy: Man| enemy.kind != "king" && facts(enemy).1 < facts(man).1;
        let mut enemies = enemies.filter(|enemy| (enemy.kind, man.kind) != ("cannon", "cannon"));
        enemies.any(|enemy| is_cheaper(enemy) || !is_protected)
    };
    is_threatened(man.at).then(|| empty_points(b, man).filter(|&at| !is_threatened(at)).count())
}

fn has_screen(b: &Board, cannon: Man, (files, ranks): (i8, i8)) -> bool {
    let line = (1..10).map(|n| (cannon.at.0 + n * files, cannon.at.1 + n * ranks));
    let mut line = line.filter(|&at| b.squares().any(|square| square == at));
    line.find_map(|at| b.on(at)).is_some_and(|man| man.kind != "cannon") && line.next().is_some()
}

fn are_facing(b: &Board) -> bool {
    screens(b, b.king(1)) == Some(0)
}

fn can_face(b: &Board, side: Side) -> bool {
    empty_points(b, b.king(side)).any(|to| are_facing(&b.after(b.king(side), to).0))
}
