//! The Towers of Hanoi: its rules, and exact solvers for any position.
//!
//! The API is the [`puzzle`] module, and it stays compatible in every later
//! release. Whatever else the crate exports is hidden from these pages: it is
//! there for the `hanoi` binary, its tests and its benchmarks, and is no API.
//!
//! To use the rules without building Bevy, turn off the default features.

pub mod puzzle;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
mod decoding;
#[doc(hidden)]
pub mod draft;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod game;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod language;
#[doc(hidden)]
pub mod levels;
#[doc(hidden)]
pub mod move_list;
#[doc(hidden)]
pub mod options;
mod quoting;
#[doc(hidden)]
pub mod settings;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod words;
