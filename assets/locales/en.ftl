### English. Every other file has these messages, with these variables.
###
### A number arrives as finished text. To choose a form by it, select on PLURAL($n): that gives
### the language's plural category, or `named` for a number such as "2 million".

## The language, and its numbers

language-name = English
digit-group = ,
decimal-mark = .
# The least number that is written with its digits grouped.
least-grouped = 1000
ten-to-6 = { $n } million
ten-to-9 = { $n } billion
ten-to-12 = { $n } trillion
ten-to-15 = { $n } quadrillion
ten-to-18 = { $n } quintillion
ten-to-21 = { $n } sextillion
ten-to-24 = { $n } septillion
ten-to-27 = { $n } octillion
ten-to-30 = { $n } nonillion
ten-to-33 = { $n } decillion
ten-to-36 = { $n } undecillion
# Spans of time. They are used only as the $time of `time-left` and `time-to-watch`.
seconds = { PLURAL($n) ->
    [one] { $n } second
   *[other] { $n } seconds
}
minutes = { PLURAL($n) ->
    [one] { $n } minute
   *[other] { $n } minutes
}
hours = { PLURAL($n) ->
    [one] { $n } hour
   *[other] { $n } hours
}
days = { PLURAL($n) ->
    [one] { $n } day
   *[other] { $n } days
}
years = { PLURAL($n) ->
    [one] { $n } year
   *[other] { $n } years
}
forever = forever

## Names

game-title = Towers of Hanoi
plates = { PLURAL($n) ->
    [one] { $n } plate
   *[other] { $n } plates
}
pegs = { PLURAL($n) ->
    [one] { $n } peg
   *[other] { $n } pegs
}
moves = { PLURAL($n) ->
    [one] { $n } move
   *[other] { $n } moves
}
rules-classic = Classic
rules-adjacent = Adjacent
rules-cyclic = Cyclic
# Parts of a puzzle's name, as in "5 plates, 4 pegs, scrambled".
puzzle-pattern = to a pattern
puzzle-scrambled = scrambled
puzzle-way = { $from } to { $to }
daily-name = Puzzle of { $date }
peg-holds = Peg { $peg }: { $plates }
peg-empty = empty
menu = Menu
close = Close
help = Help
levels = Levels
records = Records
settings = Settings
full-screen = Full screen

## Moves, hints and refusals

move-played = Plate { $plate } from { $from } to { $to }
hint-move = Move plate { $plate } from { $from } to { $to }
hint-remaining = { PLURAL($n) ->
    [one] { $n } move remains.
   *[other] { $n } moves remain.
}
reason-clear = Plate { $plate }'s way to { $to } is clear.
reason-via = Plate { $plate } goes to { $to } by way of { $via }.
# $last is the largest of the smaller plates. The first form is for exactly 1: plate 1 alone.
reason-make-way = { PLURAL($last) ->
    [1] Plate { $plate } must reach { $to }, so plate 1 goes to { $aside } first.
   *[other] Plate { $plate } must reach { $to }, so plates 1 to { $last } go to { $aside } first.
}
reason-make-way-via = { PLURAL($last) ->
    [1] Plate { $plate } goes to { $to } by way of { $via }, so plate 1 goes to { $aside } first.
   *[other] Plate { $plate } goes to { $to } by way of { $via }, so plates 1 to { $last } go to { $aside } first.
}
reason-in-the-way = Plate { $blocker } is in the way of plate { $plate }, which goes to { $to }.
refused-list-ended = The list ends here
refused-undo = There is nothing to undo
refused-redo = There is nothing to redo
refused-solved = The puzzle is solved
refused-won = The puzzle is solved. Undo or Restart to play on.
solver-pending = Working out the solution…
illegal-no-peg = There is no peg { $peg }
illegal-empty = Peg { $peg } is empty
illegal-same-peg = The move begins and ends on peg { $peg }
illegal-not-on-top = Plate { $top } is on top of peg { $peg }, not plate { $named }
illegal-larger = Plate { $plate } is larger than plate { $below }
illegal-cyclic = The cyclic rule says: only A to B, B to C, C to A
illegal-adjacent = The adjacent rule says: never between A and C
list-illegal-move = Move { $number }, from { $from } to { $to } on line { $line }, is illegal.

## Keys: what is printed on them, and what they do

keycap-space = Space
keycap-enter = Enter
keycap-escape = Esc
keycap-home = Home
keycap-end = End
keycap-page-up = PgUp
keycap-page-down = PgDn
keycap-control = Ctrl
keycap-shift = Shift
key-focus = Reach a control
key-scroll = Scroll
key-back = Put back, close, or menu
key-help = Help
key-mute = Mute
key-full-screen = Full screen
key-quit = Quit
sound-on = Sound on
sound-off = Sound off

## The game screen. The six buttons under the board share 344 pixels on a phone: one short word each.

restart = Restart
undo = Undo
redo = Redo
hint = Hint
next = Next
solve = Solve
pause = Pause
replay = Replay
watch-again = Watch again
solve-from-here = Solve from here
more = More
dismiss = Dismiss
board = Board
resume-at = Resume at move { $number }
minimum = minimum { $n }
# A small mark beside the count of moves, once the attempt has had help.
helped = helped
target-heading = Build this
target-spoken = Build this: { $position }
goal-holds = Peg { $peg }, the goal: { $plates }
peg-holds-and-needs = Peg { $peg }: { $plates }. In the target: { $target }
task-tower = Bring every plate to { $goal }
task-pattern = Build the picture shown
how-by-mouse = Drag a plate, click two pegs, or press 1 to { $last }
how-by-touch = Drag a plate, or tap its peg and then another
choose-a-peg = Choose a peg for plate { $plate }
drop-here = Drop plate { $plate } on peg { $peg }
# The third peg of a move in the recursion.
spare-peg = spare { $peg }
move-number = Move { $number }
time-left = { $time } left
time-to-watch = { $time } to watch the rest
solved-in = { PLURAL($n) ->
    [one] Solved in { $n } move
   *[other] Solved in { $n } moves
}
timeline = Timeline
timeline-place = Move { $number } of { $total }
speed = Speed
speed-reading = { PLURAL($n) ->
    [one] { $n } move / s
   *[other] { $n } moves / s
}
spoken-lifted = Lifted plate { $plate }
spoken-put-back = Put plate { $plate } back
# The window's title. $plates and $moves are the messages of those names.
title-playing = { game-title } - { $plates }, { $moves }
title-solved = { game-title } - { $plates }, { $moves }, solved
key-pegs = Lift from a peg, then drop
key-next = The solver's next move
key-solve = Solve, or pause
key-speed = Faster, slower
key-forward = One move on
key-ends = The timeline's ends
key-copy = Copy the moves so far
key-paste = Replay a copied list

## The card after a win

card = Result
card-perfect = Perfect!
card-solved = Solved!
card-result = { PLURAL($n) ->
    [one] { $n } move in { $time }
   *[other] { $n } moves in { $time }
}
card-minimum = That is the minimum, with no help.
card-minimum-helped = That is the minimum, with help.
card-over = { $over } over the minimum of { $minimum }, with no help.
card-over-helped = { $over } over the minimum of { $minimum }, with help.
card-fewest-moves = Your fewest moves: { $n }
card-best-time = Your best time: { $time }
record-both = New record: fewest moves and best time
record-moves = New record: fewest moves
record-time = New record: best time
record-helped = An attempt with help sets no record.
record-first-win = Only an attempt's first win counts for a record.
stars-earned = Stars: { $n } of 3
stars-all = All three stars!
star-needs-own-moves = For a star, use none of the solver's moves.
star-needs-no-help = { PLURAL($n) ->
    [one] For two stars, take { $n } move, with no hint or Learn.
   *[other] For two stars, take at most { $n } moves, with no hint or Learn.
}
star-needs-perfect = { PLURAL($n) ->
    [one] For three stars, take { $n } move, with no undo.
   *[other] For three stars, take { $n } moves, with no undo.
}
again = Again
one-more-plate = One more plate
another-scramble = Another scramble
copy-puzzle = Copy puzzle
next-level = Next level

## Review. A slip is a wasted move: one that does not bring the goal nearer.

review = Review
slip-heading = Slip { $index } of { $count }, at move { $number }
slip-wrong-peg = Plate { $plate } went to { $to }, and belonged on { $best }.
slip-wrong-plate = Plate { $plate } went to { $to }. A best move was plate { $other } to { $best }.
slip-after-the-end = Plate { $plate } went to { $to }, when the puzzle was solved already.
slip-previous = Previous slip
slip-next = Next slip
done = Done
try-from-here = Try from here

## Lists of moves, such as a student's program prints

# After a move, as in "Plate 1 from A to B · wasted".
wasted = wasted
wasted-count = { $n } wasted
back-to-list = Back to the list
list-illegal = The list breaks a rule at move { $number }
list-stops-short = { PLURAL($n) ->
    [one] The list stops short after { $n } move, with { $left } to go
   *[other] The list stops short after { $n } moves, with { $left } to go
}
list-shortest = { PLURAL($n) ->
    [one] The list solves it in { $n } move, the minimum
   *[other] The list solves it in { $n } moves, the minimum
}
list-solves = { PLURAL($n) ->
    [one] The list solves it in { $n } move; the minimum is { $minimum }
   *[other] The list solves it in { $n } moves; the minimum is { $minimum }
}
list-first-wasted = Move { $number } is the first wasted.
list-lines = The list's own lines
list-inferred = { PLURAL($n) ->
    [one] { $n } plate, worked out from the list
   *[other] { $n } plates, worked out from the list
}
# A button. The list fails on the open puzzle, but solves this other one.
list-solves-instead = { PLURAL($n) ->
    [one] It solves { $n } plate to { $goal }: open that
   *[other] It solves { $n } plates to { $goal }: open that
}
list-unreadable = The list could not be read.
list-bad-puzzle = The list names a puzzle that does not exist.
list-too-many-moves = The list is too long. The most moves that can be replayed is { $n }.
list-too-much-text = There is too much text here that is not moves.
list-no-moves = No moves were found. Each needs the peg that it starts from and the peg that it ends on.
list-broken-move = A line is nearly a move, but unlike the others.
list-other-order = The list is legal only with its pegs, or its plates' numbers, in the opposite order.
list-unknown-peg = A name in the list is not clearly one of the pegs.
list-no-such-plate = The list names a plate that the puzzle does not have.
list-bad-board = A board in the list does not follow from what came before it.
list-see-line = See line { $line }.
list-reading = Reading the list…
list-unopenable = { $name } cannot be opened as a list of moves.
copy-nothing = There are no moves to copy yet
copy-too-many = At most { $n } moves can be copied.
copied-text = Copied { $text }
copied-moves = { PLURAL($n) ->
    [one] Copied { $n } move
   *[other] Copied { $n } moves
}

## Trouble with stored files. Whole sentences, shown one after another.

file-damaged = { $what ->
    [games] The file of saved games is damaged.
    [records] The file of records is damaged.
   *[settings] The file of settings is damaged.
}
file-repaired = What could be read is in use.
file-kept-as = The old file is kept as { $name }.
file-newer = { $what ->
    [games] The file of saved games is from a newer version of the game.
    [records] The file of records is from a newer version of the game.
   *[settings] The file of settings is from a newer version of the game.
}
file-untouched = It is left untouched, and not saved to.
file-unopenable = { $what ->
    [games] The saved games could not be opened.
    [records] The records could not be opened.
   *[settings] The settings could not be opened.
}
cannot-save = The game cannot save, but you can play on.
cause-full = There is no space left.
cause-read-only = The game's folder is read-only or protected.
cause-folder = The game's folder cannot be used.
cause-blocked = The browser blocks storage.
cause-locked = Another copy of the game is using its folder.
cause-too-large = The file would be too large.
cause-other = The disk reported a fault.
