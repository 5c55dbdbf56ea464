//! Tests of everything that needs no engine. `--no-default-features` runs them in seconds.

mod backup;
mod board;
mod daily;
mod draft;
mod explain;
mod levels;
mod options;
mod progress;
mod reason;
mod review;
mod search;
mod solver;
mod stars;
mod storage;
mod tall;
mod targets;
mod timeline;
mod wins;
mod words;

/// Property tests draw from a fixed seed, so that a failure can be run again.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Default::default()
    }
}
