//! The player's hand: what it does, where it points, and the plate that it holds.

use crate::app::theme::prelude::*;

/// What a hand does. Whether that lifts or drops a plate is for validation to say.
#[derive(Event, Debug, Clone, Copy, PartialEq)]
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

/// Makes the one move that there can be between two pegs: the smaller top plate goes to the other.
#[derive(Event, Debug, Clone, Copy)]
pub struct MoveBetween(pub Peg, pub Peg);

/// Where the pointer is. Between touches it is nowhere.
#[derive(Resource, Debug, Default)]
pub struct Aim {
    /// In the world. It moves too often to count as a change.
    pub point: Option<Vec2>,
    /// The column that it is in.
    pub peg: Option<Peg>,
    /// The plate that it is on, for the editor to lift. This too never counts as a change.
    pub plate: Option<Plate>,
}

/// The held plate. To the rules it is still on its peg.
#[derive(Debug, Default)]
pub struct Hand {
    pub(super) hold: Option<Hold>,
    pub(super) stranded: Option<(Plate, Peg)>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Hold {
    pub(super) plate: Plate,
    pub(super) from: Peg,
    pub(super) grip: Grip,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Grip {
    Key,
    /// By the press that lifted it, which may turn out to be a drag or a click.
    FirstPress,
    /// Lifted by a click, and waiting for another.
    Clicked,
    /// Pressed again over its own peg.
    SecondPress,
}

impl Hand {
    /// The plate, and the peg that it came from.
    pub fn held(&self) -> Option<(Plate, Peg)> {
        self.hold.map(|hold| (hold.plate, hold.from))
    }

    /// The plate of a list's illegal move, and the peg that it is held over.
    pub fn stranded(&self) -> Option<(Plate, Peg)> {
        self.stranded
    }

    pub fn follows_pointer(&self) -> bool {
        self.hold.is_some_and(|hold| hold.grip != Grip::Key)
    }
}
