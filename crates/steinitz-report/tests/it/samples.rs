//! What the tests draw.

use steinitz::{Color, Position, facts::Placement, prelude::*};
use steinitz_core::{Game, Model, Score, Weighted, weights};
use steinitz_tune::{Dataset, Options, Tuned, Tuner};

/// White has a passed pawn on d5 and Black a passed pawn on a4.
pub(crate) const CHESS: &str = "2r3k1/5ppp/1n6/3P4/p7/5N2/5PPP/1B1R2K1 w - - 0 30";
pub(crate) const JANGGI: &str =
    "3a1a1br/r3k4/2n1cn1c1/1pp1bpp1p/9/6P2/P1PPB2P1/2N1CN1C1/4K4/R2A1A1BR w - - 0 8";

weights! {
    /// A term whose name would be markup if it were not escaped.
    pub(crate) struct Markup as "</script></title><b id=\"leak\">'a&amp;b'\u{1}" {
        KING[2] = (77, 77);
    }
}

pub(crate) const MARKUP: &str = Markup::NAME;

impl Term for Markup {
    type Facts = Placement;

    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        if us == Color::White {
            r.on(Self::KING.at(0), board.king(us));
        }
    }
}

/// That name as a browser should show it.
pub(crate) fn markup_as_text() -> String {
    MARKUP.replace('\u{1}', "\u{fffd}")
}

pub(crate) fn position<G: Game>(fen: &str) -> G {
    G::from_fen(fen, G::Rules::default()).unwrap()
}

/// A short tune on the positions two half-moves from `fen`, with made-up labels.
pub(crate) fn tune<G: Game>(stack: &mut dyn Model<G>, fen: &str, epochs: u32) -> Tuned {
    let children =
        |parent: &G| parent.legal_moves().iter().map(|&mv| parent.after(mv)).collect::<Vec<G>>();
    let mut data = Dataset::new();
    for position in children(&position(fen)).iter().flat_map(children) {
        data.push(&position, Some(Score::new(200)), Some((position.key() % 3) as f64 / 2.0));
    }
    let mut options = Options::default();
    (options.epochs, options.patience) = (Some(epochs), Some(0));
    Tuner::new(data).tune(stack, &options).unwrap()
}

pub(crate) fn marked_up_tune() -> Tuned {
    tune::<Position>(&mut steinitz::material().with(Markup), CHESS, 4)
}
