//! Rules for what is said of the textbook endings.

use std::collections::BTreeSet;

use steinitz::{Color, terms::pawn_wins};

use super::{
    hearing::{
        Rule,
        board::{Board, Man, Side, Square, distance},
    },
    moves::is_light,
};

pub(super) const RULES: &[Rule] = &[
    ("{us}'s bare king is stalemated", |b, s| {
        let king = b.king(s.us);
        b.turn == s.us
            && army(b, s.us).is_empty()
            && !b.is_attacked(-s.us, king.at)
            && b.reach(king).into_iter().all(|to| b.play(king, to).is_none())
    }),
    ("{pawn} wins alone against the bare king", |b, s| {
        let color = |side| if side > 0 { Color::White } else { Color::Black };
        let at = |man: Man| steinitz::Square::at(man.at.0 as u8, man.at.1 as u8);
        let [king, their_king] = [s.us, -s.us].map(|side| at(b.king(side)));
        army(b, -s.us).is_empty()
            && pawn_wins(color(s.us), king, at(s.man()), their_king, color(b.turn))
    }),
    ("{pawn} is {n} move{s} from queening", |b, s| (8 - b.rank(s.man())).min(5) as usize == s.n),
    ("{us}'s queen faces only pawns", |b, s| {
        b.count(s.us, "queen") > 0 && b.officers(-s.us).count() == 0 && b.count(-s.us, "pawn") > 0
    }),
    ("{us}'s queen faces only a rook and a pawn", |b, s| {
        b.count(s.us, "queen") > 0 && army(b, -s.us) == ["pawn", "rook"]
    }),
    ("{us}'s queen faces only a minor piece and {n} pawn{s}", |b, s| {
        let pieces = Vec::from_iter(b.officers(-s.us).map(|man| man.kind));
        b.count(s.us, "queen") > 0
            && matches!(pieces[..], ["knight" | "bishop"])
            && b.count(-s.us, "pawn") == s.n
    }),
    ("{us}'s queen faces a lone piece", |b, s| {
        b.count(s.us, "queen") > 0 && matches!(army(b, -s.us)[..], ["knight" | "bishop" | "rook"])
    }),
    (
        "{them}'s king cannot catch {others}",
        |b, s| matches!(s.others[..], [pawn] if pawn.side == s.us && b.is_passed(s.us, pawn.at) && outruns(b, pawn)),
    ),
    ("{them}'s king is cut off from {others}", |b, s| {
        let (king, pawn) = (b.king(-s.us).at, s.others[0]);
        let parts =
            |line: i8, king: i8, pawn: i8| king != line && (king - line) * (pawn - line) <= 0;
        let cuts =
            |rook: Man| parts(rook.at.0, king.0, pawn.at.0) || parts(rook.at.1, king.1, pawn.at.1);
        b.has(s.us, "pawn", pawn.at) && b.all(s.us, "rook").any(cuts)
    }),
    ("{us}'s king stands in front of the only enemy pawn", |b, s| {
        let king = b.king(s.us).at;
        b.count(-s.us, "pawn") == 1
            && b.pawns(-s.us).all(|p| p.aside(king) == 0 && p.ahead(king) > 0)
    }),
    ("{us} has only {n} pawn{s} to stop", |b, s| b.count(-s.us, "pawn") == s.n),
    ("{them} has a fortress against the bishop and its blocked pawn", |b, s| {
        army(b, s.us) == ["bishop", "pawn"]
            && army(b, -s.us) == ["pawn"]
            && b.pawns(s.us).all(|pawn| {
                let is_in_reach = distance(b.king(-s.us).at, pawn.at) <= 6;
                is_blocked(b, pawn) && b.rank(pawn) == 6 && from_edge(pawn) <= 1 && is_in_reach
            })
    }),
    ("{them}'s bishop has a fortress against the rook and pawn", |b, s| {
        army(b, s.us) == ["pawn", "rook"]
            && army(b, -s.us) == ["bishop"]
            && b.pawns(s.us).all(|pawn| is_in_safe_corner(b, pawn))
    }),
    ("{them}'s bishop and blocked pawn form a fortress against the rook", |b, s| {
        army(b, s.us) == ["pawn", "rook"]
            && army(b, -s.us) == ["bishop", "pawn"]
            && b.pawns(s.us).all(|pawn| {
                let guards =
                    b.all(-s.us, "bishop").all(|it| is_light(it.at) == is_light(pawn.front()));
                let is_near = distance(b.king(-s.us).at, goal(pawn)) <= 3;
                is_blocked(b, pawn)
                    && from_edge(pawn) == 0
                    && (guards && is_near || is_in_safe_corner(b, pawn))
            })
    }),
    ("{them}'s rook and pawn form a fortress against the queen", |b, s| {
        let squares =
            |rook: Man| [vec![rook.at], if b.turn == rook.side { b.reach(rook) } else { vec![] }];
        let mut posts = b.all(-s.us, "rook").flat_map(squares).flatten();
        army(b, s.us) == ["queen"]
            && army(b, -s.us) == ["pawn", "rook"]
            && posts.any(|post| b.pawn_attacks(-s.us, post))
            && b.pawns(-s.us).all(|pawn| b.attacks(b.king(-s.us), pawn.at))
    }),
    ("A pawn wall keeps {us} from the enemy pawns", |b, s| {
        b.side(s.us).all(|man| !ever_takes_a_pawn(b, man))
    }),
];

/// A side's men but for the king, in the order of the alphabet.
fn army(b: &Board, side: Side) -> Vec<&'static str> {
    let mut kinds: Vec<_> =
        b.side(side).map(|man| man.kind).filter(|&kind| kind != "king").collect();
    kinds.sort_unstable();
    kinds
}

fn goal(pawn: Man) -> Square {
    (pawn.at.0, if pawn.side > 0 { 7 } else { 0 })
}

fn from_edge(pawn: Man) -> i8 {
    pawn.at.0.min(7 - pawn.at.0)
}

fn is_blocked(b: &Board, pawn: Man) -> bool {
    b.has(-pawn.side, "pawn", pawn.front())
}

fn is_in_safe_corner(b: &Board, pawn: Man) -> bool {
    from_edge(pawn) == 0
        && matches!(b.rank(pawn), 5 | 6)
        && distance(b.king(-pawn.side).at, goal(pawn)) <= 2
        && b.all(-pawn.side, "bishop").all(|bishop| is_light(bishop.at) != is_light(goal(pawn)))
}

/// Whether the pawn queens safely by running, wherever the enemy king walks among kings and pawns.
fn outruns(b: &Board, pawn: Man) -> bool {
    let mut still = b.clone();
    still.men.retain(|&man| man != pawn && matches!(man.kind, "pawn" | "king"));
    let is_open =
        |to: &Square| !still.is_attacked(pawn.side, *to) && !still.has(-pawn.side, "pawn", *to);
    let walk = |from: &[Square]| -> Vec<Square> {
        let is_next = |to: &Square| from.iter().any(|&at| distance(at, *to) == 1);
        b.squares().filter(|to| from.contains(to) || is_next(to) && is_open(to)).collect()
    };
    let (mut kings, mut pawn) = (vec![b.king(-pawn.side).at], pawn);
    if b.turn != pawn.side {
        kings = walk(&kings);
    }
    while !kings.contains(&pawn.at) && !kings.contains(&pawn.front()) {
        if pawn.at == goal(pawn) {
            return true;
        }
        let step = if b.rank(pawn) == 2 { 2 } else { 1 };
        (pawn.at.1, kings) = (pawn.at.1 + step * pawn.side, walk(&kings));
    }
    false
}

/// Tries every move of one man, again and again, with only the pawns that cannot move in its way.
fn ever_takes_a_pawn(b: &Board, man: Man) -> bool {
    let is_stuck = |pawn: &Man| {
        let mut ahead = (1..).map(|n| (pawn.at.0, pawn.at.1 + n * pawn.side));
        ahead
            .find(|&at| !b.has(pawn.side, "pawn", at))
            .is_some_and(|at| b.has(-pawn.side, "pawn", at))
    };
    let mut wall = b.clone();
    wall.men.retain(|it| it.kind == "pawn" && (it.side != man.side || is_stuck(it)));
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![man.at]);
    while let Some(at) = waiting.pop() {
        let (man, is_pawn) = (Man { at, ..man }, man.kind == "pawn");
        let mut moves = wall.reach(man);
        moves.retain(|&to| man.kind != "king" || !wall.is_attacked(-man.side, to));
        if moves.iter().any(|&to| wall.has(-man.side, "pawn", to)) || is_pawn && at == goal(man) {
            return true;
        }
        let moves = if is_pawn { vec![man.front()] } else { moves };
        waiting.extend(moves.into_iter().filter(|&to| wall.is_empty(to) && seen.insert(to)));
    }
    false
}
