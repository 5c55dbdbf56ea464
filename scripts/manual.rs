//! Writes the man pages and shell completions under a `share` folder, for `scripts/dist`.

use std::{env, fs, io, path::PathBuf};

use clap::CommandFactory;
use clap_complete::Shell;
use hanoi::options::Options;

fn main() -> io::Result<()> {
    let share: PathBuf =
        env::args_os().nth(1).ok_or(io::Error::other("name the folder to write to"))?.into();
    let folder = |name: &str| fs::create_dir_all(share.join(name)).map(|()| share.join(name));

    clap_mangen::generate_to(Options::command(), folder("man/man1")?)?;
    for (shell, place) in [
        (Shell::Bash, "bash-completion/completions"),
        (Shell::Zsh, "zsh/site-functions"),
        (Shell::Fish, "fish/vendor_completions.d"),
    ] {
        clap_complete::generate_to(shell, &mut Options::command(), "hanoi", folder(place)?)?;
    }
    Ok(())
}
