// Keeps the page's live parts up to date, and sends its forms to the JSON routes.

const notice = document.getElementById("notice");
const offline = document.getElementById("offline");
const NOTICE_MS = 8000;
const PATIENCE_MS = 15000;
// A page that is slow to make rests this many times as long, so that an open tab never keeps the monitor busy.
const REST_FACTOR = 5;
let timer;
let noticeTimer;
let newestRefresh = 0;

/** The origin is named, because fetch refuses an address that carries a login. */
function ask(path, options) {
  return fetch(location.origin + path, { signal: AbortSignal.timeout(PATIENCE_MS), ...options });
}

function say(text, isError) {
  notice.textContent = text;
  notice.className = isError ? "bad" : "good";
  clearTimeout(noticeTimer);
  if (!isError) noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

/** Changes only the nodes that differ, so that focus, selection and scrolling stay where they are. */
function update(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  const sameShape =
    shown.nodeType === Node.ELEMENT_NODE &&
    shown.cloneNode().isEqualNode(fresh.cloneNode()) &&
    shown.childNodes.length === fresh.childNodes.length;
  if (!sameShape) {
    shown.replaceWith(fresh.cloneNode(true));
    return;
  }
  [...shown.childNodes].forEach((child, index) => {
    update(child, fresh.childNodes[index]);
  });
}

async function refresh() {
  clearTimeout(timer);
  const turn = ++newestRefresh;
  const start = performance.now();
  let restMs = 0;
  try {
    const response = await ask(location.pathname + location.search);
    const text = await response.text();
    if (turn !== newestRefresh) return;
    if (!response.ok) throw new Error(text);
    const page = new DOMParser().parseFromString(text, "text/html");
    for (const part of document.querySelectorAll("[data-live]")) update(part, page.getElementById(part.id));
    Object.assign(document.body.dataset, page.body.dataset);
    offline.replaceChildren();
    restMs = Math.min(performance.now() - start, PATIENCE_MS) * REST_FACTOR;
  } catch (failure) {
    if (turn !== newestRefresh) return;
    const cause = failure.name === "Error" ? failure.message : "The monitor does not answer.";
    offline.textContent = `This page is out of date. ${cause}`;
  }
  scheduleRefresh(restMs);
}

function scheduleRefresh(restMs = 0) {
  const usualMs = Number(document.body.dataset.refreshSeconds) * 1000;
  if (!document.hidden) timer = setTimeout(refresh, Math.max(usualMs, restMs));
}

async function send(form) {
  const fields = [...new FormData(form)].filter(([, value]) => value !== "");
  const response = await ask(form.dataset.route, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-XSRF-TOKEN": document.body.dataset.token },
    body: JSON.stringify(Object.fromEntries(fields)),
  });
  const answer = await response.json();
  say(answer.error ?? answer.message, !response.ok);
  if (response.ok) form.reset();
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.route) return;
  event.preventDefault();
  if (form.ariaBusy || (form.dataset.confirm && !confirm(form.dataset.confirm))) return;
  form.ariaBusy = "true";
  try {
    await send(form);
  } catch {
    say("The monitor did not answer, so this may not have been done.", true);
  }
  form.ariaBusy = null;
  await refresh();
});

notice.addEventListener("click", () => notice.replaceChildren());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
scheduleRefresh();
