-- An offer that has left the catalogue still counts towards its product's chart and lowest price.
create view catalogue_product_history as
select product, shop, id, run, at, price, list_price, currency, availability
from history
join (select shop, id, product from offers
      union all
      select shop, id, coalesce(redirects.product, former.product)
      from former_offers former left join redirects on old_product = former.product
      where not exists (select from offers where (offers.shop, offers.id) = (former.shop, former.id))
     ) members using (shop, id);
