-- Views of the events.

-- Shops' image addresses. One has a name once it is stored, a fault if it was skipped, and neither while it is awaited.
create table image_sources (
    url       text primary key,
    shop      text    not null,  -- the last to ask for it
    name      text,
    fault     text,
    problem   text,
    failures  integer not null default 0,
    failed_at timestamptz,
    due_at    timestamptz        -- when it may be asked for again
);
create index on image_sources (name);
create index on image_sources (shop) where name is null;

-- What this installation has put in the store.
create table image_files (
    name    text primary key,
    missing boolean not null
);

-- A row is replaced only by another stored image, so an offer whose own goes blank or fails keeps what it had.
create table offer_images (
    shop text collate "C" not null,
    id   text collate "C" not null,
    name text not null,
    primary key (shop, id)
);
create index on offer_images (name);

-- Has its row while the site's images have changed and no publication has been wanted since.
create table image_news (
    only_row boolean primary key default true check (only_row)
);

-- A buffer: fetched images wait here to be converted. Any that are lost are asked for again.
create table image_parts (
    delivery uuid    not null,
    part     integer not null,
    parts    integer not null,
    url      text    not null,
    bytes    bytea   not null,
    decoding integer not null default 0,  -- tries that began and never ended
    position bigint generated always as identity,
    primary key (delivery, part)
);
alter table image_parts alter bytes set storage external;

create view image_deliveries as
select delivery, url, min(position) as position
from image_parts
group by delivery, url, parts
having count(*) = parts;
