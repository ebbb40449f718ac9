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
