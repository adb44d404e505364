//! The lab runs code, so it lets nobody in but the user who started it.

use anyhow::{Context, Result};

use crate::http::Request;

pub struct Guard {
    hosts: [String; 2],
    token: String,
}

impl Guard {
    pub fn new(port: u16) -> Result<Guard> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).context("cannot make a random token")?;
        // A browser leaves out HTTP's own port.
        let port = if port == 80 { String::new() } else { format!(":{port}") };
        let hosts = ["127.0.0.1", "localhost"].map(|name| format!("{name}{port}"));
        Ok(Guard { hosts, token: format!("{:032x}", u128::from_le_bytes(bytes)) })
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    /// Another site's page shows in `Origin`, or in `Host` if it pointed its own name at us.
    pub fn is_own_site(&self, request: &Request) -> bool {
        let is_ours = |host: &str| {
            let origin = format!("http://{host}");
            request.header("host").eq([host]) && request.header("origin").all(|sent| sent == origin)
        };
        self.hosts.iter().any(|host| is_ours(host))
    }

    pub fn has_token(&self, request: &Request) -> bool {
        let sent = request.header("authorization").next().unwrap_or_default().as_bytes();
        let wanted = format!("Bearer {}", self.token);
        // Every byte is compared, so that the time taken does not tell how many were right.
        let differences = sent.iter().zip(wanted.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
        sent.len() == wanted.len() && differences == 0
    }
}
