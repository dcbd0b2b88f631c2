use steinitz_board::{Game, Position, Rules};

use crate::position;

fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() > 10);
    rows
}

#[test]
fn castling_and_en_passant_corner_cases() {
    for row in rows(include_str!("../cases/moves.tsv")) {
        let [fen, text, verdict, fen_after, count, what] = row[..] else { panic!("{row:?}") };
        let before = position(fen);
        assert_eq!(before.legal_moves().len().to_string(), count, "{what}");
        let after = before.parse_uci(text).map(|mv| before.after(mv));
        assert_eq!(after.is_some(), verdict == "legal", "{what}");
        if let Some(after) = after {
            assert_eq!(after.to_string(), fen_after, "{what}");
            assert_eq!(after.key(), position(fen_after).key(), "{what}");
        }
    }
}

#[test]
fn extreme_positions() {
    for row in rows(include_str!("../cases/extreme.tsv")) {
        let [fen, count, perft2, state, what] = row[..] else { panic!("{row:?}") };
        let position = position(fen);
        assert_eq!(position.legal_moves().len().to_string(), count, "{what}");
        assert_eq!(position.perft(2).to_string(), perft2, "{what}");
        let otherwise = if position.in_check() { "check" } else { "-" };
        let found = position.outcome(&[]).map_or(otherwise, |outcome| outcome.reason);
        assert!(found == state || state.len() > 1 && found.starts_with(state), "{what}: {found}");
        assert_eq!(Position::unpack(&position.pack()).to_string(), fen);
    }
}

#[test]
fn dead_positions() {
    for row in rows(include_str!("../cases/draws.tsv")) {
        assert_eq!(position(row[0]).is_insufficient_material(), row[1] == "yes", "{row:?}");
    }
}

#[test]
fn published_perft_counts() {
    for (fen, depth, nodes) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
    ] {
        assert_eq!(position(fen).perft(depth), nodes, "{fen}");
        assert_eq!(position(fen).color_flipped().perft(depth), nodes, "{fen}");
    }
}

#[test]
fn start_number_zero_is_the_usual_array() {
    assert_eq!(Position::start(Rules::Chess960, 0), Position::default());
    assert_eq!(Position::start(Rules::Chess, 7), Position::default());
    assert_eq!(Position::start(Rules::Chess960, u32::MAX), Position::chess960(255 + 518));
}
