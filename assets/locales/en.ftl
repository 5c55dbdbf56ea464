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
