//! Other crates' boards score as `Position` does. The feature `adapters` adds chess and shakmaty.

use steinitz::{Position, board::Rules, host, prelude::*};

/// Compares on 100,000 positions of random games, from each of these rule sets in turn.
fn scores_agree<B: BoardView>(rules: &[Rules], has_clock: bool, build: impl Fn(&str) -> B) {
    host::check(&build).unwrap();
    let (mut ours, mut theirs) = (steinitz::standard(), steinitz::standard());
    let mut random = fastrand::Rng::with_seed(5);
    let mut position = Position::default();
    for _ in 0..100_000 {
        let board = build(&position.to_string());
        let mut seen = *position.setup();
        seen.halfmove_clock *= u16::from(has_clock);
        let seen = Position::try_from(seen).unwrap();
        host::check_against(&board, &seen).unwrap();
        assert_eq!(theirs.evaluate(&board), ours.evaluate(&seen), "{position}");

        position = position.after(random.choice(position.legal_moves()).unwrap());
        if position.outcome(&[]).is_some() || position.fullmove_number() > 100 {
            position = Position::start(*random.choice(rules).unwrap(), random.u32(..960));
        }
    }
}

#[test]
fn cozy_chess() {
    scores_agree(Position::RULES, true, |fen| fen.parse::<cozy_chess::Board>().unwrap());
}

#[test]
#[cfg(feature = "adapters")]
fn chess() {
    scores_agree(&[Rules::Chess], false, |fen| fen.parse::<chess::Board>().unwrap());
}

#[test]
#[cfg(feature = "adapters")]
fn shakmaty() {
    scores_agree(Position::RULES, true, |fen| -> shakmaty::Chess {
        let fen: shakmaty::fen::Fen = fen.parse().unwrap();
        fen.into_position(shakmaty::CastlingMode::Chess960).unwrap()
    });
}

#[test]
#[cfg(feature = "adapters")]
fn shakmaty_0_30() {
    scores_agree(Position::RULES, true, |fen| -> shakmaty_0_30::Chess {
        let fen: shakmaty_0_30::fen::Fen = fen.parse().unwrap();
        fen.into_position(shakmaty_0_30::CastlingMode::Chess960).unwrap()
    });
}
