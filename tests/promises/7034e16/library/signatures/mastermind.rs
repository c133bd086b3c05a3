//! The signatures of `ai::mastermind`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::time::Duration;

use ai::mastermind::{BestFound, Codebreaker, Comparison, Distribution, Hint, Mastermind};
use ai::mastermind::{PlayOutError, Progress, ReviewedGuess, SearchError, SearchOptions, SureFact};
use ai::mastermind::{Tree, TreeError, TreeFile};
use ai::{Context, Strategy, StrategyError, mastermind};
use core_scoring::{Code, CodeError, Color, Feedback, History, Rules};
use serde::Serialize;
use serde::de::DeserializeOwned;

functions! {
    BestFound::is_proved: fn(&BestFound) -> bool;
    mastermind::optimize_for:
        fn(Rules, Option<usize>, Duration, &SearchOptions) -> Result<BestFound, SearchError>;
    mastermind::compare:
        fn(&Distribution, Rules, &SearchOptions) -> Result<Comparison, SearchError>;
    SureFact::Is: fn(usize, Color) -> SureFact;
    SureFact::Exactly: fn(usize, Color) -> SureFact;
    SureFact::AtLeast: fn(usize, Color) -> SureFact;
    SureFact::IsNot: fn(usize, Color) -> SureFact;
    Progress::share: fn(&Progress) -> Option<f64>;
    Progress::best_total: fn(&Progress) -> Option<u64>;
    PlayOutError::Search: fn(SearchError) -> PlayOutError;
    PlayOutError::NoGuess: fn(Code, StrategyError) -> PlayOutError;
    PlayOutError::IllegalGuess: fn(Code, CodeError) -> PlayOutError;
    PlayOutError::Endless: fn(Code) -> PlayOutError;
    mastermind::play_out:
        fn(&mut dyn Strategy<Mastermind>, Rules, &mut Context, &SearchOptions)
            -> Result<Tree, PlayOutError>;
    Tree::after: fn(&Tree, Feedback) -> Option<&Tree>;
    Tree::guess_after: fn(&Tree, &History) -> Option<Code>;
    Tree::checked: fn(&Tree, Rules) -> Result<Tree, TreeError>;
    TreeError::Search: fn(SearchError) -> TreeError;
    TreeError::IllegalGuess: fn(CodeError) -> TreeError;
    TreeFile::new: fn(Rules, Option<usize>, Tree) -> TreeFile;
}

fields! {
    BestFound { tree: Option<Tree>, lower_bound: Option<usize> }
    Hint { sure_fact: Option<SureFact>, found_in_time: Option<usize> }
    ReviewedGuess { repeats: Option<usize> }
    Comparison { total: usize, best: usize, proved: bool }
    TreeFile { rules: Rules, max_guesses: Option<usize>, tree: Tree }
}

traits! {
    BestFound: [Send + Sync + Clone + Debug + Eq];
    Hint: [Serialize + DeserializeOwned];
    ReviewedGuess: [Serialize + DeserializeOwned];
    Codebreaker: [Serialize + DeserializeOwned];
    Comparison: [Send + Sync + Clone + Debug + Eq + Display];
    SureFact: [Send + Sync + Copy + Debug + Eq + Serialize + DeserializeOwned];
    PlayOutError: [Send + Sync + Clone + Eq + Error + From<SearchError>];
    Distribution: [Serialize + DeserializeOwned];
    Tree: [Serialize + DeserializeOwned + Strategy<Mastermind>];
    TreeError: [Send + Sync + Clone + Eq + Error + From<SearchError> + From<CodeError>];
    TreeFile: [Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned];
}
