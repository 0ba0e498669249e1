//! Shows what a backup holds and asks, and then says how the import went.

use super::prelude::*;
use crate::{
    platform::{AddBackup, Imports, OfferedBackup, UndoImport},
    ui::{Ui, menu::FocusItem},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Import, describe).add_systems(
        Update,
        focus_on_done
            .after(Ui::Think)
            .before(Ui::Draw)
            .run_if(resource_changed::<Imports>),
    );
}

/// The focus would stay in its row, where a second press could undo the import.
fn focus_on_done(mut commands: Commands) {
    commands.trigger(FocusItem("done".into()));
}

fn describe(facts: Facts, offered: Option<Res<OfferedBackup>>, imports: Res<Imports>) -> Page {
    match offered {
        Some(offered) => question(&offered, &facts),
        None => report(&imports, &facts),
    }
}

fn question(offered: &OfferedBackup, facts: &Facts) -> Page {
    let mut counts = Vec::new();
    for (index, (label, count)) in offered.contents().into_iter().enumerate() {
        // The runs come first, and are named even if there are none.
        if count > 0 || index == 0 {
            counts.push(phrase!("labelled", label, value = count));
        }
    }
    let mut lines = vec![offered.source.clone(), Phrase::list("score-notes", counts)];
    if offered.is_damaged {
        lines.push("import.damaged".into());
    }

    let add = Item::event(
        "import.add",
        AddBackup {
            takes_settings: false,
        },
    );
    let add_all = Item::event(
        "import.add-with-settings",
        AddBackup {
            takes_settings: true,
        },
    );
    let is_new_device = facts.settings.are_untouched() && facts.records.totals().runs == 0;
    let mut items = if !offered.has_other_settings(&facts.settings) {
        vec![add]
    } else if is_new_device {
        vec![add_all, add.note("import.keeps-settings")]
    } else {
        vec![
            add.note("import.keeps-settings"),
            add_all.note("import.replaces-settings"),
        ]
    };
    items.push(Item::event("cancel", Navigate::Back));
    Page {
        items,
        ..Page::new("import", 0.8)
    }
    .saying(lines)
}

fn report(imports: &Imports, facts: &Facts) -> Page {
    let mut lines = imports.left_out().to_vec();
    let heading = if lines.is_empty() {
        "import.done"
    } else {
        "import.done-in-part"
    };
    if !facts.records.is_saved() {
        lines.push("import.unsaved".into());
    }
    let undo = Item::action("undo-import", |commands| {
        commands.trigger(UndoImport);
        commands.trigger(Navigate::Back);
    });
    let items = vec![
        Item::event("done", Navigate::Back),
        undo.note("undo-import.until"),
    ];
    Page {
        items,
        ..Page::new(heading, 0.8)
    }
    .saying(lines)
}
