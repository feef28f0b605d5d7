//! An SVG's gradients as PDF's shadings.

use printpdf::DictItem;
use usvg::{BaseGradient, Paint, SpreadMethod, Stop};

use super::object::{dictionary, name, numbers};
use crate::base::colour::Rgb;
use crate::base::geom::Transform;

pub struct Gradient<'a> {
    base: &'a BaseGradient,
    shading_type: i64,
    coordinates: Vec<f32>,
}

impl<'a> Gradient<'a> {
    /// The gradient of a paint, unless it repeats, which a PDF's shading cannot.
    pub fn of(paint: &'a Paint) -> Option<Self> {
        const AXIAL: i64 = 2;
        const RADIAL: i64 = 3;
        let (base, shading_type, coordinates): (&BaseGradient, _, _) = match paint {
            Paint::LinearGradient(g) => (g, AXIAL, vec![g.x1(), g.y1(), g.x2(), g.y2()]),
            Paint::RadialGradient(g) => {
                (g, RADIAL, vec![g.fx(), g.fy(), g.fr().get(), g.cx(), g.cy(), g.r().get()])
            }
            Paint::Color(_) | Paint::Pattern(_) => return None,
        };
        let has_no_length = shading_type == AXIAL && coordinates[..2] == coordinates[2..];
        let is_plain = base.spread_method() == SpreadMethod::Pad && !has_no_length;
        is_plain.then_some(Self { base, shading_type, coordinates })
    }

    pub fn transform(&self) -> Transform {
        self.base.transform().into()
    }

    pub fn colours(&self) -> DictItem {
        self.shading(|stop| Rgb::from(stop.color()).to_f32())
    }

    /// A shading of the gradient's opacity as greys, for a soft mask. An opaque gradient has none.
    pub fn opacities(&self) -> Option<DictItem> {
        let is_opaque = self.base.stops().iter().all(|stop| stop.opacity().get() == 1.0);
        (!is_opaque).then(|| self.shading(|stop| [stop.opacity().get(); 3]))
    }

    fn shading(&self, colour: impl Fn(&Stop) -> [f32; 3]) -> DictItem {
        let stops = self.base.stops();
        let mut ramp: Vec<_> =
            stops.iter().map(|stop| (stop.offset().get(), colour(stop))).collect();
        ramp.splice(..0, stops.first().map(|first| (0.0, colour(first))));
        ramp.extend(stops.last().map(|last| (1.0, colour(last))));
        dictionary([
            ("ShadingType", DictItem::Int(self.shading_type)),
            ("ColorSpace", name("DeviceRGB")),
            ("Coords", numbers(self.coordinates.iter().copied())),
            ("Extend", DictItem::Array(vec![DictItem::Bool(true); 2])),
            ("Function", function(&ramp)),
        ])
    }
}

/// A gradient's PDF function: one blend from each stop to the next, stitched together.
fn function(ramp: &[(f32, [f32; 3])]) -> DictItem {
    const EXPONENTIAL: i64 = 2;
    const STITCHING: i64 = 3;
    const WHOLE: [f32; 2] = [0.0, 1.0];
    let steps: Vec<_> = ramp.windows(2).filter(|step| step[0].0 < step[1].0).collect();
    let blend = |step: &&[(f32, [f32; 3])]| {
        dictionary([
            ("FunctionType", DictItem::Int(EXPONENTIAL)),
            ("Domain", numbers(WHOLE)),
            ("N", DictItem::Int(1)),
            ("C0", numbers(step[0].1)),
            ("C1", numbers(step[1].1)),
        ])
    };
    dictionary([
        ("FunctionType", DictItem::Int(STITCHING)),
        ("Domain", numbers(WHOLE)),
        ("Functions", DictItem::Array(steps.iter().map(blend).collect())),
        ("Bounds", numbers(steps.iter().skip(1).map(|step| step[0].0))),
        ("Encode", numbers(steps.iter().flat_map(|_| WHOLE))),
    ])
}
