//! Rooks on good lines, and rooks with none.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{BothReading, Term, Theme, Words, weights};
use steinitz_facts::{Both, Diagram, Placement, geometry::ahead};

weights! {
    /// Each rook on a file without a friendly pawn.
    pub struct RookOpenFile as "rook_open_file" {
        OPEN = (35, 10), range(4, 400);
        HALF_OPEN = (15, 10), range(4, 400);
    }

    /// Each rook by the pawns ahead of it on its file.
    pub struct RookFiles as "rook_files" {
        /// None of its own.
        FREE = (25, 25);
        /// None of the enemy's.
        UNOPPOSED = (15, 5);
    }

    /// Each rook on the seventh rank.
    pub struct RookSeventh as "rook_seventh" {
        ROOK = (15, 25), range(4, 400);
    }

    /// Rooks that are shut in.
    pub struct TrappedRook as "trapped_rook" {
        /// A rook between the corner and its own king, which cannot castle with it, on a file
        /// with a friendly pawn.
        CORNERED = (-45, -5);
        /// A rook behind one of its own pawns that an enemy man blocks.
        BEHIND_BLOCKED_PAWN = (-8, -22);
    }
}

impl Term for RookOpenFile {
    type Facts = Placement;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[
        ("open file", "One without pawns."),
        ("half-open file", "One on which only the enemy has a pawn."),
    ];

    #[inline(always)]
    fn read_both(&self, board: &Placement, r: &mut impl BothReading) {
        // A rook enters the game along a file that its own pawns have left.
        let [us, them] = board.camps();
        let rooks = us.pieces(Piece::Rook) & !us.pawn_files();
        r.on(Self::OPEN, rooks & !them.pawn_files());
        r.on(Self::HALF_OPEN, rooks & them.pawn_files());
    }

    #[inline]
    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        let rooks = board.pieces(us, Piece::Rook) & !board.pawns().files(us);
        words.merit("$man is on an open file").on(rooks & !board.pawns().files(!us)).each();
        words.merit("$man is on a half-open file").on(rooks).each();
    }
}

impl Term for RookFiles {
    type Facts = Placement;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = RookOpenFile::GLOSSARY;

    #[inline(always)]
    fn read_both(&self, board: &Placement, r: &mut impl BothReading) {
        // A rook enters the game along a file that no pawn bars.
        let [us, them] = board.camps();
        r.on(Self::FREE, us.pieces(Piece::Rook) & !us.behind_pawns());
        r.on(Self::UNOPPOSED, us.pieces(Piece::Rook) & !them.before_pawns());
    }

    #[inline]
    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        RookOpenFile.tell(board, us, words);
        let unblocked = !ahead(board.pawns().of(us), !us);
        words.merit("$man has no pawn of its own ahead on its file").on(unblocked).each();
        words.merit("$man has no enemy pawn ahead on its file").each();
    }
}

impl Term for RookSeventh {
    type Facts = Placement;

    const THEME: Theme = Theme::PieceActivity;

    #[inline(always)]
    fn read_both(&self, board: &Placement, r: &mut impl BothReading) {
        // There it attacks the pawns that have not moved, and shuts the king in.
        let [us, _] = board.camps();
        r.on(Self::ROOK, us.pieces(Piece::Rook) & Both::ranks(6, 6));
    }

    #[inline]
    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        let diagram = Diagram::from(board);
        for rook in board.pieces(us, Piece::Rook) {
            diagram.tell_place(rook, words);
        }
    }
}

impl Term for TrappedRook {
    type Facts = Placement;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[
        ("blocked pawn", "One with an enemy man right in front of it."),
        (
            "shut in",
            "A rook on its back rank, on the side of its king that is nearer to a corner, when the two may not castle.",
        ),
    ];

    #[inline(always)]
    fn read_both(&self, board: &Placement, r: &mut impl BothReading) {
        // Such a rook takes several moves to bring into play.
        /// For a king on the first rank, the squares of two ranks between it and the nearer corner.
        static CORNERS: [u64; 64] = {
            let mut corners = [0; 64];
            [corners[1], corners[2], corners[3]] = [0x0101, 0x0303, 0x0707];
            [corners[6], corners[5], corners[4]] = [0x8080, 0xc0c0, 0xe0e0];
            corners
        };
        let [us, them] = board.camps();
        let corner = us.by_side(|side| {
            Bitboard(CORNERS[board.king(side).relative(side).index()]).relative(side)
                & !board.kings().castling_rooks(side)
        });
        r.on(Self::CORNERED, us.pieces(Piece::Rook) & corner & us.pawn_files());
        r.on(
            Self::BEHIND_BLOCKED_PAWN,
            us.pieces(Piece::Rook) & (us.pawns() & them.men().backward()).fill_backward(),
        );
    }

    #[inline]
    fn tell(&self, _: &Placement, us: Color, words: &mut Words<'_>) {
        // On the second rank, the king is not in the rook's way.
        let back_rank = Bitboard::relative_rank(us, 0);
        words.fault("$man is shut in by its king").of(Self::CORNERED).on(back_rank).each();
        words
            .fault("$man is behind a blocked pawn of its own")
            .of(Self::BEHIND_BLOCKED_PAWN)
            .each();
    }
}
