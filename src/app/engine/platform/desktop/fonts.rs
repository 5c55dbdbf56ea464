//! The fonts that are built into the game, and the system's for what a pasted list may hold.

use std::{fs, sync::Arc};

use parley::fontique::Blob;

/// Tried in turn for a character that is in none of the fonts loaded so far.
pub const SPARE_FONTS: &[&str] = &["names", "lists", "system-chinese", "system-korean"];

// Asking the system would need a library on Linux, and a scan of every font at launch.
const NOTO_ON_LINUX: [&str; 3] = [
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
];
const CHINESE: [&str; 2] =
    ["C:/Windows/Fonts/msyh.ttc", "/System/Library/Fonts/Hiragino Sans GB.ttc"];
const KOREAN: [&str; 2] =
    ["C:/Windows/Fonts/malgun.ttf", "/System/Library/Fonts/AppleSDGothicNeo.ttc"];

macro_rules! built_in {
    ($($file:literal),+) => {
        vec![$(borrowed(include_bytes!(concat!("../../../../../assets/fonts/", $file, ".otf")))),+]
    };
}

/// The text font and the icon font.
pub fn main_fonts() -> [Blob<u8>; 2] {
    [ttf_inter::REGULAR, lucide_icons::LUCIDE_FONT_BYTES].map(borrowed)
}

/// A file for each weight, or none if the system lacks the font.
pub fn font_files(name: &str) -> Vec<Blob<u8>> {
    match name {
        "ja" => built_in!("ja-regular", "ja-bold"),
        "ko" => built_in!("ko-regular", "ko-bold"),
        "zh-CN" => built_in!("zh-CN-regular", "zh-CN-bold"),
        "zh-TW" => built_in!("zh-TW-regular", "zh-TW-bold"),
        "names" => built_in!("names-regular", "names-bold"),
        "lists" => built_in!("lists-regular", "lists-bold"),
        "system-chinese" => first_found(CHINESE.iter().chain(&NOTO_ON_LINUX)),
        "system-korean" => first_found(&KOREAN),
        _ => Vec::new(),
    }
}

/// `Blob::from` would copy megabytes that are in memory already.
fn borrowed(bytes: &'static [u8]) -> Blob<u8> {
    Blob::new(Arc::new(bytes))
}

fn first_found<'a>(paths: impl IntoIterator<Item = &'a &'a str>) -> Vec<Blob<u8>> {
    paths.into_iter().flat_map(fs::read).take(1).map(Blob::from).collect()
}
