#[path = "../../../tests/cli/text/font.rs"]
mod font;

use font::{BAR_HEIGHT, Bars};
use proptest::prelude::*;

use super::*;
use crate::base::geom::Transform;
use crate::draw::{Content, Installed};

fn runs(frame: &Frame) -> Vec<(String, Rect)> {
    let mut runs = Vec::new();
    frame.walk(Transform::IDENTITY, &mut |item, transform| {
        if let Item::Text(run) = item {
            runs.push((run.text(), transform.bounds(run.bounds)));
        }
    });
    runs
}

#[test]
fn pairs_are_kerned() {
    let style = Style::bold(10.0);
    // HarfBuzz takes 70 of the font's 2048 units off this pair.
    let saved = style.measure("T") + style.measure("o") - style.measure("To");
    assert!((saved - 10.0 * 70.0 / 2048.0).abs() < 1e-9);
}

#[test]
fn no_word_is_left_alone_on_the_last_line() {
    let style = Style::body(4.0);
    let width = style.measure("pull the funniest face you") + 0.1;
    let lines = runs(&style.set("pull the funniest face you can", size(width, 99.0)));
    assert_eq!(lines.len(), 2);
    assert_eq!(lines[1].0, "you can");
}

fn installed(fonts: &[Bars]) -> Fonts {
    let files: Vec<Vec<u8>> = fonts.iter().map(|font| font.file()).collect();
    let load = move |all: &mut usvg::fontdb::Database| {
        files.iter().for_each(|file| all.load_font_data(file.clone()))
    };
    Fonts { own: None, installed: Installed::new(load) }
}

fn items(text: &str, style: &Style) -> Vec<Item> {
    style.set(text, size(999.0, 99.0)).items
}

/// The width of the bar that stands for א, in thousandths of an em.
fn bar_width(style: Style, fonts: &Fonts) -> f64 {
    let [Item::Text(run)] = &items("א", &style.font(fonts))[..] else { panic!("one run") };
    let bar = run.shape().path.bounds();
    (bar.w / bar.h * f64::from(BAR_HEIGHT)).round()
}

#[test]
fn right_to_left_words_are_set_from_the_right() {
    let style = Style::bold(5.0).font(&installed(&[Bars::of("אבגד")]));
    let from_the_left = |text| {
        let mut runs = runs(&style.set(text, size(999.0, 99.0)));
        runs.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
        runs.into_iter().map(|(text, _)| text).collect::<String>()
    };
    assert_eq!(from_the_left("Ada אב גד Bo"), "Ada דג בא Bo");
    assert_eq!(from_the_left("אב Ada 12 גד!"), "!דג Ada 12 בא");
}

#[test]
fn an_installed_font_stands_in_at_the_weight_of_the_text() {
    let bold = Bars { name: "Bold", weight: 700, width: 500, ..Bars::of("א") };
    let fonts = installed(&[bold, Bars::of("א")]);
    assert_eq!(bar_width(Style::body(5.0), &fonts), 300.0);
    assert_eq!(bar_width(Style::bold(5.0), &fonts), 500.0);
    assert_eq!(Style::bold(5.0).font(&fonts).missing("Aאב"), ['ב']);
}

#[test]
fn an_installed_variable_font_is_not_left_thin() {
    let fonts =
        installed(&[Bars { weight: 100, width: 20, bold_width: Some(420), ..Bars::of("א") }]);
    assert_eq!(bar_width(Style::bold(5.0), &fonts), 420.0);
    assert_eq!(bar_width(Style::body(5.0), &fonts), 220.0);
}

#[test]
fn an_emoji_is_a_picture_in_colour_or_in_grey() {
    let mut fonts = installed(&[Bars { colour: Some([255, 0, 0]), ..Bars::of("🎉") }]);
    for (is_grey, expected) in [(false, [255u8, 0, 0]), (true, [54; 3])] {
        fonts.installed = fonts.installed.with_grey_emoji(is_grey);
        let items = items("Hi 🎉🎉", &Style::bold(5.0).font(&fonts));
        let [Item::Text(run), Item::Picture(one, area), Item::Picture(two, _)] = &items[..] else {
            panic!("a word and two pictures")
        };
        assert!(one == two && area.x > run.bounds.right());
        let Content::Bitmap(bitmap) = one.content() else { panic!("a bitmap") };
        let middle = *bitmap.decode().get_pixel(bitmap.width / 2, bitmap.height / 2);
        assert!((0..3).all(|i| middle[i].abs_diff(expected[i]) < 4), "{middle:?}");
    }
}

#[test]
fn an_emoji_that_no_font_has_is_left_out_whole() {
    let (style, text) = (Style::bold(5.0).font(&installed(&[])), "🎉 Ada 👨‍👩‍👧 © 🇫🇷");
    assert_eq!(style.left_out(text), ["🎉", "👨‍👩‍👧", "🇫🇷"]);
    assert_eq!(style.missing(text), []);
    assert_eq!(runs(&style.set(text, size(99.0, 9.0)))[0].0, "Ada ©");
    assert!(items("🎉", &style).is_empty());
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn written_text_is_whole_and_stays_in_its_room(
        text in "[a-zA-ZéŒяж <>&(\\\\-]{0,120}", w in 8.0..90.0, h in 3.0..40.0,
    ) {
        let (mut frame, room) = (Frame::default(), rect(5.0, 5.0, w, h));
        frame.write(&text, &Style::bold(6.0).centred(), room);
        let runs = runs(&frame);
        prop_assert!(runs.iter().all(|(_, bounds)| room.inset(-0.01).contains(*bounds)));
        let written: String = runs.into_iter().map(|(text, _)| text).collect();
        prop_assert_eq!(written.replace(' ', ""), text.replace(' ', ""));
    }
}

#[test]
fn line_breaks_are_kept_stacked_marks_get_room_and_thai_is_not_broken() {
    let height = |text: &str, width: f64| Style::bold(10.0).set(text, size(width, 100.0)).size.h;
    assert_eq!(height("For Mia,\nwith love\n\nGrandpa", 500.0), 4.0 * height("For Mia", 500.0));
    assert!(height("NHẬT\nẨN", 500.0) > 1.3 * height("NHAT\nAN", 500.0));
    assert!(height(&"เกม".repeat(30), 40.0) < 2.0);
}
