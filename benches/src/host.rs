//! A program in a crate of its own, on today's crates or on the release's.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

/// The commit that today's code is measured against.
pub const RELEASE: &str = "6c3582f";

/// The top of this checkout.
pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the benchmarks lie in the workspace")
}

/// What a command prints.
///
/// # Panics
/// If it fails.
pub fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into()
}

/// A crate whose one dependency is `steinitz` or `steinitz-janggi`, with the default features.
#[derive(Debug)]
pub struct Host {
    /// Where it lies. It builds into `target` there.
    pub folder: PathBuf,
}

impl Host {
    /// On this checkout. `example` names a file of `benches/examples`, and `library` a crate.
    pub fn today(example: &str, library: &str, scratch: &Path) -> Self {
        Self::on(checkout(), example, library, scratch.join(format!("{example}-today")))
    }

    /// On the release, unless this checkout lacks its history.
    pub fn release(example: &str, library: &str, scratch: &Path) -> Option<Self> {
        let (tree, archive) = (scratch.join(RELEASE), scratch.join("release.tar"));
        if !tree.exists() {
            let mut git = Command::new("git");
            git.current_dir(checkout()).args(["archive", RELEASE, "--output"]).arg(&archive);
            git.output().ok().filter(|output| output.status.success())?;
            fs::create_dir_all(&tree).expect("a scratch folder");
            output(Command::new("tar").current_dir(&tree).arg("-xf").arg(archive));
        }
        Some(Self::on(&tree, example, library, scratch.join(format!("{example}-release"))))
    }

    fn on(tree: &Path, example: &str, library: &str, folder: PathBuf) -> Self {
        let facade = tree.join("crates").join(library);
        let manifest = format!(
            "[package]\nname = \"host\"\nedition = \"2024\"\n[workspace]\n\
             [dependencies]\n{library} = {{ path = {facade:?} }}\n\
             [profile.dev.package.\"*\"]\nopt-level = 3\n"
        );
        let source = |name: &str| checkout().join(format!("benches/examples/{name}.rs"));
        fs::create_dir_all(folder.join("src/timing"))
            .and_then(|()| fs::write(folder.join("Cargo.toml"), manifest))
            .and_then(|()| fs::copy(tree.join("Cargo.lock"), folder.join("Cargo.lock")))
            .and_then(|_| fs::copy(source(example), folder.join("src/main.rs")))
            .and_then(|_| fs::copy(source("timing/mod"), folder.join("src/timing/mod.rs")))
            .expect("a scratch folder");
        Self { folder }
    }

    /// Builds it with a profile of Cargo's, and gives the seconds of CPU that this took.
    pub fn build(&self, profile: &str) -> f64 {
        let script =
            r#"TIMEFORMAT="%U %S"; { time cargo build -q --profile "$0" 2>&3; } 3>&2 2>&1"#;
        let mut bash = Command::new("bash");
        bash.current_dir(&self.folder).args(["-c", script, profile]).env("LC_ALL", "C");
        let times = output(bash.env("CARGO_TARGET_DIR", "target"));
        times.split_whitespace().map(|time| time.parse::<f64>().expect("seconds")).sum()
    }

    /// The program that [`build`](Self::build) left in `release` or `debug`.
    pub fn program(&self, build: &str) -> Command {
        Command::new(self.folder.join("target").join(build).join("host"))
    }
}
