//! The window, sound and the keyboard as a desktop has them.
