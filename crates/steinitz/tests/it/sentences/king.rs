//! Rules for what is said of kings.

use super::hearing::{
    Rule,
    board::{Board, Man, Side, Square, distance, same},
};

pub(super) const RULES: &[Rule] = &[
    ("{king} has left its first two ranks", |b, s| b.rank(s.man()) > 2),
    ("{king} is tucked away", |b, s| b.rank(s.man()) <= 2 && !(3..=5).contains(&s.man().at.0)),
    ("{king} is castled", |b, s| {
        let corner = if s.man().at.0 < 4 { 0 } else { 7 };
        let from_corner = |man: Man| (man.at.0 - corner).abs();
        let is_shut_in = |rook| b.rank(rook) == 1 && from_corner(rook) < from_corner(s.man());
        b.rank(s.man()) == 1 && from_corner(s.man()) <= 2 && !b.all(s.us, "rook").any(is_shut_in)
    }),
    ("{king} keeps the right to castle", |b, s| !b.rights(s.us).is_empty()),
    ("{king} keeps the right to castle on only one wing", |b, s| b.rights(s.us).len() == 1),
    ("{king} may no longer castle", |b, s| b.rights(s.us).is_empty()),
    ("{king} has no air", |b, s| {
        let mut exits = b.reach(s.man()).into_iter().filter(|&at| b.rank_for(s.us, at) == 2);
        b.rank(s.man()) == 1
            && exits.all(|at| b.side(s.us).any(|man| man.at == at) || b.pawn_attacks(-s.us, at))
    }),
    ("{king} has the cover of {n} pawn{s}", |b, s| before(b, s.man(), s.us, 2).len() == s.n),
    ("{king} has no cover", |b, s| covered(b, s.man()).is_empty()),
    ("{king} has cover on only one file", |b, s| covered(b, s.man()).len() == 1),
    ("{king} has no cover on the {file}-file", |b, s| {
        is_kings_file(s.man(), s.file) && !covered(b, s.man()).contains(&s.file)
    }),
    ("{king} faces a storm by {others}", |b, s| same(&s.others, before(b, s.man(), -s.us, 3))),
    ("{pawn} has gone ahead of its king", |b, s| {
        b.rank(s.man()) > 2 && b.king(s.us).ahead(s.man().at) > 1
    }),
    ("{king} has {n} hole{s} ahead: {squares}", |b, s| {
        let is_ahead = |&at: &Square| {
            s.man().aside(at) <= 1
                && (1..=2).contains(&s.man().ahead(at))
                && b.rank_for(s.us, at) > 2
        };
        let holes = b.squares().filter(is_ahead).filter(|&at| !b.pawn_could_attack(s.us, at));
        s.n == s.squares.len() && same(&s.squares, holes)
    }),
    ("{them} has no pawn on the {file}-file, by {king}", |b, s| {
        b.pawns_on(-s.us, s.file) == 0 && (s.file - s.man().at.0).abs() <= 1
    }),
    ("{man} is near {them}'s king", |b, s| distance(s.man().at, b.king(-s.us).at) <= 3),
    ("The squares around {king} are attacked by {others}", |b, s| {
        let bears = |&man: &Man| b.reach(man).iter().any(|&at| Board::is_around(s.man(), at));
        same(&s.others, b.officers(-s.us).filter(bears))
    }),
    ("{man} stands by its king", |b, s| Board::is_around(b.king(s.us), s.man().at)),
    ("{man} is pinned to its king", |b, s| b.shields(s.man(), s.us)),
    ("{man} masks a check on {them}'s king", |b, s| b.shields(s.man(), -s.us)),
    ("{us} has a check on {squares}", |b, s| {
        s.squares.iter().all(|&at| checks(b, s.us, at).next().is_some())
    }),
    ("{us} has a safe check on {squares}", |b, s| {
        let is_safe = |after: Board, at| match after.attackers(-s.us, at)[..] {
            [] => true,
            [guard] => matches!(guard.kind, "king" | "queen") && after.is_attacked(s.us, at),
            _ => false,
        };
        s.squares.iter().all(|&at| checks(b, s.us, at).any(|after| is_safe(after, at)))
    }),
    ("{king} is in check from {others}", |b, s| same(&s.others, b.attackers(-s.us, s.man().at))),
    ("{king} protects {others}", |b, s| {
        s.others.iter().all(|man| man.side == s.us && b.attacks(s.man(), man.at))
    }),
    ("{king} has no pawn of its own within two steps", |b, s| {
        b.pawns(s.us).all(|pawn| distance(pawn.at, s.man().at) > 2)
    }),
    ("{king} is within two steps of {others}", |_, s| {
        s.others.iter().all(|man| distance(man.at, s.man().at) <= 2)
    }),
];

fn is_kings_file(king: Man, file: i8) -> bool {
    Board::is_around(king, (file, king.at.1))
}

/// A side's pawns on a king's three files, from its rank to `depth` ranks ahead.
fn before(b: &Board, king: Man, side: Side, depth: i8) -> Vec<Man> {
    let is_close = |pawn: &Man| (0..=depth).contains(&king.ahead(pawn.at));
    b.pawns(side).filter(|pawn| is_kings_file(king, pawn.at.0)).filter(is_close).collect()
}

fn covered(b: &Board, king: Man) -> Vec<i8> {
    let cover = before(b, king, king.side, 2);
    (0..8).filter(|&file| cover.iter().any(|pawn| pawn.at.0 == file)).collect()
}

/// The board after each legal move by which a piece gives check from this square.
fn checks(b: &Board, us: Side, to: Square) -> impl Iterator<Item = Board> {
    let moves = b.officers(us).filter(move |&man| b.attacks(man, to));
    let played = moves.filter_map(move |man| b.play(man, to));
    played.filter(move |(after, man)| after.attacks(*man, b.king(-us).at)).map(|(after, _)| after)
}
