//! Something to say, kept as a key and its values until the reader's language is known.

use std::fmt;

use super::{Key, Language, say};

/// Its `Display` form is English.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    key: &'static Key,
    values: Vec<(&'static str, Value)>,
}

/// What fills a blank.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// The same in every language, and never searched for blanks.
    Text(String),
    /// Written with the language's decimal mark.
    Number(f64),
    /// The same, with so many decimals.
    Fixed(f64, usize),
    Message(Message),
    /// "a, b and c".
    List(Vec<Value>),
}

#[derive(Clone, Copy)]
struct Reader {
    language: Language,
    is_in_editor: bool,
}

impl Message {
    pub(super) const fn new(key: &'static Key, values: Vec<(&'static str, Value)>) -> Self {
        Self { key, values }
    }
}

impl Language {
    pub fn say(self, what: impl Into<Value>) -> String {
        Reader { language: self, is_in_editor: false }.value(&what.into())
    }

    /// Sentences, as one paragraph.
    pub fn say_all(self, sentences: &[Message]) -> String {
        sentences.iter().map(|sentence| self.say(sentence)).collect::<Vec<_>>().join(" ")
    }

    /// For someone who has the editor's controls before them, and no flags.
    pub fn say_in_editor(self, what: impl Into<Value>) -> String {
        Reader { language: self, is_in_editor: true }.value(&what.into())
    }
}

impl Reader {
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
        let template = self.language.pick(if has_own_wording { key.in_editor } else { key.texts });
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

    /// `n` is a value, and `n|card|cards` agrees with it.
    fn blank(self, blank: &str, values: &[(&str, Value)]) -> Option<String> {
        let (name, forms) = blank.split_once('|').unwrap_or((blank, ""));
        let (_, value) = values.iter().find(|(own, _)| *own == name)?;
        Some(match forms.split_once('|') {
            Some((one, _)) if self.is_singular(value) => one.to_owned(),
            Some((_, many)) => many.to_owned(),
            None => self.value(value),
        })
    }

    fn is_singular(self, value: &Value) -> bool {
        match value {
            Value::Number(number) => {
                self.message(&say::grammar::SINGULAR).split(' ').any(|n| n == number.to_string())
            }
            Value::List(items) => items.len() == 1,
            Value::Fixed(..) => false,
            Value::Text(_) | Value::Message(_) => true,
        }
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
