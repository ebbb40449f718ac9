-- The view of the events. The site is out of date while published is below wanted.
create table site (
    only_row  boolean primary key default true check (only_row),
    wanted    bigint not null default 0,
    published bigint not null default 0,
    request   bigint not null default 0,
    answered  bigint not null default 0
);
