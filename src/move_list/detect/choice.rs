//! Chooses the shapes that are the list's moves, among titles, traces and drawings.

use std::cmp::Reverse;

use super::roles::{Context, Shape, shape};
use super::rows::{Row, shapes};
use crate::move_list::error::{ListError, Problem};
use crate::move_list::template::{Part, Template};
use crate::move_list::token::{Kind, Meaning, Token, Way, core, mentions};

type Chosen = Result<Vec<Template>, ListError>;

pub(super) fn choose(rows: &[Row], context: Context, is_whole: bool, boards: usize) -> Chosen {
    let mut all =
        Vec::from_iter(shapes(rows).into_iter().filter_map(|it| shape(rows, it, context)));
    // Rows of a drawing or a table of figures are bare too, but come in many shapes.
    let is_bare = |row: &&Row| row.tokens.iter().all(|it| !it.is_arrow() && it.kind != Kind::Word);
    let bare = rows.iter().filter(is_bare).filter(|row| row.tokens.len() > 1).count();
    all.retain(|it| !it.template.is_bare() || it.is_game || 2 * it.rows.len() >= bare);
    all.retain(|it| !mentions(it.first, Meaning::Denial));
    all.sort_by_key(|it| {
        let detail = (!it.has_fields, it.is_pair, it.way.is_some(), it.template.has(&Part::Plate));
        // Of two single lines, the first is likelier the title.
        let place = if it.rows.len() == 1 { it.rows[0] } else { rows.len() - it.rows[0] };
        let is_aside = (it.is_trace || !it.is_game) && mentions(it.first, Meaning::Summary);
        Reverse((!is_aside, it.is_list(), it.is_game, it.rows.len(), detail, place))
    });
    if all.iter().any(|it| context.known.iter().any(|known| known.parts == it.template.parts)) {
        return Ok(Vec::new());
    }
    let plate_lines = Vec::from_iter(all.extract_if(.., |it| !it.template.has(&Part::To)));
    // A plate may have a line of its own beside each move.
    let with_plate_line = |mut templates: Vec<Template>, moves: usize| {
        let fits = |it: &&Shape| it.rows.len().abs_diff(moves) <= usize::from(!is_whole);
        let line = plate_lines.iter().find(fits).filter(|it| !it.is_trace && moves > 1);
        let is_needed = templates.iter().all(|it| !it.has(&Part::Plate));
        templates.extend(line.filter(|_| is_needed).map(|it| it.template.clone()));
        Ok(templates)
    };
    let pairs = all.first().filter(|it| it.is_list()).map_or(0, |it| it.rows.len());
    let leads = |[lift, _]: &[&Shape; 2]| lift.rows.len() > 2 * pairs && context.known.is_empty();
    if let Some([lift, drop]) = halves(&all, rows).filter(leads) {
        let mut lift = Template { way_is_assumed: false, ..lift.template.clone() };
        lift.parts.iter_mut().filter(|it| **it == Part::To).for_each(|it| *it = Part::From);
        lift.pattern = lift.pattern.replace("{to}", "{from}");
        return with_plate_line(vec![lift, drop.template.clone()], drop.rows.len());
    }
    // A shape with one peg must say where a plate goes.
    let delivers = |it: &Shape| it.way.map_or(it.is_game && it.varies, |way| way == Way::To);
    all.retain(|it| it.is_pair || it.template.has(&Part::Plate) && delivers(it));
    // A line or two prove little where there is more to come, or where boards tell the game.
    let is_proven = |main: &&Shape| match context.known {
        [] => main.rows.len() > 2 || is_whole && boards <= main.rows.len() + 2,
        _ => main.rows.len() > 6 || main.is_game,
    };
    let Some(main) = all.first().filter(is_proven) else { return Ok(Vec::new()) };
    if let Some(header) = &main.header {
        return Err(Problem::OtherOrder(header.clone()).at(rows[main.rows[0]].line));
    }

    let shares_lines = main.rows.windows(2).any(|pair| rows[pair[0]].line == rows[pair[1]].line);
    let mut templates = vec![Template { shares_lines, ..main.template.clone() }];
    for other in all[1..].iter().filter(|other| other.is_pair == main.is_pair) {
        let is_aside = other.is_trace || is_echo(other, main, rows);
        let is_chatter = is_aside || !is_partner(other, main, is_whole);
        if !is_chatter || is_aside || other.rows.len() >= 3.max(main.rows.len() / 2) {
            templates.push(Template { is_chatter, ..other.template.clone() });
        }
    }
    with_plate_line(templates, main.rows.len())
}

/// The pegs that each row of a shape names, with the row's place.
fn pegs<'a>(shape: &Shape, rows: &'a [Row]) -> Vec<(usize, [Option<&'a str>; 2])> {
    let place = |slot| shape.template.parts.iter().position(|part| *part == slot);
    let named =
        |row: usize| [Part::From, Part::To].map(|it| Some(rows[row].tokens[place(it)?].text));
    shape.rows.iter().map(|&row| (row, named(row))).collect()
}

/// Two shapes that take turns, one lifting a plate and the other putting it down.
fn halves<'a>(all: &'a [Shape], rows: &[Row]) -> Option<[&'a Shape<'a>; 2]> {
    let are_halves = |&[lift, drop]: &[&Shape; 2]| {
        // `Source: A` over `Target: C` is a heading, if anything else may be a move.
        let is_rival = |it: &Shape| it.varies || !it.has_fields && it.template.parts.len() > 2;
        let is_heading = lift.has_fields && drop.has_fields && all.iter().any(is_rival);
        let is_marked = lift.way == Some(Way::From) && drop.way == Some(Way::To) && !is_heading;
        let is_long = lift.varies && drop.varies && lift.rows.len() > 2;
        let moves = pegs(lift, rows).into_iter().zip(pegs(drop, rows));
        let moves = moves.filter(|(lifted, dropped)| lifted.0 < dropped.0 && lifted.1 != dropped.1);
        (is_marked || is_long && lift.way != Some(Way::To))
            && 4 * moves.count() > 3 * drop.rows.len().max(lift.rows.len())
            && lift.rows[1..].iter().zip(&drop.rows).all(|(next, dropped)| dropped < next)
    };
    let singles = || all.iter().filter(|it| !it.is_pair).take(4);
    singles().flat_map(|a| singles().map(move |b| [a, b])).find(are_halves)
}

/// Whether a shape only says again what the main one has said, or is about to.
fn is_echo(other: &Shape, main: &Shape, rows: &[Row]) -> bool {
    let moves = pegs(main, rows);
    let echoes = pegs(other, rows).into_iter().filter(|(row, named)| {
        let next = moves.partition_point(|(place, _)| place < row);
        moves[next.saturating_sub(1)..].iter().take(2).any(|(_, pegs)| pegs == named)
    });
    let is_regular = other.rows.len() + 1 >= moves.len() && other.varies == main.varies;
    is_regular && other.rows.len() > 1 && 4 * echoes.count() > 3 * other.rows.len()
}

/// Whether a shape is a second way in which the list writes its moves.
fn is_partner(other: &Shape, main: &Shape, is_whole: bool) -> bool {
    let (ours, theirs, count) = (&main.template, &other.template, other.rows.len());
    let gap = |row: &usize| main.rows.partition_point(|place| place < row);
    let mut gaps: Vec<_> = other.rows.iter().map(gap).collect();
    let inside =
        gaps.iter().filter(|&&gap| gap > 0 && (gap < main.rows.len() || !is_whole)).count();
    gaps.dedup();
    // The same game may be printed again in other words.
    if gaps.len() == 1 && count > 2 && other.varies {
        return other.is_game || count == main.rows.len();
    }
    // A recursion's base case often has a statement of its own, for every other move.
    let is_base = other.varies && !(other.plates_vary && main.plates_vary);
    let takes_turns = is_base && 4 * gaps.len() >= 3 * count.max(main.rows.len() - 1).max(2);
    let (tokens, parts) = (core(other.first), ours.core().len());
    let (shared, shorter) = (ours.shared(&tokens), tokens.len().min(parts));
    let begins_alike = ours.parts[0] == theirs.parts[0] && ours.parts[0].slot().is_none();
    let is_like =
        3 * shared >= 2 * tokens.len().max(parts) || begins_alike && 2 * shared >= shorter;
    let is_like = is_like && !theirs.is_bare() && links(other.first).eq(links(main.first));
    // A title that is like a move comes before the moves too.
    let is_twin = parts == tokens.len() && shared + 2 >= parts && other.varies;
    let is_akin = ours.pegs.numbers.is_some() == theirs.pegs.numbers.is_some();
    // Two plates leave no room between the moves of either statement.
    let is_brief = is_whole && main.rows.len() == 1 && theirs.has(&Part::Plate) && !other.is_trace;
    let is_among = inside > 0 && (takes_turns || is_like && (inside == count || is_twin));
    is_akin && (is_among || is_like && is_brief)
}

/// The words and signs of a row that bear on where its move goes.
fn links(row: &[Token]) -> impl Iterator<Item = Option<Way>> {
    row.iter().filter_map(|token| match (token.kind, token.meaning()) {
        (Kind::Arrow, _) => Some(Some(Way::To)),
        (Kind::BackArrow | Kind::Shaft, _) => Some(None),
        (_, Some(Meaning::Before(way))) if way != Way::From => Some(Some(way)),
        _ => None,
    })
}
