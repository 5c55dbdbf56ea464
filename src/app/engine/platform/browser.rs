//! What the game needs from a web page. `desktop.rs` offers the same functions.
//!
//! The other half is `hanoiPage` in `assets/web/page.js`.

use std::{
    io::Cursor,
    iter,
    sync::{Arc, Mutex},
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use clap::Parser;
use wasm_bindgen::prelude::*;

use super::{
    Phase,
    lists::Loading,
    rest::{Alarm, Renderer},
    ui::Notice,
};
use crate::{
    options::{Options, arguments_for, arguments_from_query, query_from_arguments},
    puzzle::Puzzle,
    storage::{LocalStorage, Store},
};

/// Whether there is a browser around the game, with keys and limits of its own.
pub const IS_BROWSER: bool = true;

#[wasm_bindgen(js_namespace = hanoiPage)]
extern "C" {
    #[wasm_bindgen(js_name = connect)]
    fn connect_page(wake: JsValue, open_list: JsValue);
    #[wasm_bindgen(js_name = setAlarm)]
    fn set_alarm(milliseconds: Option<f64>);
    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(title: &str);
    #[wasm_bindgen(js_name = showGame)]
    fn show_game();
    #[wasm_bindgen(js_name = showFailure)]
    fn show_failure();
    #[wasm_bindgen(js_name = randomSeed)]
    fn random_seed() -> u32;
}

/// A list that was pasted into the page or dropped on it.
#[derive(Resource, Clone, Default)]
struct Inbox(Arc<Mutex<Option<Vec<u8>>>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Inbox>();
    app.insert_resource(Alarm(Box::new(|delay| {
        set_alarm(delay.map(|delay| delay.as_secs_f64() * 1e3))
    })));
    app.add_systems(Startup, (connect, explain_a_bad_address));
    app.add_systems(
        Update,
        (take_list.before(Phase::Input), mirror_title.after(Phase::Show), reveal),
    );
    // Nothing but a failure of the graphics ends the game here.
    app.add_systems(Last, (|| show_failure()).run_if(on_message::<AppExit>));
}

/// A bad address opens the menu, which then says what was wrong with it.
pub fn options() -> Options {
    options_in_address().unwrap_or_else(|_| Options::parse_from(["hanoi"]))
}

fn options_in_address() -> Result<Options, String> {
    let query =
        web_sys::window().and_then(|window| window.location().search().ok()).unwrap_or_default();
    let arguments = iter::once("hanoi".to_owned()).chain(arguments_from_query(&query));
    let options = Options::try_parse_from(arguments).map_err(|error| {
        error
            .to_string()
            .lines()
            .next()
            .unwrap_or_default()
            .trim_start_matches("error: ")
            .to_owned()
    })?;
    options.window.opening().map_err(|error| error.to_string())?;
    if options.window.moves.is_some() {
        return Err("a page cannot open a file by name; paste the list, or drop it here".to_owned());
    }
    Ok(options)
}

pub fn store(_: &Options) -> Arc<dyn Store> {
    Arc::new(LocalStorage)
}

pub fn seed() -> u64 {
    random_seed().into()
}

/// What to give somebody so that they get the same puzzle.
pub fn share(puzzle: &Puzzle) -> String {
    let address =
        web_sys::window().and_then(|window| window.location().href().ok()).unwrap_or_default();
    let page = address.split(['?', '#']).next().unwrap_or_default();
    format!("{page}{}", query_from_arguments(&arguments_for(puzzle)))
}

/// There is one thread, and localStorage is quick.
pub fn in_background(job: impl FnOnce() + Send + 'static) {
    job();
}

pub fn fetch_text(clipboard: &mut Clipboard) -> ClipboardRead {
    clipboard.fetch_text()
}

/// The page looks for WebGL2 before it loads the game.
pub fn check_for_a_screen() -> Result<(), String> {
    Ok(())
}

pub fn has_audio_device() -> bool {
    true
}

fn connect(proxy: Res<EventLoopProxyWrapper>, inbox: Res<Inbox>) {
    let (proxy, inbox) = ((**proxy).clone(), inbox.clone());
    let wake = Closure::<dyn Fn()>::new(move || {
        let _ = proxy.send_event(WinitUserEvent::WakeUp);
    });
    let open_list = Closure::<dyn Fn(Vec<u8>)>::new(move |bytes: Vec<u8>| {
        if let Ok(mut slot) = inbox.0.lock() {
            *slot = Some(bytes);
        }
    });
    connect_page(wake.into_js_value(), open_list.into_js_value());
}

fn explain_a_bad_address(mut notice: ResMut<Notice>) {
    if let Err(reason) = options_in_address() {
        notice.warn(format!("The address was not followed: {reason}."));
    }
}

fn take_list(inbox: Res<Inbox>, mut loading: ResMut<Loading>) {
    if let Some(bytes) = inbox.0.lock().ok().and_then(|mut slot| slot.take()) {
        loading.begin(Box::new(Cursor::new(bytes)));
    }
}

fn mirror_title(window: Single<&Window, Changed<Window>>) {
    set_title(&window.title);
}

fn reveal(renderer: Res<Renderer>, mut is_shown: Local<bool>) {
    if !*is_shown && renderer.has_drawn() {
        *is_shown = true;
        show_game();
    }
}
