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
