//! What pawns are worth in the company of each kind of piece.

use steinitz_board::{Bitboard, Color, Piece, Square};
use steinitz_core::{Overlap, Reading, Term, Theme, Words, weights};
use steinitz_facts::{
    Diagram, Material, Structure,
    geometry::{folded, rank},
};

use crate::{Passed, PawnPlaces};

weights! {
    /// Each pawn by the pieces on the board. Files count from the edge.
    pub struct PawnsAndPieces as "pawns_and_pieces" {
        /// By its side's [`company`](Material::company), its rank and its file.
        WITH[8][8][4] = (0, 0);
        /// The same by the enemy's pieces.
        AGAINST[8][8][4] = (0, 0);
        /// Each knight and each rook, by the number of rams.
        RAMS[2][6] = (0, 0), theme(Theme::PieceActivity);
    }

    /// Each passed pawn by the pieces on the board, and by its rank.
    pub struct PassersAndPieces as "passers_and_pieces" {
        /// By its side's [`army`](Material::army).
        WITH[16][8] = (0, 0);
        /// By the enemy's.
        AGAINST[16][8] = (0, 0);
        /// Winning chances for one of a side's own, by the kind of ending.
        CHANCES[8][8] = (0, 0), chances;
        /// The same for one of the enemy's.
        COUNTERPLAY[8][8] = (0, 0), chances;
        /// Against a side without pieces, once for any whose square the king has left: by
        /// whether that is so only if the pawn moves first, or in any case.
        UNSTOPPABLE[2] = |certain| (0, 50 + 150 * certain), stride(4);
    }
}

/// Pawns alone; minor pieces; those with opposite bishops; rooks; rooks and minor pieces; those
/// with opposite bishops; queens; queens and more.
#[inline(always)]
fn ending(material: &Material) -> usize {
    let opposite = usize::from(material.has_opposite_bishops());
    match material.army(Color::White) | material.army(Color::Black) {
        0 => 0,
        1..4 => 1 + opposite,
        4 => 3,
        5..8 => 4 + opposite,
        8 => 6,
        _ => 7,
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
            .only(|[kind, ..]| kind == 0)
            .zero_where(|[_, rams, ..]| rams == 0),
        Overlap::new("rams", "material.rook")
            .only(|[kind, ..]| kind == 1)
            .zero_where(|[_, rams, ..]| rams == 0),
    ];

    #[inline(always)]
    fn read(&self, structure: &Structure, us: Color, r: &mut impl Reading) {
        let (material, pawns) = (structure.material(), structure.pawns());
        let with = Self::WITH.at(material.company(us));
        let against = Self::AGAINST.at(material.company(!us));
        for pawn in pawns.of(us) {
            r.on(with.flat(folded(pawn, us)), pawn);
            r.on(against.flat(folded(pawn, us)), pawn);
        }
        let rams = pawns.rammed(us).count() as usize;
        r.times(Self::RAMS.at(0).at(rams), material.count(us, Piece::Knight));
        r.times(Self::RAMS.at(1).at(rams), material.count(us, Piece::Rook));
    }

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
        let (material, pawns) = (structure.material(), structure.pawns());
        for pawn in pawns.passed(us) {
            let rank = rank(pawn, us);
            r.on(Self::WITH.at(material.army(us)).at(rank), pawn);
            r.on(Self::AGAINST.at(material.army(!us)).at(rank), pawn);
            r.on(Self::CHANCES.at(ending(material)).at(rank), pawn);
        }
        for pawn in pawns.passed(!us) {
            r.times(Self::COUNTERPLAY.at(ending(material)).at(rank(pawn, !us)), 1);
        }
        if material.army(!us) == 0 {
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

    fn tell(&self, structure: &Structure, us: Color, words: &mut Words<'_>) {
        let runner = words.merit("$man is fewer steps from its queening square than $them's king");
        runner.of(Self::UNSTOPPABLE).each();
        words.nothing().of(Self::CHANCES);
        Passed.tell(structure.pawns(), us, words);
    }
}
