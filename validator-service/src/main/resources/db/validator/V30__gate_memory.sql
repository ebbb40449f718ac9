-- Views of the events, filled as a replay would fill them.

-- The gate's baselines follow from these rows, so a run without its row has no part in them.
create table releases (
    shop          text        not null,
    run           bigint      not null,
    finished_at   timestamptz not null,
    count         integer     not null,
    complete      boolean     not null,
    accepted      boolean     not null,
    waived        jsonb       not null,  -- the rules that an accepted run broke
    primary key (shop, run)
);

-- Times are cut to microseconds.
insert into releases
select shop, run,
       regexp_replace(report ->> 'finished_at', '(\.\d{6})\d+', '\1')::timestamptz,
       (report ->> 'count')::integer, report ->> 'cut_off' is null, accepted, '[]'
from events,
     json_to_record(data) as release (shop text, run bigint, accepted boolean, report json)
where type = 'run-released';

alter table shops
    add column held_reasons  jsonb,  -- like the streak, only while held_report is set
    add column held_streak   jsonb,
    add column dismissed_run bigint;

update shops
set held_reasons = (data -> 'reasons')::jsonb
from events
where held_report is not null
  and stream = 'shop/' || shop
  and case when type = 'run-held' then (data ->> 'run')::bigint = judged_run end;

alter table offers
    add column list_price numeric,
    add column run        bigint;  -- the last that changed the offer

update offers
set list_price = newest.list_price, run = newest.run
from (
    select distinct on (chunk.shop, offer.id) chunk.shop, chunk.run, offer.*
    from events,
         json_to_record(data) as chunk (shop text, run bigint, changes json),
         json_array_elements(changes -> 'changed') as listed,
         json_to_record(listed -> 'offer') as offer (id text, list_price numeric)
    where type = 'release-chunk'
    order by chunk.shop, offer.id, position desc
) as newest
where offers.shop = newest.shop and offers.id = newest.id;
