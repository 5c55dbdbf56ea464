//! The way to the page and back. The other half is `hanoiPage` in `assets/web/page.js`.
//!
//! Both sides post JSON under a topic. The page acts at once; the game is woken, and collects its
//! post in the next frame, so the page never runs in the middle of one.

use std::iter;

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = hanoiPage)]
extern "C" {
    #[wasm_bindgen(js_name = post)]
    fn post_json(topic: &str, json: &str);
    #[wasm_bindgen(js_name = collect)]
    fn collect_json(topic: &str) -> Option<String>;
    #[wasm_bindgen(js_name = ask)]
    fn ask_json(question: &str) -> Option<String>;
    /// A font, or a list of moves that was pasted or dropped. Each is given once.
    #[wasm_bindgen(js_name = collectBytes)]
    pub fn collect_bytes(topic: &str) -> Option<Vec<u8>>;
    /// Plays mono samples at this rate. There are too many of them to post as JSON.
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32, gain: f32);
    #[wasm_bindgen(js_name = offer)]
    fn offer_function(name: &str, function: JsValue);
}

pub fn post(topic: &str, message: impl Serialize) {
    post_json(topic, &serde_json::to_string(&message).unwrap_or_default());
}

/// What the page has posted since the last call, in order.
pub fn collect<T: DeserializeOwned>(topic: &str) -> impl Iterator<Item = T> {
    iter::from_fn(move || collect_json(topic)).filter_map(|json| serde_json::from_str(&json).ok())
}

pub fn ask<T: DeserializeOwned>(question: &str) -> Option<T> {
    serde_json::from_str(&ask_json(question)?).ok()
}

/// Gives the page a function to call when there may be no further frame.
pub fn offer(name: &str, function: impl Fn() -> Option<String> + 'static) {
    offer_function(name, Closure::<dyn Fn() -> Option<String>>::new(function).into_js_value());
}
