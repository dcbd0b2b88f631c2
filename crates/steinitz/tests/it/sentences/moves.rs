//! How chessmen move, square by square.

use super::hearing::board::{Board, Man, Side, Square, distance};

const LINES: [Square; 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
const LEAPS: [Square; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub(super) fn value(man: Man) -> i32 {
    match man.kind {
        "pawn" => 1,
        "knight" | "bishop" => 3,
        "rook" => 5,
        "queen" => 9,
        _ => 100,
    }
}

pub(super) fn is_light((file, rank): Square) -> bool {
    (file + rank) % 2 == 1
}

impl Board {
    pub(crate) fn reach(&self, man: Man) -> Vec<Square> {
        let (steps, range): (&[Square], i8) = match man.kind {
            "pawn" => (&[(1, man.side), (-1, man.side)], 1),
            "knight" => (&LEAPS, 1),
            "bishop" => (&LINES[4..], 7),
            "rook" => (&LINES[..4], 7),
            "queen" => (&LINES, 7),
            _ => (&LINES, 1),
        };
        let mut reach = Vec::new();
        for step in steps {
            let ray = (1..=range).map(|n| (man.at.0 + n * step.0, man.at.1 + n * step.1));
            for square in ray.take_while(|at| (0..8).contains(&at.0) && (0..8).contains(&at.1)) {
                reach.push(square);
                if !self.is_empty(square) {
                    break;
                }
            }
        }
        reach
    }

    /// Neither pawns nor the king.
    pub(super) fn officers(&self, side: Side) -> impl Iterator<Item = Man> {
        self.side(side).filter(|man| !matches!(man.kind, "pawn" | "king"))
    }

    /// As [`after`](Self::after), unless the man lands on its own side or leaves its king in check.
    pub(super) fn play(&self, man: Man, to: Square) -> Option<(Self, Man)> {
        let may_land = self.on(to).is_none_or(|it| it.side != man.side && it.kind != "king");
        let after = may_land.then(|| self.after(man, to));
        after.filter(|(board, _)| !board.is_attacked(-man.side, board.king(man.side).at))
    }

    /// Whether this man is all that stands between a side's king and an enemy who would attack it.
    pub(super) fn shields(&self, man: Man, side: Side) -> bool {
        let (mut without, king) = (self.clone(), self.king(side).at);
        without.men.retain(|&other| other != man);
        without.attackers(-side, king).iter().any(|&enemy| !self.attacks(enemy, king))
    }

    pub(super) fn is_passed(&self, side: Side, at: Square) -> bool {
        let pawn = Man { side, kind: "pawn", at };
        let bars = |other: Man, files| pawn.ahead(other.at) > 0 && pawn.aside(other.at) <= files;
        self.has(side, "pawn", at)
            && !self.pawns(side).any(|other| bars(other, 0))
            && !self.pawns(-side).any(|other| bars(other, 1))
    }

    /// Whether one of a side's pawns attacks the square, or could by going straight on.
    pub(super) fn pawn_could_attack(&self, side: Side, square: Square) -> bool {
        self.pawns(side).any(|pawn| pawn.aside(square) == 1 && pawn.ahead(square) > 0)
    }

    pub(super) fn pawns_on(&self, side: Side, file: i8) -> usize {
        self.pawns(side).filter(|pawn| pawn.at.0 == file).count()
    }

    /// A side's pawns ahead of a man on its file.
    pub(super) fn pawns_ahead(&self, side: Side, man: Man) -> impl Iterator<Item = Man> {
        self.pawns(side).filter(move |pawn| man.aside(pawn.at) == 0 && man.ahead(pawn.at) > 0)
    }

    /// The files of the rooks with which a side may still castle.
    pub(super) fn rights(&self, side: Side) -> Vec<i8> {
        let king = self.king(side);
        let rooks = || self.all(side, "rook").filter(|r| r.at.1 == king.at.1).map(|r| r.at.0);
        let is_ours = |letter: &char| *letter != '-' && letter.is_uppercase() == (side > 0);
        let file = |letter: char| match letter.to_ascii_lowercase() {
            'k' => rooks().max().unwrap(),
            'q' => rooks().min().unwrap(),
            file => (file as u8 - b'a') as i8,
        };
        self.castling.chars().filter(is_ours).map(file).collect()
    }

    /// The three by three squares about a king, moved in from the edge.
    pub(super) fn is_around(king: Man, square: Square) -> bool {
        distance((king.at.0.clamp(1, 6), king.at.1.clamp(1, 6)), square) <= 1
    }
}
