//! The strict and the tolerant FEN reader of each game, under each rule set.
#![no_main]

use steinitz_data::{Readable, read_fen};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    check::<steinitz_board::Position>(&text);
    check::<steinitz_janggi::Position>(&text);
});

fn check<G: Readable>(text: &str) {
    for &rules in G::RULES.iter().take(2) {
        let strict = G::from_fen(text, rules).ok();
        let tolerant = read_fen::<G>(text, rules).ok().map(|pasted| pasted.position);
        if let (Some(strict), Some(tolerant)) = (&strict, &tolerant) {
            assert_eq!(strict.key(), tolerant.key(), "the two readers differ");
        }
        for position in strict.into_iter().chain(tolerant) {
            let fen = position.to_string();
            assert_eq!(G::from_fen(&fen, rules).unwrap().to_string(), fen);
            let again = read_fen::<G>(&fen, rules).unwrap();
            assert_eq!((again.position.to_string(), again.repairs), (fen, vec![]));
            // Whatever was accepted must be safe to play on.
            for mv in position.legal_moves() {
                std::hint::black_box(position.after(mv));
            }
        }
    }
}
