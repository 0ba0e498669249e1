//! Hands out the images of pictures, and paints each only once for as long as it is in use.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};

use super::{Picture, raster};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<PaintedImages>();
}

/// The images that have been painted. It holds ids and not handles, so it keeps no image alive.
#[derive(Resource, Default)]
struct PaintedImages(HashMap<ImageKey, AssetId<Image>>);

/// What tells one painted image from another.
#[derive(PartialEq, Eq, Hash)]
struct ImageKey {
    picture: u64,
    height: u32,
}

impl ImageKey {
    fn new(picture: &Picture, height: u32) -> Self {
        Self {
            picture: picture.key,
            height,
        }
    }
}

/// A system parameter that turns a [`Picture`] into an `Image`.
#[derive(SystemParam)]
pub(crate) struct Painter<'w> {
    images: ResMut<'w, Assets<Image>>,
    painted: ResMut<'w, PaintedImages>,
}

impl Painter<'_> {
    /// Whether the image exists already, so that [`paint`](Self::paint) would have no work to do.
    pub fn has(&self, picture: &Picture, height: u32) -> bool {
        let id = self.painted.0.get(&ImageKey::new(picture, height));
        id.is_some_and(|&id| self.images.contains(id))
    }

    /// An image of the picture that is so many pixels high. All who ask for the same one share it.
    pub fn paint(&mut self, picture: &Picture, height: u32) -> Handle<Image> {
        let key = ImageKey::new(picture, height);
        if let Some(&id) = self.painted.0.get(&key)
            && let Some(image) = self.images.get_strong_handle(id)
        {
            return image;
        }

        // Bevy drops an image with its last handle, and those are forgotten here.
        self.painted.0.retain(|_, id| self.images.contains(*id));

        let image = self.images.add(raster::image(picture, height));
        self.painted.0.insert(key, image.id());
        image
    }
}
