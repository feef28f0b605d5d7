//! The threads that jobs run on, and those that help with one photo.

use std::hint::black_box;
use std::sync::LazyLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// A thread pool that starts when it is first used. In a browser there is none.
type Pool = LazyLock<Option<ThreadPool>>;

/// Runs `work` on the threads that take a deck's pictures and pages side by side.
pub fn on_workers<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    static WORKERS: Pool = Pool::new(start);
    install(&WORKERS, work)
}

/// Maps the parts of one picture, such as its tiles or its faces, on all cores. `work` must not
/// call this again, since it would wait for the threads that it holds.
pub fn side_by_side<T: Sync, R: Send>(parts: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    static HELPERS: Pool = Pool::new(start);
    match parts.len() {
        0 | 1 => parts.iter().map(work).collect(),
        _ => {
            blocking(|| install(&HELPERS, || parts.par_iter().with_max_len(1).map(&work).collect()))
        }
    }
}

/// Runs `work` while this thread only waits. A worker that waited for another pool itself would
/// take up another photo meanwhile, while it still holds this one's memory and locks.
pub fn blocking<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    if cfg!(target_family = "wasm") {
        return work();
    }
    let result = std::thread::scope(|scope| scope.spawn(work).join());
    result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn start() -> Option<ThreadPool> {
    /// A worker thread's stack size, which holds the deepest SVG that the limits allow.
    const STACK: usize = 8 << 20;
    /// The size of a block that each worker allocates and frees at its start. glibc then keeps a
    /// heap this large, in place of growing one by a system call a page.
    const HEAP: usize = 8 << 20;
    let grow_heap = |_| (0..2).for_each(|_| drop(black_box(Vec::<u8>::with_capacity(HEAP))));
    ThreadPoolBuilder::new().stack_size(STACK).start_handler(grow_heap).build().ok()
}

fn install<T: Send>(pool: &Pool, work: impl FnOnce() -> T + Send) -> T {
    match &**pool {
        Some(pool) => pool.install(work),
        None => work(),
    }
}
