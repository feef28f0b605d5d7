//! Where lines end.

use std::ops::Range;

use super::shape::Shaped;

pub type Lines = Vec<Range<usize>>;

/// The offsets at which a line may end, by the Unicode rules.
pub fn word_ends(shaped: &Shaped) -> Vec<usize> {
    unicode_linebreak::linebreaks(&shaped.text).map(|(at, _)| at).collect()
}

/// Fills each line in turn, as far as a line break. A word wider than `width` gets a line to itself.
pub fn greedy(shaped: &Shaped, ends: &[usize], width: f64) -> Lines {
    let mut lines: Lines = Vec::new();
    for &end in ends {
        match lines.last_mut() {
            Some(line)
                if !shaped.text[..line.end].ends_with('\n')
                    && shaped.width(line.start..end) <= width =>
            {
                line.end = end
            }
            line => {
                let start = line.map_or(0, |line| line.end);
                lines.push(start..end);
            }
        }
    }
    lines
}

pub fn widest(shaped: &Shaped, lines: &Lines) -> f64 {
    lines.iter().map(|line| shaped.width(line.clone())).fold(0.0, f64::max)
}

/// Breaks text into as few lines as `greedy` gives, narrowed until the last is at least `share` of
/// the widest.
pub fn balanced(shaped: &Shaped, ends: &[usize], width: f64, share: f64) -> Lines {
    let mut lines = greedy(shaped, ends, width);
    while let [_, .., last] = &lines[..] {
        let longest = widest(shaped, &lines);
        let lone_word = ends.iter().all(|&end| end <= last.start || end >= last.end);
        if !lone_word && shaped.width(last.clone()) >= share * longest {
            break;
        }
        let narrower = greedy(shaped, ends, longest - 0.01);
        if narrower.len() > lines.len() || widest(shaped, &narrower) >= longest {
            break;
        }
        lines = narrower;
    }
    lines
}
