//! The room's code, its link, and that as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::{
    online::{TO_ROOM, Visit},
    picture::Shape,
    platform::{Request, WebAddress},
    screen::OnlineMenu,
    ui::screens::prelude::*,
};

/// In modules. Scanners need it blank.
const MARGIN: i32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Online(OnlineMenu::Invite), describe);
}

fn describe(visit: Option<Res<Visit>>, address: Res<WebAddress>, mut commands: Commands) -> Page {
    let Some(visit) = visit.filter(|visit| visit.trouble.is_none()) else {
        commands.trigger(TO_ROOM);
        return Page::new("room", 0.72);
    };
    let link = visit.link(address.0.as_deref());
    // A phone's camera can open only a page.
    let picture = link.starts_with("http").then(|| qr_code(&link)).flatten();
    let how = if picture.is_some() {
        "invite.scan"
    } else {
        "invite.no-page"
    };
    let copy = Item::event("invite.copy", Request::Copy(link));
    Page {
        picture,
        announcement: how.into(),
        items: vec![copy.note(how)],
        ..Page::new(verbatim(visit.membership.invitation.code()), 0.78)
    }
}

fn qr_code(text: &str) -> Option<Picture> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let module = Picture::HEIGHT / (code.size() + 2 * MARGIN) as f32;
    let square = |x: i32, y: i32, side: i32| {
        let [left, top, right, bottom] =
            [x, y, x + side, y + side].map(|at| ((at + MARGIN) as f32 * module) as u32);
        format!("M{left} {top}H{right}V{bottom}H{left}Z")
    };
    let cells = (0..code.size().pow(2)).map(|at| (at % code.size(), at / code.size()));
    let dark = cells
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| square(x, y, 1));
    let paper = Shape::filled(
        square(-MARGIN, -MARGIN, code.size() + 2 * MARGIN),
        Color::WHITE,
    );
    Some(Picture::new(
        Picture::HEIGHT,
        [paper, Shape::filled(dark.collect(), Color::BLACK)],
    ))
}
