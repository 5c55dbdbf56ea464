//! Tests of `hanoi solve` and `hanoi check`, through the real binary and through the library.

mod check;
#[cfg(unix)]
mod grade;
mod limits;
mod properties;
mod refusals;
mod samples;
mod solve;
mod support;
mod wordings;
