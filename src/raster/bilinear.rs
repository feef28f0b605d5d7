//! Reading a picture between its pixels.

use crate::base::geom::Point;

/// The number of sub-pixel positions between two pixels, in the sampler's fixed-point arithmetic.
pub const STEPS: u32 = 256;

/// A sampler that blends the four nearest pixels of a picture with up to four channels.
#[derive(Clone, Copy)]
pub struct Bilinear<'a, const N: usize> {
    pixels: &'a [[u8; N]],
    width: usize,
    height: usize,
}

impl<'a, const N: usize> Bilinear<'a, N> {
    /// A sampler of `pixels`, which are row by row. There must be at least one.
    pub fn new(pixels: &'a [[u8; N]], width: usize) -> Self {
        Self { pixels, width, height: pixels.len() / width }
    }

    /// The colour at a place given in pixels. Beyond the picture, its edge runs on.
    #[inline]
    pub fn at(self, place: Point) -> [u8; N] {
        self.at_steps(self.steps(place))
    }

    /// A place as a count of [`STEPS`] from the middle of the first pixel, kept on the picture.
    #[inline]
    pub fn steps(self, Point { x, y }: Point) -> [u32; 2] {
        [(x, self.width), (y, self.height)].map(|(at, side)| {
            (((at - 0.5) * f64::from(STEPS)) as u32).min((side as u32 - 1) * STEPS)
        })
    }

    #[inline]
    pub fn at_steps(self, [x, y]: [u32; 2]) -> [u8; N] {
        /// A mask that leaves a byte of room above each channel, so that all are blended at once.
        const CHANNELS: u64 = 0x00ff_00ff_00ff_00ff;
        const HALVES: u64 = 0x0080_0080_0080_0080;
        let spread = |index: usize| {
            let mut bytes = [0; 4];
            bytes[..N].copy_from_slice(&self.pixels[index]);
            let packed = u64::from(u32::from_le_bytes(bytes));
            (packed | packed << 24) & CHANNELS
        };
        let blend = |a: u64, b: u64, at: u32| {
            let (share, whole) = (u64::from(at % STEPS), u64::from(STEPS));
            ((a * (whole - share) + b * share + HALVES) / whole) & CHANNELS
        };
        // A place exactly on a pixel needs no neighbour, and the last pixel has none.
        let is_between = |at: u32| usize::from(!at.is_multiple_of(STEPS));
        let corner = (y / STEPS) as usize * self.width + (x / STEPS) as usize;
        let row = |start: usize| blend(spread(start), spread(start + is_between(x)), x);
        let blended = blend(row(corner), row(corner + is_between(y) * self.width), y);
        let [first, _, third, _, second, _, fourth, _] = blended.to_le_bytes();
        std::array::from_fn(|i| [first, second, third, fourth][i])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geom::point;

    #[test]
    fn each_channel_is_blended_apart_and_edges_run_on() {
        let pixels = [[0, 255, 10, 40], [100, 255, 30, 0], [200, 55, 10, 0], [100, 55, 30, 0]];
        let at = |x, y| Bilinear::new(&pixels, 2).at(point(x, y));
        assert_eq!(at(1.0, 1.0), [100, 155, 20, 10]);
        assert_eq!(at(0.75, 0.5), [25, 255, 15, 30]);
        assert_eq!([at(-3.0, 0.0), at(9.0, 9.0)], [pixels[0], pixels[3]]);
    }
}
