//! What each snake wears and what food looks like, from the theme and the player's choices.

use bevy::prelude::*;
use coil_rules::{
    keyfile::word,
    mode::{Mode, Theme},
};

use super::{
    Drawing, board_changed,
    colours::{distinct_colours, player_colours, rgb},
};
use crate::{
    picture::Picture,
    rewards::{Achievements, FOODS, Pattern, SKINS, Skin, Snack},
    session::Session,
    storage::{Settings, Stored},
};

/// A skin that stands out less from a player's own floor keeps only its pattern.
const LEAST_CONTRAST: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    let outdated = board_changed
        .or_eager(resource_changed::<Stored<Settings>>)
        .or_eager(resource_changed::<Session>)
        .or_eager(resource_changed::<Achievements>);
    app.insert_resource(Looks::new(&SKINS[0], &FOODS[0], 1, &Theme::default()))
        .add_systems(
            Update,
            choose_looks.in_set(Drawing::Framing).run_if(outdated),
        );
}

#[derive(Resource, PartialEq)]
pub(crate) struct Looks {
    /// For each player.
    pub(super) coats: Vec<Coat>,
    pub food: Picture,
    pub(super) food_colour: Color,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Coat {
    pub(super) head: Color,
    pub(super) tail: Color,
    /// Its alpha is how much it covers of the others.
    pub(super) marks: Color,
    pub(super) pattern: Pattern,
}

impl Coat {
    pub fn of_player(player: usize, theme: &Theme) -> Self {
        let [head, tail] = player_colours(player, theme);
        let marks = match theme.is_lively() && head.luminance() < 0.15 {
            true => Color::WHITE.with_alpha(0.4),
            false => Color::BLACK.with_alpha(if theme.is_lively() && player == 0 {
                0.5
            } else {
                0.65
            }),
        };
        Self {
            head,
            tail,
            marks,
            pattern: Pattern::ALL[player % Pattern::ALL.len()],
        }
    }

    pub fn of_skin(skin: &Skin, theme: &Theme) -> Self {
        let native = Self {
            pattern: skin.pattern,
            ..Self::of_player(0, theme)
        };
        match skin.colours.map(|colours| colours.map(rgb)) {
            Some([head, tail, marks]) => Self {
                head,
                tail,
                marks,
                ..native
            },
            None => native,
        }
    }

    /// For players who have each chosen a skin, by its id. One whose colours an earlier player has
    /// keeps only the pattern.
    pub fn of_skins<'a>(skins: impl Iterator<Item = Option<&'a str>>, theme: &Theme) -> Vec<Self> {
        let mut taken = Vec::new();
        let coat = |(player, id)| {
            let skin = SKINS
                .iter()
                .find(|skin| Some(skin.id) == id && theme.is_lively());
            let usual = Self::of_player(player, theme);
            let wanted = skin.map_or(usual, |skin| Self::of_skin(skin, theme));
            let [head, tail] = distinct_colours(Some([wanted.head, wanted.tail]), &taken, theme);
            taken.push([head, tail]);
            if head == wanted.head {
                wanted
            } else {
                Self {
                    head,
                    tail,
                    marks: usual.marks,
                    ..wanted
                }
            }
        };
        skins.enumerate().map(coat).collect()
    }

    /// With so much of another colour mixed in.
    pub(super) fn washed(self, with: Color, share: f32) -> Self {
        let wash = |own: Color| Oklaba::from(own).mix(&with.into(), share).into();
        Self {
            head: wash(self.head),
            tail: wash(self.tail),
            ..self
        }
    }

    /// A small snake that wears it.
    pub fn sample(&self) -> Picture {
        let marks = self
            .head
            .to_linear()
            .mix(&self.marks.with_alpha(1.0).into(), self.marks.alpha());
        let marks = Picture::named(&format!("skins/{}", word(&self.pattern))).tinted(marks.into());
        Picture::named("skins/body").tinted(self.head).with(
            &marks,
            marks.size() / 2.0,
            Picture::HEIGHT,
        )
    }
}

impl Snack {
    pub fn picture(&self, theme: &Theme) -> Picture {
        Picture::named(&format!("foods/{}", self.id)).tinted(theme.food)
    }
}

impl Looks {
    pub(super) fn coat(&self, player: usize) -> Coat {
        self.coats[player.min(self.coats.len() - 1)]
    }

    /// What a player is known by.
    pub fn colour(&self, player: usize) -> Color {
        self.coat(player).head
    }

    pub(super) fn new(skin: &Skin, food: &Snack, players: usize, theme: &Theme) -> Self {
        let (skin, food) = if theme.is_lively() {
            (skin, food)
        } else {
            (&SKINS[0], &FOODS[0])
        };
        let mut coats: Vec<_> = (0..players)
            .map(|player| Coat::of_player(player, theme))
            .collect();
        // Among several snakes, colours and patterns say who is who.
        if let [only] = &mut coats[..] {
            let worn = Coat::of_skin(skin, theme);
            let stands_out = theme
                .contrast_of(worn.head)
                .min(theme.contrast_of(worn.tail))
                >= LEAST_CONTRAST;
            *only = if stands_out {
                worn
            } else {
                Coat {
                    pattern: worn.pattern,
                    ..*only
                }
            };
        }
        Self {
            coats,
            food: food.picture(theme),
            food_colour: food.colour.map_or(theme.food, rgb),
        }
    }
}

fn choose_looks(
    (mode, theme, session): (Res<Mode>, Res<Theme>, Res<Session>),
    (settings, earned): (Res<Stored<Settings>>, Res<Achievements>),
    mut looks: ResMut<Looks>,
) {
    let mut chosen = Looks::new(
        earned.skin(&settings),
        earned.food(&settings),
        mode.players(),
        &theme,
    );
    let skins = (0..mode.players()).map(|player| session.kind.skin(player));
    if skins.clone().any(|skin| skin.is_some()) {
        chosen.coats = Coat::of_skins(skins, &theme);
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
                if theme.is_lively() {
                    assert!(
                        looks.coats == [Coat::of_skin(skin, &theme)],
                        "{} on {name}",
                        skin.id
                    );
                    assert!(
                        theme.contrast_of(looks.food_colour) >= 3.0,
                        "{} on {name}",
                        food.id
                    );
                    assert_ne!(looks.coats[0].sample(), usual.coats[0].sample());
                }
            }
        }
    }

    #[test]
    fn on_a_floor_that_would_hide_it_a_skin_keeps_only_its_pattern() {
        let theme = Theme::parse(
            "test",
            "cell = '#ffb13d'\nfloor = 'plain'\nsnake = '#000000'",
        )
        .unwrap();
        let coat = Looks::new(&SKINS[1], &FOODS[0], 1, &theme).coats[0];
        assert_eq!((coat.head, coat.pattern), (theme.snake, SKINS[1].pattern));
    }
}
