// The site's own words, in the visitor's choice of language or else the site's.

import WORDINGS from "./wordings.js";

const CHOICE = "pricemill.language";

function storedChoice() {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    // The browser forbids storage.
    return null;
  }
}

const isKnown = (code) => Object.hasOwn(WORDINGS, code);
const asked = new URLSearchParams(location.search).get("lang");

export const locale = [asked, storedChoice()].find(isKnown) ?? document.documentElement.lang;
const language = [locale.split("-")[0], "en"].find(isKnown);
const otherLanguage = Object.keys(WORDINGS).find((code) => code !== language);

export function text(key, values = {}) {
  return WORDINGS[language][key].replace(/\{(\w+)}/g, (placeholder, name) => values[name]);
}

export function counted(key, count) {
  return text(count === 1 ? `${key}_one` : key, { count: count.toLocaleString(locale) });
}

export function translatePage() {
  document.documentElement.lang = locale;
  for (const each of document.querySelectorAll("[data-text]")) {
    each.textContent = text(each.dataset.text);
  }
  const query = document.getElementById("query");
  query.placeholder = text("search");
  query.ariaLabel = text("search");
}

export function offerOtherLanguage(button) {
  button.textContent = WORDINGS[otherLanguage].languageName;
  button.lang = otherLanguage;
  button.hidden = false;
  button.addEventListener("click", () => {
    const address = new URL(location.href);
    address.hash = "";
    address.searchParams.set("lang", otherLanguage);
    try {
      localStorage.setItem(CHOICE, otherLanguage);
    } finally {
      location.replace(address);
    }
  });
}
