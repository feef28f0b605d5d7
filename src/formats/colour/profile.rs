//! Each way that a file has of stating its colours, as a profile.

use moxcms::{
    Chromaticity, CicpColorPrimaries, CicpProfile, ColorPrimaries, ColorProfile,
    MatrixCoefficients, ToneReprCurve, TransferCharacteristics,
};

pub fn icc(bytes: &[u8]) -> Option<ColorProfile> {
    ColorProfile::new_from_slice(bytes).ok()
}

/// A profile from the code points of ITU-T H.273, which PNG calls `cICP` and HEIC `nclx`.
pub fn cicp(primaries: u8, transfer: u8) -> Option<ColorProfile> {
    use TransferCharacteristics::*;
    let color_primaries = match CicpColorPrimaries::try_from(primaries).ok()? {
        CicpColorPrimaries::Reserved | CicpColorPrimaries::Unspecified => CicpColorPrimaries::Bt709,
        known => known,
    };
    let transfer_characteristics = match TransferCharacteristics::try_from(transfer).ok()? {
        // BT.709 and its like are a camera's curves. Viewers show such a picture as they show sRGB.
        Reserved | Unspecified | Bt709 | Bt601 | Bt202010bit | Bt202012bit => Srgb,
        known => known,
    };
    let mut profile = ColorProfile::new_srgb();
    profile.update_rgb_colorimetry_from_cicp(CicpProfile {
        color_primaries,
        transfer_characteristics,
        matrix_coefficients: MatrixCoefficients::Identity,
        full_range: true,
    });
    Some(profile)
}

/// A profile from an encoding `gamma`, and from the chromaticities of white, red, green and blue.
/// What is missing or absurd is taken from sRGB.
pub fn calibrated(gamma: Option<f32>, points: Option<[[f32; 2]; 4]>) -> Option<ColorProfile> {
    /// The gammas that programs write when they mean sRGB.
    const USUAL_GAMMA: std::ops::Range<f32> = 0.445..0.465;
    let gamma = gamma.filter(|gamma| (0.05..20.0).contains(gamma) && !USUAL_GAMMA.contains(gamma));
    let is_colour = |&[x, y]: &[f32; 2]| y > 0.0 && x + y <= 1.001;
    let points = points.filter(|points| points.iter().all(is_colour) && span_a_gamut(points));
    let mut profile = match gamma {
        Some(gamma) => with_curve(moxcms::curve_from_gamma(gamma.recip())),
        None => points.map(|_| ColorProfile::new_srgb())?,
    };
    if let Some(points) = points {
        let [white, red, green, blue] = points.map(|[x, y]| Chromaticity::new(x, y));
        profile.update_rgb_colorimetry(white.to_xyyb(), ColorPrimaries { red, green, blue });
    }
    Some(profile)
}

fn span_a_gamut(&[_, [rx, ry], [gx, gy], [bx, by]]: &[[f32; 2]; 4]) -> bool {
    const LEAST_AREA: f32 = 0.005;
    ((gx - rx) * (by - ry) - (bx - rx) * (gy - ry)).abs() / 2.0 > LEAST_AREA
}

/// A profile with sRGB's primaries and another tone curve.
pub fn with_curve(curve: ToneReprCurve) -> ColorProfile {
    let mut profile = ColorProfile::new_srgb();
    profile.red_trc = Some(curve.clone());
    profile.green_trc = Some(curve.clone());
    profile.blue_trc = Some(curve);
    profile.cicp = None;
    profile
}
