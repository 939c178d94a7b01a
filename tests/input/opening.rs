//! The ways an input reaches the command.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom};

use crate::common::{banrye, command};

#[test]
fn text_takes_stand_ins_for_a_line_end() {
    for text in ["7 3\n4 2 4 5 3 3 1", "7 3\\n4 2 4 5 3 3 1\\n", "7 3 7 / 4 2 4 5 3 3 1"] {
        assert_eq!(banrye(&["solve", "defense", "--text", text], "").stdout, "5\n", "{text}");
    }
    assert_eq!(banrye(&["solve", "defense", "--text", "7 3 / 1/2"], "").status, 2);
}

#[test]
fn redirected_stdin_is_read_from_where_it_stands() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("input");
    fs::write(&path, "99 99\n7 3\n4 2 4 5 3 3 1\n").unwrap();
    let mut file = File::open(path).unwrap();
    file.seek(SeekFrom::Start(6)).unwrap();
    assert_eq!(command(&["solve", "defense"]).stdin(file).output().unwrap().stdout, b"5\n");
}

#[test]
fn a_file_that_cannot_be_read_gets_its_reason() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("input.txt.txt"), "").unwrap();
    File::create(folder.path().join("huge")).unwrap().set_len((1 << 30) + 1).unwrap();
    for (file, reason) in [
        ("absent.txt", "there is no file named absent.txt\n"),
        ("input.txt", "but there is input.txt.txt"),
        (".", "is a folder"),
        ("huge", "larger than 1 GiB"),
        ("7, 3, [4, 2, 4]", "--text"),
        ("7 3 / 4 2 4", "--text"),
    ] {
        let output = command(&["solve", "defense", file]).current_dir(&folder).output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && stderr.contains(reason), "{file}: {stderr}");
    }
}
