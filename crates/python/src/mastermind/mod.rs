//! Mastermind for Python, where a code is a text and feedback is two numbers.

mod results;

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::sync::Arc;

use ai::mastermind::{self, Codebreaker, Mastermind, SearchOptions};
use ai::{Choice, Context, Rng, Strategy, StrategyError};
use core_scoring::{Clue, Code, Game, History, Preset, RuleChanges, Rules};
use pyo3::prelude::*;

use self::results::{
    ClueTuple, EvaluationDict, ExplanationDict, FeedbackTuple, HintDict, ReviewedGuessDict,
    code_text, feedback_tuple,
};
use crate::background::{CallingThread, ProgressCallback, run_in_background};
use crate::errors::{argument_error, value_error};
use crate::solvers::threads_or_all_cores;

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
        *, preset=None, pegs=None, colors=None, symbols=None, guesses=None, repeats=None, hard=None
    ))]
    fn new(
        preset: Option<&str>,
        pegs: Option<usize>,
        colors: Option<usize>,
        symbols: Option<&str>,
        guesses: Option<usize>,
        repeats: Option<bool>,
        hard: Option<bool>,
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
        changes.hard = hard;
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
        let codes = py.detach(|| mastermind::fitting_codes(&history, usize::MAX));
        Ok(codes.first.iter().map(code_text).collect())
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
        Ok(HintDict::new(self.0, &hint))
    }

    /// The verdict on each of the `guesses` at `secret`.
    fn review(
        &self,
        py: Python<'_>,
        secret: &str,
        guesses: Vec<String>,
        progress: ProgressCallback,
    ) -> PyResult<Vec<ReviewedGuessDict>> {
        let mut game = Game::new(self.0, self.parse("secret", secret)?).map_err(value_error)?;
        for (index, guess) in guesses.iter().enumerate() {
            let argument = format!("played[{index}]");
            let guess = self.parse(&argument, guess)?;
            game.guess(guess).map_err(|error| argument_error(&argument, error))?;
        }
        let search = |options: &SearchOptions, _: &_| mastermind::review(game.history(), options);
        let review = run_search(py, &progress, None, search)?;
        Ok(review.iter().filter_map(|guess| ReviewedGuessDict::new(self.0, guess)).collect())
    }

    /// How the `guesses`, or else the best of `strategy`, split the codes that fit `clues`.
    fn explain(
        &self,
        py: Python<'_>,
        clues: Vec<ClueTuple>,
        guesses: Vec<String>,
        strategy: Option<&str>,
        progress: ProgressCallback,
    ) -> PyResult<ExplanationDict> {
        let history = self.history_of(clues)?;
        let strategy = strategy.map(str::parse).transpose().map_err(value_error)?;
        let mut codes = Vec::new();
        for (index, guess) in guesses.iter().enumerate() {
            codes.push(self.parse(&format!("tried[{index}]"), guess)?);
        }
        let explanation = run_search(py, &progress, None, |options, _| {
            mastermind::explain(&history, strategy, &codes, options)
        })?;
        Ok(ExplanationDict::new(&explanation))
    }

    /// Plays `strategy` against every secret. It is a name, or a function from the clues to a
    /// guess.
    fn evaluate(
        &self,
        py: Python<'_>,
        strategy: &Bound<'_, PyAny>,
        opening: Option<&str>,
        threads: Option<NonZeroUsize>,
        progress: ProgressCallback,
    ) -> PyResult<EvaluationDict> {
        let rules = self.0;
        let opening = opening.map(|text| self.parse("opening", text)).transpose()?;
        if let Ok(name) = strategy.extract::<&str>() {
            let codebreaker: Codebreaker = name.parse().map_err(value_error)?;
            let distribution = run_search(py, &progress, threads, |options, _| match opening {
                Some(opening) => mastermind::evaluate_opening(opening, codebreaker, rules, options),
                None => mastermind::evaluate(codebreaker, rules, options),
            })?;
            return Ok(distribution.into());
        }

        let function = Arc::new(strategy.clone().unbind());
        let tree = run_search(py, &progress, threads, |options, calling_thread| {
            let mut player =
                PythonCodebreaker { function, opening, calling_thread: calling_thread.clone() };
            // The function has its own randomness, so this context's is never drawn on.
            let mut context = Context::new(Rng::new(0, 0));
            mastermind::play_out(&mut player, rules, &mut context, options)
        })?;
        Ok(tree.distribution().into())
    }
}

impl NativeRules {
    /// The code in `text`, or a `ValueError` that names its `argument`.
    fn parse(&self, argument: &str, text: &str) -> PyResult<Code> {
        self.0.parse_code(text).map_err(|error| argument_error(argument, error))
    }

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
    /// The first guess, or `None` if the function is to choose it.
    opening: Option<Code>,
    calling_thread: CallingThread,
}

impl Strategy<Mastermind> for PythonCodebreaker {
    fn choose(
        &mut self,
        history: &History,
        _: &mut Context,
    ) -> Result<Choice<Code>, StrategyError> {
        if let Some(opening) = self.opening
            && history.clues().is_empty()
        {
            return Ok(Choice::estimated(opening));
        }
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
