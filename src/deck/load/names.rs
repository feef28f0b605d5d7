//! Names: tidied as typed, or made from a file's.

use std::path::Path;

use crate::words::spelling::tidy;

/// What cameras, phones, scanners and apps call their files, before the number.
const DEVICES: &str = "img image images imagen immagine bild dsc dscn dscf dcim pxl mvimg photo foto pic pict picture \
    scan scanned cimg gopr dji win wp fb vid mg p screenshot screen capture captura bildschirmfoto whatsapp signal \
    snapchat received untitled fullsizerender fullsizeoutput download camscanner numérisation";

/// A face's name from its file's, and whether that is fit to print.
pub fn from_file(path: &Path) -> (String, bool) {
    let stem = tidy(&path.file_stem().unwrap_or_default().to_string_lossy());
    if is_machine_made(&stem) {
        return (stem, false);
    }
    // A number in front only sets the order.
    let unnumbered = stem.trim_start_matches(|c: char| c.is_ascii_digit());
    let words = unnumbered.trim_start_matches(['-', '_', '.', ')', ' ']);
    let words = if stem.len() - unnumbered.len() <= 3 && words.len() < unnumbered.len() {
        words
    } else {
        &stem
    };
    // A hyphen before a capital belongs to a name, as in Jean-Luc.
    let is_lower_case = !words.chars().any(char::is_uppercase);
    let words = tidy(&words.replace(|c| c == '_' || (c == '-' && is_lower_case), " "));
    let mut letters = words.chars();
    (letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect(), true)
}

fn is_machine_made(stem: &str) -> bool {
    let lower = stem.to_lowercase();
    let words: Vec<&str> =
        lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).count();
    let is_device = |word: &&str| {
        DEVICES
            .split(' ')
            .any(|device| word.trim_end_matches(|c: char| c.is_ascii_digit()) == device)
    };
    let is_code = |word: &&str| {
        digits(word) >= 4
            || word
                .chars()
                .all(|c| c.is_ascii_hexdigit() && digits(stem) >= 3 || c.is_ascii_digit())
    };
    let is_dated = words.first().is_some_and(|word| digits(word) >= 6);
    // Samsung's prefix is also a child's name.
    let is_samsung = stem.starts_with("SAM_");
    is_dated
        || is_samsung
        || (digits(stem) >= 3 && words.iter().any(is_device))
        || words.iter().all(|word| is_device(word) || is_code(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn file_names_become_names() {
        let cases = [
            ("01-big_grin.svg", "Big grin"),
            ("fish-lips.png", "Fish lips"),
            ("Jean-Luc.JPG", "Jean-Luc"),
            ("zoe\u{301}.heic", "Zoé"),
            ("Noël 2026.jpg", "Noël 2026"),
            ("face10.svg", "Face10"),
            ("Dad.jpg", "Dad"),
            ("Sam.jpg", "Sam"),
        ];
        for (file, name) in cases {
            assert_eq!(from_file(Path::new(file)), (name.into(), true));
        }
    }

    #[test]
    fn a_devices_names_are_not_printed() {
        let files = "IMG_1234.HEIC|IMG_E1234 (1).JPG|_DSC0042.jpg|PXL_20261224_181530123.PORTRAIT.jpg|20261224_181530_HDR.jpg|\
            IMG-20261224-WA0003.jpg|WhatsApp Image 2026-12-24 at 18.15.30.jpeg|Capture d’écran 2026-12-24.png|P1010042.JPG|\
            0B5C9E1A-77AF-4C2D-BEEF-1234567890AB.jpeg|FullSizeRender.jpg|scan 3.png|7.png|SAM_0042.JPG|Copy of IMG_0001.jpg";
        for file in files.split('|') {
            assert!(!from_file(Path::new(file)).1, "{file}");
        }
    }
}
