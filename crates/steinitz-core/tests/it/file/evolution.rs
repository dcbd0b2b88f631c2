//! A stored file keeps loading as its stack changes.

use steinitz_core::{Migration, Term, Weights, WeightsWarning, weights};

use super::{Count, Edge, Rim, STORED, Zones, stack, stored};

const COUNT: [[i32; 2]; 1] = [[90, 120]];
const EDGE: [[i32; 2]; 2] = [[-7, 3], [12, 0]];
const ZONES: [[i32; 2]; 6] = [[1, 0], [-20, 1], [3, 2], [400, 3], [5, 4], [-6, 5]];

#[test]
fn it_loads_into_its_own_stack_in_any_order() {
    let mut stack = stack((Zones, Count, Edge));
    assert_eq!(stack.set_weights(&stored()).unwrap(), []);
    assert_eq!(stack.values(), [&ZONES[..], &COUNT, &EDGE].concat());
}

#[test]
fn an_added_term_keeps_its_defaults() {
    let mut stack = stack((Count, Rim, Edge, Zones));
    assert_eq!(stack.set_weights(&stored()).unwrap(), [WeightsWarning::Missing("rim".into())]);
    assert_eq!(stack.values(), [&COUNT[..], &[[2, 2]; 4], &EDGE, &ZONES].concat());
}

#[test]
fn a_reshaped_term_inherits_the_old_values() {
    let mut stack = stack((Count, Rim, Zones));
    assert_eq!(stack.set_weights(&stored()).unwrap(), [WeightsWarning::Migrated("edge".into())]);
    let rim = [EDGE[0], EDGE[0], EDGE[1], EDGE[1]];
    assert_eq!(stack.values(), [&COUNT[..], &rim, &ZONES].concat());
}

#[test]
fn a_retired_term_is_passed_over_only_if_it_is_declared() {
    let error = stack((Count, Zones)).set_weights(&stored()).unwrap_err();
    assert!(error.to_string().starts_with("line 9: unknown weight `edge.by_side`"), "{error}");

    let mut stack = stack((Count, Zones)).with_migration(Migration::retired("edge"));
    assert_eq!(stack.set_weights(&stored()).unwrap(), [WeightsWarning::Retired("edge".into())]);
    assert_eq!(stack.values(), [&COUNT[..], &ZONES].concat());
}

weights! {
    /// `edge` with its one field under a new name.
    struct Renamed as "edge" {
        BY_WING[2] = (1, 1);
    }

    /// `edge` with a field of another shape under the old name.
    struct Widened as "edge" {
        BY_SIDE[3] = (1, 1);
    }
}

impl Term for Renamed {
    type Facts = ();

    const REPLACES: &[Migration] = &[Migration::renamed("edge.by_side", "edge.by_wing")];
}

impl Term for Widened {
    type Facts = ();

    const REPLACES: &[Migration] = &[Migration::reshaped("edge", |old, new| {
        let [near, far] = old.get("edge.by_side")?.pairs().try_into().ok()?;
        new.set("edge.by_side", &[3], &[near, [0, 0], far]);
        Some(())
    })];
}

#[test]
fn a_field_migrates_while_its_term_lives_on() {
    let mut renamed = stack((Count, Renamed, Zones));
    let warnings = renamed.set_weights(&stored()).unwrap();
    assert_eq!(warnings, [WeightsWarning::Migrated("edge.by_side".into())]);
    assert_eq!(renamed.values(), [&COUNT[..], &EDGE, &ZONES].concat());

    let mut widened = stack((Count, Widened, Zones));
    widened.set_weights(&stored()).unwrap();
    assert_eq!(widened.values()[1..4], [EDGE[0], [0, 0], EDGE[1]]);
    // What it writes is current, and so is left alone.
    assert_eq!(widened.set_weights(&widened.weights()).unwrap(), []);
}

#[test]
fn a_renamed_field_keeps_its_line_for_errors() {
    let wrong = Weights::from_toml(&STORED.replace("[-7, 12]", "[-7, 9999]")).unwrap();
    let error = stack((Count, Renamed, Zones)).set_weights(&wrong).unwrap_err();
    assert_eq!(error.line(), Some(9), "{error}");
}
