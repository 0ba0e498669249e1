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

/// As `build/windows.rs` numbers it.
const ICON_RESOURCE: u16 = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(_: NonSendMarker) {
    let icon = Icon::from_resource(ICON_RESOURCE, None).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows
            .values()
            .for_each(|window| window.set_window_icon(icon.clone()))
    });
}

fn processes_in_console() -> u32 {
    // SAFETY: It writes at most one id, as it is told.
    unsafe { GetConsoleProcessList([0].as_mut_ptr(), 1) }
}

/// Closes the console that an older Windows opens for a double click. A shell's stays.
pub(crate) fn close_own_console() {
    if processes_in_console() == 1 {
        // SAFETY: It takes nothing, and Rust's standard streams allow for having no console.
        unsafe { FreeConsole() };
    }
}

/// Shows a message in a box, if there is no console to read it in.
pub(crate) fn show_if_unseen(message: &str) {
    let wide = |text: &str| Vec::from_iter(text.encode_utf16().chain([0]));
    if processes_in_console() == 0 {
        let (message, title) = (wide(message), wide("Coil"));
        // SAFETY: Both texts end in a zero, and outlive the call.
        unsafe { MessageBoxW(null_mut(), message.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}
