//! Evaluates a 0x88 mailbox board, which has no bitboards and counts its rows from Black's side.

use steinitz::{Color, Piece, Position, Setup, board::Castling, host, prelude::*};

/// The engine's own board. Cells hold FEN letters, and a8 is cell 0.
struct Mailbox {
    cells: [char; 128],
    white_to_move: bool,
    /// A bit each for K, Q, k and q.
    castling: u8,
    clock: u16,
}

impl Mailbox {
    fn from_fen(fen: &str) -> Self {
        let fields: Vec<&str> = fen.split(' ').collect();
        let mut cells = ['.'; 128];
        for (row, letters) in fields[0].split('/').enumerate() {
            let mut cell = 16 * row;
            for letter in letters.chars() {
                cells[cell] = if letter.is_alphabetic() { letter } else { '.' };
                cell += letter.to_digit(10).unwrap_or(1) as usize;
            }
        }
        let castling = fields[2].chars().filter_map(|c| "KQkq".find(c)).map(|bit| 1 << bit).sum();
        Self { cells, white_to_move: fields[1] == "w", castling, clock: fields[4].parse().unwrap() }
    }

    /// All that Steinitz needs.
    fn view(&self) -> Setup {
        let mover = if self.white_to_move { Color::White } else { Color::Black };
        let mut view = Setup::from_mailbox(mover, |square| {
            Piece::from_letter(self.cells[usize::from(16 * (7 - square.rank()) + square.file())])
        });
        view.castling_rooks = Castling::from_bits_truncate(self.castling).standard_rooks();
        view.halfmove_clock = self.clock;
        view
    }
}

fn main() -> anyhow::Result<()> {
    // This line belongs in the engine's tests. It would notice if `view` forgot the `7 -`.
    host::check(|fen| Mailbox::from_fen(fen).view())?;

    let fen = "r2qk2r/pp1nbppp/2p1pn2/3p1b2/2PP4/1QN1PN2/PP2BPPP/R1B2RK1 b kq - 5 8";
    let mut eval = steinitz::standard();
    let score = eval.evaluate(&Mailbox::from_fen(fen).view());
    assert_eq!(score, eval.evaluate(&fen.parse::<Position>()?));
    println!("{score:+} for the side to move in {fen}");
    Ok(())
}
