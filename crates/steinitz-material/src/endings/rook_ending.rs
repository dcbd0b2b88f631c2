//! Rook and pawn against rook.
//!
//! The defender draws if his king gets in front of the pawn, and mostly loses if it is cut off.

use steinitz_board::{Bitboard, Color, Square, attacks};
use steinitz_facts::Placement;

use super::{
    KnownEndings as Tables,
    claim::{Claim, Means, from, steps},
    runner::Runner,
};

/// The positions that have names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setup {
    Other,
    /// The king is in front of the pawn, and the rook keeps the other king off the sixth rank.
    Philidor,
    /// Once the pawn has stepped to the sixth, its king has no shelter from checks from behind.
    ChecksFromBehind,
    /// Against a rook's or knight's pawn it is enough to wait with king and rook on the back rank.
    BackRank,
    /// The rook attacks a rook's pawn from the side, which ties the other rook to the front of it.
    Vancura,
    /// The king stands in front of its pawn on the seventh, and its rook will shield it from checks.
    Lucena,
}

/// How the attacker's rook keeps the defending king from the pawn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CutOff {
    No,
    ByRank,
    ByOneFile,
    ByTwoFiles,
    ByMoreFiles,
}

/// Where a rook stands to the pawn.
#[derive(Clone, Copy)]
enum Post {
    Elsewhere,
    Behind,
    InFront,
    Beside,
}

#[derive(Clone, Copy)]
enum Tactic {
    None,
    /// The side to move has a safe check that wins the rook behind the king.
    Skewer,
    /// Its own rook is attacked.
    RookAttacked,
}

/// In the view of the pawn.
#[derive(Clone, Copy)]
struct Ending {
    runner: Runner,
    rook: Square,
    their_rook: Square,
}

pub(super) fn claim(board: &Placement, us: Color, pawn: Square, rooks: [Square; 2]) -> Claim {
    let runner = Runner::new(board, us, pawn);
    let ending = Ending { runner, rook: runner.see(rooks[0]), their_rook: runner.see(rooks[1]) };
    let (Runner { escort, chaser, .. }, cut_off) = (runner, ending.cut_off());
    let (turn, rank) = (runner.turn(), runner.rank());
    let distances = |to| [escort, chaser].map(|king| from(1, steps(king, to)));
    let (to_pawn, to_goal) = (distances(runner.pawn), distances(runner.goal()));
    let [ranks, files] = [runner.ranks_to(chaser), runner.files_to(chaser)];
    let [ours, theirs] = [ending.rook, ending.their_rook].map(|rook| ending.post(rook) as usize);
    let means = if cut_off == CutOff::No { Means::Pawn(pawn) } else { Means::CutOff(pawn) };
    Claim::by_pawn(board, us, means, pawn).given(&[
        Tables::ROOKS_SETUP.at(ending.setup() as usize).at(turn),
        Tables::ROOKS_CHASER.at(rank).at(from(-1, ranks)).at(from(-3, files)),
        Tables::ROOKS_ESCORT
            .at(from(-2, runner.ranks_to(escort)))
            .at(from(-3, runner.files_to(escort))),
        Tables::ROOKS_NEARER.at(turn).at(to_pawn[0]).at(to_pawn[1]),
        Tables::ROOKS_RACE.at(turn).at(to_goal[0]).at(to_goal[1]),
        Tables::ROOKS_PLACE.at(runner.file()).at(rank).at((ranks > 0 && files.abs() <= 1).into()),
        Tables::ROOKS_CUT_OFF.at(turn).at(rank).at(cut_off as usize),
        Tables::ROOKS_POSTS.at(turn).at(ours).at(theirs),
        Tables::ROOKS_TACTIC.at(turn).at(ending.tactic() as usize),
    ])
}

impl Ending {
    fn men(&self) -> Bitboard {
        let Runner { pawn, escort, chaser, .. } = self.runner;
        [pawn, escort, chaser, self.rook, self.their_rook].into_iter().collect()
    }

    fn setup(&self) -> Setup {
        let (Self { runner, rook, their_rook }, [sixth, seventh, eighth]) = (*self, [5, 6, 7]);
        let Runner { pawn, escort, chaser, .. } = runner;
        let is_home = steps(chaser, runner.goal()) <= 1 && runner.ranks_to(chaser) > 0;
        let moves = attacks::rook(their_rook, self.men());
        let can_take = |rank| {
            their_rook.rank() == rank || !runner.to_move && (moves & Bitboard::rank(rank)).any()
        };
        let is_far_behind = their_rook.rank() <= 1 || can_take(0);
        if is_home && pawn.rank() < sixth && escort.rank() < sixth && can_take(sixth) {
            Setup::Philidor
        } else if runner.file() <= 1
            && is_home
            && chaser.file() <= 1
            && can_take(eighth)
            && pawn.rank() < seventh
        {
            Setup::BackRank
        } else if chaser == runner.goal()
            && pawn.rank() == sixth
            && is_far_behind
            && (escort.rank() < sixth || !runner.to_move)
        {
            Setup::ChecksFromBehind
        } else if runner.file() == 0
            && pawn.rank() < seventh
            && runner.path().contains(rook)
            && matches!(chaser, Square::G7 | Square::H7 | Square::G6 | Square::H6)
            && (their_rook.rank() == pawn.rank() && their_rook.file() >= 4)
        {
            Setup::Vancura
        } else if runner.file() > 0 && pawn.rank() == seventh && escort == runner.goal() {
            Setup::Lucena
        } else {
            Setup::Other
        }
    }

    fn cut_off(&self) -> CutOff {
        let Self { runner, rook, .. } = self;
        let (ours, theirs) = (runner.files_to(*rook), runner.files_to(runner.chaser));
        match ours.abs() {
            1 if ours * theirs > 1 => CutOff::ByOneFile,
            2 if ours * theirs > 4 => CutOff::ByTwoFiles,
            3.. if ours * theirs > ours * ours => CutOff::ByMoreFiles,
            _ if runner.chaser.rank() < rook.rank() && runner.ranks_to(*rook) <= 0 => {
                CutOff::ByRank
            }
            _ => CutOff::No,
        }
    }

    fn post(&self, rook: Square) -> Post {
        match (self.runner.files_to(rook), self.runner.ranks_to(rook)) {
            (0, ..0) => Post::Behind,
            (0, _) => Post::InFront,
            (_, 0) => Post::Beside,
            _ => Post::Elsewhere,
        }
    }

    fn tactic(&self) -> Tactic {
        let (Runner { pawn, escort, chaser, to_move, .. }, men) = (self.runner, self.men());
        let pawn_attacks = attacks::pawns(pawn.bitboard(), Color::White);
        let (rook, king, prey, their_king, guarded) = match to_move {
            true => (self.rook, escort, self.their_rook, chaser, Bitboard::EMPTY),
            false => (self.their_rook, chaser, self.rook, escort, pawn_attacks),
        };
        let unsafe_squares =
            guarded | (attacks::king(their_king) | attacks::rook(prey, men)) & !attacks::king(king);
        let checks =
            attacks::rook(rook, men) & attacks::rook(their_king, men) & !men & !unsafe_squares;
        let through_king = attacks::rook(prey, men & !their_king.bitboard());
        if steps(their_king, prey) > 2
            && (checks & through_king & attacks::line(prey, their_king)).any()
        {
            Tactic::Skewer
        } else if unsafe_squares.contains(rook) {
            Tactic::RookAttacked
        } else {
            Tactic::None
        }
    }
}
