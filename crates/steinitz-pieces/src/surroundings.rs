//! What a piece's square is worth among the men around it. These tables hold departures from the
//! plain values of [`Posts`](crate::Posts) and [`Mobility`].

use steinitz_board::{Color, Piece};
use steinitz_core::{Axis, Overlap, Reading, Term, Theme, Words, weights};
use steinitz_facts::{
    Diagram, Hindmost, Officer, Outlook,
    axes::{KINDS, RANKS},
    geometry::ahead,
};

use crate::{Mobility, posts::SAFE_SQUARES};

/// A piece's own file, and two on either side.
const FILES: usize = 5;
const OWN_FILE: usize = FILES / 2;

weights! {
    /// Each piece by each side's hindmost pawn, if any, on the files around it.
    pub struct PiecesAndFiles as "pieces_and_files" {
        /// The files go from two steps toward the enemy king's wing to two steps away.
        PAWNS[KINDS][RANKS][FILES][Hindmost::SIZE] = (0, 0);
    }

    /// Each piece by its number of safe squares and its own square together.
    pub struct PostsAndMobility as "posts_and_mobility" {
        /// Files count from the edge of the enemy king's wing.
        SQUARE[KINDS][SAFE_SQUARES][RANKS][8] = (0, 0);
    }
}

/// Says of each kind's part of a table that it applies to each such piece, as a table of `posts` does.
macro_rules! like_posts {
    ($table:literal, |$indices:pat_param| $kind:expr, $is_meant:expr, $class:expr, $in_posts:expr) => {{
        const fn of(posts: &'static str, only: fn([usize; 8]) -> bool) -> Overlap {
            Overlap::new($table, posts).by($class, $in_posts).only(only)
        }
        [
            of("posts.knight", |$indices| $kind == 0 && $is_meant),
            of("posts.bishop", |$indices| $kind == 1 && $is_meant),
            of("posts.rook", |$indices| $kind == 2 && $is_meant),
            of("posts.queen", |$indices| $kind == 3 && $is_meant),
        ]
    }};
}

fn rank([_, rank, ..]: [usize; 8]) -> usize {
    rank
}

const fn by_rank<const FILE: usize>() -> [Overlap; KINDS] {
    like_posts!("pawns", |[kind, _, file, ..]| kind, file == FILE, rank, rank)
}

impl Term for PiecesAndFiles {
    type Facts = Outlook;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[
        ("blockades", "Stands right in front of an enemy pawn, so that it cannot advance."),
        ("half-open file", "One on which only the enemy has a pawn."),
        ("open file", "One without pawns."),
    ];
    const OVERLAPS: &[Overlap] =
        [by_rank::<0>(), by_rank::<1>(), by_rank::<2>(), by_rank::<3>(), by_rank::<4>()]
            .as_flattened();

    #[inline(always)]
    fn read(&self, piece: &Outlook, _: Color, r: &mut impl Reading) {
        // A piece may have its file to itself, blockade a pawn, or stand in its own pawn's way. The
        // pawns beside it can protect it or chase it, and those beyond are its targets.
        let files = Self::PAWNS.at(piece.kind()).at(piece.rank());
        for (file, pawns) in piece.files().into_iter().enumerate() {
            r.on(files.at(file).by(pawns), piece.square());
        }
    }

    #[inline]
    fn tell(&self, piece: &Outlook, us: Color, words: &mut Words<'_>) {
        let (diagram, square, file) = (Diagram::of(words), piece.square(), piece.files()[OWN_FILE]);
        let (ours, theirs) = (diagram.pieces(us, Piece::Pawn), diagram.pieces(!us, Piece::Pawn));
        let (in_front, is_rook) = (square.bitboard().forward(us), piece.piece() == Piece::Rook);
        let is_unopposed = (ahead(square.bitboard(), !us) & ours).is_empty();
        match (file.ours(), file.theirs()) {
            _ if (in_front & theirs).any() && is_unopposed => {
                words.merit("$man blockades $others").showing(in_front)
            }
            (0, 0) if is_rook => words.merit("$man is on an open file"),
            (0, _) if is_rook => words.merit("$man is on a half-open file"),
            _ => words.nothing(),
        }
        .of(Self::PAWNS.at(piece.kind()).at(piece.rank()).at(OWN_FILE));
        Diagram::of(words).tell_place(piece.square(), words);
    }
}

impl Term for PostsAndMobility {
    type Facts = Officer;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = Mobility::GLOSSARY;
    const OVERLAPS: &[Overlap] = &{
        let [knight, bishop, rook, queen] = like_posts!(
            "square",
            |[kind, ..]| kind,
            true,
            |[_, _, rank, file, ..]| 8 * rank + file,
            |[_, rank, file, ..]| 8 * rank + file
        );
        let by_number = Overlap::new("square", "mobility.safe_squares")
            .by(|[kind, safe, ..]| KINDS * safe + kind, |[kind, safe, ..]| KINDS * safe + kind);
        [knight, bishop, rook, queen, by_number]
    };

    #[inline(always)]
    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        // With few moves, a piece at home is only undeveloped, but one among the enemy is trapped.
        let squares = Self::SQUARE.at(officer.kind()).at(officer.safe_moves());
        r.on(squares.flat(officer.facing_enemy_king().index()), officer.square());
    }

    #[inline]
    fn tell(&self, officer: &Officer, us: Color, words: &mut Words<'_>) {
        Mobility.tell(officer, us, words);
    }
}
