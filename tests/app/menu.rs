//! The menu, the levels and the pages.
