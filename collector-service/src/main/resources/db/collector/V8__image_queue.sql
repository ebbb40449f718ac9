-- Images that the publisher has asked for. It asks again for any that are lost.
create table image_queue (
    url      text primary key,
    position bigint generated always as identity,
    shop     text not null,
    origin   text not null
);

-- One collector at a time fetches images from an origin.
create table image_leases (
    origin   text primary key,
    instance text        not null,
    until    timestamptz not null
);

-- Crawls go first: an image waits while its shop or its origin has one, running or not.
create view fetchable_images as
select * from image_queue image
where not exists (select from crawls where crawls.shop = image.shop or crawls.origin = image.origin);
