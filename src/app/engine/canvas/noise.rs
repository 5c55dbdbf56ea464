//! Irregularity for drawings, which is the same every time.

/// From 0 to 1, with no likeness between neighbouring seeds.
pub fn scatter(seed: f32) -> f32 {
    let stir = |bits: u32| (bits ^ (bits >> 15)).wrapping_mul(0x9e37_79b1);
    (stir(stir(stir((seed + 0.5).to_bits()))) >> 8) as f32 / (1 << 24) as f32
}

/// From -1 to 1, changing smoothly, with about one bump for each whole number.
pub fn noise(along: f32) -> f32 {
    let (whole, part) = (along.floor(), along - along.floor());
    let (from, to) = (scatter(whole), scatter(whole + 1.0));
    (from + (to - from) * part * part * (3.0 - 2.0 * part)) * 2.0 - 1.0
}
