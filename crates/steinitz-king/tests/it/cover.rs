use steinitz_core::{Cached, Color, Evaluator, Stack, Transformed};
use steinitz_facts::{Chess, Kings};
use steinitz_king::*;

use crate::support::{expect, position};

#[test]
fn shelter() {
    expect(
        Shelter,
        &[
            "Kg1 f2 g2 h2 v:",
            "Kg1 f2 g3 h2 v: advanced @ g3",
            "Kg1 f2 g4 h2 v: missing @ g2",
            "Kg1 e2 f3 v: advanced missing*2 @ f3 g2 h2",
            "Kg1 f2 g2 v h3: missing @ h2",
            // In the corner there are two files, and a pawn beside the king covers it too.
            "Kh1 g2 h2 v:",
            "Ka1 v: missing*2 @ a2 b2",
            "Kg2 f2 g3 h2 v:",
            "Kg3 f2 g2 h2 v: missing*3 @ f4 g4 h4",
        ],
    );
}

#[test]
fn holes() {
    expect(
        Holes,
        &[
            "Kg1 f2 g2 h2 v:",
            "Kg1 f2 g3 h2 v: square*2 @ f3 h3",
            "Kg1 e2 f2 g3 h2 v: square @ h3",
            "Kg1 f3 g2 h3 v: square @ g3",
            "Kb1 v: square*3 @ a3 b3 c3",
            "Kh2 g3 h3 v: square*2 @ g3 h3",
            "Ke4 d2 e2 v:",
        ],
    );
}

#[test]
fn king_open_files() {
    expect(
        KingOpenFiles,
        &[
            "Kg1 f2 g2 h2 v f7 g7 h7:",
            "Kg1 f2 g2 h2 v f7 h7: half_open @ g1",
            "Kg1 f2 h2 v f7 h7: open @ g1",
            "Kg1 f2 v: open*2 half_open @ f1 g1 h1",
            // Only the king's own side has these files open.
            "Kg1 v f7 g7 h7:",
            "Kh1 v g7 h7:",
        ],
    );
}

#[test]
fn safety_is_multiplied_by_the_material() {
    let cover = Cached::<Kings, _>::new((Shelter, Holes, KingOpenFiles));
    let safety = Transformed::new("king_safety", cover, ByMaterial);
    let mut stack = Stack::<Chess, _>::new("king", safety, ());
    // Each pair of pieces leaves in turn, so every probe after the first is a hit.
    let pieces = [("Qd1", "Qd8"), ("Ra1 Rf1", "Ra8 Rf8"), ("Nb1 Nc3 Bc1 Be2", "Nb8 Nc6 Bc8 Be7")];
    let scores = [0, 1, 2, 3].map(|traded| {
        let (white, black): (Vec<_>, Vec<_>) = pieces[traded..].iter().copied().unzip();
        let men = format!("Kg1 f2 h2 {} v Kg8 f7 g7 h7 {}", white.join(" "), black.join(" "));
        let parts = stack.explain(&position(&men)).parts.remove(0).parts;
        let bare: i32 = parts[..3].iter().map(|term| term.score).sum();
        let score = stack.evaluate_for(&position(&men), Color::White).centipawns();
        assert!((score - bare * (3 - traded as i32) / 3).abs() <= 2, "{men}: {score} of {bare}");
        score
    });
    assert!(scores.is_sorted_by(|before, after| before < after), "{scores:?}");
    assert_eq!(scores[3], 0);
    assert_eq!(stack.caches()[0].hits, 3);
}
