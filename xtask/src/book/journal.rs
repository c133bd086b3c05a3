//! The record of solved positions that lets an interrupted run go on.
//!
//! Each line is `KEY SCORE NODES`. A last line without its line end was cut off, and is dropped.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    pub score: i32,
    pub nodes: u64,
}

pub struct Journal {
    file: File,
    solved: HashMap<u64, Solved>,
}

impl Journal {
    pub fn open(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        File::options().write(true).open(path)?.set_len(text.len() as u64)?;
        let solved = (1..)
            .zip(text.lines())
            .map(|(number, line)| {
                parse(line).with_context(|| format!("line {number} is not KEY SCORE NODES"))
            })
            .collect::<Result<_>>()?;
        Ok(Self { file, solved })
    }

    pub fn get(&self, key: u64) -> Option<Solved> {
        self.solved.get(&key).copied()
    }

    pub fn add(&mut self, key: u64, solved: Solved) -> Result<()> {
        self.file.write_all(format!("{key} {} {}\n", solved.score, solved.nodes).as_bytes())?;
        self.solved.insert(key, solved);
        Ok(())
    }
}

fn parse(line: &str) -> Option<(u64, Solved)> {
    let [key, score, nodes] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    Some((key.parse().ok()?, Solved { score: score.parse().ok()?, nodes: nodes.parse().ok()? }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_was_cut_off_is_dropped_and_the_rest_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("journal");
        fs::write(&path, "7 -2 100\n9 1 2").unwrap();
        Journal::open(&path).unwrap().add(11, Solved { score: 3, nodes: 5 }).unwrap();

        let journal = Journal::open(&path).unwrap();
        assert_eq!(journal.get(7), Some(Solved { score: -2, nodes: 100 }));
        assert_eq!(journal.get(9), None);
        assert_eq!(journal.get(11), Some(Solved { score: 3, nodes: 5 }));
    }
}
