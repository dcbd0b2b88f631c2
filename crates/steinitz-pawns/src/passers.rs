//! Passed pawns, and those that may become so.

use steinitz_board::{Color, Square};
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::{
    Facts, Kings, Pawns,
    geometry::{ahead, beside, edge_file, rank, ranks},
};

weights! {
    /// Each pawn that no pawn can stop.
    pub struct Passed as "passed" {
        BY_RANK[8] = |rank| (2 * rank * rank, 5 + 4 * rank * rank);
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

    /// What stands in each passed pawn's way, and what helps it along.
    pub struct PasserPath as "passer_path" {
        /// By rank, and the square in front: free, attacked, contested, blockaded.
        STOP[8][4] = |rank, stop| (0, rank * rank * (1 - stop));
        /// By rank, and whether the pawn's side is to move: nothing of the enemy's on or at its path.
        FREE[8][2] = |rank, _| (0, rank * rank);
        /// By rank: a friendly rook or queen behind it.
        PUSHED[8] = (0, 0);
        /// By rank: an enemy rook or queen behind it.
        CHASED[8] = (0, 0);
        /// By the number of enemy pieces, for each rank beyond the third.
        DEFENDERS[4] = (0, 0);
        /// The enemy has only its king to stop it, which is outside its square.
        UNSTOPPABLE = (0, 300);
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
            let in_front = beside(ahead(pawn.bitboard(), us));
            let helpers = pawns.of(us) & beside(pawn.bitboard().fill_forward(!us));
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
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let to_move = facts.side_to_move() == us;
        let passers = facts.pawns().passed(us) & ranks(us, 3, 6);
        for pawn in passers {
            let (rank, stop) = (rank(pawn, us), pawn.bitboard().forward(us));
            let path = stop.fill_forward(us);
            let behind = ahead(pawn.bitboard(), !us);
            let attacked = (stop & facts.attacked(!us)).any();
            let state = if (stop & facts.occupied()).any() {
                3
            } else {
                usize::from(attacked) + usize::from(attacked & (stop & facts.attacked(us)).any())
            };
            r.on(Self::STOP.at(rank).at(state), pawn);
            let free = (path & (facts.attacked(!us) | facts.side(!us))).is_empty();
            r.times_on(Self::FREE.at(rank).at(to_move.into()), free.into(), pawn);
            r.times_on(Self::PUSHED.at(rank), (behind & facts.majors(us)).any().into(), pawn);
            r.times_on(Self::CHASED.at(rank), (behind & facts.majors(!us)).any().into(), pawn);
            let defenders = facts.officers(!us).count() as usize;
            r.times_on(Self::DEFENDERS.at(defenders), rank as i32 - 2, pawn);
        }
        if facts.officers(!us).is_empty() {
            let runner = facts.pawns().passed(us).into_iter().find(|&pawn| {
                let queening = Square::at(pawn.file(), 7).relative(us);
                let moves = (7 - rank(pawn, us)).min(5) + usize::from(!to_move);
                usize::from(facts.king(!us).distance(queening)) > moves
            });
            if let Some(pawn) = runner {
                r.on(Self::UNSTOPPABLE, pawn);
            }
        }
    }
}
