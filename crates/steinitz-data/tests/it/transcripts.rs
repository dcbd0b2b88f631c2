//! Games that are written back with notes.

use std::fs;

use encoding_rs::EUC_KR;
use proptest::prelude::*;
use steinitz_board::{Game, Position};
use steinitz_data::{GameFiles, Note, Readable, SkipCause, Transcript};
use steinitz_janggi::Position as Janggi;

use crate::common::{case, games, seeded, table};

fn read<G: Readable>(bytes: impl AsRef<[u8]>) -> Vec<Transcript<G>> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let files = GameFiles::find::<G>(&[file.path()]).unwrap();
    let games = files.transcribe(G::Rules::default(), 2, |game| game);
    games.map(|game| game.unwrap().unwrap()).collect()
}

/// Each move's note is its number, and the second has a sentence.
fn notes<G: Game>(game: &Transcript<G>) -> Vec<Note> {
    let note = |ply: usize| match Note::new(&ply.to_string()) {
        note if ply == 2 => note.saying("space", "Up 0.5 after 3...a6"),
        note => note,
    };
    (1..=game.moves.len()).map(note).collect()
}

const SECOND: &str = "{[%eval 2] [%theme space] Up 0.5 after 3...a6.}";

fn noted<G: Readable>(bytes: impl AsRef<[u8]>) -> String {
    read::<G>(bytes).iter().map(|game| game.with_notes(&notes(game))).collect()
}

fn replaced<G: Readable>(text: &str) -> String {
    read::<G>(text).iter().map(|game| game.with_notes_replaced(&notes(game))).collect()
}

/// Where lines break is no part of a game, as long as no `;` comment is involved.
fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_case_files_have_the_moves_that_extract_finds() {
    for row in table("pgn.tsv") {
        let path = case("pgn").join(&row[0]);
        let files = GameFiles::find::<Position>(&[&path]).unwrap();
        let records = files.replay::<Position, _>(Default::default(), 1, |game| game.positions);
        let records: Vec<_> = records.map(|game| game.unwrap().unwrap()).collect();
        let again = read::<Position>(noted::<Position>(fs::read(&path).unwrap()));
        assert_eq!(
            again.iter().map(|game| &game.positions).collect::<Vec<_>>(),
            Vec::from_iter(&records)
        );
        assert!(again.iter().all(|game| game.evals() == game.moves.len()), "{}", row[0]);
    }
}

#[test]
fn a_note_follows_the_glyphs_and_leaves_the_closing_comment_last() {
    let text =
        "[Über \"x\"]\n[Termination \"time forfeit\"]\n\n1.♘f3!? $5 ± {“é” ｝} (1.d4 {a}) d5 ; b";
    let expected = text.replace("± ", "± {[%eval 1]} ").replace("d5 ", &format!("d5 {SECOND} "));
    assert_eq!(words(&noted::<Position>(text)), words(&expected));
    assert_eq!(noted::<Position>(b"1. e4 {caf\xe9} *"), "1. e4 {[%eval 1]} {café} *\n\n");
}

#[test]
fn an_eval_is_kept_or_replaced_and_the_words_around_it_stay() {
    let text = "1. e4 {a [%eval 9] [%clk 0:01:00]} ; b\n{ [%eval 9] } e5 (1... c5 {[%eval 8]})\n\
                {[%eval 9] [%theme king_safety] Old 0.1 news. Mine.}\n{[%eval 7]}\n2. d4 *\n\n";
    assert_eq!(noted::<Position>(text), text.replace("d4", "d4 {[%eval 3]}"));
    assert_eq!(
        replaced::<Position>(text),
        format!(
            "1. e4 {{[%eval 1]}} {{a [%clk 0:01:00]}} ; b\n e5 {SECOND} (1... c5 {{[%eval 8]}})\n\
             {{Mine.}}\n2. d4 {{[%eval 3]}} *\n\n"
        )
    );
    let game = &read::<Position>(text)[0];
    assert_eq!(
        (game.evals(), game.comments(1), game.comments(2)),
        (2, vec!["a".into(), "b".into()], vec!["Mine.".into()])
    );
}

#[test]
fn a_sentence_cannot_leave_its_comment() {
    let note = Note::new("0").saying("x]}", "a} 1-0 [%eval 5]. B\n\n[Event \"y\"]");
    let text = read::<Position>("1. e4 *")[0].with_notes(&[note]);
    assert_eq!(replaced::<Position>(&text), "1. e4 {[%eval 1]} *\n\n");
}

#[test]
fn a_faulty_game_is_kept_and_noted_as_far_as_it_goes() {
    for (text, moves, cause, line) in [
        ("1. e4\ne4 2. d4 *", 1, SkipCause::Illegal, 5),
        ("1. e4 -- 2. d4 *", 1, SkipCause::Unfinished, 4),
        ("1. e4\n(1. d4\nd5 *", 1, SkipCause::Malformed, 5),
        ("1. e4 ) e5 *", 1, SkipCause::Malformed, 4),
        ("1. e4 {e5 *", 1, SkipCause::Malformed, 4),
        ("[Variant \"Atomic\"]\n1. e4 *", 0, SkipCause::Variant, 4),
        ("[FEN \"8/8 w\"]\n\n1. e4 *", 0, SkipCause::Illegal, 4),
    ] {
        let text = format!("A title\n\n[Event \"1\"]\n{text}\n\n[Event \"2\"]\n\n*\n\n");
        let games = read::<Position>(&text);
        let fault = games[1].fault.as_ref().expect(&text);
        assert_eq!((games[1].moves.len(), fault.cause, fault.line), (moves, cause, line), "{text}");
        assert_eq!(Vec::from_iter(games.iter().map(Transcript::is_game)), [false, true, true]);
        assert_eq!(noted::<Position>(&text).replace(" {[%eval 1]}", ""), text);
    }
}

const GIB: &str = "[대회명 \"시험 \"1\"\"]\n[초차림 \"마상상마\"]\n[한차림 \"마상마상\"]\n[해설 \"김\"]\n\
                   [대국결과 \"한 시간승\"]\n\n{“머리”\n말} 1. 79졸78 <3> 2. 12마33 {좋다}\n";

#[test]
fn a_record_becomes_pgn_that_reads_back() {
    let record = format!("제목\n{GIB}3. 한수쉼 4. 한수쉼 5. 09차49병\n");
    let text = noted::<Janggi>(EUC_KR.encode(&record).0);
    let expected = format!(
        r#"; 제목 [Event "시험 \"1\""] [Site "?"] [Date "????.??.??"] [Round "?"] [White "?"] [Black "?"]
        [Result "0-1"] [Variant "janggi"] [SetUp "1"]
        [FEN "rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1"]
        [ChoFormation "마상상마"] [HanFormation "마상마상"] [GibTag4 "해설: 김"] [GibResult "한 시간승"]
        {{“머리” 말}} 1. Pih4 {{[%eval 1]}} {{<3>}} 1... Hc8 {SECOND} {{좋다}} 2. Ke2 {{[%eval 3]}}
        2... Ke9 {{[%eval 4]}} 3. Rxi7 {{[%eval 5]}} 0-1"#
    );
    assert_eq!(words(&text), words(&expected));
    assert_eq!((noted::<Janggi>(&text), replaced::<Janggi>(&text)), (text.clone(), text));
}

#[test]
fn moves_of_a_record_that_cannot_be_played_become_a_comment() {
    let record = format!("{GIB}3. 09차19 {{왜}} 4. 41병42\n");
    let fault = read::<Janggi>(&record).remove(0).fault.unwrap();
    assert_eq!((fault.cause, fault.line), (SkipCause::Illegal, 9));
    let ending = "{좋다} {Not replayed: 3. 09차19} {왜} {Not replayed: 4. 41병42} 0-1";
    assert!(words(&noted::<Janggi>(&record)).ends_with(ending));
}

/// The text without the notes of [`notes`] and without spaces.
fn bare(text: &str) -> String {
    let mut pieces = text.split("{[%eval ");
    let first = pieces.next().into_iter();
    let rest = pieces.map(|piece| piece.split_once('}').unwrap().1);
    first.chain(rest).flat_map(str::split_whitespace).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn notes_add_to_a_game_and_only_once(
        (moves, last) in games(),
        asides in prop::collection::vec(
            r"( |\n|!\? | \$[0-9] | \{[a-c ;()é…\n]{0,9}\} | ;[a-c{(한]{0,5}\n| \(a3 \{\)\} \(h3\)\) )",
            160,
        ),
    ) {
        let mut text = format!("[FEN \"{}\"]\n[Variant \"Chess960\"]\n\n", moves[0].0);
        for ((position, mv), aside) in moves.iter().zip(&asides) {
            text += &(position.san(*mv) + aside);
        }
        let once = noted::<Position>(&text);
        prop_assert_eq!(bare(&once), bare(&text));
        let game = &read::<Position>(&once)[0];
        prop_assert_eq!((game.evals(), game.positions.last()), (moves.len(), Some(&last)));
        prop_assert_eq!(&noted::<Position>(&once), &once);
        prop_assert_eq!(&replaced::<Position>(&once), &once);
    }

    #[test]
    fn no_text_is_lost_however_broken(
        text in r#"(1\. |e4|e5|♘f3| |\n|\{|\}|\(|\)|;|\[Event "|"\]|\[|\$1|1-0|\*|½|\u{200b}|%|<|--){0,40}"#,
    ) {
        prop_assert_eq!(bare(&noted::<Position>(&text)), bare(&text));
        prop_assert_eq!(bare(&replaced::<Position>(&text)), bare(&text));
    }
}
