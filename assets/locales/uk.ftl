### Ukrainian. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = Українська
between-sentences = { " " }
between-items = { ", " }
digit-group = {"\u00A0"}
decimal-mark = ,
least-grouped = 1000
ten-to-6 = { PLURAL($n) ->
    [one] { $n } мільйон
    [few] { $n } мільйони
    [many] { $n } мільйонів
   *[other] { $n } мільйона
}
ten-to-9 = { PLURAL($n) ->
    [one] { $n } мільярд
    [few] { $n } мільярди
    [many] { $n } мільярдів
   *[other] { $n } мільярда
}
ten-to-12 = { PLURAL($n) ->
    [one] { $n } трильйон
    [few] { $n } трильйони
    [many] { $n } трильйонів
   *[other] { $n } трильйона
}
ten-to-15 = { PLURAL($n) ->
    [one] { $n } квадрильйон
    [few] { $n } квадрильйони
    [many] { $n } квадрильйонів
   *[other] { $n } квадрильйона
}
ten-to-18 = { PLURAL($n) ->
    [one] { $n } квінтильйон
    [few] { $n } квінтильйони
    [many] { $n } квінтильйонів
   *[other] { $n } квінтильйона
}
ten-to-21 = { PLURAL($n) ->
    [one] { $n } секстильйон
    [few] { $n } секстильйони
    [many] { $n } секстильйонів
   *[other] { $n } секстильйона
}
ten-to-24 = { PLURAL($n) ->
    [one] { $n } септильйон
    [few] { $n } септильйони
    [many] { $n } септильйонів
   *[other] { $n } септильйона
}
ten-to-27 = { PLURAL($n) ->
    [one] { $n } октильйон
    [few] { $n } октильйони
    [many] { $n } октильйонів
   *[other] { $n } октильйона
}
ten-to-30 = { PLURAL($n) ->
    [one] { $n } нонільйон
    [few] { $n } нонільйони
    [many] { $n } нонільйонів
   *[other] { $n } нонільйона
}
ten-to-33 = { PLURAL($n) ->
    [one] { $n } децильйон
    [few] { $n } децильйони
    [many] { $n } децильйонів
   *[other] { $n } децильйона
}
ten-to-36 = { PLURAL($n) ->
    [one] { $n } ундецильйон
    [few] { $n } ундецильйони
    [many] { $n } ундецильйонів
   *[other] { $n } ундецильйона
}
seconds = { PLURAL($n) ->
    [one] { $n } секунда
    [few] { $n } секунди
    [many] { $n } секунд
   *[other] { $n } секунд
}
minutes = { PLURAL($n) ->
    [one] { $n } хвилина
    [few] { $n } хвилини
    [many] { $n } хвилин
   *[other] { $n } хвилин
}
hours = { PLURAL($n) ->
    [one] { $n } година
    [few] { $n } години
    [many] { $n } годин
   *[other] { $n } годин
}
days = { PLURAL($n) ->
    [one] { $n } день
    [few] { $n } дні
    [many] { $n } днів
   *[other] { $n } днів
}
years = { PLURAL($n) ->
    [one] { $n } рік
    [few] { $n } роки
    [many] { $n } років
   *[other] { $n } років
}
forever = вічність
seconds-short = { $n } с

## Names

game-title = Ханойська вежа
plates = { PLURAL($n) ->
    [one] { $n } диск
    [few] { $n } диски
    [many] { $n } дисків
   *[other] { $n } дисків
}
pegs = { PLURAL($n) ->
    [one] { $n } стрижень
    [few] { $n } стрижні
    [many] { $n } стрижнів
   *[other] { $n } стрижнів
}
moves = { PLURAL($n) ->
    [one] { $n } хід
    [few] { $n } ходи
    [many] { $n } ходів
   *[other] { $n } ходів
}
rules-classic = Класика
rules-adjacent = Сусіди
rules-cyclic = По колу
puzzle-pattern = за зразком
puzzle-scrambled = врозкид
puzzle-way = з { $from } на { $to }
daily-name = Задача дня { $date }
peg-holds = Стрижень { $peg }: { $plates }
peg-empty = порожньо
menu = Меню
close = Закрити
help = Довідка
levels = Рівні
records = Рекорди
progress = Прогрес
settings = Параметри
full-screen = На весь екран

## Moves, hints and refusals

move-played = Диск { $plate } з { $from } на { $to }
hint-move = Перенеси диск { $plate } з { $from } на { $to }
hint-remaining = { PLURAL($n) ->
    [one] Лишився { $n } хід.
    [few] Лишилося { $n } ходи.
    [many] Лишилося { $n } ходів.
   *[other] Лишилося { $n } ходів.
}
hint-at-most = { PLURAL($n) ->
    [one] Лишився щонайбільше { $n } хід.
    [few] Лишилося щонайбільше { $n } ходи.
    [many] Лишилося щонайбільше { $n } ходів.
   *[other] Лишилося щонайбільше { $n } ходів.
}
reason-clear = Шлях на { $to } для диска { $plate } вільний.
reason-stop = { PLURAL($last) ->
    [0] Диск { $plate } іде на { $to } через { $via }.
    [1] Диск { $plate } іде на { $to } через { $via }, де пропускає диск 1.
   *[other] Диск { $plate } іде на { $to } через { $via }, де пропускає диски 1–{ $last }.
}
reason-make-way = { PLURAL($last) ->
    [1] Диску { $plate } треба на { $to }, тому спершу диск 1 іде на { $aside }.
   *[other] Диску { $plate } треба на { $to }, тому спершу диски 1–{ $last } ідуть на { $aside }.
}
reason-make-way-via = { PLURAL($last) ->
    [1] Диск { $plate } іде на { $to } через { $via }, тому спершу диск 1 іде на { $aside }.
   *[other] Диск { $plate } іде на { $to } через { $via }, тому спершу диски 1–{ $last } ідуть на { $aside }.
}
reason-make-way-for = { PLURAL($last) ->
    [1] Щоб пропустити диск { $other }, диску { $plate } треба на { $to }, тому спершу диск 1 іде на { $aside }.
   *[other] Щоб пропустити диск { $other }, диску { $plate } треба на { $to }, тому спершу диски 1–{ $last } ідуть на { $aside }.
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] Щоб пропустити диск { $other }, диск { $plate } іде на { $to } через { $via }, тому спершу диск 1 іде на { $aside }.
   *[other] Щоб пропустити диск { $other }, диск { $plate } іде на { $to } через { $via }, тому спершу диски 1–{ $last } ідуть на { $aside }.
}
reason-in-the-way = Диск { $blocker } заважає диску { $plate } потрапити на { $to }.
reason-in-the-way-for = Диск { $blocker } заважає диску { $plate } піти на { $to } і пропустити диск { $other }.
reason-avoids-cover = Диск { $plate } іде з { $from }, поки його не накрив диск { $cover }.
refused-list-ended = Тут список закінчується
refused-undo = Немає ходів позаду
refused-redo = Немає ходів попереду
refused-solved = Задачу розв’язано
refused-won = Задачу розв’язано. Щоб грати, натисни «Назад» або «Заново».
solver-pending = Триває пошук розв’язку…
illegal-no-peg = Стрижня { $peg } немає
illegal-empty = Стрижень { $peg } порожній
illegal-same-peg = Хід починається й закінчується на стрижні { $peg }
illegal-not-on-top = На стрижні { $peg } зверху диск { $top }, а не { $named }
illegal-larger = Диск { $plate } більший за диск { $below }
illegal-cyclic = Лише по колу: з A на B, з B на C, з C на A
illegal-adjacent = Лише до сусідів: між A і C ходити не можна
list-illegal-move = Хід { $number } з { $from } на { $to } у рядку { $line } порушує правила.

## Keys

keycap-space = Пробіл
keycap-enter = Enter
keycap-escape = Esc
keycap-home = Home
keycap-end = End
keycap-page-up = PgUp
keycap-page-down = PgDn
keycap-control = Ctrl
keycap-shift = Shift
key-focus = Вибрати елемент
key-scroll = Прокручування
key-back = Покласти, закрити або назад
key-help = Довідка
key-mute = Без звуку
key-full-screen = На весь екран
key-quit = Вийти
sound-on = Звук увімкнено
sound-off = Звук вимкнено

## The game screen

restart = Заново
undo = Назад
redo = Вперед
hint = Підказка
next = Далі
solve = Розв’язок
pause = Пауза
replay = Пуск
watch-again = Дивитися знову
solve-from-here = Розв’язати звідси
more = Ще
dismiss = Сховати
board = Поле
resume-at = Продовжити з ходу { $number }
game-taken-up = Ця гра тривала в іншому вікні, і зараз у ній хід { $number }.
minimum = мінімум { $n }
best-known = найкраще відоме { $n }
helped = з допомогою
costs-stars = ціною зірок
level-place = Рівень { $number } із { $total }
target-heading = Склади так
target-spoken = Склади так: { $position }
goal-holds = Стрижень { $peg }, ціль: { $plates }
peg-holds-and-needs = Стрижень { $peg }: { $plates }. У зразку: { $target }
task-tower = Перенеси всі диски на { $goal }
task-pattern = Склади за зразком
how-by-mouse = Тягни диск, клацни два стрижні або тисни 1–{ $last }
how-by-one-key = Тисни 7 для A і B, 8 для A і C, 9 для B і C
how-by-touch = Тягни диск або натисни його стрижень та інший
choose-a-peg = Вибери стрижень для диска { $plate }
drop-here = Покласти диск { $plate } на стрижень { $peg }
spare-peg = запасний { $peg }
move-number = Хід { $number }
time-left = ще { $time }
time-to-watch = до кінця показу { $time }
solved-in = { PLURAL($n) ->
    [one] Розв’язано за { $n } хід
    [few] Розв’язано за { $n } ходи
    [many] Розв’язано за { $n } ходів
   *[other] Розв’язано за { $n } ходів
}
timeline = Шкала ходів
timeline-place = Хід { $number } із { $total }
speed = Швидкість
speed-reading = { PLURAL($n) ->
    [one] { $n } хід/с
    [few] { $n } ходи/с
    [many] { $n } ходів/с
    [named] { $n } ходів/с
   *[other] { $n } ходу/с
}
position-spoken = Зараз: { $position }
spoken-on = увімкнено
spoken-off = вимкнено
spoken-unavailable = недоступно
key-position = Сказати, де диски
spoken-lifted = Диск { $plate } піднято
spoken-put-back = Диск { $plate } покладено назад
title-playing = { game-title } — { $plates }, { $moves }
title-solved = { game-title } — { $plates }, { $moves }, розв’язано
key-pegs = Узяти диск, потім покласти
key-one-key = Хід однією клавішею, якщо ввімкнено
key-next = Наступний хід комп’ютера
key-solve = Розв’язок або пауза
key-speed = Швидше, повільніше
key-forward = На хід уперед
key-ends = На початок, у кінець
key-copy = Копіювати ходи
key-paste = Показати список із буфера

## The card after a win

card = Результат
card-perfect = Ідеально!
card-solved = Розв’язано!
card-record = Новий рекорд!
card-chapter = Розділ { $n } пройдено
card-chapter-end = Кінець розділу { $n }
card-all-levels = Усі рівні пройдено!
card-last-level = Останній рівень узято!
card-up-next = Далі: { $name }
card-result = { PLURAL($n) ->
    [one] { $n } хід за { $time }
    [few] { $n } ходи за { $time }
    [many] { $n } ходів за { $time }
   *[other] { $n } ходів за { $time }
}
card-minimum = Це мінімум, і без допомоги.
card-minimum-helped = Це мінімум, але з допомогою.
card-best-known = Це дорівнює найкращому відомому результату.
card-over = Понад мінімум ({ $minimum }): { $over }. Без допомоги.
card-over-helped = Понад мінімум ({ $minimum }): { $over }. З допомогою.
card-fewest-moves = Твій рекорд ходів: { $n }
record-fewer-moves = { PLURAL($n) ->
    [one] На { $n } хід менше
    [few] На { $n } ходи менше
    [many] На { $n } ходів менше
   *[other] На { $n } ходів менше
}
record-faster = На { $time } швидше
record-slower = На { $time } довше за твій рекорд ({ $best })
record-near = У межах десятої частки секунди від попереднього рекорду
record-both = Новий рекорд ходів і часу
record-moves = Новий рекорд: найменше ходів
record-time = Новий рекорд: найкращий час
record-helped = Спроба з допомогою не дає рекорду.
only-first-win = Зірки й рекорди дає лише перша перемога у грі.
stars-earned = Зірки: { $n } із 3
star-needs-own-moves = На зірку: розв’яжи без ходів комп’ютера.
star-needs-no-help = { PLURAL($n) ->
    [one] На дві зірки: щонайбільше { $n } хід, без підказок і «Теорії».
    [few] На дві зірки: щонайбільше { $n } ходи, без підказок і «Теорії».
    [many] На дві зірки: щонайбільше { $n } ходів, без підказок і «Теорії».
   *[other] На дві зірки: щонайбільше { $n } ходів, без підказок і «Теорії».
}
star-needs-perfect = { PLURAL($n) ->
    [one] На три зірки: { $n } хід, без кнопки «Назад».
    [few] На три зірки: { $n } ходи, без кнопки «Назад».
    [many] На три зірки: { $n } ходів, без кнопки «Назад».
   *[other] На три зірки: { $n } ходів, без кнопки «Назад».
}
again = Ще раз
one-more-plate = На диск більше
another-scramble = Перемішати знову
copy-puzzle = Копіювати задачу
next-level = Наступний рівень
next-chapter = Наступний розділ
your-turn = Твоя черга

## Review

review = Розбір
slip-heading = Промах { $index } із { $count }, хід { $number }
slip-wrong-peg = Диск { $plate } пішов на { $to }, а треба було на { $best }.
slip-wrong-plate = Диск { $plate } пішов на { $to }. Найкращий хід: диск { $other } на { $best }.
slip-after-the-end = Диск { $plate } пішов на { $to }, коли задачу вже було розв’язано.
slip-previous = Попередній промах
slip-next = Наступний промах
done = Готово
try-from-here = Грати звідси

## Lists of moves

wasted = зайвий
wasted-count = зайвих: { $n }
back-to-list = Назад до списку
list-illegal = Хід { $number } у списку порушує правила
list-stops-short = { PLURAL($n) ->
    [one] Список уривається: { $n } хід, до цілі ще { $left }
    [few] Список уривається: { $n } ходи, до цілі ще { $left }
    [many] Список уривається: { $n } ходів, до цілі ще { $left }
   *[other] Список уривається: { $n } ходів, до цілі ще { $left }
}
list-stops-short-at-most = { PLURAL($n) ->
    [one] Список уривається: { $n } хід, до цілі щонайбільше { $left }
    [few] Список уривається: { $n } ходи, до цілі щонайбільше { $left }
    [many] Список уривається: { $n } ходів, до цілі щонайбільше { $left }
   *[other] Список уривається: { $n } ходів, до цілі щонайбільше { $left }
}
list-solves-best-known = { PLURAL($n) ->
    [one] Список розв’язує задачу за { $n } хід; найкраще відоме — { $best }
    [few] Список розв’язує задачу за { $n } ходи; найкраще відоме — { $best }
    [many] Список розв’язує задачу за { $n } ходів; найкраще відоме — { $best }
   *[other] Список розв’язує задачу за { $n } ходів; найкраще відоме — { $best }
}
list-shortest = { PLURAL($n) ->
    [one] Список розв’язує задачу за { $n } хід, це мінімум
    [few] Список розв’язує задачу за { $n } ходи, це мінімум
    [many] Список розв’язує задачу за { $n } ходів, це мінімум
   *[other] Список розв’язує задачу за { $n } ходів, це мінімум
}
list-solves = { PLURAL($n) ->
    [one] Список розв’язує задачу за { $n } хід; мінімум — { $minimum }
    [few] Список розв’язує задачу за { $n } ходи; мінімум — { $minimum }
    [many] Список розв’язує задачу за { $n } ходів; мінімум — { $minimum }
   *[other] Список розв’язує задачу за { $n } ходів; мінімум — { $minimum }
}
list-earlier = Це досі попередній список
list-first-wasted = Перший зайвий хід: { $number }.
list-lines = Рядки списку
list-plates-from-zero = Диск 0 зі списку — тут диск 1.
list-judged-on = { PLURAL($n) ->
    [one] Перевірка для { $n } диска
    [few] Перевірка для { $n } дисків
    [many] Перевірка для { $n } дисків
   *[other] Перевірка для { $n } дисків
}
list-inferred = { PLURAL($n) ->
    [one] { $n } диск, судячи зі списку
    [few] { $n } диски, судячи зі списку
    [many] { $n } дисків, судячи зі списку
   *[other] { $n } дисків, судячи зі списку
}
list-solves-instead = { PLURAL($n) ->
    [one] Він переносить { $n } диск на { $goal }: відкрити
    [few] Він переносить { $n } диски на { $goal }: відкрити
    [many] Він переносить { $n } дисків на { $goal }: відкрити
   *[other] Він переносить { $n } дисків на { $goal }: відкрити
}
list-unreadable = Не вдалося прочитати список.
list-bad-puzzle = У списку вказано задачу, якої не існує.
list-too-many-moves = Список задовгий. Найбільша кількість ходів для показу: { $n }.
list-too-much-text = Тут забагато тексту, що не є ходами.
list-no-moves = Ходів не знайдено. У кожному треба вказати два стрижні: звідки й куди.
list-broken-move = Один рядок схожий на хід, але відрізняється від решти.
list-unset-value = Програма вивела порожнє значення, як-от None або null.
list-other-order = Список не порушує правил, лише якщо стрижні або номери дисків ідуть у зворотному порядку.
list-unknown-peg = Незрозуміло, який стрижень означає одна з назв у списку.
list-no-such-plate = У списку вказано диск, якого немає в задачі.
list-bad-board = Поле у списку не випливає з того, що було перед ним.
list-see-line = Дивись рядок { $line }.
list-reading = Читання списку…
list-unopenable = Не вдається відкрити { $name } як список ходів.
copy-nothing = Ходів для копіювання ще немає
copy-too-many = { PLURAL($n) ->
    [one] Можна скопіювати щонайбільше { $n } хід.
    [few] Можна скопіювати щонайбільше { $n } ходи.
    [many] Можна скопіювати щонайбільше { $n } ходів.
   *[other] Можна скопіювати щонайбільше { $n } ходів.
}
copied-text = Скопійовано: { $text }
copied-moves = { PLURAL($n) ->
    [one] Скопійовано { $n } хід
    [few] Скопійовано { $n } ходи
    [many] Скопійовано { $n } ходів
   *[other] Скопійовано { $n } ходів
}

## Trouble with stored files

file-damaged = { $what ->
    [games] Файл збережених ігор пошкоджено.
    [records] Файл рекордів пошкоджено.
    [history] Файл історії перемог пошкоджено.
   *[settings] Файл параметрів пошкоджено.
}
file-repaired = Гра використовує те, що вдалося прочитати.
file-kept-as = Старий файл збережено як { $name }.
file-newer = { $what ->
    [games] Файл збережених ігор створила новіша версія гри.
    [records] Файл рекордів створила новіша версія гри.
    [history] Файл історії перемог створила новіша версія гри.
   *[settings] Файл параметрів створила новіша версія гри.
}
file-untouched = Його залишено без змін, і в нього нічого не записується.
file-unopenable = { $what ->
    [games] Не вдалося відкрити збережені ігри.
    [records] Не вдалося відкрити рекорди.
    [history] Не вдалося відкрити історію перемог.
   *[settings] Не вдалося відкрити параметри.
}
cannot-save = Гра не може зберігатися, але грати можна.
cause-full = Не лишилося вільного місця.
cause-read-only = Папка гри захищена або доступна лише для читання.
cause-folder = Папка гри недоступна.
cause-blocked = Браузер блокує сховище.
cause-locked = Папку використовує інша копія гри.
cause-too-large = Файл вийшов би завеликим.
cause-other = Накопичувач повідомив про помилку.

## Levels, chapter 1

chapter-1 = Перші кроки
chapter-1-idea = Маленькі вежі, ідея за ідеєю
level-1-1 = Один диск
level-1-1-idea = Хід переносить верхній диск з одного стрижня на інший.
level-1-2 = Одне правило
level-1-2-idea = Більший диск не можна класти на менший.
level-1-3 = Спершу великий
level-1-3-idea = Коли найбільший диск на місці, лишається менша задача.
level-1-4 = Три
level-1-4-idea = Щоб перенести три диски, двічі перенеси вежу з двох.
level-1-5 = На півдорозі
level-1-5-idea = Вежу з трьох дисків переносять однаково з будь-якого стрижня.
level-1-6 = Чотири
level-1-6-idea = Кожну вежу переносять у три етапи: звільни, перенеси, склади.

## The tutorial

coach-1-1-goal = Перенеси диск на стрижень C.
coach-1-2-start = Правило одне: більший диск не можна класти на менший. Поклади диск 1 на B, лишивши C для диска 2.
coach-1-2-blocked = Диск 2 не можна класти на менший диск 1. Перенеси його на C.
coach-1-2-stack = Менший диск можна класти на більший. Поклади диск 1 зверху.
coach-1-3-largest = Вежу будують знизу. Диск 3 вільний, а стрижень C порожній: перенеси диск туди.
coach-1-3-pair = Диск 3 вже на місці. Лишилася вежа з двох, тож диск 1 відступає на A.
coach-1-3-finish = Добудуй вежу на C, знизу вгору.
coach-1-4-plan = Диску 3 треба на C, тому спершу диски 1 і 2 йдуть на B. Перший хід: диск 1 на C.
coach-1-4-aside = Склади вежу з двох дисків на B, щоб вона не заважала диску 3.
coach-1-4-cross = Шлях для диска 3 вільний.
coach-1-4-back = Тепер перенеси вежу з двох дисків з B на C, на диск 3.
coach-1-5-largest = Почни з найбільшого диска: його шлях вільний.
coach-1-5-aside = Диску 3 треба на C, тому спершу диски 1 і 2 йдуть на A.
coach-1-5-cross = Шлях для диска 3 вільний.
coach-1-5-back = Два диски вже на місці. Перенеси на C два інші.
coach-1-6-plan = Для диска 4 диски 1–3 потрібні на B. Отже, для диска 3 диски 1 і 2 — на C, а для диска 2 диск 1 — на B.
coach-1-6-clear = Звільни: перенеси вежу з трьох дисків на B.
coach-1-6-cross = Перенеси: диск 4 йде на C.
coach-1-6-rebuild = Склади: перенеси вежу з трьох дисків на C, у ті самі три етапи.
coach-1-6-recursion = Щоб перенести вежу, двічі переносять меншу. Це рекурсія, і їй до снаги будь-яка висота.
coach-astray = Ця позиція не на найкоротшому шляху. Грай далі або натисни «Назад».

## Levels, chapter 2

chapter-2 = Безлад
chapter-2-idea = Міркуй від більшого диска до меншого
level-2-1 = Не поспішай
level-2-1-idea = Ціль вільна, але спершу вона потрібна диску 3.
level-2-2 = Уже вдома
level-2-2-idea = Диски 4 і 5 уже на місці: грай так, ніби їх немає.
level-2-3 = Зачекай, малий
level-2-3-idea = Найменший диск не завжди ходить першим.
level-2-4 = Хибна вершина
level-2-4-idea = Три диски вже на цільовому стрижні, і всім трьом доведеться піти.
level-2-5 = Блискавка
level-2-5-idea = Склади два стоси в один, щоб диск 5 зміг пройти.
level-2-6 = Розсип
level-2-6-idea = Запитай кожен диск, від найбільшого, куди прибрати менші.

## Levels, chapter 3

chapter-3 = Візерунки
chapter-3-idea = Склади за зразком
level-3-1 = Дзеркало
level-3-1-idea = Зразок — не обов’язково вежа.
level-3-2 = Обмін
level-3-2-idea = Іноді найбільшому диску вигідніше зробити два ходи.
level-3-3 = Парні й непарні
level-3-3-idea = Спершу поклади найбільший диск, потім розклади решту.
level-3-4 = Безквитковий
level-3-4-idea = Диск 5 ходить двічі, після того як диск 1 приєднається до решти.
level-3-5 = Навпростець
level-3-5-idea = Схоже на обмін, але диску 5 потрібен лише один хід.
level-3-6 = Третини
level-3-6-idea = Диски 3 і 4 начебто на місці, та їм доведеться піти й повернутися.

## Levels, chapter 4

chapter-4 = Лише до сусідів
chapter-4-idea = Між A і C ходити не можна
level-4-1 = По сусідству
level-4-1-idea = Диск 1 має дійти аж до C, щоб диск 2 зробив один крок.
level-4-2 = Човник
level-4-2-idea = На кожен крок диска 2 диск 1 перетинає все поле.
level-4-3 = Роз’їзд
level-4-3-idea = Диск 3 чекає на стрижні B, поки решта проходить над ним.
level-4-4 = Довге дзеркало
level-4-4-idea = На дзеркало вистачало 3 ходів, а через сусідів треба 20.
level-4-5 = Велика подорож
level-4-5-idea = Найкоротший шлях проходить через усі 27 позицій.
level-4-6 = Одна дорога
level-4-6-idea = Правильно вибери перший хід і більше не повертай назад.

## Levels, chapter 5

chapter-5 = По колу
chapter-5-idea = Лише з A на B, з B на C і з C на A
level-5-1 = Повне коло
level-5-1-idea = Диск 1 обходить усе коло, щоб лягти на диск 2.
level-5-2 = В обхід
level-5-2-idea = Від A до C два кроки, навіть для диска 2.
level-5-3 = Крок назад
level-5-3-idea = Кожному диску треба на стрижень назад, тобто на два вперед.
level-5-4 = Обгін
level-5-4-idea = Диск 4 зупиняється на B, і вежа його обганяє.
level-5-5 = Дай дорогу
level-5-5-idea = Якщо диск 1 піде першим, це коштуватиме йому цілого кола.
level-5-6 = Карусель
level-5-6-idea = Один крок диска 4 — дві довгі подорожі для решти.

## Levels, chapter 6

chapter-6 = Більше стрижнів
chapter-6-idea = Більше місця й нагод його змарнувати
level-6-1 = Простір
level-6-1-idea = Стрижнів чотири, і кожен маленький диск має власний.
level-6-2 = Місць немає
level-6-2-idea = Порожніх стрижнів немає, тож малим дискам доведеться сідати на більші.
level-6-3 = Два стоси
level-6-3-idea = Запасних стрижнів бракує, тож двом дискам доведеться ділити один.
level-6-4 = Зміна сторін
level-6-4-idea = Стоси розминуться найшвидше, якщо класти парні й непарні диски разом.
level-6-5 = Три стоси
level-6-5-idea = Щоб диск 7 пройшов, інші шість мають уміститися на трьох стрижнях.
level-6-6 = Вершина
level-6-6-idea = Відклади чотири найменші диски на один стрижень, а решту перенеси за допомогою трьох інших.

## The rules

rule-goal = Перенеси вежу до цілі, по одному диску за хід.
rule-pattern = Склади за зразком, по одному диску за хід.
rule-size = Більший диск не можна класти на менший.
rule-classic = Диск ходить з будь-якого стрижня на будь-який інший.
rule-adjacent = Диск ходить лише на сусідній стрижень: між A і C не можна.
rule-cyclic = Диск ходить лише з A на B, з B на C або з C на A.

## The menu

fewer-plates = Менше дисків
more-plates = Більше дисків
plates-slider = Диски
plates-unit = { PLURAL($n) ->
    [one] диск
    [few] диски
    [many] дисків
   *[other] дисків
}
minimum-pending = Підрахунок мінімуму…
moves-at-best = { PLURAL($n) ->
    [one] Мінімум { $n } хід
    [few] Мінімум { $n } ходи
    [many] Мінімум { $n } ходів
   *[other] Мінімум { $n } ходів
}
moves-best-known = Найкраще відоме: { $n }
your-fewest-moves = Твій рекорд ходів: { $n }
your-best-time = Твій рекорд часу: { $time }
play-chosen = Грати
watch-it-solve = Дивитися розв’язок
continue-game = Продовжити · { $game }, хід { $number }
unfinished-games = Розпочаті ігри
level-number = Рівень { $number }
todays-puzzle = Задача дня
todays-puzzle-done = Задача дня: готово
switch-release = Перейти на нову версію
begin-tutorial = Почати навчання
up-next = Далі: { $level } · { $name }
key-plates-by = Меню: більше або менше дисків
key-plates-typed = Меню: ввести кількість дисків

## Variations

variations = Варіанти
variations-rules = Правила
variations-pegs = Стрижні
variations-scrambled = Врозкид
variations-tall = Якщо дисків понад { $n }, підказка може проґавити коротший шлях, а «Розбору» немає.
variations-scramble-limit = Якщо дисків врозкид понад { $n }, позицій для перебору забагато.
variations-three-pegs = За цим правилом грають на трьох стрижнях.
variations-random-start = На початку диски лежать у випадковій позиції.
variations-done = Готово

## The editor, where the player sets up a puzzle

editor = Редактор
editor-title = Своя задача
editor-open = Своя задача
editor-open-here = Змінити позицію
editor-how = Тягни будь-який диск на будь-який стрижень. Він сам знайде місце у стосі.
editor-side = Яку позицію змінювати
editor-start = Старт
editor-target = Зразок
editor-shuffle = Перемішати
editor-copy-link = Копіювати лінк
fewer-pegs = Менше стрижнів
more-pegs = Більше стрижнів
editor-solved = Старт збігається зі зразком: задачу вже розв’язано.
editor-too-many = { PLURAL($n) ->
    [one] На { $pegs } стрижнях — щонайбільше { $n } диск, хіба що старт і зразок є вежами.
    [few] На { $pegs } стрижнях — щонайбільше { $n } диски, хіба що старт і зразок є вежами.
    [many] На { $pegs } стрижнях — щонайбільше { $n } дисків, хіба що старт і зразок є вежами.
   *[other] На { $pegs } стрижнях — щонайбільше { $n } дисків, хіба що старт і зразок є вежами.
}
editor-placed = Диск { $plate } на стрижні { $peg }
key-editor = Меню: скласти свою задачу

## The Levels screen

stars-count = { PLURAL($n) ->
    [one] { $n } зірка
    [few] { $n } зірки
    [many] { $n } зірок
   *[other] { $n } зірок
}
stars-of = { $n } із { $all }
level-up-next = на черзі
level-half-played = розпочато
chapter-title = Розділ { $number }: { $name }

## Help

how-to-play = Як грати
help-click = Перетягни диск або клацни його стрижень, а потім інший.
help-tap = Щоб перенести диск, торкнися його стрижня, а потім іншого.
help-drag = Або перетягни диск на інший стрижень.
help-tap-again = Щоб покласти диск назад, знову торкнися його стрижня.
help-tap-hint = Не виходить? Натисни «Підказка».
help-keys = Клавіші
credits = Шрифти: Inter (Расмус Андерссон) і Noto Sans CJK. Значки: Lucide. Створено на Bevy.

## Settings

language = Мова
language-of-system = Як у системі
language-caveat = Переклади зробила модель ШІ, і носії мов їх не перевіряли.
language-not-loaded = Не вдалося завантажити мову. Перевір з’єднання й вибери її знову.
back-to-settings = Назад до параметрів
volume = Гучність
volume-percent = { $n }%
mute = Без звуку
theme = Тема
theme-system = Системна
theme-dark = Темна
theme-light = Світла
theme-high-contrast = Контрастна
interface-size = Масштаб
interface-size-title = Масштаб, наскільки дозволяє вікно
size-small = Малий
size-normal = Звичайний
size-large = Великий
size-largest = Найбільший
plate-numbers = Номери дисків
reduced-motion = Менше анімації
show-clock = Показувати час
one-key-setting = Хід однією клавішею: 7, 8, 9

## Progress: the daily puzzles

daily-puzzle = Задача дня
days-running = { PLURAL($n) ->
    [one] { $n } день поспіль
    [few] { $n } дні поспіль
    [many] { $n } днів поспіль
   *[other] { $n } днів поспіль
}
days-running-best = рекорд серії { $n }
calendar-month = { $month ->
    [January] Січень { $year }
    [February] Лютий { $year }
    [March] Березень { $year }
    [April] Квітень { $year }
    [May] Травень { $year }
    [June] Червень { $year }
    [July] Липень { $year }
    [August] Серпень { $year }
    [September] Вересень { $year }
    [October] Жовтень { $year }
    [November] Листопад { $year }
   *[December] Грудень { $year }
}
calendar-weekday = { $day ->
    [Mon] Пн
    [Tue] Вт
    [Wed] Ср
    [Thu] Чт
    [Fri] Пт
    [Sat] Сб
   *[Sun] Нд
}
month-previous = Попередній місяць
month-next = Наступний місяць
day-result-minimum = { PLURAL($n) ->
    [one] { $n } хід, це мінімум, за { $time }
    [few] { $n } ходи, це мінімум, за { $time }
    [many] { $n } ходів, це мінімум, за { $time }
   *[other] { $n } ходів, це мінімум, за { $time }
}
day-result-over = { PLURAL($n) ->
    [one] { $n } хід (мінімум { $minimum }) за { $time }
    [few] { $n } ходи (мінімум { $minimum }) за { $time }
    [many] { $n } ходів (мінімум { $minimum }) за { $time }
   *[other] { $n } ходів (мінімум { $minimum }) за { $time }
}
day-not-solved = Ще не розв’язано
day-next = до наступної { $time }
day-play-again = Зіграти знову
finish-yesterday = Завершити вчорашню
share-result = Поділитися
copied-result = Результат скопійовано

## Progress: records and past wins

records-none = Поки що немає.
records-puzzle = Задача
records-moves = Рекорд ходів
records-wins = Перемоги
records-time = Рекорд часу
records-over = { $moves } / { $minimum }
best-time = рекорд { $time }
wins-last-five = останні п’ять { $time }
wins-count = { PLURAL($n) ->
    [one] { $n } перемога
    [few] { $n } перемоги
    [many] { $n } перемог
   *[other] { $n } перемог
}
wins-none = Тут з’явиться графік твоїх наступних перемог у цій задачі.
wins-since = Від { $date }
wins-at-minimum = мінімум
wins-over-minimum = більше ходів
one-key-mark = 1 клавіша
records-terms = Рекорд дає перемога у грі, розпочатій з вежі, без підказок, ходів комп’ютера й панелі «Теорія».

## Progress: a copy of it, as a file

backup-save = Зберегти копію
backup-bring-in = Додати з копії
backup-added = Додано. Кращих результатів: { $results }. Перемог: { $wins }. Розпочатих ігор: { $games }.
backup-nothing-new = У цій копії немає нічого нового.
backup-games-left-out = Пропущено розпочатих ігор: { $n }. Місця вистачає лише на { $limit }.
backup-foreign = Цей файл — не копія твого прогресу.
backup-damaged = Цю копію пошкоджено.
backup-newer = Цю копію створила новіша версія гри.
backup-too-large = Цей файл завеликий для копії твого прогресу.
backup-unchanged = Нічого не змінено.
file-saved = Файл збережено
file-not-saved = Не вдалося зберегти файл.
file-not-read = Не вдалося прочитати файл.
file-no-dialog = Система не відкрила вікно вибору файлу. Введи в терміналі «hanoi export FILE» або «hanoi import FILE».

## More

more-copy-moves = Копіювати ходи
more-paste-moves = Вставити список ходів

## Go to a move

go-to-a-move = Перейти до ходу
key-go-to = Перейти до ходу
go-to-field = Номер ходу
go-to-range = Введи число від 0 до { $last }.
go-to-past-the-end = Такого ходу немає. Останній хід — { $last }.
go-to-not-a-number = Вставлений текст — не номер ходу.
go-to-paste = Вставити число
go-to-erase = Стерти
go-to-go = Перейти

## Learn: the panel

learn = Теорія
learn-panel = Панель «Теорія»
learn-tabs = Вкладки
learn-recursion = Рекурсія
learn-map = Карта
learn-counter = Лічильник
key-learn = Відкрити або закрити «Теорію»
key-step = Крок процедури
key-step-back = Крок назад
learn-best-move = Найкращий хід звідси: диск { $plate } з { $from } на { $to }.
learn-solved = Усі диски на своїх місцях.

## Learn: the procedure

learn-step = Крок
learn-step-back = Крок назад
learn-finish-call = До кінця виклику
learn-leave-list = Вийти зі списку
learn-call-not-played = Гра йшла іншим шляхом, тому повернутися до цього виклику не можна.
learn-code-enter = ханой({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = якщо { $n } дорівнює 0: вихід
learn-code-call = ханой({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = перекласти диск { $n }: { $from } → { $to }
learn-code-return = вихід
learn-code-from = з
learn-code-to = на
learn-code-spare = запас
learn-tree = Дерево викликів
learn-tree-about = Кожна смуга — виклик завширшки з його ходи. Натисни на неї, щоб перейти.
learn-calls-above = { PLURAL($n) ->
    [one] ↑ ще { $n } виклик вище у стеку
    [few] ↑ ще { $n } виклики вище у стеку
    [many] ↑ ще { $n } викликів вище у стеку
   *[other] ↑ ще { $n } викликів вище у стеку
}
learn-call-moves = Ходи { $first }–{ $last }
learn-call-brief = { PLURAL($n) ->
    [one] { $n } диск  { $from } → { $to }
    [few] { $n } диски  { $from } → { $to }
    [many] { $n } дисків  { $from } → { $to }
   *[other] { $n } дисків  { $from } → { $to }
}
learn-line-enter = { PLURAL($n) ->
    [one] Цей виклик переносить { $n } диск з { $from } на { $to } через запасний стрижень { $spare }.
    [few] Цей виклик переносить { $n } диски з { $from } на { $to } через запасний стрижень { $spare }.
    [many] Цей виклик переносить { $n } дисків з { $from } на { $to } через запасний стрижень { $spare }.
   *[other] Цей виклик переносить { $n } дисків з { $from } на { $to } через запасний стрижень { $spare }.
}
learn-line-empty = Тут n = 0, тож немає чого переносити.
learn-line-test = Тут n = { $n }, тож робота є.
learn-line-clear = { PLURAL($last) ->
    [0] Менших за диск { $plate } немає, тож вкладений виклик нічого не переносить.
    [1] Спершу диск 1 іде на запасний стрижень { $spare }, щоб не заважати диску { $plate }.
   *[other] Спершу диски 1–{ $last } ідуть на запасний стрижень { $spare }, щоб не заважати диску { $plate }.
}
learn-line-cleared = Вкладений виклик завершено, і шлях на { $to } для диска { $plate } вільний.
learn-line-carry = Шлях вільний, і диск { $plate } іде з { $from } на { $to }.
learn-line-rebuild = { PLURAL($last) ->
    [0] Менших за диск { $plate } немає, тож вкладений виклик нічого не переносить.
    [1] Потім диск 1 іде із запасного стрижня { $spare } на диск { $plate }.
   *[other] Потім диски 1–{ $last } ідуть із запасного стрижня { $spare } на диск { $plate }.
}
learn-line-return = { PLURAL($n) ->
    [1] Диск 1 на { $to }, тож цей виклик завершено.
   *[other] Диски 1–{ $n } на { $to }, тож цей виклик завершено.
}
learn-all-returned = Усі виклики завершено.

## Learn: a position that the procedure does not reach

learn-off-this-way = На шляху з { $from } на { $to } процедура не проходить через цю позицію. Міркуй від більшого диска до меншого:
learn-plan-from-here = Старт — не вежа, тому ось план від цієї позиції. Міркуй від більшого диска до меншого:
learn-plan-towers = Після кожного з цих ходів менші диски йдуть слідом однією вежею, звичайною рекурсією.
learn-goal = Диску { $plate } треба на { $to }
learn-goal-waits = { PLURAL($last) ->
    [1] отже, 1 — на { $spare }
   *[other] отже, 1–{ $last } — на { $spare }
}
learn-goal-is-next = і можна: далі { $from } → { $to }
learn-goal-is-best = і можна: найкраще { $from } → { $to }
learn-more-goals = { PLURAL($n) ->
    [one] … ще { $n } ціль …
    [few] … ще { $n } цілі …
    [many] … ще { $n } цілей …
   *[other] … ще { $n } цілей …
}

## Learn: four pegs or more

learn-stages = Три етапи
learn-stage-park = 1. Відклади { $plates }
learn-stage-carry = 2. Перенеси { $plates }
learn-stage-return = 3. Поверни { $plates }
learn-stage-plate = диск { $plate }
learn-stage-plates = диски { $first }–{ $last }

## Learn: a list of moves against the procedure

learn-list-differs = Список відхиляється від процедури з ходу { $number }: у ньому { $listed }, а в процедурі { $ideal }.
learn-list-illegal = Список відхиляється від процедури з ходу { $number }, який порушує правила.
learn-list-goes-on = Процедуру вже завершено, а список продовжується ходом { $number }.
learn-list-stops-short = { PLURAL($n) ->
    [one] Список уривається після { $n } ходу, а процедуру ще не завершено.
    [few] Список уривається після { $n } ходів, а процедуру ще не завершено.
    [many] Список уривається після { $n } ходів, а процедуру ще не завершено.
   *[other] Список уривається після { $n } ходів, а процедуру ще не завершено.
}
learn-list-agrees = Звідси й до свого кінця список повторює ходи процедури.

## Learn: the Map

learn-map-picture = Карта позицій
learn-map-you = ти
learn-map-start = старт
learn-map-goal = ціль
learn-map-target = зразок
learn-map-trail = слід
learn-map-way = найкоротший шлях
learn-map-about = Кожна точка — позиція, кожна лінія — хід.
learn-map-corners = Кути — це вежі на A, B і C.
learn-map-part = Тут ходять диски 1–{ $last }, а решта стоїть. Маленький трикутник показує, де це на всій карті.

## Learn: the Counter

learn-count = Ідеальний хід { $number } у двійковому записі
learn-count-is-off = Ця позиція не на ідеальному шляху. Звідси лічба і правило для гри вручну не діють.
learn-bit-names-plate = Біт, що вмикається, вказує на диск.
learn-bit-last = Увімкнувся біт { $plate }, отже, ходив диск { $plate }.
learn-bit-next = Наступним увімкнеться біт { $plate }, отже, піде диск { $plate }.
learn-bits-all-on = Усі біти ввімкнено: розв’язано.
learn-by-hand = Вручну, без рекурсії, по черзі:
learn-rule-smallest = Пересунь диск 1 по його колу: { $first } → { $second } → { $third } → { $first }
learn-rule-other = Зроби єдиний можливий хід іншим диском
learn-rule-now = Зараз

## The board

board-goal = { $peg } · ціль
board-best = найкращий
board-you-played = твій хід

## The desktop's clipboard

clipboard-out-of-reach = Ця система не дає грі доступу до буфера обміну.
clipboard-not-written = Нічого не скопійовано: буфер обміну не прийняв текст.
clipboard-not-read = У буфері обміну немає тексту, або його не прочитати. Спершу скопіюй список ходів.

## In a browser

full-screen-refused = Тут браузер не дозволяє повноекранний режим.
address-bad = Не вдалося відкрити це посилання.
address-bad-value = У ньому «{ $name }» не може бути «{ $value }».
address-out-of-range = У ньому «{ $name }» має бути числом від { $least } до { $most }, а не «{ $value }».
address-repeated = У ньому «{ $name }» вказано двічі.
address-conflict = У ньому «{ $name }» і «{ $other }» несумісні.
address-too-many-to-search = На { $pegs } стрижнях понад { $limit } дисків може мати лише ціла вежа, а в посиланні вказано { $plates }. В інших задачах забагато позицій для перебору.
address-solved = Задачу в ньому вже розв’язано.
address-needs-file = Посилання не може відкрити файл. Встав список ходів або перетягни сюди його файл.

## The web page around the game

page-loading = Завантаження
page-reload = Оновити
page-no-graphics = Грі потрібен WebGL2 з буферами кольору з рухомою комою, а в цьому браузері його немає або його вимкнено.
page-not-loaded = Не вдалося завантажити гру. Перевір з’єднання й онови сторінку.
page-stalled = Завантаження зупинилося. Перевір з’єднання й зачекай або онови сторінку.
page-graphics-failed = У браузері стався збій графіки. Онови сторінку, щоб продовжити.
page-crashed = Щось пішло не так, і гра зупинилася. Онови сторінку, щоб продовжити.
page-copy-by-hand = Браузер не дав грі скопіювати цей текст. Виділи його і скопіюй вручну.
page-paste-by-hand = Браузер не дав грі прочитати буфер обміну. Встав список ходів сюди.
page-open = Відкрити
page-file-unreadable = Не вдалося прочитати файл. Встав список ходів сюди.
