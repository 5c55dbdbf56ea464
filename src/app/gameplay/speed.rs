//! Auto-play's speeds, in moves a second, and where they lie on the slider.

use crate::{game::Game, puzzle::Fewest};

pub const DEFAULT: f64 = 2.0;
const SLOWEST: f64 = 0.25;
/// The fastest at which single moves can be followed, and the share of the slider up to it.
const WATCHABLE: f64 = 20.0;
const WATCHABLE_SHARE: f64 = 0.6;
/// What + and - step through. Beyond these each step is ten times the last.
const STEPS: [f64; 10] = [SLOWEST, 0.5, 1.0, DEFAULT, 4.0, 8.0, 12.0, WATCHABLE, 40.0, 60.0];

/// The speeds on offer for one game.
#[derive(Debug, Clone, Copy)]
pub struct SpeedRange {
    pub fastest: f64,
}

impl SpeedRange {
    /// Up to 60, or the whole solution in five seconds if that is faster.
    pub fn of(game: &Game) -> Self {
        let moves = if game.followed_list().is_some() {
            game.length()
        } else {
            game.fewest().map_or(0, Fewest::moves)
        };
        Self { fastest: (moves as f64 / 5.0).max(60.0) }
    }

    pub fn at(self, fraction: f32) -> f64 {
        let fraction = f64::from(fraction);
        let speed = match fraction {
            1.0.. => return self.fastest,
            ..WATCHABLE_SHARE => SLOWEST * (WATCHABLE / SLOWEST).powf(fraction / WATCHABLE_SHARE),
            _ => {
                WATCHABLE
                    * (self.fastest / WATCHABLE)
                        .powf((fraction - WATCHABLE_SHARE) / (1.0 - WATCHABLE_SHARE))
            }
        };
        let step = if speed < 2.0 { SLOWEST } else { 1.0 };
        ((speed / step).round() * step).min(self.fastest)
    }

    pub fn fraction(self, speed: f64) -> f32 {
        let fraction = if speed < WATCHABLE {
            WATCHABLE_SHARE * (speed / SLOWEST).log(WATCHABLE / SLOWEST)
        } else {
            WATCHABLE_SHARE
                + (1.0 - WATCHABLE_SHARE) * (speed / WATCHABLE).log(self.fastest / WATCHABLE)
        };
        fraction.clamp(0.0, 1.0) as f32
    }

    pub fn faster(self, speed: f64) -> f64 {
        self.steps().find(|&step| step > speed).unwrap_or(speed)
    }

    pub fn slower(self, speed: f64) -> f64 {
        self.steps().take_while(|&step| step < speed).last().unwrap_or(speed)
    }

    fn steps(self) -> impl Iterator<Item = f64> {
        let tenfold = (0..).map(|power| 200.0 * 10f64.powi(power));
        STEPS
            .into_iter()
            .chain(tenfold)
            .take_while(move |&step| step < self.fastest)
            .chain([self.fastest])
    }
}
