//! Sampling positions from games.

use std::{collections::HashSet, fs, num::NonZero};

use steinitz_board::{Game, Position, Rules};
use steinitz_data::{ExtractOptions, Extracted, Extractor, GameFiles};

use crate::common::play;

fn extract(text: &str, options: &ExtractOptions) -> Vec<Extracted<Position>> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let files = GameFiles::find::<Position>(&[&file]).unwrap();
    Extractor::new(files, Rules::Chess, options).map(|game| game.unwrap().unwrap()).collect()
}

fn plies(game: &Extracted<Position>) -> Vec<usize> {
    let ply = |position: &Position| {
        2 * usize::from(position.fullmove_number() - 1) + position.side_to_move().index()
    };
    game.samples.iter().map(|sample| ply(&sample.position)).collect()
}

fn options(every: usize, skip_opening: usize) -> ExtractOptions {
    let mut options = ExtractOptions::default();
    (options.every, options.skip_opening) = (NonZero::new(every).unwrap(), skip_opening);
    options
}

#[test]
fn only_quiet_positions_are_kept() {
    // Black can win a pawn back after ply 3, and ply 7 gives check.
    let games = extract("1. e4 d5 2. exd5 Qxd5 3. a3 Qd8 4. Bb5+ Nd7 1-0", &options(1, 0));
    assert_eq!(plies(&games[0]), [0, 1, 2, 4, 5, 6, 8]);
    assert!(
        games[0].samples.iter().all(|sample| (sample.score, sample.result) == (None, Some(1.0)))
    );
    let promotion = "[FEN \"8/8/P7/7k/8/8/8/K7 w\"] 1. a7 Kh4 2. a8=Q 1-0";
    assert_eq!(plies(&extract(promotion, &options(1, 0))[0]), [0, 1, 3]);
    let stalemate = "[FEN \"7k/8/8/6Q1/8/8/8/K7 w\"] 1. Qg6 1/2-1/2";
    assert_eq!(plies(&extract(stalemate, &options(1, 0))[0]), [0]);
}

#[test]
fn the_opening_is_skipped_and_the_rest_is_spaced() {
    let pushes = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 Ra2 Ra7 Rhh2 Rhh7 Kf2 Kf7 Kg2 Kg7 Kh1 Kh8 0-1";
    assert_eq!(plies(&extract(pushes, &ExtractOptions::default())[0]), [16, 25]);
    assert_eq!(plies(&extract(pushes, &options(10, 3))[0]), [3, 13, 23]);
    let late = "[FEN \"7k/7p/8/8/8/8/P7/K7 b - - 0 40\"] h6 a3 h5 0-1";
    assert_eq!(plies(&extract(late, &options(2, 16))[0]), [79, 81]);
}

#[test]
fn transpositions_are_duplicates() {
    let games = extract("1. Nf3 Nf6 2. g3 g6 1-0\n1. g3 Nf6 2. Nf3 g6 0-1", &options(1, 1));
    assert_eq!((plies(&games[1]), games[1].duplicates), (vec![1, 2], 2));
}

#[test]
fn whole_games_are_set_aside_alike_on_any_number_of_threads() {
    let game = |seed: u32| {
        let choices: Vec<u8> = (1..=100)
            .map(|ply: u32| ((seed + ply).pow(2).wrapping_mul(2_654_435_761) >> 24) as u8)
            .collect();
        let (moves, _) = play(Position::default(), &choices);
        let text: Vec<_> =
            moves[..moves.len() - 1].iter().map(|(position, mv)| position.san(*mv)).collect();
        format!("[Round \"{seed}\"]\n{} 1/2-1/2\n", text.join(" "))
    };
    let (text, mut options) = ((0..400).map(game).collect::<String>(), options(3, 0));
    options.validation_share = 0.25;
    let [one, four] = [1, 4].map(|threads| {
        options.threads = threads;
        extract(&text, &options)
            .into_iter()
            .map(|game| (game.validation, game.samples))
            .collect::<Vec<_>>()
    });
    assert_eq!(one, four);
    assert!(one.chunks(4).all(|games| games.iter().filter(|game| game.0).count() == 1));
    let fens: Vec<_> =
        one.iter().flat_map(|game| &game.1).map(|sample| sample.position.to_string()).collect();
    let boards: HashSet<_> = fens.iter().map(|fen| fen.rsplitn(3, ' ').last()).collect();
    assert!(fens.len() > 1_000 && boards.len() == fens.len());
}
