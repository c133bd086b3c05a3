//! Helpers that run the `pegdrop` binary through pipes.
//!
//! [`run`] gives the program all its input and waits for its end. A [`Conversation`] keeps it
//! running, so that a test can alternate between writing and reading. A [`Home`] gives it a folder
//! for stored games.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// The path of the binary under test.
pub const BINARY: &str = env!("CARGO_BIN_EXE_pegdrop");
/// How long a test waits for the program. Only a hang takes this long, however busy the machine.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// The environment variables that tests remove, because they would change the output or make a run
/// store its games.
pub const CLEARED: [&str; 9] = [
    "PEGDROP_HOME",
    "RUST_LOG",
    "NO_COLOR",
    "CLICOLOR",
    "CLICOLOR_FORCE",
    "TERM",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
];

/// Returns the full path of `relative`, which starts at the root of the workspace.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(relative)
}

/// Returns the paths of the entries of `folder`, in the order of their names.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

/// Returns `command` with the quotes of this platform's shell in place of its single quotes.
pub fn with_native_quotes(command: &str) -> String {
    command.replace('\'', if cfg!(windows) { "\"" } else { "'" })
}

/// Encodes `text` as little-endian UTF-16, as some programs on Windows save it.
pub fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Returns a command that runs `pegdrop` in the root of the workspace, with pipes for all three
/// streams. The `arguments` are split as a shell would split them.
pub fn command(arguments: &str) -> Command {
    let mut command = piped(BINARY);
    command.args(shlex::split(arguments).unwrap());
    command
}

/// Returns a command that runs `script` in `bash`, set up like [`command`]. The script finds the
/// binary in `$PEGDROP`.
#[cfg(unix)]
pub fn shell(script: &str) -> Command {
    let mut command = piped("bash");
    command.args(["-c", script]).env("PEGDROP", BINARY);
    command
}

fn piped(program: &str) -> Command {
    #[cfg(unix)]
    stop_ignoring_signals();

    let mut command = Command::new(program);
    command.current_dir(path("."));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    for name in CLEARED {
        command.env_remove(name);
    }
    command
}

/// Makes sure that the program does not inherit ignored signals.
///
/// A test run in the background ignores some signals, and its children would too. A handler is not
/// inherited, so this installs one that does what the signal does by default.
#[cfg(unix)]
fn stop_ignoring_signals() {
    use std::sync::atomic::AtomicBool;
    use std::sync::{Arc, Once};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT};

    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        for signal in [SIGHUP, SIGINT, SIGQUIT] {
            let always = Arc::new(AtomicBool::new(true));
            signal_hook::flag::register_conditional_default(signal, always).unwrap();
        }
    });
}

/// A folder for stored games, so that no test touches the player's own.
pub struct Home(pub tempfile::TempDir);

impl Home {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Makes a home with a copy of the games and settings that version 1 of their formats wrote.
    /// The original files must never change.
    pub fn of_version_1() -> Self {
        let home = Self::empty();
        let original = path("tests/data/home-v1");
        fs::copy(original.join("settings.json"), home.path("settings.json")).unwrap();

        let games = home.path("games");
        fs::create_dir(&games).unwrap();
        for file in files_in(&original.join("games")) {
            fs::copy(&file, games.join(file.file_name().unwrap())).unwrap();
        }
        home
    }

    /// Returns the full path of `file` in this home.
    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(file)
    }

    /// Returns a [`command`] that stores its games here, and shows times in UTC.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = command(arguments);
        command.env("PEGDROP_HOME", self.0.path()).env("TZ", "UTC0");
        command
    }

    /// Does what [`run`] does, with the games stored here.
    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        finish(self.command(arguments), input)
    }

    /// Returns the moves of each stored game, newest first.
    pub fn moves(&self) -> Vec<String> {
        let history = json_lines(&self.run("history --json", "").stdout);
        history.iter().map(|game| game["moves"].as_str().unwrap().to_owned()).collect()
    }
}

/// The output and the exit code of a program that has ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    /// The exit code, or `None` if a signal ended the program.
    pub code: Option<i32>,
}

impl Run {
    /// Returns the arguments of the command that the program printed to resume its game.
    pub fn resume_arguments(&self) -> &str {
        let (_, arguments) = self.stdout.rsplit_once("Resume with: pegdrop ").unwrap();
        arguments
    }

    /// Checks that the program has exited with 1, and that its error mentions `cause`.
    #[track_caller]
    pub fn assert_fails_with(&self, cause: &str) {
        assert_eq!(self.code, Some(1), "{self:?}");
        assert!(self.stderr.contains(cause), "{self:?}");
    }
}

/// Runs `pegdrop` with `arguments` to its end, with `input` as all its input.
pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    finish(command(arguments), input)
}

/// Runs `command` to its end, with `input` as all its input.
pub fn finish(mut command: Command, input: impl Into<Vec<u8>>) -> Run {
    let mut child = command.spawn().unwrap();

    // Another thread writes the input and ignores any error, because the program may end before it
    // has read everything.
    let mut stdin = child.stdin.take().unwrap();
    let input = input.into();
    std::thread::spawn(move || stdin.write_all(&input));

    let output = child.wait_with_output().unwrap();
    Run {
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
        code: output.status.code(),
    }
}

/// Runs `pegdrop` with `arguments`, checks that it succeeds, and parses its output as JSON.
pub fn json(arguments: &str) -> serde_json::Value {
    let run = run(arguments, "");
    assert_eq!(run.code, Some(0), "{run:?}");
    serde_json::from_str(&run.stdout).unwrap()
}

/// Parses `text`, which has a JSON value on each line.
pub fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Calls `probe` until it returns a value, or returns `None` once [`PATIENCE`] has passed.
pub fn eventually<T>(mut probe: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match probe() {
            None if Instant::now() < deadline => std::thread::sleep(Duration::from_millis(10)),
            result => return result,
        }
    }
}

#[cfg(unix)]
pub fn send_signal(process: u32, signal: rustix::process::Signal) {
    let pid = rustix::process::Pid::from_raw(process as i32).unwrap();
    rustix::process::kill_process(pid, signal).unwrap();
}

/// Returns the letter for the state of `process`, such as `T` if it is stopped, or `None` once it
/// has ended.
#[cfg(unix)]
pub fn state_of(process: impl std::fmt::Display) -> Option<char> {
    let state = match fs::read_to_string(format!("/proc/{process}/stat")) {
        // The state follows the name of the program, which is in parentheses.
        Ok(stat) => stat.rsplit(')').next().unwrap().to_owned(),
        // Not every system has `/proc`.
        Err(_) => {
            let ps = Command::new("ps").args(["-o", "stat=", "-p", &process.to_string()]).output();
            String::from_utf8(ps.ok()?.stdout).unwrap()
        }
    };
    // A killed orphan may linger as a zombie until the system collects it.
    state.trim().chars().next().filter(|&letter| letter != 'Z')
}

/// A running program whose input stays open. It is killed when this is dropped.
pub struct Conversation {
    pub child: Child,
    pub stdin: ChildStdin,
    /// The lines of its output. A thread reads them, so that a wait for one can time out.
    lines: Receiver<String>,
}

impl Conversation {
    /// Starts `pegdrop` with `arguments`.
    pub fn start(arguments: &str) -> Self {
        Self::of(command(arguments))
    }

    /// Starts `command`, which must have pipes for its input and output.
    pub fn of(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let stdin = child.stdin.take().unwrap();
        let stdout = child.stdout.take().unwrap();

        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            for line in BufReader::new(stdout).lines().map_while(Result::ok) {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        Self { child, stdin, lines }
    }

    /// Writes `line` and a line end to the program.
    pub fn say(&mut self, line: &str) -> &mut Self {
        writeln!(self.stdin, "{line}").unwrap();
        self
    }

    /// Waits for a line of output that contains `text`, and returns it. Earlier lines are dropped,
    /// so an empty `text` gives the very next line.
    pub fn hear(&mut self, text: &str) -> String {
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            if line.contains(text) {
                return line;
            }
        }
        panic!("no line had {text:?}")
    }

    /// Waits for the program to end, and returns its exit code, or `None` if a signal ended it.
    pub fn exit_code(&mut self) -> Option<i32> {
        eventually(|| self.child.try_wait().unwrap()).expect("the program did not end").code()
    }

    /// Returns the most memory that the program has held so far.
    #[cfg(target_os = "linux")]
    pub fn peak_megabytes(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
        let kilobytes: u64 = words.nth(1).unwrap().parse().unwrap();
        kilobytes / 1000
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
