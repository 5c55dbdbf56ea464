### Polish. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = Polski
between-sentences = { " " }
between-items = { ", " }
digit-group = {"\u00A0"}
decimal-mark = ,
least-grouped = 10000
ten-to-6 = { PLURAL($n) ->
    [one] { $n } milion
    [few] { $n } miliony
    [many] { $n } milionów
   *[other] { $n } miliona
}
ten-to-9 = { PLURAL($n) ->
    [one] { $n } miliard
    [few] { $n } miliardy
    [many] { $n } miliardów
   *[other] { $n } miliarda
}
ten-to-12 = { PLURAL($n) ->
    [one] { $n } bilion
    [few] { $n } biliony
    [many] { $n } bilionów
   *[other] { $n } biliona
}
ten-to-15 = { PLURAL($n) ->
    [one] { $n } biliard
    [few] { $n } biliardy
    [many] { $n } biliardów
   *[other] { $n } biliarda
}
ten-to-18 = { PLURAL($n) ->
    [one] { $n } trylion
    [few] { $n } tryliony
    [many] { $n } trylionów
   *[other] { $n } tryliona
}
ten-to-21 = { PLURAL($n) ->
    [one] { $n } tryliard
    [few] { $n } tryliardy
    [many] { $n } tryliardów
   *[other] { $n } tryliarda
}
ten-to-24 = { PLURAL($n) ->
    [one] { $n } kwadrylion
    [few] { $n } kwadryliony
    [many] { $n } kwadrylionów
   *[other] { $n } kwadryliona
}
ten-to-27 = { PLURAL($n) ->
    [one] { $n } kwadryliard
    [few] { $n } kwadryliardy
    [many] { $n } kwadryliardów
   *[other] { $n } kwadryliarda
}
ten-to-30 = { PLURAL($n) ->
    [one] { $n } kwintylion
    [few] { $n } kwintyliony
    [many] { $n } kwintylionów
   *[other] { $n } kwintyliona
}
ten-to-33 = { PLURAL($n) ->
    [one] { $n } kwintyliard
    [few] { $n } kwintyliardy
    [many] { $n } kwintyliardów
   *[other] { $n } kwintyliarda
}
ten-to-36 = { PLURAL($n) ->
    [one] { $n } sekstylion
    [few] { $n } sekstyliony
    [many] { $n } sekstylionów
   *[other] { $n } sekstyliona
}
seconds = { PLURAL($n) ->
    [one] { $n } sekunda
    [few] { $n } sekundy
    [many] { $n } sekund
   *[other] { $n } sekund
}
minutes = { PLURAL($n) ->
    [one] { $n } minuta
    [few] { $n } minuty
    [many] { $n } minut
   *[other] { $n } minut
}
hours = { PLURAL($n) ->
    [one] { $n } godzina
    [few] { $n } godziny
    [many] { $n } godzin
   *[other] { $n } godzin
}
days = { PLURAL($n) ->
    [one] { $n } dzień
    [few] { $n } dni
    [many] { $n } dni
   *[other] { $n } dni
}
years = { PLURAL($n) ->
    [one] { $n } rok
    [few] { $n } lata
    [many] { $n } lat
   *[other] { $n } lat
}
forever = wieczność
seconds-short = { $n } s

## Names

game-title = Wieże Hanoi
plates = { PLURAL($n) ->
    [one] { $n } krążek
    [few] { $n } krążki
    [many] { $n } krążków
   *[other] { $n } krążków
}
pegs = { PLURAL($n) ->
    [one] { $n } słupek
    [few] { $n } słupki
    [many] { $n } słupków
   *[other] { $n } słupków
}
moves = { PLURAL($n) ->
    [one] { $n } ruch
    [few] { $n } ruchy
    [many] { $n } ruchów
   *[other] { $n } ruchów
}
rules-classic = Klasyczne
rules-adjacent = Sąsiedzkie
rules-cyclic = Cykliczne
puzzle-pattern = według wzoru
puzzle-scrambled = losowy start
puzzle-way = z { $from } na { $to }
daily-name = Zadanie dnia { $date }
peg-holds = Słupek { $peg }: { $plates }
peg-empty = pusty
menu = Menu
close = Zamknij
help = Pomoc
levels = Poziomy
records = Rekordy
progress = Postępy
settings = Ustawienia
full-screen = Pełny ekran

## Moves, hints and refusals

move-played = Krążek { $plate } z { $from } na { $to }
hint-move = Przenieś krążek { $plate } z { $from } na { $to }
hint-remaining = { PLURAL($n) ->
    [one] Został { $n } ruch.
    [few] Zostały { $n } ruchy.
    [many] Zostało { $n } ruchów.
   *[other] Zostało { $n } ruchów.
}
hint-at-most = { PLURAL($n) ->
    [one] Został najwyżej { $n } ruch.
    [few] Zostały najwyżej { $n } ruchy.
    [many] Zostało najwyżej { $n } ruchów.
   *[other] Zostało najwyżej { $n } ruchów.
}
reason-clear = Krążek { $plate } ma wolną drogę na { $to }.
reason-stop = { PLURAL($last) ->
    [0] Krążek { $plate } idzie na { $to } przez { $via }.
    [1] Krążek { $plate } idzie na { $to } przez { $via }, gdzie przepuszcza krążek 1.
   *[other] Krążek { $plate } idzie na { $to } przez { $via }, gdzie przepuszcza krążki 1–{ $last }.
}
reason-make-way = { PLURAL($last) ->
    [1] Krążek { $plate } musi trafić na { $to }, więc najpierw krążek 1 idzie na { $aside }.
   *[other] Krążek { $plate } musi trafić na { $to }, więc najpierw krążki 1–{ $last } idą na { $aside }.
}
reason-make-way-via = { PLURAL($last) ->
    [1] Krążek { $plate } idzie na { $to } przez { $via }, więc najpierw krążek 1 idzie na { $aside }.
   *[other] Krążek { $plate } idzie na { $to } przez { $via }, więc najpierw krążki 1–{ $last } idą na { $aside }.
}
reason-make-way-for = { PLURAL($last) ->
    [1] By przepuścić krążek { $other }, krążek { $plate } musi trafić na { $to }, więc najpierw krążek 1 idzie na { $aside }.
   *[other] By przepuścić krążek { $other }, krążek { $plate } musi trafić na { $to }, więc najpierw krążki 1–{ $last } idą na { $aside }.
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] By przepuścić krążek { $other }, krążek { $plate } idzie na { $to } przez { $via }, więc najpierw krążek 1 idzie na { $aside }.
   *[other] By przepuścić krążek { $other }, krążek { $plate } idzie na { $to } przez { $via }, więc najpierw krążki 1–{ $last } idą na { $aside }.
}
reason-in-the-way = Krążek { $blocker } blokuje krążek { $plate }, który idzie na { $to }.
reason-in-the-way-for = Krążek { $blocker } blokuje krążek { $plate }, który idzie na { $to }, by przepuścić krążek { $other }.
reason-avoids-cover = Krążek { $plate } opuszcza { $from }, zanim przykryje go tam krążek { $cover }.
refused-list-ended = Tu kończy się lista
refused-undo = Nie ma czego cofnąć
refused-redo = Nie ma czego ponowić
refused-solved = Zadanie rozwiązane
refused-won = Zadanie rozwiązane. Aby grać, wybierz „Cofnij” lub „Od nowa”.
solver-pending = Szukam rozwiązania…
illegal-no-peg = Nie ma słupka { $peg }
illegal-empty = Słupek { $peg } jest pusty
illegal-same-peg = Ruch zaczyna się i kończy na słupku { $peg }
illegal-not-on-top = Na wierzchu słupka { $peg } leży krążek { $top }, a nie { $named }
illegal-larger = Krążek { $plate } jest większy niż krążek { $below }
illegal-cyclic = Zasada cykliczna: tylko z A na B, z B na C, z C na A
illegal-adjacent = Zasada sąsiedzka: nigdy między A i C
list-illegal-move = Ruch { $number }, z { $from } na { $to } w wierszu { $line }, jest niedozwolony.

## Keys

keycap-space = Spacja
keycap-enter = Enter
keycap-escape = Esc
keycap-home = Home
keycap-end = End
keycap-page-up = PgUp
keycap-page-down = PgDn
keycap-control = Ctrl
keycap-shift = Shift
key-focus = Wybierz element
key-scroll = Przewiń
key-back = Odłóż, zamknij lub wróć
key-help = Pomoc
key-mute = Wycisz
key-full-screen = Pełny ekran
key-quit = Zakończ
sound-on = Dźwięk włączony
sound-off = Dźwięk wyłączony

## The game screen

restart = Od nowa
undo = Cofnij
redo = Ponów
hint = Podpowiedź
next = Dalej
solve = Rozwiąż
pause = Pauza
replay = Odtwórz
watch-again = Obejrzyj znowu
solve-from-here = Rozwiąż stąd
more = Więcej
dismiss = Ukryj
board = Plansza
resume-at = Wznów od ruchu { $number }
game-taken-up = Ta gra toczyła się dalej w innym oknie i jest teraz przy ruchu { $number }.
minimum = minimum { $n }
best-known = znany rekord { $n }
helped = z pomocą
costs-stars = kosztem gwiazdek
level-place = Poziom { $number } z { $total }
target-heading = Ułóż tak
target-spoken = Ułóż tak: { $position }
goal-holds = Słupek { $peg }, cel: { $plates }
peg-holds-and-needs = Słupek { $peg }: { $plates }. We wzorze: { $target }
task-tower = Przenieś wszystkie krążki na { $goal }
task-pattern = Ułóż pokazany wzór
how-by-mouse = Przeciągnij krążek, kliknij dwa słupki lub naciśnij 1–{ $last }
how-by-one-key = Naciśnij 7 dla A i B, 8 dla A i C, 9 dla B i C
how-by-touch = Przeciągnij krążek lub dotknij dwóch słupków
choose-a-peg = Wybierz słupek dla krążka { $plate }
drop-here = Połóż krążek { $plate } na słupku { $peg }
spare-peg = pomocniczy { $peg }
move-number = Ruch { $number }
time-left = jeszcze { $time }
time-to-watch = do obejrzenia: { $time }
solved-in = { PLURAL($n) ->
    [one] Rozwiązane: { $n } ruch
    [few] Rozwiązane: { $n } ruchy
    [many] Rozwiązane: { $n } ruchów
   *[other] Rozwiązane: { $n } ruchów
}
timeline = Oś czasu
timeline-place = Ruch { $number } z { $total }
speed = Tempo
speed-reading = { PLURAL($n) ->
    [one] { $n } ruch/s
    [few] { $n } ruchy/s
    [many] { $n } ruchów/s
    [named] { $n } ruchów/s
   *[other] { $n } ruchu/s
}
position-spoken = Teraz: { $position }
spoken-on = włączone
spoken-off = wyłączone
spoken-unavailable = niedostępne
key-position = Powiedz, gdzie są krążki
spoken-lifted = Podniesiono krążek { $plate }
spoken-put-back = Odłożono krążek { $plate }
title-playing = { game-title } – { $plates }, { $moves }
title-solved = { game-title } – { $plates }, { $moves }, rozwiązano
key-pegs = Podnieś krążek, potem połóż
key-one-key = Ruch 1 klawiszem, jeśli włączony
key-next = Następny ruch komputera
key-solve = Rozwiąż lub wstrzymaj
key-speed = Szybciej, wolniej
key-forward = Ruch do przodu
key-ends = Na początek, na koniec
key-copy = Kopiuj wykonane ruchy
key-paste = Odtwórz skopiowaną listę

## The card after a win

card = Wynik
card-perfect = Idealnie!
card-solved = Rozwiązane!
card-record = Nowy rekord!
card-chapter = Rozdział { $n } ukończony
card-chapter-end = Koniec rozdziału { $n }
card-all-levels = Wszystko ukończone!
card-last-level = Ostatni poziom wygrany!
card-up-next = Dalej: { $name }
card-result = { PLURAL($n) ->
    [one] { $n } ruch w czasie { $time }
    [few] { $n } ruchy w czasie { $time }
    [many] { $n } ruchów w czasie { $time }
   *[other] { $n } ruchów w czasie { $time }
}
card-minimum = To minimum, i to bez pomocy.
card-minimum-helped = To minimum, ale z pomocą.
card-best-known = To tyle, co najlepszy znany wynik.
card-over = { $over } ponad minimum ({ $minimum }), bez pomocy.
card-over-helped = { $over } ponad minimum ({ $minimum }), z pomocą.
card-fewest-moves = Twój rekord ruchów: { $n }
record-fewer-moves = { PLURAL($n) ->
    [one] O { $n } ruch mniej
    [few] O { $n } ruchy mniej
    [many] O { $n } ruchów mniej
   *[other] O { $n } ruchów mniej
}
record-faster = O { $time } szybciej
record-slower = O { $time } wolniej od twojego rekordu ({ $best })
record-near = W granicach 0,1 sekundy od twojego dotychczasowego rekordu
record-both = Nowy rekord ruchów i czasu
record-moves = Nowy rekord: najmniej ruchów
record-time = Nowy rekord: najlepszy czas
record-helped = Próba z pomocą nie liczy się do rekordów.
only-first-win = Do gwiazdek i rekordów liczy się tylko pierwsza wygrana w grze.
stars-earned = Gwiazdki: { $n } z 3
star-needs-own-moves = Na gwiazdkę: rozwiąż bez ruchów komputera.
star-needs-no-help = { PLURAL($n) ->
    [one] Na dwie gwiazdki: najwyżej { $n } ruch, bez podpowiedzi i „Nauki”.
    [few] Na dwie gwiazdki: najwyżej { $n } ruchy, bez podpowiedzi i „Nauki”.
    [many] Na dwie gwiazdki: najwyżej { $n } ruchów, bez podpowiedzi i „Nauki”.
   *[other] Na dwie gwiazdki: najwyżej { $n } ruchów, bez podpowiedzi i „Nauki”.
}
star-needs-perfect = { PLURAL($n) ->
    [one] Na trzy gwiazdki: { $n } ruch, bez cofania.
    [few] Na trzy gwiazdki: { $n } ruchy, bez cofania.
    [many] Na trzy gwiazdki: { $n } ruchów, bez cofania.
   *[other] Na trzy gwiazdki: { $n } ruchów, bez cofania.
}
again = Jeszcze raz
one-more-plate = O krążek więcej
another-scramble = Losuj znowu
copy-puzzle = Kopiuj zadanie
next-level = Następny poziom
next-chapter = Następny rozdział
your-turn = Twoja kolej

## Review

review = Analiza
slip-heading = Pomyłka { $index } z { $count }, ruch { $number }
slip-wrong-peg = Krążek { $plate } trafił na { $to }, a powinien na { $best }.
slip-wrong-plate = Krążek { $plate } trafił na { $to }. Najlepszy ruch: krążek { $other } na { $best }.
slip-after-the-end = Krążek { $plate } trafił na { $to }, gdy zadanie było już rozwiązane.
slip-previous = Poprzednia pomyłka
slip-next = Następna pomyłka
done = Gotowe
try-from-here = Spróbuj stąd

## Lists of moves

wasted = zbędny
wasted-count = zbędne: { $n }
back-to-list = Wróć do listy
list-illegal = Lista łamie zasady w ruchu { $number }
list-stops-short = { PLURAL($n) ->
    [one] Lista urywa się po { $n } ruchu, do celu jeszcze { $left }
    [few] Lista urywa się po { $n } ruchach, do celu jeszcze { $left }
    [many] Lista urywa się po { $n } ruchach, do celu jeszcze { $left }
   *[other] Lista urywa się po { $n } ruchach, do celu jeszcze { $left }
}
list-stops-short-at-most = { PLURAL($n) ->
    [one] Lista urywa się po { $n } ruchu, do celu najwyżej { $left }
    [few] Lista urywa się po { $n } ruchach, do celu najwyżej { $left }
    [many] Lista urywa się po { $n } ruchach, do celu najwyżej { $left }
   *[other] Lista urywa się po { $n } ruchach, do celu najwyżej { $left }
}
list-solves-best-known = { PLURAL($n) ->
    [one] Lista rozwiązuje zadanie w { $n } ruchu; najlepszy znany wynik to { $best }
    [few] Lista rozwiązuje zadanie w { $n } ruchach; najlepszy znany wynik to { $best }
    [many] Lista rozwiązuje zadanie w { $n } ruchach; najlepszy znany wynik to { $best }
   *[other] Lista rozwiązuje zadanie w { $n } ruchach; najlepszy znany wynik to { $best }
}
list-shortest = { PLURAL($n) ->
    [one] Lista rozwiązuje zadanie w { $n } ruchu, to minimum
    [few] Lista rozwiązuje zadanie w { $n } ruchach, to minimum
    [many] Lista rozwiązuje zadanie w { $n } ruchach, to minimum
   *[other] Lista rozwiązuje zadanie w { $n } ruchach, to minimum
}
list-solves = { PLURAL($n) ->
    [one] Lista rozwiązuje zadanie w { $n } ruchu; minimum to { $minimum }
    [few] Lista rozwiązuje zadanie w { $n } ruchach; minimum to { $minimum }
    [many] Lista rozwiązuje zadanie w { $n } ruchach; minimum to { $minimum }
   *[other] Lista rozwiązuje zadanie w { $n } ruchach; minimum to { $minimum }
}
list-earlier = To nadal poprzednia lista
list-first-wasted = Pierwszy zbędny ruch: { $number }.
list-lines = Wiersze listy
list-plates-from-zero = Krążek 0 z listy to tutaj krążek 1.
list-judged-on = { PLURAL($n) ->
    [one] Ocena dla { $n } krążka
    [few] Ocena dla { $n } krążków
    [many] Ocena dla { $n } krążków
   *[other] Ocena dla { $n } krążków
}
list-inferred = { PLURAL($n) ->
    [one] { $n } krążek, jak wynika z listy
    [few] { $n } krążki, jak wynika z listy
    [many] { $n } krążków, jak wynika z listy
   *[other] { $n } krążków, jak wynika z listy
}
list-solves-instead = { PLURAL($n) ->
    [one] Przenosi { $n } krążek na { $goal }: otwórz
    [few] Przenosi { $n } krążki na { $goal }: otwórz
    [many] Przenosi { $n } krążków na { $goal }: otwórz
   *[other] Przenosi { $n } krążków na { $goal }: otwórz
}
list-unreadable = Nie udało się odczytać listy.
list-bad-puzzle = Lista podaje zadanie, które nie istnieje.
list-too-many-moves = Lista jest za długa. Największa liczba ruchów do odtworzenia to { $n }.
list-too-much-text = Za dużo tu tekstu, który nie opisuje ruchów.
list-no-moves = Nie znaleziono ruchów. Każdy musi podawać dwa słupki: skąd i dokąd.
list-broken-move = Jeden wiersz przypomina ruch, ale różni się od pozostałych.
list-unset-value = Program wypisał pustą wartość, taką jak None lub null.
list-other-order = Lista jest zgodna z zasadami tylko przy odwrotnej kolejności słupków lub numerów krążków.
list-unknown-peg = Nie wiadomo, który słupek oznacza jedna z nazw na liście.
list-no-such-plate = Lista podaje krążek, którego nie ma w zadaniu.
list-bad-board = Plansza na liście nie wynika z tego, co było przed nią.
list-see-line = Zobacz wiersz { $line }.
list-reading = Czytam listę…
list-unopenable = Nie można otworzyć { $name } jako listy ruchów.
copy-nothing = Nie ma jeszcze ruchów do skopiowania
copy-too-many = { PLURAL($n) ->
    [one] Można skopiować najwyżej { $n } ruch.
    [few] Można skopiować najwyżej { $n } ruchy.
    [many] Można skopiować najwyżej { $n } ruchów.
   *[other] Można skopiować najwyżej { $n } ruchów.
}
copied-text = Skopiowano: { $text }
copied-moves = { PLURAL($n) ->
    [one] Skopiowano { $n } ruch
    [few] Skopiowano { $n } ruchy
    [many] Skopiowano { $n } ruchów
   *[other] Skopiowano { $n } ruchów
}

## Trouble with stored files

file-damaged = { $what ->
    [games] Plik zapisanych gier jest uszkodzony.
    [records] Plik rekordów jest uszkodzony.
    [history] Plik historii wygranych jest uszkodzony.
   *[settings] Plik ustawień jest uszkodzony.
}
file-repaired = Gra używa tego, co udało się odczytać.
file-kept-as = Stary plik zachowano jako { $name }.
file-newer = { $what ->
    [games] Plik zapisanych gier pochodzi z nowszej wersji gry.
    [records] Plik rekordów pochodzi z nowszej wersji gry.
    [history] Plik historii wygranych pochodzi z nowszej wersji gry.
   *[settings] Plik ustawień pochodzi z nowszej wersji gry.
}
file-untouched = Pozostaje bez zmian i nic nie jest w nim zapisywane.
file-unopenable = { $what ->
    [games] Nie udało się otworzyć zapisanych gier.
    [records] Nie udało się otworzyć rekordów.
    [history] Nie udało się otworzyć historii wygranych.
   *[settings] Nie udało się otworzyć ustawień.
}
cannot-save = Nie można zapisać gry, ale możesz grać dalej.
cause-full = Brakuje wolnego miejsca.
cause-read-only = Folder gry jest chroniony lub tylko do odczytu.
cause-folder = Nie można użyć folderu gry.
cause-blocked = Przeglądarka blokuje zapis danych.
cause-locked = Z folderu korzysta inna kopia gry.
cause-too-large = Plik byłby za duży.
cause-other = Dysk zgłosił błąd.

## Levels, chapter 1

chapter-1 = Pierwsze kroki
chapter-1-idea = Małe wieże, pomysł po pomyśle
level-1-1 = Jeden krążek
level-1-1-idea = Ruch przenosi górny krążek z jednego słupka na inny.
level-1-2 = Jedna zasada
level-1-2-idea = Nie wolno kłaść większego krążka na mniejszym.
level-1-3 = Od największego
level-1-3-idea = Gdy największy krążek jest na miejscu, zostaje mniejsze zadanie.
level-1-4 = Trzy
level-1-4-idea = Aby przenieść trzy krążki, dwa razy przenieś wieżę z dwóch.
level-1-5 = W pół drogi
level-1-5-idea = Wieżę z trzech krążków przenosi się tak samo z każdego słupka.
level-1-6 = Cztery
level-1-6-idea = Każdą wieżę przenosi się w trzech etapach: odsłoń, przenieś, odbuduj.

## The tutorial

coach-1-1-goal = Przenieś krążek na słupek C.
coach-1-2-start = Zasada jest jedna: nie kładź większego krążka na mniejszym. Połóż 1 na B, by zostawić C dla 2.
coach-1-2-blocked = Krążek 2 nie może leżeć na mniejszym krążku 1. Przenieś go na C.
coach-1-2-stack = Mniejszy krążek może leżeć na większym. Połóż krążek 1 na wierzchu.
coach-1-3-largest = Wieżę buduje się od dołu. Krążek 3 jest wolny, a słupek C pusty, więc przenieś tam krążek.
coach-1-3-pair = Krążek 3 jest już na miejscu. Została wieża z dwóch, więc krążek 1 ustępuje na A.
coach-1-3-finish = Dokończ wieżę na C, od dołu do góry.
coach-1-4-plan = Krążek 3 musi trafić na C, więc najpierw krążki 1 i 2 idą na B. Na początek: krążek 1 na C.
coach-1-4-aside = Zbuduj wieżę z dwóch krążków na B, by nie blokowała krążka 3.
coach-1-4-cross = Krążek 3 ma wolną drogę.
coach-1-4-back = Teraz przenieś wieżę z dwóch krążków z B na C, na krążek 3.
coach-1-5-largest = Zacznij od największego krążka: ma wolną drogę.
coach-1-5-aside = Krążek 3 musi trafić na C, więc najpierw krążki 1 i 2 idą na A.
coach-1-5-cross = Krążek 3 ma wolną drogę.
coach-1-5-back = Dwa krążki są już na miejscu. Przenieś pozostałe dwa na C.
coach-1-6-plan = Krążek 4 czeka, aż 1–3 trafią na B. Krążek 3 czeka więc, aż 1 i 2 trafią na C, a krążek 2, aż 1 trafi na B.
coach-1-6-clear = Odsłoń: przenieś wieżę z trzech krążków na B.
coach-1-6-cross = Przenieś: krążek 4 idzie na C.
coach-1-6-rebuild = Odbuduj: przenieś wieżę z trzech krążków na C, w tych samych trzech etapach.
coach-1-6-recursion = Aby przenieść wieżę, dwa razy przenosisz mniejszą. To rekurencja: działa dla każdej wysokości.
coach-astray = Ten układ nie leży na najkrótszej drodze. Graj dalej albo wybierz „Cofnij”.

## Levels, chapter 2

chapter-2 = Nie po kolei
chapter-2-idea = Myśl od największego krążka do najmniejszego
level-2-1 = Nie tak szybko
level-2-1-idea = Cel jest wolny, ale najpierw potrzebuje go krążek 3.
level-2-2 = Na miejscu
level-2-2-idea = Krążki 4 i 5 są już na miejscu, więc graj, jakby ich nie było.
level-2-3 = Poczekaj, mały
level-2-3-idea = Najmniejszy krążek nie zawsze rusza pierwszy.
level-2-4 = Fałszywy szczyt
level-2-4-idea = Trzy krążki są u celu i wszystkie trzy muszą go opuścić.
level-2-5 = Na suwak
level-2-5-idea = Połącz dwa stosy w jeden, aby krążek 5 mógł przejść.
level-2-6 = Rozsypanka
level-2-6-idea = Zapytaj każdy krążek, od największego, gdzie mają być mniejsze.

## Levels, chapter 3

chapter-3 = Wzory
chapter-3-idea = Ułóż pokazany wzór
level-3-1 = Lustro
level-3-1-idea = Wzór nie musi być wieżą.
level-3-2 = Zamiana miejsc
level-3-2-idea = Czasem największy krążek lepiej przenieść dwa razy.
level-3-3 = Co drugi
level-3-3-idea = Najpierw połóż największy krążek, potem rozdaj resztę.
level-3-4 = Pasażer na gapę
level-3-4-idea = Krążek 5 rusza się dwa razy, gdy krążek 1 dołączy do reszty.
level-3-5 = Prosto do celu
level-3-5-idea = Wygląda to na zamianę, ale krążek 5 powinien ruszyć się tylko raz.
level-3-6 = Na trzy części
level-3-6-idea = Krążki 3 i 4 są niby na miejscu, a jednak muszą odejść i wrócić.

## Levels, chapter 4

chapter-4 = Po sąsiedzku
chapter-4-idea = Nigdy między A i C
level-4-1 = Tuż obok
level-4-1-idea = Krążek 1 musi dojść aż na C, zanim krążek 2 zrobi jeden krok.
level-4-2 = Wahadło
level-4-2-idea = Na każdy krok krążka 2 krążek 1 przemierza całą planszę.
level-4-3 = Mijanka
level-4-3-idea = Krążek 3 czeka na B, a pozostałe przechodzą nad nim.
level-4-4 = Długie lustro
level-4-4-idea = Lustro wymagało 3 ruchów, a po sąsiedzku wymaga 20.
level-4-5 = Wielka podróż
level-4-5-idea = Najkrótsza droga wiedzie przez wszystkie 27 układów.
level-4-6 = Jedna droga
level-4-6-idea = Dobrze wybierz pierwszy ruch, a potem już nie zawracaj.

## Levels, chapter 5

chapter-5 = Ruch okrężny
chapter-5-idea = Tylko z A na B, z B na C i z C na A
level-5-1 = Pełne koło
level-5-1-idea = Krążek 1 zatacza koło, by trafić na krążek 2.
level-5-2 = Objazd
level-5-2-idea = Z A do C są dwa kroki, nawet dla krążka 2.
level-5-3 = Krok wstecz
level-5-3-idea = Każdy krążek ma trafić o słupek wstecz, czyli o dwa do przodu.
level-5-4 = Wyprzedzanie
level-5-4-idea = Krążek 4 zjeżdża na B, a wieża go wyprzedza.
level-5-5 = Pierwszeństwo
level-5-5-idea = Jeśli krążek 1 ruszy pierwszy, straci całe okrążenie.
level-5-6 = Karuzela
level-5-6-idea = Jeden krok krążka 4 to dwie długie podróże dla reszty.

## Levels, chapter 6

chapter-6 = Więcej słupków
chapter-6-idea = Więcej miejsca i okazji, by je zmarnować
level-6-1 = Swoboda
level-6-1-idea = Przy czterech słupkach każdy mały krążek ma własny.
level-6-2 = Brak miejsc
level-6-2-idea = Żaden słupek nie jest pusty, więc małe krążki muszą przysiąść na większych.
level-6-3 = Dwa stosy
level-6-3-idea = Brakuje słupków pomocniczych, więc dwa krążki muszą dzielić jeden.
level-6-4 = Zmiana stron
level-6-4-idea = Stosy miną się najszybciej, gdy krążki parzyste i nieparzyste będą leżeć razem.
level-6-5 = Trzy stosy
level-6-5-idea = Aby krążek 7 przeszedł, sześć pozostałych musi się zmieścić na trzech słupkach.
level-6-6 = Szczyt
level-6-6-idea = Odłóż cztery najmniejsze krążki na jeden słupek, a resztę przenieś, używając trzech pozostałych.

## The rules

rule-goal = Przenieś wieżę do celu, po jednym krążku.
rule-pattern = Ułóż pokazany wzór, po jednym krążku.
rule-size = Nie kładź większego krążka na mniejszym.
rule-classic = Krążek przechodzi z dowolnego słupka na dowolny inny.
rule-adjacent = Krążek przechodzi tylko na sąsiedni słupek, nigdy między A i C.
rule-cyclic = Krążek przechodzi tylko z A na B, z B na C lub z C na A.

## The menu

fewer-plates = Mniej krążków
more-plates = Więcej krążków
plates-slider = Krążki
plates-unit = { PLURAL($n) ->
    [one] krążek
    [few] krążki
    [many] krążków
   *[other] krążków
}
minimum-pending = Obliczam minimum…
moves-at-best = { PLURAL($n) ->
    [one] Minimum { $n } ruch
    [few] Minimum { $n } ruchy
    [many] Minimum { $n } ruchów
   *[other] Minimum { $n } ruchów
}
moves-best-known = { PLURAL($n) ->
    [one] Znany rekord: { $n } ruch
    [few] Znany rekord: { $n } ruchy
    [many] Znany rekord: { $n } ruchów
   *[other] Znany rekord: { $n } ruchów
}
your-fewest-moves = Twój rekord ruchów: { $n }
your-best-time = Twój rekord czasu: { $time }
play-chosen = Graj
watch-it-solve = Zobacz rozwiązanie
continue-game = Kontynuuj · { $game }, ruch { $number }
unfinished-games = Niedokończone gry
level-number = Poziom { $number }
todays-puzzle = Zadanie dnia
todays-puzzle-done = Zadanie dnia: gotowe
switch-release = Przejdź na nową wersję
begin-tutorial = Zacznij samouczek
up-next = Dalej: { $level } · { $name }
key-plates-by = Menu: więcej lub mniej krążków
key-plates-typed = Menu: wpisz liczbę krążków

## Variations

variations = Warianty
variations-rules = Zasady
variations-pegs = Słupki
variations-scrambled = Losowy start
variations-tall = Powyżej { $n } krążków podpowiedź może przeoczyć krótszą drogę i nie ma „Analizy”.
variations-scramble-limit = Powyżej { $n } krążków losowy start daje za dużo układów do przeszukania.
variations-three-pegs = Z tą zasadą gra się na trzech słupkach.
variations-random-start = Krążki zaczynają w losowym układzie.
variations-done = Gotowe

## The editor, where the player sets up a puzzle

editor = Edytor
editor-title = Własne zadanie
editor-open = Własne zadanie
editor-open-here = Edytuj ten układ
editor-how = Przeciągnij dowolny krążek na dowolny słupek. Sam znajdzie miejsce w stosie.
editor-side = Edytowany układ
editor-start = Start
editor-target = Wzór
editor-shuffle = Losuj
editor-copy-link = Kopiuj link
fewer-pegs = Mniej słupków
more-pegs = Więcej słupków
editor-solved = Start jest taki jak wzór, więc zadanie jest już rozwiązane.
editor-too-many = { PLURAL($n) ->
    [one] Na { $pegs } słupkach: najwyżej { $n } krążek, chyba że start i wzór to wieże.
    [few] Na { $pegs } słupkach: najwyżej { $n } krążki, chyba że start i wzór to wieże.
    [many] Na { $pegs } słupkach: najwyżej { $n } krążków, chyba że start i wzór to wieże.
   *[other] Na { $pegs } słupkach: najwyżej { $n } krążków, chyba że start i wzór to wieże.
}
editor-placed = Krążek { $plate } jest na słupku { $peg }
key-editor = Menu: ułóż własne zadanie

## The Levels screen

stars-count = { PLURAL($n) ->
    [one] { $n } gwiazdka
    [few] { $n } gwiazdki
    [many] { $n } gwiazdek
   *[other] { $n } gwiazdek
}
stars-of = { $n } z { $all }
level-up-next = następny w kolejce
level-half-played = w trakcie
chapter-title = Rozdział { $number }: { $name }

## Help

how-to-play = Jak grać
help-click = Przeciągnij krążek albo kliknij jego słupek, a potem inny.
help-tap = Aby przenieść krążek, dotknij jego słupka, a potem innego.
help-drag = Albo przeciągnij krążek na inny słupek.
help-tap-again = Aby odłożyć podniesiony krążek, znów dotknij jego słupka.
help-tap-hint = Nie wiesz, co dalej? Wybierz „Podpowiedź”.
help-keys = Klawisze
credits = Kroje: Inter (Rasmus Andersson) i Noto Sans CJK. Ikony: Lucide. Silnik: Bevy.

## Settings

language = Język
language-of-system = Jak w systemie
language-caveat = Tłumaczenia wykonał model AI i nie sprawdził ich żaden rodzimy użytkownik języka.
language-not-loaded = Nie udało się wczytać języka. Sprawdź połączenie i wybierz go ponownie.
back-to-settings = Wróć do ustawień
volume = Głośność
volume-percent = { $n }%
mute = Wycisz
theme = Motyw
theme-system = Systemowy
theme-dark = Ciemny
theme-light = Jasny
theme-high-contrast = Kontrastowy
interface-size = Rozmiar interfejsu
interface-size-title = Rozmiar interfejsu, na ile pozwala okno
size-small = Mały
size-normal = Zwykły
size-large = Duży
size-largest = Wielki
plate-numbers = Numery krążków
reduced-motion = Mniej animacji
show-clock = Pokazuj zegar
one-key-setting = Ruch 1 klawiszem: 7, 8, 9

## Progress: the daily puzzles

daily-puzzle = Zadanie dnia
days-running = { PLURAL($n) ->
    [one] { $n } dzień z rzędu
    [few] { $n } dni z rzędu
    [many] { $n } dni z rzędu
   *[other] { $n } dni z rzędu
}
days-running-best = rekord serii { $n }
calendar-month = { $month ->
    [January] Styczeń { $year }
    [February] Luty { $year }
    [March] Marzec { $year }
    [April] Kwiecień { $year }
    [May] Maj { $year }
    [June] Czerwiec { $year }
    [July] Lipiec { $year }
    [August] Sierpień { $year }
    [September] Wrzesień { $year }
    [October] Październik { $year }
    [November] Listopad { $year }
   *[December] Grudzień { $year }
}
calendar-weekday = { $day ->
    [Mon] Pn
    [Tue] Wt
    [Wed] Śr
    [Thu] Cz
    [Fri] Pt
    [Sat] So
   *[Sun] Nd
}
month-previous = Poprzedni miesiąc
month-next = Następny miesiąc
day-result-minimum = { PLURAL($n) ->
    [one] { $n } ruch, czyli minimum, w czasie { $time }
    [few] { $n } ruchy, czyli minimum, w czasie { $time }
    [many] { $n } ruchów, czyli minimum, w czasie { $time }
   *[other] { $n } ruchów, czyli minimum, w czasie { $time }
}
day-result-over = { PLURAL($n) ->
    [one] { $n } ruch (minimum { $minimum }) w czasie { $time }
    [few] { $n } ruchy (minimum { $minimum }) w czasie { $time }
    [many] { $n } ruchów (minimum { $minimum }) w czasie { $time }
   *[other] { $n } ruchów (minimum { $minimum }) w czasie { $time }
}
day-not-solved = Jeszcze nierozwiązane
day-next = do następnego: { $time }
day-play-again = Zagraj znowu
finish-yesterday = Dokończ wczorajsze zadanie
share-result = Udostępnij
copied-result = Skopiowano wynik

## Progress: records and past wins

records-none = Na razie brak.
records-puzzle = Zadanie
records-moves = Rekord ruchów
records-wins = Wygrane
records-time = Rekord czasu
records-over = { $moves } / { $minimum }
best-time = rekord { $time }
wins-last-five = ostatnie pięć { $time }
wins-count = { PLURAL($n) ->
    [one] { $n } wygrana
    [few] { $n } wygrane
    [many] { $n } wygranych
   *[other] { $n } wygranych
}
wins-none = Tu pojawi się wykres kolejnych wygranych w tym zadaniu.
wins-since = Od { $date }
wins-at-minimum = minimum
wins-over-minimum = więcej ruchów
one-key-mark = 1 klawisz
records-terms = Do rekordów liczy się wygrana w grze zaczętej od wieży, bez podpowiedzi, ruchów komputera i panelu „Nauka”.

## Progress: a copy of it, as a file

backup-save = Zapisz kopię
backup-bring-in = Wczytaj kopię
backup-added = Wczytano. Lepsze wyniki: { $results }. Wygrane: { $wins }. Niedokończone gry: { $games }.
backup-nothing-new = Ta kopia nie wnosi nic nowego.
backup-games-left-out = Pominięte niedokończone gry: { $n }. Limit to { $limit }.
backup-foreign = Ten plik nie jest kopią twoich postępów.
backup-damaged = Ta kopia jest uszkodzona.
backup-newer = Ta kopia pochodzi z nowszej wersji gry.
backup-too-large = Ten plik jest za duży na kopię twoich postępów.
backup-unchanged = Niczego nie zmieniono.
file-saved = Plik zapisany
file-not-saved = Nie udało się zapisać pliku.
file-not-read = Nie udało się odczytać pliku.
file-no-dialog = System nie otworzył okna wyboru pliku. W terminalu użyj „hanoi export FILE” lub „hanoi import FILE”.

## More

more-copy-moves = Kopiuj wykonane ruchy
more-paste-moves = Wklej listę ruchów

## Go to a move

go-to-a-move = Przejdź do ruchu
key-go-to = Przejdź do ruchu
go-to-field = Numer ruchu
go-to-range = Wpisz liczbę od 0 do { $last }.
go-to-past-the-end = To już za końcem. Ostatni ruch to { $last }.
go-to-not-a-number = Wklejony tekst nie jest numerem ruchu.
go-to-paste = Wklej liczbę
go-to-erase = Usuń
go-to-go = Idź

## Learn: the panel

learn = Nauka
learn-panel = Panel „Nauka”
learn-tabs = Karty
learn-recursion = Rekurencja
learn-map = Mapa
learn-counter = Licznik
key-learn = Otwórz lub zamknij „Naukę”
key-step = Krok procedury
key-step-back = Krok wstecz
learn-best-move = Najlepszy ruch stąd: krążek { $plate } z { $from } na { $to }.
learn-solved = Każdy krążek jest na swoim miejscu.

## Learn: the procedure

learn-step = Krok
learn-step-back = Wstecz
learn-finish-call = Dokończ wywołanie
learn-leave-list = Opuść listę
learn-call-not-played = Gra poszła inną drogą, więc nie można wrócić do tego wywołania.
learn-code-enter = hanoi({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = jeśli { $n } to 0: wróć
learn-code-call = hanoi({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = przełóż krążek { $n }: { $from } → { $to }
learn-code-return = wróć
learn-code-from = z
learn-code-to = na
learn-code-spare = pom
learn-tree = Drzewo wywołań
learn-tree-about = Każdy pasek to wywołanie, tym szersze, im więcej ma ruchów. Naciśnij, by tam przejść.
learn-calls-above = { PLURAL($n) ->
    [one] ↑ jeszcze { $n } wywołanie wyżej na stosie
    [few] ↑ jeszcze { $n } wywołania wyżej na stosie
    [many] ↑ jeszcze { $n } wywołań wyżej na stosie
   *[other] ↑ jeszcze { $n } wywołań wyżej na stosie
}
learn-call-moves = Ruchy { $first }–{ $last }
learn-call-brief = { PLURAL($n) ->
    [one] { $n } krążek  { $from } → { $to }
    [few] { $n } krążki  { $from } → { $to }
    [many] { $n } krążków  { $from } → { $to }
   *[other] { $n } krążków  { $from } → { $to }
}
learn-line-enter = { PLURAL($n) ->
    [one] To wywołanie ma przenieść { $n } krążek z { $from } na { $to } przez pomocniczy słupek { $spare }.
    [few] To wywołanie ma przenieść { $n } krążki z { $from } na { $to } przez pomocniczy słupek { $spare }.
    [many] To wywołanie ma przenieść { $n } krążków z { $from } na { $to } przez pomocniczy słupek { $spare }.
   *[other] To wywołanie ma przenieść { $n } krążków z { $from } na { $to } przez pomocniczy słupek { $spare }.
}
learn-line-empty = Tu n = 0, więc nie ma czego przenosić.
learn-line-test = Tu n = { $n }, więc jest co robić.
learn-line-clear = { PLURAL($last) ->
    [0] Nie ma krążka mniejszego niż { $plate }, więc wewnętrzne wywołanie nic nie przenosi.
    [1] Najpierw krążek 1 idzie na pomocniczy słupek { $spare }, by odsłonić krążek { $plate }.
   *[other] Najpierw krążki 1–{ $last } idą na pomocniczy słupek { $spare }, by odsłonić krążek { $plate }.
}
learn-line-cleared = Wewnętrzne wywołanie się zakończyło i krążek { $plate } ma wolną drogę na { $to }.
learn-line-carry = Droga wolna, więc krążek { $plate } idzie z { $from } na { $to }.
learn-line-rebuild = { PLURAL($last) ->
    [0] Nie ma krążka mniejszego niż { $plate }, więc wewnętrzne wywołanie nic nie przenosi.
    [1] Potem krążek 1 idzie z pomocniczego słupka { $spare } na krążek { $plate }.
   *[other] Potem krążki 1–{ $last } idą z pomocniczego słupka { $spare } na krążek { $plate }.
}
learn-line-return = { PLURAL($n) ->
    [1] Krążek 1 jest na { $to }, więc to wywołanie się kończy.
   *[other] Krążki 1–{ $n } są na { $to }, więc to wywołanie się kończy.
}
learn-all-returned = Wszystkie wywołania się zakończyły.

## Learn: a position that the procedure does not reach

learn-off-this-way = W drodze z { $from } na { $to } procedura nie przechodzi przez ten układ. Myśl więc od największego krążka:
learn-plan-from-here = Start nie jest wieżą, więc oto plan od tego układu. Myśl od największego krążka:
learn-plan-towers = Po każdym z tych ruchów mniejsze krążki idą w ślad jako jedna wieża, zwykłą rekurencją.
learn-goal = Krążek { $plate } ma być na { $to }
learn-goal-waits = { PLURAL($last) ->
    [1] więc 1 musi być na { $spare }
   *[other] więc 1–{ $last } muszą być na { $spare }
}
learn-goal-is-next = i może: teraz { $from } → { $to }
learn-goal-is-best = i może: najlepiej { $from } → { $to }
learn-more-goals = { PLURAL($n) ->
    [one] … jeszcze { $n } cel …
    [few] … jeszcze { $n } cele …
    [many] … jeszcze { $n } celów …
   *[other] … jeszcze { $n } celów …
}

## Learn: four pegs or more

learn-stages = Trzy etapy
learn-stage-park = 1. Odstaw { $plates }
learn-stage-carry = 2. Przenieś { $plates }
learn-stage-return = 3. Dołóż { $plates }
learn-stage-plate = krążek { $plate }
learn-stage-plates = krążki { $first }–{ $last }

## Learn: a list of moves against the procedure

learn-list-differs = Lista odbiega od procedury w ruchu { $number }: ma { $listed }, a procedura { $ideal }.
learn-list-illegal = Lista odbiega od procedury w ruchu { $number }, który jest niedozwolony.
learn-list-goes-on = Procedura już się skończyła, a lista ma jeszcze ruch { $number }.
learn-list-stops-short = { PLURAL($n) ->
    [one] Lista urywa się po { $n } ruchu, przed końcem procedury.
    [few] Lista urywa się po { $n } ruchach, przed końcem procedury.
    [many] Lista urywa się po { $n } ruchach, przed końcem procedury.
   *[other] Lista urywa się po { $n } ruchach, przed końcem procedury.
}
learn-list-agrees = Stąd do swojego końca lista wykonuje ruchy procedury.

## Learn: the Map

learn-map-picture = Mapa układów
learn-map-you = ty
learn-map-start = start
learn-map-goal = cel
learn-map-target = wzór
learn-map-trail = ślad
learn-map-way = najkrótsza droga
learn-map-about = Każdy punkt to układ, a każda linia to ruch.
learn-map-corners = Rogi to wieże na A, B i C.
learn-map-part = Tu ruszają się krążki 1–{ $last }, a reszta stoi. Mały trójkąt pokazuje, gdzie to jest na całej mapie.

## Learn: the Counter

learn-count = Idealny ruch { $number } w zapisie dwójkowym
learn-count-is-off = Ten układ nie leży na idealnej drodze. Od tego miejsca licznik i reguła ręczna nie działają.
learn-bit-names-plate = Bit, który się zapala, wskazuje krążek.
learn-bit-last = Zapalił się bit { $plate }, więc to był ruch krążka { $plate }.
learn-bit-next = Teraz zapali się bit { $plate }, więc ruszy się krążek { $plate }.
learn-bits-all-on = Wszystkie bity zapalone: rozwiązane.
learn-by-hand = Ręcznie, bez rekurencji, na zmianę:
learn-rule-smallest = Przesuń krążek 1 po jego kole: { $first } → { $second } → { $third } → { $first }
learn-rule-other = Zrób jedyny dozwolony ruch innym krążkiem
learn-rule-now = Teraz

## The board

board-goal = { $peg } · cel
board-best = najlepszy
board-you-played = twój ruch

## The desktop's clipboard

clipboard-out-of-reach = Ten system nie pozwala grze używać schowka.
clipboard-not-written = Nic nie skopiowano: schowek nie przyjął tekstu.
clipboard-not-read = W schowku nie ma tekstu albo nie da się go odczytać. Najpierw skopiuj listę ruchów.

## In a browser

full-screen-refused = Przeglądarka nie pozwala tu na pełny ekran.
address-bad = Nie udało się otworzyć tego linku.
address-bad-value = Parametr „{ $name }” nie może mieć wartości „{ $value }”.
address-out-of-range = Parametr „{ $name }” musi być liczbą od { $least } do { $most }, a nie „{ $value }”.
address-repeated = Parametr „{ $name }” podano dwa razy.
address-conflict = Parametry „{ $name }” i „{ $other }” się wykluczają.
address-too-many-to-search = Przy { $pegs } słupkach tylko cała wieża może mieć ponad { $limit } krążków, a link podaje { $plates }. Inne zadania mają za dużo układów do przeszukania.
address-solved = Jego zadanie jest już rozwiązane.
address-needs-file = Link nie może otworzyć pliku. Wklej listę ruchów albo upuść tu jej plik.

## The web page around the game

page-loading = Wczytywanie
page-reload = Odśwież
page-no-graphics = Gra wymaga WebGL2 ze zmiennoprzecinkowymi buforami koloru, a ta przeglądarka go nie ma lub jest on wyłączony.
page-not-loaded = Nie udało się wczytać gry. Sprawdź połączenie i odśwież stronę.
page-stalled = Wczytywanie stanęło. Sprawdź połączenie i poczekaj lub odśwież stronę.
page-graphics-failed = Wystąpił błąd grafiki w przeglądarce. Odśwież stronę, aby grać dalej.
page-crashed = Coś poszło nie tak i gra się zatrzymała. Odśwież stronę, aby grać dalej.
page-copy-by-hand = Przeglądarka nie pozwoliła grze skopiować tego tekstu. Zaznacz go i skopiuj ręcznie.
page-paste-by-hand = Przeglądarka nie pozwoliła grze odczytać schowka. Wklej tutaj listę ruchów.
page-open = Otwórz
page-file-unreadable = Nie udało się odczytać pliku. Wklej tutaj listę ruchów.
