//! `CatalogLocale`

use slashfmt_runtime::__private::locale::Messages;

/// The `Locale` that `catalog!` defines in the macro style. It is the bound of [`Bundle`](crate::Bundle), and has no
/// public members.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not the `Locale` of a catalog in the macro style",
    note = "add `macro_name = \"t\"` to `catalog!`"
)]
pub trait CatalogLocale: Messages {}

#[doc(hidden)]
#[diagnostic::do_not_recommend]
impl<L: Messages> CatalogLocale for L {}
