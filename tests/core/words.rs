//! Numbers and times as the terminal writes them.

use std::time::Duration;

use hanoi::words::{clock, counted, grouped};

#[test]
fn numbers_are_grouped_and_counted() {
    assert_eq!(grouped(0), "0");
    assert_eq!(grouped(999), "999");
    assert_eq!(grouped(1_048_575), "1,048,575");
    assert_eq!(counted(1u8, "move"), "1 move");
    assert_eq!(counted(1023u32, "move"), "1,023 moves");
}

#[test]
fn a_clock_shows_hours_only_when_it_has_them() {
    assert_eq!(clock(Duration::from_secs(7)), "0:07");
    assert_eq!(clock(Duration::from_secs(3723)), "1:02:03");
}
