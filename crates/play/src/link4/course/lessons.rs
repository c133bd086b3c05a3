//! The texts and the exercises of the course. A test has the solver check each exercise.
//!
//! The first player is X and the second is O. The player always has the side that is to move.

use std::str::FromStr;

/// What an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// The player must win, and each move must be a fastest one.
    WinFastest,
    /// The player must win, and each move must keep the win.
    Win,
    /// The player must make one move that keeps the win.
    KeepWin,
    /// The player must make one move that does not lose.
    NotLose,
}

/// One position to work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Exercise {
    /// The moves that lead to the position.
    pub moves: &'static str,
    pub goal: Goal,
    /// What the player reads beside the board.
    pub text: &'static str,
    /// The first hint, which names no move.
    pub nudge: &'static str,
    /// What the player reads once it is done.
    pub moral: &'static str,
}

/// A lesson of the course. It is parsed from its name, or from its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    name: &'static str,
    title: &'static str,
    pub(super) exercises: &'static [Exercise],
}

impl Lesson {
    /// Every lesson, in the order of the course.
    pub const ALL: &[Self] = &[
        Self::RULES,
        Self::BLOCKING,
        Self::DOUBLE_THREAT,
        Self::STACKED_THREAT,
        Self::FORCING_MOVES,
        Self::ZUGZWANG,
        Self::EVEN_THREATS,
        Self::ODD_THREATS,
        Self::PARITY,
        Self::OPENING,
        Self::TRAINER,
    ];

    /// Returns its name on a command line and in stored files, such as `double-threat`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Returns its title, such as `Two threats at once`.
    pub fn title(self) -> &'static str {
        self.title
    }

    /// Returns its number in the course, from 1.
    pub fn number(self) -> usize {
        1 + Self::ALL.iter().position(|lesson| lesson.name == self.name).unwrap_or(0)
    }
}

impl FromStr for Lesson {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let is_meant = |lesson: &&Self| {
            lesson.name.eq_ignore_ascii_case(text) || lesson.number().to_string() == text
        };
        Self::ALL.iter().find(is_meant).copied().ok_or_else(|| {
            let names: Vec<&str> = Self::ALL.iter().map(|lesson| lesson.name).collect();
            format!(
                "a lesson is a number from 1 to {}, or one of {}",
                names.len(),
                names.join(", ")
            )
        })
    }
}

/// In the trainer, this is asked of each position that the player has missed before.
pub(super) const RECALL: Exercise = Exercise {
    moves: "",
    goal: Goal::KeepWin,
    text: "You slipped in this position on an earlier day. Find a move that keeps the win.",
    nudge: "Look for a move that helps to build a threat in an odd row.",
    moral: "That keeps the win.",
};

impl Lesson {
    pub(crate) const RULES: Self = Self {
        name: "rules",
        title: "Four in a row",
        exercises: &[
            Exercise {
                moves: "112233",
                goal: Goal::WinFastest,
                text: "Two players take turns to drop a disc, which falls to the lowest free cell \
                    of its column. Four in a row wins. You are X: finish your row along the \
                    bottom.",
                nudge: "Your three discs are in columns 1, 2 and 3.",
                moral: "A line can run across, straight up, or along a diagonal.",
            },
            Exercise {
                moves: "1223343446",
                goal: Goal::WinFastest,
                text: "A cell is named by its column, from a to g, and its row, counted from the \
                    bottom. So d4 is the fourth cell of column 4. Win along a diagonal.",
                nudge: "Follow your discs from a1 up to the right.",
                moral: "Diagonals are the lines that people overlook, so check them first.",
            },
        ],
    };

    pub(crate) const BLOCKING: Self = Self {
        name: "blocking",
        title: "Threats and blocks",
        exercises: &[
            Exercise {
                moves: "5453435542",
                goal: Goal::NotLose,
                text: "A threat is an empty cell that would complete a line. From now on, the \
                    board marks each with its owner's letter. O threatens to win at once. Stop \
                    that.",
                nudge: "Find O's three in a row, and the empty cell beside it.",
                moral: "Before every move, ask two things: can I win, and can my opponent?",
            },
            Exercise {
                moves: "4344355",
                goal: Goal::NotLose,
                text: "You are O. X has threats on b2 and f2, but cannot play there until the \
                    cells under them are filled. Make a safe move.",
                nudge: "Which two columns would give X a cell to stand on?",
                moral: "Never play right under a threat of your opponent. Much of the game is \
                    about who must do so in the end.",
            },
        ],
    };

    pub(crate) const DOUBLE_THREAT: Self = Self {
        name: "double-threat",
        title: "Two threats at once",
        exercises: &[
            Exercise {
                moves: "424454",
                goal: Goal::WinFastest,
                text: "One threat is simply blocked. Two at once cannot be. Win in two moves.",
                nudge: "Make three in a row that is open at both ends.",
                moral: "That is a double threat. It is the commonest way for a beginner to lose.",
            },
            Exercise {
                moves: "445",
                goal: Goal::NotLose,
                text: "Now you are O, and X is preparing the same trap. Stop it.",
                nudge: "X has two discs along the bottom, with room on both sides.",
                moral: "Close one end of such a pair at once. One move later is too late.",
            },
            Exercise {
                moves: "65343555334",
                goal: Goal::NotLose,
                text: "You are O, and only one move holds. Find the cell that X wants.",
                nudge: "Where would a disc of X lie on two of its lines at once?",
                moral: "If one cell would give your opponent two threats, take it yourself.",
            },
        ],
    };

    pub(crate) const STACKED_THREAT: Self = Self {
        name: "stacked-threat",
        title: "One threat on top of another",
        exercises: &[
            Exercise {
                moves: "2545544254",
                goal: Goal::WinFastest,
                text: "Two threats also win if one is right on top of the other, because the \
                    block opens the upper one. Your threat on c2 is waiting. Win in two moves.",
                nudge: "Make O play on c1.",
                moral: "That is a stacked threat. A threat that waits is worth most when you can \
                    force the cell under it.",
            },
            Exercise {
                moves: "5345444453",
                goal: Goal::WinFastest,
                text: "Here one move makes both threats. Win in two moves.",
                nudge: "Look at the bottom row, and at the diagonal that falls from d4.",
                moral: "Your disc on g1 made threats on f1 and on f2.",
            },
            Exercise {
                moves: "4537554444",
                goal: Goal::WinFastest,
                text: "This one takes a step more. Win in three moves.",
                nudge: "Begin with a threat along the bottom row.",
                moral: "The block gave you a cell to stand on, and from there you made the \
                    stacked threats.",
            },
        ],
    };

    pub(crate) const FORCING_MOVES: Self = Self {
        name: "forcing-moves",
        title: "Forcing moves",
        exercises: &[
            Exercise {
                moves: "5433564364",
                goal: Goal::WinFastest,
                text: "A move that threatens to win is forcing: you know the reply. So you can \
                    see far ahead without guessing. Win in three moves.",
                nudge: "Give up your threat on g2, to get a disc on a diagonal.",
                moral: "Count forcing moves first. They have only one reply each.",
            },
            Exercise {
                moves: "347354544221443263",
                goal: Goal::WinFastest,
                text: "Win in four moves, and leave O no choice on the way.",
                nudge: "Begin with the diagonal from g1 to d4. The block gives you the next cell.",
                moral: "Force only if you gain by it. A threat that is blocked is gone for good.",
            },
        ],
    };

    pub(crate) const ZUGZWANG: Self = Self {
        name: "zugzwang",
        title: "Zugzwang",
        exercises: &[
            Exercise {
                moves: "443521245541554222541623336667336617777",
                goal: Goal::Win,
                text: "Nobody may pass. A player who has only bad moves left is in zugzwang. You \
                    are O, with a threat on a6. Make X play under it.",
                nudge: "Take the last free cell outside column 1.",
                moral: "X had nothing to block, and lost only by having to move. Most games \
                    between good players end so.",
            },
            Exercise {
                moves: "5333446754554466745533362126622271111",
                goal: Goal::Win,
                text: "You are O, with a threat on g6. Count the safe cells, and see to it that \
                    you get the last one.",
                nudge: "There are three safe cells, and X must not get g4. After it, two are left.",
                moral: "Leave an even number of safe cells, and your opponent runs out first.",
            },
            Exercise {
                moves: "4334544633535545463666651177227211117",
                goal: Goal::Win,
                text: "You are O, with threats on b5 and g6. Each of your moves spoils one of \
                    them. Choose well.",
                nudge: "Count the cells that are left in each column once its threat is blocked.",
                moral: "The threat in the even row was the one to keep. The next lesson shows why.",
            },
        ],
    };

    pub(crate) const EVEN_THREATS: Self = Self {
        name: "even-threats",
        title: "The second player's even threat",
        exercises: &[
            Exercise {
                moves: "555354554414464366666777772",
                goal: Goal::Win,
                text: "If O always answers on top of X's move, O gets the rows 2, 4 and 6. So a \
                    threat in an even row wins for the second player. You are O, with a threat on \
                    c4. Keep answering on top.",
                nudge: "Play in the same column as X, and never under your own threat.",
                moral: "X had to open every pair of cells, and in the end the one under your \
                    threat.",
            },
            Exercise {
                moves: "34444445367",
                goal: Goal::KeepWin,
                text: "Such a threat decides the game long before it is played. You are O. Build \
                    a threat in an even row.",
                nudge: "Look at the diagonal that rises to the left from f1.",
                moral: "Your threat on c4 wins, though the game will last nearly thirty more \
                    moves.",
            },
            Exercise {
                moves: "3245343344365556766644223",
                goal: Goal::Win,
                text: "You are O. Build an even threat, and then win with it.",
                nudge: "You have two discs in row 4. Afterwards, answer on top.",
                moral: "First build the threat, and then let the board fill up.",
            },
        ],
    };

    pub(crate) const ODD_THREATS: Self = Self {
        name: "odd-threats",
        title: "The first player's odd threat",
        exercises: &[
            Exercise {
                moves: "544345445571254533662122",
                goal: Goal::KeepWin,
                text: "The first player needs a threat in an odd row: 3 or 5. Nobody can play \
                    under it, which leaves an odd number of safe cells, and X gets the last. You \
                    are X. Build an odd threat.",
                nudge: "You have two discs in row 3.",
                moral: "Your threat on g3 wins. Now comes the rest of that game.",
            },
            Exercise {
                moves: "54434544557125453366212263",
                goal: Goal::Win,
                text: "You are X, with a threat on g3. Answer on top of O's moves. If a column is \
                    full, take a cell in an even row.",
                nudge: "Play in the same column as O, and never under your own threat.",
                moral: "The first player wants odd threats, and the second player even ones.",
            },
            Exercise {
                moves: "443256324225335466456453",
                goal: Goal::Win,
                text: "You are X. Build an odd threat, and then win with it.",
                nudge: "You have two discs in row 5. Afterwards, answer on top.",
                moral: "If X's odd threat and O's even threat are in different columns, it is \
                    usually X's that wins.",
            },
        ],
    };

    pub(crate) const PARITY: Self = Self {
        name: "parity",
        title: "Seven rules",
        exercises: &[
            Exercise {
                moves: "4554644532533234334556227",
                goal: Goal::Win,
                text: "These are the rules of parity, in order. Win. Block. Do not play under \
                    their threat, nor under your own. Answer on top. Take an even row. Stay \
                    central. You are O: win by them.",
                nudge: "Column 1 is under your threat, and column 6 is under X's. Answer on top \
                    elsewhere.",
                moral: "X's threat was in an even row, which is the wrong kind for the first \
                    player.",
            },
            Exercise {
                moves: "435444447632223325557353",
                goal: Goal::Win,
                text: "In one column, the lower threat counts. O's threat on f4 is useless, \
                    because yours is right under it. You are X: win by the rules.",
                nudge: "Leave column 6 to O. Answer on top, or else take an even row.",
                moral: "You can practise against these rules: choose the opponent called parity.",
            },
        ],
    };

    pub(crate) const OPENING: Self = Self {
        name: "opening",
        title: "The opening",
        exercises: &[
            Exercise {
                moves: "",
                goal: Goal::KeepWin,
                text: "With perfect play, the first player wins, but only one first move does it. \
                    Which cell lies on the most lines?",
                nudge: "Every row and every diagonal of four passes through one column.",
                moral: "Columns 3 and 5 only draw, and the other four lose.",
            },
            Exercise {
                moves: "44",
                goal: Goal::KeepWin,
                text: "O has answered on top. Take the next odd row.",
                nudge: "The centre column is still the most valuable.",
                moral: "X now has d3, from which threats in row 3 can grow.",
            },
            Exercise {
                moves: "43",
                goal: Goal::KeepWin,
                text: "O has played beside you. Here the centre only draws. Look for room instead.",
                nudge: "Play on the side away from O, and leave a gap.",
                moral: "Some opening moves have no short reason. The trainer helps you to learn \
                    those by heart.",
            },
        ],
    };

    pub(crate) const TRAINER: Self = Self {
        name: "trainer",
        title: "Beat the perfect opponent",
        exercises: &[Exercise {
            moves: "",
            goal: Goal::Win,
            text: "You start against perfect play, and you can win. A slip is corrected at \
                    once, and its position comes back on a later day.",
            nudge: "Aim for a threat in row 3 or 5. Once you have one, answer on top.",
            moral: "You have beaten perfect play. When you can do it without a slip, choose \
                    the opponent called perfect.",
        }],
    };
}
