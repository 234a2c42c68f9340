//! Goes through the tree, and connects its commands' streams, variables and parameters.

use alloc::rc::Rc;
use alloc::vec::Vec;

use slashfmt_core::guards::command::test;

use super::arg::Arg;
use super::flow::{Key, Need, Parameter, Relation};
use super::reader::{Context, Reader};
use super::reasons;
use super::tree::{
    Assignment, Command, List, Name, Redirect, Shell, Stage, Word, is_declaration, literal,
};

impl Reader<'_> {
    pub(super) fn list(&mut self, list: &List, outer: &Context) {
        for pipeline in list {
            let mut cx = Context { nesting: outer.nesting + 1, ..outer.clone() };
            for (index, stage) in pipeline.iter().enumerate() {
                cx.output =
                    if index + 1 == pipeline.len() { outer.output } else { self.flow.node() };
                if index > 0 && cx.shell == Shell::Pwsh {
                    self.pipe_to_blocks(&cx);
                }
                self.stage(stage, &cx);
                (cx.input, cx.document) = (cx.output, None);
            }
        }
    }

    fn stage(&mut self, stage: &Stage, outer: &Context) {
        let mut cx = outer.clone();
        stage.redirects.iter().for_each(|redirect| self.redirect(redirect, &mut cx));
        match &stage.command {
            Command::Simple { assignments, words } => {
                assignments.iter().for_each(|assignment| self.assignment(assignment, &cx));
                // make expands what it finds in its environment.
                if words.first().and_then(|word| literal(word)).is_some_and(|name| name == b"make")
                {
                    for Assignment { name, .. } in assignments {
                        let variable = self.variable(name, &cx);
                        self.flow.demand(variable, Need::Code, &reasons::MAKE, 0..0);
                    }
                }
                // `exec` alone redirects the shell's own descriptors.
                if let [only] = &words[..]
                    && literal(only).is_some_and(|name| name == b"exec")
                {
                    self.flow.link(cx.input, Relation::Same, self.descriptors);
                    self.flow.link(outer.output, Relation::Same, cx.output);
                }
                self.simple(words, &cx);
            }
            Command::Group(list) => self.list(list, &cx),
            Command::For { name, words, body } => {
                let variable = self.assigned(name, &cx);
                if let Some(words) = words {
                    let items = self.split_words(words, &cx);
                    self.allow_lists(&items, &cx);
                    items.iter().for_each(|item| self.store(item, variable, &cx));
                } else {
                    let all = self.parameter(cx.scope, Parameter::All);
                    self.flow.link(all, Relation::Same, variable);
                }
                self.list(body, &cx);
            }
            Command::Case { words, body } => {
                // In a pattern, what an expansion without quotes gives is a wildcard.
                for (index, word) in words.iter().enumerate() {
                    self.expand(word, index > 0, &cx);
                }
                self.list(body, &cx);
            }
            Command::Condition(words) => {
                let mut args: Vec<Arg> = Vec::new();
                for word in words {
                    let is_pattern = args.last().is_some_and(|operator| operator.is("= == !="));
                    args.push(self.expand(word, is_pattern, &cx));
                }
                self.condition(&args, &cx);
            }
            Command::Function { name, parameters, body } => {
                self.function(name, parameters, body, &cx)
            }
            Command::Expression(words) => {
                let args = self.split_words(words, &cx);
                self.expression(&args, &cx);
            }
            Command::Capture { name, list } => {
                // An entry of a hash table has no name, and is a part of what the table gives.
                let output = if name.is_empty() { cx.output } else { self.assigned(name, &cx) };
                self.list(list, &Context { output, ..cx });
            }
        }
    }

    fn simple(&mut self, words: &[Word], cx: &Context) {
        let Some(first) = words.first() else { return };
        // A declaration's `name=$value` is not split.
        let declares = literal(first).is_some_and(|name| is_declaration(&name));
        let args: Vec<Arg> =
            words.iter().map(|word| self.expand(word, !declares || !has_name(word), cx)).collect();
        if let [only] = &args[..]
            && let Some(slot) = only.only_hole()
            && self.supplies_layers
            && !cx.is_guess
            && !self.is_trusted(only)
            && self.slots[slot].levels.last().is_some_and(|level| level.quote.is_none())
        {
            self.slots[slot].is_command = true;
            return self.flow.demand(slot, Need::Script, &reasons::WHOLE_COMMAND, 0..0);
        }
        if let Some(last) = args.last().filter(|_| cx.shell.is_posix()) {
            let underscore = self.variable(b"_", cx);
            self.link(last, Relation::Same, underscore);
        }
        self.command(&args, cx);
    }

    fn assignment(&mut self, assignment: &Assignment, cx: &Context) {
        let Assignment { name, subscript, words, is_array } = assignment;
        let values: Vec<Arg> = words.iter().map(|word| self.expand(word, *is_array, cx)).collect();
        self.whole_word(subscript, cx);
        self.assign(name, &values, cx);
        if *is_array {
            self.allow_lists(&values, cx);
        }
        if *is_array || !subscript.is_empty() {
            self.array(name, cx);
        }
    }

    /// Notes that `name` is an array, for which bash would parse `declare name='(…)'` again.
    pub(super) fn array(&mut self, name: &[u8], cx: &Context) {
        let declared = self.flow.named(Key::Declared(name.into()));
        self.flow.demand(declared, Need::Guard(test::ARRAY), &reasons::GUARDED, cx.program.clone());
    }

    fn function(&mut self, name: &[u8], parameters: &[Name], body: &List, cx: &Context) {
        let scope = self.flow.named(Key::Function(name.into()));
        let [all, input, output] =
            [Parameter::All, Parameter::Input, Parameter::Output].map(|p| self.parameter(scope, p));
        for parameter in parameters {
            let variable = self.assigned(parameter, cx);
            self.flow.link(all, Relation::Same, variable);
        }
        if name.starts_with(b"command_not_found_handle") || name == b"fish_command_not_found" {
            let (arguments, shifted) =
                (self.flow.named(Key::Arguments), self.parameter(scope, Parameter::Shifted));
            self.flow.link(arguments, Relation::Same, all);
            self.flow.link(arguments, Relation::Same, shifted);
        }
        let cx = Context { scope, input, output, document: None, ..cx.clone() };
        if cx.shell == Shell::Pwsh {
            self.pipe_to_blocks(&cx);
        }
        self.list(body, &cx);
    }

    /// The tree does not say which descriptor is read, so a redirection adds to the input.
    fn redirect(&mut self, redirect: &Redirect, cx: &mut Context) {
        let stream = self.flow.node();
        match redirect {
            Redirect::Write { file, takes_output } => {
                let name = self.expand(file, true, cx);
                if cx.shell == Shell::Pwsh {
                    self.demand(&name, Need::Opaque, &reasons::REDIRECTED_WILDCARD, cx);
                }
                let is_device =
                    name.prefix().starts_with(b"/dev/") && !name.prefix().starts_with(b"/dev/shm/");
                if !takes_output || (is_device && !name.is("/dev/null")) {
                    self.flow.link(stream, Relation::Same, cx.output);
                }
                if !is_device {
                    let file = self.file(&name, cx);
                    self.flow.link(stream, Relation::Same, file);
                }
                cx.output = stream;
                return;
            }
            Redirect::Read(name) => {
                let name = self.expand(name, true, cx);
                let file = self.file(&name, cx);
                self.flow.link(file, Relation::Same, stream);
                self.link(&name, Relation::Derived, stream);
            }
            Redirect::Duplicate(word) => {
                let descriptor = self.expand(word, true, cx);
                // bash expands the word after `>&` twice.
                self.guard(&descriptor, test::ARITHMETIC, cx);
                self.flow.link(self.descriptors, Relation::Same, stream);
            }
            Redirect::Text(word) => self.document(word, stream, cx),
            Redirect::Document(index) => {
                let word = core::mem::take(&mut self.notes.documents[*index]);
                self.document(&word, stream, cx);
            }
        }
        self.flow.link(cx.input, Relation::Same, stream);
        cx.input = stream;
    }

    fn document(&mut self, word: &Word, stream: usize, cx: &mut Context) {
        let text = self.whole_word(word, cx);
        self.link(&text, Relation::Same, stream);
        cx.document = Some(Rc::new(text));
    }
}

/// Whether `word` starts with `name=`.
fn has_name(word: &Word) -> bool {
    (1..=word.len().min(256))
        .any(|len| matches!(word[len - 1], super::tree::Part::Byte { byte: b'=', .. }))
}
