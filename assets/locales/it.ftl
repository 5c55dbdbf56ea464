### Italian. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = Italiano
between-sentences = { " " }
between-items = { ", " }
digit-group = .
decimal-mark = ,
least-grouped = 1000
ten-to-6 = { PLURAL($n) ->
    [one] { $n } milione
   *[other] { $n } milioni
}
ten-to-9 = { PLURAL($n) ->
    [one] { $n } miliardo
   *[other] { $n } miliardi
}
ten-to-12 = { PLURAL($n) ->
    [one] { $n } bilione
   *[other] { $n } bilioni
}
ten-to-15 = { PLURAL($n) ->
    [one] { $n } biliardo
   *[other] { $n } biliardi
}
ten-to-18 = { PLURAL($n) ->
    [one] { $n } trilione
   *[other] { $n } trilioni
}
ten-to-21 = { PLURAL($n) ->
    [one] { $n } triliardo
   *[other] { $n } triliardi
}
ten-to-24 = { PLURAL($n) ->
    [one] { $n } quadrilione
   *[other] { $n } quadrilioni
}
ten-to-27 = { PLURAL($n) ->
    [one] { $n } quadriliardo
   *[other] { $n } quadriliardi
}
ten-to-30 = { PLURAL($n) ->
    [one] { $n } quintilione
   *[other] { $n } quintilioni
}
ten-to-33 = { PLURAL($n) ->
    [one] { $n } quintiliardo
   *[other] { $n } quintiliardi
}
ten-to-36 = { PLURAL($n) ->
    [one] { $n } sestilione
   *[other] { $n } sestilioni
}
seconds = { PLURAL($n) ->
    [one] { $n } secondo
   *[other] { $n } secondi
}
minutes = { PLURAL($n) ->
    [one] { $n } minuto
   *[other] { $n } minuti
}
hours = { PLURAL($n) ->
    [one] { $n } ora
   *[other] { $n } ore
}
days = { PLURAL($n) ->
    [one] { $n } giorno
   *[other] { $n } giorni
}
years = { PLURAL($n) ->
    [one] { $n } anno
    [named] { $n } di anni
   *[other] { $n } anni
}
forever = un’eternità
seconds-short = { $n } s

## Names

game-title = Torre di Hanoi
plates = { PLURAL($n) ->
    [one] { $n } disco
   *[other] { $n } dischi
}
pegs = { PLURAL($n) ->
    [one] { $n } piolo
   *[other] { $n } pioli
}
moves = { PLURAL($n) ->
    [one] { $n } mossa
    [named] { $n } di mosse
   *[other] { $n } mosse
}
rules-classic = Classica
rules-adjacent = Adiacente
rules-cyclic = Ciclica
puzzle-pattern = con modello
puzzle-scrambled = alla rinfusa
puzzle-way = da { $from } a { $to }
daily-name = Sfida del { $date }
peg-holds = Piolo { $peg }: { $plates }
peg-empty = vuoto
menu = Menu
close = Chiudi
help = Guida
levels = Livelli
records = Record
progress = Progressi
settings = Opzioni
full-screen = Schermo intero

## Moves, hints and refusals

move-played = Disco { $plate } da { $from } a { $to }
hint-move = Sposta il disco { $plate } da { $from } a { $to }
hint-remaining = { PLURAL($n) ->
    [one] Manca { $n } mossa.
    [named] Mancano { $n } di mosse.
   *[other] Mancano { $n } mosse.
}
hint-at-most = { PLURAL($n) ->
    [one] Manca al massimo { $n } mossa.
    [named] Mancano al massimo { $n } di mosse.
   *[other] Mancano al massimo { $n } mosse.
}
reason-clear = Il disco { $plate } ha via libera verso { $to }.
reason-stop = { PLURAL($last) ->
    [0] Il disco { $plate } va su { $to } passando per { $via }.
    [1] Il disco { $plate } va su { $to } passando per { $via }, dove lascia passare il disco 1.
   *[other] Il disco { $plate } va su { $to } passando per { $via }, dove lascia passare i dischi da 1 a { $last }.
}
reason-make-way = { PLURAL($last) ->
    [1] Il disco { $plate } deve andare su { $to }, quindi prima il disco 1 va su { $aside }.
   *[other] Il disco { $plate } deve andare su { $to }, quindi prima i dischi da 1 a { $last } vanno su { $aside }.
}
reason-make-way-via = { PLURAL($last) ->
    [1] Il disco { $plate } va su { $to } passando per { $via }, quindi prima il disco 1 va su { $aside }.
   *[other] Il disco { $plate } va su { $to } passando per { $via }, quindi prima i dischi da 1 a { $last } vanno su { $aside }.
}
reason-make-way-for = { PLURAL($last) ->
    [1] Per far passare il disco { $other }, il disco { $plate } deve andare su { $to }, quindi prima il disco 1 va su { $aside }.
   *[other] Per far passare il disco { $other }, il disco { $plate } deve andare su { $to }, quindi prima i dischi da 1 a { $last } vanno su { $aside }.
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] Per far passare il disco { $other }, il disco { $plate } va su { $to } via { $via }, quindi prima il disco 1 va su { $aside }.
   *[other] Per far passare il disco { $other }, il disco { $plate } va su { $to } via { $via }, quindi prima i dischi da 1 a { $last } vanno su { $aside }.
}
reason-in-the-way = Il disco { $blocker } blocca il disco { $plate }, che va su { $to }.
reason-in-the-way-for = Il disco { $blocker } blocca il disco { $plate }, che va su { $to } per far passare il disco { $other }.
reason-avoids-cover = Il disco { $plate } lascia { $from } prima che il disco { $cover } arrivi a coprirlo.
refused-list-ended = La lista finisce qui
refused-undo = Non c’è niente da annullare
refused-redo = Non c’è niente da ripetere
refused-solved = La sfida è risolta
refused-won = Sfida risolta. Usa Annulla o Ricomincia per continuare.
solver-pending = Calcolo la soluzione…
illegal-no-peg = Il piolo { $peg } non esiste
illegal-empty = Il piolo { $peg } è vuoto
illegal-same-peg = La mossa inizia e finisce sul piolo { $peg }
illegal-not-on-top = In cima al piolo { $peg } c’è il disco { $top }, non il disco { $named }
illegal-larger = Il disco { $plate } è più grande del disco { $below }
illegal-cyclic = Regola ciclica: solo da A a B, da B a C, da C ad A
illegal-adjacent = Regola adiacente: mai tra A e C
list-illegal-move = La mossa { $number }, da { $from } a { $to } alla riga { $line }, non è valida.

## Keys: what is printed on them, and what they do

keycap-space = Spazio
keycap-enter = Invio
keycap-escape = Esc
keycap-home = Home
keycap-end = Fine
keycap-page-up = PagSu
keycap-page-down = PagGiù
keycap-control = Ctrl
keycap-shift = Maiusc
key-focus = Vai a un comando
key-scroll = Scorri
key-back = Rimetti giù, chiudi o indietro
key-help = Guida
key-mute = Silenzia
key-full-screen = Schermo intero
key-quit = Esci
sound-on = Audio attivato
sound-off = Audio disattivato

## The game screen

restart = Ricomincia
undo = Annulla
redo = Ripeti
hint = Indizio
next = Avanti
solve = Risolvi
pause = Pausa
replay = Guarda
watch-again = Riguarda
solve-from-here = Risolvi da qui
more = Altro
dismiss = Chiudi
board = Tavola
resume-at = Riprendi dalla mossa { $number }
game-taken-up = Questa partita è proseguita in un’altra finestra e ora è alla mossa { $number }.
minimum = minimo { $n }
best-known = miglior noto { $n }
helped = con aiuto
costs-stars = costa stelle
level-place = Livello { $number } di { $total }
target-heading = Fai così
target-spoken = Costruisci questo modello: { $position }
goal-holds = Piolo { $peg }, la meta: { $plates }
peg-holds-and-needs = Piolo { $peg }: { $plates }. Nel modello: { $target }
task-tower = Porta tutti i dischi su { $goal }
task-pattern = Costruisci il modello
how-by-mouse = Trascina un disco, clicca due pioli o premi da 1 a { $last }
how-by-one-key = Premi 7 per A e B, 8 per A e C, 9 per B e C
how-by-touch = Trascina un disco, o tocca il suo piolo e un altro
choose-a-peg = Scegli un piolo per il disco { $plate }
drop-here = Posa il disco { $plate } sul piolo { $peg }
spare-peg = appoggio { $peg }
move-number = Mossa { $number }
time-left = { $time } alla fine
time-to-watch = { $time } per vedere il resto
solved-in = { PLURAL($n) ->
    [one] Risolta in { $n } mossa
    [named] Risolta in { $n } di mosse
   *[other] Risolta in { $n } mosse
}
timeline = Linea del tempo
timeline-place = Mossa { $number } di { $total }
speed = Velocità
speed-reading = { PLURAL($n) ->
    [one] { $n } mossa/s
    [named] { $n } di mosse/s
   *[other] { $n } mosse/s
}
position-spoken = Ora: { $position }
spoken-on = attivato
spoken-off = disattivato
spoken-unavailable = non disponibile
key-position = Leggi dove sono i dischi
spoken-lifted = Disco { $plate } sollevato
spoken-put-back = Disco { $plate } rimesso giù
title-playing = { game-title } - { $plates }, { $moves }
title-solved = { game-title } - { $plates }, { $moves }, risolta
key-pegs = Solleva da un piolo, poi posa
key-one-key = Mosse a un tasto, se attive
key-next = Prossima mossa del risolutore
key-solve = Risolvi o metti in pausa
key-speed = Più veloce, più lento
key-forward = Avanti di una mossa
key-ends = Vai all’inizio o alla fine
key-copy = Copia le mosse fatte
key-paste = Guarda una lista copiata

## The card after a win

card = Risultato
card-perfect = Perfetto!
card-solved = Risolta!
card-record = Nuovo record!
card-chapter = Capitolo { $n } completato
card-chapter-end = Fine del capitolo { $n }
card-all-levels = Tutti i livelli completati!
card-last-level = Ultimo livello superato!
card-up-next = Prossimo: { $name }
card-result = { PLURAL($n) ->
    [one] { $n } mossa in { $time }
    [named] { $n } di mosse in { $time }
   *[other] { $n } mosse in { $time }
}
card-minimum = È il minimo, e senza aiuto.
card-minimum-helped = È il minimo, con aiuto.
card-best-known = Eguaglia il miglior risultato noto.
card-over = { $over } in più del minimo di { $minimum }, senza aiuto.
card-over-helped = { $over } in più del minimo di { $minimum }, con aiuto.
card-fewest-moves = Record di mosse: { $n }
record-fewer-moves = { PLURAL($n) ->
    [one] { $n } mossa in meno
    [named] { $n } di mosse in meno
   *[other] { $n } mosse in meno
}
record-faster = { $time } in meno
record-slower = A { $time } dal tuo record di { $best }
record-near = A meno di un decimo di secondo dal tuo record precedente
record-both = Nuovo record di mosse e di tempo
record-moves = Nuovo record di mosse
record-time = Nuovo record di tempo
record-helped = Un tentativo con aiuto non vale per i record.
only-first-win = Per stelle e record vale solo la prima vittoria di una partita.
stars-earned = Stelle: { $n } su 3
star-needs-own-moves = Per una stella, non usare il risolutore.
star-needs-no-help = { PLURAL($n) ->
    [one] Per due stelle, fai { $n } mossa, senza Indizio né Impara.
   *[other] Per due stelle, fai al massimo { $n } mosse, senza Indizio né Impara.
}
star-needs-perfect = { PLURAL($n) ->
    [one] Per tre stelle, fai { $n } mossa, senza annullare.
   *[other] Per tre stelle, fai { $n } mosse, senza annullare.
}
again = Rigioca
one-more-plate = Un disco in più
another-scramble = Rimescola
copy-puzzle = Copia sfida
next-level = Prossimo livello
next-chapter = Prossimo capitolo
your-turn = Tocca a te

## Review

review = Rivedi
slip-heading = Svista { $index } di { $count }, alla mossa { $number }
slip-wrong-peg = Il disco { $plate } è finito su { $to }, ma andava su { $best }.
slip-wrong-plate = Il disco { $plate } è finito su { $to }. Era meglio il disco { $other } su { $best }.
slip-after-the-end = Il disco { $plate } è finito su { $to } a sfida già risolta.
slip-previous = Svista precedente
slip-next = Svista successiva
done = Fatto
try-from-here = Riprova da qui

## Lists of moves, such as a student's program prints

wasted = sprecata
wasted-count = { PLURAL($n) ->
    [one] { $n } sprecata
   *[other] { $n } sprecate
}
back-to-list = Torna alla lista
list-illegal = La lista viola una regola alla mossa { $number }
list-stops-short = { PLURAL($n) ->
    [one] La lista si ferma dopo { $n } mossa, a { $left } dalla fine
   *[other] La lista si ferma dopo { $n } mosse, a { $left } dalla fine
}
list-stops-short-at-most = { PLURAL($n) ->
    [one] La lista si ferma dopo { $n } mossa, al massimo a { $left } dalla fine
   *[other] La lista si ferma dopo { $n } mosse, al massimo a { $left } dalla fine
}
list-solves-best-known = { PLURAL($n) ->
    [one] La lista risolve in { $n } mossa; il miglior risultato noto è { $best }
   *[other] La lista risolve in { $n } mosse; il miglior risultato noto è { $best }
}
list-shortest = { PLURAL($n) ->
    [one] La lista risolve in { $n } mossa, il minimo
   *[other] La lista risolve in { $n } mosse, il minimo
}
list-solves = { PLURAL($n) ->
    [one] La lista risolve in { $n } mossa; il minimo è { $minimum }
   *[other] La lista risolve in { $n } mosse; il minimo è { $minimum }
}
list-earlier = Questa è ancora la lista precedente
list-first-wasted = La mossa { $number } è la prima sprecata.
list-lines = Le righe della lista
list-plates-from-zero = Il disco 0 della lista qui è il disco 1.
list-judged-on = { PLURAL($n) ->
    [one] Valutata con { $n } disco
   *[other] Valutata con { $n } dischi
}
list-inferred = { PLURAL($n) ->
    [one] { $n } disco, in base alla lista
   *[other] { $n } dischi, in base alla lista
}
list-solves-instead = { PLURAL($n) ->
    [one] Risolve { $n } disco verso { $goal }: apri
   *[other] Risolve { $n } dischi verso { $goal }: apri
}
list-unreadable = Impossibile leggere la lista.
list-bad-puzzle = La lista indica una sfida che non esiste.
list-too-many-moves = La lista è troppo lunga. Il massimo di mosse riproducibili è { $n }.
list-too-much-text = Qui c’è troppo testo oltre alle mosse.
list-no-moves = Nessuna mossa trovata. Per ognuna servono il piolo di partenza e quello di arrivo.
list-broken-move = Una riga sembra una mossa, ma è diversa dalle altre.
list-unset-value = Il programma ha stampato un valore non impostato, come None o null.
list-other-order = La lista è valida solo con i pioli, o i numeri dei dischi, in ordine inverso.
list-unknown-peg = Un nome nella lista non indica chiaramente un piolo.
list-no-such-plate = La lista indica un disco che la sfida non ha.
list-bad-board = Una tavola nella lista non torna con ciò che la precede.
list-see-line = Vedi la riga { $line }.
list-reading = Leggo la lista…
list-unopenable = Impossibile aprire { $name } come lista di mosse.
copy-nothing = Non ci sono ancora mosse da copiare
copy-too-many = { PLURAL($n) ->
    [named] Puoi copiare al massimo { $n } di mosse.
   *[other] Puoi copiare al massimo { $n } mosse.
}
copied-text = Copiato: { $text }
copied-moves = { PLURAL($n) ->
    [one] { $n } mossa copiata
    [named] { $n } di mosse copiate
   *[other] { $n } mosse copiate
}

## Trouble with stored files

file-damaged = { $what ->
    [games] Il file delle partite salvate è danneggiato.
    [records] Il file dei record è danneggiato.
    [history] Il file delle vittorie è danneggiato.
   *[settings] Il file delle opzioni è danneggiato.
}
file-repaired = Viene usata la parte leggibile.
file-kept-as = Il vecchio file è conservato come { $name }.
file-newer = { $what ->
    [games] Il file delle partite salvate è di una versione più recente del gioco.
    [records] Il file dei record è di una versione più recente del gioco.
    [history] Il file delle vittorie è di una versione più recente del gioco.
   *[settings] Il file delle opzioni è di una versione più recente del gioco.
}
file-untouched = Resta intatto e non viene usato per salvare.
file-unopenable = { $what ->
    [games] Impossibile aprire le partite salvate.
    [records] Impossibile aprire i record.
    [history] Impossibile aprire lo storico delle vittorie.
   *[settings] Impossibile aprire le opzioni.
}
cannot-save = Il gioco non riesce a salvare, ma puoi continuare a giocare.
cause-full = Lo spazio è esaurito.
cause-read-only = La cartella del gioco è di sola lettura o protetta.
cause-folder = Impossibile usare la cartella del gioco.
cause-blocked = Il browser blocca il salvataggio dei dati.
cause-locked = Un’altra copia del gioco sta usando la sua cartella.
cause-too-large = Il file sarebbe troppo grande.
cause-other = L’unità di memoria ha segnalato un errore.

## Levels, chapter 1

chapter-1 = Primi passi
chapter-1-idea = Torri piccole, un’idea alla volta
level-1-1 = Un disco
level-1-1-idea = Una mossa porta il disco in cima a un piolo su un altro.
level-1-2 = L’unica regola
level-1-2-idea = Un disco non va mai su uno più piccolo.
level-1-3 = Prima il grande
level-1-3-idea = Sistemato il disco più grande, resta una sfida più piccola.
level-1-4 = Tre
level-1-4-idea = Per spostare tre dischi, sposta due volte una torre di due.
level-1-5 = A metà strada
level-1-5-idea = Una torre di tre si sposta allo stesso modo da ogni piolo.
level-1-6 = Quattro
level-1-6-idea = Ogni torre si sposta in tre fasi: libera, attraversa, ricostruisci.

## The tutorial

coach-1-1-goal = Porta il disco sul piolo C.
coach-1-2-start = L’unica regola: mai un disco su uno più piccolo. Metti il disco 1 su B e lascia C libero per il 2.
coach-1-2-blocked = Il disco 2 non può stare sul disco 1, che è più piccolo. Portalo su C.
coach-1-2-stack = Un disco può stare su uno più grande. Metti in cima il disco 1.
coach-1-3-largest = Una torre si costruisce dal basso. Il disco 3 è libero e C è vuoto: portalo lì.
coach-1-3-pair = Il disco 3 è a posto. Resta una torre di due, quindi il disco 1 si fa da parte su A.
coach-1-3-finish = Completa la torre su C, dal basso in alto.
coach-1-4-plan = Il disco 3 deve andare su C, quindi prima 1 e 2 vanno su B. Inizia con il disco 1 su C.
coach-1-4-aside = Costruisci la torre di due su B, dove non blocca il disco 3.
coach-1-4-cross = Via libera per il disco 3.
coach-1-4-back = Ora sposta la torre di due da B a C, sopra il disco 3.
coach-1-5-largest = Inizia dal disco più grande: ha via libera.
coach-1-5-aside = Il disco 3 deve andare su C, quindi prima 1 e 2 vanno su A.
coach-1-5-cross = Via libera per il disco 3.
coach-1-5-back = Due dischi sono già a posto. Porta gli altri due su C.
coach-1-6-plan = Il disco 4 vuole 1, 2 e 3 su B. Quindi il 3 vuole 1 e 2 su C, e il 2 vuole l’1 su B.
coach-1-6-clear = Libera: sposta la torre di tre su B.
coach-1-6-cross = Attraversa: porta il disco 4 su C.
coach-1-6-rebuild = Ricostruisci: sposta la torre di tre su C, con le stesse tre fasi.
coach-1-6-recursion = Sposti una torre spostandone due volte una più bassa. È la ricorsione, e vale per ogni altezza.
coach-astray = Sei fuori dalla via più breve. Continua, o torna indietro con Annulla.

## Levels, chapter 2

chapter-2 = In disordine
chapter-2-idea = Ragiona dal disco più grande in giù
level-2-1 = Senza fretta
level-2-1-idea = La meta è libera, ma prima serve al disco 3.
level-2-2 = Già a posto
level-2-2-idea = I dischi 4 e 5 sono già a posto: gioca come se non ci fossero.
level-2-3 = Aspetta, piccolo
level-2-3-idea = Il disco più piccolo non si muove sempre per primo.
level-2-4 = Falsa vetta
level-2-4-idea = Tre dischi sono sulla meta, e tutti e tre devono lasciarla.
level-2-5 = Cerniera
level-2-5-idea = Unisci due pile in una perché il disco 5 possa attraversare.
level-2-6 = Sparpagliati
level-2-6-idea = Chiedi a ogni disco, dal più grande in giù, dove vuole i più piccoli.

## Levels, chapter 3

chapter-3 = Modelli
chapter-3-idea = Costruisci il modello che vedi
level-3-1 = Specchio
level-3-1-idea = Il modello non è per forza una torre.
level-3-2 = Scambio di posto
level-3-2-idea = A volte conviene muovere due volte il disco più grande.
level-3-3 = Pari e dispari
level-3-3-idea = Sistema prima il disco più grande, poi distribuisci gli altri.
level-3-4 = Clandestino
level-3-4-idea = Il disco 5 si muove due volte, dopo che l’1 ha raggiunto gli altri.
level-3-5 = Senza scalo
level-3-5-idea = Sembra uno scambio, ma il disco 5 va mosso una volta sola.
level-3-6 = Terzi
level-3-6-idea = I dischi 3 e 4 sembrano a posto, ma devono andarsene e tornare.

## Levels, chapter 4

chapter-4 = Solo tra vicini
chapter-4-idea = Mai tra A e C
level-4-1 = La porta accanto
level-4-1-idea = Il disco 1 deve arrivare fino a C perché il 2 faccia un solo passo.
level-4-2 = Navetta
level-4-2-idea = Il disco 1 attraversa tutta la tavola a ogni passo del disco 2.
level-4-3 = Area di sosta
level-4-3-idea = Il disco 3 aspetta su B mentre gli altri gli passano sopra.
level-4-4 = Specchio lungo
level-4-4-idea = Lo specchio da 3 mosse ne richiede 20 tra vicini.
level-4-5 = Grand Tour
level-4-5-idea = La via più breve passa per tutte le 27 posizioni.
level-4-6 = Una sola strada
level-4-6-idea = Scegli bene la prima mossa, poi non tornare mai indietro.

## Levels, chapter 5

chapter-5 = Senso unico
chapter-5-idea = Solo da A a B, da B a C e da C ad A
level-5-1 = Girotondo
level-5-1-idea = Il disco 1 fa tutto il giro per posarsi sul disco 2.
level-5-2 = La via lunga
level-5-2-idea = C è a due passi da A, anche per il disco 2.
level-5-3 = Passo indietro
level-5-3-idea = Ogni disco va un piolo indietro, cioè due avanti.
level-5-4 = Sorpasso
level-5-4-idea = Il disco 4 accosta su B e la torre lo supera.
level-5-5 = Precedenza
level-5-5-idea = Se il disco 1 parte per primo, gli costa un giro intero.
level-5-6 = Giostra
level-5-6-idea = Un passo del disco 4 costa due lunghi viaggi agli altri.

## Levels, chapter 6

chapter-6 = Più pioli
chapter-6-idea = Più spazio, e più modi di sprecarlo
level-6-1 = Belli comodi
level-6-1-idea = Con un quarto piolo, ogni disco piccolo ne ha uno per sé.
level-6-2 = Tutto esaurito
level-6-2-idea = Nessun piolo è vuoto: i dischi piccoli devono posarsi sui grandi.
level-6-3 = Due mucchi
level-6-3-idea = I pioli di appoggio finiscono, e due dischi devono dividerne uno.
level-6-4 = Cambio campo
level-6-4-idea = Le due pile si incrociano prima se pari e dispari condividono i pioli.
level-6-5 = Tre mucchi
level-6-5-idea = Perché il disco 7 attraversi, gli altri sei devono stare su tre pioli.
level-6-6 = La vetta
level-6-6-idea = Parcheggia i quattro dischi più piccoli su un piolo e sposta il resto con gli altri tre.

## The rules, in the menu and in Help

rule-goal = Porta la torre alla meta, un disco alla volta.
rule-pattern = Costruisci il modello, un disco alla volta.
rule-size = Mai un disco sopra uno più piccolo.
rule-classic = Un disco va da un piolo a qualsiasi altro.
rule-adjacent = Un disco va solo sul piolo vicino, mai tra A e C.
rule-cyclic = Un disco va solo da A a B, da B a C o da C ad A.

## The menu

fewer-plates = Meno dischi
more-plates = Più dischi
plates-slider = Dischi
plates-unit = { PLURAL($n) ->
    [one] disco
   *[other] dischi
}
minimum-pending = Calcolo il minimo…
moves-at-best = { PLURAL($n) ->
    [one] Minimo: { $n } mossa
    [named] Minimo: { $n }
   *[other] Minimo: { $n } mosse
}
moves-best-known = { PLURAL($n) ->
    [one] Miglior noto: { $n } mossa
    [named] Miglior noto: { $n }
   *[other] Miglior noto: { $n } mosse
}
your-fewest-moves = Record di mosse: { $n }
your-best-time = Record di tempo: { $time }
play-chosen = Gioca
watch-it-solve = Vedi la soluzione
continue-game = Continua · { $game }, mossa { $number }
unfinished-games = Partite in sospeso
level-number = Livello { $number }
todays-puzzle = Sfida del giorno
todays-puzzle-done = Sfida del giorno, fatta
switch-release = Passa alla nuova versione
begin-tutorial = Inizia il tutorial
up-next = Prossimo: { $level } · { $name }
key-plates-by = Menu: più o meno dischi
key-plates-typed = Menu: digita quanti dischi

## Variations

variations = Varianti
variations-rules = Regola
variations-pegs = Pioli
variations-scrambled = Alla rinfusa
variations-tall = Oltre { $n } dischi, un indizio può mancare una via più breve, e Rivedi non c’è.
variations-scramble-limit = Oltre { $n } dischi alla rinfusa, le posizioni da esplorare sono troppe.
variations-three-pegs = Questa regola si gioca con tre pioli.
variations-random-start = I dischi partono da una posizione casuale.
variations-done = Fatto

## The editor, where the player sets up a puzzle

editor = Editor
editor-title = La tua sfida
editor-open = Crea una sfida
editor-open-here = Modifica la posizione
editor-how = Trascina un disco su un piolo qualsiasi. Trova da sé il suo posto nella pila.
editor-side = Posizione da modificare
editor-start = Partenza
editor-target = Modello
editor-shuffle = Mescola
editor-copy-link = Copia link
fewer-pegs = Meno pioli
more-pegs = Più pioli
editor-solved = La partenza è uguale al modello: è già risolta.
editor-too-many = { PLURAL($n) ->
    [one] Con { $pegs } pioli, al massimo { $n } disco, salvo che partenza e modello siano torri.
   *[other] Con { $pegs } pioli, al massimo { $n } dischi, salvo che partenza e modello siano torri.
}
editor-placed = Il disco { $plate } è sul piolo { $peg }
key-editor = Menu: crea la tua sfida

## The Levels screen

stars-count = { PLURAL($n) ->
    [one] { $n } stella
   *[other] { $n } stelle
}
stars-of = { $n } su { $all }
level-up-next = il prossimo
level-half-played = in sospeso
chapter-title = Capitolo { $number }: { $name }

## Help

how-to-play = Come si gioca
help-click = Trascina un disco, o clicca il suo piolo e poi un altro.
help-tap = Per spostare un disco, tocca il suo piolo e poi un altro.
help-drag = Oppure trascina il disco sull’altro piolo.
help-tap-again = Per rimettere giù un disco sollevato, tocca di nuovo il suo piolo.
help-tap-hint = Se ti blocchi, tocca Indizio.
help-keys = Tasti
credits = Caratteri Inter, di Rasmus Andersson, e Noto Sans CJK. Icone di Lucide. Creato con Bevy.

## Settings

language = Lingua
language-of-system = Come il sistema
language-caveat = Le traduzioni sono opera di un modello di IA e nessun madrelingua le ha controllate.
language-not-loaded = Impossibile caricare quella lingua. Controlla la connessione e sceglila di nuovo.
back-to-settings = Torna alle Opzioni
volume = Volume
volume-percent = { $n }%
mute = Silenzia
theme = Tema
theme-system = Sistema
theme-dark = Scuro
theme-light = Chiaro
theme-high-contrast = Alto contrasto
interface-size = Dimensioni
interface-size-title = Dimensioni dell’interfaccia, finché c’è spazio
size-small = Piccole
size-normal = Normali
size-large = Grandi
size-largest = Massime
plate-numbers = Numeri sui dischi
reduced-motion = Meno animazioni
show-clock = Mostra il tempo
one-key-setting = Mosse a un tasto: 7, 8, 9

## Progress: the daily puzzles

daily-puzzle = Sfida del giorno
days-running = { PLURAL($n) ->
    [one] { $n } giorno di fila
   *[other] { $n } giorni di fila
}
days-running-best = serie record { $n }
calendar-month = { $month ->
    [January] Gennaio { $year }
    [February] Febbraio { $year }
    [March] Marzo { $year }
    [April] Aprile { $year }
    [May] Maggio { $year }
    [June] Giugno { $year }
    [July] Luglio { $year }
    [August] Agosto { $year }
    [September] Settembre { $year }
    [October] Ottobre { $year }
    [November] Novembre { $year }
   *[December] Dicembre { $year }
}
calendar-weekday = { $day ->
    [Mon] L
    [Tue] M
    [Wed] M
    [Thu] G
    [Fri] V
    [Sat] S
   *[Sun] D
}
month-previous = Mese precedente
month-next = Mese successivo
day-result-minimum = { PLURAL($n) ->
    [one] { $n } mossa, il minimo, in { $time }
   *[other] { $n } mosse, il minimo, in { $time }
}
day-result-over = { PLURAL($n) ->
    [one] { $n } mossa (minimo { $minimum }) in { $time }
   *[other] { $n } mosse (minimo { $minimum }) in { $time }
}
day-not-solved = Non ancora risolta
day-next = la prossima arriva tra { $time }
day-play-again = Rigioca
finish-yesterday = Finisci la sfida di ieri
share-result = Condividi
copied-result = Risultato copiato

## Progress: records and past wins

records-none = Ancora nessuno.
records-puzzle = Sfida
records-moves = Meno mosse
records-wins = Vittorie
records-time = Miglior tempo
records-over = { $moves } su { $minimum }
best-time = record { $time }
wins-last-five = ultime cinque { $time }
wins-count = { PLURAL($n) ->
    [one] { $n } vittoria
   *[other] { $n } vittorie
}
wins-none = Le tue prossime vittorie in questa sfida appariranno qui.
wins-since = Dal { $date }
wins-at-minimum = il minimo
wins-over-minimum = più mosse
one-key-mark = un tasto
records-terms = Per un record, vinci partendo da una torre, senza indizi, senza risolutore e senza il pannello Impara.

## Progress: a copy of it, as a file

backup-save = Salva copia
backup-bring-in = Importa copia
backup-added = Copia importata. Risultati migliori: { $results }. Vittorie: { $wins }. Partite in sospeso: { $games }.
backup-nothing-new = Quella copia non aggiunge nulla.
backup-games-left-out = Partite in sospeso escluse: { $n }. C’è posto solo per { $limit }.
backup-foreign = Quel file non è una copia dei tuoi progressi.
backup-damaged = Quella copia è danneggiata.
backup-newer = Quella copia è di una versione più recente del gioco.
backup-too-large = Quel file è troppo grande per essere una copia dei tuoi progressi.
backup-unchanged = Non è cambiato nulla.
file-saved = File salvato
file-not-saved = Impossibile salvare il file.
file-not-read = Impossibile leggere quel file.
file-no-dialog = Questo desktop non ha aperto la scelta dei file. In un terminale, usa «hanoi export FILE» o «hanoi import FILE».

## More

more-copy-moves = Copia le mosse fatte
more-paste-moves = Incolla una lista di mosse

## Go to a move

go-to-a-move = Vai a una mossa
key-go-to = Vai a una mossa
go-to-field = Numero della mossa
go-to-range = Digita un numero da 0 a { $last }.
go-to-past-the-end = È oltre la fine. L’ultima mossa è la numero { $last }.
go-to-not-a-number = Il testo incollato non è il numero di una mossa.
go-to-paste = Incolla un numero
go-to-erase = Cancella
go-to-go = Vai

## Learn: the panel

learn = Impara
learn-panel = Pannello Impara
learn-tabs = Schede
learn-recursion = Ricorsione
learn-map = Mappa
learn-counter = Contatore
key-learn = Apri o chiudi Impara
key-step = Un passo della procedura
key-step-back = Un passo indietro
learn-best-move = Da qui, una mossa ottimale è il disco { $plate } da { $from } a { $to }.
learn-solved = Ogni disco è al suo posto.

## Learn: the procedure

learn-step = Passo
learn-step-back = Indietro
learn-finish-call = Finisci chiamata
learn-leave-list = Lascia la lista
learn-call-not-played = La partita ha preso un’altra via, quindi non può tornare a quella chiamata.
learn-code-enter = sposta({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = se { $n } è 0: ritorna
learn-code-call = sposta({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = porta il disco { $n }: { $from } → { $to }
learn-code-return = ritorna
learn-code-from = da
learn-code-to = a
learn-code-spare = app
learn-tree = Albero delle chiamate
learn-tree-about = Ogni barra è una chiamata, larga quanto le sue mosse. Premine una per andarci.
learn-calls-above = { PLURAL($n) ->
    [one] ↑ ancora { $n } chiamata nello stack, qui sopra
   *[other] ↑ ancora { $n } chiamate nello stack, qui sopra
}
learn-call-moves = Mosse da { $first } a { $last }
learn-call-brief = { PLURAL($n) ->
    [one] { $n } disco  { $from } → { $to }
   *[other] { $n } dischi  { $from } → { $to }
}
learn-line-enter = { PLURAL($n) ->
    [one] Questa chiamata deve spostare { $n } disco da { $from } a { $to }, con { $spare } come appoggio.
   *[other] Questa chiamata deve spostare { $n } dischi da { $from } a { $to }, con { $spare } come appoggio.
}
learn-line-empty = Qui n è 0, quindi non c’è niente da spostare.
learn-line-test = Qui n è { $n }, quindi c’è del lavoro da fare.
learn-line-clear = { PLURAL($last) ->
    [0] Il disco { $plate } è il più piccolo, quindi la chiamata interna non ha niente da spostare.
    [1] Prima il disco 1 va sull’appoggio, { $spare }, per liberare il disco { $plate }.
   *[other] Prima i dischi da 1 a { $last } vanno sull’appoggio, { $spare }, per liberare il disco { $plate }.
}
learn-line-cleared = La chiamata interna è finita, e il disco { $plate } ha via libera verso { $to }.
learn-line-carry = Ora che ha via libera, il disco { $plate } va da { $from } a { $to }.
learn-line-rebuild = { PLURAL($last) ->
    [0] Il disco { $plate } è il più piccolo, quindi la chiamata interna non ha niente da spostare.
    [1] Poi il disco 1 va dall’appoggio, { $spare }, sopra il disco { $plate }.
   *[other] Poi i dischi da 1 a { $last } vanno dall’appoggio, { $spare }, sopra il disco { $plate }.
}
learn-line-return = { PLURAL($n) ->
    [1] Il disco 1 è su { $to }, quindi questa chiamata è finita.
   *[other] I dischi da 1 a { $n } sono su { $to }, quindi questa chiamata è finita.
}
learn-all-returned = Tutte le chiamate sono finite.

## Learn: a position that the procedure does not reach

learn-off-this-way = Andando da { $from } a { $to }, la procedura non passa mai per questa posizione. Ragiona dal disco più grande in giù:
learn-plan-from-here = La partenza non è una torre: ecco il piano da questa posizione. Ragiona dal disco più grande in giù:
learn-plan-towers = Dopo ognuna di queste mosse, i dischi più piccoli seguono come una torre, con la solita ricorsione.
learn-goal = Il disco { $plate } va su { $to }
learn-goal-waits = { PLURAL($last) ->
    [1] prima, l’1 su { $spare }
   *[other] prima, da 1 a { $last } su { $spare }
}
learn-goal-is-next = via libera: ora { $from } → { $to }
learn-goal-is-best = via libera: meglio { $from } → { $to }
learn-more-goals = { PLURAL($n) ->
    [one] … ancora { $n } obiettivo …
   *[other] … ancora { $n } obiettivi …
}

## Learn: four pegs or more

learn-stages = Le tre fasi
learn-stage-park = 1. Parcheggia { $plates }
learn-stage-carry = 2. Porta { $plates }
learn-stage-return = 3. Riporta { $plates }
learn-stage-plate = il disco { $plate }
learn-stage-plates = i dischi da { $first } a { $last }

## Learn: a list of moves against the procedure

learn-list-differs = La lista si discosta dalla procedura alla mossa { $number }: fa { $listed }, mentre la procedura fa { $ideal }.
learn-list-illegal = La lista si discosta dalla procedura alla mossa { $number }, che non è valida.
learn-list-goes-on = La lista prosegue con la mossa { $number }, quando la procedura è già finita.
learn-list-stops-short = { PLURAL($n) ->
    [one] La lista si ferma dopo { $n } mossa, prima che la procedura sia finita.
   *[other] La lista si ferma dopo { $n } mosse, prima che la procedura sia finita.
}
learn-list-agrees = Da qui fino in fondo, la lista fa le mosse della procedura.

## Learn: the Map

learn-map-picture = Mappa delle posizioni
learn-map-you = tu
learn-map-start = partenza
learn-map-goal = meta
learn-map-target = modello
learn-map-trail = traccia
learn-map-way = via più breve
learn-map-about = Ogni punto è una posizione, ogni linea una mossa.
learn-map-corners = Gli angoli sono le torri su A, B e C.
learn-map-part = Qui si muovono solo i dischi da 1 a { $last }. Il triangolo piccolo mostra dov’è questa parte nell’insieme.

## Learn: the Counter

learn-count = Mossa ideale { $number } in binario
learn-count-is-off = Questa posizione è fuori dalla via ideale. Da qui il conteggio e la regola a mano non valgono.
learn-bit-names-plate = Il bit che si accende indica il disco.
learn-bit-last = Si è acceso il bit { $plate }: quella mossa è del disco { $plate }.
learn-bit-next = Ora si accende il bit { $plate }: tocca al disco { $plate }.
learn-bits-all-on = Tutti i bit sono accesi: sfida risolta.
learn-by-hand = A mano, senza ricorsione, alterna:
learn-rule-smallest = Fai avanzare il disco 1 nel suo giro: { $first } → { $second } → { $third } → { $first }
learn-rule-other = Fai l’unica altra mossa valida
learn-rule-now = Ora

## The board

board-goal = { $peg } · meta
board-best = migliore
board-you-played = tua mossa

## The desktop's clipboard

clipboard-out-of-reach = Questo desktop non permette al gioco di usare gli appunti.
clipboard-not-written = Non è stato copiato niente: gli appunti hanno rifiutato il testo.
clipboard-not-read = Negli appunti non c’è testo, o non è leggibile. Copia prima una lista di mosse.

## In a browser

full-screen-refused = Qui il browser non permette lo schermo intero.
address-bad = Impossibile aprire questo link.
address-bad-value = Il suo «{ $name }» non può essere «{ $value }».
address-out-of-range = Il suo «{ $name }» deve essere un numero da { $least } a { $most }, non «{ $value }».
address-repeated = Indica «{ $name }» due volte.
address-conflict = «{ $name }» e «{ $other }» non possono stare insieme.
address-too-many-to-search = Con { $pegs } pioli, solo una torre intera può avere più di { $limit } dischi, e il link ne chiede { $plates }. Le altre sfide hanno troppe posizioni da esplorare.
address-solved = La sua sfida è già risolta.
address-needs-file = Un link non può aprire un file. Incolla la lista di mosse, o trascina qui il suo file.

## The web page around the game

page-loading = Caricamento
page-reload = Ricarica
page-no-graphics = Questo gioco richiede WebGL2 con buffer di colore in virgola mobile, che questo browser non ha o ha disattivato.
page-not-loaded = Impossibile caricare il gioco. Controlla la connessione e ricarica.
page-stalled = Il caricamento si è fermato. Controlla la connessione, poi attendi o ricarica.
page-graphics-failed = La grafica del browser ha smesso di funzionare. Ricarica per continuare.
page-crashed = Qualcosa è andato storto e il gioco si è fermato. Ricarica per continuare.
page-copy-by-hand = Il browser non ha permesso al gioco di copiare questo testo. Selezionalo e copialo tu.
page-paste-by-hand = Il browser non ha permesso al gioco di leggere gli appunti. Incolla qui la lista di mosse.
page-open = Apri
page-file-unreadable = Impossibile leggere quel file. Incolla qui la lista di mosse.
