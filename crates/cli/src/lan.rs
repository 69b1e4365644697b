//! A private network of two machines: Linux network namespaces joined by a virtual cable. Nothing
//! run in it can reach a real network, and it vanishes with its owner.

use std::ffi::OsStr;
use std::io::{self, Read};
use std::process::{Child, Command, Stdio};

/// The name of each machine's end of the cable.
pub const INTERFACE: &str = "lan";

pub struct Machine {
    /// Keeps the namespace alive until its input closes.
    holder: Child,
    rights: Rights,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rights {
    Root,
    /// Borrowed from a user namespace, where the system allows those.
    Borrowed,
}

pub fn pair() -> io::Result<[Machine; 2]> {
    let first = Machine::start(Command::new("unshare"), Rights::Root).or_else(|_| {
        let mut unshare = Command::new("unshare");
        unshare.args(["--user", "--map-root-user"]);
        Machine::start(unshare, Rights::Borrowed)
    })?;
    let second = Machine::start(first.command("unshare"), first.rights)?;
    let far_end = second.holder.id();
    first.ip(&format!("link add {INTERFACE} type veth peer name {INTERFACE} netns {far_end}"))?;
    for (machine, number) in [(&first, 1), (&second, 2)] {
        machine.ip(&format!("address add 192.0.2.{number}/24 dev {INTERFACE}"))?;
        machine.ip(&format!("link set {INTERFACE} up"))?;
        machine.ip("link set lo up")?;
    }
    Ok([first, second])
}

impl Machine {
    fn start(mut unshare: Command, rights: Rights) -> io::Result<Self> {
        unshare.args(["--net", "sh", "-c", "echo; read _"]);
        unshare.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut machine = Self { holder: unshare.spawn()?, rights };
        // It speaks only once it is in its namespace. Entered sooner, it would be the real network.
        match machine.holder.stdout.as_mut().map(|output| output.read_exact(&mut [0])) {
            Some(Ok(())) => Ok(machine),
            _ => Err(io::Error::other("this user may not make network namespaces")),
        }
    }

    /// A command that will run on this machine.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--net", "--target", &self.holder.id().to_string()]);
        if self.rights == Rights::Borrowed {
            command.args(["--user", "--preserve-credentials"]);
        }
        command.arg("--").arg(program);
        command
    }

    pub fn ip(&self, arguments: &str) -> io::Result<()> {
        let output = self.command("ip").args(arguments.split(' ')).output()?;
        if output.status.success() {
            return Ok(());
        }
        let cause = String::from_utf8_lossy(&output.stderr);
        Err(io::Error::other(format!("`ip {arguments}` failed: {}", cause.trim())))
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        let _ = self.holder.wait();
    }
}
