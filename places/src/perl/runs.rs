//! Finds the places where Perl code runs or loads text. The reader does not follow a value through
//! variables, so one such place anywhere puts every value in doubt.

use alloc::vec::Vec;
use core::ops::Range;

use super::state::{Kind, Lexer, Token};
use crate::text::{UNKNOWN, is_one_of, is_word};

/// The words that always count. `ARGV` and `readline` may open files as two-argument `open` does.
const RUNNERS: &str = "system exec readpipe syscall evalbytes goto tie readline ARGV open2 open3 \
                       FileHandle IO::File IO::Pipe POSIX::system";
/// The pragmas that load what their arguments name, or let a pattern run code.
const LOADERS: &str = "lib re parent base if autouse";

/// A token's kind and text.
pub(super) type Piece<'a> = (Kind, &'a [u8]);

/// The tokens that are not comments, and the text of each.
pub(super) fn code<'a>(tokens: &'a [Token], bytes: &'a [u8]) -> (Vec<&'a Token>, Vec<Piece<'a>>) {
    let code = tokens.iter().filter(|token| token.kind != Kind::Comment);
    code.map(|token| (token, (token.kind, &bytes[token.span.clone()]))).unzip()
}

/// The range of a place in the source that runs or loads text.
pub(super) fn find(lexer: &Lexer<'_>) -> Option<Range<usize>> {
    let in_tokens = |tokens: &[Token]| {
        let (tokens, pieces) = code(tokens, lexer.bytes);
        (0..pieces.len()).find(|&at| runs(&pieces[at..])).map(|at| tokens[at].span.clone())
    };
    // `#!perl -n` wraps the program in `while (<>)`.
    let first_line = lexer.bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let is_loop = |word: &[u8]| word.starts_with(b"-") && word.iter().any(|b| b"npaF".contains(b));
    let has_loop = first_line.starts_with(b"#!") && first_line.split(|&b| b == b' ').any(is_loop);
    (lexer.runs.map(|at| at..at + 1))
        .or_else(|| in_tokens(&lexer.tokens))
        .or_else(|| in_tokens(&lexer.inner_tokens))
        .or(has_loop.then_some(0..first_line.len()))
}

/// Whether the first of `pieces` runs or loads text.
fn runs(pieces: &[Piece<'_>]) -> bool {
    let ((kind, text), after) = (pieces[0], &pieces[1..]);
    let arguments = if let [(_, b"("), inside @ ..] = after { inside } else { after };
    match (kind, builtin(text), after) {
        (Kind::Word, b"eval" | b"do", _) => !matches!(after, [(_, b"{"), ..]),
        (Kind::Word, b"require", _) => {
            !matches!(after, [(Kind::Word | Kind::Symbol, _), (_, b";" | b"}"), ..])
        }
        (Kind::Word, b"use", [(_, module), ..]) => is_one_of(module, LOADERS),
        (Kind::Word, b"open", _) => !has_file_mode(arguments),
        // `sort $by @list` calls the function that `$by` names.
        (Kind::Word, b"sort", _) => matches!(arguments, [(Kind::Variable, [b'$', ..]), ..]),
        (Kind::Word, b"eof", [(_, b"("), (_, b")"), ..]) => true,
        (Kind::Word, word, _) => is_one_of(word, RUNNERS) || word.starts_with(b"IPC::"),
        // Every handle has the methods of `IO::File`, whose `open` takes a command as well.
        (Kind::Symbol, b"->", [(Kind::Name, b"open"), ..]) => true,
        (Kind::QuoteLike, b"<>" | b"<ARGV>", _) => true,
        // A call through a variable: `$object->$method`, `$code->(…)`, `&$code` or `*$name`.
        (Kind::Symbol, b"->", [(_, b"("), ..]) => true,
        (Kind::Symbol, b"->", [(Kind::Variable, name), ..]) => {
            !matches!(*name, [b'@' | b'%', ..] | b"$*" | b"$#")
        }
        (Kind::Variable, [b'&' | b'*', name @ ..], _) => {
            name == b"ARGV"
                || name.starts_with(b"CORE::")
                || matches!(name.trim_ascii_start(), [b'$' | b'{' | b'*', ..])
        }
        // A signal's handler may be given by its name.
        (Kind::Variable, b"$SIG", [_, _, _, (_, b"="), (_, b"sub" | b"\\"), ..]) => false,
        (Kind::Variable, [_, name @ ..], _) => is_one_of(name, "SIG INC"),
        _ => false,
    }
}

/// A function's name without `CORE::`.
pub(super) fn builtin(word: &[u8]) -> &[u8] {
    word.strip_prefix(b"CORE::").unwrap_or(word)
}

/// Whether the arguments of `open` are a handle, a fixed mode for files, and more. Without such a
/// mode, a name that ends in `|` is a command.
fn has_file_mode(arguments: &[Piece<'_>]) -> bool {
    let is_handle = |(kind, text): &&Piece<'_>| match kind {
        Kind::Word => is_one_of(text, "my our local") || text[0].is_ascii_uppercase(),
        Kind::Symbol => is_one_of(text, "{ } ->"),
        _ => matches!(kind, Kind::Variable | Kind::Name),
    };
    let is_fixed = |byte: &u8| *byte < UNKNOWN && (is_word(*byte) || b"<>+&=:()- ".contains(byte));
    match &arguments[arguments.iter().take(8).take_while(is_handle).count()..] {
        [(_, b","), (Kind::String, [_, b'<' | b'>' | b'+', mode @ .., _]), (_, b","), next, ..] => {
            mode.iter().all(is_fixed) && !is_one_of(next.1, ") ;")
        }
        _ => false,
    }
}
