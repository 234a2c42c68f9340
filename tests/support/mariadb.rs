//! A MariaDB server for one test. It has a temporary folder, a socket in there, and no network.

use std::fs::{self, File};
use std::process::{Child, Command, Output};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::programs::{installed, run};

pub struct MariaDb {
    server: Child,
    pub folder: TempDir,
}

impl MariaDb {
    pub fn is_installed() -> bool {
        installed(&["mariadbd", "mariadb"])
    }

    /// Starts a server with the empty database `test`.
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (path, log) = (folder.path().display(), folder.path().join("log"));
        fs::create_dir_all(folder.path().join("data/test")).unwrap();
        // Without grant tables, the folder needs no `mariadb-install-db`. `--user` lets root run
        // the server, and for anyone else it is only a warning.
        let server = Command::new("mariadbd")
            .args(["--no-defaults", "--skip-networking", "--skip-grant-tables", "--user=root"])
            .args(["--innodb=OFF", "--default-storage-engine=MEMORY", "--skip-sync-frm"])
            .args([format!("--datadir={path}/data"), format!("--socket={path}/socket")])
            .stderr(File::create(&log).unwrap())
            .spawn()
            .unwrap();
        let (mut database, start) = (Self { server, folder }, Instant::now());
        while !database.client("DO 1;").status.success() {
            let is_running = database.server.try_wait().unwrap().is_none();
            let is_in_time = start.elapsed() < Duration::from_secs(60);
            assert!(is_running && is_in_time, "{}", fs::read_to_string(&log).unwrap());
            thread::sleep(Duration::from_millis(50));
        }
        database
    }

    /// Gives `script` to MariaDB's own shell, which goes on after an error.
    pub fn client(&self, script: &str) -> Output {
        let socket = format!("--socket={}/socket", self.folder.path().display());
        let command = ["mariadb", "--no-defaults", "--protocol=socket", &socket];
        let options = ["--default-character-set=utf8mb4", "--raw", "--force", "test"];
        run(self.folder.path(), &[command, options].concat(), script)
    }

    /// What each statement prints, or `None` if that is nothing. The server gets it as from a
    /// driver: the shell sees only its hexadecimal digits.
    pub fn execute(&self, statements: &[String]) -> Vec<Option<String>> {
        let line = |statement: &String| {
            let hex: String = statement.bytes().map(|byte| format!("{byte:02x}")).collect();
            format!("EXECUTE IMMEDIATE _utf8mb4 x'{hex}';\nSELECT '=' AS '=END';\n")
        };
        let output = self.client(&statements.iter().map(line).collect::<String>()).stdout;
        let rows = |rows: &str| (!rows.is_empty()).then(|| rows.to_owned());
        String::from_utf8(output).unwrap().split_terminator("=END\n=\n").map(rows).collect()
    }
}

impl Drop for MariaDb {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}
