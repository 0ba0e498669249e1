//! The commands with which a bot's author studies a lost game: `mistake`, `request` and `suite`.

pub(crate) mod mistake;
mod position;
pub(crate) mod request;
mod search;
pub(crate) mod suite;

use coil_bots::battlesnake::DEFAULT_TIMEOUT_MS;
use coil_rules::{
    catalog::Catalog,
    keyfile::clip,
    replay::{BotLog, Replay, Timeline},
};

use crate::{Failure, find_replay, lookup::find_by_name_or_number, players::numbered_name, refuse};

/// A message quotes no more of a snake's name than this.
const MAX_NAME_CHARS: usize = 64;

/// The `--snake` option.
#[derive(clap::Args)]
struct ChosenSnake {
    /// Whose snake to look at: its name, or its seat from 1 [default: the only bot from outside, or
    /// else the only snake that died].
    #[arg(long, value_name = "NAME|N")]
    snake: Option<String>,
}

/// A recorded game, and the snake in it that is being studied.
struct Study {
    replay: Replay,
    timeline: Timeline,
    /// The replay's own log, or one with nothing but names if no bot from outside has played.
    log: BotLog,
    player: usize,
}

impl Study {
    fn open(source: &str, chosen: &ChosenSnake, catalog: &Catalog) -> Result<Self, Failure> {
        let replay = find_replay(source, &catalog.twists)?;
        if !replay.mode.has_snakes() {
            return Err(refuse(format!("{} has no snakes", replay.mode.name())));
        }
        let mut study = Self {
            timeline: Timeline::new(&replay),
            log: replay
                .bot_log
                .clone()
                .unwrap_or_else(|| log_of_names(&replay)),
            replay,
            player: 0,
        };
        study.player = study.find_player(chosen)?;
        Ok(study)
    }

    fn find_player(&self, chosen: &ChosenSnake) -> Result<usize, Failure> {
        let names: Vec<&str> = self
            .log
            .players
            .iter()
            .map(|own| own.name.as_str())
            .collect();
        if let Some(wanted) = &chosen.snake {
            return find_by_name_or_number("--snake", wanted, &names);
        }
        let bots: Vec<usize> = self.log.bots().collect();
        match (&names[..], &bots[..], &self.timeline.crashes[..]) {
            ([_], _, _) => Ok(0),
            (_, &[bot], _) => Ok(bot),
            (_, _, [crash]) => Ok(crash.player),
            _ => {
                let names = clip(&names.join(", "), names.len() * MAX_NAME_CHARS);
                Err(refuse(format!(
                    "choose a snake with --snake, from: {names}"
                )))
            }
        }
    }

    fn name(&self) -> String {
        clip(&self.log.players[self.player].name, MAX_NAME_CHARS)
    }

    /// The tick in which the snake died, if it is dead at the end.
    fn death_tick(&mut self) -> Option<u32> {
        let last_tick = self.timeline.last_tick;
        self.timeline.seek(last_tick).snakes()[self.player].death()?;
        let mut crashes = self.timeline.crashes.iter();
        let crash = crashes.find(|crash| crash.player == self.player);
        // A lone snake's death ends its run.
        Some(crash.map_or(last_tick, |crash| crash.tick))
    }
}

fn log_of_names(replay: &Replay) -> BotLog {
    let mut names = Vec::new();
    for player in 0..replay.mode.players() {
        names.push(match replay.names.get(player) {
            Some(name) => name.phrase().to_string(),
            None => numbered_name(player),
        });
    }
    BotLog::new(format!("coil-{:x}", replay.seed), DEFAULT_TIMEOUT_MS, names)
}
