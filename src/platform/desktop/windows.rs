//! What only Windows needs: an icon on the window, and no console beside it.
//!
//! Coil is a console program there, so that a shell waits for its commands and gets their output.

use std::ptr::null_mut;

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use windows_sys::Win32::{
    System::Console::{FreeConsole, GetConsoleProcessList},
    UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW},
};
use winit::{platform::windows::IconExtWindows, window::Icon};

/// The number of the icon among the program's resources, as `build/windows.rs` gives it.
const ICON_RESOURCE: u16 = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

/// Gives the window the program's icon.
///
/// `NonSendMarker` makes the system run on the main thread, which is the only one that has the
/// windows.
fn set_icon(_: NonSendMarker) {
    let icon = Icon::from_resource(ICON_RESOURCE, None).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

/// Counts the processes that share this one's console. It is 0 if there is no console.
fn processes_in_console() -> u32 {
    let mut ids = [0_u32];
    // SAFETY: It writes at most one id, as it is told.
    unsafe { GetConsoleProcessList(ids.as_mut_ptr(), 1) }
}

/// Closes the console that an older Windows opens for a double click. A shell's console stays,
/// since the shell is in it too.
pub(crate) fn close_own_console() {
    if processes_in_console() == 1 {
        // SAFETY: It takes nothing, and Rust's standard streams allow for having no console.
        unsafe { FreeConsole() };
    }
}

/// Shows a message in a box, if there is no console to read it in.
pub(crate) fn show_if_no_console(message: &str) {
    if processes_in_console() == 0 {
        let message = to_wide(message);
        let title = to_wide("Coil");
        // SAFETY: Both texts end in a zero, and outlive the call.
        unsafe { MessageBoxW(null_mut(), message.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}

/// Encodes a text as Windows takes it: in UTF-16, with a zero at the end.
fn to_wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}
