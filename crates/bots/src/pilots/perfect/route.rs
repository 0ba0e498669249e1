//! A route to food, improved by trial a little on every tick.

use coil_rules::game::Stream;

use super::{
    lanes::Lanes,
    search::{Search, TICK},
    trail::Trail,
};

const OFF_ROUTE: usize = usize::MAX;
/// How many steps a detour may stray before it looks for the way back.
const STRAYS: [usize; 6] = [0, 0, 2, 4, 8, 16];

pub(super) struct Route {
    /// From the next node to the food.
    pub nodes: Vec<u32>,
    /// What the body's shape at the end will cost later trips.
    outlook: i64,
    /// Each node's place in `nodes`.
    places: Vec<usize>,
}

impl Route {
    pub(crate) fn shortest(
        lanes: &Lanes,
        trail: &mut Trail,
        search: &mut Search,
        is_food: impl Fn(u32) -> bool,
    ) -> Option<Self> {
        let nodes = search.route(lanes, trail, 0, is_food)?;
        imagine_all(trail, &nodes);
        let outlook = search.outlook(lanes, trail);
        trail.forget();
        Some(Self {
            nodes,
            outlook,
            places: vec![OFF_ROUTE; lanes.exits.len()],
        })
    }

    /// Tries so many detours, and keeps each that makes this trip and the later ones no longer.
    pub(crate) fn improve(
        &mut self,
        lanes: &Lanes,
        trail: &mut Trail,
        search: &mut Search,
        rng: &mut Stream,
        trials: usize,
    ) {
        let mut left = trials;
        // Late in the game most of a route is forced, and few attempts find a fork at all.
        for _ in 0..3 * trials {
            let outlook = self
                .imagine_detour(lanes, trail, search, rng)
                .map(|()| search.outlook(lanes, trail));
            let nodes = trail.forget();
            let Some(outlook) = outlook else { continue };
            if nodes.len() as i64 * TICK + outlook <= self.nodes.len() as i64 * TICK + self.outlook
            {
                (self.nodes, self.outlook) = (nodes, outlook);
            }
            left -= 1;
            if left == 0 {
                break;
            }
        }
    }

    /// Follows the route to a fork, takes the other exit, strays a little and finds the way back.
    fn imagine_detour(
        &mut self,
        lanes: &Lanes,
        trail: &mut Trail,
        search: &mut Search,
        rng: &mut Stream,
    ) -> Option<()> {
        let (last, &food) = (self.nodes.len().checked_sub(1)?, self.nodes.last()?);
        // The next few steps get more than their share, since they are about to be final.
        let fork = if rng.below(4) == 0 {
            rng.below(self.nodes.len().min(6))
        } else {
            rng.below(self.nodes.len())
        };
        imagine_all(trail, &self.nodes[..fork]);
        let other = lanes.exits[trail.head as usize]
            .into_iter()
            .find(|&exit| exit != self.nodes[fork])?;
        trail.imagine(other).then_some(())?;

        let mut exit = rng.below(2);
        for _ in 0..STRAYS[rng.below(STRAYS.len())] {
            exit ^= usize::from(rng.below(3) == 0);
            if trail.head != food {
                trail.imagine_either(lanes, exit);
            }
        }
        if trail.head == food {
            return Some(());
        }

        let rejoin = match rng.below(4) {
            0 => last,
            1 => fork,
            _ => (fork + rng.below(20)).min(last),
        };
        let ties = [0, u32::MAX, rng.below(1 << 30) as u32][rng.below(3)];
        self.mark(rejoin, |place| place);
        let back = search.route(lanes, trail, ties, |node| {
            self.places[node as usize] != OFF_ROUTE
        });
        let rest = back
            .as_ref()
            .and_then(|back| Some(self.places[*back.last()? as usize] + 1));
        self.mark(rejoin, |_| OFF_ROUTE);
        imagine_all(trail, &back?);
        if !imagine_all(trail, &self.nodes[rest?..]) {
            let onward = search.route(lanes, trail, ties, |node| node == food)?;
            imagine_all(trail, &onward);
        }
        Some(())
    }

    fn mark(&mut self, from: usize, value: impl Fn(usize) -> usize) {
        for (place, &node) in self.nodes.iter().enumerate().skip(from) {
            self.places[node as usize] = value(place);
        }
    }
}

/// Goes as far as the body allows, and says whether that was all the way.
fn imagine_all(trail: &mut Trail, nodes: &[u32]) -> bool {
    nodes.iter().all(|&node| trail.imagine(node))
}
