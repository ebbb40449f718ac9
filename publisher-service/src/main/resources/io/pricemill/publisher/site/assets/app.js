// Ties the search box, the address and the list together.

import { productCard } from "./card.js";
import { loadManifest, loadProducts } from "./catalogue.js";
import { count, moment } from "./format.js";
import { isStale } from "./offers.js";
import { matcher } from "./search.js";

const PAGE_SIZE = 36;

const form = document.getElementById("search");
const query = document.getElementById("query");
const freshness = document.getElementById("freshness");
const failure = document.getElementById("failure");
const summary = document.getElementById("summary");
const list = document.getElementById("products");
const more = document.getElementById("more");

const state = { products: [], total: 0, phase: "loading", shown: PAGE_SIZE, listed: [] };

function summaryText(found) {
  const wanted = query.value.trim();
  if (state.phase === "failed") {
    return state.products.length ? `Only ${count(state.products.length, "product")} could be searched.` : "";
  }
  if (state.phase === "loading") {
    const progress = state.total ? ` ${Math.floor((100 * state.products.length) / state.total)}%` : "";
    return `Loading prices…${progress}`;
  }
  if (state.total === 0) {
    return "No products yet.";
  }
  if (!wanted) {
    return count(found, "product");
  }
  return found ? `${count(found, "product")} for “${wanted}”` : `Nothing matches “${wanted}”.`;
}

function draw() {
  const matches = matcher(query.value);
  const found = state.products.filter((product) => matches(product.text));
  const listed = found.slice(0, state.shown);
  // Cards that keep their place are left alone, so that loading does not take a link from under a finger.
  const firstChange = state.listed.findIndex((product, index) => product !== listed[index]);
  const kept = firstChange < 0 ? state.listed.length : firstChange;
  [...list.children].slice(kept).forEach((card) => card.remove());
  list.append(...listed.slice(kept).map((product) => productCard(product, Date.now())));
  state.listed = listed;
  summary.textContent = summaryText(found.length);
  more.hidden = listed.length === found.length;
}

function showFreshness(dataAt) {
  const stale = isStale(dataAt, Date.now());
  freshness.textContent = `Prices as of ${moment(dataAt)}${stale ? ", and may be out of date" : ""}`;
  freshness.classList.toggle("stale", stale);
}

function keepQueryInAddress() {
  const address = new URL(location.href);
  if (query.value) {
    address.searchParams.set("q", query.value);
  } else {
    address.searchParams.delete("q");
  }
  history.replaceState(null, "", address);
}

async function load() {
  try {
    const manifest = await loadManifest();
    state.total = manifest.products;
    if (manifest.data_at) {
      showFreshness(manifest.data_at);
    }
    for await (const products of loadProducts(manifest)) {
      state.products = products;
      draw();
    }
    state.phase = "loaded";
  } catch (error) {
    console.error(error);
    state.phase = "failed";
    failure.textContent = "The prices could not be loaded. Check your connection, then reload this page.";
    failure.hidden = false;
  }
  draw();
}

form.addEventListener("submit", (event) => event.preventDefault());

query.addEventListener("input", () => {
  state.shown = PAGE_SIZE;
  draw();
  window.scrollTo({ top: 0 });
  keepQueryInAddress();
});

more.addEventListener("click", () => {
  const firstNew = state.listed.length;
  state.shown += PAGE_SIZE;
  draw();
  list.children[firstNew].focus({ preventScroll: true });
});

// Offers go stale while a tab lies in the background.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) {
    list.replaceChildren(...state.listed.map((product) => productCard(product, Date.now())));
  }
});

query.value ||= new URLSearchParams(location.search).get("q")?.slice(0, query.maxLength) ?? "";
load();
