// A topic's illustration, on Explore.

import { illustration } from "../illustration.js";

/** @type {import("../types.js").View} */
export function illustrationView({ root, wanted }) {
  return async () => {
    const { element, loaded } = illustration({ topic: wanted.topic });
    root.replaceChildren(element);
    await loaded;
  };
}
