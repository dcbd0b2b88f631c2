//! How much the kinds of pieces on the board endanger a king.

use steinitz_board::Color;
use steinitz_core::{Axis, Overlap, Reading, Term, Theme, Words, axis, weights};
use steinitz_facts::{
    Diagram, Structure,
    axes::{Army, Bishops, EDGE_FILES, RANKS},
    geometry::{edge_file, rank},
};

use crate::words::{AROUND, attack};

weights! {
    /// The king, by the pieces that could attack it.
    pub struct KingAndPieces as "king_and_pieces" {
        SQUARE[Hunter::SIZE][RANKS][EDGE_FILES] = (0, 0);
        /// Danger by the enemy's army, which counts from the start if that has a queen.
        ARMY[Army::SIZE] = |army| (70 * has_queen(army), 150 * has_queen(army)), danger, stride(2);
        /// Danger by its own bishops, and then the enemy's.
        BISHOPS[Bishops::SIZE][Bishops::SIZE][EDGE_FILES] = (0, 0), danger;
    }
}

axis! {
    /// The strongest enemy piece that could hunt a king down.
    enum Hunter { NoMajor, Rook, Queen }
}

fn has_queen(army: i32) -> i32 {
    Army::from_bits_retain(army as u8).contains(Army::QUEEN).into()
}

impl Term for KingAndPieces {
    type Facts = Structure;

    const THEME: Theme = Theme::KingSafety;
    const ENDGAME_THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[AROUND];
    // The table of armies is the simplest that always applies, so it holds the usual danger.
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("square", "king_places.king")
            .by(|[_, rank, file, ..]| 4 * rank + file, |[rank, file, ..]| 4 * rank + file)
            .zero_in_endgame_where(|[hunter, ..]| hunter == Hunter::NoMajor as usize),
        Overlap::new("bishops", "king_and_pieces.army"),
    ];

    #[inline(always)]
    fn read(&self, structure: &Structure, us: Color, r: &mut impl Reading) {
        let (king, material) = (structure.kings().of(us), structure.material());
        let army = material.kinds(!us);
        let hunter = match (army.contains(Army::QUEEN), army.contains(Army::ROOK)) {
            (true, _) => Hunter::Queen,
            (false, true) => Hunter::Rook,
            (false, false) => Hunter::NoMajor,
        };
        // A king hides from a queen, and can come out once the major pieces are gone.
        r.on(Self::SQUARE.by(hunter).at(rank(king, us)).at(edge_file(king)), king);
        r.on(Self::ARMY.by(army), king);
        // An attack along one colour is hard to meet without a bishop on it.
        let [ours, theirs] = [us, !us].map(|side| material.bishops(side, king.bitboard()));
        r.on(Self::BISHOPS.by(ours).by(theirs).at(edge_file(king)), king);
    }

    #[inline]
    fn tell(&self, structure: &Structure, us: Color, words: &mut Words<'_>) {
        let (king, diagram) = (structure.kings().of(us), Diagram::of(words));
        diagram.tell_active_king(king, words).of(Self::SQUARE);
        diagram.tell_place(king, words).of(Self::SQUARE);
        attack(us, us, words);
    }
}
