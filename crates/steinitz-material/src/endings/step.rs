//! How the verdicts become a score.

use steinitz_board::Color;
use steinitz_core::{Number, Step, Tapered, Theme, Words};
use steinitz_facts::Placement;

use super::{
    KnownEndings,
    claim::{Claim, Claims, LIKELY, SURE},
    survey::{self, Survey},
    words,
};

/// What a claim that is in doubt still scores.
const EVIDENCE_PER_CENTIPAWN: i32 = 96;
const MOST_HOPE: i32 = (SURE + LIKELY / 2) / EVIDENCE_PER_CENTIPAWN;

impl Step for KnownEndings {
    type Facts = Placement;

    const THEME: Theme = Theme::WinningChances;
    const GLOSSARY: &[(&str, &str)] = words::GLOSSARY;

    #[inline(always)]
    fn apply<R: Tapered>(&self, board: &Placement, total: R::Number, r: &mut R) -> R::Number {
        if !survey::may_be_known(board) {
            return total;
        }
        // With a copy, the facts of every other position can stay in registers.
        let board = &board.clone();
        let survey = Survey::of(board);
        if survey == Survey::default() {
            return total;
        }
        let total = if survey.is_whole { r.constant(0) } else { total };
        let (first, mut claims) = (board.side_to_move(), Claims::new());
        let (mut score, mut lifts) = (total, [r.constant(0); 2]);
        for us in Color::ALL {
            let (lead, mut hope) = (total * us.sign(), r.constant(0));
            // Hope counts toward the prize, or one man more would lose it.
            let held = if survey.is_whole { r.constant(MOST_HOPE) } else { lead };
            for man in survey.claimants[us.index()] {
                survey::claims(board, us, man, &mut claims);
                for claim in &claims {
                    let evidence = weigh(claim, r);
                    lifts[us.index()] = greater(lifts[us.index()], lift(claim, evidence, held));
                    hope = greater(hope, evidence.at_least(-SURE).at_most(0) + SURE + LIKELY / 2);
                }
            }
            // A draw leaves a little, so that a side still keeps its men and comes near a win.
            if survey.fortresses[us.index()].is_some() {
                let lead = lead.at_least(0);
                score = score + (lead.at_most(960) / 24 - lead) * us.sign();
            } else if survey.is_whole {
                score = score + hope / EVIDENCE_PER_CENTIPAWN * us.sign();
            }
        }
        // If both sides seem to win, that is no draw: the one to move is likelier to get there.
        let [ours, theirs] = [first, !first].map(|side| lifts[side.index()]);
        let lesser = ours + theirs - greater(ours, theirs);
        score + (ours - theirs + lesser / 2) * first.sign()
    }

    #[inline]
    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        if survey::may_be_known(board) {
            words::tell(board, us, words);
        }
    }
}

#[inline(always)]
fn weigh<R: Tapered>(claim: &Claim, r: &mut R) -> R::Number {
    let mut evidence = r.constant(if claim.evidence.is_empty() { SURE } else { 0 });
    for &weight in &claim.evidence {
        evidence = evidence + r.weight(weight);
    }
    evidence
}

/// What a claim adds to its side's lead: as much of the way to the prize as the evidence earns.
#[inline(always)]
fn lift<N: Number>(claim: &Claim, evidence: N, lead: N) -> N {
    let share = evidence.at_least(0).at_most(LIKELY) * 5 + evidence.at_least(0).at_most(SURE);
    (-lead + claim.prize).at_least(0) * share / (5 * LIKELY + SURE)
}

#[inline(always)]
fn greater<N: Number>(one: N, other: N) -> N {
    one + (other - one).at_least(0)
}
