//! The one table of keys. It drives the keyboard, the Help page and the keys that a web page claims.
//!
//! Each feature adds its own:
//!
//! ```ignore
//! app.bind(Binding::new(['h'], AskHint).when(is_at(Screen::Game)).help("key-hint"));
//! ```

use bevy::input::keyboard::Key;

use crate::app::gameplay::prelude::*;

#[derive(Resource, Default, Deref)]
pub struct Bindings(Vec<Binding>);

pub trait Bind {
    fn bind(&mut self, binding: Binding) -> &mut Self;
}

impl Bind for App {
    fn bind(&mut self, binding: Binding) -> &mut Self {
        let table = &mut self.world_mut().resource_mut::<Bindings>().into_inner().0;
        table
            .insert(table.partition_point(|other| other.precedence <= binding.precedence), binding);
        self
    }
}

/// Where several bindings want a key, the innermost thing gets it. So Esc backs out of one at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    Hand,
    Page,
    Focus,
    Notice,
    Card,
    Panel,
    Screen,
}

pub struct Binding {
    pub(super) chords: Vec<Chord>,
    pub(super) signal: Signal,
    pub(super) applies: Box<dyn Fn(&World) -> bool + Send + Sync>,
    pub(super) repeats: bool,
    precedence: Precedence,
    help: Option<&'static str>,
}

impl Binding {
    pub fn new(
        chords: impl IntoIterator<Item = impl Into<Chord>>,
        event: impl Into<Signal>,
    ) -> Self {
        Self {
            chords: chords.into_iter().map(Into::into).collect(),
            signal: event.into(),
            applies: Box::new(|_| true),
            repeats: false,
            precedence: Precedence::Screen,
            help: None,
        }
    }

    /// A condition on resources. Each call adds one.
    pub fn when<I>(self, condition: impl Source<bool, I>) -> Self {
        let condition = live(condition);
        self.when_world(move |world| condition.read(world))
    }

    pub fn when_world(self, condition: impl Fn(&World) -> bool + Send + Sync + 'static) -> Self {
        let earlier = self.applies;
        Self { applies: Box::new(move |world| earlier(world) && condition(world)), ..self }
    }

    /// Holding the key asks again and again.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn over(self, precedence: Precedence) -> Self {
        Self { precedence, ..self }
    }

    /// Lists it in Help under this message. Bindings with the same one share a line.
    pub fn help(self, message: &'static str) -> Self {
        Self { help: Some(message), ..self }
    }
}

impl Bindings {
    /// Help's lines: a message and its keys, the screen's own first.
    pub fn help(&self) -> Vec<(&'static str, Vec<Chord>)> {
        let mut lines: Vec<(&'static str, Vec<Chord>)> = Vec::new();
        for binding in
            self.chunk_by(|one, other| one.precedence == other.precedence).rev().flatten()
        {
            let Some(message) = binding.help else { continue };
            match lines.iter_mut().find(|(other, _)| *other == message) {
                Some((_, chords)) => chords.extend(binding.chords.iter().cloned()),
                None => lines.push((message, binding.chords.clone())),
            }
        }
        lines
    }

    /// Every key that the game uses somewhere.
    pub fn chords(&self) -> impl Iterator<Item = &Chord> {
        self.iter().flat_map(|binding| &binding.chords)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stroke {
    Named(Key),
    /// What the key prints, in lower case.
    Printed(char),
    /// A key of the top row or the keypad, whatever it prints.
    DigitPlace(u8),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Chord {
    pub stroke: Stroke,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub shift: bool,
}

impl Chord {
    pub fn command(letter: char) -> Self {
        Self { command: true, ..letter.into() }
    }

    pub fn shifted(self) -> Self {
        Self { shift: true, ..self }
    }

    /// As it is written on a keyboard: `Ctrl+Z`.
    pub fn name(&self, is_mac: bool) -> Phrase {
        let key = match &self.stroke {
            Stroke::Printed(character) => Phrase::bare(character.to_ascii_uppercase()),
            Stroke::DigitPlace(digit) => Phrase::bare(*digit),
            Stroke::Named(Key::Space) => say!("keycap-space"),
            Stroke::Named(Key::Enter) => say!("keycap-enter"),
            Stroke::Named(Key::Escape) => say!("keycap-escape"),
            Stroke::Named(Key::Home) => say!("keycap-home"),
            Stroke::Named(Key::End) => say!("keycap-end"),
            Stroke::Named(Key::PageUp) => say!("keycap-page-up"),
            Stroke::Named(Key::PageDown) => say!("keycap-page-down"),
            Stroke::Named(Key::ArrowLeft) => Phrase::bare('←'),
            Stroke::Named(Key::ArrowRight) => Phrase::bare('→'),
            Stroke::Named(Key::ArrowUp) => Phrase::bare('↑'),
            Stroke::Named(Key::ArrowDown) => Phrase::bare('↓'),
            Stroke::Named(key) => Phrase::bare(format!("{key:?}")),
        };
        let command = if is_mac { Phrase::bare("Cmd") } else { say!("keycap-control") };
        let held = [(self.command, command), (self.shift, say!("keycap-shift"))];
        Phrase::several(
            "+",
            held.into_iter().filter_map(|(is_held, name)| is_held.then_some(name)).chain([key]),
        )
    }
}

impl From<Stroke> for Chord {
    fn from(stroke: Stroke) -> Self {
        Self { stroke, command: false, shift: false }
    }
}

impl From<char> for Chord {
    fn from(character: char) -> Self {
        Stroke::Printed(character).into()
    }
}

impl From<Key> for Chord {
    fn from(key: Key) -> Self {
        Stroke::Named(key).into()
    }
}
