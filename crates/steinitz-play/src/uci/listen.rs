//! The two threads of the server. One listens, so that `stop` and `isready` are always heard; the
//! other does the rest in order, so that a script may send many commands without waiting.

use std::{
    io::{self, BufRead},
    sync::{
        atomic::{AtomicUsize, Ordering::SeqCst},
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use super::{Server, Speaker, go::Go, remark};
use crate::Stop;

const COMMANDS: [&str; 13] = [
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
    "eval",
    "d",
];

enum Task {
    Search(Box<Go>, Stop),
    Other(String, String),
}

pub(super) fn serve(server: Server, input: impl BufRead, speaker: &Speaker) -> io::Result<()> {
    let (tasks, queue) = mpsc::channel();
    let searches = &AtomicUsize::new(0);
    thread::scope(|scope| {
        scope.spawn(move || work(server, queue, speaker, searches));
        listen(input, tasks, speaker, searches)
    })
}

fn listen(
    input: impl BufRead,
    tasks: Sender<Task>,
    speaker: &Speaker,
    searches: &AtomicUsize,
) -> io::Result<()> {
    // `all` stops every search asked for so far, and `endless` the one that would not end by itself.
    let (mut all, mut endless) = (Stop::new(), Stop::new());
    // The last search's `ponderhit`, if it waits for one, and whether it then has an end.
    let mut pondering: Option<(Stop, bool)> = None;
    let mut result = Ok(());
    for line in input.split(b'\n') {
        let Ok(line) = line.map_err(|error| result = Err(error)) else { break };
        let line = String::from_utf8_lossy(&line);
        let Some((command, rest)) = split_command(line.trim_start_matches('\u{feff}')) else {
            continue;
        };
        let task = match command {
            "quit" => {
                all.request();
                break;
            }
            "stop" => {
                std::mem::take(&mut all).request();
                continue;
            }
            "ponderhit" => {
                if let Some((hit, has_end)) = pondering.take() {
                    hit.request();
                    if has_end {
                        endless = Stop::new();
                    }
                }
                continue;
            }
            "isready" if searches.load(SeqCst) > 0 => {
                speaker.say("readyok");
                continue;
            }
            "go" => {
                let (go, stop) =
                    (Go::parse(&rest.split_whitespace().collect::<Vec<_>>()), all.child());
                endless.request();
                pondering = go.ponderhit.clone().map(|hit| (hit, go.has_end()));
                if pondering.is_some() || !go.has_end() {
                    endless = stop.clone();
                }
                searches.fetch_add(1, SeqCst);
                Task::Search(Box::new(go), stop)
            }
            _ => Task::Other(command.to_owned(), rest.to_owned()),
        };
        if tasks.send(task).is_err() {
            break;
        }
    }
    endless.request();
    result
}

/// The first known command and what follows it, as the protocol asks; or else the first word.
fn split_command(line: &str) -> Option<(&str, &str)> {
    let mut rest = line.trim();
    while !rest.is_empty() {
        let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        rest = after.trim_start();
        if COMMANDS.contains(&word) {
            return Some((word, rest));
        }
    }
    line.split_whitespace().next().map(|word| (word, ""))
}

fn work(mut server: Server, queue: Receiver<Task>, speaker: &Speaker, searches: &AtomicUsize) {
    for task in queue {
        let answer = match task {
            Task::Search(go, stop) => {
                // A client waits for a move, and takes none for a fault. `0000` would pass in Janggi.
                let best = server.go(&go, &stop, speaker).unwrap_or_else(|error| {
                    format!("{}\nbestmove (none)", remark("error", &error))
                });
                searches.fetch_sub(1, SeqCst);
                Some(best)
            }
            Task::Other(command, rest) => {
                server.obey(&command, &rest).unwrap_or_else(|error| Some(remark("error", &error)))
            }
        };
        if answer.is_some_and(|answer| !speaker.say(&answer)) {
            break;
        }
    }
}
