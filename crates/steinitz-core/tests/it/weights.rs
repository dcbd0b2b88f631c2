use steinitz_core::{WeightsWarning::*, *};

use crate::toy::*;

fn one(name: &str, shape: &[usize], pairs: &[[i32; 2]]) -> Weights {
    let mut weights = Weights::new("toy", "simple");
    weights.set(name, shape, pairs);
    weights
}

#[test]
fn the_layout_follows_the_declarations() {
    let stack = stack((Count, Each::<Stone, _>::new((Places, Rows)), Pressure)).then(Damp);
    let layout = stack.layout();
    let fields = layout.fields().iter().map(|field| (field.name(), field.indices()));
    assert_eq!(
        fields.collect::<Vec<_>>(),
        [
            ("count.stone", 0..1),
            ("places.square", 1..7),
            ("rows.flat", 7..13),
            ("pressure.exposed", 13..14),
            ("pressure.attacker", 14..15),
            ("pressure.passive", 15..16),
            ("damp.share", 16..17),
        ]
    );
    let [_, places, rows, _, attacker, passive, _] = layout.fields() else { unreachable!() };
    assert_eq!((places.shape(), places.is_centered()), (&[3, 2][..], true));
    assert_eq!((rows.range(), rows.stride(), rows.is_centered()), (0..=4500, 8, false));
    assert_eq!(
        [rows, attacker, passive].map(Field::gauge),
        [None, Some(Gauge::Danger), Some(Gauge::Chances)]
    );
    assert_eq!(stack.values()[1..7], [[0, 0], [1, 0], [10, -1], [11, -1], [20, -2], [21, -2]]);
}

#[test]
fn refused_weights_name_the_cause_and_change_nothing() {
    let mut late = one("corners.held", &[], &[[1, 1]]);
    late.set("count.stone", &[], &[[0, 1001]]);
    let mut stack = stack((Corners, Count));
    let before = stack.weights();
    for (weights, cause) in [
        (Weights::new("chess", "simple"), "for the game `chess`, not `toy`"),
        (before.clone().for_stack("other"), "for the stack `other`, not `simple`"),
        (one("count.pebble", &[], &[[1, 1]]), "unknown weight `count.pebble`"),
        (one("count.stone", &[2], &[[1, 1]; 2]), "`count.stone` has the shape [2], not []"),
        (one("count.stone", &[], &[]), "`count.stone` has 0 mg values"),
        (one("corners.held", &[], &[[i32::MIN, 0]]), "out of its range -4000 to 4000"),
        (late, "`count.stone` has the eg value 1001"),
    ] {
        let error = stack.set_weights(&weights).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(stack.weights(), before);
    }
}

#[test]
fn what_is_left_out_returns_to_its_default_with_a_warning() {
    static SHIPPED: Weights =
        Weights::compiled("toy", "simple", &[("count.stone", &[], &[80], &[90])]);
    let mut stack = stack((Count, Corners)).with_defaults(&SHIPPED).unwrap();
    set(&mut stack, "count.stone", &[[1, 1]]);
    let warnings = stack.set_weights(&one("corners.held", &[], &[[2, 3]])).unwrap();
    assert_eq!(warnings, [Missing("count".into()), Missing("corners.first_move".into())]);
    assert_eq!(stack.values(), [[80, 90], [2, 3], [7, 7]]);
    assert_eq!(stack.layout().starting_values()[0], [100, 60]);
}

fn twice_renamed() -> Stack<Toy, Count> {
    fn rename(old: &Weights, from: &str, new: &mut Weights, to: &str) -> Option<()> {
        new.set(to, &[], &old.get(from)?.pairs());
        Some(())
    }
    stack(Count)
        .with_migration(Migration::reshaped("first", |old, new| {
            rename(old, "first.rock", new, "second.pebble")
        }))
        .with_migration(Migration::reshaped("second", |old, new| {
            rename(old, "second.pebble", new, "count.stone")
        }))
}

#[test]
fn migrations_carry_a_weight_through_several_names() {
    let mut stack = twice_renamed();
    let warnings = stack.set_weights(&one("first.rock", &[], &[[5, 6]])).unwrap();
    assert_eq!(warnings, [Migrated("first".into()), Migrated("second".into())]);
    assert_eq!(stack.values(), [[5, 6]]);

    let error = stack.set_weights(&one("first.sand", &[], &[[5, 6]])).unwrap_err();
    assert!(error.cause().contains("`first` lacks a weight"), "{error}");
}

#[test]
fn the_current_name_outranks_a_migration() {
    let (mut stack, mut both) = (twice_renamed(), one("count.stone", &[], &[[1, 2]]));
    both.set("second.pebble", &[], &[[5, 6]]);
    stack.set_weights(&both).unwrap();
    assert_eq!(stack.values(), [[1, 2]]);

    // A retired term that a user adds back takes its weights again.
    let mut revived = stack.with_migration(Migration::retired("corners")).with(Corners);
    revived.set_weights(&one("corners.held", &[], &[[3, 4]])).unwrap();
    assert_eq!(revived.values()[1], [3, 4]);
}
