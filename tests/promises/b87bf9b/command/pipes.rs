//! What only shows while the command runs: prompt answers, a reader that leaves, and signals.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::{engine_line, every_line, pegdrop};

/// Long enough for a very busy machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// A command whose standard input stays open.
struct Dialogue(Child, Receiver<String>);

impl Dialogue {
    fn start(arguments: &str, promised: fn(&str) -> Option<&str>) -> Self {
        let mut child = pegdrop(arguments, &std::env::temp_dir()).spawn().unwrap();
        let (output, (sender, answers)) = (child.stdout.take().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let lines = BufReader::new(output).lines().map_while(Result::ok);
            lines
                .filter_map(|line| promised(&line).map(String::from))
                .try_for_each(|line| sender.send(line))
        });
        Self(child, answers)
    }

    fn ask(&mut self, request: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{request}").unwrap();
        self.1.recv_timeout(PATIENCE).expect(request)
    }

    /// Waits for the command to end without the end of its input.
    fn exit_code(mut self) -> Option<i32> {
        let end = std::iter::repeat_with(|| self.1.recv_timeout(PATIENCE)).find_map(Result::err);
        assert_eq!(end, Some(mpsc::RecvTimeoutError::Disconnected));
        self.0.wait().unwrap().code()
    }
}

#[test]
fn the_oracle_answers_each_line_before_the_next() {
    let mut oracle = Dialogue::start("link4 solve", every_line);
    let answers = ["4453", "4444444", "start"].map(|position| oracle.ask(position));
    assert_eq!(answers, ["4453 -2", "error", "start 1"]);
}

#[test]
fn the_engine_holds_an_infinite_search_until_stop() {
    let mut engine = Dialogue::start("link4 engine", engine_line);
    assert_eq!(engine.ask("position startpos moves a a b b c c\ngo infinite\nisready"), "readyok");
    assert_eq!(engine.ask("stop"), "bestmove d");
    assert_eq!(engine.ask("isready\nquit"), "readyok");
    assert_eq!(engine.exit_code(), Some(0));
}

#[test]
fn a_reader_that_leaves_is_no_failure() {
    let mut oracle = pegdrop("link4 solve", &std::env::temp_dir()).spawn().unwrap();
    drop(oracle.stdout.take());
    writeln!(oracle.stdin.as_mut().unwrap(), "4453").unwrap();
    assert_eq!(oracle.wait().unwrap().code(), Some(0));
}

#[cfg(unix)]
#[test]
fn signals_end_a_game_with_their_exit_codes() {
    let shell =
        |line: String| std::process::Command::new("sh").args(["-c", &line]).status().unwrap();
    for (signal, code) in [("TERM", 143), ("INT", 130), ("HUP", 129)] {
        // Under `nohup` or in the background a signal is ignored, and `pegdrop` may leave it so.
        if signal != "TERM" && shell(format!("kill -s {signal} $$")).success() {
            continue;
        }
        let mut game = Dialogue::start("link4 --seed 1", super::game_line);
        assert!(game.ask("4").starts_with("Computer plays "));
        shell(format!("kill -s {signal} {}", game.0.id()));
        assert_eq!(game.exit_code(), Some(code), "{signal}");
    }
}
