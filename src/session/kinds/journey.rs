//! A level of the journey. Its stars follow from the records, so it keeps nothing of its own.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    locale::{Phrase, phrase},
    mode::journey::Level,
    session::{PlayKind, ResumableKinds, Session, events::Launch},
};

pub(super) fn plugin(app: &mut App) {
    ResumableKinds::add::<Journey>(app, "journey");
}

#[derive(Serialize, Deserialize, Clone, Copy)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Journey(pub Level);

impl PlayKind for Journey {
    fn explains(&self, idea: &str) -> bool {
        self.0.introduces(idea)
    }

    fn summary(&self) -> Option<Phrase> {
        Some(phrase!("continue.journey", level = self.0.title()))
    }
}

impl Journey {
    pub fn launch(self) -> Launch {
        Launch::new(self.0.mode().clone(), Session::new(Arc::new(self)))
    }
}

impl From<Journey> for String {
    fn from(Journey(level): Journey) -> Self {
        level.id().into()
    }
}

impl TryFrom<String> for Journey {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        Level::named(&id).map(Self).ok_or(id)
    }
}
