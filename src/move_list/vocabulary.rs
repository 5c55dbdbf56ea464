//! The few words that tell a move's direction, or which peg a name is.
//!
//! A list needs none of them to be read. They settle what its shape leaves open.

use std::{collections::HashMap, sync::LazyLock};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    /// It tells the part that the next peg plays.
    Before(Way),
    /// It tells the part that the peg before it plays.
    After(Way),
    PlateNoun,
    PegNoun,
    StepNoun,
    /// A word of titles and totals.
    Summary,
    Prompt,
    /// It makes a move no move.
    Denial,
    Name(NamedPeg),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    From,
    To,
    Via,
}

/// The peg that a name stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum NamedPeg {
    /// Source, spare or target.
    Role(Way),
    Middle,
    Last,
    /// From 0.
    Nth(u8),
}

/// A name that ends in `-` is a stem, and takes any ending.
#[rustfmt::skip]
const WORDS: &[(Meaning, &str)] = {
    use {Meaning::*, NamedPeg::*, Way::*};
    &[
        (Before(From), "from off de del dal dalla da du des desde depuis von vom aus van från fra \
            od ze din из от со із від από từ dari mula kutoka من از 从 從 由 จาก"),
        (Before(To), "to onto into on toward towards rightarrow nach zu zum zur auf vers sur hacia \
            hasta para verso naar till til na на до στο στον ke sang đến tới إلى الى به 到 至 ไป"),
        (Before(Via), "via through thru using with by über usando через 借助 经过 通过"),
        (After(From), "から より 에서 번에서 기둥에서 से থেকে dan den tan ten"),
        (After(To), "へ に まで 로 으로 번으로 기둥으로 पर में ya ye"),
        (PlateNoun, "plate disk disc ring piece block size disco disque scheibe schijf диск"),
        (PegNoun, "peg rod pole tower stack post pin needle pillar column stick spindle pile"),
        (StepNoun, "step turn iteration index"),
        (Summary, "hanoi plates disks discs rings pegs rods towers all total solution solve \
            solving solved puzzle done finished complete completed"),
        (Prompt, "enter input many"),
        (Denial, "not cannot never invalid illegal error undo failed swap"),
        (Name(Role(From)), "sour- src start- orig- begin- beg init- inici- inizi- quell- anfang- \
            départ depart sorgente partenza fonte fuente bron källa źród- zdroj- kaynak- başlang- \
            lähde lähtö- asal awal sumber nguồn исход- источ- начал- 起始 起点 源 初始 开始 出発 \
            출발- 시작-"),
        (Name(Role(Via)), "aux- ausil- spare help- temp tmp tempor- buffer inter interm- interméd- \
            extra other storage work hilf- zwischen- ablage hulp- hjälp- pomoc- yardımc- apu \
            bantu- sementara вспом- промеж- допом- 辅助 輔助 中转 过渡 临时 作業 補助 보조- 경유-"),
        (Name(Role(To)), "dest- dst des target- tgt goal end ende final- fin fim finish ziel- \
            arriv- objetivo doel- mål cel cíl- docel- hedef- kohde kohte- tujuan akhir đích цел- \
            конеч- назнач- приём- 目标 目標 目的 终点 도착- 목표- 목적-"),
        (Name(Nth(0)), "left- link- gauche izq- esquerd- sinistr- vänst- venstre vasen vasem- lew- \
            vlevo levá levé levou stâng- bal sol soldan sola kiri trái kushoto лев- слева лів- \
            αριστερ- שמאל- يسار اليسار چپ बाएं बाएँ 左 左边 左侧 왼- ซ้าย \
            first one i premi- primer- primo prima erst- перв- 甲"),
        (Name(Middle), "middle mid cent- mitt- midd- midt- milieu medio meio mezzo kesk- środ- \
            střed- mijlo- közép- orta- tengah giữa kati средн- серед- центр- μεσ- μέσ- אמצע- وسط \
            الوسط बीच 中 中间 中央 真ん中 가운데- 중간- 중앙- กลาง"),
        (Name(Last), "right- last recht- droit- derech- direit- destr- höger høyre højre oike- \
            praw- vpravo prav- dreapt- jobb- sağ- kanan phải kulia прав- справа δεξ- ימין يمين \
            اليمين راست दाएं दाएँ 右 右边 右侧 오른- ขวา"),
        (Name(Nth(1)), "second- two ii deuxi- segund- zweit- втор- 乙"),
        (Name(Nth(2)), "third three iii troisi- tercer- terceir- terz- dritt- трет- 丙"),
        (Name(Nth(3)), "fourth four iv 丁"),
        (Name(Nth(4)), "fifth five"),
        (Name(Nth(5)), "sixth six"),
    ]
};

static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
    let entries = |&(meaning, words): &(_, &'static str)| {
        words.split_whitespace().map(move |word| (word, meaning))
    };
    WORDS.iter().flat_map(entries).collect()
});

pub(super) fn meaning(word: &str) -> Option<Meaning> {
    const LONGEST_STEM: usize = 9;
    let mut word = word.to_lowercase();
    if let Some(&meaning) = MEANINGS.get(&*word) {
        return Some(meaning);
    }
    word.truncate(word.char_indices().nth(LONGEST_STEM).map_or(word.len(), |(end, _)| end));
    while !word.is_empty() {
        word.push('-');
        if let Some(&meaning) = MEANINGS.get(&*word) {
            return Some(meaning);
        }
        word.pop();
        word.pop();
    }
    None
}

/// The peg that a word usually names.
pub(super) fn peg(word: &str) -> Option<NamedPeg> {
    match meaning(word)? {
        Meaning::Name(place) => Some(place),
        _ => None,
    }
}
