### French. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = Français
between-sentences = { " " }
between-items = { ", " }
digit-group = {"\u00A0"}
decimal-mark = ,
least-grouped = 1000
ten-to-6 = { PLURAL($n) ->
    [one] { $n } million
   *[other] { $n } millions
}
ten-to-9 = { PLURAL($n) ->
    [one] { $n } milliard
   *[other] { $n } milliards
}
ten-to-12 = { PLURAL($n) ->
    [one] { $n } billion
   *[other] { $n } billions
}
ten-to-15 = { PLURAL($n) ->
    [one] { $n } billiard
   *[other] { $n } billiards
}
ten-to-18 = { PLURAL($n) ->
    [one] { $n } trillion
   *[other] { $n } trillions
}
ten-to-21 = { PLURAL($n) ->
    [one] { $n } trilliard
   *[other] { $n } trilliards
}
ten-to-24 = { PLURAL($n) ->
    [one] { $n } quadrillion
   *[other] { $n } quadrillions
}
ten-to-27 = { PLURAL($n) ->
    [one] { $n } quadrilliard
   *[other] { $n } quadrilliards
}
ten-to-30 = { PLURAL($n) ->
    [one] { $n } quintillion
   *[other] { $n } quintillions
}
ten-to-33 = { PLURAL($n) ->
    [one] { $n } quintilliard
   *[other] { $n } quintilliards
}
ten-to-36 = { PLURAL($n) ->
    [one] { $n } sextillion
   *[other] { $n } sextillions
}
seconds = { PLURAL($n) ->
    [one] { $n } seconde
   *[other] { $n } secondes
}
minutes = { PLURAL($n) ->
    [one] { $n } minute
   *[other] { $n } minutes
}
hours = { PLURAL($n) ->
    [one] { $n } heure
   *[other] { $n } heures
}
days = { PLURAL($n) ->
    [one] { $n } jour
   *[other] { $n } jours
}
years = { PLURAL($n) ->
    [one] { $n } an
    [named] { $n } d’années
   *[other] { $n } ans
}
forever = une éternité
seconds-short = { $n } s

## Names

game-title = Tours de Hanoï
plates = { PLURAL($n) ->
    [one] { $n } disque
   *[other] { $n } disques
}
pegs = { PLURAL($n) ->
    [one] { $n } tige
   *[other] { $n } tiges
}
moves = { PLURAL($n) ->
    [one] { $n } coup
    [named] { $n } de coups
   *[other] { $n } coups
}
rules-classic = Classique
rules-adjacent = Voisins
rules-cyclic = Cyclique
puzzle-pattern = vers un motif
puzzle-scrambled = en désordre
puzzle-way = de { $from } à { $to }
daily-name = Défi du { $date }
peg-holds = Tige { $peg } : { $plates }
peg-empty = vide
menu = Menu
close = Fermer
help = Aide
levels = Niveaux
records = Records
progress = Progrès
settings = Réglages
full-screen = Plein écran

## Moves, hints and refusals

move-played = Disque { $plate } de { $from } à { $to }
hint-move = Déplace le disque { $plate } de { $from } à { $to }
hint-remaining = { PLURAL($n) ->
    [one] Il reste { $n } coup.
    [named] Il reste { $n } de coups.
   *[other] Il reste { $n } coups.
}
hint-at-most = { PLURAL($n) ->
    [one] Il reste au plus { $n } coup.
    [named] Il reste au plus { $n } de coups.
   *[other] Il reste au plus { $n } coups.
}
reason-clear = La voie vers { $to } est libre pour le disque { $plate }.
reason-stop = { PLURAL($last) ->
    [0] Le disque { $plate } va en { $to } en passant par { $via }.
    [1] Le disque { $plate } va en { $to } en passant par { $via }, où il laisse passer le 1.
   *[other] Le disque { $plate } va en { $to } en passant par { $via }, où il laisse passer les disques 1 à { $last }.
}
reason-make-way = { PLURAL($last) ->
    [1] Le disque { $plate } doit aller en { $to }, donc le 1 va d’abord en { $aside }.
   *[other] Le disque { $plate } doit aller en { $to }, donc les disques 1 à { $last } vont d’abord en { $aside }.
}
reason-make-way-via = { PLURAL($last) ->
    [1] Le disque { $plate } va en { $to } via { $via }, donc le 1 va d’abord en { $aside }.
   *[other] Le disque { $plate } va en { $to } via { $via }, donc les disques 1 à { $last } vont d’abord en { $aside }.
}
reason-make-way-for = { PLURAL($last) ->
    [1] Pour dégager la voie du disque { $other }, le { $plate } doit aller en { $to }, donc le 1 va d’abord en { $aside }.
   *[other] Pour dégager la voie du disque { $other }, le { $plate } doit aller en { $to }, donc les disques 1 à { $last } vont d’abord en { $aside }.
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] Pour dégager la voie du disque { $other }, le { $plate } va en { $to } par { $via }, donc le 1 va d’abord en { $aside }.
   *[other] Pour dégager la voie du disque { $other }, le { $plate } va en { $to } par { $via }, donc les disques 1 à { $last } vont d’abord en { $aside }.
}
reason-in-the-way = Le disque { $blocker } gêne le disque { $plate }, qui va en { $to }.
reason-in-the-way-for = Le disque { $blocker } gêne le { $plate }, qui va en { $to } pour dégager la voie du { $other }.
reason-avoids-cover = Le disque { $plate } quitte { $from } avant que le { $cover } ne vienne le couvrir.
refused-list-ended = La liste s’arrête ici
refused-undo = Il n’y a rien à annuler
refused-redo = Il n’y a rien à rétablir
refused-solved = Le défi est résolu
refused-won = Le défi est résolu. Pour continuer : Annuler ou Rejouer.
solver-pending = Calcul de la solution…
illegal-no-peg = Il n’y a pas de tige { $peg }
illegal-empty = La tige { $peg } est vide
illegal-same-peg = Le coup commence et finit sur la tige { $peg }
illegal-not-on-top = En haut de la tige { $peg }, c’est le disque { $top }, pas le { $named }
illegal-larger = Le disque { $plate } est plus grand que le { $below }
illegal-cyclic = Règle cyclique : seulement de A à B, de B à C, de C à A
illegal-adjacent = Règle des voisins : jamais entre A et C
list-illegal-move = Le coup { $number }, de { $from } à { $to } à la ligne { $line }, est interdit.

## Keys

keycap-space = Espace
keycap-enter = Entrée
keycap-escape = Échap
keycap-home = Début
keycap-end = Fin
keycap-page-up = Pg↑
keycap-page-down = Pg↓
keycap-control = Ctrl
keycap-shift = Maj
key-focus = Atteindre un bouton
key-scroll = Faire défiler
key-back = Reposer, fermer ou revenir
key-help = Aide
key-mute = Couper le son
key-full-screen = Plein écran
key-quit = Quitter
sound-on = Son activé
sound-off = Son coupé

## The game screen

restart = Rejouer
undo = Annuler
redo = Rétablir
hint = Indice
next = Suivant
solve = Résoudre
pause = Pause
replay = Lecture
watch-again = Revoir
solve-from-here = Résoudre d’ici
more = Plus
dismiss = Masquer
board = Plateau
resume-at = Reprendre au coup { $number }
game-taken-up = Cette partie a continué dans une autre fenêtre et en est au coup { $number }.
minimum = minimum { $n }
best-known = meilleur connu { $n }
helped = avec aide
costs-stars = coûte des étoiles
level-place = Niveau { $number } sur { $total }
target-heading = Modèle
target-spoken = Modèle à construire : { $position }
goal-holds = Tige { $peg }, le but : { $plates }
peg-holds-and-needs = Tige { $peg } : { $plates }. Sur le modèle : { $target }
task-tower = Amène tous les disques en { $goal }
task-pattern = Reproduis le modèle
how-by-mouse = Fais glisser un disque, clique sur deux tiges ou tape 1 à { $last }
how-by-one-key = Tape 7 pour A et B, 8 pour A et C, 9 pour B et C
how-by-touch = Fais glisser un disque, ou touche sa tige puis une autre
choose-a-peg = Choisis une tige pour le disque { $plate }
drop-here = Poser le disque { $plate } sur la tige { $peg }
spare-peg = relais { $peg }
move-number = Coup { $number }
time-left = encore { $time }
time-to-watch = { $time } pour voir la suite
solved-in = { PLURAL($n) ->
    [one] Résolu en { $n } coup
    [named] Résolu en { $n } de coups
   *[other] Résolu en { $n } coups
}
timeline = Chronologie
timeline-place = Coup { $number } sur { $total }
speed = Vitesse
speed-reading = { PLURAL($n) ->
    [one] { $n } coup / s
    [named] { $n } de coups / s
   *[other] { $n } coups / s
}
position-spoken = Position : { $position }
spoken-on = activé
spoken-off = désactivé
spoken-unavailable = indisponible
key-position = Dire où sont les disques
spoken-lifted = Disque { $plate } soulevé
spoken-put-back = Disque { $plate } reposé
title-playing = { game-title } - { $plates }, { $moves }
title-solved = { game-title } - { $plates }, { $moves }, résolu
key-pegs = Soulever, puis poser
key-one-key = Coups à une touche, si activés
key-next = Coup suivant de l’ordinateur
key-solve = Résoudre, ou pause
key-speed = Plus vite, moins vite
key-forward = Avancer d’un coup
key-ends = Début, fin de la chronologie
key-copy = Copier les coups joués
key-paste = Lire une liste copiée

## The card after a win

card = Résultat
card-perfect = Parfait !
card-solved = Résolu !
card-record = Nouveau record !
card-chapter = Chapitre { $n } terminé
card-chapter-end = Fin du chapitre { $n }
card-all-levels = Tous les niveaux réussis !
card-last-level = Dernier niveau réussi !
card-up-next = À suivre : { $name }
card-result = { PLURAL($n) ->
    [one] { $n } coup en { $time }
    [named] { $n } de coups en { $time }
   *[other] { $n } coups en { $time }
}
card-minimum = C’est le minimum, sans aide.
card-minimum-helped = C’est le minimum, avec de l’aide.
card-best-known = Cela égale le meilleur résultat connu.
card-over = { $over } de plus que le minimum ({ $minimum }), sans aide.
card-over-helped = { $over } de plus que le minimum ({ $minimum }), avec de l’aide.
card-fewest-moves = Ton record de coups : { $n }
record-fewer-moves = { PLURAL($n) ->
    [one] { $n } coup de moins
    [named] { $n } de coups de moins
   *[other] { $n } coups de moins
}
record-faster = { $time } de moins
record-slower = À { $time } de ton meilleur temps ({ $best })
record-near = À moins d’un dixième de seconde de ton précédent record
record-both = Nouveau record de coups et de temps
record-moves = Nouveau record de coups
record-time = Nouveau record de temps
record-helped = Avec de l’aide, pas de record.
only-first-win = Seule la première victoire d’une partie compte pour les étoiles et les records.
stars-earned = Étoiles : { $n } sur 3
star-needs-own-moves = Pour une étoile, ne laisse aucun coup à l’ordinateur.
star-needs-no-help = { PLURAL($n) ->
    [one] Pour deux étoiles : { $n } coup, sans Indice ni Leçon.
   *[other] Pour deux étoiles : { $n } coups au plus, sans Indice ni Leçon.
}
star-needs-perfect = { PLURAL($n) ->
    [one] Pour trois étoiles : { $n } coup, sans annuler.
   *[other] Pour trois étoiles : { $n } coups, sans annuler.
}
again = Rejouer
one-more-plate = Un disque de plus
another-scramble = Autre mélange
copy-puzzle = Copier le défi
next-level = Niveau suivant
next-chapter = Chapitre suivant
your-turn = À toi

## Review

review = Analyse
slip-heading = Erreur { $index } sur { $count }, au coup { $number }
slip-wrong-peg = Le disque { $plate } est allé en { $to } au lieu de { $best }.
slip-wrong-plate = Le disque { $plate } est allé en { $to }. Un coup optimal : le { $other } en { $best }.
slip-after-the-end = Le disque { $plate } est allé en { $to } alors que le défi était déjà résolu.
slip-previous = Erreur précédente
slip-next = Erreur suivante
done = Terminé
try-from-here = Essayer d’ici

## Lists of moves

wasted = inutile
wasted-count = { PLURAL($n) ->
    [one] { $n } inutile
   *[other] { $n } inutiles
}
back-to-list = Retour à la liste
list-illegal = La liste enfreint une règle au coup { $number }
list-stops-short = { PLURAL($n) ->
    [one] La liste s’arrête après { $n } coup ; il en manque { $left }
   *[other] La liste s’arrête après { $n } coups ; il en manque { $left }
}
list-stops-short-at-most = { PLURAL($n) ->
    [one] La liste s’arrête après { $n } coup ; il en manque au plus { $left }
   *[other] La liste s’arrête après { $n } coups ; il en manque au plus { $left }
}
list-solves-best-known = { PLURAL($n) ->
    [one] La liste le résout en { $n } coup ; le meilleur connu est { $best }
   *[other] La liste le résout en { $n } coups ; le meilleur connu est { $best }
}
list-shortest = { PLURAL($n) ->
    [one] La liste le résout en { $n } coup, le minimum
   *[other] La liste le résout en { $n } coups, le minimum
}
list-solves = { PLURAL($n) ->
    [one] La liste le résout en { $n } coup ; le minimum est { $minimum }
   *[other] La liste le résout en { $n } coups ; le minimum est { $minimum }
}
list-earlier = C’est toujours la liste précédente
list-first-wasted = Le coup { $number } est le premier coup inutile.
list-lines = Les lignes de la liste
list-plates-from-zero = Le disque 0 de la liste est ici le 1.
list-judged-on = { PLURAL($n) ->
    [one] Évaluée avec { $n } disque
   *[other] Évaluée avec { $n } disques
}
list-inferred = { PLURAL($n) ->
    [one] { $n } disque, d’après la liste
   *[other] { $n } disques, d’après la liste
}
list-solves-instead = { PLURAL($n) ->
    [one] Elle résout { $n } disque vers { $goal } : ouvrir
   *[other] Elle résout { $n } disques vers { $goal } : ouvrir
}
list-unreadable = Impossible de lire la liste.
list-bad-puzzle = La liste indique un défi qui n’existe pas.
list-too-many-moves = { PLURAL($n) ->
    [named] La liste est trop longue. On peut lire au plus { $n } de coups.
   *[other] La liste est trop longue. On peut lire au plus { $n } coups.
}
list-too-much-text = Il y a ici trop de texte qui ne décrit pas de coups.
list-no-moves = Aucun coup trouvé. Chacun doit donner sa tige de départ et sa tige d’arrivée.
list-broken-move = Une ligne ressemble à un coup, mais diffère des autres.
list-unset-value = Le programme a affiché une valeur non définie, comme None ou null.
list-other-order = La liste n’est valide qu’en inversant l’ordre de ses tiges ou de ses numéros de disques.
list-unknown-peg = Un nom de la liste ne désigne pas clairement une tige.
list-no-such-plate = La liste cite un disque absent de ce défi.
list-bad-board = Un plateau de la liste ne découle pas de ce qui précède.
list-see-line = Voir la ligne { $line }.
list-reading = Lecture de la liste…
list-unopenable = Impossible d’ouvrir { $name } comme liste de coups.
copy-nothing = Il n’y a encore aucun coup à copier
copy-too-many = { PLURAL($n) ->
    [named] On peut copier au plus { $n } de coups.
   *[other] On peut copier au plus { $n } coups.
}
copied-text = Copié : { $text }
copied-moves = { PLURAL($n) ->
    [one] { $n } coup copié
   *[other] { $n } coups copiés
}

## Trouble with stored files

file-damaged = { $what ->
    [games] Le fichier des parties est endommagé.
    [records] Le fichier des records est endommagé.
    [history] Le fichier des victoires est endommagé.
   *[settings] Le fichier des réglages est endommagé.
}
file-repaired = Ce qui a pu être lu est utilisé.
file-kept-as = L’ancien fichier est conservé sous le nom { $name }.
file-newer = { $what ->
    [games] Le fichier des parties vient d’une version plus récente du jeu.
    [records] Le fichier des records vient d’une version plus récente du jeu.
    [history] Le fichier des victoires vient d’une version plus récente du jeu.
   *[settings] Le fichier des réglages vient d’une version plus récente du jeu.
}
file-untouched = Il reste intact, et rien n’y est enregistré.
file-unopenable = { $what ->
    [games] Impossible d’ouvrir les parties enregistrées.
    [records] Impossible d’ouvrir les records.
    [history] Impossible d’ouvrir l’historique des victoires.
   *[settings] Impossible d’ouvrir les réglages.
}
cannot-save = Le jeu ne peut pas enregistrer, mais tu peux continuer à jouer.
cause-full = Il n’y a plus de place.
cause-read-only = Le dossier du jeu est en lecture seule ou protégé.
cause-folder = Le dossier du jeu est inutilisable.
cause-blocked = Le navigateur bloque le stockage.
cause-locked = Une autre copie du jeu utilise son dossier.
cause-too-large = Le fichier serait trop gros.
cause-other = Le support de stockage a signalé une erreur.

## Levels, chapter 1

chapter-1 = Premiers pas
chapter-1-idea = De petites tours, une idée à la fois
level-1-1 = Un disque
level-1-1-idea = Un coup déplace le disque du haut d’une tige vers une autre.
level-1-2 = La règle d’or
level-1-2-idea = Un disque ne va jamais sur un plus petit.
level-1-3 = Le grand d’abord
level-1-3-idea = Une fois le plus grand disque placé, il reste un défi plus petit.
level-1-4 = Trois
level-1-4-idea = Pour déplacer trois disques, déplace deux fois une tour de deux.
level-1-5 = À mi-chemin
level-1-5-idea = Une tour de trois se déplace de la même façon depuis chaque tige.
level-1-6 = Quatre
level-1-6-idea = Toute tour se déplace en trois étapes : dégager, traverser, rebâtir.

## The tutorial

coach-1-1-goal = Amène le disque sur la tige C.
coach-1-2-start = La règle d’or : un disque ne va jamais sur un plus petit. Pose le 1 en B, pour garder C pour le 2.
coach-1-2-blocked = Le disque 2 ne peut pas aller sur le 1, plus petit. Amène-le en C.
coach-1-2-stack = Un petit disque peut aller sur un plus grand. Pose le 1 dessus.
coach-1-3-largest = Une tour se bâtit par le bas. Le disque 3 est libre et C est vide : amène-le en C.
coach-1-3-pair = Le disque 3 est placé pour de bon. Il reste une tour de deux, donc le 1 s’écarte en A.
coach-1-3-finish = Termine la tour en C, de bas en haut.
coach-1-4-plan = Le disque 3 doit aller en C, donc le 1 et le 2 vont d’abord en B. Commence par le 1 en C.
coach-1-4-aside = Bâtis la tour de deux en B, pour ne pas gêner le disque 3.
coach-1-4-cross = La voie est libre pour le disque 3.
coach-1-4-back = Déplace maintenant la tour de deux de B à C, sur le disque 3.
coach-1-5-largest = Commence par le plus grand disque : sa voie est libre.
coach-1-5-aside = Le disque 3 doit aller en C, donc le 1 et le 2 vont d’abord en A.
coach-1-5-cross = La voie est libre pour le disque 3.
coach-1-5-back = Deux disques sont placés pour de bon. Amène les deux autres en C.
coach-1-6-plan = Pour le disque 4, il faut 1 à 3 en B. Donc pour le 3, 1 et 2 en C ; et pour le 2, le 1 en B.
coach-1-6-clear = Dégager : déplace la tour de trois en B.
coach-1-6-cross = Traverser : amène le disque 4 en C.
coach-1-6-rebuild = Rebâtir : déplace la tour de trois en C, avec les trois mêmes étapes.
coach-1-6-recursion = Déplacer une tour, c’est en déplacer deux fois une plus petite : la récursivité résout toute hauteur.
coach-astray = Tu as quitté le plus court chemin. Continue, ou reviens avec Annuler.

## Levels, chapter 2

chapter-2 = En désordre
chapter-2-idea = Raisonne à partir du plus grand disque
level-2-1 = Pas si vite
level-2-1-idea = Le but est libre, mais le disque 3 en a besoin d’abord.
level-2-2 = Bien installés
level-2-2-idea = Les disques 4 et 5 sont placés pour de bon : joue comme s’ils n’étaient pas là.
level-2-3 = Attends, petit
level-2-3-idea = Le plus petit disque ne bouge pas toujours en premier.
level-2-4 = Faux sommet
level-2-4-idea = Trois disques sont sur le but, et tous trois doivent le quitter.
level-2-5 = Fusion
level-2-5-idea = Réunis deux piles en une pour que le disque 5 puisse traverser.
level-2-6 = Pagaille
level-2-6-idea = Demande à chaque disque, en partant du plus grand, où il veut les plus petits.

## Levels, chapter 3

chapter-3 = Motifs
chapter-3-idea = Reproduis le modèle
level-3-1 = Miroir
level-3-1-idea = Le modèle n’est pas forcément une tour.
level-3-2 = Échange
level-3-2-idea = Parfois, le plus grand disque gagne à bouger deux fois.
level-3-3 = Pair et impair
level-3-3-idea = Place d’abord le plus grand disque, puis distribue les autres.
level-3-4 = Clandestin
level-3-4-idea = Le disque 5 bouge deux fois, quand le 1 a rejoint les autres.
level-3-5 = Tout droit
level-3-5-idea = On dirait un échange, mais le disque 5 ne doit bouger qu’une fois.
level-3-6 = Trois tiers
level-3-6-idea = Les disques 3 et 4 semblent placés, mais ils doivent partir et revenir.

## Levels, chapter 4

chapter-4 = Entre voisins
chapter-4-idea = Jamais entre A et C
level-4-1 = La porte à côté
level-4-1-idea = Le disque 1 doit aller jusqu’en C pour que le 2 fasse un pas.
level-4-2 = Navette
level-4-2-idea = Le disque 1 traverse tout le plateau à chaque pas du 2.
level-4-3 = Saute-mouton
level-4-3-idea = Le disque 3 attend en B pendant que les autres passent dessus.
level-4-4 = Long miroir
level-4-4-idea = Le miroir prenait 3 coups. Entre voisins, il en prend 20.
level-4-5 = Grand voyage
level-4-5-idea = Le plus court chemin passe par chacune des 27 positions.
level-4-6 = Une seule route
level-4-6-idea = Choisis bien le premier coup, puis ne fais jamais demi-tour.

## Levels, chapter 5

chapter-5 = Sens unique
chapter-5-idea = Seulement de A à B, de B à C et de C à A
level-5-1 = La boucle
level-5-1-idea = Le disque 1 fait un tour complet pour se poser sur le 2.
level-5-2 = Le long chemin
level-5-2-idea = C est à deux pas de A, même pour le disque 2.
level-5-3 = Marche arrière
level-5-3-idea = Chaque disque doit reculer d’une tige, donc avancer de deux.
level-5-4 = Dépassement
level-5-4-idea = Le disque 4 se range en B, et la tour le double.
level-5-5 = Priorité
level-5-5-idea = Si le disque 1 part le premier, cela lui coûte un tour entier.
level-5-6 = Manège
level-5-6-idea = Un pas du disque 4, c’est deux longs voyages pour les autres.

## Levels, chapter 6

chapter-6 = Plus de tiges
chapter-6-idea = Plus de place, et plus de façons de la gâcher
level-6-1 = De l’air
level-6-1-idea = Avec une quatrième tige, chaque petit disque a la sienne.
level-6-2 = Complet
level-6-2-idea = Aucune tige n’est vide : les petits disques doivent se percher sur les grands.
level-6-3 = Deux tas
level-6-3-idea = Les relais manquent : deux disques doivent en partager un.
level-6-4 = Chassé-croisé
level-6-4-idea = Les deux piles se croisent plus vite si pairs et impairs partagent des tiges.
level-6-5 = Trois tas
level-6-5-idea = Pour que le disque 7 traverse, les six autres doivent se partager trois tiges.
level-6-6 = Sommet
level-6-6-idea = Gare les quatre plus petits disques sur une tige, et déplace le reste avec les trois autres.

## The rules

rule-goal = Amène la tour au but, un disque à la fois.
rule-pattern = Reproduis le motif, un disque à la fois.
rule-size = Ne pose jamais un disque sur un plus petit.
rule-classic = Un disque peut aller de toute tige à toute autre.
rule-adjacent = Un disque ne va que sur une tige voisine, jamais entre A et C.
rule-cyclic = Un disque ne va que de A à B, de B à C ou de C à A.

## The menu

fewer-plates = Moins de disques
more-plates = Plus de disques
plates-slider = Disques
plates-unit = { PLURAL($n) ->
    [one] disque
   *[other] disques
}
minimum-pending = Calcul du minimum…
moves-at-best = { PLURAL($n) ->
    [one] { $n } coup au mieux
    [named] { $n } de coups au mieux
   *[other] { $n } coups au mieux
}
moves-best-known = { PLURAL($n) ->
    [one] Meilleur connu : { $n } coup
    [named] Meilleur connu : { $n }
   *[other] Meilleur connu : { $n } coups
}
your-fewest-moves = Ton record de coups : { $n }
your-best-time = Ton meilleur temps : { $time }
play-chosen = Jouer
watch-it-solve = Voir la solution
continue-game = Reprendre · { $game }, coup { $number }
unfinished-games = Parties en cours
level-number = Niveau { $number }
todays-puzzle = Défi du jour
todays-puzzle-done = Défi du jour, réussi
switch-release = Passer à la nouvelle version
begin-tutorial = Lancer le tutoriel
up-next = À suivre : { $level } · { $name }
key-plates-by = Menu : plus ou moins de disques
key-plates-typed = Menu : taper le nombre de disques

## Variations

variations = Variantes
variations-rules = Règles
variations-pegs = Tiges
variations-scrambled = En désordre
variations-tall = Au-delà de { $n } disques, un indice peut manquer un chemin plus court, et il n’y a pas d’Analyse.
variations-scramble-limit = Au-delà de { $n } disques, un mélange a trop de positions à explorer.
variations-three-pegs = Cette règle se joue à trois tiges.
variations-random-start = Les disques sont placés au hasard.
variations-done = Terminé

## The editor, where the player sets up a puzzle

editor = Éditeur
editor-title = Ton propre défi
editor-open = Créer un défi
editor-open-here = Modifier la position
editor-how = Fais glisser un disque sur n’importe quelle tige. Il trouve sa place dans la pile.
editor-side = Position à modifier
editor-start = Départ
editor-target = Modèle
editor-shuffle = Mélanger
editor-copy-link = Copier le lien
fewer-pegs = Moins de tiges
more-pegs = Plus de tiges
editor-solved = Le départ est identique au modèle : c’est déjà résolu.
editor-too-many = { PLURAL($n) ->
    [one] Avec { $pegs } tiges, { $n } disque au plus, sauf si départ et modèle sont des tours.
   *[other] Avec { $pegs } tiges, { $n } disques au plus, sauf si départ et modèle sont des tours.
}
editor-placed = Le disque { $plate } est sur la tige { $peg }
key-editor = Menu : créer ton propre défi

## The Levels screen

stars-count = { PLURAL($n) ->
    [one] { $n } étoile
   *[other] { $n } étoiles
}
stars-of = { $n } sur { $all }
level-up-next = à suivre
level-half-played = en cours
chapter-title = Chapitre { $number } : { $name }

## Help

how-to-play = Comment jouer
help-click = Fais glisser un disque, ou clique sur sa tige puis sur une autre.
help-tap = Pour déplacer un disque, touche sa tige puis une autre.
help-drag = Ou fais glisser le disque vers l’autre tige.
help-tap-again = Pour reposer un disque soulevé, touche à nouveau sa tige.
help-tap-hint = Si tu bloques, touche Indice.
help-keys = Touches
credits = Polices Inter, de Rasmus Andersson, et Noto Sans CJK. Icônes de Lucide. Réalisé avec Bevy.

## Settings

language = Langue
language-of-system = Celle du système
language-caveat = Les traductions ont été faites par un modèle d’IA, et aucun locuteur natif ne les a relues.
language-not-loaded = Impossible de charger cette langue. Vérifie ta connexion, puis choisis-la à nouveau.
back-to-settings = Retour aux réglages
volume = Volume
volume-percent = { $n } %
mute = Couper le son
theme = Thème
theme-system = Système
theme-dark = Sombre
theme-light = Clair
theme-high-contrast = Contrasté
interface-size = Taille de l’interface
interface-size-title = Taille de l’interface, si la place le permet
size-small = Petite
size-normal = Normale
size-large = Grande
size-largest = Maxi
plate-numbers = Numéros des disques
reduced-motion = Animations réduites
show-clock = Afficher le chrono
one-key-setting = Coups à une touche : 7, 8, 9

## Progress: the daily puzzles

daily-puzzle = Défi quotidien
days-running = { PLURAL($n) ->
    [one] { $n } jour de suite
   *[other] { $n } jours de suite
}
days-running-best = meilleure série { $n }
calendar-month = { $month ->
    [January] Janvier { $year }
    [February] Février { $year }
    [March] Mars { $year }
    [April] Avril { $year }
    [May] Mai { $year }
    [June] Juin { $year }
    [July] Juillet { $year }
    [August] Août { $year }
    [September] Septembre { $year }
    [October] Octobre { $year }
    [November] Novembre { $year }
   *[December] Décembre { $year }
}
calendar-weekday = { $day ->
    [Mon] L
    [Tue] M
    [Wed] M
    [Thu] J
    [Fri] V
    [Sat] S
   *[Sun] D
}
month-previous = Mois précédent
month-next = Mois suivant
day-result-minimum = { PLURAL($n) ->
    [one] { $n } coup, le minimum, en { $time }
   *[other] { $n } coups, le minimum, en { $time }
}
day-result-over = { PLURAL($n) ->
    [one] { $n } coup (minimum { $minimum }) en { $time }
   *[other] { $n } coups (minimum { $minimum }) en { $time }
}
day-not-solved = Pas encore résolu
day-next = le prochain arrive dans { $time }
day-play-again = Rejouer
finish-yesterday = Finir le défi d’hier
share-result = Partager
copied-result = Résultat copié

## Progress: records and past wins

records-none = Aucun pour l’instant.
records-puzzle = Défi
records-moves = Record de coups
records-wins = Victoires
records-time = Meilleur temps
records-over = { $moves } pour { $minimum }
best-time = record { $time }
wins-last-five = cinq dernières { $time }
wins-count = { PLURAL($n) ->
    [one] { $n } victoire
   *[other] { $n } victoires
}
wins-none = Tes prochaines victoires à ce défi seront tracées ici.
wins-since = Depuis le { $date }
wins-at-minimum = le minimum
wins-over-minimum = plus de coups
one-key-mark = une touche
records-terms = Pour établir un record, gagne en partant d’une tour, sans indice, sans coup de l’ordinateur et sans le panneau Leçon.

## Progress: a copy of it, as a file

backup-save = Exporter
backup-bring-in = Importer
backup-added = Copie importée. Meilleurs résultats : { $results }. Victoires : { $wins }. Parties en cours : { $games }.
backup-nothing-new = Cette copie n’apporte rien de nouveau.
backup-games-left-out = Parties en cours ignorées : { $n }. Il n’y a de place que pour { $limit }.
backup-foreign = Ce fichier n’est pas une copie de tes progrès.
backup-damaged = Cette copie est endommagée.
backup-newer = Cette copie vient d’une version plus récente du jeu.
backup-too-large = Ce fichier est trop gros pour être une copie de tes progrès.
backup-unchanged = Rien n’a été modifié.
file-saved = Fichier enregistré
file-not-saved = Impossible d’enregistrer le fichier.
file-not-read = Impossible de lire ce fichier.
file-no-dialog = Ce bureau n’a pas ouvert de sélecteur de fichiers. Dans un terminal, utilise « hanoi export FILE » ou « hanoi import FILE ».

## More

more-copy-moves = Copier les coups joués
more-paste-moves = Coller une liste de coups

## Go to a move

go-to-a-move = Aller à un coup
key-go-to = Aller à un coup
go-to-field = Numéro du coup
go-to-range = Tape un nombre de 0 à { $last }.
go-to-past-the-end = C’est après la fin. Le dernier coup est le { $last }.
go-to-not-a-number = Le texte collé n’est pas un numéro de coup.
go-to-paste = Coller un nombre
go-to-erase = Effacer
go-to-go = OK

## Learn: the panel

learn = Leçon
learn-panel = Panneau Leçon
learn-tabs = Onglets
learn-recursion = Récursivité
learn-map = Carte
learn-counter = Compteur
key-learn = Ouvrir ou fermer la Leçon
key-step = Procédure pas à pas
key-step-back = Reculer d’un pas
learn-best-move = Ici, un coup optimal est le disque { $plate } de { $from } à { $to }.
learn-solved = Chaque disque est à sa place.

## Learn: the procedure

learn-step = Avancer
learn-step-back = Reculer
learn-finish-call = Finir l’appel
learn-leave-list = Quitter la liste
learn-call-not-played = La partie a pris un autre chemin : elle ne peut pas revenir à cet appel.
learn-code-enter = hanoi({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = si { $n } vaut 0 : retour
learn-code-call = hanoi({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = porter le disque { $n } : { $from } → { $to }
learn-code-return = retour
learn-code-from = de
learn-code-to = vers
learn-code-spare = relais
learn-tree = Arbre des appels
learn-tree-about = Chaque barre est un appel, aussi large que ses coups. Choisis-en une pour y aller.
learn-calls-above = { PLURAL($n) ->
    [one] ↑ { $n } autre appel dans la pile, au-dessus
   *[other] ↑ { $n } autres appels dans la pile, au-dessus
}
learn-call-moves = Coups { $first } à { $last }
learn-call-brief = { PLURAL($n) ->
    [one] { $n } disque  { $from } → { $to }
   *[other] { $n } disques  { $from } → { $to }
}
learn-line-enter = { PLURAL($n) ->
    [one] Cet appel doit déplacer { $n } disque de { $from } à { $to }, avec { $spare } comme relais.
   *[other] Cet appel doit déplacer { $n } disques de { $from } à { $to }, avec { $spare } comme relais.
}
learn-line-empty = Ici n vaut 0 : il n’y a rien à déplacer.
learn-line-test = Ici n vaut { $n } : il y a du travail.
learn-line-clear = { PLURAL($last) ->
    [0] Aucun disque n’est plus petit que le { $plate } : l’appel interne n’a rien à déplacer.
    [1] D’abord, le disque 1 va sur le relais, { $spare }, pour libérer le { $plate }.
   *[other] D’abord, les disques 1 à { $last } vont sur le relais, { $spare }, pour libérer le { $plate }.
}
learn-line-cleared = L’appel interne est fini : la voie vers { $to } est libre pour le disque { $plate }.
learn-line-carry = La voie est libre : le disque { $plate } va de { $from } à { $to }.
learn-line-rebuild = { PLURAL($last) ->
    [0] Aucun disque n’est plus petit que le { $plate } : l’appel interne n’a rien à déplacer.
    [1] Puis le disque 1 quitte le relais, { $spare }, pour aller sur le { $plate }.
   *[other] Puis les disques 1 à { $last } quittent le relais, { $spare }, pour aller sur le { $plate }.
}
learn-line-return = { PLURAL($n) ->
    [1] Le disque 1 est en { $to } : cet appel est fini.
   *[other] Les disques 1 à { $n } sont en { $to } : cet appel est fini.
}
learn-all-returned = Tous les appels sont finis.

## Learn: a position that the procedure does not reach

learn-off-this-way = Pour aller de { $from } à { $to }, la procédure ne passe jamais par cette position. Raisonne donc à partir du plus grand disque :
learn-plan-from-here = Le départ n’est pas une tour : voici le plan depuis cette position. Raisonne à partir du plus grand disque :
learn-plan-towers = Après chacun de ces coups, les disques plus petits suivent en une tour, par la récursivité habituelle.
learn-goal = Le { $plate } doit aller en { $to }
learn-goal-waits = { PLURAL($last) ->
    [1] il faut donc 1 en { $spare }
   *[other] il faut donc 1 à { $last } en { $spare }
}
learn-goal-is-next = et il peut : joue { $from } → { $to }
learn-goal-is-best = et il peut : { $from } → { $to } est optimal
learn-more-goals = { PLURAL($n) ->
    [one] … { $n } autre but …
   *[other] … { $n } autres buts …
}

## Learn: four pegs or more

learn-stages = Les trois étapes
learn-stage-park = 1. Garer { $plates }
learn-stage-carry = 2. Porter { $plates }
learn-stage-return = 3. Ramener { $plates }
learn-stage-plate = le disque { $plate }
learn-stage-plates = les disques { $first } à { $last }

## Learn: a list of moves against the procedure

learn-list-differs = La liste s’écarte de la procédure au coup { $number } : elle joue { $listed }, et la procédure { $ideal }.
learn-list-illegal = La liste s’écarte de la procédure au coup { $number }, qui est interdit.
learn-list-goes-on = La liste continue avec le coup { $number }, après la fin de la procédure.
learn-list-stops-short = { PLURAL($n) ->
    [one] La liste s’arrête après { $n } coup, avant la fin de la procédure.
   *[other] La liste s’arrête après { $n } coups, avant la fin de la procédure.
}
learn-list-agrees = D’ici à sa fin, la liste joue les coups de la procédure.

## Learn: the Map

learn-map-picture = Carte des positions
learn-map-you = toi
learn-map-start = départ
learn-map-goal = but
learn-map-target = modèle
learn-map-trail = trace
learn-map-way = plus court chemin
learn-map-about = Chaque point est une position, chaque trait un coup.
learn-map-corners = Les coins sont les tours en A, B et C.
learn-map-part = Ici, seuls les disques 1 à { $last } bougent. Le petit triangle situe cette zone dans l’ensemble.

## Learn: the Counter

learn-count = Coup idéal { $number } en binaire
learn-count-is-off = Cette position est hors du chemin idéal. Le compte et la règle à la main ne valent plus ici.
learn-bit-names-plate = Le bit qui s’allume désigne le disque.
learn-bit-last = Le bit { $plate } s’est allumé : c’était au disque { $plate } de bouger.
learn-bit-next = Le bit { $plate } va s’allumer : ce sera au disque { $plate } de bouger.
learn-bits-all-on = Tous les bits sont allumés : résolu.
learn-by-hand = À la main, sans récursivité, alterne :
learn-rule-smallest = Avance le disque 1 sur son cercle : { $first } → { $second } → { $third } → { $first }
learn-rule-other = Joue le seul autre coup permis
learn-rule-now = À toi

## The board

board-goal = { $peg } · but
board-best = optimal
board-you-played = ton coup

## The desktop's clipboard

clipboard-out-of-reach = Ce bureau ne laisse pas le jeu utiliser le presse-papiers.
clipboard-not-written = Rien n’a été copié : le presse-papiers a refusé.
clipboard-not-read = Le presse-papiers ne contient pas de texte, ou il est illisible. Copie d’abord une liste de coups.

## In a browser

full-screen-refused = Le navigateur n’autorise pas le plein écran ici.
address-bad = Impossible d’ouvrir ce lien.
address-bad-value = « { $name } » ne peut pas valoir « { $value } ».
address-out-of-range = « { $name } » doit être un nombre de { $least } à { $most }, et non « { $value } ».
address-repeated = Il donne deux fois « { $name } ».
address-conflict = « { $name } » et « { $other } » ne vont pas ensemble.
address-too-many-to-search = Avec { $pegs } tiges, seule une tour entière peut dépasser { $limit } disques, et il en demande { $plates }. Les autres défis ont trop de positions à explorer.
address-solved = Son défi est déjà résolu.
address-needs-file = Un lien ne peut pas ouvrir de fichier. Colle la liste de coups, ou dépose son fichier ici.

## The web page around the game

page-loading = Chargement
page-reload = Recharger
page-no-graphics = Ce jeu a besoin de WebGL2 avec des tampons de couleur flottants, absents ou désactivés dans ce navigateur.
page-not-loaded = Impossible de charger le jeu. Vérifie ta connexion, puis recharge.
page-stalled = Le chargement s’est arrêté. Vérifie ta connexion, puis attends ou recharge.
page-graphics-failed = L’affichage du navigateur a échoué. Recharge pour continuer.
page-crashed = Un problème est survenu et le jeu s’est arrêté. Recharge pour continuer.
page-copy-by-hand = Le navigateur n’a pas laissé le jeu copier ce texte. Sélectionne-le et copie-le toi-même.
page-paste-by-hand = Le navigateur n’a pas laissé le jeu lire le presse-papiers. Colle la liste de coups ici.
page-open = Ouvrir
page-file-unreadable = Impossible de lire ce fichier. Colle plutôt la liste de coups ici.
