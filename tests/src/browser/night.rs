use std::{fs, time::Duration};

use spider_protocol::{BotLevel, ClientMessage, Configure, RaceId};

use super::Host;
use crate::support::{chromium::*, screen::Screen, *};

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn a_phone_races_while_a_laptop_watches_and_the_race_is_replayed_saved_and_opened() {
    let server = server().await;
    let host = Host::open(&server.local_url(), "").await;
    let ask = |request| host.requests.send(request).unwrap();
    ask(ClientMessage::Configure(Configure { series_races: Some(1), ..Configure::default() }));
    let line = host.shorten_to(1);
    // A faster bot can beat a page that is drawn in software.
    (0..3).for_each(|_| ask(ClientMessage::AddBot { level: BotLevel::Easy }));
    let mut browsers = (Browser::launch(&[]).await, Browser::launch(&[]).await);
    let downloads = tempfile::tempdir().unwrap();
    browsers.0.download_to(downloads.path()).await;
    let mut phone = browsers.0.join(&host.link, PHONE).await;
    let mut laptop = browsers.1.join(&host.link, LAPTOP).await;
    laptop.reach("Watch instead of racing").await;
    phone.click("I'm ready").await;
    phone.find("I'm not ready").await;
    host.start();

    phone.play(&line[..line.len() - 1]).await;
    ask(ClientMessage::Pause { race: RaceId(1), paused: true });
    phone.find("The host has paused the race.").await;
    phone.screenshot("phone-paused").await;
    assert!(laptop.find("Board of Easy bot").await.label.contains("covered"));
    laptop.screenshot("browser-watch").await;
    laptop.click("Chat").await;
    laptop.click("Nice!").await;
    ask(ClientMessage::Pause { race: RaceId(1), paused: false });
    phone.play(&line[line.len() - 1..]).await;

    phone.find("Podium: 1st").await;
    phone.screenshot("phone-podium").await;
    phone.click("Chat").await;
    phone
        .watch("the held line", |all| all.iter().find(|it| it.label.ends_with(": Nice!")).cloned())
        .await;
    phone.type_into("Message", "merci 谢谢").await;
    phone.click("Send").await;
    laptop
        .watch("the answer", |all| {
            all.iter().find(|it| it.label.ends_with(": merci 谢谢")).cloned()
        })
        .await;
    phone.screenshot("phone-chat").await;
    phone.click("Close").await;

    phone.reach("Watch the replay").await;
    phone.click("Parting").await;
    phone.screenshot("phone-replay").await;
    phone.click("Menu").await;
    phone.click("Save this race").await;
    let saved = patiently(async {
        loop {
            let mut files =
                fs::read_dir(downloads.path()).unwrap().map(|file| file.unwrap().path());
            match files.find(|path| path.extension().is_some_and(|extension| extension == "jsonl"))
            {
                Some(path) => return path,
                None => tokio::time::sleep(Duration::from_millis(50)).await,
            }
        }
    });
    let saved = saved.await;
    // As Notepad saves "Unicode".
    let marked = format!("\u{feff}{}", fs::read_to_string(&saved).unwrap());
    fs::write(&saved, marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();

    let mut later = browsers.1.open(&server.local_url().to_string(), LAPTOP).await;
    later.pick_file("Open a saved race", &saved).await;
    later.find("Race 1 replay").await;
    later.click("Menu").await;
    later.find("Deal checked").await;
}
