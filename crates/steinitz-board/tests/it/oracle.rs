use std::collections::HashMap;

use cozy_chess::Board;
use steinitz_board::{Game, Position, Rules, Setup};

use crate::{position, random_positions};

fn cozy(position: &Position) -> Board {
    position.to_string().parse().unwrap()
}

#[test]
fn moves_and_their_results_match_cozy_chess() {
    for (before, mv) in random_positions(40_000) {
        let mut board = cozy(&before);
        let mut theirs = Vec::new();
        board.generate_moves(|moves| {
            theirs.extend(moves.into_iter().map(|mv| mv.to_string()));
            false
        });
        let mut ours: Vec<_> = before.legal_moves().iter().map(|mv| mv.to_string()).collect();
        ours.sort();
        theirs.sort();
        assert_eq!(ours, theirs, "{before}");
        assert_eq!(before.perft(1), theirs.len() as u64);

        board.play(mv.to_string().parse().unwrap());
        assert_eq!(before.after(mv), position(&format!("{board:#}")), "{mv} in {before}");
        assert_eq!(before.after(mv).checkers().0, board.checkers().0);
    }
}

#[test]
fn chess960_numbers_match_cozy_chess() {
    for number in 0..960 {
        assert_eq!(cozy(&Position::chess960(number)), Board::chess960_startpos(number));
    }
}

#[test]
fn noisy_moves_are_those_that_gain() {
    for (position, _) in random_positions(20_000) {
        let mut gaining = position.legal_moves();
        gaining.retain(|mv| position.gain(*mv) > 0);
        assert_eq!(position.noisy_moves(), gaining, "{position}");
    }
}

#[test]
fn every_form_reads_back_the_same() {
    for (position, _) in random_positions(20_000) {
        for &rules in &[Rules::Chess, Rules::Chess960] {
            assert_eq!(Position::from_fen(&position.to_string(), rules), Ok(position));
        }
        assert_eq!(Position::unpack(&position.pack()), position);
        assert_eq!(Position::try_from(*position.setup()), Ok(position));
        assert_eq!(position.color_flipped().color_flipped(), position);
        assert_eq!(position.mirrored().mirrored(), position);
        if position.setup().castling_rooks.is_empty() {
            assert_eq!(position.mirrored().perft(1), position.perft(1));
        }
    }
}

#[test]
fn keys_follow_the_position_and_not_the_counters() {
    let mut seen: HashMap<u64, Setup> = HashMap::new();
    let mut low_bits = std::collections::HashSet::new();
    for (position, _) in random_positions(200_000) {
        let mut bare = *position.setup();
        (bare.halfmove_clock, bare.fullmove_number) = (0, 1);
        assert_eq!(Position::try_from(bare).unwrap().key(), position.key());
        assert_eq!(*seen.entry(position.key()).or_insert(bare), bare);
        low_bits.insert(position.key() as u32);
    }
    // Chance alone makes about five pairs agree in 32 bits.
    assert!(seen.len() - low_bits.len() < 20);

    let keys = ["w Kq d6", "w Kq -", "w K d6", "w q d6", "b Kq -"]
        .map(|state| position(&format!("r3k3/8/8/3pP3/8/8/8/4K2R {state} 0 9")).key());
    assert_eq!(std::collections::HashSet::from(keys).len(), keys.len());
}
