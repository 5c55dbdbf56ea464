//! Real sound, into a PulseAudio server of the test's own that plays to nowhere.

use std::{fs, time::Instant};

use crate::desktop::{Desktop, Running, until};

fn start_server(desktop: &Desktop) -> Running {
    let server = desktop.start(
        "pulseaudio -n --exit-idle-time=-1 --use-pid-file=no --disable-shm \
         -L module-native-protocol-unix -L module-null-sink",
    );
    until("the sound server", || desktop.run("pactl list short sinks").contains("null"));
    server
}

/// Lifts a plate and puts it back, until that is heard.
fn wait_to_hear(desktop: &Desktop) {
    let recording = desktop.home().join("heard.raw");
    let _ = fs::remove_file(&recording);
    let _recorder = desktop.start("parecord --raw --latency-msec=50 -d null.monitor heard.raw");
    until("a sound", || {
        desktop.run("xdotool key --delay 200 1 1");
        fs::read(&recording).is_ok_and(|samples| samples.iter().any(|&byte| byte != 0))
    });
}

fn sound_threads(game: &Running) -> usize {
    let threads = fs::read_dir(format!("/proc/{}/task", game.id())).unwrap().flatten();
    let names = threads.filter_map(|thread| fs::read_to_string(thread.path().join("comm")).ok());
    names.filter(|name| name.starts_with("cpal")).count()
}

#[test]
fn a_killed_server_leaves_no_thread_spinning_and_sound_comes_back_with_it() {
    let desktop = Desktop::new();
    let server = start_server(&desktop);
    let game = desktop.open("hanoi --plates 3");
    wait_to_hear(&desktop);
    assert_eq!(sound_threads(&game), 1);

    drop(server);
    until("the stream's thread to end", || sound_threads(&game) == 0);
    desktop.run("xdotool key 1 3 1 2");
    desktop.wait_for_title("Towers of Hanoi - 3 plates, 2 moves");

    let _server = start_server(&desktop);
    wait_to_hear(&desktop);
    assert_eq!(sound_threads(&game), 1);
    desktop.quit(game);
}

#[test]
fn muting_lets_go_of_the_device_and_unmuting_takes_it_again() {
    let desktop = Desktop::new();
    let _server = start_server(&desktop);
    let game = desktop.open("hanoi --plates 3");
    wait_to_hear(&desktop);
    let muted = Instant::now();
    desktop.run("xdotool key m");
    until("the stream to close", || desktop.run("pactl list short sink-inputs").trim().is_empty());
    assert!(muted.elapsed().as_secs() < 19, "only the long silence closed it");
    desktop.run("xdotool key m");
    wait_to_hear(&desktop);
    desktop.quit(game);
}
