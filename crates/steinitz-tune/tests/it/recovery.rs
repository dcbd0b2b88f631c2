//! Whether tunes find what is there to be found, and leave alone what they should.

use steinitz_core::{Color, Evaluator, Weights};
use steinitz_tune::{Options, Tuner};

use crate::stack::{Small, options, played, positions, scored, truth, untuned};

/// The root mean square difference from the true scores, on positions that no tune has seen.
fn error(mut stack: Small) -> f64 {
    let (mut truth, unseen) = (truth(), positions(3000, 99));
    let squares = unseen.iter().copied().map(|position| {
        let [ours, true_score] =
            [&mut stack, &mut truth].map(|s| s.evaluate_for(&position, Color::White));
        f64::from(ours.centipawns() - true_score.centipawns()).powi(2)
    });
    (squares.sum::<f64>() / unseen.len() as f64).sqrt()
}

fn pairs(weights: &Weights, name: &str) -> Vec<[i32; 2]> {
    weights.get(name).unwrap().pairs()
}

#[test]
fn known_weights_are_recovered_within_two_centipawns() {
    let tuner = Tuner::new(scored(40_000, 1));
    let mut stack = untuned();
    assert!(error(untuned()) > 50.0);
    tuner.clone().tune(&mut stack, &Options::default()).unwrap();
    let recovered = error(stack);
    assert!(recovered < 2.0, "{recovered}");

    // The linear weights alone cannot do it, so the others were in play.
    let mut stack = untuned();
    let linear = options(|o| o.only = vec!["material".into(), "pawns".into()]);
    tuner.clone().tune(&mut stack, &linear).unwrap();
    assert!(error(stack) > 10.0);
}

#[test]
fn frozen_weights_stay_and_the_rest_move() {
    let tuner = Tuner::new(scored(3000, 2));
    let moved = |freeze: &[&str], only: &[&str]| {
        let names = |names: &[&str]| names.iter().map(|&name| name.into()).collect();
        let options =
            options(|o| (o.freeze, o.only, o.epochs) = (names(freeze), names(only), Some(3)));
        let tuned = tuner.clone().tune(&mut untuned(), &options).unwrap();
        let names = tuned.weights.entries().map(|entry| entry.name);
        let moved = names.filter(|name| pairs(&tuned.start, name) != pairs(&tuned.weights, name));
        moved.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(moved(&["material", "inv*", "pawns.rank"], &[]), "pawns.on_edge distortion.slope");
    assert_eq!(moved(&["invasion.pawn"], &["invasion", "mat*"]), "material.value invasion.piece");
}

#[test]
fn from_scratch_resets_only_the_weights_that_move() {
    let options =
        options(|o| (o.from_scratch, o.freeze, o.epochs) = (true, vec!["pawns".into()], Some(0)));
    let tuned = Tuner::new(scored(100, 3)).tune(&mut truth(), &options).unwrap();
    assert_eq!(pairs(&tuned.weights, "pawns.rank"), pairs(&truth().weights(), "pawns.rank"));
    let declared = pairs(&untuned().weights(), "material.value");
    assert_eq!(pairs(&tuned.weights, "material.value"), declared);
}

#[test]
fn tables_stay_centered_and_weights_in_range() {
    // With the piece values frozen, the table would gladly take over the pawn's missing worth.
    let options = options(|o| o.freeze = vec!["material".into()]);
    let tuned = Tuner::new(scored(5000, 4)).tune(&mut untuned(), &options).unwrap();
    let ranks = tuned.weights.get("pawns.rank").unwrap();
    assert!(ranks.endgame.iter().any(|value| value.abs() > 20), "{ranks:?}");
    for half in [ranks.middlegame, ranks.endgame] {
        assert!(half.iter().sum::<i32>().abs() <= 3, "{ranks:?}");
        assert_eq!([half[0], half[7]], [0, 0]);
    }
    assert_eq!(pairs(&tuned.weights, "pawns.on_edge")[0][1], -10);
}

#[test]
fn rare_weights_are_reported_with_their_counts() {
    let on_seventh = |position: &steinitz_board::Position| {
        let fen = position.to_string();
        let ranks: Vec<&str> = fen.split('/').collect();
        ranks[1].contains('P') || ranks[6].contains('p')
    };
    let count = positions(400, 5).iter().filter(|position| on_seventh(position)).count() as u64;
    assert!((1..100).contains(&count), "{count}");
    let tuner = Tuner::holding_out(scored(400, 5), 0.0);
    let tuned = tuner.clone().tune(&mut untuned(), &options(|o| o.epochs = Some(1))).unwrap();
    let uses = |name| tuned.rare.iter().find(|rare| rare.to_string() == name).map(|r| r.positions);
    assert_eq!(uses("pawns.rank[0]"), Some(0));
    assert_eq!(uses("pawns.rank[6]"), Some(count));
    assert_eq!(uses("pawns.rank[1]"), None);
}

#[test]
fn regularization_holds_weights_near_their_start() {
    let tuner = Tuner::holding_out(played(300, 6, 1.0), 0.0);
    let [loose, usual, tight] = [0.0, 1.0, 100.0].map(|strength| {
        let options = options(|o| (o.regularization, o.epochs) = (strength, Some(100)));
        let mut stack = untuned();
        tuner.clone().tune(&mut stack, &options).unwrap();
        let pairs =
            stack.values().into_iter().flatten().zip(untuned().values().into_iter().flatten());
        pairs.map(|(tuned, start)| (tuned - start).abs()).sum::<i32>()
    });
    assert!(loose > 2 * usual && usual > 2 * tight, "{loose} {usual} {tight}");
}

#[test]
fn overfitting_stops_early_and_keeps_the_best_epoch() {
    let tuner = Tuner::with_validation(played(400, 7, 1.0), played(4000, 8, 1.0));
    let options = options(|o| (o.regularization, o.patience) = (0.0, Some(5)));
    let tuned = tuner.clone().tune(&mut untuned(), &options).unwrap();
    let losses: Vec<f64> = tuned.history.iter().map(|losses| losses.validation.unwrap()).collect();
    assert!(losses.len() < 100);
    assert_eq!(losses.len() - 1, tuned.best_epoch + 5);
    assert!(losses.iter().all(|&loss| loss >= losses[tuned.best_epoch]));
    assert!(tuned.losses.validation.unwrap() < losses[tuned.best_epoch] + 1e-4);
}

#[test]
fn weights_that_cannot_be_bettered_are_kept() {
    let tuner = Tuner::with_validation(played(200, 9, 1.0), scored(2000, 10));
    let tuned = tuner.clone().tune(&mut truth(), &Options::default()).unwrap();
    assert_eq!((tuned.best_epoch, tuned.weights), (0, truth().weights()));
}
