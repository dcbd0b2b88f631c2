use steinitz_board::{
    Bitboard, Color, Square,
    attacks::{self, Magic, Sliders},
};

fn squares(keep: impl Fn(Square) -> bool) -> Bitboard {
    Bitboard::FULL.into_iter().filter(|&square| keep(square)).collect()
}

fn apart(a: Square, b: Square) -> (i32, i32) {
    (i32::from(b.file()) - i32::from(a.file()), i32::from(b.rank()) - i32::from(a.rank()))
}

fn diagonal(a: Square, b: Square) -> bool {
    a != b && apart(a, b).0.abs() == apart(a, b).1.abs()
}

fn straight(a: Square, b: Square) -> bool {
    (a.file() == b.file()) != (a.rank() == b.rank())
}

#[test]
fn fixed_tables_match_their_definitions() {
    for a in Bitboard::FULL {
        assert_eq!(attacks::king(a), squares(|b| a.distance(b) == 1));
        assert_eq!(attacks::knight(a), squares(|b| (apart(a, b).0 * apart(a, b).1).abs() == 2));
        assert_eq!(attacks::bishop_rays(a), squares(|b| diagonal(a, b)));
        assert_eq!(attacks::rook_rays(a), squares(|b| straight(a, b)));
        for color in Color::ALL {
            let captures = squares(|b| diagonal(a, b) && apart(a, b).1 == color.sign());
            assert_eq!(attacks::pawns(a.bitboard(), color), captures);
        }
        for b in Bitboard::FULL {
            let in_line = |c| {
                let (ab, ac) = (apart(a, b), apart(a, c));
                (diagonal(a, b) || straight(a, b)) && ab.0 * ac.1 == ab.1 * ac.0
            };
            assert_eq!(attacks::line(a, b), squares(in_line));
            assert_eq!(
                attacks::between(a, b),
                squares(|c| in_line(c) && (a < c && c < b || b < c && c < a))
            );
        }
    }
}

/// Every set of blockers on the rays, with noise off them.
fn check_sliders(sliders: impl Sliders) {
    let mut random = fastrand::Rng::with_seed(2);
    for from in Bitboard::FULL {
        for (is_rook, rays) in
            [(false, attacks::bishop_rays(from)), (true, attacks::rook_rays(from))]
        {
            for set in std::iter::successors(Some(rays.0), |set| Some(set.checked_sub(1)? & rays.0))
            {
                let occupied = Bitboard(set | random.u64(..) & !rays.0);
                let is_seen = |&to: &Square| (attacks::between(from, to) & occupied).is_empty();
                let found = if is_rook {
                    sliders.rook(from, occupied)
                } else {
                    sliders.bishop(from, occupied)
                };
                assert_eq!(
                    found,
                    rays.into_iter().filter(is_seen).collect(),
                    "{from} {occupied:?}"
                );
            }
        }
    }
}

#[test]
fn every_slider_backend_matches_slow_rays() {
    check_sliders(Magic);
    #[cfg(target_arch = "x86_64")]
    if let Some(pext) = attacks::Pext::detect() {
        assert!(is_x86_feature_detected!("bmi2"));
        check_sliders(pext);
    }
}

#[test]
fn shifts_and_fills_match_a_square_by_square_version() {
    let mut random = fastrand::Rng::with_seed(3);
    assert_eq!(Bitboard::DARK, squares(|square| (square.file() + square.rank()) % 2 == 0));
    for _ in 0..300 {
        let set = Bitboard(random.u64(..) & random.u64(..) & random.u64(..));
        let reached = |step: &dyn Fn((i32, i32)) -> bool| {
            squares(|to| set.into_iter().any(|from| step(apart(from, to))))
        };
        assert_eq!(set.east(), reached(&|step| step == (1, 0)));
        assert_eq!(set.west(), reached(&|step| step == (-1, 0)));
        assert_eq!(set.fill_files(), reached(&|step| step.0 == 0));
        assert_eq!(set.flip(), squares(|to| set.contains(Square::at(to.file(), 7 - to.rank()))));
        assert_eq!(set.mirror(), squares(|to| set.contains(Square::at(7 - to.file(), to.rank()))));
        assert_eq!((set.first(), set.last()), (set.into_iter().min(), set.into_iter().max()));
        for color in Color::ALL {
            assert_eq!(set.forward(color), reached(&|step| step == (0, color.sign())));
            let ahead = reached(&|step| step.0 == 0 && step.1 * color.sign() >= 0);
            assert_eq!(set.fill_forward(color), ahead);
        }
    }
}
