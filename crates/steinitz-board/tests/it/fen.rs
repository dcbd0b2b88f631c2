use steinitz_board::{Game, Position, Rules};

use crate::{position, random_positions};

#[test]
fn errors_name_their_cause() {
    for (fen, cause) in [
        (" ", "empty"),
        ("8/8/8/8/8/8/8/8 w - - 0 1", "board is empty"),
        ("4k3/8/8/8/8/8/4K3 w - - 0 1", "7 ranks"),
        ("4k3/pp4p/8/8/8/8/8/4K3 w - - 0 1", "rank 7 has 7 squares"),
        ("4k3/8/8/8/8/8/8/4K3R w - - 0 1", "rank 1 has 9 squares"),
        ("4k3/44/8/8/8/8/8/4K3 w - - 0 1", "two digits"),
        ("4k3/8/8/8/8/8/8/T3K3 w - - 0 1", "letter 'T'"),
        ("4k3/8/8/8/8/8/8/4K3", "side to move is missing"),
        ("4k3/8/8/8/8/8/8/4K3 W - - 0 1", "side to move is \"W\""),
        ("4k3/8/8/8/8/8/8/4K3 w - -", "halfmove clock is missing"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 bm", "unexpected \"bm\""),
        ("4k3/8/8/8/8/8/8/4K3 w - e9 0 1", "en passant field"),
        ("4k3/8/8/8/8/8/8/4K3 w - e6 0 1", "en passant on e6"),
        ("4k3/4p3/8/3Pp3/8/8/8/4K3 w - e6 0 1", "en passant on e6"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -3 1", "halfmove clock"),
        ("4k3/8/8/8/8/8/8/4K3 w - - +3 1", "halfmove clock"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 65536", "move number"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 0", "move number"),
        ("4k3/8/8/8/8/8/8/4K2R w KK - 0 1", "castling field"),
        ("4k3/8/8/8/8/8/8/4K2R w K- - 0 1", "castling field"),
        ("4k3/8/8/8/8/8/8/4K1R1 w K - 0 1", "castling right K"),
        ("4k3/8/8/8/8/8/8/4K1R1 w H - 0 1", "rook on h1"),
        ("4k3/8/8/8/8/8/8/4K1RR w GH - 0 1", "second"),
        ("4k3/8/8/8/8/8/8/3KN2r w H - 0 1", "rook on h1"),
        ("8/8/8/8/8/8/8/4K3 w kq - 0 1", "Black has no king"),
        ("4k3/8/8/8/8/8/8/K3K3 w - - 0 1", "White has 2 kings"),
        ("P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "pawn stands on a8"),
        ("6k1/8/8/3B4/8/8/8/6K1 w - - 0 1", "Black is in check"),
        ("8/8/8/8/8/8/8/5kK1 b - - 0 1", "White is in check"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1", "9 pawns"),
        ("4k3/8/8/8/8/Q7/PPPPPPPP/RNBQKBNR w - - 0 1", "17 men"),
    ] {
        let error = fen.parse::<Position>().expect_err(fen).to_string();
        assert!(error.contains(cause), "{fen}: {error}");
    }
}

#[test]
fn printing_is_canonical() {
    for (board, given, printed) in [
        ("r3k2r/8/8/8/8/8/8/R3K2R w", "AHah -", "KQkq -"),
        ("1r1k1r2/8/8/8/8/8/8/3K1R1R w", "Fkq -", "Ffb -"),
        ("1r2k2r/8/8/8/8/8/8/R3K2R w", "HAb -", "HAb -"),
        ("4k3/8/8/8/2P5/8/8/4K3 b", "- c3", "- -"),
        ("3r2k1/8/8/2pP4/8/8/8/3K4 w", "- c6", "- -"),
        ("8/8/8/2k5/3Pp3/8/6K1/8 b", "- d3", "- d3"),
    ] {
        let found = position(&format!("{board} {given} 0 1")).to_string();
        assert_eq!(found, format!("{board} {printed} 0 1"));
    }
    let x_fen = "nrkbbqrn/pppppppp/8/8/8/8/PPPPPPPP/NRKBBQRN w KQkq - 0 1";
    assert!(x_fen.parse::<Position>().is_err());
    let read = Position::from_fen(x_fen, Rules::Chess960).unwrap();
    assert_eq!(read.to_string(), x_fen.replace("KQkq", "GBgb"));
}

#[test]
fn counters_stop_at_sixteen_bits() {
    let last = position("r3k3/8/8/8/8/8/8/4K3 b - - 65535 65535");
    assert!(last.after(last.legal_moves()[0]).to_string().ends_with(" 65535 65535"));
}

#[test]
fn damaged_fens_are_refused_or_playable() {
    let mut random = fastrand::Rng::with_seed(4);
    let alphabet: Vec<char> = "PNBRQKpnbrqk0123456789/ -wacehAHé".chars().collect();
    let mut accepted = 0;
    for (original, _) in random_positions(30_000) {
        let mut text: Vec<char> = original.to_string().chars().collect();
        for _ in 0..random.usize(1..3) {
            let at = random.usize(..text.len());
            text.splice(at..at + random.usize(..2), random.choice(&alphabet).copied());
        }
        if let Ok(damaged) = String::from_iter(text).parse::<Position>() {
            accepted += 1;
            assert_eq!(position(&damaged.to_string()), damaged);
            for mv in damaged.legal_moves() {
                assert!(
                    Position::try_from(*damaged.after(mv).setup()).is_ok(),
                    "{mv} in {damaged}"
                );
            }
        }
    }
    assert!(accepted > 500, "{accepted}");
}
