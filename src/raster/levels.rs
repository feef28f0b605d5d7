//! Measuring light and dark.

/// How many samples have each value.
pub struct Histogram {
    counts: [u32; 256],
    total: u32,
}

impl Histogram {
    /// The value that this `share` of the samples do not exceed. Without samples it is 0.
    pub fn level(&self, share: f32) -> f32 {
        let wanted = (share * self.total as f32).ceil() as u32;
        let mut seen = 0;
        let is_reached = |count: &u32| {
            seen += count;
            seen >= wanted
        };
        self.counts.iter().position(is_reached).unwrap_or(255) as f32
    }
}

impl FromIterator<u8> for Histogram {
    fn from_iter<T: IntoIterator<Item = u8>>(values: T) -> Self {
        let mut counts = [0; 256];
        values.into_iter().for_each(|value| counts[usize::from(value)] += 1);
        Self { counts, total: counts.iter().sum() }
    }
}

pub fn luma([r, g, b]: [u8; 3]) -> u8 {
    ((77 * u32::from(r) + 150 * u32::from(g) + 29 * u32::from(b) + 128) >> 8) as u8
}

/// A linear ramp: 0 where `value` is `from`, 1 where it is `to`, and clamped beyond.
pub fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// Smoothstep: eases a share from 0 to 1 in and out.
pub fn smooth(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// A lookup table for bytes, from a `curve` that runs from 0 to 1.
pub fn table(curve: impl Fn(f32) -> f32) -> [u8; 256] {
    std::array::from_fn(|value| (255.0 * curve(value as f32 / 255.0) + 0.5) as u8)
}

/// The shares of red and of blue in a colour, which shade does not change.
pub fn tint([r, g, b]: [u8; 3]) -> [f32; 2] {
    /// A constant added to each channel, so that noise in deep shadows does not pass for colour.
    const FLOOR: f32 = 4.0;
    let [r, g, b] = [r, g, b].map(|channel| f32::from(channel) + FLOOR);
    [r, b].map(|channel| channel / (r + g + b))
}

pub fn tint_distance(a: [f32; 2], b: [f32; 2]) -> f32 {
    let (red, blue) = (a[0] - b[0], a[1] - b[1]);
    red.abs().max(blue.abs()).max((red + blue).abs())
}

/// The colour that has the median of each channel.
pub fn typical(colours: impl Iterator<Item = [u8; 3]> + Clone) -> [u8; 3] {
    let median = |i: usize| colours.clone().map(|rgb| rgb[i]).collect::<Histogram>().level(0.5);
    [0, 1, 2].map(|i| median(i) as u8)
}
