//! Where a region writes numbers differently from its language's file.

const SOURCES: [&str; 3] = [
    include_str!("../../assets/numbers/de-CH.ftl"),
    include_str!("../../assets/numbers/es-MX.ftl"),
    include_str!("../../assets/numbers/pt-PT.ftl"),
];

/// Messages that replace the language's own. By default there are none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct NumberStyle {
    pub(super) source: &'static str,
}

impl NumberStyle {
    /// Takes `es-MX` or `es_mx.UTF-8`.
    pub fn of_region(tag: &str) -> Self {
        let tag = tag.split(['.', '@']).next().unwrap_or_default().replace('_', "-");
        let names_it = |source: &&str| {
            let regions = source.lines().filter_map(|line| line.strip_prefix("regions = "));
            regions.flat_map(str::split_whitespace).any(|region| region.eq_ignore_ascii_case(&tag))
        };
        Self { source: SOURCES.into_iter().find(names_it).unwrap_or_default() }
    }
}
