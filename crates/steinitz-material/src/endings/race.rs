//! A passed pawn against a side that has only pawns.
//!
//! It wins if the king cannot catch it and no enemy pawn queens in time, however many pawns down
//! we are. Our pieces are left out, so that having one never lowers the verdict.

use steinitz_board::{Bitboard, Color, Square, attacks};
use steinitz_facts::Placement;

use super::{
    KnownEndings as Tables,
    claim::{Claim, Means, from, steps},
    runner::{Prospect, Runner},
};

/// The entry for a lead over a pawn that does not exist.
const UNOPPOSED: usize = 9;

pub(super) fn claim(board: &Placement, us: Color, pawn: Square) -> Option<Claim> {
    let (pawns, runner) = (board.pawns(), Runner::new(board, us, pawn));
    // A king must walk around its own pawns, and the squares that enemy pawns attack.
    let barred = |side: Color, pawn: Square| {
        pawns.of(!side) | attacks::pawns(pawns.of(side) & !pawn.bitboard(), side)
    };
    let (prospect, is_protected) =
        (runner.prospect(barred(us, pawn)), pawns.attacks(us).contains(pawn));
    // A pawn that the king can catch wins no race, unless it ties the king down.
    if prospect == Prospect::Caught && !is_protected && !pawns.passed(us).several() {
        return None;
    }
    let rival = |pawn| Runner::new(board, !us, pawn);
    // The moves that a rival still needs after its reply to our queening.
    let lead = |pawn| (rival(pawn).half_moves() - runner.half_moves()).div_euclid(2);
    let least = |rivals: Bitboard| rivals.into_iter().map(lead).min();
    let entry = |rivals| least(rivals).map_or(UNOPPOSED, |lead| from(-4, lead.min(4)));
    let passers = pawns.passed(!us);
    let runners = passers.into_iter().filter(|&pawn| rival(pawn).runs(barred(!us, pawn))).collect();

    let means = if prospect == Prospect::Runs { Means::Runner(pawn) } else { Means::Pawn(pawn) };
    let (table, distance) = (prospect as usize, |king| from(1, steps(king, runner.pawn)));
    let extra_pawns = pawns.of(us).count() as i32 - pawns.of(!us).count() as i32;
    let partner =
        pawns.passed(us).into_iter().map(|other| other.file().abs_diff(pawn.file())).max();
    let claim = Claim::by_pawn(board, us, means, pawn).given(&[
        Tables::RACE_LEAD.at(table).at(entry(runners)),
        Tables::RACE_PASSER.at(table).at(entry(passers)),
        Tables::RACE_PAWN.at(table).at(entry(pawns.of(!us))),
        Tables::RACE_PAWNS.at(table).at(from(-3, extra_pawns)),
        Tables::RACE_PARTNER.at(table).at(is_protected.into()).at(partner.unwrap_or(0).into()),
        Tables::RACE_KINGS.at(table).at(distance(runner.escort)).at(distance(runner.chaser)),
        Tables::RACE_PLACE.at(table).at(runner.file()).at(runner.rank()),
    ]);
    let (Prospect::Runs, Some(left @ 0..)) = (prospect, least(passers)) else { return Some(claim) };
    let nearest = passers.into_iter().filter(|&pawn| lead(pawn) == left);
    let queen = nearest.map(|pawn| runner.new_queen(runner.see(pawn)) as usize).min();
    Some(claim.given(&[Tables::RACE_NEW_QUEEN.at(left as usize).at(queen.unwrap_or(0))]))
}
