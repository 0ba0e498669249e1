//! The `--record` option, which writes a run's replay where it replaces nobody's work.

use std::{
    fmt,
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use coil_rules::{
    catalog::read_at_most,
    keyfile::{MAX_BYTES, decode},
    replay::{Assist, Replay, Shared},
    twists::Twists,
};
use same_file::Handle;

use super::{Failure, refuse};

/// Marks a replay as played by pilots, which keeps it from passing for a person's.
pub fn mark_as_piloted(replay: &mut Replay) {
    replay.aids.assist = Some(Assist::Piloted);
}

/// What a recording may take the place of, besides an empty file.
#[derive(Clone, Copy, PartialEq)]
pub enum Replaces {
    /// Any replay may be replaced. This is for a file that the user has named.
    AnyReplay,
    /// Only a run of pilots may be replaced. This is for a file whose name Coil has chosen.
    PilotedReplay,
}

/// Where a replay is to be written.
pub struct ReplayFile<'a> {
    path: PathBuf,
    replaces: Replaces,
    twists: &'a Twists,
}

impl<'a> ReplayFile<'a> {
    /// Names the file. Nothing is opened until it is checked or written.
    pub fn new(path: &Path, replaces: Replaces, twists: &'a Twists) -> Self {
        Self {
            path: path.into(),
            replaces,
            twists,
        }
    }

    /// Finds out whether the file can be written, and changes nothing. Call it before a long run.
    pub fn check(&self) -> Result<(), Failure> {
        let metadata = match fs::metadata(&self.path) {
            Ok(metadata) => metadata,
            Err(error) if error.kind() == ErrorKind::NotFound => return self.check_new_file(),
            Err(error) => return Err(self.refusal(error.kind())),
        };
        if metadata.is_dir() {
            return Err(self.refusal("it is a folder"));
        }
        // A pipe or a device holds nothing to lose, and opening a pipe twice would end its reader.
        if !metadata.is_file() {
            return Ok(());
        }
        if metadata.permissions().readonly() {
            return Err(self.refusal("it is read-only"));
        }
        if is_coils_own_output(&self.path) {
            return Err(self.refusal("the command's own output goes there"));
        }
        File::options()
            .write(true)
            .open(&self.path)
            .map_err(|error| self.refusal(error.kind()))?;
        self.check_contents()
    }

    /// Writes the replay. It goes into the file itself, with no temporary file to rename, so that a
    /// link stays a link and a pipe a pipe.
    pub fn write(&self, replay: &Replay) -> Result<(), Failure> {
        let code = replay.encode().map_err(refuse)?;
        // Something else may have been saved there during the run.
        self.check()?;
        fs::write(&self.path, code + "\n").map_err(|error| self.refusal(error.kind()))
    }

    /// Checks that a file which does not exist yet can be made.
    fn check_new_file(&self) -> Result<(), Failure> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        if !folder.as_os_str().is_empty() && !folder.is_dir() {
            return Err(self.refusal(format!("there is no folder `{}`", folder.display())));
        }
        create_and_remove(&self.path).map_err(|error| self.refusal(error.kind()))
    }

    /// Checks that what the file holds may be replaced.
    fn check_contents(&self) -> Result<(), Failure> {
        let contents =
            read_at_most(&self.path, MAX_BYTES).map_err(|error| self.refusal(error.kind()))?;
        if contents.is_empty() {
            return Ok(());
        }
        let Some(replay) = self.as_replay(&contents) else {
            return Err(
                self.refusal("it is no replay, and would be lost; move it or record elsewhere")
            );
        };
        let is_piloted = replay.aids.assist == Some(Assist::Piloted);
        if self.replaces == Replaces::PilotedReplay && !is_piloted {
            return Err(self.refusal("it may be a person's run; move it or record elsewhere"));
        }
        Ok(())
    }

    /// Reads a file that is a replay and nothing else. Gives `None` for a level's code, and for
    /// notes that merely hold a replay's.
    fn as_replay(&self, contents: &[u8]) -> Option<Replay> {
        let text = decode("", contents).ok()?;
        if !Replay::is_bare_code(&text) {
            return None;
        }
        match self.twists.read_code(contents) {
            Ok(Shared::Replay(replay)) => Some(replay),
            _ => None,
        }
    }

    fn refusal(&self, cause: impl fmt::Display) -> Failure {
        refuse(format!("cannot write {}: {cause}", self.path.display()))
    }
}

fn create_and_remove(path: &Path) -> io::Result<()> {
    File::options().append(true).create(true).open(path)?;
    // The path may be a link to the new file, and that link has to stay.
    fs::remove_file(path.canonicalize()?)
}

/// Whether standard output or standard error goes to this file, as in
/// `coil sim --record out > out`. The replay and the output would then write over each other.
fn is_coils_own_output(path: &Path) -> bool {
    let Ok(file) = Handle::from_path(path) else {
        return false;
    };
    [Handle::stdout(), Handle::stderr()]
        .into_iter()
        .flatten()
        .any(|output| output == file)
}
