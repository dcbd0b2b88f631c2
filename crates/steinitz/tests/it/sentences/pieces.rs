//! Rules for what is said of where the men stand, and of what they attack.

use super::{
    hearing::{
        Rule,
        board::{Board, Man, Side, Square, same},
    },
    moves::{is_light, value},
};

pub(super) const PLACES: &[Rule] = &[
    ("{man} is on its back rank", |b, s| b.rank(s.man()) == 1),
    ("{men} are on their back rank", |b, s| s.men.iter().all(|&man| b.rank(man) == 1)),
    ("{man} has reached its fourth rank", |b, s| b.rank(s.man()) == 4),
    ("{man} is on its seventh rank", |b, s| b.rank(s.man()) == 7),
    ("{man} stands in {them}'s half", |b, s| b.rank(s.man()) > 4),
    ("{man} is on a central file", |_, s| matches!(s.man().at, (3 | 4, _))),
    ("{man} stands in the centre", |_, s| matches!(s.man().at, (3 | 4, 3 | 4))),
    ("{man} is in the middle of the board", |_, s| is_middle(s.man().at)),
    ("{man} is on the rim", |_, s| matches!(s.man().at, (0 | 7, _))),
    ("{man} is in the corner", |_, s| matches!(s.man().at, (0 | 7, 0 | 7))),
    ("{man} is on a long diagonal", |_, s| {
        [s.man().at.1, 7 - s.man().at.1].contains(&s.man().at.0)
    }),
    ("{man} stands on an outpost", |b, s| is_outpost(b, s.us, s.man().at)),
    (
        "{knight} eyes the outpost on {squares}",
        |b, s| matches!(s.squares[..], [at] if is_outpost(b, s.us, at) && b.attacks(s.man(), at)),
    ),
    ("{man} is shielded by the pawn in front of it", |b, s| {
        b.on(s.man().front()).is_some_and(|man| man.kind == "pawn")
    }),
    ("{bishop} is hemmed in by {n} of its own pawns", |b, s| {
        let bars = |pawn: Man| s.man().ahead(pawn.at) > 0 && b.attacks(s.man(), pawn.at);
        on_colour(b, s.us, s.man()) == s.n
            && 2 * s.n > b.count(s.us, "pawn")
            && b.pawns(s.us).any(bars)
    }),
    ("{bishop} shares its colour with {n} of its own pawns", |b, s| {
        on_colour(b, s.us, s.man()) == s.n
    }),
    ("{bishop} shares its colour with {n} enemy pawn{s}", |b, s| {
        on_colour(b, -s.us, s.man()) == s.n
    }),
    ("{bishop} has only {n} of its own pawns on its colour", |b, s| {
        on_colour(b, s.us, s.man()) == s.n
    }),
    ("{bishop} has none of its own pawns on its colour", |b, s| on_colour(b, s.us, s.man()) == 0),
    (
        "{man} blockades {others}",
        |_, s| matches!(s.others[..], [pawn] if pawn.kind == "pawn" && pawn.side != s.us && pawn.front() == s.man().at),
    ),
    ("{rook} is on an open file", |b, s| {
        [1, -1].map(|side| b.pawns_on(side, s.man().at.0)) == [0; 2]
    }),
    ("{rook} is on a half-open file", |b, s| {
        b.pawns_on(s.us, s.man().at.0) == 0 && b.pawns_on(-s.us, s.man().at.0) > 0
    }),
    ("{rook} has no pawn of its own ahead on its file", |b, s| {
        b.pawns_ahead(s.us, s.man()).count() == 0
    }),
    ("{rook} has no enemy pawn ahead on its file", |b, s| {
        b.pawns_ahead(-s.us, s.man()).count() == 0
    }),
    ("{rook} is behind a blocked pawn of its own", |b, s| {
        b.pawns_ahead(s.us, s.man()).any(|pawn| b.side(-s.us).any(|man| man.at == pawn.front()))
    }),
    ("{rook} is shut in by its king", |b, s| {
        let (rook, king) = (s.man(), b.king(s.us));
        [b.rank(rook), b.rank(king)] == [1; 2]
            && (rook.at.0 < king.at.0) == (king.at.0 < 4)
            && !b.rights(s.us).contains(&rook.at.0)
    }),
];

pub(super) const ATTACKS: &[Rule] = &[
    ("{man} reaches {n} empty square{s}", |b, s| {
        b.reach(s.man()).into_iter().filter(|&at| b.is_empty(at)).count() == s.n
    }),
    ("{bishop} bears on {n} square{s} in the middle of the board", |b, s| {
        b.reach(s.man()).into_iter().filter(|&at| is_middle(at)).count() == s.n
    }),
    ("{man} has no safe square", |b, s| safe_squares(b, s.man()) == 0),
    ("{man} has only {n} safe square{s}", |b, s| safe_squares(b, s.man()) == s.n),
    ("{man} has {n} safe square{s}", |b, s| safe_squares(b, s.man()) == s.n),
    ("{us}'s pieces have {n} more safe square{s} than {them}'s", |b, s| {
        let total = |side| b.officers(side).map(|man| safe_squares(b, man)).sum::<usize>();
        total(s.us) == total(-s.us) + s.n
    }),
    ("{us} wins {n} more disputed square{s} than {them}", |b, s| {
        let count = |side, at| b.attackers(side, at).len();
        let won = |side: Side| {
            b.squares().filter(|&at| (1..count(side, at)).contains(&count(-side, at))).count()
        };
        won(s.us) == won(-s.us) + s.n
    }),
    ("{man} is protected", |b, s| b.is_attacked(s.us, s.man().at)),
    ("{man} is protected by a pawn", |b, s| b.pawn_attacks(s.us, s.man().at)),
    ("{man} is attacked by {others}", |b, s| same(&s.others, b.attackers(-s.us, s.man().at))),
    ("{man} is unprotected, and attacked by {others}", |b, s| {
        same(&s.others, b.attackers(-s.us, s.man().at)) && !b.is_attacked(s.us, s.man().at)
    }),
    ("{man} can be hit by a pawn's step to {squares}", |b, s| {
        let can_step = |pawn: Man, to: Square| {
            let most = if b.rank(pawn) == 2 { 2 } else { 1 };
            pawn.aside(to) == 0
                && (1..=most).contains(&pawn.ahead(to))
                && b.is_empty(pawn.front())
                && b.is_empty(to)
        };
        let hits = |(after, pawn): (Board, Man)| after.attacks(pawn, s.man().at);
        s.squares.iter().all(|&to| {
            b.pawns(-s.us).any(|pawn| can_step(pawn, to) && b.play(pawn, to).is_some_and(hits))
        })
    }),
];

fn is_middle(square: Square) -> bool {
    matches!(square, (2..=5, 2..=5))
}

fn is_outpost(b: &Board, us: Side, at: Square) -> bool {
    (4..=6).contains(&b.rank_for(us, at)) && b.pawn_attacks(us, at) && !b.pawn_could_attack(-us, at)
}

/// How many of a side's pawns stand on a bishop's colour.
fn on_colour(b: &Board, side: Side, bishop: Man) -> usize {
    b.pawns(side).filter(|pawn| is_light(pawn.at) == is_light(bishop.at)).count()
}

fn safe_squares(b: &Board, man: Man) -> usize {
    let cheaper = b.side(-man.side).filter(|&enemy| value(enemy) < value(man));
    let mut barred: Vec<Square> = cheaper.flat_map(|enemy| b.reach(enemy)).collect();
    barred.extend(b.side(man.side).map(|own| own.at));
    b.reach(man).iter().filter(|at| !barred.contains(at)).count()
}
