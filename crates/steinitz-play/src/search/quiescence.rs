//! The search of captures and check evasions that settles a position before it is scored.

use steinitz_core::Game;

use super::{
    order::select,
    value::{INFINITE, is_decisive},
    walk::{Walk, verdict},
};

/// What a capture may gain besides its material.
const CAPTURE_MARGIN: i32 = 250;

impl<G: Game> Walk<'_, G> {
    pub(super) fn quiesce(&mut self, mut alpha: i32, beta: i32) -> Option<i32> {
        let (ply, position) = (self.ply(), self.position().clone());
        let entry = self.table.get(position.key(), ply);
        if let Some(entry) = entry.filter(|entry| beta - alpha == 1 && entry.settles(beta)) {
            return Some(entry.value.into());
        }

        let score = (!position.in_check()).then(|| self.static_score(entry));
        self.frames[ply].score = score;
        let mut best = score.unwrap_or(-INFINITE);
        if best >= beta {
            return Some(best);
        }
        alpha = alpha.max(best);

        let moves = if score.is_some() { position.noisy_moves() } else { position.legal_moves() };
        if moves.is_empty() && score.is_none() {
            return Some(verdict(&position, position.outcome_without_moves(), ply));
        }
        let mut best_move = None;
        for index in 0..self.list(&moves, entry.and_then(|entry| entry.best)) {
            let candidate = select(&mut self.frames[ply].candidates[index..]);
            // Once one way out of check is known, only sound captures are left to try.
            if (candidate.gain == 0 || candidate.loses_material()) && !is_decisive(best) {
                break;
            }
            let child = position.after(candidate.mv);
            // Trades swing a lopsided score by more than their material, so the margin grows with it.
            let hope = score
                .map(|score| score + candidate.gain * 3 / 2 + CAPTURE_MARGIN + score.abs() / 2);
            if let Some(hope) =
                hope.filter(|&hope| hope <= alpha && !is_decisive(hope) && !child.in_check())
            {
                best = best.max(hope);
                continue;
            }
            let value =
                self.visit(Some(candidate.mv), child, |walk| walk.quiesce(-beta, -alpha))?;
            best = best.max(value);
            if value > alpha {
                (alpha, best_move) = (value, Some(candidate.mv));
                self.extend_variation(candidate.mv);
                if value >= beta {
                    break;
                }
            }
        }
        self.remember(0, best, best_move, beta);
        Some(best)
    }
}
