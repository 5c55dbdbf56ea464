### Indonesian. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = Bahasa Indonesia
between-sentences = { " " }
between-items = { ", " }
digit-group = .
decimal-mark = ,
least-grouped = 1000
ten-to-6 = { $n } juta
ten-to-9 = { $n } miliar
ten-to-12 = { $n } triliun
ten-to-15 = { $n } kuadriliun
ten-to-18 = { $n } kuintiliun
ten-to-21 = { $n } sekstiliun
ten-to-24 = { $n } septiliun
ten-to-27 = { $n } oktiliun
ten-to-30 = { $n } noniliun
ten-to-33 = { $n } desiliun
ten-to-36 = { $n } undesiliun
seconds = { $n } detik
minutes = { $n } menit
hours = { $n } jam
days = { $n } hari
years = { $n } tahun
forever = tak terhingga
seconds-short = { $n } dtk

## Names

game-title = Menara Hanoi
plates = { $n } cakram
pegs = { $n } tiang
moves = { $n } langkah
rules-classic = Klasik
rules-adjacent = Tetangga
rules-cyclic = Memutar
puzzle-pattern = menuju pola
puzzle-scrambled = acak
puzzle-way = { $from } ke { $to }
daily-name = Teka-teki { $date }
peg-holds = Tiang { $peg }: { $plates }
peg-empty = kosong
menu = Menu
close = Tutup
help = Bantuan
levels = Level
records = Rekor
progress = Kemajuan
settings = Setelan
full-screen = Layar penuh

## Moves, hints and refusals

move-played = Cakram { $plate } dari { $from } ke { $to }
hint-move = Pindahkan cakram { $plate } dari { $from } ke { $to }
hint-remaining = Tinggal { $n } langkah.
hint-at-most = Tinggal paling banyak { $n } langkah.
reason-clear = Jalan cakram { $plate } ke { $to } sudah terbuka.
reason-stop = { PLURAL($last) ->
    [0] Cakram { $plate } menuju { $to } lewat { $via }.
    [1] Cakram { $plate } menuju { $to } lewat { $via }, tempat ia membiarkan cakram 1 lewat.
   *[other] Cakram { $plate } menuju { $to } lewat { $via }, tempat ia membiarkan cakram 1 sampai { $last } lewat.
}
reason-make-way = { PLURAL($last) ->
    [1] Cakram { $plate } harus ke { $to }, jadi cakram 1 ke { $aside } dulu.
   *[other] Cakram { $plate } harus ke { $to }, jadi cakram 1 sampai { $last } ke { $aside } dulu.
}
reason-make-way-via = { PLURAL($last) ->
    [1] Cakram { $plate } menuju { $to } lewat { $via }, jadi cakram 1 ke { $aside } dulu.
   *[other] Cakram { $plate } menuju { $to } lewat { $via }, jadi cakram 1 sampai { $last } ke { $aside } dulu.
}
reason-make-way-for = { PLURAL($last) ->
    [1] Untuk membuka jalan cakram { $other }, cakram { $plate } harus ke { $to }, jadi cakram 1 ke { $aside } dulu.
   *[other] Untuk membuka jalan cakram { $other }, cakram { $plate } harus ke { $to }, jadi cakram 1 sampai { $last } ke { $aside } dulu.
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] Untuk membuka jalan cakram { $other }, cakram { $plate } menuju { $to } lewat { $via }, jadi cakram 1 ke { $aside } dulu.
   *[other] Untuk membuka jalan cakram { $other }, cakram { $plate } menuju { $to } lewat { $via }, jadi cakram 1 sampai { $last } ke { $aside } dulu.
}
reason-in-the-way = Cakram { $blocker } menghalangi cakram { $plate } yang menuju { $to }.
reason-in-the-way-for = Cakram { $blocker } menghalangi cakram { $plate }, yang menuju { $to } untuk membuka jalan cakram { $other }.
reason-avoids-cover = Cakram { $plate } meninggalkan { $from } sebelum cakram { $cover } datang menutupinya.
refused-list-ended = Daftar berakhir di sini
refused-undo = Tidak bisa mundur lagi
refused-redo = Tidak bisa maju lagi
refused-solved = Teka-teki sudah selesai
refused-won = Teka-teki sudah selesai. Pilih Mundur atau Ulang untuk main lagi.
solver-pending = Mencari solusi…
illegal-no-peg = Tidak ada tiang { $peg }
illegal-empty = Tiang { $peg } kosong
illegal-same-peg = Langkah ini berawal dan berakhir di tiang { $peg }
illegal-not-on-top = Yang teratas di tiang { $peg } adalah cakram { $top }, bukan { $named }
illegal-larger = Cakram { $plate } lebih besar dari cakram { $below }
illegal-cyclic = Aturan memutar: hanya A ke B, B ke C, C ke A
illegal-adjacent = Aturan tetangga: tidak boleh langsung antara A dan C
list-illegal-move = Langkah { $number }, dari { $from } ke { $to } di baris { $line }, tidak sah.

## Keys

keycap-space = Spasi
keycap-enter = Enter
keycap-escape = Esc
keycap-home = Home
keycap-end = End
keycap-page-up = PgUp
keycap-page-down = PgDn
keycap-control = Ctrl
keycap-shift = Shift
key-focus = Pindah antartombol
key-scroll = Gulir
key-back = Taruh lagi, tutup, atau kembali
key-help = Bantuan
key-mute = Bisukan
key-full-screen = Layar penuh
key-quit = Keluar
sound-on = Suara nyala
sound-off = Suara mati

## The game screen

restart = Ulang
undo = Mundur
redo = Maju
hint = Petunjuk
next = Lanjut
solve = Solusi
pause = Jeda
replay = Putar
watch-again = Tonton lagi
solve-from-here = Solusi dari sini
more = Lainnya
dismiss = Tutup
board = Papan
resume-at = Lanjut di langkah { $number }
game-taken-up = Permainan ini berlanjut di jendela lain, dan kini di langkah { $number }.
minimum = minimum { $n }
best-known = rekor dikenal { $n }
helped = dibantu
costs-stars = kurangi bintang
level-place = Level { $number } dari { $total }
target-heading = Susun ini
target-spoken = Susun ini: { $position }
goal-holds = Tiang tujuan { $peg }: { $plates }
peg-holds-and-needs = Tiang { $peg }: { $plates }. Pada pola: { $target }
task-tower = Bawa semua cakram ke { $goal }
task-pattern = Susun sesuai gambar
how-by-mouse = Seret cakram, klik dua tiang, atau tekan 1 sampai { $last }
how-by-one-key = Tekan 7 untuk A dan B, 8 untuk A dan C, 9 untuk B dan C
how-by-touch = Seret cakram, atau ketuk tiangnya lalu tiang lain
choose-a-peg = Pilih tiang untuk cakram { $plate }
drop-here = Taruh cakram { $plate } di tiang { $peg }
spare-peg = bantu { $peg }
move-number = Langkah { $number }
time-left = sisa { $time }
time-to-watch = Sisa tontonan: { $time }
solved-in = Selesai dalam { $n } langkah
timeline = Linimasa
timeline-place = Langkah { $number } dari { $total }
speed = Kecepatan
speed-reading = { $n } langkah/dtk
position-spoken = Sekarang: { $position }
spoken-on = nyala
spoken-off = mati
spoken-unavailable = tidak tersedia
key-position = Sebutkan letak cakram
spoken-lifted = Cakram { $plate } diangkat
spoken-put-back = Cakram { $plate } ditaruh kembali
title-playing = { game-title } - { $plates }, { $moves }
title-solved = { game-title } - { $plates }, { $moves }, selesai
key-pegs = Angkat dari tiang, lalu taruh
key-one-key = Langkah satu tombol, jika aktif
key-next = Langkah komputer berikutnya
key-solve = Solusi, atau jeda
key-speed = Percepat, perlambat
key-forward = Maju satu langkah
key-ends = Awal, akhir linimasa
key-copy = Salin langkah sejauh ini
key-paste = Putar daftar yang disalin

## The card after a win

card = Hasil
card-perfect = Sempurna!
card-solved = Berhasil!
card-record = Rekor baru!
card-chapter = Bab { $n } tuntas
card-chapter-end = Akhir bab { $n }
card-all-levels = Semua level tuntas!
card-last-level = Level terakhir selesai!
card-up-next = Berikutnya: { $name }
card-result = { $n } langkah dalam { $time }
card-minimum = Tepat minimum, tanpa bantuan.
card-minimum-helped = Tepat minimum, dengan bantuan.
card-best-known = Menyamai hasil terbaik yang diketahui.
card-over = Lebih { $over } dari minimum { $minimum }, tanpa bantuan.
card-over-helped = Lebih { $over } dari minimum { $minimum }, dengan bantuan.
card-fewest-moves = Rekor langkahmu: { $n }
record-fewer-moves = { $n } langkah lebih sedikit
record-faster = { $time } lebih cepat
record-slower = Terpaut { $time } dari waktu terbaikmu, { $best }
record-near = Terpaut kurang dari 0,1 detik dari rekormu sebelumnya
record-both = Rekor baru: langkah dan waktu
record-moves = Rekor baru: langkah tersedikit
record-time = Rekor baru: waktu terbaik
record-helped = Percobaan dengan bantuan tidak mencetak rekor.
only-first-win = Hanya kemenangan pertama tiap permainan yang dihitung untuk bintang dan rekor.
stars-earned = Bintang: { $n } dari 3
star-needs-own-moves = Untuk satu bintang, jangan pakai langkah komputer.
star-needs-no-help = Untuk dua bintang: maksimal { $n } langkah, tanpa Petunjuk atau Belajar.
star-needs-perfect = Untuk tiga bintang: { $n } langkah, tanpa Mundur.
again = Lagi
one-more-plate = Tambah 1 cakram
another-scramble = Acak lagi
copy-puzzle = Salin teka-teki
next-level = Level berikutnya
next-chapter = Bab berikutnya
your-turn = Giliranmu

## Review

review = Tinjau
slip-heading = Kesalahan { $index } dari { $count }, di langkah { $number }
slip-wrong-peg = Cakram { $plate } pindah ke { $to }, seharusnya ke { $best }.
slip-wrong-plate = Cakram { $plate } pindah ke { $to }. Sebaiknya cakram { $other } ke { $best }.
slip-after-the-end = Cakram { $plate } pindah ke { $to }, padahal teka-teki sudah selesai.
slip-previous = Kesalahan sebelumnya
slip-next = Kesalahan berikutnya
done = Selesai
try-from-here = Coba dari sini

## Lists of moves

wasted = sia-sia
wasted-count = { $n } sia-sia
back-to-list = Kembali ke daftar
list-illegal = Daftar melanggar aturan di langkah { $number }
list-stops-short = Daftar berhenti setelah { $n } langkah, kurang { $left } lagi
list-stops-short-at-most = Daftar berhenti setelah { $n } langkah, kurang paling banyak { $left } lagi
list-solves-best-known = Daftar ini berhasil dalam { $n } langkah; terbaik yang diketahui { $best }
list-shortest = Daftar ini berhasil dalam { $n } langkah, tepat minimum
list-solves = Daftar ini berhasil dalam { $n } langkah; minimumnya { $minimum }
list-earlier = Ini masih daftar sebelumnya
list-first-wasted = Langkah { $number } adalah yang pertama sia-sia.
list-lines = Baris asli daftar
list-plates-from-zero = Cakram 0 di daftar adalah cakram 1 di sini.
list-judged-on = Dinilai dengan { $n } cakram
list-inferred = { $n } cakram, disimpulkan dari daftar
list-solves-instead = Cocok untuk { $n } cakram ke { $goal }: buka
list-unreadable = Daftar tidak dapat dibaca.
list-bad-puzzle = Daftar menyebut teka-teki yang tidak ada.
list-too-many-moves = Daftar terlalu panjang. Paling banyak { $n } langkah yang dapat diputar.
list-too-much-text = Terlalu banyak teks yang bukan langkah di sini.
list-no-moves = Tidak ada langkah yang ditemukan. Tiap langkah perlu tiang awal dan tiang akhir.
list-broken-move = Ada baris yang mirip langkah, tetapi berbeda dari yang lain.
list-unset-value = Program mencetak nilai kosong, seperti None atau null.
list-other-order = Daftar hanya sah jika urutan tiang atau nomor cakramnya dibalik.
list-unknown-peg = Ada nama dalam daftar yang tidak jelas menunjuk tiang mana.
list-no-such-plate = Daftar menyebut cakram yang tidak ada dalam teka-teki.
list-bad-board = Ada papan dalam daftar yang tidak sesuai dengan bagian sebelumnya.
list-see-line = Lihat baris { $line }.
list-reading = Membaca daftar…
list-unopenable = { $name } tidak dapat dibuka sebagai daftar langkah.
copy-nothing = Belum ada langkah untuk disalin
copy-too-many = Paling banyak { $n } langkah yang dapat disalin.
copied-text = Disalin: { $text }
copied-moves = { $n } langkah disalin

## Trouble with stored files

file-damaged = { $what ->
    [games] Berkas permainan tersimpan rusak.
    [records] Berkas rekor rusak.
    [history] Berkas riwayat kemenangan rusak.
   *[settings] Berkas setelan rusak.
}
file-repaired = Bagian yang terbaca tetap dipakai.
file-kept-as = Berkas lama disimpan sebagai { $name }.
file-newer = { $what ->
    [games] Berkas permainan tersimpan berasal dari versi gim yang lebih baru.
    [records] Berkas rekor berasal dari versi gim yang lebih baru.
    [history] Berkas riwayat kemenangan berasal dari versi gim yang lebih baru.
   *[settings] Berkas setelan berasal dari versi gim yang lebih baru.
}
file-untouched = Berkas itu tidak diubah dan tidak dipakai untuk menyimpan.
file-unopenable = { $what ->
    [games] Permainan tersimpan tidak dapat dibuka.
    [records] Rekor tidak dapat dibuka.
    [history] Riwayat kemenangan tidak dapat dibuka.
   *[settings] Setelan tidak dapat dibuka.
}
cannot-save = Gim tidak dapat menyimpan, tetapi kamu tetap bisa bermain.
cause-full = Ruang penyimpanan habis.
cause-read-only = Folder gim hanya bisa dibaca atau dilindungi.
cause-folder = Folder gim tidak dapat dipakai.
cause-blocked = Peramban memblokir penyimpanan.
cause-locked = Salinan lain gim ini sedang memakai foldernya.
cause-too-large = Berkasnya akan terlalu besar.
cause-other = Media penyimpanan melaporkan gangguan.

## Levels, chapter 1

chapter-1 = Langkah awal
chapter-1-idea = Menara kecil, satu per satu idenya
level-1-1 = Satu cakram
level-1-1-idea = Satu langkah memindahkan cakram teratas dari satu tiang ke tiang lain.
level-1-2 = Satu aturan
level-1-2-idea = Cakram tidak boleh di atas cakram yang lebih kecil.
level-1-3 = Terbesar dulu
level-1-3-idea = Setelah cakram terbesar sampai, tersisa teka-teki yang lebih kecil.
level-1-4 = Tiga
level-1-4-idea = Untuk memindahkan tiga cakram, pindahkan menara dua cakram dua kali.
level-1-5 = Setengah jalan
level-1-5-idea = Menara tiga cakram pindah dengan cara yang sama dari tiang mana pun.
level-1-6 = Empat
level-1-6-idea = Tiap menara pindah dalam tiga tahap: singkirkan, seberangkan, susun lagi.

## The tutorial

coach-1-1-goal = Bawa cakram ke tiang C.
coach-1-2-start = Aturannya: cakram tidak boleh di atas yang lebih kecil. Taruh 1 di B, agar C kosong untuk 2.
coach-1-2-blocked = Cakram 2 tidak boleh di atas cakram 1 yang lebih kecil. Bawa ke C.
coach-1-2-stack = Cakram kecil boleh di atas yang lebih besar. Taruh cakram 1 di atasnya.
coach-1-3-largest = Menara disusun dari bawah. Cakram 3 bebas dan C kosong, jadi bawa ke sana.
coach-1-3-pair = Cakram 3 sudah di tempatnya. Tersisa menara dua cakram, jadi cakram 1 menepi ke A.
coach-1-3-finish = Selesaikan menara di C, dari bawah ke atas.
coach-1-4-plan = Cakram 3 harus ke C, jadi cakram 1 dan 2 ke B dulu. Mulailah dengan cakram 1 ke C.
coach-1-4-aside = Susun menara dua cakram di B, agar tidak menghalangi cakram 3.
coach-1-4-cross = Jalan untuk cakram 3 sudah terbuka.
coach-1-4-back = Sekarang pindahkan menara dua cakram dari B ke C, ke atas cakram 3.
coach-1-5-largest = Mulailah dari cakram terbesar: jalannya terbuka.
coach-1-5-aside = Cakram 3 harus ke C, jadi cakram 1 dan 2 ke A dulu.
coach-1-5-cross = Jalan untuk cakram 3 sudah terbuka.
coach-1-5-back = Dua cakram sudah di tempatnya. Bawa dua lainnya ke C.
coach-1-6-plan = Cakram 4 perlu 1 sampai 3 di B. Jadi cakram 3 perlu 1 dan 2 di C, dan cakram 2 perlu 1 di B.
coach-1-6-clear = Singkirkan: pindahkan menara tiga cakram ke B.
coach-1-6-cross = Seberangkan: bawa cakram 4 ke C.
coach-1-6-rebuild = Susun lagi: pindahkan menara tiga cakram ke C, dengan tiga tahap yang sama.
coach-1-6-recursion = Menara pindah dengan memindahkan yang lebih kecil dua kali. Itulah rekursi, untuk tinggi berapa pun.
coach-astray = Posisi ini di luar jalan terpendek. Teruskan, atau kembali dengan Mundur.

## Levels, chapter 2

chapter-2 = Berantakan
chapter-2-idea = Pikirkan mulai dari cakram terbesar
level-2-1 = Tunggu dulu
level-2-1-idea = Tujuan terbuka, tetapi cakram 3 harus ke sana lebih dulu.
level-2-2 = Sudah mapan
level-2-2-idea = Cakram 4 dan 5 sudah di tempatnya, jadi anggap saja tidak ada.
level-2-3 = Sabar, Kecil
level-2-3-idea = Cakram terkecil tidak selalu pindah lebih dulu.
level-2-4 = Puncak semu
level-2-4-idea = Tiga cakram ada di tujuan, dan ketiganya harus pergi dulu.
level-2-5 = Ritsleting
level-2-5-idea = Satukan dua tumpukan agar cakram 5 bisa menyeberang.
level-2-6 = Berserakan
level-2-6-idea = Tanyai tiap cakram, mulai dari yang terbesar, di mana yang lebih kecil harus berada.

## Levels, chapter 3

chapter-3 = Pola
chapter-3-idea = Susun sesuai gambar
level-3-1 = Cermin
level-3-1-idea = Pola tidak harus berupa menara.
level-3-2 = Tukar tempat
level-3-2-idea = Kadang cakram terbesar lebih baik pindah dua kali.
level-3-3 = Ganjil genap
level-3-3-idea = Tempatkan cakram terbesar dulu, lalu bagikan sisanya.
level-3-4 = Penumpang gelap
level-3-4-idea = Cakram 5 pindah dua kali, setelah cakram 1 bergabung dengan yang lain.
level-3-5 = Langsung saja
level-3-5-idea = Ini mirip tukar tempat, tetapi cakram 5 cukup pindah sekali.
level-3-6 = Bagi tiga
level-3-6-idea = Cakram 3 dan 4 tampak beres, tetapi harus pergi lalu kembali.

## Levels, chapter 4

chapter-4 = Hanya tetangga
chapter-4-idea = Tidak boleh langsung antara A dan C
level-4-1 = Sebelah rumah
level-4-1-idea = Cakram 1 harus sampai ke C sebelum cakram 2 bisa melangkah.
level-4-2 = Bolak-balik
level-4-2-idea = Cakram 1 melintasi seluruh papan untuk tiap langkah cakram 2.
level-4-3 = Tempat singgah
level-4-3-idea = Cakram 3 menunggu di B selagi yang lain lewat di atasnya.
level-4-4 = Cermin panjang
level-4-4-idea = Cermin yang tadinya 3 langkah menjadi 20 dengan aturan tetangga.
level-4-5 = Keliling dunia
level-4-5-idea = Jalan terpendek melewati seluruh 27 posisi.
level-4-6 = Satu jalan
level-4-6-idea = Pilih langkah pertama dengan tepat, lalu jangan pernah berbalik.

## Levels, chapter 5

chapter-5 = Satu arah
chapter-5-idea = Hanya A ke B, B ke C, dan C ke A
level-5-1 = Satu putaran
level-5-1-idea = Cakram 1 berputar penuh untuk mendarat di atas cakram 2.
level-5-2 = Jalan jauh
level-5-2-idea = C berjarak dua langkah dari A, bahkan bagi cakram 2.
level-5-3 = Mundur selangkah
level-5-3-idea = Tiap cakram perlu mundur satu tiang, artinya maju dua tiang.
level-5-4 = Menyalip
level-5-4-idea = Cakram 4 menepi di B, dan menara menyalipnya.
level-5-5 = Beri jalan
level-5-5-idea = Jika cakram 1 pindah duluan, ia rugi satu putaran penuh.
level-5-6 = Komidi putar
level-5-6-idea = Satu langkah cakram 4 berarti dua perjalanan panjang bagi yang lain.

## Levels, chapter 6

chapter-6 = Tambah tiang
chapter-6-idea = Makin lapang, makin mudah terbuang
level-6-1 = Leluasa
level-6-1-idea = Dengan tiang keempat, tiap cakram kecil mendapat tiang sendiri.
level-6-2 = Penuh sesak
level-6-2-idea = Tidak ada tiang kosong, jadi cakram kecil harus menumpang di yang besar.
level-6-3 = Dua tumpukan
level-6-3-idea = Tiang bantu habis, jadi dua cakram harus berbagi satu tiang.
level-6-4 = Tukar sisi
level-6-4-idea = Dua tumpukan paling cepat bertukar jika cakram ganjil dan genap berbagi tiang.
level-6-5 = Tiga tumpukan
level-6-5-idea = Agar cakram 7 bisa menyeberang, enam lainnya harus berbagi tiga tiang.
level-6-6 = Puncak
level-6-6-idea = Parkir empat cakram terkecil di satu tiang, lalu pindahkan sisanya dengan tiga tiang lain.

## The rules

rule-goal = Pindahkan menara ke tujuan, cakram demi cakram.
rule-pattern = Susun pola pada gambar, cakram demi cakram.
rule-size = Jangan taruh cakram di atas yang lebih kecil.
rule-classic = Cakram boleh pindah ke tiang mana pun.
rule-adjacent = Cakram hanya pindah ke tiang sebelah, tidak langsung antara A dan C.
rule-cyclic = Cakram hanya pindah dari A ke B, B ke C, atau C ke A.

## The menu

fewer-plates = Kurangi cakram
more-plates = Tambah cakram
plates-slider = Cakram
plates-unit = { PLURAL($n) ->
   *[other] cakram
}
minimum-pending = Menghitung minimum…
moves-at-best = Minimum { $n } langkah
moves-best-known = Rekor dikenal: { $n } langkah
your-fewest-moves = Rekor langkahmu: { $n }
your-best-time = Waktu terbaikmu: { $time }
play-chosen = Main
watch-it-solve = Tonton solusi
continue-game = Lanjut · { $game }, langkah { $number }
unfinished-games = Permainan tertunda
level-number = Level { $number }
todays-puzzle = Teka-teki hari ini
todays-puzzle-done = Teka-teki hari ini, selesai
switch-release = Beralih ke versi baru
begin-tutorial = Mulai tutorial
up-next = Lanjut: { $level } · { $name }
key-plates-by = Menu: tambah, kurangi cakram
key-plates-typed = Menu: ketik jumlah cakram

## Variations

variations = Variasi
variations-rules = Aturan
variations-pegs = Tiang
variations-scrambled = Acak
variations-tall = Di atas { $n } cakram, petunjuk bisa melewatkan jalan yang lebih pendek, dan Tinjau tidak tersedia.
variations-scramble-limit = Di atas { $n } cakram, susunan acak punya terlalu banyak posisi untuk ditelusuri.
variations-three-pegs = Aturan ini dimainkan dengan tiga tiang.
variations-random-start = Cakram mulai dari posisi acak.
variations-done = Selesai

## The editor, where the player sets up a puzzle

editor = Editor
editor-title = Teka-teki buatanmu
editor-open = Buat sendiri
editor-open-here = Ubah posisi ini
editor-how = Seret cakram ke tiang mana pun. Cakram menemukan tempatnya di tumpukan.
editor-side = Posisi yang diubah
editor-start = Awal
editor-target = Pola
editor-shuffle = Acak
editor-copy-link = Salin tautan
fewer-pegs = Kurangi tiang
more-pegs = Tambah tiang
editor-solved = Awal sama dengan pola, jadi sudah selesai.
editor-too-many = { $pegs } tiang memuat maksimal { $n } cakram, kecuali awal dan pola berupa menara.
editor-placed = Cakram { $plate } ada di tiang { $peg }
key-editor = Menu: buat teka-teki sendiri

## The Levels screen

stars-count = { $n } bintang
stars-of = { $n } dari { $all }
level-up-next = berikutnya
level-half-played = tertunda
chapter-title = Bab { $number }: { $name }

## Help

how-to-play = Cara bermain
help-click = Seret cakram, atau klik tiangnya lalu tiang lain.
help-tap = Untuk memindahkan cakram, ketuk tiangnya lalu tiang lain.
help-drag = Atau seret cakram ke tiang lain.
help-tap-again = Untuk menaruh kembali cakram, ketuk tiangnya lagi.
help-tap-hint = Kalau buntu, ketuk Petunjuk.
help-keys = Tombol
credits = Huruf Inter, karya Rasmus Andersson, dan Noto Sans CJK. Ikon dari Lucide. Dibuat dengan Bevy.

## Settings

language = Bahasa
language-of-system = Ikuti sistem
language-caveat = Terjemahan dibuat oleh model AI dan belum diperiksa penutur asli.
language-not-loaded = Bahasa itu tidak dapat dimuat. Periksa koneksimu, lalu pilih lagi.
back-to-settings = Kembali ke Setelan
volume = Volume
volume-percent = { $n }%
mute = Bisukan
theme = Tema
theme-system = Sistem
theme-dark = Gelap
theme-light = Terang
theme-high-contrast = Kontras tinggi
interface-size = Ukuran tampilan
interface-size-title = Ukuran tampilan, selama muat di jendela
size-small = Kecil
size-normal = Normal
size-large = Besar
size-largest = Terbesar
plate-numbers = Nomor cakram
reduced-motion = Kurangi gerakan
show-clock = Tampilkan waktu
one-key-setting = Langkah satu tombol: 7, 8, 9

## Progress: the daily puzzles

daily-puzzle = Teka-teki harian
days-running = { $n } hari beruntun
days-running-best = terpanjang { $n }
calendar-month = { $month ->
    [January] Januari { $year }
    [February] Februari { $year }
    [March] Maret { $year }
    [April] April { $year }
    [May] Mei { $year }
    [June] Juni { $year }
    [July] Juli { $year }
    [August] Agustus { $year }
    [September] September { $year }
    [October] Oktober { $year }
    [November] November { $year }
   *[December] Desember { $year }
}
calendar-weekday = { $day ->
    [Mon] Sn
    [Tue] Sl
    [Wed] Rb
    [Thu] Km
    [Fri] Jm
    [Sat] Sb
   *[Sun] Mg
}
month-previous = Bulan sebelumnya
month-next = Bulan berikutnya
day-result-minimum = { $n } langkah, tepat minimum, dalam { $time }
day-result-over = { $n } langkah (minimum { $minimum }) dalam { $time }
day-not-solved = Belum selesai
day-next = berikutnya { $time } lagi
day-play-again = Main lagi
finish-yesterday = Tuntaskan yang kemarin
share-result = Bagikan hasil
copied-result = Hasilmu disalin

## Progress: records and past wins

records-none = Belum ada.
records-puzzle = Teka-teki
records-moves = Rekor langkah
records-wins = Menang
records-time = Waktu terbaik
records-over = { $moves } dari { $minimum }
best-time = terbaik { $time }
wins-last-five = lima terakhir { $time }
wins-count = { $n } kali menang
wins-none = Kemenanganmu berikutnya di teka-teki ini akan digambar di sini.
wins-since = Sejak { $date }
wins-at-minimum = minimum
wins-over-minimum = lebih banyak
one-key-mark = satu tombol
records-terms = Rekor dicetak dengan menang dari sebuah menara tanpa petunjuk, langkah komputer, atau panel Belajar.

## Progress: a copy of it, as a file

backup-save = Simpan salinan
backup-bring-in = Impor salinan
backup-added = Diimpor. Hasil lebih baik: { $results }. Kemenangan: { $wins }. Permainan tertunda: { $games }.
backup-nothing-new = Tidak ada yang baru di salinan itu.
backup-games-left-out = Permainan tertunda yang dilewati: { $n }. Hanya ada tempat untuk { $limit }.
backup-foreign = Berkas itu bukan salinan kemajuanmu.
backup-damaged = Salinan itu rusak.
backup-newer = Salinan itu berasal dari versi gim yang lebih baru.
backup-too-large = Berkas itu terlalu besar untuk sebuah salinan kemajuanmu.
backup-unchanged = Tidak ada yang diubah.
file-saved = Berkas tersimpan
file-not-saved = Berkas tidak dapat disimpan.
file-not-read = Berkas itu tidak dapat dibaca.
file-no-dialog = Desktop ini tidak membuka dialog berkas. Di terminal, pakai “hanoi export FILE” atau “hanoi import FILE”.

## More

more-copy-moves = Salin langkah sejauh ini
more-paste-moves = Tempel daftar langkah

## Go to a move

go-to-a-move = Lompat ke langkah
key-go-to = Lompat ke langkah
go-to-field = Nomor langkah
go-to-range = Ketik angka dari 0 sampai { $last }.
go-to-past-the-end = Itu melewati akhir. Langkah terakhir adalah { $last }.
go-to-not-a-number = Yang ditempel bukan nomor langkah.
go-to-paste = Tempel angka
go-to-erase = Hapus
go-to-go = Oke

## Learn: the panel

learn = Belajar
learn-panel = Panel Belajar
learn-tabs = Tab
learn-recursion = Rekursi
learn-map = Peta
learn-counter = Pencacah
key-learn = Buka atau tutup Belajar
key-step = Telusuri prosedur
key-step-back = Mundur setahap
learn-best-move = Dari sini, sebaiknya cakram { $plate } pindah dari { $from } ke { $to }.
learn-solved = Semua cakram sudah di tempatnya.

## Learn: the procedure

learn-step = Langkah
learn-step-back = Mundur
learn-finish-call = Tuntaskan
learn-leave-list = Keluar daftar
learn-call-not-played = Permainan menempuh jalan lain, jadi tidak bisa kembali ke panggilan itu.
learn-code-enter = pindah({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = jika { $n } sama dengan 0: kembali
learn-code-call = pindah({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = bawa cakram { $n }: { $from } → { $to }
learn-code-return = kembali
learn-code-from = dari
learn-code-to = ke
learn-code-spare = bantu
learn-tree = Pohon panggilan
learn-tree-about = Tiap batang adalah panggilan, selebar jumlah langkahnya. Tekan untuk ke sana.
learn-calls-above = ↑ { $n } panggilan lagi di tumpukan, di atas ini
learn-call-moves = Langkah { $first } sampai { $last }
learn-call-brief = { $n } cakram  { $from } → { $to }
learn-line-enter = Panggilan ini memindahkan { $n } cakram dari { $from } ke { $to }, dengan tiang bantu { $spare }.
learn-line-empty = Di sini n = 0, jadi tidak ada yang dipindahkan.
learn-line-test = Di sini n = { $n }, jadi masih ada tugas.
learn-line-clear = { PLURAL($last) ->
    [0] Tidak ada yang lebih kecil dari cakram { $plate }, jadi panggilan dalam tidak memindahkan apa pun.
    [1] Mula-mula cakram 1 ke tiang bantu { $spare }, memberi jalan bagi cakram { $plate }.
   *[other] Mula-mula cakram 1 sampai { $last } ke tiang bantu { $spare }, memberi jalan bagi cakram { $plate }.
}
learn-line-cleared = Panggilan dalam sudah kembali, dan jalan cakram { $plate } ke { $to } terbuka.
learn-line-carry = Jalannya terbuka, cakram { $plate } pindah dari { $from } ke { $to }.
learn-line-rebuild = { PLURAL($last) ->
    [0] Tidak ada yang lebih kecil dari cakram { $plate }, jadi panggilan dalam tidak memindahkan apa pun.
    [1] Lalu cakram 1 pindah dari tiang bantu { $spare } ke atas cakram { $plate }.
   *[other] Lalu cakram 1 sampai { $last } pindah dari tiang bantu { $spare } ke atas cakram { $plate }.
}
learn-line-return = { PLURAL($n) ->
    [1] Cakram 1 sudah di { $to }, jadi panggilan ini selesai.
   *[other] Cakram 1 sampai { $n } sudah di { $to }, jadi panggilan ini selesai.
}
learn-all-returned = Semua panggilan sudah kembali.

## Learn: a position that the procedure does not reach

learn-off-this-way = Dari { $from } ke { $to }, prosedur tidak pernah melewati posisi ini. Jadi pikirkan mulai dari cakram terbesar:
learn-plan-from-here = Awalnya bukan menara, jadi ini rencana dari posisi ini. Pikirkan mulai dari cakram terbesar:
learn-plan-towers = Setelah tiap langkah ini, cakram yang lebih kecil menyusul sebagai satu menara, dengan rekursi biasa.
learn-goal = Cakram { $plate } harus ke { $to }
learn-goal-waits = { PLURAL($last) ->
    [1] jadi 1 harus di { $spare }
   *[other] jadi 1–{ $last } harus di { $spare }
}
learn-goal-is-next = dan bisa: kini { $from } → { $to }
learn-goal-is-best = dan bisa: { $from } → { $to } terbaik
learn-more-goals = … { $n } tujuan lagi …

## Learn: four pegs or more

learn-stages = Tiga tahap
learn-stage-park = 1. Parkir { $plates }
learn-stage-carry = 2. Bawa { $plates }
learn-stage-return = 3. Ambil lagi { $plates }
learn-stage-plate = cakram { $plate }
learn-stage-plates = cakram { $first }–{ $last }

## Learn: a list of moves against the procedure

learn-list-differs = Daftar menyimpang di langkah { $number }: daftar memainkan { $listed }, sedangkan prosedur { $ideal }.
learn-list-illegal = Daftar menyimpang dari prosedur di langkah { $number }, yang tidak sah.
learn-list-goes-on = Daftar berlanjut ke langkah { $number }, padahal prosedur sudah selesai.
learn-list-stops-short = Daftar berhenti setelah { $n } langkah, sebelum prosedur selesai.
learn-list-agrees = Dari sini sampai akhir, daftar mengikuti langkah prosedur.

## Learn: the Map

learn-map-picture = Peta posisi
learn-map-you = kamu
learn-map-start = awal
learn-map-goal = tujuan
learn-map-target = pola
learn-map-trail = jejak
learn-map-way = jalan terpendek
learn-map-about = Tiap titik adalah posisi, dan tiap garis adalah langkah.
learn-map-corners = Sudut-sudutnya adalah menara di A, B, dan C.
learn-map-part = Di sini hanya cakram 1 sampai { $last } yang pindah. Segitiga kecil menunjukkan letaknya di seluruh peta.

## Learn: the Counter

learn-count = Langkah ideal { $number } dalam biner
learn-count-is-off = Posisi ini di luar jalan ideal. Hitungan dan aturan manual tidak berlaku dari sini.
learn-bit-names-plate = Bit yang menyala menunjukkan cakramnya.
learn-bit-last = Bit { $plate } menyala, jadi itu langkah cakram { $plate }.
learn-bit-next = Berikutnya bit { $plate } menyala, jadi giliran cakram { $plate }.
learn-bits-all-on = Semua bit menyala: selesai.
learn-by-hand = Secara manual, tanpa rekursi, bergantian:
learn-rule-smallest = Majukan cakram 1 di putarannya: { $first } → { $second } → { $third } → { $first }
learn-rule-other = Mainkan satu-satunya langkah sah yang lain
learn-rule-now = Kini

## The board

board-goal = { $peg } · tujuan
board-best = terbaik
board-you-played = langkahmu

## The desktop's clipboard

clipboard-out-of-reach = Desktop ini tidak mengizinkan gim memakai papan klip.
clipboard-not-written = Tidak ada yang tersalin: papan klip menolaknya.
clipboard-not-read = Papan klip tidak berisi teks atau tidak dapat dibaca. Salin daftar langkah dulu.

## In a browser

full-screen-refused = Peramban tidak mengizinkan layar penuh di sini.
address-bad = Tautan ini tidak dapat dibuka.
address-bad-value = “{ $name }” tidak boleh bernilai “{ $value }”.
address-out-of-range = “{ $name }” harus angka dari { $least } sampai { $most }, bukan “{ $value }”.
address-repeated = “{ $name }” disebut dua kali.
address-conflict = “{ $name }” dan “{ $other }” tidak bisa dipakai bersama.
address-too-many-to-search = Dengan { $pegs } tiang, hanya menara utuh yang boleh lebih dari { $limit } cakram, tetapi tautan meminta { $plates }. Teka-teki lain punya terlalu banyak posisi untuk ditelusuri.
address-solved = Teka-tekinya sudah selesai.
address-needs-file = Tautan tidak dapat membuka berkas. Tempel daftar langkah, atau seret berkasnya ke sini.

## The web page around the game

page-loading = Memuat
page-reload = Muat ulang
page-no-graphics = Gim ini memerlukan WebGL2 dengan buffer warna float, yang tidak ada atau dimatikan di peramban ini.
page-not-loaded = Gim tidak dapat dimuat. Periksa koneksimu, lalu muat ulang.
page-stalled = Pemuatan terhenti. Periksa koneksimu, lalu tunggu atau muat ulang.
page-graphics-failed = Grafis peramban bermasalah. Muat ulang untuk melanjutkan.
page-crashed = Terjadi masalah, dan gim berhenti. Muat ulang untuk melanjutkan.
page-copy-by-hand = Peramban tidak mengizinkan gim menyalin ini. Pilih teksnya, lalu salin sendiri.
page-paste-by-hand = Peramban tidak mengizinkan gim membaca papan klip. Tempel daftar langkah di sini.
page-open = Buka
page-file-unreadable = Berkas itu tidak dapat dibaca. Tempel saja daftar langkahnya di sini.
