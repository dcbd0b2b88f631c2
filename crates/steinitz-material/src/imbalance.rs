//! What men are worth in each other's company.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{Axis, Overlap, Reading, Sentence, Term, Theme, Words, weights};
use steinitz_facts::{
    Diagram, Material, Placement,
    axes::{KINDS, KnightsAndMajors},
};

use crate::PieceValues;

weights! {
    /// Bishops on both colours.
    pub struct BishopPair as "bishop_pair" {
        BONUS = (30, 60);
    }

    /// How the worth of each kind of piece depends on the other men. The kinds are knight, bishop,
    /// rook and queen.
    pub struct Imbalance as "imbalance" {
        /// For each piece, by the number of its own pawns.
        WITH_PAWNS[KINDS][9] = (0, 0);
        /// For each piece, by the number of enemy pawns.
        AGAINST_PAWNS[KINDS][9] = (0, 0);
        /// For each two friendly pieces, by their kinds.
        TOGETHER[KINDS][KINDS] = (0, 0);
        /// For each piece and each enemy piece of a cheaper kind.
        AGAINST[KINDS][3] = (0, 0);
        /// By the number of enemy minor pieces.
        BISHOP_PAIR[4] = (30, 55);
    }

    /// What the kinds of pieces on the board do to the worth of each pawn, wherever it stands.
    pub struct Company as "company" {
        /// By its side's pieces.
        WITH[KnightsAndMajors::SIZE] = (0, 0);
        /// By the enemy's.
        AGAINST[KnightsAndMajors::SIZE] = (0, 0);
        /// By the colours on which its side has a bishop, from none to both, and then the enemy's.
        BISHOPS[3][3] = (0, 0);
        /// For each piece: takes back what those add for an ordinary one, which is in its plain value.
        USUAL[KINDS] = (0, 0);
    }
}

impl Term for BishopPair {
    type Facts = Placement;

    const THEME: Theme = Theme::Material;
    const GLOSSARY: &[(&str, &str)] = &[("bishop pair", "A bishop on each colour.")];

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        // Together they reach every square, which neither can alone.
        let bishops = board.pieces(us, Piece::Bishop);
        let pair = (bishops & Bitboard::LIGHT).any() & (bishops & Bitboard::DARK).any();
        r.times_on(Self::BONUS, pair.into(), bishops);
    }

    #[inline]
    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        tell_bishop_pair(board.material(), us, words);
    }
}

impl Term for Imbalance {
    type Facts = Material;

    const THEME: Theme = Theme::Material;
    const GLOSSARY: &[(&str, &str)] = BishopPair::GLOSSARY;
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("with_pawns", "material.knight").only(|[kind, ..]| kind == 0),
        Overlap::new("with_pawns", "material.bishop").only(|[kind, ..]| kind == 1),
        Overlap::new("with_pawns", "material.rook").only(|[kind, ..]| kind == 2),
        Overlap::new("with_pawns", "material.queen").only(|[kind, ..]| kind == 3),
        Overlap::new("against_pawns", "material.knight").only(|[kind, ..]| kind == 0),
        Overlap::new("against_pawns", "material.bishop").only(|[kind, ..]| kind == 1),
        Overlap::new("against_pawns", "material.rook").only(|[kind, ..]| kind == 2),
        Overlap::new("against_pawns", "material.queen").only(|[kind, ..]| kind == 3),
    ];

    #[inline(always)]
    fn read(&self, material: &Material, us: Color, r: &mut impl Reading) {
        // Knights like many pawns and rooks few, and two pieces that do one job get in each other's way.
        let count = |side, kind: usize| material.count(side, Piece::ALL[kind + 1]);
        let [ours, theirs] = [us, !us].map(|side| material.count(side, Piece::Pawn) as usize);
        for kind in 0..KINDS {
            let n = count(us, kind);
            r.times(Self::WITH_PAWNS.at(kind).at(ours), n);
            r.times(Self::AGAINST_PAWNS.at(kind).at(theirs), n);
            r.times(Self::TOGETHER.at(kind).at(kind), (n > 1).into());
            for cheaper in 0..kind {
                r.times(Self::TOGETHER.at(kind).at(cheaper), n * count(us, cheaper));
                r.times(Self::AGAINST.at(kind).at(cheaper), n * count(!us, cheaper));
            }
        }
        let pair = material.has_bishop_pair(us).into();
        r.times(Self::BISHOP_PAIR.at(material.minors(!us) as usize), pair);
    }

    #[inline]
    fn tell(&self, material: &Material, us: Color, words: &mut Words<'_>) {
        if let Some(pair) = tell_bishop_pair(material, us, words) {
            pair.of(Self::BISHOP_PAIR);
        }
        // White speaks first, and must leave Black's pair to Black.
        let is_theirs_alone = material.has_bishop_pair(!us) && !material.has_bishop_pair(us);
        if let Some(balance) =
            words.balance(material.points(us) - material.points(!us)).filter(|_| is_theirs_alone)
        {
            balance
                .of(Self::WITH_PAWNS)
                .of(Self::AGAINST_PAWNS)
                .of(Self::TOGETHER)
                .of(Self::AGAINST);
        }
    }
}

impl Term for Company {
    type Facts = Material;

    const THEME: Theme = Theme::Material;
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("with", "material.pawn"),
        Overlap::new("against", "material.pawn"),
        Overlap::new("bishops", "material.pawn"),
        Overlap::new("usual", "material.knight").only(|[kind, ..]| kind == 0),
        Overlap::new("usual", "material.bishop").only(|[kind, ..]| kind == 1),
        Overlap::new("usual", "material.rook").only(|[kind, ..]| kind == 2),
        Overlap::new("usual", "material.queen").only(|[kind, ..]| kind == 3),
    ];

    #[inline(always)]
    fn read(&self, material: &Material, us: Color, r: &mut impl Reading) {
        // A pawn is worth more the fewer pieces are left to stop it.
        let pawns = material.count(us, Piece::Pawn);
        let colors = |side| material.bishops(side, Bitboard::LIGHT).iter().count();
        r.times(Self::WITH.by(material.company(us)), pawns);
        r.times(Self::AGAINST.by(material.company(!us)), pawns);
        r.times(Self::BISHOPS.at(colors(us)).at(colors(!us)), pawns);
        for kind in 0..KINDS {
            r.times(Self::USUAL.at(kind), material.count(us, Piece::ALL[kind + 1]));
        }
    }

    #[inline]
    fn tell(&self, material: &Material, us: Color, words: &mut Words<'_>) {
        PieceValues.tell(material, us, words);
    }
}

/// The pair is news only if the enemy has none.
#[inline]
fn tell_bishop_pair<'a>(
    material: &Material,
    us: Color,
    words: &'a mut Words<'_>,
) -> Option<&'a mut Sentence> {
    let bishops = Diagram::of(words).pieces(us, Piece::Bishop);
    let is_ours_alone = material.has_bishop_pair(us) && !material.has_bishop_pair(!us);
    is_ours_alone.then(|| words.merit("$us has the bishop pair").showing(bishops))
}
