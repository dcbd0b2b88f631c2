//! Finds the multipliers of `src/attacks/magics.rs`, and prints that file.

#[path = "../src/attacks/geometry.rs"]
mod geometry;

fn main() {
    let mut state = 1886_u64;
    let mut random = move || {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        state.wrapping_mul(0x2545_f491_4f6c_dd1d)
    };
    println!("//! Written by `cargo run --release --example find_magics`.\n");
    println!("/// Multipliers that map each slot's blockers to an index without a harmful clash.");
    println!("#[rustfmt::skip]\npub(crate) const MAGICS: [u64; 128] = [");
    for slot in 0..128 {
        let (square, steps) = (slot % 64, geometry::steps_of(slot));
        let mask = geometry::blockers(square, steps);
        let cases: Vec<_> =
            std::iter::successors(Some(mask), |&set| Some(set.checked_sub(1)? & mask))
                .map(|set| (set, geometry::slide(square, steps, set)))
                .collect();
        let fits = |&magic: &u64| {
            let mut table = vec![None; cases.len()];
            cases.iter().all(|&(set, attacks)| {
                let index = set.wrapping_mul(magic) >> mask.count_zeros();
                *table[index as usize].get_or_insert(attacks) == attacks
            })
        };
        // Good multipliers have few bits set, yet carry many blockers into the top byte.
        let magic = std::iter::repeat_with(|| random() & random() & random())
            .filter(|magic| (mask.wrapping_mul(*magic) >> 56).count_ones() >= 6)
            .find(fits)
            .expect("the candidates never run out");
        let (before, after) = [("    ", ""), (" ", ""), (" ", ""), (" ", "\n")][slot % 4];
        print!("{before}{magic:#018x},{after}");
    }
    println!("];");
}
