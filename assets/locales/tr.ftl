### Turkish. Model-translated; no native speaker has checked it.

## The language, and its numbers

language-name = Türkçe
between-sentences = { " " }
between-items = { ", " }
digit-group = .
decimal-mark = ,
least-grouped = 1000
ten-to-6 = { $n } milyon
ten-to-9 = { $n } milyar
ten-to-12 = { $n } trilyon
ten-to-15 = { $n } katrilyon
ten-to-18 = { $n } kentilyon
ten-to-21 = { $n } sekstilyon
ten-to-24 = { $n } septilyon
ten-to-27 = { $n } oktilyon
ten-to-30 = { $n } nonilyon
ten-to-33 = { $n } desilyon
ten-to-36 = { $n } undesilyon
seconds = { $n } saniye
minutes = { $n } dakika
hours = { $n } saat
days = { $n } gün
years = { $n } yıl
forever = sonsuz zaman
seconds-short = { $n } sn

## Names

game-title = Hanoi Kuleleri
plates = { $n } disk
pegs = { $n } çubuk
moves = { $n } hamle
rules-classic = Klasik
rules-adjacent = Komşu
rules-cyclic = Döngü
puzzle-pattern = desenli
puzzle-scrambled = karışık
puzzle-way = { $from } → { $to }
daily-name = { $date } bulmacası
peg-holds = { $peg } çubuğu: { $plates }
peg-empty = boş
menu = Menü
close = Kapat
help = Yardım
levels = Seviyeler
records = Rekorlar
progress = İlerleme
settings = Ayarlar
full-screen = Tam ekran

## Moves, hints and refusals

move-played = { $plate }. disk { $from } çubuğundan { $to } çubuğuna
hint-move = { $plate }. diski { $from } çubuğundan { $to } çubuğuna taşı
hint-remaining = { $n } hamle kaldı.
hint-at-most = En çok { $n } hamle kaldı.
reason-clear = { $plate }. diskin { $to } çubuğuna yolu açık.
reason-stop = { PLURAL($last) ->
    [0] { $plate }. disk { $via } üzerinden { $to } çubuğuna gider.
    [1] { $plate }. disk { $via } üzerinden { $to } çubuğuna gider; arada 1. diske yol verir.
   *[other] { $plate }. disk { $via } üzerinden { $to } çubuğuna gider; arada ilk { $last } diske yol verir.
}
reason-make-way = { PLURAL($last) ->
    [1] { $plate }. disk { $to } çubuğuna gitmeli; bu yüzden önce 1. disk { $aside } çubuğuna gider.
   *[other] { $plate }. disk { $to } çubuğuna gitmeli; bu yüzden önce ilk { $last } disk { $aside } çubuğuna gider.
}
reason-make-way-via = { PLURAL($last) ->
    [1] { $plate }. disk { $via } üzerinden { $to } çubuğuna gidecek; önce 1. disk { $aside } çubuğuna gider.
   *[other] { $plate }. disk { $via } üzerinden { $to } çubuğuna gidecek; önce ilk { $last } disk { $aside } çubuğuna gider.
}
reason-make-way-for = { PLURAL($last) ->
    [1] { $other }. diske yol açmak için { $plate }. disk { $to } çubuğuna gitmeli; önce 1. disk { $aside } çubuğuna gider.
   *[other] { $other }. diske yol açmak için { $plate }. disk { $to } çubuğuna gitmeli; önce ilk { $last } disk { $aside } çubuğuna gider.
}
reason-make-way-via-for = { PLURAL($last) ->
    [1] { $other }. diske yol açmak için { $plate }. disk { $via } üzerinden { $to } çubuğuna gidecek; önce 1. disk { $aside } çubuğuna gider.
   *[other] { $other }. diske yol açmak için { $plate }. disk { $via } üzerinden { $to } çubuğuna gidecek; önce ilk { $last } disk { $aside } çubuğuna gider.
}
reason-in-the-way = { $blocker }. disk, { $to } çubuğuna gidecek { $plate }. diskin yolunu kapatıyor.
reason-in-the-way-for = { $blocker }. disk, { $other }. diske yol açmak için { $to } çubuğuna gidecek { $plate }. diski engelliyor.
reason-avoids-cover = { $plate }. disk, { $cover }. disk gelip üstünü kapatmadan { $from } çubuğundan ayrılır.
refused-list-ended = Liste burada bitiyor
refused-undo = Geri alınacak hamle yok
refused-redo = Yinelenecek hamle yok
refused-solved = Bulmaca çözüldü
refused-won = Bulmaca çözüldü. Devam etmek için “Geri al” ya da “Baştan” seç.
solver-pending = Çözüm hesaplanıyor…
illegal-no-peg = { $peg } diye bir çubuk yok
illegal-empty = { $peg } çubuğu boş
illegal-same-peg = Hamle { $peg } çubuğunda başlayıp orada bitiyor
illegal-not-on-top = { $peg } çubuğunun en üstünde { $named }. disk değil, { $top }. disk var
illegal-larger = { $plate }. disk, { $below }. diskten büyük
illegal-cyclic = Döngü kuralı: yalnızca A’dan B’ye, B’den C’ye, C’den A’ya
illegal-adjacent = Komşu kuralı: A ile C arasında hamle yok
list-illegal-move = { $line }. satırdaki { $number }. hamle ({ $from } → { $to }) kural dışı.

## Keys

keycap-space = Boşluk
keycap-enter = Enter
keycap-escape = Esc
keycap-home = Home
keycap-end = End
keycap-page-up = PgUp
keycap-page-down = PgDn
keycap-control = Ctrl
keycap-shift = Shift
key-focus = Düğmeler arasında gez
key-scroll = Kaydır
key-back = Yerine koy, kapat ya da geri dön
key-help = Yardım
key-mute = Sesi kapat
key-full-screen = Tam ekran
key-quit = Çık
sound-on = Ses açık
sound-off = Ses kapalı

## The game screen

restart = Baştan
undo = Geri al
redo = Yinele
hint = İpucu
next = Sonraki
solve = Çöz
pause = Duraklat
replay = Oynat
watch-again = Yine izle
solve-from-here = Buradan çöz
more = Diğer
dismiss = Gizle
board = Tahta
resume-at = { $number }. hamleden sürdür
game-taken-up = Bu oyun başka bir pencerede sürdü ve şimdi { $number }. hamlede.
minimum = en az { $n }
best-known = bilinen en iyi { $n }
helped = yardımlı
costs-stars = yıldız götürür
level-place = Seviye { $number } / { $total }
target-heading = Bunu kur
target-spoken = Bunu kur: { $position }
goal-holds = Hedef olan { $peg } çubuğu: { $plates }
peg-holds-and-needs = { $peg } çubuğu: { $plates }. Desende: { $target }
task-tower = Tüm diskleri { $goal } çubuğuna taşı
task-pattern = Gösterilen deseni kur
how-by-mouse = Diski sürükle, iki çubuğa tıkla ya da 1–{ $last } tuşlarına bas
how-by-one-key = A ile B için 7’ye, A ile C için 8’e, B ile C için 9’a bas
how-by-touch = Diski sürükle ya da sırayla iki çubuğa dokun
choose-a-peg = { $plate }. disk için bir çubuk seç
drop-here = { $plate }. diski { $peg } çubuğuna bırak
spare-peg = yedek { $peg }
move-number = Hamle { $number }
time-left = { $time } kaldı
time-to-watch = Kalanı izlemek { $time } sürer
solved-in = { $n } hamlede çözüldü
timeline = Zaman çizgisi
timeline-place = Hamle { $number } / { $total }
speed = Hız
speed-reading = { $n } hamle / sn
position-spoken = Şu an: { $position }
spoken-on = açık
spoken-off = kapalı
spoken-unavailable = kullanılamıyor
key-position = Disklerin yerini söyle
spoken-lifted = { $plate }. disk kaldırıldı
spoken-put-back = { $plate }. disk yerine kondu
title-playing = { game-title } - { $plates }, { $moves }
title-solved = { game-title } - { $plates }, { $moves }, çözüldü
key-pegs = Çubuktan kaldır, sonra bırak
key-one-key = Tek tuşla hamle (açıksa)
key-next = Bilgisayarın sonraki hamlesi
key-solve = Çöz ya da duraklat
key-speed = Hızlandır, yavaşlat
key-forward = Bir hamle ileri
key-ends = Zaman çizgisinin başı, sonu
key-copy = Yapılan hamleleri kopyala
key-paste = Kopyalanan listeyi oynat

## The card after a win

card = Sonuç
card-perfect = Kusursuz!
card-solved = Çözüldü!
card-record = Yeni rekor!
card-chapter = { $n }. bölüm tamamlandı
card-chapter-end = { $n }. bölümün sonu
card-all-levels = Tüm seviyeler tamam!
card-last-level = Son seviye kazanıldı!
card-up-next = Sıradaki: { $name }
card-result = { $n } hamle, süre { $time }
card-minimum = En az hamleyle, yardımsız.
card-minimum-helped = En az hamleyle, yardımlı.
card-best-known = Bilinen en iyi sonuca eşit.
card-over = En kısa çözümden ({ $minimum }) { $over } fazla, yardımsız.
card-over-helped = En kısa çözümden ({ $minimum }) { $over } fazla, yardımlı.
card-fewest-moves = Hamle rekorun: { $n }
record-fewer-moves = { $n } hamle daha az
record-faster = { $time } daha hızlı
record-slower = En iyi sürenden ({ $best }) { $time } yavaş
record-near = Önceki en iyi sürenle fark saniyenin onda birinden az
record-both = Yeni hamle ve süre rekoru
record-moves = Yeni hamle rekoru
record-time = Yeni süre rekoru
record-helped = Yardım alınan deneme rekor sayılmaz.
only-first-win = Yıldız ve rekor için bir oyunun yalnızca ilk çözümü sayılır.
stars-earned = Yıldız: { $n } / 3
star-needs-own-moves = Bir yıldız için bilgisayara hiç hamle yaptırma.
star-needs-no-help = İki yıldız için İpucu ve Öğren olmadan en çok { $n } hamle yap.
star-needs-perfect = Üç yıldız için geri almadan { $n } hamlede bitir.
again = Tekrar
one-more-plate = Bir disk daha
another-scramble = Yine karıştır
copy-puzzle = Bulmacayı kopyala
next-level = Sonraki seviye
next-chapter = Sonraki bölüm
your-turn = Sıra sende

## Review

review = İncele
slip-heading = Hata { $index } / { $count }, { $number }. hamlede
slip-wrong-peg = { $plate }. disk { $best } yerine { $to } çubuğuna gitti.
slip-wrong-plate = { $plate }. disk { $to } çubuğuna gitti. En iyi hamlelerden biri: { $other }. disk { $best } çubuğuna.
slip-after-the-end = Bulmaca zaten çözülmüşken { $plate }. disk { $to } çubuğuna gitti.
slip-previous = Önceki hata
slip-next = Sonraki hata
done = Bitti
try-from-here = Buradan dene

## Lists of moves

wasted = gereksiz
wasted-count = { $n } gereksiz
back-to-list = Listeye dön
list-illegal = Liste { $number }. hamlede kuralı çiğniyor
list-stops-short = Liste { $n } hamle sonra, bitişe { $left } kala duruyor
list-stops-short-at-most = Liste { $n } hamle sonra, bitişe en çok { $left } kala duruyor
list-solves-best-known = Liste { $n } hamlede çözüyor; bilinen en iyi çözüm { $best }
list-shortest = Liste { $n } hamlede, en kısa yoldan çözüyor
list-solves = Liste { $n } hamlede çözüyor; en kısa çözüm { $minimum }
list-earlier = Bu hâlâ önceki liste
list-first-wasted = İlk gereksiz hamle: { $number }.
list-lines = Listenin satırları
list-plates-from-zero = Listedeki 0. disk burada 1. disktir.
list-judged-on = { $n } diske göre denetlendi
list-inferred = Listeye göre { $n } disk
list-solves-instead = { $n } diski { $goal } çubuğuna taşıyor: onu aç
list-unreadable = Liste okunamadı.
list-bad-puzzle = Liste, var olmayan bir bulmacayı belirtiyor.
list-too-many-moves = Liste çok uzun. En çok { $n } hamle oynatılabilir.
list-too-much-text = Burada hamle olmayan çok fazla metin var.
list-no-moves = Hamle bulunamadı. Her hamlede başladığı ve bittiği çubuk yazmalı.
list-broken-move = Bir satır hamleye benziyor ama diğerlerinden farklı.
list-unset-value = Program None ya da null gibi atanmamış bir değer yazdırmış.
list-other-order = Liste ancak çubukları ya da disk numaraları ters sırada olursa kurallara uyuyor.
list-unknown-peg = Listedeki bir adın hangi çubuk olduğu belli değil.
list-no-such-plate = Listede bulmacada olmayan bir disk geçiyor.
list-bad-board = Listedeki bir tahta, öncesiyle uyuşmuyor.
list-see-line = { $line }. satıra bak.
list-reading = Liste okunuyor…
list-unopenable = { $name } hamle listesi olarak açılamıyor.
copy-nothing = Henüz kopyalanacak hamle yok
copy-too-many = En çok { $n } hamle kopyalanabilir.
copied-text = Kopyalandı: { $text }
copied-moves = { $n } hamle kopyalandı

## Trouble with stored files

file-damaged = { $what ->
    [games] Kayıtlı oyunlar dosyası bozuk.
    [records] Rekorlar dosyası bozuk.
    [history] Geçmiş çözümler dosyası bozuk.
   *[settings] Ayarlar dosyası bozuk.
}
file-repaired = Okunabilen kısmı kullanılıyor.
file-kept-as = Eski dosya { $name } adıyla saklandı.
file-newer = { $what ->
    [games] Kayıtlı oyunlar dosyası oyunun daha yeni bir sürümüne ait.
    [records] Rekorlar dosyası oyunun daha yeni bir sürümüne ait.
    [history] Geçmiş çözümler dosyası oyunun daha yeni bir sürümüne ait.
   *[settings] Ayarlar dosyası oyunun daha yeni bir sürümüne ait.
}
file-untouched = Dosyaya dokunulmuyor ve kayıt yapılmıyor.
file-unopenable = { $what ->
    [games] Kayıtlı oyunlar açılamadı.
    [records] Rekorlar açılamadı.
    [history] Geçmiş çözümler açılamadı.
   *[settings] Ayarlar açılamadı.
}
cannot-save = Oyun kaydedilemiyor ama oynamaya devam edebilirsin.
cause-full = Boş yer kalmadı.
cause-read-only = Oyunun klasörü salt okunur ya da korumalı.
cause-folder = Oyunun klasörü kullanılamıyor.
cause-blocked = Tarayıcı depolamayı engelliyor.
cause-locked = Oyunun başka bir kopyası klasörü kullanıyor.
cause-too-large = Dosya fazla büyük olurdu.
cause-other = Sürücü bir hata bildirdi.

## Levels, chapter 1

chapter-1 = İlk adımlar
chapter-1-idea = Küçük kuleler, her seferinde bir fikir
level-1-1 = Tek disk
level-1-1-idea = Bir hamle, bir çubuğun en üstteki diskini başka çubuğa taşır.
level-1-2 = Tek kural
level-1-2-idea = Bir disk asla daha küçüğünün üstüne konmaz.
level-1-3 = Önce en büyük
level-1-3-idea = En büyük disk yerleşince geriye daha küçük bir bulmaca kalır.
level-1-4 = Üç
level-1-4-idea = Üç diski taşımak için ikili kuleyi iki kez taşı.
level-1-5 = Yarı yol
level-1-5-idea = Üçlü kule her çubuktan aynı şekilde taşınır.
level-1-6 = Dört
level-1-6-idea = Her kule üç aşamada taşınır: yolu aç, geçir, yeniden kur.

## The tutorial

coach-1-1-goal = Diski C çubuğuna taşı.
coach-1-2-start = Tek kural: disk, daha küçüğünün üstüne konmaz. 1. diski B’ye koy ki C, 2. diske kalsın.
coach-1-2-blocked = 2. disk, daha küçük olan 1. diskin üstüne konamaz. Onu C’ye taşı.
coach-1-2-stack = Küçük disk büyüğün üstüne konabilir. 1. diski en üste koy.
coach-1-3-largest = Kule alttan kurulur. 3. disk serbest, C de boş; onu oraya taşı.
coach-1-3-pair = 3. disk artık yerinde. Geriye ikili bir kule kaldı; 1. disk A’ya çekilsin.
coach-1-3-finish = C’deki kuleyi aşağıdan yukarıya tamamla.
coach-1-4-plan = 3. disk C’ye gitmeli; bu yüzden önce 1 ve 2 B’ye gider. 1. diski C’ye koyarak başla.
coach-1-4-aside = İkili kuleyi B’de kur ki 3. diskin yolu açılsın.
coach-1-4-cross = 3. diskin yolu açık.
coach-1-4-back = Şimdi ikili kuleyi B’den C’ye, 3. diskin üstüne taşı.
coach-1-5-largest = En büyük diskle başla: yolu açık.
coach-1-5-aside = 3. disk C’ye gitmeli; bu yüzden önce 1 ve 2 A’ya gider.
coach-1-5-cross = 3. diskin yolu açık.
coach-1-5-back = İki disk artık yerinde. Diğer ikisini de C’ye getir.
coach-1-6-plan = 4. disk için ilk üçü B’de olmalı. Yani 3 için 1 ve 2 C’de, 2 için de 1 B’de olmalı.
coach-1-6-clear = Yolu aç: üçlü kuleyi B’ye taşı.
coach-1-6-cross = Geçir: 4. diski C’ye taşı.
coach-1-6-rebuild = Yeniden kur: üçlü kuleyi aynı üç aşamayla C’ye taşı.
coach-1-6-recursion = Her kule, küçüğünü iki kez taşıyarak taşınır. Buna özyineleme denir ve her yüksekliği çözer.
coach-astray = En kısa yoldan çıktın. Devam et ya da “Geri al” ile dön.

## Levels, chapter 2

chapter-2 = Karmakarışık
chapter-2-idea = En büyük diskten başlayarak düşün
level-2-1 = Acele etme
level-2-1-idea = Hedef açık ama oraya önce 3. disk gitmeli.
level-2-2 = Yerli yerinde
level-2-2-idea = 4. ve 5. disk artık yerinde; onlar yokmuş gibi oyna.
level-2-3 = Bekle ufaklık
level-2-3-idea = İlk hamleyi her zaman en küçük disk yapmaz.
level-2-4 = Yalancı zirve
level-2-4-idea = Hedefte üç disk var ve üçü de oradan ayrılmalı.
level-2-5 = Fermuar
level-2-5-idea = 5. diskin geçebilmesi için iki yığını birleştir.
level-2-6 = Darmadağın
level-2-6-idea = En büyükten başlayıp her diske küçükleri nerede istediğini sor.

## Levels, chapter 3

chapter-3 = Desenler
chapter-3-idea = Gösterilen deseni kur
level-3-1 = Ayna
level-3-1-idea = Desenin bir kule olması gerekmez.
level-3-2 = Takas
level-3-2-idea = Bazen en büyük diski iki kez taşımak daha iyidir.
level-3-3 = Tek ve çift
level-3-3-idea = Önce en büyük diski yerleştir, sonra kalanları dağıt.
level-3-4 = Kaçak yolcu
level-3-4-idea = 1. disk diğerlerine katıldıktan sonra 5. disk iki kez taşınır.
level-3-5 = Dosdoğru
level-3-5-idea = Takasa benziyor ama 5. disk yalnızca bir kez taşınmalı.
level-3-6 = Üçte bir
level-3-6-idea = 3. ve 4. disk yerinde görünüyor ama gidip geri gelmeleri gerek.

## Levels, chapter 4

chapter-4 = Komşudan komşuya
chapter-4-idea = A ile C arasında hamle yok
level-4-1 = Kapı komşusu
level-4-1-idea = 2. diskin bir adım atması için 1. disk C’ye kadar gitmeli.
level-4-2 = Mekik
level-4-2-idea = 2. diskin her adımı için 1. disk tahtayı boydan boya geçer.
level-4-3 = Mola yeri
level-4-3-idea = Diğerleri üstünden geçerken 3. disk B’de bekler.
level-4-4 = Boy aynası
level-4-4-idea = 3 hamle süren ayna, komşu kuralıyla 20 hamle sürer.
level-4-5 = Büyük tur
level-4-5-idea = En kısa yol 27 konumun hepsinden geçer.
level-4-6 = Tek yol
level-4-6-idea = İlk hamleyi iyi seç, sonra hiç geri dönme.

## Levels, chapter 5

chapter-5 = Tek yön
chapter-5-idea = Yalnızca A’dan B’ye, B’den C’ye, C’den A’ya
level-5-1 = Tam tur
level-5-1-idea = 1. disk tam tur atıp 2. diskin üstüne konar.
level-5-2 = Uzun yol
level-5-2-idea = C, 2. disk için bile A’dan iki adım uzakta.
level-5-3 = Bir adım geri
level-5-3-idea = Her diskin yeri bir çubuk geride, yani iki çubuk ileride.
level-5-4 = Sollama
level-5-4-idea = 4. disk B’de kenara çeker, kule de onu geçer.
level-5-5 = Yol hakkı
level-5-5-idea = Önce 1. disk oynarsa bu ona tam bir tura mal olur.
level-5-6 = Atlıkarınca
level-5-6-idea = 4. diskin bir adımı, diğerleri için iki uzun yolculuktur.

## Levels, chapter 6

chapter-6 = Daha çok çubuk
chapter-6-idea = Yer çok, onu harcamanın yolu da çok
level-6-1 = Ferah ferah
level-6-1-idea = Dördüncü çubukla her küçük diskin kendi çubuğu olur.
level-6-2 = Tıklım tıklım
level-6-2-idea = Boş çubuk yok; küçük diskler büyüklerin üstüne konmalı.
level-6-3 = İki yığın
level-6-3-idea = Yedek çubuklar yetmiyor; iki disk bir çubuğu paylaşmalı.
level-6-4 = Saha değişimi
level-6-4-idea = Tek ve çift diskler çubukları paylaşırsa iki yığın en çabuk yer değiştirir.
level-6-5 = Üç yığın
level-6-5-idea = 7. diskin geçebilmesi için diğer altısı üç çubuğu paylaşmalı.
level-6-6 = Zirve
level-6-6-idea = En küçük dört diski bir çubukta beklet, kalanları diğer üç çubukla taşı.

## The rules

rule-goal = Diskleri birer birer taşıyarak kuleyi hedefe götür.
rule-pattern = Diskleri birer birer taşıyarak deseni kur.
rule-size = Bir diski asla daha küçüğünün üstüne koyma.
rule-classic = Disk her çubuktan her çubuğa gidebilir.
rule-adjacent = Disk yalnızca komşu çubuğa gider; A ile C arasında hamle yok.
rule-cyclic = Disk yalnızca A’dan B’ye, B’den C’ye ya da C’den A’ya gider.

## The menu

fewer-plates = Daha az disk
more-plates = Daha çok disk
plates-slider = Disk sayısı
plates-unit = { PLURAL($n) ->
   *[other] disk
}
minimum-pending = En kısa çözüm aranıyor…
moves-at-best = En az { $n } hamle
moves-best-known = Bilinen en iyi: { $n } hamle
your-fewest-moves = Hamle rekorun: { $n }
your-best-time = En iyi süren: { $time }
play-chosen = Oyna
watch-it-solve = Çözümü izle
continue-game = Devam · { $game }, hamle { $number }
unfinished-games = Yarım kalan oyunlar
level-number = Seviye { $number }
todays-puzzle = Günün bulmacası
todays-puzzle-done = Günün bulmacası, çözüldü
switch-release = Yeni sürüme geç
begin-tutorial = Eğitime başla
up-next = Sıradaki: { $level } · { $name }
key-plates-by = Menü: diskleri artır, azalt
key-plates-typed = Menü: disk sayısını yaz

## Variations

variations = Çeşitler
variations-rules = Kurallar
variations-pegs = Çubuklar
variations-scrambled = Karışık
variations-tall = { $n } diskten fazlasında ipucu daha kısa bir yolu kaçırabilir ve İncele kullanılamaz.
variations-scramble-limit = { $n } diskten fazlasında karışık dizilişin aranacak konumu çok fazladır.
variations-three-pegs = Bu kural üç çubukla oynanır.
variations-random-start = Diskler rastgele bir konumda başlar.
variations-done = Bitti

## The editor, where the player sets up a puzzle

editor = Düzenle
editor-title = Kendi bulmacan
editor-open = Kendin kur
editor-open-here = Bu konumu düzenle
editor-how = İstediğin diski istediğin çubuğa sürükle. Yığındaki yerini kendi bulur.
editor-side = Düzenlenecek konum
editor-start = Başlangıç
editor-target = Desen
editor-shuffle = Karıştır
editor-copy-link = Linki kopyala
fewer-pegs = Daha az çubuk
more-pegs = Daha çok çubuk
editor-solved = Başlangıç desenle aynı, yani zaten çözülmüş.
editor-too-many = Başlangıç ve desen kule değilse { $pegs } çubukla en çok { $n } disk oynanır.
editor-placed = { $plate }. disk { $peg } çubuğunda
key-editor = Menü: kendi bulmacanı kur

## The Levels screen

stars-count = { $n } yıldız
stars-of = { $n } / { $all }
level-up-next = sıradaki
level-half-played = yarım kaldı
chapter-title = Bölüm { $number }: { $name }

## Help

how-to-play = Nasıl oynanır
help-click = Diski sürükle ya da önce çubuğuna, sonra başka bir çubuğa tıkla.
help-tap = Diski taşımak için önce çubuğuna, sonra başka bir çubuğa dokun.
help-drag = Ya da diski diğer çubuğa sürükle.
help-tap-again = Kaldırdığın diski yerine koymak için çubuğuna yine dokun.
help-tap-hint = Takılırsan İpucu’na dokun.
help-keys = Tuşlar
credits = Yazı tipleri: Inter (Rasmus Andersson) ve Noto Sans CJK. Simgeler: Lucide. Bevy ile yapıldı.

## Settings

language = Dil
language-of-system = Sistemle aynı
language-caveat = Çevirileri bir yapay zekâ modeli yaptı; ana dili konuşan biri kontrol etmedi.
language-not-loaded = Bu dil yüklenemedi. Bağlantını kontrol edip yeniden seç.
back-to-settings = Ayarlara dön
volume = Ses düzeyi
volume-percent = %{ $n }
mute = Sessiz
theme = Tema
theme-system = Sistem
theme-dark = Koyu
theme-light = Açık
theme-high-contrast = Kontrastlı
interface-size = Arayüz boyutu
interface-size-title = Arayüz boyutu, pencereye sığdığı kadar
size-small = Küçük
size-normal = Normal
size-large = Büyük
size-largest = En büyük
plate-numbers = Disk numaraları
reduced-motion = Hareketi azalt
show-clock = Süreyi göster
one-key-setting = Tek tuşla hamle: 7, 8, 9

## Progress: the daily puzzles

daily-puzzle = Günlük bulmaca
days-running = Üst üste { $n } gün
days-running-best = en uzun seri { $n }
calendar-month = { $month ->
    [January] Ocak { $year }
    [February] Şubat { $year }
    [March] Mart { $year }
    [April] Nisan { $year }
    [May] Mayıs { $year }
    [June] Haziran { $year }
    [July] Temmuz { $year }
    [August] Ağustos { $year }
    [September] Eylül { $year }
    [October] Ekim { $year }
    [November] Kasım { $year }
   *[December] Aralık { $year }
}
calendar-weekday = { $day ->
    [Mon] Pt
    [Tue] Sa
    [Wed] Ça
    [Thu] Pe
    [Fri] Cu
    [Sat] Ct
   *[Sun] Pz
}
month-previous = Önceki ay
month-next = Sonraki ay
day-result-minimum = { $n } hamle, en kısa çözüm, süre { $time }
day-result-over = { $n } hamle (en az { $minimum }), süre { $time }
day-not-solved = Henüz çözülmedi
day-next = yenisi { $time } sonra
day-play-again = Tekrar oyna
finish-yesterday = Dünkü bulmacayı bitir
share-result = Sonucu paylaş
copied-result = Sonucun kopyalandı

## Progress: records and past wins

records-none = Henüz yok.
records-puzzle = Bulmaca
records-moves = Hamle rekoru
records-wins = Çözüm
records-time = En iyi süre
records-over = { $moves } / { $minimum }
best-time = en iyi { $time }
wins-last-five = son beş { $time }
wins-count = { $n } çözüm
wins-none = Bu bulmacadaki sonraki çözümlerin burada çizilecek.
wins-since = { $date } ve sonrası
wins-at-minimum = en az hamle
wins-over-minimum = fazla hamle
one-key-mark = tek tuş
records-terms = Rekor için bir kuleden başlayıp ipucu, bilgisayar hamlesi ve Öğren paneli olmadan kazanmalısın.

## Progress: a copy of it, as a file

backup-save = Kopya kaydet
backup-bring-in = Kopya yükle
backup-added = Yüklendi. Daha iyi sonuçlar: { $results }. Geçmiş çözümler: { $wins }. Yarım kalan oyunlar: { $games }.
backup-nothing-new = Bu kopyada yeni bir şey yok.
backup-games-left-out = Alınmayan yarım oyunlar: { $n }. Yalnızca { $limit } oyunluk yer var.
backup-foreign = Bu dosya ilerlemenin bir kopyası değil.
backup-damaged = Bu kopya bozuk.
backup-newer = Bu kopya oyunun daha yeni bir sürümüne ait.
backup-too-large = Bu dosya ilerlemenin kopyası olamayacak kadar büyük.
backup-unchanged = Hiçbir şey değişmedi.
file-saved = Dosya kaydedildi
file-not-saved = Dosya kaydedilemedi.
file-not-read = Dosya okunamadı.
file-no-dialog = Bu masaüstü dosya penceresi açmadı. Terminalde “hanoi export FILE” ya da “hanoi import FILE” kullan.

## More

more-copy-moves = Yapılan hamleleri kopyala
more-paste-moves = Hamle listesi yapıştır

## Go to a move

go-to-a-move = Hamleye git
key-go-to = Hamleye git
go-to-field = Hamle numarası
go-to-range = 0 ile { $last } arasında bir sayı yaz.
go-to-past-the-end = O kadar hamle yok. Son hamle: { $last }.
go-to-not-a-number = Yapıştırılan şey bir hamle numarası değil.
go-to-paste = Sayı yapıştır
go-to-erase = Sil
go-to-go = Git

## Learn: the panel

learn = Öğren
learn-panel = Öğren paneli
learn-tabs = Sekmeler
learn-recursion = Özyineleme
learn-map = Harita
learn-counter = Sayaç
key-learn = Öğren’i aç ya da kapat
key-step = Yordamda bir adım ilerle
key-step-back = Bir adım geri
learn-best-move = Burada en iyi hamlelerden biri: { $plate }. disk, { $from } → { $to }.
learn-solved = Her disk yerinde.

## Learn: the procedure

learn-step = Adım
learn-step-back = Geri
learn-finish-call = Çağrıyı bitir
learn-leave-list = Listeden çık
learn-call-not-played = Oyun başka bir yoldan geldi; bu yüzden o çağrıya dönülemez.
learn-code-enter = taşı({ $n }, { $from }, { $to }, { $spare }):
learn-code-test = eğer { $n } sıfırsa: dön
learn-code-call = taşı({ $n }, { $from }, { $to }, { $spare })
learn-code-carry = disk { $n } gider: { $from } → { $to }
learn-code-return = dön
learn-code-from = ilk
learn-code-to = son
learn-code-spare = yedek
learn-tree = Çağrı ağacı
learn-tree-about = Her şerit, hamleleri kadar geniş bir çağrıdır. Gitmek için birine bas.
learn-calls-above = ↑ yığında bunların üstünde { $n } çağrı daha
learn-call-moves = Hamle { $first }–{ $last }
learn-call-brief = { $n } disk  { $from } → { $to }
learn-line-enter = Bu çağrı { $n } diski { $from } çubuğundan { $to } çubuğuna taşıyacak; yedek çubuk { $spare }.
learn-line-empty = Burada n = 0, yani taşınacak bir şey yok.
learn-line-test = Burada n = { $n }, yani yapılacak iş var.
learn-line-clear = { PLURAL($last) ->
    [0] { $plate }. diskten küçük disk yok; iç çağrının taşıyacağı bir şey yok.
    [1] Önce 1. disk yedek { $spare } çubuğuna gidip { $plate }. diske yol açar.
   *[other] Önce ilk { $last } disk yedek { $spare } çubuğuna gidip { $plate }. diske yol açar.
}
learn-line-cleared = İç çağrı döndü; { $plate }. diskin { $to } çubuğuna yolu açık.
learn-line-carry = Yolu açılan { $plate }. disk { $from } çubuğundan { $to } çubuğuna gider.
learn-line-rebuild = { PLURAL($last) ->
    [0] { $plate }. diskten küçük disk yok; iç çağrının taşıyacağı bir şey yok.
    [1] Sonra 1. disk yedek { $spare } çubuğundan { $plate }. diskin üstüne gider.
   *[other] Sonra ilk { $last } disk yedek { $spare } çubuğundan { $plate }. diskin üstüne gider.
}
learn-line-return = { PLURAL($n) ->
    [1] 1. disk { $to } çubuğunda; bu çağrı bitti.
   *[other] İlk { $n } disk { $to } çubuğunda; bu çağrı bitti.
}
learn-all-returned = Tüm çağrılar döndü.

## Learn: a position that the procedure does not reach

learn-off-this-way = Yordam { $from } → { $to } yolunda bu konumdan hiç geçmez. O yüzden en büyük diskten başlayarak düşün:
learn-plan-from-here = Başlangıç bir kule değil; işte bu konumdan plan. En büyük diskten başlayarak düşün:
learn-plan-towers = Bu hamlelerin her birinden sonra küçük diskler, bilinen özyinelemeyle tek kule olarak peşinden gelir.
learn-goal = { $plate }. diskin hedefi { $to }
learn-goal-waits = { PLURAL($last) ->
    [1] önce 1. disk → { $spare }
   *[other] önce ilk { $last } disk → { $spare }
}
learn-goal-is-next = yol açık: sıradaki { $from } → { $to }
learn-goal-is-best = yol açık: en iyisi { $from } → { $to }
learn-more-goals = … { $n } hedef daha …

## Learn: four pegs or more

learn-stages = Üç aşama
learn-stage-park = 1. Kenara al: { $plates }
learn-stage-carry = 2. Taşı: { $plates }
learn-stage-return = 3. Geri getir: { $plates }
learn-stage-plate = disk { $plate }
learn-stage-plates = disk { $first }–{ $last }

## Learn: a list of moves against the procedure

learn-list-differs = Liste { $number }. hamlede yordamdan ayrılıyor: liste { $listed }, yordam { $ideal } oynuyor.
learn-list-illegal = Liste, kural dışı olan { $number }. hamlede yordamdan ayrılıyor.
learn-list-goes-on = Yordam bittiği hâlde liste { $number }. hamleyle sürüyor.
learn-list-stops-short = Liste, yordam bitmeden { $n } hamle sonra duruyor.
learn-list-agrees = Liste buradan sonuna kadar yordamın hamlelerini yapıyor.

## Learn: the Map

learn-map-picture = Konum haritası
learn-map-you = sen
learn-map-start = başlangıç
learn-map-goal = hedef
learn-map-target = desen
learn-map-trail = iz
learn-map-way = en kısa yol
learn-map-about = Her nokta bir konum, her çizgi bir hamledir.
learn-map-corners = Köşeler A, B ve C’deki kulelerdir.
learn-map-part = Burada yalnızca ilk { $last } disk hareket eder. Küçük üçgen bunun bütündeki yerini gösterir.

## Learn: the Counter

learn-count = İkilik tabanda { $number }. ideal hamle
learn-count-is-off = Bu konum ideal yolun dışında. Sayı ve elle çözme kuralı buradan sonra geçerli değil.
learn-bit-names-plate = Yanan bit, diski gösterir.
learn-bit-last = { $plate }. bit yandı; yani o hamle { $plate }. diskin.
learn-bit-next = Sırada { $plate }. bit var; yani sonraki hamle { $plate }. diskin.
learn-bits-all-on = Tüm bitler yanıyor: çözüldü.
learn-by-hand = Elle, özyinelemesiz, sırayla:
learn-rule-smallest = 1. diski çemberinde ilerlet: { $first } → { $second } → { $third } → { $first }
learn-rule-other = Kurala uyan diğer tek hamleyi yap
learn-rule-now = Şimdi

## The board

board-goal = { $peg } · hedef
board-best = en iyi
board-you-played = senin hamlen

## The desktop's clipboard

clipboard-out-of-reach = Bu masaüstü, oyunun panoyu kullanmasına izin vermiyor.
clipboard-not-written = Hiçbir şey kopyalanmadı: pano kabul etmedi.
clipboard-not-read = Panoda metin yok ya da okunamıyor. Önce bir hamle listesi kopyala.

## In a browser

full-screen-refused = Tarayıcı burada tam ekrana izin vermiyor.
address-bad = Bu bağlantı açılamadı.
address-bad-value = “{ $name }” değeri “{ $value }” olamaz.
address-out-of-range = “{ $name }” değeri “{ $value }” değil, { $least } ile { $most } arasında bir sayı olmalı.
address-repeated = “{ $name }” iki kez verilmiş.
address-conflict = “{ $name }” ve “{ $other }” birlikte kullanılamaz.
address-too-many-to-search = { $pegs } çubukla yalnızca tam bir kule { $limit } diski aşabilir; bağlantı ise { $plates } istiyor. Diğer bulmacalarda aranacak konum çok fazla.
address-solved = İçindeki bulmaca zaten çözülmüş.
address-needs-file = Bağlantı dosya açamaz. Hamle listesini yapıştır ya da dosyasını buraya bırak.

## The web page around the game

page-loading = Yükleniyor
page-reload = Yenile
page-no-graphics = Bu oyun, kayan noktalı renk arabellekleri olan WebGL2 gerektirir. Bu tarayıcıda yok ya da kapalı.
page-not-loaded = Oyun yüklenemedi. Bağlantını kontrol edip sayfayı yenile.
page-stalled = Yükleme durdu. Bağlantını kontrol et; bekle ya da sayfayı yenile.
page-graphics-failed = Tarayıcının grafikleri hata verdi. Devam etmek için sayfayı yenile.
page-crashed = Bir sorun çıktı ve oyun durdu. Devam etmek için sayfayı yenile.
page-copy-by-hand = Tarayıcı, oyunun bunu kopyalamasına izin vermedi. Seçip kendin kopyala.
page-paste-by-hand = Tarayıcı, oyunun panoyu okumasına izin vermedi. Hamle listesini buraya yapıştır.
page-open = Aç
page-file-unreadable = Dosya okunamadı. Onun yerine hamle listesini buraya yapıştır.
