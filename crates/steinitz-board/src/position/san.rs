//! Standard algebraic notation.

use alloc::string::String;
use core::fmt;

use crate::{Bitboard, Game, Move, Piece, Position, Square, Wing, attacks};

/// Why a move's text was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SanError {
    /// The text is no move in any position.
    Syntax,
    /// No legal move fits the text.
    Illegal,
    /// Several legal moves fit the text.
    Ambiguous,
}

impl fmt::Display for SanError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax => f.write_str("not a move in algebraic notation"),
            Self::Illegal => f.write_str("illegal move"),
            Self::Ambiguous => f.write_str("ambiguous move"),
        }
    }
}

impl core::error::Error for SanError {}

impl Position {
    /// The legal move that this algebraic text names.
    ///
    /// It takes what real PGN holds: `0-0`, `e8Q`, `e8(Q)`, `exd6e.p.`, `Ng1-f3`, `g1f3`, `ed5`
    /// and `Pe4`, with any marks such as `+` or `!?`. Capture and check signs are not verified.
    ///
    /// # Errors
    /// Unless exactly one legal move fits.
    #[inline]
    pub fn parse_san(&self, text: impl AsRef<[u8]>) -> Result<Move, SanError> {
        self.read_san(text.as_ref())
    }

    #[inline]
    fn read_san(&self, mut text: &[u8]) -> Result<Move, SanError> {
        while let [rest @ .., b'+' | b'#' | b'!' | b'?' | b')' | b' ']
        | [rest @ .., b'e', b'.', b'p', b'.']
        | [rest @ .., b'e', b'p'] = text
        {
            text = rest;
        }
        let mut piece = None;
        match *text {
            [b'O' | b'0' | b'o', ..] => return self.read_castling(text),
            [letter @ b'A'..=b'Z', ref rest @ ..] => (piece, text) = (Some(named(letter)?), rest),
            _ => {}
        }
        let mut promotion = None;
        if let [rest @ .., letter @ (b'A'..=b'Z' | b'a'..=b'z')] = text {
            promotion = Some(named(*letter)?);
            text = if let [rest @ .., b'=' | b'(' | b'/'] = rest { rest } else { rest };
        }
        let (mut text, to) = text.split_last_chunk::<2>().ok_or(SanError::Syntax)?;
        let to = Square::from_ascii(to).ok_or(SanError::Syntax)?;
        if let [rest @ .., b'x' | b'-' | b':' | b'X'] = text {
            text = rest;
        }
        let origins = match *text {
            [] if piece.is_none_or(|piece| piece == Piece::Pawn) => Bitboard::file(to.file()),
            [] => Bitboard::FULL,
            [file @ b'a'..=b'h'] => Bitboard::file(file - b'a'),
            [rank @ b'1'..=b'8'] => Bitboard::rank(rank - b'1'),
            _ => {
                let from = Square::from_ascii(text).ok_or(SanError::Syntax)?;
                if piece.is_none() {
                    return self.find_move(from, to, promotion).ok_or(SanError::Illegal);
                }
                from.bitboard()
            }
        };
        let mut fitting = self.moves_to(piece.unwrap_or(Piece::Pawn), origins, to, promotion);
        match (fitting.next(), fitting.next()) {
            (Some(mv), None) => Ok(mv),
            (None, _) => Err(SanError::Illegal),
            _ => Err(SanError::Ambiguous),
        }
    }

    #[inline]
    fn read_castling(&self, text: &[u8]) -> Result<Move, SanError> {
        let rings = text.iter().filter(|letter| b"O0o".contains(letter)).count();
        let dashes = text.iter().filter(|&&letter| letter == b'-').count();
        let wing = match (rings, text.len() - rings - dashes) {
            (2, 0) if dashes < 2 => Wing::King,
            (3, 0) if dashes < 3 => Wing::Queen,
            _ => return Err(SanError::Syntax),
        };
        let us = self.side_to_move();
        let king = self.king(us);
        let rook = self.castling_rook(us, wing).filter(|&rook| self.can_castle(king, rook));
        rook.map(|rook| Move::castling(king, rook)).ok_or(SanError::Illegal)
    }

    /// The legal moves, castling aside, that take a `piece` from one of `origins` to `to`.
    #[inline]
    fn moves_to(
        &self,
        piece: Piece,
        origins: Bitboard,
        to: Square,
        promotion: Option<Piece>,
    ) -> impl Iterator<Item = Move> {
        let (us, occupied) = (self.side_to_move(), self.setup.occupied());
        let en_passant = piece == Piece::Pawn && self.en_passant() == Some(to);
        let promotes = piece == Piece::Pawn && to.relative(us).rank() == 7;
        let well_formed = match promotion {
            Some(Piece::Pawn | Piece::King) => false,
            _ => promotes == promotion.is_some(),
        };
        let reach = if !well_formed || self.setup.sides[us.index()].contains(to) {
            Bitboard::EMPTY
        } else if piece != Piece::Pawn || en_passant || occupied.contains(to) {
            attacks::piece(piece, !us, to, occupied)
        } else {
            let behind = to.bitboard().backward(us);
            behind | (behind & !occupied).backward(us) & Bitboard::relative_rank(us, 1)
        };
        (reach & origins & self.setup.men(us, piece))
            .into_iter()
            .map(move |from| match promotion {
                Some(piece) => Move::promoting(from, to, piece),
                None if en_passant => Move::en_passant(from, to),
                None => Move::plain(from, to),
            })
            .filter(|&mv| self.is_safe(mv))
    }

    #[inline]
    pub(super) fn write_san(&self, mv: Move) -> String {
        let (from, to) = (mv.from(), mv.to());
        let mut text = String::new();
        if mv.is_castling() {
            text.push_str(if Wing::of(from, to) == Wing::King { "O-O" } else { "O-O-O" });
        } else {
            let piece = self.setup.piece_on(from).unwrap_or(Piece::Pawn);
            let captures = self.setup.occupied().contains(mv.victim_square());
            if piece == Piece::Pawn {
                text.extend(captures.then(|| from.file_letter()));
            } else {
                let rivals: Bitboard =
                    self.moves_to(piece, !from.bitboard(), to, None).map(Move::from).collect();
                let same_file = (rivals & Bitboard::file(from.file())).any();
                let same_rank = (rivals & Bitboard::rank(from.rank())).any();
                text.push(piece.letter());
                text.extend(
                    (rivals.any() && (same_rank || !same_file)).then(|| from.file_letter()),
                );
                text.extend(same_file.then(|| from.rank_digit()));
            }
            text.extend(captures.then_some('x'));
            text.extend([to.file_letter(), to.rank_digit()]);
            text.extend(mv.promotion().into_iter().flat_map(|piece| ['=', piece.letter()]));
        }
        let next = self.after(mv);
        if next.in_check() {
            text.push(if next.count_moves() == 0 { '#' } else { '+' });
        }
        text
    }
}

#[inline]
fn named(letter: u8) -> Result<Piece, SanError> {
    Piece::from_letter(letter.into()).map(|(_, piece)| piece).ok_or(SanError::Syntax)
}
