//! All that the game says, in each language.

pub mod table;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    English,
    Portuguese,
}

struct Locale {
    tag: &'static str,
    messages: &'static str,
    decimal_mark: char,
    thousands_mark: &'static str,
}

/// Every file of one language.
macro_rules! messages {
    ($language:literal) => {
        concat!(
            include_str!(concat!("../../assets/locales/", $language, ".ftl")),
            include_str!(concat!("../../assets/locales/run.", $language, ".ftl")),
            include_str!(concat!("../../assets/locales/home.", $language, ".ftl")),
            include_str!(concat!("../../assets/locales/horde_names.", $language, ".ftl")),
            include_str!(concat!("../../assets/locales/story.", $language, ".ftl")),
        )
    };
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Portuguese];

    pub fn of_system() -> Self {
        let is_portuguese = sys_locale::get_locale().is_some_and(|tag| tag.starts_with("pt"));
        if is_portuguese { Self::Portuguese } else { Self::English }
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Portuguese => "Português",
        }
    }

    /// Of a message of one line, in whichever language takes longest to say it.
    pub fn most_letters(key: &str) -> Option<usize> {
        let lines = Self::ALL.into_iter().flat_map(|language| language.locale().messages.lines());
        lines.filter_map(|line| Some(line.strip_prefix(key)?.strip_prefix(" = ")?.chars().count())).max()
    }

    fn locale(self) -> Locale {
        match self {
            Self::English => Locale { tag: "en", messages: messages!("en"), decimal_mark: '.', thousands_mark: "," },
            Self::Portuguese => {
                Locale { tag: "pt-BR", messages: messages!("pt"), decimal_mark: ',', thousands_mark: "." }
            }
        }
    }
}

pub struct Text {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

/// `say!(text, "key", name = value)`.
macro_rules! say {
    ($text:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.with($key, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use say;

impl Text {
    pub fn new(language: Language) -> Self {
        let locale = language.locale();
        let mut bundle = FluentBundle::new(vec![locale.tag.parse().expect("the tag is valid")]);
        // The font has no glyphs for the marks that isolate a right-to-left run.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(locale.messages.into()).expect("a test parses the messages");
        bundle.add_resource(messages).expect("a test finds any key given twice");
        Self { language, bundle }
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    pub fn with<'a, const N: usize>(&self, key: &str, values: [(&'a str, FluentValue<'a>); N]) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            debug_assert!(false, "there is no message `{key}`");
            return key.into();
        };
        let (arguments, mut failures) = (FluentArgs::from_iter(values), Vec::new());
        let said = self.bundle.format_pattern(pattern, Some(&arguments), &mut failures).into_owned();
        debug_assert!(failures.is_empty(), "{key}: {failures:?}");
        said
    }

    pub fn get(&self, key: &str) -> String {
        self.with(key, [])
    }

    /// Nothing where there is no such message, as for what a rules file adds.
    pub fn optional(&self, key: &str) -> String {
        if self.has(key) { self.get(key) } else { String::new() }
    }

    /// For a name in the rules. One that a rules file adds is shown as it is spelt there.
    pub fn name(&self, name: &str) -> String {
        let key = format!("name-{name}");
        if self.has(&key) {
            return self.get(&key);
        }
        let capitalised = |word: &str| {
            let mut letters = word.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
        };
        name.split('_').map(capitalised).collect::<Vec<_>>().join(" ")
    }

    /// What a name in the rules does, or nothing for one that a rules file adds.
    pub fn about(&self, name: &str) -> String {
        self.optional(&format!("about-{name}"))
    }

    /// For a name in a category such as `spell` or `rune`, where two things can share a name.
    pub fn title(&self, category: &str, name: &str) -> String {
        let key = format!("{category}-{name}");
        if self.has(&key) { self.get(&key) } else { self.name(name) }
    }

    /// One line on what has this [title](Self::title), or nothing for what a rules file adds.
    pub fn blurb(&self, category: &str, name: &str) -> String {
        self.optional(&format!("{category}-{name}-about"))
    }

    pub fn count(&self, count: impl Into<u64>) -> String {
        indicatif::HumanCount(count.into()).to_string().replace(',', self.language.locale().thousands_mark)
    }

    /// To two places at most.
    pub fn decimal(&self, number: f32) -> String {
        ((number * 100.0).round() / 100.0).to_string().replace('.', &self.language.locale().decimal_mark.to_string())
    }

    pub fn percent(&self, share: f32) -> String {
        format!("{:.0}%", share * 100.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    /// Each key, and the variables that its message uses.
    fn keys(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut keys, mut key) = (BTreeMap::new(), "");
        for line in language.locale().messages.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(' ').next().unwrap();
            }
            let variables = line.split('$').skip(1).map(|rest| rest.split([' ', '}']).next().unwrap());
            keys.entry(key).or_insert_with(BTreeSet::new).extend(variables);
        }
        keys
    }

    fn sources(folder: &Path) -> String {
        let read = |path: std::path::PathBuf| {
            if path.is_dir() { sources(&path) } else { std::fs::read_to_string(path).unwrap() }
        };
        folder.read_dir().unwrap().map(|entry| read(entry.unwrap().path())).collect()
    }

    #[test]
    fn both_languages_have_the_same_keys_and_variables() {
        let [english, portuguese] = Language::ALL.map(keys);
        let differing: Vec<_> =
            english.keys().chain(portuguese.keys()).filter(|key| english.get(*key) != portuguese.get(*key)).collect();
        assert!(english.len() > 200 && differing.is_empty(), "{differing:?}");
    }

    #[test]
    fn every_key_in_the_source_has_a_message() {
        let (source, text) =
            (sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), Text::new(Language::English));
        let groups: BTreeSet<&str> =
            keys(Language::English).keys().filter_map(|key| Some(key.split_once('-')?.0)).collect();
        let is_key = |literal: &&str| {
            literal.split_once('-').is_some_and(|(group, _)| groups.contains(group))
                && literal.chars().all(|letter| letter.is_ascii_lowercase() || "-_".contains(letter))
        };
        let used: Vec<&str> = source.split('"').filter(is_key).collect();
        let missing: Vec<_> = used.iter().filter(|key| !text.has(key)).collect();
        assert!(used.len() > 100 && missing.is_empty(), "{missing:?}");
    }

    #[test]
    fn everything_in_the_rules_has_a_name_and_each_upgrade_says_what_it_does() {
        let rules = throng_core::Rules::night();
        let modes = crate::modes::list(&rules);
        let tiers = (0..rules.guns().len()).flat_map(|gun| rules.tiers(gun));
        let levels = (0..rules.elements().len()).flat_map(|element| rules.levels(element)).map(|level| level.0);
        let described: Vec<&str> = tiers.chain(levels).chain(rules.reactions()).collect();
        let monsters = rules.breeds().into_iter().flat_map(|breed| [Some(breed.monster), breed.elite]).flatten();
        let raiders = modes.all.iter().flat_map(|mode| mode.rules.breeds()).map(|breed| breed.monster);
        let named: Vec<&str> = monsters
            .chain(raiders)
            .chain(
                modes
                    .all
                    .iter()
                    .map(|mode| &mode.rules)
                    .flat_map(|rules| rules.designs().into_iter().chain([rules.mode()])),
            )
            .chain(rules.cards().into_iter().map(|card| card.0))
            .chain(rules.labels())
            .chain(described.clone())
            .collect();
        let text = Text::new(Language::English);
        let wanted =
            named.iter().map(|name| format!("name-{name}")).chain(described.iter().map(|name| format!("about-{name}")));
        assert_eq!(wanted.filter(|key| !text.has(key)).collect::<Vec<_>>(), Vec::<String>::new());
    }

    #[test]
    fn numbers_plurals_and_unknown_names_follow_the_language() {
        let [english, portuguese] = Language::ALL.map(Text::new);
        assert_eq!([english.count(12_345u32), portuguese.count(12_345u32)], ["12,345", "12.345"]);
        assert_eq!([english.decimal(2.4), portuguese.decimal(2.4), english.decimal(15.0)], ["2.4", "2,4", "15"]);
        assert_eq!([1, 2].map(|count| say!(english, "end-waves", count = count)), ["1 wave held", "2 waves held"]);
        assert_eq!(portuguese.name("ice_pick"), "Ice Pick");
    }
}
