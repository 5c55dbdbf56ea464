### Traditional Chinese. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = 繁體中文
between-sentences = { "" }
between-items = 、
digit-group = ,
decimal-mark = .
least-grouped = 10000
ten-to-4 = { $n }萬
ten-to-8 = { $n }億
ten-to-12 = { $n }兆
ten-to-16 = { $n }京
ten-to-20 = { $n }垓
ten-to-24 = { $n }秭
ten-to-28 = { $n }穰
ten-to-32 = { $n }溝
ten-to-36 = { $n }澗
seconds = { $n }秒
minutes = { $n }分鐘
hours = { $n }小時
days = { $n }天
years = { $n }年
forever = 無限久
seconds-short = { $n }秒

## Names

game-title = 河內塔
plates = { $n }個圓盤
pegs = { $n }根柱子
moves = { $n }步
rules-classic = 經典
rules-adjacent = 相鄰
rules-cyclic = 循環
puzzle-pattern = 排成圖案
puzzle-scrambled = 隨機開局
puzzle-way = { $from }到{ $to }
daily-name = { $date }的謎題
peg-holds = { $peg }柱：{ $plates }
peg-empty = 空
menu = 選單
close = 關閉
help = 說明
levels = 關卡
records = 紀錄
progress = 進度
settings = 設定
full-screen = 全螢幕

## Moves, hints and refusals

move-played = { $plate }號盤從{ $from }到{ $to }
hint-move = 把{ $plate }號盤從{ $from }移到{ $to }
hint-remaining = 還剩{ $n }步。
hint-at-most = 最多還剩{ $n }步。
reason-clear = { $plate }號盤到{ $to }的路已經暢通。
reason-stop = { PLURAL($last) ->
    [0] { $plate }號盤經過{ $via }去{ $to }。
    [1] { $plate }號盤經過{ $via }去{ $to }，中途停下讓1號盤通過。
   *[other] { $plate }號盤經過{ $via }去{ $to }，中途停下讓1至{ $last }號盤通過。
}
reason-make-way = { PLURAL($last) ->
    [1] { $plate }號盤要到{ $to }，所以1號盤先去{ $aside }。
   *[other] { $plate }號盤要到{ $to }，所以1至{ $last }號盤先去{ $aside }。
}
reason-make-way-via = { PLURAL($last) ->
    [1] { $plate }號盤經過{ $via }去{ $to }，所以1號盤先去{ $aside }。
   *[other] { $plate }號盤經過{ $via }去{ $to }，所以1至{ $last }號盤先去{ $aside }。
}
reason-make-way-for = { PLURAL($last) ->
    [1] 為了讓路給{ $other }號盤，{ $plate }號盤要到{ $to }，所以1號盤先去{ $aside }。
   *[other] 為了讓路給{ $other }號盤，{ $plate }號盤要到{ $to }，所以1至{ $last }號盤先去{ $aside }。
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] 為了讓路給{ $other }號盤，{ $plate }號盤經過{ $via }去{ $to }，所以1號盤先去{ $aside }。
   *[other] 為了讓路給{ $other }號盤，{ $plate }號盤經過{ $via }去{ $to }，所以1至{ $last }號盤先去{ $aside }。
}
reason-in-the-way = { $blocker }號盤擋住了要去{ $to }的{ $plate }號盤。
reason-in-the-way-for = { $plate }號盤要去{ $to }讓路給{ $other }號盤，但被{ $blocker }號盤擋住了。
reason-avoids-cover = { $plate }號盤先離開{ $from }，免得被隨後過來的{ $cover }號盤壓住。
refused-list-ended = 清單到此結束
refused-undo = 沒有可復原的步驟
refused-redo = 沒有可重做的步驟
refused-solved = 謎題已解開
refused-won = 謎題已解開。復原或重來即可繼續玩。
solver-pending = 正在計算解法…
illegal-no-peg = 沒有{ $peg }柱
illegal-empty = { $peg }柱是空的
illegal-same-peg = 這一步的起點和終點都是{ $peg }柱
illegal-not-on-top = { $peg }柱最上面是{ $top }號盤，不是{ $named }號盤
illegal-larger = { $plate }號盤比{ $below }號盤大
illegal-cyclic = 循環規則：只能A到B、B到C、C到A
illegal-adjacent = 相鄰規則：不能在A和C之間直接移動
list-illegal-move = 第{ $number }步（第{ $line }行，從{ $from }到{ $to }）違反規則。

## Keys: what is printed on them, and what they do

keycap-space = 空白鍵
keycap-enter = Enter
keycap-escape = Esc
keycap-home = Home
keycap-end = End
keycap-page-up = PgUp
keycap-page-down = PgDn
keycap-control = Ctrl
keycap-shift = Shift
key-focus = 切換控制項
key-scroll = 捲動
key-back = 放回、關閉或返回
key-help = 說明
key-mute = 靜音
key-full-screen = 全螢幕
key-quit = 結束
sound-on = 聲音已開啟
sound-off = 聲音已關閉

## The game screen

restart = 重來
undo = 復原
redo = 重做
hint = 提示
next = 下一步
solve = 求解
pause = 暫停
replay = 重播
watch-again = 再看一次
solve-from-here = 從這裡求解
more = 更多
dismiss = 知道了
board = 盤面
resume-at = 從第{ $number }步繼續
game-taken-up = 這局遊戲在另一個視窗中繼續過，現在到了第{ $number }步。
minimum = 最少{ $n }步
best-known = 已知最佳{ $n }步
helped = 有協助
costs-stars = 會少得星
level-place = 第{ $number }關，共{ $total }關
target-heading = 排成這樣
target-spoken = 排成這樣：{ $position }
goal-holds = { $peg }柱（終點）：{ $plates }
peg-holds-and-needs = { $peg }柱：{ $plates }。目標圖案中：{ $target }
task-tower = 把所有圓盤移到{ $goal }
task-pattern = 排出圖中的樣子
how-by-mouse = 拖曳圓盤、點選兩根柱子，或按1至{ $last }
how-by-one-key = 7鍵：A與B，8鍵：A與C，9鍵：B與C
how-by-touch = 拖曳圓盤，或先點它的柱子再點另一根
choose-a-peg = 為{ $plate }號盤選一根柱子
drop-here = 把{ $plate }號盤放到{ $peg }柱
spare-peg = 輔助柱{ $peg }
move-number = 第{ $number }步
time-left = 還剩{ $time }
time-to-watch = 看完還需{ $time }
solved-in = 用{ $n }步解開
timeline = 時間軸
timeline-place = 第{ $number }步，共{ $total }步
speed = 速度
speed-reading = { $n }步/秒
position-spoken = 目前：{ $position }
spoken-on = 開
spoken-off = 關
spoken-unavailable = 無法使用
key-position = 唸出圓盤的位置
spoken-lifted = 拿起了{ $plate }號盤
spoken-put-back = 放回了{ $plate }號盤
title-playing = { game-title } - { $plates }，{ $moves }
title-solved = { game-title } - { $plates }，{ $moves }，已解開
key-pegs = 從柱子上拿起，再放下
key-one-key = 單鍵移動（需在設定中開啟）
key-next = 自動走下一步
key-solve = 求解或暫停
key-speed = 加快、減慢
key-forward = 前進一步
key-ends = 時間軸的兩端
key-copy = 複製已走的步驟
key-paste = 重播複製的清單

## The card after a win

card = 結果
card-perfect = 完美！
card-solved = 解開了！
card-record = 新紀錄！
card-chapter = 第{ $n }章完成
card-chapter-end = 第{ $n }章的最後一關
card-all-levels = 全部過關！
card-last-level = 最後一關過了！
card-up-next = 接下來：{ $name }
card-result = { $n }步，用時{ $time }
card-minimum = 這是最少步數，獨立完成。
card-minimum-helped = 這是最少步數，有協助。
card-best-known = 追平了已知最佳。
card-over = 比最少的{ $minimum }步多{ $over }步，獨立完成。
card-over-helped = 比最少的{ $minimum }步多{ $over }步，有協助。
card-fewest-moves = 你的最少步數：{ $n }
record-fewer-moves = 少了{ $n }步
record-faster = 快了{ $time }
record-slower = 比你的最佳時間{ $best }慢{ $time }
record-near = 與先前的最佳時間相差不到0.1秒
record-both = 新紀錄：最少步數和最佳時間
record-moves = 新紀錄：最少步數
record-time = 新紀錄：最佳時間
record-helped = 有協助的嘗試不列入紀錄。
only-first-win = 每局只有首次解開才列入星星和紀錄。
stars-earned = 星星：{ $n }顆，共3顆
star-needs-own-moves = 想得一顆星，每一步都要自己走。
star-needs-no-help = 想得兩顆星，最多走{ $n }步，且不用提示和「學習」。
star-needs-perfect = 想得三顆星，用{ $n }步解開，且不復原。
again = 再玩一次
one-more-plate = 加一個圓盤
another-scramble = 換個隨機開局
copy-puzzle = 複製謎題
next-level = 下一關
next-chapter = 下一章
your-turn = 換你了

## Review

review = 檢討
slip-heading = 失誤{ $index }/{ $count }，在第{ $number }步
slip-wrong-peg = { $plate }號盤去了{ $to }，本該去{ $best }。
slip-wrong-plate = { $plate }號盤去了{ $to }。最佳走法是把{ $other }號盤移到{ $best }。
slip-after-the-end = 謎題已經解開，{ $plate }號盤卻又去了{ $to }。
slip-previous = 上一個失誤
slip-next = 下一個失誤
done = 完成
try-from-here = 從這裡再試

## Lists of moves, such as a student's program prints

wasted = 多餘
wasted-count = { $n }步多餘
back-to-list = 回到清單
list-illegal = 清單在第{ $number }步違反規則
list-stops-short = 清單走了{ $n }步就停了，還差{ $left }步
list-stops-short-at-most = 清單走了{ $n }步就停了，最多還差{ $left }步
list-solves-best-known = 清單用{ $n }步解開，已知最佳是{ $best }步
list-shortest = 清單用{ $n }步解開，正是最少步數
list-solves = 清單用{ $n }步解開，最少是{ $minimum }步
list-earlier = 這仍是先前的清單
list-first-wasted = 第{ $number }步是第一個多餘的步驟。
list-lines = 清單原文
list-plates-from-zero = 清單中的0號盤在這裡是1號盤。
list-judged-on = 以{ $n }個圓盤判定
list-inferred = { $n }個圓盤，由清單推斷
list-solves-instead = 它能把{ $n }個圓盤移到{ $goal }：開啟該謎題
list-unreadable = 無法讀取清單。
list-bad-puzzle = 清單指定的謎題不存在。
list-too-many-moves = 清單太長。最多能重播{ $n }步。
list-too-much-text = 與步驟無關的文字太多。
list-no-moves = 找不到步驟。每一步都要寫明從哪根柱子移到哪根柱子。
list-broken-move = 有一行很像步驟，但寫法與其他行不同。
list-unset-value = 程式印出了未設定的值，例如None或null。
list-other-order = 只有把柱子或圓盤編號的順序反過來，清單才符合規則。
list-unknown-peg = 清單中有個名稱無法確定是哪根柱子。
list-no-such-plate = 清單提到了謎題中沒有的圓盤。
list-bad-board = 清單中有個盤面與前面的內容接不上。
list-see-line = 請看第{ $line }行。
list-reading = 正在讀取清單…
list-unopenable = 無法把{ $name }當作步驟清單開啟。
copy-nothing = 還沒有可複製的步驟
copy-too-many = 最多能複製{ $n }步。
copied-text = 已複製：{ $text }
copied-moves = 已複製{ $n }步

## Trouble with stored files

file-damaged = { $what ->
    [games] 遊戲存檔已損毀。
    [records] 紀錄檔已損毀。
    [history] 過關歷史檔已損毀。
   *[settings] 設定檔已損毀。
}
file-repaired = 能讀出的部分已在使用。
file-kept-as = 舊檔案已保留為{ $name }。
file-newer = { $what ->
    [games] 遊戲存檔來自較新版本的遊戲。
    [records] 紀錄檔來自較新版本的遊戲。
    [history] 過關歷史檔來自較新版本的遊戲。
   *[settings] 設定檔來自較新版本的遊戲。
}
file-untouched = 該檔案保持原樣，不會寫入。
file-unopenable = { $what ->
    [games] 無法開啟遊戲存檔。
    [records] 無法開啟紀錄。
    [history] 無法開啟過關歷史。
   *[settings] 無法開啟設定。
}
cannot-save = 遊戲無法儲存，但可以繼續玩。
cause-full = 儲存空間已滿。
cause-read-only = 遊戲的資料夾為唯讀或受保護。
cause-folder = 遊戲的資料夾無法使用。
cause-blocked = 瀏覽器封鎖了儲存功能。
cause-locked = 另一個遊戲視窗正在使用該資料夾。
cause-too-large = 檔案會過大。
cause-other = 磁碟回報了故障。

## Levels, chapter 1

chapter-1 = 入門
chapter-1-idea = 從小塔開始，一次學一點
level-1-1 = 一個圓盤
level-1-1-idea = 一步就是把一根柱子最上面的圓盤移到另一根。
level-1-2 = 唯一的規則
level-1-2-idea = 大盤不能放在小盤上。
level-1-3 = 最大的先走
level-1-3-idea = 最大的圓盤到位後，就只剩一個更小的謎題。
level-1-4 = 三層
level-1-4-idea = 要移三個圓盤，就把兩層的塔移兩次。
level-1-5 = 半途
level-1-5-idea = 三層的塔從哪根柱子出發，移法都一樣。
level-1-6 = 四層
level-1-6-idea = 每座塔都分三個階段移動：讓路、搬運、重建。

## The tutorial

coach-1-1-goal = 把圓盤移到C柱。
coach-1-2-start = 唯一的規則：大盤不能放在小盤上。把1號盤放到B，把C留給2號盤。
coach-1-2-blocked = 1號盤比較小，2號盤不能放在它上面。把2號盤移到C。
coach-1-2-stack = 小盤可以放在大盤上。把1號盤放上去。
coach-1-3-largest = 塔要從底部建起。3號盤能動，C又是空的，把它移過去。
coach-1-3-pair = 3號盤已經到位，不用再動。剩下兩層的塔，所以1號盤先讓到A。
coach-1-3-finish = 由下往上，在C上把塔建完。
coach-1-4-plan = 3號盤要到C，所以1號和2號盤先去B。先把1號盤移到C。
coach-1-4-aside = 在B上建起兩層的塔，讓路給3號盤。
coach-1-4-cross = 3號盤的路暢通了。
coach-1-4-back = 現在把兩層的塔從B移到C，放在3號盤上。
coach-1-5-largest = 從最大的圓盤開始：它的路是暢通的。
coach-1-5-aside = 3號盤要到C，所以1號和2號盤先去A。
coach-1-5-cross = 3號盤的路暢通了。
coach-1-5-back = 兩個圓盤已經到位。把另外兩個移到C。
coach-1-6-plan = 4號盤需要1至3號盤在B。因此3號盤需要1號和2號在C，2號盤需要1號在B。
coach-1-6-clear = 讓路：把三層的塔移到B。
coach-1-6-cross = 搬運：把4號盤移到C。
coach-1-6-rebuild = 重建：用同樣的三個階段，把三層的塔移到C。
coach-1-6-recursion = 移動一座塔，就是把更小的塔移兩次。這就是遞迴，多高的塔都能解。
coach-astray = 這個局面偏離了最短路線。可以繼續，也可以復原。

## Levels, chapter 2

chapter-2 = 亂序
chapter-2-idea = 從最大的圓盤往下推理
level-2-1 = 別著急
level-2-1-idea = 終點空著，但要先留給3號盤。
level-2-2 = 各就各位
level-2-2-idea = 4號和5號盤已經到位，就當它們不存在。
level-2-3 = 小傢伙等等
level-2-3-idea = 最小的圓盤不一定先走。
level-2-4 = 假山頂
level-2-4-idea = 終點上有三個圓盤，但它們都得離開。
level-2-5 = 拉鍊
level-2-5-idea = 先把兩疊併成一疊，5號盤才能過去。
level-2-6 = 四散
level-2-6-idea = 從最大的開始，逐一問圓盤：比它小的該在哪裡？

## Levels, chapter 3

chapter-3 = 圖案
chapter-3-idea = 排出圖中的樣子
level-3-1 = 鏡像
level-3-1-idea = 目標不一定是一座塔。
level-3-2 = 換位
level-3-2-idea = 有時最大的圓盤走兩次反而更快。
level-3-3 = 奇與偶
level-3-3-idea = 先放好最大的圓盤，再分配其餘的。
level-3-4 = 偷渡客
level-3-4-idea = 等1號盤與其他圓盤會合後，5號盤要走兩次。
level-3-5 = 直達
level-3-5-idea = 看起來像換位，但5號盤只該走一次。
level-3-6 = 三等分
level-3-6-idea = 3號和4號盤看似到位，卻必須離開再回來。

## Levels, chapter 4

chapter-4 = 只走相鄰
chapter-4-idea = 不能在A和C之間直接移動
level-4-1 = 隔壁
level-4-1-idea = 1號盤要一直走到C，2號盤才能走一步。
level-4-2 = 穿梭
level-4-2-idea = 2號盤每走一步，1號盤都要橫越整個盤面。
level-4-3 = 避車處
level-4-3-idea = 3號盤在B等候，讓其他圓盤從上面經過。
level-4-4 = 漫長的鏡像
level-4-4-idea = 原本3步的鏡像，只走相鄰要20步。
level-4-5 = 環遊
level-4-5-idea = 最短路線會經過全部27個局面。
level-4-6 = 一條路
level-4-6-idea = 選好第一步，之後就別回頭。

## Levels, chapter 5

chapter-5 = 單向繞行
chapter-5-idea = 只能A到B、B到C、C到A
level-5-1 = 繞一圈
level-5-1-idea = 1號盤繞上一圈，落到2號盤上。
level-5-2 = 繞遠路
level-5-2-idea = 從A到C要兩步，2號盤也不例外。
level-5-3 = 退一步
level-5-3-idea = 每個圓盤都要後退一根柱子，也就是前進兩根。
level-5-4 = 超車
level-5-4-idea = 4號盤在B停靠，讓塔超過去。
level-5-5 = 優先通行
level-5-5-idea = 如果1號盤先走，就得多繞一整圈。
level-5-6 = 旋轉木馬
level-5-6-idea = 4號盤走一步，其餘的要長途跋涉兩趟。

## Levels, chapter 6

chapter-6 = 更多柱子
chapter-6-idea = 空間更大，浪費的方式也更多
level-6-1 = 寬敞
level-6-1-idea = 有了第四根柱子，每個小圓盤都能獨佔一根。
level-6-2 = 客滿
level-6-2-idea = 沒有空柱子，小圓盤只能暫放在大圓盤上。
level-6-3 = 兩堆
level-6-3-idea = 輔助柱不夠用，兩個圓盤得共用一根。
level-6-4 = 交換場地
level-6-4-idea = 讓奇數盤和偶數盤共用柱子，兩疊交換得最快。
level-6-5 = 三堆
level-6-5-idea = 其餘六個先分到三根柱子上，7號盤才能過去。
level-6-6 = 頂峰
level-6-6-idea = 把最小的四個圓盤停在一根柱子上，用另外三根移動其餘的。

## The rules, in the menu and in Help

rule-goal = 把整座塔移到終點，每次只移一個圓盤。
rule-pattern = 排出圖中的圖案，每次只移一個圓盤。
rule-size = 大盤不能放在小盤上。
rule-classic = 圓盤可以在任意兩根柱子之間移動。
rule-adjacent = 圓盤只能移到相鄰的柱子，不能在A和C之間直接移動。
rule-cyclic = 圓盤只能從A到B、從B到C或從C到A。

## The menu

fewer-plates = 減少圓盤
more-plates = 增加圓盤
plates-slider = 圓盤數
plates-unit = { PLURAL($n) ->
   *[other] 個圓盤
}
minimum-pending = 正在計算最少步數…
moves-at-best = 最少{ $n }步
moves-best-known = 已知最佳：{ $n }步
your-fewest-moves = 你的最少步數：{ $n }
your-best-time = 你的最佳時間：{ $time }
play-chosen = 開始
watch-it-solve = 觀看求解
continue-game = 繼續 · { $game }，第{ $number }步
unfinished-games = 未完成的遊戲
level-number = 關卡{ $number }
todays-puzzle = 今日謎題
todays-puzzle-done = 今日謎題，已完成
switch-release = 切換到新版本
begin-tutorial = 開始教學
up-next = 下一關：{ $level } · { $name }
key-plates-by = 選單：增減圓盤
key-plates-typed = 選單：輸入圓盤數

## Variations

variations = 更多玩法
variations-rules = 規則
variations-pegs = 柱子
variations-scrambled = 隨機開局
variations-tall = 超過{ $n }個圓盤時，提示可能錯過更短的走法，也無法檢討。
variations-scramble-limit = 超過{ $n }個圓盤時，隨機開局的局面太多，無法搜尋。
variations-three-pegs = 這條規則使用三根柱子。
variations-random-start = 圓盤的初始位置是隨機的。
variations-done = 完成

## The editor, where the player sets up a puzzle

editor = 編輯器
editor-title = 自訂謎題
editor-open = 自己出題
editor-open-here = 編輯此局面
editor-how = 把任意圓盤拖到任意柱子，它會依大小自動排好。
editor-side = 要編輯的局面
editor-start = 開局
editor-target = 目標
editor-shuffle = 打亂
editor-copy-link = 複製連結
fewer-pegs = 減少柱子
more-pegs = 增加柱子
editor-solved = 開局與目標相同，已經是解開的。
editor-too-many = { $pegs }根柱子最多用{ $n }個圓盤，除非開局和目標都是一座塔。
editor-placed = { $plate }號盤在{ $peg }柱上
key-editor = 選單：自己出題

## The Levels screen

stars-count = { $n }顆星
stars-of = { $n } / { $all }
level-up-next = 下一關
level-half-played = 玩到一半
chapter-title = 第{ $number }章：{ $name }

## Help

how-to-play = 怎麼玩
help-click = 拖曳圓盤，或先點選它的柱子再點選另一根。
help-tap = 要移動圓盤，先點它的柱子，再點另一根。
help-drag = 也可以把圓盤拖到另一根柱子。
help-tap-again = 要放回拿起的圓盤，再點一次它的柱子。
help-tap-hint = 卡住了就點「提示」。
help-keys = 按鍵
credits = 字型：Rasmus Andersson的Inter，以及Noto Sans CJK。圖示：Lucide。使用Bevy製作。

## Settings

language = 語言
language-of-system = 跟隨系統
language-caveat = 譯文由AI模型產生，未經母語人士校對。
language-not-loaded = 無法載入該語言。請檢查網路連線，然後重新選擇。
back-to-settings = 返回設定
volume = 音量
volume-percent = { $n }%
mute = 靜音
theme = 主題
theme-system = 系統
theme-dark = 深色
theme-light = 淺色
theme-high-contrast = 高對比
interface-size = 介面大小
interface-size-title = 介面大小（以視窗容得下為限）
size-small = 小
size-normal = 標準
size-large = 大
size-largest = 最大
plate-numbers = 圓盤編號
reduced-motion = 減少動態效果
show-clock = 顯示計時
one-key-setting = 單鍵移動：7、8、9

## Progress: the daily puzzles

daily-puzzle = 每日謎題
days-running = 連續{ $n }天
days-running-best = 最長{ $n }天
calendar-month = { $month ->
    [January] { $year }年1月
    [February] { $year }年2月
    [March] { $year }年3月
    [April] { $year }年4月
    [May] { $year }年5月
    [June] { $year }年6月
    [July] { $year }年7月
    [August] { $year }年8月
    [September] { $year }年9月
    [October] { $year }年10月
    [November] { $year }年11月
   *[December] { $year }年12月
}
calendar-weekday = { $day ->
    [Mon] 一
    [Tue] 二
    [Wed] 三
    [Thu] 四
    [Fri] 五
    [Sat] 六
   *[Sun] 日
}
month-previous = 上個月
month-next = 下個月
day-result-minimum = { $n }步（最少步數），用時{ $time }
day-result-over = { $n }步（最少{ $minimum }步），用時{ $time }
day-not-solved = 還沒解開
day-next = 下一題在{ $time }後
day-play-again = 再玩一次
finish-yesterday = 完成昨天的謎題
share-result = 分享成績
copied-result = 已複製你的成績

## Progress: records and past wins

records-none = 還沒有。
records-puzzle = 謎題
records-moves = 最少步數
records-wins = 解開次數
records-time = 最佳時間
records-over = { $moves }（最少{ $minimum }）
best-time = 最佳{ $time }
wins-last-five = 近五次平均{ $time }
wins-count = 解開{ $n }次
wins-none = 之後解開這道謎題的成績會畫在這裡。
wins-since = 自{ $date }起
wins-at-minimum = 最少步數
wins-over-minimum = 步數更多
one-key-mark = 單鍵
records-terms = 從一座塔開始，不用提示、自動求解和「學習」面板而解開，才能創下紀錄。

## Progress: a copy of it, as a file

backup-save = 儲存備份
backup-bring-in = 匯入備份
backup-added = 已匯入。更好的成績：{ $results }。過關歷史：{ $wins }。未完成的遊戲：{ $games }。
backup-nothing-new = 該備份中沒有新內容。
backup-games-left-out = 有{ $n }局未完成的遊戲沒有匯入。最多只能保存{ $limit }局。
backup-foreign = 該檔案不是遊戲進度的備份。
backup-damaged = 該備份已損毀。
backup-newer = 該備份來自較新版本的遊戲。
backup-too-large = 該檔案太大，不可能是遊戲進度的備份。
backup-unchanged = 沒有做任何變更。
file-saved = 檔案已儲存
file-not-saved = 無法儲存檔案。
file-not-read = 無法讀取該檔案。
file-no-dialog = 此桌面環境沒有開啟檔案對話框。請在終端機中使用「hanoi export FILE」或「hanoi import FILE」。

## More

more-copy-moves = 複製已走的步驟
more-paste-moves = 貼上步驟清單

## Go to a move

go-to-a-move = 跳到某一步
key-go-to = 跳到某一步
go-to-field = 第幾步
go-to-range = 請輸入0到{ $last }之間的數。
go-to-past-the-end = 超出了結尾。最後一步是第{ $last }步。
go-to-not-a-number = 貼上的內容不是步數。
go-to-paste = 貼上數字
go-to-erase = 刪除
go-to-go = 前往

## Learn: the panel

learn = 學習
learn-panel = 學習面板
learn-tabs = 分頁
learn-recursion = 遞迴
learn-map = 地圖
learn-counter = 計數器
key-learn = 開啟或關閉「學習」
key-step = 逐步執行程序
key-step-back = 後退一步
learn-best-move = 從這裡看，最佳走法是把{ $plate }號盤從{ $from }移到{ $to }。
learn-solved = 所有圓盤都已到位。

## Learn: the procedure

learn-step = 逐步
learn-step-back = 後退
learn-finish-call = 完成此呼叫
learn-leave-list = 離開清單
learn-call-not-played = 這局走的是另一條路，所以無法回到那次呼叫。
learn-code-enter = move({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = if { $n } is 0: return
learn-code-call = move({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = carry plate { $n }: { $from } → { $to }
learn-code-return = return
learn-code-from = from
learn-code-to = to
learn-code-spare = spare
learn-tree = 呼叫樹
learn-tree-about = 每個橫條是一次呼叫，寬度表示步數。點一下即可前往。
learn-calls-above = ↑ 堆疊上方還有{ $n }個呼叫
learn-call-moves = 第{ $first }至{ $last }步
learn-call-brief = { $n }個盤  { $from } → { $to }
learn-line-enter = 這次呼叫要把{ $n }個圓盤從{ $from }移到{ $to }，以{ $spare }為輔助柱。
learn-line-empty = 這裡n是0，沒有要移的圓盤。
learn-line-test = 這裡n是{ $n }，還有事要做。
learn-line-clear = { PLURAL($last) ->
    [0] 沒有比{ $plate }號盤更小的圓盤，所以內層呼叫不用移動。
    [1] 先把1號盤移到輔助柱{ $spare }，讓路給{ $plate }號盤。
   *[other] 先把1至{ $last }號盤移到輔助柱{ $spare }，讓路給{ $plate }號盤。
}
learn-line-cleared = 內層呼叫已返回，{ $plate }號盤到{ $to }的路暢通了。
learn-line-carry = 路已暢通，{ $plate }號盤從{ $from }移到{ $to }。
learn-line-rebuild = { PLURAL($last) ->
    [0] 沒有比{ $plate }號盤更小的圓盤，所以內層呼叫不用移動。
    [1] 再把1號盤從輔助柱{ $spare }移到{ $plate }號盤上。
   *[other] 再把1至{ $last }號盤從輔助柱{ $spare }移到{ $plate }號盤上。
}
learn-line-return = { PLURAL($n) ->
    [1] 1號盤已在{ $to }，這次呼叫完成。
   *[other] 1至{ $n }號盤已在{ $to }，這次呼叫完成。
}
learn-all-returned = 所有呼叫都已返回。

## Learn: a position that the procedure does not reach

learn-off-this-way = 從{ $from }到{ $to }的途中，遞迴程序不會經過這個局面。所以從最大的圓盤往下推理：
learn-plan-from-here = 開局不是一座塔，以下是從目前局面出發的計畫。從最大的圓盤往下推理：
learn-plan-towers = 每走完其中一步，更小的圓盤就依一般的遞迴，以一座塔跟上。
learn-goal = { $plate }號盤要到{ $to }
learn-goal-waits = { PLURAL($last) ->
    [1] 所以1號要在{ $spare }
   *[other] 所以1至{ $last }號要在{ $spare }
}
learn-goal-is-next = 可以走：下一步{ $from } → { $to }
learn-goal-is-best = 可以走：{ $from } → { $to }最佳
learn-more-goals = … 還有{ $n }個目標 …

## Learn: four pegs or more

learn-stages = 三個階段
learn-stage-park = 1. 暫放{ $plates }
learn-stage-carry = 2. 搬運{ $plates }
learn-stage-return = 3. 取回{ $plates }
learn-stage-plate = { $plate }號盤
learn-stage-plates = { $first }至{ $last }號盤

## Learn: a list of moves against the procedure

learn-list-differs = 清單在第{ $number }步與遞迴程序不同：清單走{ $listed }，遞迴程序走{ $ideal }。
learn-list-illegal = 清單在第{ $number }步與遞迴程序不同，這一步違反規則。
learn-list-goes-on = 遞迴程序結束後，清單還繼續走第{ $number }步。
learn-list-stops-short = 遞迴程序還沒結束，清單走了{ $n }步就停了。
learn-list-agrees = 從這裡到結尾，清單與遞迴程序的走法一致。

## Learn: the Map

learn-map-picture = 局面地圖
learn-map-you = 目前
learn-map-start = 起點
learn-map-goal = 終點
learn-map-target = 目標
learn-map-trail = 足跡
learn-map-way = 最短路線
learn-map-about = 每個點是一個局面，每條線是一步。
learn-map-corners = 三個角是A、B、C上的塔。
learn-map-part = 這裡只有1至{ $last }號盤移動，其餘不動。小三角形標出這部分在整體中的位置。

## Learn: the Counter

learn-count = 最佳解第{ $number }步的二進位
learn-count-is-off = 這個局面偏離了最佳路線。計數和手動規則從這裡起不再成立。
learn-bit-names-plate = 哪個位元變成1，就移哪號盤。
learn-bit-last = 第{ $plate }位元變成了1，所以那一步移的是{ $plate }號盤。
learn-bit-next = 接著第{ $plate }位元變成1，所以下一步移{ $plate }號盤。
learn-bits-all-on = 每個位元都是1：解開了。
learn-by-hand = 不用遞迴，手動輪流做這兩件事：
learn-rule-smallest = 讓1號盤繞圈前進：{ $first } → { $second } → { $third } → { $first }
learn-rule-other = 走剩下唯一合乎規則的一步
learn-rule-now = 現在

## The board

board-goal = { $peg } · 終點
board-best = 最佳
board-you-played = 你的走法

## The desktop's clipboard

clipboard-out-of-reach = 此桌面環境不允許遊戲使用剪貼簿。
clipboard-not-written = 複製失敗：剪貼簿沒有接收內容。
clipboard-not-read = 剪貼簿中沒有文字，或無法讀取。請先複製步驟清單。

## In a browser

full-screen-refused = 瀏覽器不允許在這裡使用全螢幕。
address-bad = 無法開啟此連結。
address-bad-value = 其中的「{ $name }」不能是「{ $value }」。
address-out-of-range = 其中的「{ $name }」必須是{ $least }到{ $most }之間的數，不能是「{ $value }」。
address-repeated = 「{ $name }」出現了兩次。
address-conflict = 「{ $name }」和「{ $other }」不能同時使用。
address-too-many-to-search = 使用{ $pegs }根柱子時，只有完整的塔才能超過{ $limit }個圓盤，而連結要求{ $plates }個。其他謎題的局面太多，無法搜尋。
address-solved = 其中的謎題已經是解開的。
address-needs-file = 連結不能開啟檔案。請貼上步驟清單，或把檔案拖到這裡。

## The web page around the game

page-loading = 載入中
page-reload = 重新載入
page-no-graphics = 本遊戲需要支援浮點色彩緩衝區的WebGL2，而此瀏覽器不支援或已將其關閉。
page-not-loaded = 遊戲載入失敗。請檢查網路連線，然後重新載入。
page-stalled = 載入已停止。請檢查網路連線，然後等待或重新載入。
page-graphics-failed = 瀏覽器的繪圖功能發生錯誤。重新載入即可繼續。
page-crashed = 發生問題，遊戲已停止。重新載入即可繼續。
page-copy-by-hand = 瀏覽器不允許遊戲複製這段內容。請選取後自行複製。
page-paste-by-hand = 瀏覽器不允許遊戲讀取剪貼簿。請把步驟清單貼到這裡。
page-open = 開啟
page-file-unreadable = 無法讀取該檔案。請改為把步驟清單貼到這裡。
