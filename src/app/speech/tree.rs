//! What Bevy's widget states leave out of a screen reader's tree, and that reader's actions.

use accesskit::{Action, ActionData};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::{input_focus::FocusCause, ui_widgets::ScrollIntoView};

use crate::app::input::prelude::*;
use crate::app::theme::controls::Controls;
use crate::app::theme::slider::{Fraction, ValueText};
use crate::app::{engine::environment::Activity, input::WindowInput};

pub(super) fn install(app: &mut App) {
    app.add_message::<ActionRequest>();
    app.add_systems(Update, obey_actions.in_set(Phase::Input).after(WindowInput));
    // Bevy passes actions on late in a frame, so it takes another to obey them.
    let ask_for_a_frame = |mut wake: ResMut<Wake>| wake.now();
    app.add_systems(
        PostUpdate,
        ask_for_a_frame.after(AccessibilitySystems::Update).run_if(on_message::<ActionRequest>),
    );
}

pub(super) fn is_wanted(requested: Res<AccessibilityRequested>) -> bool {
    requested.get()
}

fn obey_actions(
    mut actions: MessageReader<ActionRequest>,
    controls: Controls,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    for action in actions.read() {
        let Some(entity) = Entity::try_from_bits(action.target_node.0) else { continue };
        let signal = match (action.action, controls.usable(entity), &action.data) {
            (Action::Click, Some(Control::Button(signal)), _) => signal.clone(),
            (Action::Increment, Some(Control::Slider(slider)), _) => slider.up.clone(),
            (Action::Decrement, Some(Control::Slider(slider)), _) => slider.down.clone(),
            (
                Action::SetValue,
                Some(Control::Slider(slider)),
                Some(ActionData::NumericValue(percent)),
            ) if percent.is_finite() => slider.slide((percent / 100.0) as f32),
            (Action::Focus, Some(_), _) => {
                focus.set(entity, FocusCause::Navigated);
                commands.trigger(ScrollIntoView { entity });
                continue;
            }
            _ => continue,
        };
        commands.trigger(Activity::Key);
        commands.queue(signal);
    }
}

pub(super) fn describe(
    controls: Controls,
    words: Res<Words>,
    nodes: Query<
        (
            Entity,
            &mut AccessibilityNode,
            Option<&Control>,
            (Option<&Fraction>, Option<Ref<ValueText>>),
            Option<Ref<LocalizedText>>,
            Has<Decoration>,
        ),
        With<Node>,
    >,
) {
    for (entity, mut node, control, (fraction, reading), text, is_decoration) in nodes {
        if controls.is_reachable(entity) {
            node.clear_hidden()
        } else {
            node.set_hidden()
        }
        let actions: &[Action] = match control.filter(|_| node.role() != Role::GenericContainer) {
            Some(Control::Button(_)) => &[Action::Focus, Action::Click],
            Some(Control::Slider(_)) => {
                &[Action::Focus, Action::Increment, Action::Decrement, Action::SetValue]
            }
            None => &[],
        };
        actions.iter().for_each(|&action| node.add_action(action));
        if let Some(fraction) = fraction {
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(100.0);
            node.set_numeric_value(f64::from(fraction.0) * 100.0);
        }
        if let Some(reading) = reading
            && (reading.is_changed() || words.is_changed() || node.value().is_none())
        {
            node.set_value(words.say(&reading.0));
        }
        // What is drawn may have boxes for characters that a reader can speak.
        if let (Some(text), false) = (text, is_decoration)
            && (text.is_changed() || words.is_changed() || node.value().is_none())
        {
            node.set_role(Role::Label);
            node.set_value(words.say(&text.0));
        }
    }
}
