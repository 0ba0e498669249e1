//! What became of each of several files that came at once.

use coil_rules::keyfile::clip;

use super::prelude::*;
use crate::platform::{Arrival, ArrivedTogether};

const LONGEST_FILE_NAME: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Arrived, describe);
}

fn describe(arrived: Res<ArrivedTogether>) -> Page {
    let mut items = Vec::new();
    for (index, receipt) in arrived.0.iter().enumerate() {
        let name = verbatim(clip(&receipt.file.name, LONGEST_FILE_NAME));
        let open = Item::event(name, Arrival::Files(vec![receipt.file.clone()]));
        let id = format!("file-{}", index + 1);
        items.push(
            open.id(id)
                .value(receipt.outcome.clone())
                .note(receipt.reason.clone()),
        );
    }
    Page {
        items,
        ..Page::list("arrived", 0.8)
    }
    .saying(vec!["arrived.about".into()])
}
