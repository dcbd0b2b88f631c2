//! Labelling and matches with an engine that misbehaves.

use std::{fs, path::Path, process::Command, time::Duration};

use steinitz_board::{Position, Rules};
use steinitz_core::{Color, Evaluator, Score};
use steinitz_play::{
    Answer, Engine, EngineError, Forfeit, Labeler, Limits, Match, Openings, PipedEvaluator, Player,
    Question, Value,
};

use crate::common::{ForWhite, position, simple};

fn mock(arguments: &[&str]) -> Engine {
    let mut engine = Engine::new("sh");
    engine.arguments.push(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/mock-engine.sh").to_owned());
    engine.arguments.extend(arguments.iter().map(|&argument| argument.to_owned()));
    if matches!(arguments[0], "hang" | "flood") {
        engine.timeout = Duration::from_millis(400);
    }
    engine
}

fn openings() -> Openings<Position> {
    Openings::random(Rules::Chess, 6, 1)
}

fn positions(count: u64) -> Vec<Position> {
    (0..count).map(|index| openings().get(index)).collect()
}

fn mock_score(position: &Position) -> i32 {
    format!("position fen {position}").len() as i32
}

fn ask(
    engine: &Engine,
    question: &Question,
    positions: &[Position],
) -> Vec<Result<Answer, EngineError>> {
    let positions = Vec::from(positions);
    Labeler::start(engine, Rules::Chess, question, 2)
        .unwrap()
        .ask(positions.into_iter(), 0)
        .collect()
}

fn search() -> Question {
    Question::Search(Limits::depth(1))
}

fn assert_all_gone(pid_file: &Path) {
    let is_running = |pid: &str| {
        let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        let probe = Command::new("sh").args(["-c", &format!("kill -0 {pid}")]).output().unwrap();
        probe.status.success() && !stat.contains(") Z ")
    };
    for pid in fs::read_to_string(pid_file).unwrap().lines() {
        let gone = (0..200)
            .any(|_| !is_running(pid) || (std::thread::sleep(Duration::from_millis(25)), false).1);
        assert!(gone, "process {pid} is still running");
    }
}

#[test]
fn every_position_is_labelled_despite_noise_and_crashes() {
    let positions = positions(70);
    for (arguments, fails) in [(["garbage", "fen"], false), (["die", "9"], true)] {
        let answers: Vec<_> =
            ask(&mock(&arguments), &search(), &positions).into_iter().flatten().collect();
        assert_eq!(answers.iter().any(|answer| answer.failures > 0), fails);
        let values: Vec<_> = answers.into_iter().map(|answer| answer.value.unwrap()).collect();
        let expected: Vec<_> = positions
            .iter()
            .map(|position| Some(Value::Centipawns(mock_score(position))))
            .collect();
        assert_eq!(values, expected);
    }
}

#[test]
fn a_position_that_always_fails_is_the_only_one_lost() {
    let (positions, directory) = (positions(4), tempfile::tempdir().unwrap());
    let (poison, pids) = (positions[1].to_string(), directory.path().join("pids"));
    for (fault, message) in
        [("die", "crashed"), ("hang", "hung"), ("flood", "hung"), ("scoreless", "no score")]
    {
        let answers = ask(&mock(&[fault, &poison, pids.to_str().unwrap()]), &search(), &positions);
        let values: Vec<_> = answers.into_iter().map(|answer| answer.unwrap().value).collect();
        assert_eq!(values.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true, true]);
        assert!(values[1].as_ref().unwrap_err().to_string().contains(message), "{values:?}");
    }
    assert_all_gone(&pids);
}

#[test]
fn static_scores_that_are_asked_together_stay_with_their_positions() {
    let mut positions = positions(70);
    positions[33] = position("7k/6Q1/6K1/8/8/8/8/8 b - - 0 1");
    // The mock does not offer Chess960.
    positions[40] = shuffled();
    let poison = positions[5].to_string();
    for (arguments, lost) in [(["die", "9"], 40), (["die", &poison], 5), (["hang", &poison], 5)] {
        let answers = ask(&mock(&arguments), &Question::Static(String::new()), &positions);
        assert_eq!(answers.len(), positions.len());
        for (index, (answer, position)) in answers.into_iter().zip(&positions).enumerate() {
            let score = Value::Centipawns(mock_score(position) * position.side_to_move().sign());
            let expected = (index != lost && index != 40).then_some((index != 33).then_some(score));
            assert_eq!(answer.unwrap().value.ok(), expected, "{arguments:?}, position {index}");
        }
    }
}

#[test]
fn an_engine_that_fails_everywhere_ends_the_run() {
    let answers = ask(&mock(&["die", "fen"]), &search(), &positions(3));
    assert!(matches!(answers[..], [Err(EngineError::Crashed)]), "{answers:?}");
}

#[test]
fn an_engine_that_ignores_quit_is_killed() {
    let directory = tempfile::tempdir().unwrap();
    let pids = directory.path().join("pids");
    assert_eq!(
        ask(&mock(&["stubborn", "0", pids.to_str().unwrap()]), &search(), &positions(2)).len(),
        2
    );
    assert_all_gone(&pids);
}

#[test]
fn a_bad_start_names_its_cause() {
    for (engine, cause) in [
        (Engine::new("/no/such/engine"), "/no/such/engine"),
        (Engine::new("sh -c 'exit 1'"), "`uciok`"),
        (mock(&["none"]).option("hash", "2").option("Hsah", "2"), "no option `Hsah`"),
    ] {
        let error = Labeler::<Position>::start(&engine, Rules::Chess, &search(), 1).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let error =
        Labeler::<Position>::start(&mock(&["none"]), Rules::Chess960, &search(), 1).unwrap_err();
    assert!(error.to_string().contains("rules `chess960`"), "{error}");
}

#[test]
fn mates_and_static_scores_are_for_the_side_to_move() {
    let values = |engine: &[&str], question, positions: &[Position]| -> Vec<_> {
        ask(&mock(engine), &question, positions)
            .into_iter()
            .map(|answer| answer.unwrap().value.unwrap())
            .collect()
    };
    let (quiet, mated) =
        (position("7k/8/8/8/8/8/8/KQ6 b - - 0 1"), position("7k/6Q1/6K1/8/8/8/8/8 b - - 0 1"));
    assert_eq!(
        values(&["mate", "fen"], search(), &[quiet, mated]),
        [Some(Value::Mate(-2)), Some(Value::Mate(0))]
    );
    let last = values(&["none"], Question::Static(String::new()), &[quiet, mated]);
    assert_eq!(last, [Some(Value::Centipawns(-mock_score(&quiet))), None]);
    assert_eq!(
        values(&["none"], Question::Static("classical".to_owned()), &[quiet]),
        [Some(Value::Centipawns(100))]
    );
}

#[test]
fn a_piped_evaluator_rescales_and_owns_up_to_a_failure() {
    let black = position("7k/8/8/8/8/8/8/KQ6 b - - 0 1");
    let expected = Score::new(2 * mock_score(&black));
    let mut piped = PipedEvaluator::start(&mock(&["die", "4"]), Rules::Chess, 2.0).unwrap();
    assert_eq!(
        (piped.evaluate(&black), piped.evaluate_for(&black, Color::White)),
        (-expected, expected)
    );
    assert!(piped.check().is_ok());
    piped.evaluate(&black);
    assert!(matches!(piped.check(), Err(EngineError::Crashed)));
    assert_eq!(piped.evaluate(&black), -expected);
}

#[test]
fn a_failing_engine_loses_each_game_and_plays_the_next() {
    let limits = Limits::nodes(50);
    for (player, forfeit) in [
        (Player::engine("mock", mock(&["die", "1"]), limits), Forfeit::Crash),
        (Player::engine("mock", mock(&["hang", "1"]), limits), Forfeit::Hang),
        (Player::engine("mock", mock(&["garbage", "fen"]), limits), Forfeit::IllegalMove),
        (Player::piped("mock", mock(&["die", "20"]), 1.0, limits), Forfeit::Crash),
    ] {
        let players = [Player::evaluator("ours", ForWhite(simple), limits), player];
        let pairs: Vec<_> = Match::new(openings()).pairs(&players, 1).unwrap().collect();
        assert_eq!(pairs[0].points(), [1.0, 1.0]);
        assert!(
            pairs[0].games.iter().all(|game| game.forfeit == Some(forfeit)),
            "{:?}",
            pairs[0].faults
        );
        assert!(pairs[0].games[0].pgn(Rules::Chess, 1, ["a", "b"]).contains(forfeit.reason()));
    }
}

#[test]
#[ignore = "needs stockfish"]
fn stockfish_labels_alike_on_any_number_of_processes_and_after_a_restart() {
    let mut positions = positions(70);
    // Only `UCI_Chess960` makes sense of these castling rights.
    positions.insert(40, shuffled());
    let label = |processes, done| -> Vec<_> {
        let question = Question::Search(Limits::depth(5));
        let labeler = Labeler::start(
            &Engine::new("/usr/games/stockfish"),
            Rules::Chess,
            &question,
            processes,
        );
        let answers = labeler.unwrap().ask(positions.clone().into_iter(), done);
        answers.map(|answer| answer.unwrap().value.unwrap().unwrap()).collect()
    };
    assert_eq!(label(1, 0)[45..], label(2, 45));
}

/// A start whose castling rights only Chess960 can express.
fn shuffled() -> Position {
    position("bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge - 0 1")
}
