//! `steinitz annotate`.

use std::{
    io::Write,
    mem,
    path::{self, PathBuf},
};

use steinitz_core::{Game, Model};
use steinitz_data::{GameFiles, Note, Output, Skip, Transcript};
use steinitz_report::{Moment, Review, ReviewPage};

use crate::{
    console,
    options::{GameArgs, ModelArgs, ThreadArgs},
    outlet::Outlet,
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = r#"Examples:
  echo "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 *" | steinitz annotate -
  steinitz annotate games.pgn --out annotated.pgn
  steinitz annotate annotated.pgn --replace --stack classic --out classic.pgn.zst
  steinitz annotate games.gib --game janggi --out janggi.pgn --html janggi.html"#;

/// Add a score to every move of some games, and a sentence where a theme moves much
///
/// The games are written back whole, as PGN. Each score is an [%eval] comment, in pawns for White,
/// of the position in which the pending captures end.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// PGN files (for Janggi, also .gib), plain or compressed, or folders, tar or zip archives of them
    #[arg(required = true)]
    games: Vec<PathBuf>,

    /// The file to write; .gz and .zst are compressed [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Also write a page that steps through the first 50 games, with a graph of the themes
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    /// Replace the scores that moves already have, and the sentences of an earlier run
    #[arg(long)]
    replace: bool,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    model: ModelArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, stacks: &Stacks<G>) -> anyhow::Result<()> {
        let mut model = self.model.load(stacks)?;
        let files = GameFiles::find::<G>(&self.games)?;
        let (mut out, html) = self.outputs(&files)?;
        let mut page = html.map(|html| (html, ReviewPage::new(model.layout().stack())));

        let (show, passed_over) = (console::reading(files.meter(), "games"), files.passed_over());
        let (mut own_model, replace) = (model.clone(), self.replace);
        let digest = move |game| (annotated(&mut *own_model, &game, replace), game);
        let (mut games, mut kept, mut is_page_cut) = (0, 0, false);
        for item in files.transcribe::<G, _>(rules, self.threads.count(), digest) {
            if !out.is_open() && page.is_none() {
                return Ok(());
            }
            let (text, game) = match item {
                Ok(Ok(done)) => done,
                Ok(Err(skip)) => {
                    console::bad_input(format_args!("{skip}; the game is left out"));
                    continue;
                }
                Err(error) => {
                    console::bad_input(error);
                    continue;
                }
            };
            out.write_all(text.as_bytes())?;
            if !game.is_game() {
                continue;
            }
            games += 1;
            kept += if replace { 0 } else { game.evals() };
            game.fault.iter().for_each(|fault| report(fault, game.moves.len()));
            if let Some((_, page)) = &mut page {
                // The user hears of it at once, and not after a long archive.
                if page.is_full() && !mem::replace(&mut is_page_cut, true) {
                    let shown = page.games();
                    console::warn(format_args!(
                        "the page is full after {shown} games; the rest are only in the PGN"
                    ));
                }
                add_to(page, &mut *model, &game);
            }
            show(games);
        }
        drop(show);
        super::extract::tell_of::<G>(&passed_over);

        // With nothing to put in their place, older files are left alone.
        anyhow::ensure!(
            games > 0,
            "no games were found: the input is empty, or is not of {}; see --game",
            G::NAME
        );
        if kept > 0 {
            console::warn(format_args!(
                "moves that had an [%eval] keep it ({kept} in all); --replace replaces them"
            ));
        }
        if let Some((mut html, page)) = page {
            html.write_all(page.to_html().as_bytes())?;
            html.finish();
        }
        out.finish();
        Ok(())
    }
}

impl Args {
    fn outputs(&self, files: &GameFiles) -> anyhow::Result<(Outlet, Option<Outlet>)> {
        let out = self.out.clone().unwrap_or("-".into());
        let absolute = |path: &PathBuf| path::absolute(path).ok();
        if self.html.iter().any(|html| absolute(html) == absolute(&out)) {
            return Err(console::usage(
                "the games and the page would go to the same place; see --out",
            ));
        }
        let mut taken: Vec<_> = files.paths().iter().chain(&self.model.weights).collect();
        let games = Output::create(&out, &taken)?;
        taken.push(&out);
        let html = self.html.as_ref().map(|path| Output::create(path, &taken)).transpose()?;
        Ok((Outlet::new(games), html.map(Outlet::new)))
    }
}

fn annotated<G: Game>(model: &mut dyn Model<G>, game: &Transcript<G>, replace: bool) -> String {
    let review = Review::new(model, &game.positions, &game.moves);
    let note = |moment: &Moment<G>| {
        let note = Note::new(&moment.value.to_string());
        match &moment.remark {
            Some(remark) => note.saying(remark.theme.name(), &remark.text),
            None => note,
        }
    };
    let notes: Vec<_> = review.moments.iter().skip(1).map(note).collect();
    if replace { game.with_notes_replaced(&notes) } else { game.with_notes(&notes) }
}

/// Reviews the game once more, since keeping every review for the few on the page would cost more.
fn add_to<G: Game>(page: &mut ReviewPage<G>, model: &mut dyn Model<G>, game: &Transcript<G>) {
    if page.is_full() {
        return page.leave_out();
    }
    let review = Review::new(model, &game.positions, &game.moves);
    page.add(&review, &game.tags, |ply| {
        let fault = game.fault.iter().filter(|_| ply == game.moves.len());
        let fault =
            fault.map(|fault| format!("The game cannot be followed further: {}", fault.detail));
        game.comments(ply).into_iter().chain(fault).collect()
    });
}

fn report(fault: &Skip, plies: usize) {
    let fate = if plies == 0 { "written back without notes" } else { "annotated up to there" };
    let tell = if fault.cause.is_fault() { console::bad_input } else { console::warn_of_line };
    tell(format!("{fault}; the game is {fate}"));
}
