//! A small chess stack with linear and non-linear weights, and positions labeled by it.

use steinitz_board::{BoardView, Piece, Position, Rules};
use steinitz_core::{
    Color, DangerCurve, Distortion, Domain, Evaluator, Game, Reading, Reads, Scaling, Shows, Stack,
    Term, Visitor, weights,
};
use steinitz_tune::{Dataset, Options};

/// Each side's pieces by kind, seen from its own side of the board.
pub(crate) struct Men(pub(crate) [[u64; 6]; 2]);

impl Shows<()> for Men {
    fn show(&self) -> &() {
        &()
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Plain;

impl Domain for Plain {
    const GAME: &'static str = "chess";
    const FULL_PHASE: i32 = 32;

    type Facts = Men;

    fn phase(men: &Men) -> i32 {
        men.0.as_flattened().iter().map(|men| men.count_ones() as i32).sum()
    }

    fn path(&self) -> &'static str {
        "plain"
    }
}

impl<B: BoardView> Reads<B> for Plain {
    fn side_to_move(board: &B) -> Color {
        board.side_to_move()
    }

    fn visit<V: Visitor<Men>>(&self, board: &B, visitor: V) -> V::Output {
        let men = |side| Piece::ALL.map(|piece| board.pieces(piece) & board.side(side));
        visitor.visit(&Men([men(Color::White), men(Color::Black).map(u64::swap_bytes)]))
    }
}

weights! {
    pub(crate) struct Material as "material" {
        VALUE[5] = |kind| ([100, 300, 300, 500, 900][kind as usize], 300), stride(4);
    }

    pub(crate) struct Pawns as "pawns" {
        RANK[8] = (0, 0), centered;
        ON_EDGE = (0, 0), range(-10, 10);
    }

    pub(crate) struct Invasion as "invasion" {
        /// Per enemy piece in our half.
        PIECE = (30, 30), danger;
        /// Per pawn of ours.
        PAWN = (0, 0), chances;
    }
}

impl Term for Material {
    type Facts = Men;

    fn read(&self, men: &Men, us: Color, r: &mut impl Reading) {
        (0..5).for_each(|kind| r.on(Self::VALUE.at(kind), men.0[us.index()][kind]));
    }
}

impl Term for Pawns {
    type Facts = Men;

    fn read(&self, men: &Men, us: Color, r: &mut impl Reading) {
        let pawns = men.0[us.index()][0];
        (0..8).for_each(|rank| r.on(Self::RANK.at(rank), pawns & 0xff << (8 * rank)));
        r.on(Self::ON_EDGE, pawns & 0x8181_8181_8181_8181);
    }
}

impl Term for Invasion {
    type Facts = Men;

    fn read(&self, men: &Men, us: Color, r: &mut impl Reading) {
        let pieces = men.0[(!us).index()][1..].iter().fold(0, |all, men| all | men);
        r.on(Self::PIECE, pieces >> 32);
        r.on(Self::PAWN, men.0[us.index()][0]);
    }
}

pub(crate) type Small =
    Stack<Plain, (Material, Pawns, Invasion), (DangerCurve, Scaling, Distortion)>;

/// The stack with its starting weights.
pub(crate) fn untuned() -> Small {
    Stack::new("small", Default::default(), Default::default())
}

/// The stack with the weights that the tests try to find again.
pub(crate) fn truth() -> Small {
    let mut stack = untuned();
    let mut weights = stack.weights();
    let ranks = [[0, 0], [-12, -30], [-9, -26], [-4, -17], [2, 0], [8, 23], [15, 50], [0, 0]];
    weights.set(
        "material.value",
        &[5],
        &[[70, 110], [280, 250], [310, 290], [420, 530], [850, 910]],
    );
    weights.set("pawns.rank", &[8], &ranks);
    weights.set("pawns.on_edge", &[], &[[-8, 5]]);
    weights.set("invasion.piece", &[], &[[90, 40]]);
    weights.set("invasion.pawn", &[], &[[-10, 35]]);
    weights.set("distortion.slope", &[2], &[[200, 300], [150, 230]]);
    stack.set_weights(&weights).unwrap();
    stack
}

/// Positions from random games, in the order of play, leaving out the hopeless ones.
pub(crate) fn positions(count: usize, seed: u64) -> Vec<Position> {
    let (mut random, mut judge) = (fastrand::Rng::with_seed(seed), truth());
    let start = Position::start(Rules::default(), 0);
    let (mut position, mut positions) = (start, Vec::new());
    while positions.len() < count {
        let moves = position.legal_moves();
        position = match random.choice(moves.iter()) {
            Some(&mv) if position.fullmove_number() < 120 => position.after(mv),
            _ => start,
        };
        if random.u8(..4) == 0
            && judge.evaluate_for(&position, Color::White).centipawns().abs() < 700
        {
            positions.push(position);
        }
    }
    positions
}

/// Positions with the true scores.
pub(crate) fn scored(count: usize, seed: u64) -> Dataset<Position> {
    let (mut data, mut judge) = (Dataset::new(), truth());
    for position in positions(count, seed) {
        data.push(&position, Some(judge.evaluate_for(&position, Color::White)), None);
    }
    data
}

/// Positions with wins and losses drawn by lot, at `k` times the true scores' odds.
pub(crate) fn played(count: usize, seed: u64, k: f64) -> Dataset<Position> {
    let (mut data, mut judge, mut random) =
        (Dataset::new(), truth(), fastrand::Rng::with_seed(!seed));
    for position in positions(count, seed) {
        let score = f64::from(judge.evaluate_for(&position, Color::White).centipawns());
        let won = random.f64() < 1.0 / (1.0 + 10f64.powf(-k * score / 400.0));
        data.push(&position, None, Some(won.into()));
    }
    data
}

/// The default options, changed by `edit`.
pub(crate) fn options(edit: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    edit(&mut options);
    options
}
