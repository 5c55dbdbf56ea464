//! Decides which peg each of a list's names is.

use super::error::{ListError, Problem};
use super::vocabulary::{self, NamedPeg, Way};
use crate::puzzle::{MAX_PEGS, MIN_PEGS, Peg};
use crate::quoting::excerpt;

const ALPHABET: &str = "ABCDEF";

/// Other letters that programs give their pegs: the starts of alphabets, and the initials of
/// the usual words. A `?` is any other letter but D, which is always the destination.
const OTHER_LETTERS: &str = "XYZ PQR IJK UVW АБВГДЕ АВС ΑΒΓΔ אבגד أبج ابج कखग กขค 가나다 ＡＢＣ \
    L?R S?D S?T S?E O?D Q?Z";

/// A peg as the list writes it, and the line where it first does.
pub(super) struct Label {
    pub text: String,
    pub number: Option<u32>,
    pub line: u64,
}

impl Label {
    #[inline]
    pub fn is(&self, name: &str) -> bool {
        let mut bytes = self.text.bytes().zip(name.bytes());
        self.text.len() == name.len() && bytes.all(|(ours, its)| ours.eq_ignore_ascii_case(&its))
    }

    fn letter(&self) -> Option<char> {
        let mut letters = self.text.chars().flat_map(char::to_uppercase);
        letters.next().filter(|_| letters.next().is_none() && self.number.is_none())
    }
}

/// What is known of the pegs from elsewhere.
#[derive(Clone, Copy, Default)]
pub(super) struct Scheme<'a> {
    pub names: &'a [String],
    pub pegs: u8,
    /// The peg count was given, so a peg past it is a fault of the move and not of the reading.
    pub pegs_given: bool,
    /// Digits count from 0 even if the list never names a peg 0.
    pub from_zero: bool,
    /// The labels that play begins and ends on, and the goal, if unknown names may go by those.
    pub ends: Option<(u8, u8, Peg)>,
    /// The list is in English, whose usual names for pegs are all known.
    pub is_english: bool,
}

impl Scheme<'_> {
    /// The peg for each label, and whether any was told only by how the list uses it.
    pub fn name_pegs(mut self, labels: &[Label]) -> Result<(Vec<Peg>, bool), ListError> {
        self.from_zero |= labels.iter().any(|label| label.number == Some(0));
        let mut places: Vec<_> = labels.iter().map(|label| self.place(label, labels)).collect();
        let is_guessed = places.contains(&None) && self.guess(labels, &mut places).is_some();
        let mut pegs = Vec::new();
        for (label, place) in labels.iter().zip(places) {
            let (name, names) = (excerpt(&label.text), excerpt(&self.names.join(",")));
            // Only words in several grammatical cases give one peg more than one name.
            let is_akin = |it: &&Label| it.text.chars().take(3).eq(label.text.chars().take(3));
            let is_many = labels.len() > self.pegs.into() && label.letter().is_none();
            let is_inflected = is_many || labels.iter().filter(is_akin).count() > 1;
            let peg = place.filter(|&place| place < self.pegs.into() || self.pegs_given);
            let peg = match (peg.and_then(|place| Peg::new(place as usize)), place) {
                (Some(peg), _) if is_inflected || !pegs.contains(&peg) => Ok(peg),
                (None, Some(place)) => Err(self.beyond(label, place)),
                (None, None) if !names.is_empty() => Err(Problem::NotAmongNames { name, names }),
                (None, None) if label.letter().is_none() => Err(Problem::UnknownPeg(name)),
                _ => Err(Problem::UnclearPeg(name)),
            };
            pegs.push(peg.map_err(|problem| problem.at(label.line))?);
        }
        Ok((pegs, is_guessed))
    }

    fn place(self, label: &Label, labels: &[Label]) -> Option<u32> {
        if !self.names.is_empty() {
            let place = self.names.iter().position(|name| name.eq_ignore_ascii_case(&label.text));
            return place.map(|place| place as u32);
        }
        let letters: Vec<_> = labels.iter().filter_map(Label::letter).collect();
        // An I is a numeral only beside II and III.
        let is_word = label.text.len() > 1 || letters.len() < labels.len();
        let place = match (label.number, vocabulary::peg(&label.text).filter(|_| is_word)) {
            (Some(number), _) => return Some(number - u32::from(!self.from_zero)),
            (_, None) => return place_of_letter(label.letter()?, &letters),
            (_, Some(NamedPeg::Role(Way::From))) => 0,
            (_, Some(NamedPeg::Role(Way::Via) | NamedPeg::Middle)) => {
                (self.pegs == MIN_PEGS).then_some(1)?
            }
            (_, Some(NamedPeg::Role(Way::To) | NamedPeg::Last)) => self.pegs - 1,
            (_, Some(NamedPeg::Nth(place))) => place,
        };
        Some(place.into())
    }

    /// Play begins on the first peg and ends on the goal, which leaves one for the third name.
    fn guess(self, labels: &[Label], places: &mut [Option<u32>]) -> Option<()> {
        let (first, last, goal) = self.ends.filter(|_| self.names.is_empty())?;
        let letters: Vec<_> = labels.iter().filter_map(Label::letter).collect();
        let is_mistyped = letters.iter().filter(|&&letter| "ABC".contains(letter)).count() > 1;
        let is_arbitrary = self.is_english && letters.len() < labels.len();
        (labels.len() == 3 && self.pegs == 3 && !is_mistyped && !is_arbitrary).then_some(())?;
        let rest = (0..3).flat_map(|label| (0..3).map(move |place| (label, place)));
        for (label, place) in [(first, 0), (last, goal.index() as u32)].into_iter().chain(rest) {
            if !places.contains(&Some(place)) {
                places[usize::from(label)].get_or_insert(place);
            }
        }
        Some(())
    }

    fn beyond(self, label: &Label, place: u32) -> Problem {
        let first = label.number.map_or("A", |_| if self.from_zero { "0" } else { "1" });
        let digits = &"1,2,3,4,5,6"[..2 * usize::from(self.pegs) - 1];
        let names = match first == "0" && place == u32::from(self.pegs) {
            true => format!("--names {digits} if they count from 1"),
            false => "the list's names in order with --names".to_owned(),
        };
        let more = if place < MAX_PEGS.into() { "--pegs if there are more, or " } else { "" };
        let (name, remedy) = (excerpt(&label.text), format!("give {more}{names}"));
        Problem::PegBeyond { name, pegs: self.pegs, first, remedy }
    }
}

/// The letter's place, if all the alphabets that hold the list's letters agree on it.
fn place_of_letter(letter: char, letters: &[char]) -> Option<u32> {
    let place = |alphabet: &str, letter| alphabet.chars().position(|its| its == letter);
    // A list of plates and where they go may never name the first peg.
    let lacks_first = !OTHER_LETTERS.split(' ').any(|alphabet| alphabet.starts_with(letters));
    let holds_all = |alphabet: &&str| {
        let is_begun = alphabet.starts_with(letters) || lacks_first && alphabet.ends_with(letters);
        let mut others = letters.iter().filter(|&&it| !alphabet.contains(it));
        let fills_gap = |&other| other != 'D' && is_begun && alphabet.contains('?');
        others.next().is_none_or(fills_gap) && others.next().is_none()
    };
    let mut alphabets: Vec<_> = OTHER_LETTERS.split(' ').filter(holds_all).collect();
    if alphabets.is_empty() && letters.len() > MIN_PEGS.into() || holds_all(&ALPHABET) {
        alphabets = vec![ALPHABET];
    }
    let mut places = alphabets.iter().map(|it| place(it, letter).or(place(it, '?')));
    let first = places.next()??;
    places.all(|place| place == Some(first)).then_some(first as u32)
}

/// Says how the labels were read, unless that goes without saying.
pub(super) fn note(labels: &[Label], pegs: &[Peg], is_guessed: bool) -> Option<String> {
    let mut named: Vec<_> =
        pegs.iter().zip(labels).map(|(peg, it)| (peg, excerpt(&it.text))).collect();
    named.retain(|(peg, name)| !name.eq_ignore_ascii_case(&peg.to_string()));
    named.sort();
    let readings: Vec<_> = named.iter().map(|(peg, name)| format!("{name} as {peg}")).collect();
    let how = if is_guessed { "by where play begins and ends" } else { "so" };
    (!readings.is_empty()).then(|| format!("Pegs were read {how}: {}.", readings.join(", ")))
}
