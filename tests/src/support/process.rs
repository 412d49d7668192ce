//! The project's own commands, as child processes that end with the test.

use std::{
    collections::HashMap,
    path::PathBuf,
    process::{Output, Stdio},
    sync::LazyLock,
};

use escargot::{CargoBuild, format::Message};
use serde_json::Value;
use spider_protocol::ServerUrl;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines},
    process::{Child, ChildStdout, Command},
};

use super::patiently;

/// Built with the tests too, so that cargo picks the features that it has already compiled.
static PROGRAMS: LazyLock<HashMap<String, PathBuf>> = LazyLock::new(|| {
    let build = CargoBuild::new().args(["--workspace", "--bins", "--tests"]).current_release();
    let mut programs = HashMap::new();
    for message in build.exec().unwrap() {
        if let Message::CompilerArtifact(artifact) = message.unwrap().decode().unwrap()
            && let Some(path) = artifact.executable.filter(|_| !artifact.profile.test)
        {
            programs.insert(artifact.target.name.to_string(), path.into_owned());
        }
    }
    programs
});

pub(crate) fn command(program: &str, args: &[&str]) -> Command {
    let mut command = Command::new(&PROGRAMS[program]);
    command.args(args).kill_on_drop(true).env("RUST_LOG", "warn");
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command
}

pub(crate) struct Finished {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Finished {
    pub(crate) fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub(crate) async fn finish(command: &mut Command, input: &str) -> Finished {
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    tokio::spawn(async move { stdin.write_all(input.as_bytes()).await });
    let Output { status, stdout, stderr } = patiently(child.wait_with_output()).await.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Finished { status: status.code().unwrap(), out: text(stdout), err: text(stderr) }
}

pub(crate) async fn tools(args: &[&str], input: &str) -> Finished {
    finish(&mut command("spider-tools", args), input).await
}

pub(crate) struct Running {
    pub(crate) child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Running {
    pub(crate) fn start(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, lines }
    }

    /// Starts a server, and reads where it listens.
    pub(crate) async fn server(command: &mut Command) -> (Self, ServerUrl) {
        let mut server = Self::start(command);
        let line = server.line().await.unwrap();
        (server, line.strip_prefix("listening on ").unwrap().parse().unwrap())
    }

    pub(crate) async fn line(&mut self) -> Option<String> {
        patiently(self.lines.next_line()).await.unwrap()
    }

    /// Waits for the process to succeed, and gives the last thing that it printed.
    pub(crate) async fn last_line(mut self) -> String {
        let mut last = String::new();
        while let Some(line) = self.line().await {
            last = line;
        }
        assert!(self.child.wait().await.unwrap().success());
        last
    }
}
