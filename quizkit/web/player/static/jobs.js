// Work that takes time. While any runs, data-state on the player's root is "busy", and otherwise "ready".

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
export async function whileBusy(job) {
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
    running ??= whileBusy(async () => {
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

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
