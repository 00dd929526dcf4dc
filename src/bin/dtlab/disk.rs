//! Reading a file as text, and writing text back in the form that the file had.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use dtlab::project::{Planned, Reason, Skipped, Source, UNDECODED};
use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use tempfile::NamedTempFile;

/// What went wrong, to follow a colon.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let text = text.rsplit(": ").next().unwrap_or(&text);
    text.split(" (os error").next().unwrap_or(text).trim_end_matches('.').to_lowercase()
}

/// UTF-8, or UTF-16 if it has a byte order mark. Other bytes become [`UNDECODED`].
pub fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

pub fn read(file: &Planned, path: &Path) -> Result<Option<Source>, Skipped> {
    let refuse = |error: io::Error| Skipped::new(&file.path, Reason::Unreadable, &cause(&error));
    let about = fs::metadata(path).map_err(refuse)?;
    if !about.is_file() {
        return Err(refuse(io::Error::other("it is not an ordinary file")));
    }
    file.admit(about.len())?;
    Source::new(file, decode(&fs::read(path).map_err(refuse)?))
}

/// `text` in the form of `original`: with its byte order mark, in its encoding, and with each run of bytes that could
/// not be decoded back in its place. So Latin-1 and its like are kept, without knowing which of them it is.
fn encode(text: &str, original: &[u8]) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(original).unwrap_or((UTF_8, 0));
    let (mut bytes, original) = (original[..mark].to_vec(), &original[mark..]);
    if encoding != UTF_8 {
        let unit_bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        bytes.extend(text.encode_utf16().flat_map(unit_bytes));
        return bytes;
    }
    let mut undecoded = original.utf8_chunks().flat_map(|chunk| {
        let written_so = chunk.valid().matches(UNDECODED).map(str::as_bytes);
        written_so.chain([chunk.invalid()])
    });
    for part in text.split(UNDECODED) {
        bytes.extend(part.as_bytes());
        bytes.extend(undecoded.next().unwrap_or_default());
    }
    bytes
}

/// Why a file must not be written, if there is a reason.
pub fn protection(path: &Path) -> Option<&'static str> {
    let about = fs::symlink_metadata(path).ok()?;
    let link = about.is_symlink().then_some("it is a link to a file outside the project");
    link.or(about.permissions().readonly().then_some("it is read-only"))
}

/// Writes `after` to a new file beside `path`, with its permissions, ready to take its place in one step.
pub fn stage(path: &Path, before: &str, after: &str) -> io::Result<NamedTempFile> {
    let original = fs::read(path)?;
    if decode(&original) != before {
        return Err(io::Error::other("it has changed since it was read"));
    }
    if encode(before, &original) != original {
        return Err(io::Error::other("its text is damaged, and would not be kept as it is"));
    }
    let mut staged = tempfile::Builder::new().prefix(".dtlab-").tempfile_in(path.parent().unwrap_or(path))?;
    staged.as_file_mut().write_all(&encode(after, &original))?;
    let about = fs::metadata(path)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away. Anyone else becomes its owner, as they would with any editor.
        let _ = fchown(staged.as_file(), Some(about.uid()), Some(about.gid()));
    }
    staged.as_file().set_permissions(about.permissions())?;
    staged.as_file().sync_all()?;
    Ok(staged)
}
