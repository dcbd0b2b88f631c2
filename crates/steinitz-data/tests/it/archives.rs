//! Games in archives, and the files that are passed over.

use std::{
    fs,
    io::{Cursor, Write},
};

use steinitz_board::{Position, Rules};
use steinitz_data::{GameFiles, Record, limits};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::input::{bzip2, gzip, xz};

const GAME: &[u8] =
    b"[Event \"x\"]\n[Result \"1-0\"]\n\ne4 {book} e5 {+0.31 12/18 500 81234} 1-0\n\n";

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn tar(files: Files<'_>) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        if name.ends_with('/') {
            header.set_entry_type(tar::EntryType::Directory);
        }
        archive.append_data(&mut header, name, *bytes).unwrap();
    }
    archive.into_inner().unwrap()
}

fn zip(files: Files<'_>) -> Vec<u8> {
    // As macOS does, this writes each size after its data.
    let mut archive = ZipWriter::new_stream(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner().into_inner()
}

/// The number of games, the errors, and the number of files passed over, for `path` in a folder.
fn read(files: Files<'_>, path: &str) -> (usize, Vec<String>, u64) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    let files = GameFiles::find::<Position>(&[folder.path().join(path)]).unwrap();
    let (passed_over, mut games, mut errors) = (files.passed_over(), 0, Vec::new());
    for game in files.replay(Rules::Chess, 2, |game: Record<Position>| game.positions.len()) {
        match game {
            Ok(game) => games += usize::from(game == Ok(3)),
            Err(error) => errors.push(error.to_string()),
        }
    }
    (games, errors, passed_over.count())
}

#[test]
fn every_packing_gives_its_games() {
    let openbench = tar(&[("7.1.0.pgn.bz2", &bzip2(GAME)), ("7.2.0.pgn.bz2", &bzip2(GAME))]);
    let zipped = zip(&[("in/a.PGN", GAME), ("b.pgn.xz", &xz(GAME))]);
    let one = tar(&[("a.pgn", GAME)]);
    for (name, bytes) in [
        ("a.pgn.bz2", [bzip2(GAME), bzip2(GAME)].concat()),
        ("a.pgn.xz", [xz(GAME), xz(GAME)].concat()),
        ("7.pgn.tar", openbench.clone()),
        ("a.tgz", gzip(&openbench)),
        ("a.tar.xz", xz(&openbench)),
        ("joined.tar", one.repeat(2)),
        ("a.zip", zipped.clone()),
        ("a.zip.gz", gzip(&zipped)),
        ("zip.tar", tar(&[("a.zip", &zipped)])),
        ("tar.zip", zip(&[("7.pgn.tar", &openbench)])),
    ] {
        for path in [name, ""] {
            assert_eq!(read(&[(name, &bytes)], path), (2, vec![], 0), "{name}");
        }
    }
}

#[test]
fn every_file_that_is_passed_over_is_counted() {
    let inner = zip(&[("in/", b""), ("a.pgn", GAME), ("__MACOSX/._a.pgn", b"x"), ("a.cbv", b"x")]);
    let outer = tar(&[("in/", b""), ("in/a.zip", &inner), ("readme", GAME)]);
    let photos = zip(&[("a.jpg", b"x"), ("b.jpg", b"x")]);
    let files: Files<'_> = &[("a.tar", &outer), ("a.pgn.7z", b"x"), ("photos.zip", &photos)];
    assert_eq!(read(files, ""), (1, vec![], 6));
    let (_, errors, _) = read(files, "photos.zip");
    assert!(errors[0].ends_with("there is no .pgn file inside (other files: 2)"), "{errors:?}");
}

#[test]
fn a_broken_member_is_named_and_the_rest_are_read() {
    let (packed, zipped) = (bzip2(GAME), zip(&[("a.pgn", GAME)]));
    for (name, bytes, cause) in [
        ("b.pgn.bz2", &packed[..packed.len() - 9], "the bzip2 data is truncated"),
        ("b.zip", &zipped[..zipped.len() - 9], "the zip archive is truncated or corrupt"),
    ] {
        let archive = tar(&[("a.pgn", GAME), (name, bytes), ("c.pgn", GAME)]);
        let (games, errors, _) = read(&[("all.tar", &archive)], "");
        assert_eq!((games, errors.len()), (2, 1));
        assert!(errors[0].contains(&format!("all.tar:{name}: {cause}")), "{errors:?}");
    }
}

#[test]
fn nesting_has_a_limit() {
    let nested =
        |depth| (1..depth).fold(zip(&[("a.pgn", GAME)]), |inner, _| zip(&[("a.zip", &inner)]));
    assert_eq!(read(&[("a.zip", &nested(limits::ARCHIVE_DEPTH))], ""), (1, vec![], 0));
    let (games, errors, _) = read(&[("a.zip", &nested(limits::ARCHIVE_DEPTH + 1))], "");
    assert!(games == 0 && errors[0].contains("deeper than the limit"), "{errors:?}");
}
