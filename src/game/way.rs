//! The solver's way on from a place in the history.
//!
//! An exact planner is simply asked. An estimating one may give another way each time, or one
//! that is worse than undoing, so the game keeps the way that it was given. A move along that
//! way shortens it. After any other move the game keeps the shorter of a fresh way and the old
//! one with the move undone first.
//!
//! The way from any place thus follows from the last place at which a fresh one was taken, and
//! those places are all that has to be stored.

use super::Game;
use crate::puzzle::{Fewest, Move, Planner, Solution};

/// What a history remembers of an estimating planner's ways.
#[derive(Debug, Clone, Default)]
pub(super) struct KeptWays {
    /// The places at which a fresh way was taken, in order.
    pub(super) replanned: Vec<u128>,
    /// The ways from the places that are asked about most. It only saves time.
    cache: Vec<(u128, Solution)>,
}

impl KeptWays {
    pub(super) fn truncate(&mut self, length: u128) {
        self.replanned.retain(|&place| place <= length);
        self.cache.retain(|&(place, _)| place <= length);
    }
}

impl Game {
    /// Whether the solver's ways are the shortest. Only then can a move be called wasted.
    pub fn is_exact(&self) -> bool {
        self.estimator().is_none()
    }

    /// The fewest moves from the start. `None` until there is a planner.
    pub fn fewest(&self) -> Option<Fewest> {
        Some(self.planner()?.fewest(self.puzzle.start()))
    }

    /// The fewest moves from here.
    pub fn fewest_left(&self) -> Option<Fewest> {
        Some(self.planner()?.fewest_left(self.puzzle.start(), self.cursor, &self.way_on()?))
    }

    /// The solver's way from here.
    pub fn way_on(&self) -> Option<Solution> {
        self.kept_way(self.cursor).or_else(|| Some(self.planner()?.solve(self.board)))
    }

    /// The length of [`Self::way_on`].
    pub fn remaining(&self) -> Option<u128> {
        let kept = self.kept_way(self.cursor).map(|way| way.len());
        kept.or_else(|| Some(self.planner()?.distance(self.board)))
    }

    /// The first move of [`Self::way_on`]. Unlike a hint, it does not count as help.
    pub fn best_move(&self) -> Option<Move> {
        match self.kept_way(self.cursor) {
            Some(way) => way.get(0),
            None => self.planner()?.best_move(self.board),
        }
    }

    /// The solver's way from the end of the history.
    pub(super) fn way_from_end(&self) -> Option<Solution> {
        self.kept_way(self.history.len()).or_else(|| Some(self.planner()?.solve(self.history.end)))
    }

    /// Takes a fresh way after the history's last move, if that left the kept way.
    pub(super) fn replan(&mut self) {
        let (Some(planner), place) = (self.estimator(), self.history.len()) else { return };
        let kept = self.way_at(planner, place).len();
        if kept >= self.way_at(planner, place - 1).len()
            && let fresh = self.fresh_way(planner, place)
            && fresh.len() < kept
        {
            self.history.ways.replanned.push(place);
            self.history.ways.cache.push((place, fresh));
        }
    }

    /// No way is kept through a list's moves, so the solver must not walk along those ahead.
    pub(super) fn drop_list_ahead(&mut self) {
        let is_within_list = self.cursor < self.history.list_length();
        if is_within_list && !self.is_exact() && self.followed_list().is_none() {
            self.history.truncate(self.cursor);
        }
    }

    /// Works out the ways from the cursor and from the end, which are asked for in every frame.
    pub(super) fn cache_ways(&mut self) {
        if let (Some(planner), None) = (self.estimator(), self.followed_list()) {
            let mut places = vec![self.cursor, self.history.len()];
            places.dedup();
            self.history.ways.cache =
                places.into_iter().map(|place| (place, self.way_at(planner, place))).collect();
        }
    }

    /// Any places will do: a later release may find other ways from them, but they are ways.
    pub(super) fn restore_ways(&mut self, mut replanned: Vec<u128>) {
        replanned.sort_unstable();
        self.history.ways.replanned = replanned;
        self.history.ways.truncate(self.history.len());
        self.cache_ways();
    }

    fn estimator(&self) -> Option<&Planner> {
        self.planner().filter(|planner| !planner.is_exact())
    }

    fn kept_way(&self, place: u128) -> Option<Solution> {
        Some(self.way_at(self.estimator()?, place))
    }

    fn way_at(&self, planner: &Planner, place: u128) -> Solution {
        let KeptWays { replanned, cache } = &self.history.ways;
        let last = replanned.iter().copied().rfind(|&replanned| replanned <= place);
        // A list may have millions of moves, so no way is kept through them.
        let since = last.unwrap_or(0).max(place.min(self.history.list_length()));
        let cached = cache.iter().rfind(|(cached, _)| (since..=place).contains(cached)).cloned();
        let (from, way) = cached.unwrap_or_else(|| (since, self.fresh_way(planner, since)));
        way.after(self.history.moves_from(from).take((place - from) as usize))
    }

    fn fresh_way(&self, planner: &Planner, place: u128) -> Solution {
        let moves = self.history.moves_from(0).take(place as usize);
        planner.solve_after(self.puzzle.start(), moves, self.history.board_at(place))
    }
}
