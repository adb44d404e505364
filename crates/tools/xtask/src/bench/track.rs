//! A scratch folder in which shell commands race. Needs bash, hyperfine and GNU time.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::workspace;

pub struct Track {
    folder: TempDir,
    /// `hanoi`, and `other` if there is another build to compare with. Both are on the `PATH`.
    pub builds: Vec<&'static str>,
}

impl Track {
    pub fn new(other: Option<&Path>) -> Result<Track> {
        let hanoi = workspace::release_hanoi()?;
        // The system's folder for temporary files may be held in memory.
        let mut track = Track { folder: TempDir::new_in(workspace::target())?, builds: Vec::new() };
        for (name, program) in [("hanoi", Some(&*hanoi)), ("other", other)] {
            let Some(program) = program else { continue };
            fs::copy(program, track.path().join(name))
                .with_context(|| format!("cannot copy {}", program.display()))?;
            track.builds.push(name);
        }
        Ok(track)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// A call with these arguments for each build.
    pub fn calls(&self, args: &str) -> Vec<String> {
        self.builds.iter().map(|build| format!("{build} {args}")).collect()
    }

    /// Runs a bash script, which must succeed, and returns what it printed.
    pub fn sh(&self, script: &str) -> Result<String> {
        let mut bash = self.command("bash")?;
        let output =
            bash.args(["-euo", "pipefail", "-c", script]).stderr(Stdio::piped()).output()?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`{script}` failed\n{complaint}");
        Ok(String::from_utf8(output.stdout)?)
    }

    /// Prints hyperfine's table for `commands`.
    pub fn race(&self, title: &str, options: &[&str], commands: &[String]) -> Result<()> {
        let mut hyperfine = self.command("hyperfine")?;
        hyperfine.args(["--style=none", "--export-markdown=race.md"]).args(options).args(commands);
        workspace::succeed(&mut hyperfine)?;
        println!("### {title}\n\n{}", workspace::read(&self.path().join("race.md"))?);
        Ok(())
    }

    /// Prints the peak resident memory of a command's largest process.
    pub fn weigh(&self, command: &str) -> Result<()> {
        let script = format!("env time --format=%M --output=peak {command} | cat >/dev/null");
        let kibibytes: f64 = self.sh(&format!("{script}; cat peak"))?.trim().parse()?;
        println!("Peak memory of `{command}`: {:.1} MB\n", kibibytes * 1024.0 / 1e6);
        Ok(())
    }

    fn command(&self, program: &str) -> Result<Command> {
        let path = env::var_os("PATH").unwrap_or_default();
        let path = [self.path().to_owned()].into_iter().chain(env::split_paths(&path));
        let mut command = Command::new(program);
        command.current_dir(self.path()).env("PATH", env::join_paths(path)?);
        command.env("COURSE", workspace::root());
        Ok(command)
    }
}
