//! Keeps one JSON document on the shelf without ever losing what is there.

use std::ops::Deref;

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Shelf;
use crate::notice::Notice;

const FORMAT: u64 = 1;
const MAX_BYTES: usize = 64 << 20;

pub(crate) trait Document:
    Serialize + DeserializeOwned + Default + Send + Sync + 'static
{
    const FILE: &str;
    /// Whether a write waits for the disk. What is written during play cannot afford to.
    const DURABLE: bool = true;
}

/// The plugin that loads a document and tells the player of any trouble with it.
pub(crate) fn keep<T: Document>(app: &mut App) {
    let shelf = app.world().resource::<Shelf>().clone();
    let mut stored =
        Stored { value: T::default(), unsaved: Vec::new(), shelf, problems: Vec::new(), told: 0 };
    stored.sync();
    app.insert_resource(stored)
        .add_systems(Last, tell_problems::<T>.run_if(resource_changed::<Stored<T>>));
}

#[derive(Resource)]
pub(crate) struct Stored<T: Document> {
    value: T,
    /// Edits are kept as functions, to be made again on whatever another window has saved since.
    unsaved: Vec<Box<dyn Fn(&mut T) + Send + Sync>>,
    shelf: Shelf,
    problems: Vec<String>,
    told: usize,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u64,
    data: T,
}

#[derive(Deserialize)]
struct Version {
    format: u64,
}

impl<T: Document> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Document> Stored<T> {
    /// Changes the document and saves it at once. If that fails, the next edit tries again.
    pub fn edit(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
        self.sync();
    }

    pub fn replace(&mut self, value: T)
    where
        T: Clone,
    {
        self.unsaved.clear();
        self.edit(move |stored| stored.clone_from(&value));
    }

    /// Takes in what other windows have saved, and saves what this one could not.
    pub fn sync(&mut self) {
        let result = if self.unsaved.is_empty() {
            self.load().map(|value| self.value = value)
        } else {
            self.shelf
                .clone()
                .exclusively(|| self.merge())
                .unwrap_or_else(|error| Err(cannot_save::<T>(&error)))
        };
        if let Err(problem) = result {
            self.report(problem);
        }
    }

    fn merge(&mut self) -> Result<(), String> {
        self.value = self.load()?;
        self.unsaved.iter().for_each(|change| change(&mut self.value));
        let text = serde_json::to_string_pretty(&Versioned { format: FORMAT, data: &self.value });
        let written =
            text.map_err(Into::into).and_then(|text| self.shelf.write(T::FILE, &text, T::DURABLE));
        written.map(|()| self.unsaved.clear()).map_err(|error| cannot_save::<T>(&error))
    }

    /// An error means that the file must not be written.
    fn load(&mut self) -> Result<T, String> {
        let file = T::FILE;
        let bytes = self.shelf.read(file, MAX_BYTES).map_err(|error| cannot_save::<T>(&error))?;
        let Some(bytes) = bytes else {
            return Ok(T::default());
        };
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if serde_json::from_slice::<Version>(json).is_ok_and(|version| version.format > FORMAT) {
            return Err(format!(
                "{file} is from a newer Coil. It is left untouched, so changes last only until you quit."
            ));
        }
        if let Ok(Versioned { data, .. }) = serde_json::from_slice(json) {
            return Ok(data);
        }
        let is_free = |name: &String| !matches!(self.shelf.read(name, 0), Ok(Some(_)));
        let aside =
            (1..).map(|n| format!("{file}.unreadable-{n}")).find(is_free).unwrap_or_default();
        self.shelf.rename(file, &aside).map_err(|error| cannot_save::<T>(&error))?;
        self.report(format!("{file} could not be read. It is kept as {aside}."));
        Ok(T::default())
    }

    fn report(&mut self, problem: String) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}

fn cannot_save<T: Document>(error: &std::io::Error) -> String {
    // Without the path of a temporary file, which would make each failure look like a new one.
    let cause = error.to_string();
    let cause = cause.split(" at path ").next().unwrap_or_default();
    format!("Cannot save {}: {cause}. You can play on.", T::FILE)
}

fn tell_problems<T: Document>(mut stored: ResMut<Stored<T>>, mut notices: MessageWriter<Notice>) {
    let stored = stored.bypass_change_detection();
    notices.write_batch(stored.problems[stored.told..].iter().cloned().map(Notice));
    stored.told = stored.problems.len();
}
