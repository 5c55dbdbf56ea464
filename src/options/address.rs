//! Flags as the query of a web address: `?plates=6&watch` is `--plates 6 --watch`.

use clap::CommandFactory;

use super::Options;

/// The arguments that a query stands for.
///
/// Names that are no flag are left out, because sites add their own to the links they share.
pub fn arguments_from_query(query: &str) -> Vec<String> {
    let command = Options::command();
    let flag_named = |name: &str| {
        command.get_arguments().find(|flag| {
            flag.get_long_and_visible_aliases().is_some_and(|names| names.contains(&name))
        })
    };
    form_urlencoded::parse(query.trim_start_matches('?').as_bytes())
        .filter_map(|(name, value)| match flag_named(&name)?.get_action().takes_values() {
            true => Some(format!("--{name}={value}")),
            false if matches!(&*value, "0" | "false") => None,
            false => Some(format!("--{name}")),
        })
        .collect()
}

/// The query for arguments that come in pairs of a flag and its value.
pub fn query_from_arguments(arguments: &[String]) -> String {
    let pairs = arguments.chunks_exact(2).map(|pair| (pair[0].trim_start_matches('-'), &pair[1]));
    format!("?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish())
}
