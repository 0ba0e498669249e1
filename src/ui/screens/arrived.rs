//! What became of each of several files that came at once.

use super::prelude::*;
use crate::{
    keyfile::clip,
    platform::{Arrival, ArrivedTogether},
    ui::Ui,
};

const LONGEST_FILE_NAME: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Describe(Menu::Arrived), describe).add_systems(
        Update,
        outdate_menu.before(Ui::Think).run_if(resource_changed::<ArrivedTogether>),
    );
}

fn describe(arrived: Res<ArrivedTogether>, mut page: ResMut<Page>) {
    let mut items = Vec::new();
    for (index, receipt) in arrived.0.iter().enumerate() {
        let name = verbatim(clip(&receipt.file.name, LONGEST_FILE_NAME));
        let open = Item::event(name, Arrival::Files(vec![receipt.file.clone()]));
        let id = format!("file-{}", index + 1);
        items.push(open.id(id).value(receipt.outcome.clone()).note(receipt.reason.clone()));
    }
    *page = Page { items, ..Page::list("arrived", 0.8) }.saying(vec!["arrived.about".into()]);
}
