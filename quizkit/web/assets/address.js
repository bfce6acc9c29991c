// The class in a staff page's address, where Streamlit gives the server no say.
if (!document.documentElement.dataset.address) {
  document.documentElement.dataset.address = "ready";
  /** @param {URL | Location} address */
  const classIn = (address) => new URLSearchParams(address.search).get("class");

  // A page opened without a class adds one. That is no new step, and Back must not land on it.
  const push = history.pushState.bind(history);
  history.pushState = (state, title, url) => {
    const next = new URL(url ?? "", location.href);
    const completed = next.pathname === location.pathname && classIn(next) && !classIn(location);
    return completed ? history.replaceState(state, title, url) : push(state, title, url);
  };

  // The menu's links have no query, so one opened in a new tab would lose the class.
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(
      type,
      (event) => {
        const link = event.target instanceof Element && event.target.closest('a[data-testid*="Nav"]');
        const pages = document.querySelector("[data-staff-pages]")?.getAttribute("data-staff-pages")?.split(" ") ?? [];
        if (link instanceof HTMLAnchorElement && classIn(location) && pages.includes(link.pathname.slice(1))) {
          link.search = new URLSearchParams({ class: classIn(location) ?? "" }).toString();
        }
      },
      true,
    );
  }
}
