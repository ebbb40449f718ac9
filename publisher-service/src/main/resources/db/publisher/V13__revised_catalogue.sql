-- The live site's prices differ from the catalogue's while published is below revised.
alter table site add column revised bigint not null default 0;

update site set revised = wanted;
