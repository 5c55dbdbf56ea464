//! The date where the player is, kept true while the game is left open.

use chrono::{DateTime, Utc};

use crate::app::input::prelude::*;
use crate::levels::Day;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WallClock(Box::new(Utc::now)));
    app.insert_resource(Today { day: Day::today(), minutes_left: 0 });
    let is_new_minute = |clock: Res<WallClock>, mut last: Local<i64>| {
        let minute = clock.0().timestamp() / 60;
        std::mem::replace(&mut *last, minute) != minute
    };
    app.add_systems(PreUpdate, read_the_date.run_if(is_new_minute));
    app.add_systems(Update, wake_for_the_next_change.in_set(Phase::Show));
}

/// Tells the time of day. A test puts its own in its place.
#[derive(Resource)]
pub struct WallClock(pub Box<dyn Fn() -> DateTime<Utc> + Send + Sync>);

#[derive(Resource, Debug, PartialEq)]
pub struct Today {
    pub day: Day,
    /// Until the next day begins, rounded up.
    pub minutes_left: u64,
}

fn time_left(now: DateTime<Utc>) -> Duration {
    let midnight = Day::at(now).plus_days(1).start();
    midnight.and_then(|midnight| (midnight - now).to_std().ok()).unwrap_or(Duration::from_secs(60))
}

fn read_the_date(clock: Res<WallClock>, mut today: ResMut<Today>, mut wake: ResMut<Wake>) {
    let now = clock.0();
    let minutes_left = (time_left(now).as_secs_f64() / 60.0).ceil() as u64;
    if today.day != Day::at(now) {
        wake.settle();
    }
    today.set_if_neq(Today { day: Day::at(now), minutes_left });
}

/// The menu shows only the day, and Progress counts down to the next one.
fn wake_for_the_next_change(
    clock: Res<WallClock>,
    screen: Res<State<Screen>>,
    mut wake: ResMut<Wake>,
) {
    match **screen {
        Screen::Menu => wake.after(time_left(clock.0())),
        Screen::Progress => wake.after(time_left(clock.0()).min(Duration::from_secs(60))),
        _ => {}
    }
}
