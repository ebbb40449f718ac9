-- good is the newest build that passed its live check, and earlier the one that passed before it.
-- restore is set while the newest thing wanted is a rollback to that build.
alter table site
    add column good    text,
    add column earlier text,
    add column restore text;

update site
set good    = (select data ->> 'build' from events where type = 'site-published' order by position desc limit 1),
    earlier = (select data ->> 'build' from events where type = 'site-published' order by position desc limit 1 offset 1);
