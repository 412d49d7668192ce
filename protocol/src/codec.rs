//! One message is one MessagePack map, with named fields, in one binary WebSocket message.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{ClientMessage, ServerMessage, Text, VERSION, limits};

/// A message in either direction.
pub trait Message: Serialize + DeserializeOwned {
    /// The size of the largest that a reader takes.
    const MAX_BYTES: usize;
}

impl Message for ClientMessage {
    const MAX_BYTES: usize = limits::CLIENT_MESSAGE_BYTES;
}

impl Message for ServerMessage {
    const MAX_BYTES: usize = limits::SERVER_MESSAGE_BYTES;
}

/// Why bytes are not a message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// It is the first message of another version, whose other fields may mean anything.
    #[error(
        "The two sides are different versions of Spider Race (protocol {0} and {VERSION}). \
         Update the older one."
    )]
    Version(u64),
    /// It is not a message of this version.
    #[error("A message could not be read: {0}")]
    Malformed(Text),
}

/// Writes a message.
#[expect(clippy::expect_used, reason = "our types always serialise, and a Vec takes every write")]
pub fn encode(message: &impl Message) -> Vec<u8> {
    rmp_serde::to_vec_named(message).expect("a message serialises")
}

/// Reads a message. One of a type that this version does not know is read as `Unknown`.
pub fn decode<M: Message>(bytes: &[u8]) -> Result<M, DecodeError> {
    /// Checked first, since serde would also take an array for a message and a number for a type.
    #[derive(Deserialize)]
    struct Envelope {
        r#type: String,
        version: Option<Version>,
    }
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Version {
        Number(u64),
        Other(serde::de::IgnoredAny),
    }

    if bytes.len() > M::MAX_BYTES {
        return Err(malformed(format_args!("it is larger than {} bytes", M::MAX_BYTES)));
    }
    if !matches!(bytes, [0x80..=0x8f | 0xde | 0xdf, ..]) {
        return Err(malformed("it is not a MessagePack map"));
    }
    let Envelope { r#type, version } = read(bytes)?;
    match (r#type.as_str(), version) {
        ("hello" | "welcome", Some(Version::Number(other))) if other != u64::from(VERSION) => {
            Err(DecodeError::Version(other))
        }
        _ => read(bytes),
    }
}

fn read<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, DecodeError> {
    let mut reader = rmp_serde::Deserializer::new(&mut bytes);
    reader.set_max_depth(limits::MESSAGE_DEPTH);
    let value = T::deserialize(&mut reader).map_err(malformed)?;
    if bytes.is_empty() { Ok(value) } else { Err(malformed("there are bytes after its end")) }
}

fn malformed(fault: impl std::fmt::Display) -> DecodeError {
    DecodeError::Malformed(fault.to_string().into())
}
