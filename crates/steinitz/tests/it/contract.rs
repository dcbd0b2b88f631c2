//! The names and calls that users rely on.

use steinitz::{Color, Perspective, Piece, Position, Score, facts::Placement, prelude::*};

use crate::{stack, stacks, support::position};

steinitz::weights! {
    struct MyTerm as "my_term" {
        ROOK = (0, 400);
    }
}

impl Term for MyTerm {
    type Facts = Placement;

    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        r.on(Self::ROOK, board.pieces(us, Piece::Rook));
    }
}

#[test]
fn the_first_lines_that_a_user_writes() -> Result<(), Box<dyn std::error::Error>> {
    let text = &stack("standard").weights().to_toml();

    use steinitz::prelude::*;
    use steinitz::{Color, Position, Standard, Weights};

    let mut eval: Standard = steinitz::standard();
    let position: Position = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1".parse()?;
    let score = eval.evaluate(&position);
    let cp: i32 = score.centipawns();
    assert_eq!(
        eval.evaluate_for(&position, Color::White),
        -eval.evaluate_for(&position, Color::Black)
    );

    eval.set_weights(&Weights::from_toml(text)?)?;
    let mine = steinitz::standard().with(MyTerm);

    assert!(cp > 100);
    assert_eq!(eval.evaluate(&position), score);
    // The new term is tapered, and the steps that follow see it.
    let rook_up = self::position("Ra1 Rb1 a2 b2 v Ra8 a7 b7");
    let (with, without) = (mine.explain(&rook_up), eval.explain(&rook_up));
    let place = |name| with.parts.iter().position(|part| part.name == name).unwrap();
    assert!((299..=301).contains(&with.parts[place("my_term")].score));
    assert!(place("my_term") < place("scaling") && with.score > without.score);
    Ok(())
}

#[test]
fn an_evaluator_can_be_copied_to_another_thread() {
    let mut eval = steinitz::classic();
    let mut copy = eval.clone();
    let there = std::thread::spawn(move || copy.evaluate(&position("Ra1 v")));
    assert_eq!(there.join().unwrap(), eval.evaluate(&position("Ra1 v")));
}

#[test]
fn the_prelude_leaves_a_hosts_own_methods_alone() {
    struct Host;
    impl Host {
        fn side_to_move(&self) -> char {
            'w'
        }
    }
    impl BoardView for Host {
        fn pieces(&self, _: Piece) -> u64 {
            0
        }
        fn side(&self, _: Color) -> u64 {
            0
        }
        fn side_to_move(&self) -> Color {
            Color::Black
        }
        fn castling_rooks(&self) -> u64 {
            0
        }
    }
    assert_eq!([Host].iter().filter(|board| board.side_to_move() == 'w').count(), 1);
}

#[test]
fn every_listed_name_gives_the_stack_of_that_name() {
    assert!(stacks().iter().map(|eval| eval.layout().stack()).eq(steinitz::STACKS.iter().copied()));
    assert_eq!(steinitz::STACKS[0], "standard");
    assert!(steinitz::by_name("Standard").is_none());
}

#[test]
fn rook_and_three_pawns_against_knight_and_two_is_300() {
    let mut eval = steinitz::material();
    for (turn, for_mover) in [("", 300), ("b", -300)] {
        let position = position(&format!("Ra1 f2 g2 h2 v Nb8 g7 h7 {turn}"));
        let (score, to_move) = (eval.evaluate(&position), position.side_to_move());
        assert_eq!(score.centipawns(), for_mover);
        assert_eq!(eval.evaluate_for(&position, Color::White), Score::new(300));
        assert_eq!(eval.evaluate_for(&position, Color::Black), Score::new(-300));
        assert_eq!(Perspective::White.view(score, to_move), Score::new(300));
        assert_eq!(Perspective::Black.view(score, to_move), Score::new(-300));
    }
}

#[test]
fn material_knows_only_the_count_and_classic_keeps_its_values() {
    let mut count = stack("material");
    for (man, value) in [("a2", 100), ("Na1", 300), ("Ba1", 300), ("Ra1", 500), ("Qa1", 900)] {
        let position = position(man);
        assert_eq!(count.evaluate(&position).centipawns(), value);
        let explanation = stack("classic").explain(&position);
        assert_eq!(explanation.find("material").unwrap().sides, Some([[value; 2], [0; 2]]));
    }
}

#[test]
fn classic_explains_each_term_under_its_name() {
    let names = "trading doubled isolated backward passed chain phalanx shelter holes \
        king_open_files center king_attack castled castling_rights rook_open_file rook_seventh \
        back_rank";
    let explanation = stack("classic").explain(&Position::default());
    for name in names.split_whitespace() {
        assert_eq!(explanation.find(name).map(|part| part.score), Some(0), "{name}");
    }
}

#[test]
fn the_pawn_and_king_tables_are_sized_by_name_and_report_their_hits() {
    for name in ["classic", "standard"] {
        let mut eval = stack(name);
        eval.set_cache_size("pawns", 1 << 16).unwrap();
        eval.set_cache_size("king", 1 << 14).unwrap();
        for men in ["Nb1 e4 v", "Nc3 e4 v", "Kf1 Nc3 e4 v", "Kf1 Nd5 e4 v"] {
            eval.evaluate(&position(men));
        }
        let table = |name| eval.caches().into_iter().find(|cache| cache.name == name).unwrap();
        assert_eq!((table("pawns").bytes, table("king").bytes), (1 << 16, 1 << 14));
        assert_eq!(table("king").hit_rate(), 0.5);
        assert_eq!(table("pawns").probes - table("pawns").hits, 1);
    }
}

#[test]
fn the_shipped_weights_pass_through_a_file_unchanged() {
    for mut eval in stacks() {
        let before = eval.values();
        let read = steinitz::Weights::from_toml(&eval.weights().to_toml()).unwrap();
        assert_eq!(eval.set_weights(&read), Ok(vec![]));
        assert_eq!(eval.values(), before);
    }
}
