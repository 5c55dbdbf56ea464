//! The keys of a game. Each works whether or not its button is on show.

use super::resume::is_resume_highlighted;
use crate::app::gameplay::{AskHint, ChangeSpeed};
use crate::app::input::prelude::*;
use crate::app::input::{Scroll, bindings::Stroke};
use crate::puzzle::MAX_PEGS;

pub(super) fn plugin(app: &mut App) {
    let at_the_board = is_at(Screen::Game);
    let has_pegs = move |screen: &State<Screen>, page: &State<Page>| {
        at_the_board(screen, page) || is_at(Screen::Editor)(screen, page)
    };
    for (digit, peg) in (1..).zip(Peg::up_to(MAX_PEGS)) {
        // The place of a peg that is not there is left to what it prints: "-" on a French keyboard.
        let has_peg = move |game: &CurrentGame| game.board().has_peg(peg);
        app.bind(
            Binding::new([Stroke::DigitPlace(digit)], Gesture::Touch(peg))
                .when(has_pegs)
                .when(has_peg)
                .help("key-pegs"),
        );
        app.bind(Binding::new([char::from(b'0' + digit)], Gesture::Touch(peg)).when(has_pegs));
    }
    let put_back = Binding::new([Key::Escape], Gesture::Cancel).over(Precedence::Hand);
    app.bind(put_back.when(has_pegs).when(|game: &CurrentGame| game.hand().held().is_some()));
    let undo = [Key::ArrowLeft.into(), 'u'.into(), Chord::command('z')];
    let redo = [Chord::command('y'), Chord::command('z').shifted()];
    for binding in [
        Binding::new(undo, Act(Action::Undo)).repeating().help("undo"),
        Binding::new(redo, Act(Action::Redo)).repeating().help("redo"),
        Binding::new(['r'], Act(Action::Restart)).help("restart"),
        Binding::new(['h'], AskHint).help("hint"),
        Binding::new(['n'], Act(Action::Advance(1))).repeating().help("key-next"),
        Binding::new([Key::Space], Solve::OrPause).help("key-solve"),
        Binding::new(['+'], ChangeSpeed::Faster).repeating().help("key-speed"),
        Binding::new(['-'], ChangeSpeed::Slower).repeating().help("key-speed"),
        Binding::new(['='], ChangeSpeed::Faster).repeating(),
        Binding::new(['_'], ChangeSpeed::Slower).repeating(),
        Binding::new([Key::ArrowRight], Act(Action::Forward)).repeating().help("key-forward"),
        Binding::new([Key::Home], Act(Action::Seek(0))).help("key-ends"),
        Binding::new([Key::End], Act(Action::Seek(u128::MAX))).help("key-ends"),
        Binding::new([Key::Enter], Open::Resume).when(is_resume_highlighted),
        Binding::new([Key::ArrowUp], Scroll(-0.2)).repeating(),
        Binding::new([Key::ArrowDown], Scroll(0.2)).repeating(),
    ] {
        app.bind(binding.when(at_the_board));
    }
}
