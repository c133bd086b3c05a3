//! A storage in memory that several applications can share, and that can fail on demand.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use play::app::Screen;
use play::stored::{Memory, Storage};

use crate::front_end::{TestApp, app_with};

/// A moment on the tests' day, in milliseconds since the start of 1970.
pub const START_OF_TESTS: u64 = 1_798_200_000_000;

/// The clock of all tests. Each call returns a later time, so it also serves as their randomness.
pub fn tick() -> u64 {
    static TIME: AtomicU64 = AtomicU64::new(START_OF_TESTS);
    TIME.fetch_add(1, Ordering::Relaxed)
}

/// A handle on a set of texts. Clones share everything.
#[derive(Clone, Default)]
pub struct Disk {
    pub texts: Rc<RefCell<BTreeMap<PathBuf, String>>>,
    /// How many more writes and removals succeed through this handle, if there is a limit.
    pub changes_left: Rc<Cell<Option<usize>>>,
    /// The number of texts that have been read through this handle.
    pub reads: Rc<Cell<usize>>,
}

impl Disk {
    pub fn with_texts(texts: impl IntoIterator<Item = (String, String)>) -> Self {
        let texts = texts.into_iter().map(|(name, text)| (PathBuf::from(name), text)).collect();
        Self { texts: Rc::new(RefCell::new(texts)), ..Self::default() }
    }

    /// Returns a handle on the same texts, with a limit and a count of its own.
    pub fn for_another_program(&self) -> Self {
        Self { texts: self.texts.clone(), ..Self::default() }
    }

    /// Returns a disk of its own with the same texts.
    pub fn copy(&self) -> Self {
        Self { texts: Rc::new(RefCell::clone(&self.texts)), ..Self::default() }
    }

    pub fn memory(&self) -> Memory {
        Memory::from_storage(Ok(Box::new(self.clone())), tick, tick)
    }

    /// Starts an application at the menu.
    pub fn start(&self) -> TestApp {
        app_with(self.memory(), None)
    }

    /// Starts an application on `screen`, as a command with flags does.
    pub fn start_with(&self, screen: impl Into<Screen>) -> TestApp {
        app_with(self.memory(), Some(screen.into()))
    }

    /// Starts an application on the newest item of the history.
    pub fn start_with_newest(&self) -> TestApp {
        let memory = self.memory();
        let slot = memory.items().last().expect("something is stored").slot;
        app_with(memory, Some(slot.into()))
    }

    /// The titles of the history that a new start finds, oldest first.
    pub fn titles(&self) -> Vec<String> {
        self.memory().items().iter().map(|item| item.title()).collect()
    }

    /// The results that count after a new start, oldest first.
    pub fn results(&self) -> Vec<String> {
        let memory = self.memory();
        let verdicts = memory.counted_records().filter_map(|record| record.verdict());
        verdicts.map(|verdict| verdict.to_string()).collect()
    }

    pub fn export(&self) -> String {
        self.memory().export()
    }

    /// Imports each of `exports` in a run of its own, and returns this disk.
    pub fn importing(&self, exports: &[&String]) -> &Self {
        for export in exports {
            self.memory().import(export).unwrap();
        }
        self
    }

    fn allow_change(&self) -> Result<(), String> {
        match self.changes_left.get() {
            Some(0) => return Err("on a broken disk".into()),
            left => self.changes_left.set(left.map(|left| left - 1)),
        }
        Ok(())
    }
}

impl Storage for Disk {
    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, String> {
        Ok(self.texts.borrow().keys().filter(|name| name.starts_with(folder)).cloned().collect())
    }

    fn contains(&self, name: &Path) -> bool {
        self.texts.borrow().contains_key(name)
    }

    fn read(&self, name: &Path) -> Result<Option<String>, String> {
        self.reads.set(self.reads.get() + 1);
        Ok(self.texts.borrow().get(name).cloned())
    }

    fn write(&self, name: &Path, text: &str) -> Result<(), String> {
        self.allow_change()?;
        self.texts.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &Path) -> Result<(), String> {
        self.allow_change()?;
        self.texts.borrow_mut().remove(name);
        Ok(())
    }

    fn describe(&self, name: &Path) -> String {
        name.display().to_string()
    }
}
