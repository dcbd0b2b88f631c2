//! Games from a text in memory.

use std::ops::ControlFlow;

use super::pieces::{self, Piece};
use crate::{Error, Readable, Transcript};

/// The games in `text`, which messages call `name`. It needs neither files nor threads.
///
/// # Errors
/// If a game is longer than the limit.
pub fn read_pasted_games<G: Readable>(
    name: &str,
    text: &str,
    rules: G::Rules,
) -> Result<Vec<Transcript<G>>, Error> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let (mut games, mut refusal) = (Vec::new(), None);
    pieces::split::<G>(name, text.as_bytes(), |piece| {
        let Piece { place, text: Some(text) } = piece else {
            refusal = Some(piece.place.too_long());
            return ControlFlow::Break(());
        };
        for mut game in G::read_transcripts(&text, rules).into_iter().filter(Transcript::is_game) {
            game.fault = game.fault.map(|skip| place.locate(skip));
            games.push(game);
        }
        ControlFlow::Continue(())
    })?;
    refusal.map_or(Ok(games), |skip| Err(Error::line(name, skip.line, skip.detail)))
}
