//! Builds the solver's table for four pegs and more, while play goes on.

use super::current_game::{CurrentGame, Remark};
use crate::app::engine::long_work::LongWork;
use crate::app::theme::prelude::*;
use crate::puzzle::{Planner, PlannerBuilder};

pub(super) enum Table {
    Building(LongWork<Planner>),
    /// It is kept, so that Play need not build again what the menu's preview did.
    Built(Planner),
}

pub(super) fn build_table(
    time: Res<Time<Real>>,
    mut game: ResMut<CurrentGame>,
    mut in_hand: Local<Option<((Board, Rules), Table)>>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let wanted = (game.puzzle().target(), game.puzzle().rules());
    in_hand.take_if(|(key, _)| *key != wanted);
    if game.planner().is_some() {
        return;
    }
    let (_, table) = in_hand.get_or_insert_with(|| {
        let mut builder = PlannerBuilder::new(game.puzzle());
        (wanted, Table::Building(LongWork::begin(move || builder.advance())))
    });
    let planner = match table {
        Table::Built(planner) => Some(planner.clone()),
        Table::Building(work) => work.result(&time),
    };
    let Some(planner) = planner else { return wake.after(LongWork::<Planner>::PATIENCE) };
    *table = Table::Built(planner.clone());
    game.game.set_planner(planner);
    if matches!(game.remark, Remark::Refusal(Refusal::SolverPending)) {
        game.remark = Remark::None;
    }
    if let Some(request) = game.deferred.take() {
        commands.queue(request);
    }
    wake.settle();
}
