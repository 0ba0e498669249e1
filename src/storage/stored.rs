//! Keeps one JSON document in storage without ever losing what is there.

use std::{io, ops::Deref, time::Duration};

use bevy::{
    prelude::*,
    time::common_conditions::on_real_timer,
    window::{ExitSystems, WindowFocused},
};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    MAX_DOCUMENT_BYTES, Parsed, Storage, from_json, to_json,
    trouble::{SaveFailures, announce_failures},
};
use crate::{
    locale::{Phrase, phrase, verbatim},
    notice::Notice,
};

const RETRY_EVERY: Duration = Duration::from_secs(2);

pub(crate) trait Document:
    Serialize + DeserializeOwned + Default + Send + Sync + 'static
{
    const FILE: &str;
    /// Whether a write waits for the disk. What is written during play cannot afford to.
    const DURABLE: bool = true;
    /// Whether what another window has saved shows as soon as the player comes back to this one.
    const FOLLOWS_OTHER_WINDOWS: bool = true;
}

/// The plugin that loads a document, keeps trying to save it, and tells the player of any trouble.
pub(crate) fn keep<T: Document>(app: &mut App) {
    let storage = app.world().resource::<Storage>().clone();
    let mut stored = Stored {
        value: T::default(),
        unsaved: Vec::new(),
        storage,
        failure: None,
        news: Vec::new(),
        told: 0,
    };
    stored.sync();
    let is_time_to_retry = on_real_timer(RETRY_EVERY).or_else(on_message::<AppExit>);
    app.insert_resource(stored)
        .add_systems(First, follow_other_windows::<T>.run_if(on_message::<WindowFocused>))
        .add_systems(
            Last,
            (
                retry::<T>.run_if(is_time_to_retry),
                report::<T>.run_if(resource_changed::<Stored<T>>),
            )
                .chain()
                .after(ExitSystems)
                .before(announce_failures),
        );
}

#[derive(Resource)]
pub(crate) struct Stored<T: Document> {
    value: T,
    /// Edits are kept as functions, to be made again on whatever another window has saved since.
    unsaved: Vec<Box<dyn Fn(&mut T) + Send + Sync>>,
    storage: Storage,
    /// Why the latest try at the storage failed.
    failure: Option<io::ErrorKind>,
    /// What the player should know of the file, each thing once.
    news: Vec<Phrase>,
    told: usize,
}

impl<T: Document> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Document> Stored<T> {
    /// Changes the document and saves it at once, or as soon as it can.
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
        self.failure = self.try_sync().err().map(|error| error.kind());
    }

    /// Whether every edit has reached the storage.
    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    fn try_sync(&mut self) -> io::Result<()> {
        // Only a write needs the lock.
        if self.unsaved.is_empty()
            && let (Parsed::Whole(value), _) = self.read()?
        {
            self.value = value;
            return Ok(());
        }
        self.storage.clone().exclusively(|| self.merge())?
    }

    fn read(&self) -> io::Result<(Parsed<T>, Vec<u8>)> {
        Ok(match self.storage.read(T::FILE, MAX_DOCUMENT_BYTES)? {
            Some(bytes) => (from_json(&bytes), bytes),
            None => (Parsed::Whole(T::default()), Vec::new()),
        })
    }

    fn merge(&mut self) -> io::Result<()> {
        let (file, (parsed, original)) = (T::FILE, self.read()?);
        let is_repaired = matches!(parsed, Parsed::Repaired(_));
        self.value = match parsed {
            Parsed::Whole(value) | Parsed::Repaired(value) => value,
            Parsed::Newer => {
                self.tell(phrase!("stored-newer", file = verbatim(file)));
                return Ok(());
            }
            Parsed::Unreadable => {
                let aside = self.free_name();
                self.storage.rename(file, &aside)?;
                self.tell(phrase!(
                    "stored-unreadable",
                    file = verbatim(file),
                    aside = verbatim(aside)
                ));
                T::default()
            }
        };
        self.unsaved.iter().for_each(|change| change(&mut self.value));
        if is_repaired {
            let aside = self.free_name();
            self.storage.write(&aside, &String::from_utf8_lossy(&original), true)?;
            self.tell(phrase!("stored-repaired", file = verbatim(file), aside = verbatim(aside)));
        }
        self.storage.write(file, &to_json(&self.value), T::DURABLE)?;
        self.unsaved.clear();
        Ok(())
    }

    fn free_name(&self) -> String {
        let is_free = |name: &String| !matches!(self.storage.read(name, 0), Ok(Some(_)));
        (1..).map(|n| format!("{}.unreadable-{n}", T::FILE)).find(is_free).unwrap_or_default()
    }

    fn tell(&mut self, news: Phrase) {
        if !self.news.contains(&news) {
            self.news.push(news);
        }
    }
}

fn follow_other_windows<T: Document>(
    mut focus: MessageReader<WindowFocused>,
    mut stored: ResMut<Stored<T>>,
) {
    if T::FOLLOWS_OTHER_WINDOWS && focus.read().last().is_some_and(|change| change.focused) {
        stored.sync();
    }
}

fn retry<T: Document>(mut stored: ResMut<Stored<T>>) {
    if stored.failure.is_some() {
        // One more failure is no change, and must not wake the window.
        stored.bypass_change_detection().sync();
        if stored.failure.is_none() {
            stored.set_changed();
        }
    }
}

fn report<T: Document>(
    mut stored: ResMut<Stored<T>>,
    mut failures: ResMut<SaveFailures>,
    mut notices: MessageWriter<Notice>,
) {
    let stored = stored.bypass_change_detection();
    failures.set(T::FILE, stored.failure);
    notices.write_batch(stored.news[stored.told..].iter().cloned().map(Notice));
    stored.told = stored.news.len();
}
