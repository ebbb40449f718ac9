-- Views of the events.

-- The requests to retract or reread a run that have no decision yet.
create table revision_queue (
    number bigint primary key,
    shop   text   not null,
    run    bigint not null,
    kind   text   not null
);

-- The runs that stand retracted. Up to newest_requested, later runs may have skipped pages on their strength.
create table retractions (
    shop             text   not null,
    run              bigint not null,
    newest_requested bigint not null,
    primary key (shop, run)
);
