//! Piece-square tables that are alike on both wings, in full and from a few parameters.

use steinitz_board::{Color, Piece, Square};
use steinitz_core::{
    Migration, Overlap, Reading, Table, Term, Theme, Weight, Weighted, Weights, Words, weights,
};
use steinitz_facts::{
    Diagram, Pawns, Placement,
    geometry::{edge_file, folded, rank},
};

weights! {
    /// Tables for all six men, generated from four parameters each. Its weights load into
    /// [`PawnSquares`] and [`PieceSquares`], as a start for tuning those.
    pub struct GeneratedSquares as "generated_squares" {
        /// By man: for each file in from the edge, for each rank in from the nearer end, for each
        /// rank forward, and for standing on the rim.
        SLOPES[6][4] = |man, shape| (start(man, shape)[0], start(man, shape)[1]), range(-200, 200);
    }

    /// A value for a pawn on each square, by rank and file from the edge.
    pub struct PawnSquares as "pawn_squares" {
        PAWN[8][4] = |rank, file| (square(0, rank, file)[0], square(0, rank, file)[1]), centered;
    }

    /// A value for each piece on each square, by rank and file from the edge.
    pub struct PieceSquares as "piece_squares" {
        KNIGHT[8][4] = |rank, file| (square(1, rank, file)[0], square(1, rank, file)[1]), centered;
        BISHOP[8][4] = |rank, file| (square(2, rank, file)[0], square(2, rank, file)[1]), centered;
        ROOK[8][4] = |rank, file| (square(3, rank, file)[0], square(3, rank, file)[1]), centered;
        QUEEN[8][4] = |rank, file| (square(4, rank, file)[0], square(4, rank, file)[1]), centered;
        KING[8][4] = |rank, file| (square(5, rank, file)[0], square(5, rank, file)[1]), centered, middlegame_theme(Theme::KingSafety);
    }
}

/// How often each of a man's four parameters counts on a square.
#[inline(always)]
fn shapes(rank: i32, file: i32) -> [i32; 4] {
    let inward = rank.min(7 - rank);
    [file - 1, inward - 1, rank - 3, (file == 0 || inward == 0).into()]
}

fn start(man: i32, shape: i32) -> [i32; 2] {
    const SLOPES: [[[i32; 2]; 4]; 6] = [
        [[5, 0], [0, 0], [3, 8], [0, 0]],
        [[8, 8], [8, 8], [4, 0], [-10, -5]],
        [[2, 3], [4, 3], [0, 0], [-10, -5]],
        [[5, 0], [0, 0], [3, 3], [0, 0]],
        [[0, 5], [0, 5], [0, 5], [0, 0]],
        [[-15, 10], [-10, 10], [-10, 5], [0, -5]],
    ];
    SLOPES[man as usize][shape as usize]
}

fn generate(slope: impl Fn(i32) -> [i32; 2], rank: i32, file: i32) -> [i32; 2] {
    let half = |half: usize| (0..).zip(shapes(rank, file)).map(|(n, x)| slope(n)[half] * x).sum();
    [half(0), half(1)]
}

fn square(man: i32, rank: i32, file: i32) -> [i32; 2] {
    generate(|shape| start(man, shape), rank, file)
}

/// Writes the generated tables out in full.
fn expand(old: &Weights, new: &mut Weights) -> Option<()> {
    const TABLES: [&str; 6] = [
        "pawn_squares.pawn",
        "piece_squares.knight",
        "piece_squares.bishop",
        "piece_squares.rook",
        "piece_squares.queen",
        "piece_squares.king",
    ];
    let slopes = old.get("generated_squares.slopes").filter(|old| old.shape == [6, 4])?.pairs();
    if slopes.len() != 24 || slopes.as_flattened().iter().any(|x| !(-200..=200).contains(x)) {
        return None;
    }
    for (name, slopes) in TABLES.into_iter().zip(slopes.chunks(4)) {
        let table: [_; 32] = core::array::from_fn(|index| {
            generate(|shape| slopes[shape as usize], index as i32 / 4, index as i32 % 4)
        });
        new.set(name, &[8, 4], &table);
    }
    Some(())
}

impl Term for GeneratedSquares {
    type Facts = Placement;

    const THEME: Theme = Theme::PieceActivity;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        // Most men gain toward the centre and forward, and lose on the rim.
        for piece in Piece::ALL {
            for square in board.pieces(us, piece) {
                let counts = shapes(rank(square, us) as i32, edge_file(square) as i32);
                for (shape, count) in counts.into_iter().enumerate() {
                    r.times_on(Self::SLOPES.at(piece.index()).at(shape), count, square);
                }
            }
        }
    }

    #[inline]
    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        PieceSquares.tell(board, us, words);
        PawnSquares.tell(board.pawns(), us, words);
    }
}

#[inline(always)]
fn look_up(table: Table<Table<Weight, 4>, 8>, square: Square, us: Color, r: &mut impl Reading) {
    r.on(table.flat(folded(square, us)), square);
}

impl Term for PawnSquares {
    type Facts = Pawns;

    const THEME: Theme = Theme::Space;
    const OVERLAPS: &[Overlap] = &[Overlap::new("pawn", "material.pawn")];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        // Central pawns take squares from the enemy, and any pawn gains as it nears its goal.
        for pawn in pawns.of(us) {
            look_up(Self::PAWN, pawn, us, r);
        }
    }

    #[inline]
    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        let diagram = Diagram::of(words);
        for pawn in pawns.of(us) {
            diagram.tell_place(pawn, words);
        }
    }
}

impl Term for PieceSquares {
    type Facts = Placement;

    const THEME: Theme = Theme::PieceActivity;
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("knight", "material.knight"),
        Overlap::new("bishop", "material.bishop"),
        Overlap::new("rook", "material.rook"),
        Overlap::new("queen", "material.queen"),
        Overlap::between_sides("king"),
    ];
    const REPLACES: &[Migration] = &[Migration::reshaped(GeneratedSquares::NAME, expand)];

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        // A piece reaches most from the centre, and the king goes there once it is safe.
        for knight in board.pieces(us, Piece::Knight) {
            look_up(Self::KNIGHT, knight, us, r);
        }
        for bishop in board.pieces(us, Piece::Bishop) {
            look_up(Self::BISHOP, bishop, us, r);
        }
        for rook in board.pieces(us, Piece::Rook) {
            look_up(Self::ROOK, rook, us, r);
        }
        for queen in board.pieces(us, Piece::Queen) {
            look_up(Self::QUEEN, queen, us, r);
        }
        look_up(Self::KING, board.king(us), us, r);
    }

    #[inline]
    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        let diagram = Diagram::from(board);
        diagram.tell_active_king(board.king(us), words);
        for man in board.officers(us) | board.king(us).bitboard() {
            diagram.tell_place(man, words);
        }
    }
}
