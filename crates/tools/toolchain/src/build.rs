//! Turns one source file into a program.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io;
use std::path::{self, Path};
use std::process::Command;

use crate::{Language, Toolchain, java};

/// The words of the command that starts a program.
#[derive(Clone, Debug)]
pub struct Launcher(Vec<OsString>);

impl Launcher {
    /// Add the program's own arguments to this.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]);
        command
    }
}

impl Toolchain {
    /// Compiles `source` into `folder`, an empty one that has to outlive the program. The `flags`
    /// go to the compiler, or to the interpreter if there is nothing to compile. `compile` is
    /// given the command to run.
    pub fn build<E: From<io::Error>>(
        &self,
        source: &Path,
        folder: &Path,
        flags: &[&str],
        compile: impl FnOnce(Command) -> Result<(), E>,
    ) -> Result<Launcher, E> {
        // No tool can take this for an option, whatever the file is called.
        let source = &Path::new(".").join(source);
        let folder = &path::absolute(folder)?;
        let built = folder.join(format!("program{EXE_SUFFIX}"));
        let mut compiler = self.command();
        let words = match self.language {
            Language::Python | Language::JavaScript => {
                // Python is to print UTF-8 on Windows too, and to leave no cache beside the file.
                let usual: &[&str] =
                    if self.language == Language::Python { &["-Xutf8", "-B"] } else { &[] };
                let mut words = vec![self.path().into()];
                words.extend(usual.iter().chain(flags).map(OsString::from));
                words.push(path::absolute(source)?.into());
                words
            }
            Language::Rust => {
                compiler.args(["--edition=2024", "--crate-name=program", "-Cstrip=debuginfo"]);
                compiler.args(flags).arg(source).arg("-o").arg(&built);
                compile(compiler)?;
                vec![built.into()]
            }
            Language::C | Language::Cpp => {
                compiler.args(["-x", if self.language == Language::C { "c" } else { "c++" }]);
                compiler.args(flags).arg(source).args(["-lm", "-o"]).arg(&built);
                compile(compiler)?;
                vec![built.into()]
            }
            Language::Java => {
                let copy = java::Source::copy(source, folder)?;
                compiler.current_dir(folder).args(["-encoding", "UTF-8", "-cp", ".", "-d", "."]);
                // One file is done before the slower optimiser could pay off.
                compiler.arg("-J-XX:TieredStopAtLevel=1");
                compiler.arg("-sourcepath").arg(path::absolute(source.with_file_name(""))?);
                compiler.args(flags).arg(copy.file());
                compile(compiler)?;
                let words = ["java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp"];
                let class = [folder.into(), copy.main_class(folder)?.into()];
                words.map(OsString::from).into_iter().chain(class).collect()
            }
            Language::CSharp => {
                // Compiling ahead of time needs a download, and the servers would outlive us.
                compiler.args(["build", "-p:PublishAot=false", "--disable-build-servers"]);
                compiler.arg("-p:AssemblyName=program");
                compiler.arg("--artifacts-path").arg(folder).arg("--output").arg(folder);
                compiler.args(flags).arg(source);
                compile(compiler)?;
                vec![self.path().into(), folder.join("program.dll").into()]
            }
        };
        Ok(Launcher(words))
    }
}
