//! The threads that jobs run on.

use std::sync::LazyLock;

/// Runs `work` on threads whose stacks hold the deepest SVG that the limits allow.
pub fn on_workers<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    const STACK: usize = 8 << 20;
    static WORKERS: LazyLock<Option<rayon::ThreadPool>> =
        LazyLock::new(|| rayon::ThreadPoolBuilder::new().stack_size(STACK).build().ok());
    match &*WORKERS {
        Some(workers) => workers.install(work),
        None => work(),
    }
}
