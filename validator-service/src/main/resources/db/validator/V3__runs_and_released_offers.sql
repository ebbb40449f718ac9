-- Views of the events.

create table shops (
    shop         text primary key,
    judged_run   bigint not null,
    held_report  json,  -- set while the newest judged run is held
    released_run bigint,
    baseline     integer
);

-- Enough of each released offer to tell what a run changes.
create table offers (
    shop        text    not null,
    id          text    not null,
    listing     text    not null,
    page        text,
    currency    text,
    fingerprint uuid    not null,
    missing     boolean not null,
    primary key (shop, id)
);

-- Buffers.

-- Records of any earlier run are ignored.
create table fences (
    shop text primary key,
    run  bigint not null
);

create table run_pages (
    shop    text    not null,
    run     bigint  not null,
    number  integer not null,
    content bytea   not null,
    primary key (shop, run, number)
);

create table page_parts (
    shop   text    not null,
    run    bigint  not null,
    number integer not null,
    part   integer not null,
    bytes  bytea   not null,
    primary key (shop, run, number, part)
);

-- Both hold compressed bytes already.
alter table run_pages alter content set storage external;
alter table page_parts alter bytes set storage external;
