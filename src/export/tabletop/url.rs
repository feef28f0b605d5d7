//! The addresses at which the game finds its files.

use std::path::{MAIN_SEPARATOR, Path};

use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, percent_encode};

/// The characters that no address may hold. A `%` is left alone, since what the user typed may be
/// encoded already.
const IN_ADDRESS: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`');
const IN_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The `file:` address of a folder, from its absolute path.
pub fn folder_url(folder: &Path) -> String {
    match MAIN_SEPARATOR {
        '\\' => windows_url(&folder.to_string_lossy()),
        _ => format!("file://{}", percent_encode(folder.as_os_str().as_encoded_bytes(), IN_PATH)),
    }
}

fn windows_url(path: &str) -> String {
    let path = path.replace(r"\\?\UNC\", r"\\").replace(r"\\?\", "").replace('\\', "/");
    let encoded = percent_encode(path.as_bytes(), IN_PATH);
    let is_on_a_server = path.starts_with("//");
    if is_on_a_server { format!("file:{encoded}") } else { format!("file:///{encoded}") }
}

pub fn file_url(folder: &str, name: &str) -> String {
    format!("{}/{name}", percent_encode(folder.trim_end_matches('/').as_bytes(), IN_ADDRESS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drives_and_servers_have_their_own_forms() {
        assert_eq!(windows_url(r"C:\Zoé\#1 100%"), "file:///C:/Zo%C3%A9/%231%20100%25");
        assert_eq!(windows_url(r"\\?\C:\out"), "file:///C:/out");
        assert_eq!(windows_url(r"\\school\class 2"), "file://school/class%202");
        assert_eq!(windows_url(r"\\?\UNC\school\out"), "file://school/out");
    }

    #[test]
    fn a_typed_address_is_encoded_once() {
        for typed in ["https://example.org/my deck/", "https://example.org/my%20deck"] {
            assert_eq!(file_url(typed, "a.png"), "https://example.org/my%20deck/a.png");
        }
    }
}
