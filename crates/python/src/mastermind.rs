//! Mastermind. A code is a text, and feedback is two numbers.

use std::num::NonZeroUsize;
use std::sync::Arc;

use ai::mastermind::{self, Codebreaker, Mastermind, SearchOptions};
use ai::{Choice, Context, Rng, Strategy, StrategyError};
use core_scoring::{Clue, Code, Feedback, History, Preset, RulesError};
use pyo3::prelude::*;

use crate::errors::invalid;
use crate::oracle::or_all_cores;
use crate::watch::{Caller, Progress, watch};

type Pegs = (usize, usize);
type Clues = Vec<(String, Pegs)>;

fn pegs(feedback: Feedback) -> Pegs {
    (feedback.exact(), feedback.non_exact())
}

fn text(code: &Code) -> String {
    format!("{code:#}")
}

#[pyfunction]
pub fn score(code: &str, guess: &str, rules: Option<&Rules>) -> PyResult<Pegs> {
    let parse = |name: &str, text: &str| {
        let code = rules.map_or_else(|| text.parse(), |Rules(rules)| rules.parse_code(text));
        code.map_err(|error| invalid(format_args!("{name}: {error}")))
    };
    let (code, guess): (Code, Code) = (parse("code", code)?, parse("guess", guess)?);
    match [code, guess].map(|code| code.pegs().len()) {
        [one, other] if one == other => Ok(pegs(code.score(&guess))),
        [one, other] => {
            Err(invalid(format_args!("the code has {one} pegs, and the guess {other}")))
        }
    }
}

#[pyclass(frozen, module = "pegdrop._native")]
pub struct Rules(core_scoring::Rules);

#[derive(IntoPyObject)]
struct Hint {
    guess: String,
    proved: bool,
    codes_left: usize,
    expected_left: f64,
    examples: Vec<String>,
}

#[derive(IntoPyObject)]
struct Evaluation {
    secrets: usize,
    total: usize,
    average: f64,
    worst: usize,
    counts: Vec<usize>,
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (*, preset=None, pegs=None, colors=None, symbols=None, guesses=None, repeats=None))]
    fn new(
        preset: Option<&str>,
        pegs: Option<usize>,
        colors: Option<usize>,
        symbols: Option<&str>,
        guesses: Option<usize>,
        repeats: Option<bool>,
    ) -> PyResult<Self> {
        let base = preset.map_or(Ok(Preset::Standard), str::parse).map_err(invalid)?.rules();
        let mut rules = base.change();
        rules = pegs.map_or(rules, |pegs| rules.pegs(pegs));
        rules = colors.map_or(rules, |colors| rules.colors(colors));
        rules = guesses.map_or(rules, |guesses| rules.guesses(guesses));
        rules = repeats.map_or(rules, |repeats| rules.repeats(repeats));
        if let Some(list) = symbols {
            rules = rules
                .symbols(list.parse().map_err(|error| invalid(format_args!("symbols: {error}")))?);
        }
        let rules = rules.build().map_err(invalid)?;
        match colors.filter(|&colors| colors != rules.colors().len()) {
            Some(colors) => Err(invalid(RulesError::SymbolCount(rules.colors().len(), colors))),
            None => Ok(Self(rules)),
        }
    }

    fn code_count(&self) -> usize {
        self.0.code_count()
    }

    fn codes(&self, py: Python<'_>, clues: Clues) -> PyResult<Vec<String>> {
        let history = self.history(clues)?;
        Ok(py.detach(|| {
            self.0.codes().filter(|code| history.fits(code)).map(|code| text(&code)).collect()
        }))
    }

    fn hint(&self, py: Python<'_>, clues: Clues, progress: Progress) -> PyResult<Hint> {
        let history = self.history(clues)?;
        let hint = search(py, &progress, None, |options, _| mastermind::hint(&history, options))?;
        let hint = hint.map_err(invalid)?;
        Ok(Hint {
            guess: text(&hint.best.play),
            proved: hint.best.proved,
            codes_left: hint.codes_left,
            expected_left: hint.expected_left,
            examples: hint.examples.iter().map(text).collect(),
        })
    }

    /// `strategy` is a name, or a function from the clues to a guess.
    fn evaluate(
        &self,
        strategy: &Bound<'_, PyAny>,
        threads: Option<NonZeroUsize>,
        progress: Progress,
    ) -> PyResult<Evaluation> {
        let (py, rules) = (strategy.py(), self.0);
        let distribution = if let Ok(name) = strategy.extract::<&str>() {
            let codebreaker: Codebreaker = name.parse().map_err(invalid)?;
            search(py, &progress, threads, |options, _| {
                mastermind::evaluate(codebreaker, rules, options)
            })?
            .map_err(invalid)?
        } else {
            let function = Arc::new(strategy.clone().unbind());
            let tree = search(py, &progress, threads, |options, caller| {
                let player = &mut Guesser { function, caller: caller.clone() };
                mastermind::play_out(player, rules, &mut Context::new(Rng::new(0, 0)), options)
            })?;
            tree.map_err(invalid)?.distribution()
        };
        Ok(Evaluation {
            secrets: distribution.secrets(),
            total: distribution.total(),
            average: distribution.average(),
            worst: distribution.worst(),
            counts: distribution.counts().into(),
        })
    }
}

impl Rules {
    fn history(&self, clues: Clues) -> PyResult<History> {
        let mut history = History::new(self.0);
        for (index, (guess, (exact, non_exact))) in clues.into_iter().enumerate() {
            let refuse =
                |cause: &dyn std::fmt::Display| invalid(format_args!("clues[{index}]: {cause}"));
            let guess = self.0.parse_code(&guess).map_err(|error| refuse(&error))?;
            let feedback = self.0.feedback(exact, non_exact).map_err(|error| refuse(&error))?;
            history.push(Clue { guess, feedback }).map_err(|error| refuse(&error))?;
        }
        Ok(history)
    }
}

/// Progress counts the search's own steps.
fn search<T: Send>(
    py: Python<'_>,
    progress: &Progress,
    threads: Option<NonZeroUsize>,
    work: impl FnOnce(&SearchOptions, &Caller) -> T + Send,
) -> PyResult<T> {
    let mut options = SearchOptions::default();
    let steps = options.progress.clone();
    watch(
        py,
        progress,
        || steps.steps(),
        |caller| {
            (options.threads, options.stop) = (or_all_cores(threads), caller.stop.clone());
            work(&options, caller)
        },
    )
}

struct Guesser {
    function: Arc<Py<PyAny>>,
    caller: Caller,
}

impl Strategy<Mastermind> for Guesser {
    fn choose(
        &mut self,
        history: &History,
        _: &mut Context,
    ) -> Result<Choice<Code>, StrategyError> {
        let clues: Clues =
            history.clues().iter().map(|clue| (text(&clue.guess), pegs(clue.feedback))).collect();
        let function = Arc::clone(&self.function);
        let guess = self.caller.run(move |py| function.call1(py, (clues,))?.extract::<String>(py));
        let guess = guess.ok_or(StrategyError::Stopped)?;
        let code = history.rules().parse_code(&guess);
        code.map(Choice::estimated)
            .map_err(|error| StrategyError::Failed(format!("{guess:?}: {error}")))
    }
}
