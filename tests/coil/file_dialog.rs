//! The system's file dialog, in a real window. A script stands in for `zenity`, which `rfd` runs
//! where the desktop has no portal.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use crate::support::{desktop::Desktop, eventually, folder, program};

/// Opens the game with the focus on Export, in Settings. The only programs that it can find are in
/// `tools`.
fn at_export(data: &Path, tools: &Path) -> Desktop {
    let mut game = program(data, &[]);
    game.env("PATH", tools)
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    let mut desktop = Desktop::open(&mut game, "Title");
    // Up goes round to Quit, which has Settings on its left.
    desktop.xdotool(&["key", "Up", "Left", "Return"]);
    desktop.wait_for("Settings");
    desktop.xdotool(&["key", "Up", "Up"]);
    desktop
}

/// Puts a fake `zenity` in `tools`, which answers every dialog with this path.
fn answer_with(tools: &Path, answer: &Path) {
    let script = tools.join("zenity");
    fs::write(&script, format!("#!/bin/sh\necho '{}'\n", answer.display())).unwrap();
    fs::set_permissions(script, fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn export_and_import_use_the_file_that_the_dialog_gives_and_replace_none() {
    let data = folder();
    let tools = folder();
    let documents = folder();
    let chosen = documents.path().join("mine.json");
    fs::write(&chosen, "an older backup").unwrap();

    answer_with(tools.path(), &chosen);
    let mut desktop = at_export(data.path(), tools.path());
    desktop.xdotool(&["key", "Return"]);
    let numbered = documents.path().join("mine-2.json");
    eventually("the backup", || {
        fs::read_to_string(&numbered)
            .ok()
            .filter(|text| text.ends_with('}'))
    });
    assert_eq!(fs::read_to_string(chosen).unwrap(), "an older backup");

    answer_with(tools.path(), &numbered);
    desktop.xdotool(&["key", "Down", "Return"]);
    desktop.wait_for("Import");
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them and runs it"]
fn with_no_dialog_the_backup_goes_to_the_data_folder() {
    let data = folder();
    let no_tools = folder();
    let desktop = at_export(data.path(), no_tools.path());
    eventually("the backup", || {
        // On a machine that is very busy, finding no dialog takes as long as cancelling one.
        desktop.xdotool(&["key", "Return"]);
        let mut names = fs::read_dir(data.path())
            .unwrap()
            .map(|entry| entry.unwrap().file_name());
        names.find(|name| name.to_string_lossy().starts_with("coil-backup-"))
    });
}
