//! Writes runs together with who played each as one code, and reads them back. `docs/friends.md`
//! describes the format.

use super::{
    PlayerName, ReplayError,
    code::{first_whole_code, to_code},
    format::{deflate, inflate},
};

/// The first byte is the version plus this. A replay's is lower, and a level's is higher.
const VERSION_OFFSET: u8 = 112;
const VERSION: u8 = 1;
const LAST_POSSIBLE_VERSION: u8 = 16;

/// Who has played a run. Nothing proves it, since Coil has no accounts.
#[derive(Clone, Debug, PartialEq)]
pub struct Sender {
    /// A random number that stays with a player, and tells two of the same name apart.
    pub id: u32,
    /// The name that the player has chosen, which may be empty.
    pub name: String,
}

/// A run, with who has played it.
#[derive(Clone, Debug, PartialEq)]
pub struct SignedRun {
    /// Its player.
    pub sender: Sender,
    /// The code of its replay.
    pub replay: String,
}

impl SignedRun {
    /// The most runs that one code holds.
    pub const MOST_IN_CODE: usize = 8;

    /// Returns one code for these runs. Rules that they share take room only once, since all are
    /// compressed together.
    pub fn encode(runs: &[Self]) -> Result<String, ReplayError> {
        if runs.len() > Self::MOST_IN_CODE {
            return Err(ReplayError::TooLarge);
        }
        let mut contents = Vec::new();
        for run in runs {
            let name = PlayerName::clean(&run.sender.name);
            let replay = first_whole_code(&run.replay).ok_or(ReplayError::Damaged)?;
            contents.extend(run.sender.id.to_be_bytes());
            write_with_length(&mut contents, name.as_bytes());
            write_with_length(&mut contents, &replay);
        }
        let mut bytes = vec![VERSION_OFFSET + VERSION];
        bytes.extend(deflate(&contents));
        to_code(bytes)
    }
}

fn write_with_length(contents: &mut Vec<u8>, bytes: &[u8]) {
    contents.extend((bytes.len() as u32).to_be_bytes());
    contents.extend(bytes);
}

/// Returns whether the bytes are signed runs of any version.
pub(super) fn is_signed(bytes: &[u8]) -> bool {
    let first_bytes = VERSION_OFFSET + 1..=VERSION_OFFSET + LAST_POSSIBLE_VERSION;
    bytes
        .first()
        .is_some_and(|first| first_bytes.contains(first))
}

/// Returns whether the bytes start like signed runs that this release can read. This stricter test
/// is for bytes that no checksum vouches for.
pub(super) fn is_of_known_version(bytes: &[u8]) -> bool {
    is_signed(bytes) && bytes[0] <= VERSION_OFFSET + VERSION
}

/// Reads at least one run from bytes that [`is_signed`] accepts. Their replays are left as codes.
pub(super) fn from_bytes(bytes: &[u8]) -> Result<Vec<SignedRun>, ReplayError> {
    let version = bytes[0] - VERSION_OFFSET;
    if version > VERSION {
        return Err(ReplayError::Newer(version));
    }
    let contents = inflate(&bytes[1..])?;
    let mut rest = contents.as_slice();
    let mut runs = Vec::new();
    while runs.len() < SignedRun::MOST_IN_CODE {
        runs.push(read_run(&mut rest).ok_or(ReplayError::Damaged)?);
        if rest.is_empty() {
            return Ok(runs);
        }
    }
    Err(ReplayError::Damaged)
}

fn read_run(rest: &mut &[u8]) -> Option<SignedRun> {
    let id = read_number(rest)?;
    let name = PlayerName::clean(str::from_utf8(read_with_length(rest)?).ok()?);
    let replay = read_with_length(rest)?;
    // Signed runs within signed runs could go on for ever.
    if is_signed(replay) {
        return None;
    }
    Some(SignedRun {
        sender: Sender { id, name },
        replay: to_code(replay.to_vec()).ok()?,
    })
}

fn read_number(rest: &mut &[u8]) -> Option<u32> {
    let bytes = rest.split_off(..size_of::<u32>())?;
    Some(u32::from_be_bytes(bytes.try_into().ok()?))
}

fn read_with_length<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = read_number(rest)? as usize;
    rest.split_off(..length)
}
