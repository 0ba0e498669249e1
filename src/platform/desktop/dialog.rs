//! Shows the system's file dialog on a thread of its own, so that the window keeps drawing.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
    thread,
    time::{Duration, Instant},
};

use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use rfd::FileDialog;

/// A dialog that closes sooner than this was never shown. `rfd` returns nothing both when the
/// player cancels and when the system has no dialog, so only the time tells them apart.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

/// What a dialog asks the player.
pub(super) enum Question {
    FilesToOpen,
    /// Asks where to save a file, and suggests this name.
    WhereToSave(String),
}

/// How a dialog has closed.
#[derive(Clone)]
pub(super) enum Answer {
    /// The player has chosen these paths, of which there is at least one.
    Chosen(Vec<PathBuf>),
    Cancelled,
    /// The system could not show a dialog.
    NoDialog,
}

/// A dialog that has been opened. Its thread fills in the answer.
pub(super) struct Dialog(Arc<OnceLock<Answer>>);

impl Dialog {
    /// Opens a dialog, and returns at once. A game with no event loop, as in a test, has no window
    /// and shows no dialog either.
    pub fn show(question: Question, event_loop: Option<&EventLoopProxyWrapper>) -> Self {
        let Some(event_loop) = event_loop.map(|wrapper| (**wrapper).clone()) else {
            return Self(Arc::new(OnceLock::from(Answer::NoDialog)));
        };

        let answer = Arc::new(OnceLock::new());
        let dialog = Self(answer.clone());
        thread::spawn(move || {
            answer.get_or_init(|| ask(question));
            // An idle game has to be woken to see the answer. That fails only if the game has quit.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        });
        dialog
    }

    /// Returns the answer, or `None` while the dialog is open.
    pub fn answer(&self) -> Option<Answer> {
        self.0.get().cloned()
    }
}

/// Shows the dialog, and blocks this thread until it closes.
fn ask(question: Question) -> Answer {
    let opened_at = Instant::now();
    let chosen = match question {
        Question::FilesToOpen => FileDialog::new().pick_files(),
        Question::WhereToSave(name) => FileDialog::new()
            .set_file_name(name)
            .save_file()
            .map(|path| vec![path]),
    };
    match chosen {
        Some(paths) if !paths.is_empty() => Answer::Chosen(paths),
        _ if opened_at.elapsed() < QUICKEST_CANCEL => Answer::NoDialog,
        _ => Answer::Cancelled,
    }
}
