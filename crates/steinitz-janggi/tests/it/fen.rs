use steinitz_janggi::{Color, Position, prelude::*};

use crate::{fen_of, games::random_positions};

const BOARD: &str = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR";

#[test]
fn both_dialects_read_alike() {
    let fen = format!("{BOARD} w - - 0 1");
    let winboard = "rhea1aehr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RHEA1AEHR w 0 1";
    assert_eq!(fen.parse(), Ok(Position::default()));
    assert_eq!(winboard.parse::<Position>().unwrap().to_string(), fen);
    assert_eq!(Color::ALL.map(|side| Position::default().points(side)), [72.0, 73.5]);
}

#[test]
fn printed_fens_read_back() {
    for position in random_positions(20).filter(|position| !position.legal_moves().is_empty()) {
        let read = Position::from_fen(&position.to_string(), position.rules()).unwrap();
        assert_eq!(read.to_string(), position.to_string());
        assert_eq!(read.legal_moves(), position.legal_moves());
    }
}

#[test]
fn errors_name_the_cause() {
    for (fen, cause) in [
        (" ".into(), "empty"),
        ("8/8/8/8/8/8/8/8 w - - 0 1".into(), "10 ranks, but this has 8"),
        (BOARD.replacen("/9/", "/8/", 1) + " w 0 1", "rank 6 does not have 9 files"),
        (BOARD.replacen("/9/", &format!("/{}p/", "9".repeat(99)), 1), "rank 6"),
        (BOARD.replace('R', "Q") + " w 0 1", "'Q' is not a Janggi piece"),
        (BOARD.into(), "side to move is missing"),
        (format!("{BOARD} r - - 0 1"), "side to move is \"r\""),
        (format!("{BOARD} w KQ - 0 1"), "not \"KQ - 0 1\""),
        (format!("{BOARD} w - - 65536 1"), "65536"),
        (format!("{BOARD} w - - 0 +1"), "+1"),
        (fen_of("Ke1"), "Han has no king"),
        (fen_of("Ke1 Kd1 kf10"), "Cho has too many kings"),
        (fen_of("Ke1 kf10 ra5 rb5 rc5"), "Han has too many rooks: a set has 2"),
        (fen_of("Kc1 kf10"), "Cho's king on c1 is outside its palace"),
        (fen_of("Kd1 kf10 ae2"), "Han's advisor on e2"),
        (fen_of("Kd1 kf10 Ra10"), "not to move is in check"),
    ] {
        let error = fen.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{fen}: {error}");
    }
}
