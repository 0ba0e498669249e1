//! The brushes and tools.

use bevy::prelude::*;
use coil_rules::{
    grid::Direction,
    keyfile::word,
    localization::{Phrase, phrase, verbatim},
    mode::{MapTile, Problems, Theme},
};

use super::{BoardCursor, marks::verdict};
use crate::{
    editor::{Brush, Draft, Proof, Symmetry, Tool, Toolbox, TryLevel},
    input::Action,
    picture::Picture,
    screen::Menu,
    session::PlayKind,
    ui::{
        Ui,
        menu::{AddMenu, Beside, Icon, Item, ItemKind, Page, cycle},
    },
    view::{Coat, tile_picture},
};

pub(super) const BRUSHES: [Brush; 12] = [
    Brush::Tile(MapTile::Wall),
    Brush::Tile(MapTile::Floor),
    Brush::Tile(MapTile::Food),
    Brush::Tile(MapTile::Exit),
    Brush::Tile(MapTile::Key),
    Brush::Tile(MapTile::Door),
    Brush::Tile(MapTile::Crate),
    Brush::Tile(MapTile::Pad),
    Brush::Tile(MapTile::Portal(1)),
    Brush::Tile(MapTile::OneWay(Direction::Right)),
    Brush::Snake,
    Brush::Rival,
];
pub(super) const TOOLS: [Tool; 5] = [Tool::Pen, Tool::Line, Tool::Box, Tool::Fill, Tool::Zoom];
const SYMMETRIES: [Symmetry; 4] = [
    Symmetry::Off,
    Symmetry::LeftRight,
    Symmetry::TopBottom,
    Symmetry::Both,
];

pub(super) fn plugin(app: &mut App) {
    let news = resource_changed::<BoardCursor>
        .or_eager(resource_changed::<Draft>)
        .or_eager(resource_changed::<Proof>)
        .or_eager(resource_changed::<Page>);
    app.init_resource::<DraftSummary>()
        .add_observer(pick)
        .add_menu(Menu::Editor, describe)
        .add_systems(OnEnter(Menu::Editor), summarise_draft)
        .add_systems(
            Update,
            (
                summarise_draft
                    .before(Ui::Think)
                    .run_if(resource_changed::<Draft>),
                announce.after(Ui::Think).before(Ui::Arrange).run_if(news),
            )
                .run_if(in_state(Menu::Editor)),
        );
}

/// All that the palette shows of the draft. Each stroke changes the draft, and must not rebuild the palette.
#[derive(Resource, Default, PartialEq)]
struct DraftSummary {
    name: String,
    has_snakes: bool,
}

fn summarise_draft(draft: Res<Draft>, mut summary: ResMut<DraftSummary>) {
    summary.set_if_neq(DraftSummary {
        name: draft.mode.name(),
        has_snakes: draft.mode.has_snakes(),
    });
}

#[derive(Event, Clone, Copy)]
pub(super) enum Pick {
    Brush(Brush),
    Tool(Tool),
    NextSymmetry,
}

impl Brush {
    pub(super) fn kind(self) -> &'static str {
        match self {
            Self::Tile(tile) => tile.kind(),
            Self::Snake => "snake",
            Self::Rival => "rival",
        }
    }

    pub(super) fn id(self) -> String {
        format!("tile-{}", self.kind())
    }
}

fn pick(pick: On<Pick>, mut toolbox: ResMut<Toolbox>, mut cursor: ResMut<BoardCursor>) {
    match (*pick, toolbox.brush) {
        (Pick::Brush(Brush::Tile(MapTile::OneWay(_))), Brush::Tile(MapTile::OneWay(way))) => {
            toolbox.brush = Brush::Tile(MapTile::OneWay(way.turned(1)));
        }
        (Pick::Brush(brush), _) => toolbox.brush = brush,
        (Pick::Tool(tool), _) => toolbox.tool = tool,
        (Pick::NextSymmetry, _) => {
            return toolbox.symmetry =
                SYMMETRIES[cycle(toolbox.symmetry as usize, 1, SYMMETRIES.len())];
        }
    }
    if matches!(*pick, Pick::Brush(_)) && toolbox.tool == Tool::Zoom {
        toolbox.tool = Tool::Pen;
    }
    cursor.has_focus = true;
}

fn icon_item(id: String, pick: Pick, icon: Icon) -> Item {
    let (label, about) = (phrase!(id.clone()), Phrase::known(format!("{id}.about")));
    let note = about.map_or(label.clone(), |value| {
        phrase!("labelled", label = label.clone(), value)
    });
    let value = if icon.is_chosen {
        "in-use".into()
    } else {
        Phrase::Empty
    };
    Item::event(label, pick)
        .value(value)
        .note(note)
        .kind(ItemKind::Icon(icon))
}

fn describe(draft: Res<DraftSummary>, toolbox: Res<Toolbox>, theme: Res<Theme>) -> Page {
    let brushes = BRUSHES.map(|listed| {
        let is_chosen = listed.kind() == toolbox.brush.kind();
        let brush = if is_chosen { toolbox.brush } else { listed };
        let picture = match brush {
            Brush::Tile(tile) => tile_picture(tile, &theme),
            _ => Coat::of_player((brush == Brush::Rival).into(), &theme)
                .sample()
                .framed(1.0, 0.85),
        };
        let quarter_turns = if let Brush::Tile(MapTile::OneWay(way)) = brush {
            way as u8
        } else {
            0
        };
        icon_item(
            brush.id(),
            Pick::Brush(brush),
            Icon {
                picture,
                quarter_turns,
                is_chosen,
            },
        )
    });
    let tool_icon = |name: &str, is_chosen| Icon {
        picture: Picture::named(&format!("editor/{name}")),
        quarter_turns: 0,
        is_chosen,
    };
    let tools = TOOLS.map(|tool| {
        let icon = tool_icon(&word(&tool), tool == toolbox.tool);
        icon_item(format!("tool-{}", word(&tool)), Pick::Tool(tool), icon)
    });
    let (symmetry, is_on) = (word(&toolbox.symmetry), toolbox.symmetry != Symmetry::Off);
    let mirror_icon = tool_icon(if is_on { &symmetry } else { "left_right" }, is_on);
    let mirror = icon_item("tool-mirror".into(), Pick::NextSymmetry, mirror_icon);
    let mirror = mirror.value(if is_on {
        phrase!(format!("tool-mirror.{symmetry}"))
    } else {
        "off".into()
    });
    let pills = [
        Item::link("level-rules", Menu::LevelRules),
        Item::link("share-level", Menu::ShareLevel),
        Item::event("try-level", TryLevel(PlayKind::Trial)),
    ];
    let mut items = Vec::new();
    if draft.has_snakes {
        items.extend(brushes);
        items.extend(tools);
        items.push(mirror);
    }
    items.extend(pills.map(|item| item.kind(ItemKind::Pill)));
    Page {
        items,
        buttons: vec![(Action::Undo, "editor/undo"), (Action::Redo, "editor/redo")],
        first_focus: Some(toolbox.brush.id()),
        beside: Beside::Canvas,
        ..Page::new(verbatim(&draft.name), 0.5)
    }
}

/// Says what the cursor is on, and how the level stands.
fn announce(
    (cursor, draft): (Res<BoardCursor>, Res<Draft>),
    (problems, proof): (Res<Problems>, Res<Proof>),
    page: ResMut<Page>,
) {
    let (cell, level) = (cursor.cell, &draft.mode);
    let brush = match level.bodies().iter().position(|body| body.contains(&cell)) {
        Some(0) => Brush::Snake,
        Some(_) => Brush::Rival,
        None => Brush::Tile(level.terrain().tile(cell).unwrap_or(MapTile::Floor)),
    };
    let here = cursor.has_focus.then(|| {
        phrase!(
            "labelled",
            label = verbatim(cell),
            value = phrase!(brush.id())
        )
    });
    let words = Phrase::list(
        "list-comma",
        here.into_iter()
            .chain([verdict(&problems, *proof, Some(cell)).1]),
    );
    page.map_unchanged(|page| &mut page.announcement)
        .set_if_neq(words);
}
