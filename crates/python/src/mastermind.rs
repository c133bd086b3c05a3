//! Mastermind for Python, where a code is a text and feedback is two numbers.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::sync::Arc;

use ai::mastermind::{self, Codebreaker, Distribution, Mastermind, SearchOptions};
use ai::{Choice, Context, Rng, Strategy, StrategyError};
use core_scoring::{Clue, Code, Feedback, History, Preset, RuleChanges, Rules};
use pyo3::prelude::*;

use crate::background::{CallingThread, ProgressCallback, run_in_background};
use crate::errors::{argument_error, value_error};
use crate::solvers::threads_or_all_cores;

/// Feedback as Python has it: the exact and the non-exact pegs.
type FeedbackTuple = (usize, usize);
/// A clue as Python has it: a guess and its feedback.
type ClueTuple = (String, FeedbackTuple);

fn feedback_tuple(feedback: Feedback) -> FeedbackTuple {
    (feedback.exact(), feedback.non_exact())
}

/// `code` as a text that reads back as the same code.
fn code_text(code: &Code) -> String {
    format!("{code:#}")
}

/// The feedback for `guess` if the secret is `code`. Without `rules`, any colours are taken.
#[pyfunction]
pub fn score(code: &str, guess: &str, rules: Option<&NativeRules>) -> PyResult<FeedbackTuple> {
    let parse = |argument: &str, text: &str| {
        let parsed = match rules {
            Some(NativeRules(rules)) => rules.parse_code(text),
            None => text.parse(),
        };
        parsed.map_err(|error| argument_error(argument, error))
    };
    let code: Code = parse("code", code)?;
    let guess: Code = parse("guess", guess)?;

    let code_pegs = code.pegs().len();
    let guess_pegs = guess.pegs().len();
    if code_pegs != guess_pegs {
        return Err(value_error(format_args!(
            "the code has {code_pegs} pegs, and the guess {guess_pegs}"
        )));
    }
    Ok(feedback_tuple(code.score(&guess)))
}

/// The rules of a game, with the searches that depend on them.
#[pyclass(frozen, name = "Rules", module = "pegdrop._native")]
pub struct NativeRules(Rules);

#[pymethods]
impl NativeRules {
    /// The rules of `preset`, or the standard ones, with the given changes.
    #[new]
    #[pyo3(signature = (
        *, preset=None, pegs=None, colors=None, symbols=None, guesses=None, repeats=None
    ))]
    fn new(
        preset: Option<&str>,
        pegs: Option<usize>,
        colors: Option<usize>,
        symbols: Option<&str>,
        guesses: Option<usize>,
        repeats: Option<bool>,
    ) -> PyResult<Self> {
        let preset = match preset {
            Some(name) => name.parse().map_err(value_error)?,
            None => Preset::Standard,
        };

        let mut changes = RuleChanges::default();
        changes.pegs = pegs;
        changes.colors = colors;
        changes.guesses = guesses;
        changes.repeats = repeats;
        if let Some(list) = symbols {
            changes.symbols = Some(list.parse().map_err(|error| argument_error("symbols", error))?);
        }
        changes.apply_to(preset.rules()).map(Self).map_err(value_error)
    }

    fn code_count(&self) -> usize {
        self.0.code_count()
    }

    /// The codes that fit all `clues`.
    fn codes(&self, py: Python<'_>, clues: Vec<ClueTuple>) -> PyResult<Vec<String>> {
        let history = self.history_of(clues)?;
        Ok(py.detach(|| {
            let fitting = self.0.codes().filter(|code| history.fits(code));
            fitting.map(|code| code_text(&code)).collect()
        }))
    }

    /// The guess to make after `clues`.
    fn hint(
        &self,
        py: Python<'_>,
        clues: Vec<ClueTuple>,
        progress: ProgressCallback,
    ) -> PyResult<HintDict> {
        let history = self.history_of(clues)?;
        let hint =
            run_search(py, &progress, None, |options, _| mastermind::hint(&history, options))?;
        Ok(HintDict {
            guess: code_text(&hint.best.play),
            proved: hint.best.proved,
            codes_left: hint.codes_left,
            expected_left: hint.expected_left,
            examples: hint.examples.iter().map(code_text).collect(),
        })
    }

    /// Plays `strategy` against every secret. It is a name, or a function from the clues to a guess.
    fn evaluate(
        &self,
        py: Python<'_>,
        strategy: &Bound<'_, PyAny>,
        threads: Option<NonZeroUsize>,
        progress: ProgressCallback,
    ) -> PyResult<EvaluationDict> {
        let rules = self.0;
        if let Ok(name) = strategy.extract::<&str>() {
            let codebreaker: Codebreaker = name.parse().map_err(value_error)?;
            let distribution = run_search(py, &progress, threads, |options, _| {
                mastermind::evaluate(codebreaker, rules, options)
            })?;
            return Ok(distribution.into());
        }

        let function = Arc::new(strategy.clone().unbind());
        let tree = run_search(py, &progress, threads, |options, calling_thread| {
            let mut player = PythonCodebreaker { function, calling_thread: calling_thread.clone() };
            // The function has its own randomness, so this context's is never drawn on.
            let mut context = Context::new(Rng::new(0, 0));
            mastermind::play_out(&mut player, rules, &mut context, options)
        })?;
        Ok(tree.distribution().into())
    }
}

impl NativeRules {
    /// The history with these `clues`, or a `ValueError` that names the first bad one.
    fn history_of(&self, clues: Vec<ClueTuple>) -> PyResult<History> {
        let mut history = History::new(self.0);
        for (index, (guess, (exact, non_exact))) in clues.into_iter().enumerate() {
            let refuse =
                |cause: &dyn Display| argument_error(format_args!("clues[{index}]"), cause);
            let guess = self.0.parse_code(&guess).map_err(|error| refuse(&error))?;
            let feedback = self.0.feedback(exact, non_exact).map_err(|error| refuse(&error))?;
            history.push(Clue { guess, feedback }).map_err(|error| refuse(&error))?;
        }
        Ok(history)
    }
}

/// The fields of Python's `Hint`.
#[derive(IntoPyObject)]
struct HintDict {
    guess: String,
    proved: bool,
    codes_left: usize,
    expected_left: f64,
    examples: Vec<String>,
}

/// The fields of Python's `Evaluation`, with `counts` in place of its `distribution`.
#[derive(IntoPyObject)]
struct EvaluationDict {
    secrets: usize,
    total: usize,
    average: f64,
    worst: usize,
    /// How many secrets take one guess, two guesses, and so on.
    counts: Vec<usize>,
}

impl From<Distribution> for EvaluationDict {
    fn from(distribution: Distribution) -> Self {
        Self {
            secrets: distribution.secrets(),
            total: distribution.total(),
            average: distribution.average(),
            worst: distribution.worst(),
            counts: distribution.counts().into(),
        }
    }
}

/// Runs `search` in the background, and turns its error into a `ValueError`. Progress counts the
/// search's own steps.
fn run_search<T: Send, E: Display + Send>(
    py: Python<'_>,
    progress: &ProgressCallback,
    threads: Option<NonZeroUsize>,
    search: impl FnOnce(&SearchOptions, &CallingThread) -> Result<T, E> + Send,
) -> PyResult<T> {
    let mut options = SearchOptions::default();
    options.threads = threads_or_all_cores(threads);
    let search_progress = options.progress.clone();
    let work = |calling_thread: &CallingThread| {
        options.stop = calling_thread.stop.clone();
        search(&options, calling_thread)
    };
    run_in_background(py, progress, || search_progress.steps(), work)?.map_err(value_error)
}

/// A Python function from a list of clues to a guess, as a strategy.
struct PythonCodebreaker {
    function: Arc<Py<PyAny>>,
    calling_thread: CallingThread,
}

impl Strategy<Mastermind> for PythonCodebreaker {
    fn choose(
        &mut self,
        history: &History,
        _: &mut Context,
    ) -> Result<Choice<Code>, StrategyError> {
        let clue_tuple = |clue: &Clue| (code_text(&clue.guess), feedback_tuple(clue.feedback));
        let clues: Vec<ClueTuple> = history.clues().iter().map(clue_tuple).collect();

        let function = Arc::clone(&self.function);
        let call = move |py: Python<'_>| function.call1(py, (clues,))?.extract::<String>(py);
        let guess = self.calling_thread.run(call).ok_or(StrategyError::Stopped)?;

        match history.rules().parse_code(&guess) {
            Ok(code) => Ok(Choice::estimated(code)),
            Err(error) => Err(StrategyError::Failed(format!("{guess:?}: {error}"))),
        }
    }
}
