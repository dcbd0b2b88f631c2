//! The moves of the pieces, point by point, as the rules put them.

use steinitz_janggi::{Color, Piece, Position, Square};

pub(crate) type Point = (i8, i8);

#[derive(Clone, Copy)]
pub(crate) struct Board([[Option<(Color, Piece)>; 10]; 9]);

pub(crate) fn points() -> impl Iterator<Item = Point> {
    (0..10).flat_map(|rank| (0..9).map(move |file| (file, rank)))
}

pub(crate) fn square((file, rank): Point) -> Square {
    Square::try_at(file as u8, rank as u8).unwrap()
}

fn in_palace((file, rank): Point) -> bool {
    (3..6).contains(&file) && !(3..7).contains(&rank)
}

fn on_palace_diagonal(point @ (file, rank): Point) -> bool {
    in_palace(point) && (file == 4) == (rank == 1 || rank == 8)
}

impl Board {
    pub(crate) fn new(position: &Position) -> Self {
        let mut board = Self([[None; 10]; 9]);
        points().for_each(|point| board.put(point, position.man_on(square(point))));
        board
    }

    pub(crate) fn of(men: impl Iterator<Item = (Point, Color, Piece)>) -> Self {
        let mut board = Self([[None; 10]; 9]);
        men.for_each(|(point, side, piece)| board.put(point, Some((side, piece))));
        board
    }

    pub(crate) fn at(&self, (file, rank): Point) -> Option<(Color, Piece)> {
        self.0[file as usize][rank as usize]
    }

    fn put(&mut self, (file, rank): Point, piece: Option<(Color, Piece)>) {
        self.0[file as usize][rank as usize] = piece;
    }

    /// The pieces between two points of one drawn line.
    fn between(&self, from: Point, to: Point) -> Option<impl Iterator<Item = Piece>> {
        let (files, ranks) = (to.0 - from.0, to.1 - from.1);
        let diagonal =
            files.abs() == ranks.abs() && [from, to].map(on_palace_diagonal) == [true; 2];
        let point = move |n| (from.0 + n * files.signum(), from.1 + n * ranks.signum());
        let inner = 1..files.abs().max(ranks.abs());
        (files == 0 || ranks == 0 || diagonal)
            .then(|| inner.filter_map(move |n| Some(self.at(point(n))?.1)))
    }

    /// Whether the piece on `from` bears on `to`, whatever stands there.
    pub(crate) fn reaches(&self, from: Point, to: Point) -> bool {
        let Some((side, piece)) = self.at(from).filter(|_| from != to) else { return false };
        let (files, ranks) = (to.0 - from.0, to.1 - from.1);
        let (short, long) = (files.abs().min(ranks.abs()), files.abs().max(ranks.abs()));
        let clear = |n| self.at((to.0 - n * files.signum(), to.1 - n * ranks.signum())).is_none();
        let line = self.between(from, to);
        match piece {
            Piece::King | Piece::Advisor => long == 1 && line.is_some() && in_palace(to),
            Piece::Pawn => {
                let forward = i32::from(ranks) * side.sign();
                let in_their_half = (from.1 > 4) == (side == Color::White);
                long == 1 && line.is_some() && forward >= 0 && (short == 0 || in_their_half)
            }
            Piece::Horse => (short, long) == (1, 2) && clear(1),
            Piece::Elephant => (short, long) == (2, 3) && clear(1) && clear(2),
            Piece::Rook => line.is_some_and(|line| line.count() == 0),
            Piece::Cannon => line.is_some_and(|mut line| {
                line.next().is_some_and(|screen| screen != Piece::Cannon) && line.next().is_none()
            }),
        }
    }

    /// Whether the piece on `from` could go to `to`, but for its king.
    pub(crate) fn can_move(&self, from: Point, to: Point) -> bool {
        let may_land = match (self.at(from), self.at(to)) {
            (Some((us, piece)), Some((side, victim))) => {
                us != side && [piece, victim] != [Piece::Cannon; 2]
            }
            _ => true,
        };
        may_land && self.reaches(from, to)
    }

    fn king(&self, side: Color) -> Point {
        points().find(|&point| self.at(point) == Some((side, Piece::King))).unwrap()
    }

    pub(crate) fn in_check(&self, side: Color) -> bool {
        let king = self.king(side);
        points().any(|from| self.can_move(from, king))
    }

    fn kings_face(&self) -> bool {
        let [cho, han] = Color::ALL.map(|side| self.king(side));
        cho.0 == han.0 && self.between(cho, han).unwrap().count() == 0
    }
}

/// The legal moves of a game that goes on, sorted.
pub(crate) fn legal_moves(position: &Position) -> Vec<String> {
    let (board, us) = (Board::new(position), position.side_to_move());
    let bikjang = position.rules().has_bikjang() && board.kings_face();
    let text = |from, to| format!("{}{}", square(from), square(to));
    let mut moves = Vec::new();
    for from in points().filter(|&from| board.at(from).is_some_and(|(side, _)| side == us)) {
        for to in points().filter(|&to| board.can_move(from, to)) {
            let mut next = board;
            next.put(to, board.at(from));
            next.put(from, None);
            if !(next.in_check(us) || (bikjang && next.kings_face())) {
                moves.push(text(from, to));
            }
        }
    }
    if bikjang || !board.in_check(us) {
        moves.push(text(board.king(us), board.king(us)));
    }
    moves.sort();
    moves
}
