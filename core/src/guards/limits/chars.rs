//! Sets of characters that are data in some part of a script or pattern.

/// The characters that a value may have. Each set allows some unescaped, and some after a
/// backslash.
#[derive(Clone, Copy)]
pub enum Chars {
    Any,
    Word,
    HexDigits,
    /// Members of a `[…]` in which a backslash may not be an escape.
    Members,
    /// Text that is taken as it is, up to the end of the line.
    Line,
    /// The same, over several lines.
    Lines,
    /// What `Regex` and `ExtendedRegex` write. An unescaped `.` is allowed too, since file names
    /// and numbers have one.
    Regex,
    /// What `SedPattern` writes, and `.`.
    SedPattern,
    /// What `SedReplacement` writes.
    SedReplacement,
    /// The text of sed's `a`, `i` and `c`.
    SedText,
    /// The flags of sed's `s`, without `e` and `w`.
    SedFlags,
    /// Line numbers, and the commands that take no argument.
    SedCommands,
}

impl Chars {
    /// Every set, indexed by its discriminant.
    pub const ALL: [Self; 12] = [
        Self::Any,
        Self::Word,
        Self::HexDigits,
        Self::Members,
        Self::Line,
        Self::Lines,
        Self::Regex,
        Self::SedPattern,
        Self::SedReplacement,
        Self::SedText,
        Self::SedFlags,
        Self::SedCommands,
    ];

    pub(super) fn has_bare(self, c: char) -> bool {
        match self {
            Self::Any | Self::Lines => true,
            Self::Word => is_word_char(c),
            Self::HexDigits => c.is_ascii_hexdigit(),
            Self::Members => !"[]^-\n".contains(c),
            Self::Line | Self::SedText => c != '\n',
            Self::Regex => !"+*?()|[{^$\n".contains(c),
            Self::SedPattern => !"[*^$\n".contains(c),
            Self::SedReplacement => !"&\n".contains(c),
            Self::SedFlags => c.is_ascii_digit() || "gpiImM".contains(c),
            Self::SedCommands => c.is_ascii_digit() || "$,~+!=dDgGhHlnNpPqQxz".contains(c),
        }
    }

    pub(super) fn has_escaped(self, c: char) -> bool {
        match self {
            Self::Any => true,
            Self::Regex => r"\.+*?()|[]{}^$#&-~/@x".contains(c),
            Self::SedPattern => r"\.[*^$/n".contains(c),
            Self::SedReplacement | Self::SedText => "\\&/\n".contains(c),
            _ => false,
        }
    }
}

/// The characters that a value may start with, where its first could join the text before it. After
/// `\1`, for example, a digit would change the back-reference.
#[derive(Clone, Copy)]
pub enum First {
    Any,
    NoDigit,
    NoHexDigit,
    NoBlank,
    /// A character that neither negates a set, nor makes it look like `[:alpha:]`.
    Member,
    /// Not the start of an escape: a backslash, or the `[` with which `Glob` escapes.
    Unescaped,
    /// A character that means itself after a backslash, and ends a variable's name.
    Punctuation,
    /// A character that means itself after a backslash in sed's replacement.
    NoSedEscape,
}

impl First {
    /// Every set, indexed by its discriminant.
    pub const ALL: [Self; 8] = [
        Self::Any,
        Self::NoDigit,
        Self::NoHexDigit,
        Self::NoBlank,
        Self::Member,
        Self::Unescaped,
        Self::Punctuation,
        Self::NoSedEscape,
    ];

    pub fn has(self, c: char) -> bool {
        match self {
            Self::Any => true,
            Self::NoDigit => !c.is_ascii_digit(),
            Self::NoHexDigit => !c.is_ascii_hexdigit(),
            Self::NoBlank => !c.is_ascii_whitespace() && c != '\x0B' && c != '\\',
            Self::Member => !":=!".contains(c),
            Self::Unescaped => !r"\[".contains(c),
            Self::Punctuation => " !\"%,/;=".contains(c),
            Self::NoSedEscape => !c.is_ascii_digit() && !r"\abcdflnortuvxELU".contains(c),
        }
    }
}

pub(super) fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}
