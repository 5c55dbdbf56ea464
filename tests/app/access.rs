//! The tree that a screen reader is given.

use std::time::Duration;

use accesskit::{Action, NodeId, Role, Toggled, TreeId};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest},
    prelude::*,
};
use hanoi::app::engine::wake::Wake;

use crate::player::Player;

pub fn listener(flags: &str) -> Player {
    let mut player = Player::new(flags);
    player.get::<AccessibilityRequested>().set(true);
    player.look();
    player
}

fn request(entity: Entity, action: Action) -> ActionRequest {
    ActionRequest(accesskit::ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: NodeId(entity.to_bits()),
        data: None,
    })
}

impl Player {
    fn tree(&mut self) -> Vec<(Entity, accesskit::Node)> {
        let mut nodes = self.app.world_mut().query::<(Entity, &AccessibilityNode)>();
        nodes
            .iter(self.app.world())
            .filter(|(_, node)| !node.is_hidden())
            .map(|(entity, node)| (entity, node.0.clone()))
            .collect()
    }

    #[track_caller]
    fn node(&mut self, role: Role, name: &str) -> (Entity, accesskit::Node) {
        let found = self
            .tree()
            .into_iter()
            .find(|(_, node)| node.role() == role && node.label() == Some(name));
        found.unwrap_or_else(|| panic!("no {role:?} is named {name:?}"))
    }

    #[track_caller]
    fn act(&mut self, role: Role, name: &str, action: Action) -> &mut Self {
        let (entity, node) = self.node(role, name);
        assert!(node.supports_action(action));
        self.app.world_mut().write_message(request(entity, action));
        self.look()
    }

    pub fn hears(&mut self) -> String {
        let (_, status) = self.tree().into_iter().find(|(_, node)| node.live().is_some()).unwrap();
        assert_eq!(status.role(), Role::Label, "macOS speaks only a value");
        status.value().unwrap_or_default().to_owned()
    }
}

#[test]
fn every_control_on_screen_has_a_name_and_a_role() {
    let mut player = listener("");
    for keys in ["+", "Enter", "l"] {
        let controls = player.keys(keys).nodes::<AccessibleLabel>(|label| &label.0);
        assert!(controls.len() > 8);
        let tree = player.tree();
        for (name, _) in controls {
            let node = tree.iter().find(|(_, node)| node.label() == Some(&name));
            assert!(
                node.is_some_and(|(_, node)| matches!(
                    node.role(),
                    Role::Button
                        | Role::RadioButton
                        | Role::RadioGroup
                        | Role::Tab
                        | Role::TabList
                        | Role::Slider
                        | Role::Group
                )),
                "{name:?}"
            );
            assert!(!name.is_empty());
        }
    }
    assert!(player.node(Role::Button, "Undo").1.is_disabled());
    assert_eq!(player.node(Role::Button, "Learn").1.toggled(), Some(Toggled::True));
    assert_eq!(player.keys("Home").node(Role::Slider, "Timeline").1.value(), Some("Move 0 of 31"));
}

#[test]
fn a_screen_reader_can_play_and_hears_each_move_and_refusal() {
    let mut player = listener("");
    player.act(Role::Slider, "Plates", Action::Decrement).act(Role::Button, "Play", Action::Click);
    player.act(Role::Button, "Peg A: 3, 2, 1", Action::Click).act(
        Role::Button,
        "Peg C, the goal: empty",
        Action::Click,
    );
    assert_eq!(player.hears(), "Plate 1 from A to C");
    assert_eq!(player.keys("1").keys("3").hears(), "Plate 2 is larger than plate 1");
    let first = player.keys("2").hears();
    assert_ne!(player.keys("2").hears(), first, "a repeated refusal must be spoken again");
}

#[test]
fn an_action_that_arrives_late_in_a_frame_gets_another_frame() {
    let mut player = listener("");
    let (play, _) = player.wait(1.0).node(Role::Button, "Play");
    let arrive = move |mut actions: MessageWriter<ActionRequest>| {
        _ = actions.write(request(play, Action::Click))
    };
    player
        .app
        .add_systems(PostUpdate, arrive.in_set(AccessibilitySystems::Update).run_if(run_once));
    assert_eq!(player.frame(0.0).get::<Wake>().sleep(), Some(Duration::ZERO));
}

#[test]
fn a_page_hides_what_lies_under_it() {
    let mut player = listener("");
    let tree = player.act(Role::Button, "Settings", Action::Click).tree();
    let buttons: Vec<_> = tree.iter().filter_map(|(_, node)| node.label()).collect();
    assert!(buttons.contains(&"High contrast") && !buttons.contains(&"Play"));
    assert!(
        tree.iter().any(|(_, node)| node.role() == Role::Label && node.value() == Some("Theme"))
    );
}

#[test]
fn options_and_toggles_are_announced_as_what_they_are() {
    let mut player = listener("");
    player.act(Role::Button, "Settings", Action::Click).node(Role::RadioGroup, "Theme");
    let state = |player: &mut Player, role, name| player.node(role, name).1.toggled();
    assert_eq!(state(&mut player, Role::RadioButton, "Light"), Some(Toggled::False));
    player.act(Role::RadioButton, "Light", Action::Click).act(
        Role::CheckBox,
        "Mute",
        Action::Click,
    );
    assert_eq!(state(&mut player, Role::RadioButton, "Light"), Some(Toggled::True));
    assert_eq!(state(&mut player, Role::CheckBox, "Mute"), Some(Toggled::True));
}

#[test]
fn a_target_is_read_out_and_each_peg_says_what_it_needs() {
    let mut player = listener("--start 3//2,1 --target 2,1//3");
    player.node(Role::Image, "Build this: Peg A: 2, 1; Peg B: empty; Peg C: 3");
    player.node(Role::Button, "Peg A: 3. In the target: 2, 1");
}
