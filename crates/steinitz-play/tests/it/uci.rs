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
            weights.map_or(Ok(evaluator), |path| Err(format!("cannot read\n[{path}]")))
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
        "searchmoves z9z9 nodes 10",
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
