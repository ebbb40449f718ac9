-- Views of the events.

-- An alert is queued while a channel is waiting for it. Its delivery is the worst outcome so far.
alter table alerts
    add waiting text[] not null default '{}',
    add prices  json;
update alerts set waiting = '{discord}' where delivery is null;
drop index undelivered_alerts;
create index queued_alerts on alerts (alert) where delivery is null or waiting <> '{}';

-- A row means that the watch has been held against all of the shop's offers.
create table surveys (
    shop       text    not null,
    watch      text    not null,
    matched    boolean not null,
    uncompared text[]  not null,
    primary key (shop, watch)
);

create table reached_targets (
    shop  text not null,
    id    text not null,
    watch text not null,
    primary key (shop, id, watch)
);

-- A buffer: the ids of changed offers wait here for the event that closes their release.
create table changed_offers (
    run bigint not null,
    ids text[] not null
);
