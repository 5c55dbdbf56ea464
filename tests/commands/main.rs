//! Tests of `hanoi solve` and `hanoi check`, through the real binary and through the library.

mod backup;
mod check;
mod false_verdicts;
mod games;
#[cfg(unix)]
mod grade;
mod kinds;
mod languages;
mod limits;
mod properties;
mod refusals;
mod samples;
mod solve;
mod support;
mod tall;
mod window;
mod wordings;
