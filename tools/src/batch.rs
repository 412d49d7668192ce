//! Work on each record of a file, on several threads.

use std::sync::mpsc;

use rayon::ThreadPoolBuilder;
use spider_engine::Record;

use crate::output::progress_bar;

/// Gives each result to `report` in order, as soon as those before it have been. With 0 threads,
/// it uses every core.
pub(crate) fn in_order<T: Send + 'static>(
    label: &str,
    records: Vec<Record>,
    threads: u8,
    work: impl Fn(Record) -> T + Copy + Send + 'static,
    mut report: impl FnMut(usize, T) -> std::io::Result<()>,
) -> anyhow::Result<()> {
    let threads = ThreadPoolBuilder::new().num_threads(threads.into()).build()?;
    let bar = progress_bar(label.into(), records.len() as u64);
    let start = |record| {
        let (sender, result) = mpsc::sync_channel(1);
        threads.spawn_fifo(move || _ = sender.send(work(record)));
        result
    };
    let results: Vec<_> = records.into_iter().map(start).collect();
    for (index, result) in results.into_iter().enumerate() {
        let result = result.recv()?;
        bar.suspend(|| report(index, result))?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(())
}
