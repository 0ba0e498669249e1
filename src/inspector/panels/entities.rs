//! The tree of entities, with its search box: snakes first, then what else is on the board, and
//! then the rest with their children.

use bevy::{
    ecs::{
        archetype::Archetype,
        component::{ComponentId, Components},
        resource::IsResource,
        system::SystemParam,
    },
    platform::collections::HashSet,
    prelude::*,
};
use bevy_egui::egui::{self, ScrollArea, TextWrapMode, Ui};
use coil_rules::game::{Cell, Food, Head};

use crate::inspector::{
    Inspector, Tab,
    selection::{Occupants, Selection},
};

/// How far each level of the tree is indented.
const INDENT: f32 = 12.0;
/// The room that the button of a row that unfolds takes.
const FOLD_BUTTON_WIDTH: f32 = 28.0;

/// One line of the tree. That for "Everything else" selects nothing.
struct Row {
    selection: Selection,
    depth: usize,
    can_unfold: bool,
}

/// All the entities that the tree can show.
#[derive(SystemParam)]
pub(super) struct Tree<'w, 's> {
    occupants: Occupants<'w, 's>,
    /// Those that are not on the board, and have a name or are part of a family.
    others: Query<'w, 's, (Entity, Has<ChildOf>), OtherEntities>,
    children: Query<'w, 's, &'static Children>,
    food: Query<'w, 's, (), With<Food>>,
    /// An archetype is the set of components that an entity has.
    archetypes: Query<'w, 's, &'static Archetype>,
    components: &'w Components,
}

type OtherEntities = (
    Or<(With<Name>, With<Children>, With<ChildOf>)>,
    Without<Cell>,
    Without<IsResource>,
);

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    tree: Tree,
    mut selection: ResMut<Selection>,
    mut inspector: ResMut<Inspector>,
    mut unfolded: Local<HashSet<Selection>>,
    mut search: Local<String>,
) {
    ui.add_space(4.0);
    let field = egui::TextEdit::singleline(&mut *search)
        .hint_text("Search name or component")
        .desired_width(f32::INFINITY);
    ui.add(field);
    let rows = match search.trim() {
        "" => tree.rows(&unfolded),
        words => tree.search(&words.to_lowercase()),
    };

    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    let row_height = ui.spacing().interact_size.y;
    // Only the rows in view are drawn, since a snake can have thousands.
    let list = ScrollArea::vertical().auto_shrink(false);
    list.show_rows(ui, row_height, rows.len(), |ui, in_view| {
        for row in &rows[in_view] {
            let name = tree.occupants.name_of(row.selection);
            if show_row(ui, row, &name, *selection, &mut unfolded) {
                *selection = row.selection;
                inspector.tab = Tab::Selection;
            }
        }
    });
}

/// Returns whether the row has been clicked.
fn show_row(
    ui: &mut Ui,
    row: &Row,
    name: &str,
    selected: Selection,
    unfolded: &mut HashSet<Selection>,
) -> bool {
    let line = ui.horizontal(|ui| {
        ui.add_space(INDENT * row.depth as f32);
        if row.can_unfold {
            fold_button(ui, row.selection, unfolded);
        } else {
            ui.add_space(FOLD_BUTTON_WIDTH);
        }
        if row.selection == Selection::Nothing {
            ui.weak("Everything else");
            return false;
        }
        ui.selectable_label(row.selection == selected, name)
            .clicked()
    });
    line.inner
}

fn fold_button(ui: &mut Ui, row: Selection, unfolded: &mut HashSet<Selection>) {
    let is_unfolded = unfolded.contains(&row);
    let sign = if is_unfolded { "⏷" } else { "⏵" };
    if !ui.small_button(sign).clicked() {
        return;
    }
    if is_unfolded {
        unfolded.remove(&row);
    } else {
        unfolded.insert(row);
    }
}

impl Tree<'_, '_> {
    fn rows(&self, unfolded: &HashSet<Selection>) -> Vec<Row> {
        let mut rows = Vec::new();
        for (snake, length) in self.snakes() {
            let head = Selection::Segment { snake, place: 0 };
            rows.push(Row::new(head, 0, true));
            if unfolded.contains(&head) {
                let segments = (1..length).map(|place| Selection::Segment { snake, place });
                rows.extend(segments.map(|segment| Row::new(segment, 1, false)));
            }
        }
        for piece in self.pieces() {
            self.add_family(piece, 0, unfolded, &mut rows);
        }

        rows.push(Row::new(Selection::Nothing, 0, true));
        if unfolded.contains(&Selection::Nothing) {
            for (entity, is_child) in self.others_by_name() {
                if !is_child {
                    self.add_family(entity, 1, unfolded, &mut rows);
                }
            }
        }
        rows
    }

    /// Adds an entity's row, and those of its descendants that are unfolded.
    fn add_family(
        &self,
        entity: Entity,
        depth: usize,
        unfolded: &HashSet<Selection>,
        rows: &mut Vec<Row>,
    ) {
        let children = self.children.get(entity).ok();
        rows.push(Row::new(entity.into(), depth, children.is_some()));
        if let Some(children) = children
            && unfolded.contains(&Selection::Entity(entity))
        {
            for &child in children {
                self.add_family(child, depth + 1, unfolded, rows);
            }
        }
    }

    /// Lists every entity whose name contains the words, or that has a component whose name does.
    fn search(&self, words: &str) -> Vec<Row> {
        let mut wanted: HashSet<ComponentId> = HashSet::new();
        for info in self.components.iter_registered() {
            let name = info.name().shortname().to_string();
            if name.to_lowercase().contains(words) {
                wanted.insert(info.id());
            }
        }

        let mut rows = Vec::new();
        for (entity, selection) in self.all() {
            let has_component = self
                .archetypes
                .get(entity)
                .is_ok_and(|archetype| archetype.components().iter().any(|id| wanted.contains(id)));
            let name = self.occupants.name_of_entity(entity, selection);
            if has_component || name.to_lowercase().contains(words) {
                rows.push(Row::new(selection, 0, false));
            }
        }
        rows
    }

    fn all(&self) -> Vec<(Entity, Selection)> {
        let mut all = Vec::new();
        for (snake, _) in self.snakes() {
            for (place, entity) in self.occupants.entities_of_snake(snake).enumerate() {
                all.push((entity, Selection::Segment { snake, place }));
            }
        }
        let others = self.others_by_name().into_iter().map(|(entity, _)| entity);
        for entity in self.pieces().into_iter().chain(others) {
            all.push((entity, entity.into()));
        }
        all
    }

    /// Each snake's number and length.
    fn snakes(&self) -> Vec<(usize, usize)> {
        let snakes = self.occupants.snakes.iter();
        snakes
            .sort_by_key::<&Head, _>(|head| head.snake())
            .map(|(_, head, body)| (head.snake(), body.length()))
            .collect()
    }

    /// The food and then the things, each in row order.
    fn pieces(&self) -> Vec<Entity> {
        let mut pieces: Vec<_> = self.occupants.pieces.iter().collect();
        pieces
            .sort_by_cached_key(|&(entity, cell)| (!self.food.contains(entity), cell.row_order()));
        pieces.into_iter().map(|(entity, _)| entity).collect()
    }

    /// Each entity that is not on the board, and whether it has a parent.
    fn others_by_name(&self) -> Vec<(Entity, bool)> {
        let mut others: Vec<_> = self.others.iter().collect();
        others.sort_by_cached_key(|&(entity, _)| (self.occupants.name_of(entity.into()), entity));
        others
    }
}

impl Row {
    fn new(selection: Selection, depth: usize, can_unfold: bool) -> Self {
        Self {
            selection,
            depth,
            can_unfold,
        }
    }
}
