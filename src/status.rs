//! What the game is showing, in words, for the window's title, screen readers and tests.

use std::fmt;

use bevy::prelude::*;

/// What the game is showing, in the player's language. Its `Display` is what a screen reader hears.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// The main thing, such as "Ready", "Playing. Score 3" or the name of a menu.
    pub state: String,
    /// The focused menu item with its value, such as "Music: 40%".
    pub focus: Option<String>,
    /// What the screen remarks on that item, such as a mode's description.
    pub note: Option<String>,
    /// The rest of what the screen says, such as "7 more for Silver".
    pub detail: Option<String>,
    /// The latest notice, while it is showing.
    pub notice: Option<String>,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.state.clone();
        for part in [&self.focus, &self.detail, &self.note, &self.notice]
            .into_iter()
            .flatten()
        {
            push_sentence(&mut text, part);
        }
        f.write_str(&text)
    }
}

/// Adds a sentence to a text, so that a screen reader stops between them.
pub(crate) fn push_sentence(text: &mut String, sentence: &str) {
    if text.ends_with(['.', '!', '?', ':', '。', '！', '？', '：']) {
        text.push(' ');
    } else if !text.is_empty() {
        text.push_str(". ");
    }
    text.push_str(sentence);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_mark_stands_between_two_parts() {
        let status = Status {
            state: "End the oldest?".into(),
            focus: Some("Not now".into()),
            detail: Some("It will count.".into()),
            notice: Some("Saved".into()),
            ..default()
        };
        assert_eq!(
            status.to_string(),
            "End the oldest? Not now. It will count. Saved"
        );
    }
}
