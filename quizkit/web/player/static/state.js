// The player states whether it is at work, as data-state on its root: "busy" or "ready".

let jobs = 0;

export function showState() {
  for (const root of document.querySelectorAll(".qk-player")) root.setAttribute("data-state", jobs ? "busy" : "ready");
}

/**
 * Run `job`, and be busy until it ends.
 * @template T
 * @param {() => Promise<T>} job
 * @returns {Promise<T>}
 */
export async function working(job) {
  jobs += 1;
  showState();
  try {
    return await job();
  } finally {
    jobs -= 1;
    showState();
  }
}

/**
 * A function that runs `job`, one run at a time. Calls made meanwhile become one more run, so the last call is honoured.
 * @param {() => Promise<void>} job
 * @returns {() => Promise<void>}
 */
export function coalesced(job) {
  /** @type {Promise<void> | null} */
  let running = null;
  let again = false;
  return () => {
    again = true;
    running ??= working(async () => {
      try {
        while (again) {
          again = false;
          await job();
        }
      } finally {
        running = null;
      }
    });
    return running;
  };
}
