//! Every sentence of an assessment is true of the board, in good English, with its words defined.

#[path = "../../../../steinitz-core/tests/hearing/mod.rs"]
mod hearing;
mod rules;

use fastrand::Rng;
use steinitz_janggi::{
    Position, Rules, STACKS, classic, material, parametric, prelude::*, standard,
};

use self::hearing::{
    Hearing, Language,
    board::Board,
    stacks::{Speaker, voices},
};
use crate::{fen_of, games::random_positions, position};

static JANGGI: Language = Language {
    sides: ["Cho", "Han"],
    kinds: &[
        ('p', "pawn"),
        ('a', "advisor"),
        ('b', "elephant"),
        ('n', "horse"),
        ('c', "cannon"),
        ('r', "rook"),
        ('k', "king"),
    ],
    rules: &[rules::MATERIAL, rules::PLACES, rules::ATTACKS],
};

/// What chance seldom brings about. Every stack speaks of these.
const RARE: &[&str] = &[
    // A cannon faces a cannon: one that a rook attacks too, and one in its palace.
    "Ke1 Ca1 Pa4 Ri7 kd10 ca7",
    "Ke1 Cf1 Pf4 kd10 cf8",
    // A horse stands where two pawns would meet.
    "Ke1 Pa4 Nb4 Pc4 kd10",
    "Kd1 Ad2 Ae1 Ne2 Ra5 kf10 ra9",
    // Leads that are hard to win.
    "Ke1 Ad1 Pa4 Pc4 Pe4 kd10",
    "Ke1 Pa4 Pc4 Pe4 kd10 ae10 af10",
    "Ke1 Nb1 Ba1 kd10 ae10",
    "Ke1 Ra1 kd10 ae10 af10",
];

/// Leads that bikjang may turn into a draw, under the traditional rules.
const LEADS: &[&str] = &["Pa4", "Pa4 Pc4 Pg4", "Nb1 Pa4", "Ra1 nb10", "Ra1 Nb1 Ad1 ri9 ad9"];

fn speakers() -> Vec<Speaker<Position>> {
    let ready = [voices(standard()), voices(parametric()), voices(classic()), voices(material())];
    assert!(ready.iter().map(|all| all[0].layout().stack()).eq(STACKS.iter().copied()));
    ready.into_iter().flatten().collect()
}

/// Some men of a set, anywhere that a FEN may put them, with any clock and under any rules.
fn scattered(rng: &mut Rng) -> Option<Position> {
    let (share, mut men) = (rng.f32(), Vec::<String>::new());
    for letter in "KkAAaaRRrrCCccNNnnBBbbPPPPPppppp".chars() {
        let (file, rank) = match letter {
            'K' | 'A' => (rng.char('d'..='f'), rng.u8(1..=3)),
            'k' | 'a' => (rng.char('d'..='f'), rng.u8(8..=10)),
            _ => (rng.char('a'..='i'), rng.u8(1..=10)),
        };
        let point = format!("{file}{rank}");
        if men.iter().all(|man| man[1..] != point) && (men.len() < 2 || rng.f32() < share) {
            men.push(format!("{letter}{point}"));
        }
    }
    let tail = format!("{} - - {} 1", if rng.bool() { 'w' } else { 'b' }, rng.u8(..220));
    let fen = fen_of(&men.join(" ")).replace("w - - 0 1", &tail);
    Position::from_fen(&fen, Position::RULES[rng.usize(..4)]).ok()
}

#[test]
fn every_sentence_is_true_of_the_board() {
    let (speakers, mut hearing) = (speakers(), Hearing::new(&JANGGI));
    // Each position has its turn of the stacks, since all would take too long.
    let mut hear = |position: Position, first: usize, stride: usize| {
        let some = speakers.iter().cycle().skip(first % speakers.len()).step_by(stride);
        hearing.hear(&position, position.rules(), some.take(speakers.len() / stride));
    };
    RARE.iter().for_each(|text| hear(position(text), 0, 1));
    for (lead, king) in LEADS.iter().flat_map(|lead| [(lead, "ke10"), (lead, "kf10")]) {
        let fen = fen_of(&format!("Ke1 {king} {lead}"));
        for fen in [fen.replace(" w ", " b "), fen] {
            hear(Position::from_fen(&fen, Rules::Traditional).unwrap(), 0, 1);
        }
    }
    let mut rng = Rng::with_seed(1593);
    let wild = std::iter::repeat_with(|| scattered(&mut rng)).flatten().take(2000);
    for (number, position) in random_positions(60).step_by(5).chain(wild).enumerate() {
        hear(position, number, 11);
    }
    hearing.finish();
}

#[test]
fn a_wrong_sentence_fails() {
    let fen = position(RARE[0]).to_string();
    let board = Board::read(&fen, "janggi".into(), JANGGI.kinds);
    let all: Vec<u8> = (0..90).collect();
    for (text, expected) in [
        ("Han's cannon on a7 is attacked by the rook on i7", None),
        ("Han's cannon on a7 is attacked by the cannon on a1 and the rook on i7", Some("is false")),
        ("Han's king on d10 has both advisors", Some("is false")),
        ("Cho's horse on a1 is on the edge", Some("names a man that is not there")),
        ("Cho is a elephant up", Some("no rule matches")),
    ] {
        let fault = JANGGI.judge(&board, text, &all).err().map(|(fault, _)| fault);
        assert_eq!(fault, expected, "{text}");
    }
}
