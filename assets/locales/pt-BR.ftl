### Portuguese (Brazil). Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = Português (Brasil)
between-sentences = { " " }
between-items = { ", " }
digit-group = .
decimal-mark = ,
least-grouped = 1000
ten-to-6 = { PLURAL($n) ->
    [one] { $n } milhão
   *[other] { $n } milhões
}
ten-to-9 = { PLURAL($n) ->
    [one] { $n } bilhão
   *[other] { $n } bilhões
}
ten-to-12 = { PLURAL($n) ->
    [one] { $n } trilhão
   *[other] { $n } trilhões
}
ten-to-15 = { PLURAL($n) ->
    [one] { $n } quatrilhão
   *[other] { $n } quatrilhões
}
ten-to-18 = { PLURAL($n) ->
    [one] { $n } quintilhão
   *[other] { $n } quintilhões
}
ten-to-21 = { PLURAL($n) ->
    [one] { $n } sextilhão
   *[other] { $n } sextilhões
}
ten-to-24 = { PLURAL($n) ->
    [one] { $n } septilhão
   *[other] { $n } septilhões
}
ten-to-27 = { PLURAL($n) ->
    [one] { $n } octilhão
   *[other] { $n } octilhões
}
ten-to-30 = { PLURAL($n) ->
    [one] { $n } nonilhão
   *[other] { $n } nonilhões
}
ten-to-33 = { PLURAL($n) ->
    [one] { $n } decilhão
   *[other] { $n } decilhões
}
ten-to-36 = { PLURAL($n) ->
    [one] { $n } undecilhão
   *[other] { $n } undecilhões
}
seconds = { PLURAL($n) ->
    [0] { $n } segundos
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
    [one] { $n } dia
   *[other] { $n } dias
}
years = { PLURAL($n) ->
    [one] { $n } ano
    [named] { $n } de anos
   *[other] { $n } anos
}
forever = uma eternidade
seconds-short = { $n } s

## Names

game-title = Torre de Hanói
plates = { PLURAL($n) ->
    [one] { $n } disco
   *[other] { $n } discos
}
pegs = { PLURAL($n) ->
    [one] { $n } pino
   *[other] { $n } pinos
}
moves = { PLURAL($n) ->
    [0] { $n } movimentos
    [one] { $n } movimento
    [named] { $n } de movimentos
   *[other] { $n } movimentos
}
rules-classic = Clássica
rules-adjacent = Adjacente
rules-cyclic = Cíclica
puzzle-pattern = com modelo
puzzle-scrambled = embaralhado
puzzle-way = de { $from } para { $to }
daily-name = Desafio de { $date }
peg-holds = Pino { $peg }: { $plates }
peg-empty = vazio
menu = Menu
close = Fechar
help = Ajuda
levels = Fases
records = Recordes
progress = Progresso
settings = Ajustes
full-screen = Tela cheia

## Moves, hints and refusals

move-played = Disco { $plate } de { $from } para { $to }
hint-move = Mova o disco { $plate } de { $from } para { $to }
hint-remaining = { PLURAL($n) ->
    [one] Falta { $n } movimento.
    [named] Faltam { $n } de movimentos.
   *[other] Faltam { $n } movimentos.
}
hint-at-most = { PLURAL($n) ->
    [one] Falta no máximo { $n } movimento.
    [named] Faltam no máximo { $n } de movimentos.
   *[other] Faltam no máximo { $n } movimentos.
}
reason-clear = O disco { $plate } tem caminho livre até { $to }.
reason-stop = { PLURAL($last) ->
    [0] O disco { $plate } vai para { $to } passando por { $via }.
    [1] O disco { $plate } vai para { $to } passando por { $via }, onde deixa o 1 passar.
   *[other] O disco { $plate } vai para { $to } passando por { $via }, onde deixa os discos 1 a { $last } passarem.
}
reason-make-way = { PLURAL($last) ->
    [1] O disco { $plate } precisa chegar a { $to }, então antes o 1 vai para { $aside }.
   *[other] O disco { $plate } precisa chegar a { $to }, então antes os discos 1 a { $last } vão para { $aside }.
}
reason-make-way-via = { PLURAL($last) ->
    [1] O disco { $plate } vai para { $to } por { $via }, então antes o 1 vai para { $aside }.
   *[other] O disco { $plate } vai para { $to } por { $via }, então antes os discos 1 a { $last } vão para { $aside }.
}
reason-make-way-for = { PLURAL($last) ->
    [1] Para liberar o disco { $other }, o { $plate } precisa chegar a { $to }, então antes o 1 vai para { $aside }.
   *[other] Para liberar o disco { $other }, o { $plate } precisa chegar a { $to }, então antes os discos 1 a { $last } vão para { $aside }.
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] Para liberar o disco { $other }, o { $plate } vai para { $to } por { $via }, então antes o 1 vai para { $aside }.
   *[other] Para liberar o disco { $other }, o { $plate } vai para { $to } por { $via }, então antes os discos 1 a { $last } vão para { $aside }.
}
reason-in-the-way = O disco { $blocker } bloqueia o disco { $plate }, que vai para { $to }.
reason-in-the-way-for = O disco { $blocker } bloqueia o { $plate }, que vai para { $to } para liberar o { $other }.
reason-avoids-cover = O disco { $plate } sai de { $from } antes que o { $cover } chegue e o cubra.
refused-list-ended = A lista termina aqui
refused-undo = Não há nada para desfazer
refused-redo = Não há nada para refazer
refused-solved = O desafio está resolvido
refused-won = Desafio resolvido. Use Desfazer ou Reiniciar para seguir.
solver-pending = Calculando a solução…
illegal-no-peg = Não existe o pino { $peg }
illegal-empty = O pino { $peg } está vazio
illegal-same-peg = O movimento começa e termina no pino { $peg }
illegal-not-on-top = No topo do pino { $peg } está o disco { $top }, não o { $named }
illegal-larger = O disco { $plate } é maior que o disco { $below }
illegal-cyclic = Regra cíclica: só de A para B, B para C, C para A
illegal-adjacent = Regra adjacente: nunca entre A e C
list-illegal-move = O movimento { $number }, de { $from } para { $to } na linha { $line }, é inválido.

## Keys: what is printed on them, and what they do

keycap-space = Espaço
keycap-enter = Enter
keycap-escape = Esc
keycap-home = Home
keycap-end = End
keycap-page-up = PgUp
keycap-page-down = PgDn
keycap-control = Ctrl
keycap-shift = Shift
key-focus = Ir a um controle
key-scroll = Rolar
key-back = Devolver, fechar ou voltar
key-help = Ajuda
key-mute = Silenciar
key-full-screen = Tela cheia
key-quit = Sair
sound-on = Som ligado
sound-off = Som desligado

## The game screen

restart = Reiniciar
undo = Desfazer
redo = Refazer
hint = Dica
next = Avançar
solve = Resolver
pause = Pausar
replay = Assistir
watch-again = Ver de novo
solve-from-here = Resolver daqui
more = Mais
dismiss = Fechar
board = Tabuleiro
resume-at = Retomar no mov. { $number }
game-taken-up = Esta partida continuou em outra janela e está no movimento { $number }.
minimum = mínimo { $n }
best-known = melhor conhecido { $n }
helped = com ajuda
costs-stars = custa estrelas
level-place = Fase { $number } de { $total }
target-heading = Monte isto
target-spoken = Monte isto: { $position }
goal-holds = Pino { $peg }, o destino: { $plates }
peg-holds-and-needs = Pino { $peg }: { $plates }. No modelo: { $target }
task-tower = Leve todos os discos para { $goal }
task-pattern = Monte o modelo
how-by-mouse = Arraste um disco, clique em dois pinos ou tecle de 1 a { $last }
how-by-one-key = Tecle 7 para A e B, 8 para A e C, 9 para B e C
how-by-touch = Arraste um disco, ou toque no pino dele e em outro
choose-a-peg = Escolha um pino para o disco { $plate }
drop-here = Solte o disco { $plate } no pino { $peg }
spare-peg = auxiliar { $peg }
move-number = Mov. { $number }
time-left = { $time } até o fim
time-to-watch = { $time } para ver o resto
solved-in = { PLURAL($n) ->
    [one] Resolvido em { $n } movimento
    [named] Resolvido em { $n } de movimentos
   *[other] Resolvido em { $n } movimentos
}
timeline = Linha do tempo
timeline-place = Movimento { $number } de { $total }
speed = Velocidade
speed-reading = { PLURAL($n) ->
    [named] { $n } de mov./s
   *[other] { $n } mov./s
}
position-spoken = Agora: { $position }
spoken-on = ligado
spoken-off = desligado
spoken-unavailable = indisponível
key-position = Dizer onde estão os discos
spoken-lifted = Disco { $plate } levantado
spoken-put-back = Disco { $plate } devolvido
title-playing = { game-title } - { $plates }, { $moves }
title-solved = { game-title } - { $plates }, { $moves }, resolvido
key-pegs = Pegar de um pino e soltar
key-one-key = Mover com uma tecla, se ativado
key-next = Avançar com o solucionador
key-solve = Resolver ou pausar
key-speed = Mais rápido, mais devagar
key-forward = Avançar um movimento
key-ends = Ir ao início ou ao fim
key-copy = Copiar os movimentos
key-paste = Assistir a uma lista copiada

## The card after a win

card = Resultado
card-perfect = Perfeito!
card-solved = Resolvido!
card-record = Novo recorde!
card-chapter = Capítulo { $n } concluído
card-chapter-end = Fim do capítulo { $n }
card-all-levels = Todas as fases concluídas!
card-last-level = Última fase vencida!
card-up-next = A seguir: { $name }
card-result = { PLURAL($n) ->
    [one] { $n } movimento em { $time }
    [named] { $n } de movimentos em { $time }
   *[other] { $n } movimentos em { $time }
}
card-minimum = É o mínimo, e sem ajuda.
card-minimum-helped = É o mínimo, com ajuda.
card-best-known = Iguala a melhor marca conhecida.
card-over = { $over } acima do mínimo de { $minimum }, sem ajuda.
card-over-helped = { $over } acima do mínimo de { $minimum }, com ajuda.
card-fewest-moves = Sua melhor marca: { $n } mov.
record-fewer-moves = { PLURAL($n) ->
    [one] { $n } movimento a menos
    [named] { $n } de movimentos a menos
   *[other] { $n } movimentos a menos
}
record-faster = { $time } mais rápido
record-slower = A { $time } do seu melhor tempo, { $best }
record-near = A menos de um décimo de segundo do seu recorde anterior
record-both = Novo recorde de movimentos e de tempo
record-moves = Novo recorde de movimentos
record-time = Novo recorde de tempo
record-helped = Tentativa com ajuda não vale recorde.
only-first-win = Só a primeira vitória de uma partida vale estrelas e recordes.
stars-earned = Estrelas: { $n } de 3
star-needs-own-moves = Para ganhar uma estrela, não use o solucionador.
star-needs-no-help = { PLURAL($n) ->
    [one] Para duas estrelas, faça { $n } movimento, sem Dica nem Aprender.
   *[other] Para duas estrelas, faça até { $n } movimentos, sem Dica nem Aprender.
}
star-needs-perfect = { PLURAL($n) ->
    [one] Para três estrelas, faça { $n } movimento, sem desfazer.
   *[other] Para três estrelas, faça { $n } movimentos, sem desfazer.
}
again = De novo
one-more-plate = Mais um disco
another-scramble = Reembaralhar
copy-puzzle = Copiar desafio
next-level = Próxima fase
next-chapter = Próximo capítulo
your-turn = Sua vez

## Review

review = Revisar
slip-heading = Deslize { $index } de { $count }, no mov. { $number }
slip-wrong-peg = O disco { $plate } foi para { $to }, mas devia ir para { $best }.
slip-wrong-plate = O disco { $plate } foi para { $to }. Era melhor levar o { $other } para { $best }.
slip-after-the-end = O disco { $plate } foi para { $to } com o desafio já resolvido.
slip-previous = Deslize anterior
slip-next = Próximo deslize
done = Pronto
try-from-here = Tentar daqui

## Lists of moves, such as a student's program prints

wasted = à toa
wasted-count = { $n } à toa
back-to-list = Voltar à lista
list-illegal = A lista quebra uma regra no movimento { $number }
list-stops-short = { PLURAL($n) ->
    [0] A lista acaba após { $n } movimentos, faltando { $left }
    [one] A lista acaba após { $n } movimento, faltando { $left }
   *[other] A lista acaba após { $n } movimentos, faltando { $left }
}
list-stops-short-at-most = { PLURAL($n) ->
    [0] A lista acaba após { $n } movimentos, faltando no máximo { $left }
    [one] A lista acaba após { $n } movimento, faltando no máximo { $left }
   *[other] A lista acaba após { $n } movimentos, faltando no máximo { $left }
}
list-solves-best-known = { PLURAL($n) ->
    [one] A lista resolve em { $n } movimento; a melhor marca conhecida é { $best }
   *[other] A lista resolve em { $n } movimentos; a melhor marca conhecida é { $best }
}
list-shortest = { PLURAL($n) ->
    [one] A lista resolve em { $n } movimento, o mínimo
   *[other] A lista resolve em { $n } movimentos, o mínimo
}
list-solves = { PLURAL($n) ->
    [one] A lista resolve em { $n } movimento; o mínimo é { $minimum }
   *[other] A lista resolve em { $n } movimentos; o mínimo é { $minimum }
}
list-earlier = Esta ainda é a lista anterior
list-first-wasted = O primeiro movimento à toa é o { $number }.
list-lines = As linhas da lista
list-plates-from-zero = O disco 0 da lista é o disco 1 aqui.
list-judged-on = { PLURAL($n) ->
    [one] Avaliada com { $n } disco
   *[other] Avaliada com { $n } discos
}
list-inferred = { PLURAL($n) ->
    [one] { $n } disco, pelo que se deduz da lista
   *[other] { $n } discos, pelo que se deduz da lista
}
list-solves-instead = { PLURAL($n) ->
    [one] Resolve { $n } disco para { $goal }: abrir
   *[other] Resolve { $n } discos para { $goal }: abrir
}
list-unreadable = Não foi possível ler a lista.
list-bad-puzzle = A lista cita um desafio que não existe.
list-too-many-moves = A lista é longa demais. O máximo de movimentos que dá para reproduzir é { $n }.
list-too-much-text = Há texto demais aqui além dos movimentos.
list-no-moves = Nenhum movimento encontrado. Cada um precisa do pino de saída e do pino de chegada.
list-broken-move = Uma linha parece um movimento, mas é diferente das outras.
list-unset-value = O programa imprimiu um valor indefinido, como None ou null.
list-other-order = A lista só é válida com os pinos, ou os números dos discos, na ordem inversa.
list-unknown-peg = Um nome na lista não indica claramente um dos pinos.
list-no-such-plate = A lista cita um disco que o desafio não tem.
list-bad-board = Um tabuleiro da lista não bate com o que veio antes.
list-see-line = Veja a linha { $line }.
list-reading = Lendo a lista…
list-unopenable = Não é possível abrir { $name } como lista de movimentos.
copy-nothing = Ainda não há movimentos para copiar
copy-too-many = { PLURAL($n) ->
    [named] Só é possível copiar até { $n } de movimentos.
   *[other] Só é possível copiar até { $n } movimentos.
}
copied-text = Copiado: { $text }
copied-moves = { PLURAL($n) ->
    [one] { $n } movimento copiado
    [named] { $n } de movimentos copiados
   *[other] { $n } movimentos copiados
}

## Trouble with stored files

file-damaged = { $what ->
    [games] O arquivo de partidas salvas está danificado.
    [records] O arquivo de recordes está danificado.
    [history] O arquivo de vitórias está danificado.
   *[settings] O arquivo de ajustes está danificado.
}
file-repaired = O que pôde ser lido está em uso.
file-kept-as = O arquivo antigo foi guardado como { $name }.
file-newer = { $what ->
    [games] O arquivo de partidas salvas é de uma versão mais nova do jogo.
    [records] O arquivo de recordes é de uma versão mais nova do jogo.
    [history] O arquivo de vitórias é de uma versão mais nova do jogo.
   *[settings] O arquivo de ajustes é de uma versão mais nova do jogo.
}
file-untouched = Ele fica intacto, e nada é salvo nele.
file-unopenable = { $what ->
    [games] Não foi possível abrir as partidas salvas.
    [records] Não foi possível abrir os recordes.
    [history] Não foi possível abrir o histórico de vitórias.
   *[settings] Não foi possível abrir os ajustes.
}
cannot-save = O jogo não consegue salvar, mas você pode continuar jogando.
cause-full = Não há mais espaço.
cause-read-only = A pasta do jogo é somente leitura ou está protegida.
cause-folder = Não é possível usar a pasta do jogo.
cause-blocked = O navegador bloqueia o armazenamento.
cause-locked = Outra cópia do jogo está usando a pasta dele.
cause-too-large = O arquivo ficaria grande demais.
cause-other = A unidade de armazenamento informou uma falha.

## Levels, chapter 1

chapter-1 = Primeiros passos
chapter-1-idea = Torres pequenas, uma ideia por vez
level-1-1 = Um disco
level-1-1-idea = Um movimento leva o disco do topo de um pino para outro.
level-1-2 = A única regra
level-1-2-idea = Um disco nunca fica sobre outro menor.
level-1-3 = O maior primeiro
level-1-3-idea = Com o maior disco no lugar, sobra um desafio menor.
level-1-4 = Três
level-1-4-idea = Para mover três discos, mova duas vezes uma torre de dois.
level-1-5 = Meio caminho
level-1-5-idea = Uma torre de três sai de qualquer pino do mesmo jeito.
level-1-6 = Quatro
level-1-6-idea = Toda torre se move em três etapas: liberar, atravessar e remontar.

## The tutorial

coach-1-1-goal = Leve o disco para o pino C.
coach-1-2-start = A única regra: um disco nunca fica sobre outro menor. Ponha o 1 em B e deixe C livre para o 2.
coach-1-2-blocked = O disco 2 não pode ficar sobre o 1, que é menor. Leve-o para C.
coach-1-2-stack = Um disco menor pode ficar sobre um maior. Ponha o disco 1 em cima.
coach-1-3-largest = Uma torre começa pela base. O disco 3 está livre e C está vazio: leve-o para lá.
coach-1-3-pair = O disco 3 não sai mais do lugar. Sobra uma torre de dois, então o 1 espera em A.
coach-1-3-finish = Termine a torre em C, de baixo para cima.
coach-1-4-plan = O disco 3 precisa chegar a C, então antes o 1 e o 2 vão para B. Comece levando o 1 para C.
coach-1-4-aside = Monte a torre de dois em B, fora do caminho do disco 3.
coach-1-4-cross = O caminho está livre para o disco 3.
coach-1-4-back = Agora leve a torre de dois de B para C, sobre o disco 3.
coach-1-5-largest = Comece pelo maior disco: o caminho dele está livre.
coach-1-5-aside = O disco 3 precisa chegar a C, então antes o 1 e o 2 vão para A.
coach-1-5-cross = O caminho está livre para o disco 3.
coach-1-5-back = Dois discos já estão no lugar. Leve os outros dois para C.
coach-1-6-plan = O disco 4 precisa de 1, 2 e 3 em B. Então o 3 precisa de 1 e 2 em C, e o 2, do 1 em B.
coach-1-6-clear = Libere: leve a torre de três para B.
coach-1-6-cross = Atravesse: leve o disco 4 para C.
coach-1-6-rebuild = Remonte: leve a torre de três para C, nas mesmas três etapas.
coach-1-6-recursion = Para mover uma torre, mova duas vezes uma menor. Isso é recursão, e vale para qualquer altura.
coach-astray = Você saiu do caminho mais curto. Continue jogando ou volte com Desfazer.

## Levels, chapter 2

chapter-2 = Fora de ordem
chapter-2-idea = Pense do maior disco para o menor
level-2-1 = Calma lá
level-2-1-idea = O destino está livre, mas o disco 3 precisa dele primeiro.
level-2-2 = No lugar
level-2-2-idea = Os discos 4 e 5 já estão no lugar: jogue como se não existissem.
level-2-3 = Espere, baixinho
level-2-3-idea = Nem sempre o menor disco se move primeiro.
level-2-4 = Falso cume
level-2-4-idea = Há três discos no destino, e os três precisam sair de lá.
level-2-5 = Zíper
level-2-5-idea = Junte duas pilhas em uma para o disco 5 poder atravessar.
level-2-6 = Espalhados
level-2-6-idea = Pergunte a cada disco, do maior ao menor, onde ele quer os menores.

## Levels, chapter 3

chapter-3 = Modelos
chapter-3-idea = Monte o modelo mostrado
level-3-1 = Espelho
level-3-1-idea = O modelo não precisa ser uma torre.
level-3-2 = Troca de lugar
level-3-2-idea = Às vezes compensa mover o maior disco duas vezes.
level-3-3 = Par ou ímpar
level-3-3-idea = Coloque primeiro o maior disco e depois distribua os outros.
level-3-4 = Clandestino
level-3-4-idea = O disco 5 se move duas vezes, depois que o 1 se junta aos outros.
level-3-5 = Sem escalas
level-3-5-idea = Parece uma troca, mas o disco 5 deve se mover só uma vez.
level-3-6 = Terços
level-3-6-idea = Os discos 3 e 4 parecem prontos, mas precisam sair e voltar.

## Levels, chapter 4

chapter-4 = Só vizinhos
chapter-4-idea = Nunca entre A e C
level-4-1 = Logo ao lado
level-4-1-idea = O disco 1 precisa ir até C para o disco 2 dar um só passo.
level-4-2 = Vaivém
level-4-2-idea = O disco 1 cruza o tabuleiro todo a cada passo do disco 2.
level-4-3 = Dê passagem
level-4-3-idea = O disco 3 espera em B enquanto os outros passam por cima.
level-4-4 = Espelho longo
level-4-4-idea = O espelho que levava 3 movimentos leva 20 entre vizinhos.
level-4-5 = Grande turnê
level-4-5-idea = O caminho mais curto passa por todas as 27 posições.
level-4-6 = Um só caminho
level-4-6-idea = Escolha bem o primeiro movimento e nunca volte atrás.

## Levels, chapter 5

chapter-5 = Mão única
chapter-5-idea = Só de A para B, B para C e C para A
level-5-1 = Volta completa
level-5-1-idea = O disco 1 dá a volta toda para pousar no disco 2.
level-5-2 = Caminho longo
level-5-2-idea = C fica a dois passos de A, até para o disco 2.
level-5-3 = Um passo atrás
level-5-3-idea = O lugar de cada disco é um pino atrás, ou seja, dois à frente.
level-5-4 = Ultrapassagem
level-5-4-idea = O disco 4 encosta em B, e a torre passa por ele.
level-5-5 = Preferencial
level-5-5-idea = Se o disco 1 sair primeiro, isso lhe custa uma volta inteira.
level-5-6 = Carrossel
level-5-6-idea = Um passo do disco 4 são duas longas viagens para os outros.

## Levels, chapter 6

chapter-6 = Mais pinos
chapter-6-idea = Mais espaço, e mais jeitos de desperdiçá-lo
level-6-1 = Com folga
level-6-1-idea = Com um quarto pino, cada disco pequeno ganha o seu.
level-6-2 = Casa cheia
level-6-2-idea = Não há pino vazio, então os discos pequenos pousam nos maiores.
level-6-3 = Dois montes
level-6-3-idea = Os pinos auxiliares acabam, e dois discos precisam dividir um.
level-6-4 = Troca de lado
level-6-4-idea = As duas pilhas se cruzam mais cedo se pares e ímpares dividem pinos.
level-6-5 = Três montes
level-6-5-idea = Para o disco 7 atravessar, os outros seis precisam dividir três pinos.
level-6-6 = O cume
level-6-6-idea = Deixe os quatro menores discos em um pino e mova o resto com os outros três.

## The rules, in the menu and in Help

rule-goal = Leve a torre ao destino, um disco por vez.
rule-pattern = Monte o modelo mostrado, um disco por vez.
rule-size = Nunca ponha um disco sobre outro menor.
rule-classic = Um disco vai de qualquer pino para qualquer outro.
rule-adjacent = Um disco só vai para o pino vizinho, nunca entre A e C.
rule-cyclic = Um disco só vai de A para B, de B para C ou de C para A.

## The menu

fewer-plates = Menos discos
more-plates = Mais discos
plates-slider = Discos
plates-unit = { PLURAL($n) ->
    [one] disco
   *[other] discos
}
minimum-pending = Calculando o mínimo…
moves-at-best = { PLURAL($n) ->
    [one] Mínimo: { $n } movimento
    [named] Mínimo: { $n }
   *[other] Mínimo: { $n } movimentos
}
moves-best-known = Melhor conhecido: { $n } mov.
your-fewest-moves = Sua melhor marca: { $n } mov.
your-best-time = Seu melhor tempo: { $time }
play-chosen = Jogar
watch-it-solve = Ver a solução
continue-game = Continuar · { $game }, mov. { $number }
unfinished-games = Partidas em aberto
level-number = Fase { $number }
todays-puzzle = Desafio do dia
todays-puzzle-done = Desafio do dia, feito
switch-release = Mudar para a nova versão
begin-tutorial = Começar o tutorial
up-next = A seguir: { $level } · { $name }
key-plates-by = Menu: mais ou menos discos
key-plates-typed = Menu: digitar quantos discos

## Variations

variations = Variações
variations-rules = Regra
variations-pegs = Pinos
variations-scrambled = Embaralhado
variations-tall = Acima de { $n } discos, a dica pode não achar o caminho mais curto, e não dá para Revisar.
variations-scramble-limit = Acima de { $n } discos embaralhados, há posições demais para explorar.
variations-three-pegs = Esta regra usa três pinos.
variations-random-start = Os discos começam em uma posição aleatória.
variations-done = Pronto

## The editor, where the player sets up a puzzle

editor = Editor
editor-title = Seu próprio desafio
editor-open = Criar desafio
editor-open-here = Editar esta posição
editor-how = Arraste qualquer disco para qualquer pino. Ele acha seu lugar na pilha.
editor-side = Posição a editar
editor-start = Início
editor-target = Modelo
editor-shuffle = Embaralhar
editor-copy-link = Copiar link
fewer-pegs = Menos pinos
more-pegs = Mais pinos
editor-solved = O início é igual ao modelo: já está resolvido.
editor-too-many = { PLURAL($n) ->
    [one] Com { $pegs } pinos, o máximo é { $n } disco, a menos que início e modelo sejam torres.
   *[other] Com { $pegs } pinos, o máximo é { $n } discos, a menos que início e modelo sejam torres.
}
editor-placed = O disco { $plate } está no pino { $peg }
key-editor = Menu: criar seu próprio desafio

## The Levels screen

stars-count = { PLURAL($n) ->
    [0] { $n } estrelas
    [one] { $n } estrela
   *[other] { $n } estrelas
}
stars-of = { $n } de { $all }
level-up-next = a próxima
level-half-played = em aberto
chapter-title = Capítulo { $number }: { $name }

## Help

how-to-play = Como jogar
help-click = Arraste um disco, ou clique no pino dele e depois em outro.
help-tap = Para mover um disco, toque no pino dele e depois em outro.
help-drag = Ou arraste o disco até o outro pino.
help-tap-again = Para devolver um disco levantado, toque de novo no pino dele.
help-tap-hint = Se não souber o que fazer, toque em Dica.
help-keys = Teclas
credits = Fontes Inter, de Rasmus Andersson, e Noto Sans CJK. Ícones do Lucide. Feito com Bevy.

## Settings

language = Idioma
language-of-system = Igual ao do sistema
language-caveat = As traduções foram feitas por um modelo de IA, e nenhum falante nativo as revisou.
language-not-loaded = Não foi possível carregar esse idioma. Verifique sua conexão e escolha-o de novo.
back-to-settings = Voltar aos Ajustes
volume = Volume
volume-percent = { $n }%
mute = Silenciar
theme = Tema
theme-system = Sistema
theme-dark = Escuro
theme-light = Claro
theme-high-contrast = Alto contraste
interface-size = Tamanho da interface
interface-size-title = Tamanho da interface, até onde couber
size-small = Pequeno
size-normal = Normal
size-large = Grande
size-largest = Máximo
plate-numbers = Numerar discos
reduced-motion = Menos animação
show-clock = Mostrar o relógio
one-key-setting = Mover com uma tecla: 7, 8, 9

## Progress: the daily puzzles

daily-puzzle = Desafio diário
days-running = { PLURAL($n) ->
    [one] { $n } dia seguido
   *[other] { $n } dias seguidos
}
days-running-best = melhor série { $n }
calendar-month = { $month ->
    [January] Janeiro de { $year }
    [February] Fevereiro de { $year }
    [March] Março de { $year }
    [April] Abril de { $year }
    [May] Maio de { $year }
    [June] Junho de { $year }
    [July] Julho de { $year }
    [August] Agosto de { $year }
    [September] Setembro de { $year }
    [October] Outubro de { $year }
    [November] Novembro de { $year }
   *[December] Dezembro de { $year }
}
calendar-weekday = { $day ->
    [Mon] S
    [Tue] T
    [Wed] Q
    [Thu] Q
    [Fri] S
    [Sat] S
   *[Sun] D
}
month-previous = Mês anterior
month-next = Próximo mês
day-result-minimum = { PLURAL($n) ->
    [one] { $n } movimento, o mínimo, em { $time }
   *[other] { $n } movimentos, o mínimo, em { $time }
}
day-result-over = { PLURAL($n) ->
    [one] { $n } movimento (mínimo { $minimum }) em { $time }
   *[other] { $n } movimentos (mínimo { $minimum }) em { $time }
}
day-not-solved = Ainda não resolvido
day-next = o próximo chega em { $time }
day-play-again = Jogar de novo
finish-yesterday = Terminar o desafio de ontem
share-result = Compartilhar
copied-result = Resultado copiado

## Progress: records and past wins

records-none = Nenhum ainda.
records-puzzle = Desafio
records-moves = Menos mov.
records-wins = Vitórias
records-time = Melhor tempo
records-over = { $moves } de { $minimum }
best-time = melhor { $time }
wins-last-five = últimas cinco { $time }
wins-count = { PLURAL($n) ->
    [0] { $n } vitórias
    [one] { $n } vitória
   *[other] { $n } vitórias
}
wins-none = Suas próximas vitórias neste desafio vão aparecer aqui.
wins-since = Desde { $date }
wins-at-minimum = o mínimo
wins-over-minimum = mais movimentos
one-key-mark = uma tecla
records-terms = Para marcar um recorde, vença a partir de uma torre, sem dicas, sem o solucionador e sem o painel Aprender.

## Progress: a copy of it, as a file

backup-save = Salvar cópia
backup-bring-in = Importar cópia
backup-added = Cópia importada. Resultados melhores: { $results }. Vitórias: { $wins }. Partidas em aberto: { $games }.
backup-nothing-new = Essa cópia não traz nada de novo.
backup-games-left-out = Partidas em aberto deixadas de fora: { $n }. Só cabem { $limit }.
backup-foreign = Esse arquivo não é uma cópia do seu progresso.
backup-damaged = Essa cópia está danificada.
backup-newer = Essa cópia é de uma versão mais nova do jogo.
backup-too-large = Esse arquivo é grande demais para ser uma cópia do seu progresso.
backup-unchanged = Nada foi alterado.
file-saved = Arquivo salvo
file-not-saved = Não foi possível salvar o arquivo.
file-not-read = Não foi possível ler esse arquivo.
file-no-dialog = Este sistema não abriu o seletor de arquivos. Em um terminal, use “hanoi export FILE” ou “hanoi import FILE”.

## More

more-copy-moves = Copiar os movimentos
more-paste-moves = Colar lista de movimentos

## Go to a move

go-to-a-move = Ir a um movimento
key-go-to = Ir a um movimento
go-to-field = Número do movimento
go-to-range = Digite um número de 0 a { $last }.
go-to-past-the-end = Passou do fim. O último movimento é o { $last }.
go-to-not-a-number = O texto colado não é um número de movimento.
go-to-paste = Colar um número
go-to-erase = Apagar
go-to-go = Ir

## Learn: the panel

learn = Aprender
learn-panel = Painel Aprender
learn-tabs = Abas
learn-recursion = Recursão
learn-map = Mapa
learn-counter = Contador
key-learn = Abrir ou fechar Aprender
key-step = Dar um passo do algoritmo
key-step-back = Voltar um passo
learn-best-move = Daqui, um dos melhores movimentos é o disco { $plate } de { $from } para { $to }.
learn-solved = Todos os discos estão no lugar.

## Learn: the procedure

learn-step = Passo
learn-step-back = Voltar
learn-finish-call = Concluir chamada
learn-leave-list = Sair da lista
learn-call-not-played = A partida veio por outro caminho, então não dá para voltar a essa chamada.
learn-code-enter = mover({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = se { $n } é 0: retornar
learn-code-call = mover({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = levar disco { $n }: { $from } → { $to }
learn-code-return = retornar
learn-code-from = de
learn-code-to = para
learn-code-spare = aux
learn-tree = Árvore de chamadas
learn-tree-about = Cada barra é uma chamada, da largura dos seus movimentos. Escolha uma para ir até ela.
learn-calls-above = { PLURAL($n) ->
    [one] ↑ mais { $n } chamada na pilha, acima destas
   *[other] ↑ mais { $n } chamadas na pilha, acima destas
}
learn-call-moves = Movimentos { $first } a { $last }
learn-call-brief = { PLURAL($n) ->
    [0] { $n } discos  { $from } → { $to }
    [one] { $n } disco  { $from } → { $to }
   *[other] { $n } discos  { $from } → { $to }
}
learn-line-enter = { PLURAL($n) ->
    [0] Esta chamada deve mover { $n } discos de { $from } para { $to }, com { $spare } como auxiliar.
    [one] Esta chamada deve mover { $n } disco de { $from } para { $to }, com { $spare } como auxiliar.
   *[other] Esta chamada deve mover { $n } discos de { $from } para { $to }, com { $spare } como auxiliar.
}
learn-line-empty = Aqui n é 0, então não há nada para mover.
learn-line-test = Aqui n é { $n }, então há trabalho a fazer.
learn-line-clear = { PLURAL($last) ->
    [0] Não há disco menor que o { $plate }, então a chamada interna não tem o que mover.
    [1] Primeiro o disco 1 vai para o auxiliar, { $spare }, liberando o disco { $plate }.
   *[other] Primeiro os discos 1 a { $last } vão para o auxiliar, { $spare }, liberando o disco { $plate }.
}
learn-line-cleared = A chamada interna retornou, e o disco { $plate } tem caminho livre até { $to }.
learn-line-carry = Com o caminho livre, o disco { $plate } vai de { $from } para { $to }.
learn-line-rebuild = { PLURAL($last) ->
    [0] Não há disco menor que o { $plate }, então a chamada interna não tem o que mover.
    [1] Depois o disco 1 vai do auxiliar, { $spare }, para cima do disco { $plate }.
   *[other] Depois os discos 1 a { $last } vão do auxiliar, { $spare }, para cima do disco { $plate }.
}
learn-line-return = { PLURAL($n) ->
    [1] O disco 1 está em { $to }, então esta chamada terminou.
   *[other] Os discos 1 a { $n } estão em { $to }, então esta chamada terminou.
}
learn-all-returned = Todas as chamadas retornaram.

## Learn: a position that the procedure does not reach

learn-off-this-way = Indo de { $from } para { $to }, o algoritmo nunca passa por esta posição. Então pense do maior disco para o menor:
learn-plan-from-here = O início não é uma torre, então o plano parte desta posição. Pense do maior disco para o menor:
learn-plan-towers = Após cada um destes movimentos, os discos menores seguem como uma torre, pela recursão de sempre.
learn-goal = O disco { $plate } deve ir a { $to }
learn-goal-waits = { PLURAL($last) ->
    [1] antes, o 1 em { $spare }
   *[other] antes, do 1 ao { $last } em { $spare }
}
learn-goal-is-next = e pode: agora, { $from } → { $to }
learn-goal-is-best = e pode: o melhor é { $from } → { $to }
learn-more-goals = { PLURAL($n) ->
    [one] … mais { $n } objetivo …
   *[other] … mais { $n } objetivos …
}

## Learn: four pegs or more

learn-stages = As três etapas
learn-stage-park = 1. Guarde { $plates }
learn-stage-carry = 2. Leve { $plates }
learn-stage-return = 3. Traga { $plates }
learn-stage-plate = o disco { $plate }
learn-stage-plates = os discos { $first } a { $last }

## Learn: a list of moves against the procedure

learn-list-differs = A lista se afasta do algoritmo no movimento { $number }: ela faz { $listed }, e o algoritmo, { $ideal }.
learn-list-illegal = A lista se afasta do algoritmo no movimento { $number }, que é inválido.
learn-list-goes-on = A lista continua com o movimento { $number }, depois que o algoritmo terminou.
learn-list-stops-short = { PLURAL($n) ->
    [0] A lista acaba após { $n } movimentos, antes de o algoritmo terminar.
    [one] A lista acaba após { $n } movimento, antes de o algoritmo terminar.
   *[other] A lista acaba após { $n } movimentos, antes de o algoritmo terminar.
}
learn-list-agrees = Daqui até o fim dela, a lista faz os movimentos do algoritmo.

## Learn: the Map

learn-map-picture = Mapa das posições
learn-map-you = você
learn-map-start = início
learn-map-goal = destino
learn-map-target = modelo
learn-map-trail = rastro
learn-map-way = menor caminho
learn-map-about = Cada ponto é uma posição, e cada linha, um movimento.
learn-map-corners = Os cantos são as torres em A, B e C.
learn-map-part = Aqui os discos 1 a { $last } se movem e os outros não. O triângulo pequeno situa esta parte no todo.

## Learn: the Counter

learn-count = Mov. ideal { $number } em binário
learn-count-is-off = Esta posição está fora do caminho ideal. Daqui em diante, a contagem e a regra à mão não valem.
learn-bit-names-plate = O bit que acende indica o disco.
learn-bit-last = O bit { $plate } acendeu: esse movimento é do disco { $plate }.
learn-bit-next = O próximo bit a acender é o { $plate }: é a vez do disco { $plate }.
learn-bits-all-on = Todos os bits acesos: resolvido.
learn-by-hand = À mão, sem recursão, alterne:
learn-rule-smallest = Avance o disco 1 no círculo dele: { $first } → { $second } → { $third } → { $first }
learn-rule-other = Faça o único outro movimento válido
learn-rule-now = Agora

## The board

board-goal = { $peg } · destino
board-best = melhor
board-you-played = você jogou

## The desktop's clipboard

clipboard-out-of-reach = Este sistema não deixa o jogo usar a área de transferência.
clipboard-not-written = Nada foi copiado: a área de transferência não aceitou.
clipboard-not-read = A área de transferência não tem texto ou não pode ser lida. Copie antes uma lista de movimentos.

## In a browser

full-screen-refused = O navegador não permite tela cheia aqui.
address-bad = Não foi possível abrir este link.
address-bad-value = Nele, “{ $name }” não pode ser “{ $value }”.
address-out-of-range = Nele, “{ $name }” deve ser um número de { $least } a { $most }, não “{ $value }”.
address-repeated = Ele traz “{ $name }” duas vezes.
address-conflict = Nele, “{ $name }” e “{ $other }” não podem vir juntos.
address-too-many-to-search = Com { $pegs } pinos, só uma torre inteira pode ter mais de { $limit } discos, e ele pede { $plates }. Os outros desafios têm posições demais para explorar.
address-solved = O desafio dele já está resolvido.
address-needs-file = Um link não pode abrir um arquivo. Cole a lista de movimentos ou solte o arquivo dela aqui.

## The web page around the game

page-loading = Carregando
page-reload = Recarregar
page-no-graphics = Este jogo precisa de WebGL2 com buffers de cor de ponto flutuante, que este navegador não tem ou desativou.
page-not-loaded = Não foi possível carregar o jogo. Verifique sua conexão e recarregue.
page-stalled = O carregamento parou. Verifique sua conexão e espere ou recarregue.
page-graphics-failed = Os gráficos do navegador falharam. Recarregue para continuar.
page-crashed = Algo deu errado, e o jogo parou. Recarregue para continuar.
page-copy-by-hand = O navegador não deixou o jogo copiar isto. Selecione o texto e copie por conta própria.
page-paste-by-hand = O navegador não deixou o jogo ler a área de transferência. Cole a lista de movimentos aqui.
page-open = Abrir
page-file-unreadable = Não foi possível ler esse arquivo. Cole a lista de movimentos aqui.
