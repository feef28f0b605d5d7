//! What a print shop looks for in a PDF: where each page is trimmed, and what its colours mean.
//!
//! There is no output intent, since that is part of a claim to be PDF/X.

use lopdf::{Dictionary, Object, ObjectId, Stream, dictionary};
use moxcms::ColorProfile;

use crate::base::geom::{Length, Rect};
use crate::draw::Document;

/// Adds the page boxes and the sRGB tag. `bleed` lies between each edge of a page and its trim.
pub fn prepare(pdf: &mut lopdf::Document, document: &Document, bleed: f64) {
    for (id, page) in pdf.get_pages().into_values().zip(&document.pages) {
        if let Ok(dictionary) = pdf.get_dictionary_mut(id) {
            let whole = page.frame.rect();
            for name in ["MediaBox", "CropBox", "BleedBox"] {
                dictionary.set(name, corners(whole));
            }
            dictionary.set("TrimBox", corners(whole.inset(bleed)));
        }
    }
    tag_as_srgb(pdf);
}

fn corners(area: Rect) -> Vec<Object> {
    let points = |mm| Object::Real(Length::mm(mm).to_points() as f32);
    [area.x, area.y, area.right(), area.bottom()].map(points).into()
}

/// Marks a PDF's plain RGB as sRGB, through the `DefaultRGB` of each page and form.
fn tag_as_srgb(pdf: &mut lopdf::Document) {
    let profile = Stream::new(dictionary! { "N" => 3, "Alternate" => "DeviceRGB" }, srgb_profile());
    let profile = pdf.add_object(profile);
    let srgb = pdf.add_object(vec!["ICCBased".into(), profile.into()]);
    let mut shared_resources = Vec::new();
    for object in pdf.objects.values_mut() {
        tag(object, srgb, &mut shared_resources);
    }
    for id in shared_resources {
        if let Ok(resources) = pdf.get_dictionary_mut(id) {
            set_default(resources, srgb);
        }
    }
}

/// Tags an object and all that is in it, and notes the resources that it only refers to.
fn tag(object: &mut Object, srgb: ObjectId, shared_resources: &mut Vec<ObjectId>) {
    let (Object::Dictionary(dictionary) | Object::Stream(Stream { dict: dictionary, .. })) = object
    else {
        return;
    };
    for (key, value) in dictionary.iter_mut() {
        tag(value, srgb, shared_resources);
        match (key.as_slice(), &mut *value) {
            (b"Resources", Object::Reference(id)) => shared_resources.push(*id),
            (b"Resources", Object::Dictionary(resources)) => set_default(resources, srgb),
            (b"ColorSpace", Object::Name(name)) if name == b"DeviceRGB" => *value = srgb.into(),
            _ => {}
        }
    }
}

fn set_default(resources: &mut Dictionary, srgb: ObjectId) {
    match resources.get_mut(b"ColorSpace") {
        Ok(Object::Dictionary(spaces)) => spaces.set("DefaultRGB", srgb),
        Ok(_) => {}
        Err(_) => resources.set("ColorSpace", dictionary! { "DefaultRGB" => srgb }),
    }
}

fn srgb_profile() -> Vec<u8> {
    /// The bytes of an ICC profile's header that hold its date of creation, which would otherwise
    /// be now.
    const DATE: std::ops::Range<usize> = 24..36;
    const NEW_YEAR_2000: [u16; 6] = [2000, 1, 1, 0, 0, 0];
    let mut profile = ColorProfile::new_srgb();
    // The `cicp` tag is newer than the profiles that PDF 1.7 allows.
    profile.cicp = None;
    let mut bytes = profile.encode().expect("a built-in profile");
    bytes[DATE].copy_from_slice(NEW_YEAR_2000.map(u16::to_be_bytes).as_flattened());
    bytes
}
