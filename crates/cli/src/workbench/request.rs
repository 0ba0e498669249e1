//! The command `coil request`, which prints what a bot was sent in one turn of a recorded game.

use std::io::Write;

use coil_bots::battlesnake::request_for;
use coil_rules::{catalog::Catalog, grid::Direction};

use super::{
    ChosenSnake, Study,
    position::{TestPosition, parse_move},
};
use crate::{Failure, refuse};

/// The options of `request`.
#[derive(clap::Args)]
pub struct Arguments {
    /// A replay's file, its code or a link to it.
    #[arg(value_name = "FILE|CODE|LINK")]
    replay: String,
    /// The request's turn, which is the tick that it shows [default: the snake's last].
    #[arg(long, value_name = "TICK")]
    at: Option<u32>,
    #[command(flatten)]
    snake: ChosenSnake,
    /// Print a position file for `coil suite`, in which these moves pass, as in up,left.
    #[arg(long, value_name = "MOVES", value_delimiter = ',', value_parser = parse_move)]
    allow: Vec<Direction>,
}

/// Carries out `coil request`.
pub(crate) fn run(
    arguments: &Arguments,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut study = Study::open(&arguments.replay, &arguments.snake, catalog)?;
    let end = study.death_tick().unwrap_or(study.timeline.last_tick);
    let last_turn = end.saturating_sub(1);
    let turn = arguments.at.unwrap_or(last_turn);
    if turn > last_turn {
        let name = study.name();
        return Err(refuse(format!(
            "--at {turn} is too late: {name} made its last move in turn {last_turn}"
        )));
    }

    let request = study.request_at(turn);
    if arguments.allow.is_empty() {
        writeln!(out, "{request}")?;
    } else {
        let allowed = arguments.allow.clone();
        write!(out, "{}", TestPosition { allowed, request }.to_text())?;
    }
    Ok(())
}

impl Study {
    /// The request that the snake was sent in a turn, or would have been as a bot from outside.
    pub(super) fn request_at(&self, turn: u32) -> String {
        let first_answers = self
            .log
            .players
            .iter()
            .filter_map(|own| own.answers.front());
        let first_logged = first_answers.map(|answer| answer.turn).max().unwrap_or(0);
        if first_logged > 0 && turn <= first_logged {
            eprintln!(
                "coil: the replay has no answers from before turn {first_logged}, so `latency` and `shout` may differ"
            );
        }
        request_for(self.player, &self.replay.play_to(turn), &self.log)
    }
}
