//! The clipboard. Its owner may take seconds to answer, so a worker does the asking.

use bevy::{clipboard::ClipboardError, prelude::*};

use super::worker::Worker;
use crate::app::engine::platform::events::{AskForPaste, CopyText, Pasted, ShareText};
use crate::app::engine::{notice::Notice, signal::Signal};
use crate::say;

pub(super) fn plugin(app: &mut App) {
    let copier = Worker::new(app, 16);
    let paster = copier.clone();
    app.add_observer(move |request: On<CopyText>| {
        let request = request.event().clone();
        copier.run(|| copy(request));
    });
    app.add_observer(move |_: On<AskForPaste>| paster.run(paste));
    // A desktop has no share sheet that the game can reach.
    app.add_observer(|text: On<ShareText>, mut commands: Commands| {
        commands.trigger(text.0.clone())
    });
}

/// On X11 what was copied is served for as long as Bevy's own `Clipboard` lives.
fn copy(CopyText { text, done }: CopyText) -> Signal {
    Signal::from(match Clipboard::default().set_text(text) {
        Ok(()) => Notice::Mention(done),
        Err(ClipboardError::ClipboardNotSupported) => {
            Notice::Warning(say!("clipboard-out-of-reach"))
        }
        Err(_) => Notice::Warning(say!("clipboard-not-written")),
    })
}

fn paste() -> Signal {
    let why_not = match Clipboard::default().fetch_text().poll_result() {
        Some(Ok(text)) => return Pasted(text.into_bytes()).into(),
        Some(Err(ClipboardError::ClipboardNotSupported)) => say!("clipboard-out-of-reach"),
        _ => say!("clipboard-not-read"),
    };
    Notice::Warning(why_not).into()
}
