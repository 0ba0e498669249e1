//! What the host chooses for the room. Guests see the same items, and cannot change them.

use coil_rules::{
    catalog::{CLASSIC, Catalog, Listing},
    mode::{Mix, Mode},
};

use crate::{
    online::{Membership, Setup, Strength, TO_ROOM, Visit, online_rules},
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
    let in_lobby = || in_state(ROOM).or_else(in_state(MIX));
    let follow = (
        set_up_new_room.run_if(resource_exists_and_changed::<Visit>),
        show_board.run_if(
            in_lobby()
                .and_eager(resource_exists_and_changed::<Visit>.or_eager(state_changed::<Menu>)),
        ),
    );
    app.add_systems(Update, follow.chain().before(Ui::Prompt))
        .add_menu(MIX, describe_mix)
        .add_observer(edit_mix.run_if(in_lobby()))
        .add_observer(edit_room);
}

/// Each choice has the step that was taken.
#[derive(Event, Clone, Copy)]
enum EditRoom {
    Bot(usize, i32),
    WinsNeeded(i32),
    Start,
}

fn board_of(mix: &Mix, facts: &Facts) -> Result<Mode, Phrase> {
    mix.on(
        &facts
            .catalog
            .chosen(&mix.board, &facts.settings.choices)?
            .mode,
        &facts.catalog.twists.0,
    )
}

fn round_of(membership: &Membership, facts: &Facts) -> Result<Mode, Phrase> {
    let board = membership
        .setup()
        .ok_or("room.connecting")?
        .board(&facts.catalog.twists)?;
    online_rules(&board, membership.room.players().len())
}

/// Every mode with snakes. One that comes with a twist is that twist on any board.
fn boards(catalog: &Catalog) -> Vec<&str> {
    let is_board =
        |own: &&Listing| !own.is_of_twist() && own.mode.as_ref().is_ok_and(Mode::has_snakes);
    catalog
        .boards()
        .filter(is_board)
        .map(|listing| listing.id.as_str())
        .collect()
}

/// A host who has taken over may lack the board of the one before.
fn own_mix(setup: &Setup, facts: &Facts) -> Mix {
    let mut mix = setup.mix.clone();
    if !boards(&facts.catalog).contains(&&*mix.board) {
        mix.board = CLASSIC.into();
    }
    mix
}

fn set_up_new_room(mut visit: ResMut<Visit>, facts: Facts) {
    if visit.membership.is_host()
        && visit.membership.setup().is_none()
        && let Ok(setup) = board_of(&Mix::default(), &facts).and_then(|board| Setup::new(&board))
    {
        visit.membership.set_up(setup);
    }
}

fn show_board(visit: If<Res<Visit>>, facts: Facts, mut commands: Commands) {
    let classic = || board_of(&Mix::default(), &facts);
    if let Ok(mode) = round_of(&visit.membership, &facts).or_else(|_| classic()) {
        commands.trigger(ShowBehindMenus(mode, None));
    }
}

pub(super) fn start_item(membership: &Membership, label: &'static str, facts: &Facts) -> Item {
    let (room, count) = (&membership.room, membership.room.players().len());
    if !membership.is_host() || room.is_playing() {
        let host = room.people().next().filter(|_| !room.is_playing());
        let words = host.map_or("room.playing".into(), |host| {
            phrase!("room.waiting", name = host.name(0))
        });
        return Item::new("room.wait").value(words).id(label);
    }
    let obstacle = match round_of(membership, facts) {
        _ if count < 2 => Some("room.too-few".into()),
        rules => rules.err().map(|reason| phrase!("start.failed", reason)),
    };
    let start = Item::action(label, move |commands| match obstacle.clone() {
        None => commands.trigger(EditRoom::Start),
        Some(reason) => commands.notify(reason),
    });
    start.value(phrase!("start.players", count))
}

fn choice<E>(
    membership: &Membership,
    item: Item,
    edit: impl Fn(i32) -> E + Send + Sync + 'static,
) -> Item
where
    E: for<'a> Event<Trigger<'a>: Default>,
{
    match membership.is_host() {
        true => Item::stepper(item.label, item.value, move |commands, by| {
            commands.trigger(edit(by))
        }),
        false => item,
    }
}

pub(super) fn bot_item(membership: &Membership, seat: usize, name: Phrase) -> Item {
    let bot = membership.setup().and_then(|setup| setup.bots[seat]);
    let named = |bot: Strength| phrase!("seat.bot", name = wording::name_of("bot", bot.name()));
    let item = Item::new(name).value(bot.map_or("seat.empty".into(), named));
    choice(membership, item, move |by| EditRoom::Bot(seat, by))
}

pub(super) fn rules_items(membership: &Membership, facts: &Facts) -> Vec<Item> {
    let Some(setup) = membership.setup() else {
        return Vec::new();
    };
    let rules = setup.board(&facts.catalog.twists).unwrap_or_default();
    // With twists the rules are called a mix, and the board has only its id to go by.
    let listed = facts
        .catalog
        .setup(&setup.mix.board)
        .ok()
        .filter(|_| !setup.mix.twists.is_empty());
    let board = wording::shortened(listed.map_or(rules.title(), |own| own.mode.title()));
    let twists = if membership.is_host() {
        Item::link("option-twists", MIX)
    } else {
        Item::new("option-twists")
    };
    let wins = Item::new("wins-needed").value(setup.wins_needed.clamp(1, MOST_WINS));
    vec![
        choice(
            membership,
            Item::new("party-board").value(board),
            EditMix::Board,
        ),
        twists.value(wording::twists(&rules.twists)),
        choice(membership, wins, EditRoom::WinsNeeded),
    ]
}

fn describe_mix(visit: Option<Res<Visit>>, facts: Facts, mut commands: Commands) -> Page {
    let host = visit
        .as_ref()
        .map(|visit| &visit.membership)
        .filter(|own| own.is_host());
    match host.and_then(|host| Some((host, host.setup()?))) {
        Some((host, setup)) => page_for(
            &own_mix(setup, &facts),
            start_item(host, "start", &facts),
            &facts,
        ),
        None => {
            commands.trigger(TO_ROOM);
            Page::new("room", 0.72)
        }
    }
}

fn edit_mix(
    edit: On<EditMix>,
    (facts, mut visit, mut seeds): (Facts, If<ResMut<Visit>>, ResMut<Seeds>),
    mut commands: Commands,
) {
    let membership = &mut visit.membership;
    let Some(setup) = membership
        .setup()
        .filter(|_| !matches!(*edit, EditMix::Nothing))
    else {
        return;
    };
    let rules = |mix: &Mix| {
        let board = board_of(mix, &facts)?;
        setup.clone().on(&board)?;
        online_rules(&board, membership.room.players().len())
    };
    let old = own_mix(setup, &facts);
    let mix = match *edit {
        EditMix::Board(by) => next_board(&old, by, &rules, &boards(&facts.catalog)),
        other => {
            other
                .edited(&old, &rules, &facts.catalog, &mut seeds, &mut commands)
                .0
        }
    };
    if let Ok(mut setup) = board_of(&mix, &facts).and_then(|board| setup.clone().on(&board)) {
        setup.mix = mix;
        membership.set_up(setup);
    }
}

fn edit_room(edit: On<EditRoom>, mut visit: If<ResMut<Visit>>, mut seeds: ResMut<Seeds>) {
    let Some(mut setup) = visit.membership.setup().cloned() else {
        return;
    };
    match *edit {
        EditRoom::Start => return visit.membership.start_round(seeds.deal()),
        EditRoom::Bot(seat, by) => {
            let choices = Vec::from_iter([None].into_iter().chain(Strength::ALL.map(Some)));
            let at = choices
                .iter()
                .position(|&own| own == setup.bots[seat])
                .unwrap_or(0);
            setup.bots[seat] = choices[cycle(at, by, choices.len())];
        }
        EditRoom::WinsNeeded(by) => {
            setup.wins_needed = step_wins_needed(setup.wins_needed.clamp(1, MOST_WINS), by)
        }
    }
    visit.membership.set_up(setup);
}
