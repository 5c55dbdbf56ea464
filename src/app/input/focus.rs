//! Tab, and the keys that the focused control takes.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::Key,
    input_focus::{
        FocusCause, InputFocus,
        tab_navigation::{NavAction, TabGroup, TabIndex, TabNavigation},
    },
    prelude::*,
    ui_widgets::{ScrollArea, ScrollIntoView},
};

use super::keyboard::{KeyPress, may_repeat};
use crate::app::{
    Phase,
    screen::Form,
    ui::{Control, Controls, Nudge, scroll_by},
};

/// More than any screen has controls, so that a search for a usable one ends.
const MOST_TAB_STOPS: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_rebuilt_control, drop_lost_focus).chain().in_set(Phase::Style));
}

#[derive(SystemParam)]
pub(super) struct Focus<'w, 's> {
    focus: ResMut<'w, InputFocus>,
    navigation: TabNavigation<'w, 's>,
    groups: Query<'w, 's, (Entity, &'static TabGroup)>,
    controls: Controls<'w, 's>,
    areas: Query<
        'w,
        's,
        (Entity, &'static ComputedNode, &'static mut ScrollPosition),
        With<ScrollArea>,
    >,
}

impl Focus<'_, '_> {
    /// Says whether a control had the focus.
    pub(super) fn release(&mut self) -> bool {
        let had_focus = self.control().is_some();
        self.focus.clear();
        had_focus
    }

    /// Says whether the key was Tab, or one that the focused control or an open page uses.
    pub(super) fn take_key(&mut self, key: &KeyPress, commands: &mut Commands) -> bool {
        let request = match (&key.label, self.control()) {
            (Key::Tab, _) => {
                self.tab(
                    if key.modifiers.shift { NavAction::Previous } else { NavAction::Next },
                    commands,
                );
                return true;
            }
            (Key::Enter | Key::Space, Some((entity, Control::Button(request)))) => Some(request)
                .filter(|_| {
                    self.controls.is_enabled(entity) && (!key.is_repeat || may_repeat(request))
                }),
            (Key::ArrowLeft | Key::ArrowDown, Some((_, Control::Slider(slider)))) => {
                Some(slider.nudge(Nudge::Down))
            }
            (Key::ArrowRight | Key::ArrowUp, Some((_, Control::Slider(slider)))) => {
                Some(slider.nudge(Nudge::Up))
            }
            (Key::Home, Some((_, Control::Slider(slider)))) => {
                Some(self.controls.slide(slider, 0.0))
            }
            (Key::End, Some((_, Control::Slider(slider)))) => {
                Some(self.controls.slide(slider, 1.0))
            }
            (Key::ArrowUp, _) => return self.scroll(-0.2),
            (Key::ArrowDown, _) => return self.scroll(0.2),
            (Key::PageUp, _) => return self.scroll(-0.9),
            (Key::PageDown, _) => return self.scroll(0.9),
            _ => return false,
        };
        if let Some(request) = request {
            commands.trigger(request);
        }
        true
    }

    fn control(&self) -> Option<(Entity, Control)> {
        let entity = self.focus.get().filter(|&entity| self.controls.is_reachable(entity))?;
        Some((entity, self.controls.get(entity)?))
    }

    fn tab(&mut self, direction: NavAction, commands: &mut Commands) {
        let page = self.groups.iter().find(|(_, group)| group.modal);
        let mut stop = self.control().map(|(entity, _)| entity);
        for _ in 0..MOST_TAB_STOPS {
            let next = match (stop, page) {
                (Some(entity), _) => {
                    self.navigation.navigate(&InputFocus::from_entity(entity), direction)
                }
                (None, page) => self.navigation.navigate_internal(None, direction, page),
            };
            let Ok(entity) = next else { return };
            if self.controls.is_reachable(entity) && self.controls.is_enabled(entity) {
                self.focus.set(entity, FocusCause::Navigated);
                return commands.trigger(ScrollIntoView { entity });
            }
            stop = Some(entity);
        }
    }

    /// Scrolls by a share of the height on view, and says whether there was more to see.
    fn scroll(&mut self, share: f32) -> bool {
        let mut could_scroll = false;
        for (entity, node, mut position) in &mut self.areas {
            let distance = share * node.size().y * node.inverse_scale_factor();
            could_scroll |=
                self.controls.is_reachable(entity) && scroll_by(node, &mut position, distance);
        }
        could_scroll
    }
}

/// A change of form builds every control anew. The focus goes to the one that does the same.
fn follow_rebuilt_control(
    form: Res<Form>,
    stops: Query<(Entity, &Control), With<TabIndex>>,
    mut focus: ResMut<InputFocus>,
    mut focused: Local<Option<Control>>,
) {
    if form.is_changed()
        && focus.get().is_some()
        && let Some((entity, _)) = stops.iter().find(|(_, control)| Some(**control) == *focused)
    {
        focus.set(entity, FocusCause::Navigated);
    }
    *focused = focus.get().and_then(|entity| Some(*stops.get(entity).ok()?.1));
}

/// AccessKit stops updating while the focus is on something that is gone.
fn drop_lost_focus(mut focus: ResMut<InputFocus>, controls: Controls) {
    if focus
        .get()
        .is_some_and(|entity| controls.get(entity).is_none() || !controls.is_reachable(entity))
    {
        focus.clear();
    }
}
