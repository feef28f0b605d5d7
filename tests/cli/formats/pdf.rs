//! PDFs as scanners, tablets and drawing programs write them, and those that hold no picture.

use image::{RgbImage, imageops};

use super::jpeg::{assert_orange, with_height_last};
use super::{BLACK_CORNER, corners_of_pages};
use crate::editor::client::Editor;
use crate::support::pictures::*;
use crate::support::*;

/// The black quarter, in the Group 4 fax code, as libtiff wrote it.
const GROUP_4: &[u8] = b"\x26\xa0\xd1\xff\xff\xff\xff\xff\xff\xff\x8f\xff\xff\x80\x08\x00\x80";
const FAX: &str = "/Filter/CCITTFaxDecode/DecodeParms<</K -1/Columns 60>>";
const RGB: &str = "/ColorSpace/DeviceRGB/BitsPerComponent 8";
const GREY: &str = "/ColorSpace/DeviceGray/BitsPerComponent 1";
/// Draws the first picture over the whole page.
const FULL: &str = "q 600 0 0 400 0 0 cm /I0 Do Q";
const TEXT: &str = "BT /F 12 Tf 9 9 Td (Dear parents) Tj ET";

/// A picture's entries and its data.
type Picture = (String, Vec<u8>);

/// Pages of 600 by 400 points, each with its further entries and its content. The `pictures` are
/// called `I0`, `I1` and so on, and are objects 3, 4 and so on.
fn pdf(pictures: &[Picture], pages: &[(&str, &str)]) -> Vec<u8> {
    let stream = |entries: &str, data: &[u8]| {
        let head = format!("<<{entries}/Length {}>>\nstream\n", data.len());
        [head.as_bytes(), data, b"\nendstream"].concat()
    };
    let page_number = |index| 3 + pictures.len() + 2 * index;
    let kids: String = (0..pages.len()).map(|i| format!("{} 0 R ", page_number(i))).collect();
    let names: String = (0..pictures.len()).map(|i| format!("/I{i} {} 0 R", 3 + i)).collect();
    let font = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>";
    let shared = format!("/MediaBox[0 0 600 400]/Resources<<{font}/XObject<<{names}>>>>");
    let mut objects = vec![
        b"<</Type/Catalog/Pages 2 0 R>>".to_vec(),
        format!("<</Type/Pages/Count {}/Kids[{kids}]{shared}>>", pages.len()).into(),
    ];
    objects.extend(pictures.iter().map(|(entries, data)| stream(entries, data)));
    for (index, (entries, content)) in pages.iter().enumerate() {
        let contents = page_number(index) + 1;
        objects
            .push(format!("<</Type/Page/Parent 2 0 R{entries}/Contents {contents} 0 R>>").into());
        objects.push(stream("", content.as_bytes()));
    }

    let (mut file, mut table) = (b"%PDF-1.4\n".to_vec(), "0000000000 65535 f \n".to_owned());
    for (number, object) in (1..).zip(&objects) {
        table += &format!("{:010} 00000 n \n", file.len());
        file.extend([format!("{number} 0 obj\n").as_bytes(), object, b"\nendobj\n"].concat());
    }
    let (size, start) = (objects.len() + 1, file.len());
    let trailer = format!("trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{start}\n%%EOF\n");
    [file, format!("xref\n0 {size}\n{table}{trailer}").into()].concat()
}

fn picture((width, height): (u32, u32), entries: &str, data: &[u8]) -> Picture {
    (format!("/Subtype/Image/Width {width}/Height {height}{entries}"), data.to_vec())
}

fn photo(image: &RgbImage) -> Picture {
    picture(image.dimensions(), &format!("{RGB}/Filter/DCTDecode"), &jpeg(image))
}

/// One page for each of these pictures, with a list of resources that they all share.
pub fn scan_of_pages(pages: &[RgbImage]) -> Vec<u8> {
    let contents: Vec<String> =
        (0..pages.len()).map(|page| format!("595 0 0 842 0 0 cm /I{page} Do")).collect();
    let entries: Vec<_> = contents.iter().map(|it| ("/MediaBox[0 0 595 842]", &**it)).collect();
    pdf(&pages.iter().map(photo).collect::<Vec<_>>(), &entries)
}

fn scan_of(picture: Picture) -> Vec<u8> {
    pdf(&[picture], &[("", FULL)])
}

/// A page's header, and one region in the fax code.
fn jbig2() -> Vec<u8> {
    let segment = |number: u8, kind: u8, data: &[u8]| {
        [&[0, 0, 0, number, kind, 0, 1, 0, 0, 0, data.len() as u8], data].concat()
    };
    let size_and_origin = [60u32, 40, 0, 0].map(u32::to_be_bytes).concat();
    let page = [&size_and_origin[..], &[0, 0, 0]].concat();
    let region = [&size_and_origin[..], &[0, 1], GROUP_4].concat();
    [segment(0, 48, &page), segment(1, 38, &region)].concat()
}

pub fn colour_scans() -> [Vec<u8>; 4] {
    let image = quarters(60, 40);
    let index =
        |pixel: &image::Rgb<u8>| QUARTERS.iter().position(|it| *it == pixel.0).unwrap() as u8;
    let indices: Vec<u8> = image.pixels().map(index).collect();
    let packed: Vec<u8> = indices.chunks(2).map(|pair| pair[0] << 4 | pair[1]).collect();
    let palette = "/ColorSpace[/Indexed/DeviceRGB 3<0000ff00ffffff00ff00ff00>]/BitsPerComponent 4";
    // The page ignores a JPEG's own orientation.
    let tagged = jpeg_with(&image, |jpeg| jpeg.add_app_segment(1, exif(6)).unwrap());
    [
        picture((60, 40), &format!("{RGB}/Filter/FlateDecode"), &deflated(&image)),
        picture((60, 40), &format!("{RGB}/Filter[/FlateDecode/DCTDecode]"), &deflated(&tagged)),
        picture((60, 40), palette, &packed),
        photo(&image),
    ]
    .map(scan_of)
}

pub fn bilevel_scans() -> [Vec<u8>; 4] {
    let inverted = format!("{GREY}/Decode[1 0]{}", FAX.replace("/K", "/BlackIs1 true/K"));
    [
        picture((60, 40), &format!("{GREY}{FAX}"), GROUP_4),
        picture((60, 40), &inverted, GROUP_4),
        picture((60, 40), &format!("/ImageMask true{FAX}"), GROUP_4),
        picture((60, 40), &format!("{GREY}/Filter/JBIG2Decode"), &jbig2()),
    ]
    .map(scan_of)
}

/// Two bands of a photo, under a red stencil.
pub fn layered_scan() -> Vec<u8> {
    let band = |top| photo(&imageops::crop_imm(&quarters(120, 80), 0, top, 120, 40).to_image());
    let stencil = picture((60, 40), &format!("/ImageMask true{FAX}"), GROUP_4);
    let bands = "q 600 0 0 200 0 200 cm /I1 Do Q q 600 0 0 200 0 0 cm /I2 Do Q";
    pdf(&[stencil, band(0), band(40)], &[("", &format!("{bands} 1 0 0 rg {FULL}"))])
}

#[test]
fn each_kind_of_compression_is_read() {
    colour_scans().iter().for_each(|file| assert_quarters(&printed(file), QUARTERS));
    bilevel_scans().iter().for_each(|file| assert_quarters(&printed(file), BLACK_CORNER));
}

#[test]
fn jpeg_2000_and_a_feeders_jpeg_are_read() {
    assert_orange(&case("jpeg-2000.pdf"));
    for data in with_height_last() {
        let scan = picture((827, 1169), &format!("{RGB}/Filter/DCTDecode"), &data);
        assert_orange(&pdf(&[scan], &[("/MediaBox[0 0 595 842]", "595 0 0 842 0 0 cm /I0 Do")]));
    }
}

#[test]
fn a_picture_is_shown_as_the_page_places_it() {
    let upright = quarters(60, 40);
    let wide = imageops::resize(&upright, 60, 20, imageops::Nearest);
    let mut framed = RgbImage::new(120, 80);
    imageops::replace(&mut framed, &upright, 0, 0);
    let cases = [
        (
            imageops::rotate270(&upright),
            "/MediaBox[0 0 400 600]/Rotate 90",
            "400 0 0 600 0 0 cm /I0 Do",
        ),
        (
            imageops::rotate90(&upright),
            "/MediaBox[0 0 400 600]/Rotate -90",
            "400 0 0 600 0 0 cm /I0 Do",
        ),
        (imageops::rotate180(&upright), "/Rotate 180", FULL),
        (imageops::flip_vertical(&upright), "", "600 0 0 -400 0 400 cm /I0 Do"),
        (imageops::rotate90(&upright), "", "0 400 -600 0 600 0 cm /I0 Do"),
        (wide, "", FULL),
        (framed.clone(), "/CropBox[0 200 300 400]", FULL),
        (framed, "", "0 200 300 200 re W n 600 0 0 400 0 0 cm /I0 Do"),
        (upright.clone(), "", "0.5 0 0 0.5 9 9 cm 600 0 0 400 0 0 cm /I0 Do"),
        (upright, "", "600 6 -4 400 2 -3 cm /I0 Do"),
    ];
    for (stored, entries, content) in cases {
        assert_quarters(&printed(&pdf(&[photo(&stored)], &[(entries, content)])), QUARTERS);
    }
}

#[test]
fn bands_and_stencils_are_painted_together() {
    assert_quarters(&printed(&layered_scan()), [[255, 0, 0], CYAN, MAGENTA, LIME]);
}

#[test]
fn recognised_text_that_does_not_show_is_allowed() {
    let form = ("/Subtype/Form/BBox[0 0 600 400]".into(), FULL.into());
    let contents = [
        format!("{FULL} 3 Tr {TEXT}"),
        format!("{TEXT} {FULL}"),
        "1 g 0 0 600 400 re f /I1 Do".into(),
    ];
    for content in contents {
        let file = pdf(&[photo(&quarters(60, 40)), Picture::clone(&form)], &[("", &content)]);
        assert_quarters(&printed(&file), QUARTERS);
    }
}

#[test]
fn each_page_is_a_face() {
    let pages = [("", FULL), ("/Rotate 180", FULL)];
    let file = pdf(&[photo(&quarters(600, 400))], &pages);
    assert_eq!(corners_of_pages("scan.pdf", &file, 2), [BLUE, LIME]);
}

#[test]
fn a_scanning_apps_footer_is_left_outside() {
    let logo = photo(&RgbImage::new(8, 8));
    let content = format!("q 510 0 0 340 45 60 cm /I0 Do Q q 20 0 0 20 570 5 cm /I1 Do Q {TEXT}");
    let file = pdf(&[photo(&quarters(60, 40)), logo], &[("", &content)]);
    assert_quarters(&printed(&file), QUARTERS);
    assert_within(colour_at(&printed(&file), 0.97, 0.97), LIME, 12);
}

/// A scan whose first quarter is painted red with a pen: by an appearance stream, and by points.
pub fn inked_scans() -> [Vec<u8>; 2] {
    let appearance = ("/Subtype/Form/BBox[0 0 1 1]".into(), b"1 0 0 rg 0 0 1 1 re f".to_vec());
    let pictures = [photo(&quarters(60, 40)), appearance];
    ["/AP<</N 4 0 R>>", "/C[1 0 0]/BS<</W 200>>/InkList[[100 300 200 300]]"].map(|look| {
        let pen = format!("/Annots[<</Subtype/Ink/Rect[0 200 300 400]/T(Ann Author){look}>>]");
        pdf(&pictures, &[(&pen, FULL)])
    })
}

#[test]
fn pen_marks_are_printed() {
    for file in inked_scans() {
        assert_quarters(&printed(&file), [[255, 0, 0], CYAN, MAGENTA, LIME]);
    }
}

#[test]
fn a_drawing_is_a_face_in_a_folder_by_name_and_in_the_editor() {
    let squares = "0 0 1 rg 0 1 1 1 re f 0 1 1 rg 1 1 1 1 re f 1 0 1 rg 0 0 1 1 re f";
    let content = format!("30 0 0 30 90 50 cm {squares} 0 1 0 rg 1 0 1 1 re f");
    let (desk, drawing) = (Desk::new(), pdf(&[], &[("", &content)]));
    desk.write("faces/drawing.pdf", &drawing);
    Editor::start(&desk, "dropped").add(&[("drawing.pdf", &drawing)]);
    for deck in ["faces --fill", "faces/drawing.pdf --fill", "dropped"] {
        let card = desk.first_card(deck);
        let (blue, lime) = (card.find(BLUE), card.find(LIME));
        assert!(blue.w > 18.0 && lime.x > blue.x + 18.0 && lime.y > blue.y + 18.0, "{deck}");
    }
}

#[test]
fn a_text_is_refused_by_name_and_skipped_in_a_folder() {
    let letter = format!("q 30 0 0 20 560 370 cm /I0 Do Q {}", TEXT.repeat(40));
    for content in [TEXT, &letter] {
        let file = pdf(&[photo(&quarters(60, 40))], &[("", FULL), ("", content)]);
        assert_refused(&file, "unreadable-art", "Page 2 of this PDF is text");
    }
    let desk = Desk::new();
    desk.build("");
    desk.write("faces/printed.pdf", desk.read("out/cards.pdf"));
    desk.write("faces/blank.pdf", pdf(&[], &[("", "")]));
    desk.write("faces/letter.pdf", pdf(&[], &[("", TEXT)])).write("faces/a.svg", smiley(0));
    assert_eq!(codes(&desk.problems("faces --fill")), ["skipped-file"; 2]);
}

#[test]
fn a_page_that_would_never_be_finished_is_over_the_limit() {
    let form =
        |data: &[u8], filter| (format!("/Subtype/Form/BBox[0 0 9 9]{filter}"), data.to_vec());
    let bomb = deflated(&deflated(&vec![b' '; 65 << 20]));
    let forms = [
        form(b"/I0 Do /I0 Do", ""),
        form(b"[.000001] 0 d 0 0 m 9 9 l S", ""),
        form(&bomb, "/Filter[/FlateDecode/FlateDecode]"),
    ];
    for form in forms {
        assert_refused(&pdf(&[form], &[("", "/I0 Do")]), "over-limit", "what can be drawn");
    }
}

#[test]
fn a_picture_that_cannot_be_read_says_why() {
    let (entries, data) = photo(&quarters(600, 400));
    let short = (entries, data[..data.len() / 2].to_vec());
    assert_refused(&scan_of(short), "unreadable-art", "PDF is damaged");
    let empty = picture((60, 40), "/Filter/JPXDecode", b"");
    assert_refused(&scan_of(empty), "unreadable-art", "PDF is damaged");
    let vast = picture((20_000, 20_000), &format!("{GREY}{FAX}"), GROUP_4);
    assert_refused(&scan_of(vast), "over-limit", "250 megapixels");
    let thick = pdf(&[photo(&quarters(60, 40))], &[("", FULL); 241]);
    assert_refused(&thick, "over-limit", "241 pages");
}

#[test]
fn a_jpeg_2000_that_claims_a_vast_size_is_refused_before_memory_is_taken() {
    let mut file = case("jpeg-2000.pdf");
    let siz = memchr::memmem::find(&file, b"\xff\x4f\xff\x51").unwrap();
    file[siz + 8] = 0x7f;
    assert_refused(&file, "over-limit", "megapixels");
}
