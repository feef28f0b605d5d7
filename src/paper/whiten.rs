//! Making paper white and pencil strong, with the colours as they were drawn.

use image::{Rgba, RgbaImage};

use super::colouring;
use crate::raster::grid::Grid;
use crate::raster::levels::{Histogram, ramp, table};

/// The range over which ink, out of 255, goes from the paper's grain to a mark that is wholly kept.
const GRAIN: [f32; 2] = [13.0, 28.0];
/// The darkness, as a share of black, that a drawing's firmer pencil strokes are brought up to.
const STRONG: f32 = 0.78;
const MOST_STRENGTHENING: f32 = 7.0;
/// The differences between a mark's colour channels at which it is grey pencil, and is full colour.
const COLOURFUL: [f32; 2] = [14.0, 45.0];

/// Makes a drawing's paper white and its pencil lines strong.
/// `light` has the colour of bare paper in each pixel, and is clear off the sheet. `ruling` is clear
/// but for the printed lines of ruled paper.
pub fn whiten(image: &mut RgbaImage, light: &RgbaImage, ruling: Option<&RgbaImage>) {
    let kept = table(|ink| ramp(255.0 * ink, GRAIN[0], GRAIN[1]));
    let cells = image.pixels().zip(light.pixels()).map(|(pixel, light)| ink(pixel, light, &kept));
    let (width, height) = (image.width() as usize, image.height() as usize);
    let inks = Grid { width, height, cells: cells.collect() };

    let is_pencil = table(|spread| ramp(255.0 * spread, COLOURFUL[1], COLOURFUL[0]));
    let pencil = inks.map(|[r, g, b]| {
        let (grey, most) = (r.min(g).min(b), r.max(g).max(b));
        scaled(grey, is_pencil[usize::from(most - grey)])
    });
    let mut shade = colouring::shade(&pencil);
    if let Some(ruling) = ruling {
        add_ruling(
            &mut shade,
            &pencil.zip(&inks, |grey, ink| (ink != [0; 3]).then_some(grey)),
            ruling,
        );
    }
    let added = strengthening(&pencil.zip(&colouring::lines(&pencil, &shade), scaled));
    for ((pixel, ink), added) in image.pixels_mut().zip(inks.cells).zip(added.cells) {
        let [r, g, b] = ink.map(|ink| u8::MAX - ink.saturating_add(added));
        *pixel = Rgba([r, g, b, u8::MAX]);
    }
}

fn ink(Rgba(pixel): &Rgba<u8>, Rgba(light): &Rgba<u8>, kept: &[u8; 256]) -> [u8; 3] {
    let taken = |i: usize| (255.0 - 255.0 * f32::from(pixel[i]) / f32::from(light[i].max(1))) as u8;
    let inks = [0, 1, 2].map(taken);
    let is_there = scaled(pixel[3], light[3]);
    let share = scaled(kept[usize::from(inks[0].max(inks[1]).max(inks[2]))], is_there);
    inks.map(|ink| scaled(ink, share))
}

/// Counts the ruling as shade, so that it stays as faint as it was printed. `pencil` has the grey of
/// each pixel that is not bare, which for a coloured ruling is next to none.
fn add_ruling(shade: &mut Grid<u8>, pencil: &Grid<Option<u8>>, ruling: &RgbaImage) {
    let is_ruled = || ruling.pixels().map(|pixel| pixel[3] > u8::MAX / 4);
    let on_lines = pencil.cells.iter().zip(is_ruled()).filter(|&(_, is_ruled)| is_ruled);
    let usual = on_lines.filter_map(|(&grey, _)| grey).collect::<Histogram>().level(0.7) as u8;
    for (shade, _) in shade.cells.iter_mut().zip(is_ruled()).filter(|(_, is_ruled)| *is_ruled) {
        *shade = shade.saturating_add(usual);
    }
}

/// The grey to add to each pixel of the `lines`. Faint ones also gain a little width, to last on a
/// small card.
fn strengthening(lines: &Grid<u8>) -> Grid<u8> {
    const FRINGE: u8 = 150;
    let marks = lines.cells.iter().copied().filter(|&grey| f32::from(grey) > GRAIN[1]);
    let darker = (marks.collect::<Histogram>().level(0.85) / 255.0).clamp(0.01, STRONG);
    // As if the drawing were printed over itself so many times.
    let layers = ((1.0 - STRONG).ln() / (1.0 - darker).ln()).min(MOST_STRENGTHENING);
    let strong = table(|grey| 1.0 - (1.0 - grey).powf(layers));
    let fringe = (f32::from(FRINGE) * ramp(layers, 1.0, 1.6)) as u8;
    lines.zip(&lines.spread(1, |a, b, c| a.max(b).max(c)), |own, nearby| {
        strong[usize::from(own.max(scaled(nearby, fringe)))].saturating_sub(own)
    })
}

fn scaled(value: u8, share: u8) -> u8 {
    (u16::from(value) * u16::from(share) / 255) as u8
}
