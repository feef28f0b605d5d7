//! Strokes of the brush. They are measured on the turned photo, so a face that has any says its turn.

use toml::Value;

use super::keys;
use crate::base::geom::Transform;
use crate::deck::file::{Angle, FaceKeys, Notation};
use crate::draw::pixels::ALL;
use crate::editor::photo::Photo;
use crate::editor::protocol::Refusal;
use crate::people::BrushStroke;
use crate::raster::turn::Turn;

pub fn add(entry: &mut FaceKeys, stroke: Value, rotate: f64) -> Result<(), Refusal> {
    let earlier = entry.strokes.clone().unwrap_or_default().write();
    let all = earlier.as_array().into_iter().flatten().cloned().chain([stroke]).collect();
    entry.rotate = Some(Angle(rotate));
    keys::set_on(entry, &keys::named([("strokes", Some(Value::Array(all)))]))
}

/// Moves the brush's strokes with a photo's new turn, so that they stay on the same spots. It was
/// turned by `before` degrees.
pub fn follow_turn<'a>(
    entry: &mut FaceKeys,
    before: f64,
    unturned: impl FnOnce() -> Result<Photo<'a>, Refusal>,
) -> Result<(), Refusal> {
    let Some(strokes) = entry.strokes.as_mut() else { return Ok(()) };
    let Angle(after) = *entry.rotate.get_or_insert(Angle(before));
    if after == before {
        return Ok(());
    }
    let size = unturned()?.size;
    let [before, after] = [before, after].map(|degrees| Turn::new(size, degrees));
    let onto_turned = Transform::between(ALL, size.rect()).then(after.forward());
    let moving = before.back().then(onto_turned).then(Transform::between(after.size().rect(), ALL));
    for BrushStroke { radius, points, .. } in strokes.iter_mut() {
        *radius *= before.size().w / after.size().w;
        points.iter_mut().for_each(|at| *at = moving.apply(*at));
    }
    let moved = keys::named([("strokes", Some(strokes.write()))]);
    keys::set_on(entry, &moved)
}
