use proptest::prelude::*;
use steinitz_board::{Bitboard, Color, Piece, Piece::*, Position, Square};
use steinitz_core::{Domain, Lists, ListsApart, Reads};
use steinitz_facts::{Chess, Control, Guard, Officer, Outlook};

use crate::{Keep, all_where, facts, set, support::*};

/// The squares strictly between two that share a line.
fn between(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let step = |a: u8, b: u8| (i32::from(b) - i32::from(a)).signum();
    let step = step(from.file(), to.file()) + 8 * step(from.rank(), to.rank());
    (1..from.distance(to)).map(move |n| Square::new((from as i32 + i32::from(n) * step) as u32))
}

/// Whether the man attacks `to` along a line whose squares are all `clear`.
fn reaches(man: (Color, Piece), from: Square, to: Square, clear: impl Fn(Square) -> bool) -> bool {
    let (files, ahead) = apart(from, to, man.0);
    let (straight, diagonal) = ((files == 0) != (ahead == 0), files > 0 && files == ahead.abs());
    match man.1 {
        Pawn => (files, ahead) == (1, 1),
        Knight => files * ahead.abs() == 2,
        Bishop => diagonal && between(from, to).all(clear),
        Rook => straight && between(from, to).all(clear),
        Queen => (straight || diagonal) && between(from, to).all(clear),
        King => from.distance(to) == 1,
    }
}

/// The enemy slider that would check `side` if `square` were empty, and does not now.
fn pinner(position: &Position, side: Color, square: Square) -> Option<Square> {
    let king = position.king(side);
    let checks = |from, without| match position.man_on(from) {
        Some(man) if man.0 != side => {
            reaches(man, from, king, |at| Some(at) == without || position.man_on(at).is_none())
        }
        _ => false,
    };
    squares().find(|&from| checks(from, Some(square)) && !checks(from, None))
}

fn attacks(position: &Position, from: Square) -> Bitboard {
    let man @ (_, piece) = position.man_on(from).unwrap();
    let clear = |square| match position.man_on(square) {
        None => true,
        Some((_, Queen)) => piece != Queen,
        Some(other) => piece == Rook && other == man,
    };
    all_where(|to| reaches(man, from, to, clear))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn attack_maps_match_a_walk_along_each_line_on_every_path(position in positions()) {
        for side in Color::ALL {
            let lists = Piece::ALL.map(|piece| {
                let men = men(&position, side, piece).into_iter();
                men.map(|square| (square, attacks(&position, square))).collect::<Vec<_>>()
            });
            let attackers = |lists: &[Vec<(Square, Bitboard)>], at_least| all_where(|to| {
                lists.iter().flatten().filter(|man| man.1.contains(to)).count() >= at_least
            });
            // Bishops count as one man, and so do queens.
            let mut merged = lists.clone();
            for kind in [Bishop, Queen].map(Piece::index) {
                merged[kind] = vec![(Square::A1, attackers(&lists[kind..=kind], 1))];
            }
            // So do three knights, or three rooks, where they all meet.
            for kind in [Knight, Rook].map(Piece::index) {
                let hits = |to| lists[kind].iter().filter(|man| man.1.contains(to)).count();
                let twice = all_where(|to| hits(to) > 0 && hits(to) % 2 == 0);
                merged[kind] = vec![(Square::A1, all_where(|to| hits(to) > 0)), (Square::A1, twice)];
            }
            let blockers = all_where(|square| pinner(&position, side, square).is_some());
            for path in Chess::paths() {
                let facts = path.visit(&position, Keep);
                for (kind, piece) in Piece::ALL.into_iter().enumerate() {
                    prop_assert_eq!(facts.attacks(side, piece), attackers(&lists[kind..=kind], 1));
                    prop_assert_eq!(&facts.attacks_by_piece(side, piece)[..], &lists[kind][..]);
                }
                prop_assert_eq!(facts.minor_attacks(side), attackers(&lists[1..3], 1));
                prop_assert_eq!(facts.attacked(side), attackers(&lists, 1));
                prop_assert_eq!(facts.attacked_twice(side), attackers(&merged, 2));
                prop_assert_eq!(facts.king_blockers(side), blockers);
            }
        }
    }

    #[test]
    fn each_target_is_listed_with_its_first_attacker_and_its_guard(position in positions()) {
        let facts = facts(&position);
        for side in Color::ALL {
            let first = |side, square| Piece::ALL.into_iter().find(|&by| facts.attacks(side, by).contains(square));
            let control = |side, square| match first(side, square) {
                None => Control::None,
                Some(_) if facts.attacked_twice(side).contains(square) => Control::Twice,
                Some(_) => Control::Once,
            };
            prop_assert!(squares().all(|square| facts.control(side, square) == control(side, square)));
            let target = |square| {
                let (_, victim) = position.man_on(square).filter(|man| man.0 != side && man.1 != King)?;
                let guard = match control(!side, square) {
                    _ if first(!side, square) == Some(Pawn) => Guard::Pawn,
                    Control::None => Guard::None,
                    Control::Once => Guard::One,
                    Control::Twice => Guard::Several,
                };
                Some((square, victim, first(side, square)?, control(side, square) == Control::Twice, guard))
            };
            let listed = facts.targets(side).map(|t| (t.square, t.matchup.victim(), t.matchup.attacker(), t.is_attacked_twice, t.guard));
            prop_assert_eq!(Vec::from_iter(listed), Vec::from_iter(squares().filter_map(target)));
            prop_assert_eq!(facts.camps()[0].passed().of(side), facts.pawns().passed(side));
        }
    }

    #[test]
    fn each_piece_sees_the_pawns_and_kings_with_the_enemy_king_on_the_left(position in positions()) {
        let facts = facts(&position);
        for side in Color::ALL {
            let mut listed = Vec::new();
            facts.each_apart(side, |outlook: &Outlook| listed.push(*outlook));
            let is_piece = |&square: &Square| position.man_on(square).is_some_and(|(owner, kind)| owner == side && kind != Pawn && kind != King);
            prop_assert!(listed.iter().map(Outlook::square).eq(squares().filter(is_piece)));
            let rightward = if position.king(!side).file() < 4 { 1 } else { -1 };
            for outlook in listed {
                let square = outlook.square();
                let files_from = |other: Square| rightward * (i32::from(square.file()) - i32::from(other.file()));
                let rank = |square: Square, side| i32::from(square.relative(side).rank());
                prop_assert_eq!(position.man_on(square), Some((side, outlook.piece())));
                prop_assert_eq!(outlook.rank() as i32, rank(square, side));
                let hindmost = |step: i32| [side, !side].map(|owner| {
                    let pawns = men(&position, owner, Pawn).into_iter().filter(|&pawn| files_from(pawn) == -step);
                    pawns.map(|pawn| rank(pawn, owner) as usize).min().unwrap_or(0)
                });
                prop_assert_eq!(outlook.files().map(|file| [file.ours(), file.theirs()]), [-2, -1, 0, 1, 2].map(hindmost));
                let kings = [side, !side].map(|owner| position.king(owner));
                prop_assert_eq!(
                    outlook.kings().map(|offset| [offset.ranks(), offset.files(), offset.steps()]),
                    kings.map(|king| [rank(square, side) - rank(king, side), files_from(king), square.distance(king).into()])
                );
            }
        }
    }

    #[test]
    fn checking_squares_are_those_from_which_a_man_reaches_the_king(position in positions()) {
        let facts = facts(&position);
        for side in Color::ALL {
            let (king, empty) = (position.king(side), |at| position.man_on(at).is_none());
            for piece in Piece::ALL {
                let checks = |from| piece != King && reaches((!side, piece), from, king, empty);
                prop_assert_eq!(facts.checking_squares(side, piece), all_where(checks));
            }
        }
    }

    #[test]
    fn each_officer_is_listed_once_with_its_safe_squares(position in positions()) {
        let facts = facts(&position);
        for side in Color::ALL {
            let mut listed = Vec::new();
            facts.each(side, |officer: &Officer| listed.push(*officer));
            prop_assert_eq!(
                listed.iter().map(|officer| (officer.piece(), officer.square())).collect::<Vec<_>>(),
                [Knight, Bishop, Rook, Queen]
                    .map(|piece| men(&position, side, piece).into_iter().map(move |at| (piece, at)))
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
            );
            for officer in listed {
                let cheaper = match officer.piece() {
                    Knight | Bishop => &Piece::ALL[..1],
                    piece => &Piece::ALL[..piece.index()],
                };
                let safe = all_where(|square| {
                    let taken = |at| apart(square, at, side) == (0, 1) && position.man_on(at).is_some();
                    let stuck = position.man_on(square) == Some((side, Pawn))
                        && (square.relative(side).rank() == 1 || squares().any(taken));
                    let covered = cheaper.iter().any(|&by| facts.attacks(!side, by).contains(square));
                    !stuck && !covered && square != position.king(side)
                });
                prop_assert_eq!(officer.safe_moves(), (safe & officer.attacks()).count() as usize);
                prop_assert_eq!(officer.attacks(), attacks(&position, officer.square()));
                let (prey, square) = (position.king(!side).relative(side), officer.square().relative(side));
                let post = if prey.file() < 4 { square } else { square.mirror() }.index()
                    + 64 * usize::from(prey.file() / 4 != position.king(side).file() / 4)
                    + 128 * usize::from((2..6).contains(&prey.file()))
                    + 256 * usize::from(prey.rank() < 6);
                prop_assert_eq!(officer.post(), post);
                prop_assert_eq!(64 * usize::from(officer.king_setting().bits()) + officer.facing_enemy_king().index(), post);
                prop_assert_eq!(officer.own_king(), position.king(side));
                prop_assert_eq!(officer.enemy_king(), position.king(!side));
            }
        }
    }
}

#[test]
fn a_pinned_piece_is_a_blocker_and_still_attacks() {
    let facts = facts(&position("Re3 Nd2 v Kh8 Re6 Bb4"));
    assert_eq!(facts.attacks(Color::White, Knight), set("b1 b3 c4 e4 f3 f1"));
    assert_eq!(facts.king_blockers(Color::White), set("d2 e3"));
}

#[test]
fn a_battery_attacks_twice() {
    let facts = facts(&position("Kh1 Ra1 Ra2 Bc1 Qd2 v a5 f4"));
    assert!(facts.attacked_twice(Color::White).contains(Square::A4));
    assert!(facts.attacked_twice(Color::White).contains(Square::F4));
    assert!(!facts.attacked(Color::White).contains(Square::G5));
}

#[test]
fn the_paths_run_from_the_portable_one_to_the_default() {
    let paths: Vec<Chess> = Chess::paths().collect();
    assert_eq!(paths[0].path(), "portable");
    assert_eq!(paths.last(), Some(&Chess::default()));
    assert!(paths.windows(2).all(|pair| pair[0].path() != pair[1].path()));
}
