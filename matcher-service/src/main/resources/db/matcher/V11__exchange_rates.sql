-- Views of the events.

-- The ECB's newest sound file. Every row has the same day.
create table rates (
    currency text collate "C" primary key,
    per_euro numeric not null,
    day      date    not null
);

-- The newest attempt to get that file.
create table rate_attempt (
    only_row boolean primary key default true check (only_row),
    request  bigint not null,
    problem  text
);

-- What the other services and the commands may read. Distinct keeps each of them read-only.

create view catalogue_rates as
select distinct currency, per_euro, day from rates;

create view catalogue_rate_attempt as
select distinct request, problem from rate_attempt;
