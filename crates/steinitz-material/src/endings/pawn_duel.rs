//! King and pawn against king and pawn.
//!
//! We win by queening in time to stop their pawn, or by taking it with their king too far from ours.

use steinitz_board::{Bitboard, Color, Square};
use steinitz_facts::Placement;

use super::{
    KnownEndings as Tables,
    claim::{Claim, Means, from, steps},
    runner::{Prospect, Runner},
};

/// How the two pawns stand to each other.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Meeting {
    Passed,
    Opposed,
    /// They are on neighbouring files, and have yet to pass each other.
    Neighbours,
}

pub(super) fn claim(board: &Placement, us: Color, pawn: Square, their_pawn: Square) -> Claim {
    let (ours, theirs) = (Runner::new(board, us, pawn), Runner::new(board, !us, their_pawn));
    let (Runner { escort: king, chaser: their_king, .. }, rival) = (ours, ours.see(their_pawn));
    let meeting = match (ours.ranks_to(rival), ours.files_to(rival).abs()) {
        (1.., 0) => Meeting::Opposed,
        (1.., 1) => Meeting::Neighbours,
        _ => Meeting::Passed,
    };
    let [our_prospect, their_prospect] = [ours, theirs].map(|runner| match meeting {
        Meeting::Passed => runner.prospect(Bitboard::EMPTY),
        _ => Prospect::Caught,
    } as usize);
    let (table, turn, lead) =
        (meeting as usize, ours.turn(), theirs.half_moves() - ours.half_moves());
    let distance = |king, square| from(1, steps(king, square));
    let to_capture = steps(king, rival) - i32::from(ours.to_move);
    let capture_lead = 2 * (steps(their_king, ours.pawn) - steps(king, rival)) + turn as i32;
    // A king draws against a lone pawn from two squares ahead of it, or near a rook's pawn's corner.
    let refuge = match ours.file() {
        0 => Square::C8,
        _ => Square::at(ours.pawn.file(), (ours.pawn.rank() + 3).min(7)),
    };
    let late = steps(their_king, refuge) - to_capture;
    let [our_spare, their_spare] =
        [theirs, ours].map(|runner| from(-3, runner.chasers_spare_steps()));
    let claim = Claim::by_pawn(board, us, Means::Pawn(pawn), pawn).given(&[
        Tables::PAWNS_RACE.at(our_prospect).at(their_prospect).at(from(-4, lead.div_euclid(2))),
        Tables::PAWNS_ATTACK
            .at(table)
            .at(turn)
            .at(distance(king, rival))
            .at(distance(their_king, rival)),
        Tables::PAWNS_DEFENCE
            .at(table)
            .at(turn)
            .at(distance(king, ours.pawn))
            .at(distance(their_king, ours.pawn)),
        Tables::PAWNS_CAPTURE.at(table).at(ours.rank()).at(from(-4, capture_lead)),
        Tables::PAWNS_RETURN.at(table).at((ours.file() == 0).into()).at(from(-4, late)),
        Tables::PAWNS_PLACE.at(table).at(ours.file()).at(ours.rank()),
        Tables::PAWNS_SQUARES.at(our_prospect).at(our_spare).at(their_spare),
    ]);
    if our_prospect != Prospect::Runs as usize || lead < 0 {
        return claim;
    }
    let (left, escort) = (from(0, lead / 2), steps(theirs.escort, theirs.goal()));
    let is_caught = their_prospect == Prospect::Caught as usize;
    claim.given(&[
        Tables::PAWNS_LATE_QUEEN
            .at(if is_caught { 3 } else { left })
            .at(theirs.file())
            .at(from(1, escort)),
        Tables::PAWNS_NEW_QUEEN
            .at(left)
            .at(ours.new_queen(rival) as usize)
            .at((escort <= 1).into()),
    ])
}
