//! Passed pawns, and those that may become so.

use steinitz_board::{Color, Square};
use steinitz_core::{BothReading, Reading, Table, Term, Weight, weights};
use steinitz_facts::{
    Both, Facts, Kings, Pawns,
    geometry::{ahead, edge_file, rank},
};

weights! {
    /// Each pawn that no pawn can stop.
    pub struct Passed as "passed" {
        BY_RANK[8] = |rank| (2 + 2 * rank * rank, 5 + 4 * rank * rank), range(2, 1000), stride(2);
    }

    /// Each unopposed pawn with as many helpers as there are enemy pawns in its way.
    pub struct Candidates as "candidates" {
        BY_RANK[8] = |rank| (rank * rank, 2 * rank * rank);
    }

    /// How near the kings are to the square in front of each passed pawn.
    pub struct PasserKings as "passer_kings" {
        /// By the pawn's rank and the distance.
        OWN[8][8] = |rank, distance| (0, rank * (3 - distance) * 2);
        ENEMY[8][8] = |rank, distance| (0, rank * (distance - 3) * 4);
        /// By its file from the edge, and whether a pawn protects it or stands beside it.
        FILE[4][2] = (0, 0);
    }

    /// What stands in the way of each passed pawn from the fourth rank on, and what helps it
    /// along. The tables go by the sixth rank and the seventh.
    pub struct PasserPath as "passer_path" {
        /// The square in front is empty, and the enemy does not attack it.
        SAFE_STEP[2] = |step| (20 * step, 50 + 60 * step), stride(2);
        /// The square in front is empty, and its own side attacks it.
        ESCORTED[2] = |step| (45, 35 + 150 * step), stride(2);
        /// The enemy neither holds nor attacks any square on its way.
        FREE = (0, 35);
        /// A friendly rook or queen is behind it on its file.
        PUSHED = (5, 40);
        /// An enemy one is.
        CHASED = (-10, -65);
        /// Its own side protects it.
        PROTECTED = (15, 5);
    }
}

impl Term for Passed {
    type Facts = Pawns;

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        for pawn in pawns.passed(us) {
            r.on(Self::BY_RANK.at(rank(pawn, us)), pawn);
        }
    }
}

impl Term for Candidates {
    type Facts = Pawns;

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        for pawn in pawns.of(us) & !(pawns.opposed(us) | pawns.passed(us) | pawns.doubled(us)) {
            let in_front = ahead(pawn.bitboard(), us).beside();
            let helpers = pawns.of(us) & pawn.bitboard().fill_forward(!us).beside();
            let enough = helpers.count() >= (pawns.of(!us) & in_front).count();
            r.times_on(Self::BY_RANK.at(rank(pawn, us)), enough.into(), pawn);
        }
    }
}

impl Term for PasserKings {
    type Facts = Kings;

    #[inline(always)]
    fn read(&self, kings: &Kings, us: Color, r: &mut impl Reading) {
        let pawns = kings.pawns();
        for pawn in pawns.passed(us) {
            let rank = rank(pawn, us);
            let stop = Square::at(pawn.file(), rank as u8 + 1).relative(us);
            r.on(Self::OWN.at(rank).at(kings.of(us).distance(stop).into()), pawn);
            r.on(Self::ENEMY.at(rank).at(kings.of(!us).distance(stop).into()), pawn);
            let connected = (pawns.supported(us) | pawns.phalanx(us)).contains(pawn);
            r.on(Self::FILE.at(edge_file(pawn)).at(connected.into()), pawn);
        }
    }
}

impl Term for PasserPath {
    type Facts = Facts;

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        let [us, them] = facts.camps();
        let theirs = them.before_pawns();
        let barred = (us.behind_pawns() | theirs | theirs.beside()).backward();
        let passers = us.pawns() & !barred & Both::ranks(3, 6);
        if passers.is_empty() {
            return;
        }
        let occupied = us.men() | them.men();
        let free = passers & !(them.men() | them.attacked()).backward().fill_backward();
        by_rank(Self::SAFE_STEP, passers & !(occupied | them.attacked()).backward(), r);
        by_rank(Self::ESCORTED, passers & (us.attacked() & !occupied).backward(), r);
        r.on(Self::FREE, free);
        r.on(Self::PUSHED, passers & us.majors().fill_forward());
        r.on(Self::CHASED, passers & them.majors().fill_forward());
        r.on(Self::PROTECTED, passers & us.attacked());
    }
}

#[inline(always)]
fn by_rank(weights: Table<Weight, 2>, passers: Both, r: &mut impl BothReading) {
    r.on(weights.at(0), passers & Both::ranks(5, 5));
    r.on(weights.at(1), passers & Both::ranks(6, 6));
}
