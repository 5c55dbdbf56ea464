//! What the player has chosen: the Settings page, and the menu's last puzzle.

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{
    puzzle::{Board, MAX_PEGS, MIN_PEGS, Puzzle, Rules, plate_limit},
    storage::{AsText, Document},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to 100.
    #[serde(deserialize_with = "read_percentage")]
    pub volume: u8,
    pub muted: bool,
    pub theme: ThemeName,
    pub reduced_motion: bool,
    pub plate_numbers: bool,
    pub interface_size: InterfaceSize,
    pub menu: Choice,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 70,
            muted: false,
            theme: ThemeName::Dark,
            reduced_motion: false,
            plate_numbers: true,
            interface_size: InterfaceSize::Normal,
            menu: Choice::from(&Puzzle::default()),
        }
    }
}

impl Document for Settings {
    const FILE: &str = "settings.json";
    const WHAT: &str = "file of settings";
    const FORMAT: u64 = 1;
}

fn read_percentage<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    match u8::deserialize(deserializer)? {
        percent @ ..=100 => Ok(percent),
        _ => Err(de::Error::custom("the volume is over 100")),
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThemeName {
    Dark,
    Light,
    HighContrast,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InterfaceSize {
    Small,
    Normal,
    Large,
    Largest,
}

/// The kind of puzzle chosen in the menu. It is always one that exists: each change brings
/// the other parts within what it allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "SavedChoice", try_from = "SavedChoice")]
pub struct Choice {
    plates: u8,
    pegs: u8,
    rules: Rules,
    pub scrambled: bool,
}

impl Choice {
    pub fn plates(self) -> u8 {
        self.plates
    }

    pub fn pegs(self) -> u8 {
        self.pegs
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    pub fn plate_limit(self) -> u8 {
        plate_limit(self.pegs)
    }

    pub fn with_plates(self, plates: u8) -> Self {
        Self { plates: plates.clamp(1, self.plate_limit()), ..self }
    }

    pub fn with_pegs(self, pegs: u8) -> Self {
        let pegs = pegs.clamp(MIN_PEGS, MAX_PEGS);
        let rules = if self.rules.exist_on(pegs) { self.rules } else { Rules::Classic };
        Self { pegs, rules, ..self }.with_plates(self.plates)
    }

    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, pegs: if rules.exist_on(self.pegs) { self.pegs } else { MIN_PEGS }, ..self }
    }

    /// The seed matters only to a scrambled choice.
    pub fn puzzle(self, seed: u64) -> Puzzle {
        let puzzle = Board::tower(self.plates, self.pegs)
            .and_then(|tower| Puzzle::new(tower, tower.last_peg(), self.rules))
            .unwrap_or_default();
        if self.scrambled { puzzle.scrambled(seed) } else { puzzle }
    }
}

impl From<&Puzzle> for Choice {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            plates: puzzle.plate_count(),
            pegs: puzzle.peg_count(),
            rules: puzzle.rules(),
            scrambled: puzzle.seed().is_some(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct SavedChoice {
    plates: u8,
    pegs: u8,
    rules: AsText<Rules>,
    scrambled: bool,
}

impl From<Choice> for SavedChoice {
    fn from(Choice { plates, pegs, rules, scrambled }: Choice) -> Self {
        Self { plates, pegs, rules: AsText(rules), scrambled }
    }
}

impl TryFrom<SavedChoice> for Choice {
    type Error = &'static str;

    fn try_from(
        SavedChoice { plates, pegs, rules, scrambled }: SavedChoice,
    ) -> Result<Self, Self::Error> {
        let choice = Self { plates, pegs, rules: rules.0, scrambled };
        if choice.with_pegs(pegs) == choice {
            Ok(choice)
        } else {
            Err("the menu's puzzle does not exist")
        }
    }
}
