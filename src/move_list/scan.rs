//! Finds the moves and stacks in a passage, and weighs whatever is left over.

use std::{mem, ops::Range};

use super::error::{ListError, Problem};
use super::template::{Fit, Likeness, Part, Template};
use super::token::{Kind, Meaning, Token, Way, core, mentions};
use super::{signs, stacks::Stacks, stencil::Stencil, tape::Entry, transcript::Transcript};
use crate::quoting::excerpt;

pub(super) enum Hit {
    /// With the place of its template.
    Move(usize, Fit),
    Chatter(Fit),
    Stacks(Stacks),
}

impl Hit {
    fn range(&self) -> Range<usize> {
        match self {
            Self::Move(_, fit) | Self::Chatter(fit) => fit.start..fit.end,
            Self::Stacks(stacks) => stacks.range.clone(),
        }
    }

    fn is_move(&self) -> bool {
        matches!(self, Self::Move(..))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Scan<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token<'a>],
    pub line: u64,
    /// It is a piece of a longer passage.
    pub is_piece: bool,
}

/// Where left-over text stands.
#[derive(PartialEq)]
enum Spot {
    Alone,
    BesideMoves,
    BetweenMoves,
}

type Outcome = Result<(), ListError>;

impl<'a> Scan<'a> {
    /// Finds what begins before the token at `stop`, and gives the place that it got to.
    pub fn find(self, list: &Transcript, stop: usize, hits: &mut Vec<Hit>) -> usize {
        let (tokens, mut taken, mut at) = (self.tokens, 0, 0);
        while at < stop {
            let templates = list.templates.iter().enumerate().rev();
            let fits = templates.filter_map(|(index, it)| Some((index, it.fit(tokens, at)?)));
            let stacks = || list.states.style.as_ref()?.find(tokens, taken, at);
            let hit = match fits.max_by_key(|(_, fit)| fit.end) {
                Some((index, fit)) if list.templates[index].is_chatter => Some(Hit::Chatter(fit)),
                Some((index, fit)) => Some(Hit::Move(index, fit)),
                None => stacks().map(Hit::Stacks),
            };
            taken = hit.as_ref().map_or(taken, |hit| hit.range().end);
            at = taken.max(at + 1);
            hits.extend(hit);
        }
        let is_run = self.is_run(hits);
        let is_sound = |(index, hit): (usize, &Hit)| {
            let Hit::Move(template, fit) = *hit else { return true };
            let template = &list.templates[template];
            let start = index.checked_sub(1).map_or(0, |last| hits[last].range().end);
            let end = if index + 1 < hits.len() { fit.end } else { tokens.len() };
            let (before, after) = (&tokens[start..fit.start], &tokens[fit.end..end]);
            match is_run {
                true => template.shares_lines || !template.is_bare() && template.parts.len() > 2,
                false => stands_alone(before, template, after, list.moves == 0),
            }
        };
        if !hits.iter().enumerate().all(is_sound) {
            hits.retain(|hit| !hit.is_move());
        }
        at
    }

    fn is_run(self, hits: &[Hit]) -> bool {
        hits.iter().filter(|hit| hit.is_move()).nth(usize::from(!self.is_piece)).is_some()
    }

    /// The stencil of its last move, if that fills the stretch that ends at `next`.
    pub fn stencil(self, list: &Transcript, hits: &[Hit], span: [usize; 2]) -> Option<Stencil> {
        let [start, next] = span;
        let (first, template, fit) = match *hits {
            [Hit::Move(it, fit)] if !self.is_piece => (0, it, fit),
            [.., Hit::Move(_, last), Hit::Move(it, fit)] if self.is_piece => (last.end, it, fit),
            _ => return None,
        };
        let (parts, tokens) = (&list.templates[template].parts, &self.tokens[first..]);
        let start = if self.is_piece { tokens[0].at as usize } else { start };
        let own = &self.tokens[fit.start..fit.end];
        let tokens = &tokens[..tokens.partition_point(|it| it.end() <= next)];
        let words = |tokens: &[Token]| tokens.iter().filter(|it| it.is_content()).count();
        let is_plain = words(tokens) == words(own) && !parts.contains(&Part::Any);
        let ending = &self.text[start..next];
        let ends_lines = ending.find('\n') == (!self.is_piece).then(|| ending.len() - 1);
        (is_plain && ends_lines).then(|| Stencil::new(self.text, [start, next], parts, own))
    }

    /// Writes down the hits, and what is left over of the tokens up to `end`.
    pub fn record(self, list: &mut Transcript, hits: &mut Vec<Hit>, end: usize) -> Outcome {
        self.refuse_unset(list, hits, end)?;
        let (is_run, mut taken, mut follows_move) = (self.is_run(hits), 0, false);
        for hit in hits.drain(..) {
            let (range, is_move) = (hit.range(), hit.is_move());
            let (before, tokens) = (&self.tokens[taken..range.start], &self.tokens[range.clone()]);
            let (line, is_headed) = (self.line_of(tokens), before.iter().any(Token::is_content));
            if let Hit::Move(template, fit) = hit {
                if is_headed && is_run {
                    let spot = if follows_move { Spot::BetweenMoves } else { Spot::BesideMoves };
                    self.weigh(list, before, spot)?;
                }
                // A game may be printed again in other words, with no line between.
                let is_reworded = !mem::replace(&mut list.templates[template].is_used, true);
                if is_headed && taken == 0 || is_reworded && list.moves > 2 {
                    list.tape.push(Entry::Heading, line, String::new);
                }
                let slots = [fit.plate, fit.from, fit.to].map(|at| Some(&self.tokens[at?]));
                list.add_move(slots, self.source(if is_run { tokens } else { self.tokens }), line)?;
            } else if let Hit::Stacks(Stacks { peg, stacks, .. }) = hit {
                for (place, plates) in stacks.into_iter().enumerate() {
                    list.states.add_stack(peg.map(|peg| peg + place), plates, line, &mut list.tape);
                }
            }
            list.check_length(line)?;
            (taken, follows_move) = (range.end, is_move);
        }
        let rest = &self.tokens[taken.min(end)..end];
        if (is_run || taken == 0) && rest.iter().any(Token::is_content) {
            self.weigh(list, rest, if is_run { Spot::BesideMoves } else { Spot::Alone })?;
        }
        Ok(())
    }

    /// An unset value may be only an empty stack, as in `B: None`, or what a pattern's `{}` takes.
    fn refuse_unset(self, list: &mut Transcript, hits: &[Hit], end: usize) -> Outcome {
        for (at, token) in self.tokens[..end].iter().enumerate() {
            let Some(value) = signs::unset_value(self.text, token) else { continue };
            let excuses = |hit: &Hit| match hit {
                Hit::Move(template, fit) if list.templates[*template].has(&Part::Any) => {
                    hit.range().contains(&at) && ![fit.plate, fit.from, fit.to].contains(&Some(at))
                }
                Hit::Stacks(it) => it.range.end == at && self.tokens[at.max(2) - 2].is_value(),
                _ => false,
            };
            let before = hits.iter().filter(|hit| hit.is_move() && hit.range().end <= at);
            let number = list.moves + 1 + if self.is_run(hits) { before.count() } else { 0 };
            let error = Problem::Unset(excerpt(value), number).at(self.line_of(&[*token]));
            if self.source(self.tokens) == value {
                list.lone_unset.get_or_insert(error);
            } else if !hits.iter().any(excuses) {
                return Err(error);
            }
        }
        Ok(())
    }

    fn source(self, tokens: &[Token]) -> &'a str {
        let ends = tokens.first().zip(tokens.last());
        ends.map_or("", |(first, last)| &self.text[first.at as usize..last.end()])
    }

    fn line_of(self, tokens: &[Token]) -> u64 {
        let first = tokens.iter().find(|token| token.is_content()).or(tokens.first());
        self.line + first.map_or(0, |token| token.line.into())
    }

    /// Text that nearly fits a template is an error, at once or if it turns out to be in a game.
    fn weigh(self, list: &mut Transcript, tokens: &[Token], spot: Spot) -> Outcome {
        let text = self.source(tokens).trim_matches([',', ';', ' ']);
        let line = self.line_of(tokens);
        let templates = list.templates.iter().filter(|template| !template.is_chatter);
        let values = tokens.iter().filter(|token| token.is_value()).count();
        let is_slight = spot == Spot::Alone || spot == Spot::BesideMoves && values < 2;
        // A total gives the number of moves so far. A small number is likelier a peg or a plate.
        let is_count = |token: &Token| token.number() == Some(list.moves as u32);
        let is_total =
            list.moves > 3 && tokens.iter().any(is_count) || mentions(tokens, Meaning::Summary);
        match templates.map(|template| template.likeness(tokens)).max() {
            None if list.stranger.is_none() => list.stranger = stranger(list, tokens, text, line),
            None => {}
            Some(Likeness::None) if spot != Spot::BetweenMoves || values == 0 => {}
            Some(Likeness::Some) if is_slight => list.add_stray(text, line, is_total),
            Some(_) => return Err(list.fragment(text, line)),
        }
        Ok(())
    }
}

/// Whether the only move on a line is one, given the text on either side of it.
fn stands_alone(before: &[Token], template: &Template, after: &[Token], is_first: bool) -> bool {
    let is_link = |token: &Token| matches!(token.meaning(), Some(Meaning::Before(_)));
    let last = before.last().filter(|_| before.iter().any(Token::is_content));
    let goes_on = core(after).first().is_some_and(|next| {
        // The fewer fixed words a template has, the likelier other text is to hold it.
        let needs = if last.is_some() { 3 } else { 1 + usize::from(next.is_value()) };
        next.is_arrow() || is_link(next) || template.anchors() < needs
    });
    let is_led_in = last.is_some_and(|last| {
        let (is_summary, pauses) = (mentions(before, Meaning::Summary), last.is_mark(":?"));
        let is_prompt = pauses && !is_summary || mentions(before, Meaning::Prompt);
        let is_title = is_link(last) || is_summary && !pauses && template.anchors() < 3;
        last.is_value() && template.is_bare() || !is_prompt && (!is_first || is_title)
    });
    !goes_on
        && !is_led_in
        && !mentions(before, Meaning::Denial)
        && !mentions(after, Meaning::Denial)
}

/// Why a line such as `Oak -> Ash` or `from A to` is no move, in a list that has no template.
fn stranger(list: &Transcript, tokens: &[Token], text: &str, line: u64) -> Option<ListError> {
    let name = match core(tokens)[..] {
        [.., peg, last] if peg.is_value() && last.leads() => {
            return Some(list.fragment(text, line));
        }
        [name, arrow, _] | [.., name @ Token { kind: Kind::Number(_), .. }, arrow, _]
            if arrow.is_arrow() =>
        {
            name
        }
        [.., from, name, to, _] if from.means(Meaning::Before(Way::From)) && to.leads() => name,
        _ => return None,
    };
    let is_unknown = name.kind == Kind::Word && name.meaning().is_none() || name.number() > Some(9);
    is_unknown.then(|| Problem::UnknownPeg(excerpt(name.text)).at(line))
}
