//! How much of a lead the material and the clock leave to be won.

use steinitz_board::{Color, Piece};
use steinitz_core::{Axis, Overlap, Reading, Step, Tapered, Term, Theme, Words, axis, weights};
use steinitz_facts::{Diagram, Material, Placement};

weights! {
    /// Winning chances by what is left on the board.
    pub struct MaterialChances as "material_chances" {
        /// By the lead in pieces and the side's pawns.
        PAWNS[Lead::SIZE][7] = |lead, pawns| (0, if lead < Lead::More as i32 && pawns == 0 { -800 } else { 0 }), chances;
        /// By the kind of ending and the lead in pawns, from two behind to three ahead.
        ENDING[Ending::SIZE][6] = (0, 0), chances;
        /// By the phase beyond the two bishops, and the lead in pawns from none to three.
        OPPOSITE_BISHOPS[8][4] = |others, _| (0, if others == 0 { -500 } else { -100 }), chances;
        /// By whether the side has a queen, and whether its opponent has.
        QUEENS[2][2] = (0, 0), chances;
        /// By the side's share of the phase, and its opponent's.
        ARMIES[13][13] = (0, 0), chances;
        /// By the kind of ending and the side's pawns.
        ENDING_PAWNS[Ending::SIZE][9] = (0, 0), chances;
        /// By the lead in points, from four behind.
        LEAD[16] = (0, 0), chances;
        /// By the side's pawns, and its opponent's.
        ALL_PAWNS[9][9] = (0, 0), chances;
    }

    /// Fades the score as the fifty-move clock runs.
    pub struct FiftyMoves as "fifty_moves" {
        /// In 32768ths a half-move. The first twenty count half as much again.
        FADE = (120, 200), range(0, 280);
    }
}

impl Term for MaterialChances {
    type Facts = Material;

    const THEME: Theme = Theme::WinningChances;
    // The table of queens is the simplest that always applies, so it holds the usual chances.
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("pawns", "material_chances.queens"),
        Overlap::new("ending", "material_chances.queens"),
        Overlap::new("armies", "material_chances.queens"),
        Overlap::new("ending_pawns", "material_chances.queens"),
        Overlap::new("lead", "material_chances.queens"),
        Overlap::new("all_pawns", "material_chances.queens"),
    ];

    #[inline(always)]
    fn read(&self, material: &Material, us: Color, r: &mut impl Reading) {
        let pawns = material.count(us, Piece::Pawn);
        let extra_pawns = pawns - material.count(!us, Piece::Pawn);
        let lead = material.piece_points(us) - material.piece_points(!us);
        let lead_class = match lead {
            ..0 => Lead::Behind,
            0 => Lead::Level,
            1..=2 => Lead::UpToTheExchange,
            3 => Lead::MinorPiece,
            4.. => Lead::More,
        };
        let ending = Ending::of(material);
        // A minor piece more needs a pawn to win with, and one pawn more seldom wins a rook ending.
        r.times(Self::PAWNS.by(lead_class).at(pawns as usize), 1);
        r.times(Self::ENDING.by(ending).at((extra_pawns + 2).max(0) as usize), 1);
        if material.has_opposite_bishops() && lead == 0 {
            // The defender holds every square of one colour, unless other pieces help the attack.
            let others = (material.phase() - 2) as usize / 2;
            r.times(Self::OPPOSITE_BISHOPS.at(others).at(extra_pawns.max(0) as usize), 1);
        }
        // The more is left on the board, the more ways there are to go wrong.
        r.times(
            Self::ARMIES.at(material.phase_of(us) as usize).at(material.phase_of(!us) as usize),
            1,
        );
        r.times(Self::ENDING_PAWNS.by(ending).at(pawns as usize), 1);
        r.times(Self::LEAD.at((lead + extra_pawns + 4).max(0) as usize), 1);
        r.times(
            Self::ALL_PAWNS.at(pawns as usize).at(material.count(!us, Piece::Pawn) as usize),
            1,
        );
        let has_queen = |side| material.count(side, Piece::Queen) > 0;
        r.times(Self::QUEENS.by(has_queen(us)).by(has_queen(!us)), 1);
    }

    #[inline]
    fn tell(&self, material: &Material, us: Color, words: &mut Words<'_>) {
        let diagram = Diagram::of(words);
        let both = |piece| diagram.pieces(us, piece) | diagram.pieces(!us, piece);
        words.usual().of(Self::QUEENS);
        if material.has_opposite_bishops() {
            let bishops = words.fault("The bishops are on opposite colours");
            bishops.of(Self::OPPOSITE_BISHOPS).showing(both(Piece::Bishop));
        }
        diagram.tell_few_pawns(us, words);
        if material.phase() == 0 {
            words.fact("Only kings and pawns are left");
        } else if matches!(Ending::of(material), Ending::OneRookEach | Ending::MoreRooks) {
            words.fault("Only rooks and pawns are left").showing(both(Piece::Rook));
        }
    }
}

axis! {
    /// What kind of ending the pieces make. All but the last have equal points in pieces.
    enum Ending {
        Pawns,
        MinorPieces,
        OneRookEach,
        MoreRooks,
        RooksAndMinorPieces,
        Queens,
        QueensAndMore,
        Unequal,
    }
}

impl Ending {
    #[inline(always)]
    fn of(material: &Material) -> Self {
        let both =
            |piece| material.count(Color::White, piece) + material.count(Color::Black, piece);
        if material.piece_points(Color::White) != material.piece_points(Color::Black) {
            return Self::Unequal;
        }
        match (both(Piece::Knight) + both(Piece::Bishop), both(Piece::Rook), both(Piece::Queen)) {
            (0, 0, 0) => Self::Pawns,
            (_, 0, 0) => Self::MinorPieces,
            (0, 2, 0) => Self::OneRookEach,
            (0, _, 0) => Self::MoreRooks,
            (_, _, 0) => Self::RooksAndMinorPieces,
            (0, 0, _) => Self::Queens,
            _ => Self::QueensAndMore,
        }
    }
}

axis! {
    /// A side's lead in the points of its pieces.
    enum Lead {
        Behind,
        Level,
        UpToTheExchange,
        MinorPiece,
        More,
    }
}

impl Step for FiftyMoves {
    type Facts = Placement;

    const THEME: Theme = Theme::WinningChances;
    const SCALES: bool = true;
    const GLOSSARY: &[(&str, &str)] = &[(
        "half-move",
        "One side's move. After a hundred without a capture or a pawn's move, the game is drawn.",
    )];
    const READS_CLOCK: bool = true;

    #[inline(always)]
    fn apply<R: Tapered>(&self, board: &Placement, total: R::Number, r: &mut R) -> R::Number {
        // A lead that has brought no progress for long is seldom a real one.
        let clock = board.halfmove_clock();
        total * (r.weight(Self::FADE) * -(clock + clock.min(20) / 2) + 32768) / 32768
    }

    #[inline]
    fn tell(&self, board: &Placement, _: Color, words: &mut Words<'_>) {
        // A short run of such moves is part of any game.
        if board.halfmove_clock() >= 20 {
            // The facts stop counting at a hundred.
            let more = if board.halfmove_clock() < 100 { "" } else { " or more" };
            let text = "No pawn has moved and nothing has been taken for $count half-moves";
            words
                .fault(format_args!("{text}{more}"))
                .counting(board.halfmove_clock().unsigned_abs());
        }
    }
}
