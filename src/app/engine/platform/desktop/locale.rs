//! The languages that the player's system asks for, the most wanted first.

use std::env;

pub(super) fn languages() -> Vec<String> {
    if cfg!(any(windows, target_os = "macos")) {
        sys_locale::get_locales().collect()
    } else {
        from_variables(|name| env::var(name).ok())
    }
}

/// As gettext reads them. `sys_locale` would go on to `LANG` after an `LC_ALL` of `C`.
fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let tag = |locale: &str| locale.split(['.', '@']).next().unwrap_or_default().replace('_', "-");
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).map(|it| tag(&it));
    if matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return Vec::new();
    }
    set("LANGUAGE").iter().flat_map(|list| list.split(':')).map(tag).chain(locale).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_locale_that_is_set_decides_and_c_asks_for_nothing() {
        for (variables, wanted) in [
            ("LC_ALL=C LANG=de_DE.UTF-8", ""),
            ("LC_MESSAGES=POSIX LANG=de_DE.UTF-8 LANGUAGE=fr", ""),
            ("LC_ALL=C.UTF-8 LANG=de_DE.UTF-8", ""),
            ("LC_ALL=nl_NL LANG=de_DE.UTF-8", "nl-NL"),
            ("LC_ALL= LANG=de_DE@euro", "de-DE"),
            ("LANGUAGE=uk:pt_BR LANG=de_DE.UTF-8", "uk pt-BR de-DE"),
            ("LANGUAGE=fr", "fr"),
        ] {
            let variable = |name: &str| {
                let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|(other, _)| *other == name).map(|(_, value)| value.to_owned())
            };
            assert_eq!(from_variables(variable).join(" "), wanted, "{variables}");
        }
    }
}
