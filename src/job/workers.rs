//! The threads that jobs run on.

use std::sync::LazyLock;

/// Runs `work` on threads whose stacks hold the deepest SVG that the limits allow.
pub fn on_workers<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    const STACK: usize = 8 << 20;
    static WORKERS: LazyLock<Option<rayon::ThreadPool>> = LazyLock::new(|| {
        rayon::ThreadPoolBuilder::new()
            .stack_size(STACK)
            .start_handler(|_| widen_heap())
            .build()
            .ok()
    });
    match &*WORKERS {
        Some(workers) => workers.install(work),
        None => work(),
    }
}

/// glibc grows a thread's heap a page at a time, with a system call that stalls the other threads.
/// Freeing a large block teaches it to keep such blocks, and the second then grows the heap in
/// one step. The memory is never touched, so other allocators lose nothing.
fn widen_heap() {
    const BLOCK: usize = 24 << 20;
    for _ in 0..2 {
        let mut block = Vec::<u8>::new();
        let _ = std::hint::black_box(&mut block).try_reserve_exact(BLOCK);
    }
}
