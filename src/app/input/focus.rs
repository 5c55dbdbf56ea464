//! Tab, and the keys that the focused control takes.

use bevy::input::keyboard::Key;
use bevy::input_focus::FocusCause;
use bevy::input_focus::tab_navigation::{NavAction, TabNavigation};
use bevy::ui_widgets::{ScrollArea, ScrollIntoView};

use super::bindings::{Bind, Binding, Chord, Precedence};
use super::keyboard::KeyIsHeld;
use crate::app::gameplay::prelude::*;
use crate::app::theme::controls::{AccessibleName, Controls, Repeats};
use crate::app::theme::{Styling, scrolling::scroll_by};

/// More than any screen has controls, so that a search for a usable one ends.
const MOST_TAB_STOPS: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Openers>().add_observer(note_opener);
    app.add_observer(tab).add_observer(use_focused_control).add_observer(scroll);
    app.add_observer(|_: On<ReleaseFocus>, mut focus: ResMut<InputFocus>| focus.clear());
    app.add_systems(
        Update,
        (keep_focus, return_focus).chain().in_set(Phase::Style).after(Styling::Apply),
    );

    let on_button = |world: &World| matches!(focused(world), Some(Control::Button(_)));
    let on_slider = |world: &World| matches!(focused(world), Some(Control::Slider(_)));
    let has_page = |page: &State<Page>| *page != Page::None;
    for binding in [
        Binding::new([Key::Tab], Tab(NavAction::Next)).repeating().help("key-focus"),
        Binding::new([Chord::from(Key::Tab).shifted()], Tab(NavAction::Previous)).repeating(),
        Binding::new([Key::Enter, Key::Space], Use::Press).when_world(on_button).repeating(),
        Binding::new([Key::ArrowLeft, Key::ArrowDown], Use::Down).when_world(on_slider).repeating(),
        Binding::new([Key::ArrowRight, Key::ArrowUp], Use::Up).when_world(on_slider).repeating(),
        Binding::new([Key::Home], Use::Slide(0.0)).when_world(on_slider),
        Binding::new([Key::End], Use::Slide(1.0)).when_world(on_slider),
        Binding::new([Key::Escape], ReleaseFocus).when_world(|world| focused(world).is_some()),
        Binding::new([Key::PageUp], Scroll(-0.9)).repeating().help("key-scroll"),
        Binding::new([Key::PageDown], Scroll(0.9)).repeating().help("key-scroll"),
        Binding::new([Key::ArrowUp], Scroll(-0.2)).when(has_page).repeating(),
        Binding::new([Key::ArrowDown], Scroll(0.2)).when(has_page).repeating(),
    ] {
        app.bind(binding.over(Precedence::Focus));
    }
}

#[derive(Event, Clone, Copy)]
struct Tab(NavAction);

#[derive(Event, Clone, Copy)]
struct ReleaseFocus;

#[derive(Event, Clone, Copy)]
enum Use {
    Press,
    Down,
    Up,
    Slide(f32),
}

/// By this share of the height on view.
#[derive(Event, Clone, Copy)]
pub struct Scroll(pub f32);

fn focused(world: &World) -> Option<&Control> {
    world.get(world.resource::<InputFocus>().get()?)
}

fn use_focused_control(
    how: On<Use>,
    focus: Res<InputFocus>,
    is_held: Res<KeyIsHeld>,
    controls: Controls,
    repeating: Query<(), With<Repeats>>,
    mut commands: Commands,
) {
    let Some(entity) = focus.get() else { return };
    commands.queue(match (*how, controls.usable(entity)) {
        (Use::Press, Some(Control::Button(signal))) if !is_held.0 || repeating.contains(entity) => {
            signal.clone()
        }
        (Use::Down, Some(Control::Slider(slider))) => slider.down.clone(),
        (Use::Up, Some(Control::Slider(slider))) => slider.up.clone(),
        (Use::Slide(fraction), Some(Control::Slider(slider))) => slider.slide(fraction),
        _ => return,
    });
}

fn tab(
    tab: On<Tab>,
    navigation: TabNavigation,
    groups: Query<(Entity, &TabGroup)>,
    controls: Controls,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let page = groups.iter().find(|(_, group)| group.modal);
    let mut stop = focus.get().filter(|&entity| controls.is_reachable(entity));
    for _ in 0..MOST_TAB_STOPS {
        let next = match stop {
            Some(entity) => navigation.navigate(&InputFocus::from_entity(entity), tab.0),
            None => navigation.navigate_internal(None, tab.0, page),
        };
        let Ok(entity) = next else { return };
        if controls.usable(entity).is_some() {
            focus.set(entity, FocusCause::Navigated);
            return commands.trigger(ScrollIntoView { entity });
        }
        stop = Some(entity);
    }
}

fn scroll(
    share: On<Scroll>,
    controls: Controls,
    areas: Query<(Entity, &ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    for (entity, node, mut position) in areas {
        if controls.is_reachable(entity) {
            scroll_by(node, &mut position, share.0 * node.size().y * node.inverse_scale_factor());
        }
    }
}

/// When a control is built again, the focus goes to the new one of the same name. Otherwise it is
/// dropped: AccessKit stops updating while the focus is on something that is gone.
fn keep_focus(
    controls: Controls,
    names: Query<(Entity, Ref<AccessibleName>), With<Control>>,
    mut focus: ResMut<InputFocus>,
    mut last_name: Local<Option<AccessibleName>>,
) {
    let Some(entity) = focus.get() else { return };
    match names.get(entity) {
        Ok((_, name)) if controls.is_reachable(entity) => {
            *last_name = Some(AccessibleName(name.0.clone()))
        }
        _ => {
            let is_heir = |heir: Entity, name: &Ref<AccessibleName>| {
                name.is_added()
                    && Some(&**name) == last_name.as_ref()
                    && controls.is_reachable(heir)
            };
            match names.iter().find(|(heir, name)| is_heir(*heir, name)) {
                Some((heir, _)) => focus.set(heir, FocusCause::Navigated),
                None => focus.clear(),
            }
        }
    }
}

/// The controls that opened the pages. They go by name, since a page is built anew on a return.
#[derive(Resource, Default)]
struct Openers {
    /// From the screen up.
    waiting: Vec<Opener>,
    /// The one whose page has just come back.
    due: Option<Phrase>,
}

struct Opener {
    /// The page that it is on.
    page: Page,
    name: Option<Phrase>,
}

fn note_opener(
    show: On<Show>,
    (page, focus): (Res<State<Page>>, Res<InputFocus>),
    names: Query<&AccessibleName>,
    mut openers: ResMut<Openers>,
) {
    // A change of screen closes pages without a `Show`.
    if *page == Page::None {
        openers.waiting.clear();
    }
    match openers.waiting.iter().position(|opener| opener.page == show.0) {
        _ if *page == show.0 => {}
        Some(depth) => {
            openers.due = openers.waiting[depth].name.take();
            openers.waiting.truncate(depth);
        }
        None => {
            let focused = focus.get().and_then(|entity| names.get(entity).ok());
            let name = openers.due.take().or(focused.map(|name| name.0.clone()));
            openers.waiting.push(Opener { page: **page, name });
        }
    }
}

fn return_focus(
    controls: Controls,
    names: Query<(Entity, &AccessibleName)>,
    mut openers: ResMut<Openers>,
    mut focus: ResMut<InputFocus>,
) {
    let Some(due) = openers.due.take() else { return };
    let is_opener =
        |entity, name: &AccessibleName| name.0 == due && controls.usable(entity).is_some();
    if let Some((opener, _)) = names.iter().find(|&(entity, name)| is_opener(entity, name)) {
        focus.set(opener, FocusCause::Navigated);
    }
}
