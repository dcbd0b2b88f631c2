//! Legal moves.
//!
//! Chess's shortcuts for pins and evasions fail where a piece can become a cannon's screen or stop
//! blocking a horse. So each move that touches a point that could matter is tried on the king.

use super::{
    Bitboard, Move, Moves, Piece, Point, Position, Square, attacks, position::facing, unroll,
};

impl Position {
    /// The legal move between two points. The pass goes from the king's point to itself.
    pub fn find_move(&self, from: Square, to: Square) -> Option<Move> {
        let (mv, mut moves) = (Move { from, to }, Moves::new());
        self.add_moves(mv.to.bitboard(), &mut moves);
        (!self.has_ended() && (moves.contains(&mv) || self.pass() == Some(mv))).then_some(mv)
    }

    /// Adds the legal moves that end on `targets`, but for the pass.
    #[inline]
    pub(super) fn add_moves(&self, targets: Bitboard, moves: &mut Moves) {
        let (us, occupied, cannons) = (self.turn, self.occupied(), self.cannons());
        let bikjang = self.in_bikjang();
        let delicate = if self.checked || bikjang { Bitboard::FULL } else { self.delicate() };
        let targets = targets - self.colors[us.index()];
        unroll!(piece in [Pawn, Advisor, Elephant, Horse, Cannon, Rook, King] {
            let targets = if piece == Piece::Cannon { targets - cannons } else { targets };
            for from in self.men(us, piece) {
                let reached = attacks::piece(piece, us, from, occupied, cannons) & targets;
                let doubtful = if delicate.contains(from) { reached } else { reached & delicate };
                moves.extend((reached - doubtful).into_iter().map(|to| Move { from, to }));
                let tried = doubtful.into_iter().map(|to| Move { from, to });
                moves.extend(tried.filter(|&mv| self.is_safe(piece, mv, bikjang)));
            }
        });
    }

    /// The points that a move must leave or reach if it is to expose the mover's king.
    fn delicate(&self) -> Bitboard {
        let (king, them) = (self.king(self.turn), !self.turn);
        let theirs = |piece| self.men(them, piece);
        let sliders = theirs(Piece::Rook) | theirs(Piece::Cannon);
        let mut points = king.bitboard();
        let point = Point::of(king);
        for line in [point.whole_file, point.whole_rank, Bitboard::palace(self.turn)] {
            if line.intersects(sliders) {
                points |= line;
            }
        }
        if point.horse.intersects(theirs(Piece::Horse))
            || point.elephant.intersects(theirs(Piece::Elephant))
        {
            // Their paths end along the king's diagonals.
            let step = |set: Bitboard| (set.forward(them) | set.forward(!them)).beside();
            points |= step(king.bitboard()) | step(step(king.bitboard()));
        }
        points
    }

    /// Whether a move leaves the mover out of check and, in bikjang, parts the kings.
    fn is_safe(&self, piece: Piece, mv: Move, bikjang: bool) -> bool {
        let (them, from, to) = (!self.turn, mv.from.bitboard(), mv.to.bitboard());
        let occupied = (self.occupied() - from) | to;
        let moved_cannon = if piece == Piece::Cannon { from | to } else { Bitboard::EMPTY };
        let cannons = (self.cannons() - to) ^ moved_cannon;
        let king = if piece == Piece::King { mv.to } else { self.king(self.turn) };
        !(self.checks(king, them, self.colors[them.index()] - to, occupied, cannons)
            || (bikjang && facing(king, self.king(them), occupied)))
    }

    /// The pass, where it is legal: out of check, or to accept bikjang.
    pub(super) fn pass(&self) -> Option<Move> {
        let king = self.king(self.turn);
        (!self.checked || self.in_bikjang()).then_some(Move { from: king, to: king })
    }
}
