//! A thread for asking the desktop things that it may be slow to answer.

use std::sync::{Mutex, mpsc};
use std::thread;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::app::engine::{signal::Signal, wake::Wake};

/// Runs jobs in order, and triggers the event that each one gives.
#[derive(Clone)]
pub(super) struct Worker(mpsc::SyncSender<Box<dyn FnOnce() -> Signal + Send>>);

impl Worker {
    /// While it is busy, `backlog` more jobs may wait. Any beyond those are dropped.
    pub(super) fn new(app: &mut App, backlog: usize) -> Self {
        let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
        let ((jobs, to_do), (done, answers)) = (mpsc::sync_channel(backlog), mpsc::channel());
        let (worker, answers) = (Self(jobs), Mutex::new(answers));
        thread::spawn(move || {
            for job in to_do {
                // These fail only once the game is closing.
                let _ = done.send(job());
                let _ = proxy.send_event(WinitUserEvent::WakeUp);
            }
        });
        app.add_systems(PreUpdate, move |mut wake: ResMut<Wake>, mut commands: Commands| {
            for answer in answers.lock().iter().flat_map(|answers| answers.try_iter()) {
                commands.queue(answer);
                wake.settle();
            }
        });
        worker
    }

    pub(super) fn run(&self, job: impl FnOnce() -> Signal + Send + 'static) {
        let _ = self.0.try_send(Box::new(job));
    }
}
