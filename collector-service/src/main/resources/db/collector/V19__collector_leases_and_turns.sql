-- One lease for each collector covers all its crawls and turns.
drop table leases;

create table collectors (
    instance    text primary key,
    term        uuid        not null unique,  -- new each time that it joins
    claims_from timestamptz not null,
    until       timestamptz not null
);

-- Who may ask an origin now, and what the last request owes it.
create table origins (
    origin text primary key,
    holder uuid references collectors (term) on delete set null,
    ended  timestamptz,  -- null during a turn, and after one whose collector was lost
    rest   interval not null
);
