//! UCI commands, for both games.
#![no_main]

use std::io::{self, Read};

use steinitz_core::{Color, Evaluator, Score};
use steinitz_data::Readable;
use steinitz_play::Server;

struct Count;

impl<G: Readable> Evaluator<G> for Count {
    fn evaluate(&mut self, position: &G) -> Score {
        self.evaluate_for(position, position.side_to_move())
    }

    fn evaluate_for(&mut self, position: &G, side: Color) -> Score {
        Score::new(position.material_lead()).for_side(side)
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A large table is a fair request, but libFuzzer would take it for a leak.
    let text = String::from_utf8_lossy(bytes).to_lowercase();
    let is_large = |word: &str| word.parse::<u64>().is_ok_and(|megabytes| megabytes > 2);
    if text.split('\n').any(|line| line.contains("hash") && line.split_whitespace().any(is_large)) {
        return;
    }
    let mut server = Server::new("fuzz");
    _ = server.set_option("Hash", "1");
    server.add_game::<steinitz_board::Position, _>(&["count"], |_, _| Ok(Count)).unwrap();
    server.add_game::<steinitz_janggi::Position, _>(&["count"], |_, _| Ok(Count)).unwrap();
    server.run(bytes.chain(&b"\nquit\n"[..]), io::sink()).unwrap();
});
