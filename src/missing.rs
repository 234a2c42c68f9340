//! Stand-ins for the macros whose feature is off. Each gives an error that names the feature.
//! Without them, rustc would only say that there is no such macro.

#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
#[macro_export]
macro_rules! fmt_placeholders {
    ($($tokens:tt)*) => {
        $crate::__private::macros::missing_feature! { [$crate] [fmt_placeholders] [alloc] }
    };
}

#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
#[macro_export]
macro_rules! template {
    ($($tokens:tt)*) => {
        $crate::__private::macros::missing_feature! { [$crate] [template] [alloc] }
    };
}

#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
#[macro_export]
macro_rules! fmt_escaped {
    ($($tokens:tt)*) => {
        $crate::__private::macros::missing_feature! { [$crate] [fmt_escaped] [alloc] }
    };
}

#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
#[macro_export]
macro_rules! fmt_shell {
    ($($tokens:tt)*) => {
        $crate::__private::macros::missing_feature! { [$crate] [fmt_shell] [alloc] }
    };
}

#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
#[macro_export]
macro_rules! fmt_html {
    ($($tokens:tt)*) => {
        $crate::__private::macros::missing_feature! { [$crate] [fmt_html] [alloc] }
    };
}

#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
#[macro_export]
macro_rules! write_html {
    ($($tokens:tt)*) => {
        $crate::__private::macros::missing_feature! { [$crate] [write_html] [alloc] }
    };
}

#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
#[macro_export]
macro_rules! escaper {
    ($($tokens:tt)*) => {
        $crate::__private::macros::missing_feature! { [$crate] [escaper] [alloc] }
    };
}

#[cfg(not(feature = "catalog"))]
#[doc(hidden)]
#[macro_export]
macro_rules! catalog {
    ($($tokens:tt)*) => {
        $crate::__private::macros::missing_feature! { [$crate] [catalog] [catalog] }
    };
}

/// `escape_n!` needs `alloc` only for text that is not constant, so only that call is replaced.
#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_alloc {
    ($name:ident $($call:tt)*) => {
        $crate::__private::macros::missing_feature! { [$crate] [$name] [alloc] }
    };
}

#[cfg(feature = "alloc")]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_alloc {
    ($name:ident $($call:tt)*) => { $($call)* };
}
