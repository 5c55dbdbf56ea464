//! Words on screen: the sizes of type, and the language.

use std::iter;

use bevy::text::{FontFeatureTag, LineBreak};
use lucide_icons::Icon;

use super::fonts::{Fonts, ICONS};
use super::form::{Form, SlideScale, TypeGrowth};
use super::live::{Live, Source, live};
use super::{colours::Paint, style::Ink};
use crate::app::engine::prelude::*;
use crate::language::{Language, Translator, keep_words_whole};

const LEAST_ON_A_SLIDE: f32 = 14.0;
/// Larger type is legible as it is, and grows only to stay the larger.
const LARGEST_TO_GROW: f32 = 19.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Words(Translator::new(Language::english())));
}

/// The language in use.
#[derive(Resource, Deref)]
pub struct Words(pub Translator);

/// What a text means. It is worded only when it or the language changes.
#[derive(Component, Default, PartialEq)]
#[require(Text)]
pub struct LocalizedText(pub Phrase);

/// Text that a screen reader passes over, because its control's name says the same.
#[derive(Component)]
pub struct Decoration;

/// Text that appears in this node is spoken, as well as shown.
#[derive(Component)]
pub struct ReadAloud;

/// The type within it follows the [`SlideScale`].
#[derive(Component)]
pub struct Slide;

/// The most [`TypeGrowth`] that there is room for within this node.
#[derive(Component)]
pub(super) struct GrowthLimit(pub(super) f32);

/// Type by its job. Each size costs an atlas, so there are few.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
#[require(TextFont)]
pub enum Type {
    /// For marks such as stars, and too small for words.
    Tiny,
    Small,
    SmallStrong,
    Body,
    Strong,
    /// Words that teach. They are large wherever there is room.
    Teaching,
    /// Larger than the body, and no bolder.
    Lead,
    Subheading,
    /// A procedure, large enough for a projector.
    Code,
    Heading,
    Title,
    /// The stars of a win.
    Star,
    LargeStar,
    /// A number that changes, with digits of one width so that it does not jitter.
    Figure,
    LargeFigure,
    Icon,
    SmallIcon,
}

impl Type {
    /// Its size before a slide or the interface size changes it.
    pub fn size(self, form: Form) -> f32 {
        self.size_and_weight(form).0
    }

    fn size_and_weight(self, form: Form) -> (f32, FontWeight) {
        use FontWeight as Weight;
        let (wide, compact, weight) = match self {
            Self::Tiny => (12.0, 10.0, Weight::NORMAL),
            Self::Small => (13.0, 12.0, Weight::NORMAL),
            Self::SmallStrong => (13.0, 12.0, Weight::SEMIBOLD),
            Self::Body => (15.0, 13.0, Weight::NORMAL),
            Self::Strong => (15.0, 13.0, Weight::SEMIBOLD),
            Self::Teaching => (19.0, 13.0, Weight::NORMAL),
            Self::Lead => (19.0, 15.0, Weight::NORMAL),
            Self::Subheading => (19.0, 15.0, Weight::SEMIBOLD),
            Self::Code => (24.0, 13.0, Weight::MEDIUM),
            Self::Heading | Self::Figure => (26.0, 19.0, Weight::BOLD),
            Self::Title => (36.0, 26.0, Weight::BOLD),
            Self::Star => (80.0, 48.0, Weight::NORMAL),
            Self::LargeStar => (104.0, 64.0, Weight::NORMAL),
            Self::LargeFigure => (44.0, 26.0, Weight::BOLD),
            Self::Icon => (19.0, 19.0, Weight::NORMAL),
            Self::SmallIcon => (15.0, 15.0, Weight::NORMAL),
        };
        (if form == Form::Wide { wide } else { compact }, weight)
    }

    fn font(self, form: Form, slide: Option<SlideScale>, growth: f32) -> TextFont {
        let (size, weight) = self.size_and_weight(form);
        let growth = if matches!(self, Self::Icon | Self::SmallIcon) { 1.0 } else { growth };
        let (scale, least) =
            slide.map_or((1.0, LARGEST_TO_GROW), |slide| (slide.0, LEAST_ON_A_SLIDE));
        let size = (size * scale).max(size.min(least) * growth).ceil();
        let font = TextFont::from_font_size(size).with_font_weight(weight);
        match self {
            Self::Icon | Self::SmallIcon => font.with_font(ICONS),
            Self::Figure | Self::LargeFigure => {
                TextFont { font_features: [FontFeatureTag::TABULAR_FIGURES].into(), ..font }
            }
            _ => font,
        }
    }
}

/// `words` is a phrase, or a function of the resources that it tells of.
pub fn text<I>(
    words: impl Source<Phrase, I>,
    kind: Type,
    ink: Paint,
) -> (LocalizedText, Live<LocalizedText>, Type, Ink) {
    (LocalizedText::default(), live(words).map(LocalizedText), kind, Ink(ink))
}

/// Small, dim text.
pub fn caption<I>(words: impl Source<Phrase, I>) -> impl Bundle {
    text(words, Type::Small, Paint::DimText)
}

/// Text that a screen reader passes over.
pub fn silent_text<I>(words: impl Source<Phrase, I>, kind: Type, ink: Paint) -> impl Bundle {
    (text(words, kind, ink), Decoration)
}

/// It takes its button's colour, unless it is given an [`Ink`].
pub fn icon(picture: Live<Icon>) -> impl Bundle {
    let glyph = picture.map(|picture| LocalizedText(Phrase::bare(picture.unicode())));
    (LocalizedText::default(), glyph, Type::Icon, TextLayout::no_wrap(), Decoration)
}

pub fn centred() -> TextLayout {
    TextLayout::new(Justify::Center, LineBreak::WordOrCharacter)
}

pub(super) fn write_words(
    words: Res<Words>,
    mut fonts: Fonts,
    texts: Query<(Ref<LocalizedText>, &mut Text)>,
) {
    let is_all_stale = words.is_changed() || fonts.have_changed();
    for (says, mut text) in texts {
        if says.is_changed() || is_all_stale {
            text.set_if_neq(Text(keep_words_whole(&fonts.drawable(&words.say(&says.0)))));
        }
        // The same characters have other forms in another language.
        if words.is_changed() {
            text.set_changed();
        }
    }
}

pub(super) fn set_fonts(
    (form, scale, growth): (Res<Form>, Res<SlideScale>, Res<TypeGrowth>),
    (parents, slides): (Query<&ChildOf>, Query<(), With<Slide>>),
    limits: Query<Ref<GrowthLimit>>,
    texts: Query<(Entity, Ref<Type>, &mut TextFont)>,
) {
    let is_refitted = growth.is_changed() || limits.iter().any(|limit| limit.is_changed());
    for (text, kind, mut font) in texts {
        if kind.is_changed() || form.is_changed() || scale.is_changed() || is_refitted {
            let holders = || iter::once(text).chain(parents.iter_ancestors(text));
            let slide = holders().any(|holder| slides.contains(holder)).then_some(*scale);
            let growth = limits.iter_many(holders()).fold(growth.0, |most, it| most.min(it.0));
            font.set_if_neq(kind.font(*form, slide, growth));
        }
    }
}
