//! The commands, as real processes.

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};

use crate::support::{process::*, *};

async fn record_with(moves: &[&str]) -> String {
    let mut record = tools(&["deal", "--json", DEAL], "").await.json().remove(0);
    record["moves"] = json!(moves);
    record.to_string()
}

#[tokio::test]
async fn a_deal_is_solved_and_its_line_replays_to_a_win() {
    let deals = tools(&["deal", "--json", " 1-AB ", "daily-2-2026-12-25", "pysol-4-1"], "").await;
    let solved = tools(&["solve", "--json", "-"], &deals.out).await;
    let replayed = tools(&["--json", "replay", "-"], &solved.out).await;
    assert_eq!((deals.status, solved.status, replayed.status), (0, 0, 0));
    let ids: Vec<_> = replayed.json().iter().map(|verdict| verdict["id"].clone()).collect();
    assert_eq!(ids, ["1-ab", "daily-2-2026-12-25", "pysol-4-1"]);
    assert!(
        replayed.json().iter().all(|verdict| verdict["won"] == true && verdict["progress"] == 140)
    );
}

#[tokio::test]
async fn solve_goes_on_from_a_records_own_moves_and_owns_up_to_a_spent_budget() {
    let record = record_with(&["deal", "undo", "deal"]).await;
    let solved = tools(&["solve", "--json", "--short", "-"], &record).await;
    assert_eq!(solved.json()[0]["moves"].as_array().unwrap()[..3], ["deal", "undo", "deal"]);
    assert_eq!(tools(&["replay", "--json", "-"], &solved.out).await.json()[0]["won"], true);

    let spent = tools(&["solve", "--budget", "10", "-"], &record).await;
    assert_eq!(
        (spent.status, spent.out.trim()),
        (1, "2-9f3a: none found within the budget of 10 positions")
    );
}

#[tokio::test]
async fn solve_on_several_threads_prints_results_in_order_while_a_later_game_is_still_unsolved() {
    let deals = tools(&["deal", "--json", "4-1", "1-1", "pysol-4-14934"], "").await.out;
    let args = ["solve", "--json", "--threads", "2", "--budget", "1000000000", "-"];
    let mut solving = command("spider-tools", &args).spawn().unwrap();
    solving.stdin.take().unwrap().write_all(deals.as_bytes()).await.unwrap();
    let mut lines = BufReader::new(solving.stdout.take().unwrap()).lines();
    for id in ["4-1", "1-1"] {
        let line = patiently(lines.next_line()).await.unwrap().unwrap();
        assert_eq!(serde_json::from_str::<Value>(&line).unwrap()["id"], id);
    }
    assert!(solving.try_wait().unwrap().is_none());
}

#[tokio::test]
async fn play_starts_each_deal_afresh_and_its_moves_replay_alike_on_any_number_of_threads() {
    let deals = tools(&["deal", "--json", "1-1", "pysol-4-14934"], "").await.out;
    let deals = deals + &record_with(&["deal", "undo"]).await;
    let one = tools(&["play", "--json", "-"], &deals).await;
    let all = tools(&["play", "--threads", "0", "-", "--json"], &deals).await.json();
    let replayed = tools(&["replay", "--json", "-"], &one.out).await;
    assert_eq!((one.status, replayed.status, all.len()), (0, 0, 3));
    for ((one, all), replayed) in one.json().iter().zip(&all).zip(replayed.json()) {
        assert_eq!((&one["moves"], &one["won"]), (&all["moves"], &replayed["won"]));
        assert!(!one["moves"].as_array().unwrap().contains(&json!("undo")));
    }
    assert_eq!((&all[0]["won"], &all[1]["won"]), (&json!(true), &json!(false)));
}

#[tokio::test]
async fn the_long_search_goes_on_where_the_budget_ends() {
    let args = ["solve", "--json", "--budget", "10", "--long", "-"];
    let solved = tools(&args, &record_with(&[]).await).await;
    assert_eq!(tools(&["replay", "--json", "-"], &solved.out).await.json()[0]["won"], true);
}

#[tokio::test]
async fn the_coach_measures_every_game_and_grades_as_it_shipped() {
    let args = ["coach", "measure", "--json", "--suits", "4", "--games", "2"];
    let report = tools(&args, "").await.json().remove(0);
    let graded =
        report["grades"].as_array().unwrap().iter().map(|it| it[1]["of"].as_u64().unwrap());
    assert_eq!((&report["wins"]["of"], graded.sum::<u64>()), (&json!(2), 2));

    let shipped = include_str!("../../solver/graded.txt").lines().map(|line| &line[..4]);
    assert!(tools(&["coach", "grade", "--deals", "4"], "").await.out.lines().eq(shipped));
}

#[tokio::test]
async fn replay_stops_at_an_illegal_move_and_draws_the_board() {
    let record = record_with(&["deal", "11>1:1", "deal"]).await;
    let replayed = tools(&["replay", "--json", "-"], &record).await;
    let expected = json!({
        "id": DEAL, "illegal_at": 2, "won": false, "runs": 0, "moves": 1, "score": 499,
        "progress": 1,
    });
    assert_eq!((replayed.status, replayed.json()), (1, vec![expected]));

    let drawn = tools(&["replay", "-"], &record).await.out;
    assert!(
        drawn.starts_with("2-9f3a: move 2 (11>1:1) is illegal. There is no such column."),
        "{drawn}"
    );
    assert!(drawn.contains("  ##  ##") && drawn.contains("stock rows 4"), "{drawn}");
    let drawn = tools(&["replay", "-"], &record_with(&["0>1:1"]).await).await.out;
    assert!(drawn.starts_with("2-9f3a: move 1 is illegal. There is no such column."), "{drawn}");
}

#[tokio::test]
async fn unusable_input_exits_with_2_and_names_its_cause() {
    for (args, input, cause) in [
        (&["deal", "3-1"][..], "", "1, 2 or 4"),
        (&["replay", "no-such-file"], "", "can't read no-such-file"),
        (&["solve", "-"], "\n{", "line 2: not valid JSON"),
        (&["replay", "-"], "", "no game records"),
        (&["demo", "--save", "no/such/folder"], "", "can't write no/such/folder"),
        (&["watch", "nonsense"], "", "An invite link looks like"),
    ] {
        let refused = tools(args, input).await;
        assert_eq!((refused.status, refused.out.as_str()), (2, ""), "{args:?}");
        assert!(refused.err.contains(cause), "{}", refused.err);
    }
}

#[tokio::test]
async fn every_command_has_a_version_and_help_with_examples() {
    let subcommands = [
        "deal",
        "replay",
        "solve",
        "play",
        "coach train",
        "coach grade",
        "coach measure",
        "pool build",
        "pool facts",
        "host",
        "bot",
        "watch",
        "demo",
        "load",
    ];
    let programs = ["spider-race", "spider-race-server", "spider-tools"].map(|name| (name, ""));
    for (program, words) in programs.into_iter().chain(subcommands.map(|it| ("spider-tools", it))) {
        let ask = async |flag| {
            finish(command(program, &[]).args(words.split_whitespace()).arg(flag), "").await.out
        };
        assert!(ask("--version").await.trim().ends_with(env!("CARGO_PKG_VERSION")));
        let help = ask("--help").await;
        let (_, examples) = help.split_once("Example").expect(&help);
        assert!(examples.contains(&format!("{program} {words}")), "{help}");
    }
}

#[tokio::test]
async fn a_server_refuses_flags_that_it_could_not_honour() {
    for (flags, cause) in [
        (&["--public-url", "https://example.org/a/../b"][..], "path"),
        (&["--keep-days", "0"], "--keep-days"),
        (&["--fsync", "--database", "postgres://127.0.0.1:1/none"], "--fsync"),
    ] {
        let data = tempfile::tempdir().unwrap();
        let refused = finish(&mut server_command("127.0.0.1:0", data.path(), flags), "").await;
        assert!(refused.status == 2 && refused.err.contains(cause), "{}", refused.err);
    }
}

#[tokio::test]
async fn a_demo_that_is_saved_to_standard_output_can_be_piped_to_replay() {
    let demo = tools(&["demo", "--save", "-"], "").await;
    let replayed = tools(&["replay", "--json", "-"], &demo.out).await;
    assert_eq!((demo.status, replayed.status, replayed.json().len()), (0, 0, 4));
}

#[tokio::test]
async fn pool_facts_add_up_and_a_small_pool_repeats_the_shipped_one() {
    let facts = tools(&["pool", "facts", "--json"], "").await.json();
    let number = |fact: &Value, key: &str| fact[key].as_u64().unwrap();
    assert_eq!(facts.len(), 3);
    assert!(facts.iter().all(|f| number(f, "tried") == number(f, "kept") + number(f, "dropped")));

    let built = tools(&["pool", "build", "--json", "--suits", "2", "--size", "50"], "").await;
    let expected = json!({"suits": 2, "tried": 50, "budget": facts[1]["budget"], "dropped": []});
    assert_eq!(built.json(), [expected]);
}

#[tokio::test]
async fn the_demo_races_four_bots_to_a_win_and_its_export_can_be_checked() {
    let saved = tempfile::NamedTempFile::new().unwrap();
    let demo = tools(&["demo", "--json", "--save", saved.path().to_str().unwrap()], "").await;
    let lines = demo.json();
    let rows = lines.last().unwrap()["standings"].as_array().unwrap();
    assert_eq!((demo.status, rows.len()), (0, 4));
    assert!(lines.len() > 20, "the standings are live");
    assert!(rows[0]["place"] == 1 && rows[0]["won"] == true && rows[0]["name"].is_string());

    let export = std::fs::read_to_string(saved).unwrap();
    let records: Vec<Value> =
        export.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        (records.len(), &records[0]["name"], &records[0]["place"]),
        (4, &rows[0]["name"], &json!(1))
    );
    let replayed = tools(&["replay", "--json", "-"], &export).await;
    assert!(
        replayed.status == 0
            && replayed.json().iter().all(|verdict| verdict["commitment_ok"] == true)
    );

    let [code, commitment] = ["code", "commitment"].map(|key| records[0][key].as_str().unwrap());
    let other_commitment = spider_protocol::Commitment::to(DEAL.parse().unwrap()).to_string();
    for (forged, fault) in [
        (export.replace(code, DEAL), "does not match the commitment"),
        (
            export.replace(code, DEAL).replace(commitment, &other_commitment),
            "does not give the cards",
        ),
    ] {
        let replayed = tools(&["replay", "-"], &forged).await;
        assert!(replayed.status == 1 && replayed.out.contains(fault), "{}", replayed.out);
    }
}

#[tokio::test]
async fn host_bot_and_watch_meet_on_a_real_server() {
    let server = Durable::start(&[]).await;
    let url = &server.url;
    let tool = |args: &[&str]| {
        Running::start(command("spider-tools", args).args(["--once", "--password", "sesame"]))
    };
    let mut host = tool(&["host", &url.to_string(), "--bots", "1", "--time-limit", "2"]);
    let link = host.line().await.unwrap();
    assert!(link.starts_with(&format!("{url}/r/")), "{link}");
    let refused = tools(&["bot", &link], "").await;
    assert!(refused.status == 2 && refused.err.contains("--password"), "{}", refused.err);

    let mut watch = tool(&["watch", &link]);
    watch.line().await;
    let bot = tool(&["bot", &link, "--json", "--name", "Zoë", "--rate", "20"]);
    while !host.line().await.unwrap().contains("Zoë (ready)") {}
    host.child.stdin.as_mut().unwrap().write_all(b"\n").await.unwrap();

    let results: Value = serde_json::from_str(&bot.last_line().await).unwrap();
    assert_eq!(
        (&results["ending"], &results["standings"][0]["name"]),
        (&json!("time_up"), &json!("Zoë"))
    );
    assert!(watch.last_line().await.starts_with(" 2  Medium bot"));
    assert!(host.last_line().await.starts_with(" 2  Medium bot"));
}

#[tokio::test]
async fn a_hosts_flags_become_the_rooms_rules() {
    let server = server().await;
    let url = server.local_url();
    let flags = ["host", &url.to_string(), "--auto-finish", "--no-hints", "--finish-runs", "2"];
    let mut host = Running::start(&mut command("spider-tools", &flags));
    let link = host.line().await.unwrap();
    let code = link.rsplit('/').next().unwrap().parse().unwrap();
    let mut guest = enter(&url, hello(Some(code), "Bo")).await;
    until(&mut guest, |session| {
        let rules = session.room().unwrap().settings.rules;
        (rules.auto_finish, rules.hints, rules.finish_runs) == (true, false, 2)
    })
    .await;
}
