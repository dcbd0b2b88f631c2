//! The answering end of UCI.

mod go;
mod hosted;
mod listen;

use std::{
    fmt,
    io::{self, BufRead, Write},
    sync::Mutex,
};

use steinitz_core::Evaluator;
use steinitz_data::Readable;

use self::hosted::{Hosted, HostedGame};

const MAX_MEGABYTES: usize = 4_096;

/// The values of the options.
#[derive(Clone, Debug)]
struct Settings {
    megabytes: usize,
    stack: Option<String>,
    weights: Option<String>,
    chess960: bool,
    variant: String,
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
/// Its options are `Hash`, `Stack`, `Weights`, `UCI_Chess960` and `UCI_Variant`. Besides the
/// protocol's commands it knows `eval` and `d`.
pub struct Server {
    name: String,
    stacks: Vec<String>,
    games: Vec<Box<dyn Hosted>>,
    current: usize,
    settings: Settings,
}

impl Server {
    /// An engine of this name, with no game yet.
    pub fn new(name: &str) -> Self {
        let settings = Settings {
            megabytes: 16,
            stack: None,
            weights: None,
            chess960: false,
            variant: String::new(),
        };
        Self { name: name.to_owned(), stacks: Vec::new(), games: Vec::new(), current: 0, settings }
    }

    /// Adds a game; the first is the default. `load` makes an evaluator from the `Stack` and
    /// `Weights` options, where they are set. `stacks` lists the values of `Stack`, its default first.
    ///
    /// # Errors
    /// If `load` fails with neither option set.
    pub fn add_game<G: Readable, E: Evaluator<G> + Send + 'static>(
        &mut self,
        stacks: &[&str],
        load: impl Fn(Option<&str>, Option<&str>) -> Result<E, String> + Send + 'static,
    ) -> Result<(), String> {
        self.games.push(Box::new(HostedGame::<G, _, _>::new(load(None, None)?, load)));
        for &stack in stacks {
            if !self.stacks.iter().any(|known| known == stack) {
                self.stacks.push(stack.to_owned());
            }
        }
        if self.games.len() == 1 {
            self.set_option("UCI_Variant", &G::Rules::default().to_string())
        } else {
            Ok(())
        }
    }

    /// Sets an option, as `setoption` does.
    ///
    /// # Errors
    /// If there is no such option or value, or no evaluator can be made with it.
    pub fn set_option(&mut self, name: &str, value: &str) -> Result<(), String> {
        let text = Some(value.to_owned()).filter(|_| !matches!(value, "" | "<empty>"));
        let bad = || format!("{value:?} is not a value of {name}");
        let (settings, word) = (&mut self.settings, value.to_lowercase());
        match name.to_lowercase().as_str() {
            "hash" => {
                settings.megabytes =
                    value.parse::<usize>().map_err(|_| bad())?.clamp(1, MAX_MEGABYTES)
            }
            // Test frameworks set this for every engine.
            "threads" => {
                return if value == "1" {
                    Ok(())
                } else {
                    Err("the search has one thread".to_owned())
                };
            }
            "stack" if text.is_none() => settings.stack = None,
            "stack" => {
                let known = self.stacks.iter().find(|stack| stack.to_lowercase() == word);
                let unknown = || format!("{}; there are {}", bad(), self.stacks.join(", "));
                settings.stack = Some(known.ok_or_else(unknown)?.clone());
            }
            "weights" => settings.weights = text,
            "uci_chess960" => settings.chess960 = word.parse().map_err(|_| bad())?,
            "uci_variant" => {
                self.current = self
                    .games
                    .iter()
                    .position(|game| game.variants().contains(&word))
                    .ok_or_else(bad)?;
                settings.variant = word;
            }
            _ => return Err(format!("there is no option {name:?}")),
        }
        self.games.get_mut(self.current).ok_or("there is no game")?.configure(&self.settings)
    }

    /// Serves one client until `quit` or the end of `input`. No command ends it early.
    ///
    /// # Errors
    /// If `input` cannot be read.
    pub fn run(self, input: impl BufRead, output: impl Write + Send + 'static) -> io::Result<()> {
        listen::serve(self, input, &Speaker(Mutex::new(Box::new(output))))
    }

    /// The answer to `uci`, with the present values as the defaults.
    fn greeting(&self) -> String {
        let Settings { megabytes, stack, weights, chess960, variant } = &self.settings;
        let stack = stack.as_ref().or(self.stacks.first()).map_or("", String::as_str);
        let variants: Vec<_> = self.games.iter().flat_map(|game| game.variants()).collect();
        format!(
            "id name {}\nid author The Steinitz developers\n\
             option name Hash type spin default {megabytes} min 1 max {MAX_MEGABYTES}\n\
             option name Threads type spin default 1 min 1 max 1\n\
             option name Stack type combo default {stack} var {}\n\
             option name Weights type string default {}\n\
             option name UCI_Chess960 type check default {chess960}\n\
             option name UCI_Variant type combo default {variant} var {}\n\
             uciok",
            self.name,
            self.stacks.join(" var "),
            weights.as_deref().unwrap_or("<empty>"),
            variants.join(" var "),
        )
    }

    /// Carries out any command but those that start or stop a search, and gives its answer.
    fn obey(&mut self, command: &str, rest: &str) -> Result<Option<String>, String> {
        let hosted = self.games.get_mut(self.current).ok_or("there is no game")?;
        match command {
            "uci" => return Ok(Some(self.greeting())),
            "isready" => return Ok(Some("readyok".to_owned())),
            "d" => return Ok(Some(format!("Fen: {}", hosted.fen()))),
            "eval" => {
                return Ok(Some(format!(
                    "Final evaluation {:+.2} (white side)",
                    f64::from(hosted.eval()) / 100.0
                )));
            }
            "ucinewgame" => hosted.new_game(),
            "position" => hosted.position(&rest.split_whitespace().collect::<Vec<_>>())?,
            "setoption" => {
                // The value keeps its spaces, since it may be a path.
                let rest =
                    format!("{} ", rest.strip_prefix("name").ok_or("`setoption` needs `name`")?)
                        .replace('\t', " ");
                let (name, value) = rest.split_once(" value ").unwrap_or((&rest, ""));
                self.set_option(name.trim(), value.trim())?;
            }
            "debug" | "register" => {}
            _ => return Err(format!("unknown command {command:?}")),
        }
        Ok(None)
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
