//! An assessment together with what a static score cannot know of its position.

use std::fmt;

use steinitz_core::{Assessment, Color, Game, Outcome};

/// A position and its assessment, ready to print or draw.
///
/// It displays as the assessment does, but says so if the game is over or a capture is pending.
///
/// ```
/// let position: steinitz::Position = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1".parse()?;
/// let assessment = steinitz::standard().assess(&position);
/// let verdict = steinitz_report::Verdict::new(&position, &assessment);
/// assert!(verdict.to_string().starts_with("White is winning"));
/// assert!(verdict.to_svg().starts_with("<svg"));
/// # Ok::<(), steinitz::FenError>(())
/// ```
#[derive(Debug)]
pub struct Verdict<'a, G> {
    pub(crate) position: &'a G,
    pub(crate) assessment: &'a Assessment,
    outcome: Option<Outcome>,
}

impl<'a, G: Game> Verdict<'a, G> {
    /// `assessment` is that of `position`.
    pub fn new(position: &'a G, assessment: &'a Assessment) -> Self {
        Self { position, assessment, outcome: position.outcome(&[]) }
    }

    /// Who stands better, or how the game has ended.
    pub fn headline(&self) -> String {
        match self.outcome {
            None => self.assessment.verdict(),
            Some(Outcome { winner: None, reason, .. }) => format!("The game is drawn ({reason})"),
            Some(Outcome { winner: Some(side), reason, .. }) => {
                format!("{} has won ({reason})", G::SIDES[side.index()])
            }
        }
    }

    /// The chances that White wins, draws and loses, which are certain once the game is over.
    pub fn wdl(&self) -> [f64; 3] {
        let certain = |outcome: Outcome| {
            [Some(Color::White), None, Some(Color::Black)]
                .map(|end| f64::from(end == outcome.winner))
        };
        self.outcome.map_or(self.assessment.wdl, certain)
    }

    /// [`wdl`](Self::wdl) in whole percentages.
    pub(crate) fn percentages(&self) -> [u32; 3] {
        match self.outcome {
            Some(_) => self.wdl().map(|chance| 100 * chance as u32),
            None => self.assessment.percentages(),
        }
    }

    /// Why the figures are to be taken with care, if they are.
    pub(crate) fn caution(&self) -> Option<String> {
        let mover = G::SIDES[self.position.side_to_move().index()];
        let cause = match self.outcome {
            Some(_) => {
                return Some(
                    "The themes judge the men as they stand, and know nothing of that.".into(),
                );
            }
            None if self.position.in_check() => "is in check",
            None if self.position.is_quiet() => return None,
            None if self
                .position
                .noisy_moves()
                .iter()
                .any(|&mv| self.position.exchange(mv) > 0) =>
            {
                "can take or promote with gain"
            }
            // As in Janggi's bikjang.
            None => "must answer a threat to end the game",
        };
        Some(format!("{mover} {cause}, so the next move may change much."))
    }
}

impl<G: Game> fmt::Display for Verdict<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.outcome, self.caution()) {
            (Some(_), _) => write!(f, "{}.", self.headline()),
            (None, Some(caution)) => write!(f, "{}\n\n{caution}", self.assessment),
            (None, None) => self.assessment.fmt(f),
        }
    }
}
