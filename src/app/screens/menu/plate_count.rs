//! Every way to set the number of plates: buttons, a slider, keys, digits and the wheel.

use bevy::{input::mouse::MouseScrollUnit, picking::events::Scroll};

use crate::app::input::prelude::*;
use crate::{app::theme::controls::Repeats, settings::Choice};

/// The plate counts that people really play, and the share of the slider that they get.
const USUAL_PLATES: f32 = 12.0;
const USUAL_SHARE: f32 = 0.7;
/// A digit that follows another within this time makes one number with it.
const TYPING_PAUSE: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(type_digit);
    for (sign, others, change) in [
        ('+', ['='.into(), Key::ArrowRight.into(), Chord::from(Key::ArrowUp)], 1),
        ('-', ['_'.into(), Key::ArrowLeft.into(), Chord::from(Key::ArrowDown)], -1),
    ] {
        let listed = Binding::new([sign], plates_by(change)).help("key-plates-by");
        for binding in [listed, Binding::new(others, plates_by(change))] {
            app.bind(binding.when(is_at(Screen::Menu)).repeating());
        }
    }
    // By what a key prints and not by its place: on a French keyboard the sixth is the minus.
    for (digit, printed) in (0..).zip('0'..='9') {
        let binding = Binding::new([printed], TypeDigit(digit));
        app.bind(binding.when(is_at(Screen::Menu)).help("key-plates-typed"));
    }
}

pub(super) fn spawn(ui: &mut Builder, form: Form) {
    let side = px(form.sizes().control + form.sizes().gap);
    let stepper = |ui: &mut Builder, words: Phrase, picture: Icon, change: i8| {
        let has_effect =
            move |preferences: &Preferences| stepped(preferences.menu, change) != preferences.menu;
        icon_button(words, picture, plates_by(change))
            .spawn(ui)
            .insert((Repeats, enabled_if(has_effect)))
            .edit_node(move |node| (node.width, node.height) = (side, side));
    };
    ui.spawn(column(form.sizes().gap)).observe(follow_wheel).with_children(|ui| {
        ui.spawn(row(form.sizes().gap)).with_children(|ui| {
            stepper(ui, say!("fewer-plates"), Icon::Minus, -1);
            count(ui, form);
            stepper(ui, say!("more-plates"), Icon::Plus, 1);
        });
        let events = Slider::new(slide_to, plates_by(-1), plates_by(1));
        slider(ui, say!("plates-slider"), events, |preferences: &Preferences| {
            (fraction(preferences.menu), say!("plates", n = preferences.menu.plates()))
        });
    });
}

fn count(ui: &mut Builder, form: Form) {
    let number = |preferences: &Preferences| Phrase::bare(preferences.menu.plates());
    let unit = |preferences: &Preferences| say!("plates-unit", n = preferences.menu.plates());
    // The UI does not know a text's baseline, so the smaller is raised to the larger's.
    let raised = Node { margin: px(if form == Form::Wide { 5 } else { 3 }).bottom(), ..default() };
    ui.spawn(Node { align_items: AlignItems::End, ..stretched(row(6.0)).centred() })
        .with_child(text(number, Type::Title, Paint::Text))
        .with_child((text(unit, Type::Body, Paint::DimText), raised));
}

fn stepped(choice: Choice, change: i8) -> Choice {
    choice.with_plates(choice.plates().saturating_add_signed(change))
}

fn plates_by(change: i8) -> Adjust {
    Adjust::by(move |settings| settings.menu = stepped(settings.menu, change))
}

/// Where a choice is along the slider.
fn fraction(choice: Choice) -> f32 {
    let (plates, limit) = (f32::from(choice.plates()), f32::from(choice.plate_limit()));
    if limit <= USUAL_PLATES {
        (plates - 1.0) / (limit - 1.0)
    } else if plates <= USUAL_PLATES {
        USUAL_SHARE * (plates - 1.0) / (USUAL_PLATES - 1.0)
    } else {
        USUAL_SHARE + (1.0 - USUAL_SHARE) * (plates - USUAL_PLATES) / (limit - USUAL_PLATES)
    }
}

fn slide_to(place: f32) -> Adjust {
    let miss = move |choice: &Choice| (fraction(*choice) - place).abs();
    Adjust::by(move |settings| {
        let now = settings.menu;
        let choices = (1..=now.plate_limit()).map(|plates| now.with_plates(plates));
        settings.menu =
            choices.min_by(|one, other| miss(one).total_cmp(&miss(other))).unwrap_or(now);
    })
}

#[derive(Event, Clone, Copy)]
struct TypeDigit(u8);

fn type_digit(
    digit: On<TypeDigit>,
    time: Res<Time<Real>>,
    mut first_digit: Local<Option<(u8, Duration)>>,
    mut commands: Commands,
) {
    let now = time.elapsed();
    let plates = match first_digit.take() {
        Some((tens, typed_at)) if now - typed_at <= TYPING_PAUSE => tens * 10 + digit.0,
        _ => first_digit.insert((digit.0, now)).0,
    };
    if plates > 0 {
        commands
            .trigger(Adjust::by(move |settings| settings.menu = settings.menu.with_plates(plates)));
    }
}

/// A notch of the wheel is one plate. A touchpad's small steps add up to notches.
pub(super) fn follow_wheel(
    mut wheel: On<Pointer<Scroll>>,
    mut notches: Local<f32>,
    mut commands: Commands,
) {
    wheel.propagate(false);
    *notches += match wheel.unit {
        MouseScrollUnit::Line => wheel.y,
        // A browser gives a notch in pixels, and more of them on a denser screen.
        MouseScrollUnit::Pixel => {
            (wheel.y / MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR).clamp(-1.0, 1.0)
        }
    };
    if notches.abs() >= 1.0 {
        commands.trigger(plates_by(*notches as i8));
        *notches = notches.fract();
    }
}
