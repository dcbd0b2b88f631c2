//! Compression, encodings and line ends.

use std::{
    io::{self, Cursor, Read, Write},
    sync::mpsc,
};

use flate2::{Compression, write::GzEncoder};
use steinitz_board::{Position, Rules};
use steinitz_data::{FenList, Input, in_order};

use crate::common::{START, input};

const TEXT: &str = "first – “line”\n\nCafé\n";

pub(crate) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub(crate) fn zstd(bytes: &[u8]) -> Vec<u8> {
    zstd::encode_all(bytes, 1).unwrap()
}

pub(crate) fn bzip2(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub(crate) fn xz(bytes: &[u8]) -> Vec<u8> {
    liblzma::encode_all(bytes, 1).unwrap()
}

/// Hands over one byte at a time, as a slow pipe may.
struct Trickle(Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

#[test]
fn every_form_gives_the_same_text() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let (bytes, marked) = (TEXT.as_bytes(), format!("\u{feff}{}", TEXT.replace('\n', "\r\n")));
    let skippable = [0x50, 0x2a, 0x4d, 0x18, 4, 0, 0, 0, 1, 2, 3, 4].to_vec();
    let forms: [(&str, Vec<u8>); 14] = [
        ("plain", bytes.into()),
        ("mark and CRLF", marked.clone().into()),
        ("CR", TEXT.replace('\n', "\r").into()),
        ("Windows", b"first \x96 \x93line\x94\n\nCaf\xe9\n".into()),
        ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16 without a mark", utf16(TEXT, u16::to_le_bytes)),
        ("gzip of UTF-16", gzip(&utf16(&marked, u16::to_le_bytes))),
        ("gzip in two members", [gzip(&bytes[..7]), gzip(&bytes[7..])].concat()),
        ("zstd", zstd(bytes)),
        ("zstd in two frames", [zstd(&bytes[..7]), zstd(&bytes[7..])].concat()),
        ("bzip2 in three streams", [bzip2(b""), bzip2(&bytes[..7]), bzip2(&bytes[7..])].concat()),
        ("xz in two padded streams", [xz(&bytes[..7]), vec![0; 4], xz(&bytes[7..])].concat()),
        ("skippable frames", [skippable.clone(), zstd(bytes), skippable].concat()),
    ];
    for (form, bytes) in forms {
        assert_eq!(input(bytes.clone()).into_string().unwrap(), TEXT, "{form}");
        let slow = Input::new("test", Trickle(Cursor::new(bytes))).unwrap();
        assert_eq!(slow.into_string().unwrap(), TEXT, "{form}, a byte at a time");
    }
}

#[test]
fn a_truncated_archive_is_an_error_wherever_it_is_cut() {
    let text = TEXT.as_bytes();
    for (magic, packed) in [(4, gzip(text)), (4, zstd(text)), (7, bzip2(text)), (6, xz(text))] {
        for length in magic..packed.len() {
            let cut = Input::new("cut", Cursor::new(packed[..length].to_vec()));
            let error = cut.and_then(Input::into_string).unwrap_err().to_string();
            assert!(error.contains("cut") && error.contains("truncated"), "{length}: {error}");
        }
    }
}

#[test]
fn other_containers_are_named() {
    let heads: [(&[u8], _); 6] = [
        (b"BINP\x22\0\0\0", "stockfish convert"),
        (b"PAR1\x15\x04", "Parquet file; make it CSV"),
        (b"\xfd7zXZ\0", "xz"),
        (b"BZh91AY&SY", "bzip2"),
        (b"PK\x03\x04", "zip"),
        (b"\xff\xfe\0\0", "UTF-32"),
    ];
    for (head, name) in heads {
        assert!(Input::new("test", head).unwrap_err().to_string().contains(name));
    }
}

#[test]
fn an_endless_line_is_refused_without_waiting_for_its_end() {
    let endless = Input::new("test", io::repeat(b'x')).unwrap();
    let first = FenList::<Position>::new(endless, Rules::Chess).next().unwrap();
    assert!(first.unwrap_err().to_string().contains("limit"));
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let (reader, mut writer) = io::pipe().unwrap();
    writeln!(writer, "{START}").unwrap();
    let live = Input::new("pipe", reader).unwrap();
    let mut runs =
        FenList::<Position>::map_runs(live, Rules::Chess, vec![|run: Vec<_>| run.len(); 3]);
    for _ in 0..5 {
        assert_eq!(runs.next(), Some(1));
        write!(writer, "{START}\r\n").unwrap();
    }
    drop(writer);
    assert_eq!(runs.collect::<Vec<_>>(), [1]);
}

#[test]
fn threads_keep_the_order_and_take_few_jobs_ahead() {
    let (taken, log) = mpsc::channel();
    let jobs = (0..500_u64).inspect(move |&job| _ = taken.send(job));
    let uneven = |job: u64| {
        std::thread::sleep(std::time::Duration::from_micros(job % 7 * 40));
        job
    };
    let mut count = 0;
    for job in in_order(jobs, vec![uneven; 4]) {
        assert_eq!(job, count);
        assert!(log.try_iter().all(|ahead| ahead <= job + 20));
        count += 1;
    }
    assert_eq!(count, 500);
}

#[test]
#[should_panic = "a worker panicked"]
fn a_panic_does_not_pass_for_the_end() {
    in_order(0..10, vec![|job| assert_ne!(job, 5); 2]).for_each(drop);
}
