-- Of a record that is parked already, neither what it is nor its attempts are known.
alter table parked
    add column what     text,
    add column attempts integer,
    add column tried_at timestamptz not null default now();

update parked set tried_at = parked_at;

-- What the monitor and the commands may read: all but the payload. Distinct keeps it read-only.
create view parked_records as
select distinct id, topic, key, what, reason, parked_at, tried_at, attempts from parked;
