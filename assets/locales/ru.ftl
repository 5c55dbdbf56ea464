### Russian. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = Русский
between-sentences = { " " }
between-items = { ", " }
digit-group = {"\u00A0"}
decimal-mark = ,
least-grouped = 10000
ten-to-6 = { PLURAL($n) ->
    [one] { $n } миллион
    [few] { $n } миллиона
    [many] { $n } миллионов
   *[other] { $n } миллиона
}
ten-to-9 = { PLURAL($n) ->
    [one] { $n } миллиард
    [few] { $n } миллиарда
    [many] { $n } миллиардов
   *[other] { $n } миллиарда
}
ten-to-12 = { PLURAL($n) ->
    [one] { $n } триллион
    [few] { $n } триллиона
    [many] { $n } триллионов
   *[other] { $n } триллиона
}
ten-to-15 = { PLURAL($n) ->
    [one] { $n } квадриллион
    [few] { $n } квадриллиона
    [many] { $n } квадриллионов
   *[other] { $n } квадриллиона
}
ten-to-18 = { PLURAL($n) ->
    [one] { $n } квинтиллион
    [few] { $n } квинтиллиона
    [many] { $n } квинтиллионов
   *[other] { $n } квинтиллиона
}
ten-to-21 = { PLURAL($n) ->
    [one] { $n } секстиллион
    [few] { $n } секстиллиона
    [many] { $n } секстиллионов
   *[other] { $n } секстиллиона
}
ten-to-24 = { PLURAL($n) ->
    [one] { $n } септиллион
    [few] { $n } септиллиона
    [many] { $n } септиллионов
   *[other] { $n } септиллиона
}
ten-to-27 = { PLURAL($n) ->
    [one] { $n } октиллион
    [few] { $n } октиллиона
    [many] { $n } октиллионов
   *[other] { $n } октиллиона
}
ten-to-30 = { PLURAL($n) ->
    [one] { $n } нониллион
    [few] { $n } нониллиона
    [many] { $n } нониллионов
   *[other] { $n } нониллиона
}
ten-to-33 = { PLURAL($n) ->
    [one] { $n } дециллион
    [few] { $n } дециллиона
    [many] { $n } дециллионов
   *[other] { $n } дециллиона
}
ten-to-36 = { PLURAL($n) ->
    [one] { $n } ундециллион
    [few] { $n } ундециллиона
    [many] { $n } ундециллионов
   *[other] { $n } ундециллиона
}
seconds = { PLURAL($n) ->
    [one] { $n } секунда
    [few] { $n } секунды
    [many] { $n } секунд
   *[other] { $n } секунд
}
minutes = { PLURAL($n) ->
    [one] { $n } минута
    [few] { $n } минуты
    [many] { $n } минут
   *[other] { $n } минут
}
hours = { PLURAL($n) ->
    [one] { $n } час
    [few] { $n } часа
    [many] { $n } часов
   *[other] { $n } часов
}
days = { PLURAL($n) ->
    [one] { $n } день
    [few] { $n } дня
    [many] { $n } дней
   *[other] { $n } дней
}
years = { PLURAL($n) ->
    [one] { $n } год
    [few] { $n } года
    [many] { $n } лет
   *[other] { $n } лет
}
forever = вечность
seconds-short = { $n } с

## Names

game-title = Ханойская башня
plates = { PLURAL($n) ->
    [one] { $n } диск
    [few] { $n } диска
    [many] { $n } дисков
   *[other] { $n } дисков
}
pegs = { PLURAL($n) ->
    [one] { $n } стержень
    [few] { $n } стержня
    [many] { $n } стержней
   *[other] { $n } стержней
}
moves = { PLURAL($n) ->
    [one] { $n } ход
    [few] { $n } хода
    [many] { $n } ходов
   *[other] { $n } ходов
}
rules-classic = Классика
rules-adjacent = Соседи
rules-cyclic = По кругу
puzzle-pattern = по образцу
puzzle-scrambled = вразброс
puzzle-way = с { $from } на { $to }
daily-name = Задача дня { $date }
peg-holds = Стержень { $peg }: { $plates }
peg-empty = пусто
menu = Меню
close = Закрыть
help = Справка
levels = Уровни
records = Рекорды
progress = Прогресс
settings = Настройки
full-screen = Во весь экран

## Moves, hints and refusals

move-played = Диск { $plate } с { $from } на { $to }
hint-move = Перенеси диск { $plate } с { $from } на { $to }
hint-remaining = { PLURAL($n) ->
    [one] Остался { $n } ход.
    [few] Осталось { $n } хода.
    [many] Осталось { $n } ходов.
   *[other] Осталось { $n } ходов.
}
hint-at-most = { PLURAL($n) ->
    [one] Осталось не больше { $n } хода.
    [few] Осталось не больше { $n } ходов.
    [many] Осталось не больше { $n } ходов.
   *[other] Осталось не больше { $n } ходов.
}
reason-clear = Путь на { $to } для диска { $plate } свободен.
reason-stop = { PLURAL($last) ->
    [0] Диск { $plate } идёт на { $to } через { $via }.
    [1] Диск { $plate } идёт на { $to } через { $via }, где пропускает диск 1.
   *[other] Диск { $plate } идёт на { $to } через { $via }, где пропускает диски 1–{ $last }.
}
reason-make-way = { PLURAL($last) ->
    [1] Диску { $plate } нужно на { $to }, поэтому сначала диск 1 идёт на { $aside }.
   *[other] Диску { $plate } нужно на { $to }, поэтому сначала диски 1–{ $last } идут на { $aside }.
}
reason-make-way-via = { PLURAL($last) ->
    [1] Диск { $plate } идёт на { $to } через { $via }, поэтому сначала диск 1 идёт на { $aside }.
   *[other] Диск { $plate } идёт на { $to } через { $via }, поэтому сначала диски 1–{ $last } идут на { $aside }.
}
reason-make-way-for = { PLURAL($last) ->
    [1] Чтобы пропустить диск { $other }, диску { $plate } нужно на { $to }, поэтому сначала диск 1 идёт на { $aside }.
   *[other] Чтобы пропустить диск { $other }, диску { $plate } нужно на { $to }, поэтому сначала диски 1–{ $last } идут на { $aside }.
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] Чтобы пропустить диск { $other }, диск { $plate } идёт на { $to } через { $via }, поэтому сначала диск 1 идёт на { $aside }.
   *[other] Чтобы пропустить диск { $other }, диск { $plate } идёт на { $to } через { $via }, поэтому сначала диски 1–{ $last } идут на { $aside }.
}
reason-in-the-way = Диск { $blocker } мешает диску { $plate } попасть на { $to }.
reason-in-the-way-for = Диск { $blocker } мешает диску { $plate } уйти на { $to } и пропустить диск { $other }.
reason-avoids-cover = Диск { $plate } уходит с { $from }, пока его не накрыл диск { $cover }.
refused-list-ended = Здесь список кончается
refused-undo = Нечего отменять
refused-redo = Нечего возвращать
refused-solved = Задача решена
refused-won = Задача решена. Чтобы играть, нажми «Отмена» или «Заново».
solver-pending = Идёт поиск решения…
illegal-no-peg = Стержня { $peg } нет
illegal-empty = Стержень { $peg } пуст
illegal-same-peg = Ход начинается и кончается на стержне { $peg }
illegal-not-on-top = На стержне { $peg } сверху диск { $top }, а не { $named }
illegal-larger = Диск { $plate } больше диска { $below }
illegal-cyclic = Только по кругу: с A на B, с B на C, с C на A
illegal-adjacent = Только к соседям: между A и C ходить нельзя
list-illegal-move = Ход { $number } с { $from } на { $to } в строке { $line } нарушает правила.

## Keys

keycap-space = Пробел
keycap-enter = Enter
keycap-escape = Esc
keycap-home = Home
keycap-end = End
keycap-page-up = PgUp
keycap-page-down = PgDn
keycap-control = Ctrl
keycap-shift = Shift
key-focus = Выбрать элемент
key-scroll = Прокрутка
key-back = Положить, закрыть или назад
key-help = Справка
key-mute = Без звука
key-full-screen = Во весь экран
key-quit = Выйти
sound-on = Звук включён
sound-off = Звук выключен

## The game screen

restart = Заново
undo = Отмена
redo = Вернуть
hint = Подсказка
next = Далее
solve = Решить
pause = Пауза
replay = Пуск
watch-again = Смотреть снова
solve-from-here = Решить отсюда
more = Ещё
dismiss = Скрыть
board = Поле
resume-at = Продолжить с хода { $number }
game-taken-up = Эта игра продолжилась в другом окне, и сейчас в ней ход { $number }.
minimum = минимум { $n }
best-known = лучшее известное { $n }
helped = с помощью
costs-stars = ценой звёзд
level-place = Уровень { $number } из { $total }
target-heading = Собери так
target-spoken = Собери так: { $position }
goal-holds = Стержень { $peg }, цель: { $plates }
peg-holds-and-needs = Стержень { $peg }: { $plates }. В образце: { $target }
task-tower = Перенеси все диски на { $goal }
task-pattern = Собери по образцу
how-by-mouse = Тяни диск, щёлкни два стержня или нажимай 1–{ $last }
how-by-one-key = Нажимай 7 для A и B, 8 для A и C, 9 для B и C
how-by-touch = Тяни диск или нажми его стержень и другой
choose-a-peg = Выбери стержень для диска { $plate }
drop-here = Положить диск { $plate } на стержень { $peg }
spare-peg = запасной { $peg }
move-number = Ход { $number }
time-left = ещё { $time }
time-to-watch = смотреть ещё { $time }
solved-in = { PLURAL($n) ->
    [one] Решено за { $n } ход
    [few] Решено за { $n } хода
    [many] Решено за { $n } ходов
   *[other] Решено за { $n } ходов
}
timeline = Шкала ходов
timeline-place = Ход { $number } из { $total }
speed = Скорость
speed-reading = { PLURAL($n) ->
    [one] { $n } ход/с
    [few] { $n } хода/с
    [many] { $n } ходов/с
    [named] { $n } ходов/с
   *[other] { $n } хода/с
}
position-spoken = Сейчас: { $position }
spoken-on = включено
spoken-off = выключено
spoken-unavailable = недоступно
key-position = Сказать, где диски
spoken-lifted = Диск { $plate } поднят
spoken-put-back = Диск { $plate } положен обратно
title-playing = { game-title } — { $plates }, { $moves }
title-solved = { game-title } — { $plates }, { $moves }, решено
key-pegs = Взять диск, затем положить
key-one-key = Ход одной клавишей, если включён
key-next = Следующий ход компьютера
key-solve = Решить или пауза
key-speed = Быстрее, медленнее
key-forward = На ход вперёд
key-ends = В начало, в конец
key-copy = Копировать ходы
key-paste = Показать список из буфера

## The card after a win

card = Результат
card-perfect = Идеально!
card-solved = Решено!
card-record = Новый рекорд!
card-chapter = Глава { $n } пройдена
card-chapter-end = Конец главы { $n }
card-all-levels = Все уровни пройдены!
card-last-level = Последний уровень взят!
card-up-next = Далее: { $name }
card-result = { PLURAL($n) ->
    [one] { $n } ход за { $time }
    [few] { $n } хода за { $time }
    [many] { $n } ходов за { $time }
   *[other] { $n } ходов за { $time }
}
card-minimum = Это минимум, и без помощи.
card-minimum-helped = Это минимум, но с помощью.
card-best-known = Это равно лучшему известному результату.
card-over = Сверх минимума ({ $minimum }): { $over }. Без помощи.
card-over-helped = Сверх минимума ({ $minimum }): { $over }. С помощью.
card-fewest-moves = Твой рекорд ходов: { $n }
record-fewer-moves = { PLURAL($n) ->
    [one] На { $n } ход меньше
    [few] На { $n } хода меньше
    [many] На { $n } ходов меньше
   *[other] На { $n } ходов меньше
}
record-faster = На { $time } быстрее
record-slower = На { $time } дольше твоего рекорда ({ $best })
record-near = В пределах десятой доли секунды от прежнего рекорда
record-both = Новый рекорд по ходам и времени
record-moves = Новый рекорд по ходам
record-time = Новый рекорд по времени
record-helped = Попытка с помощью не идёт в рекорды.
only-first-win = Звёзды и рекорды даёт только первая победа в игре.
stars-earned = Звёзды: { $n } из 3
star-needs-own-moves = На звезду: реши без ходов компьютера.
star-needs-no-help = { PLURAL($n) ->
    [one] На две звезды: уложись в { $n } ход без подсказок и «Теории».
    [few] На две звезды: уложись в { $n } хода без подсказок и «Теории».
    [many] На две звезды: уложись в { $n } ходов без подсказок и «Теории».
   *[other] На две звезды: уложись в { $n } ходов без подсказок и «Теории».
}
star-needs-perfect = { PLURAL($n) ->
    [one] На три звезды: реши за { $n } ход без отмен.
    [few] На три звезды: реши за { $n } хода без отмен.
    [many] На три звезды: реши за { $n } ходов без отмен.
   *[other] На три звезды: реши за { $n } ходов без отмен.
}
again = Ещё раз
one-more-plate = На диск больше
another-scramble = Перемешать снова
copy-puzzle = Копировать задачу
next-level = Следующий уровень
next-chapter = Следующая глава
your-turn = Твоя очередь

## Review

review = Разбор
slip-heading = Промах { $index } из { $count }, ход { $number }
slip-wrong-peg = Диск { $plate } пошёл на { $to }, а нужно было на { $best }.
slip-wrong-plate = Диск { $plate } пошёл на { $to }. Лучший ход: диск { $other } на { $best }.
slip-after-the-end = Диск { $plate } пошёл на { $to }, когда задача уже была решена.
slip-previous = Предыдущий промах
slip-next = Следующий промах
done = Готово
try-from-here = Играть отсюда

## Lists of moves

wasted = лишний
wasted-count = лишних: { $n }
back-to-list = Назад к списку
list-illegal = Список нарушает правила на ходу { $number }
list-stops-short = { PLURAL($n) ->
    [one] Список обрывается: { $n } ход, до цели ещё { $left }
    [few] Список обрывается: { $n } хода, до цели ещё { $left }
    [many] Список обрывается: { $n } ходов, до цели ещё { $left }
   *[other] Список обрывается: { $n } ходов, до цели ещё { $left }
}
list-stops-short-at-most = { PLURAL($n) ->
    [one] Список обрывается: { $n } ход, до цели не больше { $left }
    [few] Список обрывается: { $n } хода, до цели не больше { $left }
    [many] Список обрывается: { $n } ходов, до цели не больше { $left }
   *[other] Список обрывается: { $n } ходов, до цели не больше { $left }
}
list-solves-best-known = { PLURAL($n) ->
    [one] Список решает задачу за { $n } ход; лучшее известное — { $best }
    [few] Список решает задачу за { $n } хода; лучшее известное — { $best }
    [many] Список решает задачу за { $n } ходов; лучшее известное — { $best }
   *[other] Список решает задачу за { $n } ходов; лучшее известное — { $best }
}
list-shortest = { PLURAL($n) ->
    [one] Список решает задачу за { $n } ход, это минимум
    [few] Список решает задачу за { $n } хода, это минимум
    [many] Список решает задачу за { $n } ходов, это минимум
   *[other] Список решает задачу за { $n } ходов, это минимум
}
list-solves = { PLURAL($n) ->
    [one] Список решает задачу за { $n } ход; минимум — { $minimum }
    [few] Список решает задачу за { $n } хода; минимум — { $minimum }
    [many] Список решает задачу за { $n } ходов; минимум — { $minimum }
   *[other] Список решает задачу за { $n } ходов; минимум — { $minimum }
}
list-earlier = Это всё ещё прежний список
list-first-wasted = Первый лишний ход: { $number }.
list-lines = Строки списка
list-plates-from-zero = Диск 0 из списка — здесь диск 1.
list-judged-on = { PLURAL($n) ->
    [one] Проверка для { $n } диска
    [few] Проверка для { $n } дисков
    [many] Проверка для { $n } дисков
   *[other] Проверка для { $n } дисков
}
list-inferred = { PLURAL($n) ->
    [one] { $n } диск, судя по списку
    [few] { $n } диска, судя по списку
    [many] { $n } дисков, судя по списку
   *[other] { $n } дисков, судя по списку
}
list-solves-instead = { PLURAL($n) ->
    [one] Он переносит { $n } диск на { $goal }: открыть
    [few] Он переносит { $n } диска на { $goal }: открыть
    [many] Он переносит { $n } дисков на { $goal }: открыть
   *[other] Он переносит { $n } дисков на { $goal }: открыть
}
list-unreadable = Не удалось прочитать список.
list-bad-puzzle = В списке указана задача, которой не существует.
list-too-many-moves = Список слишком длинный. Наибольшее число ходов для показа: { $n }.
list-too-much-text = Здесь слишком много текста помимо ходов.
list-no-moves = Ходы не найдены. В каждом нужно указать два стержня: откуда и куда.
list-broken-move = Одна строка похожа на ход, но отличается от остальных.
list-unset-value = Программа вывела пустое значение, например None или null.
list-other-order = Список не нарушает правил, только если стержни или номера дисков идут в обратном порядке.
list-unknown-peg = Неясно, какой стержень означает одно из названий в списке.
list-no-such-plate = В списке указан диск, которого нет в задаче.
list-bad-board = Поле в списке не следует из того, что было до него.
list-see-line = Смотри строку { $line }.
list-reading = Чтение списка…
list-unopenable = Не удаётся открыть { $name } как список ходов.
copy-nothing = Ходов для копирования пока нет
copy-too-many = { PLURAL($n) ->
    [one] Можно скопировать не больше { $n } хода.
    [few] Можно скопировать не больше { $n } ходов.
    [many] Можно скопировать не больше { $n } ходов.
   *[other] Можно скопировать не больше { $n } ходов.
}
copied-text = Скопировано: { $text }
copied-moves = { PLURAL($n) ->
    [one] Скопирован { $n } ход
    [few] Скопировано { $n } хода
    [many] Скопировано { $n } ходов
   *[other] Скопировано { $n } ходов
}

## Trouble with stored files

file-damaged = { $what ->
    [games] Файл сохранённых игр повреждён.
    [records] Файл рекордов повреждён.
    [history] Файл истории побед повреждён.
   *[settings] Файл настроек повреждён.
}
file-repaired = Используется то, что удалось прочитать.
file-kept-as = Старый файл сохранён как { $name }.
file-newer = { $what ->
    [games] Файл сохранённых игр создан более новой версией игры.
    [records] Файл рекордов создан более новой версией игры.
    [history] Файл истории побед создан более новой версией игры.
   *[settings] Файл настроек создан более новой версией игры.
}
file-untouched = Он оставлен как есть, и запись в него не ведётся.
file-unopenable = { $what ->
    [games] Не удалось открыть сохранённые игры.
    [records] Не удалось открыть рекорды.
    [history] Не удалось открыть историю побед.
   *[settings] Не удалось открыть настройки.
}
cannot-save = Игра не может сохраняться, но играть можно.
cause-full = Не осталось свободного места.
cause-read-only = Папка игры защищена или доступна только для чтения.
cause-folder = Папка игры недоступна.
cause-blocked = Браузер блокирует хранилище.
cause-locked = Папка занята другой копией игры.
cause-too-large = Файл получился бы слишком большим.
cause-other = Накопитель сообщил об ошибке.

## Levels, chapter 1

chapter-1 = Первые шаги
chapter-1-idea = Маленькие башни, по одной идее за раз
level-1-1 = Один диск
level-1-1-idea = Ход переносит верхний диск с одного стержня на другой.
level-1-2 = Одно правило
level-1-2-idea = Больший диск нельзя класть на меньший.
level-1-3 = Сначала большой
level-1-3-idea = Когда самый большой диск на месте, остаётся задача поменьше.
level-1-4 = Три
level-1-4-idea = Чтобы перенести три диска, дважды перенеси башню из двух.
level-1-5 = На полпути
level-1-5-idea = Башня из трёх дисков переносится одинаково с любого стержня.
level-1-6 = Четыре
level-1-6-idea = Любая башня переносится в три этапа: освободи, перенеси, собери.

## The tutorial

coach-1-1-goal = Перенеси диск на стержень C.
coach-1-2-start = Правило одно: больший диск нельзя класть на меньший. Положи диск 1 на B, оставив C для диска 2.
coach-1-2-blocked = Диск 2 нельзя класть на меньший диск 1. Перенеси его на C.
coach-1-2-stack = Меньший диск можно класть на больший. Положи диск 1 сверху.
coach-1-3-largest = Башню строят снизу. Диск 3 свободен, а стержень C пуст: перенеси диск туда.
coach-1-3-pair = Диск 3 уже на месте. Осталась башня из двух, и диск 1 уступает дорогу: идёт на A.
coach-1-3-finish = Дострой башню на C, снизу вверх.
coach-1-4-plan = Диску 3 нужно на C, поэтому сначала диски 1 и 2 идут на B. Первый ход: диск 1 на C.
coach-1-4-aside = Собери башню из двух дисков на B, чтобы она не мешала диску 3.
coach-1-4-cross = Путь для диска 3 свободен.
coach-1-4-back = Теперь перенеси башню из двух дисков с B на C, на диск 3.
coach-1-5-largest = Начни с самого большого диска: его путь свободен.
coach-1-5-aside = Диску 3 нужно на C, поэтому сначала диски 1 и 2 идут на A.
coach-1-5-cross = Путь для диска 3 свободен.
coach-1-5-back = Два диска уже на месте. Перенеси на C остальные два.
coach-1-6-plan = Для диска 4 диски 1–3 нужны на B. Значит, для диска 3 диски 1 и 2 — на C, а для диска 2 диск 1 — на B.
coach-1-6-clear = Освободи: перенеси башню из трёх дисков на B.
coach-1-6-cross = Перенеси: диск 4 идёт на C.
coach-1-6-rebuild = Собери: перенеси башню из трёх дисков на C, в те же три этапа.
coach-1-6-recursion = Чтобы перенести башню, дважды переносят меньшую. Это рекурсия, и ей по силам любая высота.
coach-astray = Эта позиция не на кратчайшем пути. Играй дальше или нажми «Отмена».

## Levels, chapter 2

chapter-2 = Беспорядок
chapter-2-idea = Рассуждай от большего диска к меньшему
level-2-1 = Не спеши
level-2-1-idea = Цель свободна, но сначала она нужна диску 3.
level-2-2 = Уже дома
level-2-2-idea = Диски 4 и 5 уже на месте: играй так, будто их нет.
level-2-3 = Погоди, малыш
level-2-3-idea = Самый маленький диск не всегда ходит первым.
level-2-4 = Ложная вершина
level-2-4-idea = Три диска уже на целевом стержне, и всем трём придётся уйти.
level-2-5 = Молния
level-2-5-idea = Собери две стопки в одну, чтобы диск 5 смог пройти.
level-2-6 = Россыпь
level-2-6-idea = Спроси каждый диск, начиная с большого, куда убрать меньшие.

## Levels, chapter 3

chapter-3 = Узоры
chapter-3-idea = Собери по образцу
level-3-1 = Зеркало
level-3-1-idea = Образец — не обязательно башня.
level-3-2 = Обмен
level-3-2-idea = Иногда самому большому диску выгоднее сделать два хода.
level-3-3 = Чёт и нечет
level-3-3-idea = Сначала положи самый большой диск, потом разложи остальные.
level-3-4 = Безбилетник
level-3-4-idea = Диск 5 ходит дважды, после того как диск 1 присоединится к остальным.
level-3-5 = Напрямик
level-3-5-idea = Похоже на обмен, но диску 5 нужен только один ход.
level-3-6 = На три части
level-3-6-idea = Диски 3 и 4 вроде бы на месте, но им придётся уйти и вернуться.

## Levels, chapter 4

chapter-4 = Только к соседям
chapter-4-idea = Между A и C ходить нельзя
level-4-1 = По соседству
level-4-1-idea = Диск 1 должен дойти до C, чтобы диск 2 сделал один шаг.
level-4-2 = Челнок
level-4-2-idea = На каждый шаг диска 2 диск 1 пересекает всё поле.
level-4-3 = Разъезд
level-4-3-idea = Диск 3 ждёт на B, пока остальные проходят над ним.
level-4-4 = Долгое зеркало
level-4-4-idea = На зеркало хватало 3 ходов, а через соседей нужно 20.
level-4-5 = Большое турне
level-4-5-idea = Кратчайший путь проходит через все 27 позиций.
level-4-6 = Одна дорога
level-4-6-idea = Верно выбери первый ход и больше не поворачивай назад.

## Levels, chapter 5

chapter-5 = По кругу
chapter-5-idea = Только с A на B, с B на C и с C на A
level-5-1 = Полный круг
level-5-1-idea = Диск 1 обходит весь круг, чтобы лечь на диск 2.
level-5-2 = В обход
level-5-2-idea = От A до C два шага, даже для диска 2.
level-5-3 = Шаг назад
level-5-3-idea = Каждому диску нужно на стержень назад, то есть на два вперёд.
level-5-4 = Обгон
level-5-4-idea = Диск 4 останавливается на B, и башня его обгоняет.
level-5-5 = Уступи дорогу
level-5-5-idea = Если диск 1 пойдёт первым, это будет стоить ему целого круга.
level-5-6 = Карусель
level-5-6-idea = Один шаг диска 4 — два долгих путешествия для остальных.

## Levels, chapter 6

chapter-6 = Больше стержней
chapter-6-idea = Больше места и больше способов ошибиться
level-6-1 = Простор
level-6-1-idea = Стержней четыре, и каждому маленькому диску достаётся свой.
level-6-2 = Мест нет
level-6-2-idea = Пустых стержней нет, и маленьким дискам придётся ждать на больших.
level-6-3 = Две стопки
level-6-3-idea = Запасных стержней мало, и двум дискам придётся делить один.
level-6-4 = Смена сторон
level-6-4-idea = Стопки разойдутся быстрее всего, если класть чётные и нечётные диски вместе.
level-6-5 = Три стопки
level-6-5-idea = Чтобы диск 7 прошёл, остальные шесть должны уместиться на трёх стержнях.
level-6-6 = Вершина
level-6-6-idea = Отложи четыре меньших диска на один стержень, а остальные перенеси с помощью трёх других.

## The rules

rule-goal = Перенеси башню к цели, по одному диску за ход.
rule-pattern = Собери по образцу, по одному диску за ход.
rule-size = Больший диск нельзя класть на меньший.
rule-classic = Диск ходит с любого стержня на любой другой.
rule-adjacent = Диск ходит только на соседний стержень: между A и C нельзя.
rule-cyclic = Диск ходит только с A на B, с B на C или с C на A.

## The menu

fewer-plates = Меньше дисков
more-plates = Больше дисков
plates-slider = Диски
plates-unit = { PLURAL($n) ->
    [one] диск
    [few] диска
    [many] дисков
   *[other] дисков
}
minimum-pending = Подсчёт минимума…
moves-at-best = { PLURAL($n) ->
    [one] Минимум { $n } ход
    [few] Минимум { $n } хода
    [many] Минимум { $n } ходов
   *[other] Минимум { $n } ходов
}
moves-best-known = Лучшее известное: { $n }
your-fewest-moves = Твой рекорд ходов: { $n }
your-best-time = Твоё лучшее время: { $time }
play-chosen = Играть
watch-it-solve = Смотреть решение
continue-game = Продолжить · { $game }, ход { $number }
unfinished-games = Начатые игры
level-number = Уровень { $number }
todays-puzzle = Задача дня
todays-puzzle-done = Задача дня решена
switch-release = Перейти на новую версию
begin-tutorial = Начать обучение
up-next = Далее: { $level } · { $name }
key-plates-by = Меню: больше или меньше дисков
key-plates-typed = Меню: ввести число дисков

## Variations

variations = Варианты
variations-rules = Правила
variations-pegs = Стержни
variations-scrambled = Вразброс
variations-tall = Если дисков больше { $n }, подсказка может упустить путь короче, а «Разбора» нет.
variations-scramble-limit = Если дисков вразброс больше { $n }, позиций для перебора слишком много.
variations-three-pegs = По этому правилу играют на трёх стержнях.
variations-random-start = В начале диски лежат в случайной позиции.
variations-done = Готово

## The editor, where the player sets up a puzzle

editor = Редактор
editor-title = Своя задача
editor-open = Своя задача
editor-open-here = Изменить позицию
editor-how = Тяни любой диск на любой стержень. Он сам найдёт место в стопке.
editor-side = Какую позицию менять
editor-start = Старт
editor-target = Образец
editor-shuffle = Перемешать
editor-copy-link = Копировать ссылку
fewer-pegs = Меньше стержней
more-pegs = Больше стержней
editor-solved = Старт совпадает с образцом: задача уже решена.
editor-too-many = { PLURAL($n) ->
    [one] На { $pegs } стержнях — не больше { $n } диска, если только старт и образец не башни.
    [few] На { $pegs } стержнях — не больше { $n } дисков, если только старт и образец не башни.
    [many] На { $pegs } стержнях — не больше { $n } дисков, если только старт и образец не башни.
   *[other] На { $pegs } стержнях — не больше { $n } дисков, если только старт и образец не башни.
}
editor-placed = Диск { $plate } на стержне { $peg }
key-editor = Меню: составить свою задачу

## The Levels screen

stars-count = { PLURAL($n) ->
    [one] { $n } звезда
    [few] { $n } звезды
    [many] { $n } звёзд
   *[other] { $n } звёзд
}
stars-of = { $n } из { $all }
level-up-next = на очереди
level-half-played = начат
chapter-title = Глава { $number }: { $name }

## Help

how-to-play = Как играть
help-click = Перетащи диск или щёлкни его стержень, а потом другой.
help-tap = Чтобы перенести диск, нажми на его стержень, а потом на другой.
help-drag = Или перетащи диск на другой стержень.
help-tap-again = Чтобы положить диск обратно, снова нажми на его стержень.
help-tap-hint = Не получается? Нажми «Подсказка».
help-keys = Клавиши
credits = Шрифты: Inter (Расмус Андерссон) и Noto Sans CJK. Значки: Lucide. Сделано на Bevy.

## Settings

language = Язык
language-of-system = Как в системе
language-caveat = Переводы сделаны моделью ИИ, и носители языков их не проверяли.
language-not-loaded = Не удалось загрузить язык. Проверь подключение и выбери его снова.
back-to-settings = Назад к настройкам
volume = Громкость
volume-percent = { $n }%
mute = Без звука
theme = Тема
theme-system = Системная
theme-dark = Тёмная
theme-light = Светлая
theme-high-contrast = Контрастная
interface-size = Масштаб
interface-size-title = Масштаб, насколько позволяет окно
size-small = Мелкий
size-normal = Обычный
size-large = Крупный
size-largest = Огромный
plate-numbers = Номера дисков
reduced-motion = Меньше анимации
show-clock = Показывать время
one-key-setting = Ход одной клавишей: 7, 8, 9

## Progress: the daily puzzles

daily-puzzle = Задача дня
days-running = { PLURAL($n) ->
    [one] { $n } день подряд
    [few] { $n } дня подряд
    [many] { $n } дней подряд
   *[other] { $n } дней подряд
}
days-running-best = лучшая серия { $n }
calendar-month = { $month ->
    [January] Январь { $year }
    [February] Февраль { $year }
    [March] Март { $year }
    [April] Апрель { $year }
    [May] Май { $year }
    [June] Июнь { $year }
    [July] Июль { $year }
    [August] Август { $year }
    [September] Сентябрь { $year }
    [October] Октябрь { $year }
    [November] Ноябрь { $year }
   *[December] Декабрь { $year }
}
calendar-weekday = { $day ->
    [Mon] Пн
    [Tue] Вт
    [Wed] Ср
    [Thu] Чт
    [Fri] Пт
    [Sat] Сб
   *[Sun] Вс
}
month-previous = Предыдущий месяц
month-next = Следующий месяц
day-result-minimum = { PLURAL($n) ->
    [one] { $n } ход, это минимум, за { $time }
    [few] { $n } хода, это минимум, за { $time }
    [many] { $n } ходов, это минимум, за { $time }
   *[other] { $n } ходов, это минимум, за { $time }
}
day-result-over = { PLURAL($n) ->
    [one] { $n } ход (минимум { $minimum }) за { $time }
    [few] { $n } хода (минимум { $minimum }) за { $time }
    [many] { $n } ходов (минимум { $minimum }) за { $time }
   *[other] { $n } ходов (минимум { $minimum }) за { $time }
}
day-not-solved = Ещё не решена
day-next = до следующей { $time }
day-play-again = Сыграть снова
finish-yesterday = Дорешать вчерашнюю
share-result = Поделиться
copied-result = Результат скопирован

## Progress: records and past wins

records-none = Пока пусто.
records-puzzle = Задача
records-moves = Рекорд ходов
records-wins = Победы
records-time = Лучшее время
records-over = { $moves } / { $minimum }
best-time = рекорд { $time }
wins-last-five = последние пять { $time }
wins-count = { PLURAL($n) ->
    [one] { $n } победа
    [few] { $n } победы
    [many] { $n } побед
   *[other] { $n } побед
}
wins-none = Здесь появится график твоих следующих побед в этой задаче.
wins-since = С { $date }
wins-at-minimum = минимум
wins-over-minimum = больше ходов
one-key-mark = 1 клавиша
records-terms = В рекорды идёт победа в игре, начатой с башни, без подсказок, ходов компьютера и панели «Теория».

## Progress: a copy of it, as a file

backup-save = Сохранить копию
backup-bring-in = Загрузить копию
backup-added = Загружено. Улучшено результатов: { $results }. Побед: { $wins }. Начатых игр: { $games }.
backup-nothing-new = В этой копии нет ничего нового.
backup-games-left-out = Пропущено начатых игр: { $n }. Места хватает только на { $limit }.
backup-foreign = Этот файл — не копия твоего прогресса.
backup-damaged = Эта копия повреждена.
backup-newer = Эта копия создана более новой версией игры.
backup-too-large = Этот файл слишком велик для копии твоего прогресса.
backup-unchanged = Ничего не изменилось.
file-saved = Файл сохранён
file-not-saved = Не удалось сохранить файл.
file-not-read = Не удалось прочитать файл.
file-no-dialog = Система не открыла окно выбора файла. Введи в терминале «hanoi export FILE» или «hanoi import FILE».

## More

more-copy-moves = Копировать ходы
more-paste-moves = Вставить список ходов

## Go to a move

go-to-a-move = Перейти к ходу
key-go-to = Перейти к ходу
go-to-field = Номер хода
go-to-range = Введи число от 0 до { $last }.
go-to-past-the-end = Такого хода нет. Последний ход — { $last }.
go-to-not-a-number = Вставленный текст — не номер хода.
go-to-paste = Вставить число
go-to-erase = Стереть
go-to-go = Перейти

## Learn: the panel

learn = Теория
learn-panel = Панель «Теория»
learn-tabs = Вкладки
learn-recursion = Рекурсия
learn-map = Карта
learn-counter = Счётчик
key-learn = Открыть или закрыть «Теорию»
key-step = Шаг процедуры
key-step-back = Шаг назад
learn-best-move = Лучший ход отсюда: диск { $plate } с { $from } на { $to }.
learn-solved = Все диски на своих местах.

## Learn: the procedure

learn-step = Шаг
learn-step-back = Шаг назад
learn-finish-call = До конца вызова
learn-leave-list = Выйти из списка
learn-call-not-played = Игра шла другим путём, поэтому вернуться к этому вызову нельзя.
learn-code-enter = ханой({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = если { $n } равно 0: выход
learn-code-call = ханой({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = перенести диск { $n }: { $from } → { $to }
learn-code-return = выход
learn-code-from = с
learn-code-to = на
learn-code-spare = запас
learn-tree = Дерево вызовов
learn-tree-about = Каждая полоса — вызов шириной в его ходы. Нажми на неё, чтобы перейти.
learn-calls-above = { PLURAL($n) ->
    [one] ↑ ещё { $n } вызов выше в стеке
    [few] ↑ ещё { $n } вызова выше в стеке
    [many] ↑ ещё { $n } вызовов выше в стеке
   *[other] ↑ ещё { $n } вызовов выше в стеке
}
learn-call-moves = Ходы { $first }–{ $last }
learn-call-brief = { PLURAL($n) ->
    [one] { $n } диск  { $from } → { $to }
    [few] { $n } диска  { $from } → { $to }
    [many] { $n } дисков  { $from } → { $to }
   *[other] { $n } дисков  { $from } → { $to }
}
learn-line-enter = { PLURAL($n) ->
    [one] Этот вызов переносит { $n } диск с { $from } на { $to } через запасной стержень { $spare }.
    [few] Этот вызов переносит { $n } диска с { $from } на { $to } через запасной стержень { $spare }.
    [many] Этот вызов переносит { $n } дисков с { $from } на { $to } через запасной стержень { $spare }.
   *[other] Этот вызов переносит { $n } дисков с { $from } на { $to } через запасной стержень { $spare }.
}
learn-line-empty = Здесь n = 0, и переносить нечего.
learn-line-test = Здесь n = { $n }, значит, работа есть.
learn-line-clear = { PLURAL($last) ->
    [0] Диск { $plate } — самый маленький, и вложенному вызову нечего переносить.
    [1] Сначала диск 1 уходит на запасной стержень { $spare }, чтобы не мешать диску { $plate }.
   *[other] Сначала диски 1–{ $last } уходят на запасной стержень { $spare }, чтобы не мешать диску { $plate }.
}
learn-line-cleared = Вложенный вызов завершён, и путь на { $to } для диска { $plate } свободен.
learn-line-carry = Путь свободен, и диск { $plate } идёт с { $from } на { $to }.
learn-line-rebuild = { PLURAL($last) ->
    [0] Диск { $plate } — самый маленький, и вложенному вызову нечего переносить.
    [1] Затем диск 1 идёт с запасного стержня { $spare } на диск { $plate }.
   *[other] Затем диски 1–{ $last } идут с запасного стержня { $spare } на диск { $plate }.
}
learn-line-return = { PLURAL($n) ->
    [1] Диск 1 на { $to }, и этот вызов завершён.
   *[other] Диски 1–{ $n } на { $to }, и этот вызов завершён.
}
learn-all-returned = Все вызовы завершены.

## Learn: a position that the procedure does not reach

learn-off-this-way = На пути с { $from } на { $to } процедура не проходит через эту позицию. Рассуждай от большего диска к меньшему:
learn-plan-from-here = Старт — не башня, поэтому вот план от этой позиции. Рассуждай от большего диска к меньшему:
learn-plan-towers = После каждого из этих ходов меньшие диски идут следом одной башней, обычной рекурсией.
learn-goal = Диску { $plate } нужно на { $to }
learn-goal-waits = { PLURAL($last) ->
    [1] значит, 1 — на { $spare }
   *[other] значит, 1–{ $last } — на { $spare }
}
learn-goal-is-next = и можно: далее { $from } → { $to }
learn-goal-is-best = и можно: лучше { $from } → { $to }
learn-more-goals = { PLURAL($n) ->
    [one] … ещё { $n } цель …
    [few] … ещё { $n } цели …
    [many] … ещё { $n } целей …
   *[other] … ещё { $n } целей …
}

## Learn: four pegs or more

learn-stages = Три этапа
learn-stage-park = 1. Отложи { $plates }
learn-stage-carry = 2. Перенеси { $plates }
learn-stage-return = 3. Верни { $plates }
learn-stage-plate = диск { $plate }
learn-stage-plates = диски { $first }–{ $last }

## Learn: a list of moves against the procedure

learn-list-differs = Список расходится с процедурой на ходу { $number }: в нём { $listed }, а в процедуре { $ideal }.
learn-list-illegal = Список расходится с процедурой на ходу { $number }, который нарушает правила.
learn-list-goes-on = Процедура уже завершена, а список продолжается ходом { $number }.
learn-list-stops-short = { PLURAL($n) ->
    [one] Список обрывается после { $n } хода, а процедура ещё не завершена.
    [few] Список обрывается после { $n } ходов, а процедура ещё не завершена.
    [many] Список обрывается после { $n } ходов, а процедура ещё не завершена.
   *[other] Список обрывается после { $n } ходов, а процедура ещё не завершена.
}
learn-list-agrees = Отсюда и до своего конца список повторяет ходы процедуры.

## Learn: the Map

learn-map-picture = Карта позиций
learn-map-you = ты
learn-map-start = старт
learn-map-goal = цель
learn-map-target = образец
learn-map-trail = след
learn-map-way = кратчайший путь
learn-map-about = Каждая точка — позиция, каждая линия — ход.
learn-map-corners = Углы — это башни на A, B и C.
learn-map-part = Здесь ходят диски 1–{ $last }, а остальные стоят. Маленький треугольник показывает, где это на всей карте.

## Learn: the Counter

learn-count = Идеальный ход { $number } в двоичной записи
learn-count-is-off = Эта позиция не на идеальном пути. Отсюда счёт и правило для игры вручную не действуют.
learn-bit-names-plate = Включившийся бит указывает на диск.
learn-bit-last = Включился бит { $plate }, значит, ходил диск { $plate }.
learn-bit-next = Следующим включится бит { $plate }, значит, пойдёт диск { $plate }.
learn-bits-all-on = Все биты включены: решено.
learn-by-hand = Вручную, без рекурсии, чередуй:
learn-rule-smallest = Передвинь диск 1 по его кругу: { $first } → { $second } → { $third } → { $first }
learn-rule-other = Сделай единственный ход другим диском
learn-rule-now = Сейчас

## The board

board-goal = { $peg } · цель
board-best = лучший
board-you-played = твой ход

## The desktop's clipboard

clipboard-out-of-reach = Эта система не даёт игре доступа к буферу обмена.
clipboard-not-written = Ничего не скопировано: буфер обмена не принял текст.
clipboard-not-read = В буфере обмена нет текста, или его не прочитать. Сначала скопируй список ходов.

## In a browser

full-screen-refused = Здесь браузер не разрешает полноэкранный режим.
address-bad = Не удалось открыть эту ссылку.
address-bad-value = В ней «{ $name }» не может быть «{ $value }».
address-out-of-range = В ней «{ $name }» должно быть числом от { $least } до { $most }, а не «{ $value }».
address-repeated = В ней «{ $name }» указано дважды.
address-conflict = В ней «{ $name }» и «{ $other }» несовместимы.
address-too-many-to-search = На { $pegs } стержнях больше { $limit } дисков может быть только в целой башне, а в ссылке указано { $plates }. В других задачах слишком много позиций для перебора.
address-solved = Задача в ней уже решена.
address-needs-file = Ссылка не может открыть файл. Вставь список ходов или перетащи сюда его файл.

## The web page around the game

page-loading = Загрузка
page-reload = Обновить
page-no-graphics = Игре нужен WebGL2 с буферами цвета с плавающей точкой, а в этом браузере его нет или он отключён.
page-not-loaded = Не удалось загрузить игру. Проверь подключение и обнови страницу.
page-stalled = Загрузка остановилась. Проверь подключение и подожди или обнови страницу.
page-graphics-failed = В браузере произошёл сбой графики. Обнови страницу, чтобы продолжить.
page-crashed = Что-то пошло не так, и игра остановилась. Обнови страницу, чтобы продолжить.
page-copy-by-hand = Браузер не дал игре скопировать этот текст. Выдели его и скопируй вручную.
page-paste-by-hand = Браузер не дал игре прочитать буфер обмена. Вставь список ходов сюда.
page-open = Открыть
page-file-unreadable = Не удалось прочитать файл. Вставь список ходов сюда.
