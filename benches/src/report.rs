//! The table of results, printed as Markdown while it is measured.

use std::process::Command;

use crate::command_line::CommandLine;

#[derive(Clone, Copy)]
pub enum Target {
    None,
    AtMost(f64),
    AtLeast(f64),
}

pub struct Cell {
    pub ratio: f64,
    pub target: Target,
}

#[derive(Clone, Copy, Default)]
pub struct ResultTable {
    pub columns: &'static [&'static str],
    /// Its heading in the chart, if it is shown there.
    pub chart: Option<&'static str>,
}

pub struct Row {
    pub name: String,
    pub table: ResultTable,
    /// `None` where a contender can't do the work.
    pub cells: Vec<Option<Cell>>,
}

pub struct Report<'a> {
    pub options: &'a CommandLine,
    pub machine: String,
    pub rows: Vec<Row>,
    table: ResultTable,
}

impl<'a> Report<'a> {
    pub fn new(options: &'a CommandLine) -> Self {
        let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
        let field = |name: &str| {
            let mut pairs = info.lines().filter_map(|line| line.split_once(':'));
            pairs.find(|(key, _)| key.trim() == name).map_or("unknown", |(_, value)| value.trim())
        };
        let rustc = Command::new("rustc").arg("--version").output().expect("rustc runs").stdout;
        let kernels: Vec<&str> =
            slashfmt_runtime::__testing::Kernel::available().map(|kernel| kernel.name()).collect();
        let machine = format!(
            "{} (family {}, model {}), {}",
            field("model name"),
            field("cpu family"),
            field("model"),
            String::from_utf8_lossy(&rustc).split(" (").next().unwrap_or_default(),
        );
        println!("{machine}. Kernels: {}.", kernels.join(", "));
        Self { options, machine, rows: Vec::new(), table: ResultTable::default() }
    }

    pub fn table(&mut self, title: &str, columns: &'static [&'static str]) {
        self.table = ResultTable { columns, chart: None };
        println!("\n| {title} | {} | Target |", columns.join(" | "));
        println!("|---{}|---|", "|--:".repeat(columns.len()));
    }

    /// Puts the current table into the chart.
    pub fn chart(&mut self, heading: &'static str) {
        self.table.chart = Some(heading);
    }

    /// Measures each column, unless the row is left out, and prints it with misses in bold.
    pub fn row(
        &mut self,
        name: &str,
        targets: &[Target],
        mut measure: impl FnMut(usize) -> Option<f64>,
    ) {
        if !name.contains(&self.options.only) {
            return;
        }
        let cell = |column: usize| {
            let target = targets.get(column).or(targets.last()).copied().unwrap_or(Target::None);
            Some(Cell { ratio: measure(column)?, target })
        };
        let cells: Vec<Option<Cell>> = (0..self.table.columns.len()).map(cell).collect();
        let shown: Vec<String> =
            cells.iter().map(|cell| cell.as_ref().map_or("–".into(), Cell::shown)).collect();
        let targets: Vec<String> = targets.iter().map(|target| target.shown()).collect();
        println!("| {name} | {} | {} |", shown.join(" | "), targets.join(" / "));
        self.rows.push(Row { name: name.into(), table: self.table, cells });
    }
}

impl Cell {
    fn shown(&self) -> String {
        let number = format!("{:.*}", if self.ratio < 10.0 { 2 } else { 0 }, self.ratio);
        match self.target {
            Target::AtMost(limit) if self.ratio > limit => format!("**{number} (miss)**"),
            Target::AtLeast(limit) if self.ratio < limit => format!("**{number} (miss)**"),
            _ => number,
        }
    }
}

impl Target {
    fn shown(self) -> String {
        match self {
            Self::None => "–".into(),
            Self::AtMost(limit) => format!("≤ {limit}"),
            Self::AtLeast(limit) => format!("≥ {limit}"),
        }
    }
}
