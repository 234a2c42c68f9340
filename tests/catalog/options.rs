mod dotnet {
    slashfmt::catalog!("catalog/dotnet/", syntax = "dotnet", source = "en_US",);
}

#[expect(deprecated, reason = "the summary warning must be raised")]
mod skipping {
    slashfmt::catalog!("catalog/lenient", source = "en", faults = "fallback");
}

#[allow(deprecated)]
mod dropping {
    slashfmt::catalog!("catalog/lenient", source = "en", faults = "fallback", unused = "allow");
}

/// Nothing is missing and nothing is skipped, so there is no warning either.
#[deny(deprecated)]
mod complete {
    slashfmt::catalog!(
        "../examples/login_page/locales",
        source = "en",
        missing = "deny",
        faults = "fallback"
    );
}

#[test]
fn dotnet_counts_from_zero_and_doubles_braces() {
    use dotnet::Locale::{De, EnUs};
    assert_eq!(dotnet::range(De, "a", "z"), "bis z ab a");
    assert_eq!(dotnet::path(EnUs, 7), r"Use {path} in C:\logs, and {0} for {7}");
    assert_eq!([dotnet::files(EnUs, 1), dotnet::files(EnUs, 2)], ["A file", "2 files"]);
}

#[test]
fn a_faulty_translation_counts_as_absent() {
    use skipping::Locale::{De, DeAt};
    assert_eq!(skipping::ok(De), "Gut");
    assert_eq!(skipping::hello(De, "Ana"), "Hello, Ana");
    assert_eq!(skipping::hello(DeAt, "Ana"), "Hello, Ana");
    assert_eq!(skipping::bye(De, "Ana"), "Baba, Ana");
    assert_eq!(skipping::files(De, 2), "2 files");
}

#[test]
fn an_allowed_drop_keeps_the_translation() {
    assert_eq!(dropping::hello(dropping::Locale::DeAt, "Ana"), "Hallo");
}

#[test]
fn a_complete_catalog_passes_the_strictest_options() {
    assert_eq!(complete::failures(complete::Locale::Ar, 103), "فشلت 103 محاولات.");
}

#[test]
fn a_domain_reads_only_its_own_files() {
    mod app {
        slashfmt::catalog!("catalog/domains", source = "en", domain = "app");
    }
    mod daemon {
        slashfmt::catalog!("catalog/domains", source = "en", domain = "daemon", macro_name = "t");
    }
    assert_eq!(app::title(app::Locale::De), "Anwendung");
    assert_eq!(daemon::t!(daemon::Locale::En, "title"), "Daemon");

    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("fr")).unwrap();
    std::fs::write(folder.path().join("fr/app.ftl"), "title = Application").unwrap();
    std::fs::write(folder.path().join("fr/daemon.ftl"), "title = Service").unwrap();
    let bundle = slashfmt::Bundle::<daemon::Locale>::load(folder.path()).unwrap();
    assert_eq!(daemon::t!(bundle.negotiate("fr"), "title"), "Service");
}
