//! sRGB colours, and how different two of them look.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WHITE: Self = Self::hex(0xffffff);
    /// The near-black of every outline and of body text.
    pub const LINE: Self = Self::hex(0x33212b);
    pub const GREY: Self = Self::hex(0x7a6f75);

    pub const fn hex(value: u32) -> Self {
        let [_, r, g, b] = value.to_be_bytes();
        Self([r, g, b])
    }

    /// This colour, moved `share` of the way towards `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|i| {
            (f64::from(self.0[i]) * (1.0 - share) + f64::from(other.0[i]) * share).round() as u8
        }))
    }

    /// This colour as it prints with only `strength` of its ink, from 0 to 1.
    pub fn tint(self, strength: f64) -> Self {
        Self::WHITE.mix(self, strength)
    }

    /// Perceived lightness, from 0 to 1.
    pub fn lightness(self) -> f64 {
        self.oklab()[0]
    }

    /// The colour, darkened if need be until it reads on white paper.
    pub fn legible(self) -> Self {
        self.mix(Self::LINE, ((self.lightness() - 0.64) * 1.5).max(0.0))
    }

    /// White or near-black, whichever reads on this colour.
    pub fn contrasting(self) -> Self {
        if self.lightness() > 0.75 { Self::LINE } else { Self::WHITE }
    }

    /// Distance in Oklab, where about 0.02 is just noticeable and black to white is 1.
    pub fn distance(self, other: Self) -> f64 {
        let (a, b) = (self.oklab(), other.oklab());
        (0..3).map(|i| (a[i] - b[i]).powi(2)).sum::<f64>().sqrt()
    }

    pub fn to_f32(self) -> [f32; 3] {
        self.0.map(|channel| (f32::from(channel) / 255.0 * 1e4).round() / 1e4)
    }

    fn oklab(self) -> [f64; 3] {
        let [r, g, b] = self.0.map(|channel| {
            moxcms::TransferCharacteristics::Srgb.linearize(f64::from(channel) / 255.0) as f32
        });
        let lab = moxcms::Oklab::from_linear_rgb(moxcms::Rgb::new(r, g, b));
        [lab.l, lab.a, lab.b].map(f64::from)
    }
}
