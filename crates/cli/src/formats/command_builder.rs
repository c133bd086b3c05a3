//! Builds a `pegdrop` command line that a player can paste into a shell.

use std::ffi::OsStr;
use std::fmt::Display;

use super::command_line::quote;

/// A command line to which arguments are appended, each quoted as the shell needs.
pub struct CommandBuilder {
    text: String,
}

impl CommandBuilder {
    /// Starts a command with its `subcommands`, such as `link4 review`.
    pub fn new(subcommands: &str) -> Self {
        Self { text: format!("pegdrop {subcommands}") }
    }

    /// Appends a flag that takes no value.
    pub fn switch(&mut self, name: &str) {
        self.text += &format!(" --{name}");
    }

    /// Appends a flag with its value, or nothing if the value is empty.
    pub fn flag(&mut self, name: &str, value: impl Display) {
        self.os_flag(name, value.to_string());
    }

    /// Does what [`CommandBuilder::flag`] does, for a value such as a path that may not be UTF-8.
    pub fn os_flag(&mut self, name: &str, value: impl AsRef<OsStr>) {
        let value = value.as_ref();
        let separator = match value.as_encoded_bytes().first() {
            None => return,
            // After a space, such a value would be taken for another flag.
            Some(b'-') => '=',
            Some(_) => ' ',
        };
        self.text += &format!(" --{name}{separator}{}", quote(value));
    }

    /// Returns the command line.
    pub fn finish(self) -> String {
        self.text
    }
}
