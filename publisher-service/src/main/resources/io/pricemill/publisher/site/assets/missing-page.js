// The page for unknown addresses. A product that is no longer prerendered is still there, so its old link leads on.

import { ROOT } from "./dom.js";
import { setTitle } from "./frame.js";
import { text } from "./text.js";

const id = location.pathname.match(/\/p\/(\d+)\/?$/)?.[1];
if (id) {
  location.replace(new URL(`product/?id=${id}`, ROOT));
} else {
  document.getElementById("main").ariaBusy = "false";
}
setTitle(text("missing"));
