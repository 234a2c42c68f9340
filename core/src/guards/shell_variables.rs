//! The variables that mean something to bash or zsh.

/// What a shell takes such a variable's value for.
#[derive(Clone, Copy)]
pub enum Special {
    Integer,
    Expanded,
    Script,
    Array,
}

/// What bash or zsh does with the value of one of its own variables.
#[rustfmt::skip]
pub const fn special(name: &[u8]) -> Option<Special> {
    match name {
        b"RANDOM" | b"SRANDOM" | b"SECONDS" | b"OPTIND" | b"HISTCMD" | b"BASHPID" | b"LINENO"
        | b"MAILCHECK" | b"LINES" | b"COLUMNS" | b"SHLVL" | b"HISTSIZE" | b"SAVEHIST" | b"FUNCNEST"
        | b"UID" | b"EUID" | b"GID" | b"EGID" | b"ERRNO" | b"KEYTIMEOUT" | b"LISTMAX" | b"TMOUT"
        | b"TRY_BLOCK_ERROR" | b"TRY_BLOCK_INTERRUPT" | b"DIRSTACKSIZE" | b"PERIOD" | b"BAUD"
        | b"REPORTTIME" | b"REPORTMEMORY" | b"LOGCHECK" | b"ZLE_RPROMPT_INDENT" => Some(Special::Integer),
        b"PS0" | b"PS1" | b"PS2" | b"PS3" | b"PS4" | b"PROMPT" | b"PROMPT2" | b"PROMPT3"
        | b"PROMPT4" | b"prompt" | b"RPROMPT" | b"RPROMPT2" | b"RPS1" | b"RPS2" | b"SPROMPT"
        | b"PROMPT_EOL_MARK" | b"ENV" | b"BASH_ENV" | b"MAILPATH" | b"mailpath" => Some(Special::Expanded),
        b"PROMPT_COMMAND" | b"FCEDIT" | b"STTY" | b"functions" | b"aliases" | b"galiases" | b"saliases" => Some(Special::Script),
        b"BASH_ALIASES" | b"BASH_CMDS" | b"DIRSTACK" | b"PIPESTATUS" | b"GROUPS" | b"FUNCNAME"
        | b"BASH_REMATCH" | b"BASH_ARGV" | b"BASH_ARGC" | b"BASH_SOURCE" | b"BASH_LINENO"
        | b"MAPFILE" => Some(Special::Array),
        _ => None,
    }
}
