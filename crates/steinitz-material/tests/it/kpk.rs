use std::process::Command;

use steinitz_board::{Color, Color::*, Piece, Position, Setup, Square};
use steinitz_material::pawn_wins;

use crate::support::squares;

/// White's king and pawn and Black's king, in the order of `gaviota.py`.
fn placements() -> impl Iterator<Item = [Square; 3]> {
    (0..1 << 18).map(|bits| [12, 6, 0].map(|shift| Square::new(bits >> shift & 63)))
}

/// `W` if White wins, `D` for a draw and `-` where the position is illegal.
fn verdict([king, pawn, bare_king]: [Square; 3], turn: Color) -> char {
    let mut setup = Setup::default();
    setup.side_to_move = turn;
    setup.put(pawn, White, Piece::Pawn);
    setup.put(king, White, Piece::King);
    setup.put(bare_king, Black, Piece::King);
    let legal = pawn != king && pawn != bare_king && Position::try_from(setup).is_ok();
    match (legal, pawn_wins(White, king, pawn, bare_king, turn)) {
        (true, true) => 'W',
        (true, false) => 'D',
        (false, false) => '-',
        (false, true) => panic!("a win for K{king} {pawn} v K{bare_king}, which cannot arise"),
    }
}

#[test]
fn wins_and_draws_match_the_published_counts() {
    for (turn, published) in [(White, [124_960, 38_368]), (Black, [97_604, 70_420])] {
        let verdicts: String = placements().map(|men| verdict(men, turn)).collect();
        assert_eq!(['W', 'D'].map(|result| verdicts.matches(result).count()), published);
    }
}

#[test]
fn a_black_pawn_fares_as_a_white_one() {
    for (king, pawn) in squares().flat_map(|king| squares().map(move |pawn| (king, pawn))) {
        for (bare_king, turn) in squares().flat_map(|square| [(square, White), (square, Black)]) {
            assert_eq!(
                pawn_wins(Black, king.flip(), pawn.flip(), bare_king.flip(), !turn),
                pawn_wins(White, king, pawn, bare_king, turn)
            );
        }
    }
}

#[test]
#[ignore = "needs gaviotatb and python-chess"]
fn every_position_agrees_with_gaviota() {
    let tables = std::env::var("GAVIOTA_TABLES").unwrap_or("/usr/share/gaviotatb/gtb4".into());
    let script = include_str!("gaviota.py");
    let oracle = Command::new("python3").args(["-c", script, &tables]).output().unwrap();
    assert!(oracle.status.success(), "{}", String::from_utf8_lossy(&oracle.stderr));
    assert_eq!(oracle.stdout.len(), 2 << 18);
    let positions = placements().flat_map(|men| [(men, White), (men, Black)]);
    for ((men, turn), &theirs) in positions.zip(&oracle.stdout) {
        assert_eq!(verdict(men, turn), char::from(theirs), "{men:?}, {turn} to move");
    }
}
