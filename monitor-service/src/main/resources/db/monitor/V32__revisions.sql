-- A view of the events: each request to retract or reread a run, and what became of it.
create table revisions (
    number  bigint primary key,
    shop    text    not null,
    run     bigint  not null,
    kind    text    not null,
    result  text,
    text    text,
    applied boolean not null default false
);
