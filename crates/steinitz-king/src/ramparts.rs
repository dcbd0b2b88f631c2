//! The king among the pawns, in detail.

use steinitz_board::{Bitboard, Color, Square, attacks};
use steinitz_core::{Overlap, Reading, Term, Theme, Words, weights};
use steinitz_facts::{
    Diagram, Kings,
    geometry::{
        OFFSETS, WIDE_CENTER, edge_file, facing, folded, king_zone, lowest_rank, offset, rank,
        ranks,
    },
};

use crate::words::{COVER, STORM, cover, storm};

weights! {
    /// Shelter and storm on the three files around the king. Tables go by the king's file from the
    /// edge, the file (outer, middle, inner) and the rank of the nearest pawn, 0 for none.
    pub struct Ramparts as "ramparts" {
        SHELTER[4][3][8] = |_, _, rank| (if rank == 0 { -20 } else { 20 - 8 * rank }, 0);
        STORM[4][3][8] = (0, 0);
        /// By the file, and the ranks of both pawns.
        FRONT[3][8][8] = (0, 0);
        FRONT_DANGER[3][8][8] = |_, rank, _| (if rank == 0 { 30 } else { 5 * rank }, 0), danger;
        /// By the king's rank, up to the fourth, and its file from the edge.
        SQUARE_DANGER[4][4] = (40, 0), danger;
        /// By the number of castling rights.
        CASTLING[3] = |rights| (20 * rights, 0);
        CASTLING_DANGER[3] = (0, 0), danger;
    }

    /// Where the king stands, and where each pawn stands from the two kings.
    pub struct KingAndPawns as "king_and_pawns" {
        /// By rank and file from the edge.
        KING[8][4] = |rank, file| (-10 * rank - 10 * file, 8 * file + 8 * rank.min(4)), centered;
        /// By whether the kings are on opposite wings, and the square with its king on the left.
        PAWN[2][64] = (0, 0);
        OWN_KING[OFFSETS] = (0, 0);
        ENEMY_KING[OFFSETS] = (0, 0);
        /// Danger to its own king, and to the other.
        GUARD[OFFSETS] = (0, 0), danger;
        ASSAULT[OFFSETS] = (0, 0), attack;
        /// By the distance to the nearest enemy pawn that no pawn protects, up to 4.
        TARGET[5] = (0, 0);
        /// By whether the kings are on opposite wings, and the king's rank.
        CHANCES[2][6] = (0, 0), chances;
        /// By the enemy king's rank, and its file from the edge.
        DEFENDER[5][4] = (0, 0), chances;
    }
}

/// For each square, those within 0, 1, 2 and 3 king moves.
pub(crate) static RINGS: [[Bitboard; 4]; 64] = {
    let (mut rings, mut king) = ([[Bitboard::EMPTY; 4]; 64], 0);
    while king < 64 {
        let (mut near, mut ring) = (Square::new(king as u32).bitboard(), 0);
        while ring < 4 {
            rings[king][ring] = near;
            let row = near.0 | near.beside().0;
            (near, ring) = (Bitboard(row | row << 8 | row >> 8), ring + 1);
        }
        king += 1;
    }
    rings
};

/// A table that applies once for each king, by its file from the edge.
const fn by_king_file(table: &'static str) -> Overlap {
    Overlap::new(table, "king_places.king").by(|[file, ..]| file, |[_, file, ..]| file)
}

impl Term for Ramparts {
    type Facts = Kings;

    const THEME: Theme = Theme::KingSafety;
    const ENDGAME_THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[COVER, STORM];
    const OVERLAPS: &[Overlap] = &[
        by_king_file("shelter").only(|[_, step, ..]| step == 0),
        by_king_file("shelter").only(|[_, step, ..]| step == 1),
        by_king_file("shelter").only(|[_, step, ..]| step == 2),
        by_king_file("storm").only(|[_, step, ..]| step == 0),
        by_king_file("storm").only(|[_, step, ..]| step == 1),
        by_king_file("storm").only(|[_, step, ..]| step == 2),
        Overlap::between_sides("front").by(|[step, ..]| step, |_| 0),
        Overlap::between_sides("castling").zero_where(|[rights, ..]| rights == 0),
        Overlap::new("front_danger", "king_and_pieces.army").only(|[step, ..]| step == 0),
        Overlap::new("front_danger", "king_and_pieces.army").only(|[step, ..]| step == 1),
        Overlap::new("front_danger", "king_and_pieces.army").only(|[step, ..]| step == 2),
        Overlap::new("square_danger", "king_and_pieces.army"),
        Overlap::new("castling_danger", "king_and_pieces.army")
            .zero_where(|[rights, ..]| rights == 0),
    ];

    #[inline(always)]
    fn read(&self, kings: &Kings, us: Color, r: &mut impl Reading) {
        // A king's own pawns keep the files closed, and the enemy's come to open them.
        let (king, pawns) = (kings.of(us), kings.pawns());
        let (king_file, king_rank) = (edge_file(king), rank(king, us));
        let in_front = ranks(Color::White, king_rank as u8, 7);
        let (ours, theirs) =
            (pawns.of(us).relative(us) & in_front, pawns.of(!us).relative(us) & in_front);
        // Counted from the king's edge of the board.
        let (outer, mirror) =
            (king_file.max(1) - 1, facing(Square::A1, king, Color::White).index());
        for step in 0..3 {
            let file = (outer + step) ^ mirror;
            let (shelter, storm) = (lowest_rank(ours, file), lowest_rank(theirs, file));
            r.on(Self::SHELTER.at(king_file).at(step).at(shelter), king);
            r.on(Self::STORM.at(king_file).at(step).at(storm), king);
            r.on(Self::FRONT.at(step).at(shelter).at(storm), king);
            r.times(Self::FRONT_DANGER.at(step).at(shelter).at(storm), 1);
        }
        r.on(Self::SQUARE_DANGER.at(king_rank).at(king_file), king);
        let rights = kings.castling_rooks(us).count() as usize;
        r.on(Self::CASTLING.at(rights), king);
        r.times(Self::CASTLING_DANGER.at(rights), 1);
    }

    #[inline]
    fn tell(&self, kings: &Kings, us: Color, words: &mut Words<'_>) {
        let (king, rooks) = (kings.of(us), kings.castling_rooks(us));
        if rooks.any() {
            let castling = words.merit("$man keeps the right to castle");
            castling.of(Self::CASTLING).of(Self::CASTLING_DANGER).about(king).showing(rooks);
        }
        Diagram::of(words).tell_place(king, words).of(Self::SQUARE_DANGER);
        // In the ending, these tables tell only how the pawns of one wing stand to each other. With
        // no pawns at all, what is left is the king's file.
        let theme =
            if kings.pawns().all().any() { Theme::PawnStructure } else { Self::ENDGAME_THEME };
        words.nothing().of(Self::SHELTER).of(Self::STORM).of(Self::FRONT).in_endgame().under(theme);
        storm(kings, us, us, words).of(Self::STORM);
        cover(kings, us, words);
    }
}

impl Term for KingAndPawns {
    type Facts = Kings;

    const THEME: Theme = Theme::KingSafety;
    const ENDGAME_THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[COVER, STORM];
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("king", "king_places.king")
            .by(|[rank, file, ..]| 4 * rank + file, |[rank, file, ..]| 4 * rank + file),
        Overlap::new("pawn", "pawn_places.pawn").by(
            |[_, square, ..]| folded(Square::new(square as u32), Color::White),
            |[rank, file, ..]| 4 * rank + file,
        ),
        Overlap::new("own_king", "material.pawn"),
        Overlap::new("enemy_king", "material.pawn"),
        Overlap::between_sides("target"),
        Overlap::new("chances", "material_chances.queens"),
        Overlap::new("defender", "material_chances.queens"),
    ];

    #[inline(always)]
    fn read(&self, kings: &Kings, us: Color, r: &mut impl Reading) {
        // Pawns shield a king in the middlegame. In the ending it guards its own and hunts the enemy's.
        let (king, enemy_king, pawns) = (kings.of(us), kings.of(!us), kings.pawns());
        let wings = kings.on_opposite_wings().into();
        r.on(Self::KING.at(rank(king, us)).at(edge_file(king)), king);
        for pawn in pawns.of(us) {
            r.on(Self::PAWN.at(wings).at(facing(pawn, king, us).index()), pawn);
            let (own, enemy) = (offset(king, pawn, us), offset(enemy_king, pawn, us));
            r.on(Self::OWN_KING.at(own), pawn);
            r.on(Self::ENEMY_KING.at(enemy), pawn);
            r.on(Self::GUARD.at(own), pawn);
            r.on(Self::ASSAULT.at(enemy), pawn);
        }
        let targets = pawns.of(!us) & !pawns.attacks(!us);
        let distance =
            RINGS[king.index()].iter().filter(|&&near| (near & targets).is_empty()).count();
        r.on(Self::TARGET.at(distance), king);
        r.times(Self::CHANCES.at(wings).at(rank(king, us)), 1);
        r.times(Self::DEFENDER.at(rank(enemy_king, !us)).at(edge_file(enemy_king)), 1);
    }

    #[inline]
    fn tell(&self, kings: &Kings, us: Color, words: &mut Words<'_>) {
        let (king, enemy_king, pawns, diagram) =
            (kings.of(us), kings.of(!us), kings.pawns(), Diagram::of(words));
        let within = |king: Square, steps: usize| RINGS[king.index()][steps];
        diagram.tell_active_king(king, words).of(Self::KING);
        diagram.tell_place(king, words).of(Self::KING);

        // A pawn on other files neither covers nor storms a king. Its offset tells where the king is.
        let aside = |king: Square| !king_zone(king).fill_files();
        let structure = Theme::PawnStructure;
        words.nothing().of(Self::PAWN).in_endgame().under(structure);
        words.nothing().of(Self::PAWN).in_middlegame().on(aside(king)).under(structure);
        words.nothing().of(Self::OWN_KING).in_middlegame().on(aside(king));
        words.nothing().of(Self::ENEMY_KING).in_middlegame().on(aside(enemy_king));

        // In the ending a king is a fighter, who guards its own pawns and goes for the enemy's.
        let (guarded, targets) = (
            attacks::king(king) & pawns.of(us),
            within(king, 2) & pawns.of(!us) & !pawns.attacks(!us),
        );
        match guarded.any() {
            _ if WIDE_CENTER.contains(king) || rank(king, us) > 3 => {
                diagram.tell_active_king(king, words).on(pawns.of(us))
            }
            true => words.merit("$man protects $others"),
            false if (within(king, 2) & pawns.of(us)).is_empty() => {
                words.fault("$man has no pawn of its own within two steps")
            }
            false => words.nothing(),
        }
        .of(Self::OWN_KING)
        .in_endgame()
        .about(king)
        .showing(guarded);
        let prey = "$man is within two steps of $others";
        match targets.any() {
            true => words.merit(prey),
            false => words.nothing(),
        }
        .of(Self::TARGET)
        .in_endgame()
        .about(king)
        .showing(targets);
        let exposed = within(enemy_king, 2) & pawns.of(us) & !pawns.attacks(us);
        match exposed.any() {
            true => words.fault(prey),
            false => words.nothing(),
        }
        .of(Self::ENEMY_KING)
        .in_endgame()
        .about(enemy_king)
        .showing(exposed);

        storm(kings, !us, us, words).of(Self::ENEMY_KING).of(Self::ASSAULT);
        cover(kings, us, words).of(Self::OWN_KING).of(Self::GUARD).of(Self::PAWN);
    }
}
