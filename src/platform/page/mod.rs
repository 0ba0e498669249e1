//! The web's side of the platform: a bridge between the game and the page around its canvas.
//!
//! The `extern` block has what the game calls in `web/page/scripts/page.js`, and the functions
//! marked `#[wasm_bindgen]` below it are what that script calls in the game.

mod frame;
mod typing;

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
    input::{Action, InputQueue, KeyboardLayout, LastDevice},
    language_choice::{ChooseLanguage, Languages},
    notice::Notify,
    screen::{Menu, Navigate, Phase, Showing},
    session::{Session, events::Pause},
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
    #[wasm_bindgen(js_name = holdBack)]
    fn hold_back(is_wanted: bool);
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

/// Something that the page has asked for, which waits for the next frame.
type PageCommand = Box<dyn FnOnce(&mut Commands)>;

// The page's script calls in between frames, when the `World` is out of reach. What it brings waits
// in these.
thread_local! {
    static PAGE_COMMANDS: RefCell<Vec<PageCommand>> = default();
    static ADDED_FILES: RefCell<Vec<ArrivedFile>> = default();
    static EVENT_LOOP: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = default();
}

/// Runs the game with the mode, the language and the seed that the page's address asks for.
pub(crate) fn run(coil: CoilPlugin) -> ExitCode {
    let mut coil = coil.web_address(address());
    if let Some(mode) = parameter("mode") {
        coil = coil.mode(mode);
    }
    if let Some(tag) = parameter("lang").filter(|tag| !tag.is_empty()) {
        coil = coil.language(tag);
    }
    #[cfg(feature = "online")]
    if let Some(address) = parameter("relay").filter(|address| !address.is_empty()) {
        coil = coil.relay(address);
    }
    match parameter("seed").map(|seed| seed.trim().parse()) {
        Some(Ok(seed)) => coil = coil.seed(seed),
        Some(Err(_)) => on_next_frame(|commands| {
            commands.notify(phrase!("bad-seed", most = verbatim(u64::MAX)));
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
    let event_loop = app.world().get_resource::<EventLoopProxyWrapper>();
    EVENT_LOOP.set(event_loop.map(|wrapper| (**wrapper).clone()));

    if has_only_touch() {
        app.insert_resource(LastDevice::Touch);
    }
    app.world_mut().resource_mut::<Languages>().of_system = languages();
    app.world_mut().resource_mut::<Surroundings>().is_installed = is_installed();
    app.add_plugins((frame::plugin, typing::plugin));

    // A link stays in the address while it is showing. After that, a reload should offer Continue.
    app.add_systems(OnEnter(Phase::Playing), forget_link)
        .add_systems(OnEnter(Menu::Levels), forget_link)
        .add_systems(
            OnEnter(Menu::Title),
            (forget_link_on_return, || hold_back(false)),
        )
        .add_systems(OnExit(Menu::Title), || hold_back(true));

    app.add_observer(forget_language_in_address)
        .add_observer(answer_request)
        .add_systems(First, run_page_commands)
        .add_systems(
            Last,
            (
                follow_language.run_if(resource_changed::<Locale>),
                announce_status
                    .run_if(resource_changed::<Status>.or_eager(resource_changed::<InputFocus>)),
                follow_fullscreen.run_if(resource_changed::<Stored<Settings>>),
            )
                .chain(),
        );
}

/// Takes `lang` out of the address when the player chooses a language, or a reload would undo the
/// choice.
fn forget_language_in_address(_: On<ChooseLanguage>) {
    forget_parameter("lang");
}

fn answer_request(request: On<Request>, mut commands: Commands) {
    match request.event() {
        Request::Copy(text) => copy(text),
        Request::Paste => paste(),
        Request::Export => commands.run_system_cached(backup::export.pipe(download)),
        Request::SaveMode(file) => export_file(&file.name, &file.text),
        Request::Import | Request::OpenFiles => pick_files(),
        Request::LeaveFrame => {
            commands.run_system_cached(backup::export.pipe(frame::offer_way_out));
        }
    }
}

fn download(In(file): In<OutgoingFile>) {
    export_file(&file.name, &file.text);
}

/// Runs what the page has asked for since the last frame.
fn run_page_commands(mut commands: Commands) {
    for command in PAGE_COMMANDS.take() {
        command(&mut commands);
    }
}

/// Tells the page which language the game speaks.
fn follow_language(locale: Res<Locale>) {
    set_language(&locale.tag());
}

fn follow_fullscreen(settings: Res<Stored<Settings>>) {
    set_fullscreen(settings.fullscreen);
}

/// Takes the link out of the address when the player comes back to the title. The first time there
/// does not count, since the game starts at the title before it has opened the link.
fn forget_link_on_return(mut has_been_here: Local<bool>) {
    if *has_been_here {
        forget_link();
    }
    *has_been_here = true;
}

/// Tells the page what is showing and which item has the focus, for a screen reader.
fn announce_status(status: Res<Status>, focus: Res<InputFocus>, names: Query<&Name>) {
    let focused_id = focus.get().and_then(|item| names.get(item).ok());
    announce(&status.to_string(), focused_id.map_or("", Name::as_str));
}

/// Queues a command for the next frame, and makes sure that there is one.
fn on_next_frame(command: impl FnOnce(&mut Commands) + 'static) {
    PAGE_COMMANDS.with_borrow_mut(|queue| queue.push(Box::new(command)));
    wake();
}

/// Runs a frame even while the game is idle.
#[wasm_bindgen]
pub fn wake() {
    EVENT_LOOP.with_borrow(|event_loop| {
        if let Some(event_loop) = event_loop {
            // This fails only if the game has quit.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    });
}

/// Opens a link that was followed or pasted.
#[wasm_bindgen(js_name = openText)]
pub fn open_text(text: String) {
    on_next_frame(|commands| commands.trigger(Arrival::Text(text)));
}

/// Returns how many bytes a file of this name may have.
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
    let file = ArrivedFile {
        name,
        contents,
        path: None,
    };
    ADDED_FILES.with_borrow_mut(|files| files.push(file));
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

/// Answers the Back of the browser or the phone.
#[wasm_bindgen(js_name = goBack)]
pub fn go_back() {
    on_next_frame(|commands| commands.run_system_cached(press_back));
}

/// Does what the game's own Back does, except in the pause menu. There that would resume the run,
/// and no number of presses would lead out of the game.
fn press_back(
    showing: Showing,
    session: Res<Session>,
    mut inputs: ResMut<InputQueue>,
    mut commands: Commands,
) {
    if showing.menu() == Some(Menu::Pause) && !session.kind.is_shared() {
        commands.trigger(Navigate::Title);
    } else {
        inputs.press_on_screen(Action::Back);
    }
}

/// Saves the run and stops the game, when it can no longer be seen.
#[wasm_bindgen]
pub fn quit() {
    on_next_frame(|commands| {
        commands.trigger(Pause);
        commands.write_message(AppExit::Success);
    });
}

/// Makes the setting follow the browser, which has its own ways into fullscreen and out of it.
#[wasm_bindgen(js_name = noteFullscreen)]
pub fn note_fullscreen(on: bool) {
    on_next_frame(move |commands| {
        commands.trigger(EditSettings::new(move |settings| settings.fullscreen = on));
    });
}

/// Learns the keyboard's layout from a browser that tells it, as each key's name and what it types.
#[wasm_bindgen(js_name = noteLayout)]
pub fn note_layout(keys: Vec<String>, texts: Vec<String>) {
    let keyboard = KeyboardLayout::from_names(keys.iter().zip(&texts)).to_stored();
    on_next_frame(move |commands| commands.run_system_cached_with(store_layout, keyboard));
}

fn store_layout(In(keyboard): In<Option<String>>, mut settings: ResMut<Stored<Settings>>) {
    if settings.keyboard != keyboard {
        settings.edit(move |settings| settings.keyboard.clone_from(&keyboard));
    }
}

/// Notes whether the browser prefers reduced motion.
#[wasm_bindgen(js_name = preferReducedMotion)]
pub fn prefer_reduced_motion(prefers: bool) {
    on_next_frame(move |commands| commands.run_system_cached_with(set_motion_preference, prefers));
}

fn set_motion_preference(In(prefers_less): In<bool>, mut motion: ResMut<Motion>) {
    motion.system_prefers_less = prefers_less;
}

/// Returns the last line that `coil replay --json` would print.
#[wasm_bindgen(js_name = lastPosition)]
pub fn last_position(code: &str) -> Result<String, JsError> {
    Ok(Replay::decode(code)?.play_to(u32::MAX).snapshot().to_json())
}
