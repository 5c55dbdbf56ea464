//! The clipboard's owner may take seconds to answer, so a thread of its own does the asking.

use std::{
    sync::{Mutex, mpsc},
    thread,
};

use bevy::{
    clipboard::ClipboardError,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::{
    app::engine::{
        notice::Notice,
        platform::events::{AskForPaste, CopyText, Pasted},
        signal::Signal,
        wake::Wake,
    },
    language::Phrase,
    say,
};

pub(super) fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let (errands, to_do) = mpsc::channel::<Errand>();
    let (done, answers) = mpsc::channel();
    thread::spawn(move || {
        for errand in to_do {
            // On X11 what was copied is served for as long as Bevy's own `Clipboard` lives.
            let _ = done.send(errand.run(&mut Clipboard::default()));
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    });
    app.insert_resource(Courier { errands, answers: Mutex::new(answers) });
    app.add_observer(|copy: On<CopyText>, courier: Res<Courier>| {
        _ = courier.errands.send(Errand::Copy(copy.clone()))
    });
    app.add_observer(|_: On<AskForPaste>, courier: Res<Courier>| {
        _ = courier.errands.send(Errand::Paste)
    });
    app.add_systems(PreUpdate, deliver_answers);
}

#[derive(Resource)]
struct Courier {
    errands: mpsc::Sender<Errand>,
    answers: Mutex<mpsc::Receiver<Signal>>,
}

enum Errand {
    Copy(CopyText),
    Paste,
}

impl Errand {
    fn run(self, clipboard: &mut Clipboard) -> Signal {
        let warn = |words: Phrase| Notice::Warning(words).into();
        match self {
            Self::Copy(CopyText { text, done }) => match clipboard.set_text(text) {
                Ok(()) => Notice::Mention(done).into(),
                Err(ClipboardError::ClipboardNotSupported) => warn(say!("clipboard-out-of-reach")),
                Err(_) => warn(say!("clipboard-not-written")),
            },
            Self::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => Pasted(text.into_bytes()).into(),
                Some(Err(ClipboardError::ClipboardNotSupported)) => {
                    warn(say!("clipboard-out-of-reach"))
                }
                _ => warn(say!("clipboard-not-read")),
            },
        }
    }
}

fn deliver_answers(courier: Res<Courier>, mut wake: ResMut<Wake>, mut commands: Commands) {
    let Ok(answers) = courier.answers.lock() else { return };
    for answer in answers.try_iter() {
        commands.queue(answer);
        wake.settle();
    }
}
