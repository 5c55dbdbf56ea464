//! Setting up a puzzle of one's own.

use hanoi::{
    draft::{Draft, Edit, Side, Unplayable},
    puzzle::{Peg, Plate, Puzzle, Rules},
};
use proptest::{collection::vec, prelude::*, sample::select};

fn after(plates: u8, edits: &[Edit]) -> Draft {
    let puzzle = Puzzle::classic(plates).unwrap();
    edits.iter().fold(Draft::new(&puzzle, puzzle.start(), 1), |draft, &edit| draft.edited(edit))
}

fn place(plate: u8, peg: Peg) -> Edit {
    Edit::Place { plate: Plate::new(plate).unwrap(), peg }
}

fn positions(draft: Draft) -> [String; 2] {
    [Side::Start, Side::Target].map(|side| draft.position(side).to_string())
}

#[test]
fn a_plate_finds_its_place_in_the_position_on_show() {
    let edits = [place(1, Peg::B), place(3, Peg::B), Edit::Show(Side::Target), place(2, Peg::A)];
    assert_eq!(positions(after(4, &edits)), ["4,2/3,1/", "2//4,3,1"]);
}

#[test]
fn a_new_plate_goes_under_the_largest_and_the_goal_follows_the_last_peg() {
    let mut edits = vec![place(2, Peg::B), Edit::PlatesBy(1), Edit::PegsBy(1)];
    assert_eq!(positions(after(2, &edits)), ["1/3,2//", "///3,2,1"]);
    edits.extend([place(1, Peg::D), Edit::Rules(Rules::Cyclic)]);
    assert_eq!(positions(after(2, &edits)), ["/3,2/1", "//3,2,1"]);
    edits.push(Edit::PegsBy(1));
    assert_eq!(after(2, &edits).rules(), Rules::Classic);
}

#[test]
fn it_says_why_it_cannot_be_played() {
    assert_eq!(after(1, &[place(1, Peg::C)]).puzzle(), Err(Unplayable::Solved));
    assert!(after(13, &[Edit::PegsBy(1)]).puzzle().is_ok());
    let mut edits = vec![Edit::PegsBy(1), place(5, Peg::B)];
    assert_eq!(after(13, &edits).puzzle(), Err(Unplayable::TooManyPlates { pegs: 4, limit: 12 }));
    edits.push(Edit::PlatesBy(-1));
    assert!(after(13, &edits).puzzle().is_ok());
}

#[test]
fn each_shuffle_deals_another_position() {
    let [first, second] = [1, 2].map(|times| after(8, &vec![Edit::Shuffle; times]).shown());
    assert!(first != second && first != after(8, &[]).shown());
}

fn any_edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        select(vec![Side::Start, Side::Target]).prop_map(Edit::Show),
        (1..=12u8, 0..6usize).prop_map(|(plate, peg)| place(plate, Peg::new(peg).unwrap())),
        Just(Edit::Shuffle),
        any::<i8>().prop_map(Edit::PlatesBy),
        (-3..=3i8).prop_map(Edit::PegsBy),
        select(vec![Rules::Classic, Rules::Adjacent, Rules::Cyclic]).prop_map(Edit::Rules),
    ]
}

proptest! {
    #[test]
    fn the_preview_shows_any_draft(edits in vec(any_edit(), 0..12)) {
        let draft = after(4, &edits);
        let (shown, preview) = (draft.shown(), draft.preview());
        prop_assert_eq!(shown.to_string().parse(), Ok(shown));
        prop_assert_eq!((preview.start(), preview.rules()), (shown, draft.rules()));
        match draft.puzzle() {
            Ok(puzzle) => prop_assert_eq!(puzzle.target(), preview.target()),
            Err(Unplayable::Solved) => prop_assert_eq!(shown, draft.position(Side::Target)),
            Err(Unplayable::TooManyPlates { limit, .. }) => prop_assert!(shown.plate_count() > limit),
        }
    }
}
