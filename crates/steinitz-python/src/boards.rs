//! Positions from Python's objects: FENs, and python-chess's boards by their attributes.

use pyo3::{
    exceptions::{PyAttributeError, PyOverflowError, PyTypeError, PyValueError},
    intern,
    prelude::*,
    pybacked::PyBackedStr,
    types::{PyBytes, PyString},
};
use steinitz::board::{Bitboard, Color, Setup, SetupError, Square};
use steinitz_data::{Readable, read_fen};

use crate::bad;

/// A game that may have a board object in Python.
pub(crate) trait FromBoard: Sized {
    /// What a user may pass, for messages.
    const TAKES: &str;

    /// The board's position, or `None` for an object that is no board of this game.
    fn from_board(board: &Bound<'_, PyAny>) -> PyResult<Option<Self>>;
}

/// What was passed, in a form that needs no interpreter.
pub(crate) enum Given<G> {
    Fen(PyBackedStr),
    Position(G),
}

impl<G: Readable + FromBoard> Given<G> {
    pub(crate) fn of(object: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(text) = object.cast::<PyString>() {
            return Ok(Self::Fen(text.clone().try_into()?));
        }
        if object.is_instance_of::<PyBytes>() {
            return Self::of(&object.call_method0("decode")?);
        }
        match G::from_board(object)? {
            Some(position) => Ok(Self::Position(position)),
            None => {
                let kind = object.get_type().name()?;
                Err(bad(format_args!("expected {}, and not a value of type {kind}", G::TAKES)))
            }
        }
    }

    /// The position, and a sentence for each thing that was mended in its FEN.
    pub(crate) fn read(&self, rules: G::Rules) -> Result<(G, Vec<String>), String> {
        match self {
            Self::Position(position) => Ok((position.clone(), Vec::new())),
            Self::Fen(text) => match read_fen::<G>(text, rules) {
                Ok(pasted) => Ok((pasted.position, pasted.repairs)),
                Err(error) => Err(error.to_string()),
            },
        }
    }
}

impl FromBoard for steinitz_janggi::Position {
    const TAKES: &str = "a Janggi FEN";

    fn from_board(_: &Bound<'_, PyAny>) -> PyResult<Option<Self>> {
        Ok(None)
    }
}

impl FromBoard for steinitz::Position {
    const TAKES: &str = "a python-chess Board or a FEN";

    fn from_board(board: &Bound<'_, PyAny>) -> PyResult<Option<Self>> {
        let py = board.py();
        let mut setup = match setup(board) {
            Ok(setup) => setup,
            Err(error) if error.is_instance_of::<PyAttributeError>(py) => return Ok(None),
            Err(error)
                if error.is_instance_of::<PyTypeError>(py)
                    || error.is_instance_of::<PyOverflowError>(py) =>
            {
                return Err(bad(format_args!(
                    "the board has a bad attribute: {}",
                    error.value(py)
                )));
            }
            Err(error) => return Err(error),
        };
        let mut position = Self::try_from(setup);
        // python-chess keeps the square after a change by hand, and ignores it.
        if matches!(position, Err(SetupError::EnPassant(_))) {
            setup.en_passant = None;
            position = Self::try_from(setup);
        }
        position.map(Some).map_err(bad)
    }
}

fn setup(board: &Bound<'_, PyAny>) -> PyResult<Setup> {
    let py = board.py();
    macro_rules! attribute {
        ($name:literal) => {
            board.getattr(intern!(py, $name))?
        };
    }
    let counter = |number: Bound<'_, PyAny>| -> PyResult<u16> {
        Ok(number.extract::<u64>()?.min(u16::MAX.into()) as u16)
    };

    let variant = attribute!("uci_variant");
    let chess = intern!(py, "chess");
    if !variant.is(chess) && !variant.eq(chess)? {
        return Err(PyValueError::new_err(format!("the board is of another variant, {variant}")));
    }
    let mut setup = Setup::default();
    setup.pieces = [
        squares(attribute!("pawns"))?,
        squares(attribute!("knights"))?,
        squares(attribute!("bishops"))?,
        squares(attribute!("rooks"))?,
        squares(attribute!("queens"))?,
        squares(attribute!("kings"))?,
    ];
    // Its colours are booleans, and White is true.
    let sides = attribute!("occupied_co");
    setup.sides = [squares(sides.get_item(1)?)?, squares(sides.get_item(0)?)?];
    setup.side_to_move = if attribute!("turn").is_truthy()? { Color::White } else { Color::Black };
    setup.en_passant = match attribute!("ep_square").extract()? {
        Some(64..) => return Err(bad("the en passant square is off the board")),
        square => square.map(Square::new),
    };
    setup.halfmove_clock = counter(attribute!("halfmove_clock"))?;
    setup.fullmove_number = counter(attribute!("fullmove_number"))?.max(1);
    setup.castling_rooks = squares(attribute!("castling_rights"))?;
    if !castles_as_usual(&setup) {
        let clean = board.call_method0(intern!(py, "clean_castling_rights"))?;
        setup.castling_rooks = squares(clean)?;
    }
    Ok(setup)
}

/// A bitboard. The usual conversion goes by way of bytes, and would be a seventh of a whole call.
#[allow(unsafe_code)]
fn squares(set: Bound<'_, PyAny>) -> PyResult<Bitboard> {
    // SAFETY: the object is alive and this thread is attached. For anything but an integer that
    // fits, the call gives the largest value and sets an error.
    let bits = unsafe { pyo3::ffi::PyLong_AsSize_t(set.as_ptr()) };
    if bits != usize::MAX {
        return Ok(Bitboard(bits as u64));
    }
    drop(PyErr::take(set.py()));
    set.extract().map(Bitboard)
}

/// Whether each right has its rook in the corner and its king at home. Any other is stale, or of
/// Chess960, and the board knows which.
fn castles_as_usual(setup: &Setup) -> bool {
    let [.., rooks, _, kings] = setup.pieces;
    let homes = [[Square::A1, Square::E1, Square::H1], [Square::A8, Square::E8, Square::H8]];
    let mut usual = Bitboard::EMPTY;
    for ([queenside, king, kingside], men) in homes.into_iter().zip(setup.sides) {
        if (kings & men).contains(king) {
            usual |= rooks & men & (queenside.bitboard() | kingside.bitboard());
        }
    }
    (setup.castling_rooks & !usual).is_empty()
}
