//! What pawns are worth in the company of each kind of piece.

use steinitz_board::{Bitboard, Color, Piece, Square};
use steinitz_core::{Axis, Overlap, Reading, Term, Theme, Words, axis, weights};
use steinitz_facts::{
    Diagram, Material, Structure,
    axes::{Army, EDGE_FILES, KnightsAndMajors, RANKS},
    geometry::{folded, rank},
};

use crate::{Passed, PawnPlaces};

weights! {
    /// Each pawn by the pieces on the board.
    pub struct PawnsAndPieces as "pawns_and_pieces" {
        /// By its own side's pieces.
        WITH[KnightsAndMajors::SIZE][RANKS][EDGE_FILES] = (0, 0);
        /// By the enemy's.
        AGAINST[KnightsAndMajors::SIZE][RANKS][EDGE_FILES] = (0, 0);
        /// Each knight and each rook, by the number of rams.
        RAMS[InClosedGames::SIZE][6] = (0, 0), theme(Theme::PieceActivity);
    }

    /// Each passed pawn by the pieces on the board, and by its rank.
    pub struct PassersAndPieces as "passers_and_pieces" {
        /// By its side's army.
        WITH[Army::SIZE][RANKS] = (0, 0);
        /// By the enemy's.
        AGAINST[Army::SIZE][RANKS] = (0, 0);
        /// Winning chances for one of a side's own, by the kind of ending.
        CHANCES[Ending::SIZE][RANKS] = (0, 0), chances;
        /// The same for one of the enemy's.
        COUNTERPLAY[Ending::SIZE][RANKS] = (0, 0), chances;
        /// Against a side without pieces, once for any whose square the king has left: by
        /// whether that is so only if the pawn moves first, or in any case.
        UNSTOPPABLE[2] = |certain| (0, 50 + 150 * certain), stride(4);
    }
}

axis! {
    /// The pieces whose worth depends most on how closed the game is.
    enum InClosedGames { Knight, Rook }

    /// The kinds of pieces on the board, of either side.
    enum Ending {
        Pawns,
        Minors,
        MinorsWithOppositeBishops,
        Rooks,
        RooksAndMinors,
        RooksAndOppositeBishops,
        Queens,
        QueensAndMore,
    }
}

#[inline(always)]
fn ending(material: &Material) -> Ending {
    let pieces = material.kinds(Color::White) | material.kinds(Color::Black);
    match (pieces.contains(Army::ROOK), material.has_opposite_bishops()) {
        _ if pieces.is_empty() => Ending::Pawns,
        _ if pieces == Army::ROOK => Ending::Rooks,
        _ if pieces == Army::QUEEN => Ending::Queens,
        _ if pieces.contains(Army::QUEEN) => Ending::QueensAndMore,
        (true, true) => Ending::RooksAndOppositeBishops,
        (true, false) => Ending::RooksAndMinors,
        (false, true) => Ending::MinorsWithOppositeBishops,
        (false, false) => Ending::Minors,
    }
}

/// In a pawn ending, the plain table says all.
const fn by_square(table: &'static str) -> Overlap {
    Overlap::new(table, "pawn_places.pawn")
        .by(|[_, rank, file, ..]| 4 * rank + file, |[rank, file, ..]| 4 * rank + file)
        .zero_in_endgame_where(|[company, ..]| company == 0)
}

impl Term for PawnsAndPieces {
    type Facts = Structure;

    const THEME: Theme = Theme::PawnStructure;
    const GLOSSARY: &[(&str, &str)] = Passed::GLOSSARY;
    const OVERLAPS: &[Overlap] = &[
        by_square("with"),
        by_square("against"),
        Overlap::new("with", "company.with").by(|[company, ..]| company, |[company, ..]| company),
        Overlap::new("against", "company.against")
            .by(|[company, ..]| company, |[company, ..]| company),
        Overlap::new("rams", "material.knight")
            .only(|[kind, ..]| kind == InClosedGames::Knight as usize)
            .zero_where(|[_, rams, ..]| rams == 0),
        Overlap::new("rams", "material.rook")
            .only(|[kind, ..]| kind == InClosedGames::Rook as usize)
            .zero_where(|[_, rams, ..]| rams == 0),
    ];

    #[inline(always)]
    fn read(&self, structure: &Structure, us: Color, r: &mut impl Reading) {
        // An advanced pawn is a target for pieces, and a future queen once they are gone.
        let (material, pawns) = (structure.material(), structure.pawns());
        let with = Self::WITH.by(material.company(us));
        let against = Self::AGAINST.by(material.company(!us));
        for pawn in pawns.of(us) {
            r.on(with.flat(folded(pawn, us)), pawn);
            r.on(against.flat(folded(pawn, us)), pawn);
        }
        // A knight jumps over locked pawns, while a rook needs open files.
        let rams = pawns.rammed(us).count() as usize;
        r.times(Self::RAMS.by(InClosedGames::Knight).at(rams), material.count(us, Piece::Knight));
        r.times(Self::RAMS.by(InClosedGames::Rook).at(rams), material.count(us, Piece::Rook));
    }

    #[inline]
    fn tell(&self, structure: &Structure, us: Color, words: &mut Words<'_>) {
        let (material, rams) = (structure.material(), structure.pawns().rammed(us));
        for (kind, piece) in [Piece::Knight, Piece::Rook].into_iter().enumerate() {
            if material.count(us, piece) > material.count(!us, piece) {
                let men = Diagram::of(words).pieces(us, piece);
                let files = (rams.fill_files() & Bitboard::rank(0)).count();
                let blocks = match files {
                    0 => "no pawns block each other",
                    _ => "pawns block each other on $count file(s)",
                };
                words
                    .fact(format_args!("$us has more {piece}s, and {blocks}"))
                    .of(Self::RAMS.at(kind))
                    .for_both_sides()
                    .about(men)
                    .showing(rams | rams.forward(us))
                    .counting(files);
            }
        }
        PawnPlaces.tell(structure.pawns(), us, words);
    }
}

impl Term for PassersAndPieces {
    type Facts = Structure;

    const THEME: Theme = Theme::PassedPawns;
    const GLOSSARY: &[(&str, &str)] = &[
        Passed::GLOSSARY[0],
        ("queening square", "The square on the last rank where a pawn is promoted."),
    ];
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("with", "passed.by_rank").by(|[_, rank, ..]| rank, |[rank, ..]| rank),
        Overlap::new("against", "passed.by_rank").by(|[_, rank, ..]| rank, |[rank, ..]| rank),
    ];

    #[inline(always)]
    fn read(&self, structure: &Structure, us: Color, r: &mut impl Reading) {
        // A knight is slow to stop a passed pawn, while a bishop or a rook does it from afar.
        let (material, pawns) = (structure.material(), structure.pawns());
        for pawn in pawns.passed(us) {
            let rank = rank(pawn, us);
            r.on(Self::WITH.by(material.kinds(us)).at(rank), pawn);
            r.on(Self::AGAINST.by(material.kinds(!us)).at(rank), pawn);
            r.on(Self::CHANCES.by(ending(material)).at(rank), pawn);
        }
        for pawn in pawns.passed(!us) {
            r.times(Self::COUNTERPLAY.by(ending(material)).at(rank(pawn, !us)), 1);
        }
        // With no piece to stop it, a pawn queens once the king is outside its square.
        if material.kinds(!us).is_empty() {
            let (mut start, mut runners) = (0, Bitboard::EMPTY);
            for pawn in pawns.passed(us) {
                let queening = Square::at(pawn.file(), 7).relative(us);
                let distance = usize::from(structure.kings().of(!us).distance(queening));
                let moves = (7 - rank(pawn, us)).min(5);
                if distance > moves {
                    (start, runners) = (start.max(distance - moves - 1), runners | pawn.bitboard());
                }
            }
            r.times_on(Self::UNSTOPPABLE.at(start), runners.any().into(), runners);
        }
    }

    #[inline]
    fn tell(&self, structure: &Structure, us: Color, words: &mut Words<'_>) {
        let runner = words.merit("$man is fewer steps from its queening square than $them's king");
        runner.of(Self::UNSTOPPABLE).each();
        words.nothing().of(Self::CHANCES);
        Passed.tell(structure.pawns(), us, words);
    }
}
