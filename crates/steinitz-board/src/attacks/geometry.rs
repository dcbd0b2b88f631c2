//! Slow, obvious attack sets, from which every table is made. The build script shares this file.

/// Steps as (files, ranks).
pub(crate) type Steps = [(i32, i32); 4];

pub(crate) const DIAGONAL: Steps = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
pub(crate) const STRAIGHT: Steps = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// The squares reached from `square` along each step, up to and including the first blocker.
pub(crate) const fn slide(square: usize, steps: &Steps, occupied: u64) -> u64 {
    let mut reached = 0;
    let mut i = 0;
    while i < steps.len() {
        let (mut file, mut rank) = (square as i32 % 8, square as i32 / 8);
        loop {
            (file, rank) = (file + steps[i].0, rank + steps[i].1);
            if file < 0 || file > 7 || rank < 0 || rank > 7 {
                break;
            }
            reached |= 1 << (rank * 8 + file);
            if occupied >> (rank * 8 + file) & 1 != 0 {
                break;
            }
        }
        i += 1;
    }
    reached
}

/// The squares whose occupants matter to a slider: a ray's last square hides nothing.
pub(crate) const fn blockers(square: usize, steps: &Steps) -> u64 {
    let edge_files = 0x8181_8181_8181_8181 & !(0x0101_0101_0101_0101 << (square % 8));
    let edge_ranks = 0xff00_0000_0000_00ff & !(0xff << (square / 8 * 8));
    slide(square, steps, 0) & !(edge_files | edge_ranks)
}

/// The steps of a slot. Slots 0 to 63 are bishops by square, and 64 to 127 rooks.
pub(crate) const fn steps_of(slot: usize) -> &'static Steps {
    if slot < 64 { &DIAGONAL } else { &STRAIGHT }
}
