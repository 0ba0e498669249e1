//! The items that share a run, a table or a level, and the page that asks for the player's name the
//! first time that a run of theirs is shared.

use std::sync::Arc;

use coil_rules::{
    ids::random_number,
    localization::Locale,
    replay::{PlayerName, Replay, Sender, SignedRun},
};

use super::{
    friends::table_to_share,
    prelude::*,
    typing::{describe_typing, stop_typing},
};
use crate::{
    input::{TextKind, Typed},
    platform::{Request, WebAddress},
    storage::{Contest, Settings, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WaitingForName>()
        .add_systems(OnEnter(Menu::OwnName), start_typing_name)
        .add_systems(OnExit(Menu::OwnName), (save_name, stop_typing))
        .add_menu(Menu::OwnName, describe_typing);
}

/// Something to share that has the player's name in it.
#[derive(Clone)]
enum OwnRuns {
    /// One run, with the words to put above its link.
    One {
        preface: Phrase,
        replay: Arc<Replay>,
    },
    /// Everyone's best in a contest, with the contest's title.
    Table(Contest, Phrase),
}

/// What is to be shared once the player has given a name.
#[derive(Resource, Default)]
struct WaitingForName(Option<OwnRuns>);

/// A code, or why there is none, with the words to put above it.
pub(super) struct ToCopy {
    pub preface: Phrase,
    pub code: Result<String, Phrase>,
}

impl Facts<'_> {
    /// Makes an item that copies a link to a replay, which is signed if its author is known.
    pub fn share_replay(&self, replay: Arc<Replay>, author: Author) -> Item {
        // A round of a match names all its players, and is no challenge to beat.
        if !replay.names.is_empty() {
            let item = self.share_code(move || encode(&replay, None));
            return item.label("match.share");
        }
        match author {
            Author::You => self.share_own_run(Phrase::Empty, replay),
            Author::Friend(sender) => self.share_code(move || encode(&replay, Some(&sender))),
            Author::Unknown => self.share_code(move || encode(&replay, None)),
        }
    }

    /// Makes an item that copies a link to a run of the player's, under some words.
    pub fn share_own_run(&self, preface: Phrase, replay: Arc<Replay>) -> Item {
        share_item(self.copy_label(), OwnRuns::One { preface, replay })
    }

    /// Makes an item that copies a link to any code. `encode` makes it when the item is chosen.
    pub fn share_code(
        &self,
        encode: impl Fn() -> Result<String, Phrase> + Send + Sync + 'static,
    ) -> Item {
        Item::action(self.copy_label(), move |commands| {
            let preface = Phrase::Empty;
            let code = encode();
            commands.run_system_cached_with(copy_to_clipboard, ToCopy { preface, code });
        })
    }

    fn copy_label(&self) -> &'static str {
        if self.has_web_address() {
            "copy-link"
        } else {
            "copy-code"
        }
    }
}

/// Makes an item that copies one link with everyone's best in a contest.
pub(super) fn share_table(contest: Contest, title: Phrase) -> Item {
    share_item("share-table", OwnRuns::Table(contest, title))
}

fn share_item(label: &'static str, runs: OwnRuns) -> Item {
    Item::action(label, move |commands| {
        commands.run_system_cached_with(share_or_ask_name, runs.clone());
    })
}

fn encode(replay: &Replay, sender: Option<&Sender>) -> Result<String, Phrase> {
    let replay = replay.encode().map_err(|error| error.phrase())?;
    let Some(sender) = sender.cloned() else {
        return Ok(replay);
    };
    SignedRun::encode(&[SignedRun { sender, replay }]).map_err(|error| error.phrase())
}

/// Shares at once, unless the player has neither a name nor shared without one before.
fn share_or_ask_name(
    In(runs): In<OwnRuns>,
    mut settings: ResMut<Stored<Settings>>,
    mut waiting: ResMut<WaitingForName>,
    mut commands: Commands,
) {
    // Another window may have drawn an id since.
    if settings.player_id.is_none() {
        settings.sync();
    }
    if settings.player_id.is_none() && settings.name(0).is_none() {
        waiting.0 = Some(runs);
        commands.trigger(Navigate::Open(Menu::OwnName));
    } else {
        draw_id(&mut settings);
        commands.run_system_cached_with(sign_and_copy, runs);
    }
}

/// Gives the player an id, unless they have one.
fn draw_id(settings: &mut Stored<Settings>) {
    if settings.player_id.is_none() {
        let id = random_number() as u32;
        settings.edit(move |settings| settings.player_id = settings.player_id.or(Some(id)));
    }
}

fn sign_and_copy(In(runs): In<OwnRuns>, facts: Facts, mut commands: Commands) {
    let sender = Sender {
        id: facts.settings.player_id.unwrap_or_default(),
        name: PlayerName::clean(facts.settings.name(0).unwrap_or_default()),
    };
    let to_copy = match runs {
        OwnRuns::One { preface, replay } => ToCopy {
            preface,
            code: encode(&replay, Some(&sender)),
        },
        OwnRuns::Table(contest, title) => table_to_share(contest, title, &sender, &facts),
    };
    commands.run_system_cached_with(copy_to_clipboard, to_copy);
}

/// Copies a link, or the bare code if the address of the web build is not known. This is a system
/// because an item has only `Commands`, and the preface has to be put into the player's language.
fn copy_to_clipboard(
    In(to_copy): In<ToCopy>,
    address: Res<WebAddress>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let code = match to_copy.code {
        Ok(code) => code,
        Err(reason) => {
            commands.notify(phrase!("cannot-copy", reason));
            return;
        }
    };
    let mut text = match &address.0 {
        Some(address) => format!("{address}#{code}"),
        None => code,
    };
    if !to_copy.preface.is_empty() {
        text = format!("{}\n{text}", locale.say(&to_copy.preface));
    }
    commands.trigger(Request::Copy(text));
}

/// Joins the lines of a preface.
pub(super) fn lines_of_text(lines: impl IntoIterator<Item = Phrase>) -> Phrase {
    Phrase::list("list-lines", lines)
}

fn start_typing_name(settings: Res<Stored<Settings>>, mut commands: Commands) {
    let name = settings.name(0).unwrap_or_default();
    Typed::new("own-name.ask", TextKind::Name, name, PlayerName::LONGEST).start(&mut commands);
}

/// Stores the name and shares what has waited for it, if the player has chosen Done.
fn save_name(
    typed: Res<Typed>,
    mut settings: ResMut<Stored<Settings>>,
    mut waiting: ResMut<WaitingForName>,
    mut commands: Commands,
) {
    let to_share = waiting.0.take();
    if !typed.is_done {
        return;
    }
    let name = PlayerName::clean(&typed.text);
    settings.edit(move |settings| settings.set_name(0, &name));
    if let Some(runs) = to_share {
        draw_id(&mut settings);
        commands.run_system_cached_with(sign_and_copy, runs);
    }
}
