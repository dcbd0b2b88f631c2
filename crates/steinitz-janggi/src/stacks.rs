//! The ready stacks.

#[cfg(feature = "by-name")]
use alloc::boxed::Box;

use steinitz_core::{
    __private::Tabled, Cached, Dormant, Each, Revision, Stack, Steps, Terms, Transformed, Weights,
};

use crate::{
    Facts, Janggi,
    facts::{Material, Officer, Palaces, Pawns},
    terms::*,
    tuned,
};

/// The names that [`by_name`] knows, the strongest first.
#[cfg(feature = "by-name")]
pub const STACKS: &[&str] = &["standard", "parametric", "classic", "material"];

/// A ready stack chosen at run time. It needs the feature `by-name`, since it compiles every
/// reading of every stack.
#[cfg(feature = "by-name")]
pub fn by_name(name: &str) -> Option<Box<dyn crate::Model<crate::Position>>> {
    Some(match name {
        "standard" => Box::new(standard()),
        "parametric" => Box::new(parametric()),
        "classic" => Box::new(classic()),
        "material" => Box::new(material()),
        _ => return None,
    })
}

/// The type of [`material`].
pub type MaterialCount = Stack<Janggi, PieceValues, Deom>;

/// The official point count, at 50 centipawns a point, with Han's 1.5.
pub fn material() -> MaterialCount {
    Stack::new("material", PieceValues, Deom).with_revisions([])
}

type Activity = (NonCaptures, Attacking, Protecting);
type FullTables =
    (Each<Officer, PieceSquares>, Cached<Pawns, PawnSquares>, Cached<Palaces, PalaceSquares>);

/// The type of [`classic()`]. Name it only by this alias, since its parts may change.
pub type Classic = Stack<Janggi, (PieceValues, FullTables, Activity), (Distortion, Deom)>;

/// Piece values, published full tables, mobility, attack and protection, and a distortion.
pub fn classic() -> Classic {
    shipped(Default::default(), [], &[&tuned::classic::WEIGHTS])
}

/// The type of [`parametric()`]. Name it only by this alias, since its parts may change.
pub type Parametric = Stack<
    Janggi,
    (PieceValues, Tabled<GeneratedSquares>, Cached<Palaces, PalaceSquares>, Activity),
    (Distortion, Deom),
>;

/// [`classic`] with tables generated from a few parameters.
pub fn parametric() -> Parametric {
    shipped(Default::default(), [], &[&tuned::parametric::WEIGHTS])
}

type StandardTerms = (
    PieceValues,
    Cached<Material, (Imbalance, PointCount, MaterialChances, MatingForce, SafeLead)>,
    Each<Officer, (PieceSquares, Mobility, Blocked, IdleCannons, PiecesAndKings, PiecesAndPawns)>,
    Cached<Pawns, (PawnSquares, LinkedPawns)>,
    Cached<Palaces, (PalaceSquares, PalaceGuard, PalaceFormation)>,
    Dormant<(Attacking, Protecting, Threats, CannonScreens)>,
    (Targets, Cramped, KingLines, SafeChecks, Bikjang, Tempo),
);

/// The type of [`standard()`]. Name it only by this alias, since its parts may change.
pub type Standard = Stack<
    Janggi,
    (StandardTerms, Transformed<PalaceSafety, DangerCurve>),
    (Scaling, Distortion, MoveLimit, CountedDeom),
>;

/// The strongest stack.
pub fn standard() -> Standard {
    let safety = Transformed::new("palace_safety", PalaceSafety, DangerCurve);
    let second = ADDED_SECOND.iter().copied().fold(Revision::new(2), Revision::adds);
    let second = DROPPED_SECOND.iter().copied().fold(second, Revision::drops);
    let weights = [&tuned::standard_1::WEIGHTS, &tuned::standard::WEIGHTS];
    shipped((Default::default(), safety), [second], &weights)
}

/// What the second revision of `standard` added.
const ADDED_SECOND: &[&str] = &[
    "mating_force",
    "safe_lead",
    "blocked",
    "idle_cannons",
    "pieces_and_kings",
    "pieces_and_pawns",
    "palace_formation",
    "targets",
    "cramped",
    "safe_checks",
    "king_lines",
    "bikjang",
];

/// What those say in more detail.
const DROPPED_SECOND: &[&str] = &["attacking", "protecting", "threats", "cannon_screens"];

/// `weights` has the defaults of each revision, the oldest first.
fn shipped<T, S>(
    terms: T,
    revisions: impl IntoIterator<Item = Revision>,
    weights: &[&'static Weights],
) -> Stack<Janggi, T, S>
where
    T: Terms<Facts>,
    S: Steps<Facts> + Default,
{
    let stack = Stack::new(weights[0].stack(), terms, S::default()).with_revisions(revisions);
    weights
        .iter()
        .try_fold(stack, |stack, weights| stack.with_defaults(weights))
        .expect("the compiled-in weights fit their stack")
}
