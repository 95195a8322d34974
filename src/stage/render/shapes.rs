//! The shapes of one shot, from the transforms of its performance's entities.

use crate::figure::{Colour, Shape, Sketch};
use crate::performance::Performance;
use crate::performance::actors;
use crate::performance::actors::{Juggler, StageEntities};
use crate::performance::clock::Clock;
use crate::siteswap::{Hand, PropKind};
use crate::stage::layer::Shot;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

const TRAIL_SECONDS: f64 = 0.2;

#[derive(SystemParam)]
pub struct ShotSources<'w, 's> {
    performances: Query<'w, 's, (&'static Performance, &'static Clock, &'static StageEntities)>,
    jugglers: Query<'w, 's, &'static Juggler>,
    transforms: Query<'w, 's, &'static GlobalTransform>,
}

pub fn colour(own: egui::Color32) -> Colour {
    Colour::srgb([own.r(), own.g(), own.b()])
}

impl ShotSources<'_, '_> {
    pub fn shapes(&self, shot: &Shot, is_fine: bool) -> Result<Vec<Shape>> {
        let performance = self.performances.iter().find(|(performance, ..)| performance.id == shot.performance);
        let Some((Performance { show, .. }, clock, entities)) = performance else { return Ok(Vec::new()) };
        let Some((act, actors_of_act)) = show.acts.get(shot.act).zip(entities.acts.get(shot.act)) else {
            return Ok(Vec::new());
        };
        let mut sketch = Sketch::new(shot.lens.camera, is_fine);
        for (number, &juggler) in actors_of_act.jugglers.iter().enumerate() {
            let figure = shot.figure.partner(number);
            let skeleton = self.jugglers.get(juggler)?.skeleton(&self.transforms)?;
            if shot.seen_by == Some(number) {
                for hand in Hand::BOTH {
                    sketch.forearm(figure, &skeleton, hand);
                    sketch.hand(figure, &skeleton, hand);
                }
                continue;
            }
            if is_fine && act.motion.stands_alone() {
                sketch.silhouette(&skeleton, 0.2);
            }
            sketch.floor(&skeleton, colour(shot.palette.beam).faint(0.4));
            sketch.juggler(figure, &skeleton);
        }
        for ends in &shot.marks {
            sketch.line(ends.map(|end| Vec2::new(end.x, end.y)), colour(shot.palette.muted).faint(0.18));
        }
        let steps = if is_fine { 8 } else { 3 };
        for (index, (&drawn, &prop)) in shot.props.iter().zip(&actors_of_act.props).enumerate() {
            sketch.prop(drawn, actors::joint(self.transforms.get(prop)?));
            // A club's own turning shows its way.
            if shot.trails && drawn.kind == PropKind::Balls {
                let step = TRAIL_SECONDS / show.beat_seconds() / f64::from(steps);
                let past = act.motion.course(
                    clock.routine,
                    index,
                    (0..=steps).map(|back| clock.shown(show) - step * f64::from(back)),
                );
                sketch.trail(
                    drawn,
                    &Vec::from_iter(past.iter().map(|prop| prop.held_by.is_none().then(|| prop.at.as_vec3()))),
                );
            }
        }
        Ok(sketch.finish())
    }
}
