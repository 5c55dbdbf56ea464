//! The game's less-used commands.

use super::frame::{PagePosition, add_page, from_the_left};
use crate::app::engine::{platform::AskForPaste, window::ToggleFullScreen};
use crate::app::input::prelude::*;
use crate::app::screens::lists::{CopyMoves, CopyPuzzle};
use crate::app::screens::play::{can_go_on, shows_solver};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::More, say!("more"), PagePosition::Centred { max_width: 560.0 }, contents);
    app.add_observer(|chosen: On<Chosen>, mut commands: Commands| {
        commands.trigger(Show(Page::None));
        commands.queue(chosen.0.clone());
    });
}

/// The page makes way for whatever is chosen on it.
#[derive(Event, Clone)]
struct Chosen(Signal);

fn contents(ui: &mut Builder, form: Form) {
    ui.spawn(grid(form.pick(2, 2, 1), form.sizes().gap)).with_children(|ui| {
        // The bar has no room for it.
        if form == Form::Narrow {
            entry(ui, say!("next"), Icon::StepForward, Act(Action::Advance(1)))
                .insert((enabled_if(can_go_on), shown_if(shows_solver)));
        }
        entry(ui, say!("go-to-a-move"), Icon::Hash, Show(Page::GoTo));
        entry(ui, say!("more-copy-moves"), Icon::Copy, CopyMoves);
        entry(ui, say!("more-paste-moves"), Icon::ClipboardPaste, AskForPaste);
        entry(ui, say!("editor-open-here"), Icon::Pencil, Open::EditPosition);
        entry(ui, say!("copy-puzzle"), Icon::Share2, CopyPuzzle);
        entry(ui, say!("settings"), Icon::Settings, Show(Page::Settings));
        entry(ui, say!("help"), Icon::CircleQuestionMark, Show(Page::Help));
        entry(ui, say!("full-screen"), Icon::Maximize, ToggleFullScreen)
            .insert(shown_if(|environment: &Environment| environment.can_fill_screen));
    });
}

fn entry<'a>(
    ui: &'a mut Builder,
    words: Phrase,
    picture: Icon,
    event: impl Into<Signal>,
) -> EntityCommands<'a> {
    let mut entry = button(words, Chosen(event.into())).icon(picture).spawn(ui);
    entry.edit_node(from_the_left);
    entry
}
