//! The ready stacks.

use steinitz_core::__private::Ready;
use steinitz_facts::{Forces, Kings, Material, Officer, Outlook, Pawns, Structure};

use crate::{
    Cached, Chess, Dormant, Each, EachApart, Facts, Revision, Stack, Steps, Terms, Transformed,
    Weights, terms::*, tuned,
};

/// A stack whose score is compiled in this crate, and not again in each host.
type ReadyStack<T, S> = Stack<Chess, Ready<T>, Ready<S>>;

/// The same in a debug build only. A small stack is soon compiled, and in an optimised host the
/// copy of the board would add a tenth to its cost.
type SmallStack<T, S> = Stack<Chess, Ready<T, IS_DEBUG>, Ready<S, IS_DEBUG>>;
const IS_DEBUG: bool = cfg!(debug_assertions);

/// The type of [`material()`].
pub type MaterialCount = Stack<Chess, PieceValues>;

/// The type of [`classic()`]. Name it only by this alias, since its parts may change.
pub type Classic = SmallStack<
    (
        Cached<
            Structure,
            (
                PieceValues,
                Trading,
                Cached<Pawns, (Doubled, Isolated, Backward, Passed, Chain, Phalanx)>,
            ),
        >,
        Transformed<Cached<Kings, (Shelter, Holes, KingOpenFiles)>, ByMaterial>,
        (Center, KingAttack, Castled, CastlingRights, RookOpenFile, RookSeventh, BackRank),
    ),
    KnownDraws,
>;

/// The type of [`fast()`]. Name it only by this alias, since its parts may change.
pub type Fast = SmallStack<
    (
        // The sooner a miss is known, the less it costs.
        Cached<Kings, (PawnSquares, Doubled, Isolated, Phalanx, Passed, PasserKings)>,
        PieceValues,
        PieceSquares,
        BishopPair,
        Tempo,
    ),
    KnownDraws,
>;

/// All that `standard` knows without looking at where the pieces or the kings stand.
type Slowest = (
    (BadBishop, PawnsAndPieces),
    Cached<Material, (PieceValues, Imbalance, Company, MaterialChances)>,
    Cached<
        Pawns,
        (
            (PawnChances, Rams),
            (PawnPlaces, Doubled, Isolated, Backward, Passed, Candidates, Formation, PawnPairs),
        ),
    >,
);

/// The same with the kings.
type Slow = (
    (PassersAndPieces, KingAndPieces),
    Cached<Kings, (KingPlaces, KingAndPawns, PawnsByKings, Ramparts, PasserKings)>,
    Cached<Forces, Slowest>,
);

/// The type of [`standard()`]. Name it only by this alias, since its parts may change.
pub type Standard = ReadyStack<
    (
        Each<Officer, (Posts, Mobility, PostsAndMobility)>,
        (Outposts, Checks, KingPressure, Tempo, Targets, PasserAdvance),
        EachApart<Outlook, (PiecesAndFiles, PiecesAndKings)>,
        Dormant<(RookFiles, PasserPath, Threats, Space, KingAttackers)>,
        // Last, so that its slot has arrived, and a miss finds the registers free.
        Cached<Structure, Slow>,
    ),
    (DangerCurve, Scaling, Overwhelming, FiftyMoves, Endgames, KnownEndings, KnownDraws),
>;

/// The plain count: 100, 300, 300, 500 and 900.
///
/// ```
/// use steinitz::{Position, prelude::*};
///
/// let rook_up: Position = "4k3/p7/8/8/8/8/P7/R3K3 w - - 0 1".parse().unwrap();
/// assert_eq!(steinitz::material().evaluate(&rook_up).centipawns(), 500);
/// ```
pub fn material() -> MaterialCount {
    Stack::new("material", PieceValues, ()).with_revisions([])
}

/// The terms of the classic programs: material and trading, pawn structure, king safety, the
/// centre, and a few bonuses.
///
/// ```
/// use steinitz::{Position, prelude::*};
///
/// assert!(steinitz::classic().explain(&Position::default()).find("king_safety").is_some());
/// ```
pub fn classic() -> Classic {
    let king_safety = Transformed::new("king_safety", Cached::default(), ByMaterial);
    let terms = (Cached::default(), king_safety, Default::default());
    shipped(Ready(terms), [], &[&tuned::classic::WEIGHTS])
}

/// Tapered material and piece-square tables, with a few cheap terms.
///
/// ```
/// use steinitz::{Position, prelude::*};
///
/// let rook_up: Position = "4k3/p7/8/8/8/8/P7/R3K3 w - - 0 1".parse().unwrap();
/// assert!(steinitz::fast().evaluate(&rook_up).centipawns() > 300);
/// ```
pub fn fast() -> Fast {
    shipped(Default::default(), [], &[&tuned::fast::WEIGHTS])
}

/// The strongest evaluation.
///
/// ```
/// use steinitz::{Position, prelude::*};
///
/// let rook_up: Position = "4k3/p7/8/8/8/8/P7/R3K3 w - - 0 1".parse().unwrap();
/// assert!(steinitz::standard().evaluate(&rook_up).centipawns() > 300);
/// ```
pub fn standard() -> Standard {
    let second = ADDED_SECOND.iter().copied().fold(Revision::new(2), Revision::adds);
    let second = DROPPED_SECOND.iter().copied().fold(second, Revision::drops);
    shipped(Default::default(), [second], &[&tuned::standard_1::WEIGHTS, &tuned::standard::WEIGHTS])
}

/// What the second revision of `standard` added.
const ADDED_SECOND: &[&str] = &[
    "company",
    "pawn_places",
    "king_places",
    "rams",
    "overwhelming",
    "known_endings",
    "pawns_by_kings",
    "posts_and_mobility",
    "pieces_and_files",
    "pieces_and_kings",
    "targets",
    "passer_advance",
];

/// What those say in more detail, or so nearly that it no longer earns its time.
const DROPPED_SECOND: &[&str] =
    &["rook_files", "passer_path", "threats", "space", "king_attackers"];

/// `weights` has the defaults of each revision, the oldest first.
fn shipped<T, S>(
    terms: T,
    revisions: impl IntoIterator<Item = Revision>,
    weights: &[&'static Weights],
) -> Stack<Chess, T, S>
where
    T: Terms<Facts>,
    S: Steps<Facts> + Default,
{
    let stack = Stack::new(weights[0].stack(), terms, S::default()).with_revisions(revisions);
    weights
        .iter()
        .try_fold(stack, |stack, weights| stack.with_defaults(weights))
        .expect("the shipped weights fit their stack")
}

/// The names that [`by_name`] knows, the strongest first.
#[cfg(feature = "by-name")]
pub const STACKS: &[&str] = &["standard", "fast", "classic", "material"];

/// A ready stack chosen at run time. It needs the feature `by-name`, since it compiles every
/// reading of every stack.
///
/// ```
/// use steinitz::{Position, prelude::*};
///
/// let mut eval = steinitz::by_name("material").unwrap();
/// assert_eq!(eval.evaluate(&Position::default()).centipawns(), 0);
/// ```
#[cfg(feature = "by-name")]
pub fn by_name(name: &str) -> Option<alloc::boxed::Box<dyn crate::Model<crate::Position>>> {
    use alloc::boxed::Box;

    Some(match name {
        "standard" => Box::new(standard()),
        "fast" => Box::new(fast()),
        "classic" => Box::new(classic()),
        "material" => Box::new(material()),
        _ => return None,
    })
}
