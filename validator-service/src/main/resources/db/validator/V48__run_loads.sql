-- Not a view: like run_pages, it is part of the buffer of a run that is still arriving. One row a shop.
create table run_loads (
    shop      text primary key,
    run       bigint  not null,
    last_page integer not null,
    bytes     bigint  not null,
    refusal   text
);
