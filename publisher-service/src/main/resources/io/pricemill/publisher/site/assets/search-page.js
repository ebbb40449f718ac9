// The front page: searches as the visitor types.

import { leadingOffer, productCard } from "./card.js";
import { asked, describe, filterCount, form, query, readAddress, suggestBrands, writeAddress } from "./filters.js";
import { setTitle, show } from "./frame.js";
import { listing } from "./listing.js";
import { place } from "./place.js";
import { ratesNote } from "./prices.js";
import { counted, text } from "./text.js";

const PAGE_SIZE = 12;

const summary = document.getElementById("summary");
const hint = document.getElementById("hint");
const list = document.getElementById("products");
const more = document.getElementById("more");

let limit = place.limit ?? 2 * PAGE_SIZE;
let drawing = null;
let outdated = false;

function summaryText(request, result) {
  const products = counted("productCount", result.total);
  if (result.total > 0) {
    return request.q ? text(result.guessed ? "foundSimilar" : "found", { products, query: request.q }) : products;
  }
  if (result.tooShort) {
    return text("keepTyping");
  }
  if (filterCount({ ...request, sort: "" }) > 0) {
    return text("nothingFiltered");
  }
  return request.q ? text("nothingFound", { query: request.q }) : text("noProducts");
}

async function draw(catalogue) {
  const { manifest } = catalogue;
  const request = asked();
  describe(request, manifest);
  if (document.activeElement === form.elements.brand) {
    await suggestBrands(catalogue);
  }
  const result = await listing(catalogue, request, limit);
  if (outdated) {
    return;
  }
  const products = await Promise.all(result.ids.map((id) => catalogue.card(id)));
  const offers = products.map((product) => leadingOffer(product, manifest, request.shop));
  list.replaceChildren(...products.map((product, index) => productCard(product, offers[index], manifest)));
  document.querySelector(".rates")?.remove();
  more.after(ratesNote(offers, manifest) ?? "");
  more.hidden = products.length === result.total;
  summary.textContent = summaryText(request, result);
  hint.textContent = text(request.min || request.max ? "uncomparedLeftOut" : "uncomparedLast");
  hint.hidden = !result.uncompared;
  setTitle(request.q);
  place.limit = limit;
  writeAddress(request);
}

/** One search at a time: on a slow connection, keys that are typed meanwhile cost nothing. */
function redraw() {
  outdated = true;
  drawing ??= (async () => {
    while (outdated) {
      outdated = false;
      await show(draw);
    }
    drawing = null;
  })();
  return drawing;
}

function startOver() {
  limit = PAGE_SIZE;
  redraw();
}

for (const each of [query.form, form]) {
  each.addEventListener("input", startOver);
  each.addEventListener("submit", (event) => event.preventDefault());
}

// A phone's keyboard covers the results until the box lets go.
query.form.addEventListener("submit", () => {
  if (matchMedia("(pointer: coarse)").matches) {
    query.blur();
  }
});

form.elements.brand.addEventListener("focus", redraw, { once: true });

form.elements.clear.addEventListener("click", () => {
  form.reset();
  form.elements.shop.focus();
  startOver();
});

more.addEventListener("click", async () => {
  const firstNew = list.children.length;
  limit += 2 * PAGE_SIZE;
  await redraw();
  list.children[firstNew]?.querySelector("a").focus({ preventScroll: true });
});

readAddress();
redraw();
