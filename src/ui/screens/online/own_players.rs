//! The name and skin of each player at this device, and the controls of the second.

use coil_rules::localization::Locale;

use crate::{
    input::{Bindings, Cluster, LastDevice},
    online::{Companion, LONGEST_NAME, PEOPLE_PER_DEVICE},
    rewards::{Achievements, SKINS},
    screen::OnlineMenu,
    session::{Seat, pads_in_order},
    storage::{Settings, Stored},
    ui::screens::{
        party::seat_name,
        prelude::*,
        typing::{Typed, start_typing, stop_typing},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit);
    for seat in 0..PEOPLE_PER_DEVICE {
        let menu = Menu::Online(OnlineMenu::Name(seat));
        let open = move |settings: Res<Stored<Settings>>, mut commands: Commands| {
            let name = settings.names.get(seat).map_or("", String::as_str);
            start_typing(
                &mut commands,
                name.chars().take(LONGEST_NAME).collect(),
                LONGEST_NAME,
                "",
            )
        };
        let describe =
            |name: Res<Typed>, locale: Res<Locale>| name.page_for_name("own-name", &locale);
        app.add_systems(OnEnter(menu), open)
            .add_systems(OnExit(menu), ((move || seat).pipe(rename), stop_typing))
            .add_menu(menu, describe);
    }
}

/// Each has the step that was taken.
#[derive(Event, Clone, Copy)]
enum EditOwn {
    Skin(usize, i32),
    Companion(i32),
}

fn rename(In(seat): In<usize>, typed: Res<Typed>, mut settings: ResMut<Stored<Settings>>) {
    let name = typed.text.trim().to_owned();
    if typed.is_done && typed.is_edited {
        settings.edit(move |settings| {
            settings.names.resize(PEOPLE_PER_DEVICE, String::new());
            settings.names[seat].clone_from(&name);
        });
    }
}

pub(super) fn items(
    facts: &Facts,
    (companion, earned): (&Companion, &Achievements),
    (bindings, device): (&Bindings, LastDevice),
) -> Vec<Item> {
    let of_player = |seat: usize, skin: Phrase| {
        let name = facts
            .settings
            .names
            .get(seat)
            .map(|name| wording::shortened(verbatim(name)));
        let step = move |commands: &mut Commands, by| commands.trigger(EditOwn::Skin(seat, by));
        let name = Item::link("own-name", Menu::Online(OnlineMenu::Name(seat)))
            .value(name.unwrap_or_default());
        let skin = Item::stepper("own-skin", skin, step);
        [
            name.id(format!("own-name-{}", seat + 1)),
            skin.id(format!("own-skin-{}", seat + 1)),
        ]
    };
    let controls = match companion.seat {
        None => "off".into(),
        _ => seat_name(&companion.seat, bindings, device),
    };
    let mut items = Vec::from(of_player(0, earned.skin(&facts.settings).name()));
    items.push(Item::stepper("companion", controls, |commands, by| {
        commands.trigger(EditOwn::Companion(by))
    }));
    if companion.seat.is_some() {
        items.extend(of_player(1, companion.skin.unwrap_or(&SKINS[0]).name()));
    }
    items
        .into_iter()
        .map(|item| item.group("room.here"))
        .collect()
}

fn edit(
    edit: On<EditOwn>,
    (earned, pads): (Res<Achievements>, Query<Entity, With<Gamepad>>),
    (mut settings, mut companion): (ResMut<Stored<Settings>>, ResMut<Companion>),
) {
    match *edit {
        EditOwn::Skin(seat, by) => {
            let worn = [earned.skin(&settings), companion.skin.unwrap_or(&SKINS[0])][seat];
            let skins = Vec::from_iter(SKINS.iter().filter(|skin| earned.meets(skin.goal)));
            let at = skins
                .iter()
                .position(|skin| skin.id == worn.id)
                .unwrap_or(0);
            let next = skins[cycle(at, by, skins.len())];
            match seat {
                0 => settings.edit(move |settings| settings.skin = Some(next.id.into())),
                _ => companion.skin = Some(next),
            }
        }
        EditOwn::Companion(by) => {
            // The latest pad, since with two the first player is likely to hold the first.
            let pad = pads_in_order(pads)
                .pop()
                .map(|pad| Seat::Pad { pad: Some(pad) });
            let seats = [Cluster::Wasd, Cluster::Ijkl]
                .map(Seat::Keys)
                .into_iter()
                .chain(pad);
            let choices = Vec::from_iter([None].into_iter().chain(seats.map(Some)));
            let at = choices
                .iter()
                .position(|seat| *seat == companion.seat)
                .unwrap_or(0);
            companion
                .seat
                .clone_from(&choices[cycle(at, by, choices.len())]);
        }
    }
}
