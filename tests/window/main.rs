//! The real binary in a real window, under Xvfb and driven by xdotool.
#![cfg(target_os = "linux")]

mod desktop;
mod keyboards;
mod looks;
mod play;
mod screens;
mod sound;
