//! A stored file keeps loading as its stack changes.

use steinitz_core::{Migration, WeightsWarning};

use super::{Count, Edge, Rim, Zones, stack, stored};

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
