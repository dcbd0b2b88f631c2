//! Janggi's pasted FENs and `.gib` records.

use std::fs;

use encoding_rs::EUC_KR;
use steinitz_data::{GameFiles, Readable, Record, Skip, SkipCause, read_fen};
use steinitz_janggi::{Position, Rules};

const TAGS: &str =
    "[대회명 \"시험\"]\n[초차림 \"마상상마\"]\n[한차림 \"마상마상\"]\n[대국결과 \"초 완승\"]\n\n";
const MOVES: &str = "1. 79졸78 2. 12마33 3. 09차49병 4. 19차49차\n5. 한수쉼\n";
const LAST: &str = "r1ba1anb1/4k4/1cn4c1/p1p1p1p1r/9/9/P1P1P1PP1/1C5C1/4K4/RNBA1ABN1 b - - 1 3";

/// Each game's last FEN and result.
type Endings = Vec<Result<(String, f32), Skip>>;

fn read(bytes: impl AsRef<[u8]>) -> Endings {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let ending = |game: Record<Position>| (game.positions.last().unwrap().to_string(), game.result);
    let files = GameFiles::find::<Position>(&[file.path()]).unwrap();
    files.replay(Rules::Janggi, 2, ending).map(Result::unwrap).collect()
}

fn usual(count: usize) -> Endings {
    vec![Ok((LAST.into(), 1.0)); count]
}

/// What becomes of a record, having checked that it does not disturb its neighbors.
#[track_caller]
fn between_others(record: &str) -> Result<(String, f32), Skip> {
    let mut games = read(format!("{TAGS}{MOVES}\n{record}\n\n{TAGS}{MOVES}"));
    let middle = games.remove(1);
    assert_eq!(games, usual(2), "{record}");
    middle
}

#[test]
fn files_read_as_programs_save_them() {
    let game = format!("{TAGS}{MOVES}");
    let cp949 = EUC_KR.encode(&game.replace('\n', "\r\n")).0.into_owned();
    assert_eq!(read([&cp949, &b"\x1a\r\n\xff"[..], &cp949, b"\x1a"].concat()), usual(2));
    assert_eq!(read(format!("\u{feff}A title\n{game}\u{feff}{game}")), usual(2));
    assert_eq!(read([game.as_bytes(), b"{caf\xe9}"].concat()), usual(1));
    assert_eq!(read(game.replace('졸', "\u{110c}\u{1169}\u{11af}")), usual(1));
    assert_eq!(read(game.replace('\n', "\n\n").repeat(2)), usual(2));
}

#[test]
fn tags_part_records_however_they_are_typed() {
    for (open, close) in [
        (" “", "”]"),
        ("“", "”]"),
        (" ”", "” ] "),
        (" ‘", "’]"),
        (" '", "']"),
        (" ＂", "＂］"),
        ("\u{3000}\"", "\" ]"),
        ("\t", "]"),
        (" \"", "\"] {말}"),
    ] {
        for bracket in ["[", "[ ", "［", "\u{3000}["] {
            let tags = TAGS
                .replace(" \"", "<")
                .replace("\"]", close)
                .replace('<', open)
                .replace('[', bracket);
            let text = format!("{tags}{MOVES}").repeat(3);
            assert_eq!(read(&text), usual(3), "{tags}");
            assert_eq!(read(EUC_KR.encode(&text).0), usual(3), "{tags} in CP949");
        }
    }
    assert_eq!(read(format!("{TAGS}{}", MOVES.replace("\n5.", "\n[다음 수]\n5."))), usual(1));
    assert_eq!(read(format!("{TAGS}{}", MOVES.replace('차', "\u{f902}"))), usual(1));
}

#[test]
fn a_record_reads_the_same_once_it_is_written_as_pgn() {
    let ending = |game: Result<(String, f32), Skip>| game.map_err(|skip| skip.cause);
    for (result, moves) in [
        ("초 완승", MOVES),
        ("무승부", "1. 75졸74 2. 45병44 3. 01차91"),
        ("한 점수승", "1. 한수쉼 2. 한수쉼 3. 01차91"),
        ("초 시간승", MOVES),
        ("한 접속 끊김 패", MOVES),
        ("미상", MOVES),
    ] {
        let record = TAGS.replace("초 완승", result) + moves + "\n";
        let pgn = Position::read_transcripts(record.as_bytes(), Rules::Janggi)[0].with_notes(&[]);
        assert!(pgn.contains("[Variant \"janggi"), "{pgn}");
        assert_eq!(ending(between_others(&pgn)), ending(between_others(&record)), "{pgn}");
    }
    assert_eq!(
        between_others("[Variant \"chess\"]\n1. e4 1-0").unwrap_err().cause,
        SkipCause::Variant
    );
    let skip = between_others("[Variant \"janggi\"]\n1. Hc3 Ha1 1-0").unwrap_err();
    assert_eq!(skip.detail, "Han's move 1, `Ha1`: illegal move");
}

#[test]
fn every_way_of_writing_moves_gives_the_same_game() {
    for moves in [
        "1. 79楚卒78 2. 12漢馬33 3. 09楚車49兵 4. 19漢車49車장군 5. 한수쉼",
        "1.79초졸78 <0> 2.12한마33 <12> 3.09초차49타병 4.19한차49타차 5.한수쉼",
        "{머리\n[인용 \"1\"]\n3. 11차12} 1. 79졸78{좋다}2. 12마33 09차49 19차49 95장95",
        "1. i3卒h3 2. b9馬c7 3. i0車i6兵 4. i9車i6車 5. 한수쉼",
        "[기보형식 \"구좌표\"]\n1. 84졸74 2. 20마28 3. 81차87병 4. 90차87차 5. 한수쉼",
    ] {
        assert_eq!(between_others(&format!("{TAGS}{moves}")), usual(1)[0], "{moves}");
    }
}

#[test]
fn results_are_free_text() {
    use SkipCause::{Clock, Crash, Malformed, Unfinished};
    for (text, expected) in [
        ("한 기권승", Ok(0.0)),
        ("楚의 기권승", Ok(1.0)),
        ("한승(외통수)", Ok(0.0)),
        ("초 6.5점 승", Ok(1.0)),
        ("초 와늣", Ok(1.0)),
        ("한기권패", Ok(1.0)),
        ("무승부(빅장)", Ok(0.5)),
        ("초 시간승", Err(Clock)),
        ("한승(시간)", Err(Clock)),
        ("한 접속 끊김 패", Err(Crash)),
        ("미상", Err(Unfinished)),
        ("초 패, 한 승", Ok(0.0)),
        ("초 승, 한 패", Ok(1.0)),
        ("한패초승", Ok(1.0)),
        ("楚 敗 / 漢 勝", Ok(0.0)),
        ("한 기권, 초 승", Ok(1.0)),
        ("한 승리 (초 기권)", Ok(0.0)),
        ("초의 기권으로 한 완승", Ok(0.0)),
        ("승: 한, 패: 초", Ok(0.0)),
        ("패자 한 승자 초", Ok(1.0)),
        ("초가 한에게 패", Ok(0.0)),
        ("한 승 (30초)", Ok(0.0)),
        ("103수한승", Ok(0.0)),
        ("초 시간패, 한 승", Err(Clock)),
        ("초 승, 한 승", Err(Malformed)),
        ("초 패, 한 패", Err(Malformed)),
        ("초 대 한", Err(Unfinished)),
        ("", Err(Unfinished)),
    ] {
        let game = between_others(&(TAGS.replace("초 완승", text) + MOVES));
        assert_eq!(game.map(|game| game.1).map_err(|skip| skip.cause), expected, "{text}");
    }
}

#[test]
fn a_handicap_board_can_give_han_the_move() {
    let board = "차마상사1사상마차/4장/1포5포/졸1졸1졸1졸1졸///兵1兵1兵1兵/1包/4將/車象馬士1士象馬";
    let game =
        between_others(&format!("[대국결과 \"한 완승\"]\n[판 \"{board} 한 접장기\"]\n1. 41兵42"));
    let fen = "rbna1abn1/4k4/1c7/1pp1p1p2/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 1 2";
    assert_eq!(game, Ok((fen.into(), 0.0)));
}

#[test]
fn games_may_ignore_bikjang_and_go_on_after_two_passes() {
    for moves in ["1. 75졸74 2. 45병44 3. 01차91", "1. 한수쉼 2. 한수쉼 3. 01차91"] {
        assert!(between_others(&format!("{TAGS}{moves}")).unwrap().0.contains("/R3K4/"));
    }
}

#[test]
fn a_bad_record_is_named_by_line_and_cause() {
    use SkipCause::{Illegal, Malformed};
    let game = format!("{TAGS}{MOVES}");
    for (from, to, cause, line, detail) in [
        ("5. 한수쉼", "5. 01차51", Illegal, 7, "move 5, `01차51`, is illegal: a1a6"),
        ("12마33", "13마34", Illegal, 6, "Han has no horse on c10"),
        ("2. 12마33", "", Illegal, 6, "Han has no rook on i1"),
        ("79졸78", "70졸78", Malformed, 6, "`70졸78` is not a move"),
        ("79졸78 2. ", "79졸78마", Malformed, 6, "is not a move"),
        ("5.", "{ 5.", Malformed, 7, "never closed"),
        ("마상마상", "마마상상", Malformed, 3, "`마마상상` is not a set-up"),
        ("초차림", "초", Malformed, 1, "no set-up"),
        ("]\n\n", "]\n[대국결과 \"한 완승\"]\n", Malformed, 5, "two different results"),
        ("]\n\n", "]\n[판 \"/4장 초\"]\n", Illegal, 5, "10 ranks"),
    ] {
        // A loss on time must not hide that the moves are wrong.
        let clock = if cause == Illegal { "초 시간승" } else { "초 완승" };
        let skip = between_others(&game.replace(from, to).replace("초 완승", clock)).unwrap_err();
        assert_eq!((skip.cause, skip.line - 8), (cause, line), "{skip}");
        assert!(skip.detail.contains(detail), "{skip}");
    }
}

#[test]
fn pasted_fens_may_have_any_tail() {
    let board = LAST.split(' ').next().unwrap();
    let winboard = board.replace('n', "h").replace('B', "E");
    for (text, tail, repairs) in [
        (format!("{winboard} b 7 9"), "b - - 7 9", 0),
        (format!("\"{board} w -- 0 1\""), "w - - 0 1", 0),
        (format!("position fen {board} b - 19 10"), "b - - 19 10", 0),
        (format!("{board} w"), "w - - 0 1", 0),
        (format!("{board} w KQkq - 0 1"), "w - - 0 1", 1),
    ] {
        let pasted = read_fen::<Position>(&text, Rules::Janggi).unwrap();
        assert_eq!(pasted.position.to_string(), format!("{board} {tail}"));
        assert_eq!(pasted.repairs.len(), repairs, "{text}");
    }
    let error = read_fen::<Position>(&LAST.replace('K', "1"), Rules::Janggi).unwrap_err();
    assert_eq!(error.to_string(), "Cho has no king");
}
