//! Numbers as each language writes them.
//!
//! Fluent's own numbers are floats with no digit grouping, and a move count can have 31 digits.
//! So a number goes in as its finished text, and `PLURAL($n)` gives the form that goes with it.

use std::{borrow::Cow, time::Duration};

use fluent_bundle::{FluentArgs, FluentValue, types::FluentType};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::{Translator, Value};
use crate::words::{clock, grouped};

const YEAR: f64 = 365.25 * 86_400.0;
const UNITS: [(f64, &str); 4] =
    [(YEAR, "years"), (86_400.0, "days"), (3_600.0, "hours"), (60.0, "minutes")];

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Written {
    pub(super) text: String,
    /// A small number that takes the same plural. One with a name, as `2 million` has, has none.
    counts_as: Option<f64>,
}

/// `PLURAL($n)` selects `[one]`, `[few]` and so on, or `[named]` for the likes of `2 million`.
pub(super) fn plural<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let Some(FluentValue::Custom(value)) = values.first() else { return FluentValue::Error };
    let number = (**value).as_any().downcast_ref::<Written>().and_then(|written| written.counts_as);
    number.map_or("named".into(), FluentValue::from)
}

impl Translator {
    pub(super) fn written(&self, value: &Value) -> Written {
        let text = |text: String| Written { text, counts_as: None };
        match value {
            &Value::Count(count) | &Value::Brief(count @ ..10_000_000) => self.whole(count),
            &Value::Brief(count) => self.amount(count as f64),
            &Value::Amount(amount) => self.amount(amount),
            &Value::Span(seconds) => text(self.span(seconds)),
            &Value::Tenths(time) => text(self.tenths(time)),
            Value::Text(words) => text(words.clone()),
            Value::Phrase(phrase) => text(self.say(phrase)),
        }
    }

    fn whole(&self, count: u128) -> Written {
        // Plural rules look at the last digits, and at whether there are more.
        let counts_as = if count < 1000 { count } else { 1000 + count % 1000 };
        let least_grouped = || self.message("least-grouped", []).parse().unwrap_or(0);
        let text = if count < 1000 || count < least_grouped() {
            count.to_string()
        } else {
            grouped(count).replace(',', &self.message("digit-group", []))
        };
        Written { text, counts_as: Some(counts_as as f64) }
    }

    fn amount(&self, amount: f64) -> Written {
        // Chinese, Japanese and Korean name every fourth power of ten, and the others every third.
        let (least, step) = if self.bundle.has_message("ten-to-4") { (4, 4) } else { (6, 3) };
        if (1e-9..10f64.powi(least) - 0.5).contains(&amount) || amount == 0.0 {
            return self.three_figures(amount);
        }
        let named = 0.999..10f64.powi(step as i32) - 0.5;
        let mut powers =
            (least..=36).step_by(step).map(|power| (power, amount / 10f64.powi(power)));
        let text = match powers.find(|(_, scaled)| named.contains(scaled)) {
            Some((power, scaled)) => {
                self.message(&format!("ten-to-{power}"), [("n", self.three_figures(scaled).into())])
            }
            None => format!("{amount:.1e}").replace('.', &self.message("decimal-mark", [])),
        };
        Written { text, counts_as: None }
    }

    fn three_figures(&self, amount: f64) -> Written {
        let rounded: f64 = format!("{amount:.2e}").parse().unwrap_or(amount);
        if amount >= 100.0 || rounded.fract() == 0.0 {
            return self.whole(amount.round() as u128);
        }
        let text = rounded.to_string().replace('.', &self.message("decimal-mark", []));
        Written { text, counts_as: Some(rounded) }
    }

    /// It rounds down, as the clock does.
    fn tenths(&self, time: Duration) -> String {
        let fraction =
            format!("{}{}", self.message("decimal-mark", []), time.subsec_millis() / 100);
        match time.as_secs() {
            seconds @ ..60 => {
                self.message("seconds-short", [("n", format!("{seconds}{fraction}").into())])
            }
            _ => clock(time) + &fraction,
        }
    }

    fn span(&self, seconds: f64) -> String {
        if !seconds.is_finite() {
            return self.message("forever", []);
        }
        // From two of a unit on, rounding to a whole one is never far out.
        let (count, unit) = match UNITS.into_iter().find(|(length, _)| seconds >= 2.0 * length) {
            Some((length, unit)) => ((seconds / length).round(), unit),
            None => (seconds.ceil(), "seconds"),
        };
        self.message(unit, [("n", self.amount(count).into())])
    }
}

impl From<Written> for FluentValue<'_> {
    fn from(written: Written) -> Self {
        Self::Custom(Box::new(written))
    }
}

impl FluentType for Written {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.text.clone().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.text.clone().into()
    }
}
