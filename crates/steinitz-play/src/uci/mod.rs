//! The answering end of UCI.

mod go;
mod hosted;
mod listen;
mod settings;

use std::{
    collections::BTreeMap,
    fmt,
    io::{self, BufRead, Write},
    sync::Mutex,
};

use steinitz_core::Evaluator;
use steinitz_data::Readable;

use self::{
    go::Go,
    hosted::{Hosted, HostedGame},
    settings::{Name, Settings},
};
use crate::Stop;

/// What can be other than the client asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Value(Name),
    Evaluator,
    Table,
    Position,
}

/// A line that a client shows to its user.
fn remark(kind: &str, text: &str) -> String {
    format!("info string {kind}: {}", text.replace(['\n', '\r'], " "))
}

/// The output, shared by the thread that listens and the thread that thinks.
struct Speaker(Mutex<Box<dyn Write + Send>>);

impl Speaker {
    /// False if nobody is there to hear it.
    fn say(&self, text: &str) -> bool {
        let line = format!("{text}\n");
        self.0.lock().is_ok_and(|mut output| {
            output.write_all(line.as_bytes()).and_then(|()| output.flush()).is_ok()
        })
    }
}

/// A UCI engine made of our search and any evaluators, for one game or several.
///
/// Its options are `Hash`, `Threads`, `Move Overhead`, `Ponder`, `Stack`, `Weights`, `UCI_Chess960`
/// and `UCI_Variant`. Besides the protocol's commands it knows `eval` and `d`.
///
/// After an option or a position that it could not take, it answers `go` with the cause and
/// `bestmove (none)`, until that one is set right.
pub struct Server {
    name: String,
    games: Vec<Box<dyn Hosted>>,
    current: usize,
    settings: Settings,
    faults: BTreeMap<Part, String>,
}

impl Server {
    /// An engine of this name, with no game yet.
    pub fn new(name: &str) -> Self {
        let (settings, faults) = (Settings::default(), BTreeMap::new());
        Self { name: name.to_owned(), games: Vec::new(), current: 0, settings, faults }
    }

    /// Adds a game; the first is the default. `load` makes an evaluator from the `Stack` and
    /// `Weights` options, where they are set. `stacks` lists the values of `Stack`, its default first.
    ///
    /// # Errors
    /// If `load` fails with neither option set, or memory runs out.
    pub fn add_game<G: Readable, E: Evaluator<G> + Send + 'static>(
        &mut self,
        stacks: &[&str],
        load: impl Fn(Option<&str>, Option<&str>) -> Result<E, String> + Send + 'static,
    ) -> Result<(), String> {
        let game = HostedGame::<G, _, _>::new(load(None, None)?, load);
        let game = game.map_err(|error| error.to_string())?;
        self.settings.offer(stacks, game.variants());
        self.games.push(Box::new(game));
        if self.games.len() == 1 {
            self.set_option("UCI_Variant", &G::Rules::default().to_string())
        } else {
            Ok(())
        }
    }

    /// Sets an option, as `setoption` does.
    ///
    /// # Errors
    /// If there is no such option or value, or no evaluator or hash table can be made with it.
    pub fn set_option(&mut self, name: &str, value: &str) -> Result<(), String> {
        let name = Name::find(name).ok_or_else(|| format!("there is no option {name:?}"))?;
        let refusal = |cause: String| format!("cannot set {name} to {value:?}: {cause}");
        let variant = self.settings.variant.clone();
        let taken = self.settings.set(name, value).map_err(refusal);
        self.track(Part::Value(name), taken)?;

        let (settings, is_new_game) = (&self.settings, self.settings.variant != variant);
        if is_new_game {
            // Only one game at a time holds a table.
            _ = self.games[self.current].resize(0);
            let hosts =
                self.games.iter().position(|game| game.variants().contains(&settings.variant));
            self.current = hosts.unwrap_or(self.current);
        }
        let game = self.games.get_mut(self.current).ok_or("there is no game")?;
        game.set_rules(settings);
        let mut outcomes = Vec::new();
        if is_new_game {
            outcomes.push((Part::Position, game.position(&["startpos"]).map(drop)));
        }
        if is_new_game || name == Name::Hash {
            let resized = game.resize(settings.megabytes);
            outcomes.push((Part::Table, resized.map_err(|error| error.to_string())));
        }
        if is_new_game || matches!(name, Name::Stack | Name::Weights) {
            outcomes.push((Part::Evaluator, game.load(settings)));
        }
        let mut result = Ok(());
        for (part, outcome) in outcomes {
            result = result.and(self.track(part, outcome.map_err(refusal)));
        }
        result
    }

    /// Remembers an error until the same part goes well.
    fn track<T>(&mut self, part: Part, result: Result<T, String>) -> Result<T, String> {
        match &result {
            Ok(_) => self.faults.remove(&part),
            Err(error) => self.faults.insert(part, error.clone()),
        };
        result
    }

    /// The game, if it is as the client asked, since an answer would otherwise mislead.
    fn sound_game(&mut self, task: &str) -> Result<(&mut dyn Hosted, &Settings), String> {
        if !self.faults.is_empty() {
            let faults: Vec<_> = self.faults.values().map(String::as_str).collect();
            return Err(format!("no {task} until this is set right: {}", faults.join("; ")));
        }
        let game = self.games.get_mut(self.current).ok_or("there is no game")?;
        Ok((game.as_mut(), &self.settings))
    }

    /// Serves one client until `quit` or the end of `input`. No command ends it early.
    ///
    /// # Errors
    /// If `input` cannot be read.
    pub fn run(self, input: impl BufRead, output: impl Write + Send + 'static) -> io::Result<()> {
        listen::serve(self, input, &Speaker(Mutex::new(Box::new(output))))
    }

    /// Searches, and gives the `bestmove` line.
    fn go(&mut self, go: &Go, stop: &Stop, speaker: &Speaker) -> Result<String, String> {
        let (game, settings) = self.sound_game("search")?;
        if !go.strays.is_empty() {
            let strays = go.strays.join(" ");
            // A mistyped limit would make a search without end.
            if go.is_bare() {
                return Err(format!("no search, as {strays:?} is not a limit"));
            }
            speaker.say(&remark("warning", &format!("passed over {strays:?}")));
        }
        game.go(go, settings, stop, speaker)
    }

    /// Carries out any command but those that start or stop a search, and gives its answer.
    fn obey(&mut self, command: &str, rest: &str) -> Result<Option<String>, String> {
        let hosted = self.games.get_mut(self.current).ok_or("there is no game")?;
        match command {
            "uci" => {
                let (name, options) = (&self.name, self.settings.offers());
                let author = "The Steinitz developers";
                return Ok(Some(format!("id name {name}\nid author {author}\n{options}uciok")));
            }
            "isready" => return Ok(Some("readyok".to_owned())),
            "d" => return Ok(Some(format!("Fen: {}", hosted.fen()))),
            "eval" => {
                let pawns = f64::from(self.sound_game("score")?.0.eval()) / 100.0;
                return Ok(Some(format!("Final evaluation {pawns:+.2} (white side)")));
            }
            "ucinewgame" => hosted.new_game(),
            "position" => {
                let set = hosted.position(&rest.split_whitespace().collect::<Vec<_>>());
                let set = set.map_err(|cause| format!("cannot set the position: {cause}"));
                let repairs = self.track(Part::Position, set)?;
                return Ok((!repairs.is_empty()).then(|| remark("warning", &repairs.join("; "))));
            }
            "setoption" => self.obey_setoption(rest)?,
            "debug" | "register" => {}
            _ => return Err(format!("unknown command {command:?}")),
        }
        Ok(None)
    }

    fn obey_setoption(&mut self, rest: &str) -> Result<(), String> {
        // The value keeps its spaces, since it may be a path.
        let rest = format!("{} ", rest.strip_prefix("name").unwrap_or(rest)).replace('\t', " ");
        let (name, value) = rest.split_once(" value ").unwrap_or((&rest, ""));
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        match Name::opening(&name) {
            Some(meant) => {
                let error = format!("{name:?} must be written `name {meant} value ...`");
                self.track(Part::Value(meant), Err(error))
            }
            None => self.set_option(&name, value.trim()),
        }
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server")
            .field("name", &self.name)
            .field("settings", &self.settings)
            .finish_non_exhaustive()
    }
}
