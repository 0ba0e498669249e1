//! The lobby's items for the players at this device: their names and skins, and the second one's
//! controls.

use bevy::ecs::system::SystemParam;
use coil_rules::{localization::Locale, replay::PlayerName};

use crate::{
    input::{Bindings, Cluster, LastDevice, TextKind, Typed},
    online::{PEOPLE_PER_DEVICE, SecondPlayer, made_up_name},
    rewards::{Achievements, SKINS, Skin},
    screen::OnlineMenu,
    session::{Seat, pads_in_order},
    storage::{Settings, Stored},
    ui::screens::{
        party::seat_name,
        prelude::*,
        typing::{describe_typing, stop_typing},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step_skin).add_observer(step_controls);

    // Each player has a menu for their name. `pipe` hands the same systems the seat that it is for.
    for seat in 0..PEOPLE_PER_DEVICE {
        let menu = Menu::Online(OnlineMenu::Name(seat));
        let this_seat = move || seat;
        app.add_systems(OnEnter(menu), this_seat.pipe(start_typing_name))
            .add_systems(OnExit(menu), (this_seat.pipe(save_name), stop_typing))
            .add_menu(menu, describe_typing);
    }
}

/// Steps the skin of the first or the second player at this device.
#[derive(Event, Clone, Copy)]
struct StepSkin {
    seat: usize,
    by: i32,
}

/// Steps the second player's controls. One of the choices is to have no second player.
#[derive(Event, Clone, Copy)]
struct StepControls {
    by: i32,
}

/// The resources that these items are made from, beside the settings.
#[derive(SystemParam)]
pub(super) struct OwnPlayers<'w> {
    second_player: Res<'w, SecondPlayer>,
    /// These say whether the first player has earned the skin that the settings name.
    achievements: Res<'w, Achievements>,
    /// These two decide what the second player's controls are called.
    bindings: Res<'w, Bindings>,
    last_device: Res<'w, LastDevice>,
}

impl OwnPlayers<'_> {
    pub fn items(&self, settings: &Settings) -> Vec<Item> {
        let mut items = vec![
            name_item(0, settings),
            skin_item(0, self.achievements.skin(settings)),
            self.controls_item(),
        ];
        if self.second_player.seat.is_some() {
            items.push(name_item(1, settings));
            items.push(skin_item(1, self.second_player.skin()));
        }
        items
            .into_iter()
            .map(|item| item.group("room.here"))
            .collect()
    }

    fn controls_item(&self) -> Item {
        let seat = &self.second_player.seat;
        let controls = if seat.is_some() {
            seat_name(seat, &self.bindings, *self.last_device)
        } else {
            "off".into()
        };
        Item::stepper("companion", controls, |commands, by| {
            commands.trigger(StepControls { by });
        })
    }
}

fn name_item(seat: usize, settings: &Settings) -> Item {
    let name = match settings.names.get(seat) {
        Some(name) => wording::shortened(verbatim(name)),
        None => Phrase::Empty,
    };
    Item::link("own-name", Menu::Online(OnlineMenu::Name(seat)))
        .value(name)
        .id(format!("own-name-{}", seat + 1))
}

fn skin_item(seat: usize, skin: &Skin) -> Item {
    let stepper = Item::stepper("own-skin", skin.name(), move |commands, by| {
        commands.trigger(StepSkin { seat, by });
    });
    stepper.id(format!("own-skin-{}", seat + 1))
}

/// Starts with the player's name, or offers a made-up one to a player who has none.
fn start_typing_name(
    In(seat): In<usize>,
    settings: Res<Stored<Settings>>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let name = match settings.name(seat) {
        Some(name) => name.to_owned(),
        None => made_up_name(&locale),
    };
    Typed::new("own-name.ask", TextKind::Name, &name, PlayerName::LONGEST).start(&mut commands);
}

/// Stores the typed name as its menu closes, if the player has chosen Done. Whoever has no name
/// gets one in any case, so that nobody is asked twice.
fn save_name(
    In(seat): In<usize>,
    typed: Res<Typed>,
    locale: Res<Locale>,
    mut settings: ResMut<Stored<Settings>>,
) {
    let mut name = PlayerName::clean(&typed.text);
    let is_chosen = typed.is_done && !name.is_empty();
    if !is_chosen && settings.name(seat).is_some() {
        return;
    }
    if name.is_empty() || (typed.is_edited && !typed.is_done) {
        name = made_up_name(&locale);
    }
    settings.edit(move |settings| settings.set_name(seat, &name));
}

/// Changes a player's skin. The first player's is the one in the settings, and the second's is
/// stored with the room.
fn step_skin(
    step: On<StepSkin>,
    achievements: Res<Achievements>,
    mut settings: ResMut<Stored<Settings>>,
    mut second_player: ResMut<SecondPlayer>,
) {
    if step.seat == 0 {
        let skin = next_skin(achievements.skin(&settings), step.by, &achievements);
        settings.edit(move |settings| settings.skin = Some(skin.id.into()));
    } else {
        let skin = next_skin(second_player.skin(), step.by, &achievements);
        second_player.skin = Some(skin.id.into());
    }
}

/// Steps through the skins that have been earned.
fn next_skin(worn: &Skin, by: i32, achievements: &Achievements) -> &'static Skin {
    let earned: Vec<&Skin> = SKINS
        .iter()
        .filter(|skin| achievements.meets(skin.goal))
        .collect();
    let current = earned.iter().position(|skin| skin.id == worn.id);
    earned[cycle(current.unwrap_or(0), by, earned.len())]
}

fn step_controls(
    step: On<StepControls>,
    pads: Query<Entity, With<Gamepad>>,
    mut second_player: ResMut<SecondPlayer>,
) {
    let mut choices = vec![
        None,
        Some(Seat::Keys(Cluster::Wasd)),
        Some(Seat::Keys(Cluster::Ijkl)),
    ];
    // Only the latest pad is offered, since with two the first player is likely to hold the first.
    if let Some(pad) = pads_in_order(pads).pop() {
        choices.push(Some(Seat::Pad { pad: Some(pad) }));
    }

    let current = choices.iter().position(|seat| *seat == second_player.seat);
    let next = cycle(current.unwrap_or(0), step.by, choices.len());
    second_player.seat = choices[next].clone();
}
