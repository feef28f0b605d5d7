//! High dynamic range, brought down to what paper can show. The curves are those of ITU-R BT.2100.

use std::array;

use moxcms::{ColorProfile, TransferCharacteristics};

/// How bright a white sheet of paper is in an HDR picture, in nits, by ITU-R BT.2408.
const PAPER_WHITE: f32 = 203.0;
/// The brightness, as a share of paper white, up to which HDR is kept as it is. Above, it is
/// compressed.
const KNEE: f32 = 0.75;
/// The number of entries in the table that takes linear light to sRGB.
const LEVELS: usize = 4096;

pub struct ToneMap {
    /// The linear light of each sample value, with 1 for paper white.
    light: [f32; 256],
    /// Whether the curve is HLG, which leaves it to the screen to darken the shadows.
    is_hlg: bool,
    to_srgb_primaries: [[f32; 3]; 3],
    encoded: [u8; LEVELS],
}

impl ToneMap {
    /// The tone map for a PQ or HLG profile. Other profiles need none.
    pub fn new(profile: &ColorProfile) -> Option<Self> {
        let is_hlg = match profile.cicp?.transfer_characteristics {
            TransferCharacteristics::Smpte2084 => false,
            TransferCharacteristics::Hlg => true,
            _ => return None,
        };
        let curve = if is_hlg { hlg } else { pq };
        // An HDR profile may hold tables alone, so its code is asked for the primaries.
        let primaries = super::profile::cicp(profile.cicp?.color_primaries as u8, 0)?;
        let matrix = primaries.transform_matrix(&ColorProfile::new_srgb());
        Some(Self {
            light: array::from_fn(|sample| curve(sample as f32 / 255.0)),
            is_hlg,
            to_srgb_primaries: matrix.v.map(|row| row.map(|weight| weight as f32)),
            encoded: array::from_fn(|level| srgb(level as f32 / (LEVELS - 1) as f32)),
        })
    }

    pub fn apply(&self, [r, g, b, alpha]: [u8; 4]) -> [u8; 4] {
        let light = [r, g, b].map(|sample| self.light[usize::from(sample)]);
        let on_screen = if self.is_hlg { hlg_gain(light) } else { 1.0 };
        let light = self.to_srgb_primaries.map(|row| on_screen * dot(row, light));
        // All three channels are dimmed alike, which keeps the hue.
        let dimming = dimming(light.into_iter().fold(0.0, f32::max));
        let level = |light: f32| (light * dimming * (LEVELS - 1) as f32 + 0.5) as usize;
        let [r, g, b] = light.map(|light| self.encoded[level(light).min(LEVELS - 1)]);
        [r, g, b, alpha]
    }
}

fn dimming(brightest: f32) -> f32 {
    if brightest <= KNEE {
        return 1.0;
    }
    let (excess, room) = (brightest - KNEE, 1.0 - KNEE);
    (KNEE + room * excess / (excess + room)) / brightest
}

fn pq(signal: f32) -> f32 {
    const PEAK: f32 = 10_000.0;
    const M: [f32; 2] = [2610.0 / 16384.0, 2523.0 / 32.0];
    const C: [f32; 3] = [107.0 / 128.0, 2413.0 / 128.0, 2392.0 / 128.0];
    let power = signal.powf(M[1].recip());
    let share = ((power - C[0]).max(0.0) / (C[1] - C[2] * power)).powf(M[0].recip());
    share * PEAK / PAPER_WHITE
}

/// HLG's inverse OETF: the light in the scene, from 0 to 1.
fn hlg(signal: f32) -> f32 {
    const A: f32 = 0.178_832_77;
    const B: f32 = 0.284_668_92;
    const C: f32 = 0.559_910_7;
    if signal <= 0.5 { signal * signal / 3.0 } else { (((signal - C) / A).exp() + B) / 12.0 }
}

/// The gain of HLG's OOTF, which takes a scene's light to that of the reference screen.
fn hlg_gain(scene: [f32; 3]) -> f32 {
    const PEAK: f32 = 1000.0;
    const GAMMA: f32 = 1.2;
    const LUMINANCE: [f32; 3] = [0.2627, 0.6780, 0.0593];
    dot(LUMINANCE, scene).powf(GAMMA - 1.0) * PEAK / PAPER_WHITE
}

fn srgb(light: f32) -> u8 {
    let signal = match light <= 0.003_130_8 {
        true => 12.92 * light,
        false => 1.055 * light.powf(1.0 / 2.4) - 0.055,
    };
    (255.0 * signal).round() as u8
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
