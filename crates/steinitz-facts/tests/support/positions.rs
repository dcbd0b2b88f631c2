//! Positions for the tests of every chess evaluation crate: written out, or drawn at random.

use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use steinitz_board::{Color, Game, Piece, Position, Setup, Square};

/// Reads a FEN, or a list of men as a book of studies gives it: `Kg1 Nf3 e4 v Kg8 d5`.
///
/// A king that is not named stands on e1 or e8. `Rh1*` may still castle, and a last word `b`
/// gives Black the move.
pub(crate) fn position(text: &str) -> Position {
    if text.contains('/') {
        return text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    }
    let (mut setup, mut side) = (Setup::default(), Color::White);
    for word in text.split_whitespace() {
        match word {
            "v" => side = Color::Black,
            "b" => setup.side_to_move = Color::Black,
            _ => {
                let kind = "PNBRQK".find(&word[..1]);
                let square: Square = word[kind.map_or(0, |_| 1)..][..2].parse().expect(word);
                assert!(setup.man_on(square).is_none(), "{text}: two men on {square}");
                setup.put(square, side, Piece::ALL[kind.unwrap_or(0)]);
                if word.ends_with('*') {
                    setup.castling_rooks |= square.bitboard();
                }
            }
        }
    }
    for side in Color::ALL {
        if (setup.pieces[Piece::King.index()] & setup.sides[side.index()]).is_empty() {
            setup.put(Square::E1.relative(side), side, Piece::King);
        }
    }
    Position::try_from(setup).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1836);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Positions of random games, crowded boards that no game would reach, and bare endings.
pub(crate) fn positions() -> impl Strategy<Value = Position> {
    prop_oneof![played(), scattered(40), scattered(5)]
}

fn played() -> impl Strategy<Value = Position> {
    (prop_oneof![Just(518), 0..960u32], vec(any::<usize>(), 0..120)).prop_map(|(array, picks)| {
        picks.into_iter().fold(Position::chess960(array), |now, pick| {
            let moves = now.legal_moves();
            if moves.is_empty() { now } else { now.after(moves[pick % moves.len()]) }
        })
    })
}

/// Two kings and fewer than `men` others. A man that would make the position illegal is left out.
pub(crate) fn scattered(men: usize) -> impl Strategy<Value = Position> {
    let square = || (0..64u32).prop_map(Square::new);
    let side = || select(&Color::ALL);
    let piece = prop_oneof![Just(Piece::Pawn), select(&Piece::ALL[..5])];
    let kings = [square(), square()].prop_filter("kings touch", |[a, b]| a.distance(*b) > 1);
    (kings, vec((square(), side(), piece), 0..men), side(), 0..110u16).prop_map(
        |([white, black], men, turn, clock)| {
            let mut setup = Setup::default();
            (setup.side_to_move, setup.halfmove_clock) = (turn, clock);
            setup.put(white, Color::White, Piece::King);
            setup.put(black, Color::Black, Piece::King);
            men.into_iter().fold(
                Position::try_from(setup).unwrap(),
                |now, (square, side, piece)| {
                    let mut next = *now.setup();
                    next.put(square, side, piece);
                    Position::try_from(next)
                        .ok()
                        .filter(|_| now.man_on(square).is_none())
                        .unwrap_or(now)
                },
            )
        },
    )
}

/// Every square, from a1 to h8.
pub(crate) fn squares() -> impl Iterator<Item = Square> {
    (0..64).map(Square::new)
}

/// Where a side's men of one kind stand, found square by square.
pub(crate) fn men(position: &Position, side: Color, piece: Piece) -> Vec<Square> {
    squares().filter(|&square| position.man_on(square) == Some((side, piece))).collect()
}

/// How many files to the side, and how many ranks ahead for `side`, `to` lies from `from`.
pub(crate) fn apart(from: Square, to: Square, side: Color) -> (i32, i32) {
    let ranks = i32::from(to.rank()) - i32::from(from.rank());
    (from.file().abs_diff(to.file()).into(), ranks * side.sign())
}
