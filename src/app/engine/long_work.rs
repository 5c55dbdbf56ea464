//! Work that takes many frames.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

/// Long work shares the one thread that a browser has, so it gets only part of a frame. A fixed
/// part would make a machine that draws slowly wait many times as long.
fn share_of(frame: Duration) -> Duration {
    (frame / 3).clamp(Duration::from_millis(6), Duration::from_millis(25))
}

/// Calls `advance` until it gives a result, or this frame's share of time is spent.
pub fn work_for_a_moment<T>(
    time: &Time<Real>,
    mut advance: impl FnMut() -> Option<T>,
) -> Option<T> {
    let (began, share) = (Instant::now(), share_of(time.delta()));
    loop {
        let result = advance();
        if result.is_some() || began.elapsed() >= share {
            return result;
        }
    }
}

/// Work that has a thread of its own where there are threads, and a share of each frame elsewhere.
pub struct LongWork<T>(Worker<T>);

#[cfg(target_arch = "wasm32")]
type Worker<T> = Box<dyn FnMut() -> Option<T> + Send + Sync>;
#[cfg(not(target_arch = "wasm32"))]
type Worker<T> = std::sync::Arc<std::sync::Mutex<Option<T>>>;

#[cfg(target_arch = "wasm32")]
impl<T: Send + 'static> LongWork<T> {
    /// How long the game may sleep before it asks for the result again.
    pub const PATIENCE: Duration = Duration::ZERO;

    pub fn begin(advance: impl FnMut() -> Option<T> + Send + Sync + 'static) -> Self {
        Self(Box::new(advance))
    }

    pub fn result(&mut self, time: &Time<Real>) -> Option<T> {
        work_for_a_moment(time, &mut self.0)
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl<T: Send + 'static> LongWork<T> {
    /// How long the game may sleep before it asks for the result again.
    pub const PATIENCE: Duration = Duration::from_millis(60);

    /// The work stops when this is dropped.
    pub fn begin(mut advance: impl FnMut() -> Option<T> + Send + Sync + 'static) -> Self {
        let slot = Worker::default();
        let wanted = std::sync::Arc::downgrade(&slot);
        std::thread::spawn(move || {
            while let Some(slot) = wanted.upgrade() {
                if let (Some(result), Ok(mut slot)) = (advance(), slot.lock()) {
                    return *slot = Some(result);
                }
            }
        });
        Self(slot)
    }

    pub fn result(&mut self, _: &Time<Real>) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_frame_gives_more_time_and_a_long_rest_causes_no_stall() {
        let shares = [16, 60, 3_600_000].map(|ms| share_of(Duration::from_millis(ms)).as_millis());
        assert_eq!(shares, [6, 20, 25]);
    }
}
