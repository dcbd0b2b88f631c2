//! Passed pawns, and those that may become so.

use steinitz_board::{Color, Square};
use steinitz_core::{
    BothReading, Overlap, Reading, Sentence, Table, Term, Theme, Weight, Words, weights,
};
use steinitz_facts::{
    Both, Diagram, Facts, Kings, Pawns,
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

    const THEME: Theme = Theme::PassedPawns;
    const GLOSSARY: &[(&str, &str)] = &[(
        "passed",
        "A pawn with no pawn ahead on its file, and no enemy pawn ahead on a neighbouring one.",
    )];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        // Only a piece can stop it, and the nearer it is to queening, the more that piece is tied down.
        for pawn in pawns.passed(us) {
            r.on(Self::BY_RANK.at(rank(pawn, us)), pawn);
        }
    }

    #[inline]
    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        tell_passed(pawns, us, words);
    }
}

impl Term for Candidates {
    type Facts = Pawns;

    const THEME: Theme = Theme::PawnStructure;
    const GLOSSARY: &[(&str, &str)] = &[
        (
            "candidate",
            "A pawn with no pawn ahead on its file. On the neighbouring files, its side has at least as many pawns level with it or behind as the enemy has ahead.",
        ),
        Passed::GLOSSARY[0],
    ];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        // Once its helpers have traded off the pawns in its way, it is passed.
        for pawn in pawns.of(us) & !(pawns.opposed(us) | pawns.passed(us) | pawns.doubled(us)) {
            let in_front = ahead(pawn.bitboard(), us).beside();
            let helpers = pawns.of(us) & pawn.bitboard().fill_forward(!us).beside();
            let enough = helpers.count() >= (pawns.of(!us) & in_front).count();
            r.times_on(Self::BY_RANK.at(rank(pawn, us)), enough.into(), pawn);
        }
    }

    #[inline]
    fn tell(&self, _: &Pawns, _: Color, words: &mut Words<'_>) {
        words.merit("$man is a candidate to become passed").each();
    }
}

impl Term for PasserKings {
    type Facts = Kings;

    const THEME: Theme = Theme::PassedPawns;
    const GLOSSARY: &[(&str, &str)] = &[
        Passed::GLOSSARY[0],
        ("close to the passed pawn", "Within two king's steps of the square in front of it."),
        ("far from the passed pawn", "Four king's steps or more from the square in front of it."),
    ];
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("own", "passed.by_rank").by(|[rank, ..]| rank, |[rank, ..]| rank),
        Overlap::new("enemy", "passed.by_rank").by(|[rank, ..]| rank, |[rank, ..]| rank),
        Overlap::new("file", "passed.by_rank"),
    ];

    #[inline(always)]
    fn read(&self, kings: &Kings, us: Color, r: &mut impl Reading) {
        // A king can escort a pawn to its goal, or stop it and win it.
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

    #[inline]
    fn tell(&self, kings: &Kings, us: Color, words: &mut Words<'_>) {
        for pawn in kings.pawns().passed(us) {
            let stop = Square::at(pawn.file(), rank(pawn, us) as u8 + 1).relative(us);
            for (side, table) in [(us, Self::OWN), (!us, Self::ENEMY)] {
                let king = kings.of(side);
                let (text, helps) = match king.distance(stop) {
                    ..=2 => ("$man is close to the passed pawn on $squares", side == us),
                    3 => continue,
                    4.. => ("$man is far from the passed pawn on $squares", side != us),
                };
                let sentence = if helps { words.merit(text) } else { words.fault(text) };
                sentence.of(table).on(pawn).about(king);
            }
        }
        Passed.tell(kings.pawns(), us, words);
    }
}

impl Term for PasserPath {
    type Facts = Facts;

    const THEME: Theme = Theme::PassedPawns;
    const GLOSSARY: &[(&str, &str)] = &[
        Passed::GLOSSARY[0],
        (
            "behind the passed pawn",
            "On its file, on the side from which it came, whatever stands between.",
        ),
        ("free path", "Every square ahead of the pawn is empty, and the enemy attacks none."),
        ("guards", "Attacks a square, so that a man of its own would be protected there."),
    ];

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        // A passed pawn is worth as much as its power to go on.
        let [us, them] = facts.camps();
        let passers = us.passed() & Both::ranks(3, 6);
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

    #[inline]
    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        let diagram = Diagram::from(&**facts);
        for pawn in facts.pawns().passed(us) {
            let next = pawn.bitboard().forward(us);
            if (ahead(pawn.bitboard(), us) & facts.occupied()).is_empty() {
                words.merit("$man has a free path").of(Self::FREE).on(pawn);
            }
            words
                .merit("$man has an empty square ahead that $them does not attack")
                .of(Self::SAFE_STEP)
                .on(pawn);
            if diagram.attackers(us, next).any() {
                words
                    .merit("$us guards the square ahead of the passed pawn on $squares")
                    .of(Self::ESCORTED)
                    .on(pawn);
            }
            if diagram.attackers(us, pawn.bitboard()).any() {
                words.merit("$man is passed and protected").of(Self::PROTECTED).on(pawn);
            }
            for (side, weight) in [(us, Self::PUSHED), (!us, Self::CHASED)] {
                if let Some(behind) = tell_major_behind(facts, us, side, pawn, words) {
                    behind.of(weight);
                }
            }
        }
    }
}

#[inline(always)]
fn by_rank(weights: Table<Weight, 2>, passers: Both, r: &mut impl BothReading) {
    r.on(weights.at(0), passers & Both::ranks(5, 5));
    r.on(weights.at(1), passers & Both::ranks(6, 6));
}

/// Names `side`'s nearest rook or queen behind our passed pawn.
#[inline]
pub(crate) fn tell_major_behind<'a>(
    facts: &Facts,
    us: Color,
    side: Color,
    pawn: Square,
    words: &'a mut Words<'_>,
) -> Option<&'a mut Sentence> {
    let behind = facts.majors(side) & ahead(pawn.bitboard(), !us);
    let major = behind.into_iter().min_by_key(|man| man.distance(pawn))?;
    let text = "$man is behind the passed pawn on $squares";
    Some(if side == us { words.merit(text) } else { words.fault(text) }.on(pawn).about(major))
}

/// Whatever else a term says of a passed pawn is a part of its worth as one.
#[inline]
pub(crate) fn tell_passed(pawns: &Pawns, us: Color, words: &mut Words<'_>) {
    words.merit("$man is passed").on(pawns.passed(us)).each().under(Theme::PassedPawns);
}
