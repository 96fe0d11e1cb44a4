//! The few words that the reader knows. They confirm a reading or cast doubt on it.

use super::titles::disks_named;
use super::token::{PLAIN, Token, says};

pub const FROM: &str = "from source src start origin de da del desde von van с со из от 从 從";
pub const TO: &str = "to onto into dest destination dst target > → ⇒ ⟶ ⟹ ➔ ➜ ➡ ► »";
pub const BACK_ARROWS: &str = "< ←";
pub const ONE_DISK: &str = "disk disc disco disque scheibe диск ring plate";
const WHOLE_PUZZLE: &str = "hanoi task puzzle solution solving solved tower towers all source";

/// Whether a line speaks of the whole puzzle, as `All disks have gone from A to C` does.
pub fn is_title(line: &str) -> bool {
    (disks_named(line).is_some() || says(line, WHOLE_PUZZLE)) && !says(line, ONE_DISK)
}

/// Whether a line says that it is a call or a return, as those of `hanoi moves --by call` do.
pub fn is_call(line: &str) -> bool {
    let first = PLAIN.words(line).find(|word| !word.is_one_of("step"));
    first.is_some_and(|word| word.is_one_of("call calling return returning"))
}

/// Whether a line moves a tower of several disks, as those of `hanoi moves --by leap` do.
pub fn is_leap(line: &str) -> bool {
    let words = PLAIN.words(line).filter(|word| !word.is_one_of("step depth height"));
    match words.map(|word| word.text).take(7).collect::<Vec<_>>()[..] {
        ["leap", _, height, ..] => height != "1",
        ["Move", "the", "top", _, "disks", "from", "Peg"] => true,
        // This is the wording of format versions 2 and 3.
        ["Move", "Disks", _, "to", _, "from", "Peg"] => true,
        _ => false,
    }
}

/// Whether a text is a program's source: one of its lines defines a function.
pub fn is_source(text: &str) -> bool {
    text.lines().take(500).any(|line| {
        let first = PLAIN.tokens(line).next();
        let defines = |word: Token| word.is_one_of("def void static public function fn func fun");
        first.is_some_and(defines)
            && line.contains('(')
            && line.trim_end().ends_with([':', '{', ')'])
    })
}
