//! Every skin and food, in the order that the menu shows them.

use coil_rules::{
    localization::{Phrase, phrase},
    mode::Medal,
};

use super::Goal;

pub(crate) struct Skin {
    pub id: &'static str,
    /// The head, the tail and the markings. `None` takes them from the theme.
    pub colours: Option<[u32; 3]>,
    pub pattern: Pattern,
    pub goal: Option<Goal>,
}

/// The markings on a snake's back. `snake.wgsl` knows them by their numbers.
#[derive(bevy::reflect::Reflect, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Pattern {
    #[default]
    Diamonds,
    Spots,
    Stripes,
    Chevrons,
    Line,
    Crosses,
    Rings,
    Rails,
}

impl Pattern {
    /// One for each player.
    pub const ALL: [Self; 8] = {
        use Pattern::*;
        [
            Diamonds, Spots, Stripes, Chevrons, Line, Crosses, Rings, Rails,
        ]
    };
}

/// A look for plain food. Its picture is `assets/pictures/foods/ID.svg`.
pub(crate) struct Snack {
    pub id: &'static str,
    /// Of the sparks of a bite. `None` is the theme's colour for food.
    pub colour: Option<u32>,
    pub goal: Option<Goal>,
}

const fn skin(id: &'static str, colours: [u32; 3], pattern: Pattern, goal: Option<Goal>) -> Skin {
    Skin {
        id,
        colours: Some(colours),
        pattern,
        goal,
    }
}

pub(crate) static SKINS: [Skin; 10] = [
    Skin {
        id: "native",
        colours: None,
        pattern: Pattern::Diamonds,
        goal: None,
    },
    skin(
        "tiger",
        [0xffb13d, 0xf58a2a, 0x3a1d0e],
        Pattern::Stripes,
        None,
    ),
    skin(
        "river",
        [0x8fe0ff, 0x58a0ff, 0xf4fcff],
        Pattern::Chevrons,
        None,
    ),
    skin(
        "ladybird",
        [0xff8070, 0xff6a62, 0x2a1014],
        Pattern::Spots,
        None,
    ),
    skin(
        "candy",
        [0xfff4f6, 0xffd0e0, 0xf0456e],
        Pattern::Stripes,
        Some(Goal::Medals(Medal::Bronze, 1)),
    ),
    skin(
        "racer",
        [0xffee58, 0xffc928, 0x22262e],
        Pattern::Rails,
        Some(Goal::Points(500)),
    ),
    skin(
        "patchwork",
        [0xe8c9a0, 0xc99a6a, 0x7a3f2a],
        Pattern::Crosses,
        Some(Goal::Dailies(5)),
    ),
    skin(
        "neon",
        [0xd9a0ff, 0xb07dff, 0x6bfff0],
        Pattern::Line,
        Some(Goal::Length(60)),
    ),
    skin(
        "peacock",
        [0x4fe8c8, 0x2fb4d8, 0x1d3fa8],
        Pattern::Rings,
        Some(Goal::Medals(Medal::Silver, 4)),
    ),
    skin(
        "royal",
        [0xffe07a, 0xe0a020, 0x8a2be2],
        Pattern::Diamonds,
        Some(Goal::Medals(Medal::Gold, 3)),
    ),
];

pub(crate) static FOODS: [Snack; 8] = [
    Snack {
        id: "apple",
        colour: None,
        goal: None,
    },
    Snack {
        id: "cherries",
        colour: Some(0xff5c78),
        goal: None,
    },
    Snack {
        id: "orange",
        colour: Some(0xffa335),
        goal: None,
    },
    Snack {
        id: "strawberry",
        colour: Some(0xff5a68),
        goal: None,
    },
    Snack {
        id: "grapes",
        colour: Some(0xc08cff),
        goal: Some(Goal::Points(100)),
    },
    Snack {
        id: "cheese",
        colour: Some(0xffc83d),
        goal: Some(Goal::Dailies(2)),
    },
    Snack {
        id: "melon",
        colour: Some(0xff6675),
        goal: Some(Goal::Medals(Medal::Bronze, 5)),
    },
    Snack {
        id: "doughnut",
        colour: Some(0xff96c8),
        goal: Some(Goal::Medals(Medal::Gold, 1)),
    },
];

impl Skin {
    pub fn name(&self) -> Phrase {
        phrase!(format!("skin-{}", self.id))
    }
}

impl Snack {
    pub fn name(&self) -> Phrase {
        phrase!(format!("food-{}", self.id))
    }
}
