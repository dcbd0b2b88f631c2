//! A plain mailbox, read from a FEN. Each game adds `Board::reach`, the squares that a man attacks.

/// File and rank, from zero.
pub(crate) type Square = (i8, i8);
/// 1 for the side that moves up the board, and -1 for the other.
pub(crate) type Side = i8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Man {
    pub(crate) side: Side,
    pub(crate) kind: &'static str,
    pub(crate) at: Square,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) men: Vec<Man>,
    pub(crate) size: (i8, i8),
    pub(crate) turn: Side,
    pub(crate) castling: String,
    pub(crate) clock: usize,
    pub(crate) rules: String,
}

/// In a king's steps.
pub(crate) fn distance(a: Square, b: Square) -> i8 {
    (a.0 - b.0).abs().max((a.1 - b.1).abs())
}

/// Whether two lists hold the same, in any order.
pub(crate) fn same<T: PartialEq>(listed: &[T], all: impl IntoIterator<Item = T>) -> bool {
    let all: Vec<T> = all.into_iter().collect();
    all.len() == listed.len() && all.iter().all(|item| listed.contains(item))
}

impl Man {
    /// How many ranks ahead of this man a square lies, as its owner sees it.
    pub(crate) fn ahead(self, square: Square) -> i8 {
        (square.1 - self.at.1) * self.side
    }

    /// How many files to either side.
    pub(crate) fn aside(self, square: Square) -> i8 {
        (square.0 - self.at.0).abs()
    }

    pub(crate) fn front(self) -> Square {
        (self.at.0, self.at.1 + self.side)
    }
}

impl Board {
    pub(crate) fn read(fen: &str, rules: String, kinds: &[(char, &'static str)]) -> Self {
        let fields: Vec<&str> = fen.split(' ').collect();
        let (mut men, mut size) = (Vec::new(), (0, 0));
        for (rank, row) in (0..).zip(fields[0].rsplit('/')) {
            let mut file = 0;
            for letter in row.chars() {
                if let Some(&(_, kind)) = kinds.iter().find(|k| k.0.eq_ignore_ascii_case(&letter)) {
                    let side = if letter.is_ascii_uppercase() { 1 } else { -1 };
                    men.push(Man { side, kind, at: (file, rank) });
                }
                file += letter.to_digit(10).unwrap_or(1) as i8;
            }
            size = (file, rank + 1);
        }
        let turn = if fields[1] == "w" { 1 } else { -1 };
        Self {
            men,
            size,
            turn,
            castling: fields[2].into(),
            clock: fields[4].parse().unwrap(),
            rules,
        }
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let (files, ranks) = self.size;
        (0..ranks).flat_map(move |rank| (0..files).map(move |file| (file, rank)))
    }

    pub(crate) fn on(&self, square: Square) -> Option<Man> {
        self.men.iter().copied().find(|man| man.at == square)
    }

    pub(crate) fn is_empty(&self, square: Square) -> bool {
        self.on(square).is_none()
    }

    pub(crate) fn has(&self, side: Side, kind: &'static str, at: Square) -> bool {
        self.men.contains(&Man { side, kind, at })
    }

    pub(crate) fn side(&self, side: Side) -> impl Iterator<Item = Man> {
        self.men.iter().copied().filter(move |man| man.side == side)
    }

    pub(crate) fn all(&self, side: Side, kind: &'static str) -> impl Iterator<Item = Man> {
        self.side(side).filter(move |man| man.kind == kind)
    }

    pub(crate) fn count(&self, side: Side, kind: &'static str) -> usize {
        self.all(side, kind).count()
    }

    pub(crate) fn pawns(&self, side: Side) -> impl Iterator<Item = Man> {
        self.all(side, "pawn")
    }

    pub(crate) fn king(&self, side: Side) -> Man {
        self.all(side, "king").next().unwrap()
    }

    /// From 1, as that side counts.
    pub(crate) fn rank_for(&self, side: Side, square: Square) -> i8 {
        if side > 0 { square.1 + 1 } else { self.size.1 - square.1 }
    }

    pub(crate) fn rank(&self, man: Man) -> i8 {
        self.rank_for(man.side, man.at)
    }

    pub(crate) fn attacks(&self, man: Man, square: Square) -> bool {
        self.reach(man).contains(&square)
    }

    pub(crate) fn attackers(&self, side: Side, square: Square) -> Vec<Man> {
        self.side(side).filter(|&man| self.attacks(man, square)).collect()
    }

    pub(crate) fn is_attacked(&self, side: Side, square: Square) -> bool {
        self.side(side).any(|man| self.attacks(man, square))
    }

    pub(crate) fn pawn_attacks(&self, side: Side, square: Square) -> bool {
        self.pawns(side).any(|pawn| self.attacks(pawn, square))
    }

    /// The board after a man has gone to a square, and the man there.
    pub(crate) fn after(&self, man: Man, to: Square) -> (Self, Man) {
        let (mut after, moved) = (self.clone(), Man { at: to, ..man });
        after.men.retain(|other| *other != man && other.at != to);
        after.men.push(moved);
        (after, moved)
    }

    /// The kinds of which a side has more than the other, and by how many.
    pub(crate) fn surplus(&self, side: Side) -> Vec<(usize, &'static str)> {
        let extra = |kind| self.count(side, kind).saturating_sub(self.count(-side, kind));
        let mut kinds: Vec<_> = self.side(side).map(|man| (extra(man.kind), man.kind)).collect();
        kinds.retain(|&(extra, _)| extra > 0);
        kinds.sort_unstable();
        kinds.dedup();
        kinds
    }
}
