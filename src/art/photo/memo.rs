//! Remembers the last few answers to a question that is dear to ask.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

pub struct Memo<Question, Answer, const MOST: usize>(Mutex<VecDeque<(Question, Arc<Answer>)>>);

impl<Question: PartialEq, Answer, const MOST: usize> Memo<Question, Answer, MOST> {
    pub fn new() -> Self {
        Self(Mutex::new(VecDeque::new()))
    }

    pub fn get_or(&self, question: Question, ask: impl FnOnce() -> Answer) -> Arc<Answer> {
        let mut known = self.0.lock();
        let position = known.iter().position(|(asked, _)| *asked == question);
        let entry = position.and_then(|position| known.remove(position));
        let entry = entry.unwrap_or_else(|| (question, Arc::new(ask())));
        let answer = entry.1.clone();
        known.push_front(entry);
        known.truncate(MOST);
        answer
    }

    pub fn len(&self) -> usize {
        self.0.lock().len()
    }
}
