//! The modules of `cli` only look downwards, and `play` stays free of the outside world.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::program::path;

/// From the bottom up. A module may use those on lower floors.
const FLOORS: [&[&str]; 4] =
    [&["system", "formats"], &["args", "engines", "line", "tui"], &["commands"], &["main"]];

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// The code of a file, or of all in a folder, without comments and unit tests.
fn code(place: &Path) -> String {
    if place.is_dir() {
        return entries(place)
            .filter(|entry| !entry.ends_with("tests"))
            .map(|entry| code(&entry))
            .collect();
    }
    let text = fs::read_to_string(place).unwrap();
    let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// The names that follow `prefix` in `code`, alone or in braces.
fn names_after(prefix: &str, code: &str) -> BTreeSet<String> {
    let name = |text: &str| {
        text.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next().map(String::from)
    };
    let names = |rest: &str| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').filter_map(name).collect(),
        None => Vec::from_iter(name(rest)),
    };
    code.split(prefix).skip(1).flat_map(names).collect()
}

fn module_name(place: &Path) -> String {
    place.file_stem().unwrap().to_str().unwrap().into()
}

#[test]
fn each_module_uses_only_lower_floors() {
    let floor = |name: &str| FLOORS.iter().position(|floor| floor.contains(&name)).expect(name);
    for place in entries(&path("crates/cli/src")) {
        let name = module_name(&place);
        for used in names_after("crate::", &code(&place)).iter().filter(|&used| *used != name) {
            assert!(floor(used) < floor(&name), "{name} uses {used}");
        }
    }
}

/// `prefix` is how the modules in `folder` are named from the crate's root.
fn assert_no_circle(folder: &Path, prefix: &str) {
    let mut uses = BTreeMap::new();
    for place in
        entries(folder).filter(|place| !place.ends_with("mod.rs") && !place.ends_with("tests"))
    {
        let (name, code) = (module_name(&place), code(&place));
        let mut used = names_after(prefix, &code);
        if place.is_dir() {
            assert_no_circle(&place, &format!("{prefix}{name}::"));
        } else {
            used.extend(names_after("\nuse super::", &code));
        }
        uses.insert(name, used);
    }
    // Whatever needs only what is gone can go. A circle, or a use of `mod.rs`, never does.
    let mut gone = BTreeSet::new();
    while let Some((name, _)) =
        uses.iter().find(|(name, used)| used.iter().all(|one| one == *name || gone.contains(one)))
    {
        let name = name.clone();
        uses.remove(&name);
        gone.insert(name);
    }
    assert!(uses.is_empty(), "a circle in {prefix} {uses:?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for folder in entries(&path("crates/cli/src")).filter(|place| place.is_dir()) {
        assert_no_circle(&folder, &format!("crate::{}::", module_name(&folder)));
    }
}

#[test]
fn play_has_no_io_threads_or_clock() {
    let code = code(&path("crates/play/src"));
    let used = names_after("std::", &code);
    assert!(
        used.iter().all(|name| [
            "collections",
            "error",
            "fmt",
            "iter",
            "mem",
            "ops",
            "path",
            "str",
            "sync",
            "time",
            "vec"
        ]
        .contains(&&**name)),
        "{used:?}"
    );
    assert_eq!(names_after("std::sync::", &code), ["Arc".to_owned()].into());
    assert_eq!(names_after("std::time::", &code), ["Duration".to_owned()].into());
}
