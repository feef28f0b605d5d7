//! Correcting a dim, flat, backlit or yellow photo for print, and leaving a good one alone.
//!
//! Exposure is judged by the whole picture, or by the person if the room goes, and never by the skin.
//! A face can only speak against a
//! correction: if the whites of its eyes are bright, it is well lit, however dark it is.
//!
//! The thresholds were set by trial. What holds them are the tests below, with five skin tones
//! before four walls and in three lights, and those of `tests/cli/finish.rs`.

use image::{Rgba, RgbaImage};

use crate::art::grid::Grid;
use crate::art::levels::{Histogram, luma, ramp, table, tint, typical};

type Colours = Grid<[u8; 3]>;

/// Where the brightest and the darkest parts are brought to.
const WHITE: f32 = 244.0;
const BLACK: f32 = 10.0;
/// The share of the picture that may lie beyond each: glints and specks.
const OUTLIERS: f32 = 0.002;

/// From black to white: a photo this wide is left alone, and one this narrow is fully stretched.
const GOOD_RANGE: f32 = 185.0;
const POOR_RANGE: f32 = 145.0;
/// A narrower range than this is one colour, with nothing to bring out.
const NO_RANGE: f32 = 12.0;
const MOST_GAIN: f32 = 4.5;

/// A table for each channel.
#[derive(Clone, PartialEq)]
pub struct Correction([[u8; 256]; 3]);

impl Correction {
    /// `face` is the middle of the main face, if there is one. A good photo needs none.
    pub fn of(picture: &Colours, face: Option<&Colours>) -> Option<Self> {
        let levelling = Levelling::of(picture, face)?;
        let gain = face.map_or(1.0, |face| {
            let [picture, face] = [picture, face].map(|colours| levelling.balanced(colours));
            shadow_gain(&picture, &face, |value| levelling.stretched(value))
        });
        levelling.then(|value| lifted(value, gain))
    }

    /// For a `person` who is taken out of the `picture`, so that its light no longer excuses theirs.
    pub fn of_person(picture: &Colours, person: Vec<[u8; 3]>, face: Vec<[u8; 3]>) -> Option<Self> {
        let [person, face] =
            [person, face].map(|cells| Grid { width: cells.len(), height: 1, cells });
        let levelling = Levelling::of(picture, Some(&face))?;
        let [person, face] = [person, face].map(|colours| levelling.levelled(&colours));
        let (gain, toe) = (person_gain(&person, &face), low_key(&person, &face));
        levelling.then(|value| opened(lifted(value, gain), toe))
    }

    /// The user's own `brightness`, from -1 to 1. Black and white stay as they are.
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

/// A white balance, and then a stretch from black to white.
struct Levelling {
    balance: [f32; 3],
    black: f32,
    gain: f32,
}

impl Levelling {
    /// A picture of one colour has none.
    fn of(picture: &Colours, face: Option<&Colours>) -> Option<Self> {
        let plain = Self { balance: balance(picture, face), black: 0.0, gain: 1.0 };
        let face = face.map(|face| plain.balanced(face));
        let (black, gain) = stretch(&plain.balanced(picture), face.as_ref())?;
        Some(Self { black, gain, ..plain })
    }

    fn balanced(&self, colours: &Colours) -> Colours {
        colours.map(|colour| [0, 1, 2].map(|i| (f32::from(colour[i]) * self.balance[i]) as u8))
    }

    fn stretched(&self, value: f32) -> f32 {
        ((value - self.black) * self.gain).max(0.0)
    }

    fn levelled(&self, colours: &Colours) -> Colours {
        let [red, green, blue] = self.curves(|value| value);
        colours.map(|[r, g, b]| [red[usize::from(r)], green[usize::from(g)], blue[usize::from(b)]])
    }

    /// The levelling followed by a `curve` from 0 to 1, unless the two change nothing.
    fn then(&self, curve: impl Fn(f32) -> f32) -> Option<Correction> {
        let curves = self.curves(curve);
        (curves != [table(|value| value); 3]).then_some(Correction(curves))
    }

    fn curves(&self, then: impl Fn(f32) -> f32) -> [[u8; 256]; 3] {
        self.balance.map(|gain| table(|value| then(self.stretched(255.0 * value * gain) / 255.0)))
    }
}

fn levels(colours: &Colours, of: impl Fn([u8; 3]) -> u8) -> Histogram {
    colours.cells.iter().map(|&colour| of(colour)).collect()
}

fn brightest([r, g, b]: [u8; 3]) -> u8 {
    r.max(g).max(b)
}

fn darkest([r, g, b]: [u8; 3]) -> u8 {
    r.min(g).min(b)
}

/// The most that all but the outliers reach, in the picture or in the face.
fn peak(picture: &Colours, face: Option<&Colours>, of: impl Fn([u8; 3]) -> u8 + Copy) -> f32 {
    let peaks =
        [picture].into_iter().chain(face).map(|part| levels(part, of).level(1.0 - OUTLIERS));
    peaks.fold(0.0, f32::max)
}

/// The level that becomes 0, and the gain above it. A picture of one colour has none.
fn stretch(picture: &Colours, face: Option<&Colours>) -> Option<(f32, f32)> {
    let white = peak(picture, face, brightest);
    let black = 255.0 - peak(picture, face, |colour| 255 - darkest(colour));
    let greys = levels(picture, luma);
    if greys.level(1.0 - OUTLIERS) - greys.level(OUTLIERS) < NO_RANGE {
        return None;
    }
    let need = ramp(white - black, GOOD_RANGE, POOR_RANGE);
    let new_white = white + need * (WHITE - white).max(0.0);
    let new_black = black - need * (black - BLACK).max(0.0);
    let gain = ((new_white - new_black) / (white - black)).min(MOST_GAIN);
    Some((black - new_black / gain, gain))
}

/// The gain for a photo that was exposed for a window or a lamp, and is gloomy everywhere else.
fn shadow_gain(picture: &Colours, face: &Colours, stretched: impl Fn(f32) -> f32) -> f32 {
    /// Greys from this up are a window or a lamp.
    const GLARE: u8 = 215;
    const MOST: f32 = 2.8;
    // Each pair runs from no sign of gloom to a sure one.
    /// The share of the picture that glares, when it holds a window.
    const WINDOW: [f32; 2] = [0.05, 0.12];
    /// Beside a window, the grey that this share of the rest stays under.
    const ROOM_BY_A_WINDOW: (f32, [f32; 2]) = (0.8, [125.0, 95.0]);
    /// Beside a lamp, the grey that this share of the rest stays under.
    const ROOM_BY_A_LAMP: (f32, [f32; 2]) = (0.95, [110.0, 80.0]);
    /// The brightest spot of the face.
    const DULL_EYES: [f32; 2] = [150.0, 115.0];
    /// Where the brightest spot of a well-lit face lies.
    const EYES: f32 = 215.0;
    let greys = || picture.cells.iter().map(|&colour| stretched(luma(colour).into()) as u8);
    let glare = greys().collect::<Histogram>().share(GLARE.into(), 255.0);
    let rest: Histogram = greys().filter(|&grey| grey < GLARE).collect();
    let gloom = |(share, [from, to]): (f32, [f32; 2])| ramp(rest.level(share), from, to);
    let by_a_window = ramp(glare, WINDOW[0], WINDOW[1]) * gloom(ROOM_BY_A_WINDOW);
    let eyes = stretched(peak(face, None, brightest));
    let need = by_a_window.max(gloom(ROOM_BY_A_LAMP)).min(ramp(eyes, DULL_EYES[0], DULL_EYES[1]));
    1.0 + need * ((EYES / eyes.max(1.0)).clamp(1.0, MOST) - 1.0)
}

/// The gain for someone who is poorly lit. Skin says nothing of that, but the whites of the eyes,
/// teeth and the sheen on a cheek are bright in good light, and so are pale clothes.
fn person_gain(person: &Colours, face: &Colours) -> f32 {
    /// The brightest spot in good light, and in light that is surely poor. In the sample portraits
    /// it was 205 or more for 25 faces of every tone, and 107 and 139 for two in gloom.
    const BRIGHTEST: [f32; 2] = [212.0, 165.0];
    const WANTED: f32 = 228.0;
    const MOST: f32 = 2.6;
    /// Clothes are judged by all but this share of them, which may be a rim of backlight. They
    /// count for less than the face, which may be in their shade.
    const GLINTS: f32 = 0.05;
    const CLOTHES: f32 = 0.75;
    let clothes = CLOTHES * levels(person, brightest).level(1.0 - GLINTS);
    let light = peak(face, None, brightest).max(clothes).max(1.0);
    1.0 + ramp(light, BRIGHTEST[0], BRIGHTEST[1]) * ((WANTED / light).min(MOST) - 1.0)
}

/// From 0 to 1: how far hair and clothes are lost in black round a face that is far lighter.
/// Opening those shadows then leaves the skin as it is.
fn low_key(person: &Colours, face: &Colours) -> f32 {
    /// Median greys, from no sign of it to a sure one.
    const PERSON: [f32; 2] = [60.0, 30.0];
    const FACE: [f32; 2] = [80.0, 125.0];
    let sign = |colours, [from, to]: [f32; 2]| ramp(levels(colours, luma).level(0.5), from, to);
    sign(person, PERSON) * sign(face, FACE)
}

/// A value with the deepest shadows opened by `toe`, from 0 to 1.
fn opened(value: f32, toe: f32) -> f32 {
    const GAIN: f32 = 0.9;
    /// Values from this up are left alone.
    const SHADOWS: f32 = 0.45;
    value * (1.0 + toe * GAIN * ramp(value, SHADOWS, 0.0).powi(2))
}

/// A value with this `gain` in the shadows, and bending so that white stays white.
fn lifted(value: f32, gain: f32) -> f32 {
    gain * value / (1.0 + (gain.powi(3) - 1.0) * value.powi(3)).cbrt()
}

/// The gains that undo a lamp's yellow. They are 1 if anything in the photo is a true white.
fn balance(picture: &Colours, face: Option<&Colours>) -> [f32; 3] {
    /// The brightest blue over the brightest red: in daylight, and under a lamp.
    const DAYLIGHT: f32 = 0.86;
    const LAMPLIGHT: f32 = 0.76;
    const MOST_BLUE: f32 = 1.8;
    /// Lamplight has at least this much red for its green, and this much blue for its red.
    const LEAST_RED: f32 = 0.97;
    const LEAST_BLUE: f32 = 0.35;
    /// A little warmth is left, as faces look well in it.
    const SHARE: f32 = 0.9;
    /// Skin of any tone is no bluer in daylight, so a warm wall cannot make it so.
    const BLUEST_SKIN: f32 = 0.95;
    /// If no wall shows the lamp, the brightest thing is the skin itself, and to make that white
    /// would turn it grey. It is then brought only as far as warm skin is by day.
    const WARM_SKIN: f32 = 0.76;

    // In blue over green: the warmest skin by day, and skin that is surely under a lamp.
    const WARMEST_SKIN: f32 = 0.72;
    const SKIN_UNDER_A_LAMP: f32 = 0.66;

    let [red, green, blue] = [0, 1, 2].map(|i| peak(picture, face, |colour| colour[i]).max(1.0));
    let has_lamp_hue = red >= LEAST_RED * green && green > blue && blue > LEAST_BLUE * red;
    if !has_lamp_hue {
        return [1.0; 3];
    }
    let mut strength = SHARE * ramp(blue / red, DAYLIGHT, LAMPLIGHT);
    if let Some(face) = face {
        let skin = typical(face.cells.iter().copied());
        let on_a_wall = wall_shows(picture, skin);
        let leeway =
            ((WARM_SKIN + on_a_wall * (BLUEST_SKIN - WARM_SKIN)) / blueness(skin)).max(1.0);
        let on_skin = ramp(blueness(skin), WARMEST_SKIN, SKIN_UNDER_A_LAMP);
        strength = strength.min(leeway.ln() / (green / blue).ln()) * on_skin.max(on_a_wall);
    }
    [1.0, (red / green).max(1.0), (red / blue).min(MOST_BLUE)].map(|gain| gain.powf(strength))
}

/// How plainly a wall or a shirt shows the colour of the light, from 0 to 1. A close-up has no
/// white in it, so its warmth may be the skin's own.
fn wall_shows(picture: &Colours, skin: [u8; 3]) -> f32 {
    /// White has this much more blue in its tint than any skin, in any light.
    const BLUER: f32 = 0.025;
    /// A white wall has at least this share of the skin's lightness.
    const DIMMEST_WALL: f32 = 0.7;
    /// The shares of the picture at which such a colour may be a wall, and surely is.
    const WALL: [f32; 2] = [0.1, 0.2];
    let (least_blue, least_luma) = (tint(skin)[1] + BLUER, DIMMEST_WALL * f32::from(luma(skin)));
    let may_be_white =
        |&&colour: &&[u8; 3]| tint(colour)[1] > least_blue && f32::from(luma(colour)) > least_luma;
    let wall = picture.cells.iter().filter(may_be_white).count() as f32;
    ramp(wall / picture.cells.len() as f32, WALL[0], WALL[1])
}

/// Blue over green.
fn blueness([_, green, blue]: [u8; 3]) -> f32 {
    f32::from(blue.max(1)) / f32::from(green.max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SKINS: [[u8; 3]; 5] =
        [[246, 214, 196], [222, 170, 135], [176, 122, 88], [112, 72, 52], [58, 38, 30]];

    /// A face with white eyes and black hair before a `wall`, all in this `light`.
    fn corrected(skin: [u8; 3], wall: [u8; 3], light: [f32; 3]) -> impl Fn([u8; 3]) -> [u8; 3] {
        let lit =
            move |colour: [u8; 3]| std::array::from_fn(|i| (f32::from(colour[i]) * light[i]) as u8);
        let face = Grid::from_fn(20, 20, |x, y| lit(if y == 5 && x < 6 { [225; 3] } else { skin }));
        let picture = Grid::from_fn(100, 100, |x, y| match (x, y) {
            (40..60, 40..60) => face.at(x - 40, y - 40),
            (40..60, 30..40) => lit([14; 3]),
            _ => lit(wall),
        });
        let correction = Correction::of(&picture, Some(&face));
        move |colour| {
            let seen: [u8; 3] = lit(colour);
            let through = |it: &Correction| std::array::from_fn(|i| it.0[i][usize::from(seen[i])]);
            correction.as_ref().map_or(seen, through)
        }
    }

    #[test]
    fn a_well_lit_face_of_any_tone_is_left_alone_before_any_wall() {
        for wall in [[250; 3], [128; 3], [20, 30, 20], [230, 200, 120]] {
            for skin in SKINS {
                assert_eq!(corrected(skin, wall, [1.0; 3])(skin), skin, "before {wall:?}");
            }
        }
    }

    #[test]
    fn a_close_up_keeps_its_skin_though_nothing_in_it_is_white() {
        for skin in SKINS {
            let face = Grid::from_fn(20, 20, |x, y| match (x, y) {
                (0..6, 5) => [235, 205, 170],
                (_, 3) => [14; 3],
                _ => skin,
            });
            assert!(Correction::of(&face, Some(&face)).is_none(), "{skin:?}");
        }
    }

    /// How the skin of someone in this `light` prints, once they are cut out of a well-lit room.
    fn cut_out(skin: [u8; 3], wall: [u8; 3], light: f32) -> [u8; 3] {
        let lit = |colour: [u8; 3]| colour.map(|value| (f32::from(value) * light) as u8);
        let face = [vec![lit(skin); 390], vec![lit([225, 215, 205]); 10]].concat();
        let person = [face.clone(), vec![lit([14; 3]); 600]].concat();
        let cells = [person.clone(), vec![wall; 3000]].concat();
        let picture = Grid { width: cells.len(), height: 1, cells };
        let through = |it: Correction| [0, 1, 2].map(|i| it.0[i][usize::from(lit(skin)[i])]);
        Correction::of_person(&picture, person, face).map_or(lit(skin), through)
    }

    #[test]
    fn a_person_in_shade_is_lifted_and_one_in_good_light_is_not_whatever_the_skin() {
        for skin in SKINS {
            let error = |printed: [u8; 3]| (0..3).map(|i| printed[i].abs_diff(skin[i])).max();
            assert!(error(cut_out(skin, [250; 3], 1.0)) <= Some(6), "{skin:?}");
            assert!(error(cut_out(skin, [250; 3], 0.45)) < Some(skin[0] / 4), "{skin:?}");
        }
    }

    #[test]
    fn warm_skin_on_black_stays_warm() {
        let skin = [150, 95, 60];
        let face = Grid::from_fn(20, 20, |x, _| if x == 0 { [190, 135, 90] } else { skin });
        let picture =
            Grid::from_fn(40, 40, |x, y| if x.max(y) < 20 { face.at(x, y) } else { [8; 3] });
        let correction = Correction::of(&picture, Some(&face)).unwrap();
        let printed = [0, 1, 2].map(|i| correction.0[i][usize::from(skin[i])]);
        assert!(blueness(printed) < 0.78 && printed[0] - printed[1] > 35, "{printed:?}");
    }

    #[test]
    fn dim_or_yellow_light_is_undone_alike_for_every_skin() {
        for light in [[0.35; 3], [1.0, 0.86, 0.6], [0.5, 0.43, 0.3]] {
            for skin in SKINS {
                let printed = corrected(skin, [235; 3], light)(skin);
                let error = (0..3).map(|i| printed[i].abs_diff(skin[i])).max().unwrap();
                assert!(error < 22, "{skin:?} in {light:?} prints as {printed:?}");
            }
        }
    }
}
