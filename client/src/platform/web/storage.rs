//! Documents in the browser's storage.

use std::io;

use web_sys::Window;

use crate::platform::Key;

pub(crate) struct Storage {
    local: Option<web_sys::Storage>,
    /// Each tab has its own, which outlasts a reload.
    session: Option<web_sys::Storage>,
}

impl Storage {
    pub(super) fn open(window: &Window) -> Self {
        Self {
            local: window.local_storage().ok().flatten(),
            session: window.session_storage().ok().flatten(),
        }
    }

    pub(crate) fn read(&self, key: Key<'_>) -> io::Result<Option<Vec<u8>>> {
        let text = self.storage(key)?.get_item(&item(key)).map_err(|_| blocked())?;
        Ok(text.map(String::into_bytes))
    }

    pub(crate) fn write(&self, key: Key<'_>, text: &str) -> io::Result<()> {
        let full = |_| io::Error::other(t!("this-browsers-storage-is-full"));
        self.storage(key)?.set_item(&item(key), text).map_err(full)
    }

    pub(crate) fn remove(&self, key: Key<'_>) {
        _ = self.storage(key).map(|storage| storage.remove_item(&item(key)));
    }

    /// Says where it went.
    pub(crate) fn set_aside(&self, key: Key<'_>) -> io::Result<String> {
        let text = self.read(key)?.unwrap_or_default();
        let mut names = (1..1000).map(|number| format!("{}.aside-{number}", key.name));
        let is_free =
            |name: &String| matches!(self.read(Key { name, per_window: false }), Ok(None));
        let place = Key { name: &names.find(is_free).ok_or_else(blocked)?, per_window: false };
        self.write(place, &String::from_utf8_lossy(&text))?;
        self.remove(key);
        Ok(t!("name-in-this-browsers-storage", name = item(place)))
    }

    fn storage(&self, key: Key<'_>) -> io::Result<&web_sys::Storage> {
        if key.per_window { &self.session } else { &self.local }.as_ref().ok_or_else(blocked)
    }
}

fn item(key: Key<'_>) -> String {
    format!("spider-race/{}", key.name)
}

fn blocked() -> io::Error {
    io::Error::other(t!("this-browser-blocks-storage"))
}
