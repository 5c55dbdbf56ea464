//! The Learn panel at work. Its models are tested in `tests/core`.

use std::{collections::BTreeSet, fs, sync::Arc};

use bevy::{
    prelude::*,
    ui::{CalculatedClip, Checked},
};
use hanoi::{
    app::{board::Layout, gameplay::Adjust, learn::LearnPlugin, theme::text::Type},
    language::Language,
    settings::InterfaceSize,
    storage::Folder,
};
use tempfile::{NamedTempFile, TempDir};

use crate::player::Player;

/// Learn, open on a list of moves for three plates.
fn replaying(moves: &str) -> Player {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, moves.replace(' ', "\n")).unwrap();
    let mut player = Player::new(&format!("--plates 3 --moves {}", file.path().display()));
    player.keys("l");
    player
}

/// The names of the rows on screen that are calls, or only of those that are lit.
fn calls(player: &mut Player, only_lit: bool) -> Vec<String> {
    let mut rows =
        player.app.world_mut().query::<(&AccessibleLabel, &ComputedNode, Has<Checked>)>();
    let shown = rows.iter(player.app.world()).filter(|(label, node, is_lit)| {
        label.0.contains("  ") && !node.is_empty() && (*is_lit || !only_lit)
    });
    let mut names: Vec<_> = shown.map(|(label, ..)| label.0.clone()).collect();
    names.sort_by(|one, other| other.cmp(one));
    names
}

/// The line of code that has a ground, with its values.
fn lit_line(player: &mut Player) -> String {
    let mut lines = player.app.world_mut().query::<(&AccessibleLabel, &BackgroundColor)>();
    let is_code = |words: &str| {
        ["move(", "if ", "carry", "return"].iter().any(|code| words.starts_with(code))
    };
    let lit = lines
        .iter(player.app.world())
        .filter(|(label, ground)| is_code(&label.0) && ground.0.alpha() > 0.0);
    lit.map(|(label, _)| label.0.as_str()).collect()
}

fn entity_named(player: &mut Player, wanted: &str) -> Option<Entity> {
    let mut names = player.app.world_mut().query::<(Entity, &Name)>();
    names
        .iter(player.app.world())
        .find(|(_, name)| name.as_str() == wanted)
        .map(|(entity, _)| entity)
}

/// The texts in the panel, and whether each is wholly on view.
fn panel_texts(player: &mut Player) -> Vec<(String, Rect, bool)> {
    let world = player.app.world_mut();
    let mut texts =
        world
            .query::<(Entity, &Text, &ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>)>();
    let is_in_panel = |entity| {
        std::iter::successors(Some(entity), |&node| world.get(node).map(ChildOf::parent)).any(
            |node| world.get::<AccessibleLabel>(node).is_some_and(|name| name.0 == "Learn panel"),
        )
    };
    let shown =
        texts.iter(world).filter(|(entity, _, node, ..)| !node.is_empty() && is_in_panel(*entity));
    let mut texts: Vec<_> = shown
        .map(|(_, text, node, at, clip)| {
            let rect = Rect::from_center_size(at.translation, node.size());
            (text.0.clone(), rect, clip.is_none_or(|clip| clip.clip.union(rect) == clip.clip))
        })
        .collect();
    texts.sort_by(|one, other| {
        one.0.cmp(&other.0).then(one.1.height().total_cmp(&other.1.height()))
    });
    texts
}

#[test]
fn step_opens_calls_between_moves_and_next_goes_a_whole_move() {
    let mut player = Player::new("--plates 2");
    player.keys("l").sees("2 plates  A → C  spare B").does_not_see("1 plate  ");
    player.click("Step").keys("s s").sees("1 plate  A → B  spare C").sees("clearing the way");
    player.keys("s s s s").sees("0 plates").sees("returning at once").rests_at("2,1//");
    player.keys("s").sees("carrying plate 1").does_not_see("0 plates").rests_at("2/1/");
    player.keys("s s n").sees("carrying plate 2").keys("u").sees("carrying plate 1");
    player.keys("End s s s s s s s").sees("Every call has returned");
}

#[test]
fn a_call_is_outlined_when_pointed_at_and_can_be_finished() {
    let mut player = Player::new("--plates 5");
    let has_marks = |player: &mut Player| entity_named(player, "Learn marks").is_some();
    assert!(!has_marks(player.keys("l n")));
    let call = player.control("3 plates").center();
    assert!(has_marks(player.point(call).look()));
    player.click_at(call).click("Finish this call").wait(6.0).rests_at("5,4//3,2,1");
}

#[test]
fn a_deep_stack_folds_and_even_its_outermost_call_finishes() {
    let mut player = Player::new("--plates 64");
    player
        .keys("l n")
        .sees("more calls")
        .sees("1 plate  A → B")
        .click("64 plates")
        .click("Finish this call");
    assert!(player.wait(10.5).game().is_solved());
}

#[test]
fn off_the_ideal_path_the_tabs_say_so_and_recover() {
    let mut player = Player::new("--plates 4");
    player
        .keys("1 3 l")
        .sees("Plate 4 must reach C")
        .sees("so 1 to 3 must be on B")
        .sees("C → B is next");
    player.click("Counter").sees("do not hold from here");
    player.keys("3 2").sees("Ideal move 1 in binary").sees("Bit 2 turns on next");
}

#[test]
fn the_panel_is_help_and_leaves_nothing_behind() {
    let mut player = Player::new("--plates 2");
    // Resources and cached systems are entities too, and the first key makes some.
    let drawn = |player: &mut Player| {
        let world = player.app.world_mut();
        world.query_filtered::<(), Or<(With<Node>, With<Transform>)>>().iter(world).count()
    };
    let entities = drawn(player.keys("x"));
    player.keys("l").click("Map").sees("Each point is a position").keys("l").look();
    assert_eq!(drawn(&mut player), entities);
    player.keys("1 2 1 3 2 3").wait(1.0).sees("with help");
}

#[test]
fn a_tab_that_does_not_apply_says_so() {
    let mut player = Player::new("--pegs 4");
    player
        .keys("l s")
        .sees("only the classic rules on three pegs")
        .click("Map")
        .sees("Only the positions of three pegs");
    Player::new("--start 4/1/3,2")
        .keys("l")
        .sees("must reach")
        .click("Counter")
        .sees("only from a tower");
}

#[test]
fn a_start_part_way_through_the_procedure_is_known_for_that() {
    let mut player = Player::new("--start 4,1/3/2");
    player.keys("l").does_not_see("never passes").sees("the procedure's move 5 of 15");
    assert_eq!(lit_line(&mut player), "carry plate 1: C → A");
    player.keys("Shift+s").sees("cannot step back").rests_at("4,1/3/2");
    player.click("Counter").sees("Ideal move 5 in binary");
}

#[test]
fn off_the_path_it_says_which_tower_the_procedure_would_have_moved() {
    // The procedure does pass through this position, on its way from B.
    Player::new("--plates 2")
        .keys("1 3 1 2 3 2 l")
        .sees("On its way from A to C, the procedure never");
}

#[test]
fn after_a_detour_it_speaks_of_the_position_and_undoes_no_other_move() {
    let mut player = Player::new("--plates 3");
    player.keys("1 2 2 3 l").sees("The position after the procedure's move 1 of 7");
    player.keys("Shift+s").sees("cannot step back").rests_at("3,2//1");
}

#[test]
fn step_goes_backwards_through_lines_and_moves() {
    let mut player = Player::new("--plates 2");
    player.keys("l");
    let mut seen = Vec::new();
    while !calls(&mut player, false).is_empty() {
        seen.push((calls(&mut player, false), lit_line(&mut player), player.position()));
        player.keys("s");
    }
    assert_eq!((seen.len(), player.position().as_str()), (3 * 6 + 4 * 2, "//2,1"));
    for (index, earlier) in seen.into_iter().enumerate().rev() {
        _ = if index % 2 == 0 { player.keys("Shift+s") } else { player.click("Step back") };
        assert_eq!((calls(&mut player, false), lit_line(&mut player), player.position()), earlier);
    }
}

#[test]
fn a_finished_call_leaves_the_stack_with_those_inside_it() {
    let mut player = Player::new("--plates 4");
    player.keys("l n").click("3 plates").click("Finish this call").wait(6.0).rests_at("4/3,2,1/");
    assert_eq!(calls(&mut player, false), ["4 plates  A → C  spare B, the way is clear"]);
    player.keys("s").sees("carrying plate 4").rests_at("/3,2,1/4");
    player.click("Finish this call").wait(6.0).sees("Every call has returned");
    assert!(calls(&mut player, false).is_empty() && lit_line(&mut player).is_empty());
}

#[test]
fn the_lit_line_its_values_and_the_call_to_finish_are_the_lit_calls() {
    let mut player = Player::new("--plates 3");
    player.keys("l n");
    assert_eq!(calls(&mut player, true), ["1 plate  A → C  spare B, carrying plate 1"]);
    assert_eq!(lit_line(&mut player), "carry plate 1: A → C");
    player.click("3 plates");
    assert_eq!(calls(&mut player, true), ["3 plates  A → C  spare B, clearing the way"]);
    assert_eq!(lit_line(&mut player), "move(2, A, B, C)");
    // The innermost call has made its one move, so finishing it plays none.
    player.click("3 plates").click("Finish this call").rests_at("3,2//1");
    assert_eq!(calls(&mut player, true), ["2 plates  A → B  spare C, the way is clear"]);
    assert_eq!(lit_line(&mut player), "move(1, A, C, B)");
}

#[test]
fn in_a_replay_step_stops_where_the_list_parts_from_the_procedure() {
    let mut player = replaying("A->C A->B C->A A->B");
    player.sees("parts from the procedure at move 3: it plays C\u{a0}→\u{a0}A, and the procedure C\u{a0}→\u{a0}B");
    player.keys(&["s"; 40].join(" ")).rests_at("3/2/1");
    player.click("Counter").sees("parts from the procedure at move 3").click("Recursion");
    player.click("Leave the list").does_not_see("parts from").keys("s").rests_at("3/2,1/");
}

#[test]
fn in_a_replay_finishing_a_call_plays_only_the_lists_moves() {
    let mut player = replaying("A->C A->B C->A A->B");
    player.click("Finish this call").wait(8.0).rests_at("3/2/1").does_not_see("Solved");
    assert!(player.game().followed_list().is_some());
    player.keys("n").sees("at move 3").sees("A → B is best").does_not_see("is next");
    player.keys("n").sees("The list stops after 4 moves").does_not_see("at move 3");
}

#[test]
fn a_list_may_part_by_an_illegal_move_by_going_on_or_not_at_all() {
    let perfect = "A->C A->B C->B A->C B->A B->C A->C";
    replaying("A->C A->C").sees("at move 2, which is illegal");
    replaying(&format!("{perfect} C->A"))
        .sees("goes on with move 8, after the procedure has finished");
    let mut player = replaying(perfect);
    player.sees("the list makes the procedure's moves").click("Finish this call").wait(6.0);
    assert!(player.game().is_solved() && player.game().followed_list().is_some());
}

#[test]
fn it_opens_on_a_tab_that_applies() {
    Player::new("--rules cyclic").keys("l").sees("Each point is a position");
    let mut player = Player::new("--start 3,2,1// --target 1/3/2");
    player.keys("l").sees("Each point is a position").sees("target\n");
    assert!(entity_named(&mut player, "Map marks").is_some());
    player.click("Recursion").sees("only a target that is a tower");
    player.click("Counter").sees("only a target that is a tower");
    player.keys("l l").sees("Each point is a position");
}

#[test]
fn a_larger_interface_drops_no_sentence_and_shrinks_neither_words_nor_board() {
    let mut player = Player::new("--plates 4");
    let (usual, board) = (panel_texts(player.keys("l s").look()), player.get::<Layout>().stage);
    for size in [InterfaceSize::Large, InterfaceSize::Largest] {
        player.app.world_mut().trigger(Adjust::by(move |settings| settings.interface_size = size));
        let texts = panel_texts(player.wait(0.3));
        assert_eq!(texts.len(), usual.len());
        for ((words, rect, is_on_view), (_, before, _)) in texts.iter().zip(&usual) {
            assert!(is_on_view, "{words} at {size:?}");
            assert!(rect.size().element_product() >= before.size().element_product() * 0.9);
        }
        assert!(player.get::<Layout>().stage.width() > board.width() * 0.95, "{size:?}");
    }
}

#[test]
fn the_procedure_is_in_the_players_language() {
    let mut player = Player::new("--plates 2 --language de");
    player.keys("l").sees("lege\u{a0}Scheibe\u{a0}n").does_not_see("return");
    player.sees("2 Scheiben  A → C  Abl. B");
}

#[test]
fn no_line_of_the_procedure_wraps_in_any_language() {
    for language in Language::all() {
        let mut player = Player::new(&format!("--plates 9 --language {}", language.tag));
        let world = player.keys("l").look().app.world_mut();
        let mut texts = world.query::<(&Type, &UiGlobalTransform)>();
        let code = texts.iter(world).filter(|(kind, _)| **kind == Type::Code);
        let rows: BTreeSet<_> = code.map(|(_, at)| at.translation.y as i32).collect();
        assert_eq!(rows.len(), 6, "{}", language.tag);
    }
}

#[test]
fn with_more_pegs_it_still_gives_a_best_move() {
    let mut player = Player::new("--plates 1 --pegs 4");
    player.keys("l").until(|player| player.game().minimum().is_some());
    player.sees("a best move is plate 1 from A to D");
}

#[test]
fn it_is_help_only_to_a_game_that_it_was_open_for() {
    let mut player = Player::new("--plates 1");
    player.keys("1 3 l").wait(1.0);
    assert!(player.game().is_won() && !player.game().is_helped());

    let mut player = Player::new("--plates 3");
    assert!(player.keys("1 3 l").click("Restart").game().is_helped());
    assert!(!player.click("Menu").game().is_helped());
    assert!(!player.click("Play").does_not_see("Recursion").game().is_helped());
}

#[test]
fn escape_closes_the_panel_and_not_the_game() {
    Player::new("--plates 3")
        .keys("l")
        .sees("Recursion")
        .keys("Esc")
        .does_not_see("Recursion")
        .sees("Undo");
}

#[test]
fn the_game_runs_without_it() {
    let data = TempDir::new().unwrap();
    let store = Arc::new(Folder::new(Some(data.path().into())));
    let mut player = Player::with_plugins("--plates 1", store, |all| all.disable::<LearnPlugin>());
    player.keys("l 1 3").does_not_see("Learn").rests_at("//1");
}

#[test]
fn under_auto_play_the_maps_graph_is_drawn_once() {
    let mut player = Player::new("--plates 64 --speed 1000");
    player.keys("l").click("Map").keys("Space").wait(0.2);
    let graph = entity_named(&mut player, "Map").unwrap();
    assert!(player.wait(1.0).game().cursor() > 1000);
    assert_eq!(entity_named(&mut player, "Map"), Some(graph));
}

#[test]
fn the_counters_last_line_is_on_view_in_the_smallest_windows() {
    for (plates, (width, height)) in
        [4, 10, 32, 64].into_iter().flat_map(|n| [(n, (640.0, 360.0)), (n, (360.0, 640.0))])
    {
        let mut player = Player::new(&format!("--plates {plates}"));
        player
            .resize(width, height, 1.0)
            .keys("l n")
            .click("Counter")
            .sees("only other legal move");
        let cut: Vec<_> =
            panel_texts(&mut player).into_iter().filter(|(.., is_whole)| !is_whole).collect();
        assert!(cut.is_empty(), "{plates} plates at {width}: {cut:?}");
    }
}

#[test]
fn a_larger_interface_drops_no_sentence_and_shrinks_nothing() {
    use InterfaceSize::*;
    for (width, height) in [(1280.0, 720.0), (1920.0, 1080.0), (900.0, 500.0), (412.0, 860.0)] {
        for tab in ["Recursion", "Map", "Counter"] {
            let mut player = Player::new("--plates 8");
            player.resize(width, height, 1.0).keys("l n").click(tab);
            let seen = [Small, Normal, Large, Largest].map(|size| {
                player
                    .app
                    .world_mut()
                    .trigger(Adjust::by(move |settings| settings.interface_size = size));
                let map = player.look().look().find_control("Map of positions").unwrap_or_default();
                let words: Vec<_> =
                    panel_texts(&mut player).into_iter().map(|(words, ..)| words).collect();
                (words, map.height())
            });
            for pair in seen.windows(2) {
                assert_eq!(pair[0].0, pair[1].0, "{tab} at {width}");
                assert!(
                    pair[1].1 >= pair[0].1 - 1.0,
                    "the map shrinks from {} to {} at {width}",
                    pair[0].1,
                    pair[1].1
                );
            }
        }
    }
}

#[test]
fn the_board_keeps_its_room_and_the_panel_holds_its_text() {
    for (width, height) in [(640.0, 360.0), (360.0, 640.0), (980.0, 560.0)] {
        for flags in ["--plates 2", "--start 2,1// --target 1/2/"] {
            let mut player = Player::new(flags);
            player.resize(width, height, 1.0).keys("l");
            // The second round has the win card under the panel.
            for (keys, tab) in ["Home", "Home 1 2 n n n"]
                .into_iter()
                .flat_map(|keys| ["Recursion", "Map", "Counter"].map(|tab| (keys, tab)))
            {
                let panel =
                    player.click(tab).keys(keys).wait(1.5).control("Learn panel").inflate(1.0);
                let stage = player.get::<Layout>().stage.size();
                assert!(stage.cmpge(Vec2::new(220.0, 95.0)).all(), "{flags} at {width}: {stage}");
                for (words, rect, is_whole) in panel_texts(&mut player) {
                    assert!(
                        !is_whole || panel.union(rect) == panel,
                        "{words:?} in {tab} at {width}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_scramble_that_joins_the_procedure_keeps_to_it_until_every_call_has_returned() {
    let mut player = Player::new("--start 3/1/2");
    player.keys("l").sees("From no tower does the procedure pass");
    player.keys("n n n").sees("the procedure's move 3 of 7").click("3 plates");
    player.click("Finish this call").wait(6.0).sees("Every call has returned");
}
