//! How far each passed pawn can get.

use steinitz_board::{Bitboard, Color, Square};
use steinitz_core::{Axis, Overlap, Reading, Term, Theme, Words, axis, weights};
use steinitz_facts::{
    Control, Diagram, Facts,
    axes::RANKS,
    geometry::{ahead, path_of, rank},
};

use crate::{Passed, PasserPath, passers::tell_major_behind};

weights! {
    /// Each passed pawn by the fight for the squares ahead of it. Tables go first by whether its
    /// side is to move, and by its rank. They hold departures from [`Passed`].
    pub struct PasserAdvance as "passer_advance" {
        /// By what stands on the next square, and by its own side's and the enemy's attacks there.
        NEXT_SQUARE[2][RANKS][Blocker::SIZE][Control::SIZE][Control::SIZE] = (0, 0), stride(2);
        /// By whether the enemy holds or attacks a square ahead, whether its own side attacks the
        /// queening square, and by its own side's and the enemy's attacks on the pawn itself.
        PATH[2][RANKS][2][2][2][2] = (0, 0), stride(2);
        /// By whether a rook or queen of its own side is behind it, and one of the enemy's.
        BEHIND[2][RANKS][2][2] = (0, 0), stride(2);
    }
}

axis! {
    /// What stands in front of a pawn.
    enum Blocker { None, OwnMan, EnemyPiece, EnemyKing }
}

const fn by_rank(table: &'static str) -> Overlap {
    Overlap::new(table, "passed.by_rank").by(|[_, rank, ..]| rank, |[rank, ..]| rank)
}

impl Term for PasserAdvance {
    type Facts = Facts;

    const THEME: Theme = Theme::PassedPawns;
    const GLOSSARY: &[(&str, &str)] = &[
        PasserPath::GLOSSARY[0],
        PasserPath::GLOSSARY[2],
        PasserPath::GLOSSARY[3],
        ("blockades", "Stands right in front of an enemy pawn, so that it cannot advance."),
    ];
    const OVERLAPS: &[Overlap] = &[by_rank("next_square"), by_rank("path"), by_rank("behind")];

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let [ours, theirs] = facts.camps();
        let (guarded, attacked) = (ours.attacked().of(us), theirs.attacked().of(us));
        let is_to_move = facts.side_to_move() == us;
        for pawn in ours.passed().of(us) {
            let rank = rank(pawn, us);
            let next = Square::new(pawn.relative(us) as u32 + 8).relative(us);
            let queening = Square::at(pawn.file(), 7).relative(us);

            // It advances only if its side wins the next square, and with the move it does so now.
            let blocked = Self::NEXT_SQUARE.by(is_to_move).at(rank).by(blocker(facts, us, next));
            r.on(blocked.by(facts.control(us, next)).by(facts.control(!us, next)), pawn);

            // Any square on its way will do to stop it, if need be at the price of a piece.
            let is_barred = (path_of(pawn, us) & (attacked | facts.side(!us))).any();
            let path =
                Self::PATH.by(is_to_move).at(rank).by(is_barred).by(guarded.contains(queening));
            r.on(path.by(guarded.contains(pawn)).by(attacked.contains(pawn)), pawn);

            // A rook behind it gains room with each step, whichever side that rook is on.
            let is_behind = |side| (path_of(pawn, !us) & facts.majors(side)).any();
            r.on(Self::BEHIND.by(is_to_move).at(rank).by(is_behind(us)).by(is_behind(!us)), pawn);
        }
    }

    #[inline]
    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        let diagram = Diagram::from(&**facts);
        for pawn in facts.pawns().passed(us) {
            let (next, path) = (pawn.bitboard().forward(us), ahead(pawn.bitboard(), us));
            let is_clear = |squares: Bitboard| {
                (squares & (facts.occupied() | diagram.attacked(!us))).is_empty()
            };
            if (next & facts.side(!us)).any() {
                words.fault("$man blockades $others").about(next).showing(pawn)
            } else if is_clear(next) {
                words.merit("$man has an empty square ahead that $them does not attack")
            } else if diagram.attackers(us, next).any() {
                words.merit("$us guards the square ahead of the passed pawn on $squares")
            } else {
                words.nothing()
            }
            .of(Self::NEXT_SQUARE)
            .on(pawn);
            if is_clear(path) {
                words.merit("$man has a free path").of(Self::PATH).on(pawn);
            }
            for side in [us, !us] {
                if let Some(behind) = tell_major_behind(facts, us, side, pawn, words) {
                    behind.of(Self::BEHIND);
                }
            }
        }
        Passed.tell(facts.pawns(), us, words);
    }
}

#[inline(always)]
fn blocker(facts: &Facts, us: Color, square: Square) -> Blocker {
    // A sum, since branches here would be guessed wrong.
    let on = |men: Bitboard| u8::from(men.contains(square));
    match on(facts.occupied()) + on(facts.side(!us)) + u8::from(square == facts.king(!us)) {
        0 => Blocker::None,
        1 => Blocker::OwnMan,
        2 => Blocker::EnemyPiece,
        _ => Blocker::EnemyKing,
    }
}
