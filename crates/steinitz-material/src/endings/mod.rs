//! The textbook endings. This file has their tables, and each kind has a file for its rules.
//!
//! They share one step, so that an ordinary position pays for one test.

mod bare_king;
mod claim;
mod duel;
mod fortress;
mod pawn_duel;
mod queen;
mod race;
mod rook_ending;
mod runner;
mod step;
mod survey;
mod wall;
mod words;

use steinitz_core::weights;

use self::{
    claim::{DOUBTFUL, LIKELY, SURE},
    duel::{Duel, Guard},
    rook_ending::Setup,
    runner::Prospect,
};

weights! {
    /// Verdicts on pawn races, a piece against a pawn, rook and pawn against rook, fortresses and
    /// pawn walls. It belongs after [`Endgames`](crate::Endgames).
    ///
    /// The tables of one ending add up to the evidence for a win: it is a draw at 0 or less, and
    /// likely won from 1024 on. *Turn* is whether the pawn's side is to move, *moves* are those
    /// that the pawn needs to queen, the *escort* is its own king and the *chaser* the other.
    pub struct KnownEndings as "known_endings" {
        /// Against a bare king: by the pawn's helper, the turn, and the chaser's and the escort's
        /// distance from the pawn.
        BARE_CHASE[7][2][4][5] = |_, _, chaser, escort| (0, if escort <= chaser { SURE } else { DOUBTFUL }), stride(32);
        /// By the helper, and the moves to spare for protecting the pawn: the helper's for good, from
        /// -2; the helper's for the moment, from -2; and the escort's, from -4.
        BARE_COVER[7][4][4][5] = (0, 0), stride(32);
        /// By the helper, the turn, the first of those, and the chaser's distance from the helper.
        BARE_HARASSMENT[7][2][4][3] = (0, 0), stride(32);
        /// By the helper, the pawn's rank, and whether the chaser is behind, level or ahead.
        BARE_RANK[7][6][3] = (0, 0), stride(32);
        /// For a rook's pawn: by the helper, its rank, the chaser's steps to the corner, and whether
        /// the helper can protect it for good.
        BARE_CORNER[7][6][3][2] = (0, 0), stride(32);
        /// For a rook's pawn: by the helper, and the escort's lead in the race for the corner.
        BARE_SHUT_OUT[7][7] = (0, 0), stride(32);

        /// A piece against a pawn: by the duel, the turn, the moves, and the escort's and the
        /// chaser's distance from the queening square.
        DUEL_RACE[5][2][5][5][6] = |duel, _, moves, escort, chaser|
            (0, if duel >= Duel::RookWins as i32 && chaser <= moves + escort { SURE } else { DOUBTFUL }), stride(32);
        /// By the duel, the piece's guard, the moves, and the pawn's prospect without the piece.
        DUEL_GUARD[5][5][4][3] = |duel, guard, _, prospect| (0, match duel < Duel::RookWins as i32 {
            true if guard == Guard::TooLate as i32 && prospect != Prospect::Caught as i32 => LIKELY,
            true => -LIKELY,
            false => 0,
        }), stride(32);
        /// By the duel, the turn, the guard, and the escort's distance from the piece.
        DUEL_HARASSMENT[5][2][5][3] = (0, 0), stride(32);
        /// By the duel, and the ranks and the files from the pawn to the escort.
        DUEL_ESCORT[5][6][7] = (0, 0), stride(32);
        /// By the duel, and the ranks and the files from the pawn to the chaser.
        DUEL_CHASER[5][7][9] = (0, 0), stride(32);
        /// By the duel, the turn, and the escort's and the chaser's distance from the pawn's next square.
        DUEL_NEARER[5][2][5][6] = (0, 0), stride(32);
        /// By the duel, the pawn's file, the moves, and the escort's distance from the queening square.
        DUEL_FILE[5][4][3][4] = (0, 0), stride(32);
        /// By the duel, the turn, the moves, and what tactic is in the air.
        DUEL_TACTIC[5][2][3][8] = (0, 0), stride(32);
        /// By the duel, the turn, the moves, how soon the piece attacks the pawn, and the escort's
        /// steps to protect it.
        DUEL_HUNT[5][2][3][3][4] = (0, 0), stride(32);
        /// By the duel, whether the escort shoulders the chaser away, and the kings' distance.
        DUEL_SHOULDER[5][2][4] = (0, 0), stride(32);
        /// A queen against a pawn on the seventh that its king protects: by the pawn's file, the
        /// turn, and the file and the rank of the escort.
        SEVENTH_ESCORT[4][2][3][3] = (0, 0), stride(32);
        /// For a rook's or a bishop's pawn: by which it is, the turn, whether the escort is on the
        /// side of the centre, and the chaser's steps to the two squares from which it helps to mate.
        SEVENTH_CHASER[2][2][2][4][4] = (0, 0), stride(32);

        /// Pawn against pawn: by our pawn's prospect, theirs, and the moves by which we queen first, from -4.
        PAWNS_RACE[3][3][9] = |ours, theirs, lead| (0, match ours == Prospect::Caught as i32 {
            false if theirs == Prospect::Caught as i32 || lead > 5 => SURE,
            _ => 0,
        }), stride(32);
        /// If we queen first: by the moves that they then need, their pawn's file, and their king's
        /// distance from its queening square.
        PAWNS_LATE_QUEEN[4][4][4] = (0, 0), stride(32);
        /// If we queen first: by the moves that they then need, and what our new queen does.
        PAWNS_NEW_QUEEN[4][3][2] = (0, 0), stride(32);
        /// By how the pawns meet, the turn, and our king's and their king's distance from their pawn.
        PAWNS_ATTACK[3][2][6][6] = (0, 0), stride(32);
        /// The same from our pawn.
        PAWNS_DEFENCE[3][2][6][6] = (0, 0), stride(32);
        /// By how the pawns meet, our pawn's rank, and our king's lead in the race for the enemy pawn.
        PAWNS_CAPTURE[3][6][12] = (0, 0), stride(32);
        /// By how the pawns meet, whether ours is a rook's pawn, and the steps that their king lacks
        /// to get in front of it once we have taken theirs.
        PAWNS_RETURN[3][2][9] = (0, 0), stride(32);
        /// By how the pawns meet, and our pawn's file and rank.
        PAWNS_PLACE[3][4][6] = (0, 0), stride(32);
        /// By our pawn's prospect, and the steps that each king has to spare to catch the other pawn.
        PAWNS_SQUARES[3][7][7] = (0, 0), stride(32);

        /// A passed pawn against pawns alone: by its prospect, and its lead in moves, from -4, over their
        /// fastest pawn that cannot be caught. The last entry is for none.
        RACE_LEAD[3][10] = |prospect, lead| (0, if prospect == Prospect::Runs as i32 && lead > 5 { SURE } else { 0 }), stride(32);
        /// By its prospect, and the same lead over their fastest passed pawn.
        RACE_PASSER[3][10] = (0, 0), stride(32);
        /// By its prospect, and the same lead over their fastest pawn of any kind.
        RACE_PAWN[3][10] = (0, 0), stride(32);
        /// By its prospect, and our lead in pawns, from three behind.
        RACE_PAWNS[3][7] = (0, 0), stride(32);
        /// By its prospect, whether a pawn protects it, and the files to our furthest other passed pawn.
        RACE_PARTNER[3][2][5] = (0, 0), stride(32);
        /// By its prospect, and the escort's and the chaser's distance from it.
        RACE_KINGS[3][4][4] = (0, 0), stride(32);
        /// By its prospect, its file and its rank.
        RACE_PLACE[3][4][6] = (0, 0), stride(32);
        /// If it cannot be caught and queens first: by the moves that their fastest passed pawn then
        /// needs, and what our new queen does.
        RACE_NEW_QUEEN[3][3] = (0, 0), stride(32);

        /// A queen against pawns alone, by the moves of the fastest.
        QUEEN_AGAINST_PAWNS[3] = |moves| (moves * moves * LIKELY, moves * moves * LIKELY), stride(32);
        /// A queen against a rook and a pawn that have no fortress, by the pawn's moves.
        QUEEN_AGAINST_ROOK[3] = |moves| (moves * DOUBTFUL / 2, moves * DOUBTFUL / 2), stride(32);
        /// A queen against a minor piece and pawns: by the turn, the moves of the fastest pawn, and
        /// the escort's and the chaser's distance from its queening square.
        QUEEN_AGAINST_MINOR[2][3][3][3] = |_, moves, escort, _| (0, (moves + escort) * LIKELY), stride(32);

        /// Rook and pawn against rook: by the textbook's set-up, and the turn.
        ROOKS_SETUP[6][2] = |setup, _| (0, match setup {
            _ if setup == Setup::Other as i32 => DOUBTFUL,
            _ if setup == Setup::Lucena as i32 => SURE,
            _ => -SURE,
        }), stride(32);
        /// By the pawn's rank, and the ranks and the files from it to the chaser.
        ROOKS_CHASER[6][4][8] = (0, 0), stride(32);
        /// By the ranks and the files from the pawn to the escort.
        ROOKS_ESCORT[5][7] = (0, 0), stride(32);
        /// By the turn, and the escort's and the chaser's distance from the pawn.
        ROOKS_NEARER[2][5][6] = (0, 0), stride(32);
        /// By the turn, and the escort's and the chaser's distance from the queening square.
        ROOKS_RACE[2][6][6] = (0, 0), stride(32);
        /// By the pawn's file and rank, and whether the chaser is ahead of it and within one file.
        ROOKS_PLACE[4][6][2] = (0, 0), stride(32);
        /// By the turn, the pawn's rank, and how the chaser is cut off.
        ROOKS_CUT_OFF[2][6][5] = (0, 0), stride(32);
        /// By the turn, and the post of each rook.
        ROOKS_POSTS[2][4][4] = (0, 0), stride(32);
        /// By the turn, and whether the side to move can win the rook by a check or must save its own.
        ROOKS_TACTIC[2][3] = (0, 0), stride(32);
    }
}
