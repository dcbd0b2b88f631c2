//! From the fields of a pasted FEN to a legal position.

use steinitz_board::{Color, FenError, Piece, Position, Rules, Setup, SetupError, Square, Wing};

use crate::{FenFields, error::quote};

pub(super) fn position(
    fields: &FenFields<'_>,
    rules: Rules,
    repairs: &mut Vec<String>,
) -> Result<Position, String> {
    let mut setup = placement(fields.board).map_err(|error| error.to_string())?;
    setup.side_to_move = fields.side;
    setup.halfmove_clock = fields.halfmove_clock;
    setup.fullmove_number = fields.fullmove_number;
    if fields.en_passant != "-" {
        let square = fields.en_passant.to_ascii_lowercase().parse();
        let refusal =
            |_| format!("the en passant square {} is not a square", quote(fields.en_passant));
        setup.en_passant = Some(square.map_err(refusal)?);
    }
    if fields.castling != "-" {
        read_castling(&mut setup, fields.castling, rules, repairs);
    }
    match Position::try_from(setup) {
        Err(SetupError::EnPassant(square)) => {
            repairs.push(format!(
                "dropped the impossible en passant square {square}: no pawn has just skipped it"
            ));
            setup.en_passant = None;
            Position::try_from(setup)
        }
        checked => checked,
    }
    .map_err(|error| error.to_string())
}

fn placement(board: &str) -> Result<Setup, FenError> {
    Setup::from_placement(board).or_else(|error| {
        if !matches!(error, FenError::AdjacentDigits(_)) {
            return Err(error);
        }
        // Some programs write a 1 for every empty square.
        let merge = |board: String, run: usize| board.replace(&"1".repeat(run), &run.to_string());
        Setup::from_placement(&(2..=8).rev().fold(board.into(), merge))
    })
}

/// The king, if it stands where it could castle from in Chess960.
fn home_king(setup: &Setup, color: Color) -> Option<Square> {
    let kings = setup.pieces[Piece::King.index()] & setup.sides[color.index()];
    kings.first().filter(|king| king.relative(color).rank() == 0)
}

fn color_of(letter: u8) -> Color {
    if letter.is_ascii_uppercase() { Color::White } else { Color::Black }
}

fn wing_of(letter: u8) -> Option<Wing> {
    match letter.to_ascii_lowercase() {
        b'k' => Some(Wing::King),
        b'q' => Some(Wing::Queen),
        _ => None,
    }
}

fn corner_file(wing: Wing) -> u8 {
    if wing == Wing::King { 7 } else { 0 }
}

fn read_castling(setup: &mut Setup, field: &str, rules: Rules, repairs: &mut Vec<String>) {
    let letters = field.bytes().filter(|&letter| letter != b'-');
    let chess960 = rules == Rules::Chess960
        || letters.clone().any(|letter| wing_of(letter).is_none())
        || mirrors_a_shuffled_array(setup, letters.clone());
    let mut stale = String::new();
    for letter in letters.clone() {
        let color = color_of(letter);
        let rook = home_king(setup, color).and_then(|king| {
            let rook = match wing_of(letter) {
                Some(wing) if chess960 => setup.outer_rook(color, wing)?,
                Some(wing) if king.file() == 4 => Square::at(corner_file(wing), king.rank()),
                Some(_) => return None,
                None => Square::at(letter.to_ascii_lowercase() - b'a', king.rank()),
            };
            let rivals = |other: Square| {
                other != rook && other.rank() == rook.rank() && (other > king) == (rook > king)
            };
            let is_rook = setup.man_on(rook) == Some((color, Piece::Rook));
            (is_rook && !setup.castling_rooks.into_iter().any(rivals)).then_some(rook)
        });
        match rook {
            Some(rook) => setup.castling_rooks |= rook.bitboard(),
            None if stale.contains(char::from(letter)) => {}
            None => stale.push(letter.into()),
        }
    }
    if !stale.is_empty() {
        let has_rook = |letter| {
            wing_of(letter).is_some_and(|wing| setup.outer_rook(color_of(letter), wing).is_some())
        };
        let hint = match !chess960 && letters.into_iter().all(has_rook) {
            true => "; if this is Chess960, pass --chess960",
            false => "",
        };
        repairs.push(format!(
            "dropped the stale castling rights `{stale}`: the king or the rook is not at home{hint}"
        ));
    }
}

/// Whether `KQkq` can only mean Chess960: every right has its rook, the two sides' files agree, and
/// they agree on some file that standard chess does not use. Anything less is far more often a
/// right that an editor forgot to clear.
fn mirrors_a_shuffled_array(setup: &Setup, letters: impl Iterator<Item = u8>) -> bool {
    let (Some(white), Some(black)) =
        (home_king(setup, Color::White), home_king(setup, Color::Black))
    else {
        return false;
    };
    let mut files = [[None; 2]; 2];
    for letter in letters {
        let (color, wing) = (color_of(letter), wing_of(letter).unwrap_or(Wing::King));
        let Some(rook) = setup.outer_rook(color, wing) else { return false };
        files[color.index()][wing as usize] = Some(rook.file());
    }
    let shared = Wing::ALL
        .into_iter()
        .filter_map(|wing| Some((wing, files[0][wing as usize]?, files[1][wing as usize]?)));
    white.file() == black.file()
        && !files.contains(&[None; 2])
        && shared.clone().all(|(_, white, black)| white == black)
        && (white.file() != 4
            || shared.into_iter().any(|(wing, file, _)| file != corner_file(wing)))
}
