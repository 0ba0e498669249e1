//! Announces a kill in a crowd, on the screen and to a screen reader.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    game::{Head, Run},
    localization::{Phrase, phrase},
    mode::{Mode, Theme},
    twists::{Kill, Kills, Standing},
};

use super::{MARGIN, backing};
use crate::{
    session::{Session, Settled},
    ui::{
        localized::Localized,
        widgets::{Parent, prose},
        wording,
    },
    view::Stage,
};

/// A kill is news for this many ticks. Those are mostly split, so it is about three seconds.
const NEWS_TICKS: u32 = 50;
/// A rank is read out in steps of this many places, since it changes all the time. Each of the first
/// three is a step of its own.
const RANK_STEP: u32 = 10;
const PODIUM: u32 = 3;

/// What there is to say of the crowd. Both parts are empty outside one.
#[derive(Resource, Default, PartialEq)]
pub(in crate::ui) struct CrowdNews {
    /// The latest kill, while it is news.
    kill: Phrase,
    /// About where the followed player stands, for someone who cannot see the top ten.
    rank: Phrase,
}

impl CrowdNews {
    /// The words for a screen reader.
    pub fn spoken(&self) -> Phrase {
        if self.kill.is_empty() {
            self.rank.clone()
        } else {
            self.kill.clone()
        }
    }
}

/// Knows what each snake is called at this window.
#[derive(SystemParam)]
pub(super) struct Names<'w> {
    session: Res<'w, Session>,
    mode: Res<'w, Mode>,
}

impl Names<'_> {
    pub fn of(&self, player: usize) -> Phrase {
        if self.is_you(player) {
            return "room.you".into();
        }
        wording::snake_name(player, &self.session, &self.mode)
    }

    /// Whether this is the snake of the only person who plays at this window.
    fn is_you(&self, player: usize) -> bool {
        let people = (0..self.mode.players()).filter(|&own| self.session.is_local(own));
        self.session.is_played() && people.eq([player])
    }

    fn describe(&self, kill: Kill) -> Phrase {
        let killer = kill.killer as usize;
        let victim = kill.victim as usize;
        if self.is_you(killer) {
            phrase!("crowd.your-kill", name = self.of(victim))
        } else if self.is_you(victim) {
            phrase!("crowd.your-death", name = self.of(killer))
        } else {
            phrase!(
                "crash.body",
                name = self.of(victim),
                other = self.of(killer)
            )
        }
    }
}

#[derive(Component)]
pub(super) struct NewsText;

/// Spawns the line in the upper left corner, where it leaves room for the top ten.
pub(super) fn spawn(parent: &mut Parent, theme: &Theme) {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(MARGIN),
        left: px(MARGIN),
        max_width: percent(58),
        padding: UiRect::axes(px(10), px(5)),
        border_radius: BorderRadius::all(px(8)),
        display: Display::None,
        ..default()
    };
    parent.spawn((
        Name::new("Crowd news"),
        node,
        backing(theme),
        children![(NewsText, prose(Phrase::Empty, 17.0, theme.accent))],
    ));
}

/// Keeps [`CrowdNews`] up to date. Online, a kill is news only once it is certain.
pub(super) fn find_news(
    kills: Option<Res<Kills>>,
    standings: Query<(&Head, &Standing)>,
    names: Names,
    run: Res<Run>,
    settled: Option<Res<Settled>>,
    stage: Res<Stage>,
    mut news: ResMut<CrowdNews>,
) {
    let Some(kills) = kills else {
        news.set_if_neq(CrowdNews::default());
        return;
    };
    let certain_tick = settled.map_or(run.tick(), |settled| settled.tick);
    let is_news =
        |kill: &&Kill| kill.tick <= certain_tick && run.tick().abs_diff(kill.tick) < NEWS_TICKS;
    let kill = kills.0.iter().rfind(is_news);

    let followed = standings
        .iter()
        .find(|(head, _)| Some(head.snake()) == stage.followed());
    news.set_if_neq(CrowdNews {
        kill: kill.map_or(Phrase::Empty, |&kill| names.describe(kill)),
        rank: followed.map_or(Phrase::Empty, |(_, own)| describe_rank(own.rank)),
    });
}

fn describe_rank(rank: u32) -> Phrase {
    if rank <= PODIUM {
        return phrase!("crowd.rank", rank);
    }
    let count = rank.checked_next_multiple_of(RANK_STEP).unwrap_or(rank);
    phrase!("crowd.among", count)
}

/// Shows the latest kill, and hides the line while there is none.
pub(super) fn show_news(
    text: Single<(&mut Localized, &ChildOf), With<NewsText>>,
    mut nodes: Query<&mut Node>,
    news: Res<CrowdNews>,
) {
    let (mut text, child_of) = text.into_inner();
    if text.set_if_neq(Localized(news.kill.clone()))
        && let Ok(mut node) = nodes.get_mut(child_of.parent())
    {
        node.display = if news.kill.is_empty() {
            Display::None
        } else {
            Display::Flex
        };
    }
}
