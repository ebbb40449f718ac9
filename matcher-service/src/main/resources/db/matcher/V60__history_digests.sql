-- Every row that catalogue_history is made from, hashed, under the run that brought it. A reader that remembers the
-- digests of each shop's runs can tell whose history has changed since, in whatever way.
-- The outer hash keeps the changes of two rows from cancelling out.
create view catalogue_history_digests as
select shop, id, run, at as crawled_at,
       hashint8extended(1, hash_record_extended(row(id, at, price, list_price, currency, availability), 0)) as digest
from history
union all
select shop, id, run, null, hashtextextended(id, 2)
from wild_prices
union all
select shop, id, confirmed_in, null, hashint8extended(3, hash_record_extended(row(id, run, confirmed_at), 0))
from wild_prices where confirmed_in is not null or confirmed_at is not null
union all
select shop, id, 0::bigint, null,
       hashint8extended(4, hash_record_extended(row(id, at, price, list_price, currency, availability, wild), 0))
from imported_history;

-- An offer that has left the catalogue still counts towards its product's chart and lowest price.
create view catalogue_former_offers as
select shop, id, coalesce(redirects.product, former.product) as product
from former_offers former left join redirects on old_product = former.product
where not exists (select from offers where (offers.shop, offers.id) = (former.shop, former.id));

-- It rises with every change to the catalogue.
create view catalogue_version as
select coalesce(max(position), 0) as version from events;
