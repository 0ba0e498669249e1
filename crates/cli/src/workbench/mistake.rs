//! The command `coil mistake`, which says where a snake could still have saved itself.

use std::{
    fs::{self, File},
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

use coil_rules::{catalog::Catalog, keyfile::word};
use serde_json::{Value, json};

use super::{
    ChosenSnake, Study,
    position::{TestPosition, either_of},
    search::{Finding, Mistake, find_mistake},
};
use crate::{Failure, refuse};

/// The options of `mistake`.
#[derive(clap::Args)]
pub struct Arguments {
    /// Replays, as files, codes or links.
    #[arg(value_name = "FILE|CODE|LINK", required = true)]
    replays: Vec<String>,
    #[command(flatten)]
    snake: ChosenSnake,
    /// A move has lived if the snake is alive this many ticks after it really died, or has won.
    #[arg(long, value_name = "TICKS", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u32).range(0..=200))]
    ahead: u32,
    /// Write each mistake into this folder, as a position file for `coil suite`.
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print a line of JSON for each replay.
    #[arg(long)]
    json: bool,
}

/// How a snake has died, and what could have saved it.
struct Loss {
    tick: u32,
    cause: String,
    finding: Finding,
}

/// Carries out `coil mistake`.
pub(crate) fn run(
    arguments: &Arguments,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut printed = Ok(());
    for source in &arguments.replays {
        let mut study = Study::open(source, &arguments.snake, catalog)?;
        let loss = study.loss(arguments.ahead);
        let mistake = loss.as_ref().and_then(|loss| loss.finding.mistake.as_ref());
        if let Some(folder) = &arguments.save
            && let Some(mistake) = mistake
        {
            study.save(mistake, folder)?;
        }

        let text = if arguments.json {
            study.to_json(source, loss.as_ref()).to_string()
        } else if arguments.replays.len() > 1 {
            format!("{source}: {}", study.describe(loss.as_ref()))
        } else {
            let board = mistake.map(|mistake| study.board_at(mistake.turn));
            study.describe(loss.as_ref()) + &board.unwrap_or_default()
        };
        printed = printed
            .and_then(|()| writeln!(out, "{text}"))
            .and_then(|()| out.flush());
        // Every position must be saved even if the output closes.
        if printed.is_err() && arguments.save.is_none() {
            break;
        }
    }
    Ok(printed?)
}

impl Study {
    fn loss(&mut self, ahead: u32) -> Option<Loss> {
        let tick = self.death_tick()?;
        let cause = self.timeline.seek(tick).snakes()[self.player].cause_of_death()?;
        let finding = find_mistake(self, tick, ahead);
        Some(Loss {
            tick,
            cause,
            finding,
        })
    }

    fn describe(&self, loss: Option<&Loss>) -> String {
        let name = self.name();
        let Some(Loss {
            tick,
            cause,
            finding,
        }) = loss
        else {
            return format!("{name} did not die.");
        };
        let death = format!("{name} died in tick {tick} ({cause}).");
        let Some(Mistake {
            turn,
            played,
            better,
        }) = &finding.mistake
        else {
            return if finding.is_certain {
                format!("{death} No other move would have lived.")
            } else {
                format!("{death} The search reached its limit before it found a move that lives.")
            };
        };

        let played = word(played);
        let better = either_of(better);
        let doubt = if finding.is_certain {
            ""
        } else {
            " Some later turns had too many ways to try them all."
        };
        format!("{death} In turn {turn} it went {played}, and {better} would have lived.{doubt}")
    }

    /// The board in a turn, on lines of its own.
    fn board_at(&mut self, turn: u32) -> String {
        let position = self.timeline.seek(turn);
        let head = match position.snakes().len() {
            1 => '@',
            _ => char::from(b'A' + self.player as u8),
        };
        let board = position.to_text(&self.replay.mode);
        format!(" Its head is {head}:\n{board}")
    }

    fn to_json(&self, source: &str, loss: Option<&Loss>) -> Value {
        let mut line =
            json!({ "replay": source, "snake": self.name(), "death": null, "mistake": null });
        let Some(Loss {
            tick,
            cause,
            finding,
        }) = loss
        else {
            return line;
        };
        line["death"] = json!({ "tick": tick, "cause": cause });
        line["certain"] = finding.is_certain.into();
        if let Some(Mistake {
            turn,
            played,
            better,
        }) = &finding.mistake
        {
            let better: Vec<String> = better.iter().map(|way| word(way)).collect();
            line["mistake"] = json!({ "turn": turn, "played": word(played), "better": better });
        }
        line
    }

    /// Writes a position file, under a name that no other game has. One that is there already stays,
    /// since its author may have changed its moves.
    fn save(&self, mistake: &Mistake, folder: &Path) -> Result<(), Failure> {
        let position = TestPosition {
            allowed: mistake.better.clone(),
            request: self.request_at(mistake.turn),
        };
        let checksum = crc32fast::hash(position.request.as_bytes());
        let name = format!(
            "seed-{}-turn-{}-{checksum:08x}.json",
            self.replay.seed, mistake.turn
        );
        let path = folder.join(name);

        let written = fs::create_dir_all(folder)
            .and_then(|()| File::create_new(&path))
            .and_then(|mut file| file.write_all(position.to_text().as_bytes()));
        match written {
            Err(error) if error.kind() == ErrorKind::AlreadyExists && path.is_file() => Ok(()),
            Err(error) => Err(refuse(format!(
                "cannot write {}: {}",
                path.display(),
                error.kind()
            ))),
            Ok(()) => Ok(()),
        }
    }
}
