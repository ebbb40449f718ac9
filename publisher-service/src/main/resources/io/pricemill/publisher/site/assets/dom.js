// Makes elements. Text from shops only ever becomes text nodes.

import { moment } from "./format.js";

export const ROOT = new URL("../../", import.meta.url);

/** Children that are null, false or empty are left out. */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) {
    made.className = className;
  }
  made.append(...children.filter(Boolean));
  return made;
}

export function siteLink(path, className, ...children) {
  const link = element("a", className, ...children);
  link.href = new URL(path, ROOT);
  return link;
}

export function productLink(id, className, ...children) {
  return siteLink(`product/?id=${encodeURIComponent(id)}`, className, ...children);
}

export function isWebAddress(address) {
  return /^https?:\/\//i.test(address ?? "");
}

/** Plain text, unless the address is http or https. */
export function shopLink(address, className, label) {
  if (!isWebAddress(address)) {
    return element("span", className, label);
  }
  const link = element("a", className, label);
  link.href = address;
  link.rel = "nofollow noopener";
  return link;
}

export function time(instant, label) {
  const made = element("time", "", label);
  made.dateTime = instant;
  made.title = moment(instant);
  return made;
}

/** The title always stands beside it, so it needs no description. Without an image the frame shows a sign. */
export function picture(address) {
  const frame = element("div", "picture");
  if (address) {
    const image = element("img");
    image.alt = "";
    image.loading = "lazy";
    image.referrerPolicy = "no-referrer";
    image.addEventListener("error", () => image.remove());
    image.src = isWebAddress(address) ? address : ROOT + address;
    frame.append(image);
  }
  return frame;
}

export function table(headings, rows) {
  const head = element("tr", "", ...headings.map((heading) => element("th", "", heading)));
  const body = element("tbody");
  for (const cells of rows) {
    body.append(element("tr", "", ...cells.map((cell) => element("td", "", cell))));
  }
  return element("table", "", element("thead", "", head), body);
}

export function section(heading, ...children) {
  return element("section", "", element("h2", "", heading), ...children);
}
