//! Properties of whole stacks.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use fastrand::Rng;
use steinitz_janggi::{
    Color::{Black as Han, White as Cho},
    Janggi, Model, Part, Piece, Position, STACKS, Square, Stack, Tape, Weights, by_name, classic,
    material, parametric,
    prelude::*,
    standard,
    terms::GeneratedSquares,
};

use crate::{games::random_positions, position};

/// Each stack as shipped, and again with every weight shaken, so that none hides behind a zero.
fn stacks() -> impl Iterator<Item = Box<dyn Model<Position>>> {
    STACKS.iter().flat_map(|name| {
        let (shipped, mut rng) = (by_name(name).unwrap(), Rng::with_seed(7));
        let (mut shaken, mut values) = (shipped.clone(), shipped.values());
        for field in shipped.layout().fields() {
            for value in values[field.indices()].as_flattened_mut() {
                *value =
                    (*value + rng.i32(-9..=9)).clamp(*field.range().start(), *field.range().end());
            }
        }
        shaken.set_weights(&shipped.layout().weights(&values)).unwrap();
        [shipped, shaken]
    })
}

#[test]
fn material_is_the_official_count() {
    let mut eval = material();
    assert_eq!(eval.evaluate(&Position::default()).centipawns(), -75);
    for position in random_positions(8) {
        let lead = 50.0 * (position.points(Cho) - position.points(Han));
        assert_eq!(eval.evaluate_for(&position, Cho).centipawns(), lead as i32);
    }
}

#[test]
fn only_the_deom_tells_the_sides_apart() {
    let positions: Vec<Position> = random_positions(16).step_by(3).collect();
    for mut eval in stacks() {
        for position in &positions {
            let deom = eval.explain(position).find("deom").map_or(0, |part| part.score);
            let mut for_cho = |position: &Position| eval.evaluate_for(position, Cho).centipawns();
            let score = for_cho(position);
            assert_eq!(for_cho(&position.color_flipped()) - deom, deom - score, "{position:?}");
            assert_eq!(for_cho(&position.mirrored()), score, "{position:?}");
        }
    }
}

#[test]
fn caches_and_paths_never_change_a_score() {
    let (mut warm, mut tiny) = (standard(), standard());
    let mut portable = standard().with_path(Janggi::paths().next().unwrap());
    for cache in tiny.caches() {
        tiny.set_cache_size(cache.name, 0).unwrap();
    }
    for position in random_positions(40) {
        // An explanation uses no cache.
        let score = warm.explain(&position).score;
        for eval in [&mut warm, &mut tiny, &mut portable] {
            assert_eq!(eval.evaluate_for(&position, Cho), score, "{position:?}");
        }
        assert_eq!(warm.evaluate_for(&position.pack(), Cho), score);
    }
    assert!(warm.caches().iter().all(|cache| cache.hit_rate() > 0.5));
    assert!(warm.caches().iter().map(|cache| cache.bytes).sum::<usize>() < 2 << 20);
}

fn floats(eval: &dyn Model<Position>) -> Vec<[f64; 2]> {
    eval.values().iter().map(|pair| pair.map(f64::from)).collect()
}

#[test]
fn the_three_readings_agree() {
    fn total(parts: &[Part]) -> i32 {
        for part in parts.iter().filter(|part| !part.parts.is_empty()) {
            assert_eq!(total(&part.parts), part.score, "{}", part.name);
        }
        parts.iter().map(|part| part.score).sum()
    }
    let (positions, mut tape) = (random_positions(12).step_by(3).collect::<Vec<_>>(), Tape::new());
    for mut eval in stacks() {
        let weights = floats(&*eval);
        for position in &positions {
            let score = eval.evaluate_for(position, Cho).centipawns();
            assert_eq!(total(&eval.explain(position).parts), score);
            let exact = eval.trace(&position.pack(), &weights, &mut tape);
            assert!(
                (exact - f64::from(score)).abs() < 12.0 + exact.abs() / 50.0,
                "{exact} {score}"
            );
        }
    }
}

#[test]
fn gradients_match_finite_differences() {
    let (positions, mut tape) = (random_positions(12).step_by(37).collect::<Vec<_>>(), Tape::new());
    let mut rng = Rng::with_seed(3);
    for eval in stacks() {
        // Off the whole numbers, where the curves have corners.
        let mut weights = floats(&*eval);
        weights.as_flattened_mut().iter_mut().for_each(|weight| *weight += rng.f64() - 0.5);
        for packed in positions.iter().map(Position::pack) {
            let mut gradient = vec![[0.0; 2]; weights.len()];
            let score = eval.trace(&packed, &weights, &mut tape);
            tape.add_gradient(1.0, &mut gradient);
            let (mut moved, mut predicted) = (weights.clone(), 0.0);
            for (weight, slope) in moved.as_flattened_mut().iter_mut().zip(gradient.as_flattened())
            {
                let step = rng.f64() - 0.5;
                *weight += 1e-6 * step;
                predicted += slope * step;
            }
            let found = (eval.trace(&packed, &moved, &mut tape) - score) / 1e-6;
            assert!((found - predicted).abs() < 1e-3, "{found} {predicted}");
        }
    }
}

#[test]
fn an_attack_on_the_palace_is_explained_by_name() {
    let explanation = standard().explain(&position("Kd1 Ra9 Nc7 Pe8 kf10"));
    assert!(explanation.find("palace_safety").unwrap().score > 0);
}

#[test]
fn classic_has_the_published_tables() {
    let weights = classic().weights();
    for row in include_str!("../data/source-tables.csv").lines().skip(1) {
        let [piece, file, rank, value] = row.split(',').collect::<Vec<_>>()[..] else { panic!() };
        let square: Square = format!("{file}{rank}").parse().unwrap();
        let (rank, file) = (usize::from(square.rank()), square.file().min(8 - square.file()));
        let (term, index) = match piece {
            "king" | "advisor" => ("palace_squares", 2 * rank + usize::from(file) - 3),
            "pawn" => ("pawn_squares", 5 * (rank - 3) + usize::from(file)),
            _ => ("piece_squares", 5 * rank + usize::from(file)),
        };
        let table = weights.get(&format!("{term}.{piece}")).unwrap().pairs();
        assert_eq!(table[index], [value.parse().unwrap(); 2], "{row}");
    }
    let full = weights.entries().filter(|entry| entry.shape.last() == Some(&5));
    assert_eq!(full.map(|entry| entry.middlegame.len()).sum::<usize>(), 235);
}

#[test]
fn full_tables_can_start_from_generated_ones() {
    let (mut generated, mut full) = (parametric(), classic());
    let expanded = GeneratedSquares::expand(&generated.weights()).unwrap();
    assert_eq!(full.set_weights(&expanded.for_stack("classic")), Ok(vec![]));
    for position in random_positions(8) {
        assert_eq!(full.evaluate(&position), generated.evaluate(&position));
    }
    assert_eq!(GeneratedSquares::expand(&Weights::new("janggi", "classic")), None);
}

#[test]
fn no_shipped_weight_is_left_at_its_starting_value() {
    use steinitz_janggi::{Facts, Steps, Terms};

    fn differs<T: Terms<Facts>, S: Steps<Facts>>(stack: Stack<Janggi, T, S>) -> Vec<String> {
        let (values, start) = (stack.values(), stack.layout().starting_values());
        let fields = stack.layout().fields().iter().filter(|field| !field.is_dropped());
        let untuned = fields.filter(|field| values[field.indices()] == start[field.indices()]);
        untuned.map(|field| field.name().into()).collect()
    }
    assert_eq!([differs(classic()), differs(parametric())].concat(), [""; 0]);
    assert_eq!(differs(standard()), [""; 0]);
}

#[test]
fn every_stack_prefers_a_piece_more() {
    let army = "Ke1 Ad1 Pe4 Ri1 kd10 af10 pe7 ri10";
    for mut eval in STACKS.iter().map(|name| by_name(name).unwrap()) {
        let mut with = |extra: &str| eval.evaluate(&position(&format!("{army}{extra}")));
        for piece in &Piece::ALL[2..6] {
            assert!(with(&format!(" {}c3", piece.letter())) > with(""), "{piece}");
        }
        assert!(with(" Rc3") > with(" Cc3") && with(" Nc3") > with(" Pc4"));
    }
}

#[test]
fn odds_at_the_start_cost_more_the_dearer_the_piece() {
    let start = Position::default().to_string();
    for mut eval in STACKS.iter().map(|name| by_name(name).unwrap()) {
        let odds =
            [("", ""), ("/P1P", "/2P"), ("RNB", "R1B"), ("/RN", "/1N"), ("RNBA1ABNR", "1NBA1ABN1")];
        let scores = odds.map(|(from, to)| {
            let position: Position = start.replacen(from, to, 1).parse().unwrap();
            eval.evaluate(&position).centipawns()
        });
        assert!(scores.is_sorted_by(|a, b| a > b), "{eval:?} {scores:?}");
        assert!(scores[0].abs() <= 75 && scores[3] < -250, "{eval:?} {scores:?}");
    }
}

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[allow(unsafe_code)]
// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn nothing_allocates_while_evaluating() {
    let positions: Vec<Position> = random_positions(4).collect();
    for mut eval in stacks() {
        let before = ALLOCATIONS.get();
        positions.iter().for_each(|position| _ = eval.evaluate(position));
        assert!(before > 0 && ALLOCATIONS.get() == before);
    }
}

#[test]
fn the_ready_stacks_pass_the_check() {
    for name in steinitz_janggi::STACKS {
        steinitz_janggi::check(&*steinitz_janggi::by_name(name).unwrap()).unwrap();
    }
}
