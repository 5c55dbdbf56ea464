//! The real plugins in a headless app, driven by the events that a window would send.
//!
//! Each test binary links Bevy again, so every test that needs it is in this one.

mod access;
mod architecture;
mod board;
mod by_ear;
mod colours;
mod desktop;
mod editor;
mod fonts;
mod keyboards;
mod languages;
mod layout;
mod learn;
mod levels;
mod menu;
mod modes;
mod never_stuck;
mod phone;
mod play;
mod player;
mod puzzles;
mod replay;
mod rest;
mod review;
mod saving;
mod synth;
mod tall;
mod walk;
mod watch;
mod winning;
