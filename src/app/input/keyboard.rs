//! What each key means, given what is open when it is pressed.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::focus::Focus;
use crate::{
    app::{
        platform::IS_BROWSER,
        request::{
            Choosing, Destination, GameRequest, Gesture, LearnRequest, Request, Setting,
            SpeedChange, Transfer, Typing,
        },
        screen::{Page, Screen},
        ui::{Learn, Notice},
        validation::{Hand, Win},
    },
    game::Action,
    puzzle::Peg,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey_key);
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Modifiers {
    pub(super) shift: bool,
    /// Ctrl, or Cmd on a Mac.
    command: bool,
    alt: bool,
}

impl Modifiers {
    /// Says whether the key was a modifier.
    pub(super) fn note(&mut self, input: &KeyboardInput, is_down: bool) -> bool {
        use KeyCode::*;
        // A release may come with another label than its press did, so the place counts too.
        let modifier = match (&input.logical_key, input.key_code) {
            (Key::Shift, _) | (_, ShiftLeft | ShiftRight) => &mut self.shift,
            (Key::Control | Key::Super, _)
            | (_, ControlLeft | ControlRight | SuperLeft | SuperRight) => &mut self.command,
            (_, AltLeft) => &mut self.alt,
            _ => return false,
        };
        *modifier = is_down;
        true
    }
}

#[derive(Event, Debug)]
pub(super) struct KeyPress {
    pub(super) place: KeyCode,
    pub(super) label: Key,
    pub(super) modifiers: Modifiers,
    pub(super) is_repeat: bool,
}

impl KeyPress {
    /// What is printed on the key, in lower case.
    fn character(&self) -> Option<char> {
        let Key::Character(text) = &self.label else { return None };
        text.chars().next().map(|character| character.to_ascii_lowercase())
    }

    /// Peg keys go by place, so that they need no Shift on any layout.
    fn peg(&self) -> Option<Peg> {
        use KeyCode::*;
        let places = [
            [Digit1, Numpad1],
            [Digit2, Numpad2],
            [Digit3, Numpad3],
            [Digit4, Numpad4],
            [Digit5, Numpad5],
            [Digit6, Numpad6],
        ];
        let is_shifted_symbol = self.modifiers.shift && matches!(self.character(), Some('+' | '?'));
        Peg::new(places.iter().position(|keys| keys.contains(&self.place))?)
            .filter(|_| !is_shifted_symbol)
    }
}

#[derive(SystemParam)]
struct Context<'w> {
    screen: Res<'w, State<Screen>>,
    page: Res<'w, State<Page>>,
    hand: Res<'w, Hand>,
    win: Res<'w, Win>,
    learn: Res<'w, Learn>,
    notice: Res<'w, Notice>,
}

fn obey_key(key: On<KeyPress>, context: Context, mut focus: Focus, mut commands: Commands) {
    if key.modifiers.alt {
        return;
    }
    let (screen, page) = (*context.screen.get(), *context.page.get());
    let request = if key.modifiers.command {
        shortcut(&key, screen, page)
    } else if key.label == Key::Escape {
        (!key.is_repeat).then(|| escape(&context, &mut focus)).flatten()
    } else if focus.take_key(&key, &mut commands) {
        None
    } else {
        anywhere(&key, page).or_else(|| match (page, screen) {
            (Page::None, Screen::Menu) => in_menu(&key),
            (Page::None, Screen::Game) => in_game(&key),
            (Page::GoTo, _) => in_number_field(&key),
            _ => None,
        })
    };
    if let Some(request) = request.filter(|request| !key.is_repeat || may_repeat(*request)) {
        commands.trigger(request);
    }
}

/// Whether holding a key down asks again and again.
pub(super) fn may_repeat(request: Request) -> bool {
    matches!(
        request,
        Request::Game(GameRequest::Act(
            Action::Undo | Action::Redo | Action::Forward | Action::Advance(_)
        )) | Request::Speed(_)
            | Request::Choose(Choosing::PlatesBy(_))
            | Request::Learn(LearnRequest::Step)
            | Request::Type(Typing::Digit(_) | Typing::Erase)
    )
}

/// Backs out of one thing, the innermost first.
fn escape(context: &Context, focus: &mut Focus) -> Option<Request> {
    Some(if context.hand.held().is_some() {
        Gesture::Cancel.into()
    } else if *context.page.get() != Page::None {
        Request::Show(Page::None)
    } else if focus.release() {
        return None;
    } else if context.notice.is_warning() {
        Request::DismissNotice
    } else if context.win.0.is_some() {
        GameRequest::DismissCard.into()
    } else if context.learn.is_open() {
        Request::Learn(LearnRequest::Toggle)
    } else if *context.screen.get() == Screen::Game {
        Request::Open(Destination::Menu)
    } else {
        return None;
    })
}

fn shortcut(key: &KeyPress, screen: Screen, page: Page) -> Option<Request> {
    let is_in_game = screen == Screen::Game && page == Page::None;
    Some(match key.character()? {
        'q' if !IS_BROWSER => Request::Quit,
        'v' if !IS_BROWSER && page == Page::None => Request::Clipboard(Transfer::PasteMoves),
        'c' if is_in_game => Request::Clipboard(Transfer::CopyMoves),
        'z' if is_in_game && !key.modifiers.shift => Action::Undo.into(),
        'z' | 'y' if is_in_game => Action::Redo.into(),
        _ => return None,
    })
}

fn anywhere(key: &KeyPress, page: Page) -> Option<Request> {
    Some(match (&key.label, key.character()) {
        (Key::F1, _) | (_, Some('?')) => {
            Request::Show(if page == Page::Help { Page::None } else { Page::Help })
        }
        (Key::F11, _) if !IS_BROWSER => Request::FullScreen,
        (_, Some('m')) => Request::Set(Setting::ToggleMute),
        _ => return None,
    })
}

fn in_menu(key: &KeyPress) -> Option<Request> {
    Some(match (&key.label, key.character()) {
        (Key::Enter, _) => Request::Open(Destination::Play),
        (Key::ArrowRight | Key::ArrowUp, _) | (_, Some('+' | '=')) => {
            Request::Choose(Choosing::PlatesBy(1))
        }
        (Key::ArrowLeft | Key::ArrowDown, _) | (_, Some('-' | '_')) => {
            Request::Choose(Choosing::PlatesBy(-1))
        }
        _ => return None,
    })
}

fn in_game(key: &KeyPress) -> Option<Request> {
    if let Some(peg) = key.peg() {
        return Some(Gesture::Touch(peg).into());
    }
    Some(match (&key.label, key.character()) {
        (Key::Space, _) => GameRequest::SolveOrPause.into(),
        (Key::ArrowLeft, _) | (_, Some('u')) => Action::Undo.into(),
        (Key::ArrowRight, _) => Action::Forward.into(),
        (Key::Home, _) => Action::Seek(0).into(),
        (Key::End, _) => Action::Seek(u128::MAX).into(),
        (_, Some('n')) => Action::Advance(1).into(),
        (_, Some('r')) => Action::Restart.into(),
        (_, Some('h')) => GameRequest::Hint.into(),
        (_, Some('g')) => Request::Show(Page::GoTo),
        (_, Some('l')) => Request::Learn(LearnRequest::Toggle),
        (_, Some('s')) => Request::Learn(LearnRequest::Step),
        (_, Some('+' | '=')) => Request::Speed(SpeedChange::Faster),
        (_, Some('-' | '_')) => Request::Speed(SpeedChange::Slower),
        _ => return None,
    })
}

fn in_number_field(key: &KeyPress) -> Option<Request> {
    Some(Request::Type(match (&key.label, key.character()) {
        (Key::Enter, _) => Typing::Submit,
        (Key::Backspace | Key::Delete, _) => Typing::Erase,
        (_, Some(digit @ '0'..='9')) => Typing::Digit(digit),
        _ => return None,
    }))
}
