//! Makes Coil's font the engine's default, so that no text has to name it.

use bevy::prelude::*;

use crate::assets;

pub(super) fn plugin(app: &mut App) {
    let font: Handle<Font> = app.world().load_asset(assets::path("fonts/CoilRounded-Bold.ttf"));
    let make_default = move |mut events: MessageReader<AssetEvent<Font>>,
                             mut fonts: ResMut<Assets<Font>>| {
        if events.read().any(|event| event.is_loaded_with_dependencies(&font))
            && let Some(loaded) = fonts.get(&font).cloned()
        {
            fonts.insert(AssetId::default(), loaded).expect("the default id is always valid");
        }
    };
    app.add_systems(Update, make_default.run_if(on_message::<AssetEvent<Font>>));
}
