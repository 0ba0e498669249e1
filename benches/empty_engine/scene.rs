//! What the empty engine shows: a camera, a sprite and a line of text in Coil's font.

use bevy::prelude::*;

const FONT: &[u8] = include_bytes!("../../assets/fonts/CoilRounded-Bold.ttf");

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// Tells `index.html` that the engine has started.
    fn announce();
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_scene);
}

fn spawn_scene(mut fonts: ResMut<Assets<Font>>, mut commands: Commands) {
    let font = fonts.add(Font::from_bytes(FONT.to_vec()));
    commands.spawn((Camera2d, Msaa::Off));
    commands.spawn(Sprite::from_color(Color::WHITE, Vec2::splat(100.0)));
    commands.spawn((
        Text::new("A line of text"),
        TextFont {
            font: font.into(),
            ..default()
        },
    ));

    #[cfg(target_arch = "wasm32")]
    announce();
}
