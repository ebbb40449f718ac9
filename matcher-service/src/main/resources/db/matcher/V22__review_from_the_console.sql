-- A view of the events: what became of each merge or split that the monitor asked for.
create table answers (
    request  bigint primary key,
    products bigint[] not null,
    refusal  text
);

-- What the monitor may read. A join or a "with" keeps each of them read-only.

create view catalogue_doubts as
select doubts.*, one.product as first_product, other.product as second_product
from doubts
join offers one on (one.shop, one.id) = (first_shop, first_id)
join offers other on (other.shop, other.id) = (second_shop, second_id);

create view catalogue_answers as
with given as (select request, products, refusal from answers)
select * from given;
