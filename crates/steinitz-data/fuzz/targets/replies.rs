//! The lines that an outside engine sends.
#![no_main]

use steinitz_play::{Value, replies};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let line = String::from_utf8_lossy(bytes);
    let (offer, value) = line.split_once('\n').unwrap_or((&line, ""));
    replies::is_complaint(offer, &[value]);
    if let Some(offer) = replies::Offer::parse(offer)
        && let Ok(spelled) = offer.spell(value)
    {
        assert_eq!(offer.spell(&spelled).as_ref(), Ok(&spelled));
        assert!(offer.command(value).unwrap().lines().count() <= 1);
    }
    let scores = replies::eval_score(&line).map(Value::Centipawns);
    for value in replies::info_value(line.split_whitespace()).into_iter().chain(scores) {
        for scale in [1e-6, 1.0, 1e9] {
            value.to_score(scale);
        }
        let again = replies::info_value(format!("score {value}").split_whitespace());
        assert_eq!(again.map(|again| again.to_score(1.0)), Some(value.to_score(1.0)));
    }
});
