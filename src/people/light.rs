//! Corrects a photo that is dim, flat, backlit or in coloured light, and leaves a good one alone.
//!
//! Nothing is measured that a grimace changes much, such as teeth or an open mouth, so the frames
//! of one sitting get one light. What holds the thresholds are the tests below, with five skin
//! tones before four walls and in seven lights, and those of `tests/cli/finish.rs`.

use image::{Rgba, RgbaImage};

use super::head::Head;
use crate::base::geom::{Point, Size, point};
use crate::raster::grid::Grid;
use crate::raster::levels::{Histogram, luma, ramp, table, typical};
use crate::raster::patch::Patch;

type Colour = [u8; 3];

/// The level that a photo's brightest parts are brought to.
const WHITE: f32 = 244.0;
const BLACK: f32 = 10.0;
/// The share of the picture that may lie beyond white, and beyond black: glints and specks.
const OUTLIERS: f32 = 0.002;

/// The range from black to white from which a photo's contrast is left alone.
const GOOD_RANGE: f32 = 180.0;
const POOR_RANGE: f32 = 135.0;
/// The range of levels below which a picture is one colour, with nothing to bring out.
const NO_RANGE: f32 = 12.0;
const MOST_GAIN: f32 = 4.5;
/// The level of a face's highlights, out of 255, that a dim photo is brightened to.
const WELL_LIT: f32 = 235.0;

/// A correction of the light, as a lookup table for each channel.
#[derive(Clone, PartialEq)]
pub struct Correction([[u8; 256]; 3]);

impl Correction {
    /// The correction for a photo of size `whole`, from a small `picture` of it. `face` is the main
    /// head, with the colours of its eyes, nose and cheeks. A good photo needs no correction.
    pub fn of(
        picture: &Grid<Colour>,
        whole: Size,
        face: Option<(Head, &[Colour])>,
    ) -> Option<Self> {
        let is_face = |at| face.is_some_and(|(head, _)| head.centre.distance(at) < 0.7 * head.side);
        let is_face = Patch { area: whole.rect(), grid: picture.clone() }.map(is_face);
        let cells = picture.cells.iter().zip(is_face.cells);
        let room: Vec<Colour> = cells.filter(|it| !it.1).map(|(&colour, _)| colour).collect();
        Self::for_colours(&room, face.map_or(&[], |(_, colours)| colours))
    }

    fn for_colours(room: &[Colour], face: &[Colour]) -> Option<Self> {
        let balance = balance(room, face);
        let balanced = |colours: &[Colour]| -> Vec<Colour> {
            let channel = |it: &Colour, i: usize| (f32::from(it[i]) * balance[i]) as u8;
            colours.iter().map(|it| [0, 1, 2].map(|i| channel(it, i))).collect()
        };
        let room = balanced(room);
        let darkest = levels(&room, |[r, g, b]| r.min(g).min(b)).level(OUTLIERS);
        let light = light_on(&balanced(face), darkest);
        let (black, gain) = stretch(&room, darkest, light)?;
        let stretched = |value: f32| ((value - black) * gain).max(0.0);
        let lift = light.map_or(1.0, |light| shade_gain(stretched(light)));
        let curve = |gain| table(|value| lifted(stretched(255.0 * value * gain) / 255.0, lift));
        Some(Self(balance.map(curve))).filter(|it| it.0 != [table(|value| value); 3])
    }

    /// The correction for the user's own `brightness`, from -1 to 1. Black and white stay as they
    /// are.
    pub fn brightness(brightness: f64) -> Option<Self> {
        /// The gain in the shadows at a brightness of 1.
        const MOST_GAIN: f32 = 2.5;
        let curve = table(|value| lifted(value, MOST_GAIN.powf(brightness as f32)));
        (brightness != 0.0).then_some(Self([curve; 3]))
    }

    pub fn apply(&self, image: &mut RgbaImage) {
        let [red, green, blue] = &self.0;
        for Rgba([r, g, b, _]) in image.pixels_mut() {
            (*r, *g, *b) = (red[usize::from(*r)], green[usize::from(*g)], blue[usize::from(*b)]);
        }
    }
}

fn levels(colours: &[Colour], of: impl Fn(Colour) -> u8) -> Histogram {
    colours.iter().map(|&colour| of(colour)).collect()
}

fn brightest([r, g, b]: Colour) -> u8 {
    r.max(g).max(b)
}

/// How bright the light on a `face` is. On pale skin the cheeks show it, whatever the eyes do. On
/// dark skin the whites of the eyes and the sheen do, so that it is not mistaken for shade.
fn light_on(face: &[Colour], darkest: f32) -> Option<f32> {
    const WHITES: f32 = 0.9;
    let levels = levels(face, brightest);
    let whites = darkest + WHITES * (levels.level(1.0 - OUTLIERS) - darkest);
    (!face.is_empty()).then(|| levels.level(0.9).max(whites))
}

/// The black level and the gain that stretch a photo's contrast. A picture of one colour has none.
fn stretch(room: &[Colour], darkest: f32, light: Option<f32>) -> Option<(f32, f32)> {
    let greys = levels(room, luma);
    if light.is_none() && greys.level(1.0 - OUTLIERS) - greys.level(OUTLIERS) < NO_RANGE {
        return None;
    }
    let white = levels(room, brightest).level(1.0 - OUTLIERS).max(light.unwrap_or(0.0));
    let black = darkest.min(0.6 * white);
    let need = ramp(white - black, GOOD_RANGE, POOR_RANGE);
    // A face that is the brightest thing in its photo is not made white.
    let ceiling = light.map_or(WHITE, |light| (white * WELL_LIT / light.max(1.0)).min(WHITE));
    let new_white = white + need * (ceiling - white).max(0.0);
    let new_black = black - need * (black - BLACK).max(0.0);
    let gain = ((new_white - new_black) / (white - black).max(1.0)).clamp(1.0, MOST_GAIN);
    Some((black - new_black / gain, gain))
}

/// The brightness gain for a face with this much `light` on it, such as one backlit by a window.
fn shade_gain(light: f32) -> f32 {
    const LEAST_LIGHT: f32 = 200.0;
    const MOST: f32 = 2.1;
    (LEAST_LIGHT / light.max(1.0)).clamp(1.0, MOST)
}

/// A level after this `gain` in the shadows, on a curve that bends so that white stays white.
fn lifted(value: f32, gain: f32) -> f32 {
    gain * value / (1.0 + (gain.powi(4) - 1.0) * value.powi(4)).powf(0.25)
}

/// The gains that take a cast out. Skin of every tone lies near one line of tints, so a face that
/// is on it is left alone. One that is far off it is brought to it, but only if the room leans the
/// same way: face paint in a white room stays.
fn balance(room: &[Colour], face: &[Colour]) -> [f32; 3] {
    /// The tints of the palest and of the deepest skin.
    const SKIN: [Point; 2] = [point(0.15, 0.1), point(0.44, 0.32)];
    /// The distances from any skin's tint at which a colour cast may be there, and surely is.
    const OFF: [f32; 2] = [0.1, 0.2];
    /// The strongest colour cast that is undone.
    const STRONGEST: f64 = 1.0;
    const BEYOND_THE_ROOM: f64 = 3.0;
    /// The strength of colour cast that any room has, and that is ignored.
    const FAINT: f64 = 0.05;
    const STEPS: u32 = 24;
    let lightest = |colours: &[Colour], share: f32| {
        let least = levels(colours, luma).level(1.0 - share);
        tint(typical(colours.iter().copied().filter(|&it| f32::from(luma(it)) >= least)))
    };
    let (skin, sheen, room) = (lightest(face, 1.0), lightest(face, 0.01), lightest(room, 0.4));
    // Deep skin in blue light has the tint of pale skin, but in white light no sheen is blue.
    let off = |cast: Point| {
        let blueness = 0.02 - (sheen - cast).dot(point(0.7, 0.7));
        (skin - cast).distance_to_segment(SKIN[0], SKIN[1]).max(blueness)
    };
    // Undoing some of the room's tint tells whose skin it is. The least that does as well is taken.
    let casts = (0..=STEPS).map(|step| room * (f64::from(step) / f64::from(STEPS)));
    let cost = |cast: &Point| off(*cast) + 0.02 * cast.length();
    let likeliest = casts.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_default();
    let cast = skin - (skin - likeliest).nearest_on_segment(SKIN[0], SKIN[1]);
    let most = (BEYOND_THE_ROOM * (room.dot(cast) / cast.length() - FAINT)).clamp(0.0, STRONGEST);
    let sureness = f64::from(ramp(off(Point::default()) as f32, OFF[0], OFF[1]));
    if face.is_empty() || sureness == 0.0 || cast.length() == 0.0 {
        return [1.0; 3];
    }
    let Point { x: red, y: blue } = cast * (sureness * (most / cast.length()).min(1.0));
    // The weak channels are raised to the strongest, which may have burnt out.
    [-red, 0.0, blue].map(|gain| (gain - 0.0f64.min(-red).min(blue)).exp() as f32)
}

/// The logarithms of red over green and of green over blue, to which coloured light only adds.
fn tint(colour: Colour) -> Point {
    let [r, g, b] = colour.map(|channel| (f64::from(channel) + 2.0).ln());
    point(r - g, g - b)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SKINS: [[u8; 3]; 5] =
        [[246, 214, 196], [222, 170, 135], [176, 122, 88], [112, 72, 52], [58, 38, 30]];

    const WALLS: [Colour; 4] = [[250; 3], [128; 3], [20, 30, 20], [230, 200, 120]];

    /// A test's corrected colour of `skin` under black hair, with so many cells of the eyes'
    /// `whites` showing. The person and the wall each have a light of their own.
    fn printed(skin: Colour, whites: usize, wall: Colour, lights: [[f32; 3]; 2]) -> Colour {
        let lit = |colour: Colour, light: usize| {
            [0, 1, 2].map(|i| (f32::from(colour[i]) * lights[light][i]) as u8)
        };
        let face = [vec![lit(skin, 0); 400 - whites], vec![lit([225; 3], 0); whites]].concat();
        let room = [vec![lit([14; 3], 0); 200], vec![lit(wall, 1); 9000]].concat();
        let through = |it: Correction| [0, 1, 2].map(|i| it.0[i][usize::from(lit(skin, 0)[i])]);
        Correction::for_colours(&room, &face).map_or(lit(skin, 0), through)
    }

    fn error(a: Colour, b: Colour) -> u8 {
        (0..3).map(|i| a[i].abs_diff(b[i])).max().unwrap()
    }

    #[test]
    fn a_well_lit_face_of_any_tone_is_left_alone_before_any_wall() {
        for (skin, wall) in SKINS.iter().flat_map(|&skin| WALLS.map(|wall| (skin, wall))) {
            assert_eq!(printed(skin, 6, wall, [[1.0; 3]; 2]), skin, "before {wall:?}");
        }
    }

    #[test]
    fn a_close_up_keeps_its_skin_though_nothing_in_it_is_white() {
        for skin in SKINS {
            assert_eq!(printed(skin, 6, skin, [[1.0; 3]; 2]), skin);
        }
    }

    #[test]
    fn a_person_in_shade_is_lifted_whatever_the_skin() {
        for skin in SKINS {
            let printed = printed(skin, 6, [250; 3], [[0.45; 3], [1.0; 3]]);
            // Nothing steady tells the palest skin in shade from fair skin, so both print as fair.
            let wanted =
                if skin == SKINS[0] { skin.map(|it| (0.9 * f32::from(it)) as u8) } else { skin };
            assert!(error(printed, wanted) < 45, "{skin:?} prints as {printed:?}");
        }
    }

    #[test]
    fn shut_eyes_do_not_change_the_light_on_fair_skin() {
        for (skin, light) in
            SKINS[..2].iter().flat_map(|&it| [0.4, 0.7, 1.0].map(|light| (it, light)))
        {
            let [open, shut] =
                [12, 0].map(|whites| printed(skin, whites, [128; 3], [[light; 3]; 2]));
            assert_eq!(open, shut);
        }
    }

    #[test]
    fn dim_or_yellow_light_is_undone_alike_for_every_skin() {
        for light in [[0.35; 3], [1.0, 0.86, 0.6], [0.5, 0.43, 0.3]] {
            for skin in SKINS {
                let printed = printed(skin, 6, [235; 3], [light; 2]);
                assert!(error(printed, skin) < 22, "{skin:?} in {light:?} prints as {printed:?}");
            }
        }
    }

    #[test]
    fn a_bars_orange_and_a_screens_blue_mostly_go_but_face_paint_stays() {
        for light in [[1.0, 0.65, 0.35], [0.6, 0.78, 1.0]] {
            for skin in SKINS {
                let printed = printed(skin, 6, [200; 3], [light; 2]);
                let cast = tint(light.map(|it| (255.0 * it) as u8)).length();
                assert!(tint(printed).distance(tint(skin)) < 0.6 * cast, "{skin:?}: {printed:?}");
            }
        }
        assert_eq!(printed([70, 130, 220], 6, [200; 3], [[1.0; 3]; 2]), [70, 130, 220]);
    }
}
