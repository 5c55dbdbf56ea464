### Vietnamese. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = Tiếng Việt
between-sentences = { " " }
between-items = { ", " }
digit-group = .
decimal-mark = ,
least-grouped = 1000
ten-to-6 = { $n } triệu
ten-to-9 = { $n } tỷ
ten-to-12 = { $n } nghìn tỷ
ten-to-15 = { $n } triệu tỷ
ten-to-18 = { $n } tỷ tỷ
ten-to-21 = { $n } × 10^21
ten-to-24 = { $n } × 10^24
ten-to-27 = { $n } × 10^27
ten-to-30 = { $n } × 10^30
ten-to-33 = { $n } × 10^33
ten-to-36 = { $n } × 10^36
seconds = { $n } giây
minutes = { $n } phút
hours = { $n } giờ
days = { $n } ngày
years = { $n } năm
forever = vô tận
seconds-short = { $n } s

## Names

game-title = Tháp Hà Nội
plates = { $n } đĩa
pegs = { $n } cọc
moves = { $n } bước
rules-classic = Cổ điển
rules-adjacent = Liền kề
rules-cyclic = Xoay vòng
puzzle-pattern = theo mẫu
puzzle-scrambled = xáo trộn
puzzle-way = { $from } sang { $to }
daily-name = Câu đố ngày { $date }
peg-holds = Cọc { $peg }: { $plates }
peg-empty = trống
menu = Menu
close = Đóng
help = Trợ giúp
levels = Màn chơi
records = Kỷ lục
progress = Tiến độ
settings = Cài đặt
full-screen = Toàn màn hình

## Moves, hints and refusals

move-played = Đĩa { $plate } từ { $from } sang { $to }
hint-move = Chuyển đĩa { $plate } từ { $from } sang { $to }
hint-remaining = Còn { $n } bước.
hint-at-most = Còn tối đa { $n } bước.
reason-clear = Đường sang { $to } của đĩa { $plate } đã thông.
reason-stop = { PLURAL($last) ->
    [0] Đĩa { $plate } đi qua { $via } để sang { $to }.
    [1] Đĩa { $plate } đi qua { $via } để sang { $to }, và dừng ở { $via } cho đĩa 1 đi qua.
   *[other] Đĩa { $plate } đi qua { $via } để sang { $to }, và dừng ở { $via } cho các đĩa 1 đến { $last } đi qua.
}
reason-make-way = { PLURAL($last) ->
    [1] Đĩa { $plate } phải sang { $to }, nên đĩa 1 sang { $aside } trước.
   *[other] Đĩa { $plate } phải sang { $to }, nên các đĩa 1 đến { $last } sang { $aside } trước.
}
reason-make-way-via = { PLURAL($last) ->
    [1] Đĩa { $plate } đi qua { $via } để sang { $to }, nên đĩa 1 sang { $aside } trước.
   *[other] Đĩa { $plate } đi qua { $via } để sang { $to }, nên các đĩa 1 đến { $last } sang { $aside } trước.
}
reason-make-way-for = { PLURAL($last) ->
    [1] Để dọn đường cho đĩa { $other }, đĩa { $plate } phải sang { $to }, nên đĩa 1 sang { $aside } trước.
   *[other] Để dọn đường cho đĩa { $other }, đĩa { $plate } phải sang { $to }, nên các đĩa 1 đến { $last } sang { $aside } trước.
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] Để dọn đường cho đĩa { $other }, đĩa { $plate } đi qua { $via } sang { $to }, nên đĩa 1 sang { $aside } trước.
   *[other] Để dọn đường cho đĩa { $other }, đĩa { $plate } đi qua { $via } sang { $to }, nên các đĩa 1 đến { $last } sang { $aside } trước.
}
reason-in-the-way = Đĩa { $blocker } đang cản đường đĩa { $plate } sang { $to }.
reason-in-the-way-for = Đĩa { $blocker } đang cản đĩa { $plate } sang { $to } để dọn đường cho đĩa { $other }.
reason-avoids-cover = Đĩa { $plate } rời { $from } trước khi đĩa { $cover } đến và đè lên nó.
refused-list-ended = Danh sách kết thúc ở đây
refused-undo = Không có bước nào để lùi
refused-redo = Không có bước nào để tiến
refused-solved = Câu đố đã giải xong
refused-won = Câu đố đã giải xong. Chọn Lùi hoặc Chơi lại để chơi tiếp.
solver-pending = Đang tìm lời giải…
illegal-no-peg = Không có cọc { $peg }
illegal-empty = Cọc { $peg } đang trống
illegal-same-peg = Bước này bắt đầu và kết thúc ở cùng cọc { $peg }
illegal-not-on-top = Trên cùng cọc { $peg } là đĩa { $top }, không phải đĩa { $named }
illegal-larger = Đĩa { $plate } lớn hơn đĩa { $below }
illegal-cyclic = Luật xoay vòng: chỉ A sang B, B sang C, C sang A
illegal-adjacent = Luật liền kề: không đi thẳng giữa A và C
list-illegal-move = Bước { $number }, từ { $from } sang { $to } ở dòng { $line }, bị sai luật.

## Keys

keycap-space = Space
keycap-enter = Enter
keycap-escape = Esc
keycap-home = Home
keycap-end = End
keycap-page-up = PgUp
keycap-page-down = PgDn
keycap-control = Ctrl
keycap-shift = Shift
key-focus = Chuyển giữa các nút
key-scroll = Cuộn
key-back = Đặt lại, đóng hoặc quay về
key-help = Trợ giúp
key-mute = Tắt tiếng
key-full-screen = Toàn màn hình
key-quit = Thoát
sound-on = Đã bật tiếng
sound-off = Đã tắt tiếng

## The game screen

restart = Chơi lại
undo = Lùi
redo = Tiến
hint = Gợi ý
next = Tiếp
solve = Giải
pause = Dừng
replay = Phát
watch-again = Xem lại
solve-from-here = Giải từ đây
more = Thêm
dismiss = Ẩn
board = Bàn chơi
resume-at = Tiếp tục từ bước { $number }
game-taken-up = Ván này đã được chơi tiếp ở cửa sổ khác và đang ở bước { $number }.
minimum = tối thiểu { $n }
best-known = tốt nhất đã biết { $n }
helped = có trợ giúp
costs-stars = bị trừ sao
level-place = Màn { $number } trên { $total }
target-heading = Xếp theo mẫu
target-spoken = Xếp theo mẫu: { $position }
goal-holds = Cọc đích { $peg }: { $plates }
peg-holds-and-needs = Cọc { $peg }: { $plates }. Trong mẫu: { $target }
task-tower = Đưa tất cả đĩa sang { $goal }
task-pattern = Xếp giống hình mẫu
how-by-mouse = Kéo đĩa, nhấp vào hai cọc, hoặc nhấn 1 đến { $last }
how-by-one-key = Nhấn 7 cho A và B, 8 cho A và C, 9 cho B và C
how-by-touch = Kéo đĩa, hoặc chạm cọc của nó rồi chạm cọc khác
choose-a-peg = Chọn cọc cho đĩa { $plate }
drop-here = Đặt đĩa { $plate } vào cọc { $peg }
spare-peg = trung gian { $peg }
move-number = Bước { $number }
time-left = còn { $time }
time-to-watch = Thời gian xem nốt: { $time }
solved-in = Giải xong trong { $n } bước
timeline = Dòng thời gian
timeline-place = Bước { $number } trên { $total }
speed = Tốc độ
speed-reading = { $n } bước / s
position-spoken = Hiện tại: { $position }
spoken-on = bật
spoken-off = tắt
spoken-unavailable = không dùng được
key-position = Đọc vị trí các đĩa
spoken-lifted = Đã nhấc đĩa { $plate }
spoken-put-back = Đã đặt đĩa { $plate } về chỗ cũ
title-playing = { game-title } - { $plates }, { $moves }
title-solved = { game-title } - { $plates }, { $moves }, đã giải
key-pegs = Nhấc đĩa khỏi cọc, rồi đặt
key-one-key = Đi bằng một phím, nếu đã bật
key-next = Bước tiếp theo của máy
key-solve = Giải hoặc dừng
key-speed = Nhanh hơn, chậm hơn
key-forward = Tiến một bước
key-ends = Đầu, cuối dòng thời gian
key-copy = Sao chép các bước đã đi
key-paste = Phát danh sách đã chép

## The card after a win

card = Kết quả
card-perfect = Hoàn hảo!
card-solved = Giải xong!
card-record = Kỷ lục mới!
card-chapter = Hoàn thành chương { $n }
card-chapter-end = Hết chương { $n }
card-all-levels = Đã xong mọi màn!
card-last-level = Đã thắng màn cuối!
card-up-next = Tiếp theo: { $name }
card-result = { $n } bước trong { $time }
card-minimum = Đúng mức tối thiểu, không cần trợ giúp.
card-minimum-helped = Đúng mức tối thiểu, có trợ giúp.
card-best-known = Bằng kết quả tốt nhất đã biết.
card-over = Dư { $over } bước so với mức tối thiểu { $minimum }, không cần trợ giúp.
card-over-helped = Dư { $over } bước so với mức tối thiểu { $minimum }, có trợ giúp.
card-fewest-moves = Kỷ lục số bước: { $n }
record-fewer-moves = Ít hơn { $n } bước
record-faster = Nhanh hơn { $time }
record-slower = Chậm hơn { $time } so với kỷ lục { $best } của bạn
record-near = Cách kỷ lục trước của bạn chưa đến 0,1 giây
record-both = Kỷ lục mới: ít bước nhất và nhanh nhất
record-moves = Kỷ lục mới: ít bước nhất
record-time = Kỷ lục mới: nhanh nhất
record-helped = Lượt chơi có trợ giúp không được tính kỷ lục.
only-first-win = Mỗi ván chỉ tính sao và kỷ lục ở lần thắng đầu.
stars-earned = Số sao: { $n } trên 3
star-needs-own-moves = Để có một sao, đừng để máy đi hộ bước nào.
star-needs-no-help = Để có hai sao, đi tối đa { $n } bước, không dùng Gợi ý hay Học.
star-needs-perfect = Để có ba sao, đi đúng { $n } bước, không dùng Lùi.
again = Chơi lại
one-more-plate = Thêm một đĩa
another-scramble = Xáo trộn lại
copy-puzzle = Sao chép câu đố
next-level = Màn tiếp theo
next-chapter = Chương tiếp
your-turn = Đến lượt bạn

## Review

review = Phân tích
slip-heading = Lỗi { $index } trên { $count }, ở bước { $number }
slip-wrong-peg = Đĩa { $plate } đã sang { $to }, lẽ ra phải sang { $best }.
slip-wrong-plate = Đĩa { $plate } đã sang { $to }. Một bước tối ưu là đĩa { $other } sang { $best }.
slip-after-the-end = Đĩa { $plate } sang { $to } khi câu đố đã giải xong.
slip-previous = Lỗi trước
slip-next = Lỗi sau
done = Xong
try-from-here = Thử từ đây

## Lists of moves

wasted = thừa
wasted-count = { $n } bước thừa
back-to-list = Về danh sách
list-illegal = Danh sách sai luật ở bước { $number }
list-stops-short = Danh sách dừng sau { $n } bước, còn thiếu { $left } bước
list-stops-short-at-most = Danh sách dừng sau { $n } bước, còn thiếu tối đa { $left } bước
list-solves-best-known = Danh sách giải xong trong { $n } bước; tốt nhất đã biết là { $best }
list-shortest = Danh sách giải xong trong { $n } bước, đúng mức tối thiểu
list-solves = Danh sách giải xong trong { $n } bước; tối thiểu là { $minimum }
list-earlier = Đây vẫn là danh sách trước
list-first-wasted = Bước { $number } là bước thừa đầu tiên.
list-lines = Các dòng của danh sách
list-plates-from-zero = Đĩa 0 trong danh sách là đĩa 1 ở đây.
list-judged-on = Xét với { $n } đĩa
list-inferred = { $n } đĩa, suy ra từ danh sách
list-solves-instead = Nó giải được { $n } đĩa sang { $goal }: mở ra
list-unreadable = Không đọc được danh sách.
list-bad-puzzle = Danh sách nêu một câu đố không tồn tại.
list-too-many-moves = Danh sách quá dài. Chỉ phát được tối đa { $n } bước.
list-too-much-text = Có quá nhiều nội dung không phải là bước đi.
list-no-moves = Không tìm thấy bước nào. Mỗi bước cần có cọc đi và cọc đến.
list-broken-move = Có một dòng gần giống bước đi nhưng khác các dòng còn lại.
list-unset-value = Chương trình đã in một giá trị chưa gán, như None hoặc null.
list-other-order = Danh sách chỉ đúng luật khi đảo ngược thứ tự các cọc hoặc cách đánh số đĩa.
list-unknown-peg = Có một tên trong danh sách không rõ là cọc nào.
list-no-such-plate = Danh sách nêu một đĩa không có trong câu đố.
list-bad-board = Có một bàn chơi trong danh sách không khớp với phần trước đó.
list-see-line = Xem dòng { $line }.
list-reading = Đang đọc danh sách…
list-unopenable = Không mở được { $name } dưới dạng danh sách bước đi.
copy-nothing = Chưa có bước nào để sao chép
copy-too-many = Chỉ sao chép được tối đa { $n } bước.
copied-text = Đã sao chép { $text }
copied-moves = Đã sao chép { $n } bước

## Trouble with stored files

file-damaged = { $what ->
    [games] Tệp lưu ván chơi bị hỏng.
    [records] Tệp kỷ lục bị hỏng.
    [history] Tệp lịch sử thắng bị hỏng.
   *[settings] Tệp cài đặt bị hỏng.
}
file-repaired = Phần đọc được vẫn đang được dùng.
file-kept-as = Tệp cũ được giữ lại với tên { $name }.
file-newer = { $what ->
    [games] Tệp lưu ván chơi thuộc một phiên bản mới hơn của trò chơi.
    [records] Tệp kỷ lục thuộc một phiên bản mới hơn của trò chơi.
    [history] Tệp lịch sử thắng thuộc một phiên bản mới hơn của trò chơi.
   *[settings] Tệp cài đặt thuộc một phiên bản mới hơn của trò chơi.
}
file-untouched = Tệp được giữ nguyên và không lưu gì thêm vào đó.
file-unopenable = { $what ->
    [games] Không mở được các ván đã lưu.
    [records] Không mở được kỷ lục.
    [history] Không mở được lịch sử thắng.
   *[settings] Không mở được cài đặt.
}
cannot-save = Trò chơi không lưu được, nhưng bạn vẫn có thể chơi tiếp.
cause-full = Đã hết dung lượng.
cause-read-only = Thư mục của trò chơi ở chế độ chỉ đọc hoặc được bảo vệ.
cause-folder = Không dùng được thư mục của trò chơi.
cause-blocked = Trình duyệt chặn việc lưu trữ.
cause-locked = Một bản khác của trò chơi đang dùng thư mục này.
cause-too-large = Tệp sẽ quá lớn.
cause-other = Ổ lưu trữ báo lỗi.

## Levels, chapter 1

chapter-1 = Nhập môn
chapter-1-idea = Tháp nhỏ, mỗi lần một ý
level-1-1 = Một đĩa
level-1-1-idea = Mỗi bước chuyển đĩa trên cùng của một cọc sang cọc khác.
level-1-2 = Luật duy nhất
level-1-2-idea = Không bao giờ đặt đĩa lên đĩa nhỏ hơn.
level-1-3 = Lớn đi trước
level-1-3-idea = Khi đĩa lớn nhất đã về đích, chỉ còn một câu đố nhỏ hơn.
level-1-4 = Ba đĩa
level-1-4-idea = Muốn chuyển ba đĩa, hãy chuyển tháp hai đĩa hai lần.
level-1-5 = Nửa đường
level-1-5-idea = Từ cọc nào, tháp ba đĩa cũng chuyển theo cùng một cách.
level-1-6 = Bốn đĩa
level-1-6-idea = Tháp nào cũng chuyển theo ba chặng: dọn đường, chuyển đáy, xây lại.

## The tutorial

coach-1-1-goal = Đưa đĩa sang cọc C.
coach-1-2-start = Luật duy nhất: không đặt đĩa lên đĩa nhỏ hơn. Đặt đĩa 1 vào B để dành C cho đĩa 2.
coach-1-2-blocked = Đĩa 2 không được đặt lên đĩa 1 nhỏ hơn. Hãy đưa nó sang C.
coach-1-2-stack = Đĩa nhỏ được nằm trên đĩa lớn. Hãy đặt đĩa 1 lên trên.
coach-1-3-largest = Tháp được xây từ đáy. Đĩa 3 không bị đè và C đang trống, hãy đưa nó sang đó.
coach-1-3-pair = Đĩa 3 đã yên vị. Còn lại tháp hai đĩa, nên đĩa 1 tránh sang A.
coach-1-3-finish = Xây nốt tháp ở C, từ dưới lên.
coach-1-4-plan = Đĩa 3 phải sang C, nên đĩa 1 và 2 sang B trước. Đầu tiên, đưa đĩa 1 sang C.
coach-1-4-aside = Xây tháp hai đĩa ở B để nhường đường cho đĩa 3.
coach-1-4-cross = Đường đã thông cho đĩa 3.
coach-1-4-back = Giờ hãy chuyển tháp hai đĩa từ B sang C, lên trên đĩa 3.
coach-1-5-largest = Bắt đầu với đĩa lớn nhất: đường của nó đã thông.
coach-1-5-aside = Đĩa 3 phải sang C, nên đĩa 1 và 2 sang A trước.
coach-1-5-cross = Đường đã thông cho đĩa 3.
coach-1-5-back = Hai đĩa đã yên vị. Đưa hai đĩa còn lại sang C.
coach-1-6-plan = Đĩa 4 cần các đĩa 1 đến 3 ở B. Vậy đĩa 3 cần 1 và 2 ở C, còn đĩa 2 cần 1 ở B.
coach-1-6-clear = Dọn đường: chuyển tháp ba đĩa sang B.
coach-1-6-cross = Chuyển đáy: đưa đĩa 4 sang C.
coach-1-6-rebuild = Xây lại: chuyển tháp ba đĩa sang C, cũng theo ba chặng ấy.
coach-1-6-recursion = Chuyển một tháp là chuyển tháp nhỏ hơn hai lần. Đó là đệ quy, tháp cao mấy cũng giải được.
coach-astray = Bạn đã lệch khỏi đường ngắn nhất. Cứ chơi tiếp, hoặc chọn Lùi.

## Levels, chapter 2

chapter-2 = Lộn xộn
chapter-2-idea = Suy luận từ đĩa lớn nhất trở xuống
level-2-1 = Khoan đã
level-2-1-idea = Đích đang trống, nhưng đĩa 3 cần đến đó trước.
level-2-2 = Yên vị
level-2-2-idea = Đĩa 4 và 5 đã yên vị, cứ chơi như không có chúng.
level-2-3 = Chờ chút, bé ơi
level-2-3-idea = Đĩa nhỏ nhất không phải lúc nào cũng đi trước.
level-2-4 = Mừng hụt
level-2-4-idea = Ba đĩa đang ở đích, nhưng cả ba đều phải rời đi.
level-2-5 = Khóa kéo
level-2-5-idea = Gộp hai chồng thành một thì đĩa 5 mới sang được.
level-2-6 = Rải rác
level-2-6-idea = Hỏi từng đĩa, từ lớn đến nhỏ, xem nó cần các đĩa nhỏ hơn ở đâu.

## Levels, chapter 3

chapter-3 = Xếp hình
chapter-3-idea = Xếp giống hình mẫu
level-3-1 = Soi gương
level-3-1-idea = Mẫu không nhất thiết là một tháp.
level-3-2 = Đổi chỗ
level-3-2-idea = Đôi khi đĩa lớn nhất đi hai lần lại nhanh hơn.
level-3-3 = Chẵn lẻ
level-3-3-idea = Đặt đĩa lớn nhất trước, rồi chia các đĩa còn lại.
level-3-4 = Đi nhờ
level-3-4-idea = Đĩa 5 đi hai lần, sau khi đĩa 1 đã nhập với các đĩa khác.
level-3-5 = Đi thẳng
level-3-5-idea = Trông như đổi chỗ, nhưng đĩa 5 chỉ nên đi một lần.
level-3-6 = Chia ba
level-3-6-idea = Đĩa 3 và 4 tưởng đã xong, nhưng phải rời đi rồi quay lại.

## Levels, chapter 4

chapter-4 = Hàng xóm
chapter-4-idea = Không đi thẳng giữa A và C
level-4-1 = Sát vách
level-4-1-idea = Đĩa 1 phải sang tận C thì đĩa 2 mới đi được một bước.
level-4-2 = Con thoi
level-4-2-idea = Đĩa 2 đi một bước thì đĩa 1 phải băng qua cả bàn chơi.
level-4-3 = Trạm dừng
level-4-3-idea = Đĩa 3 chờ ở B trong khi các đĩa khác đi qua trên nó.
level-4-4 = Gương dài
level-4-4-idea = Màn Soi gương chỉ cần 3 bước, nhưng theo luật liền kề thì cần 20.
level-4-5 = Chu du
level-4-5-idea = Đường ngắn nhất đi qua cả 27 trạng thái.
level-4-6 = Độc đạo
level-4-6-idea = Chọn đúng bước đầu, rồi đừng bao giờ quay lại.

## Levels, chapter 5

chapter-5 = Một chiều
chapter-5-idea = Chỉ A sang B, B sang C và C sang A
level-5-1 = Trọn một vòng
level-5-1-idea = Đĩa 1 đi trọn một vòng để nằm lên đĩa 2.
level-5-2 = Đường xa
level-5-2-idea = C cách A hai bước, kể cả với đĩa 2.
level-5-3 = Lùi một bước
level-5-3-idea = Mỗi đĩa cần lùi một cọc, tức là tiến hai cọc.
level-5-4 = Vượt lên
level-5-4-idea = Đĩa 4 tấp vào B để tháp vượt qua.
level-5-5 = Nhường đường
level-5-5-idea = Nếu đi trước, đĩa 1 sẽ mất thêm cả một vòng.
level-5-6 = Đu quay
level-5-6-idea = Một bước của đĩa 4 là hai chuyến đi dài của các đĩa còn lại.

## Levels, chapter 6

chapter-6 = Thêm cọc
chapter-6-idea = Thêm chỗ trống, thêm cách phí chỗ
level-6-1 = Rộng rãi
level-6-1-idea = Có cọc thứ tư, mỗi đĩa nhỏ được một cọc riêng.
level-6-2 = Kín chỗ
level-6-2-idea = Không cọc nào trống, nên đĩa nhỏ phải đậu trên đĩa lớn.
level-6-3 = Hai chồng
level-6-3-idea = Hết cọc trung gian, nên hai đĩa phải dùng chung một cọc.
level-6-4 = Đổi sân
level-6-4-idea = Hai chồng đổi chỗ nhanh nhất khi đĩa chẵn và đĩa lẻ dùng chung cọc.
level-6-5 = Ba chồng
level-6-5-idea = Để đĩa 7 sang được, sáu đĩa kia phải chia nhau ba cọc.
level-6-6 = Đỉnh cao
level-6-6-idea = Gửi bốn đĩa nhỏ nhất ở một cọc, rồi chuyển phần còn lại bằng ba cọc kia.

## The rules

rule-goal = Chuyển tháp sang cọc đích, mỗi lần một đĩa.
rule-pattern = Xếp giống hình mẫu, mỗi lần một đĩa.
rule-size = Không bao giờ đặt đĩa lên đĩa nhỏ hơn.
rule-classic = Đĩa được đi giữa hai cọc bất kỳ.
rule-adjacent = Đĩa chỉ sang cọc bên cạnh, không đi thẳng giữa A và C.
rule-cyclic = Đĩa chỉ đi từ A sang B, từ B sang C, hoặc từ C sang A.

## The menu

fewer-plates = Bớt đĩa
more-plates = Thêm đĩa
plates-slider = Số đĩa
plates-unit = { PLURAL($n) ->
   *[other] đĩa
}
minimum-pending = Đang tính mức tối thiểu…
moves-at-best = Ít nhất { $n } bước
moves-best-known = Tốt nhất đã biết: { $n } bước
your-fewest-moves = Kỷ lục số bước: { $n }
your-best-time = Kỷ lục thời gian: { $time }
play-chosen = Chơi
watch-it-solve = Xem máy giải
continue-game = Chơi tiếp · { $game }, bước { $number }
unfinished-games = Các ván chơi dở
level-number = Màn { $number }
todays-puzzle = Câu đố hôm nay
todays-puzzle-done = Câu đố hôm nay, đã giải
switch-release = Chuyển sang bản mới
begin-tutorial = Bắt đầu hướng dẫn
up-next = Tiếp: { $level } · { $name }
key-plates-by = Menu: thêm hoặc bớt đĩa
key-plates-typed = Menu: gõ số đĩa

## Variations

variations = Biến thể
variations-rules = Luật
variations-pegs = Số cọc
variations-scrambled = Xáo trộn
variations-tall = Trên { $n } đĩa, gợi ý có thể bỏ sót đường ngắn hơn, và không có Phân tích.
variations-scramble-limit = Trên { $n } đĩa, ván xáo trộn có quá nhiều trạng thái để tìm.
variations-three-pegs = Luật này chơi với ba cọc.
variations-random-start = Lúc đầu các đĩa được xếp ngẫu nhiên.
variations-done = Xong

## The editor, where the player sets up a puzzle

editor = Chỉnh sửa
editor-title = Câu đố của bạn
editor-open = Tự tạo câu đố
editor-open-here = Sửa trạng thái này
editor-how = Kéo đĩa bất kỳ sang cọc bất kỳ. Đĩa sẽ tự vào đúng chỗ trong chồng.
editor-side = Trạng thái cần sửa
editor-start = Ban đầu
editor-target = Mẫu
editor-shuffle = Xáo trộn
editor-copy-link = Chép liên kết
fewer-pegs = Bớt cọc
more-pegs = Thêm cọc
editor-solved = Ban đầu đã giống mẫu, nên câu đố đã giải xong.
editor-too-many = { $pegs } cọc dùng tối đa { $n } đĩa, trừ khi ban đầu và mẫu đều là tháp.
editor-placed = Đĩa { $plate } ở cọc { $peg }
key-editor = Menu: tự tạo câu đố

## The Levels screen

stars-count = { $n } sao
stars-of = { $n } trên { $all }
level-up-next = tiếp theo
level-half-played = đang chơi dở
chapter-title = Chương { $number }: { $name }

## Help

how-to-play = Cách chơi
help-click = Kéo đĩa, hoặc nhấp vào cọc của nó rồi nhấp cọc khác.
help-tap = Để chuyển đĩa, chạm cọc của nó rồi chạm cọc khác.
help-drag = Hoặc kéo đĩa sang cọc kia.
help-tap-again = Để đặt đĩa đã nhấc về chỗ cũ, chạm lại cọc của nó.
help-tap-hint = Nếu bí, hãy chạm Gợi ý.
help-keys = Phím
credits = Phông chữ Inter của Rasmus Andersson và Noto Sans CJK. Biểu tượng của Lucide. Làm bằng Bevy.

## Settings

language = Ngôn ngữ
language-of-system = Theo hệ thống
language-caveat = Các bản dịch do mô hình AI thực hiện và chưa được người bản ngữ kiểm tra.
language-not-loaded = Không tải được ngôn ngữ đó. Hãy kiểm tra kết nối rồi chọn lại.
back-to-settings = Về Cài đặt
volume = Âm lượng
volume-percent = { $n }%
mute = Tắt tiếng
theme = Chủ đề
theme-system = Hệ thống
theme-dark = Tối
theme-light = Sáng
theme-high-contrast = Tương phản
interface-size = Cỡ giao diện
interface-size-title = Cỡ giao diện, trong giới hạn của cửa sổ
size-small = Nhỏ
size-normal = Vừa
size-large = Lớn
size-largest = Rất lớn
plate-numbers = Đánh số đĩa
reduced-motion = Giảm chuyển động
show-clock = Hiện đồng hồ
one-key-setting = Đi bằng một phím: 7, 8, 9

## Progress: the daily puzzles

daily-puzzle = Câu đố mỗi ngày
days-running = { $n } ngày liên tiếp
days-running-best = dài nhất { $n }
calendar-month = { $month ->
    [January] Tháng 1 năm { $year }
    [February] Tháng 2 năm { $year }
    [March] Tháng 3 năm { $year }
    [April] Tháng 4 năm { $year }
    [May] Tháng 5 năm { $year }
    [June] Tháng 6 năm { $year }
    [July] Tháng 7 năm { $year }
    [August] Tháng 8 năm { $year }
    [September] Tháng 9 năm { $year }
    [October] Tháng 10 năm { $year }
    [November] Tháng 11 năm { $year }
   *[December] Tháng 12 năm { $year }
}
calendar-weekday = { $day ->
    [Mon] T2
    [Tue] T3
    [Wed] T4
    [Thu] T5
    [Fri] T6
    [Sat] T7
   *[Sun] CN
}
month-previous = Tháng trước
month-next = Tháng sau
day-result-minimum = { $n } bước, đúng mức tối thiểu, trong { $time }
day-result-over = { $n } bước (tối thiểu { $minimum }) trong { $time }
day-not-solved = Chưa giải
day-next = câu tiếp theo có sau { $time }
day-play-again = Chơi lại
finish-yesterday = Giải nốt câu đố hôm qua
share-result = Chia sẻ
copied-result = Đã sao chép kết quả

## Progress: records and past wins

records-none = Chưa có.
records-puzzle = Câu đố
records-moves = Ít bước nhất
records-wins = Lần thắng
records-time = Nhanh nhất
records-over = { $moves } / { $minimum }
best-time = nhanh nhất { $time }
wins-last-five = năm lần cuối { $time }
wins-count = { $n } lần thắng
wins-none = Các lần thắng tiếp theo ở câu đố này sẽ được vẽ tại đây.
wins-since = Từ { $date }
wins-at-minimum = tối thiểu
wins-over-minimum = nhiều bước hơn
one-key-mark = một phím
records-terms = Để lập kỷ lục, hãy thắng từ một tháp mà không dùng gợi ý, không để máy đi hộ và không mở bảng Học.

## Progress: a copy of it, as a file

backup-save = Lưu bản sao
backup-bring-in = Nhập bản sao
backup-added = Đã nhập. Kết quả tốt hơn: { $results }. Lần thắng: { $wins }. Ván chơi dở: { $games }.
backup-nothing-new = Bản sao đó không có gì mới.
backup-games-left-out = Số ván chơi dở bị bỏ qua: { $n }. Chỉ đủ chỗ cho { $limit } ván.
backup-foreign = Tệp đó không phải bản sao tiến độ của bạn.
backup-damaged = Bản sao đó bị hỏng.
backup-newer = Bản sao đó thuộc một phiên bản mới hơn của trò chơi.
backup-too-large = Tệp đó quá lớn, không thể là bản sao tiến độ của bạn.
backup-unchanged = Không có gì thay đổi.
file-saved = Đã lưu tệp
file-not-saved = Không lưu được tệp.
file-not-read = Không đọc được tệp đó.
file-no-dialog = Máy này không mở hộp thoại chọn tệp. Trong cửa sổ dòng lệnh, hãy dùng “hanoi export FILE” hoặc “hanoi import FILE”.

## More

more-copy-moves = Sao chép các bước đã đi
more-paste-moves = Dán danh sách bước đi

## Go to a move

go-to-a-move = Đến một bước
key-go-to = Đến một bước
go-to-field = Bước số
go-to-range = Gõ một số từ 0 đến { $last }.
go-to-past-the-end = Số này quá lớn. Bước cuối là { $last }.
go-to-not-a-number = Nội dung vừa dán không phải số của một bước.
go-to-paste = Dán số
go-to-erase = Xóa
go-to-go = Đến

## Learn: the panel

learn = Học
learn-panel = Bảng Học
learn-tabs = Các thẻ
learn-recursion = Đệ quy
learn-map = Bản đồ
learn-counter = Bộ đếm
key-learn = Mở hoặc đóng bảng Học
key-step = Chạy thủ tục từng bước
key-step-back = Lùi một bước
learn-best-move = Từ đây, một bước tối ưu là đĩa { $plate } từ { $from } sang { $to }.
learn-solved = Mọi đĩa đã ở đúng chỗ.

## Learn: the procedure

learn-step = Bước
learn-step-back = Lùi
learn-finish-call = Xong lời gọi
learn-leave-list = Rời danh sách
learn-call-not-played = Ván chơi đã đi đường khác, nên không quay về lời gọi đó được.
learn-code-enter = chuyển({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = nếu { $n } là 0: trở về
learn-code-call = chuyển({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = đặt đĩa { $n }: { $from } → { $to }
learn-code-return = trở về
learn-code-from = từ
learn-code-to = đến
learn-code-spare = phụ
learn-tree = Cây lời gọi
learn-tree-about = Mỗi thanh là một lời gọi, rộng theo số bước của nó. Nhấn vào thanh để đến đó.
learn-calls-above = ↑ { $n } lời gọi nữa ở phía trên trong ngăn xếp
learn-call-moves = Bước { $first } đến { $last }
learn-call-brief = { $n } đĩa  { $from } → { $to }
learn-line-enter = Lời gọi này chuyển { $n } đĩa từ { $from } sang { $to }, lấy { $spare } làm trung gian.
learn-line-empty = Ở đây n bằng 0, nên không có gì để chuyển.
learn-line-test = Ở đây n bằng { $n }, nên còn việc phải làm.
learn-line-clear = { PLURAL($last) ->
    [0] Không đĩa nào nhỏ hơn đĩa { $plate }, nên lời gọi bên trong không có gì để chuyển.
    [1] Trước hết đĩa 1 sang cọc trung gian { $spare }, nhường đường cho đĩa { $plate }.
   *[other] Trước hết các đĩa 1 đến { $last } sang cọc trung gian { $spare }, nhường đường cho đĩa { $plate }.
}
learn-line-cleared = Lời gọi bên trong đã xong, đường sang { $to } của đĩa { $plate } đã thông.
learn-line-carry = Đường đã thông, đĩa { $plate } đi từ { $from } sang { $to }.
learn-line-rebuild = { PLURAL($last) ->
    [0] Không đĩa nào nhỏ hơn đĩa { $plate }, nên lời gọi bên trong không có gì để chuyển.
    [1] Sau đó đĩa 1 từ cọc trung gian { $spare } lên trên đĩa { $plate }.
   *[other] Sau đó các đĩa 1 đến { $last } từ cọc trung gian { $spare } lên trên đĩa { $plate }.
}
learn-line-return = { PLURAL($n) ->
    [1] Đĩa 1 đã ở { $to }, nên lời gọi này đã xong.
   *[other] Các đĩa 1 đến { $n } đã ở { $to }, nên lời gọi này đã xong.
}
learn-all-returned = Mọi lời gọi đã xong.

## Learn: a position that the procedure does not reach

learn-off-this-way = Trên đường từ { $from } sang { $to }, thủ tục không đi qua trạng thái này. Vậy hãy suy luận từ đĩa lớn nhất trở xuống:
learn-plan-from-here = Ban đầu không phải một tháp, nên đây là kế hoạch từ trạng thái này. Hãy suy luận từ đĩa lớn nhất trở xuống:
learn-plan-towers = Sau mỗi bước này, các đĩa nhỏ hơn đi theo như một tháp, bằng đệ quy thông thường.
learn-goal = Đĩa { $plate } phải sang { $to }
learn-goal-waits = { PLURAL($last) ->
    [1] nên 1 phải ở { $spare }
   *[other] nên 1 đến { $last } phải ở { $spare }
}
learn-goal-is-next = và đi được: { $from } → { $to } ngay
learn-goal-is-best = và đi được: { $from } → { $to } tối ưu
learn-more-goals = … { $n } đích nữa …

## Learn: four pegs or more

learn-stages = Ba chặng
learn-stage-park = 1. Gửi tạm { $plates }
learn-stage-carry = 2. Chuyển { $plates }
learn-stage-return = 3. Đưa về { $plates }
learn-stage-plate = đĩa { $plate }
learn-stage-plates = đĩa { $first } đến { $last }

## Learn: a list of moves against the procedure

learn-list-differs = Danh sách khác thủ tục ở bước { $number }: nó đi { $listed }, còn thủ tục đi { $ideal }.
learn-list-illegal = Danh sách khác thủ tục ở bước { $number }, và bước này sai luật.
learn-list-goes-on = Danh sách vẫn đi tiếp bước { $number } sau khi thủ tục đã xong.
learn-list-stops-short = Danh sách dừng sau { $n } bước, khi thủ tục chưa xong.
learn-list-agrees = Từ đây đến hết, danh sách đi đúng các bước của thủ tục.

## Learn: the Map

learn-map-picture = Bản đồ trạng thái
learn-map-you = bạn
learn-map-start = xuất phát
learn-map-goal = đích
learn-map-target = mẫu
learn-map-trail = đã đi
learn-map-way = đường ngắn nhất
learn-map-about = Mỗi điểm là một trạng thái, mỗi đoạn nối là một bước.
learn-map-corners = Ba đỉnh là các tháp ở A, B và C.
learn-map-part = Ở đây chỉ các đĩa 1 đến { $last } di chuyển. Tam giác nhỏ cho biết vị trí của phần này trong toàn bộ.

## Learn: the Counter

learn-count = Bước lý tưởng { $number } ở hệ nhị phân
learn-count-is-off = Trạng thái này lệch khỏi đường lý tưởng. Từ đây, số đếm và quy tắc giải tay không còn đúng.
learn-bit-names-plate = Bit nào bật lên thì đĩa đó đi.
learn-bit-last = Bit { $plate } vừa bật, nên đó là bước của đĩa { $plate }.
learn-bit-next = Bit { $plate } sắp bật, nên bước tới là của đĩa { $plate }.
learn-bits-all-on = Mọi bit đã bật: giải xong.
learn-by-hand = Giải tay, không cần đệ quy, hãy luân phiên:
learn-rule-smallest = Chuyển đĩa 1 theo vòng: { $first } → { $second } → { $third } → { $first }
learn-rule-other = Đi bước đúng luật duy nhất còn lại
learn-rule-now = Bây giờ

## The board

board-goal = { $peg } · đích
board-best = tối ưu
board-you-played = bạn đã đi

## The desktop's clipboard

clipboard-out-of-reach = Máy này không cho trò chơi dùng bảng nhớ tạm.
clipboard-not-written = Chưa sao chép được: bảng nhớ tạm không nhận.
clipboard-not-read = Bảng nhớ tạm không có văn bản hoặc không đọc được. Hãy sao chép danh sách bước đi trước.

## In a browser

full-screen-refused = Trình duyệt không cho mở toàn màn hình ở đây.
address-bad = Không mở được liên kết này.
address-bad-value = “{ $name }” không thể là “{ $value }”.
address-out-of-range = “{ $name }” phải là số từ { $least } đến { $most }, không phải “{ $value }”.
address-repeated = “{ $name }” xuất hiện hai lần.
address-conflict = “{ $name }” và “{ $other }” không đi cùng nhau được.
address-too-many-to-search = Với { $pegs } cọc, chỉ tháp nguyên vẹn mới được có hơn { $limit } đĩa, mà liên kết yêu cầu { $plates }. Các câu đố khác có quá nhiều trạng thái để tìm.
address-solved = Câu đố trong đó đã được giải sẵn.
address-needs-file = Liên kết không mở được tệp. Hãy dán danh sách bước đi, hoặc thả tệp vào đây.

## The web page around the game

page-loading = Đang tải
page-reload = Tải lại
page-no-graphics = Trò chơi cần WebGL2 có bộ đệm màu dấu phẩy động, nhưng trình duyệt này không có hoặc đã tắt.
page-not-loaded = Không tải được trò chơi. Hãy kiểm tra kết nối rồi tải lại.
page-stalled = Việc tải đã dừng. Hãy kiểm tra kết nối, rồi chờ hoặc tải lại.
page-graphics-failed = Đồ họa của trình duyệt gặp lỗi. Hãy tải lại để chơi tiếp.
page-crashed = Đã xảy ra lỗi và trò chơi phải dừng. Hãy tải lại để chơi tiếp.
page-copy-by-hand = Trình duyệt không cho trò chơi sao chép nội dung này. Hãy chọn và tự sao chép.
page-paste-by-hand = Trình duyệt không cho trò chơi đọc bảng nhớ tạm. Hãy dán danh sách bước đi vào đây.
page-open = Mở
page-file-unreadable = Không đọc được tệp đó. Hãy dán danh sách bước đi vào đây.
