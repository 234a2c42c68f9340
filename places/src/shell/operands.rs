//! What a finished word means for the rest of its command.

use super::command::{ShellCommand, bit};
use super::findings::{ArgumentSource, ShellFindings};
use super::programs::{ShellRole, contains, role, shell_or_interpreter};
use super::usage::WordUsage;
use super::variables::{self, INPUT};

impl ShellCommand {
    /// Handles a finished word, which ends at `end`. It is neither a reserved word nor the target
    /// of a redirection.
    pub(super) const fn end_word(&mut self, end: usize, findings: &mut ShellFindings<'_>) {
        let (word, is_option) = (self.word, self.is_option());
        // An interpreter's short options are known, but its long ones are not.
        let may_take_word = is_option
            && (!matches!(self.role, ShellRole::Interpreter(_))
                || matches!(word.text(), [] | [b'-', b'-', ..]));
        let follows_option = core::mem::replace(&mut self.follows_option, may_take_word);
        let is_value = self.option_value.take().is_some();
        if matches!(word.usage, WordUsage::Name | WordUsage::Declaration) && word.unknowns == 0 {
            if !word.in_value {
                self.set_variable(findings);
            } else if is_option && word.has_content {
                // As in `printf -vname`, where the name has no key of its own.
                self.target = self.target.and(WordUsage::Expanded);
            }
        }
        if is_option {
            let letter = self.role.long_option(word.text());
            self.letters |= bit(letter);
            self.has_ended_options = matches!(word.text(), b"--");
            self.is_vague |= word.unknowns > 0 && !word.in_value;
            self.option_value = match word.in_value {
                // Node.js reads this as `-p -e`.
                true if matches!((word.usage, word.text()), (WordUsage::Foreign, b"-pe")) => {
                    Some(word.usage)
                }
                // bash and dash read `-oc pipefail` as `-o pipefail -c`.
                true if matches!(self.role, ShellRole::Shell) && self.takes_flags_after_o() => {
                    Some(word.usage)
                }
                true if word.has_content => None,
                true => Some(word.usage),
                false => self.role.option(letter),
            };
            return;
        }
        if is_value {
            return;
        }
        match self.role {
            ShellRole::Start | ShellRole::Wrapper if word.in_value => {}
            ShellRole::Start if word.first == b'-' => {}
            ShellRole::Start | ShellRole::Wrapper => {
                self.name_command(end, follows_option, findings)
            }
            ShellRole::Test | ShellRole::Conditional => {
                let is_keyword = matches!(self.role, ShellRole::Conditional);
                let (text, mut sources) =
                    (if is_keyword { word.bare() } else { word.text() }, word.sources);
                if word.is_name && word.unknowns == 0 {
                    sources.add(ArgumentSource::Variable(word.key));
                }
                if matches!(text, [b'-', ..]) {
                    self.cause = [word.start, end];
                }
                let word = (text, sources, word.has_expansion);
                self.condition.word(word, is_keyword, self.cause[0]..self.cause[1], findings);
            }
            ShellRole::Repeat => self.role = ShellRole::Start,
            ShellRole::Ordinary => match shell_or_interpreter(word.file_name()) {
                ShellRole::Ordinary => self.count_operand(),
                role => self.start_arguments(role, end),
            },
            // BSD's `sed -i ''` has an empty word before the script.
            ShellRole::Interpreter(_) if word.is_empty() => {}
            // An expansion may hold options, or nothing.
            ShellRole::Shell | ShellRole::Interpreter(_) | ShellRole::Remote
                if word.len == 0 && word.has_expansion && !word.is_quoted && !self.has(b"c") => {}
            ShellRole::Shell | ShellRole::Interpreter(_) if word.list.is_some() => {}
            ShellRole::Shell if word.len == 0 && self.operands == 0 && !self.has(b"c") => {}
            // As in `docker run python sh -c`, where `python` was an image's name, not the program.
            ShellRole::Shell | ShellRole::Interpreter(_)
                if word.usage.is_data()
                    && matches!(shell_or_interpreter(word.file_name()), ShellRole::Shell)
                    && !self.has(b"c") =>
            {
                self.start_arguments(ShellRole::Shell, end);
            }
            ShellRole::Interpreter(program) if follows_option && program.operand.is_data() => {}
            ShellRole::Declare { .. } | ShellRole::Printf | ShellRole::Builtin(_) => {
                let is_expansion = word.len == 0 && word.has_expansion;
                self.is_vague |= is_expansion && self.operands == 0 && !self.has_ended_options
                    || is_expansion && matches!(word.usage, WordUsage::Format);
                self.operands += 1;
            }
            _ => self.count_operand(),
        }
    }

    /// Whether the word is like `-oc`, with common flags after the `o`, and if so notes them. Other
    /// letters are left alone, since zsh takes them as an option's name, as in `-oerrexit`.
    const fn takes_flags_after_o(&mut self) -> bool {
        let (mut text, mut letters) = (self.word.text(), 0);
        while let [rest @ .., letter @ (b'c' | b'e' | b'l' | b'u' | b'x')] = text {
            (text, letters) = (rest, letters | bit(*letter));
        }
        let follows_o = matches!(text, [.., b'o' | b'O']);
        self.letters |= if follows_o { letters } else { 0 };
        follows_o
    }

    const fn count_operand(&mut self) {
        self.operands += 1;
        self.is_vague |= self.word.has_expansion && !self.word.is_quoted;
    }

    const fn name_command(
        &mut self,
        end: usize,
        follows_option: bool,
        findings: &mut ShellFindings<'_>,
    ) {
        let word = self.word;
        // zsh needs no space after `{`.
        let name = match word.file_name() {
            [b'{', name @ ..] | name => name,
        };
        let role = match name {
            _ if word.is_shell && word.len == 0 => ShellRole::Shell,
            // Brace expansion can produce any name: `{let,}` gives `let`.
            _ if word.has_brace && contains(name, b',') && contains(name, b'}') => {
                ShellRole::Each(WordUsage::Plain)
            }
            _ => role(name),
        };
        if matches!(role, ShellRole::Ordinary) {
            // `sudo -u root`, `timeout 5` and `$SUDO` are followed by the command's name.
            let is_wrapped = matches!(self.role, ShellRole::Wrapper)
                && (follows_option
                    || self.awaits_operand
                    || word.first.is_ascii_digit()
                    || word.list.is_some());
            self.awaits_operand &= follows_option;
            if is_wrapped || word.len == 0 && word.has_expansion && !word.is_quoted {
                self.role = ShellRole::Wrapper;
                return;
            }
        }
        self.start_arguments(role, end);
        match name {
            b"integer" => self.letters = bit(b'i'),
            b"float" => self.letters = bit(b'F'),
            b"timeout" | b"chroot" | b"taskset" | b"chrt" => self.awaits_operand = true,
            b"read" | b"mapfile" | b"readarray" => {
                let is_read = matches!(name, b"read");
                let default =
                    if is_read { variables::key(b"REPLY") } else { variables::key(b"MAPFILE") };
                self.target = findings.variables.usage(default);
                findings.variables.note(INPUT, self.target);
                // `mapfile` and `readarray` always fill an array, as `read -a` does.
                self.letters = if is_read { 0 } else { bit(b'a') };
            }
            _ => {}
        }
    }

    /// The word is the name of a program, whose arguments follow.
    const fn start_arguments(&mut self, role: ShellRole, end: usize) {
        let word = self.word;
        *self = Self::new(role, self.output);
        (self.word, self.cause, self.name) = (word, [word.start, end], word.key);
        if matches!(role, ShellRole::Shell) {
            // Each script has arguments of its own.
            self.name = word.key ^ (word.start as u64) << 8;
        }
    }
}
