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
    mpn          text,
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
    -- Both are null only inside the transaction that adds the offer.
    product      bigint,
    family_key   bigint,
    -- Why it is in its product. Partners lead to the one offer of each product that has none.
    partner_shop text collate "C",
    partner_id   text collate "C",
    basis        text,
    reason       text,
    size         text,
    size_amount  numeric,
    size_unit    text,
    -- Where it was before its last move.
    moved_from   bigint,
    primary key (shop, id)
);
create index on offers (product) where product is not null;
create index on offers (family_key) where family_key is not null;

-- Where each offer was when it last left the catalogue, so that a product that comes back has its old id.
create table former_offers (
    shop    text collate "C" not null,
    id      text collate "C" not null,
    product bigint not null,
    primary key (shop, id)
);

-- The highest product id so far. No id is given to a second product.
create table last_product (
    only_row boolean primary key default true check (only_row),
    id       bigint not null
);

create table redirects (
    old_product bigint primary key,
    product     bigint not null,
    -- One of the old product's offers. The redirect follows it, as when a merge is undone.
    anchor_shop text collate "C",
    anchor_id   text collate "C"
);
create index on redirects (product);
create index on redirects (anchor_shop, anchor_id);

-- Only products that have other sizes.
create table families (
    product bigint primary key,
    family  bigint not null
);
create index on families (family);

-- The review queue.
create table doubts (
    first_shop  text collate "C" not null,
    first_id    text collate "C" not null,
    second_shop text collate "C" not null,
    second_id   text collate "C" not null,
    score       double precision not null,
    reason      text not null,
    primary key (first_shop, first_id, second_shop, second_id)
);
create index on doubts (second_shop, second_id);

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
select shop, id, product, title, brand, sku, gtin, mpn, price, list_price, currency, availability, url, image, source,
       partner_shop, partner_id, basis, reason, size, size_amount, size_unit, family,
       case when unseen_in = shops.run then last_seen_at else shops.seen_at end as seen_at
from offers join shops using (shop) left join families using (product);

create view catalogue_redirects as
select distinct old_product, product
from redirects join offers using (product);

create view catalogue_history as
select shop, id, history.run, at, price, list_price, currency, availability
from history join shops using (shop);

create view catalogue_shops as
select shop, seen_at as last_success, count(id) as offers
from shops left join offers using (shop)
group by shop;
