-- Views of the events.

create table holds (
    run      bigint primary key,
    evidence json not null
);

create table system_jobs (
    kind        text        not null,
    started_at  timestamptz not null,
    shop        text,
    cause       text        not null,
    finished_at timestamptz not null,
    failed      boolean     not null,
    result      text        not null,
    primary key (started_at, kind)
);

-- A service with parked records tries them again whenever this number changes.
create view parked_retries as
select coalesce(max(sequence), 0) as requests from events where stream = 'parked';

-- Not a view: a copy of the last heartbeats, for other processes. The next ones refill it, so it is worth no disk sync.
create unlogged table instances (
    service   text        not null,
    instance  text        not null,
    heard_at  timestamptz not null,
    silent_at timestamptz not null,
    heartbeat json        not null,
    primary key (service, instance)
);
