//! What is written on the plank: the pegs' names, their keys and the ways between them.

use bevy::sprite::Anchor;

use super::{layout::Layout, writing::inscription};
use crate::app::gameplay::prelude::*;
use crate::{app::engine::canvas::outline, language::Language};

#[derive(PartialEq)]
pub(super) struct Plank {
    layout: Layout,
    theme: Theme,
    language: Language,
    goal: Option<Peg>,
    rules: Rules,
    shows_keys: bool,
}

pub(super) fn draw_plank(
    (layout, theme, words): (Res<Layout>, Res<Theme>, Res<Words>),
    game: Res<CurrentGame>,
    (environment, screen): (Res<Environment>, Res<State<Screen>>),
    mut sketch: Sketch<Plank>,
) {
    let plank = layout.is_shown.then(|| Plank {
        layout: *layout,
        theme: *theme,
        language: words.language(),
        goal: game.puzzle().tower_goal(),
        rules: game.puzzle().rules(),
        // In the menu a digit is a count of plates.
        shows_keys: environment.uses_keyboard && matches!(**screen, Screen::Game | Screen::Editor),
    });
    sketch.update("Plank", Layer::Plank, plank, |plank, canvas, entity| {
        plank.draw_open_ways(canvas);
        game.board().pegs().for_each(|peg| plank.label(peg, &words, canvas, entity));
    });
}

impl Plank {
    /// How far the arrows between two pegs reach each way.
    fn arrow_reach(&self) -> f32 {
        let reach = (self.layout.column_width * 0.1).min(36.0 * self.layout.unit);
        if self.rules == Rules::Classic { 0.0 } else { reach }
    }

    fn label(&self, peg: Peg, words: &Words, canvas: &mut Canvas, entity: &mut EntityCommands) {
        let Self { layout, theme, .. } = self;
        let face = layout.near_face();
        let size = (face.height() * 0.5)
            .clamp(12.0 * layout.unit, 15.0 * layout.unit)
            .min(face.height() * 0.75);
        let cap = (size * 1.35).min(face.height() * 0.84);
        let key = if self.shows_keys { cap + size * 0.45 } else { 0.0 };
        // Text is measured only after it is spawned, so its width is judged from its letters.
        let ems = |letter: char| if letter < '\u{2000}' { 0.53 } else { 1.0 };
        let width = |text: &str| size * text.chars().map(ems).sum::<f32>();
        let room = layout.column_width * 0.96 - self.arrow_reach() * 2.0 - key;

        let is_goal = self.goal == Some(peg);
        let longer =
            is_goal.then(|| [words.say(&say!("board-goal", peg = peg)), format!("{peg}★")]);
        let name = longer.into_iter().flatten().find(|name| width(name) <= room);
        let name = name.unwrap_or_else(|| peg.to_string());
        let colour = if is_goal { theme.goal_on_wood } else { theme.on_wood };
        let middle = Vec2::new(layout.peg_x(peg), face.center().y).round();
        if !self.shows_keys {
            entity.with_child(inscription(name, size, colour, middle, Layer::Plank));
            return;
        }
        let left = middle.with_x((middle.x - (key + width(&name)) / 2.0).round());
        let digit = left + Vec2::X * (cap / 2.0).round();
        let keycap = outline(Rect::from_center_size(digit, Vec2::splat(cap)), cap * 0.22);
        canvas.stroke(&keycap, layout.unit, theme.on_wood.with_alpha(0.45));
        let number = (peg.index() + 1).to_string();
        entity.with_child(inscription(number, size * 0.85, theme.on_wood, digit, Layer::Plank));
        let name = inscription(name, size, colour, left + Vec2::X * key.round(), Layer::Plank);
        entity.with_child((name, Anchor::CENTER_LEFT));
    }

    /// Arrows between the pegs, under a rule that closes some ways.
    fn draw_open_ways(&self, canvas: &mut Canvas) {
        let Self { layout, theme, rules, .. } = self;
        if *rules == Rules::Classic {
            return;
        }
        let face = layout.near_face();
        let (width, head) = (1.8 * layout.unit, face.height() * 0.2);
        let reach = Vec2::X * self.arrow_reach();
        for (left, right) in [(Peg::A, Peg::B), (Peg::B, Peg::C)] {
            let middle =
                Vec2::new(layout.peg_x(left).midpoint(layout.peg_x(right)), face.center().y);
            canvas.arrow(&[middle - reach, middle + reach], width, head, theme.on_wood);
            if rules.allow(right, left) {
                canvas.arrow(&[middle, middle - reach], width, head, theme.on_wood);
            }
        }
        if rules.allow(Peg::C, Peg::A) {
            let drop = ((face.min.y - layout.stage.min.y) * 0.85).min(22.0 * layout.unit);
            let (from, to, bend) = (layout.peg_x(Peg::C), layout.peg_x(Peg::A), drop * 0.3);
            let (top, low) = (face.min.y - 2.0 * layout.unit, face.min.y - drop);
            let down = [(from, top), (from, low + bend), (from - bend, low)];
            let up = [(to + bend, low), (to, low + bend), (to, top)];
            let path: Vec<Vec2> = down.into_iter().chain(up).map(Vec2::from).collect();
            canvas.arrow(&path, width, head, theme.dim_text);
        }
    }
}
