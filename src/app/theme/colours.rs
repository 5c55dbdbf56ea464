//! Every colour in the game but those of the skies.

use super::skies::{TimeOfDay, rgb};
use crate::app::engine::prelude::*;
use crate::settings::ThemeName;

/// Yellow, purple, orange, blue, green, pink, ice and plum. They differ in lightness as well as
/// hue, which keeps them apart for the colour-blind.
const PLATES: [Color; 8] = [
    rgb(0xf9ce56),
    rgb(0xa080f8),
    rgb(0xf09c59),
    rgb(0x67aed3),
    rgb(0x78d6ad),
    rgb(0xee6989),
    rgb(0xc3e7f3),
    rgb(0xc357ab),
];

/// A tower with more plates than that runs through these, from its smallest plate.
const GRADIENT: [Color; 6] = [PLATES[0], PLATES[2], PLATES[5], PLATES[1], PLATES[3], PLATES[4]];

/// For writing on a plate.
pub const PLATE_INK: Color = rgb(0x14121f);

pub fn plate_colour(plate: Plate, plate_count: u8) -> Color {
    let (index, count) = (plate.number() - 1, plate_count.max(plate.number()));
    if usize::from(count) <= PLATES.len() {
        return PLATES[usize::from(index)];
    }
    let along = f32::from(index) / f32::from(count - 1) * (GRADIENT.len() - 1) as f32;
    let stop = (along as usize).min(GRADIENT.len() - 2);
    let mut colour =
        Oklaba::from(GRADIENT[stop]).mix(&GRADIENT[stop + 1].into(), along - stop as f32);
    // Plates are lighter and darker by turns. In a short tower the gradient's own steps of
    // lightness would cancel that, so there it is levelled and the bands are stronger.
    let level = 0.76.lerp(colour.lightness, (f32::from(count) / 32.0).min(1.0));
    let band = 0.022 + 0.5 / f32::from(count);
    colour.lightness = if index.is_multiple_of(2) { level + band } else { level - band };
    Color::srgb_from_array(Srgba::from(colour).to_vec3().clamp(Vec3::ZERO, Vec3::ONE).into())
}

/// The colours in use.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Theme {
    pub text: Color,
    pub dim_text: Color,
    pub accent_text: Color,
    pub warning: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub panel: Color,
    pub control: Color,
    pub selected: Color,
    /// Behind the marked line of a procedure or a rule.
    pub highlight: Color,
    pub track: Color,
    /// The player's way across the map.
    pub trail: Color,
    /// Around controls.
    pub edge: Color,
    pub panel_edge: Color,
    /// Which skies the scenery has. With none there is no scenery.
    pub time_of_day: Option<TimeOfDay>,
    /// The plank's near face.
    pub wood: Color,
    /// Its top, from the near edge.
    pub wood_top: [Color; 2],
    /// The plank's trim and the pegs' sockets.
    pub brass: Color,
    pub on_wood: Color,
    pub goal_on_wood: Color,
    pub peg: Color,
    /// The lines of the tower that is to be built.
    pub ghost: Color,
    pub plate_edge: Option<Color>,
}

const DARK: Theme = Theme {
    text: rgb(0xf4f1e8),
    dim_text: rgb(0xb4b8d0),
    accent_text: rgb(0xf7cd56),
    warning: rgb(0xff9d94),
    accent: rgb(0xf5c84c),
    on_accent: rgb(0x1b1a24),
    panel: rgb(0x171a2e),
    control: rgb(0x2a2f4d),
    selected: rgb(0x464d7e),
    highlight: rgb(0x3b3731),
    track: rgb(0x3a4068),
    trail: rgb(0x62b6f5),
    edge: Color::NONE,
    panel_edge: rgb(0x303555),
    time_of_day: Some(TimeOfDay::Night),
    wood: rgb(0x461412),
    wood_top: [rgb(0x962e20), rgb(0x561814)],
    brass: rgb(0xd6a650),
    on_wood: rgb(0xf6e8cf),
    goal_on_wood: rgb(0xfad360),
    peg: rgb(0xe0c088),
    ghost: Color::srgba(1.0, 0.94, 0.8, 0.52),
    plate_edge: None,
};

const LIGHT: Theme = Theme {
    text: rgb(0x1f2238),
    dim_text: rgb(0x41455e),
    accent_text: rgb(0x6e4700),
    warning: rgb(0x961a1a),
    panel: rgb(0xfbf8f1),
    control: rgb(0xe7e2d6),
    selected: rgb(0xc5cbee),
    highlight: rgb(0xfbebbb),
    track: rgb(0xc9c4b8),
    trail: rgb(0x1f6fc4),
    panel_edge: rgb(0xd5d0c4),
    time_of_day: Some(TimeOfDay::Day),
    wood: rgb(0x641c16),
    wood_top: [rgb(0xb23c28), rgb(0x84261c)],
    peg: rgb(0xc9a468),
    ghost: Color::srgba(0.16, 0.15, 0.25, 0.42),
    plate_edge: Some(Color::srgba(0.2, 0.16, 0.14, 0.5)),
    ..DARK
};

const HIGH_CONTRAST: Theme = Theme {
    text: Color::WHITE,
    dim_text: rgb(0xe8e8e8),
    accent_text: rgb(0xffe600),
    warning: rgb(0xffa8a8),
    accent: rgb(0xffe600),
    on_accent: Color::BLACK,
    panel: Color::BLACK,
    control: rgb(0x101010),
    selected: rgb(0x0b3fb0),
    highlight: rgb(0x332e00),
    track: rgb(0x777777),
    trail: rgb(0x4db8ff),
    edge: Color::WHITE,
    panel_edge: Color::WHITE,
    time_of_day: None,
    wood: rgb(0x2a2a2a),
    wood_top: [rgb(0x4a4a4a), rgb(0x3a3a3a)],
    brass: Color::WHITE,
    on_wood: Color::WHITE,
    goal_on_wood: rgb(0xffe600),
    peg: Color::WHITE,
    ghost: Color::srgba(1.0, 1.0, 1.0, 0.6),
    plate_edge: Some(Color::WHITE),
};

impl Theme {
    pub fn named(name: ThemeName) -> Self {
        match name {
            ThemeName::Dark => DARK,
            ThemeName::Light => LIGHT,
            ThemeName::HighContrast => HIGH_CONTRAST,
        }
    }

    pub fn colour(&self, paint: Paint) -> Color {
        match paint {
            Paint::Clear => Color::NONE,
            Paint::Text => self.text,
            Paint::DimText => self.dim_text,
            Paint::AccentText => self.accent_text,
            Paint::Warning => self.warning,
            Paint::Accent => self.accent,
            Paint::Panel => self.panel,
            Paint::Control => self.control,
            Paint::Selected => self.selected,
            Paint::Highlight => self.highlight,
            Paint::Track => self.track,
            Paint::Trail => self.trail,
            Paint::Edge => self.edge,
            Paint::PanelEdge => self.panel_edge,
            Paint::Scrim => Color::BLACK.with_alpha(0.55),
            Paint::Plate(plate, count) => plate_colour(plate, count),
            Paint::OnPlate => PLATE_INK,
            Paint::OnWood => self.on_wood,
        }
    }

    /// A control's fill under the pointer.
    pub fn hovered(&self, fill: Color) -> Color {
        blend(fill, self.text, 0.1)
    }

    pub fn pressed(&self, fill: Color) -> Color {
        blend(fill, Color::BLACK, 0.18)
    }
}

/// A colour by its job, for a widget to wear in whichever theme is chosen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Paint {
    #[default]
    Clear,
    Text,
    DimText,
    AccentText,
    Warning,
    Accent,
    Panel,
    Control,
    Selected,
    Highlight,
    Track,
    Trail,
    Edge,
    PanelEdge,
    Scrim,
    /// A plate, in a puzzle of so many.
    Plate(Plate, u8),
    OnPlate,
    OnWood,
}
