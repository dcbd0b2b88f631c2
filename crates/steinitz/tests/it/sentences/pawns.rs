//! Rules for what is said of pawns.

use super::hearing::{
    Rule, Said,
    board::{Board, Man, Side, distance, same},
};

pub(super) const RULES: &[Rule] = &[
    ("{pawn} is isolated", |b, s| neighbours(b, s.us, s.man()).count() == 0),
    ("{pawn} is backward", |b, s| {
        let (pawn, all) = (s.man(), || neighbours(b, s.us, s.man()));
        all().count() > 0
            && all().all(|other| pawn.ahead(other.at) > 0)
            && b.pawn_attacks(-s.us, pawn.front())
    }),
    ("{pawn} is loose", |b, s| {
        !b.pawn_attacks(s.us, s.man().at)
            && neighbours(b, s.us, s.man()).all(|other| s.man().ahead(other.at) != 0)
    }),
    ("{pawns} are doubled", |b, s| {
        same(&s.men, b.pawns(s.us).filter(|p| s.man().aside(p.at) == 0))
    }),
    ("{pawns} stand abreast", |_, s| s.are_joined(|a, b| a.aside(b.at) == 1 && a.ahead(b.at) == 0)),
    ("{pawns} form a chain", |_, s| {
        s.are_joined(|a, b| a.aside(b.at) == 1 && a.ahead(b.at).abs() == 1)
    }),
    ("{pawns} are hanging pawns", |b, s| {
        let near = b.pawns(s.us).filter(|other| s.men.iter().any(|pawn| pawn.aside(other.at) <= 1));
        matches!(s.men[..], [one, other] if one.aside(other.at) == 1 && one.ahead(other.at) == 0)
            && same(&s.men, near)
            && s.men.iter().all(|&pawn| b.pawns_ahead(-s.us, pawn).count() == 0)
    }),
    ("{us} has {n} more pawn island{s} than {them}", |b, s| {
        islands(b, s.us) == islands(b, -s.us) + s.n
    }),
    ("All the pawns are on one wing", |b, _| {
        let wings: Vec<bool> = b.pawns(1).chain(b.pawns(-1)).map(|pawn| pawn.at.0 < 4).collect();
        wings.contains(&true) != wings.contains(&false)
    }),
    ("Pawns block each other on {n} file{s}", |b, s| blocked_files(b) == s.n),
    ("{us} has more knights, and pawns block each other on {n} file{s}", |b, s| {
        more(b, s, "knight")
    }),
    ("{us} has more rooks, and pawns block each other on {n} file{s}", |b, s| more(b, s, "rook")),
    ("{us} has more knights, and no pawns block each other", |b, s| more(b, s, "knight")),
    ("{us} has more rooks, and no pawns block each other", |b, s| more(b, s, "rook")),
    ("{pawn} is a candidate to become passed", |b, s| {
        let pawn = s.man();
        let helpers = neighbours(b, s.us, pawn).filter(|other| pawn.ahead(other.at) <= 0).count();
        let enemies = neighbours(b, -s.us, pawn).filter(|other| pawn.ahead(other.at) > 0).count();
        [1, -1].iter().all(|&side| b.pawns_ahead(side, pawn).count() == 0)
            && (1..=helpers).contains(&enemies)
    }),
    ("{pawn} is passed", |b, s| b.is_passed(s.us, s.man().at)),
    ("{pawn} is passed and protected", |b, s| {
        b.is_passed(s.us, s.man().at) && b.is_attacked(s.us, s.man().at)
    }),
    ("{pawn} is fewer steps from its queening square than {them}'s king", |b, s| {
        let (rank, queening) = (b.rank(s.man()), (s.man().at.0, if s.us > 0 { 7 } else { 0 }));
        8 - rank - i8::from(rank == 2) < distance(b.king(-s.us).at, queening)
    }),
    ("{king} is close to the passed pawn on {squares}", |b, s| {
        passer(b, s).is_some_and(|pawn| distance(s.man().at, pawn.front()) <= 2)
    }),
    ("{king} is far from the passed pawn on {squares}", |b, s| {
        passer(b, s).is_some_and(|pawn| distance(s.man().at, pawn.front()) >= 4)
    }),
    ("{man} is behind the passed pawn on {squares}", |b, s| {
        passer(b, s).is_some_and(|pawn| pawn.aside(s.man().at) == 0 && pawn.ahead(s.man().at) < 0)
    }),
    ("{us} guards the square ahead of the passed pawn on {squares}", |b, s| {
        passer(b, s).is_some_and(|pawn| pawn.side == s.us && b.is_attacked(s.us, pawn.front()))
    }),
    ("{pawn} has a free path", |b, s| {
        let mut path = b.squares().filter(|&at| s.man().aside(at) == 0 && s.man().ahead(at) > 0);
        path.all(|at| b.is_empty(at) && !b.is_attacked(-s.us, at))
    }),
    ("{pawn} has an empty square ahead that {them} does not attack", |b, s| {
        b.is_empty(s.man().front()) && !b.is_attacked(-s.us, s.man().front())
    }),
    ("{us} has {n} more pawn{s} free to advance than {them}", |b, s| {
        let is_free = |pawn: &Man| {
            let (us, to) = (pawn.side, pawn.front());
            b.is_empty(to) && (b.is_attacked(us, to) || !b.is_attacked(-us, to))
        };
        b.pawns(s.us).filter(is_free).count() == b.pawns(-s.us).filter(is_free).count() + s.n
    }),
];

/// A side's pawns on the files next to a man's.
fn neighbours(b: &Board, side: Side, man: Man) -> impl Iterator<Item = Man> {
    b.pawns(side).filter(move |pawn| man.aside(pawn.at) == 1)
}

fn islands(b: &Board, side: Side) -> usize {
    (0..8).filter(|&file| b.pawns_on(side, file) > 0 && b.pawns_on(side, file - 1) == 0).count()
}

fn blocked_files(b: &Board) -> usize {
    let is_blocked = |pawn: Man| b.has(-1, "pawn", pawn.front());
    (0..8).filter(|&file| b.pawns(1).any(|pawn| pawn.at.0 == file && is_blocked(pawn))).count()
}

fn more(b: &Board, s: &Said, kind: &'static str) -> bool {
    b.count(s.us, kind) > b.count(-s.us, kind) && blocked_files(b) == s.n
}

/// The passed pawn of either side on the one square that is named.
fn passer(b: &Board, s: &Said) -> Option<Man> {
    b.on(s.squares[0]).filter(|pawn| s.squares.len() == 1 && b.is_passed(pawn.side, pawn.at))
}
