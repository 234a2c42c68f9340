//! Sets the version of an app on another machine, through ssh, sudo, docker and sed.
//!
//! It prints its commands. With `--run` as its first argument, it runs them instead.
//!
//! ```text
//! cargo run --example deploy -- web1 shop '/srv/my shop' 1.4.0
//! ```

use std::error::Error;
use std::process::ExitCode;

use slashfmt::{EscapeError, Script, fmt_shell};

fn main() -> ExitCode {
    match deploy() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn deploy() -> Result<(), Box<dyn Error>> {
    let args = std::env::args_os().skip(1).map(|arg| arg.into_string());
    let mut args: Vec<String> =
        args.collect::<Result<_, _>>().map_err(|_| "an argument is not UTF-8")?;
    let is_real = args.first().is_some_and(|first| first == "--run");
    let [host, container, folder, version] = &args.split_off(is_real.into())[..] else {
        return Err("usage: deploy [--run] HOST CONTAINER FOLDER VERSION".into());
    };
    // Every command is built before the first runs, so a refused value changes nothing.
    for step in steps(host, container, folder, version)? {
        if !is_real {
            println!("{step}");
        } else if !step.command().status()?.success() {
            return Err(format!("this command failed: {step}").into());
        }
    }
    Ok(())
}

fn steps(
    host: &str,
    container: &str,
    folder: &str,
    version: &str,
) -> Result<[Script; 3], EscapeError> {
    // Written as you would type it: three shells read `folder`.
    let backup = fmt_shell!(r#"ssh {host} "sudo sh -c 'tar -cz -- {folder} > {folder}.tar.gz'""#)?;
    // Or built from parts: a `Script` can be the whole script of another.
    let edit = fmt_shell!("cd -- {folder} && sed -i 's/^version=.*/version={version}/' app.conf")?;
    let show = fmt_shell!("grep ^version= -- {folder}/app.conf")?;
    let in_container =
        |script: &Script| fmt_shell!("ssh {host} sudo docker exec {container} sh -c {script}");
    Ok([backup, in_container(&edit)?, in_container(&show)?])
}
