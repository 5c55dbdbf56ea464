### Spanish. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = Español
between-sentences = { " " }
between-items = { ", " }
digit-group = .
decimal-mark = ,
least-grouped = 10000
ten-to-6 = { PLURAL($n) ->
    [one] { $n } millón
   *[other] { $n } millones
}
ten-to-9 = { PLURAL($n) ->
    [one] { $n }000 millones
   *[other] { $n } mil millones
}
ten-to-12 = { PLURAL($n) ->
    [one] { $n } billón
   *[other] { $n } billones
}
ten-to-15 = { PLURAL($n) ->
    [one] { $n }000 billones
   *[other] { $n } mil billones
}
ten-to-18 = { PLURAL($n) ->
    [one] { $n } trillón
   *[other] { $n } trillones
}
ten-to-21 = { PLURAL($n) ->
    [one] { $n }000 trillones
   *[other] { $n } mil trillones
}
ten-to-24 = { PLURAL($n) ->
    [one] { $n } cuatrillón
   *[other] { $n } cuatrillones
}
ten-to-27 = { PLURAL($n) ->
    [one] { $n }000 cuatrillones
   *[other] { $n } mil cuatrillones
}
ten-to-30 = { PLURAL($n) ->
    [one] { $n } quintillón
   *[other] { $n } quintillones
}
ten-to-33 = { PLURAL($n) ->
    [one] { $n }000 quintillones
   *[other] { $n } mil quintillones
}
ten-to-36 = { PLURAL($n) ->
    [one] { $n } sextillón
   *[other] { $n } sextillones
}
seconds = { PLURAL($n) ->
    [one] { $n } segundo
   *[other] { $n } segundos
}
minutes = { PLURAL($n) ->
    [one] { $n } minuto
   *[other] { $n } minutos
}
hours = { PLURAL($n) ->
    [one] { $n } hora
   *[other] { $n } horas
}
days = { PLURAL($n) ->
    [one] { $n } día
   *[other] { $n } días
}
years = { PLURAL($n) ->
    [one] { $n } año
    [named] { $n } de años
   *[other] { $n } años
}
forever = una eternidad
seconds-short = { $n } s

## Names

game-title = Torres de Hanói
plates = { PLURAL($n) ->
    [one] { $n } disco
   *[other] { $n } discos
}
pegs = { PLURAL($n) ->
    [one] { $n } poste
   *[other] { $n } postes
}
moves = { PLURAL($n) ->
    [one] { $n } movimiento
    [named] { $n } de movimientos
   *[other] { $n } movimientos
}
rules-classic = Clásica
rules-adjacent = Adyacente
rules-cyclic = Cíclica
puzzle-pattern = con modelo
puzzle-scrambled = al azar
puzzle-way = de { $from } a { $to }
daily-name = Puzle del { $date }
peg-holds = Poste { $peg }: { $plates }
peg-empty = vacío
menu = Menú
close = Cerrar
help = Ayuda
levels = Niveles
records = Récords
progress = Progreso
settings = Ajustes
full-screen = Pantalla completa

## Moves, hints and refusals

move-played = Disco { $plate } de { $from } a { $to }
hint-move = Mueve el disco { $plate } de { $from } a { $to }
hint-remaining = { PLURAL($n) ->
    [one] Falta { $n } movimiento.
    [named] Faltan { $n } de movimientos.
   *[other] Faltan { $n } movimientos.
}
hint-at-most = { PLURAL($n) ->
    [one] Falta como mucho { $n } movimiento.
    [named] Faltan como mucho { $n } de movimientos.
   *[other] Faltan como mucho { $n } movimientos.
}
reason-clear = El disco { $plate } tiene vía libre a { $to }.
reason-stop = { PLURAL($last) ->
    [0] El disco { $plate } va a { $to } pasando por { $via }.
    [1] El disco { $plate } va a { $to } pasando por { $via }, donde deja pasar al 1.
   *[other] El disco { $plate } va a { $to } pasando por { $via }, donde deja pasar a los discos 1 a { $last }.
}
reason-make-way = { PLURAL($last) ->
    [1] El disco { $plate } debe llegar a { $to }, así que antes el 1 va a { $aside }.
   *[other] El disco { $plate } debe llegar a { $to }, así que antes los discos 1 a { $last } van a { $aside }.
}
reason-make-way-via = { PLURAL($last) ->
    [1] El disco { $plate } va a { $to } por { $via }, así que antes el 1 va a { $aside }.
   *[other] El disco { $plate } va a { $to } por { $via }, así que antes los discos 1 a { $last } van a { $aside }.
}
reason-make-way-for = { PLURAL($last) ->
    [1] Para dar paso al disco { $other }, el { $plate } debe llegar a { $to }, así que antes el 1 va a { $aside }.
   *[other] Para dar paso al disco { $other }, el { $plate } debe llegar a { $to }, así que antes los discos 1 a { $last } van a { $aside }.
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] Para dar paso al disco { $other }, el { $plate } va a { $to } por { $via }, así que antes el 1 va a { $aside }.
   *[other] Para dar paso al disco { $other }, el { $plate } va a { $to } por { $via }, así que antes los discos 1 a { $last } van a { $aside }.
}
reason-in-the-way = El disco { $blocker } estorba al disco { $plate }, que va a { $to }.
reason-in-the-way-for = El disco { $blocker } estorba al { $plate }, que va a { $to } para dar paso al { $other }.
reason-avoids-cover = El disco { $plate } sale de { $from } antes de que el { $cover } llegue y lo tape.
refused-list-ended = La lista termina aquí
refused-undo = No hay nada que deshacer
refused-redo = No hay nada que rehacer
refused-solved = El puzle está resuelto
refused-won = Puzle resuelto. Usa Deshacer o Reiniciar para seguir.
solver-pending = Calculando la solución…
illegal-no-peg = No existe el poste { $peg }
illegal-empty = El poste { $peg } está vacío
illegal-same-peg = El movimiento empieza y acaba en el poste { $peg }
illegal-not-on-top = En el poste { $peg } está arriba el disco { $top }, no el { $named }
illegal-larger = El disco { $plate } es más grande que el { $below }
illegal-cyclic = Regla cíclica: solo de A a B, de B a C y de C a A
illegal-adjacent = Regla adyacente: nunca entre A y C
list-illegal-move = El movimiento { $number }, de { $from } a { $to } en la línea { $line }, no es válido.

## Keys: what is printed on them, and what they do

keycap-space = Espacio
keycap-enter = Intro
keycap-escape = Esc
keycap-home = Inicio
keycap-end = Fin
keycap-page-up = RePág
keycap-page-down = AvPág
keycap-control = Ctrl
keycap-shift = Mayús
key-focus = Ir a un control
key-scroll = Desplazar
key-back = Devolver, cerrar o volver
key-help = Ayuda
key-mute = Silenciar
key-full-screen = Pantalla completa
key-quit = Salir
sound-on = Sonido activado
sound-off = Sonido desactivado

## The game screen

restart = Reiniciar
undo = Deshacer
redo = Rehacer
hint = Pista
next = Avanzar
solve = Resolver
pause = Pausa
replay = Ver lista
watch-again = Ver otra vez
solve-from-here = Resolver desde aquí
more = Más
dismiss = Cerrar
board = Tablero
resume-at = Volver al mov. { $number }
game-taken-up = Esta partida siguió en otra ventana y va por el movimiento { $number }.
minimum = mínimo { $n }
best-known = mejor conocido { $n }
helped = con ayuda
costs-stars = resta estrellas
level-place = Nivel { $number } de { $total }
target-heading = Arma esto
target-spoken = Arma esto: { $position }
goal-holds = Poste { $peg }, la meta: { $plates }
peg-holds-and-needs = Poste { $peg }: { $plates }. En el modelo: { $target }
task-tower = Lleva todos los discos a { $goal }
task-pattern = Arma el modelo
how-by-mouse = Arrastra un disco, haz clic en dos postes o pulsa de 1 a { $last }
how-by-one-key = Pulsa 7 para A y B, 8 para A y C, 9 para B y C
how-by-touch = Arrastra un disco, o toca su poste y luego otro
choose-a-peg = Elige un poste para el disco { $plate }
drop-here = Suelta el disco { $plate } en el poste { $peg }
spare-peg = auxiliar { $peg }
move-number = Mov. { $number }
time-left = { $time } para acabar
time-to-watch = { $time } para ver el resto
solved-in = { PLURAL($n) ->
    [one] Resuelto en { $n } movimiento
    [named] Resuelto en { $n } de movimientos
   *[other] Resuelto en { $n } movimientos
}
timeline = Línea de tiempo
timeline-place = Movimiento { $number } de { $total }
speed = Velocidad
speed-reading = { PLURAL($n) ->
    [named] { $n } de mov./s
   *[other] { $n } mov./s
}
position-spoken = Ahora: { $position }
spoken-on = activado
spoken-off = desactivado
spoken-unavailable = no disponible
key-position = Decir dónde están los discos
spoken-lifted = Disco { $plate } levantado
spoken-put-back = Disco { $plate } devuelto a su sitio
title-playing = { game-title } - { $plates }, { $moves }
title-solved = { game-title } - { $plates }, { $moves }, resuelto
key-pegs = Levantar de un poste y soltar
key-one-key = Mover con una tecla, si se activa
key-next = Avanzar con el solucionador
key-solve = Resolver o pausar
key-speed = Más rápido, más lento
key-forward = Avanzar un movimiento
key-ends = Ir al principio o al final
key-copy = Copiar los movimientos
key-paste = Ver una lista copiada

## The card after a win

card = Resultado
card-perfect = ¡Perfecto!
card-solved = ¡Resuelto!
card-record = ¡Nuevo récord!
card-chapter = Capítulo { $n } completado
card-chapter-end = Fin del capítulo { $n }
card-all-levels = ¡Todos los niveles hechos!
card-last-level = ¡Último nivel superado!
card-up-next = Sigue: { $name }
card-result = { PLURAL($n) ->
    [one] { $n } movimiento en { $time }
    [named] { $n } de movimientos en { $time }
   *[other] { $n } movimientos en { $time }
}
card-minimum = Es el mínimo, y sin ayuda.
card-minimum-helped = Es el mínimo, con ayuda.
card-best-known = Iguala la mejor marca conocida.
card-over = { $over } más que el mínimo de { $minimum }, sin ayuda.
card-over-helped = { $over } más que el mínimo de { $minimum }, con ayuda.
card-fewest-moves = Tu mejor marca: { $n } mov.
record-fewer-moves = { PLURAL($n) ->
    [one] { $n } movimiento menos
    [named] { $n } de movimientos menos
   *[other] { $n } movimientos menos
}
record-faster = { $time } más rápido
record-slower = A { $time } de tu mejor tiempo, { $best }
record-near = A menos de una décima de tu mejor tiempo anterior
record-both = Nuevo récord de movimientos y de tiempo
record-moves = Nuevo récord de movimientos
record-time = Nuevo récord de tiempo
record-helped = Un intento con ayuda no vale como récord.
only-first-win = Solo la primera victoria de una partida vale para estrellas y récords.
stars-earned = Estrellas: { $n } de 3
star-needs-own-moves = Para ganar una estrella, no uses el solucionador.
star-needs-no-help = { PLURAL($n) ->
    [one] Para dos estrellas, haz { $n } movimiento, sin Pista ni Aprender.
   *[other] Para dos estrellas, haz como mucho { $n } movimientos, sin Pista ni Aprender.
}
star-needs-perfect = { PLURAL($n) ->
    [one] Para tres estrellas, haz { $n } movimiento, sin deshacer.
   *[other] Para tres estrellas, haz { $n } movimientos, sin deshacer.
}
again = Otra vez
one-more-plate = Un disco más
another-scramble = Otro al azar
copy-puzzle = Copiar puzle
next-level = Siguiente nivel
next-chapter = Siguiente capítulo
your-turn = Te toca

## Review

review = Repasar
slip-heading = Fallo { $index } de { $count }, en el mov. { $number }
slip-wrong-peg = El disco { $plate } fue a { $to }, pero debía ir a { $best }.
slip-wrong-plate = El disco { $plate } fue a { $to }. Era mejor llevar el { $other } a { $best }.
slip-after-the-end = El disco { $plate } fue a { $to } con el puzle ya resuelto.
slip-previous = Fallo anterior
slip-next = Fallo siguiente
done = Listo
try-from-here = Probar desde aquí

## Lists of moves, such as a student's program prints

wasted = de más
wasted-count = { $n } de más
back-to-list = Volver a la lista
list-illegal = La lista rompe una regla en el movimiento { $number }
list-stops-short = { PLURAL($n) ->
    [one] La lista se corta tras { $n } movimiento, a { $left } del final
   *[other] La lista se corta tras { $n } movimientos, a { $left } del final
}
list-stops-short-at-most = { PLURAL($n) ->
    [one] La lista se corta tras { $n } movimiento, como mucho a { $left } del final
   *[other] La lista se corta tras { $n } movimientos, como mucho a { $left } del final
}
list-solves-best-known = { PLURAL($n) ->
    [one] La lista lo resuelve en { $n } movimiento; la mejor marca conocida es { $best }
   *[other] La lista lo resuelve en { $n } movimientos; la mejor marca conocida es { $best }
}
list-shortest = { PLURAL($n) ->
    [one] La lista lo resuelve en { $n } movimiento, el mínimo
   *[other] La lista lo resuelve en { $n } movimientos, el mínimo
}
list-solves = { PLURAL($n) ->
    [one] La lista lo resuelve en { $n } movimiento; el mínimo es { $minimum }
   *[other] La lista lo resuelve en { $n } movimientos; el mínimo es { $minimum }
}
list-earlier = Esta sigue siendo la lista anterior
list-first-wasted = El primer movimiento de más es el { $number }.
list-lines = Las líneas de la lista
list-plates-from-zero = El disco 0 de la lista es aquí el 1.
list-judged-on = { PLURAL($n) ->
    [one] Evaluada con { $n } disco
   *[other] Evaluada con { $n } discos
}
list-inferred = { PLURAL($n) ->
    [one] { $n } disco, según se deduce de la lista
   *[other] { $n } discos, según se deduce de la lista
}
list-solves-instead = { PLURAL($n) ->
    [one] Resuelve { $n } disco a { $goal }: abrir
   *[other] Resuelve { $n } discos a { $goal }: abrir
}
list-unreadable = No se pudo leer la lista.
list-bad-puzzle = La lista nombra un puzle que no existe.
list-too-many-moves = La lista es demasiado larga. El máximo de movimientos que se pueden reproducir es { $n }.
list-too-much-text = Hay demasiado texto que no son movimientos.
list-no-moves = No se encontraron movimientos. Cada uno necesita un poste de salida y otro de llegada.
list-broken-move = Una línea parece un movimiento, pero no es como las demás.
list-unset-value = El programa imprimió un valor sin definir, como None o null.
list-other-order = La lista solo es válida con los postes, o los números de los discos, en orden inverso.
list-unknown-peg = Hay un nombre en la lista que no es claramente un poste.
list-no-such-plate = La lista nombra un disco que el puzle no tiene.
list-bad-board = Un tablero de la lista no cuadra con lo anterior.
list-see-line = Mira la línea { $line }.
list-reading = Leyendo la lista…
list-unopenable = No se puede abrir { $name } como lista de movimientos.
copy-nothing = Aún no hay movimientos que copiar
copy-too-many = { PLURAL($n) ->
    [named] No se pueden copiar más de { $n } de movimientos.
   *[other] No se pueden copiar más de { $n } movimientos.
}
copied-text = Copiado: { $text }
copied-moves = { PLURAL($n) ->
    [one] { $n } movimiento copiado
    [named] { $n } de movimientos copiados
   *[other] { $n } movimientos copiados
}

## Trouble with stored files

file-damaged = { $what ->
    [games] El archivo de partidas guardadas está dañado.
    [records] El archivo de récords está dañado.
    [history] El archivo de victorias está dañado.
   *[settings] El archivo de ajustes está dañado.
}
file-repaired = Se usa lo que se pudo leer.
file-kept-as = El archivo anterior se conserva como { $name }.
file-newer = { $what ->
    [games] El archivo de partidas guardadas es de una versión más nueva del juego.
    [records] El archivo de récords es de una versión más nueva del juego.
    [history] El archivo de victorias es de una versión más nueva del juego.
   *[settings] El archivo de ajustes es de una versión más nueva del juego.
}
file-untouched = Se deja intacto y no se guarda nada en él.
file-unopenable = { $what ->
    [games] No se pudieron abrir las partidas guardadas.
    [records] No se pudieron abrir los récords.
    [history] No se pudo abrir el historial de victorias.
   *[settings] No se pudieron abrir los ajustes.
}
cannot-save = El juego no puede guardar, pero puedes seguir jugando.
cause-full = No queda espacio.
cause-read-only = La carpeta del juego es de solo lectura o está protegida.
cause-folder = No se puede usar la carpeta del juego.
cause-blocked = El navegador bloquea el almacenamiento.
cause-locked = Otra copia del juego está usando su carpeta.
cause-too-large = El archivo sería demasiado grande.
cause-other = La unidad de almacenamiento dio un error.

## Levels, chapter 1

chapter-1 = Primeros pasos
chapter-1-idea = Torres pequeñas, idea a idea
level-1-1 = Un disco
level-1-1-idea = Un movimiento lleva el disco de arriba de un poste a otro.
level-1-2 = La única regla
level-1-2-idea = Un disco nunca va sobre otro más pequeño.
level-1-3 = Primero el mayor
level-1-3-idea = Con el disco mayor en su sitio, queda un puzle más pequeño.
level-1-4 = Tres
level-1-4-idea = Para mover tres discos, mueve dos veces una torre de dos.
level-1-5 = A medio camino
level-1-5-idea = Una torre de tres se mueve igual desde cualquier poste.
level-1-6 = Cuatro
level-1-6-idea = Toda torre se mueve en tres fases: despejar, cruzar y reconstruir.

## The tutorial

coach-1-1-goal = Lleva el disco al poste C.
coach-1-2-start = La única regla: un disco nunca va sobre otro menor. Pon el 1 en B y deja C libre para el 2.
coach-1-2-blocked = El disco 2 no puede ir sobre el 1, que es menor. Llévalo a C.
coach-1-2-stack = Un disco sí puede ir sobre otro mayor. Pon el disco 1 encima.
coach-1-3-largest = Una torre se empieza por abajo. El disco 3 está libre y C está vacío: llévalo allí.
coach-1-3-pair = El disco 3 ya no se moverá. Queda una torre de dos, así que el 1 se aparta a A.
coach-1-3-finish = Termina la torre en C, de abajo arriba.
coach-1-4-plan = El disco 3 debe llegar a C, así que antes el 1 y el 2 van a B. Primero lleva el 1 a C.
coach-1-4-aside = Arma la torre de dos en B, donde no estorbe al disco 3.
coach-1-4-cross = El disco 3 tiene vía libre.
coach-1-4-back = Ahora lleva la torre de dos de B a C, sobre el disco 3.
coach-1-5-largest = Empieza por el disco mayor: tiene vía libre.
coach-1-5-aside = El disco 3 debe llegar a C, así que antes el 1 y el 2 van a A.
coach-1-5-cross = El disco 3 tiene vía libre.
coach-1-5-back = Dos discos ya están en su sitio. Lleva los otros dos a C.
coach-1-6-plan = El disco 4 necesita 1, 2 y 3 en B. Así, el 3 necesita 1 y 2 en C, y el 2 necesita el 1 en B.
coach-1-6-clear = Despeja: lleva la torre de tres a B.
coach-1-6-cross = Cruza: lleva el disco 4 a C.
coach-1-6-rebuild = Reconstruye: lleva la torre de tres a C, con las mismas tres fases.
coach-1-6-recursion = Para mover una torre, mueves dos veces otra menor. Es la recursión, y sirve para toda altura.
coach-astray = Te has salido del camino más corto. Sigue jugando o retrocede con Deshacer.

## Levels, chapter 2

chapter-2 = En desorden
chapter-2-idea = Razona del disco mayor al menor
level-2-1 = Sin prisa
level-2-1-idea = La meta está libre, pero antes la necesita el disco 3.
level-2-2 = En su sitio
level-2-2-idea = Los discos 4 y 5 ya están en su sitio: juega como si no estuvieran.
level-2-3 = Espera, pequeño
level-2-3-idea = El disco menor no siempre se mueve primero.
level-2-4 = Falsa cima
level-2-4-idea = Hay tres discos en la meta, y los tres deben salir de ella.
level-2-5 = Cremallera
level-2-5-idea = Junta dos pilas en una para que cruce el disco 5.
level-2-6 = Dispersos
level-2-6-idea = Pregunta a cada disco, de mayor a menor, dónde necesita a los más pequeños.

## Levels, chapter 3

chapter-3 = Modelos
chapter-3-idea = Arma el modelo que ves
level-3-1 = Espejo
level-3-1-idea = El modelo no tiene por qué ser una torre.
level-3-2 = Intercambio
level-3-2-idea = A veces conviene mover dos veces el disco mayor.
level-3-3 = Pares e impares
level-3-3-idea = Coloca primero el disco mayor y luego reparte el resto.
level-3-4 = Polizón
level-3-4-idea = El disco 5 se mueve dos veces, después de que el 1 se una a los demás.
level-3-5 = Directo
level-3-5-idea = Parece un intercambio, pero el disco 5 debe moverse solo una vez.
level-3-6 = Tercios
level-3-6-idea = Los discos 3 y 4 parecen listos, pero deben irse y volver.

## Levels, chapter 4

chapter-4 = Solo vecinos
chapter-4-idea = Nunca entre A y C
level-4-1 = El de al lado
level-4-1-idea = El disco 1 debe llegar hasta C para que el 2 dé un solo paso.
level-4-2 = Vaivén
level-4-2-idea = El disco 1 cruza todo el tablero por cada paso del disco 2.
level-4-3 = Ceda el paso
level-4-3-idea = El disco 3 espera en B mientras los demás le pasan por encima.
level-4-4 = Espejo largo
level-4-4-idea = El espejo de 3 movimientos requiere 20 entre vecinos.
level-4-5 = La gran gira
level-4-5-idea = El camino más corto pasa por las 27 posiciones.
level-4-6 = Camino único
level-4-6-idea = Elige bien el primer movimiento y no des marcha atrás.

## Levels, chapter 5

chapter-5 = Sentido único
chapter-5-idea = Solo de A a B, de B a C y de C a A
level-5-1 = Vuelta completa
level-5-1-idea = El disco 1 da toda la vuelta para caer sobre el 2.
level-5-2 = El camino largo
level-5-2-idea = C está a dos pasos de A, también para el disco 2.
level-5-3 = Un paso atrás
level-5-3-idea = Cada disco va un poste atrás, o sea, dos adelante.
level-5-4 = Adelantar
level-5-4-idea = El disco 4 se detiene en B y la torre lo adelanta.
level-5-5 = Prioridad
level-5-5-idea = Si el disco 1 sale primero, le cuesta una vuelta entera.
level-5-6 = Carrusel
level-5-6-idea = Un paso del disco 4 son dos largos viajes para el resto.

## Levels, chapter 6

chapter-6 = Más postes
chapter-6-idea = Más espacio, y más formas de malgastarlo
level-6-1 = A sus anchas
level-6-1-idea = Con un cuarto poste, cada disco pequeño tiene el suyo.
level-6-2 = Casa llena
level-6-2-idea = No hay postes vacíos: los discos pequeños deben posarse en los grandes.
level-6-3 = Dos montones
level-6-3-idea = Se acaban los postes auxiliares, y dos discos deben compartir uno.
level-6-4 = Cambio de lado
level-6-4-idea = Las dos pilas se cruzan antes si pares e impares comparten postes.
level-6-5 = Tres montones
level-6-5-idea = Para que cruce el disco 7, los otros seis deben compartir tres postes.
level-6-6 = La cima
level-6-6-idea = Deja los cuatro discos menores en un poste y mueve el resto con los otros tres.

## The rules, in the menu and in Help

rule-goal = Lleva la torre a la meta, disco a disco.
rule-pattern = Arma el modelo que ves, disco a disco.
rule-size = Nunca pongas un disco sobre otro menor.
rule-classic = Un disco va de cualquier poste a cualquier otro.
rule-adjacent = Un disco solo va al poste vecino, nunca entre A y C.
rule-cyclic = Un disco solo va de A a B, de B a C o de C a A.

## The menu

fewer-plates = Menos discos
more-plates = Más discos
plates-slider = Discos
plates-unit = { PLURAL($n) ->
    [one] disco
   *[other] discos
}
minimum-pending = Calculando el mínimo…
moves-at-best = { PLURAL($n) ->
    [one] Mínimo: { $n } movimiento
    [named] Mínimo: { $n }
   *[other] Mínimo: { $n } movimientos
}
moves-best-known = Mejor conocido: { $n } mov.
your-fewest-moves = Tu mejor marca: { $n } mov.
your-best-time = Tu mejor tiempo: { $time }
play-chosen = Jugar
watch-it-solve = Ver la solución
continue-game = Seguir · { $game }, mov. { $number }
unfinished-games = Partidas a medias
level-number = Nivel { $number }
todays-puzzle = Puzle del día
todays-puzzle-done = Puzle del día, hecho
switch-release = Pasar a la nueva versión
begin-tutorial = Empezar el tutorial
up-next = Sigue: { $level } · { $name }
key-plates-by = Menú: más o menos discos
key-plates-typed = Menú: escribir cuántos discos

## Variations

variations = Variantes
variations-rules = Regla
variations-pegs = Postes
variations-scrambled = Al azar
variations-tall = Con más de { $n } discos, una pista puede no dar el camino más corto, y no se puede Repasar.
variations-scramble-limit = Con más de { $n } discos al azar, hay demasiadas posiciones que explorar.
variations-three-pegs = Esta regla se juega con tres postes.
variations-random-start = Los discos empiezan en una posición al azar.
variations-done = Listo

## The editor, where the player sets up a puzzle

editor = Editor
editor-title = Tu propio puzle
editor-open = Crea tu puzle
editor-open-here = Editar esta posición
editor-how = Arrastra cualquier disco a cualquier poste. Se coloca solo en la pila.
editor-side = Posición que editar
editor-start = Inicio
editor-target = Modelo
editor-shuffle = Mezclar
editor-copy-link = Copiar enlace
fewer-pegs = Menos postes
more-pegs = Más postes
editor-solved = El inicio es igual al modelo: ya está resuelto.
editor-too-many = { PLURAL($n) ->
    [one] Con { $pegs } postes, el máximo es { $n } disco, salvo que inicio y modelo sean torres.
   *[other] Con { $pegs } postes, el máximo es { $n } discos, salvo que inicio y modelo sean torres.
}
editor-placed = El disco { $plate } está en el poste { $peg }
key-editor = Menú: crear tu propio puzle

## The Levels screen

stars-count = { PLURAL($n) ->
    [one] { $n } estrella
   *[other] { $n } estrellas
}
stars-of = { $n } de { $all }
level-up-next = el siguiente
level-half-played = a medias
chapter-title = Capítulo { $number }: { $name }

## Help

how-to-play = Cómo jugar
help-click = Arrastra un disco, o haz clic en su poste y luego en otro.
help-tap = Para mover un disco, toca su poste y luego otro.
help-drag = O arrastra el disco al otro poste.
help-tap-again = Para devolver un disco levantado, toca otra vez su poste.
help-tap-hint = Si no sabes seguir, toca Pista.
help-keys = Teclas
credits = Tipografías Inter, de Rasmus Andersson, y Noto Sans CJK. Iconos de Lucide. Hecho con Bevy.

## Settings

language = Idioma
language-of-system = El del sistema
language-caveat = Las traducciones son de un modelo de IA y ningún hablante nativo las ha revisado.
language-not-loaded = No se pudo cargar ese idioma. Revisa tu conexión y vuelve a elegirlo.
back-to-settings = Volver a Ajustes
volume = Volumen
volume-percent = { $n }{"\u00A0"}%
mute = Silenciar
theme = Tema
theme-system = Sistema
theme-dark = Oscuro
theme-light = Claro
theme-high-contrast = Alto contraste
interface-size = Tamaño de interfaz
interface-size-title = Tamaño de interfaz, hasta donde quepa
size-small = Pequeño
size-normal = Normal
size-large = Grande
size-largest = Máximo
plate-numbers = Numerar discos
reduced-motion = Menos animación
show-clock = Mostrar el reloj
one-key-setting = Mover con una tecla: 7, 8, 9

## Progress: the daily puzzles

daily-puzzle = Puzle diario
days-running = { PLURAL($n) ->
    [one] { $n } día seguido
   *[other] { $n } días seguidos
}
days-running-best = mejor racha { $n }
calendar-month = { $month ->
    [January] Enero de { $year }
    [February] Febrero de { $year }
    [March] Marzo de { $year }
    [April] Abril de { $year }
    [May] Mayo de { $year }
    [June] Junio de { $year }
    [July] Julio de { $year }
    [August] Agosto de { $year }
    [September] Septiembre de { $year }
    [October] Octubre de { $year }
    [November] Noviembre de { $year }
   *[December] Diciembre de { $year }
}
calendar-weekday = { $day ->
    [Mon] L
    [Tue] M
    [Wed] X
    [Thu] J
    [Fri] V
    [Sat] S
   *[Sun] D
}
month-previous = Mes anterior
month-next = Mes siguiente
day-result-minimum = { PLURAL($n) ->
    [one] { $n } movimiento, el mínimo, en { $time }
   *[other] { $n } movimientos, el mínimo, en { $time }
}
day-result-over = { PLURAL($n) ->
    [one] { $n } movimiento (mínimo { $minimum }) en { $time }
   *[other] { $n } movimientos (mínimo { $minimum }) en { $time }
}
day-not-solved = Aún sin resolver
day-next = el próximo llega en { $time }
day-play-again = Jugar otra vez
finish-yesterday = Acabar el puzle de ayer
share-result = Compartir
copied-result = Resultado copiado

## Progress: records and past wins

records-none = Aún no hay ninguno.
records-puzzle = Puzle
records-moves = Menos mov.
records-wins = Victorias
records-time = Mejor tiempo
records-over = { $moves } de { $minimum }
best-time = mejor { $time }
wins-last-five = últimas cinco { $time }
wins-count = { PLURAL($n) ->
    [one] { $n } victoria
   *[other] { $n } victorias
}
wins-none = Tus próximas victorias en este puzle se verán aquí.
wins-since = Desde el { $date }
wins-at-minimum = el mínimo
wins-over-minimum = más movimientos
one-key-mark = una tecla
records-terms = Para lograr un récord, gana desde una torre sin pistas, sin el solucionador y sin el panel Aprender.

## Progress: a copy of it, as a file

backup-save = Guardar copia
backup-bring-in = Importar copia
backup-added = Copia importada. Mejores resultados: { $results }. Victorias: { $wins }. Partidas a medias: { $games }.
backup-nothing-new = Esa copia no añade nada.
backup-games-left-out = Partidas a medias omitidas: { $n }. Solo caben { $limit }.
backup-foreign = Ese archivo no es una copia de tu progreso.
backup-damaged = Esa copia está dañada.
backup-newer = Esa copia es de una versión más nueva del juego.
backup-too-large = Ese archivo es demasiado grande para ser una copia de tu progreso.
backup-unchanged = No se cambió nada.
file-saved = Archivo guardado
file-not-saved = No se pudo guardar el archivo.
file-not-read = No se pudo leer ese archivo.
file-no-dialog = Este escritorio no abrió el selector de archivos. En una terminal, usa «hanoi export FILE» o «hanoi import FILE».

## More

more-copy-moves = Copiar los movimientos
more-paste-moves = Pegar lista de movimientos

## Go to a move

go-to-a-move = Ir a un movimiento
key-go-to = Ir a un movimiento
go-to-field = Número de movimiento
go-to-range = Escribe un número de 0 a { $last }.
go-to-past-the-end = Te has pasado. El último movimiento es el { $last }.
go-to-not-a-number = Lo pegado no es un número de movimiento.
go-to-paste = Pegar un número
go-to-erase = Borrar
go-to-go = Ir

## Learn: the panel

learn = Aprender
learn-panel = Panel Aprender
learn-tabs = Pestañas
learn-recursion = Recursión
learn-map = Mapa
learn-counter = Contador
key-learn = Abrir o cerrar Aprender
key-step = Dar un paso del algoritmo
key-step-back = Retroceder un paso
learn-best-move = Desde aquí, un movimiento óptimo es el disco { $plate } de { $from } a { $to }.
learn-solved = Todos los discos están en su sitio.

## Learn: the procedure

learn-step = Paso
learn-step-back = Atrás
learn-finish-call = Acabar llamada
learn-leave-list = Dejar la lista
learn-call-not-played = La partida vino por otro camino, así que no puede volver a esa llamada.
learn-code-enter = mover({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = si { $n } es 0: volver
learn-code-call = mover({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = llevar disco { $n }: { $from } → { $to }
learn-code-return = volver
learn-code-from = de
learn-code-to = a
learn-code-spare = aux
learn-tree = Árbol de llamadas
learn-tree-about = Cada barra es una llamada, tan ancha como sus movimientos. Pulsa una para ir a ella.
learn-calls-above = { PLURAL($n) ->
    [one] ↑ { $n } llamada más en la pila, sobre estas
   *[other] ↑ { $n } llamadas más en la pila, sobre estas
}
learn-call-moves = Movimientos { $first } a { $last }
learn-call-brief = { PLURAL($n) ->
    [one] { $n } disco  { $from } → { $to }
   *[other] { $n } discos  { $from } → { $to }
}
learn-line-enter = { PLURAL($n) ->
    [one] Esta llamada debe mover { $n } disco de { $from } a { $to }, con { $spare } como auxiliar.
   *[other] Esta llamada debe mover { $n } discos de { $from } a { $to }, con { $spare } como auxiliar.
}
learn-line-empty = Aquí n es 0, así que no hay nada que mover.
learn-line-test = Aquí n es { $n }, así que hay trabajo que hacer.
learn-line-clear = { PLURAL($last) ->
    [0] No hay discos menores que el { $plate }: la llamada interna no tiene nada que mover.
    [1] Primero el disco 1 va al auxiliar, { $spare }, para dejar paso al { $plate }.
   *[other] Primero los discos 1 a { $last } van al auxiliar, { $spare }, para dejar paso al { $plate }.
}
learn-line-cleared = La llamada interna ha retornado, y el disco { $plate } tiene vía libre a { $to }.
learn-line-carry = Con vía libre, el disco { $plate } va de { $from } a { $to }.
learn-line-rebuild = { PLURAL($last) ->
    [0] No hay discos menores que el { $plate }: la llamada interna no tiene nada que mover.
    [1] Luego el disco 1 sale del auxiliar, { $spare }, y va sobre el { $plate }.
   *[other] Luego los discos 1 a { $last } salen del auxiliar, { $spare }, y van sobre el { $plate }.
}
learn-line-return = { PLURAL($n) ->
    [1] El disco 1 está en { $to }, así que esta llamada termina.
   *[other] Los discos 1 a { $n } están en { $to }, así que esta llamada termina.
}
learn-all-returned = Todas las llamadas han retornado.

## Learn: a position that the procedure does not reach

learn-off-this-way = Al ir de { $from } a { $to }, el algoritmo nunca pasa por esta posición. Razona del disco mayor al menor:
learn-plan-from-here = El inicio no es una torre, así que el plan parte de esta posición. Razona del disco mayor al menor:
learn-plan-towers = Tras cada uno de estos movimientos, los discos menores siguen como una torre, con la recursión habitual.
learn-goal = El disco { $plate } debe ir a { $to }
learn-goal-waits = { PLURAL($last) ->
    [1] antes, el 1 en { $spare }
   *[other] antes, del 1 al { $last } en { $spare }
}
learn-goal-is-next = y puede: toca { $from } → { $to }
learn-goal-is-best = y puede: mejor { $from } → { $to }
learn-more-goals = { PLURAL($n) ->
    [one] … { $n } meta más …
   *[other] … { $n } metas más …
}

## Learn: four pegs or more

learn-stages = Las tres fases
learn-stage-park = 1. Aparta { $plates }
learn-stage-carry = 2. Lleva { $plates }
learn-stage-return = 3. Trae { $plates }
learn-stage-plate = el disco { $plate }
learn-stage-plates = los discos { $first } a { $last }

## Learn: a list of moves against the procedure

learn-list-differs = La lista se aparta del algoritmo en el movimiento { $number }: hace { $listed }, y el algoritmo, { $ideal }.
learn-list-illegal = La lista se aparta del algoritmo en el movimiento { $number }, que no es válido.
learn-list-goes-on = La lista sigue con el movimiento { $number } cuando el algoritmo ya ha terminado.
learn-list-stops-short = { PLURAL($n) ->
    [one] La lista se corta tras { $n } movimiento, antes de que termine el algoritmo.
   *[other] La lista se corta tras { $n } movimientos, antes de que termine el algoritmo.
}
learn-list-agrees = De aquí a su final, la lista hace los movimientos del algoritmo.

## Learn: the Map

learn-map-picture = Mapa de posiciones
learn-map-you = tú
learn-map-start = inicio
learn-map-goal = meta
learn-map-target = modelo
learn-map-trail = rastro
learn-map-way = camino óptimo
learn-map-about = Cada punto es una posición, y cada línea, un movimiento.
learn-map-corners = Las esquinas son las torres en A, B y C.
learn-map-part = Aquí se mueven los discos 1 a { $last } y el resto no. El triángulo pequeño sitúa esta parte en el total.

## Learn: the Counter

learn-count = Mov. ideal { $number } en binario
learn-count-is-off = Esta posición está fuera del camino ideal. Desde aquí no valen la cuenta ni la regla a mano.
learn-bit-names-plate = El bit que se enciende indica el disco.
learn-bit-last = Se encendió el bit { $plate }: ese movimiento es del disco { $plate }.
learn-bit-next = Ahora se enciende el bit { $plate }: le toca al disco { $plate }.
learn-bits-all-on = Todos los bits encendidos: resuelto.
learn-by-hand = A mano, sin recursión, alterna:
learn-rule-smallest = Avanza el disco 1 por su círculo: { $first } → { $second } → { $third } → { $first }
learn-rule-other = Haz el único otro movimiento válido
learn-rule-now = Ahora

## The board

board-goal = { $peg } · meta
board-best = mejor
board-you-played = jugaste

## The desktop's clipboard

clipboard-out-of-reach = Este escritorio no deja que el juego use el portapapeles.
clipboard-not-written = No se copió nada: el portapapeles no lo aceptó.
clipboard-not-read = El portapapeles no tiene texto o no se puede leer. Copia antes una lista de movimientos.

## In a browser

full-screen-refused = El navegador no permite aquí la pantalla completa.
address-bad = No se pudo abrir este enlace.
address-bad-value = Su «{ $name }» no puede ser «{ $value }».
address-out-of-range = Su «{ $name }» debe ser un número de { $least } a { $most }, no «{ $value }».
address-repeated = Indica «{ $name }» dos veces.
address-conflict = «{ $name }» y «{ $other }» no pueden ir juntos.
address-too-many-to-search = Con { $pegs } postes, solo una torre entera puede tener más de { $limit } discos, y pide { $plates }. Los demás puzles tienen demasiadas posiciones que explorar.
address-solved = Su puzle ya está resuelto.
address-needs-file = Un enlace no puede abrir un archivo. Pega la lista de movimientos o suelta aquí su archivo.

## The web page around the game

page-loading = Cargando
page-reload = Recargar
page-no-graphics = Este juego necesita WebGL2 con búferes de color de coma flotante, y este navegador no lo tiene o lo ha desactivado.
page-not-loaded = No se pudo cargar el juego. Revisa tu conexión y recarga.
page-stalled = La carga se ha detenido. Revisa tu conexión, y espera o recarga.
page-graphics-failed = Fallaron los gráficos del navegador. Recarga para continuar.
page-crashed = Algo salió mal y el juego se detuvo. Recarga para continuar.
page-copy-by-hand = El navegador no dejó que el juego copiara esto. Selecciónalo y cópialo tú.
page-paste-by-hand = El navegador no dejó que el juego leyera el portapapeles. Pega aquí la lista de movimientos.
page-open = Abrir
page-file-unreadable = No se pudo leer ese archivo. Pega aquí la lista de movimientos.
