//! The menu in which a friend is renamed or removed.

use coil_rules::replay::PlayerName;

use crate::{
    input::{TextKind, Typed},
    storage::{Friends, Stored, name_or_friend},
    ui::screens::{
        prelude::*,
        question::Question,
        typing::{describe_typing, stop_typing},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Friend, describe)
        .add_systems(OnEnter(Menu::FriendName), start_typing_name)
        .add_systems(OnExit(Menu::FriendName), (rename, stop_typing))
        .add_menu(Menu::FriendName, describe_typing);
}

/// The id of the friend whom the menu shows.
#[derive(Resource, Clone)]
struct ShownFriend(u32);

pub(super) fn link(id: u32, facts: &Facts) -> Item {
    let count = facts.friends.friends[&id].runs.len();
    Item::link_with(facts.friends.name_of(id), Menu::Friend, ShownFriend(id))
        .id(format!("friend-{id}"))
        .value(phrase!("labelled", label = "import.runs", value = count))
}

fn describe(friends: Res<Stored<Friends>>, shown: Res<ShownFriend>) -> Page {
    let id = shown.0;
    // Another window may have removed them.
    let Some(friend) = friends.friends.get(&id) else {
        return Page {
            items: vec![main_menu()],
            ..Page::new("friends.removed", 0.4)
        };
    };

    let mut lines = vec![friends.name_of(id)];
    if friend.nickname.is_some() {
        let name = name_or_friend(&PlayerName::clean(&friend.name));
        lines.push(phrase!("friends.signs-as", name));
    }
    let remove = Item::action("remove-friend", move |commands| {
        commands.run_system_cached_with(remove, id);
    });
    let asked = phrase!("remove-friend.question", name = friends.name_of(id));
    let question = Question::new("remove-friend", [asked])
        .answer(Item::new("cancel"))
        .answer(remove);
    let items = vec![
        Item::link("rename-level", Menu::FriendName).id("rename-friend"),
        question.into_item("remove-friend"),
    ];
    Page {
        items,
        ..Page::new("friends.unnamed", 0.5)
    }
    .saying(lines)
}

fn remove(In(id): In<u32>, mut friends: ResMut<Stored<Friends>>, mut commands: Commands) {
    friends.edit(move |friends| {
        friends.friends.remove(&id);
    });
    commands.trigger(Navigate::Back);
    commands.notify("friends.removed");
}

fn start_typing_name(
    friends: Res<Stored<Friends>>,
    shown: Res<ShownFriend>,
    mut commands: Commands,
) {
    let name = friends
        .friends
        .get(&shown.0)
        .map(|friend| friend.shown_name());
    let name = name.unwrap_or_default();
    Typed::new("own-name", TextKind::Name, &name, PlayerName::LONGEST).start(&mut commands);
}

/// Gives the friend the name that was typed. With an empty one, they go by their own again.
fn rename(typed: Res<Typed>, shown: Res<ShownFriend>, mut friends: ResMut<Stored<Friends>>) {
    if !typed.is_done || !typed.is_edited {
        return;
    }
    let id = shown.0;
    let name = PlayerName::clean(&typed.text);
    friends.edit(move |friends| {
        if let Some(friend) = friends.friends.get_mut(&id) {
            friend.nickname = (!name.is_empty()).then(|| name.clone());
        }
    });
}
