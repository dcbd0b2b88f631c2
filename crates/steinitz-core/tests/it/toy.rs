//! A game of stones on 64 squares, with a term of every kind.

use proptest::{prelude::*, test_runner::RngSeed};
use steinitz_core::*;

pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Board {
    pub(crate) stones: Stones,
    pub(crate) turn: Color,
    pub(crate) phase: i32,
    pub(crate) clock: i32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stones(pub(crate) [u64; 2]);

/// One stone's square.
pub(crate) struct Stone(u32);

/// White is to move, in the middlegame.
pub(crate) fn board(white: u64, black: u64) -> Board {
    Board { stones: Stones([white, black]), turn: Color::White, phase: 16, clock: 0 }
}

pub(crate) fn boards() -> impl Strategy<Value = Board> {
    (any::<[u64; 3]>(), any::<bool>(), 0..=16, 0..100).prop_map(
        |([a, b, c], turn, phase, clock)| Board {
            turn: Color::ALL[usize::from(turn)],
            phase,
            clock,
            ..board(a & b & c, a & b & !c)
        },
    )
}

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..Default::default() }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Toy;

impl Domain for Toy {
    const GAME: &'static str = "toy";
    const FULL_PHASE: i32 = 16;

    type Facts = Board;

    fn phase(board: &Board) -> i32 {
        board.phase
    }

    fn path(&self) -> &'static str {
        "toy"
    }
}

impl Reads<Board> for Toy {
    fn side_to_move(board: &Board) -> Color {
        board.turn
    }

    fn visit<V: Visitor<Board>>(&self, board: &Board, visitor: V) -> V::Output {
        visitor.visit(board)
    }
}

impl Shows<()> for Board {
    fn show(&self) -> &() {
        &()
    }
}

impl Shows<Stones> for Board {
    fn show(&self) -> &Stones {
        &self.stones
    }
}

impl Key for Stones {
    const TABLE: &'static str = "stones";
    const BYTES: usize = 4096;

    fn words(&self) -> [u64; 3] {
        [self.0[0], self.0[1], 0]
    }

    fn from_words([white, black, _]: [u64; 3]) -> Self {
        Self([white, black])
    }
}

impl Lists<Stone> for Board {
    fn each(&self, side: Color, mut visit: impl FnMut(&Stone)) {
        let stones = self.stones.0[side.index()];
        (0..64).filter(|square| stones >> square & 1 != 0).for_each(|square| visit(&Stone(square)));
    }
}

weights! {
    pub(crate) struct Count as "count" {
        STONE = (100, 60), range(-1000, 1000);
    }

    pub(crate) struct Corners as "corners" {
        HELD = (30, 10);
        /// For White alone, on any board.
        FIRST_MOVE = (7, 7);
    }

    /// By the stone's rank up to the third, and whether its file is odd.
    pub(crate) struct Places as "places" {
        SQUARE[3][2] = |rank, odd| (10 * rank + odd, -rank), centered;
    }

    /// By the stone's square, up to the sixth.
    pub(crate) struct Rows as "rows" {
        FLAT[2][3] = |row, column| (1000 * (3 * row + column), 0), range(0, 4500), stride(8);
    }

    pub(crate) struct Pressure as "pressure" {
        /// Each stone on the first rank.
        EXPOSED = (100, 20), danger;
        /// Each on the second.
        ATTACKER = (64, 32), attack;
        /// Each on the third.
        PASSIVE = (-256, -128), chances;
    }

    /// A product of two weights and the number of stones.
    pub(crate) struct Harmony as "harmony" {
        FACTORS[2] = (12, 20);
    }

    /// Multiplies by a weight, in 64ths, and subtracts the danger.
    pub(crate) struct Damp as "damp" {
        SHARE = (32, 48);
    }

    pub(crate) struct Fade as "fade" {}
}

macro_rules! terms {
    ($($term:ident: $facts:ty = |$seen:ident, $us:pat_param, $r:ident| $body:block)*) => {$(
        impl Term for $term {
            type Facts = $facts;

            fn read(&self, $seen: &$facts, $us: Color, $r: &mut impl Reading) $body
        }
    )*};
}

terms! {
    Count: Stones = |stones, us, r| { r.on(Self::STONE, stones.0[us.index()]) }
    Corners: Stones = |stones, us, r| {
        r.on(Self::HELD, stones.0[us.index()] & CORNERS);
        r.times(Self::FIRST_MOVE, (us == Color::White).into());
    }
    Places: Stone = |stone, _, r| {
        r.on(Self::SQUARE.at(stone.0 as usize / 8).at(stone.0 as usize % 2), 1u64 << stone.0);
    }
    Rows: Stone = |stone, _, r| { r.on(Self::FLAT.flat(stone.0 as usize), 1u64 << stone.0) }
    Pressure: Stones = |stones, us, r| {
        r.on(Self::EXPOSED, stones.0[us.index()] & 0xff);
        r.on(Self::ATTACKER, stones.0[us.index()] & 0xff00);
        r.on(Self::PASSIVE, stones.0[us.index()] & 0xff_0000);
    }
    Harmony: Board = |board, us, r| {
        let stones = board.stones.0[us.index()];
        let ([a, b], [c, d]) = (r.pair(Self::FACTORS.at(0)), r.pair(Self::FACTORS.at(1)));
        r.add([a * c, b * d.abs()].map(|half| half * stones.how_many() / 16), stones);
    }
}

impl Step for Damp {
    type Facts = ();

    fn apply<R: Tapered>(&self, _: &(), total: R::Number, r: &mut R) -> R::Number {
        total * r.weight(Self::SHARE) / 64 - r.gauge(Gauge::Danger, Color::White)
            + r.gauge(Gauge::Danger, Color::Black)
    }
}

impl Step for Fade {
    type Facts = Board;

    const READS_CLOCK: bool = true;

    fn apply<R: Tapered>(&self, board: &Board, total: R::Number, _: &mut R) -> R::Number {
        total * (200 - board.clock) / 200
    }
}

pub(crate) fn stack<T: Terms<Board>>(terms: T) -> Stack<Toy, T> {
    Stack::new("simple", terms, ())
}

/// Every wrapper and every step. The group's step reads a gauge that a later term feeds further.
pub(crate) fn everything() -> Stack<Toy, impl Terms<Board>, impl Steps<Board>> {
    weights! {
        struct Crowding as "crowding" {
            STONE = (9, 4), danger;
        }
    }
    terms! { Crowding: Stones = |stones, us, r| { r.on(Self::STONE, stones.0[us.index()]) } }

    let group = Transformed::new("group", (Cached::<Stones, _>::new(Pressure), Harmony), Damp);
    stack((Count, group, Each::<Stone, _>::new(Places), Crowding)).then((
        DangerCurve,
        Scaling,
        Distortion,
        Fade,
    ))
}

/// White's score.
pub(crate) fn white(stack: &mut impl Evaluator<Board>, board: Board) -> i32 {
    stack.evaluate_for(&board, Color::White).centipawns()
}

/// Sets one field, and leaves the others as they are.
pub(crate) fn set<T: Terms<Board>, S: Steps<Board>>(
    stack: &mut Stack<Toy, T, S>,
    name: &str,
    pairs: &[[i32; 2]],
) {
    let mut weights = stack.weights();
    weights.set(name, stack.layout().field(name).unwrap().shape(), pairs);
    assert_eq!(stack.set_weights(&weights), Ok(vec![]));
}
