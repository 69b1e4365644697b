//! Whole messages over a stream: each is its length, in four big-endian bytes, then its bytes.

use std::io::{self, ErrorKind};

use futures::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use skerry_app::CloseReason;

/// In place of a length: the messages that follow come on a link's direct line.
pub(crate) const MOVED: u32 = u32::MAX;

/// The length is checked against `limit` before anything is allocated.
pub(crate) async fn read(
    stream: &mut (impl AsyncRead + Unpin),
    limit: usize,
) -> Result<Vec<u8>, CloseReason> {
    let mut length = [0; 4];
    stream.read_exact(&mut length).await.map_err(ended)?;
    let length = u32::from_be_bytes(length);
    if length as usize > limit {
        return Err(CloseReason::Oversized { bytes: length.into() });
    }
    let mut message = vec![0; length as usize];
    stream.read_exact(&mut message).await.map_err(ended)?;
    Ok(message)
}

pub(crate) async fn write(
    stream: &mut (impl AsyncWrite + Unpin),
    message: &[u8],
) -> Result<(), CloseReason> {
    // One write, so that it is one packet.
    let frame = [&(message.len() as u32).to_be_bytes(), message].concat();
    stream.write_all(&frame).await.map_err(ended)?;
    stream.flush().await.map_err(ended)
}

fn ended(error: io::Error) -> CloseReason {
    CloseReason::Ended(match error.kind() {
        ErrorKind::UnexpectedEof => "the other side closed it".into(),
        _ => error.to_string(),
    })
}

#[cfg(test)]
mod tests {
    use futures::executor::block_on;

    use super::*;

    #[test]
    fn a_length_over_the_limit_is_refused_before_its_bytes_are_awaited() {
        let read = |mut bytes: &[u8]| block_on(read(&mut bytes, 2));
        assert_eq!(read(&[0, 0, 0, 2, 8, 9]), Ok(vec![8, 9]));
        assert_eq!(read(&[0, 0, 0, 3]), Err(CloseReason::Oversized { bytes: 3 }));
        assert_eq!(read(&[255; 4]), Err(CloseReason::Oversized { bytes: u32::MAX.into() }));
        assert!(matches!(read(&[0, 0, 0, 2, 8]), Err(CloseReason::Ended(_))));
    }
}
