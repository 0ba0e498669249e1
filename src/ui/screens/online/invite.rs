//! The page that invites a friend. It shows the room's code, and its link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::{
    online::{CurrentRoom, TO_ROOM},
    picture::Shape,
    platform::{Request, WebAddress},
    screen::OnlineMenu,
    ui::screens::prelude::*,
};

/// The blank border that a scanner needs, in modules, which are a QR code's small squares.
const MARGIN: i32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Online(OnlineMenu::Invite), describe);
}

fn describe(
    current_room: Option<Res<CurrentRoom>>,
    address: Res<WebAddress>,
    mut commands: Commands,
) -> Page {
    let Some(current_room) = current_room.filter(|current| current.error.is_none()) else {
        commands.trigger(TO_ROOM);
        return Page::new("room", 0.72);
    };
    let link = current_room.link(address.0.as_deref());

    // A phone's camera can open a web page, but not a `ws://` address.
    let picture = if link.starts_with("http") {
        qr_code(&link)
    } else {
        None
    };
    let how = if picture.is_some() {
        "invite.scan"
    } else {
        "invite.no-page"
    };
    let copy = Item::event("invite.copy", Request::Copy(link));
    Page {
        picture,
        items: vec![copy.note(how).with_icon("icons/share")],
        ..Page::whole(verbatim(current_room.membership.invitation.code()))
    }
}

/// Draws a text as a QR code. Returns `None` if it is too long for one.
fn qr_code(text: &str) -> Option<Picture> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let modules_across = code.size() + 2 * MARGIN;
    let module_size = Picture::HEIGHT / modules_across as f32;

    let mut dark = String::new();
    for y in 0..code.size() {
        for x in 0..code.size() {
            if code.get_module(x, y) {
                dark += &square_path(IVec2::new(x, y) + MARGIN, 1, module_size);
            }
        }
    }
    let paper = square_path(IVec2::ZERO, modules_across, module_size);
    let shapes = [
        Shape::filled(paper, Color::WHITE),
        Shape::filled(dark, Color::BLACK),
    ];
    Some(Picture::new(Picture::HEIGHT, shapes))
}

/// Writes the SVG path of a square, whose top left corner and side are given in modules.
fn square_path(corner: IVec2, side: i32, module_size: f32) -> String {
    let scale = |modules: i32| (modules as f32 * module_size) as u32;
    let left = scale(corner.x);
    let top = scale(corner.y);
    let right = scale(corner.x + side);
    let bottom = scale(corner.y + side);
    format!("M{left} {top}H{right}V{bottom}H{left}Z")
}
