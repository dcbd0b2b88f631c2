//! Opening books.

use std::io::Cursor;

use steinitz_board::{Position, Rules};
use steinitz_data::{Input, read_book};

use crate::{common::START, input::bzip2};

const SICILIAN: &str = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
const SHUFFLED: &str = "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/RKRBBQNN w KQkq - 0 1";

/// Each opening's FEN followed by its repairs, or its error.
fn book(name: &str, bytes: impl Into<Vec<u8>>, rules: Rules) -> Vec<String> {
    let mut read = Vec::new();
    read_book::<Position>(Input::new(name, Cursor::new(bytes.into())).unwrap(), rules, |opening| {
        read.push(opening.map_or_else(
            |error| error.to_string(),
            |it| {
                let repairs =
                    it.repairs.iter().map(|repair| format!(", line {}: {repair}", it.line));
                it.position.to_string() + &repairs.collect::<String>()
            },
        ));
    });
    read
}

#[test]
fn a_game_gives_the_position_in_which_it_ends() {
    for game in [
        "[Event \"?\"]\n[Result \"*\"]\n\n1. e4 c5 *\n\n".into(),
        "\u{feff}[Eco \"B20\"]\r\n\r\n1. e4 {book} c5 (1... e5 2. Nf3) 1/2-1/2\r\n".into(),
        "1.e4 c5 *\n".into(),
        format!("[FEN \"{START}\"]\n1. e4 c5 *\n"),
        format!("[FEN \"{SICILIAN}\"]\n[SetUp \"1\"]\n\n*\n"),
    ] {
        assert_eq!(book("b", game.repeat(2), Rules::Chess), [SICILIAN; 2], "{game}");
        assert_eq!(book("b", bzip2(game.as_bytes()), Rules::Chess), [SICILIAN], "{game}");
    }
    let titled = format!("{{{}}}\n1. e4 c5 *", "A long preface. ".repeat(50));
    assert_eq!(book("b.pgn", titled, Rules::Chess), [SICILIAN]);
}

#[test]
fn a_list_is_not_taken_for_pgn() {
    for line in [
        format!("{SICILIAN}\n"),
        format!("[FEN \"{SICILIAN}\"]\n"),
        format!("1. {SICILIAN}\n"),
        format!("# 1. e4 c5\n{SICILIAN} ; c0 \"1. e4 c5\"\n"),
    ] {
        assert_eq!(book("b.pgn", line.repeat(20), Rules::Chess), [SICILIAN; 20], "{line}");
    }
}

#[test]
fn a_bad_game_is_reported_and_not_cut_short() {
    let read = book("b", "1. e4 c5 *\n1. e4 c4 *\n1. e4 c5 *\n", Rules::Chess);
    assert_eq!(read, [SICILIAN, "b, line 2: Black's move 1, `c4`: illegal move", SICILIAN]);
}

#[test]
fn rights_that_fit_chess960_suggest_it() {
    let tagged = format!("[Event \"?\"]\n[FEN \"{SHUFFLED}\"]\n*\n");
    for text in [&format!("\n{SHUFFLED}"), &tagged] {
        let read = book("b", &**text, Rules::Chess).remove(0);
        assert!(
            read.contains("line 2: dropped the stale") && read.ends_with("--chess960"),
            "{read}"
        );
        assert_eq!(book("b", &**text, Rules::Chess960), [SHUFFLED.replace("KQkq", "CAge")]);
    }
    let named = format!("[Variant \"Chess960\"]\n{tagged}");
    assert_eq!(book("b", named, Rules::Chess), [SHUFFLED.replace("KQkq", "CAge")]);
    let rookless = book("b", "4k3/8/8/8/8/8/8/4K2R w KQ - 0 1", Rules::Chess).remove(0);
    assert!(rookless.ends_with("is not at home"), "{rookless}");
}
