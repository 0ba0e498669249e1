//! Each key's meaning, read from the tables of the manual so that it is written once.

const MANUAL: &str = include_str!("../../../../docs/modes.md");

/// A part of the manual.
#[derive(Clone, Copy)]
pub(in crate::inspector::panels) struct Docs(&'static str);

impl Docs {
    pub fn of_modes() -> Self {
        Self::from("## Keys")
    }

    pub fn of_themes() -> Self {
        Self::from("## Themes")
    }

    /// The part from a heading to the next of its rank.
    fn from(heading: &str) -> Self {
        let (_, rest) = MANUAL.split_once(heading).unwrap_or_default();
        let section = rest.split("\n## ").next();
        Self(section.unwrap_or_default())
    }

    /// The last column of the row whose first column names the key.
    pub(super) fn meaning(self, key: &str) -> Option<&'static str> {
        for line in self.0.lines() {
            let Some(row) = line.strip_prefix('|') else {
                continue;
            };
            let (names, other_columns) = row.split_once('|')?;
            if names.split('`').any(|name| name == key) {
                return other_columns.rsplit('|').nth(1).map(str::trim);
            }
        }
        None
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
