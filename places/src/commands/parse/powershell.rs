//! PowerShell 7.
//!
//! A statement is an assignment, a command with its arguments, or an expression. An expression is
//! kept as its tokens, and whatever is in brackets is parsed as statements again.

use alloc::vec;
use alloc::vec::Vec;

use super::parser::{Parsed, Parser};
use crate::commands::reasons;
use crate::commands::tree::{
    Command, Expansion, List, Name, Part, Redirect, Stage, Word, is_name_byte,
};
use crate::text::{HOLE, is_one_of, is_word, run_len};

/// The words that start a statement with blocks, such as `if (…) {…}`.
const KEYWORDS: &str = "if elseif else while do until for foreach switch try catch finally trap begin \
    process end param";

fn ends_word(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | b';' | b'&' | b'|' | b')' | b'}' | b',' | b'>')
}

/// Whether `bytes` start with white space that `ends_word` does not have.
fn starts_with_odd_space(bytes: &[u8]) -> bool {
    let first =
        bytes[..bytes.len().min(3)].utf8_chunks().next().and_then(|it| it.valid().chars().next());
    first.is_some_and(char::is_whitespace)
}

/// Whether the statement that `bytes` start with is an expression, and not a command. It is `None`
/// for a start such as `1'a'` or `$#`, which looks like the one and is the other.
fn starts_expression(bytes: &[u8]) -> Option<bool> {
    let signs = run_len(bytes, |byte| b"-+!,".contains(&byte));
    let rest = &bytes[signs..];
    let word = &rest[..run_len(rest, |byte| is_word(byte) || byte == b'.')];
    let is_whole = rest.get(word.len()).is_none_or(|&next| ends_word(next));
    match rest {
        [b'(' | b'{' | b'[' | HOLE, ..] => Some(true),
        _ if quote_at(rest).is_some() => Some(true),
        [b'$' | b'@', next @ ..] => {
            let opens = matches!(next, [byte, ..] if is_name_byte(*byte) || matches!(*byte, b'(' | b'{' | b'?' | HOLE));
            (opens || rest[0] == b'@' && quote_at(next).is_some()).then_some(true)
        }
        // As in `7z`.
        [b'0'..=b'9', ..] if signs == 0 && word.iter().any(u8::is_ascii_alphabetic) => {
            is_whole.then_some(false)
        }
        [b'0'..=b'9', ..] => is_whole.then_some(true),
        _ if signs > 0 => (is_whole
            && (word.is_empty() || is_one_of(&word.to_ascii_lowercase(), "not bnot join split")))
        .then_some(true),
        _ => Some(false),
    }
}

/// The ASCII quote that `bytes` start with, and its length. Typographic quotes count too.
fn quote_at(bytes: &[u8]) -> Option<(u8, usize)> {
    match bytes {
        [mark @ (b'\'' | b'"'), ..] => Some((*mark, 1)),
        [0xE2, 0x80, 0x98..=0x9B, ..] => Some((b'\'', 3)),
        [0xE2, 0x80, 0x9C..=0x9E, ..] => Some((b'"', 3)),
        _ => None,
    }
}

impl Parser<'_> {
    /// Statements, up to and including `closer`. Those of a hash table start with a key.
    pub(super) fn powershell_list(&mut self, closer: Option<&str>, is_table: bool) -> Parsed<List> {
        self.nested(|parser| {
            let mut list = List::new();
            loop {
                parser.powershell_blanks()?;
                match parser.rest() {
                    [] if closer.is_none_or(|closer| closer == "}") => return Ok(list),
                    _ if closer.is_some_and(|closer| parser.eat(closer)) => return Ok(list),
                    [b'&', b'&', ..] | [b'|', b'|', ..] => parser.at += 2,
                    [b';' | b'\n' | b'\r', ..] => parser.at += 1,
                    [b'}', ..] if closer.is_none() => parser.at += 1,
                    _ => list.push(parser.statement(is_table)?),
                }
            }
        })
    }

    fn powershell_blanks(&mut self) -> Parsed<()> {
        loop {
            let start = self.at;
            if self.eat("#") {
                self.take_while(|byte| !matches!(byte, b'\n' | b'\r'));
                self.obstruct(start, 1, &reasons::COMMENT);
            } else if self.eat("<#") {
                let end = self.rest().windows(2).position(|pair| pair == b"#>");
                self.at += end.map_or_else(|| self.unclosed(start), Ok)? + 2;
                self.obstruct(start, 2, &reasons::COMMENT);
            } else if ![" ", "\t", "`\n", "`\r\n"].into_iter().any(|blank| self.eat(blank)) {
                return Ok(());
            }
        }
    }

    /// Takes the next word if it is one of `keywords`, in any case.
    fn powershell_keyword(&mut self, keywords: &str) -> Parsed<bool> {
        let len = run_len(self.rest(), |byte| is_word(byte) || byte == b'-');
        let is_next = is_one_of(&self.rest()[..len].to_ascii_lowercase(), keywords);
        self.at += if is_next { len } else { 0 };
        self.powershell_blanks().map(|()| is_next)
    }

    fn statement(&mut self, is_entry: bool) -> Parsed<Vec<Stage>> {
        if self.powershell_keyword("function filter")? {
            let (start, name) =
                (self.at, self.take_while(|byte| !ends_word(byte) && !b"({".contains(&byte)));
            self.obstruct(start, 0, &reasons::FIXED_NAME);
            let name = name.to_ascii_lowercase();
            self.notes.functions.insert(name.clone());
            let body = vec![vec![Command::Expression(self.blocks()?).into()]];
            return Ok(vec![Command::Function { name, parameters: Vec::new(), body }.into()]);
        }
        let start = self.at;
        if self.powershell_keyword(KEYWORDS)? {
            self.at = start;
            return Ok(vec![Command::Expression(self.blocks()?).into()]);
        }
        if let Some(name) = self.assigned_name(is_entry) {
            self.take_while(|byte| byte.is_ascii_whitespace());
            let list = vec![self.nested(|parser| parser.statement(false))?];
            return Ok(vec![Command::Capture { name, list }.into()]);
        }
        if self.powershell_keyword("return throw exit")? && self.peek().is_none_or(ends_word) {
            return Ok(Vec::new());
        }
        let mut pipeline = vec![self.powershell_stage()?];
        loop {
            // A pipeline may go on with a `|` at the start of the next line.
            let (end, _) = (self.at, self.take_while(|byte| byte.is_ascii_whitespace()));
            if self.rest().starts_with(b"||") || !self.eat("|") {
                self.at = if self.peek() == Some(b'&') { end } else { self.at };
                return Ok(pipeline);
            }
            self.take_while(|byte| byte.is_ascii_whitespace());
            pipeline.push(self.powershell_stage()?);
        }
    }

    /// The tokens of a statement such as `if (…) {…}`, up to the end of its first block.
    fn blocks(&mut self) -> Parsed<Vec<Word>> {
        let mut words = Vec::new();
        loop {
            self.take_while(|byte| byte.is_ascii_whitespace());
            self.powershell_blanks()?;
            let Some(byte) = self.peek().filter(|&byte| !ends_word(byte)) else { return Ok(words) };
            let mut word = Word::new();
            if b"({".contains(&byte) {
                self.powershell_part(&mut word)?;
            } else {
                word = self.token(run_len(self.rest(), |b| {
                    !ends_word(b) && !b"({'\"$".contains(&b) && b != HOLE
                }));
                if word.is_empty() {
                    return self.give_up();
                }
            }
            let is_parameters = words.len() == 1
                && crate::commands::tree::literal(&words[0])
                    .is_some_and(|w| w.eq_ignore_ascii_case(b"param"));
            words.push(word);
            if byte == b'{' || is_parameters {
                return Ok(words);
            }
        }
    }

    /// Takes `$name =`, `$name in`, or the `key =` of a hash table, whose name is then empty.
    fn assigned_name(&mut self, is_entry: bool) -> Option<Name> {
        let start = self.at;
        let is_typed = self.eat("[")
            && !self.take_while(|b| is_word(b) || b == b'.').eq_ignore_ascii_case(b"scriptblock");
        if is_typed {
            self.take_while(|byte| b"[] ".contains(&byte));
        }
        let is_variable = self.eat("$");
        let name = self.variable_name();
        // An assignment to a member or an element is one to the variable.
        self.take_while(|byte| is_variable && (is_word(byte) || b".[]$".contains(&byte)));
        let is_named = (is_variable || is_entry) && self.at > start + usize::from(is_variable);
        self.take_while(|byte| byte == b' ');
        if is_named && (self.eat("=") || is_variable && (self.eat("+=") || self.eat("in "))) {
            return Some(if is_variable { name } else { Name::new() });
        }
        self.at = start;
        None
    }

    /// A variable's name, without its scope. That of the environment stays as it is written.
    fn variable_name(&mut self) -> Name {
        let first = self.take_while(is_name_byte);
        if !matches!(self.rest(), [b':', next, ..] if is_name_byte(*next)) {
            return first.to_ascii_lowercase();
        }
        self.at += 1;
        let name = self.take_while(is_name_byte);
        if first.eq_ignore_ascii_case(b"env") { name.into() } else { name.to_ascii_lowercase() }
    }

    fn powershell_stage(&mut self) -> Parsed<Stage> {
        let start = self.at;
        let is_called = self.eat("&") || self.eat(". ");
        let Some(is_expression) =
            (if is_called { Some(false) } else { starts_expression(self.rest()) })
        else {
            return self.give_up();
        };
        let (mut words, mut redirects) = (Vec::new(), Vec::new());
        loop {
            self.powershell_blanks()?;
            let (at, descriptor) = (self.at, self.take_while(|b| b.is_ascii_digit() || b == b'*'));
            if self.eat(">&") {
                self.obstruct_next(&reasons::DESCRIPTOR);
                self.take_while(|byte| byte.is_ascii_digit());
                continue;
            } else if self.eat(">>") || self.eat(">") {
                self.powershell_blanks()?;
                let takes_output = matches!(descriptor, b"" | b"1" | b"*");
                redirects
                    .push(Redirect::Write { file: self.powershell_word(false)?, takes_output });
                continue;
            }
            self.at = at;
            match self.rest() {
                [b'-', b'-', b'%', ..] => return self.give_up(),
                [b',', ..] => {
                    words.push(self.token(1));
                    self.powershell_blanks()?;
                    while self.eat("\n") || self.eat("\r") {
                        self.powershell_blanks()?;
                    }
                }
                [byte, ..] if !ends_word(*byte) => words.push(self.powershell_word(is_expression)?),
                [b'&', next @ ..] if next.first() != Some(&b'&') => self.at += 1,
                _ => break,
            }
            if self.bytes(at..at + 1) == b"&" {
                break;
            }
        }
        if self.at == start {
            return self.give_up();
        }
        let command = if is_expression {
            Command::Expression(words)
        } else {
            Command::Simple { assignments: Vec::new(), words }
        };
        Ok(Stage { command, redirects })
    }

    fn powershell_word(&mut self, is_expression: bool) -> Parsed<Word> {
        let (start, mut word) = (self.at, Word::new());
        // What starts like an expression may still be the name of a command, as `1a` is.
        let is_bare = |word: &Word| {
            !is_expression
                || matches!(word[..], [Part::Byte { byte, is_quoted: false, .. }, ..] if b"-+!$@".contains(&byte) || byte.is_ascii_digit())
        };
        while let Some(byte) = self.peek().filter(|&byte| !ends_word(byte)) {
            // What these mean depends on the kind of token that PowerShell takes the word for.
            let own = self.bytes(start..self.at);
            let is_unclear = match self.rest() {
                [b'#', ..] => {
                    matches!(own, [.., b'`', _] | [.., b'['])
                        || own.starts_with(b"$") && !is_expression
                }
                [b'@', b'{' | b'(', ..] => {
                    !own.is_empty() && !own.ends_with(b":") && is_bare(&word)
                }
                [b'@', rest @ ..] if quote_at(rest).is_some() => !own.is_empty(),
                [b'`', rest @ ..] => {
                    !rest.first().is_some_and(u8::is_ascii) && starts_with_odd_space(rest)
                }
                rest => byte == b'<' || starts_with_odd_space(rest),
            };
            if is_unclear {
                return self.give_up();
            }
            let is_string =
                |bytes: &[u8]| bytes.first() == Some(&HOLE) || quote_at(bytes).is_some();
            let was_string = is_string(self.rest());
            if byte == b'#'
                && (is_expression
                    || !matches!(word.last(), Some(Part::Byte { is_quoted: false, .. })))
            {
                break;
            }
            let at = self.at;
            self.powershell_part(&mut word)?;
            // Inside a bare word, as in a string, PowerShell finds the end of a `$(…)` by counting.
            let written = self.bytes(at..self.at);
            if is_bare(&word) && at > start && written.windows(2).any(|pair| pair == b"$(") {
                self.obstruct(at, 2, &reasons::SUBEXPRESSION);
            }
            // Two strings in a row would join into one, with a quote between them.
            if was_string && is_string(self.rest()) {
                self.obstruct(at, 0, &reasons::JOINED);
                self.obstruct_next(&reasons::JOINED);
            }
        }
        // In an argument, a string that comes first is an argument of its own, and one that comes
        // later is text of a bare word, in which wildcards are expanded.
        let is_named = matches!(self.bytes(start..self.at), [b'-', name @ .., b':', HOLE] if name.iter().all(|&b| is_word(b)));
        if is_bare(&word) && word.len() > 1 && !is_named {
            for part in &word {
                if let Part::Hole { slot, quote: None } = *part {
                    self.notes.obstacles.push((slot, &reasons::JOINED, 0..0));
                }
            }
        }
        if self.at == start { self.give_up() } else { Ok(word) }
    }

    fn powershell_part(&mut self, word: &mut Word) -> Parsed<()> {
        let start = self.at;
        let block = ["(", "$(", "@(", "{", "@{"].into_iter().find(|opening| self.eat(opening));
        if let Some(opening) = block {
            let closer = if opening.ends_with('(') { ")" } else { "}" };
            let kind = Expansion::Output(self.powershell_list(Some(closer), opening == "@{")?);
            word.push(self.expansion(kind, start, true));
            return Ok(());
        }
        match (self.rest(), quote_at(self.rest())) {
            (_, Some(_)) => self.powershell_string(word)?,
            ([b'@', rest @ ..], _) if quote_at(rest).is_some() => self.here_string(word)?,
            ([b'@', HOLE, ..], _) => return self.give_up(),
            ([b'`', ..], _) => self.escaped(word),
            ([b'$' | b'@', next, ..], _) if is_name_byte(*next) || *next == b'{' => {
                self.powershell_variable(word)?
            }
            ([b'$', ..], _) => {
                word.push(self.part(None));
                self.obstruct_next(&reasons::AFTER_DOLLAR);
            }
            _ => word.push(self.part(None)),
        }
        Ok(())
    }

    /// `$name`, `${name}`, or `@name`, which spreads a table over a command's parameters.
    fn powershell_variable(&mut self, word: &mut Word) -> Parsed<()> {
        let (start, is_spread) = (self.at, self.peek() == Some(b'@'));
        self.at += 1;
        let is_braced = self.eat("{");
        let name = self.variable_name();
        if is_braced {
            self.expect("}")?;
        }
        let part =
            self.expansion(Expansion::Variable { is_many: name == b"args", name }, start, true);
        word.push(if is_spread {
            self.expansion(Expansion::Opaque(vec![part]), start, true)
        } else {
            part
        });
        Ok(())
    }

    fn powershell_string(&mut self, word: &mut Word) -> Parsed<()> {
        let (start, (mark, len)) = (self.at, quote_at(self.rest()).unwrap_or_default());
        self.at += len;
        loop {
            match quote_at(self.rest()) {
                Some((found, len)) if found == mark => {
                    self.at += len;
                    // A doubled quote is one quote.
                    match quote_at(self.rest()) {
                        Some((again, len)) if again == mark => {
                            word.extend((0..len).map(|_| self.part(Some(start))))
                        }
                        _ => return Ok(()),
                    }
                }
                _ => self.string_part(word, start, mark == b'"')?,
            }
        }
    }

    fn here_string(&mut self, word: &mut Word) -> Parsed<()> {
        let (start, (mark, len)) = (self.at, quote_at(&self.rest()[1..]).unwrap_or_default());
        self.at += 1 + len;
        loop {
            if let [b'\n' | b'\r', line @ ..] = self.rest()
                && let Some((found, len)) = quote_at(line)
                && found == mark
                && line.get(len) == Some(&b'@')
            {
                self.at += len + 2;
                return Ok(());
            }
            self.string_part(word, start, mark == b'"')?;
        }
    }

    fn string_part(&mut self, word: &mut Word, start: usize, expands: bool) -> Parsed<()> {
        match self.rest() {
            [] => return self.unclosed(start),
            [b'`', ..] if expands => self.escaped(word),
            [b'$', next, ..] if expands && (is_name_byte(*next) || b"({".contains(next)) => {
                let opening = self.at;
                self.powershell_part(word)?;
                self.obstruct(opening, 2, &reasons::SUBEXPRESSION);
            }
            _ => word.push(self.part(Some(start))),
        }
        Ok(())
    }
}
