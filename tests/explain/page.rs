//! `--html`: what is written, and what is never written over.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::{CARDS, DEFENSE, TURRET, explain, input, long_turret_game, refusal};

fn name(path: &Path) -> &str {
    path.to_str().unwrap()
}

fn page(args: &[&str], game: &str) -> String {
    let folder = tempdir().unwrap();
    let out = folder.path().join("page.html");
    explain(&[args, &["--html", name(&out)]].concat(), game);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "a draft was left behind");
    fs::read_to_string(out).unwrap()
}

#[test]
fn other_files_are_never_replaced() {
    let folder = tempdir().unwrap();
    for (file, content) in [
        ("in.txt", TURRET),
        ("main.py", "print(1)"),
        ("new.py", ""),
        ("index.html", "<!doctype html>"),
    ] {
        let path = folder.path().join(file);
        fs::write(&path, content).unwrap();
        assert!(refusal(&["turret", "--html", name(&path)], TURRET).contains("not a banrye page"));
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
    }
    assert!(refusal(&["turret", "--html", name(folder.path())], TURRET).contains("is a folder"));
    let lost = folder.path().join("missing/page.html");
    assert!(refusal(&["turret", "--html", name(&lost)], TURRET).contains("no folder"));
}

#[test]
fn an_earlier_page_is_replaced_only_by_a_whole_new_one() {
    let folder = tempdir().unwrap();
    let out = folder.path().join("page.html");
    explain(&["turret", "--html", name(&out)], TURRET);
    refusal(&["cards", "--html", name(&out)], "no numbers");
    assert_eq!(fs::read_to_string(&out).unwrap(), page(&["turret"], TURRET));
    explain(&["cards", "--html", name(&out)], CARDS);
    assert_eq!(fs::read_to_string(&out).unwrap(), page(&["cards"], CARDS));
}

#[cfg(unix)]
#[test]
fn a_link_is_judged_by_the_file_that_it_leads_to() {
    let folder = tempdir().unwrap();
    let (file, link) = (folder.path().join("main.py"), folder.path().join("link.html"));
    fs::write(&file, "print(1)").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    refusal(&["defense", "--html", name(&link)], DEFENSE);
    assert_eq!(fs::read_to_string(&link).unwrap(), "print(1)");
}

#[test]
fn a_file_name_stays_text_and_its_folder_stays_private() {
    let folder = tempdir().unwrap();
    let file = folder.path().join(if cfg!(windows) { "&lt;b.txt" } else { "<b>&lt;b.txt" });
    fs::write(&file, DEFENSE).unwrap();
    let html = page(&["defense", name(&file)], "");
    assert!(html.contains("&#38;lt;b.txt") && !html.contains("<b>&"));
    assert!(!html.contains(name(folder.path())));
}

#[test]
fn the_judge_s_largest_games_make_pages_under_2_mb() {
    for (problem, game, says) in [
        ("turret", long_turret_game(), "1000턴"),
        ("cards", input("1000000000\n300000 300000", 600_000, 5_000), "요약"),
        ("defense", input("1000000000 500000", 1_000_000, 4_000), "요약"),
    ] {
        let html = page(&[problem, "--lang", "ko"], &game);
        assert!(html.len() < 2_000_000 && html.contains(says), "{problem}: {}", html.len());
    }
}

#[test]
fn more_than_a_page_can_show_is_refused() {
    let folder = tempdir().unwrap();
    let out = folder.path().join("page.html");
    let long = input("10 10 5000", 100, 1_000_000_000);
    assert!(refusal(&["turret", "--html", name(&out)], &long).contains("--turns 1..1000"));
    assert!(page(&["turret", "--turns", "4001.."], &long).contains("turns 4001 to 5000 of 5000"));
    let wide = input("1 31 1", 31, 9);
    assert!(refusal(&["turret", "--html", name(&out)], &wide).contains("30 x 30"));
    assert!(!out.exists());
}
