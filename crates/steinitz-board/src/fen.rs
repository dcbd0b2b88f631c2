//! Strict FEN, read and written.

use alloc::string::String;
use core::{fmt, str::FromStr};

use arrayvec::ArrayString;

use crate::{
    Bitboard, Castling, Color, Piece, Position, Rules, Setup, SetupError, Square, Wing,
    castling::is_standard,
};

/// Why a FEN was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenError {
    /// There is no text.
    Empty,
    /// The text ends before this field.
    Missing(&'static str),
    /// This text follows the sixth field.
    Trailing(String),
    /// The board has this many ranks.
    RankCount(usize),
    /// This rank, from 1 to 8, has this many squares.
    RankLength(u8, usize),
    /// The board holds this character.
    PieceLetter(char),
    /// This rank, from 1 to 8, has two digits in a row.
    AdjacentDigits(u8),
    /// The side to move is this text.
    SideToMove(String),
    /// The castling field is this text.
    Castling(String),
    /// The king or the rook of this castling letter is not in place.
    StaleCastling(char),
    /// The en passant field is this text.
    EnPassant(String),
    /// The halfmove clock is this text.
    HalfmoveClock(String),
    /// The move number is this text.
    FullmoveNumber(String),
    /// The text is well formed, but the position breaks the rules.
    Illegal(SetupError),
}

impl fmt::Display for FenError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the FEN is empty"),
            Self::Missing(field) => write!(f, "the {field} is missing"),
            Self::Trailing(text) => write!(f, "unexpected {text:?} after the move number"),
            Self::RankCount(count) => write!(f, "the board has {count} ranks, not 8"),
            Self::RankLength(rank, count) => write!(f, "rank {rank} has {count} squares, not 8"),
            Self::PieceLetter(letter) => write!(
                f,
                "unknown piece letter {letter:?}: expected one of PNBRQK, pnbrqk or 1 to 8"
            ),
            Self::AdjacentDigits(rank) => write!(f, "rank {rank} has two digits in a row"),
            Self::SideToMove(text) => write!(f, "the side to move is {text:?}, not w or b"),
            Self::Castling(text) => write!(
                f,
                "the castling field is {text:?}: expected -, or KQkq or rook files, each at most once"
            ),
            Self::StaleCastling(letter) => write!(
                f,
                "castling right {letter} needs its king and rook on their starting squares"
            ),
            Self::EnPassant(text) => {
                write!(f, "the en passant field is {text:?}, not a square or -")
            }
            Self::HalfmoveClock(text) => {
                write!(f, "the halfmove clock is {text:?}, not a number from 0 to 65535")
            }
            Self::FullmoveNumber(text) => {
                write!(f, "the move number is {text:?}, not a number from 1 to 65535")
            }
            Self::Illegal(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for FenError {}

impl From<SetupError> for FenError {
    fn from(error: SetupError) -> Self {
        Self::Illegal(error)
    }
}

/// Enough of a bad field to recognise it by.
#[inline]
fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

impl Setup {
    /// Reads the first field of a FEN. The rest is as [`default`](Self::default) leaves it.
    ///
    /// # Errors
    /// Unless the text is eight ranks of eight squares.
    #[inline]
    pub fn from_placement(text: &str) -> Result<Self, FenError> {
        let mut setup = Self::default();
        let ranks = text.bytes().filter(|&byte| byte == b'/').count() + 1;
        if ranks != 8 {
            return Err(FenError::RankCount(ranks));
        }
        let (mut rank, mut file, mut after_digit) = (7, 0_usize, false);
        for letter in text.chars().chain(['/']) {
            match letter {
                '/' if file != 8 => return Err(FenError::RankLength(rank + 1, file)),
                '/' => (rank, file) = (rank.saturating_sub(1), 0),
                '1'..='8' if after_digit => return Err(FenError::AdjacentDigits(rank + 1)),
                '1'..='8' => file += letter as usize - '0' as usize,
                _ => {
                    let (color, piece) =
                        Piece::from_letter(letter).ok_or(FenError::PieceLetter(letter))?;
                    setup.add(Square::at(file as u8, rank), color, piece);
                    file += 1;
                }
            }
            after_digit = letter.is_ascii_digit();
        }
        Ok(setup)
    }

    /// One file letter makes the whole field Chess960, as in X-FEN's `Fkq`.
    #[inline]
    fn read_castling(&mut self, field: &str, rules: Rules) -> Result<(), FenError> {
        if field == "-" {
            return Ok(());
        }
        let malformed = || FenError::Castling(excerpt(field));
        let is_file = |letter: char| matches!(letter, 'a'..='h' | 'A'..='H');
        if !field.chars().all(|letter| is_file(letter) || "KQkq".contains(letter)) {
            return Err(malformed());
        }
        let chess960 = rules == Rules::Chess960 || field.contains(is_file);
        for letter in field.chars() {
            let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
            let wing = if letter.eq_ignore_ascii_case(&'k') { Wing::King } else { Wing::Queen };
            let rook = if is_file(letter) {
                Some(Square::at(letter.to_ascii_lowercase() as u8 - b'a', 0).relative(color))
            } else {
                self.outer_rook(color, wing)
                    .filter(|&rook| chess960 || is_standard(self.king(color), rook))
            };
            let rook = rook.ok_or(FenError::StaleCastling(letter))?;
            if self.castling_rooks.contains(rook) {
                return Err(malformed());
            }
            self.castling_rooks |= rook.bitboard();
        }
        Ok(())
    }
}

#[inline]
fn counter(field: &str, error: fn(String) -> FenError) -> Result<u16, FenError> {
    field.parse().ok().filter(|_| !field.starts_with('+')).ok_or_else(|| error(excerpt(field)))
}

#[inline]
pub(crate) fn parse(fen: &str, rules: Rules) -> Result<Position, FenError> {
    let mut fields = fen.split_ascii_whitespace();
    let mut setup = Setup::from_placement(fields.next().ok_or(FenError::Empty)?)?;
    let mut next = |name| fields.next().ok_or(FenError::Missing(name));
    setup.side_to_move = match next("side to move")? {
        "w" => Color::White,
        "b" => Color::Black,
        other => return Err(FenError::SideToMove(excerpt(other))),
    };
    if let Err(error) = setup.read_castling(next("castling field")?, rules) {
        // A missing king is the better explanation of a stale right.
        setup.castling_rooks = Bitboard::EMPTY;
        setup.validate()?;
        return Err(error);
    }
    setup.en_passant = match next("en passant field")? {
        "-" => None,
        square => Some(square.parse().map_err(|_| FenError::EnPassant(excerpt(square)))?),
    };
    setup.halfmove_clock = counter(next("halfmove clock")?, FenError::HalfmoveClock)?;
    setup.fullmove_number = counter(next("move number")?, FenError::FullmoveNumber)?;
    match fields.next() {
        Some(extra) => Err(FenError::Trailing(excerpt(extra))),
        None => Ok(setup.try_into()?),
    }
}

/// Reads all six fields of a FEN, and repairs nothing.
///
/// `KQkq` mean standard castling, and rook files mean Chess960. An en passant square must follow a
/// double step, and is dropped if no capture is legal.
impl FromStr for Position {
    type Err = FenError;

    #[inline]
    fn from_str(fen: &str) -> Result<Self, FenError> {
        parse(fen, Rules::Chess)
    }
}

/// Writes a FEN that reads back the same: `KQkq` for standard castling, rook files for any other.
impl fmt::Display for Position {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setup = self.setup();
        let mut text = ArrayString::<96>::new();
        write_placement(setup, &mut text);
        text.push_str([" w ", " b "][setup.side_to_move.index()]);
        self.write_castling(&mut text);
        text.push(' ');
        match setup.en_passant {
            Some(square) => fmt::write(&mut text, format_args!("{square}"))?,
            None => text.push('-'),
        }
        let (clock, number) = (setup.halfmove_clock, setup.fullmove_number);
        fmt::write(&mut text, format_args!(" {clock} {number}"))?;
        f.pad(&text)
    }
}

fn cased(letter: char, color: Color) -> char {
    if color == Color::White { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
}

#[inline]
fn write_placement(setup: &Setup, text: &mut ArrayString<96>) {
    let mut letters = [' '; 64];
    for color in Color::ALL {
        for piece in Piece::ALL {
            for square in setup.men(color, piece) {
                letters[square.index()] = cased(piece.letter(), color);
            }
        }
    }
    for rank in (0..8).rev() {
        let mut file = 0;
        for square in setup.occupied() & Bitboard::rank(rank) {
            if square.file() > file {
                text.push((b'0' + square.file() - file) as char);
            }
            text.push(letters[square.index()]);
            file = square.file() + 1;
        }
        if file < 8 {
            text.push((b'8' - file) as char);
        }
        if rank > 0 {
            text.push('/');
        }
    }
}

impl Position {
    #[inline]
    fn write_castling(&self, text: &mut ArrayString<96>) {
        if Castling::of(self).is_empty() {
            return text.push('-');
        }
        let standard = !self.is_chess960();
        for color in Color::ALL {
            for (wing, letter) in Wing::ALL.into_iter().zip(['k', 'q']) {
                if let Some(rook) = self.castling_rook(color, wing) {
                    text.push(cased(if standard { letter } else { rook.file_letter() }, color));
                }
            }
        }
    }
}
