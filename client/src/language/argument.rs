//! What can be put into a message.

use std::borrow::Cow;

use fluent_bundle::FluentValue;
use spider_protocol::{Name, RaceId, RaceTime, RoomCode, ServerUrl, Text};
use unicode_bidi::{BidiClass, bidi_class};

pub(crate) trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

pub(crate) fn is_right_to_left(letter: char) -> bool {
    // Hebrew is the first such script, and most text comes before it.
    letter >= '\u{590}'
        && matches!(bidi_class(letter), BidiClass::R | BidiClass::AL | BidiClass::AN)
}

/// Right-to-left text between Unicode's isolates, so that it takes no figure or comma along from
/// the sentence that it is put into.
pub(crate) fn isolated(text: &str) -> Cow<'_, str> {
    if text.contains(is_right_to_left) {
        format!("\u{2068}{text}\u{2069}").into()
    } else {
        text.into()
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::String(isolated(self))
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

macro_rules! arguments {
    ($($kind:ty),+ => |$it:ident| $value:expr) => {
        $(impl Argument for $kind {
            fn value(&self) -> FluentValue<'_> {
                let $it = self;
                $value
            }
        })+
    };
}

arguments!(u8, u16, u32, u64, usize, i32 => |number| number.into());
arguments!(String, Name, Text => |text| text.as_str().value());
arguments!(RaceId, RaceTime, RoomCode, ServerUrl => |it| it.to_string().into());
