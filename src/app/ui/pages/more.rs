//! The game screen's less-used commands.

use bevy::prelude::*;

use super::spawn_page;
use crate::app::{
    request::{Request, Transfer},
    screen::{Form, Page},
    ui::{style::Look, widgets::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::More), spawn_more);
}

fn spawn_more(form: Res<Form>, mut commands: Commands) {
    spawn_page(&mut commands, Page::More, *form, "More", 340.0, |ui| {
        for (words, request) in [
            ("Go to a move", Request::Show(Page::GoTo)),
            ("Copy the moves so far", Request::Clipboard(Transfer::CopyMoves)),
            ("Paste a list of moves", Request::Clipboard(Transfer::PasteMoves)),
            ("Copy puzzle", Request::Clipboard(Transfer::CopyPuzzle)),
            ("Records", Request::Show(Page::Records)),
            ("Settings", Request::Show(Page::Settings)),
        ] {
            ui.spawn(button(
                button_node(form.button_height()),
                Look::Plain,
                form.body(),
                words,
                request,
            ));
        }
    });
}
