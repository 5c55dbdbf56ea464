//! Text can be read on every ground and sky, and plates can be told apart.

use std::collections::HashSet;

use bevy::{color::color_difference::EuclideanDistance, prelude::*};
use hanoi::{
    app::theme::{
        colours::{PLATE_INK, Theme, plate_colour},
        skies::Sky,
    },
    levels::Level,
    puzzle::Plate,
    settings::ThemeName,
};

fn contrast(a: Color, b: Color) -> f32 {
    let (a, b) = (a.luminance() + 0.05, b.luminance() + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn all_text_meets_wcag_aa() {
    for theme in [ThemeName::Dark, ThemeName::Light, ThemeName::HighContrast].map(Theme::named) {
        let states = |fill| [fill, theme.hovered(fill), theme.pressed(fill)];
        let skies = theme.time_of_day.into_iter().flat_map(|time| {
            (1..=Level::CHAPTERS).map(move |chapter| Sky::of_chapter(chapter, time))
        });
        let open_air: Vec<Color> = skies
            .flat_map(|sky| [sky.zenith, sky.middle, sky.water, sky.dimmed().rock])
            .chain([theme.panel])
            .collect();
        let pairs = [
            (
                theme.text,
                [
                    &open_air[..],
                    &states(theme.control),
                    &states(theme.selected),
                    &[theme.highlight],
                ]
                .concat(),
            ),
            (theme.dim_text, [&open_air[..], &states(theme.control)].concat()),
            (theme.accent_text, [&open_air[..], &[theme.control, theme.highlight]].concat()),
            (theme.warning, [&open_air[..], &[theme.control]].concat()),
            (theme.on_accent, states(theme.accent).to_vec()),
            (theme.on_wood, vec![theme.wood]),
            (theme.goal_on_wood, vec![theme.wood]),
            (PLATE_INK, (1..=64).flat_map(tower).collect()),
        ];
        for (ink, grounds) in pairs {
            for ground in grounds {
                assert!(
                    contrast(ink, ground) >= 4.5,
                    "{} on {}",
                    ink.to_srgba().to_hex(),
                    ground.to_srgba().to_hex()
                );
            }
        }
    }
}

fn tower(count: u8) -> Vec<Color> {
    (1..=count).filter_map(Plate::new).map(|plate| plate_colour(plate, count)).collect()
}

/// How far apart two colours are for whoever tells them apart worst. The matrices are those
/// of Machado, Oliveira and Fernandes (2009), at full severity.
fn least_difference(one: Color, other: Color) -> f32 {
    let typical = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
    let protan = [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]];
    let deutan = [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]];
    let tritan = [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]];
    let differences = [typical, protan, deutan, tritan].map(|rows| {
        let [one, other] = [one, other].map(|colour| {
            let seen = Mat3::from_cols_array_2d(&rows).transpose() * colour.to_linear().to_vec3();
            Oklaba::from(LinearRgba::from_vec3(seen.clamp(Vec3::ZERO, Vec3::ONE)))
        });
        one.distance(&other)
    });
    differences.into_iter().fold(f32::MAX, f32::min)
}

#[test]
fn plates_stay_apart_with_colour_blindness() {
    let plates = tower(8);
    for (one, other) in (0..plates.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let difference = least_difference(plates[one], plates[other]);
        assert!(difference > 0.085, "plates {} and {}", other + 1, one + 1);
    }
}

#[test]
fn no_colour_repeats_and_neighbours_differ_in_any_tower() {
    for count in 1..=64 {
        let colours = tower(count);
        let distinct: HashSet<_> = colours.iter().map(|it| it.to_srgba().to_hex()).collect();
        assert_eq!(distinct.len(), colours.len());
        for (pair, plate) in colours.windows(2).zip(1..) {
            let difference = least_difference(pair[0], pair[1]);
            assert!(difference > 0.03, "{difference} after plate {plate} of {count}");
        }
    }
}

#[test]
fn the_first_four_plates_are_yellow_purple_orange_and_blue() {
    for count in 4..=8 {
        let hues = tower(count).into_iter().map(|colour| Hsla::from(colour).hue);
        assert!(hues.zip([45.0, 260.0, 25.0, 205.0]).all(|(hue, due)| (hue - due).abs() < 10.0));
    }
}
