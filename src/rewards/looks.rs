//! Every skin and food, in the order that the menu shows them.

use coil_rules::{
    localization::{Phrase, phrase},
    mode::Medal,
};

use super::Goal;

/// A look for the player's snake.
pub(crate) struct Skin {
    pub id: &'static str,
    /// The colours of the head, the tail and the markings, as `0xRRGGBB`. `None` takes them from
    /// the theme.
    pub colours: Option<[u32; 3]>,
    pub pattern: Pattern,
    /// What earns it. `None` means that every player has it from the start.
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
    /// Every pattern, which makes one for each player.
    pub const ALL: [Self; 8] = [
        Self::Diamonds,
        Self::Spots,
        Self::Stripes,
        Self::Chevrons,
        Self::Line,
        Self::Crosses,
        Self::Rings,
        Self::Rails,
    ];
}

/// A look for plain food. Its picture is `assets/pictures/foods/ID.svg`.
pub(crate) struct FoodLook {
    pub id: &'static str,
    /// The colour of the sparks when it is eaten. `None` is the theme's colour for food.
    pub colour: Option<u32>,
    /// What earns it. `None` means that every player has it from the start.
    pub goal: Option<Goal>,
}

/// Every skin. The first is the one that a player starts with.
pub(crate) static SKINS: [Skin; 15] = [
    Skin {
        id: "native",
        colours: None,
        pattern: Pattern::Diamonds,
        goal: None,
    },
    Skin {
        id: "tiger",
        colours: Some([0xffb13d, 0xf58a2a, 0x3a1d0e]),
        pattern: Pattern::Stripes,
        goal: None,
    },
    Skin {
        id: "river",
        colours: Some([0x8fe0ff, 0x58a0ff, 0xf4fcff]),
        pattern: Pattern::Chevrons,
        goal: None,
    },
    Skin {
        id: "ladybird",
        colours: Some([0xff8070, 0xff6a62, 0x2a1014]),
        pattern: Pattern::Spots,
        goal: None,
    },
    Skin {
        id: "candy",
        colours: Some([0xfff4f6, 0xffd0e0, 0xf0456e]),
        pattern: Pattern::Stripes,
        goal: Some(Goal::Medals(Medal::Bronze, 1)),
    },
    Skin {
        id: "racer",
        colours: Some([0xffee58, 0xffc928, 0x22262e]),
        pattern: Pattern::Rails,
        goal: Some(Goal::Points(500)),
    },
    Skin {
        id: "patchwork",
        colours: Some([0xe8c9a0, 0xc99a6a, 0x7a3f2a]),
        pattern: Pattern::Crosses,
        goal: Some(Goal::Dailies(5)),
    },
    Skin {
        id: "neon",
        colours: Some([0xd9a0ff, 0xb07dff, 0x6bfff0]),
        pattern: Pattern::Line,
        goal: Some(Goal::Length(60)),
    },
    Skin {
        id: "peacock",
        colours: Some([0x4fe8c8, 0x2fb4d8, 0x1d3fa8]),
        pattern: Pattern::Rings,
        goal: Some(Goal::Medals(Medal::Silver, 4)),
    },
    Skin {
        id: "royal",
        colours: Some([0xffe07a, 0xe0a020, 0x8a2be2]),
        pattern: Pattern::Diamonds,
        goal: Some(Goal::Medals(Medal::Gold, 3)),
    },
    Skin {
        id: "blossom",
        colours: Some([0xffc4dc, 0xff9ec4, 0x2f7a3a]),
        pattern: Pattern::Spots,
        goal: Some(Goal::Stars(10)),
    },
    Skin {
        id: "coral",
        colours: Some([0xffa98a, 0xff8468, 0xfff6e8]),
        pattern: Pattern::Rings,
        goal: Some(Goal::Stars(30)),
    },
    Skin {
        id: "firefly",
        colours: Some([0xe4ff6b, 0xa8d84a, 0x2a2150]),
        pattern: Pattern::Line,
        goal: Some(Goal::Stars(55)),
    },
    Skin {
        id: "glacier",
        colours: Some([0xf0fbff, 0xb4e0f5, 0x2f78c8]),
        pattern: Pattern::Crosses,
        goal: Some(Goal::Stars(85)),
    },
    Skin {
        id: "phoenix",
        colours: Some([0xffd23f, 0xff6a3d, 0xb3121b]),
        pattern: Pattern::Chevrons,
        goal: Some(Goal::Stars(120)),
    },
];

/// Every look for food. The first is the one that a player starts with.
pub(crate) static FOODS: [FoodLook; 8] = [
    FoodLook {
        id: "apple",
        colour: None,
        goal: None,
    },
    FoodLook {
        id: "cherries",
        colour: Some(0xff5c78),
        goal: None,
    },
    FoodLook {
        id: "orange",
        colour: Some(0xffa335),
        goal: None,
    },
    FoodLook {
        id: "strawberry",
        colour: Some(0xff5a68),
        goal: None,
    },
    FoodLook {
        id: "grapes",
        colour: Some(0xc08cff),
        goal: Some(Goal::Points(100)),
    },
    FoodLook {
        id: "cheese",
        colour: Some(0xffc83d),
        goal: Some(Goal::Dailies(2)),
    },
    FoodLook {
        id: "melon",
        colour: Some(0xff6675),
        goal: Some(Goal::Medals(Medal::Bronze, 5)),
    },
    FoodLook {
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

impl FoodLook {
    pub fn name(&self) -> Phrase {
        phrase!(format!("food-{}", self.id))
    }
}
