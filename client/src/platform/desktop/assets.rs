//! The files that a page fetches when it needs them. A window has them all built in.

use egui::Context;

use crate::platform::Asset;

macro_rules! built_in {
    ($($folder:literal: $($name:literal),+;)+) => {
        &[$($(($name, include_bytes!(concat!("../../../", $folder, "/", $name))),)+)+]
    };
}

const FILES: &[(&str, &[u8])] = built_in! {
    "languages": "de.ftl", "es.ftl", "fr.ftl", "pt.ftl", "zh-Hans.ftl";
    "fonts": "arabic.ttf", "bold.ttf", "devanagari.ttf", "hebrew.ttf", "regular.ttf", "thai.ttf";
};

pub(crate) fn asset(_ctx: &Context, name: &str) -> Asset {
    FILES.iter().find(|it| it.0 == name).map_or(Asset::Missing, |it| Asset::Here(it.1))
}
