//! Names and chat in other scripts, in a page and in a window, against the browser's own text.

use std::fs;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::json;
use spider_protocol::{ClientMessage, Text};
use tokio::process::Command;

use crate::support::{
    chromium::*,
    screen::{Point, Screen, screenshot_path},
    window::Window,
    *,
};

/// Who speaks, and what they say. The second is long enough to wrap.
const LINES: [(&str, &str); 7] = [
    ("דנה", "ניצחתי 12 פעמים (wins) היום"),
    (
        "سلمى",
        "مرحبا بكم جميعا في السباق رقم 12 وأتمنى لكم حظا سعيدا في هذه الليلة الجميلة يا أصدقائي الأعزاء",
    ),
    ("Ann", "عام ٢٠٢٦ سعيد and שלום לכולם!"),
    ("अनुष्का", "क्षत्रिय कि स्त्री विद्यार्थी हूँ"),
    ("สมชาย", "น้ำที่นี่ ดี ผู้เล่นเก่งที่สุด"),
    ("李", "一 蜘蛛纸牌 二 赢了"),
    ("Bo", "go 👩\u{200d}🚀 🇸🇪 then 👍🏽"),
];
/// Pictures are compared at this size, which forgives hinting and nothing larger.
const GRID: &str = "120x12!";
const LEAST_LIKENESS: f64 = 0.72;

/// The ink of part of a screenshot, cut to its edges and laid on the grid.
async fn ink(picture: &str, centre: Point, size: Point, density: f64) -> Vec<f64> {
    let [left, top, width, height] =
        [centre.0 - size.0 / 2.0, centre.1 - size.1 / 2.0, size.0, size.1]
            .map(|it| (it * density).round());
    let mut convert = Command::new("convert");
    convert.arg(screenshot_path(picture)).args([
        "-crop",
        &format!("{width}x{height}+{left}+{top}"),
        "+repage",
    ]);
    convert.args([
        "-colorspace",
        "Gray",
        "-fuzz",
        "25%",
        "-trim",
        "-resize",
        GRID,
        "-blur",
        "0x0.8",
        "-depth",
        "8",
        "gray:-",
    ]);
    convert.output().await.unwrap().stdout.into_iter().map(f64::from).collect()
}

/// Pearson's correlation, whichever of ink and ground is the lighter.
fn likeness(one: &[f64], other: &[f64]) -> f64 {
    let centred = |all: &[f64]| {
        let mean = all.iter().sum::<f64>() / all.len() as f64;
        all.iter().map(|it| it - mean).collect::<Vec<_>>()
    };
    let dot = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    let (one, other) = (centred(one), centred(other));
    (dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()).abs()
}

/// A blank page that has the app's fonts.
async fn typesetter(browser: &mut Browser, device: Device) -> Tab {
    let mut tab = browser.open("data:text/html,<!doctype html><meta name=viewport content=width=device-width><p id=line></p><!--", device).await;
    tab.until("'line' in window").await;
    for file in ["regular", "bold", "arabic", "devanagari", "hebrew", "thai"] {
        let font =
            fs::read(format!("{}/../client/fonts/{file}.ttf", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let source = format!("url(data:font/ttf;base64,{})", BASE64_STANDARD.encode(font));
        tab.eval(&format!(
            "new FontFace({file:?}, {source:?}).load().then(it => void document.fonts.add(it))"
        ))
        .await;
    }
    tab
}

async fn typeset(tab: &mut Tab, (name, text): (&str, &str), size: Point, density: f64) -> Vec<f64> {
    let font =
        |face| format!("font: 14px/19px {face}, arabic, devanagari, hebrew, thai, sans-serif");
    let style = format!(
        "position: fixed; left: 0; top: 0; margin: 0; width: {}px; {}",
        size.0 + 4.0,
        font("regular")
    );
    let html =
        format!("<span style='{}'><bdi>{name}</bdi>: </span><bdi>{text}</bdi>", font("bold"));
    tab.eval(&format!("line.style = {}; line.innerHTML = {}", json!(style), json!(html))).await;
    tab.capture("scripts-typeset").await;
    ink("scripts-typeset", (size.0 / 2.0 + 2.0, size.1 / 2.0), (size.0 + 4.0, size.1), density)
        .await
}

/// The chat must be in view.
async fn check_chat(
    screen: &mut impl Screen,
    picture: &str,
    browser: &mut Browser,
    device: Device,
) {
    let mut places = Vec::new();
    screen.find(&format!("{}: ", LINES[LINES.len() - 1].0)).await;
    // The fonts have this long to come.
    screen.screenshot(picture).await;
    screen.screenshot(picture).await;
    for (name, text) in LINES {
        places.push(screen.find(&format!("{name}: {text}")).await);
    }
    assert!(places[1].size.1 > 30.0, "the long line wraps");
    let mut tab = typesetter(browser, device).await;
    for ((name, text), place) in LINES.into_iter().zip(places) {
        let drawn = ink(picture, place.centre, place.size, device.density).await;
        let backwards = text.split(' ').rev().collect::<Vec<_>>().join(" ");
        let right =
            likeness(&drawn, &typeset(&mut tab, (name, text), place.size, device.density).await);
        let wrong = likeness(
            &drawn,
            &typeset(&mut tab, (name, &backwards), place.size, device.density).await,
        );
        println!("{picture}, {name}: {right:.2}, and {wrong:.2} with the words backwards");
        assert!(right > LEAST_LIKENESS && wrong < right - 0.1, "{name}: {text}");
    }
}

#[tokio::test]
#[ignore = "needs Chromium, Xvfb, ImageMagick, fonts for Chinese and emoji, and SPIDER_WEB=1"]
async fn chat_in_any_script_looks_as_the_browser_sets_it() {
    let server = server().await;
    let mut speakers = room(&server.local_url(), LINES.map(|line| line.0)).await;
    for (speaker, (_, text)) in speakers.iter_mut().zip(LINES) {
        speaker.request(&ClientMessage::Say { text: Text::new(text) });
        until(speaker, |session| session.chat().iter().any(|line| line.text.as_str() == text))
            .await;
    }
    let link = format!("{}/r/{}", server.local_url(), room_of(&speakers[0]).unwrap());

    let mut browser = Browser::launch(&[]).await;
    let mut phone = browser.join(&link, PHONE).await;
    phone.click("Chat").await;
    check_chat(&mut phone, "scripts-page", &mut browser, PHONE).await;
    let mut window = Window::open(&[&link, "--name", "Cy"]).await;
    check_chat(&mut window, "scripts-window", &mut browser, LAPTOP).await;
}
