//! Lifting, dropping and putting back.

use bevy::prelude::*;

use super::{Happening, Remark, validation::Referee};
use crate::{
    game::{Action, Refusal},
    puzzle::{IllegalMove, Move, Peg, Plate},
};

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

/// Where the pointer is. Between touches it is nowhere.
#[derive(Resource, Debug, Default)]
pub struct Aim {
    /// In the world. It moves too often to count as a change.
    pub point: Option<Vec2>,
    /// The column that it is in.
    pub peg: Option<Peg>,
}

/// The held plate. To the rules it is still on its peg.
#[derive(Resource, Debug, Default)]
pub struct Hand {
    hold: Option<Hold>,
    pub(super) stranded: Option<(Plate, Peg)>,
}

#[derive(Debug, Clone, Copy)]
struct Hold {
    plate: Plate,
    from: Peg,
    grip: Grip,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Grip {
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

impl Referee<'_, '_> {
    pub(super) fn follow(&mut self, gesture: Gesture) {
        let Some(hold) = self.hand.hold else {
            return match gesture {
                Gesture::Touch(peg) => self.lift(peg, Grip::Key),
                Gesture::Press(peg) => self.lift(peg, Grip::FirstPress),
                Gesture::Release { .. } | Gesture::Cancel => {}
            };
        };
        match (gesture, hold.grip) {
            (Gesture::Release { .. }, Grip::Key | Grip::Clicked) => {}
            // A slip on the keys is no reason to let go.
            (Gesture::Touch(peg), _) if !self.game.board().has_peg(peg) => {
                self.refuse(IllegalMove::NoSuchPeg(peg).into(), None);
            }
            (Gesture::Release { over: Some(_), dragged: false }, Grip::FirstPress) => {
                self.hand.hold = Some(Hold { grip: Grip::Clicked, ..hold });
            }
            (
                Gesture::Touch(peg)
                | Gesture::Press(peg)
                | Gesture::Release { over: Some(peg), .. },
                _,
            ) if peg != hold.from => {
                self.hand.hold = None;
                self.apply(Action::Play(Move::new(hold.plate, hold.from, peg)));
            }
            (Gesture::Press(_), _) => {
                self.hand.hold = Some(Hold { grip: Grip::SecondPress, ..hold })
            }
            _ => self.put_back(),
        }
    }

    pub(super) fn put_back(&mut self) {
        if let Some((plate, _)) = self.hand.held().or(self.hand.stranded) {
            *self.hand = Hand::default();
            self.announce(Happening::PutBack(plate));
        }
    }

    fn lift(&mut self, from: Peg, grip: Grip) {
        self.put_back();
        match self.game.check_hand().and_then(|()| Ok(self.game.board().liftable(from)?)) {
            Ok(plate) => {
                self.solver.stop();
                self.solver.is_watching = false;
                // Advice stays up while the player follows it.
                if !matches!(*self.remark, Remark::Hint(_)) {
                    *self.remark = Remark::None;
                }
                self.hand.hold = Some(Hold { plate, from, grip });
                self.announce(Happening::Lifted(plate));
            }
            // The card says it, and a click or two too many is no fault.
            Err(Refusal::Won) if self.win.0.is_some() => {}
            Err(why) => self.refuse(why, None),
        }
    }
}
