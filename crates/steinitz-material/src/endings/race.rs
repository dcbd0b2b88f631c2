//! A passed pawn against a side that has only pawns.
//!
//! It wins if the king cannot catch it and no enemy pawn queens in time, however many pawns down
//! we are. Our pieces are left out, so that having one never lowers the verdict.

use steinitz_board::{Color, Piece, Square, attacks};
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
    // The fewest moves that a rival still needs after its reply to our queening.
    let lead = |rival: &Runner| (rival.half_moves() - runner.half_moves()) >> 1;
    let (passers, [mut any, mut passer, mut running]) = (pawns.passed(!us), [i32::MAX; 3]);
    for pawn in pawns.of(!us) {
        let rival = Runner::new(board, !us, pawn);
        any = any.min(lead(&rival));
        if passers.contains(pawn) {
            passer = passer.min(lead(&rival));
            if lead(&rival) < running && rival.runs(barred(!us, pawn)) {
                running = lead(&rival);
            }
        }
    }
    let entry = |lead: i32| if lead == i32::MAX { UNOPPOSED } else { from(-4, lead.min(4)) };

    let means = if prospect == Prospect::Runs { Means::Runner(pawn) } else { Means::Pawn(pawn) };
    let (table, distance) = (prospect as usize, |king| from(1, steps(king, runner.pawn)));
    let [ours, theirs] = [us, !us].map(|side| board.material().count(side, Piece::Pawn));
    let partner =
        pawns.passed(us).into_iter().map(|other| other.file().abs_diff(pawn.file())).max();
    let claim = Claim::by_pawn(board, us, means, pawn).given(&[
        Tables::RACE_LEAD.at(table).at(entry(running)),
        Tables::RACE_PASSER.at(table).at(entry(passer)),
        Tables::RACE_PAWN.at(table).at(entry(any)),
        Tables::RACE_PAWNS.at(table).at(from(-3, ours - theirs)),
        Tables::RACE_PARTNER.at(table).at(is_protected.into()).at(partner.unwrap_or(0).into()),
        Tables::RACE_KINGS.at(table).at(distance(runner.escort)).at(distance(runner.chaser)),
        Tables::RACE_PLACE.at(table).at(runner.file()).at(runner.rank()),
    ]);
    if prospect != Prospect::Runs || passers.is_empty() || passer < 0 {
        return Some(claim);
    }
    let nearest =
        passers.into_iter().filter(|&pawn| lead(&Runner::new(board, !us, pawn)) == passer);
    let queen = nearest.map(|pawn| runner.new_queen(runner.see(pawn)) as usize).min();
    Some(claim.given(&[Tables::RACE_NEW_QUEEN.at(passer as usize).at(queen.unwrap_or(0))]))
}
