//! Four processes play a real night through wave 5, one joining late and one dropping and returning.
//!
//! `party THRONG clean|lossy DENSITY [DRIVER...]`, where each driver is a Vulkan manifest, taken in turn.
//! An empty one is the usual driver.

use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};
use throng_core::net::Invite;
use throng_core::replay::Library;
use throng_tests::forwarder::{Forwarder, NetConditions};

struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

struct Harness {
    throng: String,
    drivers: Vec<String>,
    folder: tempfile::TempDir,
    forwarders: Vec<Forwarder>,
    began: Instant,
}

impl Harness {
    fn start(&self, nth: usize, arguments: &str) -> Process {
        let mut command = Command::new(&self.throng);
        command.args(arguments.split(' ')).args(["--headless", "--json", "--name", &format!("Player {nth}")]);
        command.env("THRONG_DATA_DIR", self.folder.path().join(nth.to_string()));
        command.envs(
            self.drivers
                .iter()
                .cycle()
                .nth(nth)
                .filter(|driver| !driver.is_empty())
                .map(|driver| ("VK_ICD_FILENAMES", driver)),
        );
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("throng has been built");
        let (errors, (sender, lines)) = (BufReader::new(child.stderr.take().expect("it is piped")), channel());
        std::thread::spawn(move || errors.lines().map_while(Result::ok).for_each(|line| _ = sender.send(line)));
        Process { child, lines }
    }

    /// Keeps the forwarders going until the process says a line, or has ended.
    fn next_line(&mut self, process: &Process) -> Option<String> {
        loop {
            self.forwarders.iter_mut().for_each(|forwarder| forwarder.pump(self.began.elapsed()));
            match process.lines.recv_timeout(Duration::from_millis(1)) {
                Err(RecvTimeoutError::Timeout) => {}
                line => return line.ok(),
            }
        }
    }

    /// Gives what follows these words.
    fn wait_for(&mut self, process: &Process, words: &str) -> String {
        let rest =
            std::iter::from_fn(|| self.next_line(process)).find_map(|line| Some(line.split_once(words)?.1.into()));
        rest.unwrap_or_else(|| panic!("a process ended without saying `{words}`"))
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [throng, quality, density, drivers @ ..] = &arguments[..] else {
        panic!("give THRONG clean|lossy DENSITY [DRIVER...]")
    };
    let (folder, began) = (tempfile::tempdir().expect("there is room for a folder"), Instant::now());
    let mut harness =
        Harness { throng: throng.clone(), drivers: drivers.into(), folder, forwarders: Vec::new(), began };
    let host = harness.start(0, &format!("host night --bind 127.0.0.1:0 --density {density}"));
    let invite = Invite::parse(&harness.wait_for(&host, "throng join "), None).expect("it prints its invite");
    let line = if quality == "lossy" { NetConditions::LOSSY } else { NetConditions::default() };
    harness.forwarders = (0..3).map(|_| Forwarder::new(invite.address, line)).collect();
    let join = |harness: &Harness, nth: usize| {
        harness.start(nth, &format!("join {}/{}", harness.forwarders[nth - 1].address(), invite.code))
    };

    let (steady, dropper) = (join(&harness, 1), join(&harness, 2));
    harness.wait_for(&host, "Wave 1 held");
    let late = join(&harness, 3);
    harness.wait_for(&host, "Wave 2 held");
    drop(dropper);
    harness.wait_for(&host, "Player 2 has left");
    let returner = join(&harness, 2);
    harness.wait_for(&host, "Wave 3 held");
    let (since, bytes) = (Instant::now(), harness.forwarders[0].bytes);
    harness.wait_for(&host, "Wave 5 held");
    let traffic = (harness.forwarders[0].bytes - bytes) as f64 / since.elapsed().as_secs_f64();
    Command::new("kill").arg(host.child.id().to_string()).status().expect("kill is there");

    let results = [host, steady, returner, late].map(|mut process| {
        while harness.next_line(&process).is_some() {}
        serde_json::from_reader::<_, Value>(process.child.stdout.take().expect("it is piped"))
            .expect("it prints its result")
    });
    println!("{quality}, density {density}: {traffic:.0} bytes a second for a guest, both ways and with headers");
    for result in &results {
        let [seat, ticks, hash, restores] = ["seat", "ticks", "hash", "restores"].map(|key| &result[key]);
        println!("  seat {seat}: {ticks} ticks, hash {hash}, {restores} restores, {}", result["adapter"]["driver"]);
    }
    // A guest who falls far behind is restored too, so only the replay tells of one who differed.
    let kept =
        Library::in_data_folder(&harness.folder.path().join("0")).latest().next().expect("the host kept its replay");
    assert_eq!(kept.replay.desyncs, []);
    assert!(results.iter().all(|result| result["hash"] == results[0]["hash"]));
    assert!(results[0]["heroes"].as_array().is_some_and(|heroes| heroes.len() == 4) && traffic <= 16_000.0);
}
