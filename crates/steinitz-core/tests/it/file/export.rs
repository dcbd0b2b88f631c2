//! Exported code compiles, and holds the weights.

use std::{fs, path::Path, process::Command};

use super::{Count, Edge, Zones, stack, stored};

#[allow(unreachable_pub)]
mod exported {
    include!("../../fixtures/exported.rs");
}

#[test]
fn exported_rust_is_taken_by_set_weights() {
    let compiled = include_str!("../../fixtures/exported.rs").replace('\r', "");
    assert_eq!(stored().to_rust("steinitz_core"), compiled);
    let mut stack = stack((Count, Edge, Zones));
    assert_eq!(stack.set_weights(&exported::WEIGHTS).unwrap(), []);
    assert_eq!(stack.weights(), stored());
}

#[test]
#[cfg(unix)]
fn exported_c_compiles_without_a_warning() {
    let mut weights = stored();
    weights.set("edge_by.side", &[], &[[8, 9]]);
    weights.set("odd */ name.long", &[40], &(0..40).map(|n| [n, -n]).collect::<Vec<_>>());
    let program = weights.to_c()
        + r#"
        #include <stdio.h>
        int main(void) {
            printf("%d %d %d %d", steinitz_stones_simple_count_stone[1],
                   steinitz_stones_simple_zones_value[1][0][0], steinitz_stones_simple_edge_by_side_[0],
                   steinitz_stones_simple_odd____name_long[39][1]);
            return 0;
        }
        "#;
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join("exported");
    let source = binary.with_extension("c");
    fs::write(&source, program).unwrap();
    let flags = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-o"];
    assert!(Command::new("cc").args(flags).args([&binary, &source]).status().unwrap().success());
    assert_eq!(Command::new(binary).output().unwrap().stdout, b"120 400 8 -39");
}
