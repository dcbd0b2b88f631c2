//! bulletformat, marlinformat and viriformat, against the crates that define them.

use std::io::Cursor;

use bulletformat::{BulletFormat, ChessBoard};
use proptest::prelude::*;
use steinitz_board::{Color, Game, Move, Position, Rules, Setup};
use steinitz_core::Score;
use steinitz_data::{
    Input, LabelOptions, Sample,
    SampleFormat::{self, Bullet, Marlin, Viri},
    SampleReader, limits,
};
use viriformat::{
    chess::board::{Board, DrawType, GameOutcome, WinType},
    dataformat::{Filter, Game as ViriGame},
};

use crate::{
    common::{START, games, seeded},
    input::{gzip, zstd},
};

/// Each sample or error, and then the warnings.
type Read = (Vec<Result<Sample<Position>, String>>, Vec<String>);

fn read_with(name: &str, bytes: &[u8], options: &LabelOptions) -> Result<Read, String> {
    let input = Input::new(name, Cursor::new(bytes.to_vec()));
    let mut reader = input
        .and_then(|input| SampleReader::new(input, Rules::Chess, options))
        .map_err(|error| error.to_string())?;
    let items = reader.by_ref().map(|item| item.map_err(|error| error.to_string())).collect();
    Ok((items, reader.warnings()))
}

fn named(format: SampleFormat) -> LabelOptions {
    let mut options = LabelOptions::default();
    (options.format, options.threads) = (Some(format), 2);
    options
}

fn read(format: SampleFormat, bytes: &[u8]) -> Vec<Sample<Position>> {
    read_with("f", bytes, &named(format)).unwrap().0.into_iter().map(Result::unwrap).collect()
}

fn written(format: SampleFormat, samples: &[Sample<Position>]) -> Vec<u8> {
    let mut bytes = Vec::new();
    samples.iter().for_each(|sample| format.write(sample, &mut bytes).unwrap());
    bytes
}

fn sample(fen: &str, score: i32, result: f32) -> Sample<Position> {
    Sample::new(fen.parse().unwrap(), Some(Score::new(score)), Some(result))
}

/// A game's positions, with scores that differ from move to move.
fn samples(moves: &[(Position, Move)], result: f32) -> Vec<Sample<Position>> {
    let label = |(ply, (position, _)): (i32, &(Position, Move))| {
        Sample::new(*position, Some(Score::new(ply * 37 % 900 - 400)), Some(result))
    };
    (0..).zip(moves).map(label).collect()
}

fn line(fen: &str, moves: &str) -> Vec<(Position, Move)> {
    let mut position: Position = fen.parse().unwrap();
    let play = |text| {
        let (before, mv) = (position, position.parse_san(text).unwrap());
        position = position.after(mv);
        (before, mv)
    };
    moves.split(' ').map(play).collect()
}

fn opening() -> Vec<(Position, Move)> {
    line(START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6 d4 exd4 Nxd4 c5 Nb3 Qxd1 Rxd1 Bg4 f3 Be6")
}

/// The same game as the `viriformat` crate builds it, from a FEN and UCI moves.
fn their_game(moves: &[(Position, Move)], result: f32) -> ViriGame {
    let start = moves[0].0;
    let mut board = Board::new();
    board.set_from_fen(&start.to_string(), start.is_chess960()).unwrap();
    let mut game = ViriGame::new(&board);
    for ((_, mv), sample) in moves.iter().zip(samples(moves, result)) {
        let is_ours = |theirs: &viriformat::chess::chessmove::Move| {
            theirs.display(true).to_string() == mv.to_string()
        };
        let theirs = board.legal_moves().into_iter().find(is_ours).unwrap();
        game.add_move(theirs, sample.score.unwrap().into());
        assert!(board.make_move_simple(theirs));
    }
    game.set_outcome(match result {
        1.0 => GameOutcome::WhiteWin(WinType::Adjudication),
        0.0 => GameOutcome::BlackWin(WinType::Adjudication),
        _ => GameOutcome::Draw(DrawType::Repetition),
    });
    game
}

/// What is left of a sample in bulletformat.
fn as_the_mover_sees(sample: &Sample<Position>) -> Sample<Position> {
    let (mut position, mut score, mut result) =
        (sample.position, sample.score.unwrap(), sample.result.unwrap());
    if position.side_to_move() == Color::Black {
        (position, score, result) = (position.color_flipped(), -score, 1.0 - result);
    }
    let mut men = Setup::default();
    (men.pieces, men.sides) = (position.setup().pieces, position.setup().sides);
    Sample::new(men.try_into().unwrap(), Some(score), Some(result))
}

fn check_against_the_crates(moves: &[(Position, Move)], result: f32) {
    let (samples, game) = (samples(moves, result), their_game(moves, result));

    let (mut theirs, mut ours) = (Vec::new(), Vec::new());
    game.serialise_into(&mut theirs).unwrap();
    assert_eq!(read(Viri, &theirs), samples);
    let scored = moves.iter().zip(&samples).map(|((_, mv), sample)| (*mv, sample.score.unwrap()));
    Viri.write_game(&moves[0].0, scored, result, &[], &mut ours).unwrap();
    assert_eq!(ours, theirs);

    let mut theirs = Vec::new();
    let mut keep = |bytes: [u8; 32]| {
        theirs.extend(bytes);
        Ok(())
    };
    game.splat_to_marlinformat(|board| keep(board.as_bytes()), &Filter::UNRESTRICTED).unwrap();
    assert_eq!(read(Marlin, &theirs), samples);
    let ours = written(Marlin, &samples);
    for ((ours, theirs), sample) in ours.chunks(32).zip(theirs.chunks(32)).zip(&samples) {
        // The crate also keeps an en passant square on which no capture is legal.
        let turn =
            if sample.position.en_passant().is_some() { theirs[24] } else { theirs[24] & 128 | 64 };
        assert_eq!(ours, [&theirs[..24], &[turn], &theirs[25..]].concat());
    }

    let boards: Vec<ChessBoard> =
        samples.iter().map(|it| it.to_string().parse().unwrap()).collect();
    let theirs = ChessBoard::as_bytes_slice(&boards);
    assert_eq!(read(Bullet, theirs), samples.iter().map(as_the_mover_sees).collect::<Vec<_>>());
    assert_eq!(written(Bullet, &samples), theirs);

    let loose = written(Viri, &samples);
    assert_eq!(read(Viri, &loose), samples);
    let mut rest = &loose[..];
    for sample in &samples {
        let game = ViriGame::deserialise_from(&mut rest, Vec::new()).unwrap();
        let (mut board, (mv, score)) = (game.initial_position(), game.moves[0]);
        assert!(board.legal_moves().contains(&mv));
        assert_eq!((game.len(), score.get()), (1, sample.score.unwrap().into()));
        // So the trainers' usual filter keeps the quiet positions, and only those.
        assert!(board.in_check() || board.is_tactical(mv) != sample.position.is_quiet());
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn random_games_agree_with_the_crates((moves, _) in games(), result in 0..3_u8) {
        check_against_the_crates(&moves, f32::from(result) / 2.0);
    }
}

#[test]
fn special_moves_agree_with_the_crates() {
    for (fen, moves) in [
        ("r3k2r/2p3P1/8/3P4/8/8/1p6/R3K2R b KQkq - 7 30", "c5 dxc6 O-O-O O-O bxa1=N gxh8=B Kb8"),
        ("4k3/PP6/8/8/8/8/8/4K3 w - - 0 1", "a8=R+ Ke7 b8=Q Ke6"),
        ("1rk4r/8/8/8/8/8/8/4RKR1 w GEhb - 0 1", "O-O O-O-O Ra1"),
    ] {
        check_against_the_crates(&line(fen, moves), 0.0);
    }
}

#[test]
fn the_name_or_the_options_give_the_format_through_any_compression() {
    // Enough for several threads to have work.
    let samples = vec![samples(&opening(), 1.0); 150].concat();
    for (format, name) in [(Marlin, "a.marlin"), (Viri, "a.VF.zst"), (Bullet, "a.bullet.gz")] {
        let bytes = written(format, &samples);
        let expected = read(format, &bytes);
        assert_eq!(expected.len(), samples.len());
        for packed in [gzip(&bytes), zstd(&bytes)] {
            let (items, _) = read_with(name, &packed, &LabelOptions::default()).unwrap();
            assert!(items.into_iter().map(Result::unwrap).eq(expected.iter().cloned()), "{name}");
        }
        let error = read_with("a.bin", &bytes, &LabelOptions::default()).unwrap_err();
        assert!(error.contains(&format!("looks like {format},")), "{error}");
    }
    let text = format!("{}\n", samples[0]);
    let (items, _) = read_with("a.bullet", text.as_bytes(), &LabelOptions::default()).unwrap();
    assert_eq!(items, [Ok(samples[0].clone())]);
}

#[test]
fn a_board_is_never_taken_for_a_byte_order_mark_or_gzip() {
    for (fen, start) in [
        ("4k3/8/8/8/8/8/1PPPPPPP/RNBQKBNR w KQ - 0 1", [0xff, 0xfe, 0, 0]),
        ("4k3/8/8/8/8/P7/1PPPPPPP/RNBQKBNR w KQ - 0 1", [0xff, 0xfe, 1, 0]),
        ("4k3/8/8/8/8/8/PP1P3P/RNBQK3 w Q - 0 1", [0x1f, 0x8b, 0, 0]),
        ("4k3/8/8/8/8/1P1P4/1P1P4/K1RR4 w - - 0 1", [b'\r', b'\n', b'\n', 0]),
    ] {
        let samples = [sample(fen, 10, 1.0)];
        let bytes = written(Marlin, &samples);
        assert_eq!((&bytes[..4], &read(Marlin, &bytes)[..]), (&start[..], &samples[..]));
    }
}

#[test]
fn a_file_of_another_format_is_refused_whole() {
    // In bulletformat, a score of 64 stands where marlinformat says "no en passant".
    let mut samples = samples(&opening(), 0.5);
    samples[0].score = Some(Score::new(64));
    let mut game = Vec::new();
    their_game(&opening(), 0.5).serialise_into(&mut game).unwrap();
    let files =
        [(Bullet, written(Bullet, &samples)), (Marlin, written(Marlin, &samples)), (Viri, game)];
    for (real, bytes) in &files {
        for said in [Bullet, Marlin, Viri].into_iter().filter(|said| said != real) {
            let error = read_with("f", bytes, &named(said)).unwrap_err();
            assert!(error.starts_with(&format!("f: it is not {said}")), "{real}: {error}");
            assert!(error.contains(": record "), "{error}");
        }
        let text = format!("{START} | 0 | 0.5\n");
        assert!(read_with("f", text.as_bytes(), &named(*real)).unwrap_err().contains("is not"));
        assert_eq!(read_with("f", &[], &named(*real)).unwrap_err(), "f: it is empty");
    }
}

#[test]
fn a_bad_record_is_named_and_the_rest_are_read() {
    let samples = samples(&opening(), 1.0);
    for (format, at, byte, cause) in [
        (Bullet, 3, 0xff, "the board has 40 men"),
        (Bullet, 8, 0x16, "the code 6 on a1 is no piece"),
        (Bullet, 26, 3, "the result is 3"),
        (Bullet, 27, 0, "the kings are not"),
        (Marlin, 8, 0x17, "the code 7 on a1 is no piece"),
        (Marlin, 8, 0x15, "White has 2 kings"),
        (Marlin, 12, 0x06, "castling needs a rook on a2"),
        (Marlin, 24, 65, "off the board"),
        (Marlin, 24, 40, "en passant on a6"),
        (Viri, 30, 9, "the result is 9"),
        (Viri, 33, 0x0f, "half-move 1, "),
    ] {
        let mut bytes = written(format, &[&samples[1..3], &samples[..]].concat());
        let size = if format == Viri { 40 } else { 32 };
        bytes[2 * size + at] = byte;
        let (mut items, _) = read_with("f", &bytes, &named(format)).unwrap();
        let error = items.remove(2).unwrap_err();
        assert!(error.starts_with("f, record 3: ") && error.contains(cause), "{error}");
        assert_eq!(items.into_iter().flatten().count(), samples.len() + 1);
    }
}

#[test]
fn a_truncated_file_is_an_error_wherever_it_is_cut() {
    let samples = samples(&opening()[..4], 1.0);
    for format in [Bullet, Marlin, Viri] {
        let bytes = written(format, &samples);
        for length in bytes.len() / 4 * 3 + 1..bytes.len() {
            let (items, _) = read_with("f", &bytes[..length], &named(format)).unwrap();
            assert_eq!(items.iter().flatten().count(), 3);
            assert!(
                items[3].as_ref().unwrap_err().starts_with("f, record 4: the file is truncated")
            );
        }
        let packed = gzip(&bytes.repeat(1_000));
        let (items, _) = read_with("f", &packed[..packed.len() - 2], &named(format)).unwrap();
        assert!(items.last().unwrap().as_ref().unwrap_err().contains("gzip data is truncated"));
    }
}

#[test]
fn a_game_past_the_limit_is_refused_without_waiting_for_its_end() {
    let round: Vec<_> =
        line(START, "Nf3 Nf6 Ng1 Ng8").iter().map(|it| (it.1, Score::ZERO)).collect();
    let game = |plies| {
        let (moves, mut bytes) = (round.iter().copied().cycle().take(plies), Vec::new());
        Viri.write_game(&Position::default(), moves, 0.5, &[], &mut bytes).unwrap();
        bytes
    };
    assert_eq!(read(Viri, &game(limits::GAME_PLIES)).len(), limits::GAME_PLIES);
    assert!(
        read_with("f", &game(limits::GAME_PLIES + 1), &named(Viri)).unwrap_err().contains("limit")
    );
    let endless = Input::new("f", std::io::repeat(1)).unwrap();
    let error = SampleReader::<Position>::new(endless, Rules::Chess, &named(Viri)).unwrap_err();
    assert!(error.to_string().contains("record 1: the game is longer than the limit"));
}

#[test]
fn mates_and_unquiet_positions_are_told_of_and_can_be_left_out() {
    let moves = line(START, "e4 d5 exd5 Qxd5 a3 Qe5+ Be2");
    let scores = [0, 1, 2, 3, -20_000, 5, 6].map(Score::new);
    let mut bytes = Vec::new();
    let scored = moves.iter().map(|(_, mv)| *mv).zip(scores);
    Viri.write_game(&moves[0].0, scored, 0.0, &[], &mut bytes).unwrap();
    let game = ViriGame::deserialise_from(&mut &bytes[..], Vec::new()).unwrap();
    assert!(u32::from(game.moves[4].1.get().unsigned_abs()) >= Filter::default().max_eval);
    Viri.write_game(&moves[0].0, [], 0.0, &[], &mut bytes).unwrap();

    let mut options = named(Viri);
    let read = |options: &LabelOptions| {
        let (items, warnings) = read_with("f", &bytes, options).unwrap();
        let scores = items.into_iter().map(|item| item.unwrap().score.unwrap().centipawns());
        (scores.collect::<Vec<_>>(), warnings.join("\n"))
    };
    let (all, warnings) = read(&options);
    assert_eq!(all, scores.map(i32::from));
    for words in ["no labelled position: 1", "that bound: 1", "--quiet-only leaves out: 3"] {
        assert!(warnings.contains(words), "{warnings}");
    }
    options.quiet_only = true;
    assert_eq!(read(&options).0, [0, 1, 2, 5]);
    options.scores_for_mover = true;
    assert_eq!(read(&options).0, [0, -1, 2, -5]);
}

#[test]
fn counters_may_be_left_at_zero() {
    let samples = [sample(START, 0, 0.5)];
    let mut bytes = written(Marlin, &samples);
    bytes[26] = 0;
    assert_eq!(read(Marlin, &bytes), samples);
}

#[test]
fn what_a_format_cannot_hold_is_refused_and_not_invented() {
    let start = Position::default();
    for (formats, sample, cause) in [
        (&[Bullet, Marlin, Viri][..], Sample::new(start, None, Some(1.0)), "no score"),
        (&[Bullet, Marlin, Viri], Sample::new(start, Some(Score::ZERO), None), "no result"),
        (&[Bullet, Marlin, Viri], sample(START, 0, 0.75), "0.75"),
        (&[Marlin, Viri], sample("4k3/8/8/8/8/8/8/R3K3 w - - 256 200", 0, 0.5), "clock"),
        (&[Viri], sample("7k/8/6Q1/8/8/8/8/K7 b - - 0 1", 0, 0.5), "no legal move"),
    ] {
        for format in formats {
            let mut bytes = Vec::new();
            let error = format.write(&sample, &mut bytes).unwrap_err().to_string();
            assert!(error.contains(cause) && bytes.is_empty(), "{error}");
        }
    }
    type Janggi = steinitz_janggi::Position;
    let janggi = Sample::new(Janggi::start(Default::default(), 0), Some(Score::ZERO), Some(1.0));
    let error = Marlin.write(&janggi, &mut Vec::new()).unwrap_err();
    assert_eq!(error.to_string(), "marlinformat holds only chess, not janggi");
    let input = Input::new("f", Cursor::new(written(Marlin, &[sample(START, 0, 0.5)]))).unwrap();
    let reader = SampleReader::<Janggi>::new(input, Default::default(), &named(Marlin));
    assert!(reader.unwrap_err().to_string().contains("only chess"));
}
