//! Says what to do when the computer cannot show a window, in the terms of its own system.

use std::{env::consts::OS, fs, panic, process::exit};

/// A family of Linux distributions, with the names of its packages.
struct Distribution {
    /// Its name in `/etc/os-release`.
    id: &'static str,
    install_command: &'static str,
    vulkan_package: &'static str,
    xkbcommon_package: &'static str,
}

static DISTRIBUTIONS: [Distribution; 4] = [
    Distribution {
        id: "debian",
        install_command: "apt install",
        vulkan_package: "mesa-vulkan-drivers",
        xkbcommon_package: "libxkbcommon-x11-0",
    },
    Distribution {
        id: "fedora",
        install_command: "dnf install",
        vulkan_package: "mesa-vulkan-drivers",
        xkbcommon_package: "libxkbcommon-x11",
    },
    Distribution {
        id: "arch",
        install_command: "pacman -S",
        vulkan_package: "vulkan-driver",
        xkbcommon_package: "libxkbcommon-x11",
    },
    Distribution {
        id: "suse",
        install_command: "zypper install",
        vulkan_package: "libvulkan_lvp",
        xkbcommon_package: "libxkbcommon-x11-0",
    },
];

/// Replaces the engine's panics over a missing display, driver or library with advice. Any other
/// panic is reported as usual.
pub(super) fn install_panic_hook() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let os_release = fs::read_to_string("/etc/os-release").unwrap_or_default();
        let Some(advice) = advise(message, OS, &os_release) else {
            usual_hook(panic);
            return;
        };

        eprintln!("coil: {advice}.");
        #[cfg(windows)]
        crate::platform::host::windows::show_if_no_console(&format!(
            "Coil cannot start: {advice}."
        ));
        exit(1);
    }));
}

/// Returns the advice for a panic's message, if there is any.
fn advise(panic: &str, system: &str, os_release: &str) -> Option<String> {
    let distribution = find_distribution(os_release);
    if panic.contains("Failed to build event loop") {
        let remedy = "run it on a desktop, or use `coil sim`, which needs none";
        Some(format!("there is no display to open a window on; {remedy}"))
    } else if panic.contains("Unable to find a GPU") {
        let remedy = how_to_get_driver(system, distribution);
        Some(format!(
            "there is no graphics driver to draw with; {remedy}"
        ))
    } else if panic.contains("could not be loaded") && !matches!(system, "windows" | "macos") {
        let remedy = how_to_get_xkbcommon(distribution);
        Some(format!(
            "a library that the window needs is missing; {remedy}"
        ))
    } else {
        None
    }
}

/// Finds the family that the text of `/etc/os-release` names, as its own id or as one that it is
/// like.
fn find_distribution(os_release: &str) -> Option<&'static Distribution> {
    let mut ids = Vec::new();
    for line in os_release.lines() {
        if line.starts_with("ID=") || line.starts_with("ID_LIKE=") {
            ids.extend(line.split(['=', '"', '\'', ' ']));
        }
    }
    DISTRIBUTIONS.iter().find(|linux| ids.contains(&linux.id))
}

fn how_to_get_driver(system: &str, distribution: Option<&Distribution>) -> String {
    if system == "windows" {
        "update your card's driver, from Windows Update or from its maker".into()
    } else if system == "macos" {
        "it needs a Mac that has Metal".into()
    } else if let Some(linux) = distribution {
        format!(
            "install your card's Vulkan driver, as with `{} {}`",
            linux.install_command, linux.vulkan_package
        )
    } else {
        "install your card's Vulkan driver, or Mesa's".into()
    }
}

fn how_to_get_xkbcommon(distribution: Option<&Distribution>) -> String {
    match distribution {
        Some(linux) => format!(
            "run `{} {}`",
            linux.install_command, linux.xkbcommon_package
        ),
        None => "install libxkbcommon-x11".into(),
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
        let advice = advise(library, "linux", "ID=fedora").unwrap();
        assert!(advice.ends_with("`dnf install libxkbcommon-x11`"));
        assert_eq!(advise(library, "windows", ""), None);
        assert_eq!(advise("index out of bounds", "linux", "ID=debian"), None);
    }
}
