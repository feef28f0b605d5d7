//! A selector's parts, and its rank among others.

/// Compounds from left to right, each with its tie to the one before.
pub struct Selector(pub(super) Vec<(Combinator, Vec<Test>)>);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Combinator {
    Descendant,
    Child,
    NextSibling,
    LaterSibling,
}

pub(super) enum Test {
    Name(String),
    Id(String),
    Class(String),
    /// `operator` is what stands before the `=`, if there is one.
    Attribute {
        name: String,
        operator: Option<char>,
        value: String,
        ignores_case: bool,
    },
    Is(Vec<Selector>),
    Where(Vec<Selector>),
    Not(Vec<Selector>),
    Has(Vec<Selector>),
    /// The element that the `:has()` round it is asked of.
    Anchor,
    Root,
    Empty,
    Language(String),
    /// Its place among its siblings, counted from 1, is `step` × n + `first`.
    Nth {
        step: i64,
        first: i64,
        from_end: bool,
        of_type: bool,
    },
    /// Such as `:hover`, which paper never is.
    Never,
}

/// Ids, then classes and their like, then names.
pub type Specificity = [usize; 3];

impl Selector {
    pub fn specificity(&self) -> Specificity {
        let own = |test: &Test| match test {
            Test::Id(_) => [1, 0, 0],
            Test::Name(_) => [0, 0, 1],
            Test::Where(_) | Test::Anchor => [0; 3],
            Test::Is(inner) | Test::Not(inner) | Test::Has(inner) => {
                inner.iter().map(Self::specificity).max().unwrap_or_default()
            }
            _ => [0, 1, 0],
        };
        let tests = self.0.iter().flat_map(|(_, tests)| tests);
        tests.map(own).fold([0; 3], |sum, own| std::array::from_fn(|i| sum[i] + own[i]))
    }
}
