//! Measures how truthfully `standard` explains itself on a file of chess positions: whether each
//! term keeps to its name, how far the themes cancel, and whether more ever scores less.
//!
//! `cargo run --release --example audit -- POSITIONS [WEIGHTS]`

mod gifts;
mod names;
mod sides;

use std::{env, fs};

use anyhow::{Context, Result};
use cozy_chess::Board;
use steinitz::{Position, Standard, Theme, Weights};
use steinitz_data::{FenList, Input};

use crate::{
    names::{NAMES, Tally},
    sides::Side,
};

fn main() -> Result<()> {
    let mut args = env::args().skip(1);
    let boards = read(&args.next().context("usage: audit POSITIONS [WEIGHTS]")?)?;
    let mut stack = steinitz::standard();
    if let Some(path) = args.next() {
        stack.set_weights(&Weights::from_toml(&fs::read_to_string(path)?)?)?;
    }
    println!("{:20} {:>17} {:>17}", "term", "zero when absent", "sign when clear");
    for (name, Tally { absent, clear }) in NAMES.iter().zip(names::tally(&stack, &boards)) {
        let [absent, clear] = [absent, clear].map(|[kept, all]| match all {
            0 => "-".into(),
            _ => format!("{:.1}% of {all}", 100.0 * f64::from(kept) / f64::from(all)),
        });
        println!("{:20} {absent:>17} {clear:>17}", name.term);
    }
    let found = Themes::of(&stack, &boards);
    println!(
        "\nsizes over the score's: {:.2} for themes, {:.2} for terms",
        found.sizes_over_score, found.term_sizes_over_score
    );
    println!(
        "pawn_structure without pawns: {} at most",
        found.largest_pawn_structure_without_pawns
    );
    println!(
        "passed_pawns without a passed pawn: {} at most",
        found.largest_passed_pawns_without_one
    );
    println!("material with the same men: {} at most", found.largest_material_with_the_same_men);
    println!("material's correlation with the count: {:.3}", found.correlation_of_material);
    let (lower, gifts) = gifts::lowering(&mut stack, &boards);
    let share = 100.0 * f64::from(lower) / f64::from(gifts.max(1));
    println!("a safe extra pawn lowers its owner's score: {share:.2}% of {gifts} gifts");
    Ok(())
}

fn read(path: &str) -> Result<Vec<Board>> {
    let list = FenList::<Position>::new(Input::open(path)?, Default::default());
    // A header is no position.
    let fens = list.filter_map(Result::ok).map(|pasted| pasted.position.to_string());
    fens.map(|fen| Ok(Board::from_fen(&fen, false).or_else(|_| Board::from_fen(&fen, true))?))
        .collect()
}

#[derive(Debug, Default)]
struct Themes {
    /// The sum of the themes' sizes over that of the scores' sizes, where a score is within 400.
    sizes_over_score: f64,
    /// The same for the terms and steps of `explain`.
    term_sizes_over_score: f64,
    largest_pawn_structure_without_pawns: i32,
    largest_passed_pawns_without_one: i32,
    largest_material_with_the_same_men: i32,
    /// With the point count, above twelve men.
    correlation_of_material: f64,
}

impl Themes {
    fn of(stack: &Standard, boards: &[Board]) -> Self {
        let (mut found, mut scores, mut pairs) = (Self::default(), 0.0, Vec::new());
        for board in boards {
            let (assessment, [white, black]) = (stack.assess(board), Side::both(board));
            let size = |theme| assessment.theme(theme).map_or(0, |finding| finding.score);
            if assessment.score.centipawns().abs() <= 400 {
                let (themes, terms) = (assessment.themes.iter(), stack.explain(board).parts);
                scores += f64::from(assessment.score.centipawns().abs());
                found.sizes_over_score += f64::from(themes.map(|t| t.score.abs()).sum::<i32>());
                found.term_sizes_over_score +=
                    f64::from(terms.iter().map(|t| t.score.abs()).sum::<i32>());
            }
            if white.pawns().is_empty() && black.pawns().is_empty() {
                let largest = &mut found.largest_pawn_structure_without_pawns;
                *largest = size(Theme::PawnStructure).abs().max(*largest);
            }
            if white.passed().is_empty() && black.passed().is_empty() {
                let largest = &mut found.largest_passed_pawns_without_one;
                *largest = size(Theme::PassedPawns).abs().max(*largest);
            }
            if white.men() == black.men() {
                let largest = &mut found.largest_material_with_the_same_men;
                *largest = size(Theme::Material).abs().max(*largest);
            }
            if board.occupied().len() > 12 {
                pairs.push([white.points() - black.points(), size(Theme::Material)].map(f64::from));
            }
        }
        found.sizes_over_score /= scores;
        found.term_sizes_over_score /= scores;
        Self { correlation_of_material: correlation(&pairs), ..found }
    }
}

fn correlation(pairs: &[[f64; 2]]) -> f64 {
    let mean =
        |of: &dyn Fn(&[f64; 2]) -> f64| pairs.iter().map(of).sum::<f64>() / pairs.len() as f64;
    let covariance =
        |a: usize, b: usize| mean(&|p| p[a] * p[b]) - mean(&|p| p[a]) * mean(&|p| p[b]);
    covariance(0, 1) / (covariance(0, 0) * covariance(1, 1)).sqrt()
}

#[cfg(test)]
mod tests {
    use cozy_chess::{BitBoard, BoardBuilder, Color, Piece};
    use steinitz::{Game, Score};
    use steinitz_tune::{Dataset, Options, Tuner};

    use super::*;

    const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/train.txt");

    /// Positions of games, and what is left of them after some men have been taken at random.
    fn boards() -> Vec<Board> {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut boards = read(DATA).unwrap();
        for mut board in boards.clone() {
            for _ in 0..rng.usize(..120) {
                let mut moves = Vec::new();
                board.generate_moves(|some| {
                    moves.extend(some);
                    false
                });
                let takes =
                    moves.iter().filter(|mv| board.colors(!board.side_to_move()).has(mv.to));
                let Some(mv) = rng.choice(Vec::from_iter(takes)).or(rng.choice(&moves)) else {
                    break;
                };
                board.play(*mv);
            }
            boards.push(board);
        }
        boards.extend(Vec::from_iter(boards.iter().filter_map(with_a_bad_bishop)));
        boards.push("8/8/2k5/8/8/5K2/8/8 w - - 0 1".parse().unwrap());
        boards
    }

    /// Leaves White one bishop and only the pawns on its color, and Black no bishop.
    fn with_a_bad_bishop(board: &Board) -> Option<Board> {
        let bishop = board.colored_pieces(Color::White, Piece::Bishop).next_square()?;
        let other_color = if BitBoard::LIGHT_SQUARES.has(bishop) {
            BitBoard::DARK_SQUARES
        } else {
            BitBoard::LIGHT_SQUARES
        };
        let pawns = board.colored_pieces(Color::White, Piece::Pawn) & other_color;
        let mut builder = BoardBuilder::from_board(board);
        for square in pawns | (board.pieces(Piece::Bishop) - bishop.bitboard()) {
            *builder.square_mut(square) = None;
        }
        builder.build().ok()
    }

    #[test]
    fn every_term_has_a_claim() {
        let stack = steinitz::standard();
        for part in stack.explain(&Board::default()).parts {
            let is_verdict = [
                "scaling",
                "overwhelming",
                "fifty_moves",
                "endgames",
                "known_endings",
                "known_draws",
            ]
            .contains(&&*part.name);
            assert!(is_verdict || NAMES.iter().any(|name| name.term == part.name), "{}", part.name);
        }
    }

    /// These share their subject with other tables on most boards but not on all, so that no exact
    /// trade can give them their sign. `docs/assessing.md` has their figures.
    const SIGN_IS_SHARED: &[&str] = &["posts.knight"];

    #[test]
    fn every_term_keeps_to_its_name() {
        let tallies = names::tally(&steinitz::standard(), &boards());
        for (name, Tally { absent, clear: [kept, all] }) in NAMES.iter().zip(tallies) {
            assert!(
                absent[0] == absent[1] && (absent[1] > 0 || name.term == "tempo"),
                "{}: {absent:?}",
                name.term
            );
            if name.favors.is_some() && !SIGN_IS_SHARED.contains(&name.term) {
                // A few dozen positions come from a handful of games.
                let percent = if all < 100 { 75 } else { 90 };
                assert!(all > 0 && 100 * kept >= percent * all, "{}: {kept} of {all}", name.term);
            }
        }
    }

    #[test]
    fn the_themes_keep_to_theirs() {
        let found = Themes::of(&steinitz::standard(), &read(DATA).unwrap());
        assert!(found.largest_passed_pawns_without_one == 0, "{found:?}");
        assert!(found.largest_material_with_the_same_men <= 25, "{found:?}");
        assert!(found.correlation_of_material >= 0.9, "{found:?}");
        assert!(found.sizes_over_score < 2.8, "{found:?}");
        assert!(2.0 * found.sizes_over_score < found.term_sizes_over_score, "{found:?}");
    }

    #[test]
    fn a_safe_extra_pawn_seldom_lowers_the_score() {
        // The smallest endings here are a few long draws, with scores within 10 of each other.
        let mut boards = read(DATA).unwrap();
        boards.retain(|board| board.occupied().len() > 4);
        let (lower, gifts) = gifts::lowering(&mut steinitz::standard(), &boards);
        assert!(gifts > 1000 && 100 * lower < gifts, "{lower} of {gifts}");
    }

    /// The labels are noise, so that the tune pulls each weight wherever it may go.
    #[test]
    fn after_a_users_tune_no_term_scores_without_its_subject() {
        let boards = boards();
        let mut data = Dataset::new();
        for board in &boards {
            let position: Position = board.to_string().parse().unwrap();
            data.push(&position, Some(Score::new((position.key() % 600) as i32 - 300)), None);
        }
        for (from_scratch, only) in
            [(false, vec![]), (true, vec![]), (false, vec!["bad_bishop".into()])]
        {
            let (mut stack, mut options) = (steinitz::standard(), Options::default());
            (options.epochs, options.patience) = (Some(2), Some(0));
            (options.from_scratch, options.only) = (from_scratch, only);
            Tuner::new(data.clone()).tune(&mut stack, &options).unwrap();
            assert_ne!(stack.weights(), steinitz::standard().weights());
            for (name, Tally { absent, .. }) in NAMES.iter().zip(names::tally(&stack, &boards)) {
                assert_eq!(absent[0], absent[1], "{} with {options:?}", name.term);
            }
        }
    }
}
