use steinitz_janggi::{Color, Piece, Position, Score, host, prelude::*, standard};

use crate::games::random_positions;

/// An engine's own board, with only the three methods that it must have.
struct Mailbox {
    points: Vec<Option<(Color, Piece)>>,
    turn: Color,
}

impl Mailbox {
    fn new(fen: &str) -> Self {
        let board = fen.split(' ').next().unwrap().rsplit('/').flat_map(str::chars);
        let points =
            board.flat_map(|c| vec![Piece::from_letter(c); c.to_digit(10).unwrap_or(1) as usize]);
        Self { points: points.collect(), turn: Color::ALL[usize::from(fen.contains(" b "))] }
    }

    fn set(&self, wanted: impl Fn(Color, Piece) -> bool) -> u128 {
        let holds = |point: &usize| self.points[*point].is_some_and(|(c, p)| wanted(c, p));
        (0..90).filter(holds).map(|point| 1 << point).sum()
    }
}

impl BoardView for Mailbox {
    fn pieces(&self, piece: Piece) -> u128 {
        self.set(|_, kind| kind == piece)
    }

    fn side(&self, color: Color) -> u128 {
        self.set(|side, _| side == color)
    }

    fn side_to_move(&self) -> Color {
        self.turn
    }
}

#[test]
fn a_mailbox_scores_as_a_position_does() {
    host::check(Mailbox::new).unwrap();
    let mut eval = standard();
    eval.set_clock_scaling(false);
    for position in random_positions(8) {
        let fen = position.to_string();
        let Ok(position) = fen.parse::<Position>() else { continue };
        assert_eq!(eval.evaluate(&Mailbox::new(&fen)), eval.evaluate(&position), "{fen}");
    }
}

#[test]
fn the_check_catches_a_wrong_order_and_a_wrong_turn() {
    let fault = |spoil: fn(&mut Mailbox)| {
        let build = |fen: &str| {
            let mut board = Mailbox::new(fen);
            spoil(&mut board);
            board
        };
        host::check(build).unwrap_err().fault
    };
    assert!(fault(|board| board.points.reverse()).starts_with("pieces(Rook) gives {i1, "));
    assert_eq!(fault(|board| board.turn = Color::White), "side_to_move gives White");
}

#[test]
fn a_board_of_noise_gets_a_bounded_score() {
    struct Noise([u128; 9]);

    impl BoardView for Noise {
        fn pieces(&self, piece: Piece) -> u128 {
            self.0[piece.index()]
        }

        fn side(&self, color: Color) -> u128 {
            self.0[7 + color.index()]
        }

        fn side_to_move(&self) -> Color {
            Color::White
        }
    }

    let (mut rng, mut eval) = (fastrand::Rng::with_seed(1), standard());
    for _ in 0..3000 {
        let board =
            Noise([(); 9].map(|()| [0, !0, rng.u128(..), 1 << rng.u8(..128)][rng.usize(..4)]));
        let score = eval.evaluate_for(&board, Color::White);
        assert!((Score::MIN..=Score::MAX).contains(&score));
        assert_eq!(eval.explain(&board).score, score);
    }
}
