//! Reads what the inspector draws, and uses it as a developer does.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::{KeyCode::*, *},
};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet, egui};

use crate::support::Game;

/// Rules in which the snake's head is at [4, 7], heading right, and the only food is at [9, 9].
pub const ONE_FOOD: &str = "food.count = 0\nstart.food = [[9, 9]]";

/// What egui drew in the latest frame.
#[derive(Resource, Default)]
pub struct Drawn {
    /// Each text, with its place.
    texts: Vec<(String, Rect)>,
    /// The centre and the colour of each filled circle.
    pub dots: Vec<(Vec2, egui::Color32)>,
    /// The upper end and the colour of each straight line.
    pub lines: Vec<(Vec2, egui::Color32)>,
}

/// Copies the visible shapes out of egui's output. Its widgets are not entities, so no query finds
/// them.
fn note_shapes(outputs: Query<&EguiFullOutput, With<EguiContext>>, mut drawn: ResMut<Drawn>) {
    *drawn = default();
    let point = |at: egui::Pos2| vec2(at.x, at.y);
    for output in outputs.iter().filter_map(|output| output.0.as_ref()) {
        for clipped in &output.shapes {
            match &clipped.shape {
                egui::Shape::Text(text) => {
                    let area = text.visual_bounding_rect();
                    if clipped.clip_rect.contains(area.center()) {
                        let area = Rect::from_corners(point(area.min), point(area.max));
                        drawn.texts.push((text.galley.text().into(), area));
                    }
                }
                egui::Shape::Circle(circle) => drawn.dots.push((point(circle.center), circle.fill)),
                egui::Shape::LineSegment { points, stroke } => {
                    drawn.lines.push((point(points[0]), stroke.color));
                }
                _ => {}
            }
        }
    }
}

impl Game {
    /// Opens the inspector, and starts noting what it draws.
    pub fn inspected(mut self) -> Self {
        // egui's output exists only between these two sets.
        self.app.init_resource::<Drawn>().add_systems(
            PostUpdate,
            note_shapes
                .after(EguiPostUpdateSet::EndPass)
                .before(EguiPostUpdateSet::ProcessOutput),
        );
        self.key(F1).frames(4);
        self
    }

    /// Opens the inspector on a run of these rules, and pauses that.
    pub fn paused_in(rules: &str) -> Self {
        let mut game = Self::with_rules(rules).inspected();
        game.click("Pause");
        game
    }

    /// Lists the inspector's texts, in the order in which they were drawn.
    pub fn texts(&self) -> Vec<&str> {
        let texts = self.resource::<Drawn>().texts.iter();
        texts.map(|(text, _)| text.as_str()).collect()
    }

    /// Lists the inspector's texts that contain these words.
    pub fn texts_with(&self, words: &str) -> Vec<&str> {
        let mut texts = self.texts();
        texts.retain(|text| text.contains(words));
        texts
    }

    pub fn has_text(&self, text: &str) -> bool {
        self.texts().contains(&text)
    }

    /// Returns the place of each text with exactly these words.
    pub fn areas(&self, label: &str) -> Vec<Rect> {
        let texts = self.resource::<Drawn>().texts.iter();
        let matches = texts.filter(|(text, _)| text == label);
        matches.map(|&(_, area)| area).collect()
    }

    /// Returns the middle of the first text with exactly these words.
    #[track_caller]
    pub fn place(&self, label: &str) -> Vec2 {
        let Some(area) = self.areas(label).first().copied() else {
            panic!("no {label:?} among {:?}", self.texts());
        };
        area.center()
    }

    /// Returns the middle of the text with these words that is nearest to a point.
    #[track_caller]
    pub fn place_near(&self, label: &str, point: Vec2) -> Vec2 {
        let middles = self.areas(label).into_iter().map(|area| area.center());
        middles
            .min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
            .unwrap_or_else(|| panic!("no {label:?} among {:?}", self.texts()))
    }

    /// Clicks the text with these words, and waits for whatever that opens.
    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.click_at(self.place(label)).frames(12)
    }

    #[track_caller]
    pub fn click_times(&mut self, label: &str, times: u32) -> &mut Self {
        for _ in 0..times {
            self.click(label);
        }
        self
    }

    /// Types these letters, each with a key that would steer the snake.
    pub fn write(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            self.press_as(KeyW, Key::Character(letter.to_string().into()));
        }
        self
    }

    /// Presses and releases a key that means this to egui.
    pub fn press_as(&mut self, key_code: KeyCode, logical_key: Key) -> &mut Self {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(KeyboardInput {
                key_code,
                logical_key: logical_key.clone(),
                state,
                text: None,
                repeat: false,
                window: self.window,
            });
        }
        self.frames(2)
    }

    /// Clicks the number at this place, and types another over it.
    pub fn enter_number(&mut self, at: Vec2, number: i32) -> &mut Self {
        self.click_at(at).frames(2).write(&number.to_string());
        self.press_as(Enter, Key::Enter).frames(3)
    }

    /// Presses Ctrl and a letter.
    pub fn with_ctrl(&mut self, key: KeyCode) -> &mut Self {
        self.hold(ControlLeft)
            .key(key)
            .release(ControlLeft)
            .frames(3)
    }

    pub fn point_at(&mut self, position: Vec2) -> &mut Self {
        let moved = CursorMoved {
            window: self.window,
            position,
            delta: Some(Vec2::ONE),
        };
        self.send(moved).frames(2)
    }

    fn mouse_button(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        let input = MouseButtonInput {
            button,
            state,
            window: self.window,
        };
        self.send(input).frames(1)
    }

    /// Drags the mouse from the first point through the others.
    pub fn drag(&mut self, points: &[Vec2]) -> &mut Self {
        self.point_at(points[0]);
        self.mouse_button(MouseButton::Left, ButtonState::Pressed);
        for &point in &points[1..] {
            self.point_at(point);
        }
        self.mouse_button(MouseButton::Left, ButtonState::Released)
            .frames(3)
    }

    /// Waits for the board to stop moving, and returns its place in the window.
    pub fn settled_board(&mut self) -> Rect {
        self.wait_ms(1000).place_of("Over the board")
    }

    /// Returns the middle of a cell, on a board of Classic's size.
    pub fn on_cell(&mut self, (x, y): (i32, i32)) -> Vec2 {
        let board = self.frames(2).place_of("Over the board");
        // The place includes the rim around the cells.
        board.min + (vec2(x as f32, y as f32) + 0.7) / vec2(17.4, 15.4) * board.size()
    }

    pub fn click_cell(&mut self, cell: (i32, i32)) -> &mut Self {
        let middle = self.on_cell(cell);
        self.click_at(middle).frames(3)
    }

    pub fn drag_cells(&mut self, cells: &[(i32, i32)]) -> &mut Self {
        let points: Vec<Vec2> = cells.iter().map(|&cell| self.on_cell(cell)).collect();
        self.drag(&points)
    }

    /// Opens the menu of a cell, and chooses from it.
    #[track_caller]
    pub fn choose_on_cell(&mut self, cell: (i32, i32), choice: &str) -> &mut Self {
        let middle = self.on_cell(cell);
        self.right_click_at(middle).frames(12).click(choice)
    }

    pub fn right_click_at(&mut self, position: Vec2) -> &mut Self {
        self.point_at(position);
        self.mouse_button(MouseButton::Right, ButtonState::Pressed);
        self.mouse_button(MouseButton::Right, ButtonState::Released)
    }

    /// Returns the name of the selected entity, whose heading has its id in brackets.
    pub fn selected(&self) -> Option<&str> {
        let mut after_tabs = self
            .texts()
            .into_iter()
            .skip_while(|&text| text != "Resources");
        let (name, _) = after_tabs.find_map(|text| text.split_once("] ("))?;
        name.split(" [").next()
    }

    /// Returns why the latest request was refused, or an empty string.
    pub fn refusal(&self) -> &str {
        let mut texts = self.texts().into_iter();
        texts
            .find_map(|text| text.strip_prefix("Refused: "))
            .unwrap_or_default()
    }

    pub fn food(&self) -> Vec<(i32, i32)> {
        self.snapshot()
            .food()
            .map(|cell| (cell.x, cell.y))
            .collect()
    }

    /// Returns the first snake's cells, head first.
    pub fn body(&self) -> Vec<(i32, i32)> {
        let snapshot = self.snapshot();
        let cells = snapshot.snakes()[0].body().iter();
        cells.map(|cell| (cell.x, cell.y)).collect()
    }

    pub fn walls(&self) -> Vec<(i32, i32)> {
        let grid = self.mode().grid();
        let cells = grid.cells().zip(self.mode().walls());
        let walls = cells.filter(|&(_, is_wall)| is_wall);
        walls.map(|(cell, _)| (cell.x, cell.y)).collect()
    }
}
