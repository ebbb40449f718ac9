-- Not a view: what each product page said when it was last read, so that the same bytes need not be read again.
create table readings (
    shop    text        not null,
    page    uuid        not null,  -- a hash of its address, which may be too long for an index
    digest  uuid        not null,
    reading bytea       not null,
    read_at timestamptz not null default now(),
    primary key (shop, page)
);
