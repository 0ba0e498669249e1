//! Chooses what each snake wears and what food looks like, from the theme and the player's choices.

use std::iter::repeat_n;

use bevy::prelude::*;
use coil_rules::{
    keyfile::word,
    mode::{Mode, Theme},
};

use super::{
    Drawing, board_changed,
    colours::{deepened, distinct_colours, is_light, player_colours, rgb},
    twists::rival_coats,
};
use crate::{
    picture::Picture,
    rewards::{Achievements, FOODS, FoodLook, Pattern, SKINS, Skin},
    session::{Session, kinds::Wardrobe},
    storage::{Settings, Stored},
};

/// A skin that has less contrast than this with the theme's floor keeps only its pattern.
const LEAST_CONTRAST: f32 = 2.5;
/// A snake that is darker than this gets light markings, in a lively theme.
const DARK_LUMINANCE: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    let looks_outdated = board_changed
        .or_eager(resource_changed::<Stored<Settings>>)
        .or_eager(resource_changed::<Session>)
        .or_eager(resource_changed::<Achievements>);

    app.insert_resource(Looks::new(&SKINS[0], &FOODS[0], 1, &Theme::default()));
    app.add_systems(
        Update,
        choose_looks.in_set(Drawing::Framing).run_if(looks_outdated),
    );
}

/// How the snakes and the food of the current run look.
#[derive(Resource, PartialEq)]
pub(crate) struct Looks {
    /// The coat of each player, and then of each wild snake.
    coats: Vec<Coat>,
    pub food: Picture,
    pub(super) food_colour: Color,
}

/// The colours and the pattern that one snake is drawn with.
///
/// A [`Skin`] is what a player chooses. A coat is what comes of that under a theme.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Coat {
    pub(super) head: Color,
    pub(super) tail: Color,
    /// The colour of the pattern. Its alpha is how much it hides of the other two.
    pub(super) marks: Color,
    pub(super) pattern: Pattern,
}

impl Coat {
    /// The coat of a player who has chosen no skin.
    pub fn of_player(player: usize, theme: &Theme) -> Self {
        let [head, tail] = player_colours(player, theme);
        let marks = if theme.is_lively() && head.luminance() < DARK_LUMINANCE {
            Color::WHITE.with_alpha(0.4)
        } else if theme.is_lively() && player == 0 {
            Color::BLACK.with_alpha(0.5)
        } else {
            Color::BLACK.with_alpha(0.65)
        };
        Self {
            head,
            tail,
            marks,
            pattern: Pattern::ALL[player % Pattern::ALL.len()],
        }
    }

    /// The coat of a skin. One that has no colours of its own takes the theme's.
    pub fn of_skin(skin: &Skin, theme: &Theme) -> Self {
        let mut coat = Self::of_player(0, theme);
        coat.pattern = skin.pattern;
        if let Some([head, tail, marks]) = skin.colours {
            coat.head = deepened(rgb(head), theme);
            coat.tail = deepened(rgb(tail), theme);
            coat.marks = rgb(marks);
        }
        coat
    }

    /// The coats of this many players of an online room. Bots get what the people have left over.
    pub fn of_wardrobe(wardrobe: &Wardrobe, players: usize, theme: &Theme) -> Vec<Self> {
        let chosen = wardrobe.skins.iter().map(|skin| Some(skin.as_str()));
        let all = Self::of_skins(chosen.chain(repeat_n(None, players)), theme);

        let mut next_spare = wardrobe.skins.len();
        let mut coats = Vec::new();
        for player in 0..players {
            if let Some(&Some(index)) = wardrobe.worn.get(player) {
                coats.push(all[index]);
            } else {
                coats.push(all[next_spare]);
                next_spare += 1;
            }
        }
        coats
    }

    /// The coats of several players, given the id of the skin that each has chosen, if any.
    ///
    /// A skin whose colours are too close to an earlier player's keeps only its pattern.
    fn of_skins<'a>(skins: impl Iterator<Item = Option<&'a str>>, theme: &Theme) -> Vec<Self> {
        let mut coats = Vec::new();
        let mut taken = Vec::new();
        for (player, id) in skins.enumerate() {
            let usual = Self::of_player(player, theme);
            let mut coat = match SKINS.iter().find(|skin| Some(skin.id) == id) {
                Some(skin) if theme.is_lively() => Self::of_skin(skin, theme),
                _ => usual,
            };

            let [head, tail] = distinct_colours(Some([coat.head, coat.tail]), &taken, theme);
            taken.push([head, tail]);
            if head != coat.head {
                coat.head = head;
                coat.tail = tail;
                coat.marks = usual.marks;
            }
            coats.push(coat);
        }
        coats
    }

    /// This coat with a share of another colour mixed into its head and tail.
    pub(super) fn washed(self, colour: Color, share: f32) -> Self {
        let colour = Oklaba::from(colour);
        Self {
            head: Oklaba::from(self.head).mix(&colour, share).into(),
            tail: Oklaba::from(self.tail).mix(&colour, share).into(),
            ..self
        }
    }

    /// A picture of a small snake that wears this coat.
    pub fn sample(&self) -> Picture {
        // A tint is opaque, so the markings are mixed with the skin as the shader would mix them.
        let opaque_marks = self.marks.with_alpha(1.0).to_linear();
        let marks_colour = self.head.to_linear().mix(&opaque_marks, self.marks.alpha());

        let pattern = Picture::named(&format!("skins/{}", word(&self.pattern)));
        let marks = pattern.tinted(marks_colour.into());
        let body = Picture::named("skins/body").tinted(self.head);
        body.with(&marks, marks.size() / 2.0, Picture::HEIGHT)
    }
}

impl FoodLook {
    /// The picture of this kind of food, under a theme.
    pub fn picture(&self, theme: &Theme) -> Picture {
        let picture = Picture::named(&format!("foods/{}", self.id)).tinted(theme.food);
        if is_light(theme) {
            picture.outlined(30.0)
        } else {
            picture
        }
    }
}

impl Looks {
    /// The looks of a run with this many players, where the settings choose this skin and food.
    pub(super) fn new(skin: &Skin, food: &FoodLook, players: usize, theme: &Theme) -> Self {
        // Only a lively theme shows what the player has chosen.
        let skin = if theme.is_lively() { skin } else { &SKINS[0] };
        let food = if theme.is_lively() { food } else { &FOODS[0] };

        let coats = if players == 1 {
            vec![lone_coat(skin, theme)]
        } else {
            // Among several snakes, colours and patterns say who is who.
            (0..players)
                .map(|player| Coat::of_player(player, theme))
                .collect()
        };
        Self {
            coats,
            food: food.picture(theme),
            food_colour: match food.colour {
                Some(hex) => deepened(rgb(hex), theme),
                None => theme.food,
            },
        }
    }

    pub(super) fn coat(&self, player: usize) -> Coat {
        self.coats[player.min(self.coats.len() - 1)]
    }

    /// The colour that a player is known by.
    pub fn colour(&self, player: usize) -> Color {
        self.coat(player).head
    }

    /// The colour of the first player's snake, this share of the way from its head to its tail.
    pub fn colour_along(&self, share: f32) -> Color {
        self.coat(0).head.mix(&self.coat(0).tail, share)
    }
}

/// The coat of a player who plays alone. That is their skin, if it stands out from the floor.
fn lone_coat(skin: &Skin, theme: &Theme) -> Coat {
    let coat = Coat::of_skin(skin, theme);
    let head_contrast = theme.contrast_of(coat.head);
    let tail_contrast = theme.contrast_of(coat.tail);
    if head_contrast.min(tail_contrast) >= LEAST_CONTRAST {
        return coat;
    }
    Coat {
        pattern: coat.pattern,
        ..Coat::of_player(0, theme)
    }
}

/// Works out the [`Looks`] from the theme, and from the skins and the food that have been chosen.
fn choose_looks(
    mode: Res<Mode>,
    theme: Res<Theme>,
    session: Res<Session>,
    settings: Res<Stored<Settings>>,
    earned: Res<Achievements>,
    mut looks: ResMut<Looks>,
) {
    let skin = earned.skin(&settings);
    let food = earned.food(&settings);
    let mut chosen = Looks::new(skin, food, mode.players(), &theme);

    // In some kinds of play, such as an online round, each player brings a skin of their own.
    if let Some(wardrobe) = session.kind.wardrobe() {
        chosen.coats = Coat::of_wardrobe(wardrobe, mode.players(), &theme);
    }
    if mode.wild_snakes() > 0 {
        let wild_coats = rival_coats(mode.wild_snakes(), &chosen.coats, &theme);
        chosen.coats.extend(wild_coats);
    }
    looks.set_if_neq(chosen);
}

#[cfg(test)]
mod tests {
    use super::*;
    use coil_rules::mode::shipped::THEMES;

    #[test]
    fn every_skin_and_food_stands_out_on_every_lively_theme_and_no_plain_one_wears_any() {
        for (name, text) in THEMES {
            let theme = Theme::parse(name, text).unwrap();
            let usual = Looks::new(&SKINS[0], &FOODS[0], 1, &theme);

            for (skin, food) in SKINS[1..].iter().zip(FOODS[1..].iter().cycle()) {
                let looks = Looks::new(skin, food, 1, &theme);
                assert_eq!(looks == usual, !theme.is_lively(), "{name}");
                if !theme.is_lively() {
                    continue;
                }

                let wears_skin = looks.coats == [Coat::of_skin(skin, &theme)];
                assert!(wears_skin, "{} on {name}", skin.id);
                let food_contrast = theme.contrast_of(looks.food_colour);
                assert!(food_contrast >= 3.0, "{} on {name}", food.id);
                assert_ne!(looks.coats[0].sample(), usual.coats[0].sample());
            }
        }
    }

    #[test]
    fn on_a_floor_that_would_hide_it_a_skin_keeps_only_its_pattern() {
        let text = "cell = '#d9822b'\nfloor = 'plain'\nsnake = '#000000'";
        let theme = Theme::parse("test", text).unwrap();
        let coat = Looks::new(&SKINS[1], &FOODS[0], 1, &theme).coats[0];
        assert_eq!(coat.head, theme.snake);
        assert_eq!(coat.pattern, SKINS[1].pattern);
    }

    #[test]
    fn a_person_keeps_their_colours_when_an_earlier_one_does_not_play() {
        let theme = Theme::default();
        let coats = |worn: &[Option<usize>]| {
            let wardrobe = Wardrobe {
                skins: vec![SKINS[0].id.into(); 2],
                worn: worn.into(),
            };
            Coat::of_wardrobe(&wardrobe, 2, &theme)
        };
        let both = coats(&[Some(0), Some(1)]);
        let with_bot = coats(&[Some(1), None]);
        assert!(with_bot[0] == both[1]);
        assert!(both.iter().all(|coat| coat.head != with_bot[1].head));
    }
}
