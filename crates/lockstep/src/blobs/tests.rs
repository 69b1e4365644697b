use super::*;

const HOST: PlayerId = PlayerId([1; 32]);
const GUEST: PlayerId = PlayerId([2; 32]);

fn picture(length: usize) -> Arc<[u8]> {
    (0..length).map(|index| (index % 251) as u8).collect()
}

/// Fetches from `host` into a new guest, and returns it with how the fetch ended.
fn fetch(host: &mut Blobs, id: BlobId) -> (Blobs, BlobOutput) {
    let mut guest = Blobs::default();
    guest.fetch(id, HOST);
    loop {
        match guest.poll_output().unwrap() {
            BlobOutput::Send(_, want) => host.handle_aside(GUEST, &want).unwrap(),
            ending => return (guest, ending),
        }
        let Some(BlobOutput::Send(GUEST, answer)) = host.poll_output() else { panic!("no answer") };
        guest.handle_aside(HOST, &answer).unwrap();
    }
}

fn piece(id: BlobId, start: usize, bytes: &[u8]) -> Vec<u8> {
    BlobMessage { id, body: BlobBody::Piece { start, bytes: bytes.into(), last: true } }.encode()
}

#[test]
fn a_blob_of_any_allowed_size_arrives_whole() {
    for length in [0, 1, PIECE_BYTES, PIECE_BYTES + 1, MAX_BLOB_BYTES] {
        let mut host = Blobs::default();
        let id = host.insert(picture(length)).unwrap();
        let (guest, ending) = fetch(&mut host, id);
        assert_eq!(ending, BlobOutput::Arrived(id));
        assert!(guest.get(id) == host.get(id));
    }
}

#[test]
fn a_blob_over_the_limit_is_refused_on_both_sides() {
    let (mut blobs, length) = (Blobs::default(), MAX_BLOB_BYTES + 1);
    assert_eq!(blobs.insert(picture(length)), Err(BlobError::TooLarge(length)));
    let refusal = blobs.handle_aside(HOST, &piece(BlobId([0; 32]), MAX_BLOB_BYTES, &[0]));
    assert!(matches!(refusal, Err(DecodeError::TooLarge { .. })));
}

#[test]
fn a_blob_that_was_forgotten_is_reported_missing() {
    let mut host = Blobs::default();
    let id = host.insert(picture(9)).unwrap();
    host.retain(|named| named != id);
    assert_eq!(fetch(&mut host, id).1, BlobOutput::Failed(id, BlobError::Missing));
}

#[test]
fn only_the_true_bytes_from_the_one_who_was_asked_are_kept() {
    let id = Blobs::default().insert(picture(9)).unwrap();
    let mut guest = Blobs::default();
    guest.handle_aside(HOST, &piece(id, 0, &picture(9))).unwrap();
    guest.fetch(id, HOST);
    guest.poll_output();
    guest.handle_aside(GUEST, &piece(id, 0, &picture(9))).unwrap();
    assert_eq!(guest.poll_output(), None);

    guest.handle_aside(HOST, &piece(id, 0, &picture(8))).unwrap();
    assert_eq!(guest.poll_output(), Some(BlobOutput::Failed(id, BlobError::Forged)));
    assert_eq!(guest.get(id), None);
}
