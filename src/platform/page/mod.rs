//! The bridge to the page around the canvas. `web/page/scripts/page.js` is its other half.

mod frame;

use std::{cell::RefCell, process::ExitCode};

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use coil_rules::{
    localization::{Locale, phrase, verbatim},
    replay::Replay,
};
use wasm_bindgen::prelude::*;

use super::{
    Arrival, OutgoingFile, Request, Surroundings, arrivals::ArrivedFile, backup, engine_plugins,
};
use crate::{
    CoilPlugin,
    input::{KeyboardLayout, LastDevice},
    language_choice::{ChooseLanguage, Languages},
    notice::Notify,
    screen::{Menu, Phase},
    session::events::Pause,
    status::Status,
    storage::{EditSettings, Settings, Stored},
    view::Motion,
};

#[wasm_bindgen(js_namespace = coilPage)]
extern "C" {
    fn parameter(name: &str) -> Option<String>;
    fn address() -> String;
    #[wasm_bindgen(js_name = hasOnlyTouch)]
    fn has_only_touch() -> bool;
    fn languages() -> Vec<String>;
    #[wasm_bindgen(js_name = setLanguage)]
    fn set_language(tag: &str);
    #[wasm_bindgen(js_name = forgetParameter)]
    fn forget_parameter(name: &str);
    fn announce(text: &str, focused_id: &str);
    fn copy(text: &str);
    fn paste();
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(on: bool);
    #[wasm_bindgen(js_name = canFillScreen)]
    pub(crate) fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = exportFile)]
    fn export_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = pickFiles)]
    fn pick_files();
    #[wasm_bindgen(js_name = forgetLink)]
    fn forget_link();
    #[wasm_bindgen(js_name = isInstalled)]
    fn is_installed() -> bool;
}

type PageCommand = Box<dyn FnOnce(&mut Commands)>;

thread_local! {
    static PAGE_COMMANDS: RefCell<Vec<PageCommand>> = default();
    static ADDED_FILES: RefCell<Vec<ArrivedFile>> = default();
    static EVENT_LOOP: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = default();
}

pub(crate) fn run(coil: CoilPlugin) -> ExitCode {
    let mut coil = coil.web_address(address());
    if let Some(mode) = parameter("mode") {
        coil = coil.mode(mode);
    }
    if let Some(tag) = parameter("lang").filter(|tag| !tag.is_empty()) {
        coil = coil.language(tag);
    }
    match parameter("seed").map(|seed| seed.trim().parse()) {
        Some(Ok(seed)) => coil = coil.seed(seed),
        Some(Err(_)) => on_next_frame(|commands| {
            commands.notify(phrase!("bad-seed", most = verbatim(u64::MAX)))
        }),
        None => {}
    }
    let exit = App::new().add_plugins((engine_plugins(), coil)).run();
    if exit.is_success() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

pub(super) fn plugin(app: &mut App) {
    EVENT_LOOP.set(
        app.world()
            .get_resource::<EventLoopProxyWrapper>()
            .map(|proxy| (**proxy).clone()),
    );
    if has_only_touch() {
        app.insert_resource(LastDevice::Touch);
    }
    app.world_mut().resource_mut::<Languages>().of_system = languages();
    app.world_mut().resource_mut::<Surroundings>().is_installed = is_installed();
    // A link stays in the address while it is showing. After that, a reload should offer Continue.
    app.add_plugins(frame::plugin)
        .add_systems(OnEnter(Phase::Playing), forget_link)
        .add_systems(OnEnter(Menu::Levels), forget_link)
        .add_systems(OnEnter(Menu::Title), forget_link_on_return);
    // Or a reload would undo the choice.
    app.add_observer(|_: On<ChooseLanguage>| forget_parameter("lang"));
    app.add_observer(
        |request: On<Request>, mut commands: Commands| match &*request {
            Request::Copy(text) => copy(text),
            Request::Paste => paste(),
            Request::Export => {
                let download = |In(file): In<OutgoingFile>| export_file(&file.name, &file.text);
                commands.run_system_cached(backup::export.pipe(download));
            }
            Request::SaveMode(file) => export_file(&file.name, &file.text),
            Request::Import | Request::OpenFiles => pick_files(),
            Request::LeaveFrame => {
                commands.run_system_cached(backup::export.pipe(frame::offer_way_out))
            }
        },
    )
    .add_systems(First, |mut commands: Commands| {
        PAGE_COMMANDS
            .take()
            .into_iter()
            .for_each(|command| command(&mut commands))
    })
    .add_systems(
        Last,
        (
            (|locale: Res<Locale>| set_language(&locale.tag())).run_if(resource_changed::<Locale>),
            announce_status
                .run_if(resource_changed::<Status>.or_eager(resource_changed::<InputFocus>)),
            (|settings: Res<Stored<Settings>>| set_fullscreen(settings.fullscreen))
                .run_if(resource_changed::<Stored<Settings>>),
        )
            .chain(),
    );
}

/// The game starts at the title, before it has opened the link.
fn forget_link_on_return(mut has_been_here: Local<bool>) {
    if *has_been_here {
        forget_link();
    }
    *has_been_here = true;
}

fn announce_status(status: Res<Status>, focus: Res<InputFocus>, names: Query<&Name>) {
    let focused_id = focus.get().and_then(|item| names.get(item).ok());
    announce(&status.to_string(), focused_id.map_or("", Name::as_str));
}

fn on_next_frame(command: impl FnOnce(&mut Commands) + 'static) {
    PAGE_COMMANDS.with_borrow_mut(|queue| queue.push(Box::new(command)));
    wake();
}

/// Runs a frame even while the game is dozing.
#[wasm_bindgen]
pub fn wake() {
    EVENT_LOOP.with_borrow(|event_loop| {
        event_loop
            .as_ref()
            .map(|proxy| proxy.send_event(WinitUserEvent::WakeUp))
    });
}

/// Opens a link that was followed or pasted.
#[wasm_bindgen(js_name = openText)]
pub fn open_text(text: String) {
    on_next_frame(|commands| commands.trigger(Arrival::Text(text)));
}

/// How many bytes a file of this name may have.
#[wasm_bindgen(js_name = sizeLimit)]
pub fn size_limit(name: &str) -> usize {
    ArrivedFile::size_limit(name)
}

/// Holds one of the files that have come together, or notes that the browser could not read it.
#[wasm_bindgen(js_name = addFile)]
pub fn add_file(name: String, contents: Option<Vec<u8>>) {
    let contents = match contents {
        Some(bytes) => Ok(bytes.into()),
        None => Err(phrase!("unreadable-drop", file = verbatim(&name))),
    };
    ADDED_FILES.with_borrow_mut(|files| {
        files.push(ArrivedFile {
            name,
            contents,
            path: None,
        })
    });
}

/// Keeps and opens the files that have been added.
#[wasm_bindgen(js_name = openFiles)]
pub fn open_files() {
    let files = ADDED_FILES.take();
    on_next_frame(|commands| commands.trigger(Arrival::Files(files)));
}

/// Shows the message of this id, with `detail` as its argument of that name.
#[wasm_bindgen(js_name = showNotice)]
pub fn show_notice(id: String, detail: Option<String>) {
    let detail = verbatim(detail.unwrap_or_default());
    on_next_frame(|commands| commands.notify(phrase!(id, detail)));
}

/// Pauses the run, as when the player leaves the tab.
#[wasm_bindgen(js_name = pauseRun)]
pub fn pause_run() {
    on_next_frame(|commands| commands.trigger(Pause));
}

/// Saves the run and stops the game, when it can no longer be seen.
#[wasm_bindgen]
pub fn quit() {
    on_next_frame(|commands| {
        commands.trigger(Pause);
        commands.write_message(AppExit::Success);
    });
}

/// Follows the browser, which has its own ways into fullscreen and out of it.
#[wasm_bindgen(js_name = noteFullscreen)]
pub fn note_fullscreen(on: bool) {
    on_next_frame(move |commands| {
        commands.trigger(EditSettings::new(move |settings| settings.fullscreen = on))
    });
}

/// Learns the keyboard's layout from a browser that tells it, as each key's name and what it types.
#[wasm_bindgen(js_name = noteLayout)]
pub fn note_layout(keys: Vec<String>, texts: Vec<String>) {
    let keyboard = KeyboardLayout::from_names(keys.iter().zip(&texts)).to_stored();
    let store = |In(keyboard): In<Option<String>>, mut settings: ResMut<Stored<Settings>>| {
        if settings.keyboard != keyboard {
            settings.edit(move |settings| settings.keyboard.clone_from(&keyboard));
        }
    };
    on_next_frame(move |commands| commands.run_system_cached_with(store, keyboard));
}

/// Passes on the browser's preference.
#[wasm_bindgen(js_name = preferReducedMotion)]
pub fn prefer_reduced_motion(prefers: bool) {
    let note = |In(prefers), mut motion: ResMut<Motion>| motion.system_prefers_less = prefers;
    on_next_frame(move |commands| commands.run_system_cached_with(note, prefers));
}

/// The last line that `coil replay --json` would print.
#[wasm_bindgen(js_name = lastPosition)]
pub fn last_position(code: &str) -> Result<String, JsError> {
    Ok(Replay::decode(code)?.play_to(u32::MAX).snapshot().to_json())
}
