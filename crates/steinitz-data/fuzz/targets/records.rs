//! PGN with its algebraic moves and its scores, .gib records, and books.
#![no_main]

use std::io::Cursor;

use steinitz_data::{Input, Note, Readable, read_book};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check::<steinitz_board::Position>(bytes);
    check::<steinitz_janggi::Position>(bytes);
});

fn check<G: Readable>(bytes: &[u8]) {
    // A few compressed bytes can stand for millions of openings.
    if bytes.first().is_some_and(|byte| b"[{1".contains(byte))
        && let Ok(input) = Input::new("fuzz", Cursor::new(bytes.to_vec()))
    {
        read_book::<G>(input, G::Rules::default(), drop);
    }
    let (mut opens_record, mut pieces) = (G::record_splitter(), Vec::<Vec<u8>>::new());
    for line in bytes.split(|&byte| byte == b'\n' || byte == b'\r') {
        if opens_record(line) || pieces.is_empty() {
            pieces.push(Vec::new());
        }
        pieces.last_mut().unwrap().extend(line.iter().chain(b"\n"));
    }
    for game in pieces.iter().flat_map(|text| G::read_transcripts(text, G::Rules::default())) {
        let notes = vec![Note::new("0").saying("space", "A sentence"); game.moves.len()];
        assert!(
            game.with_notes(&notes).matches("[%eval").count() >= game.moves.len() - game.evals()
        );
        assert!(game.with_notes_replaced(&notes).matches("[%eval 0]").count() >= game.moves.len());
    }
    for game in pieces.iter().flat_map(|text| G::read_scored_records(text, G::Rules::default())) {
        let Ok(record) = game else { continue };
        assert!([0.0, 0.5, 1.0].contains(&record.result));
        assert!(record.scores.is_empty() || record.scores.len() == record.positions.len());
        // The move generator is a second opinion on what the move reader let through.
        for pair in record.positions.windows(2).rev().take(4) {
            let leads_on = |&mv| pair[0].after(mv).key() == pair[1].key();
            // A Janggi record may go on after the two passes that end a game.
            let moves = pair[0].legal_moves();
            let resumed = moves.is_empty() && !pair[0].in_check();
            assert!(resumed || moves.iter().any(leads_on), "{} to {}", pair[0], pair[1]);
        }
    }
}
