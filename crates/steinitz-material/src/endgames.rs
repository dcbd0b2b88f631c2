//! Endings whose result is known, whatever the terms say.

use steinitz_board::{Bitboard, Color, Piece, Square};
use steinitz_core::{Number, Step, Tapered, Theme, Words, weights};
use steinitz_facts::{
    Material, Placement,
    geometry::{edge_file, rank, shade},
};

use crate::pawn_wins;

weights! {
    /// Verdicts on king and pawn against king, the wrong rook pawn, a side that cannot mate,
    /// drawish pawnless endings, and a bare king, which is driven to where it can be mated.
    pub struct Endgames as "endgames" {}
}

enum Verdict {
    /// The side's score is this.
    Exactly(i32),
    /// The side's score is this, on top of any lead that the terms give it.
    Bonus(i32),
    Drawish,
    CannotWin,
}

impl Step for Endgames {
    type Facts = Placement;

    const THEME: Theme = Theme::WinningChances;
    const GLOSSARY: &[(&str, &str)] = &[
        ("bare king", "One whose side has no other man."),
        (
            "holds the corner",
            "The king stands on or next to the square where the pawn would queen, and no enemy piece but the king can ever attack it.",
        ),
        ("holds the draw", "The game is drawn with best play."),
        (
            "minor piece",
            "A knight or a bishop. It counts as three pawns, a rook as five and a queen as nine.",
        ),
        (
            "rook's pawn",
            "A pawn on the a-file or the h-file. On that file it cannot queen past a king in the corner unless a piece can attack that corner.",
        ),
    ];

    #[inline(always)]
    fn apply<R: Tapered>(&self, board: &Placement, total: R::Number, r: &mut R) -> R::Number {
        let inner = !(Bitboard::file(0) | Bitboard::file(7));
        let pawns = board.pawns();
        if (pawns.of(Color::White) & inner).any() && (pawns.of(Color::Black) & inner).any() {
            return total;
        }
        let total = judge(board, Color::White, total, r);
        -judge(board, Color::Black, -total, r)
    }

    #[inline]
    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        let (pawns, their_king) = (board.pawns().of(us), board.king(!us));
        let can_they_win = || !matches!(verdict(board, !us), Some(Verdict::CannotWin));
        let sentence = match verdict(board, us) {
            None => return,
            Some(Verdict::Exactly(0)) => {
                words.fact("$them's king holds the draw against the lone pawn")
            }
            Some(Verdict::Exactly(_)) => words.fact("$us has enough to mate the bare king"),
            Some(Verdict::Bonus(_)) => words.merit("$them's king cannot stop the lone pawn"),
            Some(Verdict::Drawish) => {
                words.fault("$us has no pawns, and at most a minor piece more")
            }
            Some(Verdict::CannotWin) if pawns.any() => words
                .fault("$them's king holds the corner against the rook's pawn(s)")
                .counting(pawns.count()),
            // That a bare king cannot win is news only in a dead draw.
            Some(Verdict::CannotWin) if board.officers(us).is_empty() && can_they_win() => return,
            Some(Verdict::CannotWin) => {
                words.fault("$us has no pawns, and too little to force mate")
            }
        };
        sentence.showing(pawns | board.officers(us) | their_king.bitboard());
    }
}

/// `lead` is from `us`'s view.
#[inline(always)]
fn judge<R: Tapered>(board: &Placement, us: Color, lead: R::Number, r: &mut R) -> R::Number {
    let inner_pawns = board.pawns().of(us) & !(Bitboard::file(0) | Bitboard::file(7));
    if board.side(!us).several() && inner_pawns.any() {
        return lead;
    }
    match verdict(board, us) {
        Some(Verdict::Exactly(score)) => r.constant(score),
        Some(Verdict::Bonus(bonus)) => lead.at_least(0) + bonus,
        Some(Verdict::Drawish) => lead.at_most(0) + lead.at_least(0) / 6,
        // A little is left, so that the side still prefers to keep its men.
        Some(Verdict::CannotWin) => lead.at_most(0) + lead.at_least(0).at_most(640) / 32,
        None => lead,
    }
}

#[inline(always)]
fn verdict(board: &Placement, us: Color) -> Option<Verdict> {
    let (material, pawns) = (board.material(), board.pawns().of(us));
    let (king, their_king) = (board.king(us), board.king(!us));
    if !board.side(!us).several() {
        if can_force_mate(material, us) {
            // Above any score with the last defender on the board, so that it gets taken.
            return Some(Verdict::Exactly(2000 + 300 * material.points(us) + net(board, us)));
        }
        if let (Some(pawn), 2) = (pawns.first(), board.side(us).count()) {
            let wins = pawn_wins(us, king, pawn, their_king, board.side_to_move());
            let progress = 400 + 30 * rank(pawn, us) as i32;
            return Some(if wins { Verdict::Bonus(progress) } else { Verdict::Exactly(0) });
        }
    }
    let hopeless = match pawns.first() {
        // Two knights can mate while the defender has a pawn to move.
        None if material.count(us, Piece::Knight) == 2 && board.pawns().of(!us).any() => false,
        None if !can_force_mate(material, us) => true,
        None => return is_drawish(material, us).then_some(Verdict::Drawish),
        Some(pawn) => cannot_take_corner(board, us, pawn),
    };
    hopeless.then_some(Verdict::CannotWin)
}

/// Whether all our pawns are on the rook's file of this one, and nothing can drive the enemy king
/// from its corner.
#[inline(always)]
pub(crate) fn cannot_take_corner(board: &Placement, us: Color, pawn: Square) -> bool {
    let corner = Square::at(pawn.file(), 7).relative(us);
    edge_file(pawn) == 0
        && (board.pawns().of(us) & !Bitboard::file(pawn.file())).is_empty()
        && board.officers(us) == board.pieces(us, Piece::Bishop) & !shade(corner)
        && board.king(!us).distance(corner) <= 1
}

/// Without pawns, a minor piece more seldom wins an ending.
#[inline(always)]
fn is_drawish(material: &Material, us: Color) -> bool {
    let (ours, theirs) = (material.piece_points(us), material.piece_points(!us));
    // The exceptions: two bishops beat a knight, and a queen beats two minor pieces.
    let bishops = material.has_bishop_pair(us) && material.count(!us, Piece::Knight) * 3 == theirs;
    let queen = material.count(us, Piece::Queen) > 0 && theirs <= 6;
    ours <= 13 && ours - theirs <= 3 && !(bishops && ours > theirs || queen)
}

#[inline(always)]
pub(crate) fn can_force_mate(material: &Material, us: Color) -> bool {
    let knights = material.count(us, Piece::Knight);
    material.phase_of(us) > material.minors(us)
        || material.has_bishop_pair(us)
        || knights > 2
        || knights > 0 && material.count(us, Piece::Bishop) > 0
}

/// Progress toward mating a bare king.
#[inline(always)]
pub(crate) fn net(board: &Placement, us: Color) -> i32 {
    let (king, prey) = (board.king(us), board.king(!us));
    let (file, rank) = (i32::from(prey.file()), i32::from(prey.rank()));
    let apart = (file - i32::from(king.file())).abs() + (rank - i32::from(king.rank())).abs();
    let bishops = board.pieces(us, Piece::Bishop);
    let needs_corner =
        board.majors(us).is_empty() && bishops.any() && !board.material().has_bishop_pair(us);
    let driven = if needs_corner {
        // Only the corners of the bishop's colour will do: count from the other long diagonal.
        let light = (bishops & Bitboard::LIGHT).any();
        60 * if light { (file - rank).abs() } else { (7 - file - rank).abs() }
    } else {
        15 * ((2 * file - 7).abs() + (2 * rank - 7).abs())
    };
    driven + 12 * (14 - apart)
}
