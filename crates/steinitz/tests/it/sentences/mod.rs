//! Every sentence of an assessment is true of the board, in good English, with its words defined.

mod endings;
#[path = "../../../../steinitz-core/tests/hearing/mod.rs"]
mod hearing;
mod king;
mod material;
mod moves;
mod pawns;
mod pieces;

use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use steinitz::{Chess, Position, Stack, terms::*};

use self::hearing::{
    Hearing, Language,
    board::Board,
    stacks::{Speaker, voices},
};
use crate::support;

static CHESS: Language = Language {
    sides: ["White", "Black"],
    kinds: &[
        ('p', "pawn"),
        ('n', "knight"),
        ('b', "bishop"),
        ('r', "rook"),
        ('q', "queen"),
        ('k', "king"),
    ],
    rules: &[
        material::RULES,
        endings::RULES,
        pawns::RULES,
        king::RULES,
        pieces::PLACES,
        pieces::ATTACKS,
    ],
};

/// What chance seldom brings about. Every stack speaks of these.
const RARE: &[&str] = &[
    "Kg4 g3 v Kg6",
    "Kg4 g3 v Kg6 b",
    "Kg1 Qb6 v Ka8 b",
    "Kg1 Qb1 v Ke8 Rh8",
    "Kg1 Qb1 v Ke8 Rh8 d6",
    "Kg1 Qb1 v Ke8 Nb8 d6",
    "Kg1 Qb1 v Ke8 a7 b7 c7 d7 e7 f7",
    "Kb5 Bc1 a5 v Ka8",
    "Kb5 Bc1 a5 a4 v Kb7",
    "Kg1 Ra1 a2 f2 g2 h2 v Kg8 Rb8 f7 g7 h7",
    "Kg1 a2 f2 g2 h2 v Kg8 f7 g7 h7",
    "Kg1 Rc1 e3 f2 g2 h2 v Kg8 Nd5 f7 g7 h7",
    "Kg1 Nb1 a4 b5 c4 d5 e4 f5 g4 v Kg8 a5 b6 c5 d6 e5 f6 g5",
    "Kg1 c4 d4 a2 f2 g2 v Kg8 b6 e6 f7 g7",
    // A rook that looks through its queen, and one that is free beside its king.
    "Kg1 Ra1 Qb1 a2 v Kg8",
    "Kg1 Rh2 h4 v Kg8",
    "Kg1 Ra1 Rb1 a2 b2 f2 g2 h2 v Kg8 Ra8 Rb8 f7 g7 h7",
    "Kg1 Ra1 e3 f2 g3 h4 v Kg7 Rb8 f7 g6 h5",
    "Kg1 Ra1 a2 b2 c2 f2 g2 h2 v Kg8 Rb8 a7 b7 g7 h7",
    "Kg1 Rd1 a4 b3 c4 v Kg8 Re8 a5 b6 c5 h7",
];

/// A term that joins no ready stack belongs in the last one here.
fn speakers() -> Vec<Speaker<Position>> {
    let others = (PieceValues, NonCaptures, Attacking, Protecting, TrappedRook, GeneratedSquares);
    let others = (others, Threats, PasserPath, RookFiles, Space, KingAttackers);
    let ready = [
        voices(steinitz::standard()),
        voices(steinitz::fast()),
        voices(steinitz::classic()),
        voices(steinitz::material()),
    ];
    assert!(ready.iter().map(|all| all[0].layout().stack()).eq(steinitz::STACKS.iter().copied()));
    let others = voices(Stack::<Chess, _, _>::new("others", others, Distortion));
    ready.into_iter().flatten().chain(others).collect()
}

#[test]
fn every_sentence_is_true_of_the_board() {
    let (speakers, mut hearing) = (speakers(), Hearing::new(&CHESS));
    // Each position has its turn of the stacks, since all would take too long.
    let mut hear = |position: Position, first: usize, stride: usize| {
        let some = speakers.iter().cycle().skip(first % speakers.len()).step_by(stride);
        hearing.hear(&position, Default::default(), some.take(speakers.len() / stride));
    };
    RARE.iter().for_each(|text| hear(support::position(text), 0, 1));
    let endings =
        [include_str!("../../cases/endings.tsv"), include_str!("../../cases/random-endings.tsv")];
    for row in endings.into_iter().flat_map(crate::rows) {
        // The first speaker is `standard` as it is shipped.
        hear(support::position(row[1]), 0, speakers.len());
    }
    let (positions, mut runner) = (support::positions(), TestRunner::new(support::seeded(1)));
    for number in 0..3000 {
        hear(positions.new_tree(&mut runner).unwrap().current(), number, 11);
    }
    hearing.finish();
}

#[test]
fn the_colours_do_not_choose_the_sentence() {
    let eval = steinitz::standard();
    // Two knights for one outpost, two pawns to hit one knight, and a bishop pair that is behind.
    for text in ["Nc3 Nf4 e4 v d6 e5", "c2 e3 v Nd5", "Qd1 Ra1 a2 v Bc8 Bf8 h7"] {
        let position = support::position(text);
        CHESS.assert_turned(&eval.assess(&position), &eval.assess(&position.color_flipped()), 8);
    }
}

#[test]
fn a_wrong_sentence_fails() {
    let board = Board::read("4k3/8/8/3p4/8/2P5/1P6/R3K3 w - - 0 1", String::new(), CHESS.kinds);
    let fault = |text, shown| CHESS.judge(&board, text, shown).err().map(|(fault, _)| fault);
    let all: Vec<u8> = (0..64).collect();
    for (text, expected) in [
        ("Black's pawn on d5 is isolated", None),
        ("White is a rook and a pawn up", None),
        ("White's rook on a1 reaches ten empty squares", None),
        ("White's pawn on c3 is isolated", Some("is false")),
        ("White is a rook up", Some("is false")),
        ("White's rook on a1 reaches nine empty squares", Some("is false")),
        ("White's pawn on d5 is isolated", Some("names a man that is not there")),
        ("White's pawns on b2 and b2 are doubled", Some("names a square twice")),
        ("Black's pawn on d5 is lonely", Some("no rule matches")),
        ("White is an rook and a pawn up", Some("no rule matches")),
        ("White's pawn on b2 and c3 form a chain", Some("no rule matches")),
        ("Black has only one pawns left", Some("no rule matches")),
        ("Black has only $count pawn(s) left", Some("no rule matches")),
        ("White's rook on a1 reaches no empty squares", Some("no rule matches")),
        ("White's rook on a1 is attacked by ", Some("no rule matches")),
        ("White's rook on a1 stands in White's half", Some("no rule matches")),
    ] {
        assert_eq!(fault(text, &all), expected, "{text}");
    }
    let unshown = fault("Black's pawn on d5 is isolated", &[0]);
    assert_eq!(unshown, Some("does not show a square that it names"));
}
