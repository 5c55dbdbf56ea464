### Russian. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = Русский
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
reason-clear = Путь на { $to } для диска { $plate } свободен.
reason-via = Диск { $plate } идёт на { $to } через { $via }.
reason-make-way = { PLURAL($last) ->
    [1] Диску { $plate } нужно на { $to }, поэтому сначала диск 1 идёт на { $aside }.
   *[other] Диску { $plate } нужно на { $to }, поэтому сначала диски 1–{ $last } идут на { $aside }.
}
reason-make-way-via = { PLURAL($last) ->
    [1] Диск { $plate } идёт на { $to } через { $via }, поэтому сначала диск 1 идёт на { $aside }.
   *[other] Диск { $plate } идёт на { $to } через { $via }, поэтому сначала диски 1–{ $last } идут на { $aside }.
}
reason-in-the-way = Диск { $blocker } мешает диску { $plate } попасть на { $to }.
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
key-back = Положить, закрыть или меню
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
minimum = минимум { $n }
helped = с помощью
target-heading = Собери так
target-spoken = Собери так: { $position }
goal-holds = Стержень { $peg }, цель: { $plates }
peg-holds-and-needs = Стержень { $peg }: { $plates }. В образце: { $target }
task-tower = Перенеси все диски на { $goal }
task-pattern = Собери по образцу
how-by-mouse = Тяни диск, щёлкни два стержня или нажимай 1–{ $last }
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
spoken-lifted = Диск { $plate } поднят
spoken-put-back = Диск { $plate } положен обратно
title-playing = { game-title } — { $plates }, { $moves }
title-solved = { game-title } — { $plates }, { $moves }, решено
key-pegs = Взять диск, затем положить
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
card-result = { PLURAL($n) ->
    [one] { $n } ход за { $time }
    [few] { $n } хода за { $time }
    [many] { $n } ходов за { $time }
   *[other] { $n } ходов за { $time }
}
card-minimum = Это минимум, и без помощи.
card-minimum-helped = Это минимум, но с помощью.
card-over = Сверх минимума ({ $minimum }): { $over }. Без помощи.
card-over-helped = Сверх минимума ({ $minimum }): { $over }. С помощью.
card-fewest-moves = Твой рекорд ходов: { $n }
card-best-time = Твоё лучшее время: { $time }
record-both = Новый рекорд по ходам и времени
record-moves = Новый рекорд по ходам
record-time = Новый рекорд по времени
record-helped = Попытка с помощью не идёт в рекорды.
record-first-win = В рекорды идёт только первая победа в попытке.
stars-earned = Звёзды: { $n } из 3
stars-all = Все три звезды!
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
list-first-wasted = Первый лишний ход: { $number }.
list-lines = Строки списка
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
   *[settings] Файл настроек повреждён.
}
file-repaired = Используется то, что удалось прочитать.
file-kept-as = Старый файл сохранён как { $name }.
file-newer = { $what ->
    [games] Файл сохранённых игр создан более новой версией игры.
    [records] Файл рекордов создан более новой версией игры.
   *[settings] Файл настроек создан более новой версией игры.
}
file-untouched = Он оставлен как есть, и запись в него не ведётся.
file-unopenable = { $what ->
    [games] Не удалось открыть сохранённые игры.
    [records] Не удалось открыть рекорды.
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

coach-1-1-move = Перенеси диск на стержень C: выбери стержень A, а потом C.
coach-1-2-top = Ходит только верхний диск. Положи диск 1 на B, чтобы оставить C для диска 2.
coach-1-2-rule = Правило одно: больший диск нельзя класть на меньший. Значит, диску 2 можно только на C.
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
your-fewest-moves = Твой рекорд ходов: { $n }
your-best-time = Твоё лучшее время: { $time }
play-chosen = Играть
watch-it-solve = Смотреть решение
continue-game = Продолжить · { $game }, ход { $number }
todays-puzzle = Задача дня
todays-puzzle-done = Задача дня решена
start-tutorial = Впервые здесь? Пройди обучение
key-plates-by = Меню: больше или меньше дисков
key-plates-typed = Меню: ввести число дисков

## Variations

variations = Варианты
variations-rules = Правила
variations-pegs = Стержни
variations-scrambled = Вразброс
variations-limit = { PLURAL($n) ->
    [one] На { $pegs } стержнях — не больше { $n } диска.
    [few] На { $pegs } стержнях — не больше { $n } дисков.
    [many] На { $pegs } стержнях — не больше { $n } дисков.
   *[other] На { $pegs } стержнях — не больше { $n } дисков.
}
variations-three-pegs = По этому правилу играют на трёх стержнях.
variations-random-start = В начале диски лежат в случайной позиции.
variations-done = Готово

## The Levels screen

stars-count = { PLURAL($n) ->
    [one] { $n } звезда
    [few] { $n } звезды
    [many] { $n } звёзд
   *[other] { $n } звёзд
}
stars-of = { $n } из { $all }
level-up-next = на очереди

## Help

how-to-play = Как играть
help-click = Перетащи диск или щёлкни его стержень, а потом другой.
help-tap = Чтобы перенести диск, нажми на его стержень, а потом на другой.
help-drag = Или перетащи диск на другой стержень.
help-tap-again = Чтобы положить диск обратно, снова нажми на его стержень.
help-tap-hint = Не получается? Нажми «Подсказка».
help-keys = Клавиши
credits = Шрифт Inter: Расмус Андерссон. Значки: Lucide. Сделано на Bevy.

## Settings

language = Язык
language-of-system = Как в системе
language-caveat = Переводы сделаны моделью ИИ, и носители языков их не проверяли.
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

## Records

records-none = Пока пусто.
records-puzzle = Задача
records-moves = Рекорд ходов
records-minimum = Минимум
records-time = Лучшее время
records-perfect = { $star } — идеальная игра, за минимум ходов.
records-terms = В рекорды идёт победа в игре, начатой с башни, без подсказок, ходов компьютера и панели «Теория».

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
learn-needs-classic = Эта вкладка — только для классических правил на трёх стержнях.
learn-needs-tower-target = Эта вкладка — только для образца в виде башни. Путь к этому образцу покажет «Карта».
learn-map-needs-three-pegs = Позиции образуют такой треугольник только на трёх стержнях.
learn-counter-needs-tower = Счётчик работает, только если начать с башни или с позиции, через которую проходит процедура.
learn-best-move = Лучший ход отсюда: диск { $plate } с { $from } на { $to }.
learn-solved = Все диски на своих местах.

## Learn: the procedure

learn-step = Шаг
learn-step-back = Шаг назад
learn-finish-call = До конца вызова
learn-leave-list = Выйти из списка
learn-no-way-back = Игра пришла сюда не ходом процедуры, поэтому шагнуть назад нельзя.
learn-calls = Текущие вызовы
learn-code-enter = ханой({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = если { $n } равно 0: выход
learn-code-call = ханой({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = перенести диск { $n }: { $from } → { $to }
learn-code-return = выход
learn-code-from = с
learn-code-to = на
learn-code-spare = запас
learn-call = { PLURAL($n) ->
    [one] { $n } диск  { $from } → { $to }  запас. { $spare }
    [few] { $n } диска  { $from } → { $to }  запас. { $spare }
    [many] { $n } дисков  { $from } → { $to }  запас. { $spare }
   *[other] { $n } дисков  { $from } → { $to }  запас. { $spare }
}
learn-call-brief = { PLURAL($n) ->
    [one] { $n } диск  { $from } → { $to }
    [few] { $n } диска  { $from } → { $to }
    [many] { $n } дисков  { $from } → { $to }
   *[other] { $n } дисков  { $from } → { $to }
}
learn-more-calls = { PLURAL($n) ->
    [one] … ещё { $n } вызов …
    [few] … ещё { $n } вызова …
    [many] … ещё { $n } вызовов …
   *[other] … ещё { $n } вызовов …
}
learn-phase-called = только начат
learn-phase-empty = сразу возврат
learn-phase-clearing = освобождает путь
learn-phase-cleared = путь свободен
learn-phase-carrying = переносит диск { $plate }
learn-phase-rebuilding = собирает сверху
learn-phase-returning = возврат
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
learn-at-start = С этой позиции процедура начинает работу.
learn-at-move = Позиция после хода процедуры { $number } из { $total }.

## Learn: a position that the procedure does not reach

learn-off-this-way = На пути с { $from } на { $to } процедура не проходит через эту позицию. Рассуждай от большего диска к меньшему:
learn-off-every-way = С какой башни ни начни, на пути к цели процедура минует эту позицию. Рассуждай от большего диска к меньшему:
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
learn-count-astray = Эта позиция не на идеальном пути. Отсюда счёт и правило ниже не действуют.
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
address-too-many-plates = На { $pegs } стержнях дисков не больше { $limit }, а в ней указано { $plates }.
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
