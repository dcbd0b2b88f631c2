//! What each kind of label asks for.

use steinitz_board::Position;
use steinitz_core::{Color, Evaluator, Score};
use steinitz_tune::{Dataset, Options, Tuner};

use crate::stack::{options, played, positions, scored, truth, untuned};

#[test]
fn the_loss_blends_scores_and_results_where_there_are_both() {
    let (mut data, mut stack) = (Dataset::new(), truth());
    let mut sum = 0.0;
    for (index, position) in positions(600, 1).iter().enumerate() {
        let (score, result) = (Score::new(index as i32 - 300), (index % 5) as f64 / 4.0);
        let (score, result, target) = match index % 3 {
            0 => (Some(score), None, score.expected_result()),
            1 => (None, Some(result), result),
            _ => (Some(score), Some(result), 0.7 * score.expected_result() + 0.3 * result),
        };
        data.push(position, score, result);
        sum += (stack.evaluate_for(position, Color::White).expected_result() - target).powi(2);
    }
    let tuned =
        Tuner::holding_out(data, 0.0).tune(&mut stack, &options(|o| o.epochs = Some(0))).unwrap();
    assert!((tuned.losses.training / (sum / 600.0) - 1.0).abs() < 0.005);
    assert_eq!((tuned.losses.validation, tuned.calibration.positions()), (None, 400));
}

#[test]
fn k_is_fitted_to_the_results_or_held() {
    let tuner = Tuner::new(played(20_000, 2, 1.6));
    let k = |k| {
        tuner.clone().tune(&mut truth(), &options(|o| (o.k, o.epochs) = (k, Some(0)))).unwrap().k
    };
    assert!((k(None) - 1.6).abs() < 0.08, "{}", k(None));
    assert_eq!(k(Some(0.8)), 0.8);
}

#[test]
fn separable_results_and_mate_scores_leave_all_finite() {
    let mut data = Dataset::new();
    for position in positions(50, 3) {
        let won = truth().evaluate_for(&position, Color::White) > Score::ZERO;
        data.push(&position, Some(if won { Score::MAX } else { Score::MIN }), Some(won.into()));
    }
    let wild =
        options(|o| (o.epochs, o.learning_rate, o.regularization) = (Some(200), 1000.0, 0.0));
    let tuner = Tuner::holding_out(data, 0.0);
    for options in [Options::default(), wild] {
        let tuned = tuner.clone().tune(&mut untuned(), &options).unwrap();
        assert!(tuned.history.iter().all(|losses| losses.training.is_finite()));
        assert!(tuned.losses.training < tuned.history[0].training || options.learning_rate > 1.0);
    }
}

#[test]
fn held_out_blocks_are_scattered_and_whole() {
    // A level position, so that each position's squared error is its result's, known in advance.
    let level: Position = "4k3/8/8/8/8/8/8/4K3 w - - 0 1".parse().unwrap();
    let held_loss = |is_won: fn(usize) -> bool| {
        let mut data = Dataset::new();
        (0..100_000).for_each(|i| data.push(&level, None, Some(if is_won(i) { 1.0 } else { 0.5 })));
        let tuned =
            Tuner::new(data).tune(&mut untuned(), &options(|o| o.epochs = Some(0))).unwrap();
        assert_eq!((tuned.training_positions, tuned.validation_positions), (95_000, 5000));
        tuned.losses.validation.unwrap() / 0.25
    };
    assert!((held_loss(|line| line < 30_000) - 0.3).abs() < 1e-6);
    assert!((held_loss(|line| line % 20 == 9) - 0.05).abs() < 1e-6);
}

#[test]
fn a_single_position_is_trained_on() {
    let tuned = Tuner::new(scored(1, 4)).tune(&mut untuned(), &Options::default()).unwrap();
    assert_eq!((tuned.training_positions, tuned.validation_positions), (1, 0));
}
