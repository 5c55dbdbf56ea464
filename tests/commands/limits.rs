//! Long lists, long lines and endless input.

use std::io::{self, Cursor, Read};

use hanoi::{
    move_list::{Checker, Request, Verdict, write_moves},
    puzzle::Puzzle,
};

use crate::support::{hanoi, judge};

/// The same text for ever.
struct Endless(Cursor<&'static str>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.position() == self.0.get_ref().len() as u64 {
            self.0.set_position(0);
        }
        self.0.read(buffer)
    }
}

#[test]
fn endless_input_is_refused_by_the_limit_it_passes() {
    for (text, limit) in [
        ("A B\nB A\n", "1,000 moves"),
        ("1 2 2 1 ", "1,000 moves"),
        ("1//\n/1/\n", "1,000 moves"),
        ("Thinking very hard about the next move...\n", "4 MB"),
        ("x", "4 KB"),
        ("7", "4 KB"),
        ("\0", "4 KB"),
    ] {
        let request = Request { move_limit: Some(1000), ..Request::default() };
        let error =
            Checker::new(Box::new(Endless(Cursor::new(text))), request).finish().unwrap_err();
        assert!(error.to_string().contains(limit), "{text:?}: {error}");
    }
}

#[test]
fn a_list_may_be_exactly_as_long_as_the_limit() {
    let request = Request { move_limit: Some(2), ..Request::default() };
    let report = Checker::new(Box::new(Cursor::new("A B\nB C")), request).finish().unwrap();
    assert_eq!(report.moves.len(), 2);
}

#[test]
fn one_huge_line_reads_like_many() {
    for format in ["text", "pairs", "json", "boards"] {
        let list = hanoi(&format!("solve --plates 12 --format {format}"), "").stdout;
        let report = judge("", list.replace('\n', " ")).expect(format);
        assert_eq!((report.verdict(), report.moves.len()), (Verdict::Solved, 4095), "{format}");
    }
}

#[test]
fn a_fault_far_into_a_long_list_is_found() {
    let text = hanoi("solve --plates 12", "").stdout;
    let json = hanoi("solve --plates 12 --format json", "").stdout;
    let illegal = judge("", text.replace("12 from A to C", "12 from A to B")).unwrap();
    assert_eq!((illegal.moves.len(), illegal.illegal.unwrap().line), (2047, 2048));
    let broken = judge("", text.replace("12 from A to C", "12 from A to")).unwrap_err();
    assert_eq!(broken.line(), Some(2048));
    let broken = judge("", json.replace("[12,0,2]", "[12,0,null]")).unwrap_err();
    assert!(broken.reason().contains("move 2048"), "{broken}");
}

#[test]
fn line_numbers_survive_long_gaps() {
    let list = format!("A B{}A B", "\n".repeat(200_000));
    assert_eq!(judge("", list).unwrap().illegal.unwrap().line, 200_001);
}

#[test]
fn the_work_comes_in_small_steps_and_the_outcome_once() {
    let puzzle = Puzzle::classic(16).unwrap();
    let list = write_moves(&puzzle, puzzle.solve().moves());
    let mut checker = Checker::new(Box::new(Cursor::new(list)), Request::default());
    let (steps, outcome) = (0..).find_map(|step| Some((step, checker.advance()?))).unwrap();
    assert!(steps > 500, "{steps}");
    assert_eq!(outcome.unwrap().moves.len(), 65_535);
    assert!(checker.advance().is_none());
    assert!(checker.finish().unwrap_err().to_string().contains("judged already"));
}
