//! The menu that says what became of each file, when several were dropped or opened at once.

use coil_rules::keyfile::clip;

use super::prelude::*;
use crate::platform::{Arrival, ArrivedTogether};

/// A file's name is cut to this many characters.
const LONGEST_FILE_NAME: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Arrived, describe);
}

fn describe(arrived: Res<ArrivedTogether>) -> Page {
    let mut items = Vec::new();
    for (index, receipt) in arrived.0.iter().enumerate() {
        let name = verbatim(clip(&receipt.file.name, LONGEST_FILE_NAME));
        // Choosing a file opens it, as if it had come alone.
        let item = Item::event(name, Arrival::Files(vec![receipt.file.clone()]))
            .id(format!("file-{}", index + 1))
            .value(receipt.outcome.clone())
            .note(receipt.reason.clone());
        items.push(item);
    }
    Page {
        items,
        ..Page::list("arrived", 0.8)
    }
    .saying(vec!["arrived.about".into()])
}
