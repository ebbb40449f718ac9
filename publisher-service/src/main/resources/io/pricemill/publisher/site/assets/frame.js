// What all pages share: language, title, freshness and failure.

import { withCatalogue } from "./catalogue.js";
import { element } from "./dom.js";
import { ago, moment } from "./format.js";
import { isLate } from "./offers.js";
import { returnToPlace } from "./place.js";
import { offerOtherLanguage, text, translatePage } from "./text.js";

const main = document.getElementById("main");
const stale = document.getElementById("stale");
const failure = document.getElementById("failure");

export function setTitle(title) {
  document.title = [title, document.documentElement.dataset.siteTitle].filter(Boolean).join(" – ");
}

function showFreshness(dataAt) {
  document.getElementById("freshness").textContent = dataAt ? text("asOf", { time: moment(dataAt) }) : "";
  stale.hidden = !dataAt || !isLate(dataAt);
  stale.textContent = stale.hidden ? "" : text("staleBanner", { ago: ago(dataAt) });
}

function showFailure(draw) {
  const retry = element("button", "", text("retry"));
  retry.addEventListener("click", () => show(draw));
  failure.replaceChildren(text("failed"), " ", retry);
  failure.hidden = false;
}

/** Draws from the catalogue, or says that it cannot. */
export async function show(draw) {
  main.ariaBusy = "true";
  try {
    await withCatalogue((catalogue) => {
      showFreshness(catalogue.manifest.data_at);
      return draw(catalogue);
    });
    failure.hidden = true;
    returnToPlace();
  } catch (error) {
    console.error(error);
    showFailure(draw);
  } finally {
    main.ariaBusy = "false";
  }
}

translatePage();
offerOtherLanguage(document.getElementById("language"));
for (const link of document.querySelectorAll("nav a")) {
  link.ariaCurrent = link.pathname === location.pathname ? "page" : null;
}
