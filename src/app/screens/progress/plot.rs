//! The time of each win of the chosen puzzle, and the best so far as a line.

use bevy::ui_widgets::ScrollIntoView;

use super::selection::{Select, Selection};
use crate::app::{engine::canvas::DrawnSize, input::prelude::*};
use crate::game::{PastWin, Records};
use crate::{app::board::ShowBoard, levels::Day};

/// The spaces between the grid's lines.
const BANDS: u32 = 3;
/// The seconds that a band may stand for, short of whole hours.
const STEPS: [u64; 13] = [1, 2, 5, 10, 15, 20, 30, 60, 120, 300, 600, 1200, 1800];
/// The height of a figure on the axis. The grid keeps half of it clear above and below.
const FIGURE_HEIGHT: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_plot.in_set(Phase::Show).after(ShowBoard));
    app.add_observer(reveal);
}

/// Holds the plot, with its axes and legend.
#[derive(Component)]
struct Frame;

#[derive(Component, Clone, PartialEq)]
#[require(DrawnSize)]
struct Plot {
    wins: Arc<[PastWin]>,
    minimum: Option<u128>,
}

pub(super) fn spawn(ui: &mut Builder, form: Form) {
    let plot = |selection: &Selection, profile: &Profile| {
        let category = selection.category(profile)?;
        let minimum = Records::minimum(&category.puzzle);
        Some(Plot { wins: profile.wins().of(category), minimum })
    };
    let height = if form == Form::Wide { vh(36) } else { px(160) };
    let node = Node { height, max_height: px(280), ..column(2.0) };
    ui.spawn((node, Frame, built_from(plot, lay_out)));
}

fn lay_out(ui: &mut Builder, _: Form, plot: &Option<Plot>) {
    let Some((plot, first)) = plot.as_ref().and_then(|plot| Some((plot, plot.wins.first()?)))
    else {
        ui.spawn(text(say!("wins-none"), Type::Body, Paint::DimText));
        return;
    };
    let small = |words| (caption(words), Decoration);
    ui.spawn(stretched(even_row(8.0))).with_children(|ui| {
        let axis = Node { justify_content: JustifyContent::SpaceBetween, ..column(0.0) };
        ui.spawn(axis).with_children(|ui| {
            for line in (0..=BANDS).rev() {
                ui.spawn(small(Phrase::bare(plot.band() * line)));
            }
        });
        ui.spawn((plot.clone(), stretched(default())));
    });
    ui.spawn(row(12.0).wrapping()).with_children(|ui| {
        let since = say!("wins-since", date = Day::at(first.date).to_string());
        ui.spawn((small(since), Node { flex_grow: 1.0, ..default() }));
        // With no minimum proved, no win can be said to have met it or missed it.
        if plot.minimum.is_some() {
            let perfect = Phrase::sentences([Phrase::bare('●'), say!("wins-at-minimum")]);
            let other = Phrase::sentences([Phrase::bare('○'), say!("wins-over-minimum")]);
            ui.spawn(row(12.0)).with_children(|ui| {
                ui.spawn(small(perfect)).insert(Ink(Paint::AccentText));
                ui.spawn(small(other));
            });
        }
    });
}

/// The chosen line of the table may be a long way below the plot.
fn reveal(request: On<Select>, frame: Single<Entity, With<Frame>>, mut commands: Commands) {
    if matches!(*request, Select::Category(_)) {
        commands.trigger(ScrollIntoView { entity: *frame });
    }
}

fn draw_plot(
    theme: Res<Theme>,
    plots: Query<(&Plot, &ComputedNode, &mut DrawnSize, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
    mut wake: ResMut<Wake>,
) {
    for (plot, node, mut drawn, mut shown) in plots {
        let (size, unit) = DrawnSize::wanted(node);
        if (drawn.set_if_neq(DrawnSize(size)) || theme.is_changed()) && size.min_element() > 0 {
            shown.image = images.add(plot.draw(size.as_vec2(), unit, &theme).to_image(size));
            wake.settle();
        }
    }
}

impl Plot {
    /// The roundest time between two lines of the grid that leaves room for the slowest win.
    fn band(&self) -> Duration {
        let slowest = self.wins.iter().map(|win| win.time).max().unwrap_or_default();
        let least = (slowest / BANDS).as_secs_f64().ceil() as u64;
        let step = STEPS.into_iter().find(|&step| step >= least);
        Duration::from_secs(step.unwrap_or(least.next_multiple_of(3600)))
    }

    /// `unit` is one of the interface's pixels, in the image's.
    fn draw(&self, size: Vec2, unit: f32, theme: &Theme) -> Canvas {
        let mut canvas = Canvas::new(1.0);
        let margin = FIGURE_HEIGHT / 2.0 * unit;
        let (room, top) = (size - 2.0 * margin, self.band() * BANDS);
        let height = |time: Duration| margin + room.y * time.div_duration_f32(top);
        for y in (0..=BANDS).map(|line| height(self.band() * line).round() + 0.5) {
            canvas.stroke(&[Vec2::new(0.0, y), Vec2::new(size.x, y)], unit, theme.panel_edge);
        }
        let spacing = room.x / self.wins.len() as f32;
        let place =
            |index: usize, time| Vec2::new(margin + spacing * (index as f32 + 0.5), height(time));
        let mut best = Duration::MAX;
        let bests = self.wins.iter().enumerate().map(|(index, win)| {
            best = best.min(win.time);
            place(index, best)
        });
        for ends in bests.collect::<Vec<_>>().windows(2) {
            canvas.stroke(ends, 2.0 * unit, theme.trail);
        }
        let radius = (spacing * 0.4).clamp(2.0 * unit, 5.0 * unit);
        for (index, win) in self.wins.iter().enumerate() {
            let centre = place(index, win.time);
            if Some(win.moves) == self.minimum {
                canvas.disc(centre, radius, theme.accent_text);
            } else {
                canvas.disc(centre, radius, theme.dim_text);
                canvas.disc(centre, radius * 0.6, theme.panel);
            }
        }
        canvas
    }
}
