//! What a player would see of one side, by plain loops over another crate's board.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_rook_moves,
};

#[derive(Clone, Copy)]
pub(crate) struct Side<'a> {
    pub(crate) board: &'a Board,
    color: Color,
}

pub(crate) fn distance(a: Square, b: Square) -> i32 {
    (a.file() as i32 - b.file() as i32).abs().max((a.rank() as i32 - b.rank() as i32).abs())
}

pub(crate) fn from_edge(square: Square) -> i32 {
    (square.file() as i32).min(7 - square.file() as i32)
}

impl<'a> Side<'a> {
    pub(crate) fn both(board: &'a Board) -> [Self; 2] {
        Color::ALL.map(|color| Self { board, color })
    }

    fn enemy(self) -> Self {
        Self { color: !self.color, ..self }
    }

    pub(crate) fn is_to_move(self) -> bool {
        self.board.side_to_move() == self.color
    }

    pub(crate) fn of(self, piece: Piece) -> BitBoard {
        self.board.colored_pieces(self.color, piece)
    }

    pub(crate) fn pawns(self) -> BitBoard {
        self.of(Piece::Pawn)
    }

    pub(crate) fn pieces(self) -> BitBoard {
        self.board.colors(self.color) - self.pawns() - self.of(Piece::King)
    }

    pub(crate) fn king(self) -> Square {
        self.board.king(self.color)
    }

    /// How many it has of each kind, with the bishops by colour and the larger number first.
    pub(crate) fn men(self) -> ([u32; 6], u32) {
        let light = (self.of(Piece::Bishop) & BitBoard::LIGHT_SQUARES).len();
        (
            Piece::ALL.map(|piece| self.of(piece).len()),
            light.min(self.of(Piece::Bishop).len() - light),
        )
    }

    pub(crate) fn points(self) -> i32 {
        self.men()
            .0
            .into_iter()
            .zip([1, 3, 3, 5, 9])
            .map(|(count, points)| count as i32 * points)
            .sum()
    }

    /// From 1 to 8, as it counts them.
    pub(crate) fn rank(self, square: Square) -> i32 {
        square.rank().relative_to(self.color) as i32 + 1
    }

    /// How many of `squares` lie so many files aside from `from`, and so many ranks ahead of it.
    pub(crate) fn count(
        self,
        squares: BitBoard,
        from: Square,
        fits: impl Fn(i32, i32) -> bool,
    ) -> usize {
        let aside = |to: Square| (to.file() as i32 - from.file() as i32).abs();
        squares.iter().filter(|&to| fits(aside(to), self.rank(to) - self.rank(from))).count()
    }

    /// Its pawns for which `holds`. That gets functions which count our pawns and theirs by offset.
    fn pawns_where(self, holds: impl Fn(Counter<'_>, Counter<'_>) -> bool) -> BitBoard {
        let holds = |&pawn: &Square| {
            holds(&|fits| self.count(self.pawns(), pawn, fits), &|fits| {
                self.count(self.enemy().pawns(), pawn, fits)
            })
        };
        self.pawns().iter().filter(holds).fold(BitBoard::EMPTY, |all, pawn| all | pawn.bitboard())
    }

    pub(crate) fn passed(self) -> BitBoard {
        self.pawns_where(|ours, theirs| {
            ours(|f, r| f == 0 && r > 0) + theirs(|f, r| f <= 1 && r > 0) == 0
        })
    }

    pub(crate) fn doubled(self) -> BitBoard {
        self.pawns_where(|ours, _| ours(|f, r| f == 0 && r > 0) > 0)
    }

    pub(crate) fn isolated(self) -> BitBoard {
        self.pawns_where(|ours, _| ours(|f, _| f == 1) == 0)
    }

    pub(crate) fn backward(self) -> BitBoard {
        let left = self.pawns_where(|ours, theirs| {
            ours(|f, r| f == 1 && r <= 0) == 0 && theirs(|f, r| (f, r) == (1, 2)) > 0
        });
        left - self.isolated()
    }

    pub(crate) fn candidates(self) -> BitBoard {
        let helped = self.pawns_where(|ours, theirs| {
            ours(|f, r| f == 0 && r > 0) + theirs(|f, r| f == 0 && r > 0) == 0
                && ours(|f, r| f == 1 && r <= 0) >= theirs(|f, r| f == 1 && r > 0)
        });
        helped - self.passed()
    }

    /// Protected by a pawn, or beside one.
    pub(crate) fn connected(self) -> BitBoard {
        self.pawns_where(|ours, _| ours(|f, r| f == 1 && (r == 0 || r == -1)) > 0)
    }

    pub(crate) fn attacks(self, men: BitBoard) -> BitBoard {
        men.iter().fold(BitBoard::EMPTY, |all, man| all | self.attacks_from(man))
    }

    pub(crate) fn attacked(self) -> BitBoard {
        self.attacks(self.board.colors(self.color))
    }

    fn attacks_from(self, square: Square) -> BitBoard {
        let occupied = self.board.occupied();
        match self.board.piece_on(square) {
            Some(Piece::Pawn) => get_pawn_attacks(square, self.color),
            Some(Piece::Knight) => get_knight_moves(square),
            Some(Piece::Bishop) => get_bishop_moves(square, occupied),
            Some(Piece::Rook) => get_rook_moves(square, occupied),
            Some(Piece::Queen) => {
                get_bishop_moves(square, occupied) | get_rook_moves(square, occupied)
            }
            _ => get_king_moves(square),
        }
    }

    /// Its pieces' moves to squares that no enemy pawn attacks.
    pub(crate) fn moves(self) -> i32 {
        let barred = self.board.colors(self.color) | self.enemy().attacks(self.enemy().pawns());
        self.pieces().iter().map(|piece| (self.attacks_from(piece) - barred).len() as i32).sum()
    }

    /// Its pieces that attack a square next to the enemy king.
    pub(crate) fn attackers(self) -> usize {
        let ring = get_king_moves(self.enemy().king());
        self.pieces().iter().filter(|&piece| !self.attacks_from(piece).is_disjoint(ring)).count()
    }

    /// Whether a piece can give check; if `safely`, only where no enemy attacks it.
    pub(crate) fn has_check(self, safely: bool) -> bool {
        let (king, occupied) = (self.enemy().king(), self.board.occupied());
        let [diagonals, lines] =
            [get_bishop_moves, get_rook_moves].map(|moves| moves(king, occupied));
        let barred = self.board.colors(self.color)
            | if safely { self.enemy().attacked() } else { BitBoard::EMPTY };
        [
            (Piece::Knight, get_knight_moves(king)),
            (Piece::Bishop, diagonals),
            (Piece::Rook, lines),
            (Piece::Queen, diagonals | lines),
        ]
        .into_iter()
        .any(|(piece, squares)| !(self.attacks(self.of(piece)) & squares).is_subset(barred))
    }

    /// Its pieces that alone shield their king from a bishop, rook or queen.
    pub(crate) fn pinned(self) -> usize {
        let (king, enemy) = (self.king(), self.enemy());
        let is_pinned = |piece: &Square| {
            let without = self.board.occupied() - piece.bitboard();
            let lines = |moves: fn(Square, BitBoard) -> BitBoard, slider| {
                (moves(king, without) - moves(king, self.board.occupied()))
                    & (enemy.of(slider) | enemy.of(Piece::Queen))
            };
            !(lines(get_bishop_moves, Piece::Bishop) | lines(get_rook_moves, Piece::Rook))
                .is_empty()
        };
        self.pieces().iter().filter(is_pinned).count()
    }
}

type Counter<'a> = &'a dyn Fn(fn(i32, i32) -> bool) -> usize;
