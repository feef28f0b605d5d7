//! Who may talk to the editor, and what it may touch.

use std::io::Write;
use std::net::TcpListener;
use std::time::{Duration, Instant};

use serde_json::json;

use super::client::{Editor, PATIENCE, Response};
use crate::support::pictures::{exif, jpeg_with, quarters, smiley};
use crate::support::{Desk, holds};

#[test]
fn a_request_needs_the_token_and_our_own_host_and_origin() {
    let desk = Desk::new();
    let editor = Editor::start(&desk, "deck");
    let (host, token) = (&editor.host, &editor.token);
    let status = |method: &str, path: &str, headers: &str| {
        let response = Response::to(editor.begin(method, path, headers), b"");
        assert!(response.head.contains("default-src 'none'"), "{}", response.head);
        assert!(!response.head.contains("access-control"), "{}", response.head);
        response.status
    };
    let (home, own) = (format!("/{token}/"), format!("Host: {host}\r\n"));
    assert!(host.starts_with("127.0.0.1:"));
    assert_eq!(status("GET", &home, &format!("{own}Origin: http://{host}\r\n")), 200);

    let nearly = [format!("/{}x/", &token[1..]), format!("/{token}x/"), format!("/?{token}")];
    for path in ["/", "/ask", "/upload", "/main.js", "/none"]
        .into_iter()
        .chain(nearly.iter().map(String::as_str))
    {
        for method in ["GET", "POST", "OPTIONS"] {
            assert_eq!(status(method, path, &own), 403, "{method} {path}");
        }
    }
    for headers in [
        String::new(),
        format!("Host: {}\r\n", host.replace("127.0.0.1", "example.org")),
        "Host: 127.0.0.1\r\n".into(),
        format!("{own}Origin: http://example.org\r\n"),
        format!("{own}Origin: http://{host}.example.org\r\n"),
        format!("{own}Origin: null\r\n"),
    ] {
        assert_eq!(status("GET", &home, &headers), 403, "{headers}");
    }
    assert_ne!(*token, Editor::start(&desk, "deck").token);
}

#[test]
fn no_file_of_the_users_is_served_as_it_is() {
    let desk = Desk::new();
    desk.deck_with("art/faces/mia.svg", smiley(0));
    let editor = Editor::start(&desk, "");
    for path in ["deck.toml", "art/faces/mia.svg", "../art/faces/mia.svg"] {
        assert_eq!(editor.get(path).status, 404, "{path}");
    }
    let request = json!({ "of": { "kind": "card", "face": editor.id(0) }, "width": 200 });
    let card = editor.send("picture", request, &editor.state()["faces"][0]["version"]);
    assert!(card.head.contains("image/jpeg") && card.body.starts_with(&[0xff, 0xd8]));
}

#[test]
fn a_request_past_its_limit_is_refused_before_it_is_read() {
    let desk = Desk::new();
    let editor = Editor::start(&desk, "deck");
    assert_eq!(Response::to(editor.begin_post("ask", (1 << 20) + 1), b"").status, 413);
    let refusal = Response::to(editor.begin_upload(&[("huge.jpg", 129 << 20)]), b"");
    let problem = &refusal.json()["problems"][0];
    assert_eq!(refusal.status, 413);
    assert!(problem["code"] == "over-limit" && problem["file"] == "huge.jpg", "{problem}");
    assert!(desk.list("").is_empty());
}

#[test]
fn an_interrupted_or_refused_upload_leaves_nothing_behind() {
    let desk = Desk::new();
    let editor = Editor::start(&desk, "new/deck");
    let mut upload = editor.begin_upload(&[("half.jpg", 1000)]);
    upload.write_all(&[0; 500]).unwrap();
    wait_until(|| !desk.list("new/deck").is_empty());
    drop(upload);
    wait_until(|| desk.list("").is_empty());

    let torn = b"<svg xmlns='http://www.w3.org/2000/svg'><rect";
    assert_eq!(editor.add(&[("torn.svg", torn)])["refused"][0]["file"], "torn.svg");
    assert!(desk.list("").is_empty());
}

#[test]
fn an_upload_gets_a_name_of_ours_and_loses_its_private_tags() {
    let desk = Desk::new();
    desk.write("deck/art/picture-1.jpg", "the user's own");
    let editor = Editor::start(&desk, "deck");
    let photo = jpeg_with(&quarters(600, 400), |jpeg| jpeg.add_app_segment(1, exif(6)).unwrap());
    assert!(holds(&photo, "GPS 48N 2E"));
    editor.add(&[("../../picture-1.jpg", &photo)]);

    assert_eq!(desk.list(""), ["deck"]);
    assert_eq!(desk.list("deck/art"), ["picture-1.jpg", "picture-2.jpg"]);
    assert_eq!(desk.read("deck/art/picture-1.jpg"), b"the user's own");
    assert!(!holds(&desk.read("deck/art/picture-2.jpg"), "GPS 48N 2E"));
    let upright = editor.ask("photo", json!({ "face": editor.id(0), "rotate": 0 })).value();
    assert_eq!(upright["size"], json!([400.0, 600.0]));
}

#[cfg(unix)]
#[test]
fn nothing_is_written_through_a_link_that_leads_out_of_the_folder() {
    let desk = Desk::new();
    desk.write("elsewhere/kept.txt", "").write("deck/deck.toml", "fill = true");
    std::os::unix::fs::symlink("../elsewhere", desk.path("deck/art")).unwrap();
    let added = Editor::start(&desk, "deck").add(&[("mia.svg", smiley(0).as_bytes())]);
    assert_eq!(added["refused"][0]["code"], "cannot-write");
    assert_eq!(desk.list("elsewhere"), ["kept.txt"]);
}

#[test]
fn two_writers_at_once_lose_nothing_that_was_accepted() {
    let desk = Desk::new();
    desk.deck("[print]\nblank = 0\n");
    let editors = [(); 2].map(|()| Editor::start(&desk, ""));
    let count_up = |editor: &Editor| {
        let is_accepted = |_: &usize| {
            let state = editor.state();
            let keys =
                json!({ "print.blank": state["settings"]["print.blank"].as_u64().unwrap() + 1 });
            let status = editor
                .send("edit", json!({ "kind": "set", "keys": keys }), &state["revision"])
                .status;
            assert!([200, 409].contains(&status));
            status == 200
        };
        (0..12).filter(is_accepted).count()
    };
    let accepted: usize = std::thread::scope(|scope| {
        // Two tabs of one editor, and a second editor of the same folder.
        let writers = [0, 0, 1].map(|n| &editors[n]).map(|it| scope.spawn(move || count_up(it)));
        writers.map(|writer| writer.join().unwrap()).iter().sum()
    });
    assert!(accepted >= 12);
    assert_eq!(editors[0].state()["settings"]["print.blank"], accepted);
    assert_eq!(desk.list(""), ["deck.toml"]);
}

#[test]
fn a_taken_port_gets_a_clear_line() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let run = Desk::new().run(&format!("edit --no-open --port {port}"));
    assert!(
        run.status == 1 && run.err.contains(&format!("Port {port} is already in use")),
        "{}",
        run.err
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_or_closing_the_terminal_stops_it_cleanly_in_the_middle_of_an_upload() {
    for signal in ["INT", "HUP"] {
        let desk = Desk::new();
        let mut editor = Editor::start(&desk, "");
        let _upload = editor.begin_upload(&[("slow.jpg", 1000)]);
        wait_until(|| !desk.list("grimaces-deck").is_empty());
        let kill = format!("kill -{signal} {}", editor.process.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(editor.process.wait().unwrap().success());
        assert!(desk.list("").is_empty());
    }
}

#[test]
fn the_next_start_sweeps_up_a_killed_editors_upload_but_not_a_running_ones() {
    for (arguments, folder) in [("deck", "deck"), ("", "grimaces-deck")] {
        let desk = Desk::new();
        let killed = Editor::start(&desk, arguments);
        let _upload = killed.begin_upload(&[("slow.jpg", 1000)]);
        wait_until(|| desk.list(folder).len() == 2);
        drop(Editor::start(&desk, arguments));
        drop(killed);
        assert_eq!(desk.list(folder).len(), 2);
        drop(Editor::start(&desk, arguments));
        assert!(desk.list(folder).is_empty());
    }
}

#[cfg(unix)]
#[test]
fn a_deck_file_that_is_a_symbolic_link_stays_one() {
    let desk = Desk::new();
    desk.write("synced/ours.toml", "fill = true\n").write("deck/notes.md", "");
    std::os::unix::fs::symlink("../synced/ours.toml", desk.path("deck/deck.toml")).unwrap();
    Editor::start(&desk, "deck").set(json!({ "title": "Linked" }));
    assert!(desk.path("deck/deck.toml").is_symlink());
    assert!(holds(&desk.read("synced/ours.toml"), "Linked"));
    assert_eq!(desk.list("synced"), ["ours.toml"]);
}

#[track_caller]
fn wait_until(has_happened: impl Fn() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(5));
    }
}
