//! Runs the binary on a pseudo-terminal, with an emulator that reads its screen.

use std::io::Write;
use std::num::NonZeroU16;
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::program::{BINARY, CLEARED, Home, eventually, path};

/// A running program, and the terminal that it runs on. Its methods can be chained into a script.
pub struct Terminal {
    master: Box<dyn MasterPty>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    emulator: Arc<Mutex<vt100::Parser>>,
    /// The terminal's modes before the program started, which it must leave as they were.
    first_settings: String,
    /// A program on a terminal stores its games, so it gets a folder of its own.
    _home: Home,
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).unwrap()
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Terminal {
    /// Starts pegdrop with these `arguments` and environment `variables`, on 80 by 24 cells.
    pub fn start(arguments: &str, variables: &[(&str, &str)]) -> Self {
        Self::run(BINARY, arguments, variables)
    }

    /// An interactive shell, with job control and the binary as `$PEGDROP`.
    pub fn shell() -> Self {
        let variables = [("PEGDROP", BINARY), ("PS1", "ready> "), ("HISTFILE", "/dev/null")];
        let mut terminal = Self::run("bash", "--norc --noprofile --noediting -i", &variables);
        terminal.see("ready>");
        terminal
    }

    fn run(program: &str, arguments: &str, variables: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let first_settings = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(program);
        command.args(shlex::split(arguments).unwrap());
        command.cwd(path("."));
        for name in CLEARED {
            command.env_remove(name);
        }
        let home = Home::empty();
        command.env("PEGDROP_HOME", home.0.path());
        command.env("TERM", "xterm-256color");
        command.env("RUST_BACKTRACE", "0");
        for (name, value) in variables {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();

        let emulator = Arc::new(Mutex::new(vt100::Parser::new(cells(24), cells(80), 0)));
        let mut output = pair.master.try_clone_reader().unwrap();
        let shared_emulator = Arc::clone(&emulator);
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                shared_emulator.lock().unwrap().process(&bytes[..count]);
            }
        });
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            emulator,
            first_settings,
            _home: home,
        }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.emulator.lock().unwrap().screen().clone()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits until the screen shows `text`.
    pub fn see(&mut self, text: &str) -> &mut Self {
        let seen = eventually(|| self.screen().contents().contains(text).then_some(()));
        assert!(seen.is_some(), "{text:?} is not on the screen:\n{}", self.screen().contents());
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.lock().unwrap().screen_mut().set_size(cells(rows), cells(cols));
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    /// Clears the screen without the program knowing, as another program's output might.
    pub fn wipe(&mut self) -> &mut Self {
        self.emulator.lock().unwrap().process(b"\x1b[2J");
        self
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    pub fn assert_ends_restored(&mut self, exit_code: u32) {
        let status =
            eventually(|| self.child.try_wait().unwrap()).expect("the program did not end");
        assert_eq!(status.exit_code(), exit_code);
        let is_restored = |screen: vt100::Screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        };
        assert!(eventually(|| is_restored(self.screen()).then_some(())).is_some());
        assert_eq!(format!("{:?}", self.master.get_termios()), self.first_settings);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
