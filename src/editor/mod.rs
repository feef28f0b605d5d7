//! The deck editor: its commands, its server and its page.
