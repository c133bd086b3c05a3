//! Checks the structure of the source code: the modules of `cli` use only lower layers, no files of
//! any crate import each other in a circle, and `play` does no I/O.

mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use self::imports::{Crate, Import};
use crate::program::path;

/// The top-level modules of `cli`, from the bottom layer up. `main.rs` stands above them all.
const LAYERS: [&[&str]; 3] =
    [&["system", "formats"], &["args", "engines", "line", "tui"], &["commands"]];

/// The modules of the standard library that `play` may use in full.
const PURE_STD_MODULES: [&str; 12] = [
    "cell",
    "cmp",
    "collections",
    "error",
    "f64",
    "fmt",
    "iter",
    "mem",
    "ops",
    "path",
    "str",
    "vec",
];
/// The items that `play` may use from other modules of the standard library.
const PURE_STD_ITEMS: [[&str; 2]; 3] = [["ffi", "OsStr"], ["sync", "Arc"], ["time", "Duration"]];

#[test]
fn each_module_of_cli_uses_only_lower_layers() {
    let layer = |name: &str| LAYERS.iter().position(|layer| layer.contains(&name)).expect(name);
    for Import { from, to } in Crate::read(&path("crates/cli/src")).imports() {
        let Some(user) = from.first() else { continue };
        let used = to.first().expect("no module uses main.rs");
        assert!(user == used || layer(used) < layer(user), "{} uses {used}", from.join("::"));
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut crate_folders = vec![path("xtask")];
    for entry in fs::read_dir(path("crates")).unwrap() {
        crate_folders.push(entry.unwrap().path());
    }

    let mut report = String::new();
    for folder in crate_folders {
        let mut imports = Crate::read(&folder.join("src")).imports();
        imports.retain(|import| !is_kernel_calling_search(import));
        let circles = describe_circles(&imports);
        if !circles.is_empty() {
            report += &format!("in {}:\n{circles}", folder.display());
        }
    }
    assert!(report.is_empty(), "these imports form circles\n{report}");
}

/// Whether `import` closes the one circle that is allowed. The Link 4 search calls a SIMD kernel
/// for each node, and the kernel calls the search for the node's children, so the two recurse by
/// design.
fn is_kernel_calling_search(import: &Import) -> bool {
    import.from.join("::").starts_with("link4::solver::simd")
        && import.to.join("::") == "link4::solver::search"
}

#[test]
fn no_folders_of_cli_import_each_other_in_a_circle() {
    let imports = Crate::read(&path("crates/cli/src")).imports();
    let circles = describe_circles(&imports.iter().map(between_siblings).collect());
    assert!(circles.is_empty(), "these imports form circles\n{circles}");
}

/// Cuts both ends of `import` off after the first name in which they differ, so that an import of
/// `a::c::y` by `a::b::x` becomes one of `a::c` by `a::b`.
fn between_siblings(import: &Import) -> Import {
    let shared = import.from.iter().zip(&import.to).take_while(|(from, to)| from == to).count();
    let cut = |module: &[String]| module.iter().take(shared + 1).cloned().collect();
    Import { from: cut(&import.from), to: cut(&import.to) }
}

/// Returns a line for each module that is part of a circle, with the imports that lead back to it.
fn describe_circles(imports: &BTreeSet<Import>) -> String {
    let mut circular: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for Import { from, to } in imports {
        if leads_to(imports, to, from) {
            circular.entry(from.join("::")).or_default().push(to.join("::"));
        }
    }
    circular.iter().map(|(user, used)| format!("  {user:?} uses {used:?}\n")).collect()
}

/// Whether a chain of `imports` leads from the module `start` to the module `goal`.
fn leads_to(imports: &BTreeSet<Import>, start: &[String], goal: &[String]) -> bool {
    let mut reached = BTreeSet::from([start]);
    let mut pending = vec![start];
    while let Some(module) = pending.pop() {
        for import in imports.iter().filter(|import| import.from == module) {
            if reached.insert(&import.to) {
                pending.push(&import.to);
            }
        }
    }
    reached.contains(goal)
}

#[test]
fn a_circle_through_a_re_export_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("lib.rs", "mod a;\nmod b;\nmod c;\npub use self::a::{A, other as Renamed};"),
        ("a.rs", "fn other() { super::b::run() }"),
        ("b.rs", "use crate::{Renamed, c::C};"),
        ("c.rs", "// use crate::A;\nmod tests {\n    use crate::A;\n}"),
    ];
    for (name, code) in files {
        fs::write(folder.path().join(name), code).unwrap();
    }

    let circles = describe_circles(&Crate::read(folder.path()).imports());
    assert_eq!(circles, "  \"a\" uses [\"b\"]\n  \"b\" uses [\"a\"]\n");
}

#[test]
fn play_has_no_io_threads_or_clock() {
    for used in Crate::read(&path("crates/play/src")).paths() {
        let names: Vec<&str> = used.iter().map(String::as_str).collect();
        if let ["std", in_std @ ..] = &names[..] {
            let is_pure = PURE_STD_MODULES.iter().any(|module| in_std.starts_with(&[module]))
                || PURE_STD_ITEMS.iter().any(|item| in_std.starts_with(item));
            assert!(is_pure, "play uses {}", used.join("::"));
        }
    }
}
