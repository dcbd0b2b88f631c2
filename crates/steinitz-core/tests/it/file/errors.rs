//! Each mistake in a file is named, with its line.

use steinitz_core::Weights;

use super::{Count, Edge, STORED, Zones, stack};

fn error(text: &str) -> String {
    let mut stack = stack((Count, Edge, Zones));
    let before = stack.weights();
    let loaded = Weights::from_toml(text).and_then(|weights| stack.set_weights(&weights));
    assert_eq!(stack.weights(), before, "{text}");
    loaded.unwrap_err().to_string()
}

#[test]
fn each_mistake_is_named() {
    for (right, wrong, message) in [
        ("format = 1", "format = 2\nnew = 1", "line 1: unknown format 2"),
        ("format = 1", "", "`format` is missing"),
        ("stack = \"simple\"", "", "`stack` is missing"),
        ("\"simple\"", "3", "line 3: `stack` must be a name"),
        ("\"simple\"", "\"grand\"", "the stack `grand`, not `simple`"),
        ("\"stones\"", "\"chess\"", "the game `chess`, not `stones`"),
        ("\n\n", "\nrevisions = 2\n", "line 4: `revisions` goes by stack, as in { simple = 2 }"),
        ("\n\n", "\nrevisions = { simple = 0 }\n", "line 4: the revision of `simple` is below 1"),
        ("\n\n", "\nrevisions.simple = 2.0\n", "line 4: the revision of `simple` has 2.0, not a"),
        ("\n\n", "\nrevisions.simple = 2\n", "revision 2 of `simple`, and this program has only"),
        ("count.stone", "count.pebble", "line 5: unknown weight `count.pebble`"),
        ("weights.count.stone", "count.stone", "line 5: unknown key `count`"),
        ("weights.count.stone", "weights.count", "is out of place"),
        ("edge.by_side", "count.stone", "line 9: not valid TOML: duplicate key"),
        ("mg = 90", "mg = 90.5", "line 6: `count.stone` has 90.5, not a whole number"),
        ("mg = 90", "mg = \"90\"", "line 6: `count.stone` has \"90\", not a whole number"),
        ("mg = 90", "mg = 4294967386", "line 6: `count.stone` has 4294967386, which is out of"),
        ("mg = 90", "mg = 1001", "line 5: `count.stone` has the mg value 1001, out of its range"),
        ("mg = 90", "", "line 5: `count.stone` has no `mg`"),
        ("mg = 90", "gm = 90", "line 6: unknown key `gm` in `count.stone`"),
        ("mg = 90", "mg 90", "line 6: not valid TOML"),
        ("[-7, 12]", "[-7]", "line 11: `edge.by_side` has `mg` values of shape [1], not [2]"),
        ("shape = [2]", "shape = [-2]", "line 10: the shape of `edge.by_side`"),
        ("[2]\n", "[2, 1]\n", "line 9: `edge.by_side` has the shape [2, 1], not [2]"),
        ("[2, 3]", "[3, 2]", "line 16: `zones.value` has `mg` values of shape [2, 3], not [3, 2]"),
        ("[3, 4, 5]", "[3, 4.5, 5]", "line 22: `zones.value` has 4.5, not a whole number"),
        ("[3, 4, 5]", "[3, 04, 5]", "line 22: `zones.value` has 04, not a whole number"),
        ("[3, 4, 5]", "[3,, 4, 5]", "line 22: `zones.value` has ,, not a whole number"),
        ("[3, 4, 5]", "[3 4, 5]", "line 22: `zones.value` is not valid TOML: no comma before 4"),
        ("[-7, 12]", "[-7, 12", "line 11: not valid TOML: the list that begins here has no `]`"),
        ("[-7, 12]", "[-7, 12]]", "line 11: not valid TOML"),
        ("[3, 4, 5]", "[3, 4]", "line 22: `zones.value` has a row of shape [2] after one of [3]"),
    ] {
        let error = error(&STORED.replacen(right, wrong, 1));
        assert!(error.contains(message), "{wrong}: {error}");
    }
}

#[test]
fn other_texts_are_refused() {
    assert!(error("").contains("not a whole weight file"));
    assert!(error("4k3/8/8/8/8/8/8/4K3 w - - 0 1").starts_with("line 1: not valid TOML"));
    assert!(error(&format!("format = {}", "[".repeat(100_000))).contains("not valid TOML"));
    let huge = "shape = [2000000000, 2000000000, 2000000000]";
    assert!(error(&STORED.replace("shape = [2]", huge)).contains("values of shape [2]"));
}

/// Each is as dense as its kind can be.
#[test]
fn a_large_file_takes_a_few_times_its_size() {
    const SIZE: usize = 2 << 20;
    let filled = |unit: &str| unit.repeat(SIZE / unit.len());
    let with_list = |unit| format!("{STORED}[weights.a.b]\nmg = [{0}]\neg = [{0}]", filled(unit));
    for (text, refusal) in [
        (with_list("0,"), None),
        (with_list("[0],"), None),
        (filled("\n") + STORED, None),
        (filled(" #\n") + STORED, None),
        (format!("{STORED}[weights.a.b]\nshape = [{}]", filled("1,")), Some("the shape of")),
        (format!("format = {}{}", filled("["), filled("]")), Some("not a whole number")),
        (STORED.replace("[-7, 12]", &(filled("[") + &filled("]"))), Some("80 lists")),
        (format!("game = '{}'", filled("a")), Some("line 1: too large")),
        (filled("a.").repeat(2), Some("line 1: too large")),
    ] {
        let mut error = None;
        let peak =
            allocation_counter::measure(|| error = Weights::from_toml(&text).err()).bytes_max;
        assert!(peak < 7 * text.len() as u64, "{peak} bytes for {}", &text[text.len() - 20..]);
        assert_eq!(error.is_some(), refusal.is_some(), "{error:?}");
        assert!(
            error.iter().zip(refusal).all(|(e, cause)| e.to_string().contains(cause)),
            "{error:?}"
        );
    }
}

#[test]
fn lists_take_all_that_toml_allows() {
    let text = STORED.replace("[-7, 12]", "[ # the near side\r\n\t-7 ,\n\n 0x0_c, # ]\n]");
    assert_eq!(Weights::from_toml(&format!("\u{feff}{text}")), Weights::from_toml(STORED));
}
