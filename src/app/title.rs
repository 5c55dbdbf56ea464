//! The window's title, which says how the game stands.

use crate::app::{gameplay::widgets_are_due, input::prelude::*};

pub struct TitlePlugin;

impl Plugin for TitlePlugin {
    fn build(&self, app: &mut App) {
        let write = write_title.run_if(widgets_are_due);
        app.add_systems(Update, write.after(Phase::Style).before(Phase::Report));
    }
}

fn write_title(
    (screen, game, words): (Res<State<Screen>>, Res<CurrentGame>, Res<Words>),
    mut window: Single<&mut Window>,
    mut written: Local<Phrase>,
) {
    let (plates, moves) =
        (say!("plates", n = game.puzzle().plate_count()), say!("moves", n = game.cursor()));
    let title = match screen.get() {
        Screen::Menu | Screen::Levels | Screen::Progress | Screen::Editor => say!("game-title"),
        Screen::Game if game.is_solved() => say!("title-solved", plates = plates, moves = moves),
        Screen::Game => say!("title-playing", plates = plates, moves = moves),
    };
    if title != *written || words.is_changed() {
        window.title = words.say(&title);
        *written = title;
    }
}
