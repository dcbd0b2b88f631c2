//! The words of a record's moves.

use steinitz_core::Color;
use steinitz_janggi::{Piece, Square};

/// How a record numbers its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Numbering {
    /// A row from Han's side, where 0 is the tenth, and then a column from 1.
    RowColumn,
    /// The old way: ten for each file from Cho's left, plus the rank from 1.
    Running,
}

/// What a word says.
#[derive(Clone, Copy, Debug)]
pub(super) enum Word {
    /// A move number, a time, or a call of check.
    Aside,
    Pass,
    Move {
        from: Square,
        to: Square,
        piece: Piece,
    },
}

pub(super) fn piece_named(name: char) -> Option<Piece> {
    Some(match name {
        '졸' | '卒' | '병' | '兵' => Piece::Pawn,
        '사' | '士' => Piece::Advisor,
        '상' | '象' => Piece::Elephant,
        '마' | '馬' => Piece::Horse,
        '포' | '包' => Piece::Cannon,
        '차' | '車' => Piece::Rook,
        '장' | '將' | '궁' | '宮' => Piece::King,
        _ => return None,
    })
}

pub(super) fn side_named(name: char) -> Option<Color> {
    match name {
        '초' | '楚' => Some(Color::White),
        '한' | '漢' => Some(Color::Black),
        _ => None,
    }
}

/// Reads a word such as `12.`, `79졸78`, `3.14楚象43兵장군` or `b0馬c2`.
pub(super) fn read_word(word: &str, numbering: Numbering) -> Option<Word> {
    let word = match word.split_once('.') {
        Some((number, rest)) if number.bytes().all(|byte| byte.is_ascii_digit()) => rest,
        _ => word,
    };
    if matches!(word, "" | "장군" | "멍군") || (word.starts_with('<') && word.ends_with('>')) {
        return Some(Word::Aside);
    }
    if word.ends_with("한수쉼") {
        return Some(Word::Pass);
    }
    let (from, rest) = point(word, numbering)?;
    let mut names = rest.strip_prefix(|c| side_named(c).is_some()).unwrap_or(rest).chars();
    let piece = piece_named(names.next()?)?;
    // What follows, the victim and a check, is known from the board. Another point would be a move.
    let (to, rest) = point(names.as_str(), numbering)?;
    (!rest.contains(|c: char| c.is_ascii_digit()) || rest.starts_with('<')).then_some(Word::Move {
        from,
        to,
        piece,
    })
}

/// The point that `text` starts with, and the rest.
fn point(text: &str, numbering: Numbering) -> Option<(Square, &str)> {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    let square = match (name.as_bytes(), numbering) {
        // XBoard's names, with ranks from 0.
        (&[file @ b'a'..=b'i', rank @ b'0'..=b'9'], _) => Square::try_at(file - b'a', rank - b'0'),
        (&[row @ b'0'..=b'9', column @ b'1'..=b'9'], Numbering::RowColumn) => {
            Square::try_at(column - b'1', (10 - (row - b'0')) % 10)
        }
        (_, Numbering::Running) => {
            let number = name.parse::<u8>().ok()?.checked_sub(1)?;
            Square::try_at(number / 10, number % 10)
        }
        _ => None,
    };
    Some((square?, rest))
}
