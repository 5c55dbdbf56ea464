//! What the player has chosen: the Settings page, and the menu's last puzzle.

use serde::{Deserialize, Serialize, de};
use serde_json::Value;

use crate::puzzle::{Board, MAX_PEGS, MAX_PLATES, MIN_PEGS, Puzzle, Rules, plate_limit};
use crate::storage::{Document, Fields, Salvage, Subject, as_text};

/// At worst one scramble in three is a tower, so this many in a row never are.
const SEEDS_TRIED: u64 = 64;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    /// `None` follows the system.
    pub theme: Option<ThemeName>,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub plate_numbers: bool,
    pub show_clock: bool,
    /// Whether 7, 8 and 9 each make a whole move on three pegs.
    pub one_key: bool,
    pub interface_size: InterfaceSize,
    /// A tag such as `pt-BR`. `None` follows the system.
    pub language: Option<String>,
    pub window: Option<WindowPlace>,
    pub menu: Choice,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 70,
            muted: false,
            theme: None,
            reduced_motion: None,
            show_clock: true,
            one_key: false,
            language: None,
            window: None,
            plate_numbers: true,
            interface_size: InterfaceSize::Normal,
            menu: Choice::from(&Puzzle::default()),
        }
    }
}

impl Settings {
    /// The fields that differ from `before`, with their values here.
    pub(crate) fn changes_since(&self, before: &Self) -> Fields {
        let before = before.fields();
        self.fields().into_iter().filter(|(name, value)| before.get(name) != Some(value)).collect()
    }

    /// Sets one field by its stored name. After an error it is as it was.
    pub(crate) fn set(&mut self, name: &str, value: Value) -> serde_json::Result<()> {
        let mut fields = self.fields();
        fields.insert(name.to_owned(), value);
        let changed: Self = serde_json::from_value(fields.into())?;
        if changed.volume > 100 || changed.menu.with_pegs(changed.menu.pegs) != changed.menu {
            return Err(de::Error::custom("there is no such volume, or no such puzzle"));
        }
        *self = changed;
        Ok(())
    }

    fn fields(&self) -> Fields {
        serde_json::to_value(self).and_then(serde_json::from_value).unwrap_or_default()
    }
}

impl Document for Settings {
    const FILE: &str = "settings.json";
    const SUBJECT: Subject = Subject::Settings;

    fn read(format: u64, mut fields: Fields, salvage: &mut Salvage) -> Option<Self> {
        let mut settings = Self::default();
        for name in settings.fields().keys() {
            if let Some(value) = fields.remove(name) {
                salvage.keep(settings.set(name, value));
            }
        }
        if format == 1 {
            // It wrote `false` for a player who had never chosen.
            settings.reduced_motion.take_if(|reduced| !*reduced);
        }
        Some(settings)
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

/// The desktop window as it was left. It may not fit the screen that it next opens on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowPlace {
    /// In logical pixels, when neither maximised nor full screen.
    pub width: u32,
    pub height: u32,
    pub maximised: bool,
    pub fullscreen: bool,
}

/// The kind of puzzle chosen in the menu. It is always one that exists: each change brings
/// the other parts within what it allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    plates: u8,
    pegs: u8,
    #[serde(with = "as_text")]
    rules: Rules,
    scrambled: bool,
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

    pub fn is_scrambled(self) -> bool {
        self.scrambled
    }

    /// A scramble has to be solved by search, which limits it on four pegs and more.
    pub fn plate_limit(self) -> u8 {
        if self.scrambled { plate_limit(self.pegs) } else { MAX_PLATES }
    }

    pub fn with_scramble(self, scrambled: bool) -> Self {
        Self { scrambled, ..self }.with_plates(self.plates)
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
            .and_then(|tower| Puzzle::playable(tower, tower.last_peg(), self.rules))
            .unwrap_or_default();
        if self.scrambled { dealt(puzzle, seed) } else { puzzle }
    }
}

/// `puzzle`, scrambled. A seed that deals a plain tower gives way to the next that does not, and
/// with one plate there is none.
pub fn dealt(puzzle: Puzzle, seed: u64) -> Puzzle {
    (0..SEEDS_TRIED)
        .map(|later| puzzle.scrambled(seed.wrapping_add(later)))
        .find(|scramble| scramble.start().tower_peg().is_none())
        .unwrap_or_else(|| puzzle.scrambled(seed))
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
