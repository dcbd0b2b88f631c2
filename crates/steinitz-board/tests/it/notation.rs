use cozy_chess::{Board, util::display_san_move};
use steinitz_board::{Bitboard, Game, Piece, Position, Rules, SanError};

use crate::{position, random_positions, uci};

#[test]
fn san_matches_cozy_chess_and_reads_back() {
    for (position, played) in random_positions(6_000) {
        let board: Board = position.to_string().parse().unwrap();
        for mv in position.legal_moves() {
            let san = position.san(mv);
            assert_eq!(san, display_san_move(&board, mv.to_string().parse().unwrap()).to_string());
            assert_eq!(position.parse_san(&san), Ok(mv), "{san} in {position}");
        }
        for &rules in Position::RULES {
            assert_eq!(position.parse_uci(&position.uci(played, rules)), Some(played));
        }
    }
}

#[test]
fn san_finds_no_move_that_is_illegal() {
    for (position, _) in random_positions(30_000).step_by(30) {
        let legal = position.legal_moves();
        let hints = ["N", "B", "R", "Q", "K", "", "a", "b", "c", "d", "e", "f", "g", "h"];
        for (hint, to) in
            hints.into_iter().flat_map(|h| Bitboard::FULL.into_iter().map(move |s| (h, s)))
        {
            if let Ok(mv) = position.parse_san(format!("{hint}{to}")) {
                assert!(legal.contains(&mv) && mv.to() == to, "{hint}{to} in {position}");
            }
        }
    }
}

#[test]
fn san_is_read_as_people_write_it() {
    let position = position("1n2k3/P7/8/3pP3/8/5N2/2P5/RN2K2R w KQ d6 0 20");
    for (meant, spellings) in [
        ("e1g1", &["O-O", "0-0", "o-o", "OO", "O-O+!", "e1g1", "e1-g1"][..]),
        ("a7a8q", &["a8=Q", "a8Q", "a8=q", "a8(Q)", "a8/Q", "a7a8q", "a7-a8=Q#"]),
        ("a7b8b", &["axb8=B", "ab8B", "axb8b"]),
        ("e5d6", &["exd6", "ed6", "exd6e.p.", "exd6 e.p.", "exd6ep+", "e5:d6"]),
        ("c2c4", &["c4", "Pc4", "c2-c4", "c4?!"]),
        ("f3d2", &["Nfd2", "N3d2", "Nf3d2", "Nf3-d2", "f3d2"]),
    ] {
        for text in spellings {
            assert_eq!(position.parse_san(text), Ok(uci(&position, meant)), "{text}");
        }
    }
    assert_eq!(position.parse_san("Nd2"), Err(SanError::Ambiguous));
    for text in ["O-O-O", "a8", "a8=K", "c4=Q", "Kg1", "d6", "Qd1", "Nc3=Q"] {
        assert_eq!(position.parse_san(text), Err(SanError::Illegal), "{text}");
    }
    for text in ["", "+", "--", "Z0", "N", "e9", "O", "0-1", "1-0", "Sf3", "N@f3", "é4"] {
        assert_eq!(position.parse_san(text), Err(SanError::Syntax), "{text}");
    }
}

#[test]
fn uci_castling_follows_the_rules() {
    let standard = position("4k3/P7/8/8/8/8/8/R3K2R w KQ - 0 1");
    let long = uci(&standard, "e1c1");
    assert_eq!(standard.uci(long, Rules::Chess), "e1c1");
    assert_eq!(standard.uci(long, Rules::Chess960), "e1a1");
    assert_eq!(uci(&standard, "a7a8n").promotion(), Some(Piece::Knight));
    for text in ["", "e1", "a7a8", "a7a8k", "e1e2q", "e1e2  ", "0000", "e1é"] {
        assert_eq!(standard.parse_uci(text), None, "{text}");
    }
    // Here f1g1 is a king's step, so castling cannot be written that way.
    let shuffled = position("4k3/8/8/8/8/8/8/5K1R w H - 0 1");
    assert!(!uci(&shuffled, "f1g1").is_castling());
    assert_eq!(shuffled.uci(uci(&shuffled, "f1h1"), Rules::Chess), "f1h1");
    assert_eq!(shuffled.rules_needed(Rules::Chess), Rules::Chess960);
    assert_eq!(standard.rules_needed(Rules::Chess), Rules::Chess);
}
