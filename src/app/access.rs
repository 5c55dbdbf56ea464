//! The game for a screen reader: names, roles and actions, and a voice for each move.

use accesskit::{Action, ActionData, Live, Role, Toggled};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{
    Phase,
    autoplay::Solver,
    rest::Wake,
    ui::{Control, Controls, Decoration, Fraction, Label, Nudge, Reading, Selected, hint_text},
    validation::{Happening, OnScreen, Outcome},
};
use crate::{game::Motion, words::counted};

/// Faster than this, in moves a second, speech could not keep up.
const FASTEST_SPOKEN: f64 = 4.0;

pub(super) fn plugin(app: &mut App) {
    // With a node for every container, the tree keeps the order that the screen has.
    app.register_required_components_with::<Node, AccessibilityNode>(|| {
        accesskit::Node::new(Role::GenericContainer).into()
    });
    app.add_message::<ActionRequest>();
    app.add_systems(Startup, spawn_announcer);
    app.add_systems(Update, obey_actions.in_set(Phase::Input));
    // Bevy passes actions on late in a frame, so it takes another to obey them.
    app.add_systems(
        PostUpdate,
        (|mut wake: ResMut<Wake>| wake.now())
            .after(AccessibilitySystems::Update)
            .run_if(on_message::<ActionRequest>),
    );
    app.add_systems(
        Update,
        (describe_controls, describe_text, announce)
            .after(Phase::Style)
            .run_if(|requested: Res<AccessibilityRequested>| requested.get()),
    );
}

#[derive(Component)]
struct Announcer;

fn spawn_announcer(mut commands: Commands) {
    let mut node = accesskit::Node::new(Role::Status);
    node.set_live(Live::Polite);
    commands.spawn((Name::new("Announcer"), Announcer, AccessibilityNode(node)));
}

fn obey_actions(
    mut actions: MessageReader<ActionRequest>,
    controls: Controls,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    for action in actions.read() {
        let entity = Entity::try_from_bits(action.target_node.0);
        let Some(entity) =
            entity.filter(|&entity| controls.is_reachable(entity) && controls.is_enabled(entity))
        else {
            continue;
        };
        let request = match (action.action, controls.get(entity), &action.data) {
            (Action::Click, Some(Control::Button(request)), _) => request,
            (Action::Increment, Some(Control::Slider(slider)), _) => slider.nudge(Nudge::Up),
            (Action::Decrement, Some(Control::Slider(slider)), _) => slider.nudge(Nudge::Down),
            (
                Action::SetValue,
                Some(Control::Slider(slider)),
                Some(ActionData::NumericValue(percent)),
            ) if percent.is_finite() => {
                controls.slide(slider, (percent / 100.0).clamp(0.0, 1.0) as f32)
            }
            (Action::Focus, Some(_), _) => {
                focus.set(entity, FocusCause::Navigated);
                continue;
            }
            _ => continue,
        };
        commands.trigger(request);
    }
}

fn describe_controls(
    controls: Controls,
    mut nodes: Query<
        (
            Entity,
            &mut AccessibilityNode,
            Option<&Label>,
            Option<&Selected>,
            Option<(&Fraction, &Reading)>,
        ),
        With<Node>,
    >,
) {
    for (entity, mut node, label, selected, value) in &mut nodes {
        if controls.is_reachable(entity) {
            node.clear_hidden()
        } else {
            node.set_hidden()
        }
        let Some(label) = label else { continue };
        node.set_label(label.0.as_str());
        let (role, actions): (Role, &[Action]) = match controls.get(entity) {
            Some(Control::Button(_)) => (Role::Button, &[Action::Focus, Action::Click]),
            Some(Control::Slider(_)) => (
                Role::Slider,
                &[Action::Focus, Action::Increment, Action::Decrement, Action::SetValue],
            ),
            None => (Role::Group, &[]),
        };
        node.set_role(role);
        actions.iter().for_each(|&action| node.add_action(action));
        if controls.is_enabled(entity) {
            node.clear_disabled()
        } else {
            node.set_disabled()
        }
        if let Some(selected) = selected {
            node.set_toggled(Toggled::from(selected.0));
        }
        if let Some((fraction, reading)) = value {
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(100.0);
            node.set_numeric_value(f64::from(fraction.0) * 100.0);
            node.set_value(reading.0.as_str());
        }
    }
}

fn describe_text(mut texts: Query<(&Text, &mut AccessibilityNode), Without<Decoration>>) {
    for (text, mut node) in &mut texts {
        node.set_role(Role::Label);
        node.set_value(text.as_str());
    }
}

fn announce(
    mut outcomes: MessageReader<Outcome>,
    game: Res<OnScreen>,
    solver: Res<Solver>,
    mut announcer: Single<&mut AccessibilityNode, With<Announcer>>,
) {
    let is_too_fast = solver.is_playing() && solver.rate() > FASTEST_SPOKEN;
    let sentences: Vec<String> = outcomes
        .read()
        .filter(|_| !is_too_fast)
        .filter_map(|outcome| sentence(outcome, &game))
        .collect();
    if sentences.is_empty() {
        return;
    }
    let mut speech = sentences.join(". ");
    // Only a change is spoken, and the same refusal may come twice.
    if announcer.label() == Some(&speech) {
        speech.push('.');
    }
    announcer.set_label(speech);
}

fn sentence(outcome: &Outcome, game: &OnScreen) -> Option<String> {
    Some(match &outcome.event {
        Happening::Opened => return None,
        Happening::Lifted(plate) => format!("Lifted plate {plate}"),
        Happening::PutBack(plate) => format!("Put plate {plate} back"),
        Happening::Refused { why, .. } => why.to_string(),
        Happening::Hinted(best) => hint_text(*best, game),
        Happening::Changed(change) => {
            let what = match change.motion {
                Motion::Step(step) => {
                    format!("Plate {} from {} to {}", step.plate(), step.from(), step.to())
                }
                Motion::Jump => format!("At move {}", game.cursor()),
            };
            if change.won {
                format!("{what}. Solved in {}", counted(game.cursor(), "move"))
            } else {
                what
            }
        }
    })
}
