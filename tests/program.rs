//! Running the binary through pipes.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

pub const BINARY: &str = env!("CARGO_BIN_EXE_pegdrop");
/// Only a hang takes this long, however busy the machine.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// Variables that would change the output, or make a run store its games.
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

/// `relative`, from the root of the workspace.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(relative)
}

/// `pegdrop` with these shell-style `arguments`, in the root of the workspace, on three pipes.
pub fn command(arguments: &str) -> Command {
    let mut command = piped(BINARY);
    command.args(shlex::split(arguments).unwrap());
    command
}

/// A `bash` that runs `script` in the same way, with the binary as `$PEGDROP`.
#[cfg(unix)]
pub fn shell(script: &str) -> Command {
    let mut command = piped("bash");
    command.args(["-c", script]).env("PEGDROP", BINARY);
    command
}

fn piped(program: &str) -> Command {
    #[cfg(unix)]
    heed_signals();
    let mut command = Command::new(program);
    command.current_dir(path("."));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    for name in CLEARED {
        command.env_remove(name);
    }
    command
}

/// A test run in the background ignores some signals, and so would the program. A signal with a
/// handler is not inherited like that.
#[cfg(unix)]
fn heed_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT};
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        for signal in [SIGHUP, SIGINT, SIGQUIT] {
            signal_hook::flag::register_conditional_default(
                signal,
                std::sync::Arc::new(true.into()),
            )
            .unwrap();
        }
    });
}

/// A folder for stored games, so that no test touches the player's own.
pub struct Home(pub tempfile::TempDir);

impl Home {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the games and settings that version 1 of their formats wrote. Those files never change.
    pub fn of_version_1() -> Self {
        let (home, original) = (Self::empty(), path("tests/data/home-v1"));
        std::fs::create_dir(home.path("games")).unwrap();
        let games = std::fs::read_dir(original.join("games")).unwrap();
        let games = games.map(|entry| Path::new("games").join(entry.unwrap().file_name()));
        for file in games.chain(["settings.json".into()]) {
            std::fs::copy(original.join(&file), home.path(file)).unwrap();
        }
        home
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = command(arguments);
        command.env("PEGDROP_HOME", self.0.path()).env("TZ", "UTC0");
        command
    }

    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        finish(self.command(arguments), input)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    pub code: Option<i32>,
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    finish(command(arguments), input)
}

pub fn finish(mut command: Command, input: impl Into<Vec<u8>>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    // The program may end before it has read everything.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { stdout: text(output.stdout), stderr: text(output.stderr), code: output.status.code() }
}

/// The JSON that a successful command prints.
pub fn json(arguments: &str) -> serde_json::Value {
    let run = run(arguments, "");
    assert_eq!(run.code, Some(0), "{run:?}");
    serde_json::from_str(&run.stdout).unwrap()
}

/// Polls until `probe` gives a value, or the patience runs out.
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
    rustix::process::kill_process(rustix::process::Pid::from_raw(process as i32).unwrap(), signal)
        .unwrap();
}

/// The letter for the state of `process`: `T` if it is stopped, and none once it has ended.
#[cfg(unix)]
pub fn state_of(process: impl std::fmt::Display) -> Option<char> {
    let from_ps = || Command::new("ps").args(["-o", "stat=", "-p", &process.to_string()]).output();
    let state = match std::fs::read_to_string(format!("/proc/{process}/stat")) {
        Ok(stat) => stat.rsplit(')').next().unwrap().to_owned(),
        Err(_) => {
            from_ps().map(|output| String::from_utf8(output.stdout).unwrap()).unwrap_or_default()
        }
    };
    // A killed orphan may linger as a zombie until the system collects it.
    state.trim().chars().next().filter(|&letter| letter != 'Z')
}

/// A running program whose input stays open.
pub struct Conversation {
    pub child: Child,
    pub stdin: ChildStdin,
    lines: Receiver<String>,
}

impl Conversation {
    pub fn start(arguments: &str) -> Self {
        Self::of(command(arguments))
    }

    pub fn of(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let (stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(stdout)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child, stdin, lines }
    }

    pub fn say(&mut self, line: &str) -> &mut Self {
        writeln!(self.stdin, "{line}").unwrap();
        self
    }

    /// The next line that contains `text`.
    pub fn hear(&mut self, text: &str) -> String {
        let mut lines = std::iter::from_fn(|| self.lines.recv_timeout(PATIENCE).ok());
        lines.find(|line| line.contains(text)).unwrap_or_else(|| panic!("no line had {text:?}"))
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        eventually(|| self.child.try_wait().unwrap()).expect("the program did not end").code()
    }

    /// The most memory that the program has held.
    #[cfg(target_os = "linux")]
    pub fn peak_megabytes(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
        words.nth(1).unwrap().parse::<u64>().unwrap() / 1000
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
