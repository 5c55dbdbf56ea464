//! On Windows the binary is a console program, so that a terminal waits for `solve` and `check`
//! and shows what they print. The game itself needs no console.

use std::env;
use std::sync::atomic::{AtomicBool, Ordering};

static HAS_CONSOLE: AtomicBool = AtomicBool::new(true);

/// Closes the console that a double click opened, and keeps a terminal's.
///
/// From Windows 11 24H2 on, `assets/windows/hanoi.manifest` keeps one from opening at all.
pub fn close_if_unshared() {
    // A double click gives no arguments. With some, the streams may be redirected, and must stay so.
    if env::args_os().len() == 1 && winsafe::FreeConsole().is_ok() {
        let parents = winsafe::AttachConsole(winsafe::PidParent::Parent);
        HAS_CONSOLE.store(parents.is_ok(), Ordering::Relaxed);
    }
}

/// Shows a failure in a message box, where there is no console to print it in.
pub fn show_if_closed(failure: &str) {
    if !HAS_CONSOLE.load(Ordering::Relaxed) {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Towers of Hanoi")
            .set_description(format!("Error: {failure}"))
            .show();
    }
}
