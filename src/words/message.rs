//! Something to say, kept as a key and its values until the reader's language is known.

use std::fmt;

use super::{Key, Language, Wording, say};

/// A sentence with its values, not yet in any language. Its `Display` form is English.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    key: &'static Key,
    values: Vec<(&'static str, Value)>,
}

/// A value that fills a `{blank}` in a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Literal text, which is not translated, and in which `{…}` is not taken for a blank.
    Text(String),
    /// A number, written with the language's decimal mark.
    Number(f64),
    /// A number with so many decimals, written with the language's decimal mark.
    Fixed(f64, usize),
    Message(Message),
    /// A list, written as "a, b and c".
    List(Vec<Value>),
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    wording: &'a Wording,
    is_in_editor: bool,
}

impl Message {
    pub(super) const fn new(key: &'static Key, values: Vec<(&'static str, Value)>) -> Self {
        Self { key, values }
    }
}

impl Language {
    pub fn say(self, what: impl Into<Value>) -> String {
        Wording::from(self).say(what)
    }

    /// Puts several messages into this language, joined as one paragraph.
    pub fn say_all(self, sentences: &[Message]) -> String {
        sentences.iter().map(|sentence| self.say(sentence)).collect::<Vec<_>>().join(" ")
    }

    /// Puts a message into this language, in its wording for the editor, which names controls and
    /// not flags.
    pub fn say_in_editor(self, what: impl Into<Value>) -> String {
        Reader { wording: &self.into(), is_in_editor: true }.value(&what.into())
    }
}

impl Wording {
    pub fn say(&self, what: impl Into<Value>) -> String {
        Reader { wording: self, is_in_editor: false }.value(&what.into())
    }
}

/// The names of the blanks in a text: `n` for both `{n}` and `{n|card|cards}`.
pub fn blanks(text: &str) -> impl Iterator<Item = &str> {
    let insides = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    insides.filter_map(|inside| inside.split('|').next())
}

impl Reader<'_> {
    fn value(self, value: &Value) -> String {
        match value {
            Value::Text(text) => text.clone(),
            Value::Number(number) => self.decimal(&number.to_string()),
            Value::Fixed(number, decimals) => self.decimal(&format!("{number:.decimals$}")),
            Value::Message(message) => self.message(message),
            Value::List(items) => self.list(items),
        }
    }

    fn decimal(self, number: &str) -> String {
        number.replace('.', &self.message(&say::grammar::DECIMAL_MARK))
    }

    fn message(self, Message { key, values }: &Message) -> String {
        let has_own_wording = self.is_in_editor && !key.in_editor.is_empty();
        let texts = if has_own_wording { key.in_editor } else { key.texts };
        let own = self.wording.own(key.section, key.name);
        let template = own.unwrap_or_else(|| self.wording.language.pick(texts));
        let mut pieces = template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = piece
                .split_once('}')
                .and_then(|(blank, rest)| Some(self.blank(blank, values)? + rest));
            text += &filled.unwrap_or_else(|| format!("{{{piece}"));
        }
        text
    }

    /// Fills one blank of a message: `{n}` gives the value, and `{n|card|cards}` the word that
    /// agrees with it.
    fn blank(self, blank: &str, values: &[(&str, Value)]) -> Option<String> {
        let mut parts = blank.split('|');
        let name = parts.next()?;
        let (_, value) = values.iter().find(|(own, _)| *own == name)?;
        let form = parts.take(self.form_for(value).saturating_add(1)).last();
        Some(form.map_or_else(|| self.value(value), String::from))
    }

    /// The index of the plural form that agrees with `value`. An index past the last form means the
    /// last.
    fn form_for(self, value: &Value) -> usize {
        let number = match value {
            Value::Number(number) => number.to_string(),
            Value::List(items) => items.len().to_string(),
            Value::Fixed(..) => return usize::MAX,
            Value::Text(_) | Value::Message(_) => return 0,
        };
        let lists = self.message(&say::grammar::SINGULAR);
        let has_it = |list: &str| list.split([' ', ',']).any(|it| it == number);
        lists.split('|').position(has_it).unwrap_or(usize::MAX)
    }

    fn list(self, items: &[Value]) -> String {
        let words: Vec<String> = items.iter().map(|item| self.value(item)).collect();
        match &words[..] {
            [rest @ .., last] if !rest.is_empty() => {
                format!("{} {} {last}", rest.join(", "), self.message(&say::grammar::AND))
            }
            _ => words.concat(),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Language::default().say(self))
    }
}

macro_rules! values {
    ($($type:ty => |$it:ident| $value:expr,)*) => {$(
        impl From<$type> for Value {
            fn from($it: $type) -> Self {
                $value
            }
        }
    )*};
}

values! {
    String => |text| Self::Text(text),
    &String => |text| Self::Text(text.clone()),
    &str => |text| Self::Text(text.to_owned()),
    char => |character| Self::Text(character.into()),
    f64 => |number| Self::Number(number),
    u32 => |number| Self::Number(number.into()),
    u64 => |number| Self::Number(number as f64),
    usize => |number| Self::Number(number as f64),
    Message => |message| Self::Message(message),
    &Message => |message| Self::Message(message.clone()),
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
