//! The editor's menu, which is a palette of brushes and tools.

use bevy::prelude::*;
use coil_rules::{
    grid::{Cell, Direction},
    keyfile::word,
    localization::{Phrase, phrase, verbatim},
    mode::{MapTile, Mode, Problems, Theme},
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

/// The brushes, in the palette's order.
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
/// The tools, in the order of their enum, so that `tool as usize` is an index into this.
pub(super) const TOOLS: [Tool; 5] = [Tool::Pen, Tool::Line, Tool::Box, Tool::Fill, Tool::Zoom];
/// The symmetries, in the order of their enum too.
const SYMMETRIES: [Symmetry; 4] = [
    Symmetry::Off,
    Symmetry::LeftRight,
    Symmetry::TopBottom,
    Symmetry::Both,
];

pub(super) fn plugin(app: &mut App) {
    let announcement_outdated = resource_changed::<BoardCursor>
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
                announce
                    .after(Ui::Think)
                    .before(Ui::Arrange)
                    .run_if(announcement_outdated),
            )
                .run_if(in_state(Menu::Editor)),
        );
}

/// All that the palette shows of the draft.
///
/// A menu is rebuilt whenever a resource that it reads changes. Each stroke changes the draft, so
/// the palette reads this in its place.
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

/// The player has picked something from the palette.
#[derive(Event, Clone, Copy)]
pub(super) enum Pick {
    Brush(Brush),
    Tool(Tool),
    NextSymmetry,
}

impl Brush {
    /// The name of what it paints. It is the same for an arrow that points any way.
    pub(super) fn kind(self) -> &'static str {
        match self {
            Self::Tile(tile) => tile.kind(),
            Self::Snake => "snake",
            Self::Rival => "rival",
        }
    }

    /// The id of its item in the palette, and of its name's message.
    pub(super) fn id(self) -> String {
        format!("tile-{}", self.kind())
    }
}

impl Tool {
    /// The id of its item in the palette, and of its name's message.
    pub(super) fn id(self) -> String {
        format!("tool-{}", word(&self))
    }
}

fn pick(pick: On<Pick>, mut toolbox: ResMut<Toolbox>, mut cursor: ResMut<BoardCursor>) {
    match *pick {
        Pick::Brush(brush) => {
            // Picking the arrow again turns it.
            toolbox.brush = match toolbox.brush {
                Brush::Tile(MapTile::OneWay(direction)) if brush.kind() == toolbox.brush.kind() => {
                    Brush::Tile(MapTile::OneWay(direction.turned(1)))
                }
                _ => brush,
            };
            // Whoever picks a brush means to paint.
            if toolbox.tool == Tool::Zoom {
                toolbox.tool = Tool::Pen;
            }
            cursor.has_focus = true;
        }
        Pick::Tool(tool) => {
            toolbox.tool = tool;
            cursor.has_focus = true;
        }
        Pick::NextSymmetry => {
            let next = cycle(toolbox.symmetry as usize, 1, SYMMETRIES.len());
            toolbox.symmetry = SYMMETRIES[next];
        }
    }
}

fn describe(draft: Res<DraftSummary>, toolbox: Res<Toolbox>, theme: Res<Theme>) -> Page {
    let mut items = Vec::new();
    // Crashy Bird has no map to paint.
    if draft.has_snakes {
        for brush in BRUSHES {
            items.push(brush_item(brush, toolbox.brush, &theme));
        }
        for tool in TOOLS {
            items.push(tool_item(tool, toolbox.tool));
        }
        items.push(symmetry_item(toolbox.symmetry));
    }
    items.push(Item::link("level-rules", Menu::LevelRules).kind(ItemKind::Pill));
    items.push(Item::link("share-level", Menu::ShareLevel).kind(ItemKind::Pill));
    items.push(Item::event("try-level", TryLevel(PlayKind::Trial)).kind(ItemKind::Pill));

    Page {
        items,
        buttons: vec![(Action::Undo, "editor/undo"), (Action::Redo, "editor/redo")],
        first_focus: Some(toolbox.brush.id()),
        beside: Beside::Canvas,
        ..Page::new(verbatim(&draft.name), 0.5)
    }
}

fn brush_item(listed: Brush, in_use: Brush, theme: &Theme) -> Item {
    // An arrow that is in use is shown as it has been turned.
    let is_chosen = listed.kind() == in_use.kind();
    let brush = if is_chosen { in_use } else { listed };
    let icon = Icon {
        picture: match brush {
            Brush::Tile(tile) => tile_picture(tile, theme),
            Brush::Snake => snake_picture(0, theme),
            Brush::Rival => snake_picture(1, theme),
        },
        quarter_turns: match brush {
            Brush::Tile(MapTile::OneWay(direction)) => direction as u8,
            _ => 0,
        },
        is_chosen,
    };
    icon_item(brush.id(), Pick::Brush(brush), icon)
}

fn snake_picture(player: usize, theme: &Theme) -> Picture {
    Coat::of_player(player, theme).sample().framed(1.0, 0.85)
}

fn tool_item(tool: Tool, in_use: Tool) -> Item {
    let icon = tool_icon(&word(&tool), tool == in_use);
    icon_item(tool.id(), Pick::Tool(tool), icon)
}

fn symmetry_item(symmetry: Symmetry) -> Item {
    let is_on = symmetry != Symmetry::Off;
    let name = word(&symmetry);
    let icon = tool_icon(if is_on { &name } else { "left_right" }, is_on);
    let value = if is_on {
        phrase!(format!("tool-mirror.{name}"))
    } else {
        "off".into()
    };
    icon_item("tool-mirror".into(), Pick::NextSymmetry, icon).value(value)
}

fn tool_icon(name: &str, is_chosen: bool) -> Icon {
    Icon {
        picture: Picture::named(&format!("editor/{name}")),
        quarter_turns: 0,
        is_chosen,
    }
}

/// An item of the palette. An icon shows no words, so its note has its name and what it does.
fn icon_item(id: String, pick: Pick, icon: Icon) -> Item {
    let about = Phrase::known(format!("{id}.about"));
    let label = phrase!(id);
    let note = match about {
        Some(about) => phrase!("labelled", label = label.clone(), value = about),
        None => label.clone(),
    };

    let mut item = Item::event(label, pick).note(note);
    if icon.is_chosen {
        item = item.value("in-use");
    }
    item.kind(ItemKind::Icon(icon))
}

/// Tells a screen reader what the cursor is on, and how the level stands.
fn announce(
    cursor: Res<BoardCursor>,
    draft: Res<Draft>,
    problems: Res<Problems>,
    proof: Res<Proof>,
    mut page: ResMut<Page>,
) {
    let mut parts = Vec::new();
    if cursor.has_focus {
        let content = phrase!(brush_at(cursor.cell, &draft.mode).id());
        parts.push(phrase!(
            "labelled",
            label = verbatim(cursor.cell),
            value = content
        ));
    }
    let (_, standing) = verdict(&problems, *proof, Some(cursor.cell));
    parts.push(standing);

    let announcement = Phrase::list("list-comma", parts);
    if page.announcement != announcement {
        page.announcement = announcement;
    }
}

/// The brush that paints what is on this cell.
fn brush_at(cell: Cell, level: &Mode) -> Brush {
    match level.bodies().iter().position(|body| body.contains(&cell)) {
        Some(0) => Brush::Snake,
        Some(_) => Brush::Rival,
        None => Brush::Tile(level.terrain().tile(cell).unwrap_or(MapTile::Floor)),
    }
}
