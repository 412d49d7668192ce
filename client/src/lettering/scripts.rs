//! The fonts. Latin, Greek and Cyrillic are built in. Scripts whose letters join or stack have a
//! file each. The rest, such as Chinese and emoji, come from the system or the browser.

use std::sync::Arc;

use egui::{
    Context, FontData, FontDefinitions, FontFamily,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};

const FAMILIES: [FontFamily; 2] = [FontFamily::Proportional, FontFamily::Monospace];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Script {
    Arabic,
    Devanagari,
    Hebrew,
    Thai,
}

impl Script {
    pub(crate) const ALL: [Self; 4] = [Self::Arabic, Self::Devanagari, Self::Hebrew, Self::Thai];

    pub(super) fn of(letter: char) -> Option<Self> {
        match letter {
            '\u{590}'..='\u{5ff}' => Some(Self::Hebrew),
            '\u{600}'..='\u{6ff}' | '\u{750}'..='\u{77f}' => Some(Self::Arabic),
            '\u{900}'..='\u{97f}' => Some(Self::Devanagari),
            '\u{e00}'..='\u{e7f}' => Some(Self::Thai),
            _ => None,
        }
    }

    pub(crate) fn file(self) -> &'static str {
        match self {
            Self::Arabic => "arabic.ttf",
            Self::Devanagari => "devanagari.ttf",
            Self::Hebrew => "hebrew.ttf",
            Self::Thai => "thai.ttf",
        }
    }

    /// Doing so again changes nothing.
    pub(crate) fn install(self, ctx: &Context, font: &'static [u8]) {
        let families =
            FAMILIES.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
        ctx.add_font(FontInsert::new(self.file(), FontData::from_static(font), families.into()));
    }
}

pub(super) fn install_latin(ctx: &Context) {
    let faces: [(&str, &[u8]); 2] = [
        ("regular", include_bytes!("../../fonts/regular.ttf")),
        ("bold", include_bytes!("../../fonts/bold.ttf")),
    ];
    let mut fonts = FontDefinitions::empty();
    for (family, (name, bytes)) in FAMILIES.into_iter().zip(faces) {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.into()]);
    }
    ctx.set_fonts(fonts);
}
