//! Takes a folder through all stages.

use crate::build::{self, Catalog};
use crate::check::{Body, Checker, Source};
use crate::options::Options;
use crate::read::{self, Folder, LocaleFile};
use crate::report::{Error, Report};

/// Reads and checks the catalog in `folder`.
///
/// # Errors
///
/// The first hundred faults, each ready to be shown, and then a count of the others.
pub fn compile(folder: &dyn Folder, options: &Options) -> Result<Catalog, Vec<Error>> {
    let mut report = Report::default();
    let catalog = run(folder, options, &mut report);
    report.finish(catalog)
}

fn run(folder: &dyn Folder, options: &Options, report: &mut Report) -> Option<Catalog> {
    let files = read::list(folder, report)?;
    let source_place = read::find_source(folder, &files, &options.source, report);
    let source = source_place.and_then(|place| read_source(folder, &files[place], options, report));

    // Without a source there is nothing to compare with, but the files can still have faults.
    let mut bodies = Vec::new();
    for (place, file) in files.iter().enumerate() {
        bodies.push(match &source {
            Some(source) if Some(place) == source_place => source.bodies.clone(),
            None if Some(place) == source_place => Vec::new(),
            _ => {
                read_translation(folder, file, source.as_ref(), options, report).unwrap_or_default()
            }
        });
    }
    if report.has_errors() {
        return None;
    }
    build::catalog(&files, source_place?, &source?, &bodies, report)
}

fn read_source(
    folder: &dyn Folder,
    file: &LocaleFile,
    options: &Options,
    report: &mut Report,
) -> Option<Source> {
    let document = read::document(folder, file, report)?;
    let mut checker = Checker::new(&file.tag, options);
    let outline = read::tree(&document, &mut checker.faults).map(|tree| checker.source(&tree));
    report.faults(&document, checker.faults);
    let (outline, bodies) = outline?;
    Some(Source { document, outline, bodies })
}

fn read_translation(
    folder: &dyn Folder,
    file: &LocaleFile,
    source: Option<&Source>,
    options: &Options,
    report: &mut Report,
) -> Option<Vec<Option<Body>>> {
    let document = read::document(folder, file, report)?;
    let mut faults = Vec::new();
    let tree = read::tree(&document, &mut faults);
    let (Some(tree), Some(source)) = (tree, source) else {
        report.faults(&document, faults);
        return None;
    };

    let mut checker = Checker::new(&file.tag, options);
    let translation = checker.translation(&source.outline, &tree);
    // A skipped translation is an absent one, so `missing = "deny"` keeps its fault an error.
    if options.skip_faults && !options.deny_missing {
        report.skipped(&file.name, translation.faulty);
    } else {
        faults.append(&mut checker.faults);
    }
    report.faults(&document, faults);
    if options.deny_missing {
        report.faults(&source.document, source.missing(&translation, &document.path));
    }
    Some(translation.bodies)
}
