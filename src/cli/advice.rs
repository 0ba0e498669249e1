//! Says what to do when the machine cannot show a window, in the terms of its own system.

use std::{env::consts::OS, fs, panic, process::exit};

/// For each family of Linux: how to install, and its packages of Vulkan drivers and of `libxkbcommon-x11`.
const LINUXES: [(&str, &str, &str, &str); 4] = [
    (
        "debian",
        "apt install",
        "mesa-vulkan-drivers",
        "libxkbcommon-x11-0",
    ),
    (
        "fedora",
        "dnf install",
        "mesa-vulkan-drivers",
        "libxkbcommon-x11",
    ),
    ("arch", "pacman -S", "vulkan-driver", "libxkbcommon-x11"),
    (
        "suse",
        "zypper install",
        "libvulkan_lvp",
        "libxkbcommon-x11-0",
    ),
];

/// The engine panics in all these cases.
pub(super) fn give_instead_of_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let os_release = fs::read_to_string("/etc/os-release").unwrap_or_default();
        let Some(advice) = advise(panic.payload_as_str().unwrap_or_default(), OS, &os_release)
        else {
            return report(panic);
        };
        eprintln!("coil: {advice}.");
        #[cfg(windows)]
        crate::platform::host::windows::show_if_unseen(&format!("Coil cannot start: {advice}."));
        exit(1);
    }));
}

fn advise(panic: &str, system: &str, os_release: &str) -> Option<String> {
    let ids = os_release
        .lines()
        .filter(|line| line.starts_with("ID=") || line.starts_with("ID_LIKE="));
    let ids = Vec::from_iter(ids.flat_map(|line| line.split(['=', '"', '\'', ' '])));
    let linux = LINUXES.iter().find(|(family, ..)| ids.contains(family));
    if panic.contains("Failed to build event loop") {
        Some("there is no display to open a window on; run it on a desktop, or use `coil sim`, which needs none".into())
    } else if panic.contains("Unable to find a GPU") {
        let remedy = match (system, linux) {
            ("windows", _) => {
                "update your card's driver, from Windows Update or from its maker".into()
            }
            ("macos", _) => "it needs a Mac that has Metal".into(),
            (_, Some((_, install, drivers, _))) => {
                format!("install your card's Vulkan driver, as with `{install} {drivers}`")
            }
            _ => "install your card's Vulkan driver, or Mesa's".into(),
        };
        Some(format!(
            "there is no graphics driver to draw with; {remedy}"
        ))
    } else if panic.contains("could not be loaded") && !["windows", "macos"].contains(&system) {
        let remedy = match linux {
            Some((_, install, _, library)) => format!("run `{install} {library}`"),
            None => "install libxkbcommon-x11".into(),
        };
        Some(format!(
            "a library that the window needs is missing; {remedy}"
        ))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::advise;

    #[test]
    fn advice_names_only_what_that_system_has() {
        for (system, os_release, remedy) in [
            (
                "linux",
                "ID=linuxmint\nID_LIKE=\"ubuntu debian\"",
                "`apt install mesa-vulkan-drivers`",
            ),
            (
                "linux",
                "NAME=\"Not debian\"\nID=fedora",
                "`dnf install mesa-vulkan-drivers`",
            ),
            (
                "linux",
                "ID=manjaro\nID_LIKE=arch",
                "`pacman -S vulkan-driver`",
            ),
            ("linux", "ID=nixos", "or Mesa's"),
            ("windows", "", "from Windows Update or from its maker"),
            ("macos", "", "a Mac that has Metal"),
        ] {
            let advice = advise("Unable to find a GPU!", system, os_release).unwrap();
            assert!(advice.ends_with(remedy), "{advice}");
        }
        let library = "Library libxkbcommon-x11.so could not be loaded.";
        assert!(
            advise(library, "linux", "ID=fedora")
                .unwrap()
                .ends_with("`dnf install libxkbcommon-x11`")
        );
        assert_eq!(advise(library, "windows", ""), None);
        assert_eq!(advise("index out of bounds", "linux", "ID=debian"), None);
    }
}
