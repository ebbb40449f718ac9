-- Views of the events.

-- The points of history whose price is wild, and the release that saw it for the second time.
create table wild_prices (
    shop         text collate "C" not null,
    id           text collate "C" not null,
    run          bigint not null,
    confirmed_in bigint,
    confirmed_at timestamptz,
    primary key (shop, id, run)
);
create index on wild_prices (shop, id) where confirmed_in is null;

-- Points from the operator's files. They are kept apart, so that nothing done to a run touches them.
create table imported_history (
    shop         text collate "C" not null,
    id           text collate "C" not null,
    at           timestamptz not null,
    price        numeric     not null,
    list_price   numeric,
    currency     text,
    availability text        not null,
    wild         boolean     not null,
    -- Later times at which nothing had changed. Another file may put a change between them.
    repeats      timestamptz[] not null,
    primary key (shop, id, at)
);

-- Wild prices that have had neither a second sighting nor another price after them.
create view waiting_prices as
select wild.shop, wild.id, wild.run, point.at
from wild_prices wild join history point using (shop, id, run)
where confirmed_in is null and not exists (
    select from history later
    where later.shop = wild.shop and later.id = wild.id and later.run > wild.run
      and (later.price, later.currency) is distinct from (point.price, point.currency));

drop view catalogue_offers, catalogue_history, catalogue_product_history;

create view catalogue_offers as
select shop, id, product, title, brand, sku, gtin, mpn, price, list_price, currency, availability, url, image, source,
       partner_shop, partner_id, basis, reason, size, size_amount, size_unit, family,
       case when unseen_in = shops.run then last_seen_at else shops.seen_at end as seen_at,
       waiting.run is not null as unconfirmed
from offers join shops using (shop) left join families using (product)
left join (select shop, id, max(run) as run from waiting_prices group by shop, id) waiting using (shop, id);

-- Imported points have the run 0, and end where the offer's crawled points begin. So "run, at" is the order of time.
create view catalogue_history as
select shop, id, run, at, price, list_price, currency, availability,
       wild_prices.run is not null as wild, confirmed_in, confirmed_at
from history left join wild_prices using (shop, id, run)
union all
select shop, id, 0::bigint, imported.at, price, list_price, coalesce(imported.currency, crawled.currency), availability,
       wild, null::bigint, null::timestamptz
from imported_history imported
left join lateral (select at, currency from history
                   where (history.shop, history.id) = (imported.shop, imported.id)
                   order by run limit 1) crawled on true
where crawled.at is null or imported.at < crawled.at;

create view catalogue_product_history as
select product, shop, id, run, at, price, list_price, currency, availability, wild, confirmed_in, confirmed_at
from catalogue_history
join (select shop, id, product from offers
      union all
      select shop, id, coalesce(redirects.product, former.product)
      from former_offers former left join redirects on old_product = former.product
      where not exists (select from offers where (offers.shop, offers.id) = (former.shop, former.id))
     ) members using (shop, id);
