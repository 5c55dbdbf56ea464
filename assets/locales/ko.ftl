### Korean. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = 한국어
between-sentences = { " " }
between-items = { ", " }
digit-group = ,
decimal-mark = .
least-grouped = 10000
ten-to-4 = { $n }만
ten-to-8 = { $n }억
ten-to-12 = { $n }조
ten-to-16 = { $n }경
ten-to-20 = { $n }해
ten-to-24 = { $n }자
ten-to-28 = { $n }양
ten-to-32 = { $n }구
ten-to-36 = { $n }간
seconds = { $n }초
minutes = { $n }분
hours = { $n }시간
days = { $n }일
years = { $n }년
forever = 무한한 시간
seconds-short = { $n }초

## Names

game-title = 하노이의 탑
plates = 원판 { $n }개
pegs = 기둥 { $n }개
moves = { $n }회 이동
rules-classic = 기본
rules-adjacent = 인접
rules-cyclic = 순환
puzzle-pattern = 모양 만들기
puzzle-scrambled = 무작위 배치
puzzle-way = { $from }에서 { $to }로
daily-name = { $date }의 퍼즐
peg-holds = { $peg } 기둥: { $plates }
peg-empty = 비어 있음
menu = 메뉴
close = 닫기
help = 도움말
levels = 레벨
records = 기록
progress = 진행 상황
settings = 설정
full-screen = 전체 화면

## Moves, hints and refusals

move-played = { $plate }번 원판을 { $from }에서 { $to }로
hint-move = { $plate }번 원판을 { $from }에서 { $to }로 옮기세요
hint-remaining = { $n }회 남았습니다.
hint-at-most = 많아야 { $n }회 남았습니다.
reason-clear = { $plate }번 원판이 { $to }로 가는 길이 열려 있습니다.
reason-stop = { PLURAL($last) ->
    [0] { $plate }번 원판은 { $via }를 거쳐 { $to }로 갑니다.
    [1] { $plate }번 원판은 { $via }에서 1번 원판을 보내 준 뒤 { $to }로 갑니다.
   *[other] { $plate }번 원판은 { $via }에서 1~{ $last }번 원판을 보내 준 뒤 { $to }로 갑니다.
}
reason-make-way = { PLURAL($last) ->
    [1] { $plate }번 원판이 { $to }로 가야 하므로 1번 원판이 먼저 { $aside }로 갑니다.
   *[other] { $plate }번 원판이 { $to }로 가야 하므로 1~{ $last }번 원판이 먼저 { $aside }로 갑니다.
}
reason-make-way-via = { PLURAL($last) ->
    [1] { $plate }번 원판이 { $via }를 거쳐 { $to }로 가므로 1번 원판이 먼저 { $aside }로 갑니다.
   *[other] { $plate }번 원판이 { $via }를 거쳐 { $to }로 가므로 1~{ $last }번 원판이 먼저 { $aside }로 갑니다.
}
reason-make-way-for = { PLURAL($last) ->
    [1] { $other }번 원판의 길을 열려면 { $plate }번이 { $to }로 가야 하므로 1번이 먼저 { $aside }로 갑니다.
   *[other] { $other }번 원판의 길을 열려면 { $plate }번이 { $to }로 가야 하므로 1~{ $last }번이 먼저 { $aside }로 갑니다.
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] { $other }번 원판의 길을 열려고 { $plate }번이 { $via }를 거쳐 { $to }로 가므로 1번이 먼저 { $aside }로 갑니다.
   *[other] { $other }번 원판의 길을 열려고 { $plate }번이 { $via }를 거쳐 { $to }로 가므로 1~{ $last }번이 먼저 { $aside }로 갑니다.
}
reason-in-the-way = { $blocker }번 원판이 { $to }로 갈 { $plate }번 원판을 막고 있습니다.
reason-in-the-way-for = { $other }번 원판의 길을 열려고 { $to }로 갈 { $plate }번을 { $blocker }번이 막고 있습니다.
reason-avoids-cover = { $cover }번 원판이 와서 덮기 전에 { $plate }번 원판이 { $from }를 떠납니다.
refused-list-ended = 목록은 여기서 끝납니다
refused-undo = 무를 이동이 없습니다
refused-redo = 앞으로 갈 이동이 없습니다
refused-solved = 퍼즐을 이미 풀었습니다
refused-won = 퍼즐을 이미 풀었습니다. 계속하려면 ‘무르기’나 ‘재시작’을 누르세요.
solver-pending = 풀이를 계산하는 중…
illegal-no-peg = { $peg } 기둥은 없습니다
illegal-empty = { $peg } 기둥은 비어 있습니다
illegal-same-peg = 출발과 도착이 모두 { $peg } 기둥입니다
illegal-not-on-top = { $peg } 기둥 맨 위는 { $named }번이 아니라 { $top }번 원판입니다
illegal-larger = { $plate }번 원판은 { $below }번 원판보다 큽니다
illegal-cyclic = 순환 규칙: A에서 B, B에서 C, C에서 A로만 옮깁니다
illegal-adjacent = 인접 규칙: A와 C 사이는 바로 옮길 수 없습니다
list-illegal-move = { $number }번째 이동({ $line }행, { $from }에서 { $to }로)은 규칙 위반입니다.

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
key-focus = 조작할 항목 선택
key-scroll = 스크롤
key-back = 내려놓기, 닫기, 뒤로 가기
key-help = 도움말
key-mute = 음소거
key-full-screen = 전체 화면
key-quit = 종료
sound-on = 소리 켜짐
sound-off = 소리 꺼짐

## The game screen

restart = 재시작
undo = 무르기
redo = 앞으로
hint = 힌트
next = 다음
solve = 풀기
pause = 멈춤
replay = 재생
watch-again = 다시 보기
solve-from-here = 여기서부터 풀기
more = 더 보기
dismiss = 닫기
board = 게임판
resume-at = { $number }번째 이동부터 계속
game-taken-up = 이 게임은 다른 창에서 진행되어 지금은 { $number }번째 이동입니다.
minimum = 최소 { $n }회
best-known = 알려진 최선 { $n }회
helped = 도움 받음
costs-stars = 별 감소
level-place = 레벨 { $number }/{ $total }
target-heading = 이렇게 만드세요
target-spoken = 이렇게 만드세요: { $position }
goal-holds = { $peg } 기둥(목표): { $plates }
peg-holds-and-needs = { $peg } 기둥: { $plates }. 목표 모양: { $target }
task-tower = 모든 원판을 { $goal }로 옮기세요
task-pattern = 그림과 같이 만드세요
how-by-mouse = 원판을 끌거나, 기둥 두 개를 클릭하거나, 1~{ $last } 키를 누르세요
how-by-one-key = 7은 A와 B, 8은 A와 C, 9는 B와 C
how-by-touch = 원판을 끌거나, 그 기둥과 다른 기둥을 차례로 누르세요
choose-a-peg = { $plate }번 원판을 놓을 기둥을 고르세요
drop-here = { $plate }번 원판을 { $peg } 기둥에 놓기
spare-peg = 보조 { $peg }
move-number = { $number }번째 이동
time-left = { $time } 남음
time-to-watch = 끝까지 보려면 { $time }
solved-in = { $n }회 만에 해결
timeline = 타임라인
timeline-place = { $total }회 중 { $number }번째
speed = 속도
speed-reading = { $n }회/초
position-spoken = 현재: { $position }
spoken-on = 켜짐
spoken-off = 꺼짐
spoken-unavailable = 사용할 수 없음
key-position = 원판 위치 읽어 주기
spoken-lifted = { $plate }번 원판을 들었습니다
spoken-put-back = { $plate }번 원판을 제자리에 놓았습니다
title-playing = { game-title } - { $plates }, { $moves }
title-solved = { game-title } - { $plates }, { $moves }, 해결
key-pegs = 기둥에서 들고, 놓기
key-one-key = 한 키로 이동(설정에서 켠 경우)
key-next = 자동 풀이의 다음 이동
key-solve = 풀기 또는 멈춤
key-speed = 빠르게, 느리게
key-forward = 한 번 앞으로
key-ends = 타임라인의 처음과 끝
key-copy = 지금까지의 이동 복사
key-paste = 복사한 목록 재생

## The card after a win

card = 결과
card-perfect = 완벽해요!
card-solved = 풀었어요!
card-record = 신기록!
card-chapter = { $n }장 완료
card-chapter-end = { $n }장의 끝
card-all-levels = 모든 레벨 완료!
card-last-level = 마지막 레벨을 풀었어요!
card-up-next = 다음: { $name }
card-result = { $n }회 이동, 시간 { $time }
card-minimum = 도움 없이 최소 횟수로 풀었습니다.
card-minimum-helped = 도움을 받아 최소 횟수로 풀었습니다.
card-best-known = 알려진 최선과 같습니다.
card-over = 도움 없이, 최소 { $minimum }회보다 { $over }회 많습니다.
card-over-helped = 도움을 받았고, 최소 { $minimum }회보다 { $over }회 많습니다.
card-fewest-moves = 내 최소 이동: { $n }
record-fewer-moves = { $n }회 단축
record-faster = { $time } 단축
record-slower = 내 최단 시간 { $best }보다 { $time } 느림
record-near = 이전 최단 시간과 0.1초 이내 차이
record-both = 신기록: 최소 이동과 최단 시간
record-moves = 신기록: 최소 이동
record-time = 신기록: 최단 시간
record-helped = 도움을 받은 도전은 기록에 남지 않습니다.
only-first-win = 한 게임에서 처음 푼 것만 별과 기록에 반영됩니다.
stars-earned = 별: 3개 중 { $n }개
star-needs-own-moves = 별을 받으려면 자동 풀이를 쓰지 마세요.
star-needs-no-help = 별 두 개를 받으려면 힌트나 ‘배우기’ 없이 { $n }회 이내로 푸세요.
star-needs-perfect = 별 세 개를 받으려면 무르지 않고 { $n }회로 푸세요.
again = 다시 하기
one-more-plate = 원판 하나 더
another-scramble = 다른 배치
copy-puzzle = 퍼즐 복사
next-level = 다음 레벨
next-chapter = 다음 장
your-turn = 직접 해 보기

## Review

review = 복기
slip-heading = 실수 { $index }/{ $count }, { $number }번째 이동
slip-wrong-peg = { $plate }번 원판을 { $to }로 옮겼지만 { $best }로 가야 했습니다.
slip-wrong-plate = { $plate }번 원판을 { $to }로 옮겼습니다. 최선은 { $other }번 원판을 { $best }로 옮기는 것이었습니다.
slip-after-the-end = 퍼즐이 이미 풀렸는데 { $plate }번 원판을 { $to }로 옮겼습니다.
slip-previous = 이전 실수
slip-next = 다음 실수
done = 완료
try-from-here = 여기서부터 도전

## Lists of moves, such as a student's program prints

wasted = 낭비
wasted-count = 낭비 { $n }회
back-to-list = 목록으로
list-illegal = 목록의 { $number }번째 이동이 규칙을 어깁니다
list-stops-short = 목록이 { $n }회 만에 멈춰 { $left }회가 모자랍니다
list-stops-short-at-most = 목록이 { $n }회 만에 멈춰 많아야 { $left }회가 모자랍니다
list-solves-best-known = 목록이 { $n }회로 풉니다(알려진 최선 { $best }회)
list-shortest = 목록이 최소 횟수인 { $n }회로 풉니다
list-solves = 목록이 { $n }회로 풉니다(최소 { $minimum }회)
list-earlier = 아직 이전 목록입니다
list-first-wasted = 처음 낭비한 것은 { $number }번째 이동입니다.
list-lines = 목록 원문
list-plates-from-zero = 목록의 0번 원판은 여기서 1번 원판입니다.
list-judged-on = 원판 { $n }개로 판정
list-inferred = 원판 { $n }개(목록에서 추정)
list-solves-instead = 원판 { $n }개를 { $goal }로 옮기는 풀이: 열기
list-unreadable = 목록을 읽을 수 없습니다.
list-bad-puzzle = 목록이 지정한 퍼즐은 존재하지 않습니다.
list-too-many-moves = 목록이 너무 깁니다. 최대 { $n }회까지 재생할 수 있습니다.
list-too-much-text = 이동이 아닌 글이 너무 많습니다.
list-no-moves = 이동을 찾지 못했습니다. 이동마다 출발 기둥과 도착 기둥이 필요합니다.
list-broken-move = 이동처럼 보이지만 다른 줄과 형식이 다른 줄이 있습니다.
list-unset-value = 프로그램이 None이나 null 같은 설정되지 않은 값을 출력했습니다.
list-other-order = 기둥이나 원판 번호의 순서를 뒤집어야만 규칙에 맞는 목록입니다.
list-unknown-peg = 목록에 어느 기둥인지 분명하지 않은 이름이 있습니다.
list-no-such-plate = 목록에 퍼즐에 없는 원판이 나옵니다.
list-bad-board = 목록에 앞의 내용과 이어지지 않는 배치가 있습니다.
list-see-line = { $line }행을 확인하세요.
list-reading = 목록을 읽는 중…
list-unopenable = { $name } 파일은 이동 목록으로 열 수 없습니다.
copy-nothing = 아직 복사할 이동이 없습니다
copy-too-many = 최대 { $n }회까지 복사할 수 있습니다.
copied-text = 복사함: { $text }
copied-moves = 이동 { $n }회를 복사했습니다

## Trouble with stored files

file-damaged = { $what ->
    [games] 저장된 게임 파일이 손상되었습니다.
    [records] 기록 파일이 손상되었습니다.
    [history] 지난 해결 기록 파일이 손상되었습니다.
   *[settings] 설정 파일이 손상되었습니다.
}
file-repaired = 읽을 수 있는 부분을 사용합니다.
file-kept-as = 이전 파일은 { $name } 이름으로 보관했습니다.
file-newer = { $what ->
    [games] 저장된 게임 파일이 더 새로운 버전의 것입니다.
    [records] 기록 파일이 더 새로운 버전의 것입니다.
    [history] 지난 해결 기록 파일이 더 새로운 버전의 것입니다.
   *[settings] 설정 파일이 더 새로운 버전의 것입니다.
}
file-untouched = 파일은 그대로 두며, 여기에 저장하지 않습니다.
file-unopenable = { $what ->
    [games] 저장된 게임을 열 수 없습니다.
    [records] 기록을 열 수 없습니다.
    [history] 지난 해결 기록을 열 수 없습니다.
   *[settings] 설정을 열 수 없습니다.
}
cannot-save = 저장할 수 없지만 계속 플레이할 수 있습니다.
cause-full = 남은 공간이 없습니다.
cause-read-only = 게임 폴더가 읽기 전용이거나 보호되어 있습니다.
cause-folder = 게임 폴더를 사용할 수 없습니다.
cause-blocked = 브라우저가 저장소를 차단했습니다.
cause-locked = 실행 중인 다른 게임 창이 폴더를 사용하고 있습니다.
cause-too-large = 파일이 너무 커집니다.
cause-other = 디스크에서 오류가 발생했습니다.

## Levels, chapter 1

chapter-1 = 첫걸음
chapter-1-idea = 작은 탑으로 하나씩
level-1-1 = 원판 하나
level-1-1-idea = 이동이란 한 기둥의 맨 위 원판을 다른 기둥으로 옮기는 것입니다.
level-1-2 = 단 하나의 규칙
level-1-2-idea = 원판은 더 작은 원판 위에 놓을 수 없습니다.
level-1-3 = 큰 것부터
level-1-3-idea = 가장 큰 원판이 제자리에 가면 더 작은 퍼즐만 남습니다.
level-1-4 = 세 개
level-1-4-idea = 원판 세 개를 옮기려면 2층 탑을 두 번 옮깁니다.
level-1-5 = 절반까지
level-1-5-idea = 3층 탑은 어느 기둥에서든 같은 방법으로 옮깁니다.
level-1-6 = 네 개
level-1-6-idea = 모든 탑은 치우기, 건너기, 다시 쌓기의 세 단계로 옮깁니다.

## The tutorial

coach-1-1-goal = 원판을 C 기둥으로 옮기세요.
coach-1-2-start = 규칙은 하나, 더 작은 원판 위에는 놓을 수 없습니다. 1번 원판을 B에 놓아 C를 2번 자리로 비워 두세요.
coach-1-2-blocked = 2번 원판은 더 작은 1번 위에 놓을 수 없습니다. C로 옮기세요.
coach-1-2-stack = 작은 원판은 큰 원판 위에 놓을 수 있습니다. 1번 원판을 위에 올리세요.
coach-1-3-largest = 탑은 아래부터 쌓습니다. 3번 원판은 움직일 수 있고 C는 비어 있으니 그리로 옮기세요.
coach-1-3-pair = 3번 원판은 이제 제자리입니다. 2층 탑이 남았으니 1번 원판이 A로 비켜섭니다.
coach-1-3-finish = 아래부터 차례로 C에 탑을 완성하세요.
coach-1-4-plan = 3번 원판이 C로 가야 하므로 1번과 2번이 먼저 B로 갑니다. 우선 1번 원판을 C로 옮기세요.
coach-1-4-aside = 3번 원판의 길을 막지 않게 B에 2층 탑을 쌓으세요.
coach-1-4-cross = 3번 원판의 길이 열렸습니다.
coach-1-4-back = 이제 2층 탑을 B에서 C의 3번 원판 위로 옮기세요.
coach-1-5-largest = 가장 큰 원판부터 시작하세요. 길이 열려 있습니다.
coach-1-5-aside = 3번 원판이 C로 가야 하므로 1번과 2번이 먼저 A로 갑니다.
coach-1-5-cross = 3번 원판의 길이 열렸습니다.
coach-1-5-back = 원판 두 개는 이제 제자리입니다. 나머지 둘을 C로 옮기세요.
coach-1-6-plan = 4번 원판이 가려면 1~3번이 B에 있어야 합니다. 그러려면 1, 2번이 C에, 그 전에 1번이 B에 있어야 합니다.
coach-1-6-clear = 치우기: 3층 탑을 B로 옮기세요.
coach-1-6-cross = 건너기: 4번 원판을 C로 옮기세요.
coach-1-6-rebuild = 다시 쌓기: 같은 세 단계로 3층 탑을 C로 옮기세요.
coach-1-6-recursion = 어떤 탑이든 더 작은 탑을 두 번 옮기면 됩니다. 이것이 재귀이며, 어떤 높이든 풀 수 있습니다.
coach-astray = 최단 경로를 벗어났습니다. 계속하거나 ‘무르기’로 돌아가세요.

## Levels, chapter 2

chapter-2 = 뒤죽박죽
chapter-2-idea = 가장 큰 원판부터 차례로 생각하기
level-2-1 = 서두르지 마세요
level-2-1-idea = 목표 기둥은 비어 있지만 3번 원판이 먼저 써야 합니다.
level-2-2 = 제자리
level-2-2-idea = 4번과 5번 원판은 이미 제자리이니 없는 셈 치세요.
level-2-3 = 막내는 잠깐
level-2-3-idea = 가장 작은 원판이 늘 먼저 움직이는 것은 아닙니다.
level-2-4 = 가짜 정상
level-2-4-idea = 목표 기둥에 원판이 셋 있지만 모두 떠나야 합니다.
level-2-5 = 지퍼
level-2-5-idea = 두 더미를 하나로 합쳐야 5번 원판이 건널 수 있습니다.
level-2-6 = 흩어진 원판
level-2-6-idea = 큰 원판부터 차례로, 더 작은 원판이 어디 있어야 하는지 따져 보세요.

## Levels, chapter 3

chapter-3 = 모양
chapter-3-idea = 그림과 같이 만들기
level-3-1 = 거울
level-3-1-idea = 목표가 꼭 탑인 것은 아닙니다.
level-3-2 = 자리 바꾸기
level-3-2-idea = 가장 큰 원판을 두 번 옮기는 편이 나을 때도 있습니다.
level-3-3 = 홀과 짝
level-3-3-idea = 가장 큰 원판을 먼저 놓고 나머지를 나눠 놓으세요.
level-3-4 = 밀항자
level-3-4-idea = 1번 원판이 나머지와 합류한 뒤 5번 원판이 두 번 움직입니다.
level-3-5 = 곧장 건너기
level-3-5-idea = 자리 바꾸기 같지만 5번 원판은 한 번만 움직여야 합니다.
level-3-6 = 삼등분
level-3-6-idea = 3번과 4번 원판은 끝난 것 같지만 떠났다가 돌아와야 합니다.

## Levels, chapter 4

chapter-4 = 이웃끼리만
chapter-4-idea = A와 C 사이는 바로 갈 수 없음
level-4-1 = 옆집
level-4-1-idea = 1번 원판이 C까지 가야 2번 원판이 한 칸 갈 수 있습니다.
level-4-2 = 왕복
level-4-2-idea = 2번 원판이 한 칸 갈 때마다 1번 원판은 끝에서 끝까지 건넙니다.
level-4-3 = 비켜서는 곳
level-4-3-idea = 3번 원판이 B에서 기다리는 동안 나머지가 그 위를 지나갑니다.
level-4-4 = 긴 거울
level-4-4-idea = 3회면 되던 ‘거울’이 이웃끼리만 옮기면 20회 걸립니다.
level-4-5 = 대장정
level-4-5-idea = 최단 경로가 27가지 배치를 모두 지납니다.
level-4-6 = 외길
level-4-6-idea = 첫 이동을 잘 고르고, 그 뒤로는 되돌아가지 마세요.

## Levels, chapter 5

chapter-5 = 일방통행
chapter-5-idea = A에서 B, B에서 C, C에서 A로만
level-5-1 = 한 바퀴
level-5-1-idea = 1번 원판이 한 바퀴 돌아 2번 원판 위에 놓입니다.
level-5-2 = 먼 길
level-5-2-idea = A에서 C까지는 두 칸이며, 2번 원판도 예외가 아닙니다.
level-5-3 = 한 칸 뒤로
level-5-3-idea = 원판마다 제자리는 한 칸 뒤, 곧 두 칸 앞입니다.
level-5-4 = 추월
level-5-4-idea = 4번 원판이 B에 멈춰 서고 탑이 그 옆을 지나갑니다.
level-5-5 = 통행 우선권
level-5-5-idea = 1번 원판이 먼저 움직이면 한 바퀴를 더 돌아야 합니다.
level-5-6 = 회전목마
level-5-6-idea = 4번 원판의 한 칸을 위해 나머지는 긴 여행을 두 번 합니다.

## Levels, chapter 6

chapter-6 = 더 많은 기둥
chapter-6-idea = 자리가 늘면 낭비할 길도 늘어납니다
level-6-1 = 여유 공간
level-6-1-idea = 네 번째 기둥이 있으면 작은 원판마다 기둥을 하나씩 쓸 수 있습니다.
level-6-2 = 만원
level-6-2-idea = 빈 기둥이 없으니 작은 원판은 큰 원판 위에 얹어 둬야 합니다.
level-6-3 = 두 더미
level-6-3-idea = 보조 기둥이 모자라 원판 둘이 한 기둥을 같이 써야 합니다.
level-6-4 = 진영 바꾸기
level-6-4-idea = 홀수와 짝수 원판이 기둥을 같이 쓰면 두 더미가 가장 빨리 엇갈립니다.
level-6-5 = 세 더미
level-6-5-idea = 7번 원판이 건너려면 나머지 여섯이 기둥 셋을 나눠 써야 합니다.
level-6-6 = 정상
level-6-6-idea = 가장 작은 원판 넷을 한 기둥에 두고, 다른 세 기둥으로 나머지를 옮기세요.

## The rules, in the menu and in Help

rule-goal = 원판을 하나씩 옮겨 탑을 목표 기둥으로 보내세요.
rule-pattern = 원판을 하나씩 옮겨 그림의 모양을 만드세요.
rule-size = 더 작은 원판 위에는 놓을 수 없습니다.
rule-classic = 원판은 어느 기둥으로든 옮길 수 있습니다.
rule-adjacent = 원판은 바로 옆 기둥으로만 옮기며, A와 C 사이는 바로 갈 수 없습니다.
rule-cyclic = 원판은 A에서 B, B에서 C, C에서 A로만 옮깁니다.

## The menu

fewer-plates = 원판 줄이기
more-plates = 원판 늘리기
plates-slider = 원판 수
plates-unit = { PLURAL($n) ->
   *[other] 개 원판
}
minimum-pending = 최소 횟수 계산 중…
moves-at-best = 최소 { $n }회 이동
moves-best-known = 알려진 최선: { $n }회
your-fewest-moves = 내 최소 이동: { $n }
your-best-time = 내 최단 시간: { $time }
play-chosen = 시작
watch-it-solve = 풀이 보기
continue-game = 계속 · { $game }, { $number }회 이동
unfinished-games = 끝내지 않은 게임
level-number = 레벨 { $number }
todays-puzzle = 오늘의 퍼즐
todays-puzzle-done = 오늘의 퍼즐, 완료
switch-release = 새 버전으로 전환
begin-tutorial = 튜토리얼 시작
up-next = 다음: { $level } · { $name }
key-plates-by = 메뉴: 원판 늘리기, 줄이기
key-plates-typed = 메뉴: 원판 수 입력

## Variations

variations = 변형
variations-rules = 규칙
variations-pegs = 기둥
variations-scrambled = 무작위 배치
variations-tall = 원판이 { $n }개를 넘으면 힌트가 더 짧은 길을 놓칠 수 있고 복기도 없습니다.
variations-scramble-limit = 원판이 { $n }개를 넘으면 무작위 배치는 경우가 너무 많아 탐색할 수 없습니다.
variations-three-pegs = 이 규칙은 기둥 세 개로 합니다.
variations-random-start = 원판이 무작위 배치에서 시작합니다.
variations-done = 완료

## The editor, where the player sets up a puzzle

editor = 편집기
editor-title = 나만의 퍼즐
editor-open = 직접 만들기
editor-open-here = 이 배치 편집
editor-how = 원판을 아무 기둥으로나 끌어 놓으세요. 크기에 맞는 자리로 들어갑니다.
editor-side = 편집할 배치
editor-start = 시작 배치
editor-target = 목표 모양
editor-shuffle = 섞기
editor-copy-link = 링크 복사
fewer-pegs = 기둥 줄이기
more-pegs = 기둥 늘리기
editor-solved = 시작과 목표가 같아서 이미 풀려 있습니다.
editor-too-many = 시작과 목표가 모두 탑이 아니면, 기둥 { $pegs }개에는 원판이 최대 { $n }개입니다.
editor-placed = { $plate }번 원판은 { $peg } 기둥에 있습니다
key-editor = 메뉴: 퍼즐 직접 만들기

## The Levels screen

stars-count = 별 { $n }개
stars-of = { $n } / { $all }
level-up-next = 다음 차례
level-half-played = 진행 중
chapter-title = { $number }장: { $name }

## Help

how-to-play = 게임 방법
help-click = 원판을 끌거나, 그 기둥과 다른 기둥을 차례로 클릭하세요.
help-tap = 원판을 옮기려면 그 기둥을 누른 다음 다른 기둥을 누르세요.
help-drag = 원판을 다른 기둥으로 끌어도 됩니다.
help-tap-again = 든 원판을 내려놓으려면 그 기둥을 다시 누르세요.
help-tap-hint = 막히면 ‘힌트’를 누르세요.
help-keys = 단축키
credits = 글꼴: Inter(Rasmus Andersson), Noto Sans CJK. 아이콘: Lucide. Bevy로 제작.

## Settings

language = 언어
language-of-system = 시스템과 같게
language-caveat = 번역은 AI 모델이 했으며, 원어민의 검수를 거치지 않았습니다.
language-not-loaded = 그 언어를 불러오지 못했습니다. 연결을 확인하고 다시 선택하세요.
back-to-settings = 설정으로
volume = 음량
volume-percent = { $n }%
mute = 음소거
theme = 테마
theme-system = 시스템
theme-dark = 어둡게
theme-light = 밝게
theme-high-contrast = 고대비
interface-size = 화면 크기
interface-size-title = 화면 크기(창에 들어가는 만큼)
size-small = 작게
size-normal = 보통
size-large = 크게
size-largest = 가장 크게
plate-numbers = 원판 번호
reduced-motion = 동작 줄이기
show-clock = 시간 표시
one-key-setting = 한 키로 이동: 7, 8, 9

## Progress: the daily puzzles

daily-puzzle = 일일 퍼즐
days-running = { $n }일 연속
days-running-best = 최장 { $n }일
calendar-month = { $month ->
    [January] { $year }년 1월
    [February] { $year }년 2월
    [March] { $year }년 3월
    [April] { $year }년 4월
    [May] { $year }년 5월
    [June] { $year }년 6월
    [July] { $year }년 7월
    [August] { $year }년 8월
    [September] { $year }년 9월
    [October] { $year }년 10월
    [November] { $year }년 11월
   *[December] { $year }년 12월
}
calendar-weekday = { $day ->
    [Mon] 월
    [Tue] 화
    [Wed] 수
    [Thu] 목
    [Fri] 금
    [Sat] 토
   *[Sun] 일
}
month-previous = 이전 달
month-next = 다음 달
day-result-minimum = { $n }회 이동(최소), 시간 { $time }
day-result-over = { $n }회 이동(최소 { $minimum }회), 시간 { $time }
day-not-solved = 아직 풀지 않음
day-next = 다음 퍼즐은 { $time } 뒤
day-play-again = 다시 풀기
finish-yesterday = 어제의 퍼즐 마저 풀기
share-result = 결과 공유
copied-result = 결과를 복사했습니다

## Progress: records and past wins

records-none = 아직 없습니다.
records-puzzle = 퍼즐
records-moves = 최소 이동
records-wins = 푼 횟수
records-time = 최단 시간
records-over = { $moves } (최소 { $minimum })
best-time = 최단 { $time }
wins-last-five = 최근 5회 평균 { $time }
wins-count = { $n }번 해결
wins-none = 앞으로 이 퍼즐을 풀면 여기에 그래프로 표시됩니다.
wins-since = { $date }부터
wins-at-minimum = 최소 횟수
wins-over-minimum = 그보다 많음
one-key-mark = 한 키
records-terms = 탑에서 시작해 힌트, 자동 풀이, ‘배우기’ 없이 풀면 기록에 남습니다.

## Progress: a copy of it, as a file

backup-save = 백업 저장
backup-bring-in = 백업 가져오기
backup-added = 가져왔습니다. 더 나은 결과: { $results }. 지난 해결 기록: { $wins }. 끝내지 않은 게임: { $games }.
backup-nothing-new = 그 백업에는 추가할 내용이 없습니다.
backup-games-left-out = 끝내지 않은 게임 { $n }개는 제외했습니다. { $limit }개까지만 보관할 수 있습니다.
backup-foreign = 그 파일은 진행 상황의 백업이 아닙니다.
backup-damaged = 그 백업은 손상되었습니다.
backup-newer = 그 백업은 더 새로운 버전의 것입니다.
backup-too-large = 그 파일은 진행 상황의 백업이라기에는 너무 큽니다.
backup-unchanged = 아무것도 바꾸지 않았습니다.
file-saved = 파일을 저장했습니다
file-not-saved = 파일을 저장할 수 없습니다.
file-not-read = 그 파일을 읽을 수 없습니다.
file-no-dialog = 이 데스크톱에서 파일 대화 상자가 열리지 않았습니다. 터미널에서 ‘hanoi export FILE’ 또는 ‘hanoi import FILE’ 명령을 쓰세요.

## More

more-copy-moves = 지금까지의 이동 복사
more-paste-moves = 이동 목록 붙여넣기

## Go to a move

go-to-a-move = 특정 이동으로 가기
key-go-to = 특정 이동으로 가기
go-to-field = 이동 번호
go-to-range = 0부터 { $last }까지의 수를 입력하세요.
go-to-past-the-end = 끝을 넘었습니다. 마지막 이동은 { $last }번째입니다.
go-to-not-a-number = 붙여넣은 내용은 이동 번호가 아닙니다.
go-to-paste = 숫자 붙여넣기
go-to-erase = 지우기
go-to-go = 가기

## Learn: the panel

learn = 배우기
learn-panel = 배우기 패널
learn-tabs = 탭
learn-recursion = 재귀
learn-map = 지도
learn-counter = 카운터
key-learn = 배우기 열기, 닫기
key-step = 프로시저 한 단계 실행
key-step-back = 한 단계 뒤로
learn-best-move = 여기서 최선은 { $plate }번 원판을 { $from }에서 { $to }로 옮기는 것입니다.
learn-solved = 모든 원판이 제자리에 있습니다.

## Learn: the procedure

learn-step = 한 단계
learn-step-back = 뒤로
learn-finish-call = 이 호출 끝내기
learn-leave-list = 목록 벗어나기
learn-call-not-played = 다른 길로 왔기 때문에 그 호출로 돌아갈 수 없습니다.
learn-code-enter = move({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = if { $n } is 0: return
learn-code-call = move({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = carry plate { $n }: { $from } → { $to }
learn-code-return = return
learn-code-from = from
learn-code-to = to
learn-code-spare = spare
learn-tree = 호출 트리
learn-tree-about = 막대 하나가 호출 하나이고, 너비는 이동 횟수입니다. 누르면 그리로 갑니다.
learn-calls-above = ↑ 이 위의 스택에 호출 { $n }개 더
learn-call-moves = { $first }번째부터 { $last }번째 이동
learn-call-brief = { $n }개  { $from } → { $to }
learn-line-enter = 이 호출은 { $spare }를 보조로 삼아 원판 { $n }개를 { $from }에서 { $to }로 옮깁니다.
learn-line-empty = n이 0이므로 옮길 것이 없습니다.
learn-line-test = n의 값이 { $n }이므로 할 일이 있습니다.
learn-line-clear = { PLURAL($last) ->
    [0] { $plate }번보다 작은 원판이 없으므로 안쪽 호출은 옮길 것이 없습니다.
    [1] 먼저 1번 원판이 보조인 { $spare }로 가서 { $plate }번 원판의 길을 비킵니다.
   *[other] 먼저 1~{ $last }번 원판이 보조인 { $spare }로 가서 { $plate }번 원판의 길을 비킵니다.
}
learn-line-cleared = 안쪽 호출이 반환되어 { $plate }번 원판이 { $to }로 가는 길이 열렸습니다.
learn-line-carry = 길이 열렸으니 { $plate }번 원판이 { $from }에서 { $to }로 갑니다.
learn-line-rebuild = { PLURAL($last) ->
    [0] { $plate }번보다 작은 원판이 없으므로 안쪽 호출은 옮길 것이 없습니다.
    [1] 그다음 1번 원판이 보조인 { $spare }에서 { $plate }번 원판 위로 갑니다.
   *[other] 그다음 1~{ $last }번 원판이 보조인 { $spare }에서 { $plate }번 원판 위로 갑니다.
}
learn-line-return = { PLURAL($n) ->
    [1] 1번 원판이 { $to }에 있으므로 이 호출은 끝났습니다.
   *[other] 1~{ $n }번 원판이 { $to }에 있으므로 이 호출은 끝났습니다.
}
learn-all-returned = 모든 호출이 반환되었습니다.

## Learn: a position that the procedure does not reach

learn-off-this-way = { $from }에서 { $to }로 가는 동안 프로시저는 이 배치를 지나지 않습니다. 그러니 가장 큰 원판부터 따져 봅니다:
learn-plan-from-here = 시작이 탑이 아니므로 이 배치에서의 계획을 보여 줍니다. 가장 큰 원판부터 따져 봅니다:
learn-plan-towers = 이 이동을 하나 할 때마다 더 작은 원판들이 탑 하나로, 평소의 재귀에 따라 뒤따릅니다.
learn-goal = { $plate }번 원판은 { $to }로
learn-goal-waits = { PLURAL($last) ->
    [1] 그러려면 1번은 { $spare }에
   *[other] 그러려면 1~{ $last }번은 { $spare }에
}
learn-goal-is-next = 가능: 다음은 { $from } → { $to }
learn-goal-is-best = 가능: { $from } → { $to }가 최선
learn-more-goals = … 목표 { $n }개 더 …

## Learn: four pegs or more

learn-stages = 세 단계
learn-stage-park = 1단계: { $plates } 치워 두기
learn-stage-carry = 2단계: { $plates } 옮기기
learn-stage-return = 3단계: { $plates } 다시 가져오기
learn-stage-plate = { $plate }번 원판
learn-stage-plates = { $first }~{ $last }번 원판

## Learn: a list of moves against the procedure

learn-list-differs = 목록은 { $number }번째 이동에서 프로시저와 갈라집니다. 목록은 { $listed }, 프로시저는 { $ideal }입니다.
learn-list-illegal = 목록은 { $number }번째 이동에서 프로시저와 갈라지며, 이 이동은 규칙 위반입니다.
learn-list-goes-on = 프로시저가 끝난 뒤에도 목록은 { $number }번째 이동으로 이어집니다.
learn-list-stops-short = 프로시저가 끝나기 전에 목록이 { $n }회 만에 멈춥니다.
learn-list-agrees = 여기서 끝까지 목록은 프로시저와 같게 움직입니다.

## Learn: the Map

learn-map-picture = 배치 지도
learn-map-you = 현재
learn-map-start = 시작
learn-map-goal = 목표
learn-map-target = 목표 모양
learn-map-trail = 지나온 길
learn-map-way = 최단 경로
learn-map-about = 점 하나는 배치, 선 하나는 이동입니다.
learn-map-corners = 꼭짓점은 A, B, C에 쌓인 탑입니다.
learn-map-part = 여기서는 1~{ $last }번 원판만 움직입니다. 작은 삼각형은 전체에서의 위치를 보여 줍니다.

## Learn: the Counter

learn-count = 최단 풀이의 { $number }번째 이동(이진수)
learn-count-is-off = 최단 풀이를 벗어난 배치입니다. 여기서부터는 카운터와 손으로 푸는 규칙이 맞지 않습니다.
learn-bit-names-plate = 켜지는 비트가 옮길 원판을 알려 줍니다.
learn-bit-last = { $plate }번 비트가 켜졌으니 그 이동은 { $plate }번 원판입니다.
learn-bit-next = 다음에 { $plate }번 비트가 켜지니 다음은 { $plate }번 원판입니다.
learn-bits-all-on = 모든 비트가 켜졌습니다. 해결!
learn-by-hand = 재귀 없이 손으로 풀려면 번갈아서:
learn-rule-smallest = 1번 원판을 이 순서로: { $first } → { $second } → { $third } → { $first }
learn-rule-other = 그 밖에 가능한 단 하나의 이동 하기
learn-rule-now = 지금

## The board

board-goal = { $peg } · 목표
board-best = 최선
board-you-played = 내 이동

## The desktop's clipboard

clipboard-out-of-reach = 이 데스크톱에서는 게임이 클립보드를 쓸 수 없습니다.
clipboard-not-written = 클립보드가 받지 않아 복사하지 못했습니다.
clipboard-not-read = 클립보드에 글이 없거나 읽을 수 없습니다. 먼저 이동 목록을 복사하세요.

## In a browser

full-screen-refused = 브라우저가 여기서는 전체 화면을 허용하지 않습니다.
address-bad = 이 링크를 열 수 없습니다.
address-bad-value = ‘{ $name }’에 ‘{ $value }’ 값은 쓸 수 없습니다.
address-out-of-range = ‘{ $name }’ 값은 { $least }부터 { $most }까지의 수여야 하는데 ‘{ $value }’입니다.
address-repeated = ‘{ $name }’ 항목이 두 번 나옵니다.
address-conflict = ‘{ $name }’ 항목과 ‘{ $other }’ 항목은 함께 쓸 수 없습니다.
address-too-many-to-search = 기둥이 { $pegs }개일 때는 온전한 탑만 원판이 { $limit }개를 넘을 수 있는데 { $plates }개를 요청했습니다. 다른 퍼즐은 경우가 너무 많아 탐색할 수 없습니다.
address-solved = 그 퍼즐은 이미 풀려 있습니다.
address-needs-file = 링크로는 파일을 열 수 없습니다. 이동 목록을 붙여넣거나 파일을 여기에 끌어다 놓으세요.

## The web page around the game

page-loading = 불러오는 중
page-reload = 새로고침
page-no-graphics = 이 게임에는 부동소수점 색상 버퍼를 지원하는 WebGL2가 필요하지만, 이 브라우저에는 없거나 꺼져 있습니다.
page-not-loaded = 게임을 불러오지 못했습니다. 연결을 확인하고 새로고침하세요.
page-stalled = 불러오기가 멈췄습니다. 연결을 확인하고 기다리거나 새로고침하세요.
page-graphics-failed = 브라우저 그래픽에 오류가 났습니다. 계속하려면 새로고침하세요.
page-crashed = 문제가 생겨 게임이 멈췄습니다. 계속하려면 새로고침하세요.
page-copy-by-hand = 브라우저가 복사를 허용하지 않았습니다. 선택해서 직접 복사하세요.
page-paste-by-hand = 브라우저가 클립보드 읽기를 허용하지 않았습니다. 이동 목록을 여기에 붙여넣으세요.
page-open = 열기
page-file-unreadable = 그 파일을 읽을 수 없습니다. 대신 이동 목록을 여기에 붙여넣으세요.
