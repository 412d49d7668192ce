//! The fonts. Western Latin is built in. The other alphabets of Europe share a pair of files, and
//! scripts whose letters join or stack have one each. The rest, such as Chinese and emoji, come from
//! the system or the browser.

use std::sync::Arc;

use egui::{
    Context, FontData, FontDefinitions, FontFamily,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};

const REGULAR: FontFamily = FontFamily::Proportional;
const BOLD: FontFamily = FontFamily::Monospace;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Script {
    Arabic,
    Devanagari,
    /// Greek, Cyrillic, and the rest of Latin.
    European,
    Hebrew,
    Thai,
}

pub(crate) struct Font {
    pub(crate) file: &'static str,
    families: &'static [FontFamily],
}

impl Script {
    pub(crate) const ALL: [Self; 5] =
        [Self::Arabic, Self::Devanagari, Self::European, Self::Hebrew, Self::Thai];

    pub(super) fn of(letter: char) -> Option<Self> {
        match letter {
            'Œ' | 'œ' => None,
            '\u{100}'..='\u{4ff}' | '\u{1e00}'..='\u{1eff}' => Some(Self::European),
            '\u{590}'..='\u{5ff}' => Some(Self::Hebrew),
            '\u{600}'..='\u{6ff}' | '\u{750}'..='\u{77f}' => Some(Self::Arabic),
            '\u{900}'..='\u{97f}' => Some(Self::Devanagari),
            '\u{e00}'..='\u{e7f}' => Some(Self::Thai),
            _ => None,
        }
    }

    pub(crate) fn fonts(self) -> &'static [Font] {
        const BOTH: &[FontFamily] = &[REGULAR, BOLD];
        match self {
            Self::Arabic => &[Font { file: "arabic.ttf", families: BOTH }],
            Self::Devanagari => &[Font { file: "devanagari.ttf", families: BOTH }],
            Self::European => &[
                Font { file: "regular.ttf", families: &[REGULAR] },
                Font { file: "bold.ttf", families: &[BOLD] },
            ],
            Self::Hebrew => &[Font { file: "hebrew.ttf", families: BOTH }],
            Self::Thai => &[Font { file: "thai.ttf", families: BOTH }],
        }
    }
}

impl Font {
    /// Doing so again changes nothing.
    pub(crate) fn install(&self, ctx: &Context, bytes: &'static [u8]) {
        let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
        let families = self.families.iter().cloned().map(last).collect();
        ctx.add_font(FontInsert::new(self.file, FontData::from_static(bytes), families));
    }
}

pub(super) fn install_latin(ctx: &Context) {
    let faces: [(&str, &[u8]); 2] = [
        ("regular", include_bytes!("../../fonts/western-regular.ttf")),
        ("bold", include_bytes!("../../fonts/western-bold.ttf")),
    ];
    let mut fonts = FontDefinitions::empty();
    for (family, (name, bytes)) in [REGULAR, BOLD].into_iter().zip(faces) {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.into()]);
    }
    ctx.set_fonts(fonts);
}
