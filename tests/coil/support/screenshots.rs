//! Pictures of the windowless game, for a person to look at.
//!
//! `COIL_SCREENSHOTS=FOLDER` makes each game start the real renderer, and draw into an image when a
//! test asks. Without it nothing here runs.

use std::{
    env,
    fs::{self, File},
    path::PathBuf,
    sync::mpsc,
};

use bevy::{
    camera::{CameraUpdateSystems, RenderTarget},
    prelude::*,
    render::{
        RenderPlugin,
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};

use super::{Game, windowless};

/// So many frames are drawn before a picture is taken, since only a few of a screen's icons are
/// painted in each.
const FRAMES_TO_SETTLE: u32 = 12;

/// The folder that pictures go into, if any are wanted.
pub fn folder() -> Option<PathBuf> {
    env::var_os("COIL_SCREENSHOTS").map(PathBuf::from)
}

/// Whether the camera draws. It does so only for a picture, since drawing is slow.
#[derive(Resource, Default)]
struct IsDrawing(bool);

/// Adds the engine, with a renderer that needs no window.
pub(super) fn engine(app: &mut App) {
    app.add_plugins(windowless::engine().set(RenderPlugin {
        synchronous_pipeline_compilation: true,
        ..default()
    }));
    app.init_resource::<IsDrawing>()
        .add_systems(PostUpdate, follow_window.before(CameraUpdateSystems))
        .add_systems(Last, switch_camera);
}

/// Makes the camera draw into an image of the window's size.
fn follow_window(
    window: Single<&Window>,
    camera: Single<Entity, With<Camera>>,
    mut images: ResMut<Assets<Image>>,
    mut size: Local<UVec2>,
    mut commands: Commands,
) {
    if *size == window.physical_size() {
        return;
    }
    *size = window.physical_size();
    let image = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
    let target = RenderTarget::from(images.add(image));
    commands.entity(*camera).insert((target, IsDefaultUiCamera));
}

fn switch_camera(mut camera: Single<&mut Camera>, is_drawing: Res<IsDrawing>) {
    camera.is_active = is_drawing.0;
}

impl Game {
    /// Saves what the window would show as `NAME.png`. No time passes in the game.
    pub fn save_screenshot(&mut self, name: &str) {
        let folder = folder().expect("only a game with a renderer can be photographed");
        self.app.insert_resource(IsDrawing(true));
        for _ in 0..FRAMES_TO_SETTLE {
            self.frame_of(default());
        }

        let world = self.app.world_mut();
        let target = world
            .query::<&RenderTarget>()
            .single(world)
            .unwrap()
            .clone();
        let (sender, receiver) = mpsc::channel();
        let send = move |taken: On<ScreenshotCaptured>| sender.send(taken.image.clone()).unwrap();
        world.spawn(Screenshot(target)).observe(send);
        let image = loop {
            self.frame_of(default());
            if let Ok(image) = receiver.try_recv() {
                break image;
            }
        };
        self.app.insert_resource(IsDrawing(false));

        fs::create_dir_all(&folder).unwrap();
        let file = File::create(folder.join(format!("{name}.png"))).unwrap();
        let mut encoder = png::Encoder::new(file, image.width(), image.height());
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header().unwrap();
        writer.write_image_data(&image.data.unwrap()).unwrap();
    }
}
