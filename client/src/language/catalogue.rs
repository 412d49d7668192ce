//! One language's messages.

use std::collections::HashMap;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use fluent_syntax::ast::Entry;

pub(crate) struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Those with no arguments, of which a frame reads dozens.
    plain: HashMap<String, String>,
}

impl Catalogue {
    /// A message that can't be read is left out.
    pub(super) fn new(tag: &str, source: &str) -> Self {
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest);
        let id = |entry: &Entry<&str>| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        };
        let ids: Vec<String> = resource.entries().filter_map(id).collect();
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // `Argument` isolates only the text that needs it, so that other labels stay plain.
        bundle.set_use_isolating(false);
        _ = bundle.add_builtins();
        bundle.add_resource_overriding(resource);

        let catalogue = Self { bundle, plain: HashMap::new() };
        let plain = |id: String| catalogue.filled(&id, &FluentArgs::new()).map(|text| (id, text));
        Self { plain: ids.into_iter().filter_map(plain).collect(), ..catalogue }
    }

    pub(super) fn plain(&self, id: &str) -> Option<&str> {
        self.plain.get(id).map(String::as_str)
    }

    /// `None` if there is no such message, or it wants other arguments.
    pub(super) fn filled(&self, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}
