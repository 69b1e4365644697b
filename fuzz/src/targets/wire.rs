//! Every message that travels, and the small records. What is accepted can be sent on unchanged.

use std::fmt::Debug;

use skerry_protocol::blob::{BlobBody, BlobId, BlobMessage};
use skerry_protocol::chat::{ChatMessage, ToGuest, ToHost};
use skerry_protocol::{
    Advert, Epoch, GameId, Introduction, Message, Order, Turn, Wire, decode_campaign, decode_event,
    encode_campaign, encode_event,
};
use skerry_sim::Command;

use crate::input::unpack;
use crate::{Node, fixtures};

type Sent = Message<Introduction, Command>;

pub fn seeds() -> Vec<Node> {
    let commands = [
        fixtures::DECREES,
        fixtures::VOYAGE_COMMANDS,
        fixtures::TABLE_COMMANDS,
        fixtures::BATTLE_COMMANDS,
    ];
    let mut messages = [fixtures::LINK, fixtures::OTHER_MESSAGES].map(fixtures::lines).concat();
    messages.extend(commands.map(fixtures::lines).concat());
    messages.extend(crate::play::scripts::parts().iter().map(Wire::encode));

    let bodies = [
        BlobBody::Want { start: 9 },
        BlobBody::Piece { start: 9, bytes: vec![1, 2], last: true },
        BlobBody::Missing,
    ];
    messages.extend(bodies.map(|body| BlobMessage { id: BlobId([7; 32]), body }.encode()));
    let game = GameId([9; 16]);
    let orders = vec![Order { place: 1, command: Some(Command::SetAway(true)) }];
    let turn =
        Turn { game: game.tag(), epoch: Epoch(1), tick: 9, changes: vec![], orders, hash: None };
    messages.extend([Sent::Hello(Some(game)), Sent::Turn(turn)].iter().map(Wire::encode));
    messages.iter().map(|bytes| Node::list([unpack(bytes)])).collect()
}

pub fn run(input: &[Node]) -> bool {
    input.iter().filter(|message| read(&message.pack())).count() > 0
}

fn read(bytes: &[u8]) -> bool {
    let chat = stable::<ChatMessage>(bytes);
    if let Some(
        ChatMessage::ToHost(ToHost::Recall(_, lines))
        | ChatMessage::ToGuest(ToGuest::Said(_, lines) | ToGuest::History(_, lines)),
    ) = &chat
    {
        for line in lines {
            assert_eq!(line.roll().is_some(), line.remark.is_roll);
            assert_eq!(line.seal().id, line.id);
        }
    }
    let command = stable::<Command>(bytes);
    assert!(command.as_ref().is_none_or(Command::travels), "a guest could send {command:?}");
    let advert = stable::<Advert>(bytes).inspect(|advert| {
        let mut texts = advert.players.iter().chain([&advert.name, &advert.mode]);
        assert!(!texts.any(|text| text.contains(char::is_control)), "{advert:?}");
    });
    let event = decode_event(bytes)
        .inspect(|event| assert_eq!(decode_event(&encode_event(event)).as_ref(), Ok(event)));
    let campaign = decode_campaign(bytes)
        .inspect(|it| assert_eq!(decode_campaign(&encode_campaign(it)).as_ref(), Ok(it)));
    let accepted = [
        stable::<Sent>(bytes).is_some(),
        stable::<BlobMessage>(bytes).is_some(),
        stable::<Introduction>(bytes).is_some(),
        chat.is_some(),
        command.is_some(),
        advert.is_some(),
        event.is_ok(),
        campaign.is_ok(),
    ];
    accepted.contains(&true)
}

fn stable<T: Wire + PartialEq + Debug>(bytes: &[u8]) -> Option<T> {
    let value = T::decode(bytes).ok()?;
    assert_eq!(T::decode(&value.encode()).as_ref(), Ok(&value));
    Some(value)
}
