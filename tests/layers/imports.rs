//! Finds which source files of a crate use which others.
//!
//! This is no full parser. It collects every path such as `super::table::Entry`, and follows it
//! through modules and `use` declarations to the file that defines the item. So a `mod.rs` that only
//! re-exports an item does not count as its user, nor as its home. Comments and unit tests are left
//! out, and the code must be laid out as `rustfmt` does.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

/// The names in a Rust path. As the name of a module it starts at the crate's root, which is empty.
type RustPath = Vec<String>;

/// The fact that the file of the module `from` uses something that the file of `to` defines.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub from: RustPath,
    pub to: RustPath,
}

/// The source files of one crate, by their modules.
pub struct Crate {
    files: BTreeMap<RustPath, SourceFile>,
}

impl Crate {
    /// Reads the crate whose root file is in `folder`.
    pub fn read(folder: &Path) -> Self {
        let mut this = Self { files: BTreeMap::new() };
        this.read_folder(folder, &[]);
        if let Ok(root) = fs::read_to_string(folder.join("lib.rs")) {
            this.apply_path_attributes(&root);
        }
        this
    }

    /// Files the modules that `root` declares with `#[path = "a/b/mod.rs"]` under their real name,
    /// which is `b` and not `a::b`.
    fn apply_path_attributes(&mut self, root: &str) {
        for line in root.lines() {
            let Some(file) = line.strip_prefix("#[path = \"") else { continue };
            let folder = file.strip_suffix("/mod.rs\"]").expect("a path to a folder's mod.rs");
            let folder: RustPath = folder.split('/').map(str::to_owned).collect();

            for (mut module, file) in std::mem::take(&mut self.files) {
                if module.starts_with(&folder) {
                    module.drain(..folder.len() - 1);
                }
                self.files.insert(module, file);
            }
        }
    }

    fn read_folder(&mut self, folder: &Path, parent: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let mut module = parent.to_vec();
            match path.file_stem().unwrap().to_str().unwrap() {
                "tests" => continue,
                "lib" | "main" | "mod" => {}
                name => module.push(name.to_owned()),
            }

            if path.is_dir() {
                self.read_folder(&path, &module);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.files.insert(module, SourceFile::parse(&fs::read_to_string(path).unwrap()));
            }
        }
    }

    /// Returns every path that the crate uses, as it is written.
    pub fn paths(&self) -> impl Iterator<Item = &RustPath> {
        self.files.values().flat_map(|file| &file.used_paths)
    }

    /// Returns the imports between different files of the crate.
    pub fn imports(&self) -> BTreeSet<Import> {
        let mut imports = BTreeSet::new();
        for (from, file) in &self.files {
            for path in &file.used_paths {
                match self.defining_module(from, path) {
                    Some(to) if to != *from => {
                        imports.insert(Import { from: from.clone(), to });
                    }
                    _ => {}
                }
            }
        }
        imports
    }

    /// Returns the module whose file defines what `path` means in the module `start`. It is `None`
    /// for an item of another crate, and for a name that is local to `start`.
    fn defining_module(&self, start: &[String], path: &[String]) -> Option<RustPath> {
        let mut module = start.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], &path[index..=index]].concat();
            if name == "crate" {
                module.clear();
            } else if name == "super" {
                module.pop();
            } else if name == "self" {
                continue;
            } else if self.files.contains_key(&child) {
                module = child;
            } else if let Some(original) = self.files[&module].declared_names.get(name) {
                let full_path = [original, &path[index + 1..]].concat();
                return self.defining_module(&module, &full_path);
            } else if index == 0 {
                return None;
            } else {
                break;
            }
        }
        Some(module)
    }
}

/// The paths in one source file.
#[derive(Default)]
struct SourceFile {
    /// The names that the file's `use` declarations bring in, each with the path that it stands for.
    declared_names: BTreeMap<String, RustPath>,
    /// The paths that the file depends on, which are all but those that it only re-exports by name.
    used_paths: Vec<RustPath>,
}

impl SourceFile {
    fn parse(text: &str) -> Self {
        let mut file = Self::default();
        let mut lone_names = BTreeSet::new();
        let mut tokens = tokenize(&code_without_tests(text));
        let mut follows_pub = false;

        while let Some(token) = tokens.front().cloned() {
            if token == "use" {
                tokens.pop_front();
                file.add_declaration(take_paths(&mut tokens), follows_pub);
            } else if token == "mod" {
                // Declaring a module is no use of it.
                tokens.drain(..2.min(tokens.len()));
            } else if token == "\"" && tokens.get(1).is_some_and(|next| next == "crate") {
                // A path in an attribute's string, such as serde's `try_from`, is no import.
                tokens.pop_front();
                take_paths(&mut tokens);
            } else if !is_name(&token) {
                tokens.pop_front();
            } else if tokens.get(1).is_some_and(|next| next == "::") {
                file.used_paths.extend(take_paths(&mut tokens).into_iter().map(|(_, path)| path));
            } else {
                lone_names.insert(token.clone());
                tokens.pop_front();
            }
            // A visibility such as `pub(super)` has several tokens.
            let is_restriction = ["(", "crate", "super", ")"].contains(&token.as_str());
            follows_pub = token == "pub" || (follows_pub && is_restriction);
        }

        // A file that re-exports an item may also use it.
        for (name, path) in &file.declared_names {
            if lone_names.contains(name) {
                file.used_paths.push(path.clone());
            }
        }
        file
    }

    fn add_declaration(&mut self, paths: Vec<(String, RustPath)>, is_re_export: bool) {
        for (name, path) in paths {
            // The names behind a `*` are not known, so its users count as users of this file.
            if !is_re_export || name == "*" {
                self.used_paths.push(path.clone());
            }
            // A declaration such as `use rstest::rstest` would otherwise lead back to itself.
            if name != path[0] && name != "*" {
                self.declared_names.insert(name, path);
            }
        }
    }
}

/// Removes a path from the front of `tokens`, or a tree of them such as `a::{b, c as d}`. Returns each
/// full path after the name that it goes by.
fn take_paths(tokens: &mut VecDeque<String>) -> Vec<(String, RustPath)> {
    let mut prefix = RustPath::new();
    while tokens.front().is_some_and(|token| is_name(token) || token == "*") {
        prefix.push(tokens.pop_front().unwrap());
        if !take_token(tokens, "::") {
            break;
        }
        if take_token(tokens, "{") {
            return take_path_list(tokens, &prefix);
        }
    }

    let name = if take_token(tokens, "as") { tokens.pop_front() } else { prefix.last().cloned() };
    match name {
        Some(name) => vec![(name, prefix)],
        None => Vec::new(),
    }
}

/// Removes the paths up to a closing brace from `tokens`, and puts `prefix` in front of each.
fn take_path_list(tokens: &mut VecDeque<String>, prefix: &[String]) -> Vec<(String, RustPath)> {
    let mut paths = Vec::new();
    loop {
        for (name, rest) in take_paths(tokens) {
            let name = if name == "self" { prefix[prefix.len() - 1].clone() } else { name };
            paths.push((name, [prefix, &rest].concat()));
        }
        if !take_token(tokens, ",") {
            take_token(tokens, "}");
            return paths;
        }
    }
}

/// Removes the first of `tokens` if it is `expected`, and returns whether it was.
fn take_token(tokens: &mut VecDeque<String>, expected: &str) -> bool {
    let is_next = tokens.front().is_some_and(|token| token == expected);
    if is_next {
        tokens.pop_front();
    }
    is_next
}

/// Removes the comment lines and the module `tests` from `text`, and makes the paths in any other
/// inline module start from the file's own module.
fn code_without_tests(text: &str) -> String {
    let mut code = String::new();
    let mut inline_module = None;
    for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
        match inline_module {
            None => code += line,
            Some("tests") => {}
            Some(_) => code += &line.replacen("super::", "", 1),
        }
        code.push('\n');

        if line == "}" {
            inline_module = None;
        } else if let Some(name) = opened_module(line) {
            inline_module = Some(name);
        }
    }
    code
}

/// Returns the name in a line such as `pub mod name {`, unless the line is indented.
fn opened_module(line: &str) -> Option<&str> {
    let (visibility, name) = line.strip_suffix(" {")?.split_once("mod ")?;
    (visibility.is_empty() || visibility.starts_with("pub")).then_some(name)
}

/// Splits `code` into names, `::` and single punctuation marks.
fn tokenize(code: &str) -> VecDeque<String> {
    let mut tokens = VecDeque::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let length = if is_name_character(first) {
            rest.find(|character| !is_name_character(character)).unwrap_or(rest.len())
        } else if rest.starts_with("::") {
            2
        } else {
            first.len_utf8()
        };
        tokens.push_back(rest[..length].to_owned());
        rest = rest[length..].trim_start();
    }
    tokens
}

fn is_name(token: &str) -> bool {
    token.starts_with(is_name_character)
}

fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
