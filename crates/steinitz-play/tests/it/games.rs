//! Self-play, openings and matches, in both games.

use std::{collections::HashSet, time::Duration};

use steinitz_board::{Position, Rules};
use steinitz_core::{Color, Game};
use steinitz_janggi::Position as Janggi;
use steinitz_play::{Clock, Forfeit, Limits, Match, Openings, Player, SelfPlay, Tally};

use crate::common::{ForWhite, position, simple};

fn self_play<G: Game>(seed: u64, threads: usize) -> Vec<String> {
    let mut run =
        SelfPlay::<G>::new(Openings::random(G::Rules::default(), 8, seed), Limits::nodes(150));
    (run.threads, run.leaves) = (threads, 20);
    let mut lines = Vec::new();
    for (game, leaves) in run.games(ForWhite(simple), 6) {
        assert_eq!(game.line.outcome(), Some(game.outcome));
        assert!(leaves.len() == 20 && leaves.iter().all(G::is_quiet));
        assert!(
            leaves.iter().any(|leaf| game
                .line
                .positions()
                .iter()
                .all(|own| own.key() != leaf.key()))
        );
        let mut plies = game.line.positions().iter().map(G::to_string);
        for (index, sample) in game.samples(9).iter().enumerate() {
            let gap = plies.position(|fen| fen == sample.position.to_string()).unwrap() + 1;
            assert!(sample.position.is_quiet() && (index == 0 || gap >= 9));
            assert_eq!(sample.result, Some(game.outcome.white_points() as f32));
            lines.push(sample.to_string());
        }
        lines.extend(leaves.iter().map(G::to_string));
    }
    lines
}

#[test]
fn self_play_depends_on_the_seed_and_not_on_the_threads() {
    for play in [self_play::<Position>, self_play::<Janggi>] {
        assert_eq!(play(1, 1), play(1, 3));
        assert_ne!(play(1, 1), play(2, 1));
    }
}

#[test]
fn samples_are_scored_for_white_and_lopsided_games_are_adjudicated() {
    for (fen, winner) in [
        ("1k6/ppp5/8/8/8/8/3PPPPP/3QKBNR b - - 0 1", Color::White),
        ("3qkbnr/3ppppp/8/8/8/8/PPP5/1K6 b - - 0 1", Color::Black),
    ] {
        let mut run = SelfPlay::new(
            Openings::book(Rules::Chess, vec![position(fen)], 0, 1).unwrap(),
            Limits::nodes(200),
        );
        run.adjudicate = true;
        let (game, _) = run.games(ForWhite(simple), 1).next().unwrap();
        assert_eq!((game.outcome.winner, game.outcome.reason), (Some(winner), "adjudication"));
        let scores: Vec<_> = game
            .samples(1)
            .iter()
            .map(|sample| sample.score.unwrap().for_side(winner).centipawns())
            .collect();
        assert!(scores.len() >= 4 && scores.iter().all(|&score| score > 1_000), "{scores:?}");
    }
}

#[test]
fn a_book_is_used_once_and_then_varied() {
    let random = Openings::<Position>::random(Rules::Chess960, 2, 1);
    let (mut book, mated): (Vec<_>, _) = (
        (0..10).map(|index| random.get(index)).collect(),
        position("7k/6Q1/6K1/8/8/8/8/8 b - - 0 1"),
    );
    let wanted: HashSet<_> = book.iter().map(Game::key).collect();
    book.push(mated);
    let openings = Openings::book(Rules::Chess960, book, 0, 1).unwrap();
    let keys = |count| (0..count).map(|index| openings.get(index).key()).collect::<HashSet<_>>();
    assert_eq!(keys(10), wanted);
    assert!(keys(100).len() >= 98);
    assert!(Openings::book(Rules::Chess, vec![mated], 0, 1).is_none());
}

fn play<G: Game>(players: [Player<G>; 2], pairs: u64, threads: usize) -> Tally {
    let (mut settings, mut tally) =
        (Match::new(Openings::random(G::Rules::default(), 8, 1)), Tally::default());
    settings.threads = threads;
    settings.pairs(&players, pairs).unwrap().for_each(|pair| tally.add(pair.points()));
    tally
}

fn player<G: Game>(nodes: u64) -> Player<G> {
    Player::evaluator("simple", ForWhite(simple), Limits::nodes(nodes))
}

#[test]
fn equals_split_every_pair_unless_their_seeds_differ() {
    assert_eq!(play::<Position>([player(100), player(100)], 6, 2).pentanomial, [0, 0, 6, 0, 0]);
    let seeded = |seed| {
        let mut player = player(100);
        player.seed = Some(seed);
        player
    };
    let tally = play::<Position>([seeded(1), seeded(2)], 20, 1);
    assert!(
        tally.pentanomial[2] < 20 && tally.elo().low < Some(0.0) && tally.elo().high > Some(0.0),
        "{tally:?}"
    );
    assert_eq!(tally, play::<Position>([seeded(1), seeded(2)], 20, 3));
}

#[test]
fn more_nodes_win() {
    for tally in [
        play::<Position>([player(1_000), player(30)], 5, 2),
        play::<Janggi>([player(1_000), player(30)], 5, 2),
    ] {
        assert!(tally.score() >= 0.8, "{tally:?}");
    }
}

#[test]
fn a_late_move_loses_on_time() {
    let slow = ForWhite(|_: &Position| {
        std::thread::sleep(Duration::from_millis(5));
        0
    });
    let players = [player(10), Player::evaluator("slow", slow, Limits::clock(Clock::default()))];
    let mut settings = Match::new(Openings::random(Rules::Chess, 2, 1));
    settings.margin = Duration::ZERO;
    let pair = settings.pairs(&players, 1).unwrap().next().unwrap();
    assert_eq!((pair.points(), pair.games[1].forfeit), ([1.0, 1.0], Some(Forfeit::Time)));
}
