//! Finds the pegs and the plate among the slots of one shape.

use std::collections::BTreeSet;

use super::column::{Column, MAY_BE_WORD, alternates, columns};
use super::rows::Row;
use crate::move_list::template::{Part, Template};
use crate::move_list::token::{Kind, Meaning, Token, Way, is_field, mentions};
use crate::{options::Request, puzzle::MAX_PLATES, quoting::printable};

/// Enough rows to tell the slots apart.
const SAMPLE: usize = 63;

// Points for a column as a peg's, each with a line of a list that needs it.
const HAS_WAY: i32 = 5; // `Disk 2 from 1 to 3`: the 1 and the 3.
const AFTER_VIA: i32 = -8; // `Move via B from A to C`: not the B.
const AFTER_PEG_NOUN: i32 = 2; // `rod 1, rod 3, 2`: the 1 and the 3.
const AFTER_OTHER_NOUN: i32 = -4; // `1 -> 3 (disk 2)`: not the 2.
const IS_NO_NUMBER: i32 = 2; // `1 2 A C`: the letters, and not the step and the plate.
const IS_DULL: i32 = -4; // `[4/99] 1 3`: not the 4, which climbs, or the 99, which stays.

// Points for two columns as a move's pegs.
const MAKE_GAME: i32 = 4; // `1 3 2` for from, to and plate: the two whose moves are legal.
const SHARE_WAY: i32 = -5; // `from source A to destination C`: not `source` with A.
const TOO_VARIED: i32 = -5; // `4 1 3` in a faulty list: not the plate, with its fourth value.
const ARE_UNLIKE: i32 = -6; // `Disk a: A C`: not the small letter with a capital.

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub text: &'a str,
    pub request: &'a Request,
    /// The templates of earlier text.
    pub known: &'a [Template],
}

/// A shape that may be a way of writing moves.
#[derive(Default)]
pub(super) struct Shape<'a> {
    pub template: Template,
    /// The places of its rows among all rows.
    pub rows: Vec<usize>,
    pub first: &'a [Token<'a>],
    /// It names two pegs, and not just one.
    pub is_pair: bool,
    /// Its pegs are not the same in every row.
    pub varies: bool,
    pub plates_vary: bool,
    /// Its rows are a game by themselves, read one way or the other.
    pub is_game: bool,
    pub is_trace: bool,
    /// It may be a heading such as `Source: A, target: C`.
    pub has_fields: bool,
    /// What the words say of the peg in its `{to}`.
    pub way: Option<Way>,
    /// The header that its bare numbers need, if they are in an unusual order.
    pub header: Option<String>,
}

impl Shape<'_> {
    pub fn is_list(&self) -> bool {
        self.is_pair && self.varies && self.rows.len() > 2 && !self.is_trace
    }
}

pub(super) fn shape<'a>(all: &'a [Row], rows: Vec<usize>, context: Context) -> Option<Shape<'a>> {
    let sample: Vec<_> = rows.iter().take(SAMPLE).map(|&row| &all[row].tokens[..]).collect();
    let (first, columns) = (sample[0], columns(&sample));
    let pegs: Vec<_> =
        columns.iter().filter(|it| it.could_be_pegs(&context.request.names)).collect();
    let (from, to) = match best_pair(&pegs, first).filter(|&pair| !is_plate_and_peg(pair)) {
        Some((a, b)) if (a.way, b.way) == (Some(Way::To), Some(Way::From)) => (Some(b), a),
        Some((a, b)) => (Some(a), b),
        None => (None, *pegs.iter().max_by_key(|it| fitness(it))?),
    };
    let ends = [from.unwrap_or(to), to];
    let is_peg = |it: &Column| ends.iter().any(|end| end.at == it.at);
    let is_name = |text: &&str| ends.iter().any(|end| end.texts.contains(text));
    let is_third = |it: &Column| ends.iter().all(|end| it.clashes(end) == 0);
    let is_via = |it: &Column| {
        let is_apart = is_third(it) || !it.is_numeric() && !it.is_constant && !it.names_plate();
        it.way == Some(Way::Via) || from.is_some() && is_apart && it.texts.iter().all(is_name)
    };
    let is_gloss = |it: &Column| !it.is_numeric() && ends.iter().any(|end| it.mirrors(end));
    let others =
        Vec::from_iter(columns.iter().filter(|it| !is_peg(it) && !is_via(it) && !is_gloss(it)));
    let plate = plate_among(&others, first, from.map(|from| from.at.max(to.at)));
    let plate = plate.or(Some(to).filter(|to| from.is_none() && to.names_plate()));

    let mut shape = Shape { rows, first, is_pair: from.is_some(), way: to.way, ..Shape::default() };
    let template = &mut shape.template;
    template.parts = first.iter().map(Part::fixed).collect();
    let mut header = Vec::new();
    for column in &columns {
        let (part, name) = match column {
            _ if plate.is_some_and(|plate| plate.at == column.at) => (Part::Plate, "plate"),
            _ if column.at == to.at => (Part::To, "to"),
            _ if is_peg(column) => (Part::From, "from"),
            _ if is_via(column) && column.doubt <= MAY_BE_WORD => (Part::Spare, "via"),
            _ if column.counts() => (Part::Step, "step"),
            _ if column.is_constant && !column.is_numeric() => continue,
            _ => (Part::Spare, "other"),
        };
        template.parts[column.at] = part;
        header.push(name);
    }
    template.pattern = pattern(context.text, first, &template.parts);
    sample.iter().for_each(|row| ends.iter().for_each(|end| template.pegs.admit(&row[end.at])));
    template.plates_are_words = plate.is_some_and(|plate| !plate.is_numeric());
    template.way_is_assumed = ends[0].way != Some(Way::From) && to.way != Some(Way::To);
    let (is_bare, is_assumed) = (template.is_bare(), template.way_is_assumed);

    let is_unusual = is_bare && to.is_numeric() && !header.ends_with(&["from", "to"]);
    shape.header = (is_unusual && shape.is_pair).then(|| header.join(", "));
    shape.varies = ends.iter().any(|end| !end.is_constant);
    let alternates = plate.is_some_and(|plate| alternates(&plate.texts));
    shape.is_game = from.map_or(alternates, |from| from.makes_game(to));
    shape.has_fields = !shape.varies && first.windows(2).any(is_field);
    shape.is_trace = others.iter().copied().chain(plate).any(Column::descends);
    shape.plates_vary = plate.is_some_and(|plate| !plate.is_constant);

    let is_rival = |it: &&&Column| !it.is_numeric() && !is_peg(it) && it.doubt == 0;
    let rivals = pegs.iter().filter(is_rival).filter(|it| it.way != Some(Way::Via));
    let has_two_moves = rivals.clone().filter(|it| it.way.is_some() && !it.is_constant).count() > 1;
    let is_title = !shape.varies && sample.len() < 5 && mentions(first, Meaning::Summary);
    // With nothing to tell their parts, two values are a move only where they look like one.
    let has_third = rivals.count() > usize::from(shape.template.plates_are_words);
    let spans_board = to.numbers.first() == ends[0].numbers.first().map(|from| from + 2).as_ref();
    let is_sentence = to.doubt > 0 && first.iter().filter(|it| it.kind == Kind::Word).count() > 1;
    let is_prose = sample.len() < 3 && !is_bare && (is_sentence || !shape.varies && !spans_board);
    let stays = sample.len() != 2 && 3 * ends[0].clashes(to) >= sample.len();
    let is_unfounded = is_assumed && !shape.is_game && (has_third || is_prose || stays);
    let is_other = is_title && !plate.is_some_and(Column::names_plate) || has_two_moves;
    (!is_other && (!shape.is_pair || !is_unfounded)).then_some(shape)
}

fn has_word(row: &[Token]) -> bool {
    row.iter().any(|token| token.kind == Kind::Word)
}

/// How much a column looks like a peg's.
fn fitness(column: &Column) -> i32 {
    let way = column.way.map_or(0, |way| if way == Way::Via { AFTER_VIA } else { HAS_WAY });
    let noun = |noun| if noun == Meaning::PegNoun { AFTER_PEG_NOUN } else { AFTER_OTHER_NOUN };
    let is_plates = column.numbers.starts_with(&[1, 2, 1, 3, 1, 2, 1]);
    let is_dull = column.is_constant && column.texts.len() > 3 || column.climbs() || is_plates;
    let values = IS_NO_NUMBER * i32::from(!column.is_numeric()) + IS_DULL * i32::from(is_dull);
    way + column.noun.map_or(0, noun) + values - column.doubt
}

type Pair<'a, 'b> = (&'a Column<'b>, &'a Column<'b>);

/// The two columns that are likeliest to be a move's pegs, in the printed order.
fn best_pair<'a, 'b>(pegs: &[&'a Column<'b>], row: &[Token]) -> Option<Pair<'a, 'b>> {
    let form = |it: &Column| (row[it.at].kind, it.texts[0].starts_with(char::is_uppercase));
    let score = |&(a, b): &Pair| {
        let is_mixed = form(a) != form(b) || a.clashes(b) == a.texts.len();
        // In a few sentences, the plate and a peg may make a game by chance.
        let is_split = pegs.iter().any(|it| it.is_numeric() && a.at < it.at && it.at < b.at);
        let is_chance = is_split && a.texts.len() < 5 && has_word(row);
        // Plates and steps soon take more values than there are pegs.
        let is_too_varied = BTreeSet::from_iter(a.numbers.iter().chain(&b.numbers)).len() > 3;
        let points = fitness(a)
            + fitness(b)
            + MAKE_GAME * i32::from(!is_chance && a.makes_game(b))
            + SHARE_WAY * i32::from(a.way.is_some() && a.way == b.way)
            + TOO_VARIED * i32::from(is_too_varied)
            + ARE_UNLIKE * i32::from(is_mixed && !a.is_numeric());
        // Numbers are pegs at the end of a row, after its step and plate, and names at the start.
        (points, (a.at + b.at) as i32 * if a.is_numeric() { 1 } else { -1 })
    };
    let is_prose = |it: &Column| it.doubt > 0 && it.texts.len() > 2;
    let is_possible = |&(a, b): &Pair| {
        // A faulty program may use one peg in every move, which is then like a fixed word.
        let are_pegs = a.way.is_some() && b.way.is_some() || a.is_constant != b.is_constant;
        let are_akin = are_pegs && form(a) == form(b);
        a.is_numeric() == b.is_numeric() && (are_akin || !is_prose(a) && !is_prose(b))
    };
    let pairs = (0..pegs.len()).flat_map(|b| (0..b).map(move |a| (pegs[a], pegs[b])));
    pairs.filter(is_possible).max_by_key(score)
}

/// Whether two numbers read as in `disk 1 to 3`, where the first is no peg.
fn is_plate_and_peg((a, b): Pair) -> bool {
    let is_named = a.names_plate() && b.way.is_some() && (alternates(&a.texts) || !a.makes_game(b));
    let follows_plates = a.texts.len() > 4 && alternates(&a.texts) && a.clashes(b) > 0;
    a.is_numeric() && (is_named || follows_plates && a.way != Some(Way::From))
}

/// Why a column may be the plate's, from the weakest reason to the strongest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum PlateSign {
    OnlyNumber,        // `1: A -> C`, in a list of one move.
    OnlyVaryingNumber, // `3: A -> B`, in a faulty list.
    Alternates,        // `1 A C`, `2 A B`, `1 C B`.
    AfterNoun,         // `disk 2`.
}

/// `end` is the place of the second peg, if there are two.
fn plate_among<'a>(
    all: &[&'a Column],
    row: &[Token],
    end: Option<usize>,
) -> Option<&'a Column<'a>> {
    // A remark after the move may hold any number.
    let is_remark = |at| end.and_then(|end| row.get(end + 1..at)).is_some_and(has_word);
    let numeric = || all.iter().filter(|it| it.is_numeric());
    let sign = |column: &&Column| {
        let next = row.get(column.at + 1).unwrap_or(&row[column.at]);
        let is_noun = next.kind == Kind::Word && !next.means(Meaning::Before(Way::From));
        let is_sole =
            || numeric().all(|it| it.at == column.at || it.counts()) && !is_remark(column.at);
        match column.numbers.iter().max() {
            None if column.is_constant => None,
            _ if column.names_plate() => Some(PlateSign::AfterNoun),
            most if column.counts() || most > Some(&MAX_PLATES.into()) => None,
            _ if alternates(&column.texts) => Some(PlateSign::Alternates),
            None => None,
            _ if !column.is_constant => is_sole().then_some(PlateSign::OnlyVaryingNumber),
            // `Move 1 disk` counts its plates, and the 2 of `A2C` is "to".
            Some(1) if end.is_some() && (is_noun || next.is_mark(".")) => None,
            Some(2) if row[column.at].touches(next) && next.is_value() => None,
            _ => (end.is_none() || numeric().count() == 1).then_some(PlateSign::OnlyNumber),
        }
    };
    all.iter().copied().filter(|column| sign(column).is_some()).max_by_key(sign)
}

/// A row's own text, with each slot's name in its place.
fn pattern(text: &str, row: &[Token], parts: &[Part]) -> String {
    let (mut pattern, mut end) = (String::new(), row[0].at as usize);
    for (token, part) in row.iter().zip(parts) {
        pattern.extend([&text[end..token.at as usize], part.slot().unwrap_or(token.text)]);
        end = token.end();
    }
    printable(&pattern)
}
