//! Moves after a pasted position.

use proptest::prelude::*;
use steinitz_board::{Game, Position};
use steinitz_data::{Readable, read_fen};
use steinitz_janggi::Position as Janggi;

use crate::common::{games, seeded};

fn after<G: Readable>(start: &str, moves: &str) -> Result<String, String> {
    let pasted = read_fen::<G>(&format!("{start} moves {moves}"), G::Rules::default());
    pasted.map(|pasted| pasted.position.to_string()).map_err(|error| error.to_string())
}

#[test]
fn every_way_of_writing_moves_gives_the_same_position() {
    let fen = "rnbqk2r/pp2bppp/2pp1n2/1B2p3/4P3/5N2/PPPP1PPP/RNBQR1K1 w kq - 4 6";
    for moves in [
        "e2e4 e7e5 g1f3 d7d6 f1b5 c7c6 e1g1 g8f6 f1e1 f8e7",
        "E2E4 E7E5 G1F3 D7D6 F1B5 C7C6 E1G1 G8F6 F1E1 F8E7",
        "e4 e5 Nf3 d6 Bb5+!? c6 O-O Nf6 Re1 Be7",
        "1. e4 e5 2. Nf3 d6 3. Bb5+ $5 c6 4. 0-0 Nf6 5. Re1 Be7 *",
        "1.e4 1...e7e5 2.♘f3 {best} d6 (2… Nc6 3.Bb5) 3.Bf1-b5+ c6, 4.O–O g8f6 5.Re1 Be7 1/2-1/2",
    ] {
        assert_eq!(after::<Position>("startpos", moves).as_deref(), Ok(fen), "{moves}");
    }
}

#[test]
fn case_tells_the_b_pawn_from_a_bishop() {
    for (word, ranks) in [
        ("bxc3", "2P5/3B4"),
        ("b2c3", "2P5/3B4"),
        ("B2C3", "2P5/3B4"),
        ("Bxc3", "2B5/1P6"),
        ("B2c3", "2B5/1P6"),
    ] {
        let fen = after::<Position>("4k3/8/8/8/8/2n5/1P1B4/4K3 w", word).unwrap();
        assert_eq!(fen, format!("4k3/8/8/8/8/{ranks}/4K3 b - - 0 1"), "{word}");
    }
}

#[test]
fn an_error_names_the_move_and_the_cause() {
    for (moves, error) in [
        ("e4 e4", "Black's move 1, `e4`: illegal move"),
        ("Nf3 a6 d3 a5 Nd2", "White's move 3, `Nd2`: ambiguous move"),
        ("e4 e5 Sf3", "White's move 2, `Sf3`: not a move in algebraic notation"),
        ("e4 (d4 d5", "a variation is never closed"),
        ("e4 {e5", "a comment is never closed"),
    ] {
        assert_eq!(after::<Position>("startpos", moves), Err(error.into()));
    }
    assert_eq!(
        after::<Janggi>("startpos", "Pb4"),
        Err("Cho's move 1, `Pb4`: ambiguous move".into())
    );
    assert_eq!(
        after::<Janggi>("startpos", "Hc3 Hc3"),
        Err("Han's move 1, `Hc3`: illegal move".into())
    );
}

#[test]
fn moves_without_their_keyword_get_a_warning() {
    let repairs = |text| read_fen::<Position>(text, Default::default()).unwrap().repairs.len();
    assert_eq!(["startpos 1. e4", "startpos\te2e4", "startpos 0.5"].map(repairs), [1, 0, 0]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn chess_moves_read_back((moves, last) in games()) {
        let words: Vec<_> = moves.iter().map(|(position, mv)| position.san(*mv)).collect();
        let start = moves[0].0.to_string();
        prop_assert_eq!(after::<Position>(&start, &words.join(" ")), Ok(last.to_string()));
    }

    #[test]
    fn janggi_moves_read_back(choices in prop::collection::vec(any::<(u8, bool)>(), 1..200)) {
        let (mut position, mut words) = (Janggi::start(Default::default(), 0), Vec::new());
        for (choice, as_uci) in choices {
            let legal = position.legal_moves();
            let Some(index) = usize::from(choice).checked_rem(legal.len()) else { break };
            words.push(if as_uci { legal[index].to_string() } else { position.san(legal[index]) });
            position = position.after(legal[index]);
        }
        prop_assert_eq!(after::<Janggi>("startpos", &words.join(" ")), Ok(position.to_string()));
    }
}
