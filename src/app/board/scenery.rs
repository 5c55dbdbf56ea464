//! The backdrop: the landscape under the chapter's sky, and the plank that stands before it.

use super::{landscape::Landscape, layout::Layout, wood::draw_wood};
use crate::app::gameplay::prelude::*;
use crate::app::{engine::canvas::Backdrop, theme::skies::Sky};

#[derive(PartialEq)]
pub(super) struct Scenery {
    window: Vec2,
    layout: Option<Layout>,
    theme: Theme,
    chapter: u8,
}

pub(super) fn draw_scenery(
    window: Single<&Window>,
    (game, layout, theme): (Res<CurrentGame>, Res<Layout>, Res<Theme>),
    mut clear_colour: ResMut<ClearColor>,
    mut sketch: Sketch<Scenery>,
) {
    let chapter = game.level().map_or(1, |level| level.chapter());
    let (window, layout) = (window.size().max(Vec2::ONE), layout.is_shown.then_some(*layout));
    let scenery = Scenery { window, layout, theme: *theme, chapter };
    sketch.update("Scenery", Layer::Backdrop, Some(scenery), |scenery, canvas, entity| {
        let sky = theme.time_of_day.map(|time| Sky::of_chapter(chapter, time));
        clear_colour.0 = sky.map_or(theme.panel, |sky| sky.zenith);
        if let Some(sky) = sky {
            scenery.landscape(sky).draw(canvas);
        }
        if let Some(layout) = &layout {
            draw_wood(canvas, layout, &theme);
        }
        entity.insert(Backdrop);
    });
}

impl Scenery {
    fn landscape(&self, sky: Sky) -> Landscape {
        let Self { window, .. } = *self;
        let seed = f32::from(self.chapter);
        let Some(layout) = self.layout else {
            // Text may stand anywhere on a screen with no board, so the view keeps low and dim,
            // and the islet and the sun are out of it.
            let (horizon, crest) = (window.y * 0.08, window.y * 0.26);
            let (islet_x, sun_x, sky) = (-window.x - window.y, window.x * 1.2, sky.dimmed());
            return Landscape { window, shore: 0.0, horizon, crest, islet_x, sun_x, sky, seed };
        };
        let back = layout.base.max.y + layout.depth;
        // The window sets the height where it can, so that a new line of text moves no peak.
        let most = ((layout.stage.max.y - back) * 1.35).min(layout.stage.width() * 0.8);
        let room = (window.y * 0.85 - back).min(most).max(1.0);
        // The islet and the sun stand between pegs, where plates hide them least.
        let gap = f32::from((layout.peg_count + 1) / 3) * layout.column_width;
        Landscape {
            window,
            shore: layout.base.min.y,
            horizon: (back + room * 0.22).round(),
            crest: back + room * 0.68,
            islet_x: layout.base.min.x + gap,
            sun_x: layout.base.max.x - gap,
            sky,
            seed,
        }
    }
}
