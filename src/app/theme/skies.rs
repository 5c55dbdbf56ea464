//! The colours of the scenery: a sky for each chapter, by night and by day.

use crate::app::engine::prelude::*;

pub const fn rgb(hex: u32) -> Color {
    Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The light of windows and lanterns.
pub const LAMPLIGHT: Color = rgb(0xffc970);

/// Text stands on `zenith`, `middle` and `water`. The rest stays behind the board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sky {
    pub zenith: Color,
    /// Level with the highest peaks.
    pub middle: Color,
    /// At the horizon.
    pub glow: Color,
    /// The nearest peaks. Farther ones fade into the sky.
    pub rock: Color,
    /// In front of the board.
    pub water: Color,
    /// The sun or the moon.
    pub light: Color,
    /// From 0 by day to 1 at night, when the stars are out.
    pub darkness: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TimeOfDay {
    Day,
    Night,
}

impl Sky {
    /// Chapters count from 1.
    pub fn of_chapter(chapter: u8, time: TimeOfDay) -> Self {
        let skies = if time == TimeOfDay::Day { &DAYS } else { &NIGHTS };
        skies[usize::from(chapter.clamp(1, Level::CHAPTERS) - 1)]
    }

    /// With so little glow that text can stand anywhere on it.
    pub fn dimmed(self) -> Self {
        let rock = blend(self.middle, self.rock, if self.darkness > 0.0 { 1.0 } else { 0.25 });
        Self { glow: self.middle, rock, ..self }
    }
}

type Skies = [Sky; Level::CHAPTERS as usize];

const fn sky([zenith, middle, glow, rock, water, light]: [u32; 6], darkness: f32) -> Sky {
    Sky {
        zenith: rgb(zenith),
        middle: rgb(middle),
        glow: rgb(glow),
        rock: rgb(rock),
        water: rgb(water),
        light: rgb(light),
        darkness,
    }
}

/// Dusk, jade, embers, violet, mist and midnight.
const NIGHTS: Skies = [
    sky([0x161d48, 0x4f4168, 0xf09c78, 0x352c58, 0x1b1a3c, 0xffe6b8], 0.55),
    sky([0x0b2540, 0x1c4c5c, 0x8fd0b0, 0x123c4c, 0x0c2434, 0xf0f8dc], 0.6),
    sky([0x241538, 0x6e3648, 0xf5a04a, 0x42203a, 0x241228, 0xffdc90], 0.5),
    sky([0x120f2e, 0x47306e, 0xc872ac, 0x261a48, 0x15102c, 0xfbe4e0], 0.85),
    sky([0x101e26, 0x334c4a, 0xa9b896, 0x1a3234, 0x101e22, 0xeef0d4], 0.7),
    sky([0x060920, 0x1a2c62, 0x4f7cc0, 0x0e1840, 0x070c24, 0xe6eeff], 1.0),
];

/// Dawn, jade, gold, lavender, mist and noon.
const DAYS: Skies = [
    sky([0xb4d2f4, 0xf3dfe2, 0xffdcb0, 0x7f93b4, 0xcfdcec, 0xfffbea], 0.0),
    sky([0xa6dbe6, 0xd8f0e8, 0xfbf8d4, 0x4f9c8c, 0xc6e4e0, 0xfffef0], 0.0),
    sky([0xf2cdb8, 0xfce2b8, 0xffd488, 0xb0806c, 0xf0d6bc, 0xfffae0], 0.0),
    sky([0xc8c6f4, 0xecdaf4, 0xffdcdc, 0x8c7cb8, 0xd4cef0, 0xfffaf4], 0.0),
    sky([0xc2d4d4, 0xe2eae0, 0xf8f4dc, 0x6c9080, 0xc8dad0, 0xfffff6], 0.0),
    sky([0x9ccdf8, 0xcfe8fc, 0xf2faff, 0x54909c, 0xaed8f0, 0xfffdea], 0.0),
];
