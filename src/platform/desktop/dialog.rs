//! Shows the system's file dialog on a thread of its own, so that the window keeps drawing.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
    thread,
    time::{Duration, Instant},
};

use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use rfd::FileDialog;

/// `rfd` gives nothing both when the player cancels and when the system has no dialog. Nobody
/// cancels one as quickly as this.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

pub(super) enum Question {
    FilesToOpen,
    /// With the name to suggest.
    WhereToSave(String),
}

#[derive(Clone)]
pub(super) enum Answer {
    Chosen(Vec<PathBuf>),
    Cancelled,
    NoDialog,
}

pub(super) struct Dialog(Arc<OnceLock<Answer>>);

impl Dialog {
    /// A game with no event loop has no window, as in a test, and shows no dialog either.
    pub fn show(question: Question, event_loop: Option<&EventLoopProxyWrapper>) -> Self {
        let Some(event_loop) = event_loop.map(|wrapper| (**wrapper).clone()) else {
            return Self(Arc::new(Answer::NoDialog.into()));
        };
        let answer = Arc::new(OnceLock::new());
        let dialog = Self(answer.clone());
        thread::spawn(move || {
            answer.get_or_init(|| ask(question));
            // An idle game runs no frames. If it has quit, nobody is waiting for the answer.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        });
        dialog
    }

    pub fn answer(&self) -> Option<Answer> {
        self.0.get().cloned()
    }
}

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
