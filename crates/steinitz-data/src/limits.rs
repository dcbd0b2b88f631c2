//! How much a reader takes before it refuses a line or a game.

/// Bytes in a line of a FEN list, a perft suite or a labelled file.
pub const LINE_BYTES: usize = 64 << 10;

/// Bytes in the record of one game, comments included.
pub const GAME_BYTES: usize = 8 << 20;

/// Half-moves in a game. The rules of chess allow no more than 17,697.
pub const GAME_PLIES: usize = 20_000;

/// Variations inside one another.
pub const VARIATION_DEPTH: usize = 255;

/// Archives inside one another.
pub const ARCHIVE_DEPTH: usize = 4;

/// Bytes in a zip archive that is piped, compressed or inside another, and so must be copied to a
/// temporary file.
pub const STREAMED_ZIP_BYTES: u64 = 4 << 30;

/// Bytes in a file that is read whole, such as a weight file.
pub const WHOLE_FILE_BYTES: usize = 64 << 20;

/// Half-moves in a perft, which recurses that deep.
pub const PERFT_DEPTH: u32 = 64;
