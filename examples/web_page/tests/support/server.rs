//! Runs the example, on a loopback port of its own.

use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub struct Server(Child);

impl Server {
    /// `folders` are the program's arguments after the port.
    pub fn start(folders: &[&Path]) -> (Self, SocketAddr) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_slashfmt-web-page"));
        command.arg("0").args(folders).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut server, mut url) = (Self(command.spawn().unwrap()), String::new());
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut url).unwrap();
        let Some(address) = url.strip_prefix("http://") else { panic!("{}", server.stop()) };
        let address: SocketAddr = address.trim_end_matches(['/', '\n']).parse().unwrap();
        assert!(address.ip().is_loopback());
        (server, address)
    }

    /// What it wrote to standard error.
    pub fn stop(mut self) -> String {
        self.0.kill().unwrap();
        io::read_to_string(self.0.stderr.take().unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}
