//! The system's dialogs for saving and choosing a file. Each waits on a thread of its own.

use std::{
    fs::File,
    path::PathBuf,
    sync::{Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::block_on,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use rfd::{AsyncFileDialog, FileHandle};

use crate::{
    app::engine::{
        notice::Notice,
        platform::events::{AskForFile, FileChosen, SaveFile, ShareText},
        signal::Signal,
        wake::Wake,
    },
    say,
    storage::write_file,
};

/// rfd answers alike for Cancel and for a desktop with no dialog. Nobody cancels this soon.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>().add_systems(PreUpdate, deliver_answer);
    app.add_observer(save).add_observer(choose).add_observer(share);
}

/// Where the answer will come from, while a dialog is open.
#[derive(Resource, Default)]
struct OpenDialog(Option<Mutex<mpsc::Receiver<Signal>>>);

#[derive(SystemParam)]
struct Dialogs<'w> {
    open: ResMut<'w, OpenDialog>,
    proxy: Res<'w, EventLoopProxyWrapper>,
}

impl Dialogs<'_> {
    /// One at a time, so that a double click opens no second dialog.
    fn show<Choice: Future<Output = Option<FileHandle>>>(
        &mut self,
        ask: impl FnOnce(AsyncFileDialog) -> Choice + Send + 'static,
        then: impl FnOnce(PathBuf) -> Signal + Send + 'static,
    ) {
        if self.open.0.is_some() {
            return;
        }
        let (proxy, (sender, receiver)) = ((**self.proxy).clone(), mpsc::channel());
        self.open.0 = Some(Mutex::new(receiver));
        thread::spawn(move || {
            let began = Instant::now();
            let answer = match block_on(ask(AsyncFileDialog::new().add_filter("JSON", &["json"]))) {
                Some(file) => then(file.path().into()),
                None if began.elapsed() < QUICKEST_CANCEL => {
                    Notice::Warning(say!("file-no-dialog")).into()
                }
                None => Notice::Withdrawn.into(),
            };
            // These fail only once the game is closing.
            let _ = sender.send(answer);
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        });
    }
}

fn save(request: On<SaveFile>, mut dialogs: Dialogs) {
    let SaveFile { name, text } = request.clone();
    let write = move |path: PathBuf| match write_file(&path, &text) {
        Ok(()) => Notice::Mention(say!("file-saved")).into(),
        Err(_) => Notice::Warning(say!("file-not-saved")).into(),
    };
    dialogs.show(|dialog| dialog.set_file_name(name).save_file(), write);
}

fn choose(_: On<AskForFile>, mut dialogs: Dialogs) {
    dialogs.show(AsyncFileDialog::pick_file, |path| {
        match File::open(path).and_then(FileChosen::read) {
            Ok(file) => file.into(),
            Err(_) => Notice::Warning(say!("file-not-read")).into(),
        }
    });
}

/// A desktop has no share sheet that the game can reach.
fn share(request: On<ShareText>, mut commands: Commands) {
    commands.trigger(request.0.clone());
}

fn deliver_answer(mut dialog: ResMut<OpenDialog>, mut wake: ResMut<Wake>, mut commands: Commands) {
    let Some(Ok(receiver)) = dialog.0.as_mut().map(Mutex::get_mut) else { return };
    if let Ok(answer) = receiver.try_recv() {
        dialog.0 = None;
        commands.queue(answer);
        wake.settle();
    }
}
