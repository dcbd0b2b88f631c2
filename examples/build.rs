//! Makes a doctest module of README.md and of each page under docs/, so that none is forgotten.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn find_pages(path: &Path, pages: &mut Vec<PathBuf>) -> io::Result<()> {
    if path.is_dir() {
        for entry in path.read_dir()? {
            find_pages(&entry?.path(), pages)?;
        }
    } else if path.is_file() && path.extension().is_some_and(|extension| extension == "md") {
        pages.push(path.canonicalize()?);
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut pages = Vec::new();
    for path in ["../README.md", "../docs"] {
        println!("cargo::rerun-if-changed={path}");
        find_pages(Path::new(path), &mut pages)?;
    }
    pages.sort();
    let modules = pages.iter().enumerate().map(|(number, page)| {
        let stem = page.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = stem.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        format!("#[doc = include_str!({page:?})]\nmod page_{number}_{name} {{}}\n")
    });
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("pages.rs"), modules.collect::<String>())
}
