//! Why a solution works: what the Learn panel shows, and the reason for a hint. No Bevy, no I/O.

pub mod call_tree;
pub mod counter;
pub mod goals;
pub mod map;
pub mod parting;
mod place;
pub mod reason;
pub mod recursion;
pub mod stages;

pub use place::{IdealPlace, is_textbook};
