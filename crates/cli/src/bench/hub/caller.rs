//! Just enough of a lobby client to load a server on loopback.

use std::net::Ipv4Addr;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::Outcome;

const LOBBY: &str = r#"enet://192.0.2.1:16384 name="Cool Lobby" players=1 max=8"#;

pub struct Caller {
    stream: BufReader<TcpStream>,
    line: String,
}

pub struct Reply {
    pub first_word: String,
    /// The length of its stream, if it is one.
    pub items: usize,
}

impl Caller {
    pub async fn connect(port: u16) -> Outcome<Self> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
        stream.set_nodelay(true)?;
        Ok(Self { stream: BufReader::new(stream), line: String::new() })
    }

    /// Each has been answered once, so that no backlog of the server's overflows.
    pub async fn many(port: u16, count: usize) -> Outcome<Vec<Self>> {
        let mut callers = Vec::new();
        for _ in 0..count {
            let mut caller = Self::connect(port).await?;
            caller.ask("whereami", "").await?;
            callers.push(caller);
        }
        Ok(callers)
    }

    pub async fn send(&mut self, line: &str) -> Outcome {
        Ok(self.stream.write_all(format!("{}\n", line.trim_end()).as_bytes()).await?)
    }

    pub async fn ask(&mut self, name: &str, data: &str) -> Outcome<Reply> {
        self.send(&format!("{name}?1 {data}")).await?;
        let mut items = 0;
        loop {
            match self.read().await? {
                line if line.starts_with("|1 ") => items += 1,
                line if line == "|1" || line.starts_with(".1") => {
                    let first_word = line.split(' ').nth(1).unwrap_or_default().into();
                    return Ok(Reply { first_word, items });
                }
                line => return Err(format!("the server said: {line}").into()),
            }
        }
    }

    /// Gives the new lobby's id.
    pub async fn create(&mut self) -> Outcome<String> {
        Ok(self.ask("lobby/create", LOBBY).await?.first_word)
    }

    /// Waits for a line, passing over others.
    pub async fn hear(&mut self, wanted: &str) -> Outcome {
        while self.read().await? != wanted {}
        Ok(())
    }

    async fn read(&mut self) -> Outcome<&str> {
        self.line.clear();
        match self.stream.read_line(&mut self.line).await? {
            0 => Err("the server hung up".into()),
            _ => Ok(self.line.trim_end()),
        }
    }
}
