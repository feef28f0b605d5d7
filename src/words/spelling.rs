//! Text as people type it, made fit to compare or to quote.

use unicode_normalization::UnicodeNormalization;

/// `typed` in lower case, with full-width letters and no-break spaces made ordinary.
pub fn plain(typed: &str) -> String {
    typed.trim().nfkc().collect::<String>().to_lowercase()
}

/// `text` on one line, with accents composed as fonts expect them.
pub fn tidy(text: &str) -> String {
    let is_break = |c: char| c.is_ascii_whitespace() || "\u{85}\u{2028}\u{2029}".contains(c);
    let words: Vec<&str> = text.split(is_break).filter(|word| !word.is_empty()).collect();
    words.join(" ").trim().nfc().collect()
}

/// `text` in a form for comparing names whatever their case and their accents' form.
pub fn folded(text: &str) -> String {
    text.to_lowercase().nfd().collect()
}

/// At most `limit` characters of `text`, for quoting in a message.
pub fn shorten(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The known word that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = shorten(typed, 100).to_lowercase();
    let slips = |word: &str| match typed.len() > 3 && word.starts_with(&typed) {
        true => 1,
        false => strsim::damerau_levenshtein(&typed, word),
    };
    let scored = known.into_iter().map(|word| (slips(&word.to_lowercase()), word));
    let (slips, word) = scored.min_by_key(|&(slips, _)| slips)?;
    (slips <= word.len().div_ceil(3).min(3)).then_some(word)
}
