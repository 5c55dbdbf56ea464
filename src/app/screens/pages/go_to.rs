//! Going to a move by its number.
//!
//! The field is not Bevy's `EditableText`. That takes its keys from the focus dispatch, which gives
//! a whole frame's keys to one entity, and applies them later in the frame. So G, digits and Enter
//! typed within one frame would be lost. It could serve if edits were applied as they are made.

use bevy::input_focus::FocusCause;

use super::frame::{PagePosition, add_page};
use crate::app::engine::platform::{AskForPaste, Pasted};
use crate::app::input::bindings::Stroke;
use crate::app::input::prelude::*;
use crate::app::theme::controls::{Repeats, control};
use crate::app::theme::slider::ValueText;

/// More digits than the longest solution has, and fewer than would overflow.
const TOO_LARGE: u128 = 10u128.pow(33);
/// What the languages put between groups of digits.
const GROUP_MARKS: [char; 9] = [',', '.', ' ', '\u{a0}', '\u{2009}', '\u{202f}', '\'', '’', '_'];

pub(super) fn plugin(app: &mut App) {
    let position = PagePosition::Centred { max_width: 460.0 };
    add_page(app, Page::GoTo, say!("go-to-a-move"), position, contents);
    app.init_resource::<Typed>().add_observer(edit).add_observer(paste).add_observer(focus_field);
    app.add_systems(OnEnter(Page::GoTo), |mut typed: ResMut<Typed>| *typed = Typed::default());
    app.bind(Binding::new(['g'], Show(Page::GoTo)).when(is_at(Screen::Game)).help("key-go-to"));

    let digits = (0..).zip('0'..='9').map(|(digit, printed)| {
        Binding::new([Stroke::DigitPlace(digit), Stroke::Printed(printed)], Edit::Digit(digit))
            .repeating()
    });
    let is_on_no_button = |world: &World| {
        let focus = world.resource::<InputFocus>().get();
        focus.is_none_or(|focused| world.get::<Look>(focused).is_none())
    };
    let others = [
        Binding::new([Key::Backspace], Edit::Erase).repeating(),
        Binding::new([Key::Enter], Edit::Submit).when_world(is_on_no_button),
    ];
    // A browser pastes by itself.
    let paste = (!IS_BROWSER).then(|| Binding::new([Chord::command('v')], AskForPaste));
    for binding in digits.chain(others).chain(paste) {
        app.bind(binding.when(|page: &State<Page>| *page == Page::GoTo).over(Precedence::Page));
    }
}

#[derive(Resource, Default)]
struct Typed {
    number: Option<u128>,
    /// The last edit was a paste of something else.
    was_refused: bool,
}

#[derive(Event, Clone, Copy)]
enum Edit {
    Digit(u8),
    Erase,
    Submit,
}

#[derive(Component)]
struct Field;

#[derive(Event, Clone, Copy)]
struct FocusField;

impl Typed {
    fn is_past_the_end(&self, game: &CurrentGame) -> bool {
        self.number.is_some_and(|number| number > last_move(game))
    }

    fn written(&self) -> Phrase {
        self.number.map(Phrase::bare).unwrap_or_default()
    }

    fn guidance(&self, game: &CurrentGame) -> Phrase {
        if self.was_refused {
            say!("go-to-not-a-number")
        } else if self.is_past_the_end(game) {
            say!("go-to-past-the-end", last = last_move(game))
        } else {
            say!("go-to-range", last = last_move(game))
        }
    }
}

/// The illegal move that ends a list has a number too.
fn last_move(game: &CurrentGame) -> u128 {
    let ends_illegally = game.followed_list().is_some_and(|list| list.report.illegal.is_some());
    game.length() + u128::from(ends_illegally)
}

fn contents(ui: &mut Builder, form: Form) {
    let gap = form.sizes().gap;
    field(ui, form);
    let paint = |typed: &Typed, game: &CurrentGame| {
        let is_wrong = typed.was_refused || typed.is_past_the_end(game);
        if is_wrong { Paint::Warning } else { Paint::DimText }
    };
    ui.spawn((caption(Typed::guidance), ink(paint), centred()));

    // A touch screen has no keys.
    ui.spawn(grid(5, gap)).with_children(|ui| {
        for digit in (1..=9).chain([0]) {
            button(Phrase::bare(digit), Edit::Digit(digit)).spawn(ui);
        }
        icon_button(say!("go-to-paste"), Icon::ClipboardPaste, AskForPaste).spawn(ui);
        icon_button(say!("go-to-erase"), Icon::Delete, Edit::Erase).spawn(ui).insert(Repeats);
        let can_go = |typed: &Typed, game: &CurrentGame| {
            typed.number.is_some() && !typed.is_past_the_end(game)
        };
        button(say!("go-to-go"), Edit::Submit)
            .primary()
            .spawn(ui)
            .insert(enabled_if(can_go))
            .edit_node(|node| node.grid_column = GridPlacement::span(3));
    });
}

fn field(ui: &mut Builder, form: Form) {
    let sizes = form.sizes();
    let node =
        row(2.0).centred().bordered(1.0).rounded(CONTROL_RADIUS).padded(px(sizes.gap).horizontal());
    let node = Node { min_height: px(sizes.control + sizes.gap), ..node };
    ui.spawn((
        (Field, node, Edge(Paint::Track)),
        control(Control::Button(FocusField.into()), Role::TextInput),
        (accessible_name(say!("go-to-field")), live(Typed::written).map(ValueText)),
        children![
            (text(Typed::written, Type::Subheading, Paint::Text), centred(), Decoration),
            (rigid().sized(px(2), px(22)), Fill(Paint::AccentText)),
        ],
    ));
    ui.commands().trigger(FocusField);
}

fn focus_field(
    _: On<FocusField>,
    field: Single<Entity, With<Field>>,
    mut focus: ResMut<InputFocus>,
) {
    focus.set(*field, FocusCause::Navigated);
}

fn edit(edit: On<Edit>, game: Res<CurrentGame>, mut typed: ResMut<Typed>, mut commands: Commands) {
    typed.was_refused = false;
    match (*edit, typed.number) {
        (Edit::Digit(digit), so_far) => {
            let longer = so_far.unwrap_or(0) * 10 + u128::from(digit);
            typed.number = if longer < TOO_LARGE { Some(longer) } else { so_far };
        }
        (Edit::Erase, Some(number)) => typed.number = (number >= 10).then_some(number / 10),
        (Edit::Submit, Some(number)) if !typed.is_past_the_end(&game) => {
            commands.trigger(Show(Page::None));
            commands.trigger(Act(Action::Seek(number)));
        }
        _ => {}
    }
}

fn paste(
    pasted: On<Pasted>,
    page: Res<State<Page>>,
    mut typed: ResMut<Typed>,
    mut wake: ResMut<Wake>,
) {
    if *page == Page::GoTo {
        let number = read_number(&String::from_utf8_lossy(&pasted.0));
        *typed = Typed { number: number.or(typed.number), was_refused: number.is_none() };
        wake.settle();
    }
}

/// Digits, which may be grouped. The last group must have three, so that `1.5` is not taken for 15.
fn read_number(text: &str) -> Option<u128> {
    let groups: Vec<&str> = text.trim().split(GROUP_MARKS).collect();
    let is_whole = match groups.as_slice() {
        [first, middle @ .., last] => {
            (1..=3).contains(&first.len())
                && middle.iter().all(|group| (2..=3).contains(&group.len()))
                && last.len() == 3
        }
        _ => true,
    };
    groups.concat().parse().ok().filter(|&number| is_whole && number < TOO_LARGE)
}
