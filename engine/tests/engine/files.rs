//! Game records as people save them.

use serde_json::{Value, json};
use spider_engine::{DealCode, MAX_FILE_BYTES, Move, ReadError, Record, read_records};

fn record() -> Record {
    let deal = "2-9f3a".parse::<DealCode>().unwrap().deal();
    Record { id: Some(json!("1")), deal, moves: vec![Move::Deal, Move::Undo] }
}

fn clean() -> String {
    serde_json::to_string(&record()).unwrap()
}

fn fault_after(edit: impl FnOnce(&mut Value)) -> String {
    let mut value = serde_json::to_value(record()).unwrap();
    edit(&mut value);
    read_records(format!("{}\n\n{value}\n", clean()).as_bytes()).unwrap_err().to_string()
}

#[test]
fn every_way_of_saving_reads_the_same() {
    let (line, pretty) = (clean(), serde_json::to_string_pretty(&record()).unwrap());
    let two = format!("{line}\n{line}\n");
    let marked = format!("\u{feff}{two}");
    let files = [
        two.clone().into_bytes(),
        marked.clone().into(),
        format!("\u{feff}{line}\n\u{feff}{line}").into(),
        format!("\r\n{line}\r\n\r\n  \r\n{line}\r\n").into(),
        format!("{pretty}\n{pretty}").into(),
        format!("[\n{pretty},\n{line}]").into(),
        two.to_lowercase().into(),
        two.replace("\"T", "\"10").into(),
        two.replace("S\"", "♠\"").replace("H\"", "\\u2665\"").into(),
        two.replace("\"suits\":2", "\"note\":[1],\"suits\":\"2\"").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for (index, file) in files.iter().enumerate() {
        assert_eq!(read_records(file), Ok(vec![record(), record()]), "file {index}");
    }
}

#[test]
fn a_fault_is_named_with_its_line_and_place() {
    type Damage = fn(&mut Value);
    let cases: [(Damage, &str); 8] = [
        (|v| v["columns"][2][1] = json!("1X"), "line 3: column 3: \"1X\" is not a card"),
        (|v| v["stock"][4][0] = json!(7), "line 3: stock row 5: \"7\" is not a card"),
        (|v| v["columns"][4] = json!(["AS"]), "line 3: column 5 has 1 cards, but starts with 5"),
        (|v| v["stock"] = json!([]), "line 3: the stock has 0 rows"),
        (|v| v["columns"][0][0] = json!("QD"), "line 3: wrong pack: there are 1 of QD"),
        (|v| v["suits"] = json!(3), "line 3: suits: the number of suits must be 1, 2 or 4"),
        (|v| v["moves"][1] = json!("\u{1b}[2J"), "line 3: move 2: \"\\u{1b}[2J\" is not a move"),
        (|v| *v = json!({"suits": 1}), "line 3: missing field `columns`"),
    ];
    for (edit, expected) in cases {
        let fault = fault_after(edit);
        assert!(fault.starts_with(expected), "{fault}");
    }
}

#[test]
fn a_bad_card_in_a_pretty_file_is_given_its_own_line() {
    let mut value = serde_json::to_value(record()).unwrap();
    value["columns"][6][2] = json!("ZZ");
    let text = serde_json::to_string_pretty(&[value]).unwrap();
    let expected = 1 + text.lines().position(|line| line.contains("ZZ")).unwrap();
    assert!(
        matches!(read_records(text.as_bytes()), Err(ReadError::At { line, .. }) if line == expected)
    );
}

#[test]
fn files_that_hold_no_records_are_refused() {
    assert_eq!(read_records(b" \n[]\n"), Err(ReadError::Empty));
    assert_eq!(read_records(&vec![b' '; MAX_FILE_BYTES + 1]), Err(ReadError::TooLarge));
    let cut = format!("{}\n{}", clean(), &clean()[..200]);
    assert!(read_records(cut.as_bytes()).unwrap_err().to_string().starts_with("line 2: not valid"));
    for junk in [&b"\x00\xff\x13"[..], b"7", &[b'['; 100_000]] {
        assert!(matches!(read_records(junk), Err(ReadError::At { line: 1, .. })));
    }
}
