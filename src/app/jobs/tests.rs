use std::rc::Rc;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};

use super::Jobs;
use crate::app::outbox::{Message, Outbox};
use crate::app::tests::TestPlatform;
use crate::progress::pause;

fn jobs(has_threads: bool) -> (Jobs, Receiver<Message>) {
    let (outbox, messages) = Outbox::new();
    let platform = TestPlatform { has_threads, ..TestPlatform::at("unused".as_ref()) };
    (Jobs::new(Rc::new(platform), outbox), messages)
}

#[test]
fn a_job_that_fails_says_so_and_later_ones_still_run() {
    for has_threads in [false, true] {
        let (jobs, messages) = jobs(has_threads);
        let mut save = jobs.save(|| -> u8 { panic!() });
        let mut hint = jobs.spawn("The hint", async |_| -> u8 { panic!() });
        let mut sound = jobs.spawn("Adding", async |_| 1 + 1);
        for job in [&mut save, &mut hint, &mut sound] {
            jobs.wait(job, f64::INFINITY);
        }
        assert_eq!([save.take(), hint.take(), sound.take()], [None, None, Some(2)]);
        assert!(!hint.is_pending());
        let told = format!("{:?}", messages.try_iter().collect::<Vec<_>>());
        assert!(told.contains("(Saving)") && told.contains("(The hint)"), "{told}");
    }
}

#[test]
fn saves_keep_their_order_and_a_later_job_sees_them_all() {
    for has_threads in [false, true] {
        let (jobs, _messages) = jobs(has_threads);
        let file = Arc::new(Mutex::new(vec![]));
        for number in 0..50 {
            let file = file.clone();
            jobs.save(move || file.lock().unwrap().push(number));
        }
        let mut read = jobs.spawn("Reading", async move |_| file.lock().unwrap().clone());
        jobs.wait(&mut read, f64::INFINITY);
        assert_eq!(read.take(), Some((0..50).collect()));
    }
}

#[test]
fn with_no_threads_long_work_takes_a_slice_of_each_frame_until_it_is_dropped() {
    let (jobs, _messages) = jobs(false);
    let mut job = jobs.fetch("Counting", async |progress| {
        progress.begin(1000);
        loop {
            progress.advance(1);
            pause().await;
        }
    });
    let before = job.fraction();
    jobs.begin_frame();
    assert!(before < job.fraction() && job.fraction() < 0.1);
    assert!(job.take().is_none() && job.is_pending() && jobs.need_frames());
    drop(job);
    jobs.begin_frame();
    assert!(!jobs.need_frames() && !jobs.are_busy());
}
