//! FEN, in Fairy-Stockfish's dialect and in WinBoard's.

use alloc::{string::String, vec::Vec};
use core::{
    fmt::{self, Write},
    str::FromStr,
};

use steinitz_core::{Color, Game};

use super::{Bitboard, Piece, Position, Rules, Square};

/// Why a FEN or a board was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenError {
    /// There is no text.
    Empty,
    /// The board has this many ranks.
    Ranks(usize),
    /// This rank, from 1, is too long or too short.
    RankWidth(usize),
    /// This character is no piece.
    Letter(char),
    /// The text ends after the board.
    MissingSide,
    /// This is neither `w` nor `b`.
    Side(String),
    /// The fields after the side to move belong to neither dialect.
    Tail(String),
    /// This is no counter.
    Counter(String),
    /// This side has no king.
    MissingKing(Color),
    /// This side has more of these pieces than it started with.
    TooMany(Color, Piece),
    /// This king or advisor has left its palace.
    OutsidePalace(Color, Piece, Square),
    /// The side to move could take the king.
    OpponentInCheck,
    /// In a board's sets, this bit is beyond i10, or is not of exactly one kind and one side.
    UnclearBit(u8),
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the FEN is empty"),
            Self::Ranks(count) => write!(f, "a Janggi board has 10 ranks, but this has {count}"),
            Self::RankWidth(rank) => write!(f, "rank {rank} does not have 9 files"),
            Self::Letter(letter) => write!(
                f,
                "{letter:?} is not a Janggi piece: the letters are K, A, R, C, N or H, B or E, and P"
            ),
            Self::MissingSide => {
                f.write_str("the side to move is missing: add `w` for Cho or `b` for Han")
            }
            Self::Side(text) => {
                write!(f, "the side to move is {text:?}, but must be `w` for Cho or `b` for Han")
            }
            Self::Tail(text) => write!(
                f,
                "after the side to move come `- -` and two counters, or only the counters, not {text:?}"
            ),
            Self::Counter(text) => {
                write!(f, "the move counter {text:?} is not a number from 0 to 65535")
            }
            Self::MissingKing(side) => write!(f, "{side} has no king", side = name(*side)),
            Self::TooMany(side, piece) => write!(
                f,
                "{side} has too many {piece}s: a set has {most}",
                side = name(*side),
                most = piece.in_a_set()
            ),
            Self::OutsidePalace(side, piece, square) => {
                write!(f, "{side}'s {piece} on {square} is outside its palace", side = name(*side))
            }
            Self::OpponentInCheck => f.write_str("the side that is not to move is in check"),
            Self::UnclearBit(bit) => match Square::try_new((*bit).into()) {
                Some(square) => write!(f, "the man on {square} must have one kind and one side"),
                None => write!(f, "bit {bit} is set, but the last point, i10, is bit 89"),
            },
        }
    }
}

impl core::error::Error for FenError {}

fn name(side: Color) -> &'static str {
    Position::SIDES[side.index()]
}

pub(super) fn parse(fen: &str, rules: Rules) -> Result<Position, FenError> {
    let fields: Vec<&str> = fen.split_ascii_whitespace().collect();
    let board = fields.first().ok_or(FenError::Empty)?;
    let turn = match fields.get(1) {
        Some(&"w") => Ok(Color::White),
        Some(&"b") => Ok(Color::Black),
        Some(&other) => Err(FenError::Side(other.into())),
        None => Err(FenError::MissingSide),
    };
    // A text that is no board at all should be told so first.
    let mut position = Position::empty(turn.clone().unwrap_or(Color::White), rules);
    place(board, &mut position)?;
    turn?;
    let (["-", "-", clock, number] | [clock, number]) = fields[2..] else {
        return Err(FenError::Tail(fields[2..].join(" ")));
    };
    position.halfmove_clock = counter(clock)?;
    position.fullmove_number = counter(number)?.max(1);
    legal(position)
}

/// The position, if the rules allow it.
pub(super) fn legal(mut position: Position) -> Result<Position, FenError> {
    check_pieces(&position)?;
    if position.is_checked(!position.turn) {
        return Err(FenError::OpponentInCheck);
    }
    position.checked = position.is_checked(position.turn);
    Ok(position)
}

fn counter(text: &str) -> Result<u16, FenError> {
    let digits = text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| digits).ok_or_else(|| FenError::Counter(text.into()))
}

fn place(board: &str, position: &mut Position) -> Result<(), FenError> {
    let ranks = board.split('/').count();
    if ranks != 10 {
        return Err(FenError::Ranks(ranks));
    }
    for (text, rank) in board.split('/').zip((0..10).rev()) {
        let wrong_width = || FenError::RankWidth(usize::from(rank) + 1);
        let mut file = 0u8;
        for letter in text.chars() {
            if let '1'..='9' = letter {
                file = file.saturating_add(letter as u8 - b'0');
                continue;
            }
            let (side, piece) = Piece::from_letter(letter).ok_or(FenError::Letter(letter))?;
            position.toggle(side, piece, Square::try_at(file, rank).ok_or_else(wrong_width)?);
            file += 1;
        }
        if file != 9 {
            return Err(wrong_width());
        }
    }
    Ok(())
}

fn check_pieces(position: &Position) -> Result<(), FenError> {
    for side in Color::ALL {
        if position.men(side, Piece::King).is_empty() {
            return Err(FenError::MissingKing(side));
        }
        for piece in Piece::ALL {
            let pieces = position.men(side, piece);
            if pieces.count() as usize > piece.in_a_set() {
                return Err(FenError::TooMany(side, piece));
            }
            let stray = (pieces - Bitboard::palace(side)).first();
            if let (Piece::King | Piece::Advisor, Some(square)) = (piece, stray) {
                return Err(FenError::OutsidePalace(side, piece, square));
            }
        }
    }
    Ok(())
}

/// Reads either dialect strictly, under the default rules.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        parse(fen, Rules::default())
    }
}

/// Writes the FEN as Fairy-Stockfish does. It cannot say that the last move was a pass.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..10).rev() {
            let mut next_file = 0;
            let skip = |f: &mut fmt::Formatter<'_>, gap: u8| match gap {
                0 => Ok(()),
                _ => f.write_char(char::from(b'0' + gap)),
            };
            for square in self.occupied() & Bitboard::rank(rank) {
                skip(f, square.file() - next_file)?;
                next_file = square.file() + 1;
                match self.man_on(square) {
                    Some((Color::White, piece)) => f.write_char(piece.letter())?,
                    Some((_, piece)) => f.write_char(piece.letter().to_ascii_lowercase())?,
                    None => {}
                }
            }
            skip(f, 9 - next_file)?;
            f.write_char(if rank > 0 { '/' } else { ' ' })?;
        }
        let turn = ["w", "b"][self.turn.index()];
        write!(f, "{turn} - - {} {}", self.halfmove_clock, self.fullmove_number)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} ({}, after {:?})", self.rules, self.last_turn)
    }
}
