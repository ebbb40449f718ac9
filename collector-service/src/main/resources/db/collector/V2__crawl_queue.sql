-- The view of the events: crawls that are waiting or running.
create table crawls (
    run      bigint primary key,
    shop     text not null,
    origin   text not null,
    instance text  -- null while it waits
);
create unique index one_crawl_an_origin on crawls (origin) where instance is not null;

-- A running crawl whose lease runs out has lost its collector.
create table leases (
    run   bigint primary key,
    until timestamptz not null
);

-- The rest only saves requests. It is not made from events, and losing it loses no data.

-- What each shop's last crawl learned, until that run is released.
create table lessons (
    shop     text primary key,
    run      bigint  not null,
    url      text    not null,
    platform text    not null,
    complete boolean not null,
    visited  text[]  not null,
    deferred text[]  not null
);

create table platforms (
    shop     text primary key,
    url      text not null,
    platform text not null
);

create table visits (
    shop text   not null,
    url  text   not null,
    run  bigint not null
);
create index on visits (shop);

-- Product pages as they were last fetched whole, for asking whether they have changed.
create table page_versions (
    shop          text        not null,
    url           text        not null,
    run           bigint      not null,
    released      boolean     not null,
    basis         uuid        not null,  -- a digest of the settings under which it was read
    answered_by   text        not null,
    etag          text,
    last_modified text,
    lastmod       text,
    fetched_at    timestamptz not null
);
create index on page_versions (shop);

-- Product pages that failed when last asked for, in a released run or not.
create table failing_pages (
    shop text not null,
    url  text not null
);
create index on failing_pages (shop);
