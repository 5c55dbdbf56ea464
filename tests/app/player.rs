//! Somebody at the game: eyes, a mouse, fingers, a keyboard and a clock.

use std::{mem, sync::Arc, time::Duration};

use bevy::{
    app::PluginGroupBuilder,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowFocused, WindowResized},
    winit::WinitPlugin,
};
use clap::Parser;
use hanoi::{
    app::{
        HanoiPlugin,
        board::{BoardPeg, BoardPlate, Layout},
        engine::wake::Wake,
        gameplay::{
            CurrentGame, Launch,
            places::{GoTo, Whereabouts},
        },
        launch,
        theme::text::Words,
    },
    language::Phrase,
    options::Options,
    puzzle::Peg,
    storage::{Folder, Store},
};
use tempfile::TempDir;

pub const FRAME: f32 = 1.0 / 60.0;

pub fn engine_without_a_window() -> App {
    let no_gpu = RenderPlugin {
        render_creation: WgpuSettings { backends: None, ..default() }.into(),
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(launch::engine_plugins().set(no_gpu).disable::<WinitPlugin>());
    app
}

pub fn launch(flags: &str, store: Arc<dyn Store>) -> Launch {
    let options = Options::parse_from(["hanoi"].into_iter().chain(flags.split_whitespace()));
    Launch { store, seed: 1, ..launch::from_options(&options).unwrap() }
}

pub struct Player {
    pub app: App,
    pub window: Entity,
    /// The time that has passed since the last frame, while the game slept.
    slept: Duration,
    has_input: bool,
    _data: Option<TempDir>,
}

impl Player {
    /// Starts the game with these flags and nothing stored.
    pub fn new(flags: &str) -> Self {
        let data = TempDir::new().unwrap();
        let player = Self::with_store(flags, Arc::new(Folder::new(Some(data.path().into()))));
        Self { _data: Some(data), ..player }
    }

    pub fn with_store(flags: &str, store: Arc<dyn Store>) -> Self {
        Self::with_plugins(flags, store, |plugins| plugins)
    }

    pub fn with_plugins(
        flags: &str,
        store: Arc<dyn Store>,
        adjust: impl FnOnce(PluginGroupBuilder) -> PluginGroupBuilder,
    ) -> Self {
        let mut app = engine_without_a_window();
        app.add_plugins(adjust(HanoiPlugin(launch(flags, store)).build()));
        app.finish();
        app.cleanup();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut player = Self { app, window, slept: Duration::ZERO, has_input: false, _data: None };
        player.look();
        player
    }

    /// Runs a frame after so long, as input would cause.
    pub fn frame(&mut self, seconds: f32) -> &mut Self {
        let delta = mem::take(&mut self.slept) + Duration::from_secs_f32(seconds);
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(delta));
        self.app.update();
        self.has_input = false;
        self
    }

    /// Lets the game answer input, while no time passes.
    pub fn look(&mut self) -> &mut Self {
        self.frame(0.0).settle()
    }

    /// Lets time pass. A frame runs only if the game has asked for it, or there is input.
    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        const STEP: Duration = Duration::from_millis(50);
        for _ in 0..(seconds * 20.0).round() as u32 {
            self.slept += STEP;
            let is_due = self.get::<Wake>().sleep().is_some_and(|sleep| sleep <= self.slept);
            if self.has_input || is_due {
                self.frame(0.0);
            }
        }
        self.settle()
    }

    /// Runs the frames that the game wants at once. A moving plate would want them for ever.
    fn settle(&mut self) -> &mut Self {
        for _ in 0..3 {
            if self.get::<Wake>().sleep() == Some(Duration::ZERO) {
                self.frame(0.0);
            }
        }
        self
    }

    /// Runs frames until some work that is spread over them is done.
    pub fn until(&mut self, is_done: impl Fn(&mut Self) -> bool) -> &mut Self {
        self.frame(0.0);
        for _ in 0..20_000 {
            if is_done(self) {
                return self.settle();
            }
            assert!(self.get::<Wake>().sleep().is_some(), "the game fell asleep first");
            self.frame(0.0);
        }
        panic!("it never happened");
    }

    /// What a browser's Back button does.
    pub fn back(&mut self) -> &mut Self {
        let trail =
            self.app.world_mut().run_system_cached(|here: Whereabouts| here.trail()).unwrap();
        self.app.world_mut().trigger(GoTo(trail[trail.len() - 2]));
        self.look()
    }

    /// Queues an event for the next frame.
    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        let (event, world) = (event.into(), self.app.world_mut());
        // As winit's runner does, it also goes out as a message of its own kind.
        match event.clone() {
            WindowEvent::WindowOccluded(event) => _ = world.write_message(event),
            WindowEvent::WindowThemeChanged(event) => _ = world.write_message(event),
            WindowEvent::FileDragAndDrop(event) => _ = world.write_message(event),
            _ => {}
        }
        world.write_message(event);
        self.has_input = true;
        self
    }

    /// Presses keys such as `1 3 Ctrl+z Space`, all within one frame.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        self.queue_keys(names).look()
    }

    pub fn queue_keys(&mut self, names: &str) -> &mut Self {
        for chord in names.split(' ') {
            let keys: Vec<_> =
                if chord == "+" { vec![key("+")] } else { chord.split('+').map(key).collect() };
            let presses = keys.iter().map(|key| (key, ButtonState::Pressed));
            for ((key_code, label), state) in
                presses.chain(keys.iter().rev().map(|key| (key, ButtonState::Released)))
            {
                self.key_event(*key_code, label.clone(), state, false);
            }
        }
        self
    }

    /// One key of any layout: where it is and what it prints, pressed and then held for some repeats.
    pub fn hold(&mut self, key_code: KeyCode, prints: &str, repeats: usize) -> &mut Self {
        let (_, label) = key(prints);
        for repeat in 0..=repeats {
            self.key_event(key_code, label.clone(), ButtonState::Pressed, repeat > 0);
        }
        self.key_event(key_code, label, ButtonState::Released, false).look()
    }

    pub fn key_event(
        &mut self,
        key_code: KeyCode,
        logical_key: Key,
        state: ButtonState,
        repeat: bool,
    ) -> &mut Self {
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window: self.window,
        })
    }

    pub fn point(&mut self, position: Vec2) -> &mut Self {
        self.send(CursorMoved { window: self.window, position, delta: None })
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        self.send(MouseButtonInput { button, state, window: self.window })
    }

    pub fn press(&mut self, position: Vec2) -> &mut Self {
        self.point(position).button(MouseButton::Left, ButtonState::Pressed)
    }

    pub fn release(&mut self, position: Vec2) -> &mut Self {
        self.point(position).button(MouseButton::Left, ButtonState::Released)
    }

    pub fn click_at(&mut self, position: Vec2) -> &mut Self {
        self.press(position).release(position).look()
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        let control = self.scroll_to(name).control(name);
        // The hand comes from elsewhere, so this is no second half of a double click.
        self.point(control.center() + 100.0).click_at(control.center())
    }

    /// Clicks a control in whatever language the game is in.
    #[track_caller]
    pub fn click_said(&mut self, name: Phrase) -> &mut Self {
        self.click(&self.get::<Words>().say(&name))
    }

    #[track_caller]
    pub fn slide_said(&mut self, name: Phrase, fraction: f32) -> &mut Self {
        self.slide(&self.get::<Words>().say(&name), fraction)
    }

    /// Scrolls until a control is on view, if it is in something that scrolls.
    pub fn scroll_to(&mut self, name: &str) -> &mut Self {
        let world = self.app.world_mut();
        let mut controls = world.query::<(Entity, &AccessibleLabel, &ComputedNode)>();
        let named = controls
            .iter(world)
            .filter(|(_, label, node)| label.0.starts_with(name) && !node.is_empty());
        if let Some((entity, ..)) = named.min_by_key(|(_, label, _)| label.0.len()) {
            world.trigger(bevy::ui_widgets::ScrollIntoView { entity });
        }
        self.frame(0.0)
    }

    /// Drags a slider's thumb to a fraction of its length, or beyond.
    pub fn slide(&mut self, name: &str, fraction: f32) -> &mut Self {
        let track = self.control(name);
        let to = track.center().with_x(track.min.x + track.width() * fraction);
        self.press(track.center()).look().release(to).look()
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.send(TouchInput { phase, position, window: self.window, force: None, id })
    }

    pub fn focus(&mut self, focused: bool) -> &mut Self {
        self.send(WindowFocused { window: self.window, focused })
    }

    pub fn resize(&mut self, width: f32, height: f32, scale_factor: f32) -> &mut Self {
        self.queue_resize(width, height, scale_factor).look().look()
    }

    pub fn queue_resize(&mut self, width: f32, height: f32, scale_factor: f32) -> &mut Self {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_scale_factor_override(Some(scale_factor));
        window.resolution.set(width, height);
        self.app.world_mut().write_message(WindowResized { window: self.window, width, height });
        self
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn get_mut<R: Resource<Mutability = bevy::ecs::component::Mutable>>(
        &mut self,
    ) -> Mut<'_, R> {
        self.app.world_mut().resource_mut()
    }

    pub fn game(&self) -> &CurrentGame {
        self.get()
    }

    pub fn position(&self) -> String {
        self.game().board().to_string()
    }

    pub fn held(&self) -> Option<u8> {
        self.game().hand().held().map(|(plate, _)| plate.number())
    }

    pub fn window(&self) -> &Window {
        self.app.world().get(self.window).unwrap()
    }

    pub fn title(&self) -> &str {
        &self.window().title
    }

    /// A point in a peg's column, counting pegs from 0.
    pub fn peg(&self, index: usize) -> Vec2 {
        let layout = self.get::<Layout>();
        Vec2::new(
            layout.peg_x(Peg::new(index).unwrap()),
            self.window().height() - layout.base.max.y - 5.0,
        )
    }

    /// Each node on screen that has a `C`, and where it is.
    pub fn nodes<C: Component>(&mut self, words: impl Fn(&C) -> &str) -> Vec<(String, Rect)> {
        let scale = self.window().scale_factor();
        let mut nodes = self.app.world_mut().query::<(&C, &ComputedNode, &UiGlobalTransform)>();
        let shown = nodes.iter(self.app.world()).filter(|(_, node, _)| !node.is_empty());
        shown
            .map(|(c, node, at)| {
                (
                    words(c).to_owned(),
                    Rect::from_center_size(at.translation / scale, node.size() / scale),
                )
            })
            .collect()
    }

    pub fn find_control(&mut self, name: &str) -> Option<Rect> {
        let found = self
            .nodes::<AccessibleLabel>(|label| &label.0)
            .into_iter()
            .filter(|(label, _)| label.starts_with(name));
        found.min_by_key(|(label, _)| label.len()).map(|(_, rect)| rect)
    }

    #[track_caller]
    pub fn control(&mut self, name: &str) -> Rect {
        self.find_control(name).unwrap_or_else(|| panic!("no control is named {name:?}"))
    }

    /// All the words on screen.
    pub fn words(&mut self) -> String {
        let texts = self.nodes::<Text>(|text| text).into_iter();
        // A word joiner is not seen.
        texts.map(|(words, _)| words.replace('\u{2060}', "") + "\n").collect()
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let all = self.words();
        assert!(all.contains(words), "{words:?} is not among:\n{all}");
        self
    }

    /// The size of type, in pixels, of the text on screen that has these words.
    #[track_caller]
    pub fn type_size(&mut self, words: &str) -> f32 {
        let mut texts = self.app.world_mut().query::<(&Text, &TextFont, &ComputedNode)>();
        let mut shown = texts.iter(self.app.world()).filter(|(.., node)| !node.is_empty());
        match shown.find(|(text, ..)| text.contains(words)).map(|(_, font, _)| font.font_size) {
            Some(FontSize::Px(size)) => size * self.get::<UiScale>().0,
            _ => panic!("{words:?} is not on screen"),
        }
    }

    #[track_caller]
    pub fn does_not_see(&mut self, words: &str) -> &mut Self {
        assert!(!self.words().contains(words), "{words:?} is on screen");
        self
    }

    /// Each plate's body in the world, smallest first.
    pub fn plates(&mut self) -> Vec<Rect> {
        let mut query = self.app.world_mut().query::<(&BoardPlate, &Transform)>();
        let mut plates: Vec<_> = query.iter(self.app.world()).collect();
        plates.sort_by_key(|(plate, _)| plate.0);
        let size = |plate: &BoardPlate| self.get::<Layout>().plate_size(plate.0);
        plates
            .into_iter()
            .map(|(plate, at)| Rect::from_center_size(at.translation.xy(), size(plate)))
            .collect()
    }

    /// Once motion has ended, nothing is held and every plate's entity is where the game says.
    #[track_caller]
    pub fn rests_at(&mut self, position: &str) -> &mut Self {
        let plates = self.wait(1.5).plates();
        let (board, layout) = (self.game().board(), self.get::<Layout>());
        assert_eq!((board.to_string().as_str(), self.held()), (position, None));
        assert_eq!(plates.len(), usize::from(board.plate_count()));
        for peg in (0..board.peg_count().into()).filter_map(Peg::new) {
            for (level, plate) in (0..).zip(board.stack(peg)) {
                let centre = plates[usize::from(plate.number() - 1)].center();
                assert!(
                    centre.distance(layout.slot(peg, level)) < 0.01,
                    "plate {plate} is at {centre}"
                );
            }
        }
        self
    }

    #[track_caller]
    pub fn assert_nothing_collides(&mut self) {
        let plates: Vec<_> = self.plates().into_iter().map(|body| body.inflate(-0.05)).collect();
        let mut pegs = self.app.world_mut().query_filtered::<&Transform, With<BoardPeg>>();
        let layout = self.get::<Layout>();
        for (index, body) in plates.iter().enumerate() {
            assert!(
                plates[..index].iter().all(|other| body.intersect(*other).is_empty()),
                "plate {} is in another",
                index + 1
            );
            let is_threaded = pegs
                .iter(self.app.world())
                .any(|peg| (peg.translation.x - body.center().x).abs() < 0.6);
            assert!(
                is_threaded || body.min.y > layout.peg_top,
                "plate {} is adrift among the pegs",
                index + 1
            );
        }
    }

    pub fn entity_count(&mut self) -> usize {
        self.app.world_mut().query::<Entity>().iter(self.app.world()).count()
    }
}

fn key(name: &str) -> (KeyCode, Key) {
    use KeyCode::*;
    let label = match name {
        "Ctrl" => Key::Control,
        "Shift" => Key::Shift,
        "Space" => Key::Space,
        "Enter" => Key::Enter,
        "Esc" => Key::Escape,
        "Tab" => Key::Tab,
        "Left" => Key::ArrowLeft,
        "Right" => Key::ArrowRight,
        "Up" => Key::ArrowUp,
        "Down" => Key::ArrowDown,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Backspace" => Key::Backspace,
        "Home" => Key::Home,
        "End" => Key::End,
        "F1" => Key::F1,
        "F11" => Key::F11,
        _ => Key::Character(name.into()),
    };
    // Only the digits are known by their place.
    let places = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    (name.parse::<usize>().map_or(Fn, |digit| places[digit]), label)
}
