//! PGN, from single games to folders and archives.

use std::{fmt::Write, fs, path::Path};

use proptest::prelude::*;
use steinitz_board::{Game, Position, Rules};
use steinitz_data::{GameFiles, Record, Skip, SkipCause, limits};

use crate::{
    common::{case, games, seeded, table},
    input::{gzip, zstd},
};

const GAME: &str =
    "[Event \"x\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0\n\n";
const LAST: &str = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4";

/// Each game's last FEN and result.
type Endings = Vec<Result<(String, f32), Skip>>;

fn read_path(path: &Path) -> Endings {
    let ending = |record: Record<Position>| {
        (record.positions.last().map(Position::to_string).unwrap_or_default(), record.result)
    };
    let files = GameFiles::find::<Position>(&[path]).unwrap();
    files.replay(Rules::Chess, 2, ending).map(Result::unwrap).collect()
}

fn read(text: impl AsRef<[u8]>) -> Endings {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    read_path(file.path())
}

fn usual(count: usize) -> Endings {
    vec![Ok((LAST.into(), 1.0)); count]
}

/// Why `game` is skipped, having checked that its neighbours are not.
#[track_caller]
fn skip_of(game: &str) -> Skip {
    let mut read = read(format!("{GAME}{game}\n\n{GAME}"));
    let middle = read.remove(1);
    assert_eq!(read, usual(2), "{game:.200}");
    middle.expect_err(game)
}

#[test]
fn every_case_file_gives_its_games() {
    let rows = table("pgn.tsv");
    assert_eq!(rows.len(), 6);
    for row in rows {
        let expected = [Ok((row[2].clone(), 1.0)), Ok((row[4].clone(), 0.5))];
        assert_eq!((&*row[3], &*row[5]), ("1-0", "1/2-1/2"));
        assert_eq!(read_path(&case(&format!("pgn/{}", row[0]))), expected, "{}", row[0]);
    }
}

#[test]
fn other_spellings_give_the_same_game() {
    for (old, new) in [
        ("[Event \"x\"]\n[Result \"1-0\"]\n\n", ""),
        ("[Event \"x\"]\n", "A title\n\n% escaped {\n[Event \"the \"big\" [one]; {\"]\n\n"),
        ("[Event \"x\"]", "[Event \"a \\\"]\\\" b\"] [Site \"C:\\\"]"),
        (
            "\"1-0\"]",
            "\"1-0\"]\n[Termination \"time_lord won by resignation\"]\n[Variant \"From Position\"]\n[FEN \"\"]",
        ),
        ("\"1-0\"", "\"*\""),
        ("\n", " "),
        (" 1-0\n\n", " 1-0"),
        (" 1-0\n", "\n"),
        (" 1-0\n", " 1-0 {White won}\n"),
        (" 1-0\n", " Z0 5. d4 1-0\n"),
        ("-", "–"),
        (" ", "\u{a0}"),
        ("O-O", "0-0!"),
        ("Nf3", "♘f3 $1 +/= N"),
        ("1. e4 e5 2. Nf3", "e2e4 1… e7-e5 2 Ng1f3"),
        ("Nc6", "Nc6 (2... d6 3. d4 (3. zzz 0-1) 1/2-1/2\n) <x>"),
        ("Nc6", "Nc6 {lost on time once\n[Event \"quoted\"]\n\n1. d4 0-1\n}"),
    ] {
        assert_eq!(read(GAME.replace(old, new).repeat(3)), usual(3), "{new}");
    }
}

#[test]
fn each_skip_has_its_cause() {
    use SkipCause::*;
    let tagged = |tag: &str| GAME.replacen("\n\n", &format!("\n{tag}\n\n"), 1);
    for (game, cause) in [
        (tagged("[Termination \"Time forfeit\"]\n[Variant \"Atomic\"]"), Variant),
        (GAME.replace("1-0", "*"), Unfinished),
        (GAME.replace("O-O 1-0", "O-"), Unfinished),
        (GAME.replace("O-O 1-0", "O-O { [%clk"), Unfinished),
        ("[Event \"tags alone\"]\n[Result \"1-0\"]".into(), Unfinished),
        (tagged("[Termination \"Time forfeit\"]"), Clock),
        (tagged("[Termination \"alice won on time\"]"), Clock),
        (GAME.replace("O-O", "O-O {+0.3/12 1s, Black loses on time}"), Clock),
        (tagged("[Termination \"Abandoned\"]"), Crash),
        (tagged("[Termination \"stalled connection\"]"), Crash),
        (GAME.replace("O-O", "O-O {Black disconnects}"), Crash),
        (GAME.replace("Bc4", "Bc5"), Illegal),
        (GAME.replace("Nf3", "Sf3"), Illegal),
        (tagged("[FEN \"8/8/8/8/8/8/8/8 w\"]"), Illegal),
        (GAME.replace("O-O 1-0", "O-O 0-1"), Malformed),
        (GAME.replace("Nc6", "Nc6 {"), Malformed),
        (GAME.replace("Nc6", "Nc6 (2... d6"), Malformed),
        (GAME.replace("Nc6", "Nc6)"), Malformed),
        ("[Result \"1-0\"]\n1. f3 e5 2. g4 Qh4# 1-0".into(), Malformed),
    ] {
        assert_eq!(skip_of(&game).cause, cause, "{game}");
    }
    let skip = skip_of(&GAME.replace(" Bc4", "\nBc5"));
    assert_eq!((skip.line, &*skip.detail), (10, "White's move 3, `Bc5`: illegal move"));
}

#[test]
fn limits_refuse_one_game_just_past_them() {
    let nested = |depth| {
        GAME.replace("e5", &format!("e5 {}{}", "(1... c5 ".repeat(depth), ")".repeat(depth)))
    };
    let shuffled =
        |plies: usize| GAME.replace("1. e4", &("Nf3 Nf6 Ng1 Ng8\n".repeat(plies / 4) + "e4"));
    let annotated = |bytes| GAME.replace("e5", &format!("e5 {{{}}}", "x".repeat(bytes)));
    for (inside, past) in [
        (nested(limits::VARIATION_DEPTH), nested(limits::VARIATION_DEPTH + 1)),
        (shuffled(limits::GAME_PLIES - 8), shuffled(limits::GAME_PLIES)),
        (annotated(limits::GAME_BYTES - 100), annotated(limits::GAME_BYTES + 200_000)),
    ] {
        assert!(read(inside)[0].is_ok());
        let skip = skip_of(&past);
        assert!(skip.cause == SkipCause::Limit && skip.detail.contains("limit"), "{skip}");
    }
}

#[test]
fn games_without_tags_or_numbers_do_not_add_up_to_the_limit() {
    let game =
        format!("e4 {{{}}} e5 Nf3 Nc6 Bc4 Bc5 O-O 1-0\n", "x".repeat(limits::GAME_BYTES / 4));
    assert_eq!(read(game.repeat(5)), usual(5));
}

#[test]
fn folders_and_archives_stand_for_their_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut archive = tar::Builder::new(Vec::new());
    for name in ["in/a.pgn", "in/._a.pgn", "readme.txt", "b.PGN"] {
        let mut header = tar::Header::new_gnu();
        header.set_size(GAME.len() as u64);
        archive.append_data(&mut header, name, GAME.as_bytes()).unwrap();
    }
    fs::create_dir(folder.path().join("below")).unwrap();
    for (name, bytes) in [
        ("a.pgn", GAME.into()),
        ("below/b.pgn.gz", gzip(GAME.as_bytes())),
        ("c.tar.zst", zstd(&archive.into_inner().unwrap())),
        ("notes.txt", GAME.into()),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    assert_eq!(read_path(folder.path()), usual(4));
    let empty = tempfile::tempdir().unwrap();
    assert!(
        GameFiles::find::<Position>(&[empty]).unwrap_err().to_string().contains("no .pgn file")
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn random_games_replay_through_any_clutter(
        games in prop::collection::vec(games(), 1..4),
        clutter in prop::collection::vec(prop::sample::select(&[" ", "\n", " {a ( ; } ", "\r\n\r\n", " $3 ", " ; } {\n", " (e4 {)} (d4)) "][..]), 1..9),
    ) {
        let (mut text, mut expected) = (String::new(), Vec::new());
        for (moves, last) in games {
            let result = last.outcome(&[]).map_or(0.5, |outcome| outcome.white_points()) as f32;
            writeln!(text, "[FEN \"{}\"]", moves[0].0).unwrap();
            for ((position, mv), gap) in moves.iter().zip(clutter.iter().cycle()) {
                write!(text, "{}.{}{gap}", position.fullmove_number(), position.san(*mv)).unwrap();
            }
            writeln!(text, "{}", ["0-1", "1/2-1/2", "1-0"][(2.0 * result) as usize]).unwrap();
            expected.push(Ok((last.to_string(), result)));
        }
        prop_assert_eq!(read(text), expected);
    }
}
