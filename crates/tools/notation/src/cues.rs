//! The few words and marks that carry meaning.
//!
//! Shape alone reads most lists in any language. These settle very short lists, lists whose columns
//! do not vary, and lists that name the destination first.

const FROM: &str = "from frm form off source src origin von vom aus de da del desde dal dalla du \
                    van fra från z ze od tu từ dari с со из от з від από از من 从 從 由";
const TO: &str = "to onto into on destination dest dst target nach zu zum zur auf à al alla hacia \
                  hasta para vers sur naar til till na sang den đến ke на в к до σε به إلى 到 至";
const DISK: &str = "disk disks disc discs ring rings plate block piece disco discos disque scheibe \
                    schijf krążek dia đĩa диск кольцо 盘 盤 반 판";
const ARROWS: &str = ">→⇒⟶⟹⇨➔➜➝➞➡▶►»↦";
const BACK_ARROWS: &str = "<←⇐⟵⬅◀";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    From,
    To,
    /// An arrow that points right.
    Arrow,
    BackArrow,
    Disk,
    Move,
}

pub fn cue(token: &str) -> Option<Cue> {
    let token = token.to_lowercase();
    let is_in = |list: &str| list.split(' ').any(|word| word == token);
    let cues = [
        (is_in(FROM), Cue::From),
        (is_in(TO), Cue::To),
        (is_in(DISK), Cue::Disk),
        (is_in("move moving moves moved"), Cue::Move),
        (ARROWS.contains(&token), Cue::Arrow),
        (BACK_ARROWS.contains(&token), Cue::BackArrow),
    ];
    cues.into_iter().find_map(|(fits, cue)| fits.then_some(cue))
}

/// Whether `cue` can stand between the two pegs of a move.
pub fn is_link(cue: Option<Cue>) -> bool {
    matches!(cue, Some(Cue::To | Cue::Arrow | Cue::BackArrow))
}
