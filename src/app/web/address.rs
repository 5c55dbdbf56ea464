//! Says what is wrong with a bad address.

use crate::app::input::prelude::*;
use crate::{app::engine::platform, options::AddressError};

/// An address can be thousands of letters long, and a notice cannot.
const LONGEST_QUOTE: usize = 40;

pub(super) fn plugin(app: &mut App) {
    if let Err(error) = platform::options_in_address() {
        let warning = Notice::Warning(Phrase::sentences([say!("address-bad"), reason(error)]));
        let warn = move |mut commands: Commands| commands.trigger(warning.clone());
        app.add_systems(Update, warn.run_if(run_once).in_set(Phase::Input));
    }
}

fn reason(error: AddressError) -> Phrase {
    match error {
        AddressError::BadValue { name, value } => {
            say!("address-bad-value", name = name, value = shortened(&value))
        }
        AddressError::OutOfRange { name, value, least, most } => say!(
            "address-out-of-range",
            name = name,
            value = shortened(&value),
            least = least,
            most = most
        ),
        AddressError::Repeated { name } => say!("address-repeated", name = name),
        AddressError::Conflict { name, other } => {
            say!("address-conflict", name = name, other = other)
        }
        AddressError::TooManyPlates { plates, pegs, limit } => {
            say!("address-too-many-to-search", plates = plates, pegs = pegs, limit = limit)
        }
        AddressError::AlreadySolved => say!("address-solved"),
        AddressError::NeedsFile => say!("address-needs-file"),
    }
}

fn shortened(value: &str) -> String {
    match value.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.to_owned(),
    }
}
