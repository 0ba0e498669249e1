//! Each key's meaning, read from the tables of the manual so that it is written once.

const MANUAL: &str = include_str!("../../../docs/modes.md");

/// A part of the manual.
#[derive(Clone, Copy)]
pub(in crate::inspector) struct Docs(&'static str);

impl Docs {
    pub fn of_modes() -> Self {
        Self::from("## Keys")
    }

    pub fn of_themes() -> Self {
        Self::from("## Themes")
    }

    fn from(heading: &str) -> Self {
        Self(
            MANUAL
                .split(heading)
                .nth(1)
                .and_then(|rest| rest.split("\n## ").next())
                .unwrap_or_default(),
        )
    }

    /// The last column of the row whose first column names the key.
    pub(super) fn meaning(self, key: &str) -> Option<&'static str> {
        let mut rows = self
            .0
            .lines()
            .filter_map(|line| line.strip_prefix('|')?.split_once('|'));
        let (_, rest) = rows.find(|(names, _)| names.split('`').any(|name| name == key))?;
        rest.rsplit('|').nth(1).map(str::trim)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use coil_rules::{
        keyfile::Key,
        mode::{Mode, Theme},
    };

    #[test]
    fn the_manual_explains_every_key() {
        for (docs, keys) in [
            (Docs::of_modes(), Key::all::<Mode>()),
            (Docs::of_themes(), Key::all::<Theme>()),
        ] {
            for Key { name, .. } in keys {
                assert!(
                    docs.meaning(&name)
                        .is_some_and(|words| words.ends_with('.')),
                    "{name}"
                );
            }
        }
        assert_eq!(
            Docs::of_modes().meaning("food.goal"),
            Some("This score wins.")
        );
    }
}
