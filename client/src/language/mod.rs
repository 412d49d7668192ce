//! The player's language. Every word that they read is a Fluent message in `languages/`.

mod argument;
mod catalogue;

use std::{cell::Cell, sync::OnceLock};

pub(crate) use self::argument::{Argument, is_right_to_left, isolated};
use self::catalogue::Catalogue;

/// A message in the player's language: a `&'static str` if it has no arguments, else a `String`.
macro_rules! t {
    ($id:literal) => {
        $crate::language::plain($id)
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::language::filled($id, &[$((stringify!($name), &t!(@ $name $($value)?))),+])
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// Each language's tag, and its name for itself.
const LANGUAGES: [(&str, &str); 6] = [
    ("en", "English"),
    ("es", "Español"),
    ("pt", "Português"),
    ("de", "Deutsch"),
    ("fr", "Français"),
    ("zh-Hans", "简体中文"),
];

static CATALOGUES: [OnceLock<Catalogue>; LANGUAGES.len()] = [const { OnceLock::new() }; _];

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Language(usize);

impl Language {
    /// It is built in, and stands in for any message that another lacks.
    pub(crate) const ENGLISH: Self = Self(0);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The first of some tags that there are words for, whatever its region or script.
    pub(crate) fn among<'a>(wanted: impl IntoIterator<Item = &'a String>) -> Self {
        let base = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
        let known = |tag: &String| Self::all().find(|it| base(it.tag()) == base(tag));
        wanted.into_iter().find_map(known).unwrap_or(Self::ENGLISH)
    }

    pub(crate) fn spoken() -> Self {
        SPOKEN.get()
    }

    /// Makes it the language of every message on this thread.
    pub(crate) fn speak(self) {
        SPOKEN.set(self);
    }

    pub(crate) fn tag(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub(crate) fn name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// The file that it needs, until [`learn`](Self::learn) has had it.
    pub(crate) fn missing_file(self) -> Option<String> {
        self.catalogue().is_none().then(|| format!("{}.ftl", self.tag()))
    }

    pub(crate) fn learn(self, file: &[u8]) -> &'static Catalogue {
        CATALOGUES[self.0]
            .get_or_init(|| Catalogue::new(self.tag(), &String::from_utf8_lossy(file)))
    }

    fn catalogue(self) -> Option<&'static Catalogue> {
        match self {
            Self::ENGLISH => Some(self.learn(include_bytes!("../../languages/en.ftl"))),
            _ => CATALOGUES[self.0].get(),
        }
    }
}

fn catalogues() -> impl Iterator<Item = &'static Catalogue> {
    [Language::spoken(), Language::ENGLISH].into_iter().filter_map(Language::catalogue)
}

/// Use `t!`, whose messages a test can find.
pub(crate) fn plain(id: &'static str) -> &'static str {
    catalogues().find_map(|it| it.plain(id)).unwrap_or(id)
}

/// Use `t!`, whose messages a test can find.
pub(crate) fn filled(id: &'static str, arguments: &[(&'static str, &dyn Argument)]) -> String {
    let arguments = arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
    catalogues().find_map(|it| it.filled(id, &arguments)).unwrap_or_else(|| id.into())
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn the_first_wanted_language_that_there_are_words_for_is_chosen() {
        for (wanted, tag) in [
            ("pt-BR en", "pt"),
            ("nl de_AT en", "de"),
            ("en-GB fr", "en"),
            ("ZH-cn", "zh-Hans"),
            ("est", "en"),
            ("", "en"),
        ] {
            let wanted: Vec<_> = wanted.split(' ').map(String::from).collect();
            assert_eq!(Language::among(&wanted).tag(), tag);
        }
    }
}
