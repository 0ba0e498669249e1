//! Draws the open menu.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    Item, OpenMenu, Page,
    rows::{ITEM_HEIGHT, List},
    scrolling::Scrollbar,
};
use crate::{
    grid::Direction,
    input::{Action, Target},
    locale::{Phrase, verbatim},
    mode::Theme,
    screen::Menu,
    ui::{
        Ui,
        areas::{Areas, WindowShape},
        widgets::{Icon, Parent, button, column, justify, label, prose, raised, row, square},
    },
};

/// Fixed, so that the arrows beside a value stay under the finger that steps it.
const VALUE_WIDTH: f32 = 116.0;

pub(super) fn plugin(app: &mut App) {
    let list = Node {
        overflow: Overflow::scroll_y(),
        min_height: px(0),
        padding: UiRect::horizontal(px(8)),
        ..column(2.0)
    };
    let bar = Node {
        position_type: PositionType::Absolute,
        right: px(0),
        width: px(4),
        ..square(0.0, 2.0)
    };
    let frame = Node { min_height: px(0), margin: UiRect::top(px(4)), ..column(0.0) };
    let area = app.world().resource::<Areas>().menu;
    app.world_mut().spawn((
        Panel,
        Node { width: percent(100), height: percent(100), ..column(6.0) },
        ChildOf(area),
        children![
            (Heading, Node { flex_shrink: 0.0, ..column(6.0) }),
            (frame, children![(List, list), (Scrollbar, bar)])
        ],
    ));
    let outdated = resource_changed::<Page>
        .or_eager(resource_changed::<Theme>)
        .or_eager(resource_changed::<WindowShape>);
    app.add_systems(Update, (draw_panel.run_if(outdated), draw_rows).in_set(Ui::Draw));
}

#[derive(Component)]
struct Panel;

#[derive(Component)]
struct Heading;

fn draw_panel(
    (mut panel, heading): (Single<&mut Node, With<Panel>>, Single<Entity, With<Heading>>),
    mut bar: Single<&mut BackgroundColor, With<Scrollbar>>,
    (open, page, theme, shape): (Res<OpenMenu>, Res<Page>, Res<Theme>, Res<WindowShape>),
    mut commands: Commands,
) {
    panel.justify_content =
        if shape.is_portrait { JustifyContent::Start } else { JustifyContent::Center };
    bar.0 = theme.dim_text.with_alpha(0.5);
    commands.entity(*heading).despawn_children().with_children(|heading| {
        if let Some(menu) = open.menu {
            draw_heading(heading, &page, menu == Menu::Title, shape.is_cramped, &theme);
        }
    });
}

fn draw_rows(
    rows: Query<(Entity, Ref<Item>, &Target)>,
    (focus, theme): (Res<InputFocus>, Res<Theme>),
    mut drawn_focus: Local<Option<Entity>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let before = std::mem::replace(&mut *drawn_focus, focus.get());
    for (row, item, &target) in &rows {
        let is_focused = focus.get() == Some(row);
        if let Target::Item { index, .. } = target
            && (item.is_added() || theme.is_changed() || is_focused != (before == Some(row)))
        {
            let picture = item.picture.as_ref().map(|picture| images.add(picture.image()));
            draw_item(commands.entity(row), &item, index, is_focused, picture, &theme);
        }
    }
}

fn draw_heading(panel: &mut Parent, page: &Page, is_logo: bool, is_cramped: bool, theme: &Theme) {
    let inset = |left| Node {
        flex_shrink: 0.0,
        margin: UiRect { left: px(left), right: px(8), ..default() },
        ..row(12.0)
    };
    let size = |roomy, cramped| if is_cramped { cramped } else { roomy };

    panel.spawn(inset(if page.back.is_some() { 8.0 } else { 24.0 })).with_children(|line| {
        if page.back.is_some() {
            button(line, Action::Back, Icon::Chevron(Direction::Left), 42.0, theme);
        }
        match (is_logo, &page.figure) {
            (true, _) => line.spawn(label(page.heading.clone(), size(108.0, 60.0), theme.focus)),
            (false, Some(_)) => line.spawn(prose(page.heading.clone(), 26.0, theme.accent)),
            (false, None) => line.spawn(prose(page.heading.clone(), size(34.0, 28.0), theme.text)),
        };
        // With little height, the figure shares the heading's line.
        if let Some(figure) = page.figure.as_ref().filter(|_| is_cramped) {
            // A time or a party's tally is wider than a score.
            let size = if matches!(figure, Phrase::Number(_)) { 44.0 } else { 30.0 };
            line.spawn((
                Node {
                    margin: UiRect { left: Val::Auto, right: px(16), ..default() },
                    ..default()
                },
                label(figure.clone(), size, theme.text),
            ));
        }
    });
    if let Some(figure) = page.figure.as_ref().filter(|_| !is_cramped) {
        panel.spawn((inset(24.0), children![label(figure.clone(), 88.0, theme.text)]));
    }
    for text in &page.lines {
        panel.spawn((inset(24.0), children![prose(text.clone(), 16.0, theme.dim_text)]));
    }
    if let Some(progress) = page.progress {
        let bar = |width| Node { width, ..square(10.0, 5.0) };
        let track = Node {
            justify_content: JustifyContent::Start,
            margin: UiRect::axes(px(24), px(8)),
            ..bar(Val::Auto)
        };
        let filled =
            (Name::new("Progress"), bar(percent(100.0 * progress)), BackgroundColor(theme.focus));
        panel.spawn((track, BackgroundColor(raised(theme)), children![filled]));
    }
}

fn draw_item(
    mut line: EntityCommands,
    item: &Item,
    index: usize,
    is_focused: bool,
    picture: Option<Handle<Image>>,
    theme: &Theme,
) {
    let (strong, weak) = if is_focused {
        (theme.background, theme.background)
    } else {
        (theme.text, theme.dim_text)
    };
    let node = Node {
        min_height: px(ITEM_HEIGHT),
        flex_shrink: 0.0,
        padding: UiRect {
            left: px(if picture.is_some() { 8 } else { 16 }),
            right: px(if item.adjust.is_some() { 0 } else { 16 }),
            ..default()
        },
        border_radius: BorderRadius::all(px(13)),
        ..row(10.0)
    };
    line.insert((node, BackgroundColor(if is_focused { theme.focus } else { Color::NONE })));
    line.despawn_children().with_children(|line| {
        if let Some(picture) = picture {
            line.spawn((
                Node { margin: UiRect::vertical(px(7)), ..square(58.0, 8.0) },
                ImageNode::new(picture),
            ));
        }
        let words = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            overflow: Overflow::clip_x(),
            padding: UiRect::vertical(px(5)),
            ..column(0.0)
        };
        // Beside a picture the value joins the label's line, which leaves the note its full width.
        let value_is_inline = item.picture.is_some();
        line.spawn(words).with_children(|words| {
            words
                .spawn(Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) })
                .with_children(|first| {
                    first.spawn(prose(
                        item.label.clone(),
                        if item.adjust.is_some() { 19.0 } else { 22.0 },
                        strong,
                    ));
                    if value_is_inline {
                        first.spawn(label(item.value.clone(), 15.0, weak));
                    }
                });
            if !item.note.is_empty() {
                words.spawn(prose(item.note.clone(), 14.0, weak));
            }
        });
        if item.adjust.is_some() {
            draw_stepper(line, item, index, [strong, weak]);
        } else if !value_is_inline && !item.value.is_empty() {
            // Unclipped, its height at its narrowest would count as something to scroll to.
            let node = Node { max_width: percent(58), overflow: Overflow::clip(), ..default() };
            justify(line.spawn((node, prose(item.value.clone(), 15.0, weak))), Justify::Right);
        }
    });
}

fn draw_stepper(line: &mut Parent, item: &Item, index: usize, [strong, weak]: [Color; 2]) {
    line.spawn(row(0.0)).with_children(|stepper| {
        // Letters, because the engine distorts a rotated icon where the list's edge clips it.
        let arrow = |stepper: &mut Parent, sign, step| {
            let node =
                Node { width: px(38), padding: UiRect::bottom(px(4)), ..square(ITEM_HEIGHT, 0.0) };
            stepper.spawn((
                node,
                Target::Item { index, step },
                children![label(verbatim(sign), 24.0, weak)],
            ));
        };
        arrow(stepper, "<", -1);
        // Never higher than the arrows either, however it wraps.
        let frame = Node {
            width: px(VALUE_WIDTH),
            column_gap: px(6),
            overflow: Overflow::clip(),
            ..square(ITEM_HEIGHT, 0.0)
        };
        stepper.spawn(frame).with_children(|value| {
            if let Some(colour) = item.swatch {
                value.spawn((
                    Node { border: UiRect::all(px(2)), ..square(18.0, 9.0) },
                    BackgroundColor(colour),
                    BorderColor::all(weak),
                ));
            }
            justify(value.spawn(prose(item.value.clone(), 16.0, strong)), Justify::Center);
        });
        arrow(stepper, ">", 1);
    });
}
