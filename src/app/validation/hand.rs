//! Lifting, dropping and putting back.

use bevy::prelude::*;

use super::{Happening, Referee, Remark};
use crate::{
    app::request::Gesture,
    game::Action,
    puzzle::{IllegalMove, Move, Peg, Plate},
};

/// The held plate. To the rules it is still on its peg.
#[derive(Resource, Debug, Default)]
pub struct Hand(Option<Hold>);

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
        self.0.map(|hold| (hold.plate, hold.from))
    }

    pub fn follows_pointer(&self) -> bool {
        self.0.is_some_and(|hold| hold.grip != Grip::Key)
    }
}

impl Referee<'_> {
    pub(super) fn follow(&mut self, gesture: Gesture) {
        let Some(hold) = self.hand.0 else {
            return match gesture {
                Gesture::Touch(peg) => self.lift(peg, Grip::Key),
                Gesture::Press(peg) => self.lift(peg, Grip::FirstPress),
                Gesture::Release { .. } | Gesture::Cancel => {}
            };
        };
        match (gesture, hold.grip) {
            (Gesture::Release { .. }, Grip::Key | Grip::Clicked) => {}
            // A slip on the keys is no reason to let go.
            (Gesture::Touch(peg), _) if !self.on_screen.board().has_peg(peg) => {
                self.refuse(IllegalMove::NoSuchPeg(peg).into(), None);
            }
            (Gesture::Release { over: Some(_), dragged: false }, Grip::FirstPress) => {
                self.hand.0 = Some(Hold { grip: Grip::Clicked, ..hold });
            }
            (
                Gesture::Touch(peg)
                | Gesture::Press(peg)
                | Gesture::Release { over: Some(peg), .. },
                _,
            ) if peg != hold.from => {
                self.hand.0 = None;
                self.apply(Action::Play(Move::new(hold.plate, hold.from, peg)));
            }
            (Gesture::Press(_), _) => self.hand.0 = Some(Hold { grip: Grip::SecondPress, ..hold }),
            _ => self.put_back(),
        }
    }

    pub(super) fn put_back(&mut self) {
        if let Some(hold) = self.hand.0.take() {
            self.announce(Happening::PutBack(hold.plate));
        }
    }

    fn lift(&mut self, from: Peg, grip: Grip) {
        match self.on_screen.board().liftable(from) {
            Ok(plate) => {
                self.solver.stop();
                self.win.0 = None;
                // A hint stays up while the player follows it.
                if !matches!(*self.remark, Remark::Hint(_)) {
                    *self.remark = Remark::None;
                }
                self.hand.0 = Some(Hold { plate, from, grip });
                self.announce(Happening::Lifted(plate));
            }
            Err(why) => self.refuse(why.into(), None),
        }
    }
}
