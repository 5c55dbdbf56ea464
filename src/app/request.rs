//! Everything that can be asked of the game, by any means.

use bevy::prelude::*;

use super::{screen::Page, ui::Tab};
use crate::{
    game::Action,
    puzzle::{Move, Peg, Rules},
    settings::{InterfaceSize, ThemeName},
};

/// One module observes each kind.
#[derive(Event, Debug, Clone, Copy, PartialEq)]
pub enum Request {
    Game(GameRequest),
    Open(Destination),
    Show(Page),
    Choose(Choosing),
    Set(Setting),
    Speed(SpeedChange),
    Learn(LearnRequest),
    Clipboard(Transfer),
    Type(Typing),
    DismissNotice,
    FullScreen,
    Quit,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum GameRequest {
    Hand(Gesture),
    Act(Action),
    Hint,
    SolveOrPause,
    /// Sets the solver going in a list's place, for so many moves or else to the end.
    SolveFromHere(Option<u128>),
    /// From auto-play: the move at the head of the solver's queue.
    QueuedMove(Move),
    /// From auto-play: more moves than could be shown.
    SkipMoves(u128),
    /// The Learn panel has opened.
    NoteHelp,
    DismissCard,
}

/// What a hand does. Whether that lifts or drops a plate is for validation to say.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    /// A peg's key.
    Touch(Peg),
    Press(Peg),
    Release {
        over: Option<Peg>,
        dragged: bool,
    },
    Cancel,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Destination {
    Menu,
    Play,
    Watch,
    Continue,
    Again,
    OneMorePlate,
    AnotherScramble,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Choosing {
    Plates(u8),
    PlatesBy(i8),
    Pegs(u8),
    Rules(Rules),
    ToggleScramble,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Setting {
    Volume(u8),
    VolumeBy(i8),
    ToggleMute,
    Theme(ThemeName),
    ToggleReducedMotion,
    TogglePlateNumbers,
    Size(InterfaceSize),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum SpeedChange {
    Faster,
    Slower,
    /// To this fraction of the slider.
    Slide(f32),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum LearnRequest {
    Toggle,
    Tab(Tab),
    Step,
    /// The call on this row of the panel.
    Select(usize),
    FinishCall,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Transfer {
    CopyMoves,
    CopyPuzzle,
    PasteMoves,
}

/// Input to the "Go to move" page.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Typing {
    Digit(char),
    Erase,
    Submit,
}

impl From<GameRequest> for Request {
    fn from(request: GameRequest) -> Self {
        Self::Game(request)
    }
}

impl From<Action> for Request {
    fn from(action: Action) -> Self {
        GameRequest::Act(action).into()
    }
}

impl From<Gesture> for Request {
    fn from(gesture: Gesture) -> Self {
        GameRequest::Hand(gesture).into()
    }
}
