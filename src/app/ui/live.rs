//! Widgets that follow the game: each holds a function from the game's state to a component.

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
};

use super::{
    controls::{Enabled, Label, Selected, Shown},
    learn::{Learn, Lesson},
    notice::Notice,
    pages::TypedNumber,
    slider::{Fraction, Reading},
    style::{Fill, Ink},
};
use crate::app::{
    Phase,
    autoplay::Solver,
    input::Aim,
    preferences::Preferences,
    screen::Form,
    validation::{BestResults, Hand, OnScreen, Remark, Shelf},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (refresh::<Text>, refresh::<Label>, refresh::<Reading>, refresh::<Fraction>),
            (
                refresh::<Shown>,
                refresh::<Enabled>,
                refresh::<Selected>,
                refresh::<Fill>,
                refresh::<Ink>,
            ),
        )
            .in_set(Phase::Show),
    );
}

/// Everything that a widget may show.
#[derive(SystemParam)]
pub(super) struct View<'w> {
    pub game: Res<'w, OnScreen>,
    pub shelf: Res<'w, Shelf>,
    pub records: Res<'w, BestResults>,
    pub preferences: Res<'w, Preferences>,
    pub hand: Res<'w, Hand>,
    pub aim: Res<'w, Aim>,
    pub remark: Res<'w, Remark>,
    pub solver: Res<'w, Solver>,
    pub learn: Res<'w, Learn>,
    pub lesson: Res<'w, Lesson>,
    pub typed: Res<'w, TypedNumber>,
    pub notice: Res<'w, Notice>,
    pub form: Res<'w, Form>,
}

/// A function from the game's state to a value.
pub(super) trait Source<T>: Fn(&View) -> T + Send + Sync + 'static {}

impl<T, F: Fn(&View) -> T + Send + Sync + 'static> Source<T> for F {}

/// Keeps this entity's `C` up to date.
#[derive(Component)]
#[require(C)]
pub(super) struct Live<C: Component + Default>(Box<dyn Source<C>>);

pub(super) fn live<C: Component + Default>(source: impl Source<C>) -> Live<C> {
    Live(Box::new(source))
}

pub(super) fn says(source: impl Source<String>) -> Live<Text> {
    live(move |view: &View| Text(source(view)))
}

pub(super) fn named(source: impl Source<String>) -> Live<Label> {
    live(move |view: &View| Label(source(view)))
}

pub(super) fn shown_if(source: impl Source<bool>) -> Live<Shown> {
    live(move |view: &View| Shown(source(view)))
}

pub(super) fn enabled_if(source: impl Source<bool>) -> Live<Enabled> {
    live(move |view: &View| Enabled(source(view)))
}

pub(super) fn selected_if(source: impl Source<bool>) -> Live<Selected> {
    live(move |view: &View| Selected(source(view)))
}

/// Only a value that differs is written, so unchanged text is not laid out again.
fn refresh<C: Component<Mutability = Mutable> + Default + PartialEq>(
    view: View,
    mut widgets: Query<(&Live<C>, &mut C)>,
) {
    for (live, mut value) in &mut widgets {
        value.set_if_neq(live.0(&view));
    }
}
