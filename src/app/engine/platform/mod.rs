//! What a desktop and a web page each do in their own way. Both offer the same functions.

mod events;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser/mod.rs")]
mod this;

pub use self::{events::*, this::*};

/// Whether there is a browser around the game, with keys and limits of its own.
pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");
