//! The questions, which a real site would keep in a database.

use serde::Deserialize;

/// Who is signed in. The name shows that values are escaped.
pub const USER: &str = "Ana <admin>";

pub const TOPICS: [&str; 3] = ["Rust", "HTML & CSS", "SQL"];

/// What the form sends.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub title: String,
    pub details: String,
    pub topic: String,
    pub is_urgent: bool,
}

pub struct Question {
    pub id: usize,
    pub author: &'static str,
    pub votes: u32,
    pub has_my_vote: bool,
    pub text: Draft,
}

pub enum Rejection {
    Incomplete,
    Duplicate,
}

pub struct Board {
    pub questions: Vec<Question>,
}

impl Board {
    pub fn sample() -> Self {
        let samples = [
            ("Bo", 1234, "Rust", "When is Vec<T> better than &[T]?", "My function only reads it."),
            (
                USER,
                17,
                "HTML & CSS",
                "Why does </script> end my string?",
                "It is inside \"quotes\".",
            ),
            ("Chidi O'Neil", 3, "SQL", "Is NULL <> NULL true?", ""),
        ];
        let questions = (0..).zip(samples).map(|(id, (author, votes, topic, title, details))| {
            let (title, details, topic) = (title.into(), details.into(), topic.into());
            let text = Draft { title, details, topic, is_urgent: author == USER };
            Question { id, author, votes, has_my_vote: false, text }
        });
        Self { questions: questions.collect() }
    }

    pub fn check(&self, draft: &Draft) -> Result<(), Rejection> {
        if draft.title.trim().is_empty() || !TOPICS.contains(&draft.topic.as_str()) {
            Err(Rejection::Incomplete)
        } else if self.questions.iter().any(|question| question.text.title == draft.title) {
            Err(Rejection::Duplicate)
        } else {
            Ok(())
        }
    }

    pub fn add(&mut self, text: Draft) {
        let id = self.questions.len();
        self.questions.push(Question { id, author: USER, votes: 0, has_my_vote: false, text });
    }

    /// Counts the user's vote, once.
    pub fn vote(&mut self, id: usize) -> Option<&Question> {
        let question = self.questions.get_mut(id)?;
        question.votes += u32::from(!question.has_my_vote);
        question.has_my_vote = true;
        Some(question)
    }
}
