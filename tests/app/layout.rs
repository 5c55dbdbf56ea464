//! Every screen fits every window.

use bevy::{prelude::*, text::TextLayoutInfo, ui::CalculatedClip};
use hanoi::app::board::Layout;

use crate::player::Player;

/// Every piece of text is inside its parent and, unless it scrolls, inside the window.
#[track_caller]
fn assert_fits(player: &mut Player, what: &str) {
    let window = Rect::from_corners(Vec2::ZERO, player.window().physical_size().as_vec2());
    let what = format!("{what} at {}", window.size());
    let world = player.app.world_mut();
    let mut texts =
        world.query::<(Entity, &Text, &TextLayoutInfo, &ChildOf, Has<CalculatedClip>)>();
    let rect = |entity| {
        let (node, at) = (
            world.get::<ComputedNode>(entity).unwrap(),
            world.get::<UiGlobalTransform>(entity).unwrap(),
        );
        Rect::from_center_size(at.translation, node.size())
    };
    for (entity, text, glyphs, parent, scrolls) in texts
        .iter(world)
        .filter(|(_, text, _, parent, _)| !text.is_empty() && rect(parent.parent()).width() > 0.0)
    {
        assert!(
            !rect(entity).is_empty() || world.get::<Node>(entity).unwrap().display == Display::None,
            "{:?} has no room in {what}",
            text.0
        );
        if rect(entity).is_empty() {
            continue;
        }
        let written = rect(entity)
            .union(Rect::from_corners(rect(entity).min, rect(entity).min + glyphs.size));
        let is_inside = |outer: Rect| outer.inflate(3.0).union(written) == outer.inflate(3.0);
        assert!(
            is_inside(rect(parent.parent())) && (scrolls || is_inside(window)),
            "{:?} overflows in {what}",
            text.0
        );
    }
    assert!(player.get::<Layout>().stage.height() >= 95.0, "the board is squeezed in {what}");
}

#[test]
fn every_screen_fits_from_a_phone_to_4k() {
    let sizes = [
        (360.0, 640.0, 1.0),
        (640.0, 360.0, 1.0),
        (360.0, 640.0, 3.0),
        (800.0, 600.0, 1.25),
        (1180.0, 620.0, 1.0),
        (3840.0, 2160.0, 1.0),
    ];
    for (width, height, scale_factor) in sizes {
        for flags in [
            "--plates 3",
            "--plates 64",
            "--plates 64 --rules adjacent",
            "--plates 5 --pegs 6 --scramble 1",
        ] {
            let mut player = Player::new(flags);
            player
                .resize(width, height, scale_factor)
                .until(|player| player.game().minimum().is_some());
            for keys in [
                "1 2",
                "h",
                "End Left Left Left",
                "l",
                "F1",
                "Esc g 1 2 3",
                "Esc n n n",
                "u Esc Esc",
            ] {
                assert_fits(player.keys(keys).wait(0.6), &format!("{flags}, after {keys}"));
            }
            assert_fits(player.slide("Plates", 1.0), "the menu");
            assert_fits(player.click("Settings").click("Largest").look(), "the settings");
        }
    }
}

#[test]
fn the_pegs_are_evenly_spread_across_the_window() {
    let player = Player::new("--plates 4");
    for peg in 0..3 {
        assert!((player.peg(peg).x - 1280.0 * (peg as f32 + 0.5) / 3.0).abs() < 25.0);
    }
}
