//! Finds what the bots from outside have answered to the position that is showing.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    game::Run,
    localization::{Phrase, phrase, verbatim},
    replay::{Answer, BotLog, PlayerName, Recording},
};

use super::{PlayKind, Session, kinds::viewer::Viewer};

/// A system parameter for the answers in a replay that is being watched, or in a run with guests.
#[derive(SystemParam)]
pub(crate) struct BotAnswers<'w> {
    session: Res<'w, Session>,
    recording: Res<'w, Recording>,
    viewer: Res<'w, Viewer>,
    run: Res<'w, Run>,
}

impl BotAnswers<'_> {
    fn log(&self) -> Option<&BotLog> {
        match &self.session.replay {
            Some(replay) if self.session.kind == PlayKind::Review => replay.bot_log.as_ref(),
            _ => self.recording.bot_log.as_ref(),
        }
    }

    /// Iterates over the players that are bots from outside.
    pub fn bots(&self) -> impl Iterator<Item = usize> {
        self.log().into_iter().flat_map(BotLog::bots)
    }

    /// Returns a bot's answer to this position. While there is none, as after its last move, it is
    /// the answer that has led here.
    pub fn answer(&self, player: usize) -> Option<&Answer> {
        if self.viewer.has_left_replay {
            return None;
        }
        let log = self.log()?;
        let tick = self.run.tick();
        log.answer(player, tick)
            .or_else(|| log.answer(player, tick.checked_sub(1)?))
    }

    /// Says who has answered, how fast and what, such as "bot.py · 0.4 ms · going for food".
    pub fn describe(&self, player: usize) -> Phrase {
        let logged = self.log().and_then(|log| log.players.get(player));
        let name = logged.map(|own| verbatim(PlayerName::clean(&own.name)));
        let mut parts = vec![name.unwrap_or_default()];
        if let Some(answer) = self.answer(player) {
            let tenths = answer.micros.div_ceil(100);
            parts.push(phrase!(
                "milliseconds",
                number = Phrase::Tenths(tenths.into())
            ));
            let shout = answer.shown_shout();
            if answer.missed {
                parts.push("viewer-missed-move".into());
            } else if !shout.is_empty() {
                parts.push(verbatim(shout));
            }
        }
        Phrase::list("score-notes", parts)
    }
}
