//! A lock and its key, which match.

use coil_rules::twists::{Key, Lock};

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "locks",
    icon: || of_pair("things/lock", 0, GOLD),
    moments: &[Flourish::sound(
        "unlock",
        &[
            note(11, 0.0, 0.05).rough(),
            note(10, 0.07, 0.12),
            note(13, 0.14, 0.3),
        ],
    )
    .with_ring(3.0)],
    plugin: |app| _ = app.add_systems(Update, portray.in_set(Portraying)),
};

const GOLD: u32 = 0xffcf5c;

fn portray(
    things: Populated<(Entity, AnyOf<(&Lock, &Key)>), Or<(Changed<Lock>, Changed<Key>)>>,
    mut commands: Commands,
) {
    for (thing, (lock, key)) in things.iter() {
        let own = lock
            .map(|lock| ("things/lock", lock.pair))
            .or(key.map(|key| ("things/key", key.pair)));
        if let Some((picture, pair)) = own {
            commands
                .entity(thing)
                .insert(Portrait::new(of_pair(picture, pair, GOLD), 1.0));
        }
    }
}
