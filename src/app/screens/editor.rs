//! The editor's screen, where the player sets up a puzzle on the board itself.

use super::frame::{add_screen, bar, bar_end};
use super::{lists::CopyPuzzle, play::stage};
use crate::app::input::prelude::*;
use crate::app::{gameplay::EditDraft, theme::controls::Repeats};
use crate::draft::{Edit, Side, Unplayable};
use crate::puzzle::Fewest;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Editor, column(0.0), || built(lay_out));
    app.add_systems(Update, speak_verdict.in_set(Phase::Show).run_if(in_state(Screen::Editor)));
    app.bind(Binding::new(['e'], Open::Editor).when(is_at(Screen::Menu)).help("key-editor"));
    for binding in [
        Binding::new([Key::Enter], Open::Play),
        Binding::new(['+', '='], EditDraft(Edit::PlatesBy(1))).repeating(),
        Binding::new(['-', '_'], EditDraft(Edit::PlatesBy(-1))).repeating(),
        Binding::new([Chord::command('c')], CopyPuzzle).when(is_playable),
    ] {
        app.bind(binding.when(is_at(Screen::Editor)));
    }
}

fn is_playable(game: &CurrentGame) -> bool {
    game.draft().is_some_and(|draft| draft.puzzle().is_ok())
}

/// The minimum, or why the puzzle cannot be played. `None` until the solver's table is built.
fn verdict(game: &CurrentGame) -> Option<Phrase> {
    Some(match game.draft()?.puzzle() {
        Ok(puzzle) => match game.planner()?.fewest(puzzle.start()) {
            Fewest::Exact(moves) => say!("moves-at-best", n = Value::Brief(moves)),
            best => say!("moves-best-known", n = best.moves()),
        },
        Err(Unplayable::Solved) => say!("editor-solved"),
        Err(Unplayable::TooManyPlates { pegs, limit }) => {
            say!("editor-too-many", pegs = pegs, n = limit)
        }
    })
}

/// It is not said with the edit, because on four pegs or more it comes later.
fn speak_verdict(game: Res<CurrentGame>, mut said: Local<Option<Phrase>>, mut commands: Commands) {
    if let Some(words) = verdict(&game).filter(|words| said.as_ref() != Some(words)) {
        commands.trigger(Speak(said.insert(words).clone()));
    }
}

fn lay_out(ui: &mut Builder, form: Form) {
    top_bar(ui, form);
    let sizes = form.sizes();
    ui.spawn(centred_column(sizes.gap).padded(px(sizes.margin).horizontal())).with_children(|ui| {
        let kind = if form == Form::Wide { Type::Body } else { Type::Small };
        ui.spawn((text(say!("editor-how"), kind, Paint::DimText), centred()));
        if form != Form::Short {
            sides(ui);
        }
    });
    ui.spawn(stage());
    controls(ui, form);
}

/// A short window has no room for the title, and puts the choice of side there.
fn top_bar(ui: &mut Builder, form: Form) {
    let is_narrow = form == Form::Narrow;
    ui.spawn(bar(form)).with_children(|ui| {
        ui.spawn(bar_end(JustifyContent::Start)).with_children(|ui| {
            let back = button(say!("menu"), Open::Menu).icon(Icon::ChevronLeft).quiet();
            back.wordless_if(is_narrow).spawn(ui);
        });
        match form {
            Form::Short => sides(ui),
            _ => _ = ui.spawn((text(say!("editor-title"), Type::Heading, Paint::Text), centred())),
        }
        ui.spawn(bar_end(JustifyContent::End)).with_children(|ui| {
            let copy = button(say!("editor-copy-link"), CopyPuzzle).icon(Icon::Share2).quiet();
            copy.wordless_if(is_narrow).spawn(ui).insert(enabled_if(is_playable));
        });
    });
}

fn sides(ui: &mut Builder) {
    let options = [Side::Start, Side::Target].map(|side| (side, wording::side_name(side)));
    let shown = |game: &CurrentGame| game.draft().map_or(Side::Start, |draft| draft.side());
    radio_row(ui, say!("editor-side"), options, shown, |side| EditDraft(Edit::Show(side)))
        .edit_node(|node| node.min_width = px(240));
}

fn controls(ui: &mut Builder, form: Form) {
    let sizes = form.sizes();
    let margin = UiRect::new(px(sizes.margin), px(sizes.margin), px(0), px(sizes.margin.min(14.0)));
    let line = Node { row_gap: px(sizes.gap), ..row(sizes.space).wrapping() };
    ui.spawn(panel(Node { margin, ..column(sizes.gap) }, sizes.gap * 1.5)).with_children(|ui| {
        ui.spawn(line.clone()).with_children(|ui| {
            let plates = |board: Board| say!("plates", n = board.plate_count());
            stepper(ui, plates, [say!("fewer-plates"), say!("more-plates")], Edit::PlatesBy);
            let pegs = |board: Board| say!("pegs", n = board.peg_count());
            stepper(ui, pegs, [say!("fewer-pegs"), say!("more-pegs")], Edit::PegsBy);
            rules(ui);
            let shuffle = button(say!("editor-shuffle"), EditDraft(Edit::Shuffle));
            shuffle.icon(Icon::Shuffle).wordless_if(form != Form::Wide).spawn(ui);
        });
        ui.spawn(line).with_children(|ui| {
            verdict_line(ui, form);
            let watch = button(say!("watch-it-solve"), Open::Watch).icon(Icon::Play);
            let play = button(say!("play-chosen"), Open::Play).primary();
            for plan in [watch, play] {
                plan.spawn(ui).insert(enabled_if(is_playable)).edit_node(move |node| {
                    node.flex_grow = if form == Form::Narrow { 1.0 } else { 0.0 };
                    node.min_width = px(110);
                });
            }
        });
    });
}

/// A count between the buttons that lower and raise it.
fn stepper(
    ui: &mut Builder,
    count: fn(Board) -> Phrase,
    [fewer, more]: [Phrase; 2],
    edit: fn(i8) -> Edit,
) {
    let step = |ui: &mut Builder, name: Phrase, picture: Icon, edit: Edit| {
        let has_effect = enabled_if(move |game: &CurrentGame| {
            game.draft().is_some_and(|it| it.edited(edit) != it)
        });
        icon_button(name, picture, EditDraft(edit)).spawn(ui).insert((Repeats, has_effect));
    };
    // The width does not follow the words, so a held button stays under the finger.
    ui.spawn(Node { width: px(150), flex_grow: 1.0, max_width: px(220), ..row(0.0) })
        .with_children(|ui| {
            step(ui, fewer, Icon::Minus, edit(-1));
            let words = move |game: &CurrentGame| count(game.board());
            ui.spawn(stretched(column(0.0)))
                .with_child((text(words, Type::Strong, Paint::Text), centred()));
            step(ui, more, Icon::Plus, edit(1));
        });
}

fn rules(ui: &mut Builder) {
    let options = [Rules::Classic, Rules::Adjacent, Rules::Cyclic]
        .map(|rules| (rules, wording::rules_name(rules)));
    let chosen = |game: &CurrentGame| game.puzzle().rules();
    radio_row(ui, say!("variations-rules"), options, chosen, |rules| EditDraft(Edit::Rules(rules)))
        .growing()
        .edit_node(|node| node.max_width = percent(100));
}

fn verdict_line(ui: &mut Builder, form: Form) {
    let colour =
        |game: &CurrentGame| if is_playable(game) { Paint::AccentText } else { Paint::Warning };
    let words = |game: &CurrentGame| verdict(game).unwrap_or_else(|| say!("minimum-pending"));
    let flex_basis = if form == Form::Narrow { percent(100) } else { px(0) };
    let node = Node { min_height: px(32), flex_basis, ..stretched(column(0.0)).centred() };
    let kind = if form == Form::Wide { Type::Subheading } else { Type::Strong };
    ui.spawn(node).with_child((text(words, kind, Paint::AccentText), ink(colour)));
}
