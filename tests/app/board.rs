//! The board: its entities, their motion, and what is marked on it.

use std::collections::HashSet;

use bevy::prelude::*;
use hanoi::{
    app::{
        board::{BoardPeg, BoardPlate, Layout, Picture, Stage},
        gameplay::{Act, Adjust, Gesture, Open},
    },
    game::Action,
    levels::{Challenge, Level},
    puzzle::{Board, Peg, Plate, Puzzle, Rules},
    settings::ThemeName,
};

use crate::player::{FRAME, Player};

fn entities<C: Component>(player: &mut Player) -> Vec<Entity> {
    let world = player.app.world_mut();
    let mut found: Vec<_> = world.query_filtered::<Entity, With<C>>().iter(world).collect();
    found.sort();
    found
}

/// How many things of this name are on show.
fn shown(player: &mut Player, name: &str) -> usize {
    let world = player.app.world_mut();
    let mut things = world.query::<(&Name, &InheritedVisibility)>();
    things.iter(world).filter(|(own, is_visible)| own.as_str() == name && is_visible.get()).count()
}

fn writing(player: &mut Player) -> Vec<String> {
    let world = player.app.world_mut();
    let mut texts: Vec<_> = world.query::<&Text2d>().iter(world).map(|it| it.0.clone()).collect();
    texts.sort();
    texts
}

fn tell<'a>(player: &mut Player, event: impl Event<Trigger<'a>: Default>) -> &mut Player {
    player.app.world_mut().trigger(event);
    player.look()
}

fn smallest(player: &mut Player) -> Transform {
    let world = player.app.world_mut();
    let mut plates = world.query::<(&BoardPlate, &Transform)>();
    *plates.iter(world).find(|(plate, _)| plate.0 == Plate::new(1).unwrap()).unwrap().1
}

/// How far plate 1 is from peg A toward peg C.
fn way_across(player: &mut Player) -> f32 {
    let x = smallest(player).translation.x;
    f32::inverse_lerp(player.peg(0).x, player.peg(2).x, x)
}

/// The renderer keeps the order that the plates had when they were made.
#[test]
fn smaller_plates_are_in_front_wherever_they_began() {
    let mut player = Player::new("--start 3/2/4,1");
    let depths = |player: &mut Player| {
        let world = player.app.world_mut();
        let mut plates = world.query::<(&BoardPlate, &Transform)>();
        let plates = plates.iter(world).sort_by_key::<&BoardPlate, _>(|plate| plate.0);
        plates.map(|(_, place)| place.translation.z).collect::<Vec<_>>()
    };
    let first = depths(&mut player);
    assert!(first.is_sorted_by(|smaller, larger| smaller > larger), "{first:?}");
    assert_eq!(depths(player.keys("2 1").rests_at("3,2//4,1")), first);
}

#[test]
fn plates_and_pegs_last_for_the_whole_puzzle() {
    let mut player = Player::new("--plates 5");
    let pieces =
        |player: &mut Player| (entities::<BoardPlate>(player), entities::<BoardPeg>(player));
    let before = pieces(&mut player);
    assert_eq!((before.0.len(), before.1.len()), (5, 3));
    player.keys("1 3 l").resize(360.0, 640.0, 2.0);
    tell(&mut player, Adjust::by(|settings| settings.theme = Some(ThemeName::Light)));
    tell(&mut player, Adjust::by(|settings| settings.plate_numbers = false));
    tell(&mut player, Act(Action::Restart)).rests_at("5,4,3,2,1//");
    assert_eq!(pieces(&mut player), before);
}

#[test]
fn a_plate_flies_on_when_the_stage_changes() {
    let changes: [fn(&mut Player) -> &mut Player; 2] =
        [|player| player.keys("l").look(), |player| player.resize(640.0, 360.0, 1.0)];
    for change in changes {
        let mut player = Player::new("--plates 3 --speed 0.25");
        player.keys("Space").wait(1.9);
        let (stage, before) = (player.get::<Layout>().stage, way_across(&mut player));
        assert!((0.2..0.8).contains(&before), "{before}");
        let after = way_across(change(&mut player));
        assert_ne!(player.get::<Layout>().stage, stage);
        assert!((after - before).abs() < 0.08, "from {before} to {after}");
        player.assert_nothing_collides();
        assert!((after + 0.01..1.0).contains(&way_across(player.wait(0.2))));
    }
}

#[test]
fn a_slow_speed_is_slow_motion_to_the_last_move() {
    for (plates, speed) in [(3, 0.05), (3, 0.25), (3, 2.0), (3, 8.0), (1, 0.25)] {
        let mut player = Player::new(&format!("--plates {plates} --speed {speed}"));
        let mut last = smallest(player.keys("Space")).translation;
        let moving = (0..49).filter(|_| {
            let place = smallest(player.frame(0.02 / speed)).translation;
            std::mem::replace(&mut last, place) != place
        });
        assert!(moving.count() >= 43, "at {speed} moves a second");
        assert_eq!(last.xy(), player.get::<Layout>().slot(Peg::C, 0));
    }
}

#[test]
fn pausing_slow_motion_brings_the_plate_down() {
    Player::new("--plates 3 --speed 0.05").keys("Space").wait(1.0).keys("Space").rests_at("3,2//1");
}

#[test]
fn a_plate_tilts_only_in_the_air_and_bounces_as_it_lands() {
    let mut player = Player::new("--plates 3 --speed 1");
    player.keys("Space");
    let layout = *player.get::<Layout>();
    let track: Vec<Transform> = (0..58).map(|_| smallest(player.frame(FRAME))).collect();
    let tilt = |pose: &Transform| pose.rotation.to_scaled_axis().z.abs();
    assert!(track.iter().any(|pose| tilt(pose) > 0.05));
    assert!(track.iter().all(|pose| pose.translation.y >= layout.lane || tilt(pose) < 1e-3));
    let last: Vec<f32> = track[45..].iter().map(|pose| pose.translation.y).collect();
    assert!(last.windows(2).any(|pair| pair[1] > pair[0]), "{last:?}");
}

#[test]
fn no_mesh_is_built_while_the_solver_plays() {
    let mut player = Player::new("--plates 8 --speed 8");
    let meshes = |player: &Player| player.get::<Assets<Mesh>>().ids().collect::<Vec<_>>();
    let before = meshes(player.keys("Space").wait(1.0));
    assert_eq!(meshes(player.wait(1.0)), before);
}

#[test]
fn the_goal_has_a_ring_and_a_ghost_until_it_is_used() {
    let mut player = Player::new("--plates 3");
    let goal = |player: &mut Player| (shown(player, "Goal ring"), shown(player, "Ghost tower"));
    assert_eq!(goal(player.keys("1 2")), (1, 1));
    assert_eq!(goal(player.keys("2 3")), (1, 0));
    assert_eq!(goal(player.keys("3 2")), (1, 0));
    assert_eq!(goal(tell(&mut player, Act(Action::Restart))), (1, 1));
}

#[test]
fn pegs_show_their_digits_once_a_key_is_pressed() {
    let mut player = Player::new("--plates 1");
    assert_eq!(writing(&mut player), ["1", "A", "B", "C · goal"]);
    assert_eq!(writing(player.keys("1")), ["1", "1", "2", "3", "A", "B", "C · goal"]);
}

#[test]
fn a_target_that_is_no_tower_marks_the_plates_that_are_home() {
    let mut player = Player::new("--start 3,2,1// --target 3/1/2");
    assert_eq!((shown(&mut player, "Goal ring"), shown(&mut player, "Ghost tower")), (0, 0));
    assert!(!writing(&mut player).concat().contains("goal"));
    assert_eq!(shown(&mut player, "Home"), 1);
    assert_eq!(shown(player.keys("1 3 3 1").wait(1.0), "Home"), 1);
    assert_eq!(shown(player.keys("1 2 1 3").wait(1.0), "Home"), 3);
}

#[test]
fn a_slip_shows_both_moves_by_name() {
    let mut player = Player::new("--plates 2");
    let labels = writing(player.keys("1 3 3 2 1 3 2 3 v"));
    assert!(["best", "you played"].iter().all(|label| labels.iter().any(|it| it == label)));
    assert_eq!(shown(&mut player, "Marks"), 1);
}

#[test]
fn a_lists_illegal_move_stays_over_the_peg_that_refuses_it() {
    let list = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&list, "A -> C\nA -> C\n").unwrap();
    let mut player = Player::new(&format!("--plates 2 --moves {}", list.path().display()));
    tell(&mut player, Act(Action::Seek(2))).wait(3.0);
    assert!(player.game().hand().stranded().is_some());
    let place = player.plates()[1].center();
    assert!(place.distance(player.get::<Layout>().above(Peg::C)) < 0.01, "{place}");
    assert_eq!(shown(&mut player, "Marks"), 1);
    tell(&mut player, Gesture::Touch(Peg::B)).rests_at("2//1");
    assert_eq!(shown(&mut player, "Marks"), 0);
}

fn lanterns(player: &mut Player) -> Vec<Transform> {
    let world = player.app.world_mut();
    let mut things = world.query::<(&Name, &Transform)>();
    things.iter(world).filter(|(name, _)| name.as_str() == "Lantern").map(|it| *it.1).collect()
}

#[test]
fn lanterns_rise_for_a_win_rest_within_four_seconds_and_go_with_it() {
    let mut player = Player::new("--plates 2");
    let early = lanterns(player.keys("1 2 1 3 2 3").wait(1.5));
    let late = lanterns(player.wait(2.4));
    assert!(!early.is_empty() && shown(&mut player, "Glow") == 1);
    assert!(early.iter().zip(&late).all(|(a, b)| b.translation.y > a.translation.y));
    assert_eq!(lanterns(player.wait(1.0)), late);
    assert_eq!((lanterns(player.keys("u")).len(), shown(&mut player, "Glow")), (0, 0));
}

#[test]
fn with_reduced_motion_the_lanterns_are_in_the_sky_at_once() {
    let mut moving = Player::new("--plates 1");
    let mut still = Player::new("--plates 1");
    tell(&mut still, Adjust::by(|settings| settings.reduced_motion = Some(true)));
    assert_eq!(lanterns(still.keys("1 3").wait(0.1)), lanterns(moving.keys("1 3").wait(4.0)));
}

#[test]
fn a_greater_win_has_more_lanterns_and_the_solvers_has_none() {
    let mut player = Player::new("--plates 2 --speed 20");
    assert_eq!(lanterns(player.keys("Space").wait(1.0)).len(), 0);
    let count = |flags, keys| lanterns(Player::new(flags).keys(keys).wait(0.1)).len();
    let (plain, perfect) = (count("--plates 1", "1 2 2 3"), count("--plates 1", "1 3"));
    assert!(0 < plain && plain < perfect, "{plain} and {perfect}");
}

#[test]
fn each_chapter_has_its_own_sky_by_day_and_by_night_and_high_contrast_has_none() {
    let mut player = Player::new("");
    let mut skies = |theme| {
        tell(&mut player, Adjust::by(move |settings| settings.theme = Some(theme)));
        let levels = Level::all().filter(|level| level.number() == 1);
        let skies = levels.map(|level| {
            let player = tell(&mut player, Open::Challenge(Challenge::Level(level)));
            player.get::<ClearColor>().0.to_srgba().to_hex()
        });
        skies.collect::<HashSet<_>>()
    };
    assert_eq!((&skies(ThemeName::Dark) | &skies(ThemeName::Light)).len(), 12);
    assert_eq!(skies(ThemeName::HighContrast), HashSet::from(["#000000".to_owned()]));
}

#[test]
fn a_tall_tower_takes_few_draws_and_loses_no_plate_as_it_comes_apart() {
    // How many vertices each of the plates' visible meshes has.
    let drawn = |player: &mut Player| {
        let world = player.app.world_mut();
        let mut parts = world.query::<(&Mesh2d, &ChildOf, &InheritedVisibility)>();
        let parts = parts.iter(world).filter(|(_, plate, is_visible)| {
            is_visible.get() && world.get::<BoardPlate>(plate.parent()).is_some()
        });
        let meshes = world.resource::<Assets<Mesh>>();
        parts.map(|(mesh, ..)| meshes.get(mesh).unwrap().count_vertices()).collect::<Vec<_>>()
    };
    let mut player = Player::new("--plates 64");
    let whole = drawn(&mut player);
    assert!(whole.len() < 20, "{}", whole.len());
    let apart = drawn(tell(&mut player, Act(Action::Seek(1 << 20))));
    let [before, after] = [&whole, &apart].map(|parts| parts.iter().sum::<usize>());
    assert!(apart.len() > whole.len() && after >= before && after < before * 11 / 10);
}

#[test]
fn a_target_has_peg_letters_and_only_the_numbers_that_can_be_read() {
    let labels = |player: &mut Player| {
        let world = player.app.world_mut();
        let children = world.query_filtered::<&Children, With<Picture>>().single(world).unwrap();
        children.iter().map(|it| world.get::<Text>(it).unwrap().0.clone()).collect::<String>()
    };
    let mut player = Player::new("--start 3,2,1// --target 3/1/2");
    assert_eq!(labels(player.look()), "ABC123");
    let unnumbered = Adjust::by(|settings| settings.plate_numbers = false);
    assert_eq!(labels(tell(&mut player, unnumbered)), "ABC");
    let mut tall = Player::new("--plates 12 --target 12,11,10,9,8,7,6,5,4,3,2/1/");
    assert_eq!(labels(tall.look()), "ABC");
}

#[test]
fn a_trapped_plate_is_marked() {
    let list = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&list, "Move disk 1 from A to C\nMove disk 3 from A to B\n").unwrap();
    let mut player = Player::new(&format!("--plates 3 --moves {}", list.path().display()));
    tell(&mut player, Act(Action::Seek(2))).wait(3.0);
    assert_eq!((player.game().trapped(), shown(&mut player, "Marks")), (Plate::new(3), 1));
}

#[test]
fn with_no_stage_only_the_scenery_shows() {
    let mut player = Player::new("--plates 3");
    let parts = ["Scenery", "Plank", "Peg A", "Plate 1", "Goal ring"];
    assert_eq!(parts.map(|name| shown(&mut player, name)), [1; 5]);
    assert!(entities::<Stage>(tell(&mut player, Open::Levels)).is_empty());
    assert_eq!(parts.map(|name| shown(&mut player, name)), [1, 0, 0, 0, 0]);
}

#[test]
fn a_picture_shows_its_position_at_its_nodes_size() {
    let mut player = Player::new("");
    for (plates, pegs) in [(1, 3), (64, 3), (9, 6)] {
        let node = Node { width: px(180), height: px(70), ..default() };
        let picture = Picture(Board::tower(plates, pegs).unwrap());
        let entity = player.app.world_mut().spawn((node, picture)).id();
        let handle = player.look().app.world().get::<ImageNode>(entity).unwrap().image.clone();
        let image = player.get::<Assets<Image>>().get(&handle).unwrap();
        assert_eq!(image.size(), UVec2::new(180, 70));
        let painted = |columns: std::ops::Range<u32>| {
            let pixels = columns.flat_map(|x| (0..70).map(move |y| (x, y)));
            pixels.filter(|&(x, y)| image.get_color_at(x, y).unwrap().alpha() > 0.9).count()
        };
        assert!(painted(0..90) > painted(90..180) + 100, "the tower is on the left");
    }
}

#[test]
fn every_board_fits_every_stage() {
    let stages = [
        (360.0, 95.0, 1.0),
        (220.0, 150.0, 1.0),
        (360.0, 380.0, 1.0),
        (1280.0, 520.0, 1.0),
        (3840.0, 1560.0, 3.0),
    ];
    let boards = [(3, 64), (4, 12), (5, 10), (6, 9)]
        .map(|(pegs, most)| (1..=most).map(move |plates| (pegs, plates)));
    let puzzles = boards.into_iter().flatten().map(|(pegs, plates)| {
        let rules = if pegs == 3 && plates % 2 == 0 { Rules::Cyclic } else { Rules::Classic };
        Puzzle::new(Board::tower(plates, pegs).unwrap(), Peg::C, rules).unwrap()
    });
    let tallest = *Player::new("--plates 64 --pegs 6").game().puzzle();
    for puzzle in puzzles.chain([tallest]) {
        let plates = puzzle.start().plate_count();
        for ((width, height, unit), scale) in
            stages.into_iter().flat_map(|it| [(it, 1.0), (it, 1.5)])
        {
            let stage = Rect::new(0.0, 0.0, width, height);
            let layout = Layout::new(stage, &puzzle, unit, scale);
            let [smallest, largest] = [1, plates].map(|number| Plate::new(number).unwrap());
            let flying = layout.silhouette(largest, layout.above(Peg::A));
            assert!(
                flying.iter().all(|&it| stage.contains(it) && it.y > layout.peg_top),
                "{layout:?}"
            );
            assert_eq!(stage.union(layout.base), stage);
            assert!(layout.slot(Peg::A, plates - 1).y + layout.pitch / 2.0 < layout.peg_top);
            assert!(layout.plate_size(largest).x < layout.column_width);

            let size = layout.plate_size(smallest);
            assert!(
                size.x > size.y * 1.7 && size.x > layout.peg_width * 2.0,
                "a ball in {layout:?}"
            );
            if plates > 1 {
                let rise = layout.slot(Peg::A, 1).y - layout.slot(Peg::A, 0).y;
                assert!((rise - size.y).abs() < 0.01, "a gap in {layout:?}");
            }
        }
    }
}
