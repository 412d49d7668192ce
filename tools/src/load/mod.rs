//! Real rooms of players who move on a schedule, and check every answer.

mod args;
mod racer;
mod run;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use anyhow::{Context, ensure};
use futures::{StreamExt, TryStreamExt, future::try_join_all, stream};
use hdrhistogram::Histogram;
use tokio::{
    sync::Semaphore,
    task::{LocalSet, spawn_local},
    time::{Instant, sleep},
};

pub(crate) use self::args::Args;
use self::{
    racer::Racer,
    run::{Counts, Report, Run},
};
use crate::output::{Answer, Output, note, progress_bar};

/// Rooms that are being filled at once.
const FILLING: usize = 16;
/// Boards that are being checked at once. Each takes a new connection.
const CHECKING: usize = 64;
/// How long the first races have to start, on a server that is short of solved deals.
const START_WITHIN: Duration = Duration::from_secs(300);

pub(crate) async fn run(args: Args, output: Output) -> anyhow::Result<Answer> {
    _ = rlimit::increase_nofile_limit(u64::MAX);
    let latencies = RefCell::new(Histogram::new(3)?);
    let run = Rc::new(Run {
        args,
        reached: Cell::new(false),
        seated: Cell::new(false),
        started: Cell::new(0),
        window: Cell::new(None),
        checks: Semaphore::new(CHECKING),
        counts: RefCell::default(),
        round_trips: latencies.clone(),
        latencies,
    });
    let players = LocalSet::new();
    players.run_until(drive(&run, output)).await?;

    let report = run.report();
    output.print(&report, || {
        let Report { counts: Counts { sent, acked, lost, mismatched, reconnects, races, .. }, p50_ms, p99_ms, max_ms, .. } = report;
        format!(
            "sent {sent}, acked {acked}, lost {lost}, mismatched {mismatched}, reconnects {reconnects}, \
             races {races}, p50 {p50_ms} ms, p99 {p99_ms} ms, max {max_ms} ms"
        )
    })?;
    Ok((report.counts.lost + report.counts.mismatched == 0).into())
}

async fn drive(run: &Rc<Run>, output: Output) -> anyhow::Result<()> {
    let Args { players, room_size, seconds, warm_up, .. } = run.args;
    let bar = progress_bar("Seating".into(), players.into());
    let rooms = stream::iter((0..players).step_by(room_size as usize)).map(|first| async move {
        let size = room_size.min(players - first);
        let host = Racer::enter(run, first, run.args.urls_for(first, 0), None, Some(size)).await?;
        let room = host.room();
        let mut tasks = vec![spawn_local(host.play())];
        for number in 1..size + run.args.watchers {
            let (urls, size) = (run.args.urls_for(first, number), (number < size).then_some(size));
            let racer = Racer::enter(run, first + number, urls, room, size).await?;
            tasks.push(spawn_local(racer.play()));
        }
        anyhow::Ok(tasks)
    });
    let seating = rooms.buffer_unordered(FILLING).inspect(|_| bar.inc(room_size.into()));
    let tasks = seating.try_concat().await.context("can't seat every player")?;

    run.seated.set(true);
    bar.set_message("Starting");
    let deadline = Instant::now() + START_WITHIN;
    while run.started.get() < players {
        ensure!(
            Instant::now() < deadline,
            "only {} of {players} players got cards",
            run.started.get()
        );
        ensure!(
            !tasks.iter().any(tokio::task::JoinHandle::is_finished),
            "a player was sent away before the start"
        );
        bar.set_position(run.started.get().into());
        sleep(Duration::from_millis(20)).await;
    }
    bar.finish_and_clear();

    let begins = Instant::now() + Duration::from_secs(warm_up.into());
    run.window.set(Some((begins, begins + Duration::from_secs(seconds.into()))));
    let bar = progress_bar("Racing".into(), seconds.into());
    for second in 0..=seconds {
        tokio::time::sleep_until(begins + Duration::from_secs(second.into())).await;
        let Counts { sent, acked, reconnects, .. } = *run.counts.borrow();
        bar.set_position(second.into());
        if output.json {
            output.print(
                &serde_json::json!({ "second": second, "sent": sent, "acked": acked }),
                String::new,
            )?;
        } else if bar.is_hidden() && second % 10 == 0 {
            note(format_args!(
                "{second} of {seconds} s: sent {sent}, acked {acked}, reconnects {reconnects}"
            ));
        }
    }
    bar.finish_and_clear();

    // Nobody leaves until all have checked their boards, since that would end the races.
    let racers = try_join_all(tasks).await?;
    futures::future::join_all(racers.into_iter().map(Racer::leave)).await;
    Ok(())
}
