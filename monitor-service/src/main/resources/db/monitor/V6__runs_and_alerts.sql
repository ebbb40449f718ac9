-- Views of the events.

create table runs (
    run          bigint primary key,
    shop         text        not null,
    cause        text        not null,
    requested_at timestamptz not null,
    started_at   timestamptz,
    crawled_at   timestamptz,
    applied_at   timestamptz,
    finished_at  timestamptz,
    outcome      text,
    count        integer,
    baseline     integer,
    reason       text
);
create index on runs (shop, run);
create unique index one_open_run_a_shop on runs (shop) where outcome is null;

create table site (
    only_row  boolean primary key default true check (only_row),
    requested bigint not null,
    answered  bigint not null,
    build     text,
    failure   text
);

create table alerts (
    alert     bigint primary key,
    raised_at timestamptz not null,
    title     text        not null,
    text      text        not null,
    command   text,
    delivery  text
);
create index undelivered_alerts on alerts (alert) where delivery is null;

create table incidents (
    incident text primary key,
    title    text not null
);
