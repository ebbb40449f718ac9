-- What a held run's examples show of a released offer.
alter table offers
    add column title text,
    add column url   text,
    add column price numeric;

update offers
set title = newest.title, url = newest.url, price = newest.price
from (
    select distinct on (stream, offer.id) substr(stream, length('shop/') + 1) as shop, offer.*
    from events,
         json_array_elements(data -> 'changes' -> 'changed') as listed,
         json_to_record(listed -> 'offer') as offer (id text, title text, url text, price numeric)
    where type = 'release-chunk'
    order by stream, offer.id, position desc
) as newest
where offers.shop = newest.shop and offers.id = newest.id;
