//! What an element's values depend on, beside themselves: variables, `color` and `color-scheme`.

use std::collections::HashMap;

use super::budget::Budget;
use super::syntax::{MAX_DEPTH, replace_functions};

#[derive(Default)]
pub struct Scope<'a> {
    pub outer: Option<&'a Scope<'a>>,
    pub variables: HashMap<&'a str, &'a str>,
    pub colour: Option<String>,
    pub is_dark: bool,
}

impl<'a> Scope<'a> {
    pub fn within(outer: &'a Self) -> Self {
        Self { outer: Some(outer), is_dark: outer.is_dark, ..Self::default() }
    }

    pub fn current_colour(&self) -> &str {
        self.outwards().find_map(|scope| scope.colour.as_deref()).unwrap_or("black")
    }

    /// `value` with each `var()` filled in, unless one has neither a value nor a fallback.
    pub fn substitute(&self, value: &str, budget: &Budget) -> Option<String> {
        self.fill_in(value, &mut Vec::new(), budget)
    }

    /// Fills in a value's variables. `open` identifies each value that is being substituted, so
    /// that a cycle ends.
    fn fill_in(&self, value: &str, open: &mut Vec<*const u8>, budget: &Budget) -> Option<String> {
        budget.read(value)?;
        (open.len() < MAX_DEPTH && !open.contains(&value.as_ptr())).then_some(())?;
        open.push(value.as_ptr());
        let filled = replace_functions(value, &["var"], &mut |_, arguments| {
            let (name, fallback) = arguments.split_once(',').unzip();
            let name = name.unwrap_or(arguments).trim();
            let found = self.outwards().find_map(|it| Some((it, *it.variables.get(name)?)));
            let found = found.filter(|(_, value)| *value != "initial");
            let own = found.and_then(|(scope, value)| scope.fill_in(value, open, budget));
            own.or_else(|| self.fill_in(fallback?.trim(), open, budget))
        });
        open.pop();
        filled
    }

    fn outwards(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |scope| scope.outer)
    }
}
