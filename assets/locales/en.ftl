### English. Every other file has these messages, with these variables.
###
### A number arrives as finished text. To choose a form by it, select on PLURAL($n): that gives
### the language's plural category, or `named` for a number such as "2 million".

## The language, and its numbers

language-name = English
# What stands between two sentences, and between the items of a list.
between-sentences = { " " }
between-items = { ", " }
digit-group = ,
decimal-mark = .
# The least number that is written with its digits grouped.
least-grouped = 1000
# A language that counts in ten thousands has ten-to-4, ten-to-8 and so on instead.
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
# Spans of time. They are used only as the $time of `time-left`, `time-to-watch` and `day-next`.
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
# A time under a minute, such as 14.2. The space is a no-break one.
seconds-short = { $n } s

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
# The screen with the calendar and the records.
progress = Progress
settings = Settings
full-screen = Full screen

## Moves, hints and refusals

move-played = Plate { $plate } from { $from } to { $to }
hint-move = Move plate { $plate } from { $from } to { $to }
hint-remaining = { PLURAL($n) ->
    [one] { $n } move remains.
   *[other] { $n } moves remain.
}
hint-at-most = { PLURAL($n) ->
    [one] At most { $n } move remains.
   *[other] At most { $n } moves remain.
}
reason-clear = Plate { $plate }'s way to { $to } is clear.
# $last is the largest of the smaller plates. The forms [0] and [1] are for exactly those numbers.
reason-stop = { PLURAL($last) ->
    [0] Plate { $plate } goes to { $to } by way of { $via }.
    [1] Plate { $plate } goes to { $to } by way of { $via }, where it lets plate 1 pass.
   *[other] Plate { $plate } goes to { $to } by way of { $via }, where it lets plates 1 to { $last } pass.
}
# $last is the largest of the smaller plates. The first form is for exactly 1: plate 1 alone.
reason-make-way = { PLURAL($last) ->
    [1] Plate { $plate } must reach { $to }, so plate 1 goes to { $aside } first.
   *[other] Plate { $plate } must reach { $to }, so plates 1 to { $last } go to { $aside } first.
}
reason-make-way-via = { PLURAL($last) ->
    [1] Plate { $plate } goes to { $to } by way of { $via }, so plate 1 goes to { $aside } first.
   *[other] Plate { $plate } goes to { $to } by way of { $via }, so plates 1 to { $last } go to { $aside } first.
}
# The same two, where the plate is itself only making way for the larger plate $other.
reason-make-way-for = { PLURAL($last) ->
    [1] To clear plate { $other }'s way, plate { $plate } must reach { $to }, so plate 1 goes to { $aside } first.
   *[other] To clear plate { $other }'s way, plate { $plate } must reach { $to }, so plates 1 to { $last } go to { $aside } first.
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] To clear plate { $other }'s way, plate { $plate } goes to { $to } by way of { $via }, so plate 1 goes to { $aside } first.
   *[other] To clear plate { $other }'s way, plate { $plate } goes to { $to } by way of { $via }, so plates 1 to { $last } go to { $aside } first.
}
reason-in-the-way = Plate { $blocker } is in the way of plate { $plate }, which goes to { $to }.
reason-in-the-way-for = Plate { $blocker } is in the way of plate { $plate }, which goes to { $to } to clear plate { $other }'s way.
reason-avoids-cover = Plate { $plate } leaves { $from } before plate { $cover } goes there and covers it.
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
key-back = Put back, close, or go back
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
game-taken-up = This game went on in another window, and is now at move { $number }.
minimum = minimum { $n }
# In place of the minimum: the fewest moves that anyone has found, though no proof says that fewer cannot do.
best-known = best known { $n }
# A small mark beside the count of moves, once the attempt has had help.
helped = helped
# Beside Hint and Learn in a level: using either leaves at most one star. Two or three short words.
costs-stars = costs stars
# A level's place in its chapter.
level-place = Level { $number } of { $total }
target-heading = Build this
target-spoken = Build this: { $position }
goal-holds = Peg { $peg }, the goal: { $plates }
peg-holds-and-needs = Peg { $peg }: { $plates }. In the target: { $target }
task-tower = Bring every plate to { $goal }
task-pattern = Build the picture shown
how-by-mouse = Drag a plate, click two pegs, or press 1 to { $last }
# Each key makes the one move that there can be between those two pegs.
how-by-one-key = Press 7 for A and B, 8 for A and C, 9 for B and C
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
# Each peg with its plates, from the bottom up.
position-spoken = Now: { $position }
# Spoken after a control's name, as in "Mute, on".
spoken-on = on
spoken-off = off
spoken-unavailable = unavailable
key-position = Say where the plates are
spoken-lifted = Lifted plate { $plate }
spoken-put-back = Put plate { $plate } back
# The window's title. $plates and $moves are the messages of those names.
title-playing = { game-title } - { $plates }, { $moves }
title-solved = { game-title } - { $plates }, { $moves }, solved
key-pegs = Lift from a peg, then drop
key-one-key = One-key moves, if on in Settings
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
card-record = New record!
card-chapter = Chapter { $n } complete
# The chapter's last level is won, but some of its others are not.
card-chapter-end = The end of chapter { $n }
card-all-levels = Every level complete!
# The same for the last level of all.
card-last-level = The last level is won!
# $name is the next level's or chapter's.
card-up-next = Next: { $name }
card-result = { PLURAL($n) ->
    [one] { $n } move in { $time }
   *[other] { $n } moves in { $time }
}
card-minimum = That is the minimum, with no help.
card-minimum-helped = That is the minimum, with help.
# The game took as few moves as anyone has found. Do not say "minimum": that is not proved.
card-best-known = That equals the best known.
card-over = { $over } over the minimum of { $minimum }, with no help.
card-over-helped = { $over } over the minimum of { $minimum }, with help.
card-fewest-moves = Your fewest moves: { $n }
# Each follows a record's line, or stands alone. $time and $best are such as "1.3 s".
record-fewer-moves = { PLURAL($n) ->
    [one] { $n } move fewer
   *[other] { $n } moves fewer
}
record-faster = { $time } faster
record-slower = { $time } off your best time of { $best }
record-near = Within a tenth of a second of your earlier best
record-both = New record: fewest moves and best time
record-moves = New record: fewest moves
record-time = New record: best time
record-helped = An attempt with help sets no record.
only-first-win = Only a game's first win counts for stars and records.
stars-earned = Stars: { $n } of 3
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
next-chapter = Next chapter
# After the solver has finished a level: play it yourself.
your-turn = Your turn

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
list-stops-short-at-most = { PLURAL($n) ->
    [one] The list stops short after { $n } move, with at most { $left } to go
   *[other] The list stops short after { $n } moves, with at most { $left } to go
}
list-solves-best-known = { PLURAL($n) ->
    [one] The list solves it in { $n } move; the best known is { $best }
   *[other] The list solves it in { $n } moves; the best known is { $best }
}
list-shortest = { PLURAL($n) ->
    [one] The list solves it in { $n } move, the minimum
   *[other] The list solves it in { $n } moves, the minimum
}
list-solves = { PLURAL($n) ->
    [one] The list solves it in { $n } move; the minimum is { $minimum }
   *[other] The list solves it in { $n } moves; the minimum is { $minimum }
}
# After a paste that could not be read.
list-earlier = This is still the earlier list
list-first-wasted = Move { $number } is the first wasted.
list-lines = The list's own lines
list-plates-from-zero = The list's plate 0 is plate 1 here.
# Beside buttons that judge the list again with fewer or more plates.
list-judged-on = { PLURAL($n) ->
    [one] Judged on { $n } plate
   *[other] Judged on { $n } plates
}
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
# "None" and "null" are what programs print; leave them as they are.
list-unset-value = The program printed an unset value, such as None or null.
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
    [history] The file of past wins is damaged.
   *[settings] The file of settings is damaged.
}
file-repaired = What could be read is in use.
file-kept-as = The old file is kept as { $name }.
file-newer = { $what ->
    [games] The file of saved games is from a newer version of the game.
    [records] The file of records is from a newer version of the game.
    [history] The file of past wins is from a newer version of the game.
   *[settings] The file of settings is from a newer version of the game.
}
file-untouched = It is left untouched, and not saved to.
file-unopenable = { $what ->
    [games] The saved games could not be opened.
    [records] The records could not be opened.
    [history] The past wins could not be opened.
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

## Levels, chapter 1. A level's name has at most 16 characters.

chapter-1 = First steps
chapter-1-idea = Small towers, one idea at a time
level-1-1 = One plate
level-1-1-idea = A move takes the top plate of one peg to another.
level-1-2 = The one rule
level-1-2-idea = A plate never goes on a smaller one.
level-1-3 = Largest first
level-1-3-idea = Once the largest plate is home, a smaller puzzle is left.
level-1-4 = Three
level-1-4-idea = To move three plates, move a tower of two twice.
level-1-5 = Halfway
level-1-5-idea = A tower of three moves the same way from any peg.
level-1-6 = Four
level-1-6-idea = Every tower moves in three stages: clear, cross, rebuild.

## The tutorial. Each line is shown at the positions that assets/levels.toml gives it.

coach-1-1-goal = Take the plate to peg C.
coach-1-2-start = The one rule: a plate never goes on a smaller one. Put plate 1 on B, to keep C free for plate 2.
coach-1-2-blocked = Plate 2 cannot go on plate 1, which is smaller. Take it to C.
coach-1-2-stack = A smaller plate may go on a larger one. Put plate 1 on top.
coach-1-3-largest = A tower is built from the bottom. Plate 3 is free and C is empty, so take it there.
coach-1-3-pair = Plate 3 is home for good. That leaves a tower of two, so plate 1 steps aside to A.
coach-1-3-finish = Finish the tower on C, from the bottom up.
coach-1-4-plan = Plate 3 must reach C, so plates 1 and 2 go to B first. Begin with plate 1 to C.
coach-1-4-aside = Build the tower of two on B, out of plate 3's way.
coach-1-4-cross = The way is clear for plate 3.
coach-1-4-back = Now move the tower of two from B to C, on top of plate 3.
coach-1-5-largest = Start with the largest plate: its way is clear.
coach-1-5-aside = Plate 3 must reach C, so plates 1 and 2 go to A first.
coach-1-5-cross = The way is clear for plate 3.
coach-1-5-back = Two plates are home for good. Bring the other two to C.
coach-1-6-plan = Plate 4 needs plates 1 to 3 on B. So plate 3 needs 1 and 2 on C, and plate 2 needs 1 on B.
coach-1-6-clear = Clear: move the tower of three to B.
coach-1-6-cross = Cross: take plate 4 to C.
coach-1-6-rebuild = Rebuild: move the tower of three to C, in the same three stages.
coach-1-6-recursion = Each tower moves by moving a smaller one twice. That is recursion, and it solves any height.
coach-astray = This position is off the shortest way. Play on, or step back with Undo.

## Levels, chapter 2. A level's name has at most 16 characters.

chapter-2 = Out of order
chapter-2-idea = Start from the largest plate and reason down
level-2-1 = Not so fast
level-2-1-idea = The goal is open, but plate 3 needs it first.
level-2-2 = Settled
level-2-2-idea = Plates 4 and 5 are home for good, so play as if they were not there.
level-2-3 = Wait, little one
level-2-3-idea = The smallest plate does not always move first.
level-2-4 = False summit
level-2-4-idea = Three plates are on the goal, and all three must leave it.
level-2-5 = Zip
level-2-5-idea = Merge two stacks into one before plate 5 can cross.
level-2-6 = Scatter
level-2-6-idea = Ask each plate, from the largest down, where it needs the smaller ones.

## Levels, chapter 3. A level's name has at most 16 characters.

chapter-3 = Patterns
chapter-3-idea = Build the picture shown
level-3-1 = Mirror
level-3-1-idea = The target need not be a tower.
level-3-2 = Trade places
level-3-2-idea = Sometimes the largest plate does better to move twice.
level-3-3 = Odd and even
level-3-3-idea = Place the largest plate first, then deal out the rest.
level-3-4 = Stowaway
level-3-4-idea = Plate 5 moves twice, once plate 1 has joined the others.
level-3-5 = Straight across
level-3-5-idea = This looks like a trade, but plate 5 should move only once.
level-3-6 = Thirds
level-3-6-idea = Plates 3 and 4 look finished, yet they must leave and come back.

## Levels, chapter 4. A level's name has at most 16 characters.

chapter-4 = Neighbours only
chapter-4-idea = Never between A and C
level-4-1 = Next door
level-4-1-idea = Plate 1 must go all the way to C before plate 2 can take one step.
level-4-2 = Shuttle
level-4-2-idea = Plate 1 crosses the whole board for each step of plate 2.
level-4-3 = Passing place
level-4-3-idea = Plate 3 waits on B while the others pass over it.
level-4-4 = Long mirror
level-4-4-idea = The mirror that took 3 moves takes 20 between neighbours.
level-4-5 = Grand tour
level-4-5-idea = The shortest way passes through all 27 positions.
level-4-6 = One road
level-4-6-idea = Choose the first move well, and then never turn back.

## Levels, chapter 5. A level's name has at most 16 characters.

chapter-5 = One way round
chapter-5-idea = Only A to B, B to C and C to A
level-5-1 = Full circle
level-5-1-idea = Plate 1 goes right round to land on plate 2.
level-5-2 = The long way
level-5-2-idea = C is two steps from A, even for plate 2.
level-5-3 = One step back
level-5-3-idea = Each plate belongs one peg back, which is two pegs on.
level-5-4 = Overtake
level-5-4-idea = Plate 4 pulls in at B, and the tower goes past it.
level-5-5 = Right of way
level-5-5-idea = If plate 1 moves first, that costs it a whole lap.
level-5-6 = Carousel
level-5-6-idea = One step for plate 4 is two long journeys for the rest.

## Levels, chapter 6. A level's name has at most 16 characters.

chapter-6 = More pegs
chapter-6-idea = More room, and more ways to waste it
level-6-1 = Elbow room
level-6-1-idea = With a fourth peg, each small plate gets a peg of its own.
level-6-2 = Full house
level-6-2-idea = No peg is empty, so small plates must perch on larger ones.
level-6-3 = Two heaps
level-6-3-idea = The spare pegs run out, so two plates must share one.
level-6-4 = Change ends
level-6-4-idea = The two stacks pass soonest if odd and even plates share pegs.
level-6-5 = Three heaps
level-6-5-idea = Before plate 7 can cross, the other six must share three pegs.
level-6-6 = Summit
level-6-6-idea = Park the four smallest plates on one peg, and move the rest with the other three.

## The rules, in the menu and in Help

rule-goal = Move the tower to the goal, one plate at a time.
rule-pattern = Build the pattern shown, one plate at a time.
rule-size = Never put a plate on a smaller one.
rule-classic = A plate moves from any peg to any other.
rule-adjacent = A plate moves only to the next peg, never between A and C.
rule-cyclic = A plate moves only from A to B, from B to C, or from C to A.

## The menu

fewer-plates = Fewer plates
more-plates = More plates
# The slider's name, for a screen reader.
plates-slider = Plates
# The word alone. It stands after the number $n, which is in larger type.
plates-unit = { PLURAL($n) ->
    [one] plate
   *[other] plates
}
# The next five have a line each, of about 26 characters.
minimum-pending = Working out the minimum…
moves-at-best = { PLURAL($n) ->
    [one] { $n } move at best
   *[other] { $n } moves at best
}
moves-best-known = { PLURAL($n) ->
    [one] Best known: { $n } move
   *[other] Best known: { $n } moves
}
your-fewest-moves = Your fewest moves: { $n }
your-best-time = Your best time: { $time }
# The main button: begin the chosen puzzle.
play-chosen = Play
watch-it-solve = Watch it solve
# $game is such as "3 plates", or a level's name.
continue-game = Continue · { $game }, move { $number }
unfinished-games = Unfinished games
# $number is such as 3-2.
level-number = Level { $number }
todays-puzzle = Today's puzzle
todays-puzzle-done = Today's puzzle, done
# A button in a browser, once a newer release of the game has been downloaded. It reloads the page.
switch-release = Switch to the new version
begin-tutorial = Start the tutorial
# A button that opens the next level. $level is such as 2-3, and $name is that level's name.
up-next = Next: { $level } · { $name }
key-plates-by = Menu: more or fewer plates
key-plates-typed = Menu: type how many plates

## Variations

# Other rules, more pegs, or a scrambled start. One word of at most 14 letters.
variations = Variations
variations-rules = Rules
variations-pegs = Pegs
variations-scrambled = Scrambled
# In these two, $n is 12, 10 or 9.
variations-tall = Above { $n } plates, a hint may miss a shorter way, and there is no Review.
variations-scramble-limit = Above { $n } plates, a scramble has too many positions to search.
variations-three-pegs = This rule is played on three pegs.
variations-random-start = The plates start in a random position.
variations-done = Done

## The editor, where the player sets up a puzzle

# On the button that leads back to it from a game.
editor = Editor
editor-title = Your own puzzle
# The menu's button that opens it: about 16 characters.
editor-open = Set up your own
editor-open-here = Edit this position
editor-how = Drag any plate to any peg. It finds its place in the stack.
# The choice of which position is on the board: the one that play starts from, or the one to reach.
editor-side = Position to edit
editor-start = Start
editor-target = Target
editor-shuffle = Shuffle
editor-copy-link = Copy link
fewer-pegs = Fewer pegs
more-pegs = More pegs
editor-solved = The start is the target, so it is solved already.
# $pegs is 4, 5 or 6, and $n is 12, 10 or 9.
editor-too-many = { PLURAL($n) ->
    [one] { $pegs } pegs take at most { $n } plate, unless start and target are towers.
   *[other] { $pegs } pegs take at most { $n } plates, unless start and target are towers.
}
# For a screen reader.
editor-placed = Plate { $plate } is on peg { $peg }
key-editor = Menu: set up your own puzzle

## The Levels screen

stars-count = { PLURAL($n) ->
    [one] { $n } star
   *[other] { $n } stars
}
# It follows a picture of a star: 17 of 108.
stars-of = { $n } of { $all }
# Spoken after the name of the first level that has no star.
level-up-next = up next
# On the tile of a level that has an unfinished game. It has about 14 characters.
level-half-played = half played
chapter-title = Chapter { $number }: { $name }

## Help

how-to-play = How to play
help-click = Drag a plate, or click its peg and then another.
help-tap = To move a plate, tap its peg and then tap another.
help-drag = Or drag the plate to the other peg.
help-tap-again = To put a lifted plate back, tap its peg again.
# Hint is the button's name.
help-tap-hint = If you are stuck, tap Hint.
# The heading over the keyboard's keys.
help-keys = Keys
credits = Set in Inter, by Rasmus Andersson, and Noto Sans CJK. Icons by Lucide. Made with Bevy.

## Settings

language = Language
language-of-system = Same as the system
language-caveat = The translations were made by an AI model, and no native speaker has checked them.
# In a browser, when the font that a language needs could not be downloaded.
language-not-loaded = That language could not be loaded. Check your connection, and choose it again.
back-to-settings = Back to Settings
volume = Volume
volume-percent = { $n }%
mute = Mute
theme = Theme
# As the operating system is, dark or light.
theme-system = System
theme-dark = Dark
theme-light = Light
theme-high-contrast = High contrast
interface-size = Interface size
interface-size-title = Interface size, as far as the window has room
size-small = Small
size-normal = Normal
size-large = Large
size-largest = Largest
plate-numbers = Plate numbers
reduced-motion = Reduced motion
show-clock = Show the clock
# Each of these three keys makes a whole move, between one pair of pegs.
one-key-setting = One-key moves: 7, 8, 9

## Progress: the daily puzzles

daily-puzzle = Daily puzzle
# Days in a row whose puzzle is solved. $n is 2 or more.
days-running = { PLURAL($n) ->
    [one] { $n } day running
   *[other] { $n } days running
}
# The most days in a row that there have ever been.
days-running-best = best run { $n }
# Keep the names in square brackets in English.
calendar-month = { $month ->
    [January] January { $year }
    [February] February { $year }
    [March] March { $year }
    [April] April { $year }
    [May] May { $year }
    [June] June { $year }
    [July] July { $year }
    [August] August { $year }
    [September] September { $year }
    [October] October { $year }
    [November] November { $year }
   *[December] December { $year }
}
# Over a column of the calendar: one or two letters.
calendar-weekday = { $day ->
    [Mon] M
    [Tue] T
    [Wed] W
    [Thu] T
    [Fri] F
    [Sat] S
   *[Sun] S
}
month-previous = Previous month
month-next = Next month
day-result-minimum = { PLURAL($n) ->
    [one] { $n } move, the minimum, in { $time }
   *[other] { $n } moves, the minimum, in { $time }
}
day-result-over = { PLURAL($n) ->
    [one] { $n } move (minimum { $minimum }) in { $time }
   *[other] { $n } moves (minimum { $minimum }) in { $time }
}
day-not-solved = Not solved yet
# It follows "Today's puzzle ·". $time is such as "7 hours".
day-next = the next one comes in { $time }
day-play-again = Play it again
finish-yesterday = Finish yesterday's puzzle
share-result = Share result
copied-result = Copied your result

## Progress: records and past wins

records-none = None yet.
# The titles of four narrow columns. No word should have over 10 letters.
records-puzzle = Puzzle
records-moves = Fewest moves
records-wins = Wins
records-time = Best time
# In the column of fewest moves: 67 were taken, and 63 would do.
records-over = { $moves } of { $minimum }
best-time = best { $time }
# The mean time of the last five wins.
wins-last-five = last five { $time }
wins-count = { PLURAL($n) ->
    [one] { $n } win
   *[other] { $n } wins
}
wins-none = Your next wins of this puzzle will be plotted here.
# Under the plot: the date of its first win, and what its two kinds of dot mean.
wins-since = Since { $date }
wins-at-minimum = the minimum
wins-over-minimum = more moves
# Marks a result that was played with one key for each move.
one-key-mark = one-key
records-terms = A record is set by winning from a tower with no hint, no move of the solver's and no Learn panel.

## Progress: a copy of it, as a file

backup-save = Save a copy
backup-bring-in = Bring in a copy
backup-added = Brought in. Better results: { $results }. Past wins: { $wins }. Unfinished games: { $games }.
backup-nothing-new = That copy has nothing to add.
backup-games-left-out = Unfinished games left out: { $n }. There is room for only { $limit }.
backup-foreign = That file is not a copy of your progress.
backup-damaged = That copy is damaged.
backup-newer = That copy is from a newer version of the game.
backup-too-large = That file is too large to be a copy of your progress.
backup-unchanged = Nothing was changed.
file-saved = The file is saved
file-not-saved = The file could not be saved.
file-not-read = That file could not be read.
# Keep the two commands in English.
file-no-dialog = This desktop did not open a file dialog. In a terminal, use “hanoi export FILE” or “hanoi import FILE”.

## More

more-copy-moves = Copy the moves so far
more-paste-moves = Paste a list of moves

## Go to a move

go-to-a-move = Go to a move
key-go-to = Go to a move
go-to-field = Move number
go-to-range = Type a number from 0 to { $last }.
go-to-past-the-end = That is past the end. The last move is { $last }.
go-to-not-a-number = What was pasted is not the number of a move.
go-to-paste = Paste a number
go-to-erase = Erase
go-to-go = Go

## Learn: the panel. "The procedure" is the recursive one that it shows as code, which stays in English.

learn = Learn
learn-panel = Learn panel
learn-tabs = Tabs
# The three tabs share a row 330 pixels wide: one word each.
learn-recursion = Recursion
learn-map = Map
learn-counter = Counter
key-learn = Open or close Learn
key-step = Step through the procedure
key-step-back = Step back
learn-best-move = From here, a best move is plate { $plate } from { $from } to { $to }.
learn-solved = Every plate is in its place.

## Learn: the procedure. The "spare" is the peg that a call neither starts nor ends on.

# These buttons share a short row, as in a debugger.
learn-step = Step
learn-step-back = Step back
learn-finish-call = Finish this call
learn-leave-list = Leave the list
learn-call-not-played = The game came another way, so it cannot go back to that call.
# The procedure, as pseudocode. Each variable is a name in it, such as n or `learn-code-from`. The
# function's name and the three names for pegs share about 16 characters.
learn-code-enter = move({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = if { $n } is 0: return
learn-code-call = move({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = carry plate { $n }: { $from } → { $to }
learn-code-return = return
learn-code-from = from
learn-code-to = to
learn-code-spare = spare
# The picture of every call as a bar, named for a screen reader.
learn-tree = Call tree
learn-tree-about = Each bar is a call, as wide as its moves. Press one to go there.
# A tall tower's tree is shown in part. These calls are in progress, over its top bar.
learn-calls-above = { PLURAL($n) ->
    [one] ↑ { $n } more call on the stack, above these
   *[other] ↑ { $n } more calls on the stack, above these
}
# The moves that a call makes, for a screen reader.
learn-call-moves = Moves { $first } to { $last }
# On a call's bar: about 16 characters. Keep the double space.
learn-call-brief = { PLURAL($n) ->
    [one] { $n } plate  { $from } → { $to }
   *[other] { $n } plates  { $from } → { $to }
}
# What the lit line does. "n" is the name in the code.
learn-line-enter = { PLURAL($n) ->
    [one] This call is to move { $n } plate from { $from } to { $to }, with { $spare } as the spare.
   *[other] This call is to move { $n } plates from { $from } to { $to }, with { $spare } as the spare.
}
learn-line-empty = Here n is 0, so there is nothing to move.
learn-line-test = Here n is { $n }, so there is work to do.
# $last is the largest of the smaller plates. The forms [0] and [1] are for exactly those numbers.
learn-line-clear = { PLURAL($last) ->
    [0] No plate is smaller than plate { $plate }, so the inner call has nothing to move.
    [1] First plate 1 goes to the spare, { $spare }, out of plate { $plate }'s way.
   *[other] First plates 1 to { $last } go to the spare, { $spare }, out of plate { $plate }'s way.
}
learn-line-cleared = The inner call has returned, and plate { $plate }'s way to { $to } is clear.
learn-line-carry = With its way clear, plate { $plate } goes from { $from } to { $to }.
learn-line-rebuild = { PLURAL($last) ->
    [0] No plate is smaller than plate { $plate }, so the inner call has nothing to move.
    [1] Then plate 1 goes from the spare, { $spare }, onto plate { $plate }.
   *[other] Then plates 1 to { $last } go from the spare, { $spare }, onto plate { $plate }.
}
learn-line-return = { PLURAL($n) ->
    [1] Plate 1 is on { $to }, so this call is done.
   *[other] Plates 1 to { $n } are on { $to }, so this call is done.
}
learn-all-returned = Every call has returned.

## Learn: a position that the procedure does not reach

learn-off-this-way = On its way from { $from } to { $to }, the procedure never passes through this position. So reason from the largest plate down:
learn-plan-from-here = The start is no tower, so here is the plan from this position. Reason from the largest plate down:
# "These moves" are the rows beside it, each of which names a plate and its peg.
learn-plan-towers = After each of these moves, the smaller plates follow as one tower, by the usual recursion.
learn-goal = Plate { $plate } must reach { $to }
# Each of these three stands beside `learn-goal`. Numbers are plates: 1 to $last are all the smaller ones.
learn-goal-waits = { PLURAL($last) ->
    [1] so 1 must be on { $spare }
   *[other] so 1 to { $last } must be on { $spare }
}
learn-goal-is-next = and can: { $from } → { $to } is next
learn-goal-is-best = and can: { $from } → { $to } is best
learn-more-goals = { PLURAL($n) ->
    [one] … { $n } more goal …
   *[other] … { $n } more goals …
}

## Learn: four pegs or more. A tower moves in three stages, by Frame and Stewart's method.

learn-stages = The three stages
# $plates is one of the two messages below. To park is to stack on a spare peg, out of the way.
learn-stage-park = 1. Park { $plates }
learn-stage-carry = 2. Carry { $plates }
learn-stage-return = 3. Bring back { $plates }
learn-stage-plate = plate { $plate }
learn-stage-plates = plates { $first } to { $last }

## Learn: a list of moves against the procedure. $number counts the list's moves.

# $listed and $ideal are moves, such as "A → B".
learn-list-differs = The list parts from the procedure at move { $number }: it plays { $listed }, and the procedure { $ideal }.
learn-list-illegal = The list parts from the procedure at move { $number }, which is illegal.
learn-list-goes-on = The list goes on with move { $number }, after the procedure has finished.
learn-list-stops-short = { PLURAL($n) ->
    [one] The list stops after { $n } move, before the procedure has finished.
   *[other] The list stops after { $n } moves, before the procedure has finished.
}
learn-list-agrees = From here to its end, the list makes the procedure's moves.

## Learn: the Map

learn-map-picture = Map of positions
# The legend: a word or two each.
learn-map-you = you
learn-map-start = start
learn-map-goal = goal
learn-map-target = target
learn-map-trail = trail
learn-map-way = shortest way
learn-map-about = Each point is a position, and each line a move.
learn-map-corners = The corners are the towers on A, B and C.
learn-map-part = Here plates 1 to { $last } move while the rest stay put. The small triangle shows where that lies in the whole.

## Learn: the Counter. Bits are numbered as plates are. An "ideal move" is one of the shortest solution.

learn-count = Ideal move { $number } in binary
learn-count-is-off = This position is off the ideal path. The count and the rule by hand do not hold from here.
learn-bit-names-plate = The bit that turns on names the plate.
learn-bit-last = Bit { $plate } turned on, so that move is plate { $plate }'s.
learn-bit-next = Bit { $plate } turns on next, so the next one is plate { $plate }'s.
learn-bits-all-on = Every bit is on: solved.
learn-by-hand = By hand, with no recursion, take turns:
learn-rule-smallest = Move plate 1 on round its circle: { $first } → { $second } → { $third } → { $first }
learn-rule-other = Make the only other legal move
# Marks the half of the rule whose turn it is.
learn-rule-now = Now

## The board

# On the plank, under the peg that the tower must reach. It is left out where it does not fit, so
# keep the word short.
board-goal = { $peg } · goal
# In a review, on the arrow of the move that should have been played. A word or two.
board-best = best
# In a review, on the arrow of the wasted move. A word or two.
board-you-played = you played

## The desktop's clipboard

clipboard-out-of-reach = This desktop does not let the game use the clipboard.
clipboard-not-written = Nothing was copied: the clipboard did not take it.
clipboard-not-read = There is no text on the clipboard, or it cannot be read. Copy a list of moves first.

## In a browser

full-screen-refused = The browser does not allow full screen here.
# It is followed by one of the reasons below. Their $name and $other are words of the link itself,
# such as plates or level, and stay in English.
address-bad = This link could not be opened.
address-bad-value = Its “{ $name }” cannot be “{ $value }”.
address-out-of-range = Its “{ $name }” must be a number from { $least } to { $most }, not “{ $value }”.
address-repeated = It gives “{ $name }” twice.
address-conflict = Its “{ $name }” and “{ $other }” do not go together.
# $pegs is 4, 5 or 6, and $limit is 12, 10 or 9.
address-too-many-to-search = With { $pegs } pegs, only a whole tower can have more than { $limit } plates, and it asks for { $plates }. Other puzzles have too many positions to search.
address-solved = Its puzzle is solved already.
address-needs-file = A link cannot open a file. Paste the list of moves, or drop its file here.

## The web page around the game
##
## The page shows these without the game, and reads no Fluent: each is one line of plain text,
## with nothing in braces.

page-loading = Loading
page-reload = Reload
page-no-graphics = This game needs WebGL2 with float colour buffers, which this browser lacks or has turned off.
page-not-loaded = The game could not be loaded. Check your connection, and reload.
page-stalled = Loading has stopped. Check your connection, and wait or reload.
page-graphics-failed = The browser's graphics failed. Reload to carry on.
page-crashed = Something went wrong, and the game has stopped. Reload to carry on.
# Above a box that holds the text.
page-copy-by-hand = The browser did not let the game copy this. Select it, and copy it yourself.
# Above an empty box.
page-paste-by-hand = The browser did not let the game read the clipboard. Paste the list of moves here.
# A button that opens the list in that box.
page-open = Open
page-file-unreadable = That file could not be read. Paste the list of moves here instead.
