//! A private network: Linux network namespaces, joined by virtual cables to a switch. Nothing run
//! in it can reach a real network, and it vanishes with its owner.

use std::ffi::OsStr;
use std::io::{self, Read};
use std::process::{Child, Command, Stdio};

/// A network that machines can be plugged into.
#[derive(Clone, Copy)]
pub struct Subnet {
    /// Of each machine's adapter on it.
    pub name: &'static str,
    pub prefix: &'static str,
}

pub const LAN: Subnet = Subnet { name: "lan", prefix: "192.0.2" };

pub struct Switch(pub Machine);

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

impl Switch {
    pub fn new() -> io::Result<Self> {
        let machine = Machine::start(Command::new("unshare"), Rights::Root).or_else(|_| {
            let mut unshare = Command::new("unshare");
            unshare.args(["--user", "--map-root-user"]);
            Machine::start(unshare, Rights::Borrowed)
        })?;
        let switch = Self(machine);
        switch.add(LAN)?;
        Ok(switch)
    }

    pub fn add(&self, subnet: Subnet) -> io::Result<()> {
        self.0.ip(&format!("link add name {} up type bridge", subnet.name))
    }

    /// A new machine on [`LAN`].
    pub fn machine(&self, number: u8) -> io::Result<Machine> {
        let machine = Machine::start(self.0.command("unshare"), self.0.rights)?;
        machine.ip("link set lo up")?;
        self.plug(&machine, LAN, number)?;
        Ok(machine)
    }

    /// The number ends the machine's address, and the name of its port on the switch.
    pub fn plug(&self, machine: &Machine, subnet: Subnet, number: u8) -> io::Result<()> {
        let (Subnet { name, prefix }, far_end) = (subnet, machine.holder.id());
        self.0
            .ip(&format!("link add {name}{number} type veth peer name {name} netns {far_end}"))?;
        self.0.ip(&format!("link set {name}{number} master {name} up"))?;
        machine.ip(&format!("address add {prefix}.{number}/24 dev {name}"))?;
        machine.ip(&format!("link set {name} up"))
    }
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
        // Its input closes first.
        let _ = self.holder.wait();
    }
}
