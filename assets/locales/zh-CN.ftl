### Simplified Chinese. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = 简体中文
between-sentences = { "" }
between-items = 、
digit-group = ,
decimal-mark = .
least-grouped = 10000
ten-to-4 = { $n }万
ten-to-8 = { $n }亿
ten-to-12 = { $n }万亿
ten-to-16 = { $n }亿亿
ten-to-20 = { $n }万亿亿
ten-to-24 = { $n }亿亿亿
ten-to-28 = { $n }万亿亿亿
ten-to-32 = { $n }亿亿亿亿
ten-to-36 = { $n }万亿亿亿亿
seconds = { $n }秒
minutes = { $n }分钟
hours = { $n }小时
days = { $n }天
years = { $n }年
forever = 无限久
seconds-short = { $n }秒

## Names

game-title = 汉诺塔
plates = { $n }个圆盘
pegs = { $n }根柱子
moves = { $n }步
rules-classic = 经典
rules-adjacent = 相邻
rules-cyclic = 循环
puzzle-pattern = 摆成图案
puzzle-scrambled = 随机开局
puzzle-way = { $from }到{ $to }
daily-name = { $date }的谜题
peg-holds = { $peg }柱：{ $plates }
peg-empty = 空
menu = 菜单
close = 关闭
help = 帮助
levels = 关卡
records = 纪录
progress = 进度
settings = 设置
full-screen = 全屏

## Moves, hints and refusals

move-played = { $plate }号盘从{ $from }到{ $to }
hint-move = 把{ $plate }号盘从{ $from }移到{ $to }
hint-remaining = 还剩{ $n }步。
hint-at-most = 最多还剩{ $n }步。
reason-clear = { $plate }号盘到{ $to }的路已经畅通。
reason-stop = { PLURAL($last) ->
    [0] { $plate }号盘经过{ $via }去{ $to }。
    [1] { $plate }号盘经过{ $via }去{ $to }，中途停下让1号盘通过。
   *[other] { $plate }号盘经过{ $via }去{ $to }，中途停下让1至{ $last }号盘通过。
}
reason-make-way = { PLURAL($last) ->
    [1] { $plate }号盘要到{ $to }，所以1号盘先去{ $aside }。
   *[other] { $plate }号盘要到{ $to }，所以1至{ $last }号盘先去{ $aside }。
}
reason-make-way-via = { PLURAL($last) ->
    [1] { $plate }号盘经过{ $via }去{ $to }，所以1号盘先去{ $aside }。
   *[other] { $plate }号盘经过{ $via }去{ $to }，所以1至{ $last }号盘先去{ $aside }。
}
reason-make-way-for = { PLURAL($last) ->
    [1] 为给{ $other }号盘让路，{ $plate }号盘要到{ $to }，所以1号盘先去{ $aside }。
   *[other] 为给{ $other }号盘让路，{ $plate }号盘要到{ $to }，所以1至{ $last }号盘先去{ $aside }。
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] 为给{ $other }号盘让路，{ $plate }号盘经过{ $via }去{ $to }，所以1号盘先去{ $aside }。
   *[other] 为给{ $other }号盘让路，{ $plate }号盘经过{ $via }去{ $to }，所以1至{ $last }号盘先去{ $aside }。
}
reason-in-the-way = { $blocker }号盘挡住了要去{ $to }的{ $plate }号盘。
reason-in-the-way-for = { $plate }号盘要去{ $to }给{ $other }号盘让路，但被{ $blocker }号盘挡住了。
reason-avoids-cover = { $plate }号盘先离开{ $from }，免得被随后过来的{ $cover }号盘压住。
refused-list-ended = 列表到此结束
refused-undo = 没有可撤销的步骤
refused-redo = 没有可重做的步骤
refused-solved = 谜题已解开
refused-won = 谜题已解开。撤销或重来即可继续玩。
solver-pending = 正在计算解法…
illegal-no-peg = 没有{ $peg }柱
illegal-empty = { $peg }柱是空的
illegal-same-peg = 这一步的起点和终点都是{ $peg }柱
illegal-not-on-top = { $peg }柱最上面是{ $top }号盘，不是{ $named }号盘
illegal-larger = { $plate }号盘比{ $below }号盘大
illegal-cyclic = 循环规则：只能A到B、B到C、C到A
illegal-adjacent = 相邻规则：不能在A和C之间直接移动
list-illegal-move = 第{ $number }步（第{ $line }行，从{ $from }到{ $to }）违反规则。

## Keys: what is printed on them, and what they do

keycap-space = 空格
keycap-enter = Enter
keycap-escape = Esc
keycap-home = Home
keycap-end = End
keycap-page-up = PgUp
keycap-page-down = PgDn
keycap-control = Ctrl
keycap-shift = Shift
key-focus = 切换控件
key-scroll = 滚动
key-back = 放回、关闭或返回
key-help = 帮助
key-mute = 静音
key-full-screen = 全屏
key-quit = 退出
sound-on = 声音已开启
sound-off = 声音已关闭

## The game screen

restart = 重来
undo = 撤销
redo = 重做
hint = 提示
next = 下一步
solve = 求解
pause = 暂停
replay = 回放
watch-again = 再看一遍
solve-from-here = 从这里求解
more = 更多
dismiss = 知道了
board = 盘面
resume-at = 从第{ $number }步继续
game-taken-up = 这局游戏在另一个窗口中继续过，现在到了第{ $number }步。
minimum = 最少{ $n }步
best-known = 已知最佳{ $n }步
helped = 有协助
costs-stars = 会少得星
level-place = 第{ $number }关，共{ $total }关
target-heading = 摆成这样
target-spoken = 摆成这样：{ $position }
goal-holds = { $peg }柱（终点）：{ $plates }
peg-holds-and-needs = { $peg }柱：{ $plates }。目标图案中：{ $target }
task-tower = 把所有圆盘移到{ $goal }
task-pattern = 摆出图中的样子
how-by-mouse = 拖动圆盘、点击两根柱子，或按1至{ $last }
how-by-one-key = 7键：A与B，8键：A与C，9键：B与C
how-by-touch = 拖动圆盘，或先点它的柱子再点另一根
choose-a-peg = 为{ $plate }号盘选一根柱子
drop-here = 把{ $plate }号盘放到{ $peg }柱
spare-peg = 辅助柱{ $peg }
move-number = 第{ $number }步
time-left = 还剩{ $time }
time-to-watch = 看完还需{ $time }
solved-in = 用{ $n }步解开
timeline = 时间轴
timeline-place = 第{ $number }步，共{ $total }步
speed = 速度
speed-reading = { $n }步/秒
position-spoken = 当前：{ $position }
spoken-on = 开
spoken-off = 关
spoken-unavailable = 不可用
key-position = 读出圆盘的位置
spoken-lifted = 拿起了{ $plate }号盘
spoken-put-back = 放回了{ $plate }号盘
title-playing = { game-title } - { $plates }，{ $moves }
title-solved = { game-title } - { $plates }，{ $moves }，已解开
key-pegs = 从柱子上拿起，再放下
key-one-key = 单键移动（需在设置中开启）
key-next = 自动走下一步
key-solve = 求解或暂停
key-speed = 加快、减慢
key-forward = 前进一步
key-ends = 时间轴的两端
key-copy = 复制已走的步骤
key-paste = 回放复制的列表

## The card after a win

card = 结果
card-perfect = 完美！
card-solved = 解开了！
card-record = 新纪录！
card-chapter = 第{ $n }章完成
card-chapter-end = 第{ $n }章的最后一关
card-all-levels = 全部通关！
card-last-level = 最后一关过了！
card-up-next = 接下来：{ $name }
card-result = { $n }步，用时{ $time }
card-minimum = 这是最少步数，独立完成。
card-minimum-helped = 这是最少步数，有协助。
card-best-known = 追平了已知最佳。
card-over = 比最少的{ $minimum }步多{ $over }步，独立完成。
card-over-helped = 比最少的{ $minimum }步多{ $over }步，有协助。
card-fewest-moves = 你的最少步数：{ $n }
record-fewer-moves = 少了{ $n }步
record-faster = 快了{ $time }
record-slower = 比你的最佳用时{ $best }慢{ $time }
record-near = 与之前的最佳用时相差不到0.1秒
record-both = 新纪录：最少步数和最佳用时
record-moves = 新纪录：最少步数
record-time = 新纪录：最佳用时
record-helped = 有协助的尝试不计入纪录。
only-first-win = 每局只有首次解开才计入星星和纪录。
stars-earned = 星星：{ $n }颗，共3颗
star-needs-own-moves = 想得一颗星，每一步都要自己走。
star-needs-no-help = 想得两颗星，最多走{ $n }步，且不用提示和“学习”。
star-needs-perfect = 想得三颗星，用{ $n }步解开，且不撤销。
again = 再来一次
one-more-plate = 加一个圆盘
another-scramble = 换个随机开局
copy-puzzle = 复制谜题
next-level = 下一关
next-chapter = 下一章
your-turn = 轮到你了

## Review

review = 复盘
slip-heading = 失误{ $index }/{ $count }，在第{ $number }步
slip-wrong-peg = { $plate }号盘去了{ $to }，本该去{ $best }。
slip-wrong-plate = { $plate }号盘去了{ $to }。最佳走法是把{ $other }号盘移到{ $best }。
slip-after-the-end = 谜题已经解开，{ $plate }号盘却又去了{ $to }。
slip-previous = 上一个失误
slip-next = 下一个失误
done = 完成
try-from-here = 从这里再试

## Lists of moves, such as a student's program prints

wasted = 多余
wasted-count = { $n }步多余
back-to-list = 回到列表
list-illegal = 列表在第{ $number }步违反规则
list-stops-short = 列表走了{ $n }步就停了，还差{ $left }步
list-stops-short-at-most = 列表走了{ $n }步就停了，最多还差{ $left }步
list-solves-best-known = 列表用{ $n }步解开，已知最佳是{ $best }步
list-shortest = 列表用{ $n }步解开，正是最少步数
list-solves = 列表用{ $n }步解开，最少是{ $minimum }步
list-earlier = 这仍是之前的列表
list-first-wasted = 第{ $number }步是第一个多余的步骤。
list-lines = 列表原文
list-plates-from-zero = 列表中的0号盘在这里是1号盘。
list-judged-on = 按{ $n }个圆盘判定
list-inferred = { $n }个圆盘，由列表推断
list-solves-instead = 它能把{ $n }个圆盘移到{ $goal }：打开该谜题
list-unreadable = 无法读取列表。
list-bad-puzzle = 列表指定的谜题不存在。
list-too-many-moves = 列表太长。最多能回放{ $n }步。
list-too-much-text = 与步骤无关的文字太多。
list-no-moves = 没有找到步骤。每一步都要写明从哪根柱子移到哪根柱子。
list-broken-move = 有一行很像步骤，但写法与其他行不同。
list-unset-value = 程序输出了未赋值的内容，例如None或null。
list-other-order = 只有把柱子或圆盘编号的顺序反过来，列表才符合规则。
list-unknown-peg = 列表中有个名称无法确定是哪根柱子。
list-no-such-plate = 列表提到了谜题中没有的圆盘。
list-bad-board = 列表中有个盘面与前面的内容接不上。
list-see-line = 请看第{ $line }行。
list-reading = 正在读取列表…
list-unopenable = 无法把{ $name }作为步骤列表打开。
copy-nothing = 还没有可复制的步骤
copy-too-many = 最多能复制{ $n }步。
copied-text = 已复制：{ $text }
copied-moves = 已复制{ $n }步

## Trouble with stored files

file-damaged = { $what ->
    [games] 存档文件已损坏。
    [records] 纪录文件已损坏。
    [history] 过关历史文件已损坏。
   *[settings] 设置文件已损坏。
}
file-repaired = 能读出的部分已在使用。
file-kept-as = 旧文件已保留为{ $name }。
file-newer = { $what ->
    [games] 存档文件来自更新版本的游戏。
    [records] 纪录文件来自更新版本的游戏。
    [history] 过关历史文件来自更新版本的游戏。
   *[settings] 设置文件来自更新版本的游戏。
}
file-untouched = 该文件保持原样，不会写入。
file-unopenable = { $what ->
    [games] 无法打开存档。
    [records] 无法打开纪录。
    [history] 无法打开过关历史。
   *[settings] 无法打开设置。
}
cannot-save = 游戏无法保存，但可以继续玩。
cause-full = 存储空间已满。
cause-read-only = 游戏的文件夹为只读或受保护。
cause-folder = 游戏的文件夹无法使用。
cause-blocked = 浏览器禁止了存储。
cause-locked = 另一个游戏窗口正在使用该文件夹。
cause-too-large = 文件会过大。
cause-other = 磁盘报告了故障。

## Levels, chapter 1

chapter-1 = 入门
chapter-1-idea = 从小塔开始，一次学一点
level-1-1 = 一个圆盘
level-1-1-idea = 一步就是把一根柱子最上面的圆盘移到另一根。
level-1-2 = 唯一的规则
level-1-2-idea = 大盘不能放在小盘上。
level-1-3 = 最大的先走
level-1-3-idea = 最大的圆盘到位后，就只剩一个更小的谜题。
level-1-4 = 三层
level-1-4-idea = 要移三个圆盘，就把两层的塔移两次。
level-1-5 = 半途
level-1-5-idea = 三层的塔从哪根柱子出发，移法都一样。
level-1-6 = 四层
level-1-6-idea = 每座塔都分三个阶段移动：让路、搬运、重建。

## The tutorial

coach-1-1-goal = 把圆盘移到C柱。
coach-1-2-start = 唯一的规则：大盘不能放在小盘上。把1号盘放到B，把C留给2号盘。
coach-1-2-blocked = 1号盘更小，2号盘不能放在它上面。把2号盘移到C。
coach-1-2-stack = 小盘可以放在大盘上。把1号盘放上去。
coach-1-3-largest = 塔要从底部建起。3号盘能动，C又是空的，把它移过去。
coach-1-3-pair = 3号盘已经到位，不用再动。剩下两层的塔，所以1号盘先让到A。
coach-1-3-finish = 从下往上，在C上把塔建完。
coach-1-4-plan = 3号盘要到C，所以1号和2号盘先去B。先把1号盘移到C。
coach-1-4-aside = 在B上建起两层的塔，给3号盘让路。
coach-1-4-cross = 3号盘的路畅通了。
coach-1-4-back = 现在把两层的塔从B移到C，放在3号盘上。
coach-1-5-largest = 从最大的圆盘开始：它的路是畅通的。
coach-1-5-aside = 3号盘要到C，所以1号和2号盘先去A。
coach-1-5-cross = 3号盘的路畅通了。
coach-1-5-back = 两个圆盘已经到位。把另外两个移到C。
coach-1-6-plan = 4号盘需要1至3号盘在B。因此3号盘需要1号和2号在C，2号盘需要1号在B。
coach-1-6-clear = 让路：把三层的塔移到B。
coach-1-6-cross = 搬运：把4号盘移到C。
coach-1-6-rebuild = 重建：用同样的三个阶段，把三层的塔移到C。
coach-1-6-recursion = 移动一座塔，就是把更小的塔移两次。这就是递归，多高的塔都能解。
coach-astray = 这个局面偏离了最短路线。可以继续，也可以撤销。

## Levels, chapter 2

chapter-2 = 乱序
chapter-2-idea = 从最大的圆盘往下推理
level-2-1 = 别着急
level-2-1-idea = 终点空着，但要先留给3号盘。
level-2-2 = 各就各位
level-2-2-idea = 4号和5号盘已经到位，就当它们不存在。
level-2-3 = 小家伙等等
level-2-3-idea = 最小的圆盘不一定先走。
level-2-4 = 假山顶
level-2-4-idea = 终点上有三个圆盘，但它们都得离开。
level-2-5 = 拉链
level-2-5-idea = 先把两摞并成一摞，5号盘才能过去。
level-2-6 = 四散
level-2-6-idea = 从最大的开始，逐个问圆盘：比它小的该在哪里？

## Levels, chapter 3

chapter-3 = 图案
chapter-3-idea = 摆出图中的样子
level-3-1 = 镜像
level-3-1-idea = 目标不一定是一座塔。
level-3-2 = 换位
level-3-2-idea = 有时最大的圆盘走两次反而更快。
level-3-3 = 奇与偶
level-3-3-idea = 先放好最大的圆盘，再分配其余的。
level-3-4 = 偷渡客
level-3-4-idea = 等1号盘与其他圆盘会合后，5号盘要走两次。
level-3-5 = 直达
level-3-5-idea = 看起来像换位，但5号盘只该走一次。
level-3-6 = 三等分
level-3-6-idea = 3号和4号盘看似到位，却必须离开再回来。

## Levels, chapter 4

chapter-4 = 只走相邻
chapter-4-idea = 不能在A和C之间直接移动
level-4-1 = 隔壁
level-4-1-idea = 1号盘要一直走到C，2号盘才能走一步。
level-4-2 = 穿梭
level-4-2-idea = 2号盘每走一步，1号盘都要横穿整个盘面。
level-4-3 = 避让处
level-4-3-idea = 3号盘在B等候，让其他圆盘从上面经过。
level-4-4 = 漫长的镜像
level-4-4-idea = 原本3步的镜像，只走相邻要20步。
level-4-5 = 环游
level-4-5-idea = 最短路线会经过全部27个局面。
level-4-6 = 一条路
level-4-6-idea = 选好第一步，之后就别回头。

## Levels, chapter 5

chapter-5 = 单向绕行
chapter-5-idea = 只能A到B、B到C、C到A
level-5-1 = 绕一圈
level-5-1-idea = 1号盘绕上一圈，落到2号盘上。
level-5-2 = 绕远路
level-5-2-idea = 从A到C要两步，2号盘也不例外。
level-5-3 = 退一步
level-5-3-idea = 每个圆盘都要后退一根柱子，也就是前进两根。
level-5-4 = 超车
level-5-4-idea = 4号盘在B停靠，让塔超过去。
level-5-5 = 优先通行
level-5-5-idea = 如果1号盘先走，就得多绕一整圈。
level-5-6 = 旋转木马
level-5-6-idea = 4号盘走一步，其余的要长途跋涉两趟。

## Levels, chapter 6

chapter-6 = 更多柱子
chapter-6-idea = 空间更大，浪费的方式也更多
level-6-1 = 宽敞
level-6-1-idea = 有了第四根柱子，每个小圆盘都能独占一根。
level-6-2 = 客满
level-6-2-idea = 没有空柱子，小圆盘只能暂放在大圆盘上。
level-6-3 = 两堆
level-6-3-idea = 辅助柱不够用，两个圆盘得共用一根。
level-6-4 = 交换场地
level-6-4-idea = 让奇数盘和偶数盘共用柱子，两摞交换得最快。
level-6-5 = 三堆
level-6-5-idea = 其余六个先分到三根柱子上，7号盘才能过去。
level-6-6 = 顶峰
level-6-6-idea = 把最小的四个圆盘停在一根柱子上，用另外三根移动其余的。

## The rules, in the menu and in Help

rule-goal = 把整座塔移到终点，每次只移一个圆盘。
rule-pattern = 摆出图中的图案，每次只移一个圆盘。
rule-size = 大盘不能放在小盘上。
rule-classic = 圆盘可以在任意两根柱子之间移动。
rule-adjacent = 圆盘只能移到相邻的柱子，不能在A和C之间直接移动。
rule-cyclic = 圆盘只能从A到B、从B到C或从C到A。

## The menu

fewer-plates = 减少圆盘
more-plates = 增加圆盘
plates-slider = 圆盘数
plates-unit = { PLURAL($n) ->
   *[other] 个圆盘
}
minimum-pending = 正在计算最少步数…
moves-at-best = 最少{ $n }步
moves-best-known = 已知最佳：{ $n }步
your-fewest-moves = 你的最少步数：{ $n }
your-best-time = 你的最佳用时：{ $time }
play-chosen = 开始
watch-it-solve = 观看求解
continue-game = 继续 · { $game }，第{ $number }步
unfinished-games = 未完成的游戏
level-number = 关卡{ $number }
todays-puzzle = 今日谜题
todays-puzzle-done = 今日谜题，已完成
switch-release = 切换到新版本
begin-tutorial = 开始教程
up-next = 下一关：{ $level } · { $name }
key-plates-by = 菜单：增减圆盘
key-plates-typed = 菜单：输入圆盘数

## Variations

variations = 更多玩法
variations-rules = 规则
variations-pegs = 柱子
variations-scrambled = 随机开局
variations-tall = 超过{ $n }个圆盘时，提示可能错过更短的走法，也没有复盘。
variations-scramble-limit = 超过{ $n }个圆盘时，随机开局的局面太多，无法搜索。
variations-three-pegs = 这条规则使用三根柱子。
variations-random-start = 圆盘的初始位置是随机的。
variations-done = 完成

## The editor, where the player sets up a puzzle

editor = 编辑器
editor-title = 自定义谜题
editor-open = 自己出题
editor-open-here = 编辑此局面
editor-how = 把任意圆盘拖到任意柱子，它会按大小自动排好。
editor-side = 要编辑的局面
editor-start = 开局
editor-target = 目标
editor-shuffle = 打乱
editor-copy-link = 复制链接
fewer-pegs = 减少柱子
more-pegs = 增加柱子
editor-solved = 开局与目标相同，已经是解开的。
editor-too-many = { $pegs }根柱子最多用{ $n }个圆盘，除非开局和目标都是一座塔。
editor-placed = { $plate }号盘在{ $peg }柱上
key-editor = 菜单：自己出题

## The Levels screen

stars-count = { $n }颗星
stars-of = { $n } / { $all }
level-up-next = 下一关
level-half-played = 玩到一半
chapter-title = 第{ $number }章：{ $name }

## Help

how-to-play = 怎么玩
help-click = 拖动圆盘，或先点击它的柱子再点击另一根。
help-tap = 要移动圆盘，先点它的柱子，再点另一根。
help-drag = 也可以把圆盘拖到另一根柱子。
help-tap-again = 要放回拿起的圆盘，再点一次它的柱子。
help-tap-hint = 卡住了就点“提示”。
help-keys = 按键
credits = 字体：Rasmus Andersson的Inter，以及Noto Sans CJK。图标：Lucide。使用Bevy制作。

## Settings

language = 语言
language-of-system = 跟随系统
language-caveat = 译文由AI模型生成，未经母语人士校对。
language-not-loaded = 无法加载该语言。请检查网络连接，然后重新选择。
back-to-settings = 返回设置
volume = 音量
volume-percent = { $n }%
mute = 静音
theme = 主题
theme-system = 系统
theme-dark = 深色
theme-light = 浅色
theme-high-contrast = 高对比度
interface-size = 界面大小
interface-size-title = 界面大小（以窗口容得下为限）
size-small = 小
size-normal = 标准
size-large = 大
size-largest = 最大
plate-numbers = 圆盘编号
reduced-motion = 减少动画
show-clock = 显示计时
one-key-setting = 单键移动：7、8、9

## Progress: the daily puzzles

daily-puzzle = 每日谜题
days-running = 连续{ $n }天
days-running-best = 最长{ $n }天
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
month-previous = 上个月
month-next = 下个月
day-result-minimum = { $n }步（最少步数），用时{ $time }
day-result-over = { $n }步（最少{ $minimum }步），用时{ $time }
day-not-solved = 还没解开
day-next = 下一题在{ $time }后
day-play-again = 再玩一次
finish-yesterday = 完成昨天的谜题
share-result = 分享成绩
copied-result = 已复制你的成绩

## Progress: records and past wins

records-none = 还没有。
records-puzzle = 谜题
records-moves = 最少步数
records-wins = 解开次数
records-time = 最佳用时
records-over = { $moves }（最少{ $minimum }）
best-time = 最佳{ $time }
wins-last-five = 近五次平均{ $time }
wins-count = 解开{ $n }次
wins-none = 以后解开这道谜题的成绩会画在这里。
wins-since = 自{ $date }起
wins-at-minimum = 最少步数
wins-over-minimum = 步数更多
one-key-mark = 单键
records-terms = 从一座塔开始，不用提示、自动求解和“学习”面板而解开，才能创下纪录。

## Progress: a copy of it, as a file

backup-save = 保存备份
backup-bring-in = 导入备份
backup-added = 已导入。更好的成绩：{ $results }。过关历史：{ $wins }。未完成的游戏：{ $games }。
backup-nothing-new = 该备份中没有新内容。
backup-games-left-out = 有{ $n }局未完成的游戏没有导入。最多只能保存{ $limit }局。
backup-foreign = 该文件不是游戏进度的备份。
backup-damaged = 该备份已损坏。
backup-newer = 该备份来自更新版本的游戏。
backup-too-large = 该文件太大，不可能是游戏进度的备份。
backup-unchanged = 没有做任何更改。
file-saved = 文件已保存
file-not-saved = 无法保存文件。
file-not-read = 无法读取该文件。
file-no-dialog = 此桌面环境没有打开文件对话框。请在终端中使用“hanoi export FILE”或“hanoi import FILE”。

## More

more-copy-moves = 复制已走的步骤
more-paste-moves = 粘贴步骤列表

## Go to a move

go-to-a-move = 跳到某一步
key-go-to = 跳到某一步
go-to-field = 第几步
go-to-range = 请输入0到{ $last }之间的数。
go-to-past-the-end = 超出了末尾。最后一步是第{ $last }步。
go-to-not-a-number = 粘贴的内容不是步数。
go-to-paste = 粘贴数字
go-to-erase = 删除
go-to-go = 跳转

## Learn: the panel

learn = 学习
learn-panel = 学习面板
learn-tabs = 标签页
learn-recursion = 递归
learn-map = 地图
learn-counter = 计数器
key-learn = 打开或关闭“学习”
key-step = 单步执行过程
key-step-back = 后退一步
learn-best-move = 从这里看，最佳走法是把{ $plate }号盘从{ $from }移到{ $to }。
learn-solved = 所有圆盘都已到位。

## Learn: the procedure

learn-step = 单步
learn-step-back = 后退
learn-finish-call = 完成此调用
learn-leave-list = 离开列表
learn-call-not-played = 这局走的是另一条路，所以无法回到那次调用。
learn-code-enter = move({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = if { $n } is 0: return
learn-code-call = move({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = carry plate { $n }: { $from } → { $to }
learn-code-return = return
learn-code-from = from
learn-code-to = to
learn-code-spare = spare
learn-tree = 调用树
learn-tree-about = 每个横条是一次调用，宽度表示步数。点一下即可前往。
learn-calls-above = ↑ 栈中上方还有{ $n }个调用
learn-call-moves = 第{ $first }至{ $last }步
learn-call-brief = { $n }个盘  { $from } → { $to }
learn-line-enter = 这次调用要把{ $n }个圆盘从{ $from }移到{ $to }，以{ $spare }为辅助柱。
learn-line-empty = 这里n是0，没有要移的圆盘。
learn-line-test = 这里n是{ $n }，还有事要做。
learn-line-clear = { PLURAL($last) ->
    [0] 没有比{ $plate }号盘更小的圆盘，所以内层调用不用移动。
    [1] 先把1号盘移到辅助柱{ $spare }，给{ $plate }号盘让路。
   *[other] 先把1至{ $last }号盘移到辅助柱{ $spare }，给{ $plate }号盘让路。
}
learn-line-cleared = 内层调用已返回，{ $plate }号盘到{ $to }的路畅通了。
learn-line-carry = 路已畅通，{ $plate }号盘从{ $from }移到{ $to }。
learn-line-rebuild = { PLURAL($last) ->
    [0] 没有比{ $plate }号盘更小的圆盘，所以内层调用不用移动。
    [1] 再把1号盘从辅助柱{ $spare }移到{ $plate }号盘上。
   *[other] 再把1至{ $last }号盘从辅助柱{ $spare }移到{ $plate }号盘上。
}
learn-line-return = { PLURAL($n) ->
    [1] 1号盘已在{ $to }，这次调用完成。
   *[other] 1至{ $n }号盘已在{ $to }，这次调用完成。
}
learn-all-returned = 所有调用都已返回。

## Learn: a position that the procedure does not reach

learn-off-this-way = 从{ $from }到{ $to }的途中，递归过程不会经过这个局面。所以从最大的圆盘往下推理：
learn-plan-from-here = 开局不是一座塔，下面是从当前局面出发的计划。从最大的圆盘往下推理：
learn-plan-towers = 每走完其中一步，更小的圆盘就按通常的递归，作为一座塔跟上。
learn-goal = { $plate }号盘要到{ $to }
learn-goal-waits = { PLURAL($last) ->
    [1] 所以1号要在{ $spare }
   *[other] 所以1至{ $last }号要在{ $spare }
}
learn-goal-is-next = 可以走：下一步{ $from } → { $to }
learn-goal-is-best = 可以走：{ $from } → { $to }最佳
learn-more-goals = … 还有{ $n }个目标 …

## Learn: four pegs or more

learn-stages = 三个阶段
learn-stage-park = 1. 暂放{ $plates }
learn-stage-carry = 2. 搬运{ $plates }
learn-stage-return = 3. 取回{ $plates }
learn-stage-plate = { $plate }号盘
learn-stage-plates = { $first }至{ $last }号盘

## Learn: a list of moves against the procedure

learn-list-differs = 列表在第{ $number }步与递归过程不同：列表走{ $listed }，递归过程走{ $ideal }。
learn-list-illegal = 列表在第{ $number }步与递归过程不同，这一步违反规则。
learn-list-goes-on = 递归过程结束后，列表还继续走第{ $number }步。
learn-list-stops-short = 递归过程还没结束，列表走了{ $n }步就停了。
learn-list-agrees = 从这里到末尾，列表与递归过程的走法一致。

## Learn: the Map

learn-map-picture = 局面地图
learn-map-you = 当前
learn-map-start = 起点
learn-map-goal = 终点
learn-map-target = 目标
learn-map-trail = 足迹
learn-map-way = 最短路线
learn-map-about = 每个点是一个局面，每条线是一步。
learn-map-corners = 三个角是A、B、C上的塔。
learn-map-part = 这里只有1至{ $last }号盘移动，其余不动。小三角形标出这部分在整体中的位置。

## Learn: the Counter

learn-count = 最优解第{ $number }步的二进制
learn-count-is-off = 这个局面偏离了最优路线。计数和手动规则从这里起不再成立。
learn-bit-names-plate = 哪一位变成1，就移哪号盘。
learn-bit-last = 第{ $plate }位变成了1，所以那一步移的是{ $plate }号盘。
learn-bit-next = 接着第{ $plate }位变成1，所以下一步移{ $plate }号盘。
learn-bits-all-on = 每一位都是1：解开了。
learn-by-hand = 不用递归，手动轮流做这两件事：
learn-rule-smallest = 让1号盘绕圈前进：{ $first } → { $second } → { $third } → { $first }
learn-rule-other = 走剩下唯一合规的一步
learn-rule-now = 现在

## The board

board-goal = { $peg } · 终点
board-best = 最佳
board-you-played = 你的走法

## The desktop's clipboard

clipboard-out-of-reach = 此桌面环境不允许游戏使用剪贴板。
clipboard-not-written = 复制失败：剪贴板没有接收内容。
clipboard-not-read = 剪贴板中没有文字，或无法读取。请先复制步骤列表。

## In a browser

full-screen-refused = 浏览器不允许在这里全屏。
address-bad = 无法打开此链接。
address-bad-value = 其中的“{ $name }”不能是“{ $value }”。
address-out-of-range = 其中的“{ $name }”必须是{ $least }到{ $most }之间的数，不能是“{ $value }”。
address-repeated = “{ $name }”出现了两次。
address-conflict = “{ $name }”和“{ $other }”不能同时使用。
address-too-many-to-search = 使用{ $pegs }根柱子时，只有完整的塔才能超过{ $limit }个圆盘，而链接要求{ $plates }个。其他谜题的局面太多，无法搜索。
address-solved = 其中的谜题已经是解开的。
address-needs-file = 链接不能打开文件。请粘贴步骤列表，或把文件拖到这里。

## The web page around the game

page-loading = 正在加载
page-reload = 重新加载
page-no-graphics = 本游戏需要支持浮点颜色缓冲的WebGL2，而此浏览器不支持或已将其关闭。
page-not-loaded = 游戏加载失败。请检查网络连接，然后重新加载。
page-stalled = 加载已停止。请检查网络连接，然后等待或重新加载。
page-graphics-failed = 浏览器的图形功能出错。重新加载即可继续。
page-crashed = 出了点问题，游戏已停止。重新加载即可继续。
page-copy-by-hand = 浏览器不允许游戏复制这段内容。请选中后自行复制。
page-paste-by-hand = 浏览器不允许游戏读取剪贴板。请把步骤列表粘贴到这里。
page-open = 打开
page-file-unreadable = 无法读取该文件。请改为把步骤列表粘贴到这里。
