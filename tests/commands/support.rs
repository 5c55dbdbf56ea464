//! Ways to run the commands.

use std::{
    io::{Cursor, Write},
    process::{Command, Stdio},
    thread,
};

use clap::Parser;
use hanoi::{
    move_list::{Checker, ListError, Report, Request},
    options::{self, Options},
};
use serde_json::Value;

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }
}

/// Splits arguments at spaces, except within double quotes.
fn words(arguments: &str) -> Vec<&str> {
    let parts = arguments.split('"').enumerate();
    let words = |(index, part): (usize, _)| match index % 2 {
        0 => str::split_whitespace(part).collect(),
        _ => vec![part],
    };
    parts.flat_map(words).collect()
}

/// Runs the binary among the sample lists, with `input` on its standard input.
pub fn hanoi(arguments: &str, input: &str) -> Run {
    let mut child = Command::new(HANOI)
        .args(words(arguments))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/commands/move-lists"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The command may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// What `hanoi check` asks of the reader, given these arguments.
pub fn request(arguments: &str) -> Request {
    let options = Options::parse_from(["hanoi", "check"].into_iter().chain(words(arguments)));
    let Some(options::Command::Check(flags)) = options.command else { panic!("{arguments}") };
    flags.list.request(flags.puzzle)
}

/// Checks a list through the library.
pub fn judge(arguments: &str, list: impl Into<Vec<u8>>) -> Result<Report, ListError> {
    Checker::new(Box::new(Cursor::new(list.into())), request(arguments)).finish()
}

/// Property tests draw from a fixed seed, so that a failure can be run again.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Default::default()
    }
}
