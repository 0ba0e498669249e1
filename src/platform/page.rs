//! The bridge to the page around the canvas. `web/page/scripts/page.js` is its other half.

use std::cell::RefCell;

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::*;

use super::{Request, engine_plugins};
use crate::{
    CoilPlugin,
    input::{KeyboardLayout, LastDevice},
    notice::notify,
    replay::Replay,
    session::{Arrival, pause},
    storage::{Settings, Stored},
    ui::Status,
    view::Motion,
};

#[wasm_bindgen(js_namespace = coilPage)]
extern "C" {
    fn parameter(name: &str) -> Option<String>;
    fn address() -> String;
    #[wasm_bindgen(js_name = hasOnlyTouch)]
    fn has_only_touch() -> bool;
    fn announce(text: &str);
    fn copy(text: &str);
    fn paste();
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(on: bool);
    #[wasm_bindgen(js_name = canFillScreen)]
    pub(crate) fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = exportFile)]
    fn export_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
}

type Errand = Box<dyn FnOnce(&mut World)>;

thread_local! {
    static ERRANDS: RefCell<Vec<Errand>> = default();
    static EVENT_LOOP: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = default();
}

pub(crate) fn run() -> AppExit {
    let mut coil = CoilPlugin::default().web_address(address());
    if let Some(mode) = parameter("mode") {
        coil = coil.mode(mode);
    }
    match parameter("seed").map(|seed| seed.trim().parse()) {
        Some(Ok(seed)) => coil = coil.seed(seed),
        Some(Err(_)) => {
            show_notice(format!("The seed must be a whole number from 0 to {}.", u64::MAX))
        }
        None => {}
    }
    App::new().add_plugins((engine_plugins(), coil)).run()
}

pub(super) fn plugin(app: &mut App) {
    EVENT_LOOP
        .set(app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()));
    if has_only_touch() {
        app.insert_resource(LastDevice::Touch);
    }
    app.add_observer(|request: On<Request>| match &*request {
        Request::Copy(text) => copy(text),
        Request::Paste => paste(),
        Request::Export { name, text } => export_file(name, text),
        Request::Import => pick_file(),
    })
    .add_systems(First, |world: &mut World| {
        ERRANDS.take().into_iter().for_each(|errand| errand(world))
    })
    .add_systems(
        Last,
        (
            (|status: Res<Status>| announce(&status.to_string()))
                .run_if(resource_changed::<Status>),
            (|settings: Res<Stored<Settings>>| set_fullscreen(settings.fullscreen))
                .run_if(resource_changed::<Stored<Settings>>),
        ),
    );
}

fn on_next_frame(errand: impl FnOnce(&mut World) + 'static) {
    ERRANDS.with_borrow_mut(|errands| errands.push(Box::new(errand)));
    wake();
}

/// Runs a frame even while the game is dozing.
#[wasm_bindgen]
pub fn wake() {
    EVENT_LOOP.with_borrow(|event_loop| {
        event_loop.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp))
    });
}

/// Offers the replay in a pasted or opened link.
#[wasm_bindgen(js_name = openText)]
pub fn open_text(text: String) {
    on_next_frame(|world| {
        world.trigger(Arrival::Text(text));
        world.flush();
    });
}

/// How many bytes a file of this name may have.
#[wasm_bindgen(js_name = sizeLimit)]
pub fn size_limit(name: &str) -> usize {
    Arrival::size_limit(name)
}

/// Plays a mode file, offers a replay or imports a backup.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, contents: Vec<u8>) {
    on_next_frame(|world| {
        world.trigger(Arrival::File { name, contents, path: None });
        world.flush();
    });
}

/// Shows a sentence to the player.
#[wasm_bindgen(js_name = showNotice)]
pub fn show_notice(text: String) {
    on_next_frame(|world| notify(world, text));
}

/// Pauses the run, as when the player leaves the tab.
#[wasm_bindgen(js_name = pauseRun)]
pub fn pause_run() {
    on_next_frame(pause);
}

/// Saves the run and stops the game, when it can no longer be seen.
#[wasm_bindgen]
pub fn quit() {
    on_next_frame(|world| {
        pause(world);
        world.write_message(AppExit::Success);
    });
}

/// Follows the browser, which has its own ways into fullscreen and out of it.
#[wasm_bindgen(js_name = noteFullscreen)]
pub fn note_fullscreen(on: bool) {
    on_next_frame(move |world| {
        world.resource_mut::<Stored<Settings>>().edit(move |settings| settings.fullscreen = on);
    });
}

/// Learns the keyboard's layout from a browser that tells it, as each key's name and what it types.
#[wasm_bindgen(js_name = noteLayout)]
pub fn note_layout(keys: Vec<String>, texts: Vec<String>) {
    on_next_frame(move |world| {
        let keyboard = KeyboardLayout::from_names(keys.iter().zip(&texts)).to_stored();
        let mut settings = world.resource_mut::<Stored<Settings>>();
        if settings.keyboard != keyboard {
            settings.edit(move |settings| settings.keyboard.clone_from(&keyboard));
        }
    });
}

/// Passes on the browser's preference.
#[wasm_bindgen(js_name = preferReducedMotion)]
pub fn prefer_reduced_motion(prefers: bool) {
    on_next_frame(move |world| world.resource_mut::<Motion>().system_prefers_less = prefers);
}

/// The last line that `coil replay --json` would print.
#[wasm_bindgen(js_name = lastPosition)]
pub fn last_position(code: &str) -> Result<String, JsError> {
    Ok(Replay::decode(code)?.play_to(u32::MAX).snapshot().to_json())
}
