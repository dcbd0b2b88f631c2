//! Pasted FENs and lists of them.

use proptest::prelude::*;
use steinitz_board::{Position, Rules};
use steinitz_data::{FenError, FenList, Pasted, limits, read_fen};

use crate::common::{START, games, input, seeded, table};

const BOARD: &str = "r3k2r/pp3ppp/8/8/8/8/PP3PPP/R3K2R";

fn read(text: &str) -> Result<Pasted<Position>, FenError> {
    read_fen(text, Rules::Chess)
}

fn printed(text: &str) -> String {
    read(text).unwrap_or_else(|error| panic!("{text}: {error}")).position.to_string()
}

#[test]
fn every_row_of_the_table_reads_or_names_its_cause() {
    let words = [
        ("empty", "empty"),
        ("empty board", "empty"),
        ("no black king", "Black has no king"),
        ("two white kings", "White has 2 kings"),
        ("pawn on rank 8", "a8"),
        ("side not to move in check", "in check"),
        ("seven ranks", "7 ranks"),
        ("rank of seven squares", "7 squares"),
        ("German piece letters", "'T'"),
        ("unknown side", "side to move is `x`"),
        ("ep is not a square", "en passant square `e9`"),
        ("negative clock", "clock `-3` is negative"),
        ("cut off mid-board", "4 ranks"),
        ("crazyhouse pocket", "crazyhouse"),
        ("no side to move", "side to move is missing"),
        ("nine pawns", "9 pawns"),
        ("18 men", "18 men"),
    ];
    let rows = table("fen.tsv");
    assert_eq!(rows.len(), 61);
    for row in rows {
        let [text, expected, cause] = &row[..] else { panic!("{row:?}") };
        let text = text.replace("\\t", "\t").replace("\\r", "\r").replace("\\n", "\n");
        if expected == "ERROR" {
            let (_, word) = words.iter().find(|(known, _)| known == cause).unwrap();
            let error = read(&text).unwrap_err().to_string();
            assert!(error.contains(word), "{cause}: {error}");
        } else {
            assert_eq!(printed(&text), *expected, "{cause}");
            let mended =
                ["stale", "impossible", "fullmove 0"].iter().any(|kind| cause.starts_with(kind));
            assert_eq!(!read(&text).unwrap().repairs.is_empty(), mended, "{cause}");
        }
    }
}

#[test]
fn other_wrappings_come_off() {
    let fen = format!("{BOARD} b Kq - 3 17");
    for text in [
        format!("'{fen}'"),
        format!("`{fen}`"),
        format!("FEN: {fen}."),
        format!("**{fen}**"),
        format!("\x1b[1;32m{fen}\x1b[0m"),
        format!("12. {fen}"),
        format!("<code>{fen}</code>"),
        format!("0.5 | {fen}"),
        format!("{fen},-24,0.5"),
        format!("{fen}\t-24\t0.5"),
        format!("{fen} # a comment"),
        format!("{{\"fen\": \"{}\", \"id\": 3}}", fen.replace('/', "\\/")),
        format!("lichess.org/editor/{}", fen.replace(' ', "_")),
        format!("https://lichess.org/analysis/{}#0", fen.replace(' ', "%20")),
        format!(
            "https://www.chess.com/analysis?fen={}&flip=true",
            fen.replace(' ', "+").replace('/', "%2f")
        ),
        fen.replace(' ', "_"),
        fen.replace(' ', " \u{2003} "),
        fen.replace(' ', "\n"),
        fen.replace('-', "\u{2212}").replace('/', "/\u{200b}"),
        fen.replace(" b ", " Black "),
        fen.replace("Kq", "qK"),
        fen.replace("Kq -", "Kq"),
        fen.replace("/8/8/8/8/", "/11111111/8/8/8/"),
    ] {
        assert_eq!(printed(&text), fen, "{text}");
    }
    assert_eq!(printed("position startpos"), START);
    assert!(
        printed("startpos moves e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1g1")
            .ends_with("RNBQ1RK1 b kq - 5 4")
    );
}

#[test]
fn broken_fields_are_named() {
    for (tail, cause) in [
        ("w KQxq - 0 1", "castling"),
        ("w KQkq e33 0 1", "en passant"),
        ("w KQkq z3 0 1", "en passant"),
        ("w KQkq - x 1", "halfmove clock"),
        ("w KQkq - 1.5 4", "halfmove clock"),
        ("w KQkq - 65536 1", "halfmove clock"),
        ("w KQkq - 0 -1", "move number"),
        ("w KQkq - 0 one", "move number"),
        ("w KQkq - 0 99999999999999999999", "move number"),
        ("w KQkq - hmvc -1;", "halfmove clock"),
        ("w KQkq - 3+3 0 1", "three-check"),
        ("w KQkq - 0 1 +0+0", "three-check"),
        ("w KQkq - 0 1 moves e1e3", "`e1e3`"),
        ("KQkq - 0 1", "side to move"),
    ] {
        let error = read(&format!("{BOARD} {tail}")).unwrap_err().to_string();
        assert!(error.contains(cause), "{tail}: {error}");
    }
    let error = read(&format!("https://lichess.org/analysis/atomic/{BOARD}_w")).unwrap_err();
    assert!(error.to_string().contains("variant"), "{error}");
    assert!(read(&format!("8/{BOARD} w")).unwrap_err().to_string().contains("9 ranks"));
}

#[test]
fn castling_is_chess960_only_with_a_reason() {
    let rights = |fen: &str, rules| {
        let position = read_fen::<Position>(fen, rules).unwrap().position;
        position.to_string().split(' ').nth(2).unwrap().to_owned()
    };
    for (fen, unflagged, flagged) in [
        // Only White has a right, so no files can agree.
        ("4k3/8/8/8/8/8/8/R4K1R w KQ", "-", "HA"),
        ("r4k1r/8/8/8/8/8/8/R4K1R w KQkq", "HAha", "HAha"),
        ("r4k1r/8/8/8/8/8/8/R4K1R w Kq", "Ha", "Ha"),
        ("r2k3r/8/8/8/8/8/8/R4K1R w KQkq", "-", "HAha"),
        ("1r2k2r/8/8/8/8/8/8/1R2K2R w KQkq", "HBhb", "HBhb"),
        ("4k2r/8/8/8/8/8/8/1R2K2R w KQk", "Kk", "HBh"),
        // One right has no rook.
        ("5k1r/8/8/8/8/8/8/R4K1R w KQkq", "-", "HAh"),
        ("4k3/8/8/8/8/8/8/4K1RR w GH", "G", "G"),
    ] {
        assert_eq!(rights(fen, Rules::Chess), unflagged, "{fen}");
        assert_eq!(rights(fen, Rules::Chess960), flagged, "{fen}");
    }
}

#[test]
fn a_list_goes_on_after_a_bad_line() {
    let long = "x".repeat(3 * limits::LINE_BYTES);
    let text = format!("id,fen\n1,{START}\n\n# note\nnonsense\n{long}\n,,\n{START}\n```");
    let lines: Vec<_> = FenList::<Position>::new(input(text), Rules::Chess)
        .map(|entry| entry.map(|pasted| pasted.line).map_err(|error| error.to_string()))
        .collect();
    let expected = [
        Ok(2),
        Err("test, line 5: `nonsense` is not a FEN: it has no board".into()),
        Err("test, line 6: the line is longer than the limit of 65536 bytes".into()),
        Ok(8),
    ];
    assert_eq!(lines, expected);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_printed_fen_reads_back_without_repair((_, position) in games()) {
        let pasted = read(&position.to_string()).unwrap();
        prop_assert_eq!(pasted.position.to_string(), position.to_string());
        prop_assert!(pasted.repairs.is_empty());
    }

    #[test]
    fn damaged_text_agrees_with_the_strict_reader(
        (_, position) in games(),
        damage in prop::collection::vec((0..90_usize, "[ /0-9a-hKQRkqrw;%\"é-]{0,2}"), 1..3),
    ) {
        let mut characters: Vec<String> = position.to_string().chars().map(String::from).collect();
        for (at, new) in damage {
            let at = at % characters.len();
            characters[at] = new;
        }
        let text = characters.concat();
        let tolerant = read(&text).map(|pasted| pasted.position.to_string());
        if let Ok(strict) = text.parse::<Position>() {
            prop_assert_eq!(tolerant, Ok(strict.to_string()));
        }
    }
}
