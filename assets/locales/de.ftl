### German. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = Deutsch
between-sentences = { " " }
between-items = { ", " }
digit-group = .
decimal-mark = ,
least-grouped = 1000
ten-to-6 = { PLURAL($n) ->
    [one] { $n } Million
   *[other] { $n } Millionen
}
ten-to-9 = { PLURAL($n) ->
    [one] { $n } Milliarde
   *[other] { $n } Milliarden
}
ten-to-12 = { PLURAL($n) ->
    [one] { $n } Billion
   *[other] { $n } Billionen
}
ten-to-15 = { PLURAL($n) ->
    [one] { $n } Billiarde
   *[other] { $n } Billiarden
}
ten-to-18 = { PLURAL($n) ->
    [one] { $n } Trillion
   *[other] { $n } Trillionen
}
ten-to-21 = { PLURAL($n) ->
    [one] { $n } Trilliarde
   *[other] { $n } Trilliarden
}
ten-to-24 = { PLURAL($n) ->
    [one] { $n } Quadrillion
   *[other] { $n } Quadrillionen
}
ten-to-27 = { PLURAL($n) ->
    [one] { $n } Quadrilliarde
   *[other] { $n } Quadrilliarden
}
ten-to-30 = { PLURAL($n) ->
    [one] { $n } Quintillion
   *[other] { $n } Quintillionen
}
ten-to-33 = { PLURAL($n) ->
    [one] { $n } Quintilliarde
   *[other] { $n } Quintilliarden
}
ten-to-36 = { PLURAL($n) ->
    [one] { $n } Sextillion
   *[other] { $n } Sextillionen
}
seconds = { PLURAL($n) ->
    [one] { $n } Sekunde
   *[other] { $n } Sekunden
}
minutes = { PLURAL($n) ->
    [one] { $n } Minute
   *[other] { $n } Minuten
}
hours = { PLURAL($n) ->
    [one] { $n } Stunde
   *[other] { $n } Stunden
}
days = { PLURAL($n) ->
    [one] { $n } Tag
   *[other] { $n } Tage
}
years = { PLURAL($n) ->
    [one] { $n } Jahr
   *[other] { $n } Jahre
}
forever = eine Ewigkeit
seconds-short = { $n } s

## Names

game-title = Türme von Hanoi
plates = { PLURAL($n) ->
    [one] { $n } Scheibe
   *[other] { $n } Scheiben
}
pegs = { PLURAL($n) ->
    [one] { $n } Stab
   *[other] { $n } Stäbe
}
moves = { PLURAL($n) ->
    [one] { $n } Zug
   *[other] { $n } Züge
}
rules-classic = Klassisch
rules-adjacent = Nachbarn
rules-cyclic = Im Kreis
puzzle-pattern = nach Muster
puzzle-scrambled = gemischt
puzzle-way = { $from } nach { $to }
daily-name = Rätsel vom { $date }
peg-holds = Stab { $peg }: { $plates }
peg-empty = leer
menu = Menü
close = Schließen
help = Hilfe
levels = Level
records = Rekorde
progress = Fortschritt
settings = Optionen
full-screen = Vollbild

## Moves, hints and refusals

move-played = Scheibe { $plate } von { $from } nach { $to }
hint-move = Lege Scheibe { $plate } von { $from } nach { $to }
hint-remaining = { PLURAL($n) ->
    [one] Noch { $n } Zug.
   *[other] Noch { $n } Züge.
}
hint-at-most = { PLURAL($n) ->
    [one] Noch höchstens { $n } Zug.
   *[other] Noch höchstens { $n } Züge.
}
reason-clear = Der Weg nach { $to } ist für Scheibe { $plate } frei.
reason-stop = { PLURAL($last) ->
    [0] Scheibe { $plate } geht über { $via } nach { $to }.
    [1] Scheibe { $plate } geht über { $via } nach { $to } und lässt auf { $via } Scheibe 1 vorbei.
   *[other] Scheibe { $plate } geht über { $via } nach { $to } und lässt auf { $via } 1 bis { $last } vorbei.
}
reason-make-way = { PLURAL($last) ->
    [1] Scheibe { $plate } muss nach { $to }, also geht Scheibe 1 erst nach { $aside }.
   *[other] Scheibe { $plate } muss nach { $to }, also gehen 1 bis { $last } erst nach { $aside }.
}
reason-make-way-via = { PLURAL($last) ->
    [1] Scheibe { $plate } geht über { $via } nach { $to }, also muss Scheibe 1 erst nach { $aside }.
   *[other] Scheibe { $plate } geht über { $via } nach { $to }, also müssen 1 bis { $last } erst nach { $aside }.
}
reason-make-way-for = { PLURAL($last) ->
    [1] Um Scheibe { $other } Platz zu machen, muss { $plate } nach { $to }, also geht 1 erst nach { $aside }.
   *[other] Um Scheibe { $other } Platz zu machen, muss { $plate } nach { $to }, also gehen 1 bis { $last } erst nach { $aside }.
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] Um Scheibe { $other } Platz zu machen, geht { $plate } über { $via } nach { $to }, also muss 1 erst nach { $aside }.
   *[other] Um Scheibe { $other } Platz zu machen, geht { $plate } über { $via } nach { $to }, also müssen 1 bis { $last } erst nach { $aside }.
}
reason-in-the-way = Scheibe { $plate } muss nach { $to }, und Scheibe { $blocker } ist im Weg.
reason-in-the-way-for = Um Scheibe { $other } Platz zu machen, muss { $plate } nach { $to }, und { $blocker } ist im Weg.
reason-avoids-cover = Scheibe { $plate } verlässt { $from }, bevor Scheibe { $cover } dorthin geht und sie bedeckt.
refused-list-ended = Hier endet die Liste
refused-undo = Es gibt keinen Zug zurückzunehmen
refused-redo = Es gibt keinen Zug zu wiederholen
refused-solved = Das Rätsel ist gelöst
refused-won = Das Rätsel ist gelöst. Weiter geht es mit „Zurück“ oder „Neustart“.
solver-pending = Lösung wird berechnet…
illegal-no-peg = Es gibt keinen Stab { $peg }
illegal-empty = Stab { $peg } ist leer
illegal-same-peg = Der Zug beginnt und endet auf Stab { $peg }
illegal-not-on-top = Oben auf Stab { $peg } liegt Scheibe { $top }, nicht Scheibe { $named }
illegal-larger = Scheibe { $plate } ist größer als Scheibe { $below }
illegal-cyclic = Die Kreisregel sagt: nur A nach B, B nach C, C nach A
illegal-adjacent = Die Nachbarregel sagt: nie zwischen A und C
list-illegal-move = Zug { $number }, von { $from } nach { $to } in Zeile { $line }, ist nicht erlaubt.

## Keys

keycap-space = Leertaste
keycap-enter = Enter
keycap-escape = Esc
keycap-home = Pos1
keycap-end = Ende
keycap-page-up = Bild↑
keycap-page-down = Bild↓
keycap-control = Strg
keycap-shift = Umschalt
key-focus = Element ansteuern
key-scroll = Blättern
key-back = Zurücklegen, schließen, zurück
key-help = Hilfe
key-mute = Ton aus
key-full-screen = Vollbild
key-quit = Beenden
sound-on = Ton an
sound-off = Ton aus

## The game screen

restart = Neustart
undo = Zurück
redo = Vor
hint = Tipp
next = Weiter
solve = Lösen
pause = Pause
replay = Abspielen
watch-again = Nochmal ansehen
solve-from-here = Ab hier lösen
more = Mehr
dismiss = Ausblenden
board = Spielbrett
resume-at = Weiter bei Zug { $number }
game-taken-up = Dieses Spiel ging in einem anderen Fenster weiter und steht nun bei Zug { $number }.
minimum = Minimum { $n }
best-known = Bestwert { $n }
helped = mit Hilfe
costs-stars = kostet Sterne
level-place = Level { $number } von { $total }
target-heading = Baue das nach
target-spoken = Baue das nach: { $position }
goal-holds = Stab { $peg }, das Ziel: { $plates }
peg-holds-and-needs = Stab { $peg }: { $plates }. In der Vorlage: { $target }
task-tower = Bringe alle Scheiben nach { $goal }
task-pattern = Baue das Bild nach
how-by-mouse = Ziehe eine Scheibe, klicke zwei Stäbe an oder drücke 1 bis { $last }
how-by-one-key = Drücke 7 für A und B, 8 für A und C, 9 für B und C
how-by-touch = Ziehe eine Scheibe oder tippe zwei Stäbe nacheinander an
choose-a-peg = Wähle einen Stab für Scheibe { $plate }
drop-here = Scheibe { $plate } auf Stab { $peg } legen
spare-peg = Ablage { $peg }
move-number = Zug { $number }
time-left = noch { $time }
time-to-watch = Der Rest dauert { $time }
solved-in = { PLURAL($n) ->
    [one] In { $n } Zug gelöst
   *[other] In { $n } Zügen gelöst
}
timeline = Zeitleiste
timeline-place = Zug { $number } von { $total }
speed = Tempo
speed-reading = { PLURAL($n) ->
    [one] { $n } Zug / s
   *[other] { $n } Züge / s
}
position-spoken = Jetzt: { $position }
spoken-on = an
spoken-off = aus
spoken-unavailable = nicht verfügbar
key-position = Stellung ansagen
spoken-lifted = Scheibe { $plate } angehoben
spoken-put-back = Scheibe { $plate } zurückgelegt
title-playing = { game-title } - { $plates }, { $moves }
title-solved = { game-title } - { $plates }, { $moves }, gelöst
key-pegs = Anheben, dann ablegen
key-one-key = Ein-Tasten-Züge, falls aktiviert
key-next = Nächster Zug des Computers
key-solve = Lösen oder Pause
key-speed = Schneller, langsamer
key-forward = Einen Zug vor
key-ends = Anfang, Ende der Zeitleiste
key-copy = Bisherige Züge kopieren
key-paste = Kopierte Liste abspielen

## The card after a win

card = Ergebnis
card-perfect = Perfekt!
card-solved = Gelöst!
card-record = Neuer Rekord!
card-chapter = Kapitel { $n } geschafft
card-chapter-end = Ende von Kapitel { $n }
card-all-levels = Alle Level geschafft!
card-last-level = Letztes Level geschafft!
card-up-next = Weiter: { $name }
card-result = { PLURAL($n) ->
    [one] { $n } Zug in { $time }
   *[other] { $n } Züge in { $time }
}
card-minimum = Das ist das Minimum, ohne Hilfe.
card-minimum-helped = Das ist das Minimum, mit Hilfe.
card-best-known = Das entspricht dem besten bekannten Wert.
card-over = { $over } über dem Minimum von { $minimum }, ohne Hilfe.
card-over-helped = { $over } über dem Minimum von { $minimum }, mit Hilfe.
card-fewest-moves = Dein Zugrekord: { $n }
record-fewer-moves = { PLURAL($n) ->
    [one] { $n } Zug weniger
   *[other] { $n } Züge weniger
}
record-faster = { $time } schneller
record-slower = { $time } über deiner Bestzeit von { $best }
record-near = Bis auf eine Zehntelsekunde an deiner bisherigen Bestzeit
record-both = Neuer Zugrekord und neue Bestzeit
record-moves = Neuer Zugrekord
record-time = Neue Bestzeit
record-helped = Mit Hilfe gibt es keinen Rekord.
only-first-win = Für Sterne und Rekorde zählt nur der erste Sieg eines Spiels.
stars-earned = Sterne: { $n } von 3
star-needs-own-moves = Für einen Stern: Überlass dem Computer keinen Zug.
star-needs-no-help = { PLURAL($n) ->
    [one] Für zwei Sterne: { $n } Zug, ohne „Tipp“ und „Lernen“.
   *[other] Für zwei Sterne: höchstens { $n } Züge, ohne „Tipp“ und „Lernen“.
}
star-needs-perfect = { PLURAL($n) ->
    [one] Für drei Sterne: { $n } Zug, ohne „Zurück“.
   *[other] Für drei Sterne: { $n } Züge, ohne „Zurück“.
}
again = Nochmal
one-more-plate = Eine Scheibe mehr
another-scramble = Neu mischen
copy-puzzle = Rätsel kopieren
next-level = Nächstes Level
next-chapter = Nächstes Kapitel
your-turn = Du bist dran

## Review

review = Analyse
slip-heading = Fehler { $index } von { $count }, bei Zug { $number }
slip-wrong-peg = Scheibe { $plate } ging nach { $to }, gehörte aber auf { $best }.
slip-wrong-plate = Scheibe { $plate } ging nach { $to }. Optimal war Scheibe { $other } nach { $best }.
slip-after-the-end = Scheibe { $plate } ging nach { $to }, als das Rätsel schon gelöst war.
slip-previous = Voriger Fehler
slip-next = Nächster Fehler
done = Fertig
try-from-here = Ab hier spielen

## Lists of moves

wasted = unnötig
wasted-count = { $n } unnötig
back-to-list = Zurück zur Liste
list-illegal = Die Liste verletzt bei Zug { $number } eine Regel
list-stops-short = { PLURAL($n) ->
    [one] Die Liste endet nach { $n } Zug, { $left } vor dem Ziel
   *[other] Die Liste endet nach { $n } Zügen, { $left } vor dem Ziel
}
list-stops-short-at-most = { PLURAL($n) ->
    [one] Die Liste endet nach { $n } Zug, höchstens { $left } vor dem Ziel
   *[other] Die Liste endet nach { $n } Zügen, höchstens { $left } vor dem Ziel
}
list-solves-best-known = { PLURAL($n) ->
    [one] Die Liste löst es in { $n } Zug; der beste bekannte Wert ist { $best }
   *[other] Die Liste löst es in { $n } Zügen; der beste bekannte Wert ist { $best }
}
list-shortest = { PLURAL($n) ->
    [one] Die Liste löst es in { $n } Zug, dem Minimum
   *[other] Die Liste löst es in { $n } Zügen, dem Minimum
}
list-solves = { PLURAL($n) ->
    [one] Die Liste löst es in { $n } Zug; das Minimum ist { $minimum }
   *[other] Die Liste löst es in { $n } Zügen; das Minimum ist { $minimum }
}
list-earlier = Das ist noch die vorige Liste
list-first-wasted = Zug { $number } ist der erste unnötige.
list-lines = Die Zeilen der Liste
list-plates-from-zero = Scheibe 0 der Liste ist hier Scheibe 1.
list-judged-on = { PLURAL($n) ->
    [one] Mit { $n } Scheibe geprüft
   *[other] Mit { $n } Scheiben geprüft
}
list-inferred = { PLURAL($n) ->
    [one] { $n } Scheibe, aus der Liste ermittelt
   *[other] { $n } Scheiben, aus der Liste ermittelt
}
list-solves-instead = { PLURAL($n) ->
    [one] Sie löst { $n } Scheibe nach { $goal }: öffnen
   *[other] Sie löst { $n } Scheiben nach { $goal }: öffnen
}
list-unreadable = Die Liste konnte nicht gelesen werden.
list-bad-puzzle = Die Liste nennt ein Rätsel, das es nicht gibt.
list-too-many-moves = Die Liste ist zu lang. Höchstens { $n } Züge lassen sich abspielen.
list-too-much-text = Hier steht zu viel Text, der keine Züge enthält.
list-no-moves = Keine Züge gefunden. Jeder Zug braucht den Stab, auf dem er beginnt, und den, auf dem er endet.
list-broken-move = Eine Zeile ist fast ein Zug, aber anders als die übrigen.
list-unset-value = Das Programm hat einen leeren Wert wie None oder null ausgegeben.
list-other-order = Die Liste ist nur gültig, wenn ihre Stäbe oder Scheibennummern in umgekehrter Reihenfolge gelten.
list-unknown-peg = Ein Name in der Liste passt zu keinem Stab eindeutig.
list-no-such-plate = Die Liste nennt eine Scheibe, die das Rätsel nicht hat.
list-bad-board = Ein Spielbrett in der Liste passt nicht zu dem, was davor steht.
list-see-line = Siehe Zeile { $line }.
list-reading = Liste wird gelesen…
list-unopenable = { $name } lässt sich nicht als Zugliste öffnen.
copy-nothing = Es gibt noch keine Züge zum Kopieren
copy-too-many = Höchstens { $n } Züge lassen sich kopieren.
copied-text = Kopiert: { $text }
copied-moves = { PLURAL($n) ->
    [one] { $n } Zug kopiert
   *[other] { $n } Züge kopiert
}

## Trouble with stored files

file-damaged = { $what ->
    [games] Die Datei mit den Spielständen ist beschädigt.
    [records] Die Datei mit den Rekorden ist beschädigt.
    [history] Die Datei mit den bisherigen Siegen ist beschädigt.
   *[settings] Die Datei mit den Optionen ist beschädigt.
}
file-repaired = Was lesbar war, wird verwendet.
file-kept-as = Die alte Datei bleibt als { $name } erhalten.
file-newer = { $what ->
    [games] Die Datei mit den Spielständen stammt aus einer neueren Version des Spiels.
    [records] Die Datei mit den Rekorden stammt aus einer neueren Version des Spiels.
    [history] Die Datei mit den bisherigen Siegen stammt aus einer neueren Version des Spiels.
   *[settings] Die Datei mit den Optionen stammt aus einer neueren Version des Spiels.
}
file-untouched = Sie bleibt unverändert, und es wird nichts darin gespeichert.
file-unopenable = { $what ->
    [games] Die Spielstände ließen sich nicht öffnen.
    [records] Die Rekorde ließen sich nicht öffnen.
    [history] Die bisherigen Siege ließen sich nicht öffnen.
   *[settings] Die Optionen ließen sich nicht öffnen.
}
cannot-save = Das Spiel kann nicht speichern, aber du kannst weiterspielen.
cause-full = Der Speicher ist voll.
cause-read-only = Der Spielordner ist schreibgeschützt oder gesperrt.
cause-folder = Der Spielordner lässt sich nicht verwenden.
cause-blocked = Der Browser blockiert das Speichern.
cause-locked = Das Spiel läuft noch ein zweites Mal und belegt den Ordner.
cause-too-large = Die Datei würde zu groß.
cause-other = Das Laufwerk hat einen Fehler gemeldet.

## Levels, chapter 1

chapter-1 = Erste Schritte
chapter-1-idea = Kleine Türme, eine Idee nach der anderen
level-1-1 = Eine Scheibe
level-1-1-idea = Ein Zug bringt die oberste Scheibe eines Stabs auf einen anderen.
level-1-2 = Die eine Regel
level-1-2-idea = Eine Scheibe darf nie auf eine kleinere.
level-1-3 = Größte zuerst
level-1-3-idea = Ist die größte Scheibe am Ziel, bleibt ein kleineres Rätsel.
level-1-4 = Drei
level-1-4-idea = Für drei Scheiben versetzt du zweimal einen Zweierturm.
level-1-5 = Halbzeit
level-1-5-idea = Ein Dreierturm wandert von jedem Stab aus gleich.
level-1-6 = Vier
level-1-6-idea = Jeder Turm wandert in drei Etappen: abräumen, umsetzen, aufbauen.

## The tutorial

coach-1-1-goal = Bringe die Scheibe auf Stab C.
coach-1-2-start = Die eine Regel: Eine Scheibe darf nie auf eine kleinere. Lege 1 auf B, damit C für 2 frei bleibt.
coach-1-2-blocked = Scheibe 2 darf nicht auf die kleinere Scheibe 1. Bringe sie nach C.
coach-1-2-stack = Eine kleinere Scheibe darf auf eine größere. Lege Scheibe 1 obendrauf.
coach-1-3-largest = Türme baut man von unten. Scheibe 3 ist frei und C ist leer, also bring sie dorthin.
coach-1-3-pair = Scheibe 3 bleibt nun am Ziel. Übrig ist ein Zweierturm, also weicht 1 nach A aus.
coach-1-3-finish = Baue den Turm auf C fertig, von unten nach oben.
coach-1-4-plan = Scheibe 3 muss nach C, also gehen 1 und 2 erst nach B. Lege zuerst Scheibe 1 auf C.
coach-1-4-aside = Baue den Zweierturm auf B, wo er Scheibe 3 nicht stört.
coach-1-4-cross = Der Weg für Scheibe 3 ist frei.
coach-1-4-back = Versetze nun den Zweierturm von B nach C, auf Scheibe 3.
coach-1-5-largest = Beginne mit der größten Scheibe: Ihr Weg ist frei.
coach-1-5-aside = Scheibe 3 muss nach C, also gehen 1 und 2 erst nach A.
coach-1-5-cross = Der Weg für Scheibe 3 ist frei.
coach-1-5-back = Zwei Scheiben bleiben nun am Ziel. Bringe die anderen beiden nach C.
coach-1-6-plan = Für Scheibe 4 müssen 1 bis 3 auf B. Für 3 müssen also 1 und 2 auf C, und für 2 muss 1 auf B.
coach-1-6-clear = Abräumen: Versetze den Dreierturm nach B.
coach-1-6-cross = Umsetzen: Bringe Scheibe 4 nach C.
coach-1-6-rebuild = Aufbauen: Versetze den Dreierturm nach C, in denselben drei Etappen.
coach-1-6-recursion = Jeder Turm wandert, indem ein kleinerer zweimal wandert. Das ist Rekursion: Sie löst jede Höhe.
coach-astray = Du bist nicht mehr auf dem kürzesten Weg. Spiele weiter oder wähle „Zurück“.

## Levels, chapter 2

chapter-2 = Durcheinander
chapter-2-idea = Denke von der größten Scheibe aus
level-2-1 = Nicht so schnell
level-2-1-idea = Das Ziel ist frei, aber Scheibe 3 braucht es zuerst.
level-2-2 = Angekommen
level-2-2-idea = Die Scheiben 4 und 5 bleiben am Ziel. Spiele, als wären sie nicht da.
level-2-3 = Warte, Kleine
level-2-3-idea = Die kleinste Scheibe zieht nicht immer zuerst.
level-2-4 = Zu früh gefreut
level-2-4-idea = Drei Scheiben liegen auf dem Ziel, und alle drei müssen wieder weg.
level-2-5 = Einfädeln
level-2-5-idea = Mach aus zwei Stapeln einen, damit Scheibe 5 hinüber kann.
level-2-6 = Verstreut
level-2-6-idea = Frage jede Scheibe, von der größten an, wohin die kleineren sollen.

## Levels, chapter 3

chapter-3 = Muster
chapter-3-idea = Baue das Bild nach
level-3-1 = Spiegel
level-3-1-idea = Die Vorlage muss kein Turm sein.
level-3-2 = Platztausch
level-3-2-idea = Manchmal zieht die größte Scheibe besser zweimal.
level-3-3 = Immer im Wechsel
level-3-3-idea = Setze erst die größte Scheibe und verteile dann den Rest.
level-3-4 = Per Anhalter
level-3-4-idea = Scheibe 5 zieht zweimal, sobald Scheibe 1 bei den anderen ist.
level-3-5 = Direkt hinüber
level-3-5-idea = Es sieht nach einem Tausch aus, aber Scheibe 5 sollte nur einmal ziehen.
level-3-6 = Drittel
level-3-6-idea = Die Scheiben 3 und 4 wirken fertig, müssen aber weg und wieder zurück.

## Levels, chapter 4

chapter-4 = Nur Nachbarn
chapter-4-idea = Nie zwischen A und C
level-4-1 = Nebenan
level-4-1-idea = Scheibe 1 muss ganz bis C, bevor Scheibe 2 einen Schritt machen kann.
level-4-2 = Hin und her
level-4-2-idea = Für jeden Schritt von Scheibe 2 überquert Scheibe 1 das ganze Brett.
level-4-3 = Zwischenhalt
level-4-3-idea = Scheibe 3 wartet auf B, während die anderen über sie hinwegziehen.
level-4-4 = Langer Spiegel
level-4-4-idea = Der Spiegel brauchte 3 Züge. Unter Nachbarn braucht er 20.
level-4-5 = Große Tour
level-4-5-idea = Der kürzeste Weg führt durch alle 27 Stellungen.
level-4-6 = Nur ein Weg
level-4-6-idea = Wähle den ersten Zug gut und kehre dann nie um.

## Levels, chapter 5

chapter-5 = Kreisverkehr
chapter-5-idea = Nur A nach B, B nach C und C nach A
level-5-1 = Ehrenrunde
level-5-1-idea = Scheibe 1 läuft einmal ganz herum und landet auf Scheibe 2.
level-5-2 = Der lange Weg
level-5-2-idea = C ist zwei Schritte von A entfernt, auch für Scheibe 2.
level-5-3 = Eins zurück
level-5-3-idea = Jede Scheibe gehört einen Stab zurück, also zwei Stäbe weiter.
level-5-4 = Überholen
level-5-4-idea = Scheibe 4 hält auf B, und der Turm zieht an ihr vorbei.
level-5-5 = Vorfahrt
level-5-5-idea = Zieht Scheibe 1 zuerst, kostet sie das eine ganze Runde.
level-5-6 = Karussell
level-5-6-idea = Ein Schritt für Scheibe 4 heißt zwei lange Reisen für den Rest.

## Levels, chapter 6

chapter-6 = Mehr Stäbe
chapter-6-idea = Mehr Platz, und mehr Wege, ihn zu vergeuden
level-6-1 = Spielraum
level-6-1-idea = Mit einem vierten Stab bekommt jede kleine Scheibe ihren eigenen.
level-6-2 = Volles Haus
level-6-2-idea = Kein Stab ist leer, also müssen kleine Scheiben auf größere.
level-6-3 = Zwei Haufen
level-6-3-idea = Die Ablagen reichen nicht, also teilen sich zwei Scheiben eine.
level-6-4 = Seitenwechsel
level-6-4-idea = Am schnellsten tauschen die Stapel, wenn sich gerade und ungerade Scheiben Stäbe teilen.
level-6-5 = Drei Haufen
level-6-5-idea = Bevor Scheibe 7 hinüber kann, müssen sich die anderen sechs drei Stäbe teilen.
level-6-6 = Gipfel
level-6-6-idea = Parke die vier kleinsten Scheiben auf einem Stab und nutze für den Rest die anderen drei.

## The rules

rule-goal = Bringe den Turm Scheibe für Scheibe ans Ziel.
rule-pattern = Baue das Muster Scheibe für Scheibe nach.
rule-size = Lege nie eine Scheibe auf eine kleinere.
rule-classic = Eine Scheibe darf von jedem Stab auf jeden anderen.
rule-adjacent = Eine Scheibe zieht nur zum Nachbarstab, nie zwischen A und C.
rule-cyclic = Eine Scheibe zieht nur von A nach B, von B nach C oder von C nach A.

## The menu

fewer-plates = Weniger Scheiben
more-plates = Mehr Scheiben
plates-slider = Scheiben
plates-unit = { PLURAL($n) ->
    [one] Scheibe
   *[other] Scheiben
}
minimum-pending = Minimum wird berechnet…
moves-at-best = { PLURAL($n) ->
    [one] Mindestens { $n } Zug
    [named] Mind. { $n } Züge
   *[other] Mindestens { $n } Züge
}
moves-best-known = { PLURAL($n) ->
    [one] Bestwert: { $n } Zug
   *[other] Bestwert: { $n } Züge
}
your-fewest-moves = Dein Zugrekord: { $n }
your-best-time = Deine Bestzeit: { $time }
play-chosen = Spielen
watch-it-solve = Lösung ansehen
continue-game = Weiter · { $game }, Zug { $number }
unfinished-games = Offene Spiele
level-number = Level { $number }
todays-puzzle = Tagesrätsel
todays-puzzle-done = Tagesrätsel, gelöst
switch-release = Zur neuen Version wechseln
begin-tutorial = Einführung starten
up-next = Weiter: { $level } · { $name }
key-plates-by = Menü: mehr, weniger Scheiben
key-plates-typed = Menü: Scheibenzahl eingeben

## Variations

variations = Varianten
variations-rules = Regeln
variations-pegs = Stäbe
variations-scrambled = Gemischt
variations-tall = Bei mehr als { $n } Scheiben kann ein Tipp einen kürzeren Weg übersehen, und es gibt keine Analyse.
variations-scramble-limit = Bei mehr als { $n } gemischten Scheiben sind zu viele Stellungen zu durchsuchen.
variations-three-pegs = Diese Regel gilt für drei Stäbe.
variations-random-start = Die Scheiben starten zufällig verteilt.
variations-done = Fertig

## The editor, where the player sets up a puzzle

editor = Editor
editor-title = Dein eigenes Rätsel
editor-open = Eigenes Rätsel
editor-open-here = Stellung bearbeiten
editor-how = Ziehe jede Scheibe, wohin du willst. Sie findet ihren Platz im Stapel.
editor-side = Zu bearbeitende Stellung
editor-start = Start
editor-target = Vorlage
editor-shuffle = Mischen
editor-copy-link = Link kopieren
fewer-pegs = Weniger Stäbe
more-pegs = Mehr Stäbe
editor-solved = Start und Vorlage sind gleich, also ist es schon gelöst.
editor-too-many = { PLURAL($n) ->
    [one] Bei { $pegs } Stäben höchstens { $n } Scheibe, außer Start und Vorlage sind Türme.
   *[other] Bei { $pegs } Stäben höchstens { $n } Scheiben, außer Start und Vorlage sind Türme.
}
editor-placed = Scheibe { $plate } liegt auf Stab { $peg }
key-editor = Menü: eigenes Rätsel bauen

## The Levels screen

stars-count = { PLURAL($n) ->
    [one] { $n } Stern
   *[other] { $n } Sterne
}
stars-of = { $n } von { $all }
level-up-next = als Nächstes
level-half-played = angefangen
chapter-title = Kapitel { $number }: { $name }

## Help

how-to-play = Anleitung
help-click = Ziehe eine Scheibe oder klicke ihren Stab an und dann einen anderen.
help-tap = Um eine Scheibe zu bewegen, tippe ihren Stab an und dann einen anderen.
help-drag = Oder ziehe die Scheibe auf den anderen Stab.
help-tap-again = Zum Zurücklegen tippe ihren Stab noch einmal an.
help-tap-hint = Wenn du nicht weiterweißt, wähle „Tipp“.
help-keys = Tasten
credits = Schrift: Inter von Rasmus Andersson und Noto Sans CJK. Symbole: Lucide. Erstellt mit Bevy.

## Settings

language = Sprache
language-of-system = Wie das System
language-caveat = Die Übersetzungen stammen von einem KI-Modell und wurden nicht muttersprachlich geprüft.
language-not-loaded = Die Sprache konnte nicht geladen werden. Prüfe deine Verbindung und wähle sie erneut.
back-to-settings = Zurück zu den Optionen
volume = Lautstärke
volume-percent = { $n } %
mute = Ton aus
theme = Design
theme-system = System
theme-dark = Dunkel
theme-light = Hell
theme-high-contrast = Kontrast
interface-size = Anzeigegröße
interface-size-title = Anzeigegröße, soweit der Platz reicht
size-small = Klein
size-normal = Normal
size-large = Groß
size-largest = Riesig
plate-numbers = Scheibennummern
reduced-motion = Weniger Bewegung
show-clock = Uhr anzeigen
one-key-setting = Ein-Tasten-Züge: 7, 8, 9

## Progress: the daily puzzles

daily-puzzle = Tagesrätsel
days-running = { PLURAL($n) ->
    [one] { $n } Tag in Folge
   *[other] { $n } Tage in Folge
}
days-running-best = beste Serie { $n }
calendar-month = { $month ->
    [January] Januar { $year }
    [February] Februar { $year }
    [March] März { $year }
    [April] April { $year }
    [May] Mai { $year }
    [June] Juni { $year }
    [July] Juli { $year }
    [August] August { $year }
    [September] September { $year }
    [October] Oktober { $year }
    [November] November { $year }
   *[December] Dezember { $year }
}
calendar-weekday = { $day ->
    [Mon] Mo
    [Tue] Di
    [Wed] Mi
    [Thu] Do
    [Fri] Fr
    [Sat] Sa
   *[Sun] So
}
month-previous = Voriger Monat
month-next = Nächster Monat
day-result-minimum = { PLURAL($n) ->
    [one] { $n } Zug, das Minimum, in { $time }
   *[other] { $n } Züge, das Minimum, in { $time }
}
day-result-over = { PLURAL($n) ->
    [one] { $n } Zug (Minimum { $minimum }) in { $time }
   *[other] { $n } Züge (Minimum { $minimum }) in { $time }
}
day-not-solved = Noch nicht gelöst
day-next = das nächste kommt in { $time }
day-play-again = Nochmal spielen
finish-yesterday = Gestriges Rätsel beenden
share-result = Ergebnis teilen
copied-result = Ergebnis kopiert

## Progress: records and past wins

records-none = Noch keine.
records-puzzle = Rätsel
records-moves = Zugrekord
records-wins = Siege
records-time = Bestzeit
records-over = { $moves } statt { $minimum }
best-time = Bestzeit { $time }
wins-last-five = letzte fünf { $time }
wins-count = { PLURAL($n) ->
    [one] { $n } Sieg
   *[other] { $n } Siege
}
wins-none = Deine nächsten Siege bei diesem Rätsel erscheinen hier.
wins-since = Seit { $date }
wins-at-minimum = Minimum
wins-over-minimum = mehr Züge
one-key-mark = eine Taste
records-terms = Für einen Rekord musst du von einem Turm aus gewinnen: ohne Tipp, ohne Zug des Computers und ohne „Lernen“.

## Progress: a copy of it, as a file

backup-save = Kopie sichern
backup-bring-in = Kopie einlesen
backup-added = Eingelesen. Bessere Ergebnisse: { $results }. Bisherige Siege: { $wins }. Offene Spiele: { $games }.
backup-nothing-new = Diese Kopie enthält nichts Neues.
backup-games-left-out = Ausgelassene offene Spiele: { $n }. Es ist nur Platz für { $limit }.
backup-foreign = Diese Datei ist keine Kopie deines Fortschritts.
backup-damaged = Diese Kopie ist beschädigt.
backup-newer = Diese Kopie stammt aus einer neueren Version des Spiels.
backup-too-large = Diese Datei ist zu groß für eine Kopie deines Fortschritts.
backup-unchanged = Nichts wurde geändert.
file-saved = Die Datei ist gespeichert
file-not-saved = Die Datei konnte nicht gespeichert werden.
file-not-read = Die Datei konnte nicht gelesen werden.
file-no-dialog = Dieser Desktop hat keinen Dateidialog geöffnet. Nutze im Terminal „hanoi export FILE“ oder „hanoi import FILE“.

## More

more-copy-moves = Bisherige Züge kopieren
more-paste-moves = Zugliste einfügen

## Go to a move

go-to-a-move = Zu Zug springen
key-go-to = Zu Zug springen
go-to-field = Zugnummer
go-to-range = Gib eine Zahl von 0 bis { $last } ein.
go-to-past-the-end = Das liegt hinter dem Ende. Der letzte Zug ist { $last }.
go-to-not-a-number = Das Eingefügte ist keine Zugnummer.
go-to-paste = Zahl einfügen
go-to-erase = Löschen
go-to-go = Los

## Learn: the panel

learn = Lernen
learn-panel = Bereich „Lernen“
learn-tabs = Reiter
learn-recursion = Rekursion
learn-map = Karte
learn-counter = Zähler
key-learn = „Lernen“ öffnen, schließen
key-step = Schritt in der Prozedur
key-step-back = Schritt zurück
learn-best-move = Ein optimaler Zug ist hier Scheibe { $plate } von { $from } nach { $to }.
learn-solved = Jede Scheibe ist an ihrem Platz.

## Learn: the procedure

learn-step = Schritt
learn-step-back = Zurück
learn-finish-call = Aufruf beenden
learn-leave-list = Liste verlassen
learn-call-not-played = Das Spiel nahm einen anderen Weg und kann nicht zu diesem Aufruf zurück.
learn-code-enter = hanoi({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = wenn { $n } gleich 0: fertig
learn-code-call = hanoi({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = lege Scheibe { $n }: { $from } → { $to }
learn-code-return = fertig
learn-code-from = von
learn-code-to = nach
learn-code-spare = Abl
learn-tree = Aufrufbaum
learn-tree-about = Jeder Balken ist ein Aufruf, so breit wie seine Züge. Wähle einen, um hinzuspringen.
learn-calls-above = { PLURAL($n) ->
    [one] ↑ { $n } weiterer Aufruf auf dem Stack
   *[other] ↑ { $n } weitere Aufrufe auf dem Stack
}
learn-call-moves = Züge { $first } bis { $last }
learn-call-brief = { PLURAL($n) ->
    [one] { $n } Scheibe  { $from } → { $to }
   *[other] { $n } Scheiben  { $from } → { $to }
}
learn-line-enter = { PLURAL($n) ->
    [one] Dieser Aufruf soll { $n } Scheibe von { $from } nach { $to } bringen, mit { $spare } als Ablage.
   *[other] Dieser Aufruf soll { $n } Scheiben von { $from } nach { $to } bringen, mit { $spare } als Ablage.
}
learn-line-empty = Hier ist n gleich 0, also ist nichts zu bewegen.
learn-line-test = Hier ist n gleich { $n }, also gibt es etwas zu tun.
learn-line-clear = { PLURAL($last) ->
    [0] Keine Scheibe ist kleiner als { $plate }, also hat der innere Aufruf nichts zu bewegen.
    [1] Erst geht Scheibe 1 auf die Ablage { $spare } und macht Platz für Scheibe { $plate }.
   *[other] Erst gehen 1 bis { $last } auf die Ablage { $spare } und machen Platz für Scheibe { $plate }.
}
learn-line-cleared = Der innere Aufruf ist fertig, und der Weg nach { $to } ist für Scheibe { $plate } frei.
learn-line-carry = Der Weg ist frei: Scheibe { $plate } geht von { $from } nach { $to }.
learn-line-rebuild = { PLURAL($last) ->
    [0] Keine Scheibe ist kleiner als { $plate }, also hat der innere Aufruf nichts zu bewegen.
    [1] Dann geht Scheibe 1 von der Ablage { $spare } auf Scheibe { $plate }.
   *[other] Dann gehen 1 bis { $last } von der Ablage { $spare } auf Scheibe { $plate }.
}
learn-line-return = { PLURAL($n) ->
    [1] Scheibe 1 liegt auf { $to }, also ist dieser Aufruf fertig.
   *[other] Die Scheiben 1 bis { $n } liegen auf { $to }, also ist dieser Aufruf fertig.
}
learn-all-returned = Alle Aufrufe sind fertig.

## Learn: a position that the procedure does not reach

learn-off-this-way = Auf dem Weg von { $from } nach { $to } durchläuft die Prozedur diese Stellung nie. Denke also von der größten Scheibe aus:
learn-plan-from-here = Der Start ist kein Turm, daher gilt der Plan ab dieser Stellung. Denke von der größten Scheibe aus:
learn-plan-towers = Nach jedem dieser Züge folgen die kleineren Scheiben als ein Turm, mit der üblichen Rekursion.
learn-goal = Scheibe { $plate } muss auf { $to }
learn-goal-waits = { PLURAL($last) ->
    [1] also muss 1 auf { $spare }
   *[other] also 1 bis { $last } auf { $spare }
}
learn-goal-is-next = und kann: nun { $from } → { $to }
learn-goal-is-best = und kann: { $from } → { $to } ist optimal
learn-more-goals = { PLURAL($n) ->
    [one] … { $n } weiteres Ziel …
   *[other] … { $n } weitere Ziele …
}

## Learn: four pegs or more

learn-stages = Die drei Etappen
learn-stage-park = 1. Parke { $plates }
learn-stage-carry = 2. Versetze { $plates }
learn-stage-return = 3. Hole { $plates } nach
learn-stage-plate = Scheibe { $plate }
learn-stage-plates = Scheiben { $first } bis { $last }

## Learn: a list of moves against the procedure

learn-list-differs = Die Liste weicht bei Zug { $number } ab: Sie spielt { $listed }, die Prozedur { $ideal }.
learn-list-illegal = Die Liste weicht bei Zug { $number } von der Prozedur ab. Er ist nicht erlaubt.
learn-list-goes-on = Die Liste geht mit Zug { $number } weiter, obwohl die Prozedur fertig ist.
learn-list-stops-short = { PLURAL($n) ->
    [one] Die Liste endet nach { $n } Zug, bevor die Prozedur fertig ist.
   *[other] Die Liste endet nach { $n } Zügen, bevor die Prozedur fertig ist.
}
learn-list-agrees = Von hier bis zu ihrem Ende macht die Liste die Züge der Prozedur.

## Learn: the Map

learn-map-picture = Karte der Stellungen
learn-map-you = du
learn-map-start = Start
learn-map-goal = Ziel
learn-map-target = Vorlage
learn-map-trail = Spur
learn-map-way = kürzester Weg
learn-map-about = Jeder Punkt ist eine Stellung, jede Linie ein Zug.
learn-map-corners = Die Ecken sind die Türme auf A, B und C.
learn-map-part = Hier ziehen nur die Scheiben 1 bis { $last }. Das kleine Dreieck zeigt, wo das im Ganzen liegt.

## Learn: the Counter

learn-count = Idealer Zug { $number }, binär
learn-count-is-off = Diese Stellung liegt nicht auf dem idealen Weg. Zähler und Handregel gelten ab hier nicht.
learn-bit-names-plate = Das Bit, das angeht, nennt die Scheibe.
learn-bit-last = Bit { $plate } ging an, also zog Scheibe { $plate }.
learn-bit-next = Als Nächstes geht Bit { $plate } an, also zieht Scheibe { $plate }.
learn-bits-all-on = Alle Bits sind an: gelöst.
learn-by-hand = Von Hand, ohne Rekursion, im Wechsel:
learn-rule-smallest = Ziehe Scheibe 1 im Kreis weiter: { $first } → { $second } → { $third } → { $first }
learn-rule-other = Mach den einzigen anderen erlaubten Zug
learn-rule-now = Jetzt

## The board

board-goal = { $peg } · Ziel
board-best = optimal
board-you-played = dein Zug

## The desktop's clipboard

clipboard-out-of-reach = Dieser Desktop lässt das Spiel nicht an die Zwischenablage.
clipboard-not-written = Nichts wurde kopiert: Die Zwischenablage hat es nicht angenommen.
clipboard-not-read = Die Zwischenablage enthält keinen Text oder ist nicht lesbar. Kopiere zuerst eine Zugliste.

## In a browser

full-screen-refused = Der Browser erlaubt hier kein Vollbild.
address-bad = Dieser Link ließ sich nicht öffnen.
address-bad-value = „{ $name }“ darf nicht „{ $value }“ sein.
address-out-of-range = „{ $name }“ muss eine Zahl von { $least } bis { $most } sein, nicht „{ $value }“.
address-repeated = Er nennt „{ $name }“ zweimal.
address-conflict = „{ $name }“ und „{ $other }“ passen nicht zusammen.
address-too-many-to-search = Bei { $pegs } Stäben darf nur ein ganzer Turm mehr als { $limit } Scheiben haben, er verlangt aber { $plates }. Andere Rätsel haben zu viele Stellungen für die Suche.
address-solved = Sein Rätsel ist schon gelöst.
address-needs-file = Ein Link kann keine Datei öffnen. Füge die Zugliste ein oder ziehe ihre Datei hierher.

## The web page around the game

page-loading = Wird geladen
page-reload = Neu laden
page-no-graphics = Dieses Spiel braucht WebGL2 mit Gleitkomma-Farbpuffern. In diesem Browser fehlt das oder ist abgeschaltet.
page-not-loaded = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung und lade neu.
page-stalled = Das Laden stockt. Prüfe deine Verbindung und warte oder lade neu.
page-graphics-failed = Die Grafik des Browsers ist ausgefallen. Lade neu, um weiterzuspielen.
page-crashed = Etwas ist schiefgegangen, und das Spiel wurde beendet. Lade neu, um weiterzuspielen.
page-copy-by-hand = Der Browser hat das Kopieren nicht erlaubt. Markiere den Text und kopiere ihn selbst.
page-paste-by-hand = Der Browser hat das Spiel die Zwischenablage nicht lesen lassen. Füge die Zugliste hier ein.
page-open = Öffnen
page-file-unreadable = Die Datei konnte nicht gelesen werden. Füge stattdessen die Zugliste hier ein.
