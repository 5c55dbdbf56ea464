### Japanese. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = 日本語
between-sentences = { "" }
between-items = 、
digit-group = ,
decimal-mark = .
least-grouped = 10000
ten-to-4 = { $n }万
ten-to-8 = { $n }億
ten-to-12 = { $n }兆
ten-to-16 = { $n }京
ten-to-20 = { $n }垓
ten-to-24 = { $n }秭
ten-to-28 = { $n }穣
ten-to-32 = { $n }溝
ten-to-36 = { $n }澗
seconds = { $n }秒
minutes = { $n }分
hours = { $n }時間
days = { $n }日
years = { $n }年
forever = 無限の時間
seconds-short = { $n }秒

## Names

game-title = ハノイの塔
plates = 円盤{ $n }枚
pegs = 柱{ $n }本
moves = { $n }手
rules-classic = クラシック
rules-adjacent = 隣接
rules-cyclic = 循環
puzzle-pattern = お手本あり
puzzle-scrambled = シャッフル
puzzle-way = { $from }から{ $to }へ
daily-name = { $date }のパズル
peg-holds = 柱{ $peg }：{ $plates }
peg-empty = なし
menu = メニュー
close = 閉じる
help = ヘルプ
levels = レベル
records = 記録
progress = 成績
settings = 設定
full-screen = 全画面

## Moves, hints and refusals

move-played = 円盤{ $plate }を{ $from }から{ $to }へ
hint-move = 円盤{ $plate }を{ $from }から{ $to }へ動かしましょう
hint-remaining = 残り{ $n }手です。
hint-at-most = 残りは多くても{ $n }手です。
reason-clear = 円盤{ $plate }は{ $to }へ動かせます。
reason-stop = { PLURAL($last) ->
    [0] 円盤{ $plate }は{ $via }を経由して{ $to }へ行きます。
    [1] 円盤{ $plate }は{ $via }で円盤1を先に通してから{ $to }へ行きます。
   *[other] 円盤{ $plate }は{ $via }で円盤1〜{ $last }を先に通してから{ $to }へ行きます。
}
reason-make-way = { PLURAL($last) ->
    [1] 円盤{ $plate }を{ $to }へ運ぶため、先に円盤1を{ $aside }へ移します。
   *[other] 円盤{ $plate }を{ $to }へ運ぶため、先に円盤1〜{ $last }を{ $aside }へ移します。
}
reason-make-way-via = { PLURAL($last) ->
    [1] 円盤{ $plate }は{ $via }経由で{ $to }へ行くので、先に円盤1を{ $aside }へ移します。
   *[other] 円盤{ $plate }は{ $via }経由で{ $to }へ行くので、先に円盤1〜{ $last }を{ $aside }へ移します。
}
reason-make-way-for = { PLURAL($last) ->
    [1] 円盤{ $other }の道を空けるには円盤{ $plate }を{ $to }へ。そのため先に円盤1を{ $aside }へ移します。
   *[other] 円盤{ $other }の道を空けるには円盤{ $plate }を{ $to }へ。そのため先に円盤1〜{ $last }を{ $aside }へ移します。
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] 円盤{ $other }の道を空けるには円盤{ $plate }を{ $via }経由で{ $to }へ。そのため先に円盤1を{ $aside }へ移します。
   *[other] 円盤{ $other }の道を空けるには円盤{ $plate }を{ $via }経由で{ $to }へ。そのため先に円盤1〜{ $last }を{ $aside }へ移します。
}
reason-in-the-way = { $to }へ行く円盤{ $plate }を、円盤{ $blocker }がふさいでいます。
reason-in-the-way-for = 円盤{ $other }の道を空けるため{ $to }へ行く円盤{ $plate }を、円盤{ $blocker }がふさいでいます。
reason-avoids-cover = 円盤{ $cover }が来て上に載る前に、円盤{ $plate }は{ $from }を離れます。
refused-list-ended = リストはここで終わりです
refused-undo = 戻せる手はありません
refused-redo = やり直せる手はありません
refused-solved = パズルは解けています
refused-won = パズルは解けています。続けるには「戻す」か「最初へ」を選んでください。
solver-pending = 解き方を計算中…
illegal-no-peg = 柱{ $peg }はありません
illegal-empty = 柱{ $peg }に円盤はありません
illegal-same-peg = 移動元も移動先も柱{ $peg }です
illegal-not-on-top = 柱{ $peg }の一番上は円盤{ $named }ではなく円盤{ $top }です
illegal-larger = 円盤{ $plate }は円盤{ $below }より大きいです
illegal-cyclic = 循環ルールでは、AからB、BからC、CからAにしか動かせません
illegal-adjacent = 隣接ルールでは、AとCの間を直接動かせません
list-illegal-move = { $number }手目（{ $line }行目、{ $from }から{ $to }へ）はルール違反です。

## Keys: what is printed on them, and what they do

keycap-space = Space
keycap-enter = Enter
keycap-escape = Esc
keycap-home = Home
keycap-end = End
keycap-page-up = PgUp
keycap-page-down = PgDn
keycap-control = Ctrl
keycap-shift = Shift
key-focus = 操作する項目を選ぶ
key-scroll = スクロール
key-back = 円盤を戻す、閉じる、前の画面へ
key-help = ヘルプ
key-mute = ミュート
key-full-screen = 全画面
key-quit = 終了
sound-on = サウンドオン
sound-off = サウンドオフ

## The game screen

restart = 最初へ
undo = 戻す
redo = 進む
hint = ヒント
next = 次の手
solve = 解く
pause = 停止
replay = 再生
watch-again = もう一度見る
solve-from-here = ここから解く
more = その他
dismiss = 閉じる
board = 盤面
resume-at = { $number }手目から再開
game-taken-up = このゲームは別のウィンドウで進められ、今は{ $number }手目です。
minimum = 最短{ $n }手
best-known = 既知の最良{ $n }手
helped = 補助あり
costs-stars = 星が減ります
level-place = レベル{ $number }/{ $total }
target-heading = この形を作る
target-spoken = この形を作ります：{ $position }
goal-holds = 柱{ $peg }（ゴール）：{ $plates }
peg-holds-and-needs = 柱{ $peg }：{ $plates }。お手本では：{ $target }
task-tower = すべての円盤を{ $goal }へ運びましょう
task-pattern = お手本の形を作りましょう
how-by-mouse = 円盤をドラッグ、柱を2本クリック、または1〜{ $last }キー
how-by-one-key = 7キーでAとB、8キーでAとC、9キーでBとC
how-by-touch = 円盤をドラッグするか、その柱と別の柱を順にタップ
choose-a-peg = 円盤{ $plate }を置く柱を選んでください
drop-here = 円盤{ $plate }を柱{ $peg }に置く
spare-peg = 予備の柱{ $peg }
move-number = { $number }手目
time-left = 残り{ $time }
time-to-watch = 最後まで見ると{ $time }
solved-in = { $n }手でクリア
timeline = タイムライン
timeline-place = { $total }手中{ $number }手目
speed = 速さ
speed-reading = { $n }手/秒
position-spoken = 現在：{ $position }
spoken-on = オン
spoken-off = オフ
spoken-unavailable = 使用できません
key-position = 円盤の位置を読み上げる
spoken-lifted = 円盤{ $plate }を持ち上げました
spoken-put-back = 円盤{ $plate }を戻しました
title-playing = { game-title } - { $plates }、{ $moves }
title-solved = { game-title } - { $plates }、{ $moves }、クリア
key-pegs = 柱から持ち上げて、置く
key-one-key = ワンキー操作（設定でオンのとき）
key-next = 次の一手を自動で進める
key-solve = 自動で解く、または一時停止
key-speed = 速く、遅く
key-forward = 一手進む
key-ends = タイムラインの両端へ
key-copy = ここまでの手順をコピー
key-paste = コピーしたリストを再生

## The card after a win

card = 結果
card-perfect = パーフェクト！
card-solved = クリア！
card-record = 新記録！
card-chapter = 第{ $n }章クリア
card-chapter-end = 第{ $n }章の終わり
card-all-levels = 全レベルクリア！
card-last-level = 最終レベルクリア！
card-up-next = 次：{ $name }
card-result = { $n }手、タイム{ $time }
card-minimum = 補助なしで、最短手数です。
card-minimum-helped = 補助ありで、最短手数です。
card-best-known = 既知の最良と同じ手数です。
card-over = 補助なし、最短の{ $minimum }手より{ $over }手多め。
card-over-helped = 補助あり、最短の{ $minimum }手より{ $over }手多め。
card-fewest-moves = 自己最少手数：{ $n }
record-fewer-moves = { $n }手短縮
record-faster = { $time }短縮
record-slower = 自己ベスト{ $best }まであと{ $time }
record-near = これまでのベストとの差は0.1秒以内
record-both = 新記録：最少手数とベストタイム
record-moves = 新記録：最少手数
record-time = 新記録：ベストタイム
record-helped = 補助を使った挑戦は記録になりません。
only-first-win = 星と記録になるのは、そのゲームでの最初のクリアだけです。
stars-earned = 星：3つ中{ $n }つ
star-needs-own-moves = 星を取るには、自動の手を使わずに解きましょう。
star-needs-no-help = 星2つには、ヒントも「学ぶ」も使わず{ $n }手以内で解きましょう。
star-needs-perfect = 星3つには、手を戻さず{ $n }手で解きましょう。
again = もう一度
one-more-plate = 円盤を1枚増やす
another-scramble = 別のシャッフル
copy-puzzle = パズルをコピー
next-level = 次のレベル
next-chapter = 次の章
your-turn = あなたの番

## Review

review = 振り返り
slip-heading = ミス{ $index }/{ $count }、{ $number }手目
slip-wrong-peg = 円盤{ $plate }を{ $to }へ動かしましたが、正しくは{ $best }でした。
slip-wrong-plate = 円盤{ $plate }を{ $to }へ動かしました。最善手は円盤{ $other }を{ $best }へ動かす手でした。
slip-after-the-end = すでに解けていたのに、円盤{ $plate }を{ $to }へ動かしました。
slip-previous = 前のミス
slip-next = 次のミス
done = 完了
try-from-here = ここから挑戦

## Lists of moves, such as a student's program prints

wasted = むだな手
wasted-count = むだ{ $n }手
back-to-list = リストに戻る
list-illegal = リストは{ $number }手目でルールに違反します
list-stops-short = リストは{ $n }手で止まり、あと{ $left }手足りません
list-stops-short-at-most = リストは{ $n }手で止まり、残りは多くても{ $left }手です
list-solves-best-known = リストは{ $n }手で解いています（既知の最良は{ $best }手）
list-shortest = リストは最短の{ $n }手で解いています
list-solves = リストは{ $n }手で解いています（最短は{ $minimum }手）
list-earlier = これは前のリストのままです
list-first-wasted = 最初のむだな手は{ $number }手目です。
list-lines = リストの原文
list-plates-from-zero = リストの円盤0は、ここでは円盤1です。
list-judged-on = 円盤{ $n }枚として判定
list-inferred = 円盤{ $n }枚（リストから推定）
list-solves-instead = 円盤{ $n }枚を{ $goal }へ運ぶ解です：それを開く
list-unreadable = リストを読み取れませんでした。
list-bad-puzzle = リストが指定するパズルは存在しません。
list-too-many-moves = リストが長すぎます。再生できるのは{ $n }手までです。
list-too-much-text = 手順ではない文字が多すぎます。
list-no-moves = 手が見つかりません。どの手にも移動元と移動先の柱が必要です。
list-broken-move = 手のように見えて、ほかと書き方が違う行があります。
list-unset-value = プログラムが、Noneやnullなどの未設定の値を出力しています。
list-other-order = 柱か円盤の番号を逆順にしないと、このリストはルールに合いません。
list-unknown-peg = どの柱を指すのか分からない名前がリストにあります。
list-no-such-plate = パズルにない円盤がリストに出てきます。
list-bad-board = リストの中に、直前の内容とつながらない盤面があります。
list-see-line = { $line }行目を確認してください。
list-reading = リストを読み込み中…
list-unopenable = { $name }は手順のリストとして開けません。
copy-nothing = コピーできる手はまだありません
copy-too-many = コピーできるのは{ $n }手までです。
copied-text = コピーしました：{ $text }
copied-moves = { $n }手をコピーしました

## Trouble with stored files

file-damaged = { $what ->
    [games] セーブデータのファイルが壊れています。
    [records] 記録のファイルが壊れています。
    [history] クリア履歴のファイルが壊れています。
   *[settings] 設定のファイルが壊れています。
}
file-repaired = 読み取れた部分を使っています。
file-kept-as = 元のファイルは{ $name }として残してあります。
file-newer = { $what ->
    [games] セーブデータは、より新しいバージョンのものです。
    [records] 記録のファイルは、より新しいバージョンのものです。
    [history] クリア履歴は、より新しいバージョンのものです。
   *[settings] 設定のファイルは、より新しいバージョンのものです。
}
file-untouched = ファイルはそのまま残し、保存はしません。
file-unopenable = { $what ->
    [games] セーブデータを開けませんでした。
    [records] 記録を開けませんでした。
    [history] クリア履歴を開けませんでした。
   *[settings] 設定を開けませんでした。
}
cannot-save = 保存できませんが、このまま遊べます。
cause-full = 空き容量がありません。
cause-read-only = ゲームのフォルダーが読み取り専用か、保護されています。
cause-folder = ゲームのフォルダーを使えません。
cause-blocked = ブラウザーが保存をブロックしています。
cause-locked = 別に起動したこのゲームがフォルダーを使用中です。
cause-too-large = ファイルが大きくなりすぎます。
cause-other = ディスクでエラーが起きました。

## Levels, chapter 1

chapter-1 = はじめの一歩
chapter-1-idea = 小さな塔で、ひとつずつ
level-1-1 = 円盤1枚
level-1-1-idea = 一手で、柱の一番上の円盤を別の柱へ動かします。
level-1-2 = ルールは一つ
level-1-2-idea = 小さい円盤の上には置けません。
level-1-3 = 大きい順に
level-1-3-idea = 最大の円盤が収まれば、残るのは小さなパズルです。
level-1-4 = 3枚
level-1-4-idea = 3枚を動かすには、2枚の塔を2回動かします。
level-1-5 = 道なかば
level-1-5-idea = 3枚の塔は、どの柱からでも同じやり方で動かせます。
level-1-6 = 4枚
level-1-6-idea = どの塔も、どける、渡す、積み直す、の3段階で動きます。

## The tutorial

coach-1-1-goal = 円盤を柱Cへ運びましょう。
coach-1-2-start = ルールは一つ、小さい円盤の上には置けません。円盤1をBに置き、円盤2のためにCを空けておきます。
coach-1-2-blocked = 円盤2は、より小さい円盤1の上には置けません。Cへ運びましょう。
coach-1-2-stack = 小さい円盤は大きい円盤の上に置けます。円盤1を上に載せましょう。
coach-1-3-largest = 塔は下から積みます。円盤3は動かせて、Cは空いています。そこへ運びましょう。
coach-1-3-pair = 円盤3はもう動かしません。残りは2枚の塔なので、円盤1をAへよけます。
coach-1-3-finish = 下から順に、Cの塔を仕上げましょう。
coach-1-4-plan = 円盤3をCへ運ぶため、先に円盤1と2をBへ移します。まず円盤1をCへ。
coach-1-4-aside = 円盤3のじゃまにならないよう、Bに2枚の塔を作ります。
coach-1-4-cross = 円盤3の道が空きました。
coach-1-4-back = 次は2枚の塔を、BからCの円盤3の上へ動かします。
coach-1-5-largest = 最大の円盤から始めましょう。道は空いています。
coach-1-5-aside = 円盤3をCへ運ぶため、先に円盤1と2をAへ移します。
coach-1-5-cross = 円盤3の道が空きました。
coach-1-5-back = 2枚はもう動かしません。残りの2枚をCへ運びましょう。
coach-1-6-plan = 円盤4を動かすには1〜3をBへ。そのため円盤3には1と2をCへ、円盤2には1をBへ移す必要があります。
coach-1-6-clear = どける：3枚の塔をBへ動かします。
coach-1-6-cross = 渡す：円盤4をCへ運びます。
coach-1-6-rebuild = 積み直す：同じ3段階で、3枚の塔をCへ動かします。
coach-1-6-recursion = どの塔も、一回り小さい塔を2回動かせば動きます。これが再帰で、どんな高さでも解けます。
coach-astray = 最短の道から外れました。このまま続けるか、「戻す」で戻りましょう。

## Levels, chapter 2

chapter-2 = ばらばら
chapter-2-idea = 最大の円盤から順に考える
level-2-1 = あわてないで
level-2-1-idea = ゴールは空いていますが、先に使うのは円盤3です。
level-2-2 = 定位置
level-2-2-idea = 円盤4と5はもう動かさないので、ないものとして考えます。
level-2-3 = ちびは待って
level-2-3-idea = 最小の円盤が最初に動くとは限りません。
level-2-4 = にせの頂上
level-2-4-idea = ゴールに3枚ありますが、3枚ともどかす必要があります。
level-2-5 = ファスナー
level-2-5-idea = 2つの山を1つにまとめると、円盤5が渡れます。
level-2-6 = 散らかり
level-2-6-idea = 大きい円盤から順に、小さい円盤がどこにあればよいか考えます。

## Levels, chapter 3

chapter-3 = お手本どおり
chapter-3-idea = お手本の形を作る
level-3-1 = 鏡
level-3-1-idea = 目指す形は塔とは限りません。
level-3-2 = 入れ替え
level-3-2-idea = 最大の円盤を2回動かすほうが早いこともあります。
level-3-3 = 奇数と偶数
level-3-3-idea = まず最大の円盤を置き、それから残りを配ります。
level-3-4 = 密航者
level-3-4-idea = 円盤1がほかと合流してから、円盤5が2回動きます。
level-3-5 = まっすぐ
level-3-5-idea = 入れ替えに見えますが、円盤5は1回だけ動かします。
level-3-6 = 三等分
level-3-6-idea = 円盤3と4は完成に見えますが、一度どいて戻る必要があります。

## Levels, chapter 4

chapter-4 = となりだけ
chapter-4-idea = AとCの間は直接動かせない
level-4-1 = おとなり
level-4-1-idea = 円盤1がCまで行って、やっと円盤2が一歩進めます。
level-4-2 = 往復
level-4-2-idea = 円盤2が一歩進むたびに、円盤1は端から端へ渡ります。
level-4-3 = 待避所
level-4-3-idea = 円盤3はBで待ち、ほかの円盤がその上を通ります。
level-4-4 = 長い鏡
level-4-4-idea = 3手だった「鏡」が、となりだけでは20手かかります。
level-4-5 = 大周遊
level-4-5-idea = 最短の道は、27の局面すべてを通ります。
level-4-6 = 一本道
level-4-6-idea = 最初の一手をよく選び、あとは引き返さないこと。

## Levels, chapter 5

chapter-5 = 一方通行
chapter-5-idea = AからB、BからC、CからAだけ
level-5-1 = ひとまわり
level-5-1-idea = 円盤1はぐるりと回って円盤2に載ります。
level-5-2 = 遠回り
level-5-2-idea = AからCへは2歩。円盤2でも同じです。
level-5-3 = 一歩うしろ
level-5-3-idea = どの円盤も行き先は1本うしろ、つまり2本先です。
level-5-4 = 追い越し
level-5-4-idea = 円盤4がBに寄り、塔がそれを追い越します。
level-5-5 = 優先権
level-5-5-idea = 円盤1が先に動くと、まる一周損をします。
level-5-6 = 回転木馬
level-5-6-idea = 円盤4の一歩のために、残りは長旅を2回します。

## Levels, chapter 6

chapter-6 = 柱を増やして
chapter-6-idea = 場所が増えれば、むだも増える
level-6-1 = ゆとり
level-6-1-idea = 4本目の柱があれば、小さい円盤は1枚ずつ別の柱に置けます。
level-6-2 = 満室
level-6-2-idea = 空いた柱がないので、小さい円盤は大きい円盤の上で待ちます。
level-6-3 = 2つの山
level-6-3-idea = 予備の柱が足りないので、2枚で1本を使います。
level-6-4 = コートチェンジ
level-6-4-idea = 奇数と偶数の円盤が柱を共有すると、2つの山は最も早くすれ違えます。
level-6-5 = 3つの山
level-6-5-idea = 円盤7が渡るには、ほかの6枚を3本の柱に分ける必要があります。
level-6-6 = 頂上
level-6-6-idea = 小さい4枚を1本の柱に置き、残りをほかの3本で動かします。

## The rules, in the menu and in Help

rule-goal = 円盤を1枚ずつ動かし、塔をゴールへ運びます。
rule-pattern = 円盤を1枚ずつ動かし、お手本の形を作ります。
rule-size = 小さい円盤の上には置けません。
rule-classic = 円盤はどの柱からどの柱へも動かせます。
rule-adjacent = 円盤はとなりの柱にだけ動かせます。AとCの間は直接動かせません。
rule-cyclic = 円盤はAからB、BからC、CからAにだけ動かせます。

## The menu

fewer-plates = 円盤を減らす
more-plates = 円盤を増やす
plates-slider = 円盤の枚数
plates-unit = { PLURAL($n) ->
   *[other] 枚
}
minimum-pending = 最短手数を計算中…
moves-at-best = 最短{ $n }手
moves-best-known = 既知の最良：{ $n }手
your-fewest-moves = 自己最少手数：{ $n }
your-best-time = 自己ベスト：{ $time }
play-chosen = プレイ
watch-it-solve = 解を見る
continue-game = つづき · { $game }、{ $number }手目
unfinished-games = 途中のゲーム
level-number = レベル{ $number }
todays-puzzle = 今日のパズル
todays-puzzle-done = 今日のパズル、クリア済み
switch-release = 新しいバージョンに切り替える
begin-tutorial = チュートリアルを始める
up-next = 次：{ $level } · { $name }
key-plates-by = メニュー：円盤を増減
key-plates-typed = メニュー：枚数を入力

## Variations

variations = アレンジ
variations-rules = ルール
variations-pegs = 柱の数
variations-scrambled = シャッフル
variations-tall = 円盤が{ $n }枚を超えると、ヒントが近道を見逃すことがあり、振り返りも使えません。
variations-scramble-limit = 円盤が{ $n }枚を超えると、シャッフルは局面が多すぎて探索できません。
variations-three-pegs = このルールは柱3本で遊びます。
variations-random-start = 円盤はランダムな配置から始まります。
variations-done = 完了

## The editor, where the player sets up a puzzle

editor = エディター
editor-title = 自作パズル
editor-open = 自分で作る
editor-open-here = この局面を編集
editor-how = 好きな円盤を好きな柱へドラッグ。大きさの順に収まります。
editor-side = 編集する局面
editor-start = スタート
editor-target = お手本
editor-shuffle = シャッフル
editor-copy-link = リンクをコピー
fewer-pegs = 柱を減らす
more-pegs = 柱を増やす
editor-solved = スタートとお手本が同じなので、すでに解けています。
editor-too-many = スタートもお手本も塔の場合を除き、柱{ $pegs }本では円盤{ $n }枚までです。
editor-placed = 円盤{ $plate }は柱{ $peg }にあります
key-editor = メニュー：パズルを自分で作る

## The Levels screen

stars-count = 星{ $n }個
stars-of = { $n } / { $all }
level-up-next = 次はここ
level-half-played = プレイ途中
chapter-title = 第{ $number }章：{ $name }

## Help

how-to-play = 遊び方
help-click = 円盤をドラッグするか、その柱と別の柱を順にクリックします。
help-tap = 円盤を動かすには、その柱と別の柱を順にタップします。
help-drag = 円盤を別の柱へドラッグしてもかまいません。
help-tap-again = 持ち上げた円盤を戻すには、同じ柱をもう一度タップします。
help-tap-hint = 困ったら「ヒント」をタップしましょう。
help-keys = キー操作
credits = フォント：Inter（Rasmus Andersson）、Noto Sans CJK。アイコン：Lucide。Bevyで制作。

## Settings

language = 言語
language-of-system = システムと同じ
language-caveat = 翻訳はAIモデルによるもので、ネイティブスピーカーの確認を受けていません。
language-not-loaded = その言語を読み込めませんでした。接続を確認して、選び直してください。
back-to-settings = 設定に戻る
volume = 音量
volume-percent = { $n }%
mute = ミュート
theme = テーマ
theme-system = システム
theme-dark = ダーク
theme-light = ライト
theme-high-contrast = 高コントラスト
interface-size = 表示サイズ
interface-size-title = 表示サイズ（ウィンドウに収まる範囲で）
size-small = 小
size-normal = 標準
size-large = 大
size-largest = 最大
plate-numbers = 円盤の番号
reduced-motion = 動きを減らす
show-clock = タイムを表示
one-key-setting = ワンキー操作：7、8、9

## Progress: the daily puzzles

daily-puzzle = デイリーパズル
days-running = { $n }日連続
days-running-best = 最長{ $n }日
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
    [Mon] 月
    [Tue] 火
    [Wed] 水
    [Thu] 木
    [Fri] 金
    [Sat] 土
   *[Sun] 日
}
month-previous = 前の月
month-next = 次の月
day-result-minimum = { $n }手（最短）、タイム{ $time }
day-result-over = { $n }手（最短は{ $minimum }手）、タイム{ $time }
day-not-solved = 未クリア
day-next = 次は{ $time }後
day-play-again = もう一度遊ぶ
finish-yesterday = 昨日のパズルのつづき
share-result = 結果を共有
copied-result = 結果をコピーしました

## Progress: records and past wins

records-none = まだありません。
records-puzzle = パズル
records-moves = 最少手数
records-wins = クリア数
records-time = ベストタイム
records-over = { $moves }（最短{ $minimum }）
best-time = ベスト{ $time }
wins-last-five = 直近5回の平均{ $time }
wins-count = { $n }回クリア
wins-none = このパズルを次にクリアすると、ここにグラフが出ます。
wins-since = { $date }から
wins-at-minimum = 最短手数
wins-over-minimum = それより多い
one-key-mark = ワンキー
records-terms = 塔から始めて、ヒント、自動の手、「学ぶ」を使わずに解くと記録になります。

## Progress: a copy of it, as a file

backup-save = バックアップ
backup-bring-in = 取り込む
backup-added = 取り込みました。更新された記録：{ $results }。過去のクリア：{ $wins }。途中のゲーム：{ $games }。
backup-nothing-new = そのバックアップから追加するものはありません。
backup-games-left-out = 途中のゲーム{ $n }件は取り込めませんでした。保存できるのは{ $limit }件までです。
backup-foreign = そのファイルは成績のバックアップではありません。
backup-damaged = そのバックアップは壊れています。
backup-newer = そのバックアップは、より新しいバージョンのものです。
backup-too-large = そのファイルは、成績のバックアップにしては大きすぎます。
backup-unchanged = 何も変更していません。
file-saved = ファイルを保存しました
file-not-saved = ファイルを保存できませんでした。
file-not-read = そのファイルは読み取れませんでした。
file-no-dialog = このデスクトップではファイルの選択画面が開きませんでした。ターミナルで「hanoi export FILE」か「hanoi import FILE」を使ってください。

## More

more-copy-moves = ここまでの手順をコピー
more-paste-moves = 手順のリストを貼り付け

## Go to a move

go-to-a-move = 指定の手へ移動
key-go-to = 指定の手へ移動
go-to-field = 何手目
go-to-range = 0から{ $last }までの数を入力してください。
go-to-past-the-end = 最後を越えています。最後の手は{ $last }手目です。
go-to-not-a-number = 貼り付けた内容は手の番号ではありません。
go-to-paste = 数を貼り付け
go-to-erase = 消す
go-to-go = 移動

## Learn: the panel

learn = 学ぶ
learn-panel = 「学ぶ」パネル
learn-tabs = タブ
learn-recursion = 再帰
learn-map = マップ
learn-counter = カウンター
key-learn = 「学ぶ」を開く、閉じる
key-step = 手続きをステップ実行
key-step-back = 1ステップ戻る
learn-best-move = ここでの最善手は、円盤{ $plate }を{ $from }から{ $to }へ動かす手です。
learn-solved = すべての円盤が正しい位置にあります。

## Learn: the procedure

learn-step = ステップ
learn-step-back = 戻る
learn-finish-call = 呼出を完了
learn-leave-list = リストを離れる
learn-call-not-played = 別の道を通ってきたため、その呼び出しには戻れません。
learn-code-enter = move({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = if { $n } is 0: return
learn-code-call = move({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = carry plate { $n }: { $from } → { $to }
learn-code-return = return
learn-code-from = from
learn-code-to = to
learn-code-spare = spare
learn-tree = 呼び出しツリー
learn-tree-about = バーは呼び出しで、幅は手数を表します。押すとそこへ移動します。
learn-calls-above = ↑ この上のスタックに、あと{ $n }件の呼び出し
learn-call-moves = { $first }手目から{ $last }手目
learn-call-brief = { $n }枚  { $from } → { $to }
learn-line-enter = この呼び出しは、{ $spare }を予備にして円盤{ $n }枚を{ $from }から{ $to }へ動かします。
learn-line-empty = nは0なので、動かすものはありません。
learn-line-test = nは{ $n }なので、処理を続けます。
learn-line-clear = { PLURAL($last) ->
    [0] 円盤{ $plate }より小さい円盤はないので、内側の呼び出しは何も動かしません。
    [1] まず円盤1を予備の{ $spare }へ移し、円盤{ $plate }の道を空けます。
   *[other] まず円盤1〜{ $last }を予備の{ $spare }へ移し、円盤{ $plate }の道を空けます。
}
learn-line-cleared = 内側の呼び出しが戻り、円盤{ $plate }の{ $to }への道が空きました。
learn-line-carry = 道が空いたので、円盤{ $plate }を{ $from }から{ $to }へ動かします。
learn-line-rebuild = { PLURAL($last) ->
    [0] 円盤{ $plate }より小さい円盤はないので、内側の呼び出しは何も動かしません。
    [1] 次に円盤1を、予備の{ $spare }から円盤{ $plate }の上へ移します。
   *[other] 次に円盤1〜{ $last }を、予備の{ $spare }から円盤{ $plate }の上へ移します。
}
learn-line-return = { PLURAL($n) ->
    [1] 円盤1が{ $to }にあるので、この呼び出しは完了です。
   *[other] 円盤1〜{ $n }が{ $to }にあるので、この呼び出しは完了です。
}
learn-all-returned = すべての呼び出しが戻りました。

## Learn: a position that the procedure does not reach

learn-off-this-way = { $from }から{ $to }への途中で、手続きはこの局面を通りません。そこで最大の円盤から順に考えます：
learn-plan-from-here = スタートが塔ではないので、この局面からの計画を示します。最大の円盤から順に考えます：
learn-plan-towers = これらの手のあとは毎回、小さい円盤が一つの塔として、いつもの再帰で続きます。
learn-goal = 円盤{ $plate }は{ $to }へ
learn-goal-waits = { PLURAL($last) ->
    [1] そのため1は{ $spare }へ
   *[other] そのため1〜{ $last }は{ $spare }へ
}
learn-goal-is-next = 動かせます：次は{ $from } → { $to }
learn-goal-is-best = 動かせます：{ $from } → { $to }が最善
learn-more-goals = … ほか{ $n }件の目標 …

## Learn: four pegs or more

learn-stages = 3つの段階
learn-stage-park = 1. { $plates }をよける
learn-stage-carry = 2. { $plates }を運ぶ
learn-stage-return = 3. { $plates }を載せる
learn-stage-plate = 円盤{ $plate }
learn-stage-plates = 円盤{ $first }〜{ $last }

## Learn: a list of moves against the procedure

learn-list-differs = リストは{ $number }手目で手続きと分かれます。リストは{ $listed }、手続きは{ $ideal }です。
learn-list-illegal = リストは{ $number }手目で手続きと分かれ、その手はルール違反です。
learn-list-goes-on = 手続きが終わったあとも、リストは{ $number }手目へ続きます。
learn-list-stops-short = 手続きが終わる前に、リストは{ $n }手で止まります。
learn-list-agrees = ここから最後まで、リストは手続きと同じ手です。

## Learn: the Map

learn-map-picture = 局面のマップ
learn-map-you = 現在地
learn-map-start = スタート
learn-map-goal = ゴール
learn-map-target = お手本
learn-map-trail = 足あと
learn-map-way = 最短の道
learn-map-about = 点は局面、線は一手を表します。
learn-map-corners = 3つの角は、A、B、Cの塔です。
learn-map-part = ここでは円盤1〜{ $last }だけが動きます。小さな三角形は、全体の中での位置を示します。

## Learn: the Counter

learn-count = 最短手順の{ $number }手目を2進数で
learn-count-is-off = 最短手順から外れた局面です。ここからは、カウントも手で解く規則も成り立ちません。
learn-bit-names-plate = 1になったビットが、動かす円盤を示します。
learn-bit-last = ビット{ $plate }が1になったので、その手は円盤{ $plate }です。
learn-bit-next = 次はビット{ $plate }が1になるので、次の手は円盤{ $plate }です。
learn-bits-all-on = すべてのビットが1になり、クリアです。
learn-by-hand = 再帰を使わず手で解くには、交互に：
learn-rule-smallest = 円盤1をこの順に：{ $first } → { $second } → { $third } → { $first }
learn-rule-other = ほかに動かせる唯一の手を指す
learn-rule-now = 今

## The board

board-goal = { $peg } · ゴール
board-best = 最善
board-you-played = あなたの手

## The desktop's clipboard

clipboard-out-of-reach = このデスクトップでは、ゲームからクリップボードを使えません。
clipboard-not-written = クリップボードが受け付けず、コピーできませんでした。
clipboard-not-read = クリップボードに文字がないか、読み取れません。先に手順のリストをコピーしてください。

## In a browser

full-screen-refused = ブラウザーがここでの全画面表示を許可していません。
address-bad = このリンクは開けませんでした。
address-bad-value = 「{ $name }」に「{ $value }」は指定できません。
address-out-of-range = 「{ $name }」は「{ $value }」ではなく、{ $least }から{ $most }までの数にしてください。
address-repeated = 「{ $name }」が2回指定されています。
address-conflict = 「{ $name }」と「{ $other }」は同時に使えません。
address-too-many-to-search = 柱が{ $pegs }本のとき、{ $limit }枚を超えられるのは完全な塔だけですが、{ $plates }枚が指定されています。ほかのパズルは局面が多すぎて探索できません。
address-solved = そのパズルはすでに解けています。
address-needs-file = リンクからファイルは開けません。手順のリストを貼り付けるか、ファイルをここにドロップしてください。

## The web page around the game

page-loading = 読み込み中
page-reload = 再読み込み
page-no-graphics = このゲームには浮動小数点カラーバッファー対応のWebGL2が必要ですが、このブラウザーでは使えないか、無効になっています。
page-not-loaded = ゲームを読み込めませんでした。接続を確認して、再読み込みしてください。
page-stalled = 読み込みが止まっています。接続を確認して、待つか再読み込みしてください。
page-graphics-failed = ブラウザーの描画に失敗しました。続けるには再読み込みしてください。
page-crashed = 問題が起きて、ゲームが止まりました。続けるには再読み込みしてください。
page-copy-by-hand = ブラウザーがコピーを許可しませんでした。選択して、ご自分でコピーしてください。
page-paste-by-hand = ブラウザーがクリップボードの読み取りを許可しませんでした。手順のリストをここに貼り付けてください。
page-open = 開く
page-file-unreadable = そのファイルは読み取れませんでした。代わりに手順のリストをここに貼り付けてください。
