//! A complete small UCI engine. cozy-chess makes the moves, and Steinitz scores its boards as they
//! are: all that joins the two is `eval.evaluate(board)`.

use std::{
    io,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use cozy_chess::{Board, Color, Move, util};
use steinitz::{Evaluator, Standard};

const MATE: i32 = 30_000;
const MAX_PLY: i32 = 64;

static STOP: AtomicBool = AtomicBool::new(false);

struct Search {
    eval: Standard,
    /// The hashes of the game's positions, and then of the line being searched.
    history: Vec<u64>,
    deadline: Instant,
    nodes: u64,
    max_nodes: u64,
    best: Option<Move>,
}

impl Search {
    /// Alpha-beta, with only captures once `depth` runs out. `None` if it must stop.
    fn negamax(
        &mut self,
        board: &Board,
        depth: i32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes += 1;
        let late = self.nodes.is_multiple_of(256) && Instant::now() >= self.deadline;
        if late || self.nodes > self.max_nodes || STOP.load(Relaxed) {
            return None;
        }
        let (mut moves, in_check) = (ordered_moves(board), !board.checkers().is_empty());
        if moves.is_empty() {
            return Some(if in_check { ply - MATE } else { 0 });
        }
        let mut recent = self.history.iter().rev().take(board.halfmove_clock().into());
        if ply == 0 {
            moves.sort_by_key(|&(_, mv)| Some(mv) != self.best);
        } else if board.halfmove_clock() >= 100 || recent.any(|&hash| hash == board.hash()) {
            return Some(0);
        } else if depth <= 0 && (!in_check || ply >= MAX_PLY) {
            alpha = alpha.max(self.eval.evaluate(board).centipawns());
            moves.retain(|&(gain, _)| gain > 0);
        }
        for (_, mv) in moves {
            if alpha >= beta {
                break;
            }
            let mut next = board.clone();
            next.play_unchecked(mv);
            self.history.push(board.hash());
            let score = -self.negamax(&next, depth - 1, ply + 1, -beta, -alpha)?;
            self.history.pop();
            if score > alpha {
                alpha = score;
                self.best = if ply == 0 { Some(mv) } else { self.best };
            }
        }
        Some(alpha)
    }
}

/// The legal moves, the biggest victims first and among those the cheapest attackers.
fn ordered_moves(board: &Board) -> Vec<(i32, Move)> {
    let (mut moves, theirs) = (Vec::new(), board.colors(!board.side_to_move()));
    board.generate_moves(|group| {
        moves.extend(group.into_iter().map(|mv| {
            let victim = board.piece_on(mv.to).filter(|_| theirs.has(mv.to)).max(mv.promotion);
            (victim.map_or(0, |victim| 8 * (victim as i32 + 1) - group.piece as i32), mv)
        }));
        false
    });
    moves.sort_by_key(|&(gain, _)| -gain);
    moves
}

fn go(board: &Board, history: Vec<u64>, command: &str) {
    let words = || command.split_whitespace();
    let limit = |name| words().skip_while(|&word| word != name).nth(1)?.parse::<i64>().ok();
    let clock = limit(if board.side_to_move() == Color::White { "wtime" } else { "btime" });
    let millis = limit("movetime").or(clock.map(|left| left / 25)).unwrap_or(i64::MAX);
    let mut search = Search {
        eval: steinitz::standard(),
        history,
        deadline: Instant::now() + Duration::from_millis(millis.clamp(0, 1 << 40) as u64),
        nodes: 0,
        max_nodes: limit("nodes").map_or(u64::MAX, |nodes| nodes.max(0) as u64),
        best: ordered_moves(board).first().map(|&(_, mv)| mv),
    };
    let name = |mv: Option<Move>| {
        mv.map_or("0000".into(), |mv| util::display_uci_move(board, mv).to_string())
    };
    for depth in (1..MAX_PLY).take(limit("depth").unwrap_or(99) as usize) {
        let Some(score) = search.negamax(board, depth, 0, -MATE, MATE) else { break };
        let score = match MATE - score.abs() {
            plies @ ..1000 => format!("mate {}", score.signum() * (plies + 1) / 2),
            _ => format!("cp {score}"),
        };
        println!(
            "info depth {depth} score {score} nodes {} pv {}",
            search.nodes,
            name(search.best)
        );
    }
    while words().any(|word| word == "infinite") && !STOP.load(Relaxed) {
        thread::sleep(Duration::from_millis(1));
    }
    println!("bestmove {}", name(search.best));
}

/// The board and the earlier positions' hashes that a `position` command describes.
fn set_up(command: &str) -> Option<(Board, Vec<u64>)> {
    let (start, moves) = command.split_once("moves").unwrap_or((command, ""));
    let fen = start.split_once("fen").map(|(_, fen)| fen.trim());
    let (mut board, mut history) = (fen.map_or(Ok(Board::default()), str::parse).ok()?, Vec::new());
    for text in moves.split_whitespace() {
        history.push(board.hash());
        board.try_play(util::parse_uci_move(&board, text).ok()?).ok()?;
    }
    Some((board, history))
}

fn stop(thinking: &mut Option<JoinHandle<()>>) {
    STOP.store(true, Relaxed);
    if let Some(thread) = thinking.take() {
        thread.join().expect("the search does not panic");
    }
    STOP.store(false, Relaxed);
}

fn main() {
    let (mut game, mut thinking) = ((Board::default(), Vec::new()), None);
    for line in io::stdin().lines().map_while(Result::ok) {
        match line.split_whitespace().next() {
            Some("uci") => println!("id name Small\nid author The Steinitz developers\nuciok"),
            Some("isready") => println!("readyok"),
            Some("position") => match set_up(&line) {
                Some(new) => game = new,
                None => println!("info string bad FEN or illegal move"),
            },
            Some("go") => {
                stop(&mut thinking);
                let (board, history) = game.clone();
                thinking = Some(thread::spawn(move || go(&board, history, &line)));
            }
            Some("stop") => stop(&mut thinking),
            Some("quit") => break,
            _ => {}
        }
    }
    stop(&mut thinking);
}
