-- Views of the events.

-- The matcher's view catalogue_answers says what became of each.
create table correction_requests (
    request bigint primary key,
    kind    text        not null,
    offers  text[]      not null,
    seen    text,
    at      timestamptz not null
);

create table stored_watches (
    id    text primary key,
    name  text not null,
    watch json not null
);
