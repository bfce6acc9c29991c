// Keeps the class in a staff page's address, in the two cases where Streamlit cannot do that from the server.
if (!document.documentElement.dataset.address) {
  document.documentElement.dataset.address = "ready";
  /** @param {URL | Location} address */
  const classIn = (address) => new URLSearchParams(address.search).get("class");
  const staffPages = () =>
    document.querySelector("[data-staff-pages]")?.getAttribute("data-staff-pages")?.split(" ") ?? [];

  // A page that was opened without a class says which one it shows. Adding that must make no entry in the history.
  const addClass = () => {
    const shown = document.querySelector("[data-stale=false] [data-class]")?.getAttribute("data-class");
    if (!shown || classIn(location) || !staffPages().includes(location.pathname.slice(1))) return;
    const address = new URL(location.href);
    address.searchParams.set("class", shown);
    history.replaceState(history.state, "", address);
  };
  new MutationObserver(addClass).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-stale"],
  });
  addClass(); // the page may be whole before this script runs

  // The menu's links have no query, so one opened in a new tab would lose the class.
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(
      type,
      (event) => {
        const link = event.target instanceof Element && event.target.closest('a[data-testid*="Nav"]');
        if (link instanceof HTMLAnchorElement && classIn(location) && staffPages().includes(link.pathname.slice(1))) {
          link.search = new URLSearchParams({ class: classIn(location) ?? "" }).toString();
        }
      },
      true,
    );
  }
}
