//! The server, spoken to over pipes.

use std::{
    io::{self, BufRead, BufReader, PipeReader, PipeWriter, Write},
    thread,
};

use steinitz_board::Position;
use steinitz_core::Game;
use steinitz_play::Server;

use crate::common::{ForWhite, position, simple};

struct Gui(Option<PipeWriter>, io::Lines<BufReader<PipeReader>>);

impl Gui {
    fn new() -> Self {
        let mut server = Server::new("Test");
        let load = |stack: Option<&str>, weights: Option<&str>| {
            let bonus = if stack == Some("keen") { 50 } else { 0 };
            let evaluator = ForWhite(move |position: &Position| simple(position) + bonus);
            let bad = weights.filter(|&path| path != "good.toml");
            bad.map_or(Ok(evaluator), |path| Err(format!("cannot read\n[{path}]")))
        };
        server.add_game(&["plain", "keen"], load).unwrap();
        let ((commands, to_server), (from_server, answers)) =
            (io::pipe().unwrap(), io::pipe().unwrap());
        thread::spawn(move || server.run(BufReader::new(commands), answers).unwrap());
        Self(Some(to_server), BufReader::new(from_server).lines())
    }

    /// Sends commands, and gives the lines up to the first that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> Vec<String> {
        writeln!(self.0.as_ref().unwrap(), "{commands}").unwrap();
        let mut lines = Vec::<String>::new();
        while !lines.last().is_some_and(|line| line.starts_with(last)) {
            lines.push(self.1.next().unwrap().unwrap());
        }
        lines
    }

    fn best(&mut self, commands: &str) -> String {
        self.ask(commands, "bestmove").pop().unwrap()["bestmove ".len()..].to_owned()
    }

    /// Checks that a `go` among the commands gets no search and no move, but this cause.
    #[track_caller]
    fn refuses(&mut self, commands: &str, cause: &str) {
        let lines = self.ask(commands, "bestmove");
        let [.., error, best] = &lines[..] else { panic!("{commands}: {lines:?}") };
        assert!(
            error.starts_with("info string error: no search")
                && error.contains(cause)
                && best == "bestmove (none)"
                && !lines.iter().any(|line| line.starts_with("info depth")),
            "{commands}: {lines:?}"
        );
    }

    /// The last iteration that a `go` among the commands finishes.
    fn depth(&mut self, commands: &str) -> u32 {
        let lines = self.ask(commands, "bestmove");
        let depths = lines.iter().filter_map(|line| line.strip_prefix("info depth "));
        depths.map(|rest| rest.split(' ').next().unwrap().parse().unwrap()).max().unwrap_or(0)
    }
}

#[test]
fn every_go_gets_a_legal_move() {
    let (mut gui, fen) = (Gui::new(), "3qk3/qqqqqqqq/8/8/8/8/QQQQQQQQ/3QK3 b - - 0 1");
    for go in [
        "wtime -500 btime -500",
        "wtime 0 btime 0 winc 5000 binc 5000 movestogo 0",
        "btime 40 binc 99999999999999999999999 movestogo -1",
        "wtime 1",
        "nodes 0",
        "nodes 1",
        "movetime 0",
        "movetime -1 depth x",
        "searchmoves nodes 10",
        "depth 99\nstop",
        "infinite\nstop",
        "ponder wtime 100 btime 100\nponderhit",
        "\nstop",
    ] {
        let best = gui.best(&format!("position fen {fen}\ngo {go}"));
        assert!(position(fen).parse_uci(&best).is_some(), "{go}: {best}");
    }
    assert_eq!(gui.best("position startpos\ngo depth 3 searchmoves h2h4"), "h2h4");
    assert_eq!(gui.best("position startpos moves f2f3 e7e5 g2g4\ngo mate 1"), "d8h4");
    assert_eq!(gui.best("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 1"), "(none)");
}

#[test]
fn an_infinite_search_answers_isready_and_waits_for_stop() {
    let mut gui = Gui::new();
    gui.ask("position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1\ngo infinite", "info depth 9 score mate 1");
    thread::sleep(std::time::Duration::from_millis(30));
    assert_eq!(gui.ask("isready", "readyok"), ["readyok"]);
    assert_eq!(gui.best("stop"), "a1a8");
}

#[test]
fn nonsense_is_reported_and_survived() {
    let mut gui = Gui::new();
    gui.0.as_ref().unwrap().write_all(b"\n\r\nstop\n").unwrap();
    for (command, cause) in [
        ("xyzzy", "unknown command"),
        ("position", "startpos"),
        ("position fen 8/8 w", "rank"),
        ("setoption name Hash value lots", "lots"),
        ("setoption name Stack value none", "plain, keen"),
        ("setoption name UCI_Variant value shogi", "shogi"),
        ("setoption name Nope", "Nope"),
        ("setoption name Weights value my  file.toml", "read [my  file.toml]"),
        ("position startpos moves e2e4 e2e4 e7e5", "illegal move \"e2e4\""),
    ] {
        let lines = gui.ask(&format!("{command}\nisready"), "readyok");
        assert!(
            lines.len() == 2 && lines[0].starts_with("info string") && lines[0].contains(cause),
            "{lines:?}"
        );
    }
    gui.0.as_ref().unwrap().write_all(b"\xff\xfe ").unwrap();
    assert!(gui.ask("d\r", "Fen")[0].contains("4P3/8/PPPP1PPP/RNBQKBNR b"));
}

#[test]
fn options_take_effect() {
    let mut gui = Gui::new();
    assert_eq!(gui.ask("eval", "Final"), ["Final evaluation +0.00 (white side)"]);
    assert_eq!(
        gui.ask("setoption name stack value Keen\neval", "Final"),
        ["Final evaluation +0.50 (white side)"]
    );
    let castle = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves e1h1";
    assert_eq!(gui.best(castle), "e1g1");
    assert_eq!(gui.best(&format!("setoption name UCI_Chess960 value true\n{castle}")), "e1h1");
}

#[test]
fn a_script_is_worked_through_after_its_input_ends() {
    let mut gui = Gui::new();
    writeln!(
        gui.0.take().unwrap(),
        "go depth 5\nposition startpos moves e2e4\ngo depth 6\ngo infinite"
    )
    .unwrap();
    let lines: Vec<_> = gui.1.map(Result::unwrap).collect();
    let count = |start: &str| lines.iter().filter(|line| line.starts_with(start)).count();
    assert!(
        count("bestmove") == 3 && count("info depth 5") >= 2 && count("info depth 6") >= 1,
        "{lines:?}"
    );
}

#[test]
fn nothing_is_searched_or_scored_until_a_fault_is_set_right() {
    let mut gui = Gui::new();
    let set = |rest: &str| format!("setoption name {rest}");
    let startpos = || "position startpos".to_owned();
    for (bad, cause, good) in [
        (set("Weights value lost.toml"), "[lost.toml]", set("Weights value good.toml")),
        (set("Weights value lost.toml"), "[lost.toml]", set("Weights value <empty>")),
        (set("Weights good.toml"), "name Weights value", set("Weights value good.toml")),
        (set("Hash=4"), "name Hash value", set("Hash value 4")),
        (set("Hash value 0"), "from 1 to 4096", set("hash value 1")),
        (set("Hash value 4097"), "from 1 to 4096", set("Hash value 1")),
        (set("Threads value 2"), "one thread", set("Threads value 1")),
        (set("Move Overhead value -1"), "from 0 to 5000", set("move  overhead value 0")),
        (set("Ponder value 2"), "true or false", set("Ponder value False")),
        (set("Stack value blunt"), "plain, keen", set("Stack value plain")),
        (set("UCI_Chess960"), "true or false", set("UCI_Chess960 value false")),
        (set("UCI_Variant value atomic"), "one of chess", set("UCI_Variant value chess")),
        ("position".to_owned(), "`startpos` or `fen`", startpos()),
        ("position fen 8/8 w".to_owned(), "rank", startpos()),
        ("position startpos moves e2e4 e2e4".to_owned(), "illegal move", startpos()),
        ("position startpos e2e4".to_owned(), "`moves`", startpos()),
        ("position fen 4k3/8/8/8/8/8/8/R3K3 w - - 0 1 a1a7".to_owned(), "`moves`", startpos()),
    ] {
        gui.refuses(&format!("{bad}\ngo depth 1"), cause);
        // Other commands do not mend it, and no kind of search is left to hang.
        let other = if bad.contains("Hash") { "Stack value keen" } else { "Hash value 2" };
        gui.refuses(&format!("{}\nucinewgame\ngo infinite", set(other)), cause);
        gui.refuses("go ponder wtime 1000 btime 1000", cause);
        let lines = gui.ask("eval\nisready", "readyok");
        assert!(lines.len() == 2 && lines[0].contains("error: no score"), "{bad}: {lines:?}");
        let best = gui.best(&format!("{good}\ngo depth 1"));
        assert!(Position::default().parse_uci(&best).is_some(), "{good}: {best}");
    }
}

#[test]
fn a_mended_fen_and_an_unknown_option_are_reported_and_stop_nothing() {
    let commands = "setoption name UCI_Opponent value none none human Emanuel\n\
                    position fen 7k/8/6K1/8/8/8/8/R7 w K - 0 1\ngo mate 1";
    let lines = Gui::new().ask(commands, "bestmove");
    assert!(lines[0].contains("UCI_Opponent"), "{lines:?}");
    assert!(lines[1].starts_with("info string warning") && lines[1].contains("castl"), "{lines:?}");
    assert_eq!(lines.last().unwrap(), "bestmove a1a8");
}

#[test]
fn a_mistyped_limit_does_not_start_a_search_without_end() {
    let mut gui = Gui::new();
    for (go, cause) in [("depht 3", "depht"), ("depth three", "three"), ("movetime", "movetime")] {
        gui.refuses(&format!("go {go}"), cause);
    }
    assert_eq!(gui.depth("go shallow depth 2"), 2);
}

#[test]
fn searchmoves_keeps_to_its_legal_entries() {
    let mut gui = Gui::new();
    // Left free, the search would take the queen.
    gui.ask("position fen 4k3/8/8/3q4/4P3/8/7P/4K3 w - - 0 1\nisready", "readyok");
    for go in [
        "depth 3 searchmoves e1e3 h2h3",
        "searchmoves z9z9 h2h3 a1a2 h2h3 depth 3",
        "searchmoves h2h3 depth 3 e4d5",
    ] {
        assert_eq!(gui.best(&format!("go {go}")), "h2h3", "{go}");
    }
    assert_eq!(gui.best("go depth 3 searchmoves h2h3 e1e3 e4d5"), "e4d5");
    gui.refuses("go searchmoves e1e3 0000 depth 3", "e1e3 0000");
    assert_eq!(gui.best("go depth 3"), "e4d5");
}

#[test]
fn no_option_but_the_variant_changes_the_board() {
    let mut gui = Gui::new();
    let fen = gui.ask("position startpos moves e2e4 c7c5\nd", "Fen");
    for option in [
        "UCI_Chess960 value true",
        "UCI_Variant value chess",
        "UCI_Chess960 value false",
        "Hash value 1",
        "Stack value keen",
        "Weights value good.toml",
    ] {
        assert_eq!(gui.ask(&format!("setoption name {option}\nd"), "Fen"), fen, "{option}");
    }
    let castle = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\n\
                  setoption name UCI_Chess960 value true\ngo depth 1 searchmoves e1g1";
    assert_eq!(gui.best(castle), "e1h1");
}

#[test]
fn the_overhead_is_kept_back_from_the_clock() {
    let (mut gui, go) = (Gui::new(), "go wtime 5000 btime 5000 winc 5000 depth 4");
    assert_eq!(gui.depth(go), 4);
    assert_eq!(gui.depth(&format!("setoption name Move Overhead value 5000\n{go}")), 1);
}

#[test]
fn the_clock_starts_at_ponderhit_and_the_search_goes_on() {
    let mut gui = Gui::new();
    assert_eq!(gui.depth("go ponder wtime 9000000 btime 9000000 depth 7\nponderhit"), 7);
    assert_eq!(gui.depth("go depth 8\nponderhit"), 8);
    // With no time at all, only pondering gets this deep, and only the clock can end it.
    let lines = gui.ask("go ponder wtime 0 btime 0", "info depth 6");
    assert!(lines.iter().all(|line| line.starts_with("info depth")), "{lines:?}");
    assert!(Position::default().parse_uci(&gui.best("ponderhit")).is_some());

    // A finished search keeps its move until the opponent has made the expected one.
    gui.ask("setoption name Ponder value true\ngo ponder depth 3", "info depth 3");
    assert_eq!(gui.ask("isready", "readyok"), ["readyok"]);
    let best = gui.best("ponderhit");
    let (best, reply) = best.split_once(" ponder ").unwrap();
    let start = Position::default();
    assert!(start.after(start.parse_uci(best).unwrap()).parse_uci(reply).is_some());
}

#[test]
fn the_end_of_a_script_stops_pondering_but_not_what_follows_ponderhit() {
    let mut gui = Gui::new();
    writeln!(gui.0.take().unwrap(), "go ponder movetime 1\ngo ponder depth 7\nponderhit").unwrap();
    let lines: Vec<_> = gui.1.map(Result::unwrap).collect();
    assert_eq!(lines.iter().filter(|line| line.starts_with("bestmove")).count(), 2);
    assert!(lines[lines.len() - 2].starts_with("info depth 7"), "{lines:?}");
}
