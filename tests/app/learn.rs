//! The Learn panel at work. Its models are tested in `tests/core`.

use std::{fs, sync::Arc};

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

use crate::{access::listener, player::Player};

/// Learn, open on a list of moves for three plates.
fn replaying(moves: &str) -> Player {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, moves.replace(' ', "\n")).unwrap();
    let mut player = Player::new(&format!("--plates 3 --moves {}", file.path().display()));
    player.keys("l");
    player
}

/// The names of the tree's lit bars, outermost first.
fn stack(player: &mut Player) -> Vec<String> {
    let mut bars = player.app.world_mut().query_filtered::<&AccessibleLabel, With<Checked>>();
    let lit = bars.iter(player.app.world()).filter_map(|name| name.0.split_once(" · Move"));
    let mut names: Vec<_> = lit.map(|(call, _)| call.to_owned()).collect();
    names.sort_by(|one, other| other.cmp(one));
    names
}

/// The line of code that has a ground.
fn lit_line(player: &mut Player) -> String {
    let world = player.app.world_mut();
    let mut texts = world.query::<(&Text, &Type, &ChildOf)>();
    let has_ground = |line: Entity| world.get::<BackgroundColor>(line).unwrap().0.alpha() > 0.0;
    let lit = texts
        .iter(world)
        .filter(|(_, kind, line)| **kind == Type::Code && has_ground(line.parent()));
    lit.map(|(text, ..)| text.as_str()).collect()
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
    assert_eq!(stack(player.keys("l")), ["2 plates  A → C"]);
    assert_eq!(stack(player.click("Step").keys("s s")), ["2 plates  A → C", "1 plate  A → B"]);
    player.keys("s s s s").sees("n = 0").sees("nothing to move").rests_at("2,1//");
    player.keys("s").sees("plate 1 goes from A to B").rests_at("2/1/");
    player.keys("s s n").sees("plate 2 goes from").keys("u").sees("plate 1 goes from");
    player.keys("End s s s s s s s").sees("Every call has returned");
}

#[test]
fn the_code_is_clean_and_the_values_stand_beside_it() {
    let mut player = Player::new("--plates 4");
    player.keys("l n n n n n").sees("move(n − 1, from, spare, to)\n").sees("if n is 0: return\n");
    player.sees("n = 1\n").sees("from = C\n").sees("to = A\n").sees("spare = B\n");
    assert_eq!(lit_line(&mut player), "carry plate n: from → to");
    assert_eq!(
        stack(&mut player),
        ["4 plates  A → C", "3 plates  A → B", "2 plates  C → B", "1 plate  C → A"]
    );
}

#[test]
fn a_bar_is_as_wide_as_its_moves() {
    let mut player = Player::new("--plates 4");
    let tree = player.keys("l").look().control("Call tree");
    for (name, first, moves) in
        [("3 plates  B → C", 8.0, 7.0), ("1 plate  C → A · Move 5", 4.0, 1.0)]
    {
        let (bar, unit) = (player.control(name), tree.width() / 15.0);
        assert!((bar.min.x - tree.min.x - first * unit).abs() < 3.0, "{name}");
        assert!((bar.width() - moves * unit).abs() < 4.0, "{name}");
    }
}

#[test]
fn a_call_is_outlined_when_pointed_at_and_gone_to_when_pressed() {
    let mut player = Player::new("--plates 4");
    let has_marks = |player: &mut Player| entity_named(player, "Learn marks").is_some();
    assert!(!has_marks(player.keys("l n")));
    let call = player.control("3 plates  B → C").center();
    assert!(has_marks(player.point(call).look()));
    player.click_at(call).rests_at("/3,2,1/4").sees("to move 3 plates from B to C");
    assert_eq!(lit_line(&mut player), "move(n, from, to, spare):");
    player.click("2 plates  C → B").rests_at("4/3/2,1");
    player.click("Finish this call").wait(4.0).rests_at("4/3,2,1/");
}

#[test]
fn a_tall_tower_has_no_more_bars_and_even_its_outermost_call_finishes() {
    let nodes = |player: &mut Player| player.keys("l n").nodes::<Node>(|_| "").len();
    let mut player = Player::new("--plates 64");
    assert_eq!(nodes(&mut player), nodes(&mut Player::new("--plates 6")));
    player.sees("59 more calls").click("5 plates").sees("58 more calls").sees("n = 5");
    player.keys("l l").sees("n = 64").click("Finish this call");
    assert!(player.wait(10.5).game().is_solved());
}

#[test]
fn a_clicker_steps_the_recursion_and_a_screen_reader_hears_each_step() {
    let mut player = listener("--plates 2");
    assert_eq!(player.keys("l PageDown").hears(), "Here n is 2, so there is work to do.");
    assert!(player.keys("PageUp").hears().starts_with("This call is to move 2 plates from A to C"));
    player.keys(&["PageDown"; 8].join(" ")).rests_at("2/1/");
    player.click("Map").keys(&["PageDown"; 8].join(" ")).rests_at("2/1/");
}

#[test]
fn the_panel_goes_wherever_it_leaves_the_plates_larger() {
    for (plates, is_below) in [(4, true), (10, true), (64, false)] {
        for (width, height) in [(1024.0, 768.0), (1920.0, 1080.0)] {
            let mut player = Player::new(&format!("--plates {plates}"));
            player.resize(width, height, 1.0).keys("l").look();
            let has_full_width = player.get::<Layout>().stage.width() == width;
            assert_eq!(has_full_width, is_below, "{plates} plates at {width}");
            assert!(panel_texts(&mut player).iter().all(|&(.., is_whole)| is_whole));
        }
    }
}

#[test]
fn the_panel_gives_hints_and_refusals_in_the_readouts_place() {
    let mut player = Player::new("--plates 3");
    player.keys("l 1 3 1 3").sees("Plate 2 is larger than plate 1");
    player.keys("h").sees("Move plate 2 from A to B");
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
fn only_the_tabs_that_apply_are_offered() {
    for (flags, offered) in [
        ("--plates 3", [true, true, true]),
        ("--start 4/1/3,2", [true, true, false]),
        ("--rules cyclic", [false, true, false]),
        ("--start 3,2,1// --target 1/3/2", [false, true, false]),
        ("--pegs 4", [false, false, false]),
    ] {
        let mut player = Player::new(flags);
        player.keys("l");
        let found = ["Recursion", "Map", "Counter"].map(|tab| player.find_control(tab).is_some());
        assert_eq!(found, offered, "{flags}");
    }
}

#[test]
fn from_a_start_that_is_no_tower_it_shows_the_plan_from_here() {
    let mut player = Player::new("--start 4,1/3/5,2");
    player.keys("l").sees("plan from this position").does_not_see("21").does_not_see("n = ");
    assert!(player.find_control("Plate 4 must reach C, so 1 to 3 must be on B, Move 3").is_some());
    player.keys("PageDown PageDown PageDown").rests_at("/3,2,1/5,4");
    player.sees("Plate 3 must reach C").keys("PageUp").rests_at("4/3,2,1/5");
}

#[test]
fn off_the_path_it_says_which_tower_the_procedure_would_have_moved() {
    // The procedure does pass through this position, on its way from B.
    Player::new("--plates 2")
        .keys("1 3 1 2 3 2 l")
        .sees("On its way from A to C, the procedure never");
}

#[test]
fn after_a_detour_a_bar_leads_only_to_a_position_that_the_game_was_in() {
    let mut player = Player::new("--plates 3");
    player.keys("1 2 2 3 1 2 3 2 l").click("1 plate  C → B").rests_at("3/2/1");
    player.click("3 plates").rests_at("3,2,1//");
    // This way to the procedure's move 3 goes round its move 2.
    let mut player = Player::new("--plates 3");
    player.keys("1 2 1 3 2 1 3 2 1 2 l").click("1 plate  C → B");
    player.sees("came another way").rests_at("3/2,1/");
}

#[test]
fn step_goes_backwards_through_lines_and_moves() {
    let mut player = Player::new("--plates 2");
    player.keys("l");
    let mut seen = Vec::new();
    while !stack(&mut player).is_empty() {
        seen.push((stack(&mut player), lit_line(&mut player), player.position()));
        player.keys("s");
    }
    assert_eq!((seen.len(), player.position().as_str()), (3 * 6 + 4 * 2, "//2,1"));
    for (index, earlier) in seen.into_iter().enumerate().rev() {
        _ = if index % 2 == 0 { player.keys("Shift+s") } else { player.click("Step back") };
        assert_eq!((stack(&mut player), lit_line(&mut player), player.position()), earlier);
    }
}

#[test]
fn a_finished_call_leaves_the_stack_with_those_inside_it() {
    let mut player = Player::new("--plates 4");
    player.keys("l").click("3 plates  A → B").click("Finish this call").wait(6.0);
    assert_eq!(stack(player.rests_at("4/3,2,1/")), ["4 plates  A → C"]);
    player.keys("s").sees("plate 4 goes from A to C").rests_at("/3,2,1/4");
    player.click("Finish this call").wait(6.0).sees("Every call has returned");
    assert!(stack(&mut player).is_empty() && lit_line(&mut player).is_empty());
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
fn in_a_replay_the_sentence_is_never_out_of_view_and_no_bar_leads_past_the_list() {
    for (width, height) in [(1280.0, 720.0), (980.0, 560.0), (640.0, 360.0), (360.0, 640.0)] {
        let mut player = replaying("A->C A->B C->A A->B");
        player.resize(width, height, 1.0).keys("n n");
        let panel = player.control("Learn panel");
        let texts = panel_texts(&mut player);
        let (_, place, is_whole) =
            texts.iter().find(|(words, ..)| words.starts_with("With its way clear")).unwrap();
        assert!(*is_whole && panel.union(*place) == panel, "at {width}");
        player.click("2 plates  B → C").rests_at("3/2/1");
    }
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
}

#[test]
fn a_larger_interface_drops_no_sentence_and_shrinks_neither_words_nor_board() {
    let mut player = Player::new("--plates 4");
    // A bar's label may grow shorter as its type grows larger.
    let prose = |player: &mut Player| {
        let mut texts = panel_texts(player);
        texts.retain(|(words, ..)| words.ends_with(['.', ':', ')']) || words.contains(" = "));
        texts
    };
    let (usual, board) = (prose(player.keys("l s").look()), player.get::<Layout>().stage);
    for size in [InterfaceSize::Large, InterfaceSize::Largest] {
        player.app.world_mut().trigger(Adjust::by(move |settings| settings.interface_size = size));
        let texts = prose(player.wait(0.3));
        assert_eq!(texts.len(), usual.len());
        for ((words, rect, is_on_view), (_, before, _)) in texts.iter().zip(&usual) {
            assert!(is_on_view, "{words} at {size:?}");
            assert!(rect.height() >= before.height() * 0.95, "{words} at {size:?}");
        }
        assert!(player.get::<Layout>().stage.width() > board.width() * 0.95, "{size:?}");
    }
}

#[test]
fn the_procedure_is_in_the_players_language() {
    let mut player = Player::new("--plates 2 --language de");
    player.keys("l").sees("lege Scheibe n").does_not_see("return");
    player.sees("2 Scheiben  A → C");
}

#[test]
fn no_line_of_the_procedure_wraps_in_any_language() {
    for language in Language::all() {
        let mut player = Player::new(&format!("--plates 9 --language {}", language.tag));
        let world = player.keys("l").look().app.world_mut();
        let mut texts = world.query::<(&Type, &ComputedNode)>();
        let code = texts.iter(world).filter(|(kind, _)| **kind == Type::Code);
        let heights: Vec<_> = code.map(|(_, node)| node.size().y < 40.0).collect();
        assert_eq!(heights, [true; 6], "{}", language.tag);
    }
}

#[test]
fn with_more_pegs_it_still_gives_a_best_move() {
    let mut player = Player::new("--plates 1 --pegs 4");
    player.keys("l").until(|player| player.game().minimum().is_some());
    player.sees("a best move is plate 1 from A to D");
}

#[test]
fn with_more_pegs_a_small_panel_shows_the_three_stages() {
    let mut player = Player::new("--plates 15 --pegs 4");
    player.keys("l").sees("Park plates 1 to 10").sees("Carry plates 11 to 15");
    player.sees("A → D · 3 pegs · 31 moves").sees("4 pegs · 49 moves");
    assert!(player.control("Learn panel").height() < 150.0);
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
fn a_larger_interface_drops_no_sentence_and_keeps_most_of_the_map() {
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
                let words: Vec<_> = panel_texts(&mut player)
                    .into_iter()
                    .map(|(words, ..)| words)
                    .filter(|words| words.ends_with(['.', ':', ')']))
                    .collect();
                (words, map.height())
            });
            for pair in seen.windows(2) {
                assert_eq!(pair[0].0, pair[1].0, "{tab} at {width}");
                // On a phone only the text grows, and the map gives way to it.
                assert!(
                    width < height || pair[1].1 >= pair[0].1 * 0.85,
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
        for (flags, tabs) in [
            ("--plates 2", &["Recursion", "Map", "Counter"][..]),
            ("--start 2,1// --target 1/2/", &["Map"]),
        ] {
            let mut player = Player::new(flags);
            player.resize(width, height, 1.0).keys("l");
            // The second round has the win card under the panel.
            for (keys, tab) in ["Home", "Home 1 2 n n n"]
                .into_iter()
                .flat_map(|keys| tabs.iter().map(move |tab| (keys, tab)))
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
