// What every page needs and Streamlit does not do. It is run again whenever Streamlit draws the frame afresh.
if (!document.documentElement.dataset.quizkit) {
  document.documentElement.dataset.quizkit = "ready";
  /** @param {string} selector @returns {HTMLElement | null} */
  const find = (selector) => document.querySelector(selector);

  // Streamlit keeps the scroll position across pages. A new title means a new page, which opens at its top.
  // So does a page that says that it has moved to another view under the same title.
  let shown = "";
  new MutationObserver(() => {
    const title = find("[data-testid=stMain] h1");
    const view = `${title?.textContent} ${find("[data-links-followed]")?.dataset.linksFollowed ?? ""}`;
    if (!title || title.closest("[data-stale=true]") || shown === view) return;
    shown = view;
    find("[data-testid=stMain]")?.scrollTo(0, 0);
    title.tabIndex = -1;
    if (!document.activeElement?.matches("input, textarea")) title.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true, characterData: true });

  // To change page, Streamlit first gives the old page the new query. Back would stop at that address, so it is replaced.
  let halfway = false;
  for (const type of ["click", "keydown", "popstate"]) addEventListener(type, () => (halfway = false), true);
  const push = history.pushState.bind(history);
  history.pushState = (state, unused, to) => {
    const next = new URL(to ?? "", location.href);
    const samePage = next.pathname === location.pathname;
    if (halfway && !samePage && next.search === location.search) history.replaceState(state, unused, to);
    else push(state, unused, to);
    halfway = samePage;
  };

  // A socket may stay open long after the network has gone. The server is asked, since it may be on this computer.
  /** @param {boolean} lost */
  const offline = (lost) => document.documentElement.toggleAttribute("data-offline", lost);
  addEventListener("offline", () => fetch("/healthz").catch(() => offline(!navigator.onLine)));
  addEventListener("online", () => offline(false));

  // On a phone the menu covers the page, and would stay open after a choice.
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-testid=stSidebarNavLink]")) {
      find("[data-testid=stSidebar][data-collapsed=false] [data-testid=stSidebarCollapseButton] button")?.click();
    }
  });

  // Text that a closed tab left unsent goes out from whichever page its writer opens next.
  const { person, modules } = find("[data-person]")?.dataset ?? {};
  if (person) import(`${modules}/outbox.js`).then((outbox) => outbox.resume(Number(person)));

  // A link that a page wrote as HTML would otherwise load the whole app again.
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a.qk-go");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (event.detail > 1) return;
    import(`${modules}/address.js`).then(
      ({ go }) => go(link.href),
      () => location.assign(link.href),
    );
  });
}
