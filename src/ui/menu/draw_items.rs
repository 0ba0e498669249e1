//! Draws each item of the open menu, in the way that its [`ItemKind`] asks for.

use bevy::{input_focus::InputFocus, prelude::*};
use coil_rules::{
    localization::{Locale, Phrase, verbatim},
    mode::Theme,
};

use super::{
    Day, Icon, Item, ItemKind, Lead,
    rows::{ITEM_HEIGHT, card_frame},
    trail,
};
use crate::{
    input::Target,
    picture::Picture,
    ui::{
        Ui,
        areas::WindowShape,
        localized::width_in_ems,
        pictures::{picture, placed_picture},
        widgets::{Parent, centred_row, column, justify, label, prose, raised, row, square},
    },
};

/// The width of a stepper's value. It is fixed, so that the arrows stay under the finger.
const VALUE_WIDTH: f32 = 116.0;
/// A card's label that would be wider than this gets a smaller font.
const NARROWEST_CARD: f32 = 105.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_items.in_set(Ui::Draw));
}

/// Redraws each item that is new or has gained or lost the focus, and all of them when the theme or
/// the language changes.
pub(super) fn draw_items(
    items: Populated<(Entity, Ref<Item>, &Target)>,
    focus: Res<InputFocus>,
    theme: Res<Theme>,
    shape: Res<WindowShape>,
    locale: Res<Locale>,
    mut drawn_focus: Local<Option<Entity>>,
    mut commands: Commands,
) {
    let focus_before = std::mem::replace(&mut *drawn_focus, focus.get());
    for (entity, item, &target) in &items {
        let is_focused = focus.get() == Some(entity);
        let was_focused = focus_before == Some(entity);
        let is_outdated = item.is_added()
            || theme.is_changed()
            || locale.is_changed()
            || is_focused != was_focused;
        if !is_outdated {
            continue;
        }
        let Target::Item { index, .. } = target else {
            continue;
        };

        let colours = Colours::of(&item.kind, is_focused, &theme);
        let drawing = ItemDrawing {
            item: &item,
            index,
            is_focused,
            shape: *shape,
            colours,
            theme: &theme,
            locale: &locale,
        };
        commands
            .entity(entity)
            .insert((
                frame(&item.kind, &shape),
                BackgroundColor(colours.background),
                BorderColor::all(colours.border),
            ))
            .despawn_children()
            .with_children(|node| drawing.draw(node));
    }
}

/// The colours of one item, which depend on its kind and on whether it has the focus.
#[derive(Clone, Copy)]
struct Colours {
    background: Color,
    border: Color,
    /// The colour of the label and of pictures.
    text: Color,
    /// The colour of lesser words, such as the note.
    dim_text: Color,
}

impl Colours {
    fn of(kind: &ItemKind, is_focused: bool, theme: &Theme) -> Self {
        let mut colours = Self {
            background: theme.card,
            border: Color::NONE,
            text: theme.text,
            dim_text: theme.dim_text,
        };
        match kind {
            // A stop shows its focus by a ring of its own.
            ItemKind::Stop(_) => colours.background = Color::NONE,
            ItemKind::Icon(icon) => {
                // The focus only tints an icon, since its picture has colours of its own.
                if is_focused {
                    colours.background = theme.card.mix(&theme.focus, 0.3);
                }
                if icon.is_chosen {
                    colours.border = theme.focus;
                }
            }
            ItemKind::Day(day) if !is_focused => {
                if !day.is_open {
                    colours.background = Color::NONE;
                    colours.text = theme.dim_text;
                }
                if day.is_today {
                    colours.border = theme.focus;
                }
            }
            _ if is_focused => {
                colours.background = theme.focus;
                colours.text = theme.background;
                colours.dim_text = theme.background;
            }
            ItemKind::Row | ItemKind::Stepper { .. } => colours.background = Color::NONE,
            _ => {}
        }
        colours
    }
}

/// The node of the item's own entity.
fn frame(kind: &ItemKind, shape: &WindowShape) -> Node {
    match kind {
        ItemKind::Row => row_frame(16.0),
        // The right arrow reaches the edge.
        ItemKind::Stepper { .. } => row_frame(0.0),
        ItemKind::Entry(_) => Node {
            padding: UiRect::new(px(6), px(14), px(2), px(2)),
            margin: UiRect::vertical(px(1)),
            ..row_frame(0.0)
        },
        ItemKind::Hero(_) if shape.is_low() => block_frame(50.0, row(12.0)),
        ItemKind::Hero(_) if shape.is_cramped => block_frame(60.0, row(12.0)),
        ItemKind::Hero(_) => block_frame(70.0, row(12.0)),
        ItemKind::Button(_) => Node {
            padding: UiRect::vertical(px(if shape.is_low() { 2 } else { 6 })),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..block_frame(ITEM_HEIGHT, column(1.0))
        },
        ItemKind::Tile(_) => Node {
            justify_content: JustifyContent::Center,
            ..block_frame(64.0, column(0.0))
        },
        ItemKind::Pill => Node {
            flex_basis: Val::Auto,
            padding: UiRect::horizontal(px(4)),
            ..block_frame(ITEM_HEIGHT, centred_row(0.0))
        },
        ItemKind::Card { .. } | ItemKind::Switch(_) => card_frame(),
        ItemKind::Icon(_) | ItemKind::Key(_) => Node {
            height: px(ITEM_HEIGHT),
            padding: UiRect::all(px(1)),
            border: UiRect::all(px(3)),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..card_frame()
        },
        ItemKind::Day(_) => Node {
            height: px(ITEM_HEIGHT),
            padding: UiRect::ZERO,
            border: UiRect::all(px(2)),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            row_gap: px(0),
            ..card_frame()
        },
        ItemKind::Stop(stop) => trail::stop_frame(stop.spot, shape),
    }
}

fn row_frame(right_padding: f32) -> Node {
    Node {
        min_height: px(ITEM_HEIGHT),
        flex_shrink: 0.0,
        padding: UiRect {
            left: px(16),
            right: px(right_padding),
            ..default()
        },
        border_radius: BorderRadius::all(px(13)),
        ..row(10.0)
    }
}

/// A rounded block that takes an equal share of its line. `inside` says how its children are
/// arranged.
fn block_frame(min_height: f32, inside: Node) -> Node {
    Node {
        min_height: px(min_height),
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        padding: UiRect::axes(px(14), px(4)),
        border_radius: BorderRadius::all(px(16)),
        ..inside
    }
}

/// A column for words, which takes what its neighbours leave of a line.
fn words_column() -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        overflow: Overflow::clip_x(),
        ..column(0.0)
    }
}

/// One item, with all that is needed to draw what is inside its frame.
struct ItemDrawing<'a> {
    item: &'a Item,
    /// Its index among the menu's items.
    index: usize,
    is_focused: bool,
    shape: WindowShape,
    colours: Colours,
    theme: &'a Theme,
    locale: &'a Locale,
}

impl ItemDrawing<'_> {
    fn draw(&self, node: &mut Parent) {
        let item = self.item;
        match &item.kind {
            ItemKind::Row => self.draw_row(node),
            ItemKind::Stepper { swatch, .. } => self.draw_stepper(node, *swatch),
            ItemKind::Hero(picture) => self.draw_hero(node, picture),
            ItemKind::Tile(picture) => self.draw_tile(node, picture.as_ref()),
            ItemKind::Pill => self.draw_label(node, 17.0),
            ItemKind::Card { picture, footer } => self.draw_card(node, picture, footer),
            ItemKind::Switch(picture) => self.draw_card_top(node, picture),
            ItemKind::Icon(icon) => self.draw_icon(node, icon),
            ItemKind::Key(face) => {
                node.spawn(label(face.clone(), 21.0, self.colours.text));
            }
            ItemKind::Entry(lead) => self.draw_entry(node, lead),
            ItemKind::Button(picture) => self.draw_button(node, picture),
            ItemKind::Day(day) => self.draw_day(node, *day),
            ItemKind::Stop(stop) => {
                trail::draw_stop(node, item, *stop, self.is_focused, self.theme);
            }
        }
    }

    fn draw_label(&self, node: &mut Parent, size: f32) {
        node.spawn(label(self.item.label.clone(), size, self.colours.text));
    }

    fn draw_icon(&self, node: &mut Parent, icon: &Icon) {
        let tinted = icon.picture.clone().tinted(self.colours.text);
        let rotation = Rot2::degrees(90.0 * f32::from(icon.quarter_turns));
        node.spawn((picture(tinted, 32.0), UiTransform::from_rotation(rotation)));
    }

    fn draw_day(&self, node: &mut Parent, day: Day) {
        node.spawn(label(day.number, 16.0, self.colours.text));
        self.draw_badge(node, 19.0);
    }

    fn draw_badge(&self, line: &mut Parent, height: f32) {
        if let Some((badge, _)) = &self.item.badge {
            line.spawn(picture(badge.clone().tinted(self.colours.text), height));
        }
    }

    /// Draws what a row and a stepper share: the label, the note and the badge.
    fn draw_row_start(&self, line: &mut Parent, font_size: f32) {
        let item = self.item;
        let node = Node {
            padding: UiRect::vertical(px(5)),
            ..words_column()
        };
        line.spawn(node).with_children(|words| {
            words.spawn(prose(item.label.clone(), font_size, self.colours.text));
            if !item.note.is_empty() {
                words.spawn(prose(item.note.clone(), 14.0, self.colours.dim_text));
            }
        });
        self.draw_badge(line, 26.0);
    }

    fn draw_row(&self, line: &mut Parent) {
        self.draw_row_start(line, 22.0);
        self.draw_value(line);
    }

    /// Draws a row's value in small letters, which may wrap.
    fn draw_value(&self, line: &mut Parent) {
        if self.item.value.is_empty() {
            return;
        }
        // The value is clipped, or the engine would count its height when wrapped as narrowly as
        // possible, and the list would scroll further than its items reach.
        let node = Node {
            max_width: percent(58),
            overflow: Overflow::clip(),
            ..default()
        };
        let value = prose(self.item.value.clone(), 15.0, self.colours.dim_text);
        justify(line.spawn((node, value)), Justify::Right);
    }

    fn draw_entry(&self, line: &mut Parent, lead: &Lead) {
        match lead {
            Lead::Picture(image) => {
                line.spawn(picture(image.clone().tinted(self.colours.text), 48.0));
            }
            &Lead::Place(place) => {
                let (fill, ink) = if place == 1 {
                    (self.theme.accent, self.theme.background)
                } else {
                    (
                        raised(self.theme).mix(&self.theme.text, 0.05),
                        self.theme.text,
                    )
                };
                let number = label(place, 16.0, ink);
                line.spawn((square(32.0, 16.0), BackgroundColor(fill), children![number]));
            }
        }
        self.draw_row_start(line, 19.0);

        // A score is larger than a time or a count of turns, and those than any other words.
        let value = &self.item.value;
        let size = match value {
            Phrase::Number(_) => 28.0,
            _ if width_in_ems(value, self.locale) < 8.5 => 18.0,
            _ => return self.draw_value(line),
        };
        line.spawn(label(value.clone(), size, self.colours.text));
    }

    fn draw_button(&self, button: &mut Parent, icon: &Picture) {
        if !self.shape.is_low() {
            button.spawn(picture(icon.clone().tinted(self.colours.text), 24.0));
        }
        let full_width = Node {
            width: percent(100),
            ..default()
        };
        let words = prose(self.item.label.clone(), 13.0, self.colours.text);
        justify(button.spawn((full_width, words)), Justify::Center);
    }

    fn draw_stepper(&self, line: &mut Parent, swatch: Option<Color>) {
        self.draw_row_start(line, 19.0);
        line.spawn(row(0.0)).with_children(|stepper| {
            // The arrows are characters, because the engine distorts a rotated icon where the
            // list's edge clips it.
            self.draw_stepper_arrow(stepper, '<', -1);
            self.draw_stepper_value(stepper, swatch);
            self.draw_stepper_arrow(stepper, '>', 1);
        });
    }

    fn draw_stepper_arrow(&self, stepper: &mut Parent, sign: char, step: i32) {
        let node = Node {
            width: px(38),
            padding: UiRect::bottom(px(4)),
            ..square(ITEM_HEIGHT, 0.0)
        };
        let index = self.index;
        stepper.spawn((
            node,
            Target::Item { index, step },
            children![label(verbatim(sign), 24.0, self.colours.dim_text)],
        ));
    }

    fn draw_stepper_value(&self, stepper: &mut Parent, swatch: Option<Color>) {
        // Its height is fixed too, so that a value that wraps is never taller than the arrows.
        let node = Node {
            width: px(VALUE_WIDTH),
            column_gap: px(6),
            overflow: Overflow::clip(),
            ..square(ITEM_HEIGHT, 0.0)
        };
        stepper.spawn(node).with_children(|middle| {
            if let Some(colour) = swatch {
                let dot = Node {
                    border: UiRect::all(px(2)),
                    ..square(18.0, 9.0)
                };
                let outline = BorderColor::all(self.colours.dim_text);
                middle.spawn((dot, BackgroundColor(colour), outline));
            }
            let value = prose(self.item.value.clone(), 16.0, self.colours.text);
            justify(middle.spawn(value), Justify::Center);
        });
    }

    fn draw_hero(&self, line: &mut Parent, icon: &Picture) {
        let item = self.item;
        let icon_size = if self.shape.is_cramped { 36.0 } else { 50.0 };
        let font_size = if self.shape.is_cramped { 24.0 } else { 30.0 };

        line.spawn(picture(icon.clone().tinted(self.colours.text), icon_size));
        line.spawn(words_column()).with_children(|words| {
            words.spawn(prose(item.label.clone(), font_size, self.colours.text));
            if !item.value.is_empty() {
                words.spawn(prose(item.value.clone(), 15.0, self.colours.dim_text));
            }
        });
        self.draw_badge(line, icon_size);
    }

    fn draw_tile(&self, tile: &mut Parent, icon: Option<&Picture>) {
        let item = self.item;
        // A medal says more than the tile's own picture, and so takes its place.
        let icon = match &item.badge {
            Some((badge, _)) => Some(badge),
            None => icon,
        };

        tile.spawn(row(2.0)).with_children(|first_line| {
            let name = prose(item.label.clone(), 20.0, self.colours.text);
            first_line.spawn((words_column(), children![name]));
            if let Some(icon) = icon {
                first_line.spawn(picture(icon.clone().tinted(self.colours.text), 36.0));
            }
        });
        let clipped = Node {
            overflow: Overflow::clip(),
            ..default()
        };
        tile.spawn((
            clipped,
            prose(item.value.clone(), 14.0, self.colours.dim_text),
        ));
    }

    fn draw_card(&self, card: &mut Parent, image: &Picture, footer: &Phrase) {
        self.draw_card_top(card, image);
        draw_card_line(card, &self.item.value, 13.0, self.colours.dim_text);
        if !footer.is_empty() {
            draw_card_line(card, footer, 13.0, self.colours.dim_text);
        }
    }

    /// Draws what a card and a switch share: the picture, the badge and the label.
    fn draw_card_top(&self, card: &mut Parent, image: &Picture) {
        let full_width = Node {
            width: percent(100),
            border_radius: BorderRadius::all(px(9)),
            ..default()
        };
        card.spawn((
            placed_picture(image.clone().tinted(self.theme.text), full_width),
            BackgroundColor(self.theme.background),
        ));

        if let Some((badge, _)) = &self.item.badge {
            let corner = Node {
                position_type: PositionType::Absolute,
                top: px(2),
                right: px(2),
                height: px(34),
                ..default()
            };
            card.spawn(placed_picture(badge.clone(), corner));
        }

        let is_long = 16.0 * width_in_ems(&self.item.label, self.locale) > NARROWEST_CARD;
        let size = if is_long { 13.0 } else { 16.0 };
        draw_card_line(card, &self.item.label, size, self.colours.text);
    }
}

fn draw_card_line(card: &mut Parent, words: &Phrase, size: f32, colour: Color) {
    // An empty line keeps its height, so that all cards are laid out alike.
    let height = if words.is_empty() {
        px(size * 1.2)
    } else {
        Val::Auto
    };
    let node = Node {
        height,
        flex_shrink: 0.0,
        ..default()
    };
    let text = prose(words.clone(), size, colour);
    justify(card.spawn((node, text)), Justify::Center);
}
