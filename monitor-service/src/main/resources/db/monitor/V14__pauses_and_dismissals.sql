-- Views of the events.

create table pauses (
    shop      text primary key,
    paused_at timestamptz not null
);

alter table runs add dismissed boolean not null default false;
