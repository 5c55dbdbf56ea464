//! Numbers and times as people read them.

use std::time::Duration;

/// Large numbers by name, each a thousand times the one before.
const SCALES: [&str; 11] = [
    "million",
    "billion",
    "trillion",
    "quadrillion",
    "quintillion",
    "sextillion",
    "septillion",
    "octillion",
    "nonillion",
    "decillion",
    "undecillion",
];

/// `1,048,575`.
pub fn grouped(number: u128) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 move`, `1,023 moves`.
pub fn counted(number: impl Into<u128>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", grouped(number), plural(number))
}

/// As [`counted`], but with a [`brief`] number.
pub fn briefly_counted(number: u128, noun: &str) -> String {
    format!("{} {noun}{}", brief(number), plural(number))
}

fn plural(number: u128) -> &'static str {
    if number == 1 { "" } else { "s" }
}

/// In full below ten million, and from there like `18.4 quintillion`.
pub fn brief(number: u128) -> String {
    if number < 10_000_000 { grouped(number) } else { rounded(number as f64) }
}

/// A positive amount to about three figures: `0.25`, `7.5`, `1,200`, `585 billion`.
pub fn rounded(amount: f64) -> String {
    if amount < 999_999.5 {
        return three_figures(amount);
    }
    let mut scaled = amount / 1e6;
    for scale in SCALES {
        if scaled < 999.5 {
            return format!("{} {scale}", three_figures(scaled));
        }
        scaled /= 1e3;
    }
    format!("{amount:.1e}")
}

fn three_figures(amount: f64) -> String {
    match amount {
        ..0.01 => format!("{amount:.1e}"),
        ..9.995 => ((amount * 100.0).round() / 100.0).to_string(),
        ..99.95 => ((amount * 10.0).round() / 10.0).to_string(),
        _ => grouped(amount.round() as u128),
    }
}

/// `0:07`, `12:05`, `1:02:03`.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A span in the unit that suits it: `8 seconds`, `3 days`, `292 billion years`.
pub fn span(seconds: f64) -> String {
    const YEAR: f64 = 365.25 * 86_400.0;
    let units = [(YEAR, "year"), (86_400.0, "day"), (3_600.0, "hour"), (60.0, "minute")];
    if !seconds.is_finite() {
        return "forever".to_owned();
    }
    if seconds >= 1e6 * YEAR {
        return format!("{} years", rounded(seconds / YEAR));
    }
    // From two of a unit on, rounding to a whole one is never far out.
    match units.into_iter().find(|(length, _)| seconds >= 2.0 * length) {
        Some((length, unit)) => counted((seconds / length).round() as u128, unit),
        None => counted(seconds.ceil() as u128, "second"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_named() {
        assert_eq!(grouped(0), "0");
        assert_eq!(grouped(999), "999");
        assert_eq!(grouped(1_048_575), "1,048,575");
        assert_eq!(counted(1u8, "move"), "1 move");
        assert_eq!(counted(1023u32, "move"), "1,023 moves");
        assert_eq!(briefly_counted(1 << 40, "move"), "1.1 trillion moves");
        assert_eq!(brief(9_999_999), "9,999,999");
        assert_eq!(brief(999_999_999), "1 billion");
        assert_eq!(brief(u64::MAX.into()), "18.4 quintillion");
        assert_eq!(brief(3u128.pow(64) - 1), "3.43 nonillion");
        assert_eq!(rounded(0.25), "0.25");
        assert_eq!(rounded(1e300), "1.0e300");
    }

    #[test]
    fn times_use_human_units() {
        assert_eq!(clock(Duration::from_secs(7)), "0:07");
        assert_eq!(clock(Duration::from_secs(3723)), "1:02:03");
        assert_eq!(span(0.2), "1 second");
        assert_eq!(span(511.5), "9 minutes");
        assert_eq!(span(3.0 * 86_400.0), "3 days");
        assert_eq!(span(u64::MAX as f64 / 2.0), "292 billion years");
    }
}
