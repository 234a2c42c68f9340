//! Programs that run their arguments as a command, or hand them to a shell.

use slashfmt_core::guards::command::test;

use super::{ALL_CODE, line};
use crate::commands::role::Role::{
    Attached, Code, Command, EnvCommand, Environment, Flag, Inline, Joined, Loaded, Script,
    Setting, Subcommand, Text, Then, Typed, Unknown, Word,
};
use crate::commands::role::{
    BUILTIN, INTERPRETER, ORDERED, PLUS, PRINTS, Program, RUNS_INPUT, Role, STRICT, TMUX,
};
use crate::commands::tree::Shell;

const WRAPS: u16 = ORDERED | STRICT;
const SH: Role = Script(Shell::Posix);
const SHELL_OPTIONS: &[(Role, &str)] = &[
    (
        Flag,
        "abcefhiklmnprstuvxBCEHPT --login --noprofile --norc --posix --noediting --verbose --no-rcs",
    ),
    (Text, "oO --emulate"),
    (Role::Program, "--rcfile --init-file"),
];
#[rustfmt::skip]
const CONTAINER_OPTIONS: &[(Role, &str)] = &[
    (Flag, "dPiqtT --rm --detach --interactive --tty --init --privileged --read-only --no-deps --quiet --build --service-ports --remove-orphans"),
    (Text, "achlmpuvw --name --user --workdir --volume --publish --label --hostname --platform --pull --restart --memory --cpus --device --add-host --cap-add --cap-drop --tmpfs --gpus --shm-size --security-opt --log-driver --log-opt --ulimit --dns --replicas"),
    (Role::Tested(test::CSV), "--mount --network --net"),
    (Environment, "e --env"), (Role::Program, "--entrypoint --env-file"), (SH, "--health-cmd"),
];
/// That file may name a program that gets the credentials.
const KUBECONFIG: (Role, &str) = (Role::Program, "--kubeconfig");
const MANIFEST_OPTIONS: &[(Role, &str)] = &[
    (Loaded, "f --filename"),
    (Role::Program, "k --kustomize"),
    (Role::Image, "--image"),
    (Text, "no --namespace --context --output"),
    KUBECONFIG,
];

#[rustfmt::skip]
pub(super) fn find(name: &str) -> Option<Program> {
    match name {
        "sh" | "dash" | "ash" | "yash" | "posh" => line(WRAPS | PLUS | RUNS_INPUT, &[Inline(Shell::Posix)], SHELL_OPTIONS),
        "bash" | "rbash" | "zsh" | "ksh" | "mksh" => line(WRAPS | PLUS | RUNS_INPUT, &[Inline(Shell::Bash)], SHELL_OPTIONS),
        "fish" => line(WRAPS | RUNS_INPUT, &[Inline(Shell::Fish)], &[(Flag, "cilnNP --no-config --login"), (Code, "C --command --init-command")]),

        "exec" => line(WRAPS | BUILTIN, &[Command], &[(Flag, "cl"), (Text, "a")]),
        "command" => line(WRAPS | BUILTIN | PRINTS, &[Command], &[(Flag, "p"), (Then(&[Text]), "vVqsa --search --query")]),
        "builtin" | "noglob" | "nocorrect" | "-" => line(WRAPS | BUILTIN, &[Command], &[]),
        "nohup" | "busybox" | "toybox" | "unbuffer" | "chronic" | "fakeroot" | "eatmydata" | "torsocks" | "proxychains" => line(WRAPS, &[Command], &[]),
        "env" => line(WRAPS, &[EnvCommand], &[(Flag, "i0v - --ignore-environment --null"), (Text, "uCa --unset --chdir"), (Role::Split, "S --split-string")]),
        "sudo" => line(WRAPS | RUNS_INPUT, &[EnvCommand], &[(Flag, "AbBEHkKnPSv --non-interactive --set-home --stdin"), (Attached(&Text), "--preserve-env"), (Text, "CDghpRrtTUu --user --group --chdir --prompt"), (Then(&[Joined(&Role::Split)]), "is --login --shell"), (Then(&[Text]), "el --edit --list")]),
        "doas" => line(WRAPS | RUNS_INPUT, &[Command], &[(Flag, "nLs"), (Text, "uCa")]),
        "pkexec" => line(WRAPS, &[Command], &[(Text, "u --user")]),
        "gosu" | "su-exec" | "setuidgid" | "taskset" | "chrt" => line(WRAPS, &[Text, Command], &[(Flag, "abcdfiopr --cpu-list --fifo --rr --idle --batch")]),
        "chroot" => line(WRAPS | RUNS_INPUT, &[Text, Command], &[(Text, "--userspec --groups"), (Flag, "--skip-chdir")]),
        "timeout" | "gtimeout" => line(WRAPS, &[Text, Command], &[(Flag, "fpv --foreground --preserve-status --verbose"), (Text, "ks --kill-after --signal")]),
        "nice" => line(WRAPS, &[Command], &[(Flag, "0123456789"), (Text, "n --adjustment")]),
        "ionice" => line(WRAPS, &[Command], &[(Flag, "t"), (Text, "cnpPu --class --classdata")]),
        "time" => line(WRAPS, &[Command], &[(Flag, "apqvl --verbose --portability"), (Text, "fo --format --output")]),
        "stdbuf" => line(WRAPS, &[Command], &[(Text, "ioe --input --output --error")]),
        "setsid" => line(WRAPS, &[Command], &[(Flag, "cfw --fork --wait --ctty")]),
        "sshpass" => line(WRAPS, &[Command], &[(Flag, "ev"), (Text, "pfdP")]),
        "prlimit" => line(WRAPS, &[Command], &[(Attached(&Text), "cdefilmnqrstuvxy"), (Text, "po --pid --output")]),
        "strace" | "ltrace" => line(WRAPS, &[Command], &[(Flag, "AcCdDfFikqrtTvwxyzZ"), (Text, "abeIOpPsSuUX"), (Environment, "E --env"), (Role::Tested(test::PIPE), "o --output")]),
        "systemd-run" => line(WRAPS, &[Command], &[(Flag, "dGPqrt --user --system --scope --wait --pipe --pty --quiet --collect --no-block --same-dir"), (Text, "uHM --unit --description --slice --uid --gid --nice --working-directory --on-active --on-calendar"), (Environment, "E --setenv"), (Code, "p --property")]),
        "nsenter" | "unshare" => line(WRAPS | RUNS_INPUT, &[Command], &[(Flag, "acfFZ --all --fork --map-root-user"), (Attached(&Text), "muinpCUTrw --mount --uts --ipc --net --pid --user --mount-proc"), (Text, "tSG --target")]),
        "setpriv" | "bwrap" | "firejail" | "valgrind" | "xvfb-run" | "caffeinate" | "numactl" | "tini" | "dumb-init" => line(WRAPS, &[Command], &[]),
        "flock" => line(STRICT, &[Text, Command], &[(Flag, "eFnosux --nonblock --shared --exclusive --verbose"), (Text, "wE --timeout --wait"), (SH, "c --command")]),
        "su" => line(STRICT | RUNS_INPUT, &[Text, Code], &[(Flag, "flmpP - --login"), (Text, "gGw"), (Role::Program, "s --shell"), (SH, "c --command --session-command")]),
        "runuser" => line(STRICT | RUNS_INPUT, &[Text, Code], &[(Flag, "flmpP - --login"), (Text, "gGw"), (Role::Program, "s --shell"), (SH, "c --command --session-command"), (Then(&[Text, Command]), "u --user")]),
        "sg" => line(WRAPS, &[Text, Code], &[]),
        "script" => line(STRICT | RUNS_INPUT, &[Text, Command], &[(Flag, "aefq --quiet --return --flush --append"), (SH, "c --command")]),
        "watch" => line(WRAPS, &[Joined(&SH)], &[(Flag, "bcegptw"), (Attached(&Text), "d"), (Text, "nq --interval"), (Then(&[Command]), "x --exec")]),
        "ssh" | "autossh" | "slogin" => line(STRICT | RUNS_INPUT, &[Text, Joined(&SH)], &[(Flag, "46AaCfGgKkMNnqsTtVvXxYy"), (Text, "BbcDEeiLlmOPpQRSWw"), (Setting, "o"), (Role::Program, "FI"), (Role::Tested(test::OPTION), "J")]),

        "docker" | "podman" | "nerdctl" => line(WRAPS, &[Subcommand("docker")], &[(Flag, "D --debug --tls --tlsverify"), (Text, "cHl --context --host --log-level"), (Role::Program, "--config")]),
        "docker-compose" | "podman-compose" => subcommand("docker", "compose"),
        "kubectl" | "oc" => line(WRAPS, &[Subcommand("kubectl")], &[(Text, "ns --namespace --context --cluster --server --user --token"), KUBECONFIG]),
        "adb" => line(WRAPS, &[Subcommand("adb")], &[(Flag, "ade"), (Text, "stHPL")]),
        "tmux" => line(WRAPS | TMUX, &[Subcommand("tmux")], &[(Flag, "2CDlNuv"), (Text, "LST"), (Role::Program, "f"), (SH, "c")]),
        "screen" => line(0, &[Typed], &[(Flag, "aAdDLmqRUxXr"), (Text, "Spht"), (Role::Program, "cs")]),
        "parallel" | "sem" | "entr" => line(RUNS_INPUT | ORDERED, &[Typed], &[(Text, "j --jobs")]),
        "crontab" => line(INTERPRETER | RUNS_INPUT, &[Loaded], &[(Flag, "eilr"), (Text, "u")]),
        "at" | "batch" => line(RUNS_INPUT, &[Text], &[(Flag, "mMv"), (Text, "qt"), (Loaded, "f")]),
        _ => None,
    }
}

#[rustfmt::skip]
pub(super) fn subcommand(parent: &str, name: &str) -> Option<Program> {
    match (parent, name) {
        ("docker", "container" | "service") => line(WRAPS, &[Subcommand("docker")], &[]),
        ("docker", "compose") => line(WRAPS, &[Subcommand("compose")], &[(Text, "p --project-name --project-directory --profile"), (Loaded, "f --file"), (Role::Program, "--env-file")]),
        ("docker", "run" | "create") => line(WRAPS, &[Role::Image, Command], CONTAINER_OPTIONS),
        ("docker", "exec") | ("compose", "exec" | "run") => line(WRAPS, &[Text, Command], CONTAINER_OPTIONS),
        ("docker", "buildx" | "builder" | "image" | "stack") => line(WRAPS, &[Subcommand("docker *")], &[(Text, "--builder")]),
        ("docker" | "docker *", "build" | "bake") => line(0, &[Role::BuildContext], &[(Loaded, "f --file"), (Role::Tested(test::CSV), "o --output --secret --ssh --cache-from --cache-to")]),
        ("docker *", "deploy") => line(0, &[Word], &[(Loaded, "c --compose-file")]),
        ("kubectl", "exec" | "run" | "debug") => line(0, &[Text], &[(Flag, "itq --stdin --tty --rm"), (Text, "cn --container --namespace --context"), (Role::Image, "--image"), (Role::NewImage, "--set-image"), (Code, "--overrides"), KUBECONFIG, (Environment, "--env"), (Then(&[Command]), "--")]),
        ("kubectl", "apply" | "replace") => line(0, &[Word], MANIFEST_OPTIONS),
        ("kubectl", "create" | "set" | "rollout") => line(STRICT, &[Subcommand("kubectl *")], MANIFEST_OPTIONS),
        ("kubectl *", "secret" | "configmap" | "cm" | "namespace" | "ns" | "serviceaccount" | "sa" | "env" | "status" | "restart" | "undo" | "history" | "pause" | "resume") => line(0, &[Word], &[(Text, "--from-literal"), KUBECONFIG]),
        ("kubectl *", "image") => line(0, &[Role::NewImage], &[(Text, "ln --selector --namespace"), KUBECONFIG]),
        ("kubectl *", _) => line(0, &[Word], &[(Role::Image, "--image"), (Loaded, "f --filename"), KUBECONFIG, (Then(&[Command]), "--")]),
        ("kubectl", "get" | "describe" | "delete" | "logs" | "label" | "annotate" | "scale" | "top" | "cordon" | "uncordon" | "drain" | "taint"
            | "wait" | "port-forward" | "cp" | "expose" | "attach" | "edit" | "diff" | "patch" | "config" | "auth") => line(0, &[Word], &[KUBECONFIG]),
        ("adb", "shell" | "exec-out") => line(WRAPS | RUNS_INPUT, &[Joined(&SH)], &[(Flag, "nTtx"), (Text, "e")]),
        ("tmux", "has-session" | "has" | "kill-session" | "kill-window" | "attach" | "attach-session" | "select-window" | "rename-session" | "rename-window") => line(TMUX, &[Word], &[(Text, "t")]),
        ("tmux", _) => line(ORDERED | TMUX, &[Typed], &[(Flag, "AdDhlPv"), (Text, "cnstxy"), (Environment, "e")]),
        ("cmd", _) if name.starts_with('/') => line(0, ALL_CODE, &[]),
        ("cargo", "exec" | "x" | "dlx" | "explore") => line(ORDERED, &[Joined(&Role::Split)], &[(SH, "c --call"), (Role::Program, "p --package")]),
        ("cargo", _) => line(0, &[Word], &[(Then(&[Unknown]), "--"), (Code, "--config")]),
        _ => None,
    }
}
