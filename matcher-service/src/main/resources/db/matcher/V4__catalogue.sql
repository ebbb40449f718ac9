-- Views of the events.

-- Each shop's newest applied release.
create table shops (
    shop    text collate "C" primary key,
    run     bigint      not null,
    seen_at timestamptz not null
);

create table offers (
    shop         text collate "C" not null,
    id           text collate "C" not null,
    title        text    not null,
    brand        text,
    sku          text,
    gtin         text,
    price        numeric not null,
    list_price   numeric,
    currency     text,
    availability text    not null,
    url          text,
    image        text,
    source       text,
    -- While unseen_in is the shop's newest run, last_seen_at stands in for the shop's seen_at.
    unseen_in    bigint,
    last_seen_at timestamptz,
    -- What it is matched on.
    barcode      text,
    name_key     uuid    not null,
    size         text,
    -- Null only inside the transaction that adds the offer.
    product      bigint,
    reason       text,
    primary key (shop, id)
);
create index on offers (name_key);
create index on offers (barcode) where barcode is not null;

create table history (
    shop         text collate "C" not null,
    id           text collate "C" not null,
    run          bigint      not null,
    at           timestamptz not null,
    price        numeric     not null,
    list_price   numeric,
    currency     text,
    availability text        not null,
    primary key (shop, id, run)
);

-- Not a view: a product's id is never given out again.
create sequence product_ids;

-- A buffer: chunks wait here for the event that closes their release.
create table release_chunks (
    run     bigint  not null,
    number  integer not null,
    changes bytea   not null,
    primary key (run, number)
);
alter table release_chunks alter changes set storage external;

-- What the other services and the commands may read. A join keeps each of them read-only.

create view catalogue_offers as
select shop, id, product, title, brand, sku, gtin, price, list_price, currency, availability, url, image,
       source, reason, case when unseen_in = shops.run then last_seen_at else shops.seen_at end as seen_at
from offers join shops using (shop);

create view catalogue_history as
select shop, id, history.run, at, price, list_price, currency, availability
from history join shops using (shop);

create view catalogue_shops as
select shop, seen_at as last_success, count(id) as offers
from shops left join offers using (shop)
group by shop;
