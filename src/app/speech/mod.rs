//! The game for a screen reader: a voice for each move, and a tree of controls to read and press.

mod focus;
mod position;
mod tree;

use accesskit::Live;
use bevy::a11y::{AccessibilityNode, AccessibilityRequested};

use super::engine::notice::Announcement;
use crate::app::input::prelude::*;
use crate::game::Motion;

/// Faster than this, in moves a second, speech could not keep up.
const FASTEST_SPOKEN: f64 = 4.0;

pub struct SpeechPlugin;

impl Plugin for SpeechPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Unspoken>().add_observer(note_outcome).add_observer(note_notice);
        app.add_observer(note_request);
        app.add_systems(Startup, spawn_announcer);
        app.add_plugins(position::plugin);
        tree::install(app);
        app.add_systems(
            Update,
            (note_new_text, speak, focus::name_the_focus, tree::describe.run_if(tree::is_wanted))
                .chain()
                .in_set(Phase::Report),
        );
    }
}

/// This frame's sentences, which are spoken as one so that none cuts another short.
#[derive(Resource, Default)]
struct Unspoken(Vec<Phrase>);

#[derive(Component)]
struct Announcer;

fn spawn_announcer(mut commands: Commands) {
    // macOS speaks a live node's value, and the others its name. A label's value is both.
    let mut node = accesskit::Node::new(Role::Label);
    node.set_live(Live::Polite);
    commands.spawn((Name::new("Announcer"), Announcer, AccessibilityNode(node)));
}

fn note_outcome(
    outcome: On<Outcome>,
    (game, solver, screen): (Res<CurrentGame>, Res<Solver>, Res<State<Screen>>),
    requested: Res<AccessibilityRequested>,
    mut unspoken: ResMut<Unspoken>,
) {
    // A page cannot know whether anybody is listening.
    let is_heard = IS_BROWSER || requested.get();
    let is_too_fast =
        solver.is_playing() && !outcome.event.is_win() && solver.rate() > FASTEST_SPOKEN;
    // What was to be said of the game before, such as the menu's preview, no longer holds.
    if matches!(outcome.event, Happening::Opened) {
        unspoken.0.clear();
    }
    if is_heard && !is_too_fast && matches!(**screen, Screen::Game | Screen::Editor) {
        unspoken.0.extend(sentences(&outcome.event, &game));
    } else if is_heard && *screen == Screen::Menu && matches!(outcome.event, Happening::Opened) {
        unspoken.0.push(wording::puzzle_name(game.puzzle()));
    }
}

fn note_request(request: On<Speak>, mut unspoken: ResMut<Unspoken>) {
    unspoken.0.push(request.0.clone());
}

fn note_notice(notice: On<Notice>, mut unspoken: ResMut<Unspoken>) {
    if let Notice::Mention(words) | Notice::Warning(words) | Notice::Persistent(words) =
        notice.event()
    {
        unspoken.0.push(words.clone());
    }
}

fn note_new_text(
    regions: Query<Entity, With<ReadAloud>>,
    children: Query<&Children>,
    new_texts: Query<&LocalizedText, (Added<LocalizedText>, Without<Decoration>)>,
    mut unspoken: ResMut<Unspoken>,
) {
    for region in regions {
        let nodes = [region].into_iter().chain(children.iter_descendants_depth_first(region));
        unspoken.0.extend(new_texts.iter_many(nodes).map(|text| text.0.clone()));
    }
}

fn sentences(event: &Happening, game: &CurrentGame) -> Vec<Phrase> {
    let coaching = Phrase::sentences(wording::coaching(game).unwrap_or_default());
    match event {
        Happening::Opened if let Some(draft) = game.draft() => {
            let (side, position) =
                (wording::side_name(draft.side()), wording::position(draft.shown()));
            vec![wording::rules_name(draft.rules()), Phrase::several(": ", [side, position])]
        }
        &Happening::Placed(plate) => {
            vec![say!("editor-placed", plate = plate, peg = game.board().peg_of(plate))]
        }
        Happening::Opened => position::introduction(game).into_iter().chain([coaching]).collect(),
        &Happening::Lifted(plate) => vec![say!("spoken-lifted", plate = plate)],
        &Happening::PutBack(plate) => vec![say!("spoken-put-back", plate = plate)],
        Happening::Refused { why, .. } => vec![wording::refusal(why, game)],
        &Happening::Hinted(best) => wording::hint(best, game).into(),
        Happening::ShowedSlip(slip) => wording::slip(slip, game).into(),
        Happening::Changed(change) => {
            let what = match change.motion {
                Motion::Step(step) => wording::played(step),
                Motion::Jump => say!("move-number", number = game.cursor()),
            };
            // The result is read aloud as it appears, all but its stars, which are a picture.
            let stars = game.summary().and_then(|summary| summary.result.stars);
            let stars = stars.map(|stars| say!("stars-earned", n = stars.count()));
            if change.won {
                vec![what, say!("solved-in", n = game.cursor()), stars.unwrap_or_default()]
            } else {
                vec![what, coaching]
            }
        }
    }
}

fn speak(
    words: Res<Words>,
    mut unspoken: ResMut<Unspoken>,
    mut announcer: Single<&mut AccessibilityNode, With<Announcer>>,
    mut commands: Commands,
) {
    let sentences =
        unspoken.0.drain(..).filter(|phrase| !phrase.is_nothing()).map(|phrase| words.say(&phrase));
    let Some(mut speech) =
        sentences.reduce(|so_far, next| format!("{}. {next}", so_far.trim_end_matches(['.', '!'])))
    else {
        return;
    };
    commands.trigger(Announcement(speech.clone()));
    // Only a change is spoken, and the same refusal may come twice.
    if announcer.value() == Some(&speech) {
        speech.push('.');
    }
    announcer.set_value(speech);
}
