//! The look of `locks`: a lock and its key match in colour, and in their number of dots.

use coil_rules::twists::{Key, Lock};

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "locks",
    icon: || pair_picture("things/lock", 0, GOLD),
    scene: Scene {
        map: "
            ......
            .k..x.
            ......
            .@....
            ......",
        bodies: &["DRRRR"],
    },
    moments: &[MomentEffect::sound(
        "unlock",
        &[
            note(11, 0.0, 0.05).rough(),
            note(10, 0.07, 0.12),
            note(13, 0.14, 0.3),
        ],
    )
    .with_ring(3.0)],
    plugin: Some(plugin),
};

const GOLD: u32 = 0xffcf5c;

fn plugin(app: &mut App) {
    app.add_systems(Update, draw_locks_and_keys.in_set(DrawingTwists));
}

fn draw_locks_and_keys(
    locks: Query<(Entity, &Lock), Changed<Lock>>,
    keys: Query<(Entity, &Key), Changed<Key>>,
    mut commands: Commands,
) {
    for (entity, lock) in &locks {
        let picture = pair_picture("things/lock", lock.pair, GOLD);
        commands
            .entity(entity)
            .insert(CustomPicture::new(picture, 1.0));
    }
    for (entity, key) in &keys {
        let picture = pair_picture("things/key", key.pair, GOLD);
        commands
            .entity(entity)
            .insert(CustomPicture::new(picture, 1.0));
    }
}
