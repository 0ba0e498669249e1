//! The menu that shows what a backup holds and asks whether to import it, and then says how that
//! went.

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

/// Moves the focus to Done after an import. It would otherwise stay in its row, where a second
/// press could undo the import.
fn focus_on_done(mut commands: Commands) {
    commands.trigger(FocusItem("done".into()));
}

fn describe(facts: Facts, offered: Option<Res<OfferedBackup>>, imports: Res<Imports>) -> Page {
    match offered {
        Some(offered) => question(&offered, &facts),
        None => report(&imports, &facts),
    }
}

/// Describes what a backup holds, and the ways to import it.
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

    let mut items = import_items(offered, facts);
    items.push(Item::event("cancel", Navigate::Back));
    Page {
        items,
        ..Page::new("import", 0.8)
    }
    .saying(lines)
}

/// Makes the items that import the backup: without its settings, and with them if they differ.
fn import_items(offered: &OfferedBackup, facts: &Facts) -> Vec<Item> {
    let add = Item::event(
        "import.add",
        AddBackup {
            takes_settings: false,
        },
    );
    if !offered.has_other_settings(&facts.settings) {
        return vec![add];
    }

    let add = add.note("import.keeps-settings");
    let add_all = Item::event(
        "import.add-with-settings",
        AddBackup {
            takes_settings: true,
        },
    );
    // A new device has no settings to lose, so there the backup's are the first choice.
    let is_new_device = facts.settings.are_untouched() && facts.records.totals().runs == 0;
    if is_new_device {
        vec![add_all, add]
    } else {
        vec![add, add_all.note("import.replaces-settings")]
    }
}

/// Describes how the import went, and offers to undo it.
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
