//! What a piece's square is worth among the men around it. These tables hold departures from the
//! plain values of [`Posts`] and [`Mobility`].

use steinitz_board::{Color, Piece, attacks};
use steinitz_core::{Axis, Overlap, Reading, Term, Theme, Words, weights};
use steinitz_facts::{
    Diagram, Hindmost, Officer,
    axes::{EDGE_FILES, KINDS, RANKS},
    geometry::{NO_OFFSET, OFFSETS, ahead, folded, rank},
};

use crate::{Mobility, Posts};

/// From this many safe squares on, a piece is free wherever it stands.
const FREE: usize = 11;

weights! {
    /// Each piece by its rank, and by each side's hindmost pawn, if any, on the files around it.
    pub struct PiecesAndFiles as "pieces_and_files" {
        OWN[KINDS][RANKS][Hindmost::SIZE] = (0, 0);
        /// For each of the two files beside it.
        NEXT[KINDS][RANKS][Hindmost::SIZE] = (0, 0);
        /// For each of the two beyond those.
        NEXT_BUT_ONE[KINDS][RANKS][Hindmost::SIZE] = (0, 0);
    }

    /// Each piece by its [`offset`](steinitz_facts::geometry::offset) from a side's only queen.
    pub struct PiecesAndQueens as "pieces_and_queens" {
        OWN[KINDS][OFFSETS] = (0, 0);
        ENEMY[KINDS][OFFSETS] = (0, 0);
    }

    /// Each piece by its square and its number of safe squares together.
    pub struct PostsAndMobility as "posts_and_mobility" {
        SAFE_SQUARES[KINDS][RANKS][EDGE_FILES][FREE + 1] = (0, 0);
    }
}

/// Says of a table by kind that it applies to each piece, as a plainer table of `$term` does.
macro_rules! for_each_kind {
    ($term:literal: $($table:literal $(.$method:ident($($argument:expr),*))*;)*) => {
        &[$(
            Overlap::new($table, concat!($term, ".knight"))
                .only(|[kind, ..]| kind == 0)$(.$method($($argument),*))*,
            Overlap::new($table, concat!($term, ".bishop"))
                .only(|[kind, ..]| kind == 1)$(.$method($($argument),*))*,
            Overlap::new($table, concat!($term, ".rook"))
                .only(|[kind, ..]| kind == 2)$(.$method($($argument),*))*,
            Overlap::new($table, concat!($term, ".queen"))
                .only(|[kind, ..]| kind == 3)$(.$method($($argument),*))*,
        )*]
    };
}

fn its_rank([_, rank, ..]: [usize; 8]) -> usize {
    rank
}

fn its_square([_, rank, file, ..]: [usize; 8]) -> usize {
    EDGE_FILES * rank + file.min(7 - file)
}

impl Term for PiecesAndFiles {
    type Facts = Officer;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[
        ("blockades", "Stands right in front of an enemy pawn, so that it cannot advance."),
        ("half-open file", "One on which only the enemy has a pawn."),
        ("open file", "One without pawns."),
    ];
    const OVERLAPS: &[Overlap] = for_each_kind! { "posts":
        "own".by(its_rank, its_rank);
        "next".by(its_rank, its_rank).twice();
        "next_but_one".by(its_rank, its_rank).twice();
    };

    #[inline(always)]
    fn read(&self, officer: &Officer, us: Color, r: &mut impl Reading) {
        let (kind, square) = (officer.kind(), officer.square());
        let rank = rank(square, us);
        // A piece may have its file to itself, blockade a pawn, or stand in its own pawn's way.
        r.on(Self::OWN.at(kind).at(rank).by(officer.own_file()), square);
        // The pawns beside it can protect it or chase it, and close a bishop's diagonals.
        for file in officer.files_beside::<1>() {
            r.on(Self::NEXT.at(kind).at(rank).by(file), square);
        }
        // Those beyond are its targets, and watch the squares to which it would go.
        for file in officer.files_beside::<2>() {
            r.on(Self::NEXT_BUT_ONE.at(kind).at(rank).by(file), square);
        }
    }

    fn tell(&self, officer: &Officer, us: Color, words: &mut Words<'_>) {
        let (diagram, square, file) = (Diagram::of(words), officer.square(), officer.own_file());
        let (ours, theirs) = (diagram.pieces(us, Piece::Pawn), diagram.pieces(!us, Piece::Pawn));
        let (in_front, is_rook) = (square.bitboard().forward(us), officer.piece() == Piece::Rook);
        let is_unopposed = (ahead(square.bitboard(), !us) & ours).is_empty();
        match (file.ours(), file.theirs()) {
            _ if (in_front & theirs).any() && is_unopposed => {
                words.merit("$man blockades $others").showing(in_front)
            }
            (0, 0) if is_rook => words.merit("$man is on an open file"),
            (0, _) if is_rook => words.merit("$man is on a half-open file"),
            _ => words.nothing(),
        }
        .of(Self::OWN);
        Posts.tell(officer, us, words);
    }
}

impl Term for PiecesAndQueens {
    type Facts = Officer;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] =
        &[("faces", "Would attack that man if nothing stood between them.")];
    const OVERLAPS: &[Overlap] = for_each_kind! { "material":
        "own".zero_where(|[_, offset, ..]| offset == NO_OFFSET);
        "enemy".zero_where(|[_, offset, ..]| offset == NO_OFFSET);
    };

    #[inline(always)]
    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        // A piece may back its queen up or stand in her way, and gains time by harassing the other.
        let [own, enemy] = officer.queen_offsets();
        r.on(Self::OWN.at(officer.kind()).at(own), officer.square());
        r.on(Self::ENEMY.at(officer.kind()).at(enemy), officer.square());
    }

    fn tell(&self, officer: &Officer, us: Color, words: &mut Words<'_>) {
        let lines = match officer.piece() {
            Piece::Bishop => Some(attacks::bishop_rays(officer.square())),
            Piece::Rook => Some(attacks::rook_rays(officer.square())),
            _ => None,
        };
        let queens = Diagram::of(words).pieces(!us, Piece::Queen);
        if lines.is_some_and(|lines| (lines & queens).any()) && !queens.several() {
            words.merit("$man faces $others").of(Self::ENEMY).showing(queens);
        }
        Posts.tell(officer, us, words);
    }
}

impl Term for PostsAndMobility {
    type Facts = Officer;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = Mobility::GLOSSARY;
    const OVERLAPS: &[Overlap] = &{
        const BY_SQUARE: &[Overlap] =
            for_each_kind! { "posts": "safe_squares".by(its_square, its_square); };
        let by_number = Overlap::new("safe_squares", "mobility.safe_squares").by(
            |[kind, _, _, safe, ..]| KINDS * safe + kind,
            |[kind, safe, ..]| KINDS * safe.min(FREE) + kind,
        );
        [BY_SQUARE[0], BY_SQUARE[1], BY_SQUARE[2], BY_SQUARE[3], by_number]
    };

    #[inline(always)]
    fn read(&self, officer: &Officer, us: Color, r: &mut impl Reading) {
        // With few moves, a piece at home is only undeveloped, but one among the enemy is trapped.
        let (square, place) = (officer.square(), folded(officer.square(), us));
        let safe_squares = Self::SAFE_SQUARES.at(officer.kind());
        let on_its_square = safe_squares.at(place / EDGE_FILES).at(place % EDGE_FILES);
        r.on(on_its_square.at(officer.safe_moves()), square);
    }

    fn tell(&self, officer: &Officer, us: Color, words: &mut Words<'_>) {
        Mobility.tell(officer, us, words);
    }
}
