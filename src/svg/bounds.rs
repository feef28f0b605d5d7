//! The limits on an SVG. Its depth and its entities are checked on the bare text, since the XML
//! parser itself recurses, and expands entities.

use std::collections::HashMap;

use crate::base::limits::{self, SVG_BYTES, SVG_DEPTH, SVG_ELEMENTS};
use crate::base::problem::{Code, Problem};
use crate::words::say::svg as say;

pub fn too_many_elements() -> Problem {
    limits::exceeded(say::TOO_MANY_ELEMENTS, say::A_MILLION, say::SIMPLIFY)
}

pub fn too_deep() -> Problem {
    limits::exceeded(say::TOO_DEEP, say::Levels { count: SVG_DEPTH }, say::SIMPLIFY)
}

pub fn too_large() -> Problem {
    limits::too_many_bytes(say::WRITTEN_OUT, SVG_BYTES)
}

pub fn too_much_style() -> Problem {
    Problem::error(Code::OverLimit, say::TOO_MUCH_STYLE, say::SIMPLIFY)
}

pub fn check(text: &str) -> Result<(), Problem> {
    let (mut depth, mut elements, mut rest) = (0usize, 0, text);
    let mut entities = Entities::default();
    while let Some((_, tag)) = rest.split_once('<') {
        let skip_to = |end: &str| tag.split_once(end).map_or("", |(_, after)| after);
        rest = if tag.starts_with("!--") {
            skip_to("-->")
        } else if tag.starts_with("![CDATA[") {
            skip_to("]]>")
        } else if tag.starts_with(['!', '?']) {
            entities.declare(tag);
            tag
        } else if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
            tag
        } else {
            let end = tag_end(tag);
            elements += 1;
            depth += usize::from(!tag[..end].ends_with('/'));
            &tag[end..]
        };
        if depth > SVG_DEPTH {
            return Err(too_deep());
        }
    }
    if entities.expanded_length(text) > SVG_BYTES {
        return Err(too_large());
    }
    if elements > SVG_ELEMENTS { Err(too_many_elements()) } else { Ok(()) }
}

/// The offset of the `>` that closes a tag, which is not one inside quotes.
pub fn tag_end(tag: &str) -> usize {
    let mut at = 0;
    while let Some(found) = tag[at..].find(['>', '"', '\'']) {
        at += found;
        match char::from(tag.as_bytes()[at]) {
            '>' => return at,
            quote => at = tag[at + 1..].find(quote).map_or(tag.len(), |length| at + length + 2),
        }
    }
    tag.len()
}

#[derive(Default)]
struct Entities<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Entities<'a> {
    fn declare(&mut self, tag: &'a str) {
        let parts = tag
            .strip_prefix("!ENTITY")
            .and_then(|rest| rest.trim_start().split_once(char::is_whitespace));
        self.0.extend(parts.and_then(|(name, rest)| {
            let mut value = rest.trim_start().chars();
            let quote = value.next().filter(|c| ['"', '\''].contains(c))?;
            Some((name, value.as_str().split(quote).next()?))
        }));
    }

    fn expanded_length(&self, text: &str) -> u64 {
        /// The longest chain of entities, each naming the next, that the XML parser follows.
        const CHAIN: usize = 10;
        let measure = |text: &str, lengths: &HashMap<&str, u64>| {
            let used =
                text.split('&').skip(1).filter_map(|rest| lengths.get(rest.split_once(';')?.0));
            used.fold(text.len() as u64, |sum, length| sum.saturating_add(*length))
        };
        if self.0.is_empty() {
            return 0;
        }
        let lengths = (0..CHAIN).fold(HashMap::new(), |known, _| {
            self.0.iter().rev().map(|&(name, value)| (name, measure(value, &known))).collect()
        });
        measure(text, &lengths)
    }
}
