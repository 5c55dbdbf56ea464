//! The player's own machine: its threads, screen, keyboard, trackpad and speakers.

mod fixes;
mod sound;
mod window;
