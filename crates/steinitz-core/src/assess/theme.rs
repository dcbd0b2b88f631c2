//! The headings under which a player thinks about a position.

/// A heading of an [`Assessment`](crate::Assessment). Each term names the one that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// What the men are worth, wherever they stand.
    Material,
    /// How the pawns stand to each other.
    PawnStructure,
    /// The pawns that no pawn can stop.
    PassedPawns,
    /// Where the pieces stand and what they reach, and the king's part in an ending.
    PieceActivity,
    /// The ground that each side holds.
    Space,
    /// Men under attack.
    Threats,
    /// Each king's cover, and the attack on it.
    KingSafety,
    /// Having the move.
    Tempo,
    /// What makes this lead harder or easier to win than most.
    WinningChances,
    /// Terms that name no theme.
    Other,
}

impl Theme {
    /// Every theme, in the order of an assessment.
    pub const ALL: &[Self] = &[
        Self::Material,
        Self::PawnStructure,
        Self::PassedPawns,
        Self::PieceActivity,
        Self::Space,
        Self::Threats,
        Self::KingSafety,
        Self::Tempo,
        Self::WinningChances,
        Self::Other,
    ];

    /// Its name for programs, such as `king_safety`.
    pub const fn name(self) -> &'static str {
        self.words()[0]
    }

    /// Its name for people, such as `King safety`.
    pub const fn title(self) -> &'static str {
        self.words()[1]
    }

    /// A sentence that defines it.
    pub const fn meaning(self) -> &'static str {
        self.words()[2]
    }

    const fn words(self) -> [&'static str; 3] {
        match self {
            Self::Material => {
                ["material", "Material", "What the men are worth, wherever they stand."]
            }
            Self::PawnStructure => [
                "pawn_structure",
                "Pawn structure",
                "How well each side's pawns look after each other.",
            ],
            Self::PassedPawns => [
                "passed_pawns",
                "Passed pawns",
                "Pawns that no enemy pawn can stop, and what helps or hinders them.",
            ],
            Self::PieceActivity => [
                "piece_activity",
                "Piece activity",
                "Where the pieces stand and how far they reach. In an ending the king counts too.",
            ],
            Self::Space => ["space", "Space", "The ground that each side holds or disputes."],
            Self::Threats => {
                ["threats", "Threats", "Men under attack, now or after a pawn's step."]
            }
            Self::KingSafety => {
                ["king_safety", "King safety", "Each king's cover, and the attack on it."]
            }
            Self::Tempo => ["tempo", "Tempo", "What it is worth to have the move."],
            Self::WinningChances => [
                "winning_chances",
                "Winning chances",
                "What makes this lead harder or easier to win than most leads of its size.",
            ],
            Self::Other => ["other", "Other", "Terms of the evaluation that name no theme."],
        }
    }
}
