// The steps of an LTI launch that need the browser. The page's <main> says which step it is.
(() => {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const { step, name = "", proof = "", url = "" } = main.dataset;
  const form = document.forms[0];

  /** The proof that this frame began the launch, from whichever store the browser allows a frame. */
  function kept() {
    try {
      return sessionStorage.getItem(name) ?? "";
    } catch {
      return document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1] ?? "";
    }
  }

  function keep() {
    try {
      sessionStorage.setItem(name, proof);
    } catch {
      // biome-ignore lint/suspicious/noDocumentCookie: older browsers have no cookie store
      document.cookie = `${name}=${proof}; Max-Age=600; Path=/lti; SameSite=None; Secure; Partitioned`;
    }
  }

  function close() {
    (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
  }

  if (step === "leave") {
    keep();
    if (kept() === proof) {
      main.hidden = true;
      location.replace(url);
    }
  } else if (step === "return" || step === "answer") {
    if (step === "return") form.proof.value = kept();
    main.hidden = true;
    HTMLFormElement.prototype.submit.call(form);
  } else if (step === "registered") {
    const button = document.querySelector("button");
    if (button) button.addEventListener("click", close);
    else close();
  } else if (step === "class" && !form.zone.dataset.chosen) {
    form.zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
    form.zone.value ||= "UTC";
  }
})();
