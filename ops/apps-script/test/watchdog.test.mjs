import assert from "node:assert/strict";
import test from "node:test";
import { Google, NO_ANSWER, OWNER, SITE, WEBHOOK } from "./google.mjs";

function watching() {
  const google = new Google();
  google.publish();
  google.run("setUp");
  return google;
}

const titles = (google) => google.messages.map((message) => message.split("\n")[0].replace(/[*\\]/g, ""));

test("setting up twice leaves one hourly trigger, and other triggers alone", () => {
  const google = watching();
  google.triggers.push({ hours: 6, getHandlerFunction: () => "other" });
  google.run("setUp");
  const triggers = google.triggers.map((trigger) => `${trigger.getHandlerFunction()} ${trigger.hours}`);
  assert.deepEqual(triggers, ["other 6", "check 1"]);
});

for (const [name, value] of [
  ["SITE_URL", ""],
  ["SITE_URL", WEBHOOK],
  ["DISCORD_WEBHOOK", "secret-token"],
  ["MAX_AGE_HOURS", "20h"],
]) {
  test(`set-up refuses "${value}" as ${name} without quoting it`, () => {
    const google = new Google();
    google.properties.set(name, value);
    assert.throws(
      () => google.run("setUp"),
      (error) => error.message.includes(name) && !error.message.includes("secret"),
    );
    assert.deepEqual(google.triggers, []);
  });
}

test("thirty healthy days raise nothing, and no two requests could share a cache entry", () => {
  const google = watching();
  for (let day = 0; day < 30; day++) {
    for (const gap of [15, 9]) {
      google.passHours(gap);
      google.publish();
    }
  }
  assert.deepEqual([google.messages, google.mails], [[], []]);
  assert.equal(new Set(google.siteRequests).size, 30 * 24);
});

test("a dead machine is reported once, at 20 hours and not before, and so is its recovery", () => {
  const google = watching();
  google.now -= 1;
  google.passHours(20);
  assert.deepEqual(google.messages, []);
  google.now += 1;
  google.run("check");
  assert.deepEqual(titles(google), ["Watchdog: the site is stale"]);

  google.passHours(24);
  google.site = NO_ANSWER;
  google.passHours(24);
  google.publish();
  google.passHours(19);
  assert.deepEqual(titles(google), ["Watchdog: the site is stale", "Watchdog: the site has recovered"]);

  google.passHours(1);
  assert.equal(google.messages.length, 3);
  assert.deepEqual(google.mails, []);
});

test("the limit can be changed, and the address may name the file or end in a slash", () => {
  for (const address of [`${SITE}/`, `${SITE}/status.json`]) {
    const google = watching();
    google.properties.set("SITE_URL", address).set("MAX_AGE_HOURS", "30");
    google.passHours(29);
    assert.deepEqual(google.messages, []);
    google.passHours(1);
    assert.equal(google.messages.length, 1);
  }
});

for (const [answer, words] of [
  [NO_ANSWER, /did not answer/],
  [{ status: 404 }, /answered HTTP 404/],
  [{ status: 200, text: "<html>@everyone</html>" }, /is not JSON/],
  [{ status: 200, text: "null" }, /no time in/],
  [{ status: 200, text: '{"published_at": "2026-07-25T04:10:00Z"}' }, /no time in/],
  [{ status: 200, text: '{"data_at": "July 2026"}' }, /no time in/],
  [{ status: 200, text: '{"data_at": null}' }, /no run has been released/],
  [{ status: 200, text: '{"data_at": "2027-01-01T00:00:00.123456Z"}' }, /in the future/],
]) {
  test(`${JSON.stringify(answer)} is an incident`, () => {
    const google = watching();
    google.site = answer;
    google.passHours(3);
    assert.equal(google.messages.length, 1);
    assert.match(google.messages[0], words);
  });
}

test("one failed request is no incident", () => {
  const google = watching();
  google.siteAnswers.push({ status: 502 });
  google.passHours(1);
  assert.deepEqual(google.messages, []);
});

for (const refusal of [{ status: 429, text: "error code: 1015" }, { status: 404 }, { status: 302 }, NO_ANSWER]) {
  test(`mail takes over when Discord's status is ${refusal.status}, and never shows the webhook`, () => {
    const google = watching();
    google.discordRefusal = refusal;
    google.passHours(23);
    google.properties.set("MAIL_TO", "ops@example.com");
    google.publish();
    google.passHours(2);
    assert.deepEqual(
      google.mails.map((mail) => [mail.to, mail.subject]),
      [
        [OWNER, "Pricemill: Watchdog: the site is stale"],
        ["ops@example.com", "Pricemill: Watchdog: the site has recovered"],
      ],
    );
    assert.doesNotMatch(JSON.stringify([google.mails, google.log]), /secret-token/);
  });
}

test("an alert that no channel took fails the run, and is sent at the next", () => {
  const google = watching();
  google.discordRefusal = { status: 500 };
  google.mailQuota = 0;
  assert.throws(() => google.passHours(20), /too many times/);
  google.discordRefusal = null;
  google.passHours(2);
  assert.deepEqual(titles(google), ["Watchdog: the site is stale"]);
});

test("a drill sends an alert and a recovery, and stores nothing", () => {
  const google = watching();
  const before = new Map(google.properties);
  google.run("drill");
  assert.deepEqual(titles(google), ["[Drill] Watchdog: the site is stale", "[Drill] Watchdog: the site has recovered"]);
  assert.deepEqual(google.properties, before);
});

test("a drill during an incident claims no recovery, and leaves the incident open", () => {
  const google = watching();
  google.passHours(20);
  assert.throws(() => google.run("drill"), /really is stale/);
  google.passHours(1);
  google.publish();
  google.passHours(1);
  assert.deepEqual(titles(google), [
    "Watchdog: the site is stale",
    "[Drill] Watchdog: the site is stale",
    "Watchdog: the site has recovered",
  ]);
});
