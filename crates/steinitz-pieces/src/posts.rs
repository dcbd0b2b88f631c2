//! Terms about one piece at a time. Tables go first by kind, from knight to queen.

use steinitz_board::{Bitboard, Color, Piece, Square};
use steinitz_core::{Axis, Overlap, Reading, Term, Theme, Words, weights};
use steinitz_facts::{
    Diagram, Officer,
    axes::{KINDS, KingSetting, RANKS},
};

/// From none to all that a queen can attack.
pub(crate) const SAFE_SQUARES: usize = 28;

weights! {
    /// A curve over the number of safe squares that each piece attacks.
    pub struct Mobility as "mobility" {
        SAFE_SQUARES[KINDS][SAFE_SQUARES] = |kind, squares| (curve(kind, squares), curve(kind, squares));
    }

    /// Piece-square tables that depend on where the kings are. Files count from the edge of the
    /// enemy king's wing.
    pub struct Posts as "posts" {
        KNIGHT[KingSetting::SIZE][RANKS][8] = |_, rank, file| (central(8, rank, file), central(6, rank, file));
        BISHOP[KingSetting::SIZE][RANKS][8] = |_, rank, file| (central(2, rank, file), central(3, rank, file));
        ROOK[KingSetting::SIZE][RANKS][8] = |_, rank, _| (2 * rank, 3 * rank);
        QUEEN[KingSetting::SIZE][RANKS][8] = |_, rank, file| (0, central(5, rank, file));
    }
}

/// The first squares matter most.
fn curve(kind: i32, squares: i32) -> i32 {
    let usual = [4, 5, 6, 9][kind as usize];
    160 * squares / (squares + usual) - 80
}

fn central(slope: i32, rank: i32, file: i32) -> i32 {
    slope * (rank.min(7 - rank) + file.min(7 - file) - 3)
}

impl Term for Mobility {
    type Facts = Officer;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[(
        "safe square",
        "One that the piece attacks, that holds no man of its side, and that no cheaper enemy man attacks. Knights and bishops cost the same. A side's total adds up those of each piece but the king.",
    )];
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("safe_squares", "material.knight").only(|[kind, ..]| kind == 0),
        Overlap::new("safe_squares", "material.bishop").only(|[kind, ..]| kind == 1),
        Overlap::new("safe_squares", "material.rook").only(|[kind, ..]| kind == 2),
        Overlap::new("safe_squares", "material.queen").only(|[kind, ..]| kind == 3),
    ];

    #[inline(always)]
    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        // A piece with few safe squares does little, and may be trapped.
        r.on(Self::SAFE_SQUARES.at(officer.kind()).at(officer.safe_moves()), officer.square());
    }

    #[inline]
    fn tell(&self, officer: &Officer, us: Color, words: &mut Words<'_>) {
        let diagram = Diagram::of(words);
        let safe = safe_squares(&diagram, us, officer.piece(), officer.square());
        let (few, many) = [(1, 6), (2, 8), (2, 10), (3, 16)][officer.kind()];
        // An ordinary number is news only as a part of its side's total.
        let total = |side| {
            let kinds = Piece::ALL[1..5].iter();
            let pieces = kinds.flat_map(|&piece| {
                diagram.pieces(side, piece).into_iter().map(move |at| (piece, at))
            });
            pieces
                .map(|(piece, square)| safe_squares(&diagram, side, piece, square).count())
                .sum::<u32>()
        };
        let (ours, theirs) = (total(us), total(!us));
        match safe.count() {
            0 => words.fault("$man has no safe square").showing(safe),
            count if count <= few => {
                words.fault("$man has only $count safe square(s)").showing(safe)
            }
            count if count >= many => words.merit("$man has $count safe squares").showing(safe),
            _ if ours > theirs => words
                .merit("$us's pieces have $count more safe square(s) than $them's")
                .counting(ours - theirs),
            _ if ours < theirs => words
                .fault("$them's pieces have $count more safe square(s) than $us's")
                .counting(theirs - ours),
            _ => words.nothing(),
        };
    }
}

impl Term for Posts {
    type Facts = Officer;

    const THEME: Theme = Theme::PieceActivity;
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("knight", "material.knight"),
        Overlap::new("bishop", "material.bishop"),
        Overlap::new("rook", "material.rook"),
        Overlap::new("queen", "material.queen"),
    ];

    #[inline(always)]
    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        // A piece is best in the centre, or where it bears on the enemy king.
        let table = [Self::KNIGHT, Self::BISHOP, Self::ROOK, Self::QUEEN][officer.kind()];
        let squares = table.by(officer.king_setting());
        r.on(squares.flat(officer.facing_enemy_king().index()), officer.square());
    }

    #[inline]
    fn tell(&self, officer: &Officer, _: Color, words: &mut Words<'_>) {
        Diagram::of(words).tell_place(officer.square(), words);
    }
}

/// Where a piece can go without meeting a cheaper enemy, as a player counts it.
fn safe_squares(diagram: &Diagram, us: Color, piece: Piece, square: Square) -> Bitboard {
    let cheaper = match piece {
        Piece::Queen => &Piece::ALL[..4],
        Piece::Rook => &Piece::ALL[..3],
        _ => &Piece::ALL[..1],
    };
    let enemies = cheaper.iter().flat_map(|&piece| diagram.pieces(!us, piece));
    let barred = enemies.fold(diagram.side(us), |barred, enemy| barred | diagram.attacks(enemy));
    diagram.attacks(square) & !barred
}
