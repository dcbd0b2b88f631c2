use steinitz_board::{Game, Move, Position};

use crate::{position, random_positions, uci};

#[test]
fn exchanges_come_out_as_a_player_would_count() {
    for (fen, text, expected, what) in [
        ("4k3/8/8/3p4/8/8/8/3RK3 w - - 0 1", "d1d5", 100, "a loose pawn"),
        ("4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1", "d1d5", -400, "a defended pawn"),
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "d2d5", 100, "doubled rooks"),
        ("4k3/4n3/8/3p4/8/2N5/8/4RK2 w - - 0 1", "c3d5", 100, "a pinned defender"),
        ("4k3/5p2/8/6N1/2B5/8/8/4K3 w - - 0 1", "g5f7", 100, "the king cannot take back"),
        ("4k3/2p5/8/3pP3/8/8/8/4K3 w - d6 0 2", "e5d6", 0, "en passant"),
        ("7r/P3k3/8/8/8/8/8/4K3 w - - 0 1", "a7a8q", -100, "a promotion that is taken"),
        ("4k3/8/8/8/8/8/1p6/n2RK3 w - - 0 1", "d1a1", -1000, "a recapture that promotes"),
        ("4k3/8/8/3p4/8/8/8/2R1K3 w - - 0 1", "c1c4", -500, "a quiet move that hangs"),
    ] {
        let position = position(fen);
        assert_eq!(position.exchange(uci(&position, text)), expected, "{what}");
    }
    assert!(!position("4k3/8/8/3p4/8/8/8/3RK3 w - - 0 1").is_quiet());
    assert!(position("4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1").is_quiet());
}

/// Plays the cheapest legal recapture each time. `None` if a check from elsewhere interferes.
fn played_out(position: &Position, mv: Move) -> Option<i32> {
    let next = position.after(mv);
    if (next.checkers() & !mv.to().bitboard()).any() {
        return None;
    }
    let replies = next.noisy_moves().into_iter().filter(|reply| reply.to() == mv.to());
    let cheapest = replies.min_by_key(|&r| (next.man_on(r.from()), r.from(), -next.gain(r)));
    Some(position.gain(mv) - cheapest.map_or(Some(0), |reply| played_out(&next, reply))?.max(0))
}

#[test]
fn exchanges_match_playing_the_captures() {
    let mut compared = 0;
    for (position, _) in random_positions(20_000) {
        for mv in position.noisy_moves() {
            if let Some(expected) = played_out(&position, mv) {
                assert_eq!(position.exchange(mv), expected, "{mv} in {position}");
                compared += 1;
            }
        }
    }
    assert!(compared > 20_000);
}
