//! Coil is Snake on the Bevy engine. A run is a [`Mode`], a seed and a list of [`Press`]es.
//!
//! - To play with no window, use a [`Sim`].
//! - To add a rule, implement [`Twist`], and give it to [`run_with`] or the [`CoilPlugin`] among
//!   its [`Twists`].
//! - To steer by program, implement [`Pilot`].
//!
//! The package's `examples/` has a short program for each. If you are learning Bevy, start with
//! `examples/minimal.rs`, which is a whole Snake in one file.

// The modules are grouped from the bottom up, and none uses one of a later group.
mod assets;
mod fonts;
mod notice;
mod picture;
mod status;
mod storage;

mod input;
mod language_choice;
mod rewards;
mod screen;
mod session;
mod view;

mod editor;
mod friends;
#[cfg(feature = "online")]
mod online;
mod platform;
mod ui;

mod audio;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(feature = "inspector")]
mod inspector;

use std::{path::PathBuf, process::ExitCode, sync::Arc, time::SystemTime};

use bevy::prelude::*;
pub use coil_bots::pilots::pilot_named;
pub use coil_rules::{
    game::{Finished, GamePlugin, Hold, Outcome, Press, Sim, Snake, Snapshot, Started},
    keyfile::FileError,
    pilot::{Pilot, Sight, SnakeSight},
    replay::{Replay, ReplayError, Timeline},
    twist_api::*,
    twists::Twists,
};

#[cfg(all(feature = "inspector", not(target_arch = "wasm32")))]
pub use crate::inspector::Remote;
pub use crate::{platform::engine_plugins, status::Status};

/// The whole game. Add it after the [`engine_plugins`].
///
/// ```no_run
/// use bevy::prelude::*;
/// use coil_snake::{CoilPlugin, engine_plugins};
///
/// App::new().add_plugins((engine_plugins(), CoilPlugin::default().mode("wrap"))).run();
/// ```
#[derive(Clone, Default)]
pub struct CoilPlugin {
    open: platform::OpenAtStart,
    twists: Twists,
    language: Option<String>,
    master_seed: Option<u64>,
    data_dir: Option<PathBuf>,
    web_address: Option<String>,
    wall_clock: Option<session::WallClock>,
    #[cfg(feature = "online")]
    online: online::OnlineOptions,
    #[cfg(all(feature = "inspector", not(target_arch = "wasm32")))]
    remote: Option<Remote>,
}

impl Plugin for CoilPlugin {
    fn build(&self, app: &mut App) {
        self.insert_options(app);

        app.add_plugins(GamePlugin);
        app.add_plugins((
            assets::plugin,
            fonts::plugin,
            language_choice::plugin,
            picture::plugin,
            notice::plugin,
        ));
        app.add_plugins((coil_rules::pilot::plugin, coil_rules::replay::plugin));
        app.add_plugins((storage::plugin, rewards::plugin));
        app.add_plugins((input::plugin, screen::plugin));
        app.add_plugins((session::plugin, editor::plugin, friends::plugin));
        app.add_plugins((view::plugin, ui::plugin, audio::plugin, platform::plugin));
        #[cfg(feature = "inspector")]
        app.add_plugins(inspector::plugin);
        #[cfg(all(feature = "inspector", not(target_arch = "wasm32")))]
        if let Some(remote) = self.remote.clone() {
            app.add_plugins(remote);
        }
        #[cfg(feature = "online")]
        app.add_plugins(online::plugin);

        for twist in &self.twists.0 {
            (twist.add_looks)(app);
        }
    }
}

impl CoilPlugin {
    /// Turns the options into resources, which the plugins read as they are built.
    fn insert_options(&self, app: &mut App) {
        app.insert_resource(storage::Storage::open(self.data_dir.clone()));
        app.insert_resource(platform::WebAddress(self.web_address.clone()));
        app.insert_resource(session::Seeds::new(self.master_seed));
        app.insert_resource(session::Calendar::new(self.wall_clock.clone()));
        app.insert_resource(language_choice::Languages::new(self.language.clone()));
        app.insert_resource(self.open.clone());
        app.insert_resource(self.twists.clone());
        #[cfg(feature = "online")]
        app.insert_resource(self.online.clone());
    }

    /// Goes straight to a run of a mode, given by its name or its file.
    pub fn mode(mut self, name_or_file: impl Into<String>) -> Self {
        self.open.mode = Some(name_or_file.into());
        self
    }

    /// Goes straight to a run with this seed, and keeps it for every restart.
    pub fn seed(mut self, seed: u64) -> Self {
        self.open.seed = Some(seed);
        self
    }

    /// Plays by these twists. Each that is not Coil's own is listed as a mode of its name.
    pub fn twists(self, twists: Twists) -> Self {
        Self { twists, ..self }
    }

    /// Speaks the language of this tag, such as `"de"`, until the player chooses another.
    pub fn language(self, tag: impl Into<String>) -> Self {
        Self {
            language: Some(tag.into()),
            ..self
        }
    }

    /// Draws the seeds of all other runs from this number, so that a test of the whole game
    /// repeats.
    pub fn master_seed(self, number: u64) -> Self {
        Self {
            master_seed: Some(number),
            ..self
        }
    }

    /// Takes the date from this clock instead of the system's, so that a test can pass midnight.
    pub fn wall_clock(self, now: impl Fn() -> SystemTime + Send + Sync + 'static) -> Self {
        Self {
            wall_clock: Some(Arc::new(move || now().into())),
            ..self
        }
    }

    /// Goes straight to watching this replay.
    pub fn replay(mut self, replay: Replay) -> Self {
        self.open.replay = Some(replay);
        self
    }

    /// Keeps settings, records and the player's modes here, not in the platform's data folder.
    pub fn data_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self {
            data_dir: Some(folder.into()),
            ..self
        }
    }

    /// Makes challenges links to the web build at this address, instead of bare codes.
    pub fn web_address(self, address: impl Into<String>) -> Self {
        Self {
            web_address: Some(address.into()),
            ..self
        }
    }

    /// Serves the Bevy Remote Protocol on this port, as `coil --remote` does.
    #[cfg(all(feature = "inspector", not(target_arch = "wasm32")))]
    pub fn remote(self, remote: Remote) -> Self {
        Self {
            remote: Some(remote),
            ..self
        }
    }

    /// Makes rooms, and looks codes up, at the relay of this address, such as `wss://example.org`.
    #[cfg(feature = "online")]
    pub fn relay(mut self, address: impl Into<String>) -> Self {
        self.online.relay = Some(address.into());
        self
    }

    /// Has "Host on this network" listen here, not on the computer's own private address.
    #[cfg(feature = "online")]
    pub fn host_on(mut self, address: std::net::SocketAddrV4) -> Self {
        self.online.host_on = Some(address);
        self
    }
}

/// The `coil` program, which reads its command line or its page's address.
pub fn run() -> ExitCode {
    run_with(Twists::default())
}

/// The same program, commands and all, with twists of your own.
pub fn run_with(twists: Twists) -> ExitCode {
    cfg_select! {
        target_arch = "wasm32" => platform::host::run(CoilPlugin { twists, ..default() }),
        _ => cli::run(twists),
    }
}
