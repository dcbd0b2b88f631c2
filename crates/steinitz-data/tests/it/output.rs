//! Safe output.

use std::{fs, io::Write, path::Path};

use steinitz_data::{Input, Output};

const NO_INPUTS: &[&str] = &[];

fn write(path: &Path, text: &str) {
    let mut out = Output::create(path, NO_INPUTS).unwrap();
    out.write_all(text.as_bytes()).unwrap();
    out.finish().unwrap();
}

#[test]
fn the_old_file_stays_until_the_new_one_is_finished() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    write(&path, "old");
    let mut out = Output::create(&path, NO_INPUTS).unwrap();
    out.write_all(b"new").and_then(|()| out.flush()).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    drop(out);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    write(&path, "new");
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a temporary file is left");
}

#[test]
fn the_extension_picks_the_compression() {
    let folder = tempfile::tempdir().unwrap();
    for (name, first_byte) in [("a.txt", b's'), ("a.txt.gz", 0x1f), ("a.ZST", 0x28)] {
        let path = folder.path().join(name);
        write(&path, "some text\n");
        assert_eq!(fs::read(&path).unwrap()[0], first_byte);
        assert_eq!(Input::open(&path).unwrap().into_string().unwrap(), "some text\n");
    }
}

#[test]
fn an_unwritable_path_is_found_at_once() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("file"), "");
    for name in ["missing/out.txt", "file/out.txt", "", "new/", "out.xz"] {
        let error = Output::create(folder.path().join(name), NO_INPUTS).unwrap_err().to_string();
        assert!(error.starts_with("cannot write") && error.contains(name), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn an_input_is_refused_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    write(&at("in.txt"), "kept");
    fs::create_dir(at("below")).unwrap();
    fs::hard_link(at("in.txt"), at("hard")).unwrap();
    std::os::unix::fs::symlink("in.txt", at("soft")).unwrap();
    for name in ["in.txt", "below/../in.txt", "hard", "soft"] {
        let error = Output::create(at(name), &[at("in.txt")]).unwrap_err();
        assert!(error.to_string().contains("same file"), "{name}: {error}");
    }
    assert!(Output::create(at("below/../unborn"), &[at("unborn")]).is_err());
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (link, real) = (folder.path().join("link"), folder.path().join("real"));
    symlink("real", &link).unwrap();
    write(&link, "first");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    write(&link, "second");
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), "second");
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(target_os = "linux")]
#[test]
fn devices_are_written_in_place() {
    use std::os::unix::fs::FileTypeExt;
    write(Path::new("/dev/null"), "gone");
    assert!(fs::metadata("/dev/null").unwrap().file_type().is_char_device());
    let mut out = Output::create("/dev/full", NO_INPUTS).unwrap();
    out.write_all(b"too much").unwrap();
    let error = out.finish().unwrap_err().to_string();
    assert!(error.contains("/dev/full") && error.contains("No space"), "{error}");
}

#[test]
fn stale_temporary_files_are_cleared_and_live_ones_are_not() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let mut live = Output::create(at("live"), NO_INPUTS).unwrap();
    // Names of six letters are those of the first release, whose live runs hold no lock.
    for name in [".steinitz-a1B2c3d4E5.tmp", ".steinitz-recent.tmp", ".steinitz-notes", "other.tmp"]
    {
        fs::write(at(name), "left").unwrap();
    }
    let old = fs::File::create(at(".steinitz-a1B2c3.tmp")).unwrap();
    old.set_modified(std::time::UNIX_EPOCH).unwrap();
    write(&at("new"), "");
    live.write_all(b"whole").unwrap();
    live.finish().unwrap();
    let entries = fs::read_dir(&folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, [".steinitz-notes", ".steinitz-recent.tmp", "live", "new", "other.tmp"]);
}

#[test]
fn unfinished_work_replaces_only_its_own_beginning() {
    let folder = tempfile::tempdir().unwrap();
    let long = "a line\n".repeat(20_000);
    let (longer, other) = (long.clone() + "more", long.clone() + "less, not more");
    for name in ["a.txt", "a.gz", "a.zst"] {
        let path = folder.path().join(name);
        for (text, kept) in
            [(&long, &long), (&longer, &longer), (&long, &longer), (&other, &longer)]
        {
            let mut out = Output::create(&path, NO_INPUTS).unwrap();
            out.write_all(text.as_bytes()).unwrap();
            assert_eq!(out.finish_if_nothing_is_lost().unwrap(), text == kept);
            assert!(Input::open(&path).unwrap().into_string().unwrap() == *kept, "{name}");
        }
    }
}
