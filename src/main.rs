//! The `hanoi` command: parse, dispatch, exit code.

use std::process::ExitCode;

#[cfg(feature = "gui")]
use hanoi::app::launch::run as open_window;
use hanoi::cli;
use hanoi::options::Command;

fn main() -> ExitCode {
    #[cfg(feature = "gui")]
    let options = hanoi::app::engine::platform::options();
    #[cfg(not(feature = "gui"))]
    let options = <hanoi::options::Options as clap::Parser>::parse();
    match &options.command {
        Some(Command::Solve(flags)) => cli::solve(flags),
        Some(Command::Check(flags)) => cli::check(flags),
        #[cfg(not(target_arch = "wasm32"))]
        Some(Command::Grade(flags)) => cli::grade(flags),
        #[cfg(not(target_arch = "wasm32"))]
        Some(Command::Export { file }) => cli::export(file, options.data_dir.clone()),
        #[cfg(not(target_arch = "wasm32"))]
        Some(Command::Import { file }) => cli::import(file, options.data_dir.clone()),
        None => open_window(&options).unwrap_or_else(cli::refuse),
    }
}

#[cfg(not(feature = "gui"))]
fn open_window(options: &hanoi::options::Options) -> Result<ExitCode, String> {
    options.window.opening().map_err(|error| error.to_string())?;
    Err("this build has no window; use `hanoi solve` or `hanoi check`, or install it again \
         without --no-default-features"
        .to_owned())
}
