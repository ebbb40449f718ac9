-- Runs in every service's schema. Migration numbers are unique over the whole project.

-- The truth, and the outbox. Appends hold a lock, so positions follow commit order.
create table events (
    position bigint generated always as identity primary key,
    id       uuid        not null,
    stream   text        not null,
    sequence bigint      not null,
    type     text        not null,
    version  integer     not null,
    at       timestamptz not null,
    data     json        not null,
    unique (stream, sequence)
);

-- The last position that Kafka acknowledged, and the id of the topic that took it.
create table relay (
    only_row boolean primary key default true check (only_row),
    position bigint not null,
    topic_id text
);
insert into relay (position) values (0);

-- The last event consumed from each stream of each other service.
create table inbox (
    source   text   not null,
    stream   text   not null,
    sequence bigint not null,
    primary key (source, stream)
);

create table parked (
    id        bigint generated always as identity primary key,
    topic     text        not null,
    key       text        not null,
    payload   bytea       not null,
    reason    text        not null,
    parked_at timestamptz not null default now()
);
create unique index parked_once on parked (topic, sha256(payload));

-- One id for the whole database, made by whichever service comes first. It names the topics, so that a broker never
-- feeds one database with another's events.
do $$
begin
    perform pg_advisory_xact_lock(hashtext('pricemill.installation'));
    create schema if not exists pricemill;
    create table if not exists pricemill.installation as select left(gen_random_uuid()::text, 8) as id;
end
$$;
