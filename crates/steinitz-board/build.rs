//! Writes the slider attack tables, which would take the compiler many seconds as constants.

use std::{env, fs, io, path::PathBuf};

#[path = "src/attacks/geometry.rs"]
mod geometry;
#[path = "src/attacks/magics.rs"]
mod magics;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/attacks/geometry.rs");
    println!("cargo::rerun-if-changed=src/attacks/magics.rs");
    let (mut by_magic, mut by_pext) = (Vec::new(), Vec::new());
    for (slot, magic) in magics::MAGICS.into_iter().enumerate() {
        let (square, steps) = (slot % 64, geometry::steps_of(slot));
        let (mask, rays) = (geometry::blockers(square, steps), geometry::slide(square, steps, 0));
        let mut table = vec![0; 1 << mask.count_ones()];
        let mut occupied = 0_u64;
        // Subsets come in rising order, which is the order of their PEXT indices.
        for _ in 0..table.len() {
            let attacks = geometry::slide(square, steps, occupied);
            let entry = &mut table[(occupied.wrapping_mul(magic) >> mask.count_zeros()) as usize];
            assert!(*entry == 0 || *entry == attacks, "the magic of slot {slot} clashes");
            *entry = attacks;
            by_pext.extend(extract(attacks, rays).to_le_bytes());
            occupied = occupied.wrapping_sub(mask) & mask;
        }
        by_magic.extend(table.into_iter().flat_map(u64::to_le_bytes));
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("magic.bin"), by_magic)?;
    fs::write(out.join("pext.bin"), by_pext)
}

/// The bits of `set` under `mask`, moved together.
fn extract(set: u64, mut mask: u64) -> u16 {
    let (mut packed, mut bit) = (0, 1);
    while mask != 0 {
        if set >> mask.trailing_zeros() & 1 != 0 {
            packed |= bit;
        }
        bit <<= 1;
        mask &= mask - 1;
    }
    packed
}
