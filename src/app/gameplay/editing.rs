//! Changing the puzzle that is being set up in the editor.

use super::{current_game::CurrentGame, outcome::Happening, referee::Referee};
use crate::app::theme::prelude::*;
use crate::draft::Edit;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit_draft);
}

#[derive(Event, Debug, Clone, Copy)]
pub struct EditDraft(pub Edit);

fn edit_draft(request: On<EditDraft>, mut referee: Referee) {
    let (EditDraft(edit), Some(draft)) = (*request, referee.current.draft) else { return };
    referee.put_back();
    *referee.current = CurrentGame::from(draft.edited(edit));
    referee.announce(match edit {
        Edit::Place { plate, .. } => Happening::Placed(plate),
        _ => Happening::Opened,
    });
}
