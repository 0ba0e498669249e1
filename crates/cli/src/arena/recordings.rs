//! The arena's options `--record` and `--losses-of`, which write games into a folder.

use std::{
    fs,
    path::{Path, PathBuf},
};

use coil_rules::twists::Twists;

use super::{
    Arguments,
    games::{Arena, PlayedGame},
    schedule::Schedule,
};
use crate::{
    Failure,
    lookup::find_by_name_or_number,
    recording::{Replaces, ReplayFile},
    refuse,
};

/// Where an arena's games are written, and which.
pub(super) struct Recordings<'a> {
    folder: &'a Path,
    /// The index of the pilot whose lost games alone are wanted.
    loser: Option<usize>,
    schedule: &'a Schedule,
    twists: &'a Twists,
}

impl<'a> Recordings<'a> {
    /// Makes the folder, and refuses before the first game any file that would stop a later one.
    /// Gives `None` without `--record`.
    pub fn prepare(
        arguments: &'a Arguments,
        arena: &'a Arena,
        twists: &'a Twists,
    ) -> Result<Option<Self>, Failure> {
        let Some(folder) = &arguments.record else {
            return Ok(None);
        };
        let recordings = Self {
            folder,
            loser: find_loser(arguments, arena)?,
            schedule: &arena.schedule,
            twists,
        };

        fs::create_dir_all(folder).map_err(|error| {
            let folder = folder.display();
            refuse(format!("cannot make the folder {folder}: {}", error.kind()))
        })?;
        for game in 0..arena.schedule.games {
            let path = recordings.path_of(game);
            // If one new file can be made in the folder, so can the others.
            if game == 0 || path.symlink_metadata().is_ok() {
                recordings.file(&path).check()?;
            }
        }
        Ok(Some(recordings))
    }

    /// Writes a game, if it is wanted.
    pub fn write(&self, game: &PlayedGame) -> Result<(), Failure> {
        let is_wanted = self.loser.is_none_or(|pilot| game.result.is_lost_by(pilot));
        match &game.replay {
            Some(replay) if is_wanted => self.file(&self.path_of(game.number)).write(replay),
            _ => Ok(()),
        }
    }

    fn path_of(&self, game: u32) -> PathBuf {
        self.folder.join(self.schedule.file_name(game))
    }

    fn file(&self, path: &Path) -> ReplayFile<'_> {
        ReplayFile::new(path, Replaces::PilotedReplay, self.twists)
    }
}

fn find_loser(arguments: &Arguments, arena: &Arena) -> Result<Option<usize>, Failure> {
    let Some(wanted) = &arguments.losses_of else {
        return Ok(None);
    };
    let mut pilots = arguments.pilot.iter();
    if let Some(index) = pilots.position(|pilot| pilot.typed == *wanted) {
        return Ok(Some(index));
    }
    let names: Vec<&str> = arena.entrants.iter().map(|pilot| pilot.name()).collect();
    find_by_name_or_number("--losses-of", wanted, &names).map(Some)
}
