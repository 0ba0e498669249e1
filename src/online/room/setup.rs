//! What members tell the room of themselves, and what its host has chosen.

use std::time::Duration;

use coil_rules::{
    keyfile::clip,
    localization::{Phrase, phrase},
    mode::{Mix, Mode},
    replay::Replay,
    twists::Twists,
};
use serde::{Deserialize, Serialize};

use crate::session::kinds::party::{SEATS, round_rules};

pub(crate) const LONGEST_NAME: usize = 12;
/// Two of these and a round's presses must fit in one message.
const MAX_RULES_BYTES: usize = 20 << 10;
const LONGEST_ROUND: Duration = Duration::from_secs(600);

/// Of a bot.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Strength {
    Greedy,
    Careful,
    Hunter,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Greedy, Self::Careful, Self::Hunter];

    pub fn name(self) -> &'static str {
        ["greedy", "careful", "hunter"][self as usize]
    }
}

#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub(crate) struct Person {
    /// It may be empty.
    pub name: String,
    pub skin: String,
}

impl Person {
    /// Whatever a stranger has sent, the name is a short line that cannot turn the text around it.
    pub(super) fn tidy(&mut self) {
        let is_unseen = |sign| {
            matches!(sign, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
                || matches!(sign, '\u{2060}'..='\u{206f}' | '\u{feff}')
        };
        self.name = clip(self.name.replace(is_unseen, "").trim(), LONGEST_NAME)
            .trim()
            .into();
        self.skin = clip(&self.skin, LONGEST_NAME);
    }
}

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    /// The board with its twists, as the code of a replay with no ticks.
    pub(super) rules: String,
    /// What the host made the rules from, for whoever is host next.
    pub mix: Mix,
    pub wins_needed: u32,
    /// Each plays from its seat unless a person has that.
    pub bots: [Option<Strength>; SEATS],
    /// How many people may play.
    pub places: usize,
}

impl Setup {
    pub fn new(board: &Mode) -> Result<Self, Phrase> {
        let (rules, mix) = (String::new(), Mix::default());
        Self {
            rules,
            mix,
            wins_needed: 3,
            bots: [None; SEATS],
            places: SEATS,
        }
        .on(board)
    }

    pub fn on(self, board: &Mode) -> Result<Self, Phrase> {
        let code = Replay::invitation(board).encode().ok();
        let rules = code.filter(|code| code.len() <= MAX_RULES_BYTES);
        Ok(Self {
            rules: rules.ok_or(phrase!("rules-too-large", most = MAX_RULES_BYTES >> 10))?,
            ..self
        })
    }

    pub fn board(&self, twists: &Twists) -> Result<Mode, Phrase> {
        read_rules(&self.rules, twists)
    }

    pub(super) fn is_small(&self) -> bool {
        coil_relay::protocol::encode(self).len() <= MAX_RULES_BYTES + 1024
    }
}

pub(super) fn read_rules(code: &str, twists: &Twists) -> Result<Mode, Phrase> {
    twists
        .read_replay(code)
        .map(|replay| replay.mode)
        .map_err(|refusal| refusal.reason)
}

/// Those of a party's round. Nobody can be waited for, and a round has to end.
pub(crate) fn online_rules(board: &Mode, players: usize) -> Result<Mode, Phrase> {
    let mut mode = round_rules(board, players)?;
    if board.players() >= players.max(2) {
        mode.food.count = board.food.count;
    }
    let most_ticks = (LONGEST_ROUND.as_millis() as u32 / mode.speed.tick_ms).max(1);
    mode.play.max_ticks = mode.play.max_ticks.map(|ticks| ticks.min(most_ticks));
    (mode.play.turns, mode.play.confirm_ends) = (false, false);
    (mode.play.bots, mode.play.restart_ms) = (0, None);
    Ok(mode)
}
