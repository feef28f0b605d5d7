//! A face's name, made from its file's. Only what a known camera or app puts there is dropped.

use std::ops::Range;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use crate::words::spelling::tidy;

/// The words that devices and apps put before a number in a file's name, and nobody would call a
/// child.
const DEVICES: &str = "img dsc dscn dscf dsci dcim pxl mvimg cimg imag pict gopr gh gx dji vid pano \
    mmexport scn skm imgp whatsapp snapchat signal telegram received camscanner fullsizeoutput fullsizerender";
/// Words that mark a device's name only at the start, since people use them too.
const EVERYDAY: &str = "image images imagen immagine bild photo foto pic picture scan scanned \
    numérisation untitled download unnamed";
/// Prefixes that count only at the start and in capitals, since Sam and Win are also names.
const INITIALS: &str = "SAM WIN WP FB MG P";
/// The first words of a screenshot's name. What follows is the name of an app or a window.
const SCREENSHOTS: &str = "screenshot screen capture captura bildschirmfoto schermata";
/// The words that stand round and between the numbers in a device's file name.
const FILLERS: &str = "copy of copie de kopie von copia di at on from am pm um à a las alle hdr \
    portrait night mp ts burst cover edited effects original wa e document video raw jpg jpeg png heic";
/// A whole name that an app gives to every picture.
const NAMELESS: &str = "image fullsizerender untitled unnamed download screenshot \
    document unbenannt scansione";
/// The other words of the names that scanning and drawing apps give, such as `Untitled Artwork`.
const APP_WORDS: &str = "adobe scannable genius office microsoft lens chatgpt new doc documents \
    artwork design drawing project page pasted graphic dokument gescanntes unbenannt unbenanntes \
    ohne titel projekt documento escaneado sin título numérisé sans titre scansionato scansione \
    senza titolo";
const MONTHS: &str = "jan feb mar apr may jun jul aug sep sept oct nov dec mär mai okt dez ene abr \
    ago dic janv févr mars avr juin juil août déc gen mag giu lug set ott";
/// What Google Photos adds to the name of an edited copy, in each of our languages.
const EDITED: [&str; 6] =
    ["-edited", "-bearbeitet", "-editado", "-ha editado", "-modifié", "-modificato"];

/// A run of letters or of digits.
struct Word<'a> {
    text: &'a str,
    span: Range<usize>,
}

/// A face's name from its file's, and whether that is fit to print.
pub fn from_file(path: &Path) -> (String, bool) {
    let stem = tidy(&path.file_stem().unwrap_or_default().to_string_lossy());
    let original = unedited(&stem);
    let personal = without_machine_parts(without_copy_number(original.as_ref().unwrap_or(&stem)));
    match personal.contains(|c: char| !c.is_ascii() || c.is_alphabetic()) {
        true => (presentable(without_order_number(&personal)), true),
        false => (stem, false),
    }
}

/// The stem of the original, if `stem` is that of an edited copy: Google's `Mia-edited`, or
/// Apple's `IMG_E0001`.
pub fn unedited(stem: &str) -> Option<String> {
    let by_google = EDITED.iter().find_map(|mark| {
        let (name, copy_number) =
            stem.rsplit_once(mark).or_else(|| stem.rsplit_once(&mark.nfd().to_string()))?;
        without_copy_number(copy_number).is_empty().then(|| format!("{name}{copy_number}"))
    });
    let number =
        stem.strip_prefix("IMG_E").filter(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    by_google.or(number.map(|number| format!("IMG_{number}")))
}

/// Drops the `(2)` of `Dad (2)`, with which Windows and browsers number files of one name.
fn without_copy_number(stem: &str) -> &str {
    let parts = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let is_count = |text: &str| (1..=2).contains(&text.len()) && text.parse::<u8>().is_ok();
    parts.filter(|(_, count)| is_count(count)).map_or(stem, |(name, _)| name.trim_end())
}

/// Drops a short number in front, which only sets the order.
fn without_order_number(stem: &str) -> &str {
    let unnumbered = stem.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = unnumbered.trim_start_matches(['-', '_', '.', ')', ' ']);
    let is_order = stem.len() - unnumbered.len() <= 3 || stem.starts_with('0');
    if is_order && name.len() < unnumbered.len() { name } else { stem }
}

fn presentable(name: &str) -> String {
    // A hyphen before a capital belongs to a name, as in Jean-Luc.
    let is_lower_case = !name.chars().any(char::is_uppercase);
    let name = tidy(&name.replace(|c| c == '_' || (c == '-' && is_lower_case), " "));
    // Georgian has capitals only for whole words.
    let initial = name.chars().next().filter(|letter| letter.script() != Script::Georgian);
    let rest = &name[initial.map_or(0, char::len_utf8)..];
    initial.into_iter().flat_map(char::to_uppercase).chain(rest.chars()).collect()
}

fn without_machine_parts(stem: &str) -> String {
    let words = words(stem);
    let is_screenshot = words.first().is_some_and(|word| word.is_in(SCREENSHOTS))
        && words.iter().any(|word| word.digits() >= 4);
    if is_screenshot || has_date_and_time(&words) || is_random(stem) || is_an_apps_own(&words) {
        return String::new();
    }
    let Some(first) = (0..words.len()).find(|&index| starts_machine_part(&words, index)) else {
        return stem.to_owned();
    };
    let before = words[..first].iter().rposition(|word| !word.is_filler());
    let after = words[first + 1..].iter().find(|word| !word.continues_machine_part());
    let before = before.map_or("", |last| &stem[..words[last].span.end]);
    let after = after.map_or("", |word| &stem[word.span.start..]);
    format!("{before} {after}").trim().to_owned()
}

/// Whether the numbers among the `words` give a date and then a time of day, however they are parted.
fn has_date_and_time(words: &[Word]) -> bool {
    let numbers: Vec<&str> = words.iter().filter(|it| it.digits() > 0).map(|it| it.text).collect();
    let is_year = |number: &str| number.starts_with("19") || number.starts_with("20");
    let is_short = |numbers: &[&str]| numbers.iter().all(|it| it.len() <= 2);
    let is_time = |rest: &[&str]| {
        rest.first().is_some_and(|it| it.len() >= 4) || rest.get(..2).is_some_and(is_short)
    };
    (0..numbers.len()).any(|start| match numbers[start..] {
        [run, ..] if run.len() >= 12 => is_year(run),
        [date, ref rest @ ..] if date.len() == 8 => is_year(date) && is_time(rest),
        [year, a, b, ref rest @ ..] | [a, b, year, ref rest @ ..]
            if year.len() == 4 && is_short(&[a, b]) =>
        {
            is_year(year) && is_time(rest)
        }
        _ => false,
    })
}

/// Whether every word is one that an app puts in a name, as in `Adobe Scan 16 Jul 2025`.
fn is_an_apps_own(words: &[Word]) -> bool {
    if let [only] = words {
        return only.is_in(NAMELESS);
    }
    let is_telling =
        |word: &Word| word.is_in(EVERYDAY) || word.is_in(APP_WORDS) || word.is_in(NAMELESS);
    // A month counts only within a date, since Jan and May are also names.
    let is_month = |index: usize| {
        words[index].is_in(MONTHS) && words.get(index + 1).is_some_and(|next| next.digits() > 0)
    };
    let is_apps = |(index, word): (usize, &Word)| {
        word.continues_machine_part() || is_telling(word) || is_month(index)
    };
    words.first().is_some_and(|first| is_telling(first) || first.is_in(DEVICES))
        && words.iter().enumerate().all(is_apps)
}

fn starts_machine_part(words: &[Word], index: usize) -> bool {
    let (word, rest) = (&words[index], &words[index + 1..]);
    let mut following = rest.iter().take_while(|word| word.continues_machine_part());
    let number = following.find(|word| word.digits() > 0).map_or(0, Word::digits);
    let is_first = words[..index].iter().all(Word::is_filler);
    let lengths: Vec<usize> = words[index..].iter().take(3).map(Word::digits).collect();
    let is_timestamp = word.digits() >= 8 || (is_first && lengths == [4, 2, 2]);
    is_timestamp
        || (word.is_in(DEVICES) && number > 0)
        || (is_first && word.is_in(EVERYDAY) && number > 0)
        || (is_first && INITIALS.split(' ').any(|it| it == word.text) && number >= 4)
}

/// Whether a name is a UUID, a hash, or one of Apple's `fullsizeoutput_1a2b` and `tempImageAb12Cd`.
fn is_random(stem: &str) -> bool {
    const LEAST: usize = 16;
    let mut runs = stem.split(|c: char| !c.is_ascii_hexdigit() && c != '-');
    let is_code = |run: &str| {
        run.len() >= LEAST
            && run.contains(|c: char| c.is_ascii_alphabetic())
            && run.matches(|c: char| c.is_ascii_digit()).count() > 4
            && (run.len() == stem.len() || run.len() >= 2 * LEAST)
    };
    ["fullsizeoutput_", "tempImage"].iter().any(|start| stem.starts_with(start))
        || runs.any(is_code)
}

fn words(stem: &str) -> Vec<Word<'_>> {
    let mut spans: Vec<(Range<usize>, bool)> = Vec::new();
    for (at, c) in stem.char_indices().filter(|(_, c)| c.is_alphanumeric() || !c.is_ascii()) {
        let end = at + c.len_utf8();
        match spans.last_mut() {
            Some((span, is_number)) if span.end == at && *is_number == c.is_ascii_digit() => {
                span.end = end
            }
            _ => spans.push((at..end, c.is_ascii_digit())),
        }
    }
    spans.into_iter().map(|(span, _)| Word { text: &stem[span.clone()], span }).collect()
}

impl Word<'_> {
    /// Whether this word is in the space-separated `list`, in any letter case.
    fn is_in(&self, list: &str) -> bool {
        let word = self.text.to_lowercase();
        list.split(' ').any(|listed| listed == word)
    }

    fn digits(&self) -> usize {
        self.text.matches(|c: char| c.is_ascii_digit()).count()
    }

    fn is_filler(&self) -> bool {
        self.is_in(FILLERS)
    }

    fn continues_machine_part(&self) -> bool {
        self.digits() > 0 || self.is_filler() || self.is_in(DEVICES) || self.is_in(EVERYDAY)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn file_names_become_names() {
        let cases = [
            ("01-big_grin.svg", "Big grin"),
            ("001-dad.jpg", "Dad"),
            ("0012 abe.jpg", "Abe"),
            ("fish-lips.png", "Fish lips"),
            ("Jean-Luc.JPG", "Jean-Luc"),
            ("zoe\u{301}.heic", "Zoé"),
            ("Dad (2).jpg", "Dad"),
            ("Mia-edited.jpg", "Mia"),
            ("IMG_1234 Mia.jpg", "Mia"),
            ("mia_20261224.jpg", "Mia"),
            ("ნინო.jpg", "ნინო"),
            ("2026-12-24 Grandpa.jpg", "Grandpa"),
        ];
        for (file, name) in cases {
            assert_eq!(from_file(Path::new(file)), (name.into(), true));
        }
        let whole = "Noël 2026|Face10|Dad|Sam|Sam 2019|Win|Win 2026|Dad 2026|Ada 2019|Ada2019|Pic|Photo|\
            Mum at the photo booth 2026|Mum photo 2026|Bea 100|Ed|Abe-Fae 2019|Screen queen|Photo May|Jan 2026|Page|New Dad|Аня|😀|2026 Dad";
        for name in whole.split('|') {
            assert_eq!(from_file(Path::new(&format!("{name}.jpg"))), (name.into(), true));
        }
    }

    #[test]
    fn a_devices_names_are_not_printed() {
        let files = "IMG_1234.HEIC|IMG_E1234 (1).JPG|_DSC0042.jpg|_MG_0042.jpg|P1010042.JPG|7.png|\
            PXL_20261224_181530123.PORTRAIT.jpg|20261224_181530_HDR.jpg|IMG-20261224-WA0003.jpg|\
            WhatsApp Image 2026-12-24 at 18.15.30.jpeg|Capture d’écran 2026-12-24.png|scan 3.png|\
            0B5C9E1A-77AF-4C2D-BEEF-1234567890AB.jpeg|FullSizeRender.jpg|SAM_0042.JPG|image.jpg|\
            Copy of IMG_0001.jpg|Screenshot_20261224-181530_Chrome.png|FB_IMG_1608822930123.jpg|\
            Photo on 24-12-2026 at 18.15.jpg|signal-2026-12-24-181530.jpg|fullsizeoutput_1a2b.jpeg|\
            photo_2026-12-24_18-15-30.jpg|image0.jpeg|IMG_1234-edited.jpg|2026-12-24 18.15.30.jpg|\
            WhatsApp Bild 2024-07-12 um 21.47.48_03b1c05a.jpg|Scanned Document.pdf|image0_jpg.jpg|\
            Adobe Scan 16 Jul 2025.pdf|Untitled Artwork.png|Untitled_Artwork 3.png|Sans titre.png|\
            tempImageu02Rr4.png|PXL_20260101_101010101.RAW-01.MP.COVER.jpg|SCN_20260514_143823.jpg|\
            00100lrPORTRAIT_00100_BURST20260418101112345_COVER.jpg|2026_08_04 2_54 PM Office Lens.jpg|\
            Zrzut ekranu 24.12.2026 o 18.15.png|Kamera_20261224_1815.jpg";
        for file in files.split('|') {
            assert!(!from_file(Path::new(file)).1, "{file}");
        }
    }
}
