//! Every screen, page, tab and card fits every window, in every language.

use accesskit::Role;
use bevy::{
    a11y::AccessibilityNode, prelude::*, text::TextLayoutInfo, ui::CalculatedClip,
    ui_widgets::ScrollArea,
};
use hanoi::{
    app::{
        board::{Layout, Stage},
        engine::platform::Pasted,
        gameplay::{Adjust, Open, Page, Show},
        screens::play::PanelSlot,
        theme::controls::Control,
    },
    language::Language,
    say,
    settings::InterfaceSize,
};

use crate::player::Player;

const PAGES: [Page; 7] = [
    Page::Help,
    Page::Settings,
    Page::Language,
    Page::Games,
    Page::Variations,
    Page::GoTo,
    Page::More,
];

fn rect(world: &World, entity: Entity) -> Rect {
    let (node, at) = (
        world.get::<ComputedNode>(entity).unwrap(),
        world.get::<UiGlobalTransform>(entity).unwrap(),
    );
    Rect::from_center_size(at.translation, node.size())
}

fn ancestors(world: &World, entity: Entity) -> impl Iterator<Item = Entity> {
    std::iter::successors(Some(entity), |&entity| world.get::<ChildOf>(entity).map(ChildOf::parent))
}

/// Text that is missing, cut, outside what holds it, or over other text.
fn faults(player: &mut Player) -> Vec<String> {
    let slack = 3.0 * player.window().scale_factor() * player.get::<UiScale>().0.max(1.0);
    let stage_height = player.get::<Layout>().stage.height();
    let world = player.app.world_mut();
    let has_board = world.query::<&Stage>().iter(world).next().is_some();
    let mut texts = world.query::<(Entity, &Text, &TextLayoutInfo, Option<&CalculatedClip>)>();
    let (mut faults, mut seen) = (Vec::new(), Vec::<(Entity, Rect, &str)>::new());
    for (entity, text, glyphs, clip) in texts.iter(world) {
        if text.is_empty()
            || ancestors(world, entity)
                .any(|node| world.get::<Node>(node).unwrap().display == Display::None)
        {
            continue;
        }
        let (text, own) = (text.as_str(), rect(world, entity));
        // The layout's own size counts the space at the end of a wrapped line.
        let inked = glyphs.glyphs.iter().map(|glyph| {
            Rect::from_center_size(own.min + glyph.position, glyph.atlas_info.rect.size())
        });
        let written =
            inked.filter(|glyph| !glyph.is_empty()).fold(own, |all, glyph| all.union(glyph));
        let mut scrolls = false;
        let is_cut = ancestors(world, entity).skip(1).any(|holder| {
            scrolls |= world.get::<ScrollArea>(holder).is_some();
            let room = rect(world, holder).inflate(slack);
            let beyond = (room.min - written.min).max(written.max - room.max);
            // What scrolls may lie above or below, as long as a line of it can be seen.
            beyond.x > 0.0
                || if scrolls { room.height() < 16.0 + 2.0 * slack } else { beyond.y > 0.0 }
        });
        if is_cut || own.is_empty() || text.contains('⟨') {
            faults.push(format!("{text:?} is cut or missing"));
        }
        let (root, shown) = (
            ancestors(world, entity).last().unwrap(),
            clip.map_or(written, |clip| written.intersect(clip.clip)),
        );
        for (_, _, other) in seen.iter().filter(|(layer, other, _)| {
            *layer == root && shown.intersect(*other).size().min_element() > slack
        }) {
            faults.push(format!("{text:?} overlaps {other:?}"));
        }
        seen.push((root, shown, text));
    }
    if has_board && stage_height < 95.0 {
        faults.push(format!("the board is squeezed to {stage_height}"));
    }
    faults
}

impl Player {
    pub fn send_event<E: for<'a> Event<Trigger<'a>: Default>>(&mut self, event: E) -> &mut Self {
        self.app.world_mut().trigger(event);
        self.app.world_mut().flush();
        self.look()
    }

    /// Opens each of the Learn panel's tabs in turn.
    fn each_tab(&mut self, mut visit: impl FnMut(&mut Self)) {
        for index in 0..3 {
            let world = self.app.world_mut();
            let mut controls = world.query::<(Entity, &AccessibilityNode, &Control)>();
            let mut tabs: Vec<Rect> = controls
                .iter(world)
                .filter(|(tab, node, _)| {
                    matches!(node.role(), Role::RadioButton | Role::Tab)
                        && ancestors(world, *tab).any(|node| world.get::<PanelSlot>(node).is_some())
                })
                .map(|(tab, ..)| rect(world, tab))
                .collect();
            tabs.sort_by_key(|tab| (tab.min.y as i32, tab.min.x as i32));
            // A puzzle may have fewer tabs, or none.
            let tab = tabs.get(index).map_or(Vec2::ZERO, Rect::center);
            let place = tab / self.window().scale_factor();
            visit(self.click_at(place).look());
        }
    }
}

/// Goes everywhere that a player can, and calls `visit` with the name of each place.
pub fn tour(start: impl Fn(&str) -> Player, mut visit: impl FnMut(&mut Player, &str)) {
    let mut player = start("");
    visit(&mut player, "the first menu");
    visit(player.keys("- Enter 1 2 2 3 1 2 3 2 1 3 2 1 2 3 1 3").wait(1.0), "a card");
    visit(player.keys("l").wait(0.5), "a card and Learn");
    visit(player.keys("l").click_said(say!("review")), "a review");
    visit(player.keys("l"), "a review and Learn");
    visit(player.send_event(Open::Menu).keys("Enter 1 2 Esc"), "the menu with a record and a game");
    visit(player.keys("Enter"), "an offer to resume");
    for page in PAGES {
        visit(player.send_event(Show(page)), &format!("{page:?}"));
    }
    visit(
        player.send_event(Open::Menu).slide_said(say!("plates-slider"), 1.0),
        "the menu at 64 plates",
    );
    visit(player.keys("e"), "the editor at 64 plates");
    visit(player.click_said(say!("more-pegs")).keys("1 2"), "the editor with too many plates");
    visit(player.send_event(Open::Levels), "the levels");
    let copy = include_bytes!("../core/format-3/played/copy.json");
    visit(player.send_event(Open::Progress).send_event(Pasted(copy.into())), "Progress");
    visit(player.send_event(Open::Menu).send_event(Show(Page::Games)), "the unfinished games");
    let christmas = "2026-12-25".parse().unwrap();
    visit(player.send_event(Open::Challenge(christmas)), "a day that is done");

    let mut player = start("--plates 3");
    player.send_event(Pasted("Hello".into())).wait(0.2);
    visit(&mut player, "a long notice");
    let list = "A->B\nB->C\nA->B\nA->B\n";
    player.send_event(Pasted(list.into())).until(|player| player.game().is_replay());
    visit(&mut player, "a list");
    visit(player.keys("End"), "a list's illegal move");
    player.keys("Home l").each_tab(|player| visit(player, "a list and Learn"));

    let mut player = start("--level 5-1");
    visit(&mut player, "a chapter's opening");
    visit(player.keys("End"), "a level that the solver has finished");
    visit(start("--plates 9 --watch --speed 60").wait(3.6), "a watch with faded controls");

    let mut player = start("--level 1-6");
    visit(&mut player, "the tutorial");
    visit(player.keys("End Left n").wait(1.0), "a watch's end");
    visit(player.keys("Left 2 3").wait(1.0), "a level's card");

    for flags in [
        "--plates 3",
        "--plates 64",
        "--plates 64 --rules adjacent",
        "--plates 5 --pegs 6 --scramble 1",
        "--level 3-6",
    ] {
        let mut player = start(flags);
        player.until(|player| player.game().minimum().is_some());
        for keys in ["1 2", "h", "End Left Left Left"] {
            visit(player.keys(keys), &format!("{flags}, after {keys}"));
        }
        player.keys("l").each_tab(|player| visit(player, &format!("{flags}, with Learn")));
    }
}

fn faults_on_tour(window: (f32, f32, f32), language: Language, size: InterfaceSize) -> Vec<String> {
    let start = |flags: &str| {
        let mut player = Player::new(&format!("{flags} --language {}", language.tag));
        player
            .send_event(Adjust::by(move |settings| settings.interface_size = size))
            .resize(window.0, window.1, window.2);
        player
    };
    let mut found = Vec::new();
    tour(start, |player, place| {
        found.extend(
            faults(player.look())
                .into_iter()
                .map(|fault| format!("{} {window:?} {size:?}, {place}: {fault}", language.tag)),
        );
    });
    found
}

#[test]
fn every_screen_fits_from_a_phone_to_4k() {
    let windows = [
        (360.0, 640.0, 3.0),
        (800.0, 600.0, 1.25),
        (1000.0, 600.0, 1.0),
        (1280.0, 720.0, 1.0),
        (3840.0, 2160.0, 1.0),
    ];
    let mut found = Vec::new();
    for window in windows {
        for size in [InterfaceSize::Normal, InterfaceSize::Largest] {
            found.extend(faults_on_tour(window, Language::english(), size));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_screen_fits_the_smallest_windows_in_every_language() {
    let mut found = Vec::new();
    // The whole tour takes minutes, so a translator can ask for one: `TOUR=nl scripts/test fits`.
    let wanted = std::env::var("TOUR").ok();
    let is_wanted = |tag| wanted.as_ref().is_none_or(|tags| tags.split(',').any(|it| it == tag));
    for &language in Language::all().iter().filter(|language| is_wanted(language.tag)) {
        for window in [(360.0, 640.0, 1.0), (640.0, 360.0, 1.0), (980.0, 560.0, 1.0)] {
            found.extend(faults_on_tour(window, language, InterfaceSize::Normal));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn text_that_is_cut_or_overlapped_is_found() {
    let mut player = Player::new("--plates 3");
    assert_eq!(faults(&mut player), [""; 0]);
    let boxed = |left| Node {
        position_type: PositionType::Absolute,
        left: px(left),
        width: px(60),
        ..default()
    };
    let words = || (Text::new("Incomprehensibilities"), TextLayout::no_wrap());
    player.app.world_mut().spawn((
        Node::default(),
        children![(boxed(0), children![words()]), (boxed(70), children![words()])],
    ));
    let found = faults(player.look()).join("\n");
    assert!(found.contains("is cut") && found.contains("overlaps"), "{found}");
}

#[test]
fn the_pegs_are_evenly_spread_across_the_window() {
    let player = Player::new("--plates 4");
    for peg in 0..3 {
        assert!((player.peg(peg).x - 1280.0 * (peg as f32 + 0.5) / 3.0).abs() < 25.0);
    }
}

#[test]
fn a_larger_interface_size_shrinks_nothing() {
    for (width, height) in [(1280.0, 720.0), (1920.0, 1080.0), (1000.0, 600.0), (412.0, 892.0)] {
        let mut player = Player::new("--plates 4");
        player.resize(width, height, 1.0).keys("l");
        let sizes = [
            InterfaceSize::Small,
            InterfaceSize::Normal,
            InterfaceSize::Large,
            InterfaceSize::Largest,
        ];
        let seen = sizes.map(|size| {
            player.send_event(Adjust::by(move |settings| settings.interface_size = size)).look();
            player.control("Learn").height()
        });
        assert!(seen.is_sorted(), "{seen:?} at {width}");
    }
}

#[test]
fn a_scrollbars_thumb_is_painted() {
    let mut player = Player::new("");
    let world = player.resize(360.0, 640.0, 1.0).keys("F1").app.world_mut();
    let mut thumbs =
        world.query_filtered::<&BackgroundColor, With<bevy::ui_widgets::ScrollbarThumb>>();
    let alphas: Vec<f32> = thumbs.iter(world).map(|colour| colour.0.alpha()).collect();
    assert!(!alphas.is_empty() && alphas.iter().all(|&alpha| alpha == 1.0), "{alphas:?}");
}
