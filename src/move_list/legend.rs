//! What a list's labels and numbers turned out to mean, once all of it was read.

use super::error::{ListError, Problem};
use super::naming::{Label, Scheme};
use super::{stacks::Style, template::Part, token::Kind, transcript::Transcript};
use crate::puzzle::{Board, Peg, Plate};

pub(super) struct Legend {
    /// The peg for each label of a move, and for each stack of a board.
    pub move_pegs: Vec<Peg>,
    pub board_pegs: Vec<Peg>,
    /// Some name was told only by where play begins and ends.
    pub is_guessed: bool,
    pub plates_from_zero: bool,
    /// With no moves named, the boards are the moves.
    pub names_moves: bool,
    /// The first board that the list shows.
    pub shown: Option<Board>,
}

impl Legend {
    pub fn new(list: &Transcript, scheme: Scheme) -> Result<Self, ListError> {
        let parts = list.templates.first().map_or(&[][..], |main| &main.parts);
        let numbers = 1..u32::from(scheme.pegs);
        // A list that names no pegs to leave may never name the first, and so not show its number.
        let is_open = |it: &Label| it.number.is_some_and(|peg| numbers.contains(&peg));
        let is_unclear = scheme.names.is_empty() && list.labels.iter().all(is_open);
        if let Some(label) = list.labels.first().filter(|_| is_unclear && list.ends.is_none()) {
            return Err(Problem::UnclearPeg(label.text.clone()).at(label.line));
        }
        // The triples that `solve` prints count from 0.
        let is_triple = matches!(parts, [Part::Sign(Kind::Mark('[')), _, _, Part::From, _, _, _]);
        let from_zero = is_triple && (list.labels.len() < 3 || list.labels.iter().all(is_open));
        let is_english = ["from", "to"].iter().all(|&it| parts.contains(&Part::Word(it.into())));
        let for_moves = Scheme { from_zero, is_english, ..scheme };
        let (move_pegs, is_guessed) = for_moves.name_pegs(&list.labels)?;
        let board_pegs = board_pegs(list, &move_pegs, scheme);

        let mut shown = None;
        if let Some(first) = &list.states.first {
            if board_pegs.len() != usize::from(scheme.pegs) {
                return Err(Problem::BadState("has other pegs than the puzzle").at(first.line));
            }
            let place = |plate: Plate| usize::from(first.places[usize::from(plate.number() - 1)]);
            let tower = Board::tower(first.places.len() as u8, scheme.pegs)?;
            shown = Some(tower.rearranged(|plate| board_pegs[place(plate)]));
        }
        let (plates_from_zero, names_moves) = (matches!(list.plates, Some((0, _))), list.moves > 0);
        Ok(Self { move_pegs, board_pegs, is_guessed, plates_from_zero, names_moves, shown })
    }

    pub fn plate(&self, number: u8) -> Option<Plate> {
        Plate::new(number + u8::from(self.plates_from_zero))
    }
}

/// Stacks are the pegs that the moves call by their labels, or that those usually name, or else
/// the pegs in their printed order.
fn board_pegs(list: &Transcript, move_pegs: &[Peg], scheme: Scheme) -> Vec<Peg> {
    let style = list.states.style.as_ref();
    let in_order: Vec<_> = Peg::up_to(style.map_or(0, Style::peg_count) as u8).collect();
    let Some(Style::Labelled(labels)) = style else { return in_order };
    let label = |name: &String| Label { text: name.clone(), number: name.parse().ok(), line: 0 };
    let labels: Vec<_> = labels.iter().map(|it| label(&it.name)).collect();
    let used = |it: &Label| list.labels.iter().position(|used| used.is(&it.text));
    let as_in_moves = labels.iter().map(|label| Some(move_pegs[used(label)?])).collect();
    let named = |names| Some(Scheme { names, ends: None, ..scheme }.name_pegs(&labels).ok()?.0);
    let mut choices = [as_in_moves, named(scheme.names), named(&[])].into_iter().flatten();
    choices.find(|pegs| in_order.iter().all(|peg| pegs.contains(peg))).unwrap_or(in_order)
}
