//! Rules for what is said of material and of endings.

use steinitz::{Color, Square, terms::pawn_wins};

use super::{
    hearing::{
        Rule,
        board::{Board, Man, Side, distance, same},
    },
    moves::{is_light, value},
};

pub(super) const RULES: &[Rule] = &[
    ("{us} is {list} up", |b, s| same(&s.lists[0], b.surplus(s.us)) && b.surplus(-s.us).is_empty()),
    ("{us} has {list} against {list}", |b, s| {
        same(&s.lists[0], b.surplus(s.us)) && same(&s.lists[1], b.surplus(-s.us))
    }),
    ("{us} has the bishop pair", |b, s| shades(b, s.us) == [true; 2]),
    ("The bishops are on opposite colours", |b, _| {
        matches!(
            [shades(b, 1), shades(b, -1)].concat()[..],
            [true, false, false, true] | [false, true, true, false]
        )
    }),
    ("{us} has no pawns left", |b, s| b.count(s.us, "pawn") == 0),
    ("{us} has only {n} pawn{s} left", |b, s| b.count(s.us, "pawn") == s.n),
    ("Only kings and pawns are left", |b, _| only(b, &["king", "pawn"])),
    ("Only rooks and pawns are left", |b, _| only(b, &["king", "pawn", "rook"])),
    ("No pawn has moved and nothing has been taken for {n} half-move{s}", |b, s| b.clock == s.n),
    ("No pawn has moved and nothing has been taken for {n} half-moves or more", |b, s| {
        b.clock >= s.n
    }),
    ("Neither side has enough left to force mate", |b, _| {
        [1, -1].iter().all(|&side| b.count(side, "pawn") == 0 && !can_mate(b, side))
    }),
    ("{us} has enough to mate the bare king", |b, s| {
        b.side(-s.us).count() == 1 && can_mate(b, s.us)
    }),
    ("{us} has no pawns, and too little to force mate", |b, s| {
        b.count(s.us, "pawn") == 0 && !can_mate(b, s.us)
    }),
    ("{us} has no pawns, and at most a minor piece more", |b, s| {
        let points = |side| b.side(side).map(value).sum::<i32>();
        b.count(s.us, "pawn") == 0 && points(s.us) - points(-s.us) <= 3
    }),
    ("{them}'s king holds the draw against the lone pawn", |b, s| {
        lone_pawn(b, s.us) == Some(false)
    }),
    ("{them}'s king cannot stop the lone pawn", |b, s| lone_pawn(b, s.us) == Some(true)),
    ("{them}'s king holds the corner against the rook's pawn", |b, s| {
        b.count(s.us, "pawn") == 1 && holds_corner(b, s.us)
    }),
    ("{them}'s king holds the corner against the rook's pawns", |b, s| {
        b.count(s.us, "pawn") > 1 && holds_corner(b, s.us)
    }),
    ("{us} is to move", |b, s| b.turn == s.us),
];

/// Whether a side has a bishop on the dark squares, and on the light.
fn shades(b: &Board, side: Side) -> [bool; 2] {
    [false, true].map(|light| b.all(side, "bishop").any(|bishop| is_light(bishop.at) == light))
}

/// Whether these kinds are on the board, and no others.
fn only(b: &Board, kinds: &[&str]) -> bool {
    b.men.iter().all(|man| kinds.contains(&man.kind))
        && kinds.iter().all(|&kind| b.men.iter().any(|man| man.kind == kind))
}

fn can_mate(b: &Board, side: Side) -> bool {
    let [knights, bishops, rooks, queens] =
        ["knight", "bishop", "rook", "queen"].map(|kind| b.count(side, kind));
    rooks + queens > 0 || shades(b, side) == [true; 2] || knights * bishops > 0 || knights >= 3
}

/// Whether a side wins, if it has king and pawn against king.
fn lone_pawn(b: &Board, us: Side) -> Option<bool> {
    let pawn = b.pawns(us).next().filter(|_| b.men.len() == 3)?;
    let color = |side| if side > 0 { Color::White } else { Color::Black };
    let at = |man: Man| Square::at(man.at.0 as u8, man.at.1 as u8);
    Some(pawn_wins(color(us), at(b.king(us)), at(pawn), at(b.king(-us)), color(b.turn)))
}

fn holds_corner(b: &Board, us: Side) -> bool {
    [0, 7].map(|file| (file, if us > 0 { 7 } else { 0 })).into_iter().any(|corner| {
        b.pawns(us).all(|pawn| pawn.at.0 == corner.0)
            && distance(b.king(-us).at, corner) <= 1
            && b.officers(us)
                .all(|man| man.kind == "bishop" && is_light(man.at) != is_light(corner))
    })
}
