//! A piece against a pawn.
//!
//! A minor piece draws by giving itself up for the pawn, so the pawn wins only if the piece is too
//! late or is driven off. A rook or a queen must win the pawn for nothing, which is a race between
//! the two kings.

use core::iter::successors;

use steinitz_board::{Bitboard, Color, Piece, Square, attacks};
use steinitz_facts::Placement;

use super::{
    KnownEndings as Tables,
    claim::{Claim, Means, from, kind, steps},
    runner::{Runner, around},
};

/// Who plays for the win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Duel {
    PawnBeatsKnight,
    PawnBeatsBishop,
    PawnBeatsRook,
    RookWins,
    QueenWins,
}

/// How soon the piece can attack a square that the pawn has yet to cross.
#[derive(Clone, Copy)]
pub(super) enum Guard {
    TooLate,
    JustInTime,
    WithTimeToSpare,
    Already,
    /// It stands in the pawn's way.
    Blockade,
}

#[derive(Clone, Copy)]
enum Tactic {
    None,
    /// The pawn or its king attacks the piece.
    PieceAttacked,
    /// The pawn's next step does, or gives check.
    PushWithTempo,
    /// The piece attacks the pawn, and its king does not protect it.
    PawnHangs,
    /// The piece can attack both the king and the pawn or its path, from a safe square.
    Fork,
    /// The piece holds a rank between the pawn and its king.
    EscortCutOff,
    /// The pawn may not move, as it shields its king.
    Pinned,
    /// The piece attacks the pawn's next square, and its king does not.
    NextSquareHeld,
}

pub(super) fn pawn_wins(
    board: &Placement,
    us: Color,
    pawn: Square,
    piece: Square,
) -> Option<Claim> {
    let duel = match kind(board, piece) {
        Piece::Knight => Duel::PawnBeatsKnight,
        Piece::Bishop => Duel::PawnBeatsBishop,
        Piece::Rook => Duel::PawnBeatsRook,
        _ => return None,
    };
    let runner = Runner::new(board, us, pawn);
    // A rook that is in time loses only to a trick, for which the pawn needs the move.
    if duel == Duel::PawnBeatsRook && !runner.to_move && !is_late(&runner, Piece::Rook, piece) {
        return None;
    }
    let claim = Claim::by_pawn(board, us, Means::Pawn(pawn), pawn);
    Some(weigh(claim, duel, &runner, kind(board, piece), piece))
}

pub(super) fn piece_wins(
    board: &Placement,
    us: Color,
    piece: Square,
    pawn: Square,
) -> Option<Claim> {
    let duel = match kind(board, piece) {
        Piece::Rook => Duel::RookWins,
        Piece::Queen => Duel::QueenWins,
        _ => return None,
    };
    let runner = Runner::new(board, !us, pawn);
    let progress = 10 * runner.moves() - 15 * steps(runner.chaser, runner.next());
    let claim = Claim::new(board, us, Means::PieceAgainstPawn, progress);
    Some(weigh(claim, duel, &runner, kind(board, piece), piece))
}

fn is_late(runner: &Runner, piece: Piece, at: Square) -> bool {
    matches!(guard(runner, piece, runner.see(at)), Guard::TooLate)
}

fn weigh(claim: Claim, duel: Duel, runner: &Runner, piece: Piece, at: Square) -> Claim {
    let (Runner { pawn, escort, chaser, .. }, at) = (*runner, runner.see(at));
    let (guard, tactic) = (guard(runner, piece, at) as usize, tactic(runner, piece, at) as usize);
    let (table, turn, moves) = (duel as usize, runner.turn(), from(1, runner.moves()));
    let (goal, next, file) = (runner.goal(), runner.next(), runner.file());
    let distance = |king, square| from(1, steps(king, square));
    let [escort_files, chaser_files] = [escort, chaser].map(|king| runner.files_to(king));
    let shoulders = escort_files * chaser_files > 0 && escort_files.abs() < chaser_files.abs();
    let prospect = runner.prospect(Bitboard::EMPTY) as usize;
    // An escort that the piece keeps away is as good as further off.
    let to_protect = steps_to_protect(runner, piece, at);
    let detour = to_protect.saturating_sub(distance(escort, pawn));
    let race = Tables::DUEL_RACE.at(table).at(turn).at(moves);
    let claim = claim.given(&[
        race.at(distance(escort, goal) + detour).at(distance(chaser, goal)),
        Tables::DUEL_GUARD.at(table).at(guard).at(moves).at(prospect),
        Tables::DUEL_HARASSMENT.at(table).at(turn).at(guard).at(distance(escort, at)),
        Tables::DUEL_ESCORT
            .at(table)
            .at(from(-3, runner.ranks_to(escort)))
            .at(from(-3, escort_files)),
        Tables::DUEL_CHASER
            .at(table)
            .at(from(-4, runner.ranks_to(chaser)))
            .at(from(-3, chaser_files)),
        Tables::DUEL_NEARER
            .at(table)
            .at(turn)
            .at(distance(escort, next) + detour)
            .at(distance(chaser, next)),
        Tables::DUEL_FILE.at(table).at(file).at(moves).at(from(0, steps(escort, goal))),
        Tables::DUEL_TACTIC.at(table).at(turn).at(moves).at(tactic),
        Tables::DUEL_HUNT
            .at(table)
            .at(turn)
            .at(moves)
            .at(moves_to_attack(runner, piece, at))
            .at(to_protect),
        Tables::DUEL_SHOULDER.at(table).at(shoulders.into()).at(from(2, steps(escort, chaser))),
    ]);
    if duel != Duel::QueenWins || runner.moves() > 1 || steps(escort, pawn) > 1 {
        return claim;
    }
    let escort_place = Tables::SEVENTH_ESCORT.at(file).at(turn).at(from(-1, escort_files));
    let claim = claim.given(&[escort_place.at(from(-1, runner.ranks_to(escort)))]);
    if !matches!(pawn, Square::A7 | Square::C7) {
        return claim;
    }
    // These pawns draw by stalemate in the corner, unless the other king is near enough to mate.
    let table = Tables::SEVENTH_CHASER.at(file / 2).at(turn).at((escort_files > 0).into());
    claim.given(&[table.at(distance(chaser, Square::B6)).at(distance(chaser, Square::D7))])
}

/// The moves that the piece needs to attack the pawn from a safe square, up to two.
fn moves_to_attack(runner: &Runner, piece: Piece, at: Square) -> usize {
    let (reach, safe) = scope(runner, piece);
    match reach(runner.pawn) {
        posts if posts.contains(at) => 0,
        posts if (posts & reach(at) & safe).any() => 1,
        _ => 2,
    }
}

/// The steps that the escort needs to protect the pawn, up to three, around what the piece attacks.
fn steps_to_protect(runner: &Runner, piece: Piece, at: Square) -> usize {
    let attacked = attacks::piece(piece, Color::Black, at, runner.pawn.bitboard());
    let open = !(attacked | attacks::king(runner.chaser));
    let walk = successors(Some(runner.escort.bitboard()), |&reached| Some(around(reached) & open));
    walk.take(3).take_while(|&reached| (reached & attacks::king(runner.pawn)).is_empty()).count()
}

/// The piece's attacks from a square, and the squares where it is safe.
fn scope(runner: &Runner, piece: Piece) -> (impl Fn(Square) -> Bitboard, Bitboard) {
    let Runner { pawn, escort, chaser, .. } = *runner;
    let men = pawn.bitboard() | escort.bitboard() | chaser.bitboard();
    let attacked = attacks::pawns(pawn.bitboard(), Color::White)
        | attacks::king(escort) & !attacks::king(chaser);
    (move |square| attacks::piece(piece, Color::Black, square, men), !(men | attacked))
}

fn guard(runner: &Runner, piece: Piece, at: Square) -> Guard {
    let (reach, safe) = scope(runner, piece);
    let spread = |squares: Bitboard| squares.into_iter().fold(squares, |all, at| all | reach(at));
    // A rook behind the pawn sees its path as soon as the pawn has moved.
    let behind = matches!(piece, Piece::Rook | Piece::Queen) && at.file() == runner.pawn.file();
    if runner.path().contains(at) {
        return Guard::Blockade;
    } else if (reach(at) & runner.path()).any() || behind && reach(at).contains(runner.pawn) {
        return Guard::Already;
    }
    let mut posts = at.bitboard();
    let has = runner.half_moves() / 2;
    let mut spare = -1;
    for needs in 1..=has.min(3) {
        posts = spread(posts) & safe;
        // With each move that the piece needs, the pawn leaves a square of its path behind.
        let held = runner
            .path()
            .into_iter()
            .filter(|&square| ((reach(square) | square.bitboard()) & posts).any());
        if let Some(last) = held.last() {
            spare = spare.max(has - needs - steps(last, runner.goal()));
        }
        let file = Bitboard::file(runner.pawn.file());
        if matches!(piece, Piece::Rook | Piece::Queen) && (reach(runner.pawn) & file & posts).any()
        {
            spare = spare.max(has - needs);
        }
        if spare > 0 {
            return Guard::WithTimeToSpare;
        }
    }
    if spare == 0 { Guard::JustInTime } else { Guard::TooLate }
}

fn tactic(runner: &Runner, piece: Piece, at: Square) -> Tactic {
    let (Runner { pawn, escort, chaser, .. }, (reach, safe)) = (*runner, scope(runner, piece));
    let is_loose = |square| steps(escort, square) > 1;
    let checks = reach(at) & reach(escort) & safe;
    let mut targets = (pawn.bitboard() | runner.goal().bitboard()).into_iter();
    let cut = (escort.rank() + 1..=pawn.rank()).contains(&at.rank());
    let pushed = attacks::pawns(runner.next().bitboard(), Color::White);
    let shields = attacks::between(at, escort).contains(pawn) && reach(escort).contains(pawn);
    if !safe.contains(at) {
        Tactic::PieceAttacked
    } else if shields && reach(at).contains(pawn) && at.file() != pawn.file() {
        Tactic::Pinned
    } else if reach(at).contains(runner.next()) && is_loose(runner.next()) {
        Tactic::NextSquareHeld
    } else if runner.to_move && (pushed.contains(at) || pushed.contains(chaser))
        || runner.to_move && runner.moves() == 1 && attacks::line(runner.goal(), chaser).any()
    {
        Tactic::PushWithTempo
    } else if matches!(piece, Piece::Rook | Piece::Queen) && cut {
        Tactic::EscortCutOff
    } else if reach(at).contains(pawn) && is_loose(pawn) {
        Tactic::PawnHangs
    } else if targets.any(|target| (checks & reach(target)).any()) {
        Tactic::Fork
    } else {
        Tactic::None
    }
}
