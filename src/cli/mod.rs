//! The commands that need no window.

#[cfg(not(target_arch = "wasm32"))]
mod backup;
mod check;
mod exit;
mod formats;
#[cfg(not(target_arch = "wasm32"))]
mod grade;
mod solve;

#[cfg(not(target_arch = "wasm32"))]
pub use backup::{export, import};
pub use check::{check, summary};
pub use exit::refuse;
#[cfg(not(target_arch = "wasm32"))]
pub use grade::grade;
pub use solve::solve;
