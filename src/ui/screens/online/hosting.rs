//! The lobby's items for what the host chooses: the board, its twists, the bots and the wins needed.
//!
//! The other members see the same items, and cannot change them.

use coil_rules::{
    catalog::{CLASSIC, Catalog},
    mode::{Mix, Mode},
};

use super::readiness::ready_item;
use crate::{
    online::{CurrentRoom, Membership, Setup, Strength, TO_ROOM, online_rules},
    screen::OnlineMenu,
    session::{
        Seeds,
        kinds::{ShowBehindMenus, party::MOST_WINS},
    },
    ui::{
        Ui,
        screens::{
            mix::{EditMix, next_board, page_for},
            party::step_wins_needed,
            prelude::*,
        },
    },
};

const ROOM: Menu = Menu::Online(OnlineMenu::Room);
const MIX: Menu = Menu::Online(OnlineMenu::Mix);

pub(super) fn plugin(app: &mut App) {
    // These are eager so that each condition runs in every frame, and none reports an old change
    // late.
    let room_or_menu_changed =
        resource_exists_and_changed::<CurrentRoom>.or_eager(state_changed::<Menu>);
    app.add_systems(
        Update,
        (
            set_up_new_room.run_if(resource_exists_and_changed::<CurrentRoom>),
            show_board.run_if(is_in_lobby.and_eager(room_or_menu_changed)),
        )
            .chain()
            .before(Ui::Prompt),
    )
    .add_menu(MIX, describe_mix)
    .add_observer(edit_mix.run_if(is_in_lobby))
    .add_observer(edit_room);
}

/// Whether the lobby is open, or its page of twists.
fn is_in_lobby(menu: Option<Res<State<Menu>>>) -> bool {
    menu.is_some_and(|menu| *menu == ROOM || *menu == MIX)
}

/// A choice that the host has made in the lobby. Each `by` is the step of a stepper item.
#[derive(Event, Clone, Copy)]
enum EditRoom {
    Bot { seat: usize, by: i32 },
    WinsNeeded { by: i32 },
}

/// Makes a mix into a board with its twists, using the options that the player has chosen for that
/// board.
fn board_of(mix: &Mix, facts: &Facts) -> Result<Mode, Phrase> {
    let chosen = facts.catalog.chosen(&mix.board, &facts.settings.choices)?;
    mix.on(&chosen.mode, &facts.catalog.twists.0)
}

/// Returns the mode of a round that started now, or the reason why none can start.
pub(super) fn next_round_mode(membership: &Membership, facts: &Facts) -> Result<Mode, Phrase> {
    let setup = membership.setup().ok_or("room.connecting")?;
    let board = setup.board(&facts.catalog.twists)?;
    online_rules(&board, membership.room.players().len())
}

/// Lists the ids of the boards that a host can choose, which are the modes with snakes. A mode that
/// only shows off a twist is left out, since that twist can be switched on for any board.
fn board_ids(catalog: &Catalog) -> Vec<&str> {
    let mut ids = Vec::new();
    for listing in catalog.boards() {
        if !listing.is_of_twist() && listing.mode.as_ref().is_ok_and(Mode::has_snakes) {
            ids.push(listing.id.as_str());
        }
    }
    ids
}

/// Returns the room's mix for this device to edit. A host who has taken over may not have the board
/// that the last one chose, and goes on from Classic.
fn editable_mix(setup: &Setup, facts: &Facts) -> Mix {
    let mut mix = setup.mix.clone();
    if !board_ids(&facts.catalog).contains(&mix.board.as_str()) {
        mix.board = CLASSIC.into();
    }
    mix
}

/// Has whoever made the room give it the default setup.
fn set_up_new_room(mut current_room: ResMut<CurrentRoom>, facts: Facts) {
    let membership = &current_room.membership;
    if !current_room.is_founder || !membership.is_host() || membership.setup().is_some() {
        return;
    }
    if let Ok(board) = board_of(&Mix::default(), &facts)
        && let Ok(setup) = Setup::new(&board)
    {
        current_room.membership.set_up(setup);
    }
}

/// Shows the next round's board behind the lobby, or the default board while there is none.
fn show_board(current_room: If<Res<CurrentRoom>>, facts: Facts, mut commands: Commands) {
    let mode = next_round_mode(&current_room.membership, &facts)
        .or_else(|_| board_of(&Mix::default(), &facts));
    if let Ok(mode) = mode {
        commands.trigger(ShowBehindMenus(mode, None));
    }
}

/// Makes a stepper for the host. Anyone else gets an item that only shows the value.
fn host_stepper(
    membership: &Membership,
    label: impl Into<Phrase>,
    value: impl Into<Phrase>,
    step: impl Fn(&mut Commands, i32) + Send + Sync + 'static,
) -> Item {
    if membership.is_host() {
        Item::stepper(label, value, step)
    } else {
        Item::new(label).value(value)
    }
}

/// Makes the item for a seat that no person has, which the host can give to a bot.
pub(super) fn bot_item(membership: &Membership, seat: usize, name: Phrase) -> Item {
    let value = match membership.setup().and_then(|setup| setup.bots[seat]) {
        Some(bot) => phrase!("seat.bot", name = wording::name_of("bot", bot.name())),
        None => "seat.empty".into(),
    };
    host_stepper(membership, name, value, move |commands, by| {
        commands.trigger(EditRoom::Bot { seat, by });
    })
}

/// Makes the items for the board, its twists, and the wins that a match needs.
pub(super) fn rules_items(membership: &Membership, facts: &Facts) -> Vec<Item> {
    let Some(setup) = membership.setup() else {
        return Vec::new();
    };
    let rules = setup.board(&facts.catalog.twists).unwrap_or_default();

    // Rules with twists bear the title of a mix, so the board's own is looked up by its id.
    let title = match facts.catalog.setup(&setup.mix.board) {
        Ok(listed) if !setup.mix.twists.is_empty() => listed.mode.title(),
        _ => rules.title(),
    };
    let title = wording::shortened(title);
    let board = host_stepper(membership, "party-board", title, |commands, by| {
        commands.trigger(EditMix::Board(by));
    });

    let twists = if membership.is_host() {
        Item::link("option-twists", MIX)
    } else {
        Item::new("option-twists")
    };

    let wins_needed = setup.wins_needed.clamp(1, MOST_WINS);
    let wins = host_stepper(membership, "wins-needed", wins_needed, |commands, by| {
        commands.trigger(EditRoom::WinsNeeded { by });
    });

    vec![board, twists.value(wording::twists(&rules.twists)), wins]
}

/// Shows the page of twists. A device that is no longer the host is sent back to the lobby.
fn describe_mix(
    current_room: Option<Res<CurrentRoom>>,
    facts: Facts,
    mut commands: Commands,
) -> Page {
    if let Some(current) = current_room
        && current.membership.is_host()
        && let Some(setup) = current.membership.setup()
    {
        let start = ready_item(&current.membership, "start", &facts);
        return page_for(&editable_mix(setup, &facts), start, &facts);
    }
    commands.trigger(TO_ROOM);
    Page::new("room", 0.72)
}

/// Changes the board or its twists, and sends the new setup to the room.
fn edit_mix(
    edit: On<EditMix>,
    facts: Facts,
    mut current_room: If<ResMut<CurrentRoom>>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let membership = &mut current_room.membership;
    if matches!(*edit, EditMix::ShowBoard) {
        return;
    }
    let Some(setup) = membership.setup() else {
        return;
    };

    // This turns a mix into its mode, and fails if that is too large to send or cannot be played.
    // The functions below call it to test each mix that they consider.
    let rules = |mix: &Mix| {
        let board = board_of(mix, &facts)?;
        setup.with_board(&board)?;
        online_rules(&board, membership.room.players().len())
    };
    let old = editable_mix(setup, &facts);
    let mix = if let EditMix::Board(by) = *edit {
        next_board(&old, by, &rules, &board_ids(&facts.catalog))
    } else {
        let (mix, _mode) = edit.edited(&old, &rules, &facts.catalog, &mut seeds, &mut commands);
        mix
    };

    if let Ok(board) = board_of(&mix, &facts)
        && let Ok(mut setup) = setup.with_board(&board)
    {
        setup.mix = mix;
        membership.set_up(setup);
    }
}

fn edit_room(edit: On<EditRoom>, mut current_room: If<ResMut<CurrentRoom>>) {
    let Some(mut setup) = current_room.membership.setup().cloned() else {
        return;
    };
    let membership = &mut current_room.membership;
    match *edit {
        EditRoom::Bot { seat, by } => {
            setup.bots[seat] = step_bot(setup.bots[seat], by);
            membership.set_up(setup);
        }
        EditRoom::WinsNeeded { by } => {
            setup.wins_needed = step_wins_needed(setup.wins_needed.clamp(1, MOST_WINS), by);
            membership.set_up(setup);
        }
    }
}

/// Steps a seat through being empty and having a bot of each strength.
fn step_bot(bot: Option<Strength>, by: i32) -> Option<Strength> {
    let mut choices = vec![None];
    choices.extend(Strength::ALL.map(Some));
    let current = choices.iter().position(|&choice| choice == bot);
    choices[cycle(current.unwrap_or(0), by, choices.len())]
}
